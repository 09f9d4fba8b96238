"""Keeps the tallies up with the feed of moves, apart from the pipeline and from whoever makes a move."""

from collections import Counter
from collections.abc import Collection, Iterable
from itertools import count
from zoneinfo import ZoneInfo

from tieout.domain.tallies import CaseHistory, Mark, marks_of
from tieout.runtime.service import Context
from tieout.store import drawn_closures, moves, tallies
from tieout.store.books import read_by_index
from tieout.store.database import Connection
from tieout.store.tallies import Position

TALLY_SECONDS = 2
MOVES_AT_ONCE = 1000


async def catch_up(context: Context, most_batches: int | None = None) -> bool:
    """Returns whether every move is counted. Safe beside other replicas."""
    zone = await context.zone()
    async with context.database.connection() as connection:
        for _ in count() if most_batches is None else range(most_batches):
            if not await _is_behind(connection, zone):
                return True
            async with connection.transaction():
                if await _count_batch(connection, zone) < MOVES_AT_ONCE:
                    return True
    return False


async def forget(connection: Connection, alert_ids: Collection[str]) -> None:
    """Takes cases out of every figure. Call in the transaction that removes them, while their record is still there."""
    if counted := await tallies.lock(connection):
        marks = _marks((await moves.histories(connection, alert_ids)).values(), counted)
        await tallies.add(connection, {mark: -number for mark, number in marks.items()})
        await drawn_closures.replace(connection, alert_ids, {})


async def _is_behind(connection: Connection, zone: ZoneInfo) -> bool:
    counted = await tallies.position(connection)
    return not counted or counted.zone != zone.key or bool(await moves.moved_after(connection, counted.seq, 1))


async def _count_batch(connection: Connection, zone: ZoneInfo) -> int:
    """Each case that moved gives back what it had added, and adds what it now comes to."""
    await read_by_index(connection)
    counted = await tallies.lock(connection)
    if not counted or counted.zone != zone.key:
        await tallies.clear(connection)
        counted = Position(zone.key, 0)
    moved = await moves.moved_after(connection, counted.seq, MOVES_AT_ONCE)
    reached = counted._replace(seq=moved[-1][0]) if moved else counted
    cases = await moves.histories(connection, {key for _, key in moved})
    changes = _marks(cases.values(), reached)
    changes.subtract(_marks(cases.values(), counted))
    await tallies.add(connection, changes)
    last = {key: move for key, case in cases.items() for move in case.through(reached.seq).moves[-1:]}
    await drawn_closures.replace(connection, cases, {key: move for key, move in last.items() if move.drawn})
    await tallies.move_to(connection, reached)
    return len(moved)


def _marks(cases: Iterable[CaseHistory], at: Position) -> Counter[Mark]:
    zone = ZoneInfo(at.zone)
    return Counter(mark for case in cases for mark in marks_of(case.through(at.seq), zone))
