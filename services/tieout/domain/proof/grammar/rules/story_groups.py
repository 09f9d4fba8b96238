"""A group of transfers in a note's own wording. `grammar/retelling.py` says why these rules may be loose."""

from datetime import date
from decimal import Decimal
from typing import NamedTuple

from tieout.domain.english.dates import months_span
from tieout.domain.proof.grammar.engine import Symbol
from tieout.domain.proof.grammar.rules.symbols import Listed, listed
from tieout.domain.proof.grammar.setting import Setting
from tieout.domain.proof.wording.story.groups import CASH_ENDS, NOVELTY, ROLES
from tieout.domain.proof.wording.story.terms import NOUNS
from tieout.domain.proof.wording.terms import RAILS, channel_words
from tieout_contracts import statements as s
from tieout_contracts.ledger import ChannelKind

Points = tuple[s.Condition | s.Claim, ...]
NO_YEAR = 4  # a leap year, for a day whose year is its group's


class Told(NamedTuple):
    """A noun phrase, before its place in the sentence gives it an extent and an owner."""

    way: s.Way | None
    is_counted: bool
    points: Points


FIGURE, SUM, RATIO = (Symbol[s.Figure](f"told_{name}") for name in ("figure", "sum", "ratio"))
DAY, PERIOD = Symbol[date]("told_day"), Symbol[s.Period]("told_period")
ID, QUOTE, CHANNEL = Symbol[str]("told_id"), Symbol[s.Quote]("told_quote"), Symbol[object]("told_channel")
WHEN, AMOUNT, TRAIT, TRAITS, CLAIM, CLAIMS, REST = (
    Symbol[Points](f"told_{name}") for name in ("when", "amount", "trait", "traits", "claim", "claims", "rest")
)
END, REMARKS = Symbol[s.End]("told_end"), Symbol[tuple[s.Who | s.Count, ...]]("told_remarks")
NOUN, PHRASE = Symbol[Told]("told_noun"), Symbol[Told]("told_phrase")
Symbol[s.Figure]("told_none").means(s.ZERO, "none")
ALL_OF_THEM = s.Figure(Decimal(-1))  # stands for the count before it
Symbol[s.Figure]("told_all").means(ALL_OF_THEM, "all")
Symbol[s.Figure]("told_some").means(s.Figure(Decimal(1), s.Bound.AT_LEAST), "some")
SIDE = Symbol[s.Bound]("told_side")
SIDE.means(s.Bound.UNDER, "below")
SIDE.means(s.Bound.AT_LEAST, "at or above")
SUMS, IDS, QUOTES, CHANNELS = listed(SUM), listed(ID), listed(QUOTE), listed(CHANNEL)


def _words(text: str) -> str:
    return text.lower().replace("-", " ")


@FIGURE.rule("[<hedge>] <number>", "In March 2026, the customer received {5|6} credits totalling 31,200.00 USD.")
def _figure(number: Decimal, hedge: s.Bound = s.Bound.EXACTLY) -> s.Figure:
    return s.Figure(number, hedge)


@SUM.rule(
    "[<hedge>] (<number> <unit:currency_name> | <unit:currency_name> <number>)",
    "On 4 March 2026, the account sent a wire of {1,800.00 USD|$1,900} to “Delta Inc” (account D-400).",
)
def _sum(number: Decimal, unit: tuple[str, ...], setting: Setting, hedge: s.Bound = s.Bound.EXACTLY) -> s.Figure | None:
    return s.Figure(number, hedge, currency) if (currency := setting.currency(unit)) else None


@RATIO.rule("<figure:told_figure> % of")
def _percent(figure: s.Figure) -> s.Figure:
    return s.Figure(figure.value, figure.bound, per=100)


RATIO.passes("<told_figure> times")


@DAY.rule("<day_number> <month> [<year>]")
def _day(day_number: int, month: int, year: int = NO_YEAR) -> date | None:
    return in_year(day_number, month, year)


def in_year(day: int, month: int, year: int) -> date | None:
    return date(year, month, day) if day <= months_span(year, month, month)[1].day else None


@PERIOD.rule(
    "<month> <year> | the <number> months from <month> <year> to <last:month> <later:year>",
    "The customer had no cash deposits in {April|March} 2026.",
)
def _months(month: int, year: int, last: int = 0, later: int = 0, number: Decimal | None = None) -> s.Period:
    return s.Period(date(year, month, 1), months_span(later or year, last or month, last or month)[1])


