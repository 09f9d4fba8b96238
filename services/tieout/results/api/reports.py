"""Reports to a regulator, over HTTP. A role that may not know of them is refused before anything is looked up."""

from typing import Annotated

from fastapi import APIRouter, Body, Path, Query, Response

from tieout.results.api.callers import PathId, Reporter
from tieout.results.paging import Page
from tieout.results.reports import acting, reading, starting
from tieout.results.reports.commands import AnyCommand, Start
from tieout.results.reports.opened import OpenedReport, open_report
from tieout.results.views.reports import download
from tieout.results.web import AppContext, AppLanes
from tieout.store.reports import Line

router = APIRouter(tags=["reports"])

Number = Annotated[int, Path(ge=1, lt=2**31)]


@router.get("/reports")
async def list_reports(
    context: AppContext, _: Reporter, wanted: Annotated[reading.ReportFilter, Query()]
) -> Page[Line]:
    """Those to file and those to review, the most pressing first; or those that were filed, the latest first."""
    return await reading.list_reports(context, wanted)


@router.get("/cases/{alert_id}/reports")
async def list_case_reports(context: AppContext, _: Reporter, alert_id: PathId) -> list[Line]:
    return await reading.reports_of(context, alert_id)


@router.post("/cases/{alert_id}/reports", status_code=201)
async def start_report(
    context: AppContext, lanes: AppLanes, actor: Reporter, alert_id: PathId, asked: Annotated[Start, Body()]
) -> OpenedReport:
    """Start a draft, with the rows and codes that the indicators suggest."""
    async with lanes.turn_for_case(alert_id):
        started = await starting.start(context, actor, alert_id, asked)
        return await open_report(context, actor, alert_id, started.number)


@router.get("/cases/{alert_id}/reports/{number}")
async def read_report(
    context: AppContext, lanes: AppLanes, actor: Reporter, alert_id: PathId, number: Number
) -> OpenedReport:
    """What it says, what is missing, and all that was done to it. The view is recorded."""
    async with lanes.turn_for_case(alert_id):
        return await open_report(context, actor, alert_id, number)


@router.post("/cases/{alert_id}/reports/{number}/actions")
async def act_on_report(
    context: AppContext,
    lanes: AppLanes,
    actor: Reporter,
    alert_id: PathId,
    number: Number,
    command: Annotated[AnyCommand, Body()],
) -> OpenedReport:
    """Choose what it holds, propose it, approve it, or record that it was filed."""
    async with lanes.turn_for_case(alert_id):
        await acting.act(context, actor, alert_id, number, command)
        return await open_report(context, actor, alert_id, number)


@router.get(
    "/cases/{alert_id}/reports/{number}/file",
    response_class=Response,
    responses={200: {"content": {"application/xml": {}, "text/plain": {}}}},
)
async def download_report(
    context: AppContext, lanes: AppLanes, actor: Reporter, alert_id: PathId, number: Number
) -> Response:
    """The approved file, byte for byte. Before that, a marked draft; but its approver gets what was proposed."""
    async with lanes.turn_for_case(alert_id):
        return download(await reading.take_file(context, actor, alert_id, number)).response()
