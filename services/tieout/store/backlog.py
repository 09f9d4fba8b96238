"""Counts of cases as they stand: those that came in, and those that nobody has settled."""

from collections.abc import Sequence
from datetime import datetime
from typing import NamedTuple

from sqlalchemy import ARRAY, ColumnElement, func, literal, select

from tieout.store.database import Connection
from tieout.store.schema.casework import cases
from tieout.store.schema.columns import Moment

UNDECIDED = ("open", "pending_approval", "second_look")


class Pile(NamedTuple):
    """Undecided cases that are alike. A moment is given as the number of marks that it is at or after."""

    state: str
    assignee: str
    opened: int
    clock_started: int
    cases: int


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


def _place(moment: ColumnElement[datetime], marks: Sequence[datetime]) -> ColumnElement[int]:
    return func.width_bucket(moment, literal(list(marks), ARRAY(Moment)))