@PERIOD.rule(
    "the period (from <first:told_day> to | up to) <last:told_day>",
    "The customer had no cash deposits in the period from 1 March to {9|10} March 2026.",
)
def _days(last: date, first: date | None = None) -> s.Period | None:
    if first and first.year == NO_YEAR and not (first := in_year(first.day, first.month, last.year)):
        return None
    return s.Period(first, last)


WHEN.means((s.InWindow(),), "in the review period", "The customer had no {cheque|cash} deposits in the review period.")
WHEN.rule("in <period:told_period>")(lambda period: (s.Dated((period,)),))
WHEN.rule("on <day:told_day>")(lambda day: (s.Dated((s.Period(day, day),)),))


@WHEN.rule(
    "between <first:told_day> and <last:told_day>",
    "Between {10|9} March and 12 March 2026, the account received 3 cash deposits totalling 28,200.00 USD.",
)
def _between(first: date, last: date) -> Points | None:
    if period := _days(last, first):
        return s.Dated((period,)), s.Spans(s.Period(period.first, period.first), s.Period(last, last))
    return None


ID.rule("<account_id>")(lambda account_id: account_id.id)
ID.passes("<quoted>")
QUOTE.rule("<quoted>")(lambda quoted: s.Quote(quoted))
QUOTE.rule("containing <quoted>")(lambda quoted: s.Quote(quoted, is_part=True))
CHANNEL.rule("<quoted>")(lambda quoted: s.Label(quoted))
for _channel in (*ChannelKind, *map(s.Label, RAILS)):
    CHANNEL.means(_channel, _words(channel_words(_channel)))
END.means(s.End.SENDER, "from")
END.means(s.End.RECEIVER, "to")

for (_via, _way), _noun in NOUNS.items():
    _forms = {_words(_noun), _noun.removeprefix("incoming ").removeprefix("outgoing ").lower().replace("-", " ")}
    NOUN.means(Told(_way, False, (s.Via((_via,)),) if _via else ()), " | ".join(f"{x} | {x}s" for x in sorted(_forms)))
NOUN.rule("attempted <noun:told_noun>")(lambda noun: noun._replace(points=(*noun.points, s.Attempted())))
NOUN.rule("reversed or reversing <noun:told_noun>")(lambda noun: noun._replace(points=(*noun.points, s.Reversed())))


@PHRASE.rule("(a | an) <noun:told_noun> of <sum:told_sum> [was (made | attempted)] [<rest:told_rest>]")
def _one(noun: Told, sum: s.Figure, rest: Points = ()) -> Told:
    return Told(noun.way, False, (*noun.points, s.Sized(sum), *rest))


@PHRASE.rule(
    "(no | <count:told_figure> | <count:told_some>) <noun:told_noun>"
    " [<amount:told_amount>] [(was | were) (made | attempted)] [<rest:told_rest>]"
)
def _counted(noun: Told, count: s.Figure = s.ZERO, amount: Points = (), rest: Points = ()) -> Told:
    return Told(noun.way, True, (*noun.points, s.Count(s.Counted.TRANSFERS, count), *amount, *rest))


AMOUNT.rule("(of | totalling) <sums:told_sums>")(lambda sums: (s.Totals(tuple(sums.items)),))
AMOUNT.rule("in <count:told_figure> currencies")(lambda count: (s.Count(s.Counted.CURRENCIES, count),))


@REST.rule("<a:told_traits> [<b:told_when>] [<c:told_claims>] | <b:told_when> [<c:told_claims>] | <c:told_claims>")
def _rest(a: Points = (), b: Points = (), c: Points = ()) -> Points:
    return *a, *b, *c


TRAITS.rule("<first:told_trait> [<more:told_traits>]")(lambda first, more=(): (*first, *more))
CLAIMS.rule(", <first:told_claim> [<more:told_claims>]")(lambda first, more=(): (*first, *more))


def _in(end: s.End, country: str) -> Points:
    return (s.InCountry(end, (country,)),) if country else ()


def _all_of(listing: s.Listing) -> Points:
    return (listing, s.Covers(listing)) if len(listing.options) > 1 else (listing,)


TRAIT.rule("by <all:told_channels>")(lambda all: _all_of(s.Via(tuple(all.items))))
TRAIT.rule("by channels including <some:told_channels>")(lambda some: (s.Covers(s.Via(tuple(some.items))),))
for _end, _lead in CASH_ENDS.items():
    TRAIT.rule(f"{_lead} <country>")(lambda country, end=_end: (s.InCountry(end, (country,)),))
