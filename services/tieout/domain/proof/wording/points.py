"""The words for one condition, claim or entry of the customer's record."""

from collections.abc import Callable, Sequence
from typing import assert_never

from tieout.domain.english.countries import country_words
from tieout.domain.english.dates import WEEKDAY_NAMES, day_words
from tieout.domain.indicators import IndicatorBook
from tieout.domain.proof.wording import terms
from tieout.domain.proof.wording.terms import counted, listing, money_words, quoted
from tieout_contracts import statements as s
from tieout_contracts.ledger import ChannelKind, CustomerKind

Refer = Callable[[Sequence[int]], str]  # the words for some earlier groups

ENDS = {s.End.SENDER: "from", s.End.RECEIVER: "to", s.End.OTHER: "with", s.End.EITHER: "involving"}
_ROLES = {
    s.Role.ACCOUNT: "the account",
    s.Role.CUSTOMER: "the customer",
    s.Role.SOMEONE: "one or more parties",
    s.Role.THIRD_PARTY: "one or more outside parties",
    s.Role.PERSON: "one or more individuals",
    s.Role.BUSINESS: "one or more businesses",
    s.Role.FELLOW: "one or more other customers of the bank",
    s.Role.NEIGHBOUR: "one or more other customers of the bank at the same address",
}
PARTY_NOUNS = {s.End.SENDER: "sender", s.End.RECEIVER: "receiver", s.End.OTHER: "counterparty", s.End.EITHER: "party"}
_WAYS = {s.Way.IN: "into", s.Way.OUT: "out of", s.Way.EITHER: "on", s.Way.WITHIN: "within"}
_ORDERS = {s.Order.AFTER: "after", s.Order.BEFORE: "before", s.Order.SAME_DAY: "on the same day as"}
_COUNTED = {
    s.Counted.TRANSFERS: ("numbering", "transfer", ""),
    s.Counted.SENDERS: ("naming", "sender", ""),
    s.Counted.RECEIVERS: ("naming", "receiver", ""),
    s.Counted.COUNTERPARTIES: ("naming", "counterparty", "counterparties"),
    s.Counted.SENDING_COUNTRIES: ("from", "country", "countries"),
    s.Counted.RECEIVING_COUNTRIES: ("to", "country", "countries"),
    s.Counted.COUNTRIES: ("with counterparties in", "country", "countries"),
    s.Counted.LOCATIONS: ("at", "location", ""),
    s.Counted.CURRENCIES: ("in", "currency", "currencies"),
    s.Counted.AMOUNTS: ("of", "size", "different sizes"),
    s.Counted.DAYS: ("on", "day", "different days"),
    s.Counted.MONTHS: ("in", "month", "different months"),
    s.Counted.NEW_COUNTERPARTIES: ("naming", "new counterparty", "new counterparties"),
}
_STATISTICS = {s.Statistic.MEDIAN: "median", s.Statistic.LARGEST: "maximum", s.Statistic.SMALLEST: "minimum"}
EXPECTED = "the expected monthly credits"


def who_words(who: s.Who, refer: Refer) -> str:
    match who:
        case s.Account():
            return terms.account_words(who.id)
        case s.Named():
            return quoted(who.name)
        case s.PartyOf():
            return f"the {PARTY_NOUNS[who.end]} of {refer((who.group,))}"
    return _ROLES[who]


def countries(condition: s.InCountry, joint: str) -> str:
    return listing([country_words(code) or quoted(code) for code in condition.options], joint)


