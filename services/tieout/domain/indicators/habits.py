"""Whether a pattern is what the customer does most months."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from datetime import date, datetime, timedelta
from decimal import Decimal
from functools import cached_property, partial
from itertools import pairwise

from tieout.domain.indicators.book import Check, IndicatorBook
from tieout.domain.indicators.counts import Count, GatherScatter
from tieout.domain.indicators.flows import Flow
from tieout.domain.indicators.paths import Chain, Cycle, ScatterGather
from tieout.domain.indicators.reference import Reference
from tieout.domain.indicators.selection import Activity
from tieout.domain.ledger import Row, midnight
from tieout_contracts.casework import Habit

_MONTH = timedelta(days=31)
_MOVEMENTS = (Flow, GatherScatter, Cycle, Chain, ScatterGather)
_NEARLY_ALL = 0.8
_NEARLY_AS_MANY = 0.75
_MOST_PARTIES = 0.65
_OFTEN = 0.15


class _Span:
    """A month or a window, with the sums that several indicators are compared by."""

    def __init__(self, activity: Activity, reference: Reference) -> None:
        self.activity, self._reference = activity, reference

    @cached_property
    def months(self) -> float:
        rows = self.activity.rows
        return max(1, (rows[-1].timestamp - rows[0].timestamp) / _MONTH) if rows else 1

    @cached_property
    def by_pair(self) -> dict[tuple[str, str], float]:
        worths: dict[tuple[str, str], float] = defaultdict(float)
        rows = self.activity.by_direction["either"]
        for row, worth in zip(rows, self._reference.worths(rows), strict=True):
            worths[row.sender or row.sender_name, row.receiver or row.receiver_name] += worth
        return worths


class Habits:
    """Holds a window's matches against the whole calendar months before it."""

    def __init__(self, book: IndicatorBook, window: Activity, since: datetime) -> None:
        self._checks, self._reference, self._settings = book.checks, book.reference, book.pack.habits
        self._window, self._since, self._times = _Span(window, book.reference), since, float(book.pack.habits.times)

    def of(self, indicator: str, rows: Sequence[Row]) -> Habit | None:
        if not (months := self._months):
            return None
        tests = self._tests(self._checks[indicator], rows)
        alike = len(months)
        for month in months:
            alike -= not any(test(month) for test in tests)
            if alike < self._settings.at_least:
                return None
        return Habit(months=alike, of=len(months))

    def is_routine(self, indicator: str, rows: Sequence[Row]) -> bool:
        """Whether a match that sets rows against each other, or counts parties, turns on the usual dealings.

        Rent that falls due the day after a stranger's credit is no sign that the money was passed on.
        """
        check = self._checks[indicator]
        if not (isinstance(check, Flow | GatherScatter | Count) and self._months):
            return False
        shown = Activity(self._window.activity.subject, sorted(rows))
        is_of_dealings = isinstance(check, Flow) or (isinstance(check, Count) and check.is_of_foreign_dealings)
        for side, needed in zip((shown.credits, shown.debits), check.parties_needed, strict=True):
            pairs = _Span(Activity(shown.subject, side), self._reference).by_pair
            unusual = {pair: worth for pair, worth in pairs.items() if not self._is_usual(pair)}
            if side and sum(map(all, unusual)) < needed * _MOST_PARTIES:
                return True
            if is_of_dealings and sum(unusual.values()) * 2 < sum(pairs.values()):
                return True
        return False

    def straddles(self, rows: Sequence[Row], limit: Decimal) -> bool:
        """Whether sums under a limit are usual dealings that often pass it too, as a shop's takings do."""
        subject = self._window.activity.subject
        pairs = _Span(Activity(subject, sorted(rows)), self._reference).by_pair
        if not (self._months and all(map(self._is_usual, pairs))):
            return False
        kinds = {(row.sender, row.receiver, row.channel, row.currency) for row in rows}
        earlier = (row for month in self._months for row in month.activity.rows)
        amounts = [row.amount for row in earlier if (row.sender, row.receiver, row.channel, row.currency) in kinds]
        return sum(each > limit for each in amounts) >= max(_OFTEN * len(amounts), 2)

    def _is_usual(self, pair: tuple[str, str]) -> bool:
        most = max(month.by_pair.get(pair, 0) for month in self._months)
        return self._window.by_pair.get(pair, 0) <= most * self._times * self._window.months

    @cached_property
    def _months(self) -> list[_Span]:
        """Newest first, as far back as the customer has rows; none if that is too few."""
        subject = self._window.activity.subject
        starts = [subject.day(self._since).replace(day=1)]
        began = subject.day(subject.rows[0].timestamp) if subject.rows else date.max
        while len(starts) <= self._settings.months and began < starts[-1]:
            starts.append((starts[-1] - timedelta(days=1)).replace(day=1))
        moments = [midnight(day, subject.zone) for day in starts] if len(starts) > self._settings.at_least else []
        return [_Span(Activity.between(subject, since, until), self._reference) for until, since in pairwise(moments)]

    def _tests(self, check: Check, rows: Sequence[Row]) -> list[Callable[[_Span], bool]]:
        """The ways in which a month can be like the match, cheapest first."""
        shown = _Span(Activity(self._window.activity.subject, sorted(rows)), self._reference)
        least = self._size(rows) / shown.months / self._times
        tests = [lambda month: bool(found := check.find(month.activity)) and self._size(found) >= least]
        # Which credits happen to line up with which debits is chance, and other accounts are read only for the window.
        if isinstance(check, _MOVEMENTS):
            tests.insert(0, partial(self._had_the_same_dealings, shown))
        # A count that is just reached in one month is just missed in another, though nothing has changed.
        if isinstance(check, Count) and check.is_of_transfers:
            now = check.counted(self._window.activity)
            tests.insert(0, partial(self._was_as_busy, check, len(now), self._size(now)))
        return tests

    def _had_the_same_dealings(self, shown: _Span, month: _Span) -> bool:
        """Whether nearly all of the customer's own part went between parties who paid each other about as much then."""
        now, then, times = self._window.by_pair, month.by_pair, self._times * self._window.months
        usual = (worth for pair, worth in shown.by_pair.items() if now.get(pair, worth) <= then.get(pair, 0) * times)
        return sum(usual) >= _NEARLY_ALL * sum(shown.by_pair.values())

    def _was_as_busy(self, check: Count, count: int, size: float, month: _Span) -> bool:
        then, share = check.counted(month.activity), _NEARLY_AS_MANY / self._window.months
        return len(then) >= count * share and self._size(then) >= size * share

    def _size(self, rows: Sequence[Row]) -> float:
        return sum(self._reference.worths(rows))