TRAIT.rule("<end:told_end> <country>")(lambda end, country: (s.InCountry(end, (country,)),))
TRAIT.rule("<end:told_end> the customer")(lambda end: (s.Party(end, (s.Role.CUSTOMER,)),))
TRAIT.rule(r"\( [each] <sum:told_sum> \)")(lambda sum: (s.Sized(sum),))
TRAIT.rule("in <unit:currency_name>")(lambda unit: (s.InCurrency(unit[:1]),))
TRAIT.means((s.Abroad(),), "across a border", "The customer had no transactions across a border in {April|March} 2026.")
TRAIT.means((s.Not(s.Reversed()),), r"\( not counting reversed entries \)")


@TRAIT.rule(
    "at <places:quoteds>", "On 12 March 2026, the account received a cash deposit of 9,700.00 USD at “{Clovis|Fresno}”."
)
def _at(places: Listed[str]) -> Points:
    return _all_of(s.At(tuple(places.items)))


@TRAIT.rule(
    "at places including <places:quoteds>",
    "In March 2026, the customer received 3 cash deposits at places including “{Clovis|Madera}”.",
)
def _at_some(places: Listed[str]) -> Points:
    return (s.Covers(s.At(tuple(places.items))),)


@TRAIT.rule(
    "(with [the | a] (reference | references) | marked) <quotes:told_quotes>",
    "On 2 March 2026, the customer received a wire of 1,200.00 USD with the reference “{INV 17|INV 18}”.",
)
def _referenced(quotes: Listed[s.Quote]) -> Points:
    return _all_of(s.Referenced(tuple(quotes.items)))


@TRAIT.rule(
    "with references including <quotes:told_quotes>",
    "In March 2026, the customer received 2 wires with references including “{INV 17|PO}”.",
)
def _some_referenced(quotes: Listed[s.Quote]) -> Points:
    return (s.Covers(s.Referenced(tuple(quotes.items))),)


@TRAIT.rule("involving <all:countrys>")
def _involving(all: Listed[str]) -> Points:
    return (s.InCountry(s.End.EITHER, tuple(all.items)),)


@TRAIT.rule(
    r"<end:told_end> (<names:quoteds> | (account | accounts) <ids:told_ids>) [\( <remarks:told_remarks>"
    r" \)] [in <country>]",
    "On 15 April 2026, the customer received a wire of 3,000.00 USD from “Bolt Ltd” (account B-200, {an existing|a new}"
    " counterparty).",
)
def _party(
    end: s.End,
    names: Listed[str] | None = None,
    ids: Listed[str] | None = None,
    remarks: tuple[s.Who | s.Count, ...] = (),
    country: str = "",
) -> Points:
    party = _all_of(
        s.Party(end, (*map(s.Account, ids.items if ids else ()), *map(s.Named, names.items if names else ())))
    )
    more = [each if isinstance(each, s.Count) else s.Party(end, (each,)) for each in remarks]
    return *party, *more, *_in(end, country)


@TRAIT.rule(
    "<end:told_end> parties including <names:quoteds> [in <country>]",
    "In March 2026, the customer received 2 wires from parties including “{Bolt Ltd|Delta Inc}”.",
)
def _some_parties(end: s.End, names: Listed[str], country: str = "") -> Points:
    return s.Covers(s.Party(end, tuple(map(s.Named, names.items)))), *_in(end, country)


REMARKS.rule("account <id:told_id> [, <more:told_remarks>]")(lambda id, more=(): (s.Account(id), *more))
for _role, _said in ROLES.items():
    REMARKS.rule(f"{_said} [, <more:told_remarks>]")(lambda more=(), role=_role: (role, *more))
for _figure_of, _said in NOVELTY.items():
    REMARKS.means((s.Count(s.Counted.NEW_COUNTERPARTIES, _figure_of),), _said)


@TRAIT.rule(
    "<end:told_end> <count:told_figure> (sender | payee | different (senders | payees))"
    r" [\( (<new:told_figure> | <new:told_none> | <new:told_all>) of them new \)] [in <country>]",
    "In March 2026, the customer received 2 wires from 2 different senders ({all|none} of them new).",
)
def _parties(end: s.End, count: s.Figure, new: s.Figure | None = None, country: str = "") -> Points:
    parties = s.Count(s.Counted.SENDERS if end is s.End.SENDER else s.Counted.RECEIVERS, count)
    novelty = [s.Count(s.Counted.NEW_COUNTERPARTIES, count if new is ALL_OF_THEM else new)] if new else []
    return parties, *novelty, *_in(end, country)


