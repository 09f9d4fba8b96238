"""Money that leaves soon after it arrives."""

from bisect import bisect_left, bisect_right
from collections import deque
from collections.abc import Collection, Iterator, Sequence
from datetime import datetime, timedelta
from decimal import Decimal
from itertools import accumulate
from typing import NamedTuple

from tieout.domain.indicators.reference import Reference
from tieout.domain.indicators.selection import Activity, Selection, by_currency, counterparties, spanning
from tieout.domain.knowledge.aml_rules import FlowRule
from tieout.domain.ledger import Row

Pots = dict[str, list[Row]]

_ZERO = Decimal(0)
# Each start is a fresh pass over the rows after it, so a busy account needs a limit.
_PASSES = 10
_LEAST_STEPS = 100_000


class FlowSoFar(NamedTuple):
    """How things stand after the first `credits` credits and `debits` debits."""

    credits: int
    debits: int
    came_in: Decimal
    went_out: Decimal
    passed: Decimal  # came in and left in time
    stayed: Decimal  # came in and can no longer leave in time


class Flow:
    def __init__(self, rule: FlowRule, reference: Reference) -> None:
        self._rule, self._reference = rule, reference
        self.parties_needed = (rule.senders or 0, rule.receivers or 0)
        self._credits = Selection(rule.credits, reference, "in")
        self._debits = Selection(rule.debits, reference, "out")

    def holds(self, cited: Activity) -> bool:
        credits = self._credits(cited)
        debits = self._debits(cited)
        if len(credits) + len(debits) < len(cited.credits) + len(cited.debits):
            return False
        if not credits or not debits or not self._enough_parties(credits, debits, cited.subject.own):
            return False
        span = spanning(cited.subject.standing, sorted([credits[0], credits[-1], debits[0], debits[-1]]))
        used = {row.receiver for row in credits} | {row.sender for row in debits}
        around = Activity(cited.subject, [row for row in span if row.sender in used or row.receiver in used])
        pooled = self._rule.across_currencies and len({row.currency for row in (*credits, *debits)}) > 1
        currencies = self._pots(credits, pooled=pooled).keys()
        if currencies != self._pots(debits, pooled=pooled).keys():
            return False
        came, went = (self._pots(select(around), pooled=pooled) for select in (self._credits, self._debits))
        return all(self._passes(came.get(currency, []), went.get(currency, [])) for currency in currencies)

    def find(self, activity: Activity) -> Sequence[Row]:
        """The episode in which most passed through. What else the customer does cannot hide one on a single account."""
        subject = activity.subject
        found = self._best(activity, activity)
        if not found and len(subject.accounts) > 1:
            used = {row.receiver for row in activity.credits}, {row.sender for row in activity.debits}
            for account in sorted(used[0] & used[1]) if len(used[0] | used[1]) > 1 else ():
                alone = Activity(subject, spanning(subject.histories.get(account, ()), activity.rows))
                if found := self._best(alone, activity):
                    break
        return found if found and self._is_the_bulk(found, activity) else ()

    def _is_the_bulk(self, episode: Sequence[Row], activity: Activity) -> bool:
        """Among many credits, a few will match some debits by chance."""
        if (share := self._rule.report_share_of_credits) is None:
            return True
        worth, is_in = self._reference.worth, activity.subject.is_in
        return sum(map(worth, filter(is_in, episode))) >= share * sum(map(worth, spanning(activity.credits, episode)))

    def _best(self, part: Activity, whole: Activity) -> Sequence[Row]:
        rule = self._rule
        if not (credits := self._credits(part, rule.senders or 1)):
            return ()
        if not (debits := self._debits(part, rule.receivers or 1)):
            return ()
        if not self._enough_parties(credits, debits, part.subject.own):
            return ()
        found = self._largest(by_currency(credits), by_currency(debits), whole)
        if found or not rule.across_currencies or len({row.currency for row in (*credits, *debits)}) == 1:
            return found
        came, went = self._pots(credits, pooled=True), self._pots(debits, pooled=True)
        ids = {row.id for row in self._largest(came, went, whole)}
        return sorted(row for row in (*credits, *debits) if row.id in ids)

    def _largest(self, came: Pots, went: Pots, activity: Activity) -> Sequence[Row]:
        episodes = [
            episode
            for currency in came
            if currency in went and self._is_material(sum([row.amount for row in went[currency]], _ZERO), currency)
            for episode in self._episodes(came[currency], went[currency], activity)
        ]
        return sorted(max(episodes)[1]) if episodes else ()

    def _pots(self, rows: Sequence[Row], *, pooled: bool) -> Pots:
        """By currency. Pooled, those that have a rough rate are all taken at their worth in dollars."""
        if pooled:
            rates, worth = self._reference.units_per_dollar, self._reference.worth
            rows = [row._replace(amount=worth(row), currency="USD") if row.currency in rates else row for row in rows]
        return by_currency(rows)

    def _episodes(
        self, credits: list[Row], debits: list[Row], activity: Activity
    ) -> Iterator[tuple[Decimal, list[Row]]]:
        """Spans that hold and do not overlap, each with its rough worth."""
        steps_left = max(_LEAST_STEPS, _PASSES * (len(credits) + len(debits)))
        currency = credits[0].currency
        taken = 0
        found = False
        for first, first_debit in _starts(credits, debits, self._rule):
            if first < taken:
                continue
            if steps_left < 0:
                activity.cut_short |= not found
                return
            best, last = self._furthest(credits, debits, first, first_debit)
            steps_left -= last.credits - first + last.debits - first_debit
            if best:
                taken, came, went = best.credits, credits[first : best.credits], debits[first_debit : best.debits]
                if self._is_material(best.passed, currency) and self._enough_parties(came, went, activity.subject.own):
                    found = True
                    yield best.passed / self._reference.units_per_dollar.get(currency, 1), came + went

    def _furthest(
        self, credits: list[Row], debits: list[Row], first: int, first_debit: int
    ) -> tuple[FlowSoFar | None, FlowSoFar]:
        """The best end for an episode that starts here, and the last end that was tried."""
        rule = self._rule
        best = None
        for tally in _tallies(credits, debits, rule.within, first, first_debit):
            if tally.stayed > tally.came_in * (1 - rule.share):
                break
            if rule.report_up_to_times and tally.went_out > tally.came_in * rule.report_up_to_times:
                break
            if tally.passed >= tally.came_in * rule.share and tally.passed > (best.passed if best else 0):
                best = tally
        return best, tally

    def _is_material(self, amount: Decimal, currency: str) -> bool:
        return self._reference.is_worth(amount, currency, self._rule.report_from_worth)

    def _passes(self, credits: list[Row], debits: list[Row]) -> bool:
        passed = max((tally.passed for tally in _tallies(credits, debits, self._rule.within)), default=_ZERO)
        return passed > 0 and passed >= sum(row.amount for row in credits) * self._rule.share

    def _enough_parties(self, credits: Sequence[Row], debits: Sequence[Row], own: Collection[str]) -> bool:
        senders, receivers = self._rule.senders, self._rule.receivers
        return (not senders or len(counterparties(credits, own)) >= senders) and (
            not receivers or len(counterparties(debits, own)) >= receivers
        )


