"""Whether one transfer meets a condition."""

from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Callable, Sequence
from datetime import UTC, date, datetime, timedelta, tzinfo
from fractions import Fraction
from functools import lru_cache
from typing import assert_never

from tieout.domain.channels import words_of
from tieout.domain.indicators import IndicatorBook
from tieout.domain.ledger import Attempt, Row, midnight
from tieout.domain.proof.checker.truth import (
    UPPER_BOUNDS,
    Truth,
    every,
    fits,
    has_time,
    is_apart,
    last_of,
    precedes,
    some,
)
from tieout.domain.proof.scene import Scene
from tieout_contracts import statements as s
from tieout_contracts.ledger import ChannelKind

Kinds = frozenset[ChannelKind | None]
Test = Callable[[Row], Truth]
Bound = Sequence[Sequence[Row]]  # the rows of the groups so far

_DAWN, _DUSK = datetime.min.replace(tzinfo=UTC), datetime.max.replace(tzinfo=UTC)
_LONGEST = 10**7  # minutes or hours: longer than any ledger, and still a timedelta
_NEVER_TRANSFERS = (ChannelKind.CASH, ChannelKind.CARD, ChannelKind.CHEQUE, ChannelKind.FEE, ChannelKind.INTEREST)


def test_of(condition: s.Condition, bound: Bound, scene: Scene) -> Test:
    match condition:
        case s.Flow():
            return _flow(condition, scene)
        case s.Dated():
            spans = [instants(period, scene) for period in condition.options]
            return lambda row: any([since <= row.timestamp < until for since, until in spans])  # noqa: C419
        case s.Via():
            return lambda row: is_via(row.channel, condition.options, scene.book, scene.kinds)
        case s.Party():
            return _at_end(condition.end, scene, lambda row, sent: _is_any(condition.options, row, sent, bound, scene))
        case s.InCountry():
            return _at_end(condition.end, scene, lambda row, sent: _is_in(condition.options, row, sent, scene))
        case s.Sized(figure):
            unlike = False if figure.bound is s.Bound.EXACTLY else None  # no rate is known, so no bound can be judged
            return lambda row: fits(row.amount, figure) if row.currency == figure.currency else unlike
        case s.MultipleOf(figure):
            step = Fraction(figure.value)
            return lambda row: figure.currency in ("", row.currency) and step > 0 and not Fraction(row.amount) % step
        case s.InCurrency():
            return lambda row: row.currency in condition.options
        case s.HasId():
            return lambda row: row.id in condition.options
        case s.Among():
            ids = {row.id for place in condition.options for row in bound[place]}
            return lambda row: row.id in ids
        case s.Abroad():
            return lambda row: _abroad(row, scene)
        case s.PaidIn():
            return lambda row: _paid_in(row, scene)
        case s.At():
            return lambda row: _at(row, condition.options, scene.book)
        case s.InWindow():
            return lambda row: scene.case.since <= row.timestamp < scene.case.until if scene.case else None
        case s.OnWeekday():
            return lambda row: scene.day(row).weekday() in condition.options
        case s.AtTime():
            return lambda row: _at_time(row, condition, scene)
        case s.Timed():
            return _timed(condition, bound[condition.group], scene)
        case s.Referenced():
            return lambda row: any(says(row.description, quote) for quote in condition.options)
        case s.Follows(group, _, minutes) if minutes:
            return _soon_after(bound[group], timedelta(minutes=min(minutes, _LONGEST)), scene)
        case s.Follows(group, days):
            days_of = sorted({scene.day(row).toordinal() for row in bound[group]})
            return lambda row: _follows(scene.day(row).toordinal(), days_of, days)
        case s.Returns(group, hours):
            return _soon_after(bound[group], timedelta(hours=min(hours, _LONGEST)), scene, goes_back=True)
        case s.Attempted():
            return lambda row: isinstance(row, Attempt)
        case s.Reversed():
            return lambda row: row.id in scene.subject.reversed_ids if _is_known(row, scene) else None
        case s.Undoes():
            originals = {row.id for row in bound[condition.group]}
            undoing = {each.reversal.id for each in scene.subject.reversals if each.original.id in originals}
            return lambda row: row.id in undoing if _is_known(row, scene) else None
        case s.Not():
            test = test_of(condition.condition, bound, scene)
            return lambda row: None if (truth := test(row)) is None else not truth
    assert_never(condition)


def _follows(day: int, days: Sequence[int], most: int) -> bool:
    place = bisect_right(days, day)
    return place > 0 and day - days[place - 1] <= most


