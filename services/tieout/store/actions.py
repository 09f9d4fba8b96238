"""The log of all that people do."""

from collections.abc import Iterable
from datetime import datetime
from functools import partial
from typing import Any, cast

from pydantic import BaseModel, Field
from pydantic_core import from_json, to_json
from sqlalchemy import Executable, bindparam, func, insert, select

from tieout.domain.access import Actor, Deed, Role
from tieout.domain.events import of_deed
from tieout.store.database import Connection, matching
from tieout.store.outbox import announce
from tieout.store.schema.record import actions

_MOST_READINGS = 1000
_IS_READING = actions.c.action.in_(["view", "export"])
_ON_SUBJECT = select(actions).where(actions.c.id == bindparam("id"), actions.c.kind == bindparam("kind"))
_CHANGES = _ON_SUBJECT.where(~_IS_READING).order_by(actions.c.seq)
_READINGS = _ON_SUBJECT.where(_IS_READING).order_by(actions.c.seq.desc()).limit(_MOST_READINGS)


class Action(BaseModel):
    """A deed as the log holds it."""

    seq: int
    at: datetime
    actor: str
    role: str
    kind: str = Field(description="case, audit, campaign, access or retention.")
    id: str = Field(description="The alert id, run id, campaign id or user name.")
    version: int
    action: str
    state: str | None = Field(description="What the action made of the case or the flag, if it settled or moved one.")
    detail: dict[str, Any]
    issuers: tuple[str, ...] = Field(default=(), description="Others who issued the key or sign-in that was used.")
    by_key: bool = Field(default=False, description="Whether it was done with an API key.")

    @property
    def by(self) -> Actor:
        return Actor(self.actor, cast(Role, self.role), self.issuers, self.by_key)


async def record(connection: Connection, actor: Actor, deeds: Iterable[Deed]) -> None:
    """Call last in the transaction that does the deeds."""
    deeds = list(deeds)
    rows = [_as_row(actor, deed) for deed in deeds]
    if any(row["state"] for row in rows):
        await connection.lock("tieout feed")  # the feed pages by seq, so its entries must commit in that order
    if rows and (audience := connection.audience):
        places = await connection.scalars(insert(actions).returning(actions.c.seq, sort_by_parameter_order=True), rows)
        await announce(connection, filter(None, map(partial(of_deed, audience=audience), deeds, places)))
    elif rows:
        await connection.execute(insert(actions), rows)


async def record_one(connection: Connection, actor: Actor, deed: Deed) -> Action:
    """For a deed that moves nothing."""
    return (await _read(connection, insert(actions).values(_as_row(actor, deed)).returning(actions)))[0]


def actor_columns(actor: Actor) -> dict[str, object]:
    """With the credential that they used, for the two-person rule."""
    return {"actor": actor.name, "role": actor.role, "issuers": actor.issuers, "by_key": actor.by_key}


def _as_row(actor: Actor, deed: Deed) -> dict[str, object]:
    return {**deed._asdict(), **actor_columns(actor), "detail": to_json(deed.detail).decode()}


async def actions_on(connection: Connection, kind: str, key: str) -> list[Action]:
    """Oldest first, without views and exports."""
    return await _read(connection, _CHANGES, id=key, kind=kind)


async def readings_of(connection: Connection, kind: str, key: str) -> list[Action]:
    """The latest views and exports. A case that some system polls is viewed without end."""
    return await _read(connection, _READINGS, id=key, kind=kind)


async def feed(connection: Connection, after: int, most: int) -> list[Action]:
    """Those that moved a case or settled a flag, in the order of commit."""
    query = select(actions).where(actions.c.state.is_not(None), actions.c.seq > after)
    return await _read(connection, query.order_by(actions.c.seq).limit(most))


async def newest(
    connection: Connection,
    before: int | None,
    most: int,
    *,
    kind: str | None,
    key: str,
    actor: str,
    since: datetime | None,
    until: datetime | None,
) -> list[Action]:
    """A filter that is empty lets all through."""
    query = select(actions).where(*matching(actions, kind=kind, id=key))
    if actor:
        query = query.where(actions.c.actor == func.lower(actor))
    if since:
        query = query.where(actions.c.at >= since)
    if until:
        query = query.where(actions.c.at < until)
    if before is not None:
        query = query.where(actions.c.seq < before)
    return await _read(connection, query.order_by(actions.c.seq.desc()).limit(most))


async def _read(connection: Connection, query: Executable, **parameters: str) -> list[Action]:
    found = await connection.execute(query, parameters)
    return [Action(**{**each, "detail": from_json(each["detail"])}) for each in found.mappings()]
