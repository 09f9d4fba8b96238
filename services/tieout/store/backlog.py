"""Counts of cases as they stand: those that came in, and those that nobody has settled."""

from collections import Counter
from collections.abc import Sequence
from datetime import date, datetime
from typing import NamedTuple

from sqlalchemy import ARRAY, ColumnElement, func, literal, select

from tieout.store.database import Connection
from tieout.store.schema.casework import cases
from tieout.store.schema.columns import Moment
from tieout.store.schema.reports import reports

UNDECIDED = ("open", "pending_approval", "second_look")


class Pile(NamedTuple):
    """Undecided cases that are alike. A moment is given as the number of marks that it is at or after."""

    state: str
    assignee: str
    opened: int
    clock_started: int
    cases: int


class ReportsDue(NamedTuple):
    to_file: Counter[date]
    to_review: Counter[date]


async def plan_each_query(connection: Connection) -> None:
    """A week and a decade need different plans."""
    await connection.tune(plan_cache_mode="force_custom_plan", work_mem="64MB")


async def opened_between(connection: Connection, marks: Sequence[datetime]) -> list[int]:
    """How many were opened from each mark up to the next."""
    place = _place(cases.c.opened_at, marks).label("place")
    query = select(place, func.count()).where(cases.c.opened_at >= marks[0], cases.c.opened_at < marks[-1])
    found = dict((await connection.execute(query.group_by("place"))).all())
    return [found.get(number, 0) for number in range(1, len(marks))]


async def piles(connection: Connection, opened: Sequence[datetime], clock_started: Sequence[datetime]) -> list[Pile]:
    """Each list of marks is in order of time."""
    alike = (
        cases.c.state,
        cases.c.assignee,
        _place(cases.c.opened_at, opened).label("opened"),
        _place(func.coalesce(cases.c.returned_at, cases.c.opened_at), clock_started).label("clock_started"),
    )
    found = await connection.execute(select(*alike, func.count()).where(cases.c.state.in_(UNDECIDED)).group_by(*alike))
    return [Pile(state, assignee or "", *numbers) for state, assignee, *numbers in found]


async def reports_due(connection: Connection) -> ReportsDue:
    async def by_day(day: ColumnElement[date], condition: ColumnElement[bool]) -> Counter[date]:
        return Counter(dict((await connection.execute(select(day, func.count()).where(condition).group_by(day))).all()))

    return ReportsDue(
        await by_day(reports.c.due_on, reports.c.state.in_(["draft", "proposed", "approved"])),
        await by_day(reports.c.review_on, reports.c.review_on.is_not(None)),
    )


def _place(moment: ColumnElement[datetime], marks: Sequence[datetime]) -> ColumnElement[int]:
    return func.width_bucket(moment, literal(list(marks), ARRAY(Moment)))
