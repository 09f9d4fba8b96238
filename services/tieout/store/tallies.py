"""Counts by day of what people decided, and how far through the feed of moves they have been counted."""

from collections.abc import Collection, Mapping
from datetime import date
from typing import Any, NamedTuple

from sqlalchemy import ColumnElement, Select, delete, func, insert, literal_column, select

from tieout.domain.tallies import Mark, Measure
from tieout.store.database import Connection, among
from tieout.store.schema.oversight import drawn_closures, tallies, tally_position

_ADD = """
INSERT INTO tallies SELECT * FROM unnest($1::text[], $2::date[], $3::text[], $4::text[], $5::int[])
ON CONFLICT (measure, day, key, outcome) DO UPDATE SET count = tallies.count + excluded.count"""
_TOTAL = func.sum(tallies.c.count)
_MOST_RANKED = 100_000


class Position(NamedTuple):
    zone: str
    seq: int


class Days(NamedTuple):
    first: date
    last: date  # included


class Total(NamedTuple):
    key: str
    outcome: str
    cases: int


async def position(connection: Connection) -> Position | None:
    found = (await connection.execute(select(tally_position))).first()
    return Position(*found) if found else None


async def lock(connection: Connection) -> Position | None:
    """Nobody else counts until the transaction ends."""
    await connection.lock("tieout tallies")
    return await position(connection)


async def move_to(connection: Connection, reached: Position) -> None:
    await connection.execute(delete(tally_position))
    await connection.execute(insert(tally_position).values(reached._asdict()))


async def clear(connection: Connection) -> None:
    for table in (tallies, drawn_closures):
        await connection.execute(delete(table))


async def add(connection: Connection, changes: Mapping[Mark, int]) -> None:
    """A tally that falls to nothing goes, and with it the last copy of a purged alert's reason."""
    if rows := [(*mark, count) for mark, count in changes.items() if count]:
        await connection.driver.execute(_ADD, *zip(*rows, strict=True))
        await connection.execute(delete(tallies).where(tallies.c.count == literal_column("0")))


async def totals(connection: Connection, measure: Measure, days: Days) -> list[Total]:
    return await _totals(connection, *_within(measure, days))


async def commonest_reasons(connection: Connection, days: Days, most: int) -> list[Total]:
    """Reasons may all differ, so only the period's latest are ranked. Those that are chosen are counted in full."""
    within = _within(Measure.REASON, days)
    latest = select(*tallies.c["key", "count"]).where(*within).order_by(tallies.c.day.desc()).limit(_MOST_RANKED)
    rows = latest.subquery()
    ranked = select(rows.c.key).group_by(rows.c.key).order_by(func.sum(rows.c["count"]).desc(), rows.c.key)
    chosen: Collection[str] = (await connection.scalars(ranked.limit(most))).all()
    return await _totals(connection, *within, among(tallies.c.key, chosen))


async def decided_by_day(connection: Connection, days: Days) -> list[tuple[date, str, int]]:
    """With each outcome."""
    query = _summed("day", "outcome").where(*_within(Measure.RECOMMENDATION, days))
    return [(day, outcome, count) for day, outcome, count in await connection.execute(query)]


async def _totals(connection: Connection, *conditions: ColumnElement[bool]) -> list[Total]:
    return [Total(*each) for each in await connection.execute(_summed("key", "outcome").where(*conditions))]


def _summed(*columns: str) -> Select[*tuple[Any, ...]]:
    return select(*tallies.c[columns], _TOTAL).group_by(*tallies.c[columns])


def _within(measure: Measure, days: Days) -> list[ColumnElement[bool]]:
    return [tallies.c.measure == measure.value, tallies.c.day.between(*days)]
