"""The outbox. An event is written in the transaction of what it tells, and deleted once the receiver has it."""

from collections.abc import AsyncIterator, Iterable, Sequence
from contextlib import asynccontextmanager
from datetime import datetime
from typing import NamedTuple
from uuid import UUID

from pydantic import BaseModel
from pydantic_core import to_json
from sqlalchemy import exists, func, or_, select, update

from tieout.domain.events import Event, of_campaign
from tieout.store.database import Connection, Database, among
from tieout.store.schema.audits import campaigns, runs
from tieout.store.schema.outbox import outbox

# As many of those that have failed as of new ones, so that neither kind can hold up the other.
_DUE = """
SELECT due.* FROM (VALUES (true), (false)) kind(tried), LATERAL (
    SELECT seq, id, type, data, at, attempts FROM outbox
    WHERE (attempts > 0) = tried AND due_at <= now() AND seq <> ALL($1::bigint[]) ORDER BY due_at LIMIT $2) due
"""
_POSTPONE = """
UPDATE outbox SET attempts = attempts + 1, failure = why, due_at = now() + seconds * interval '1 second'
FROM unnest($1::bigint[], $2::text[], $3::float8[]) failed(seq, why, seconds) WHERE outbox.seq = failed.seq
"""
_GIVEN_UP = outbox.c.due_at.is_(None)


class Waiting(NamedTuple):
    """A stored event, with its data as JSON."""

    seq: int
    id: UUID
    type: str
    data: str
    at: datetime
    attempts: int


class Failure(NamedTuple):
    """An attempt that failed. With no `retry_seconds` it was the last."""

    seq: int
    why: str
    retry_seconds: float | None


class Summary(BaseModel):
    pending: int
    failing: int
    given_up: int
    oldest_seconds: int
    failure: str | None


async def announce(connection: Connection, events: Iterable[Event]) -> None:
    """With no webhook set it does nothing, and does not even make the events."""
    if connection.audience and (made := list(events)):
        await connection.driver.execute(
            "INSERT INTO outbox (type, data) SELECT * FROM unnest($1::text[], $2::text[])",
            [event.type for event in made],
            [to_json(event.data).decode() for event in made],
        )


async def announce_finished(connection: Connection, campaign_ids: Iterable[str]) -> None:
    """Of campaigns whose runs have just had their first grade. Replicas take turns, so just one sees the end."""
    if connection.audience and (ids := set(campaign_ids)):
        these = select(campaigns.c.id).where(among(campaigns.c.id, ids)).order_by(campaigns.c.id)
        await connection.execute(these.with_for_update(key_share=True))
        ungraded = exists().where(runs.c.campaign == campaigns.c.id, runs.c.version.is_(None))
        finished = await connection.scalars(these.where(~ungraded))
        await announce(connection, (of_campaign(each, "complete") for each in finished))


@asynccontextmanager
async def sending(database: Database) -> AsyncIterator[Connection | None]:
    """The one sender's connection, or None if another replica has it. A sender that dies or freezes lets go."""
    async with database.session(enable_seqscan="off", enable_sort="off", idle_session_timeout="30s") as connection:
        mine = await connection.scalar(select(func.pg_try_advisory_lock(func.hashtext("tieout outbox"))))
        yield connection if mine else None


async def due(connection: Connection, in_hand: Sequence[int], most_of_a_kind: int) -> list[Waiting]:
    return [Waiting(*row) for row in await connection.driver.fetch(_DUE, in_hand, most_of_a_kind)]


async def settle(connection: Connection, delivered: Sequence[int], failed: Sequence[Failure]) -> None:
    if delivered:
        await connection.driver.execute("DELETE FROM outbox WHERE seq = ANY($1::bigint[])", delivered)
    if failed:
        await connection.driver.execute(_POSTPONE, *zip(*failed, strict=True))


async def summary(connection: Connection) -> Summary:
    """`failure` is the commonest."""
    age = func.extract("epoch", func.clock_timestamp() - func.min(outbox.c.at).filter(~_GIVEN_UP))
    query = select(
        func.count().filter(~_GIVEN_UP).label("pending"),
        func.count().filter(~_GIVEN_UP, outbox.c.failure.is_not(None)).label("failing"),
        func.count().filter(_GIVEN_UP).label("given_up"),
        func.coalesce(func.round(age), 0).label("oldest_seconds"),
    )
    counts = (await connection.execute(query)).mappings().one()
    failures = select(outbox.c.failure).where(outbox.c.failure.is_not(None)).group_by(outbox.c.failure)
    failed = counts["failing"] or counts["given_up"]
    failure = await connection.scalar(failures.order_by(func.count().desc()).limit(1)) if failed else None
    return Summary(**counts, failure=failure)


async def retry_now(connection: Connection) -> int:
    """Starts afresh with all that have failed. Returns how many."""
    again = update(outbox).where(or_(_GIVEN_UP, outbox.c.due_at > func.now())).values(attempts=0, due_at=func.now())
    return (await connection.execute(again)).rowcount
