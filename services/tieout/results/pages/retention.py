"""Purges and legal holds, for supervisors and administrators."""

from typing import Literal

from fastapi import APIRouter, Response
from pydantic import BaseModel

from tieout.application.retention import exports, holds, proposals
from tieout.results import retention
from tieout.results.fields import Count, Text
from tieout.results.pages.forms import form_on
from tieout.results.pages.visits import Visit, Visiting
from tieout.results.views.feedback import Done
from tieout.results.views.render import link
from tieout.store.retention import purges

router = APIRouter()


class RetentionForm(BaseModel):
    action: Literal["place", "lift", "propose", "approve", "withdraw"]
    number: Count = 0  # of the hold or the purge


class ListWanted(retention.ItemsWanted):
    id: Count


class Export(BaseModel):
    customer: Text
    audience: exports.Audience


@router.get("/retention")
async def show_retention(visit: Visiting) -> Response:
    visit.actor.require("supervise")
    database, wanted = visit.context.database, visit.query(retention.HoldsWanted)
    async with database.connection() as connection:
        policy = await purges.policy(connection)
    every = await retention.every_purge(database, visit.actor)
    return visit.page(
        "retention/page.html",
        policy=policy,
        purges=every,
        objection=every and proposals.objection_to(visit.actor, every[0]),
        wanted=wanted,
        holds=await retention.holds_page(database, wanted),
    )


@router.post("/retention")
@form_on(show_retention, needs="supervise")
async def change_retention(visit: Visit) -> Done:
    database, actor, form = visit.context.database, visit.actor, visit.sent(RetentionForm)
    match form.action:
        case "place":
            new = visit.sent(retention.NewHold)
            notice = f"Placed hold {(await holds.place(database, actor, new.kind, new.subject, new.reason)).id}."
        case "lift":
            await holds.lift(database, actor, form.number, visit.sent(retention.Lifting).reason)
            notice = f"Lifted hold {form.number}."
        case "propose":
            notice = f"Proposed purge {(await proposals.propose(database, actor)).id}."
        case "approve":
            notice = f"Approved purge {(await proposals.approve(database, actor, form.number)).id}."
        case "withdraw":
            notice = f"Withdrew purge {(await proposals.withdraw(database, actor, form.number)).id}."
    return Done(location=link("retention"), notice=notice)


@router.get("/purge")
async def show_purge(visit: Visiting) -> Response:
    visit.actor.require("supervise")
    database, wanted = visit.context.database, visit.query(ListWanted)
    return visit.page(
        "retention/list.html",
        purge=await retention.read_purge(database, visit.actor, wanted.id),
        wanted=wanted,
        filters=wanted.model_dump(mode="json", exclude_defaults=True, exclude={"cursor"}),
        found=await retention.items_page(database, visit.actor, wanted.id, wanted),
    )


@router.get("/customer-export")
async def export_customer(visit: Visiting) -> Response:
    visit.actor.require("supervise")
    asked = visit.query(Export)
    lines = await exports.export_customer(visit.context.database, visit.actor, asked.customer, asked.audience)
    return retention.as_download(lines)
