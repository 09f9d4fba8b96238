"""The retention policy, legal holds, purges and a customer's export over HTTP."""

from typing import Annotated

from fastapi import APIRouter, Query
from fastapi.responses import StreamingResponse

from tieout.application.retention import exports, holds, proposals
from tieout.domain.retention import Policy
from tieout.results import retention
from tieout.results.api.callers import PathId, Supervisor
from tieout.results.fields import Count
from tieout.results.paging import Page
from tieout.results.web import AppContext
from tieout.store.retention import purges
from tieout.store.retention.holds import Hold
from tieout.store.retention.purges import Item, Purge

router = APIRouter(tags=["retention"])


@router.get("/retention/policy")
async def read_policy(context: AppContext, _: Supervisor) -> Policy:
    """Only the operator sets it, with `tieout retention set-policy`."""
    async with context.database.connection() as connection:
        return await purges.policy(connection)


@router.get("/holds")
async def list_holds(
    context: AppContext, _: Supervisor, wanted: Annotated[retention.HoldsWanted, Query()]
) -> Page[Hold]:
    """Newest first."""
    return await retention.holds_page(context.database, wanted)


@router.post("/holds", status_code=201)
async def place_hold(context: AppContext, actor: Supervisor, hold: retention.NewHold) -> Hold:
    """Nothing more of the subject's is removed, even by a purge that is approved or running."""
    return await holds.place(context.database, actor, hold.kind, hold.subject, hold.reason)


@router.post("/holds/{hold_id}/lift")
async def lift_hold(context: AppContext, actor: Supervisor, hold_id: Count, lifting: retention.Lifting) -> Hold:
    return await holds.lift(context.database, actor, hold_id, lifting.reason)


@router.get("/purges")
async def list_purges(context: AppContext, actor: Supervisor) -> list[Purge]:
    """Newest first."""
    return await retention.every_purge(context.database, actor)


@router.post("/purges", status_code=201)
async def propose_purge(context: AppContext, actor: Supervisor) -> Purge:
    """Fix the list of what is past its time. It reads the whole ledger, and takes as long."""
    return proposals.seen_by(actor, await proposals.propose(context.database, actor))


@router.get("/purges/{purge_id}")
async def read_purge(context: AppContext, actor: Supervisor, purge_id: Count) -> Purge:
    return await retention.read_purge(context.database, actor, purge_id)


@router.get("/purges/{purge_id}/items")
async def list_purge_items(
    context: AppContext, actor: Supervisor, purge_id: Count, wanted: Annotated[retention.ItemsWanted, Query()]
) -> Page[Item]:
    """What the latest purge has yet to remove, or what it spares and why."""
    await retention.read_purge(context.database, actor, purge_id)
    return await retention.items_page(context.database, actor, purge_id, wanted)


@router.post("/purges/{purge_id}/approve")
async def approve_purge(context: AppContext, actor: Supervisor, purge_id: Count) -> Purge:
    """By a second person. No service can remove a record, so `tieout retention run` then carries it out."""
    return proposals.seen_by(actor, await proposals.approve(context.database, actor, purge_id))


@router.post("/purges/{purge_id}/withdraw")
async def withdraw_purge(context: AppContext, actor: Supervisor, purge_id: Count) -> Purge:
    """One that is running stops after its present batch."""
    return proposals.seen_by(actor, await proposals.withdraw(context.database, actor, purge_id))


@router.get("/customers/{customer_id}/export", response_class=StreamingResponse)
async def export_customer(
    context: AppContext,
    actor: Supervisor,
    customer_id: PathId,
    audience: Annotated[exports.Audience, Query(alias="for")],
) -> StreamingResponse:
    """All that is held on a customer, as JSON Lines. Their own copy shows no sign of any investigation."""
    return retention.as_download(await exports.export_customer(context.database, actor, customer_id, audience))