def _soon_after(others: Sequence[Row], most: timedelta, scene: Scene, *, goes_back: bool = False) -> Test:
    """By the clock. One that `goes_back` must also be between the same two accounts, the other way."""
    moments, are_timed = defaultdict(list), all(has_time(row, scene) for row in others)
    for row in others:
        moments[goes_back and (row.receiver, row.sender)].append(row.timestamp)

    def test(row: Row) -> Truth:
        if not (are_timed and has_time(row, scene)) or (goes_back and not (row.sender and row.receiver)):
            return None
        earlier = moments[goes_back and (row.sender, row.receiver)]
        place = bisect_left(earlier, row.timestamp)
        return place > 0 and row.timestamp - earlier[place - 1] <= most

    return test


def says(text: str, quote: s.Quote) -> bool:
    whole, said = text.casefold(), quote.text.casefold()
    return bool(said) and (said in whole if quote.is_part else said == whole)


def _is_known(row: Row, scene: Scene) -> bool:
    return row.sender in scene.own or row.receiver in scene.own


@lru_cache(maxsize=4096)
def _instants(first: date | None, last: date | None, zone: tzinfo) -> tuple[datetime, datetime]:
    return midnight(first, zone) if first else _DAWN, midnight(last + timedelta(days=1), zone) if last else _DUSK


def instants(period: s.Period, scene: Scene) -> tuple[datetime, datetime]:
    """Its first instant, and the first after it."""
    return _instants(period.first, period.last, scene.subject.zone)


def is_sender(end: s.End, row: Row, scene: Scene) -> bool | None:
    """Which end of a row is meant. A row between two other accounts has no end that is the other."""
    if end is not s.End.OTHER:
        return end is s.End.SENDER
    if scene.subject.account in (row.sender, row.receiver):
        return row.receiver == scene.subject.account
    return row.receiver in scene.own if (row.receiver in scene.own) != (row.sender in scene.own) else None


def identity(row: Row, sent: bool) -> str:
    """The account at one end, or failing that the name."""
    return (row.sender or row.sender_name.casefold()) if sent else (row.receiver or row.receiver_name.casefold())


def _has_two_parties(row: Row, scene: Scene) -> bool:
    """Cash, fees and interest have no counterparty to name."""
    return scene.book.kind_of(row.channel) not in (ChannelKind.CASH, ChannelKind.FEE, ChannelKind.INTEREST)


def country(row: Row, sent: bool) -> str:
    code = row.sender_country if sent else row.receiver_country
    return code if len(code) == 2 else ""


def _flow(flow: s.Flow, scene: Scene) -> Test:
    own = scene.accounts(flow.owner)
    match flow.way:
        case s.Way.IN:
            return lambda row: row.receiver in own and row.sender not in own
        case s.Way.OUT:
            return lambda row: row.sender in own and row.receiver not in own
        case s.Way.WITHIN:
            return lambda row: row.sender in own and row.receiver in own
    return lambda row: row.sender in own or row.receiver in own


def _at_end(end: s.End, scene: Scene, test: Callable[[Row, bool], Truth]) -> Test:
    if end is s.End.EITHER:
        return lambda row: some((test(row, True), test(row, False)))
    return lambda row: None if (sent := is_sender(end, row, scene)) is None else test(row, sent)


def _is_in(countries: Sequence[str], row: Row, sent: bool, scene: Scene) -> Truth:
    if code := country(row, sent):
        return code in countries
    return False if _has_no_party(row, sent, scene) else None


def _has_no_party(row: Row, sent: bool, scene: Scene) -> bool:
    return not (identity(row, sent) or _has_two_parties(row, scene))


def _is_any(options: Sequence[s.Who], row: Row, sent: bool, bound: Bound, scene: Scene) -> Truth:
    if len(options) == 1:
        return _is(options[0], row, sent, bound, scene)
    return some([_is(who, row, sent, bound, scene) for who in options])


def _is(who: s.Who, row: Row, sent: bool, bound: Bound, scene: Scene) -> Truth:
    account, name = (row.sender, row.sender_name) if sent else (row.receiver, row.receiver_name)
    match who:
        case s.Account():
            return account == who.id
        case s.Named():
            holder = scene.holder(account)
            names = {name.casefold(), holder.name.casefold() if holder else "", *scene.names.get(account, ())} - {""}
            if not names and account not in scene.own and _has_two_parties(row, scene):
                return None
            is_respelt = name and name.casefold() != who.name.casefold() and who.name.casefold() in names
            return None if is_respelt else who.name.casefold() in names
        case s.PartyOf():
            ends = [(each, is_sender(who.end, each, scene)) for each in bound[who.group]]
            parties = {"" if side is None else identity(each, side) for each, side in ends}
            return identity(row, sent) in parties if len(parties) == 1 and "" not in parties else None
        case s.Role.ACCOUNT | s.Role.CUSTOMER:
            return account in scene.accounts(who)
        case s.Role.SOMEONE:
            return bool(account or name)
        case s.Role.THIRD_PARTY:
            return _is_third_party(account, name, scene)
        case s.Role.FELLOW | s.Role.NEIGHBOUR:
            return _is_fellow(account, scene, at_same_address=who is s.Role.NEIGHBOUR)
    holder = scene.holder(account)
    return holder.kind.value == who.value if holder and holder.kind else None