def _starts(credits: list[Row], debits: list[Row], rule: FlowRule) -> Iterator[tuple[int, int]]:
    """The first credit of each instant after which enough goes out, and the first debit from then on."""
    paid_in = [_ZERO, *accumulate([row.amount for row in credits])]
    paid_out = [_ZERO, *accumulate([row.amount for row in debits])]
    arrivals, departures = [row.timestamp for row in credits], [row.timestamp for row in debits]
    leads: list[Decimal] = []
    for first, at in enumerate(arrivals):
        debit = bisect_left(departures, at)
        if debit == len(debits):
            return
        if departures[debit] - at > rule.within or (first and at == arrivals[first - 1]):
            continue
        if not leads:
            # From each debit on, the most that what went out ever leads the share of what came in.
            ahead = [
                out - rule.share * paid_in[bisect_right(arrivals, then)]
                for then, out in zip(departures, paid_out[1:], strict=True)
            ]
            leads = list(accumulate(reversed(ahead), max))[::-1]
        if leads[debit] >= paid_out[debit] - rule.share * paid_in[first]:
            yield first, debit


def _tallies(
    credits: list[Row], debits: list[Row], period: timedelta, credit: int = 0, debit: int = 0
) -> Iterator[FlowSoFar]:
    """A tally after each instant that has a debit. The oldest money leaves first, which passes the most in time.

    A credit counts as earlier than a debit of the same instant, since many ledgers keep only dates.
    """
    waiting: deque[tuple[datetime, Decimal]] = deque()
    came_in = went_out = passed = stayed = _ZERO
    while debit < len(debits):
        at = debits[debit].timestamp
        leaving = _ZERO
        while debit < len(debits) and debits[debit].timestamp == at:
            leaving += debits[debit].amount
            debit += 1
        while credit < len(credits) and credits[credit].timestamp <= at:
            waiting.append((credits[credit].timestamp, credits[credit].amount))
            came_in += credits[credit].amount
            credit += 1
        went_out += leaving
        while waiting and leaving:
            arrived, amount = waiting.popleft()
            if at - arrived > period:
                stayed += amount
            elif amount > leaving:
                waiting.appendleft((arrived, amount - leaving))
                passed, leaving = passed + leaving, _ZERO
            else:
                passed, leaving = passed + amount, leaving - amount
        yield FlowSoFar(credit, debit, came_in, went_out, passed, stayed)
