"""Rules that count transfers or counterparties."""

from bisect import bisect_left, bisect_right
from collections.abc import Collection, Iterable, Sequence
from itertools import groupby
from operator import attrgetter

from tieout.domain.indicators.reference import Reference
from tieout.domain.indicators.selection import Activity, Selection, crowded, other_parties, stretches
from tieout.domain.knowledge.aml_rules import CountRule, GatherScatterRule
from tieout.domain.ledger import Row

_sum_paid = attrgetter("amount", "currency")


class Count:
    def __init__(self, rule: CountRule, reference: Reference) -> None:
        self._rule = rule
        self.is_of_transfers = rule.of == "transfers" and not rule.same_amount
        self.is_of_foreign_dealings = bool(rule.transfers.abroad and not rule.transfers.country_list)
        self.parties_needed = (rule.at_least * (rule.of == "counterparties"),) * 2  # senders, and receivers
        self._select = Selection(rule.transfers, reference)
        self._is_excepted = reference.channels.among(rule.report_except_channels)

    def holds(self, cited: Activity) -> bool:
        rows = self._select(cited)
        all_fit = self._rule.others_may_be_cited or len(rows) == len(cited.rows) + len(cited.attempts)
        return all_fit and bool(self._enough(rows, cited.subject.own))

    def find(self, activity: Activity) -> Sequence[Row]:
        rows = self.counted(activity, self._rule.at_least)
        return self._enough(rows, activity.subject.own) if rows else ()

    def counted(self, activity: Activity, at_least: int = 1) -> Sequence[Row]:
        """The rows that a match could be made of."""
        rows = self._select(activity, at_least)
        if rows and self._rule.report_except_channels:
            return [row for row in rows if not self._is_excepted(row.channel)]
        return rows

    def _enough(self, rows: Sequence[Row], own: Collection[str]) -> Sequence[Row]:
        rule = self._rule
        if rule.of == "counterparties":
            rows = _named(rows)
        if len(rows) < rule.at_least:
            return ()
        groups = _same_amounts(rows, rule.at_least) if rule.same_amount else [rows]
        return max((self._busiest(group, own) for group in groups), key=len, default=())

    def _busiest(self, rows: Sequence[Row], own: Collection[str]) -> Sequence[Row]:
        """Every stretch of at most `within` with enough transfers, or the one with most counterparties."""
        rule = self._rule
        keys = range(len(rows)) if rule.of == "transfers" else other_parties(rows, own)
        if len(set(keys)) < rule.at_least:
            return ()
        if rule.within is None:
            return rows
        if rule.of == "transfers":
            return [row for run in crowded(rows, rule.at_least, rule.within) for row in run]
        best, span, distinct = rule.at_least - 1, slice(0), _Distinct(keys)
        for first, end in stretches(rows, rule.within):
            if end - first > best and (count := distinct.between(first, end)) > best:
                best, span = count, slice(first, end)
        return rows[span]


class GatherScatter:
    """Credits in the `within` up to a first debit, and debits in the `within` from it."""

    def __init__(self, rule: GatherScatterRule, reference: Reference) -> None:
        self.parties_needed = (rule.senders, rule.receivers)
        self._rule = rule
        self._credits = Selection(rule.transfers, reference, "in")
        self._debits = Selection(rule.transfers, reference, "out")

    def holds(self, cited: Activity) -> bool:
        return len(self.find(cited)) == len(cited.rows)

    def find(self, activity: Activity) -> Sequence[Row]:
        rule, own = self._rule, activity.subject.own
        credits = _named(self._credits(activity, rule.senders))
        debits = _named(self._debits(activity, rule.receivers)) if len(credits) >= rule.senders else []
        if len(debits) < rule.receivers:
            return ()
        senders, receivers = _Distinct(other_parties(credits, own)), _Distinct(other_parties(debits, own))
        times = [row.timestamp for row in credits]
        best, gathered, scattered = (0, 0), slice(0), slice(0)
        for first, end in stretches(debits, rule.within):
            turn = debits[first].timestamp
            since, until = bisect_left(times, turn - rule.within), bisect_right(times, turn)
            if until - since >= rule.senders and end - first >= rule.receivers:
                paying, paid = senders.between(since, until), receivers.between(first, end)
                size = (paying + paid, until - since + end - first)
                if paying >= rule.senders and paid >= rule.receivers and size > best:
                    best, gathered, scattered = size, slice(since, until), slice(first, end)
        return credits[gathered] + debits[scattered]


class _Distinct:
    """Counts the distinct keys in a span that only ever moves forward."""

    def __init__(self, keys: Sequence[object]) -> None:
        self._keys = keys
        self._last_seen: dict[object, int] = {}
        self._first = self._end = 0

    def between(self, first: int, end: int) -> int:
        for place in range(self._end, end):
            self._last_seen[self._keys[place]] = place
        for place in range(self._first, first):
            if self._last_seen[self._keys[place]] == place:
                del self._last_seen[self._keys[place]]
        self._first, self._end = first, end
        return len(self._last_seen)


def _named(rows: Iterable[Row]) -> list[Row]:
    return [row for row in rows if row.sender and row.receiver and row.sender != row.receiver]


def _same_amounts(rows: Sequence[Row], at_least: int) -> list[list[Row]]:
    groups: list[list[Row]] = []
    if len({float(row.amount) for row in rows}) <= len(rows) - at_least + 1:  # a float hashes far faster
        in_order = sorted(rows, key=_sum_paid)
        groups = [list(group) for _, group in groupby(in_order, _sum_paid)]
    return [group for group in groups if len(group) >= at_least]
