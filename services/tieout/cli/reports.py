"""`tieout reports`."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from tieout.cli import filing
from tieout.cli.acting import refusing
from tieout.cli.connect import stack_settings
from tieout.cli.filing import ChoicesOption, laid_over, print_problems, read_choices
from tieout.cli.output import JsonOption, print_json, remarks
from tieout.domain.access import OPERATOR
from tieout.domain.errors import BadInputError
from tieout.domain.reports.forms import load_form
from tieout.domain.reports.rendering import check_file
from tieout.results.casework.files import read_case
from tieout.results.report_sources import schema_of
from tieout.results.reports import reading
from tieout.runtime.service import Context
from tieout_contracts.reports import Choices, ReportFormat

app = typer.Typer()
FormatOption = Annotated[ReportFormat, typer.Option("--format", case_sensitive=False)]


@app.command()
def draft(
    alert_id: str,
    format: Annotated[ReportFormat | None, typer.Option("--format", case_sensitive=False)] = None,
    filer: Annotated[Path | None, typer.Option(help="Describes your institution. By default, TIEOUT_FILER.")] = None,
    choices: ChoicesOption = None,
    as_json: JsonOption = False,
) -> None:
    """Print a case's report: marked as a draft until it is approved, and then the approved file."""
    chosen = read_choices(choices) if choices else None
    (paper, content), is_final = refusing(lambda context: _as_it_stands(context, alert_id, format, filer, chosen))
    if as_json:
        state = {"ready": not paper.blocking, "approved": is_final}
        print_json({"report": paper.report, **state, "problems": paper.problems, "file": content.decode()})
        return
    sys.stdout.buffer.write(content)
    print_problems(paper.problems)
    remarks.print("This is the approved file, unchanged." if is_final else "This is a draft: nobody has approved it.")


async def _as_it_stands(
    context: Context, alert_id: str, format: ReportFormat | None, filer: Path | None, chosen: Choices | None
) -> tuple[reading.Made, bool]:
    """The case's own trail does not record this, since only a report could explain the entry."""
    file = await read_case(context, alert_id)
    line = reading.latest([x for x in await reading.reports_of(context, alert_id) if format in (None, x.format)])
    progress = await reading.progress_of(context, line) if line else None
    is_final = bool(progress and progress.is_final and not chosen)
    if progress and is_final:
        made = await reading.fixed_file(context, progress)
    else:
        choices = laid_over(progress.choices if progress else Choices(), chosen)
        format = line.format if line else format or ReportFormat.FINCEN
        made = (await reading.draft(context, file, format, choices, filer=filer)).made
    if line:
        await reading.note_download(context, OPERATOR, line, made)
    return made, is_final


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


app.add_typer(filing.app)