CLAIM.rule("at <count:told_figure> (location | different locations)")(
    lambda count: (s.Count(s.Counted.LOCATIONS, count),)
)
Symbol[str]("told_utc").means("UTC", "utc")
CLAIM.rule("naming <names:quoteds> as (beneficiaries | a beneficiary)")(
    lambda names: (s.Covers(s.Party(s.End.RECEIVER, tuple(map(s.Named, names.items)))),)
)
CLAIM.rule("timed between <first:clock> and <last:clock> [in the time zone <zone:quoted> | <zone:told_utc>]")(
    lambda first, last, zone="": (s.Each(s.AtTime(first, last, zone)),)
)
HOURS = Symbol[int]("told_hours")
HOURS.means(1, "hour | hours")
HOURS.means(24, "days")
WEEKDAYS = Symbol[tuple[int, ...]]("told_weekdays")
WEEKDAYS.rule("<day:recurring_day> [(, | or) <more:told_weekdays>]")(lambda day, more=(): (day, *more))
CLAIM.rule("all on <days:told_weekdays>")(lambda days: (s.Each(s.OnWeekday(days)),))
CLAIM.rule("the largest of <sum:told_sum>")(lambda sum: (s.Measured(s.Statistic.LARGEST, sum),))
CLAIM.rule("[each] [of] <sum:told_sum>")(lambda sum: (s.Each(s.Sized(sum)),))
CLAIM.rule("[each] a multiple of <sum:told_sum>")(lambda sum: (s.Each(s.MultipleOf(sum)),))


@CLAIM.rule(
    "ranging from <least:told_sum> to <most:told_sum>",
    "In March 2026, the customer received 3 cash deposits, ranging from {9,000|9,500}.00 USD to 9,700.00 USD.",
)
def _ranging(least: s.Figure, most: s.Figure) -> Points:
    return s.Measured(s.Statistic.SMALLEST, least), s.Measured(s.Statistic.LARGEST, most)


@CLAIM.rule(
    "[each] <side:told_side> the <sum:told_sum> reporting threshold",
    "In March 2026, the customer received 3 cash deposits, each {below|at or above} the 10,000.00 USD"
    " reporting threshold.",
)
def _against_threshold(side: s.Bound, sum: s.Figure) -> Points:
    return (s.Each(s.Sized(s.Figure(sum.value, side, sum.currency, is_threshold=True))),)


@CLAIM.rule(
    "[each] (on the same day as | at most <number> (day | days) after) one of those credits",
    "This review concerns 2 incoming wires, and one outgoing wire, on the same day as one of those credits."
    " [T1 {T2|T9} T3]",
)
def _follows(number: Decimal | int = 0) -> Points:
    return (s.Each(s.Follows(0, int(number))),)


CLAIM.rule("[each] at most <number> (minute | minutes) after one of those credits")(
    lambda number: (s.Each(s.Follows(0, 0, int(number))),)
)


@CLAIM.rule(
    "[each] (to | from) one of those (senders | payees) at most <number> <unit:told_hours>"
    " after a (credit from | payment to) them",
    "{|This review concerns 2 incoming wires, and one outgoing wire, to one of those senders at most 1 hour after a"
    " credit from them. [T1 T2 T3]}",
)
def _returns(number: Decimal, unit: int) -> Points:
    return (s.Each(s.Returns(0, int(number) * unit)),)


@CLAIM.rule("[all | each] <traits:told_traits>", "In April 2026, the customer received one credit, by {wire|cheque}.")
def _of_each(traits: Points) -> Points | None:
    conditions = [each for each in traits if isinstance(each, s.Condition)]
    return tuple(map(s.Each, conditions)) if len(conditions) == len(traits) else None


@CLAIM.rule(
    "averaging <sum:told_sum> a month",
    "In the 2 months from March 2026 to April 2026, the customer received 6 credits, averaging"
    " {17,100|17,000}.00 USD a month.",
)
def _monthly(sum: s.Figure) -> Points:
    return (s.Monthly(sum, s.Period(None, None)),)  # its group gives the period
