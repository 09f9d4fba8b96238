"""`tieout evidence`."""

from pathlib import Path
from shutil import copyfileobj
from typing import Annotated

import typer
from pydantic import TypeAdapter

from tieout.cli.acting import as_caller, refusing
from tieout.cli.output import JsonOption, out, print_json, print_table, printable, remarks
from tieout.domain.access import OPERATOR, Actor
from tieout.domain.errors import BadInputError
from tieout.results.outside import acting
from tieout.results.outside.commands import AnyOutsideCommand, OutsideCommand, Upload
from tieout.results.outside.gathered import OutsideEvidence
from tieout.results.outside.uploads import MOST_BYTES
from tieout.results.pages.visits import parse
from tieout.results.paging import Paging
from tieout.results.views.examination import whole_case
from tieout.runtime.service import Context

NewFile = Annotated[Path, typer.Argument(help="It must not exist yet.")]

app = typer.Typer()


@app.command("list")
def list_evidence(alert_id: str, as_json: JsonOption = False) -> None:
    """A case's attachments and requests for information."""
    found = as_caller("work", lambda context, actor: acting.open_evidence(context, actor, alert_id))
    if as_json:
        return print_json(found)
    files = ([x.id, x.name, f"{x.size:,}", x.by, "withdrawn" if x.withdrawn else x.text] for x in found.attachments)
    print_table(["File", "Name", "Bytes", "By", "Note"], files)
    out.print()
    asked = (
        [x.id, x.to, x.due, x.text, x.answer.text if x.answer else "withdrawn" if x.withdrawn else "waiting"]
        for x in found.requests
    )
    return print_table(["Request", "Asked of", "Due", "Question", "Answer"], asked)


@app.command()
def attach(
    alert_id: str,
    file: Path,
    note: Annotated[str, typer.Option(help="What it is, and where it came from.")] = "",
    request: Annotated[int | None, typer.Option(help="The request that it came in answer to.")] = None,
) -> None:
    """Attach a file to a case, and print its number."""
    upload = parse(TypeAdapter(Upload), {"name": file.name, "text": note, "request": request})
    with file.open("rb") as opened:
        content = opened.read(MOST_BYTES + 1)
    attached = as_caller("work", lambda context, actor: acting.attach(context, actor, alert_id, upload, content))
    remarks.print(printable(f"Attached {attached.name}, with the SHA-256 {attached.sha256}."))
    out.print(attached.id)


@app.command()
def get(alert_id: str, number: int, to: NewFile) -> None:
    """Save an attachment."""
    _require_new(to)
    _, content = as_caller("work", lambda context, actor: acting.open_attachment(context, actor, alert_id, number))
    to.touch(0o600, exist_ok=False)
    to.write_bytes(content)


@app.command()
def ask(
    alert_id: str,
    question: str,
    to: Annotated[str, typer.Option(help="Who was asked.")],
    due: Annotated[str, typer.Option(help="Such as 2026-03-31.")],
) -> None:
    """Record a request for information, and print its number. Tieout sends nothing."""
    found = _act(alert_id, action="request_information", to=to, text=question, due=due)
    out.print(next(x.id for x in reversed(found.waiting) if (x.to, x.text) == (to.strip(), question.strip())))


@app.command()
def answer(alert_id: str, number: int, text: str) -> None:
    """Record the answer to a request."""
    _act(alert_id, action="answer_request", request=number, text=text)


@app.command()
def withdraw(alert_id: str, number: int, reason: str) -> None:
    """Withdraw a request or an attachment. Both stay in the record."""
    found = as_caller("work", lambda context, actor: acting.open_evidence(context, actor, alert_id))
    kind = "attachment" if any(each.id == number for each in found.attachments) else "request"
    _act(alert_id, **{"action": f"withdraw_{kind}", kind: number, "reason": reason})


@app.command()
def waiting(as_json: JsonOption = False) -> None:
    """Every case's requests that have no answer yet, the soonest due first."""

    async def every(context: Context) -> list[acting.WaitingRequest]:
        pages = [await acting.waiting_requests(context, Paging(limit=1000))]
        while cursor := pages[-1].next_cursor:
            pages.append(await acting.waiting_requests(context, Paging(limit=1000, cursor=cursor)))
        return [each for page in pages for each in page.items]

    found = refusing(every)
    for each in found if as_json else ():
        print_json(each)
    if not as_json:
        rows = ([x.due, x.alert_id, x.id, x.to, x.text] for x in found)
        print_table(["Due", "Alert", "Request", "Asked of", "Question"], rows)


@app.command()
def export(
    alert_id: str,
    to: NewFile,
    with_reports: Annotated[bool, typer.Option(help="Add any reports to a regulator, which are confidential.")] = False,
) -> None:
    """Save the whole case for an examiner, as a ZIP archive."""
    _require_new(to)
    archive = as_caller(
        "work", lambda context, actor: whole_case(context, _reader(actor, with_reports), alert_id)
    ).content
    assert not isinstance(archive, str)
    to.touch(0o600, exist_ok=False)
    with archive, to.open("wb") as saved:
        archive.seek(0)
        copyfileobj(archive, saved)


def _reader(actor: Actor, with_reports: bool) -> Actor:
    """A person gets what their role may see, as in the workbench. The command line gets reports only if it asks."""
    if actor == OPERATOR and with_reports:
        return actor._replace(role="supervisor")
    if with_reports:
        actor.require("report")
    return actor


def _require_new(path: Path) -> None:
    if path.exists():
        raise BadInputError(f"{path}: it exists already")


def _act(alert_id: str, /, **fields: object) -> OutsideEvidence:
    command: OutsideCommand = parse(TypeAdapter(AnyOutsideCommand), fields)
    return as_caller("work", lambda context, actor: acting.act(context, actor, alert_id, command))
