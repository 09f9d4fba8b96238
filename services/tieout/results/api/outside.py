"""Evidence from outside the ledger, and the whole case for an examiner, over HTTP."""

from typing import Annotated

from fastapi import APIRouter, Body, Query, Request, Response

from tieout.domain.errors import BadInputError
from tieout.results.api.callers import Analyst, PathId
from tieout.results.fields import Serial
from tieout.results.lanes import HEAVY
from tieout.results.outside import acting
from tieout.results.outside.commands import AnyOutsideCommand, Upload
from tieout.results.outside.gathered import Attachment, OutsideEvidence
from tieout.results.paging import Page, Paging
from tieout.results.views.downloads import as_saved_file
from tieout.results.views.examination import whole_case
from tieout.results.web import AppContext, AppLanes

_BYTES = {"application/octet-stream": {"schema": {"type": "string", "format": "binary"}}}

router = APIRouter(tags=["outside evidence"])


@router.get("/cases/{alert_id}/outside")
async def read_outside_evidence(context: AppContext, actor: Analyst, alert_id: PathId) -> OutsideEvidence:
    """The case's attachments and requests for information."""
    return await acting.open_evidence(context, actor, alert_id)


@router.post("/cases/{alert_id}/outside")
async def act_on_outside_evidence(
    context: AppContext, actor: Analyst, alert_id: PathId, command: Annotated[AnyOutsideCommand, Body()]
) -> OutsideEvidence:
    """Record a request for information or its answer, or withdraw a request or a file. A repeat changes nothing."""
    return await acting.act(context, actor, alert_id, command)


@router.post("/cases/{alert_id}/attachments", openapi_extra={"requestBody": {"required": True, "content": _BYTES}})
async def attach_file(
    request: Request, context: AppContext, actor: Analyst, alert_id: PathId, upload: Annotated[Upload, Query()]
) -> Attachment:
    """The body is the file itself, of at most 8 MB. A repeat changes nothing."""
    if request.headers.get("content-type", "").lower().startswith("multipart/"):
        raise BadInputError("body: send the file itself, not a form that holds it")
    return await acting.attach(context, actor, alert_id, upload, await request.body())


@router.get("/cases/{alert_id}/attachments/{number}", response_class=Response, responses={200: {"content": _BYTES}})
async def download_attachment(context: AppContext, actor: Analyst, alert_id: PathId, number: Serial) -> Response:
    """Always as a download. It is recorded."""
    file, content = await acting.open_attachment(context, actor, alert_id, number)
    return as_saved_file(file.name, content)


@router.get(
    "/cases/{alert_id}/whole.zip", response_class=Response, responses={200: {"content": {"application/zip": {}}}}
)
async def download_whole_case(context: AppContext, lanes: AppLanes, actor: Analyst, alert_id: PathId) -> Response:
    """For an examiner: its versions, rows, notes, decisions, attachments, requests and trail, with their hashes."""
    async with lanes.turn(HEAVY):
        return (await whole_case(context, actor, alert_id)).response()


@router.get("/information-requests")
async def list_waiting_requests(
    context: AppContext, _: Analyst, paging: Annotated[Paging, Query()]
) -> Page[acting.WaitingRequest]:
    """Every case's requests for information that have no answer yet, the soonest due first."""
    return await acting.waiting_requests(context, paging)
