"""The `tieout reports` commands that take a report on. Each acts as the person whose key is in TIEOUT_API_KEY."""

import sys
from collections.abc import Awaitable, Callable, Sequence
from pathlib import Path
from typing import Annotated, Any, TypeVar

import typer
from pydantic import TypeAdapter, ValidationError

from tieout.cli.acting import as_caller
from tieout.cli.connect import with_stack
from tieout.cli.output import JsonOption, out, print_json, print_table, printable, remarks
from tieout.domain.access import Actor
from tieout.domain.errors import BadInputError
from tieout.domain.reports.forms import read_text_values, typed
from tieout.domain.seals import file_hash
from tieout.results.reports import acting, reading, starting
from tieout.results.reports.commands import AnyCommand, Command, Earlier, Start
from tieout.results.reports.opened import OpenedReport, open_report
from tieout.runtime.service import Context
from tieout.store.reports import UNDER_WAY, Line, Stage
from tieout_contracts.base import explain
from tieout_contracts.ledger import exact_json
from tieout_contracts.reports import Choices, Problem, ReportFormat

T = TypeVar("T")

app = typer.Typer()
Number = Annotated[
    int | None, typer.Option(min=1, max=10**6, help="Which of the case's reports. By default, the latest.")
]
ChoicesOption = Annotated[Path | None, typer.Option(help="Your choices, in YAML or JSON, over the suggestions.")]
Reason = Annotated[str, typer.Option(help="It stays with the report.")]
SharedReason = Annotated[str | None, typer.Option(help="Needed if the case moves too. Colleagues read it there.")]
_COLUMNS = {
    Stage.TO_FILE: {"Kind": "kind", "State": "state", "Due": "due_on"},
    Stage.TO_REVIEW: {"Reference": "reference", "Review": "review_on"},
    Stage.FILED: {"Reference": "reference", "Filed": "filed_on"},
}
_COMMAND: TypeAdapter[Command] = TypeAdapter(AnyCommand)


@app.command("list")
def list_reports(stage: Annotated[Stage, typer.Option()] = Stage.TO_FILE, as_json: JsonOption = False) -> None:
    """The reports that are to be filed, that await a continuing review, or that were filed."""

    async def every(context: Context) -> list[Line]:
        found: list[Line] = []
        cursor: str | None = ""
        while cursor is not None:
            page = await reading.list_reports(context, reading.ReportFilter(stage=stage, limit=1000, cursor=cursor))
            found, cursor = found + page.items, page.next_cursor
        return found

    lines = with_stack(every)
    for each in lines if as_json else ():
        print_json(each)
    if not as_json:
        columns = {"Alert": "alert_id", "Number": "number", "Format": "format", **_COLUMNS[stage]}
        print_table(columns, ([getattr(each, name) for name in columns.values()] for each in lines))


@app.command()
def prepare(
    alert_id: str,
    format: Annotated[ReportFormat | None, typer.Option("--format", case_sensitive=False)] = None,
    follows: Annotated[str | None, typer.Option(metavar="ALERT_ID", help="Amend or continue its filed report.")] = None,
    choices: ChoicesOption = None,
    detected_on: Annotated[str | None, typer.Option(metavar="DAY", help="When the deadline starts.")] = None,
    as_json: JsonOption = False,
) -> None:
    """Start a case's report, or change what its draft holds."""
    chosen = read_choices(choices) if choices else None

    async def work(context: Context, actor: Actor) -> OpenedReport:
        lines = await reading.reports_of(context, alert_id)
        if format or follows or not any(each.state in UNDER_WAY for each in lines):
            filed = [each for each in await reading.reports_of(context, follows) if each.filed_on] if follows else []
            earlier = Earlier(alert_id=follows, number=filed[-1].number if filed else 0) if follows else None
            await starting.start(context, actor, alert_id, Start(format=format, follows=earlier))
        report = await _opened(context, actor, alert_id, None)
        if chosen or detected_on:
            given = laid_over(report.choices, chosen)
            return await _step(context, actor, report, action="choose", choices=given, detected_on=detected_on)
        return report

    _print(_as_person(work), as_json)


@app.command()
def propose(alert_id: str, reason: SharedReason = None, as_json: JsonOption = False) -> None:
    """Fix the draft's file for a second person to approve, and escalate the case if it is open."""

    async def work(context: Context, actor: Actor) -> OpenedReport:
        report = await _opened(context, actor, alert_id, None)
        digest = report.paper.digest if report.paper else ""
        return await _step(context, actor, report, action="propose", digest=digest, reason=reason)

    _print(_as_person(work), as_json)


