"""Draws closures for review by another person, and lists those that wait for it."""

import secrets
from collections.abc import Collection, Sequence
from datetime import datetime

from pydantic import BaseModel

from tieout.application.tallying import catch_up
from tieout.domain.access import Deed
from tieout.domain.closures import is_owed_review
from tieout.domain.errors import UnavailableError
from tieout.results.paging import SERIAL, Page, Paging, page_of
from tieout.runtime.service import Context
from tieout.store import drawn_closures
from tieout.store.database import Connection
from tieout.store.moves import moves_of
from tieout.store.queue import Recommended

# The system's own source, which no earlier draw gives away.
CHANCE = secrets.SystemRandom()
_BATCHES_IN_A_REQUEST = 5


class AwaitedReview(BaseModel):
    alert_id: str
    account: str
    score: float
    recommendation: Recommended
    closed_by: str
    closed_at: datetime


async def with_draws(context: Context, deeds: Sequence[Deed]) -> list[Deed]:
    """A draw is stored with its closure or not at all, so nobody learns of it while they could still hold back."""
    if not (closed := [each.id for each in deeds if (each.action, each.state) == ("close", "closed")]):
        return list(deeds)
    async with context.database.connection() as connection:
        drawn = await owed_review(connection, closed)
    drawn.update(key for key in closed if CHANCE.random() < context.settings.second_look_share)
    return [x._replace(detail={**x.detail, "drawn": True}) if x.state and x.id in drawn else x for x in deeds]


async def owed_review(connection: Connection, alert_ids: Collection[str]) -> set[str]:
    return {key for key, moves in (await moves_of(connection, alert_ids)).items() if is_owed_review(moves)}


async def awaited(context: Context, paging: Paging) -> Page[AwaitedReview]:
    """Oldest first."""
    await require_counted(context)
    found = await drawn_closures.oldest_first(context.database, paging.place(SERIAL) or 0, paging.limit + 1)
    places = {each.alert_id: each.seq for each in found}
    return page_of([AwaitedReview(**each._asdict()) for each in found], paging.limit, lambda x: places[x.alert_id])


async def require_counted(context: Context) -> None:
    """A figure that left out the latest decisions would be wrong."""
    if not await catch_up(context, _BATCHES_IN_A_REQUEST):
        raise UnavailableError("Earlier decisions are still being counted")
