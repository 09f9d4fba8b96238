"""A case's report, from its first draft to the record of its filing, and the lists of reports."""

import asyncio
from collections.abc import AsyncIterator
from typing import Annotated

from fastapi import APIRouter, Depends, Response
from pydantic import BaseModel, Field, TypeAdapter

from tieout.domain.errors import BadInputError
from tieout.results.casework.acting import as_seen
from tieout.results.casework.files import CaseFile, read_case
from tieout.results.fields import Count, Seen, Text
from tieout.results.pages.forms import form_on
from tieout.results.pages.visits import Visit, Visiting, filled, parse
from tieout.results.report_sources import formats_of
from tieout.results.reports import acting, filing, reading, starting
from tieout.results.reports.commands import AnyCommand, Command, Start
from tieout.results.reports.opened import opened, try_draft
from tieout.results.views.feedback import Done
from tieout.results.views.render import link
from tieout.results.views.report_form import ReportForm
from tieout.results.views.reports import download
from tieout.results.web import AppLanes
from tieout.store import reports
from tieout.store.reports import Stage

_COMMAND: TypeAdapter[Command] = TypeAdapter(AnyCommand)
_COMMAND_FIELDS = ("action", "revision", "version", "digest", "reason", "filed_on", "reference", "detected_on")
_MOST_BYTES_SHOWN = 300_000
_NOTICES = {
    "choose": "Saved.",
    "propose": "You proposed the report. It waits for a supervisor who had no part in it.",
    "approve": "You approved the report. Download it, file it with the regulator, and record that here.",
    "send_back": "The report is a draft again, and will need a new approval.",
    "withdraw": "You withdrew the report.",
    "file": "The filing is on record, and the file is sealed with it.",
    "correct_filing": "You corrected the record of the filing.",
    "end_review": "You ended the continuing review.",
}


class Wanted(BaseModel):
    id: Text
    number: Count | None = None  # by default the latest; 0 to start another
    page: Annotated[Count, Field(ge=1)] = 1


async def _entitled(visit: Visiting) -> None:
    """Before anything is looked up, so that the refusal is the same whatever exists."""
    visit.actor.require("report")


async def _turn(lanes: AppLanes, visit: Visiting) -> AsyncIterator[None]:
    async with lanes.turn_for_case(visit.query(Wanted).id):
        yield


router = APIRouter(dependencies=[Depends(_entitled)])
_IN_TURN = [Depends(_turn, scope="function")]


@router.get("/reports")
async def show_reports(visit: Visiting) -> Response:
    context, wanted = visit.context, visit.query(reading.ReportFilter)
    async with context.database.connection() as connection:
        counts = await reports.count_by_stage(connection, list(Stage))
    found = await reading.list_reports(context, wanted)
    return visit.page("report/list.html", wanted=wanted, found=found, counts=counts, today=reading.today(context))


@router.get("/report", dependencies=_IN_TURN)
async def show_report(visit: Visiting) -> Response:
    context, wanted = visit.context, visit.query(Wanted)
    file = await read_case(context, wanted.id)
    if not (number := await _number(visit)):
        return await _show_start(visit, file)
    progress = await reading.read_progress(context, wanted.id, number)
    drafted, obstacle = await try_draft(context, file, progress)
    made = await reading.fixed_file(context, progress) if progress.is_fixed else drafted.made if drafted else None
    known = await reading.customer_reports(context, file)
    return await asyncio.to_thread(
        visit.page,
        "report/page.html",
        report=await opened(context, visit.actor, file, progress, drafted, obstacle),
        progress=progress,
        file=file,
        editor=ReportForm(drafted, progress.choices, wanted.page) if drafted else None,
        content=made.content[:_MOST_BYTES_SHOWN].decode(errors="ignore") if made else "",
        is_cut=made and len(made.content) > _MOST_BYTES_SHOWN,
        is_whole_page="text/html" in visit.request.headers.get("accept", ""),
        known=known,
        can_be_amended=progress.line in starting.can_be_followed(known, wanted.id),
        shape=filing.shape_of(progress.line.format),
        here=_address(wanted, number),
        today=reading.today(context),
    )


async def _show_start(visit: Visit, file: CaseFile) -> Response:
    known = await reading.customer_reports(visit.context, file)
    try:
        formats, obstacle = await asyncio.to_thread(formats_of, visit.context.settings), None
    except BadInputError as error:
        formats, obstacle = [], str(error)
    own = [each for each in known if each.alert_id == file.case.alert_id]
    return visit.page(
        "report/start.html",
        file=file,
        formats=[each for each in formats if not any(x.filed_on and x.format is each for x in own)],
        obstacle=obstacle,
        earlier=[each for each in starting.can_be_followed(known, file.case.alert_id) if each.format in formats],
    )


@router.post("/report", dependencies=_IN_TURN)
@form_on(show_report, needs="report")
async def act_on_report(visit: Visit) -> Done:
    context, wanted = visit.context, visit.query(Wanted)
    if visit.form.get("action") == "start":
        started = await starting.start(context, visit.actor, wanted.id, _start(visit))
        return Done(location=_address(wanted, started.number))
    number = await _number(visit)
    fields = filled({name: visit.form.get(name) for name in _COMMAND_FIELDS})
    if fields.get("action") == "choose":
        fields["choices"] = await _choices(visit, number)
        del fields["version"]
    command = parse(_COMMAND, fields)
    await acting.act(context, visit.actor, wanted.id, number, command)
    onward = ("Go to the next case", "/app/next") if command.action == "propose" else None
    return Done(location=_address(wanted, number), notice=_NOTICES[command.action], onward=onward)


@router.get("/report/file", dependencies=_IN_TURN)
async def download_report(visit: Visiting) -> Response:
    made = await reading.take_file(visit.context, visit.actor, visit.query(Wanted).id, await _number(visit))
    return download(made).response()


async def _number(visit: Visit) -> int:
    wanted = visit.query(Wanted)
    if wanted.number is not None:
        return wanted.number
    latest = reading.latest(await reading.reports_of(visit.context, wanted.id))
    return latest.number if latest else 0


def _start(visit: Visit) -> Start:
    """The button's value is a format, or the number and the case of the report to follow."""
    first, _, alert_id = str(visit.form.get("start", "")).partition(" ")
    fields = {"follows": {"number": first, "alert_id": alert_id}} if alert_id else filled({"format": first})
    return parse(TypeAdapter(Start), fields)


async def _choices(visit: Visit, number: int) -> dict[str, object]:
    """The form is read against the very draft that it showed."""
    context, wanted, seen = visit.context, visit.query(Wanted), visit.sent(Seen)
    file = await as_seen(context, wanted.id, seen.version, None)
    progress = await reading.read_progress(context, wanted.id, number)
    acting.require_unchanged(progress, seen.revision)
    drafted = await reading.draft(context, file, progress.line.format, progress.choices)
    return ReportForm(drafted, progress.choices, wanted.page).choices_in(visit.form)


def _address(wanted: Wanted, number: int) -> str:
    return link("report", id=wanted.id, number=number, page=wanted.page if wanted.page > 1 else None)