@app.command()
def show(alert_id: str, number: Number = None) -> None:
    """Print a report's file. Someone who can approve it gets exactly what was proposed, and its digest."""

    async def work(context: Context, actor: Actor) -> reading.Made:
        return await reading.take_file(context, actor, alert_id, await _number(context, alert_id, number))

    paper, content = _as_person(work)
    sys.stdout.buffer.write(content)
    print_problems(paper.problems)
    remarks.print(f"{paper.name}, SHA-256 {file_hash(content)}")


@app.command()
def approve(
    alert_id: str,
    digest: Annotated[str, typer.Option(help="The SHA-256 of the file that `reports show` gave you.")],
    reason: SharedReason = None,
    as_json: JsonOption = False,
) -> None:
    """Approve the proposed file, and the escalation if that is waiting too."""
    _take(alert_id, None, as_json, action="approve", digest=digest, reason=reason)


@app.command()
def filed(
    alert_id: str,
    on: Annotated[str, typer.Option(metavar="DAY", help="Such as 2026-03-31.")],
    reference: Annotated[str, typer.Option(help="The regulator's.")],
    correct: Annotated[bool, typer.Option("--correct", help="It was recorded wrongly before.")] = False,
    number: Number = None,
    as_json: JsonOption = False,
) -> None:
    """Record that the approved file was filed."""
    action = "correct_filing" if correct else "file"
    _take(alert_id, number, as_json, action=action, filed_on=on, reference=reference)


@app.command()
def send_back(alert_id: str, reason: Reason, as_json: JsonOption = False) -> None:
    """Make a proposed or approved report a draft again."""
    _take(alert_id, None, as_json, action="send_back", reason=reason)


@app.command()
def withdraw(alert_id: str, reason: Reason, as_json: JsonOption = False) -> None:
    """Drop a draft."""
    _take(alert_id, None, as_json, action="withdraw", reason=reason)


@app.command()
def end_review(alert_id: str, reason: Reason, number: Number = None, as_json: JsonOption = False) -> None:
    """Record that a filed report's activity was looked at again, and needs no further report."""
    _take(alert_id, number, as_json, action="end_review", reason=reason)


def _take(alert_id: str, number: int | None, as_json: bool, **fields: object) -> None:
    async def work(context: Context, actor: Actor) -> OpenedReport:
        return await _step(context, actor, await _opened(context, actor, alert_id, number), **fields)

    _print(_as_person(work), as_json)


def _as_person(work: Callable[[Context, Actor], Awaitable[T]]) -> T:
    return as_caller("report", work, needs_person=True)


async def _number(context: Context, alert_id: str, number: int | None) -> int:
    if found := number or getattr(reading.latest(await reading.reports_of(context, alert_id)), "number", None):
        return found
    raise BadInputError(f"the case '{alert_id}' has no report; `tieout reports prepare` starts one")


async def _opened(context: Context, actor: Actor, alert_id: str, number: int | None) -> OpenedReport:
    return await open_report(context, actor, alert_id, await _number(context, alert_id, number))


async def _step(context: Context, actor: Actor, report: OpenedReport, **fields: Any) -> OpenedReport:
    command = _COMMAND.validate_python({"revision": report.revision, **fields})
    await acting.act(context, actor, report.alert_id, report.number, command)
    return await open_report(context, actor, report.alert_id, report.number)


def _print(report: OpenedReport, as_json: bool) -> None:
    if as_json:
        print_json(report)
        return
    days = {"due": report.state in UNDER_WAY and report.due_on, "filed": report.filed_on, "review": report.review_on}
    told = "".join(f", {name} on {day}" for name, day in days.items() if day)
    out.print(printable(f"Report {report.number} of {report.alert_id}: {report.state}{told}"), soft_wrap=True)
    print_problems(report.paper.problems if report.paper and not report.filed_on else ())


def laid_over(stored: Choices, chosen: Choices | None) -> Choices:
    """What a file does not name stays as it was."""
    return stored.model_copy(update={name: getattr(chosen, name) for name in chosen.model_fields_set} if chosen else {})


def read_choices(path: Path) -> Choices:
    if path.suffix.lower() != ".json":
        return typed(Choices, read_text_values(path), path)
    try:
        return Choices.model_validate(exact_json(path.read_bytes()))
    except ValueError as error:
        raise BadInputError(f"{path}: {explain(error) if isinstance(error, ValidationError) else error}") from None


def print_problems(problems: Sequence[Problem]) -> None:
    for each in problems:
        line = f"{'To fix' if each.blocks else 'To check'} ({each.kind.replace('_', ' ')}) {each.field}: {each.message}"
        remarks.print(printable(line), style="red" if each.blocks else "yellow")
