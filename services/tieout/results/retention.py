"""What the API and the page share of retention."""

from collections.abc import AsyncIterator

from fastapi.responses import StreamingResponse
from pydantic import BaseModel, Field

from tieout.application.retention import proposals
from tieout.domain.access import Actor
from tieout.domain.retention import HoldKind
from tieout.results.errors import ConflictError, NotFoundError
from tieout.results.fields import Statement, Text
from tieout.results.paging import SERIAL, Page, Paging, page_of
from tieout.store.database import Database
from tieout.store.retention import holds, purges
from tieout.store.retention.holds import Hold
from tieout.store.retention.purges import Item, ItemFilter, Purge


class Lifting(BaseModel):
    reason: Statement


class NewHold(Lifting):
    kind: HoldKind
    subject: Text = Field(description="The customer's id, the account, or the alert's id.")


class HoldsWanted(Paging):
    lifted: bool = Field(default=False, description="List those that were lifted, and not those that stand.")


class ItemsWanted(Paging, ItemFilter):
    pass


async def holds_page(database: Database, wanted: HoldsWanted) -> Page[Hold]:
    async with database.connection() as connection:
        found = await holds.listed(connection, lifted=wanted.lifted, before=wanted.place(SERIAL), most=wanted.limit + 1)
    return page_of(found, wanted.limit, lambda hold: hold.id)


async def every_purge(database: Database, actor: Actor) -> list[Purge]:
    async with database.connection() as connection:
        return [proposals.seen_by(actor, each) for each in await purges.newest(connection)]


async def read_purge(database: Database, actor: Actor, purge_id: int) -> Purge:
    async with database.connection() as connection:
        if purge := await purges.find(connection, purge_id):
            return proposals.seen_by(actor, purge)
    raise NotFoundError(f"there is no purge {purge_id}")


async def items_page(database: Database, actor: Actor, purge_id: int, wanted: ItemsWanted) -> Page[Item]:
    async with database.transaction(snapshot=True) as connection:
        if [each.id for each in await purges.newest(connection, 1)] != [purge_id]:
            raise ConflictError("only the latest purge has a list")
        found = await purges.items(connection, actor, wanted, wanted.place(SERIAL) or 0, wanted.limit + 1)
    return page_of(found, wanted.limit, lambda item: item.place)


def as_download(lines: AsyncIterator[bytes]) -> StreamingResponse:
    headers = {"Content-Disposition": 'attachment; filename="customer.jsonl"'}
    return StreamingResponse(lines, media_type="application/jsonl", headers=headers)
