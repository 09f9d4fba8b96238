"""Writes a report in its format, and checks the very bytes that would be filed."""

import re
from datetime import date
from pathlib import Path
from typing import NamedTuple

from tieout.domain.reports import fincen, goaml, uk
from tieout.domain.reports.fincen_rules import check_rules
from tieout.domain.reports.forms import Form
from tieout.domain.reports.markup import parse
from tieout.domain.reports.problems import Problems
from tieout.domain.reports.schemas import check_schema
from tieout.domain.reports.stationery import Stationery
from tieout_contracts.reports import Problem, ProblemKind, Report, ReportFormat

_RENDERERS = {
    ReportFormat.FINCEN: (fincen.write, "xml", "application/xml"),
    ReportFormat.GOAML: (goaml.write, "xml", "application/xml"),
    ReportFormat.UK: (uk.write, "txt", "text/plain"),
}


class ReportFile(NamedTuple):
    name: str
    media_type: str
    content: bytes
    problems: tuple[Problem, ...]  # those that block come first

    @property
    def is_ready(self) -> bool:
        return not any(each.blocks for each in self.problems)


def render(report: Report, stationery: Stationery, day: date, draft: bool) -> ReportFile:
    """`day` is the filing date."""
    write, ending, media_type = _RENDERERS[report.format]
    of_format = Problems(ascii_only=stationery.form.ascii_only)
    content = write(report, stationery, day, draft, of_format)
    problems = [*report.problems, *of_format.found]
    named = {each.field for each in problems if each.blocks}
    # Without a rate, a goAML schema would only say of each row that its amount is missing.
    if report.format is not ReportFormat.GOAML or all(each.rate for each in report.transactions):
        checked = check_file(content, report.format, stationery.form, stationery.schema)
        problems += [each for each in checked if each.field not in named]
    name = re.sub(r"[^A-Za-z0-9-]", "_", f"{'DRAFT-' * draft}{report.format}-{report.alert_id}")
    return ReportFile(f"{name}.{ending}", media_type, content, tuple(sorted(problems, key=lambda x: not x.blocks)))


def check_file(content: bytes, format: ReportFormat, form: Form, schema: Path | None) -> list[Problem]:
    if format is ReportFormat.UK:
        return []
    try:
        parsed = parse(content)
    except (SyntaxError, ValueError, LookupError) as error:
        return [Problem(field="File", kind=ProblemKind.INVALID, message=f"It is not plain XML: {error}", blocks=True)]
    against_schema = check_schema(parsed.root, format, schema)
    return [*(check_rules(parsed, form) if format is ReportFormat.FINCEN else ()), *against_schema]