def condition_words(condition: s.Condition, refer: Refer, joint: str = "or") -> tuple[str, str]:
    """The words that lead in, and those that give its value."""
    match condition:
        case s.Via((ChannelKind.CASH,)):
            return "in", "cash"
        case s.Via():
            return "by", listing([terms.channel_words(each) for each in condition.options], joint)
        case s.Party():
            return ENDS[condition.end], listing([who_words(who, refer) for who in condition.options], joint)
        case s.Dated():
            worded = [terms.period_words(period) for period in condition.options]
            return worded[0][0], listing([name for _, name in worded], joint)
        case s.InCountry():
            return "with someone in" if condition.end is s.End.OTHER else ENDS[condition.end], countries(
                condition, joint
            )
        case s.Sized(figure):
            return "" if figure.is_threshold and figure.bound is not s.Bound.EXACTLY else "of", money_words(figure)
        case s.Flow():
            return _WAYS[condition.way], who_words(condition.owner, refer)
        case s.InCurrency():
            return "in", listing(condition.options, joint)
        case s.MultipleOf():
            return "a multiple of", money_words(condition.figure)
        case s.At():
            return "at", listing([quoted(place) for place in condition.options], joint)
        case s.HasId():
            return "under reference", listing([quoted(each) for each in condition.options], joint)
        case s.OnWeekday():
            return "on", listing([f"{WEEKDAY_NAMES[day]}s" for day in condition.options], joint)
        case s.AtTime(first, last, zone):
            until = f"{last:%H:%M}{zone_words(zone)}"
            return ("at", until) if first == last else ("between", f"{first:%H:%M} and {until}")
        case s.Timed(order, group, gap):
            return "", f"{terms.duration_words(gap) + ' ' if gap else ''}{_ORDERS[order]} {refer((group,))}"
        case s.Abroad():
            return "", "across a border"
        case s.Referenced():
            return "with the reference", listing(list(map(_quote_words, condition.options)), joint)
        case s.Follows(group):
            return "", f"{lag_words(condition)} one of {refer((group,))}"
        case s.Returns(group, hours):
            return "", f"going back between the parties of one of {refer((group,))} {within_words(hours)} after it"
        case s.Attempted():
            return "", "declined or blocked"
        case s.Reversed():
            return "", "part of a reversal"
        case s.Undoes():
            return "", f"reversing {refer((condition.group,))}"
        case s.PaidIn():
            return "", "paid in by the holder"
        case s.InWindow():
            return "in", "the review period"
        case s.Among():
            return "inside", refer(condition.options)
        case s.Not(s.Among(places)):
            return "outside", refer(places)
        case s.Not():
            lead, value = condition_words(condition.condition, refer)
            return f"not {lead}".strip(), value
    assert_never(condition)


def claim_words(claim: s.Claim, refer: Refer) -> tuple[str, str]:
    match claim:
        case s.Totals():
            return "totalling", listing([money_words(figure) for figure in claim.figures])
        case s.Count():
            lead, one, several = _COUNTED[claim.of]
            return lead, counted(claim.figure, one, several)
        case s.Measured(s.Statistic.AVERAGE):
            return "averaging", money_words(claim.figure)
        case s.Measured():
            return f"with a {_STATISTICS[claim.statistic]} of", money_words(claim.figure)
        case s.Monthly(figure, period):
            return "averaging", f"{money_words(figure)} a month {_period_words(period)}"
        case s.Spans():
            return "starting", " and ending ".join(
                [" ".join(terms.period_words(end)) for end in (claim.first, claim.last)]
            )
        case s.Lasts():
            return "lasting", f"{terms.duration_words(claim.duration)} from first to last"
        case s.Spaced():
            return "", f"{terms.duration_words(claim.duration)} apart"
        case s.Compared(comparison, figure, group):
            other = EXPECTED if group is None else refer((group,))
            other = f"the monthly average {_period_words(claim.monthly_in)} of {other}" if claim.monthly_in else other
            if comparison in (s.Comparison.MORE, s.Comparison.LESS):
                return "", f"{money_words(figure) + ' ' if figure.currency else ''}{comparison} than {other}"
            by = "" if figure.per == 1 else " by value" if comparison is s.Comparison.SHARE else " by number"
            return "", f"{terms.share_words(figure)} {other}{by}"
        case s.Each():
            return condition_words(claim.condition, refer)
        case s.Covers():
            return condition_words(claim.condition, refer, "and")
    assert_never(claim)


def zone_words(zone: str) -> str:
    return " UTC" if zone == "UTC" else f" in the time zone “{zone}”" if zone else ""


