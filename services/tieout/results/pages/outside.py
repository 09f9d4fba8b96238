"""Evidence from outside the ledger: the case page's forms for it, its downloads, and the list of open requests."""

from fastapi import APIRouter, Response
from pydantic import BaseModel, TypeAdapter
from starlette.datastructures import UploadFile

from tieout.domain.errors import BadInputError
from tieout.results.errors import NotFoundError
from tieout.results.fields import Serial, Text
from tieout.results.lanes import HEAVY
from tieout.results.outside import acting
from tieout.results.outside.commands import AnyOutsideCommand, OutsideCommand, Upload
from tieout.results.pages.visits import Visit, Visiting, filled, parse
from tieout.results.paging import Paging
from tieout.results.views.downloads import as_saved_file
from tieout.results.views.examination import whole_case
from tieout.results.views.words import DEEDS
from tieout.results.web import AppLanes

FORMS = "outside-"  # the start of their names
_COMMAND: TypeAdapter[OutsideCommand] = TypeAdapter(AnyOutsideCommand)
_UPLOAD = TypeAdapter(Upload)

router = APIRouter()


class OfCase(BaseModel):
    id: Text


class Attached(OfCase):
    number: Serial


async def do_form(visit: Visit, alert_id: str) -> str:
    """Returns the notice."""
    try:
        if visit.form.get("action") == "attach_file":
            return await _attach(visit, alert_id)
        command = parse(_COMMAND, filled({**visit.form, "reason": visit.form.get("text")}))  # two buttons, one box
        await acting.act(visit.context, visit.actor, alert_id, command)
    except NotFoundError as error:  # so that the page comes back with what was typed
        raise BadInputError(str(error)) from None
    return f"You {DEEDS[command.action]}."


async def _attach(visit: Visit, alert_id: str) -> str:
    file = visit.form.get("file")
    if not (isinstance(file, UploadFile) and file.filename):
        raise BadInputError("file: choose one")
    upload = parse(_UPLOAD, filled(visit.form) | {"name": file.filename})
    attached = await acting.attach(visit.context, visit.actor, alert_id, upload, await file.read())
    return f"You attached {attached.name}."


@router.get("/case/attachment")
async def download_attachment(visit: Visiting) -> Response:
    wanted = visit.query(Attached)
    file, content = await acting.open_attachment(visit.context, visit.actor, wanted.id, wanted.number)
    return as_saved_file(file.name, content)


@router.get("/case/whole.zip")
async def download_whole_case(visit: Visiting, lanes: AppLanes) -> Response:
    async with lanes.turn(HEAVY):
        return (await whole_case(visit.context, visit.actor, visit.query(OfCase).id)).response()


@router.get("/information-requests")
async def show_waiting_requests(visit: Visiting) -> Response:
    paging = visit.query(Paging)
    return visit.page("requests.html", paging=paging, found=await acting.waiting_requests(visit.context, paging))
