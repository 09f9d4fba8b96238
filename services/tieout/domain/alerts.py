"""An alert's period, and what came before it."""

from collections.abc import Collection, Mapping
from datetime import date, datetime, timedelta, tzinfo
from heapq import nlargest
from itertools import chain
from operator import attrgetter
from typing import NamedTuple

from tieout.domain.ledger import Reach, Row, Subject, within
from tieout_contracts.casework import Case, MatchedCase, Strength
from tieout_contracts.statements import Outcome, Period

_USUAL_MONTHS, _MAIN_ROWS = 6, 6
_START_OF_A_MONTH = 7  # a ledger whose first row is this early in a month is taken to have all of it
_PART_MONTH_MATTERS = 62  # days of history, up to which even a part month is needed
_SHORTEST_PAST = timedelta(days=21)


class EarlierAlert(NamedTuple):
    since: datetime
    id: str
    until: datetime
    reason: str
    outcome: Outcome


def days_of(since: datetime, until: datetime, zone: tzinfo) -> Period:
    """The days that a window touches."""
    return Period(since.astimezone(zone).date(), (until - timedelta(microseconds=1)).astimezone(zone).date())


def usual_period(subject: Subject, since: datetime) -> Period | None:
    """Up to six calendar months before a window's own, as far as the ledger goes back. None if that is too short."""
    if not subject.rows:
        return None
    begins, opens = subject.day(subject.rows[0].timestamp), subject.day(since)
    start = begins.replace(day=1) if begins.day <= _START_OF_A_MONTH else begins
    month = 12 * opens.year + opens.month - 1 - _USUAL_MONTHS
    first = max(start, date(month // 12, month % 12 + 1, 1))
    if first.day > 1 and (opens.replace(day=1) - first).days > _PART_MONTH_MATTERS:
        first = (first.replace(day=28) + timedelta(days=4)).replace(day=1)  # a part month would skew the average
    for after in (opens.replace(day=1), opens):
        if after - first >= _SHORTEST_PAST:
            return Period(first, after - timedelta(days=1))
    return None


def onward_reaches(
    subject: Subject, case: MatchedCase, fellows: Collection[str], others: Mapping[str, Row]
) -> list[Reach]:
    """Where to follow a matched case's money: along a traced path, and to and from other customers."""
    steps = [others.get(name) for match in case.indicators for name in match.transaction_ids]
    ends = [(row.sender, row.receiver) for row in steps if row and subject.own.isdisjoint((row.sender, row.receiver))]
    rows = within(subject.rows, case.since, case.until) if case.indicators and len(fellows) > 1 else ()
    accounts = dict.fromkeys([*chain.from_iterable(ends), *(row.receiver for row in rows if row.receiver in fellows)])
    followed = list(filter(None, accounts))[:_MAIN_ROWS]
    is_strong = fellows and any(match.strength is Strength.STRONG for match in case.indicators)
    payers = {row.sender for row in within(subject.rows, case.since, case.until)} if is_strong else set()
    ways = [(x, sent) for x in followed for sent in (True, False)] + [(x, False) for x in fellows if x in payers]
    return [Reach(account, sent, case.since, case.until) for account, sent in dict.fromkeys(ways)]


def main_parties(subject: Subject, case: MatchedCase | Case, others: Mapping[str, Row]) -> set[str]:
    """The accounts whose holders a note may name: those of the window's largest transfers, and of a short match's."""
    rows = within(subject.rows, case.since, case.until)
    matched = {
        x for match in case.indicators if len(match.transaction_ids) <= _MAIN_ROWS for x in match.transaction_ids
    }
    main = nlargest(_MAIN_ROWS, rows, key=attrgetter("amount")) + [row for row in rows if matched and row.id in matched]
    main += filter(None, map(others.get, matched))
    return {party for row in main for party in (row.sender, row.receiver)} - subject.own - {""}