def within_words(hours: int) -> str:
    number, unit = (hours, "hour") if hours % 24 or hours < 48 else (hours // 24, "day")
    return f"at most {number:,} {unit}{'s' * (number != 1)}"


def lag_words(lag: s.Follows) -> str:
    days = lag.days
    if lag.minutes:
        return f"at most {lag.minutes:,} minute{'s' * (lag.minutes > 1)} after"
    return f"at most {days:,} day{'s' * (days > 1)} after" if days else "on the same day as"


def _quote_words(quote: s.Quote) -> str:
    return quoted(quote.text) + " […]" * quote.is_part


def _period_words(period: s.Period) -> str:
    return " ".join(terms.period_words(period))


def indicator_name(indicator: str, book: IndicatorBook) -> str:
    return next((each.phrases[0] for each in book.pack.indicators if each.id == indicator), None) or quoted(indicator)


def indicator_words(indicator: str, book: IndicatorBook) -> str:
    """What it is, in plain words that accuse nobody."""
    plainly = next((each.plainly for each in book.pack.indicators if each.id == indicator), "")
    return plainly or indicator_name(indicator, book)


def holder_words(holder: s.Holder) -> str:
    facts = [
        f"holds account {terms.account_words(holder.account).removeprefix('account ')}",
        *[f"is on record as {quoted(holder.occupation)}"] * bool(holder.occupation),
        *[f"has the address {quoted(holder.address)}"] * bool(holder.address),
        *([f"has been with the bank since {day_words(holder.joined)}"] if holder.joined else []),
        *([f"has expected monthly credits of {money_words(holder.expected)}"] if holder.expected else []),
    ]
    return f"{quoted(holder.name)}, {listing(facts)}"


def habit_words(habit: s.Habitual) -> str:
    times = f"{habit.months} of the previous {habit.of} months"
    return f"is a habit of the customer: there was similar activity of about this size in {times}"


def _case_words(record: s.CaseRecord) -> tuple[str, str]:
    if isinstance(record, s.EarlierAlerts):
        return "had", counted(record.figure, "decided earlier alert")
    if isinstance(record, s.Flagged):
        return "matched", quoted(record.indicator)
    if isinstance(record, s.Habitual):
        return "matched", f"{quoted(record.indicator)}, which {habit_words(record)}"
    when = _period_words(record.period) + (f" for {_quote_words(record.reason)}" if record.reason else "")
    if isinstance(record, s.Alerted):
        return "is under alert on", f"{terms.account_words(record.account)} {when}{zone_words(record.zone)}"
    return "had the earlier alert", f"{quoted(record.id)} {when} ({record.outcome})"


def record_words(record: s.Record) -> tuple[str, str]:
    """After "the customer"."""
    if isinstance(record, s.CaseRecord):
        return _case_words(record)
    if isinstance(record, s.Holder):
        return "shares the bank with another customer;", holder_words(record)
    if isinstance(record, s.Shared):
        return f"has, in {f'their {record.entry} and ' if record.entry else ''}each transfer,", quoted(record.text)
    match record:
        case s.OnRecord(s.Entry.ACCOUNT, account):
            return "holds account", terms.account_words(account).removeprefix("account ")
        case s.OnRecord(s.Entry.COUNTRY, code):
            return "is resident in", country_words(code) or quoted(code)
        case s.OnRecord(s.Entry.RISK_RATING, rating):
            return "is rated", f"{quoted(rating)} risk"
        case s.OnRecord(entry, text):
            leads = {s.Entry.NAME: "is named", s.Entry.OCCUPATION: "is on record as", s.Entry.ADDRESS: "is resident at"}
            return leads.get(entry) or f"has the {entry.replace('_', ' ')}", quoted(text)
        case s.Happened(event, period):
            lead, name = terms.period_words(period)
            return f"was {'born' if event is s.Event.BORN else 'onboarded'} {lead}", name
        case s.Has(s.Quantity.EXPECTED, figure):
            return "has expected monthly credits of", money_words(figure)
        case s.Has(quantity, figure):
            return (
                ("is aged", terms.number_words(figure))
                if quantity is s.Quantity.AGE
                else ("holds", counted(figure, "account"))
            )
        case s.IsKind():
            return "is", "an individual" if record.of is CustomerKind.PERSON else "a business"
        case s.Exposed():
            return "is", f"{'' if record.is_so else 'not '}a politically exposed person"
    assert_never(record)
