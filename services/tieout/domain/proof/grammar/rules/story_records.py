"""A note's own sentences about the customer's record and the case, as `wording/story/records.py` tells them."""

from datetime import date

from tieout.domain.proof.grammar.engine import Symbol
from tieout.domain.proof.grammar.rules.story import STORY
from tieout.domain.proof.grammar.rules.symbols import Listed
from tieout.domain.proof.wording.story.records import LISTS, OUTCOMES
from tieout_contracts import statements as s
from tieout_contracts.ledger import CustomerKind

Records = tuple[s.Record, ...]
RECORD, RECORDS, ALERTS = (Symbol[Records](f"told_{name}") for name in ("record", "records", "alerts"))
ENTRY, OUTCOME, EVENT = Symbol[s.Entry]("told_entry"), Symbol[s.Outcome]("told_outcome"), Symbol[s.Event]("told_event")

for _entry, _leads in LISTS.items():
    ENTRY.means(_entry, " | ".join(dict.fromkeys(_leads)))
ENTRY.means(s.Entry.NAME, "is named")
ENTRY.means(s.Entry.OCCUPATION, "is on record as")
ENTRY.means(s.Entry.ADDRESS, "has the address")
EVENT.means(s.Event.BORN, "was born on")
EVENT.means(s.Event.JOINED, "has been with the bank since")
for _outcome, _words in OUTCOMES.items():
    OUTCOME.means(_outcome, _words)

RECORD.means((s.IsKind(CustomerKind.PERSON),), "is an individual")
RECORD.means((s.IsKind(CustomerKind.BUSINESS),), "is a business")
RECORD.means((s.Exposed(True),), "is a politically exposed person")
RECORD.means((s.Exposed(False),), "is not a politically exposed person")
RECORD.rule("is based in <country>")(lambda country: (s.OnRecord(s.Entry.COUNTRY, country),))
RECORD.rule("is rated <quoted> risk")(lambda quoted: (s.OnRecord(s.Entry.RISK_RATING, quoted),))
RECORD.rule("is aged <age:told_figure>")(lambda age: (s.Has(s.Quantity.AGE, age),))
RECORD.rule("holds <count:told_figure> accounts")(lambda count: (s.Has(s.Quantity.ACCOUNTS, count),))
RECORD.rule("has expected monthly credits of <sum:told_sum>")(lambda sum: (s.Has(s.Quantity.EXPECTED, sum),))
RECORDS.rule("<first:told_record> [(, | and) <more:told_records>]")(lambda first, more=(): (*first, *more))


@RECORD.rule("<entry:told_entry> <texts:told_ids>", "The customer has the address “{1|2} Elm St”.")
def _on_record(entry: s.Entry, texts: Listed[str]) -> Records:
    return tuple(s.OnRecord(entry, text) for text in texts.items)


@RECORD.rule("<event:told_event> <day:told_day>", "The customer has been with the bank since 1 February {2019|2018}.")
def _happened(event: s.Event, day: date) -> Records:
    return (s.Happened(event, s.Period(day, day)),)


@STORY.rule(
    "the customer [, <name:quoted> ,] <records:told_records> .", "The customer, “Ana {Ruiz|Diaz}”, is an individual."
)
def _profile(records: Records, name: str = "") -> s.Statement:
    return s.Statement(records=(s.OnRecord(s.Entry.NAME, name), *records) if name else records)


@STORY.rule(
    "the review follows an alert on account <account:told_id> for <period:told_period>"
    r" [\( dates and times are in (<zone:quoted> | <zone:told_utc>) \)]"
    " [, raised with the reason <reason:told_quote>] .",
    "The review follows an alert on account A-100 for {March|April} 2026.",
)
def _alerted(account: str, period: s.Period, reason: s.Quote | None = None, zone: str = "") -> s.Statement:
    return s.Statement(records=(s.Alerted(account, period, reason, zone),))


@ALERTS.rule(
    "<id:quoted> for <period:told_period> [with the reason <reason:told_quote>] , which <outcome:told_outcome>"
    " [(; | ; and | , and) <more:told_alerts>]"
)
def _alerts(
    id: str, period: s.Period, outcome: s.Outcome, reason: s.Quote | None = None, more: Records = ()
) -> Records:
    return s.AlertedBefore(id, period, outcome, reason), *more


@STORY.rule(
    "the customer had <count:told_figure> earlier (alert | alerts) with a decision on record"
    " (: | , including) <alerts:told_alerts> .",
    "{|The customer had 1 earlier alert with a decision on record: “AL-1” for January 2026, which was closed.}",
)
def _earlier(count: s.Figure, alerts: Records) -> s.Statement:
    return s.Statement(records=(s.EarlierAlerts(count), *alerts))


@STORY.rule(
    "another customer , <name:quoted> , <records:told_records> .",
    "{|Another customer, “Bolt Ltd”, holds account B-200 and is on record as “astronaut”.}",
)
def _holder(name: str, records: Records) -> s.Statement:
    texts = {each.entry: each.text for each in records if isinstance(each, s.OnRecord)}
    joined = next((each.period.first for each in records if isinstance(each, s.Happened)), None)
    expected = next((each.figure for each in records if isinstance(each, s.Has)), None)
    account, occupation, address = (texts.get(x, "") for x in (s.Entry.ACCOUNT, s.Entry.OCCUPATION, s.Entry.ADDRESS))
    return s.Statement(records=(s.Holder(account, name, occupation, address, joined, expected),))
