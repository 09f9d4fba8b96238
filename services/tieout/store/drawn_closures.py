"""The closures that wait for quality review."""

from collections.abc import Collection, Mapping
from datetime import datetime
from typing import NamedTuple

from sqlalchemy import delete, exists, func, insert, select

from tieout.domain.closures import CaseMove
from tieout.store.database import Connection, Database, among
from tieout.store.queue import MOST_COUNTED, Recommended, Tally
from tieout.store.schema.casework import cases
from tieout.store.schema.oversight import drawn_closures as drawn
from tieout.store.schema.record import actions

# The table follows the feed by a moment, and one that was reviewed meanwhile must not show.
_STILL_WAITS = ~exists().where(
    actions.c.id == drawn.c.alert_id,
    actions.c.kind == "case",
    actions.c.seq > drawn.c.seq,
    actions.c.state.is_not(None),
)


class DrawnClosure(NamedTuple):
    seq: int
    alert_id: str
    account: str
    score: float
    recommendation: Recommended
    closed_by: str
    closed_at: datetime


async def replace(connection: Connection, alert_ids: Collection[str], waiting: Mapping[str, CaseMove]) -> None:
    """Of these cases, only those given now wait."""
    await connection.execute(delete(drawn).where(among(drawn.c.alert_id, alert_ids)))
    if rows := [{"alert_id": key, "seq": x.seq, "closed_by": x.actor, "closed_at": x.at} for key, x in waiting.items()]:
        await connection.execute(insert(drawn), rows)


async def oldest_first(database: Database, after: int, most: int) -> list[DrawnClosure]:
    query = select(
        *drawn.c["seq", "alert_id"], *cases.c["account", "score", "recommendation"], *drawn.c["closed_by", "closed_at"]
    ).where(cases.c.alert_id == drawn.c.alert_id, drawn.c.seq > after, _STILL_WAITS)
    async with database.connection() as connection:
        return [DrawnClosure(*each) for each in await connection.execute(query.order_by(drawn.c.seq).limit(most))]


async def count(database: Database) -> Tally:
    """As of the last count of the feed. Like the queue's tabs, it stops early."""
    some = select(drawn.c.seq).limit(MOST_COUNTED).subquery()
    async with database.connection() as connection:
        found = await connection.scalar(select(func.count()).select_from(some)) or 0
    return Tally(found, found == MOST_COUNTED)
