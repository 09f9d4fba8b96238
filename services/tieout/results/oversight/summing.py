"""Adds tallies and piles up into the figures. No I/O."""

from bisect import bisect_left
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from datetime import date, datetime, timedelta
from itertools import accumulate, zip_longest
from typing import TypeVar, get_args

from tieout.domain.closures import ClosureKind, Result
from tieout.domain.tallies import OVERRULINGS, Measure
from tieout.results.oversight.figures import (
    Aged,
    Deadlines,
    Duration,
    Intake,
    NamedOutcomes,
    Outcomes,
    Quality,
    Totals,
    Workload,
)
from tieout.store.backlog import UNDECIDED, Pile
from tieout.store.queue import Recommended
from tieout.store.tallies import Days, Total

Counts = Mapping[Measure, Sequence[Total]]
Row = TypeVar("Row")
Column = TypeVar("Column")

SOON = timedelta(days=7)
_AGES_FROM_DAYS = (0, 3, 8, 15, 31, 61)
_DURATIONS_UP_TO_DAYS = (1, 3, 7, 14, 30, 60)
_OVERDUE, _DUE_SOON = 0, 1  # places among `deadline_marks`


def age_marks(now: datetime) -> list[datetime]:
    return [now - timedelta(days=days) for days in reversed(_AGES_FROM_DAYS[1:])]


def deadline_marks(now: datetime, allowed: timedelta) -> list[datetime]:
    return [now - allowed, now - allowed + SOON]


def by_age(piles: Sequence[Pile]) -> list[Aged]:
    bands = _table((len(_AGES_FROM_DAYS) - 1 - each.opened, each.state, each.cases) for each in piles)
    return [
        Aged(min_age_days=least, max_age_days=following and following - 1, **bands[place])
        for place, (least, following) in enumerate(zip_longest(_AGES_FROM_DAYS, _AGES_FROM_DAYS[1:]))
    ]


def deadlines(piles: Sequence[Pile]) -> list[Deadlines]:
    states = _table((each.state, each.clock_started, each.cases) for each in piles)
    return [
        Deadlines(name=state, waiting=due.total(), at_risk=due[_OVERDUE] + due[_DUE_SOON], overdue=due[_OVERDUE])
        for state in UNDECIDED
        for due in [states[state]]
    ]


def intake(parts: Sequence[Days], opened: Sequence[int], decided: Iterable[tuple[date, str, int]]) -> list[Intake]:
    last_days = [each.last for each in parts]
    by_part = _table((bisect_left(last_days, day), outcome, number) for day, outcome, number in decided)
    return [Intake(since=x.first, until=x.last, opened=opened[at], **by_part[at]) for at, x in enumerate(parts)]


def totals(counts: Counts, opened: int, allowed: timedelta) -> Totals:
    advised, hours = _table(counts[Measure.RECOMMENDATION]), counts[Measure.HOURS]
    return Totals(
        **sum(advised.values(), Counter[str]()),
        opened=opened,
        overruled=sum(advised[advice][outcome] for advice, outcome in OVERRULINGS),
        could_be_overruled=sum(advised[advice].total() for advice, _ in OVERRULINGS),
        reopened=sum(each.cases for each in counts[Measure.RETURN] if each.key != "bring_back"),
        brought_back=sum(each.cases for each in counts[Measure.RETURN] if each.key == "bring_back"),
        median_hours=_within(hours, 50),
        nine_in_ten_hours=_within(hours, 90),
        late=sum(each.cases for each in hours if timedelta(hours=int(each.key)) > allowed),
    )


def _within(hours: Sequence[Total], percent: int) -> int | None:
    """The least time that takes in that share of the decisions."""
    in_order = sorted(hours, key=lambda each: int(each.key))
    so_far = [100 * number for number in accumulate(each.cases for each in in_order)]
    return int(in_order[bisect_left(so_far, so_far[-1] // 100 * percent)].key) if hours else None


def durations(hours: Sequence[Total]) -> list[Duration]:
    bands = _table((bisect_left(_DURATIONS_UP_TO_DAYS, int(key) / 24), outcome, cases) for key, outcome, cases in hours)
    spans = zip_longest((0, *_DURATIONS_UP_TO_DAYS), _DURATIONS_UP_TO_DAYS)
    return [Duration(over_days=over, up_to_days=up_to, **bands[place]) for place, (over, up_to) in enumerate(spans)]


def outcomes(counted: Sequence[Total]) -> list[NamedOutcomes]:
    """The commonest first."""
    named = (NamedOutcomes(name=name, **numbers) for name, numbers in _table(counted).items())
    return sorted(named, key=lambda each: (-each.decided, each.name))


def by_recommendation(counted: Sequence[Total]) -> list[NamedOutcomes]:
    advised = _table(counted)
    return [NamedOutcomes(name=name, **advised[name]) for name in get_args(Recommended)]


def the_rest(whole: Outcomes, parts: Sequence[Outcomes]) -> Outcomes:
    escalated, closed = sum(each.escalated for each in parts), sum(each.closed for each in parts)
    return Outcomes(escalated=whole.escalated - escalated, closed=whole.closed - closed)


def workload(counts: Counts, piles: Sequence[Pile]) -> list[Workload]:
    held = _table((each.assignee, each.clock_started, each.cases) for each in piles if each.state == "open")
    decided, overruled, checked, reviewed = (
        _table(counts[each]) for each in (Measure.DECIDER, Measure.OVERRULER, Measure.CHECKER, Measure.CLOSER)
    )
    return [
        Workload(
            name=name,
            open=held[name].total(),
            overdue=held[name][_OVERDUE],
            **decided[name],
            overruled=overruled[name].total(),
            checked=checked[name].total(),
            upheld=reviewed[name][Result.UPHELD],
            overturned=reviewed[name][Result.OVERTURNED],
        )
        for name in sorted({*held, *decided, *checked, *reviewed})
    ]


def quality(counted: Sequence[Total]) -> list[Quality]:
    results = _table(counted)
    return [Quality(kind=kind, **results[kind]) for kind in ClosureKind]


def _table(cells: Iterable[tuple[Row, Column, int]]) -> defaultdict[Row, Counter[Column]]:
    table = defaultdict[Row, Counter[Column]](Counter)
    for row, column, number in cells:
        table[row][column] += number
    return table
