"""Reads the log of what people did."""

import datetime as dt
from typing import Annotated, Literal

from pydantic import BaseModel, Field

from tieout.domain.errors import BadInputError
from tieout.results.fields import Text
from tieout.results.paging import SERIAL, Page, Paging, cursor_at, page_of
from tieout.store import actions
from tieout.store.actions import Action
from tieout.store.database import Database
from tieout_contracts.base import Step


class Trail(BaseModel):
    """What the services did to one version of a case or a run, and what people have done to any."""

    steps: tuple[Step, ...]
    actions: list[Action]


class Feed(BaseModel):
    items: list[Action]
    next_cursor: str = Field(description="Never null: keep it, and ask again with it for what has happened since.")


Day = Annotated[dt.date, Field(ge=dt.date(1970, 1, 1), le=dt.date(9000, 1, 1))]


class LogFilter(Paging):
    kind: Literal["case", "audit", "campaign", "access", "retention"] | None = None
    id: Text = ""
    actor: Text = ""
    since: Day | None = Field(default=None, description="The first day, in the reporting time zone.")
    until: Day | None = Field(default=None, description="The last day, included.")


async def trail_of(database: Database, kind: str, key: str, steps: tuple[Step, ...]) -> Trail:
    """Only the latest readings are here. The log has all."""
    async with database.connection() as connection:
        found = await actions.readings_of(connection, kind, key) + await actions.actions_on(connection, kind, key)
    return Trail(steps=steps, actions=sorted(found, key=lambda action: action.seq))


async def decisions(database: Database, paging: Paging) -> Feed:
    after = paging.place(SERIAL) or 0
    async with database.connection() as connection:
        items = await actions.feed(connection, after, paging.limit)
    return Feed(items=items, next_cursor=cursor_at(items[-1].seq if items else after))


async def log(database: Database, wanted: LogFilter, zone: dt.tzinfo) -> Page[Action]:
    """Newest first."""
    if wanted.since and wanted.until and wanted.until < wanted.since:
        raise BadInputError("until: the last day comes before the first")
    since = dt.datetime.combine(wanted.since, dt.time(), zone) if wanted.since else None
    until = dt.datetime.combine(wanted.until + dt.timedelta(days=1), dt.time(), zone) if wanted.until else None
    async with database.connection() as connection:
        found = await actions.newest(
            connection,
            wanted.place(SERIAL),
            wanted.limit + 1,
            kind=wanted.kind,
            key=wanted.id,
            actor=wanted.actor,
            since=since,
            until=until,
        )
    return page_of(found, wanted.limit, lambda action: action.seq)