def _is_third_party(account: str, name: str, scene: Scene) -> Truth:
    customer = scene.subject.customer
    if account in scene.own or (customer and name and name.casefold() == customer.name.casefold()):
        return False
    return True if customer and (account or name) else None


def _is_fellow(account: str, scene: Scene, *, at_same_address: bool) -> Truth:
    """An account with no record may still be a customer's."""
    if account in scene.own:
        return False
    holder, customer = scene.holder(account), scene.subject.customer
    if not at_same_address:
        return True if holder else None
    if holder and customer and holder.address and customer.address:
        return words_of(holder.address) == words_of(customer.address)
    return None


def _abroad(row: Row, scene: Scene) -> Truth:
    origin, destination = country(row, True), country(row, False)
    if origin and destination:
        return origin != destination
    return False if _has_no_party(row, not origin, scene) else None


@lru_cache(maxsize=4096)
def is_via(label: str, options: tuple[ChannelKind | s.Label, ...], book: IndicatorBook, used: Kinds) -> Truth:
    return some([_is_channel(label, option, book, used) for option in options])


def _is_channel(label: str, wanted: ChannelKind | s.Label, book: IndicatorBook, used: Kinds) -> Truth:
    """A plain "transfer" may be a wire, unless the bank calls others of the customer's wires."""
    kind = book.kind_of(label)
    if isinstance(wanted, s.Label):
        same_kind = kind is not None and kind is book.kind_of(wanted.text)
        if label == wanted.text or (same_kind and set(words_of(wanted.text)) <= set(words_of(label))):
            return True
        # Another label of its kind may be another name for it.
        broader = book.kind_of(wanted.text)
        if broader is ChannelKind.TRANSFER and kind not in (None, broader) and broader in used:
            return False
        return False if broader and _is_channel(label, broader, book, used) is False else None
    if kind is None or (kind is ChannelKind.TRANSFER is not wanted and wanted not in (*_NEVER_TRANSFERS, *used)):
        return None
    return kind is wanted or (wanted is ChannelKind.TRANSFER and kind not in _NEVER_TRANSFERS)


def _paid_in(row: Row, scene: Scene) -> Truth:
    kind = scene.book.kind_of(row.channel)
    if kind is not ChannelKind.CASH:
        return None if kind is None else kind is ChannelKind.CHEQUE
    if not (row.sender or row.sender_name):
        return True
    is_other = _is_third_party(row.sender, row.sender_name, scene)
    # An id with no name may be a till's or a cash machine's.
    return True if is_other is False else False if is_other and row.sender_name else None


def _at(row: Row, places: Sequence[str], book: IndicatorBook) -> Truth:
    """A wire or a clearing payment with no location took place at none."""
    if row.location:
        return row.location.casefold() in [place.casefold() for place in places]
    return (
        None if book.kind_of(row.channel) in (None, ChannelKind.CASH, ChannelKind.CARD, ChannelKind.CHEQUE) else False
    )


def _at_time(row: Row, hours: s.AtTime, scene: Scene) -> Truth:
    if hours.zone and hours.zone != str(scene.subject.zone):
        return None
    minute = scene.local(row).time().replace(second=0, microsecond=0)
    if hours.zone and hours.last < hours.first:
        return not hours.last < minute < hours.first if has_time(row, scene) else None
    return hours.first <= minute <= hours.last if has_time(row, scene) else None


def _timed(timed: s.Timed, others: Sequence[Row], scene: Scene) -> Test:
    if not others:
        return lambda _: None
    first, last, members = others[0], last_of(others, scene), {row.id for row in others}
    if timed.order is s.Order.SAME_DAY:
        return lambda row: scene.day(first) == scene.day(row) == scene.day(last)

    def test(row: Row) -> Truth:
        is_after = timed.order is s.Order.AFTER
        nearest, farthest = ((last, row), (first, row)) if is_after else ((row, first), (row, last))
        ordered = row.id not in members and precedes(*nearest, scene)
        if timed.gap is None or ordered is False:
            return ordered
        ends = farthest if timed.gap.figure.bound in UPPER_BOUNDS else nearest
        return every((ordered, is_apart(*ends, timed.gap, scene)))

    return test
