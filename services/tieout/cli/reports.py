"""`tieout reports`."""

import sys
from collections.abc import Sequence
from datetime import datetime
from pathlib import Path
from typing import Annotated

import typer
from pydantic import ValidationError

from tieout.cli.connect import stack_settings, with_stack
from tieout.cli.output import JsonOption, print_json, printable, remarks
from tieout.domain.errors import BadInputError
from tieout.domain.reports import ReportFile, build, render
from tieout.domain.reports.forms import load_form, read_text_values, typed
from tieout.domain.reports.rendering import check_file
from tieout.results.casework.files import read_case
from tieout.results.errors import NotFoundError
from tieout.results.report_sources import schema_of, sources_of, stationery_of
from tieout.runtime.service import Context
from tieout_contracts.base import explain
from tieout_contracts.ledger import exact_json
from tieout_contracts.reports import Choices, Problem, Report, ReportFormat

app = typer.Typer()
FormatOption = Annotated[ReportFormat, typer.Option("--format", case_sensitive=False)]


@app.command()
def draft(
    alert_id: str,
    format: FormatOption = ReportFormat.FINCEN,
    filer: Annotated[Path | None, typer.Option(help="Describes your institution. By default, TIEOUT_FILER.")] = None,
    choices: Annotated[Path | None, typer.Option(help="Your choices, in YAML or JSON, over the suggestions.")] = None,
    as_json: JsonOption = False,
) -> None:
    """Print a case's report, marked as a draft. What stands between it and filing goes to standard error."""
    chosen = read_choices(choices) if choices else Choices()

    async def drafted(context: Context) -> tuple[Report, ReportFile]:
        stationery = stationery_of(context.settings, format, filer)
        try:
            file = await read_case(context, alert_id)
        except NotFoundError as error:
            raise BadInputError(str(error)) from None
        sources = await sources_of(context, file, chosen)
        report = build(sources, chosen, stationery)
        return report, render(report, stationery, datetime.now(sources.zone).date(), draft=True)

    report, file = with_stack(drafted)
    if as_json:
        print_json({"report": report, "ready": file.is_ready, "problems": file.problems, "file": file.content.decode()})
    else:
        sys.stdout.buffer.write(file.content)
        print_problems(file.problems)


@app.command()
def check(file: Path, format: FormatOption = ReportFormat.FINCEN, as_json: JsonOption = False) -> None:
    """Check a report's XML, from any writer, against your schema and FinCEN's other rules. Needs no stack."""
    if format is ReportFormat.UK:
        raise BadInputError("--format: the UK's portal takes no file")
    settings = stack_settings()
    form = load_form(format, settings.knowledge_roots)
    problems = check_file(file.read_bytes(), format, form, schema_of(settings, format))
    for each in problems if as_json else ():
        print_json(each)
    print_problems(() if as_json else problems)
    if any(each.blocks for each in problems):
        raise typer.Exit(1)
    remarks.print("No fault was found. Only the regulator can accept a report.")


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
