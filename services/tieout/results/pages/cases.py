"""The case page, its trail and its exports."""

import asyncio
from collections.abc import AsyncIterator, Sequence
from typing import Literal

from fastapi import APIRouter, Depends, Response
from pydantic import BaseModel, TypeAdapter
from starlette.datastructures import FormData

from tieout.application import users
from tieout.domain.access import Deed
from tieout.domain.plurals import counted
from tieout.results.casework import acting, files, narratives, together
from tieout.results.casework.commands import AnyCommand, Command
from tieout.results.casework.findings import still_needed
from tieout.results.casework.narratives import OfferedNote
from tieout.results.casework.sentences import Prose
from tieout.results.casework.ties import network_of
from tieout.results.fields import Count, Text
from tieout.results.outside.gathered import OutsideEvidence
from tieout.results.pages import outside
from tieout.results.pages.forms import form_on
from tieout.results.pages.visits import Visit, Visiting, filled, parse
from tieout.results.views.case import CaseView
from tieout.results.views.editor import Editing, editor_for, prose_in
from tieout.results.views.exports import CaseExport, export_case
from tieout.results.views.feedback import Done
from tieout.results.views.render import link
from tieout.results.views.reports import panel_for
from tieout.results.views.words import DEEDS
from tieout.results.web import AppLanes

_COMMAND: TypeAdapter[Command] = TypeAdapter(AnyCommand)
_TEXT: TypeAdapter[OfferedNote] = TypeAdapter(OfferedNote)


class Wanted(BaseModel):
    id: Text
    version: Count | None = None


class Typed(Wanted):
    part: Literal["note", "finding"]


async def _turn(lanes: AppLanes, visit: Visiting) -> AsyncIterator[None]:
    async with lanes.turn_for_case(visit.query(Wanted).id):
        yield


router = APIRouter(dependencies=[Depends(_turn, scope="function")])


@router.get("/case")
async def show_case(visit: Visiting) -> Response:
    context, wanted, editing = visit.context, visit.query(Wanted), visit.query(Editing)
    file = await files.open_case(context, visit.actor, wanted.id, wanted.version)
    view = await CaseView.of(context, file)
    siblings = await together.siblings_of(context, file)
    editable = file.current and file.review.state == "open"
    theirs = {finding.id: finding for each in siblings for finding in each.findings if editable}
    findings = list((theirs | {each.id: each for each in file.review.findings}).values())
    # In a thread, because an account with tens of thousands of rows would hold up everyone else.
    return await asyncio.to_thread(
        visit.page,
        "case/page.html",
        view=view,
        zone=view.zone,
        here=_address(visit),
        editable=editable,
        editor=editor_for(file, editing, visit.feedback) if editable else None,
        moves=file.review.moves_for(visit.actor) if file.current else [],
        siblings=siblings,
        findings=sorted(findings, key=lambda each: each.id),
        needed=still_needed(findings),
        due=(file.dossier.standing.returned_at or file.dossier.standing.opened_at) + await files.time_allowed(context),
        filing=await panel_for(context, visit.actor, file),
        network=await network_of(context, file.case),
        outside=OutsideEvidence.of(file.dossier.actions),
        people=await users.active_names(context.database),
    )


@router.post("/case")
@form_on(show_case)
async def act_on_case(visit: Visit) -> Done:
    alert_id = visit.query(Wanted).id
    if visit.form_name.startswith(outside.FORMS):
        return Done(location=_address(visit), notice=await outside.do_form(visit, alert_id))
    command = parse(_COMMAND, filled(visit.form) | prose_in(visit.form) | {"together": _together(visit.form)})
    deeds = await acting.act(visit.context, visit.actor, alert_id, command)
    state = deeds[-1].state
    return Done(
        location=link("case", id=alert_id) if visit.form_name.startswith("narrative-") else _address(visit),
        notice=_notice(deeds),
        onward=("Go to the next case", "/app/next") if state not in (None, "open") else None,
    )


@router.post("/case/check")
async def check_typed(visit: Visiting) -> Response:
    """The page calls this as its user types."""
    context, typed, text = visit.context, visit.query(Typed), parse(_TEXT, prose_in(visit.form)).text
    file = await files.read_case(context, typed.id, typed.version)
    if typed.part == "finding":
        [sentences] = await narratives.check_findings(context, file.case, [text])
        return visit.page("case/checked.html", text=text, sentences=sentences, omissions=(), readings=(), is_note=False)
    written, omissions = await narratives.as_written(context, file.case, file.note, text, visit.actor.name)
    return visit.page(
        "case/checked.html",
        text=text,
        sentences=Prose(written, as_typed=True).placed,
        omissions=omissions,
        readings=[each.reading for each in written if each.found and each.reading],
        is_note=True,
    )


@router.get("/case/trail")
async def show_trail(visit: Visiting) -> Response:
    wanted = visit.query(Wanted)
    case, trail = await files.open_trail(visit.context, visit.actor, wanted.id, wanted.version)
    return visit.page("case/trail.html", case=case, trail=trail)


@router.get("/case/export/{name}")
async def download_case(visit: Visiting, name: CaseExport) -> Response:
    wanted = visit.query(Wanted)
    return (await export_case(visit.context, visit.actor, wanted.id, wanted.version, name)).response()


def _address(visit: Visit) -> str:
    """It keeps the editor open while another box is saved."""
    return link("case", id=visit.query(Wanted).id, **visit.query(Editing).model_dump(exclude_defaults=True))


def _together(form: FormData) -> list[dict[str, object]]:
    """A box's value is its case alone, so that a draft can tick it again when that case has moved on."""
    return [
        {"alert_id": key, "version": form.get(f"version of {key}"), "revision": form.get(f"revision of {key}")}
        for key in form.getlist("together")
    ]


def _notice(deeds: Sequence[Deed]) -> str:
    last, others = deeds[-1], len({each.id for each in deeds}) - 1
    also = f", here and in {counted(others, 'other case')}" if others else ""
    waits = " It waits for a second look by someone else." if last.state == "second_look" else ""
    return f"You {DEEDS[last.action]}{also}.{waits}"
