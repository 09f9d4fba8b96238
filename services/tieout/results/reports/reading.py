"""Reads reports: where they stand, and their files."""

import asyncio
from collections.abc import Iterator, Sequence
from datetime import date, datetime
from pathlib import Path
from typing import NamedTuple

from pydantic import TypeAdapter

from tieout.domain.access import Actor
from tieout.domain.errors import UnavailableError
from tieout.domain.reports import Sources, Stationery, build, render
from tieout.domain.reports.problems import listed
from tieout.domain.seals import file_hash
from tieout.results.casework.discretion import telling_words
from tieout.results.casework.files import CaseFile, read_case, read_dossier
from tieout.results.errors import NotFoundError
from tieout.results.fields import Count, Text
from tieout.results.paging import Page, Paging, page_of
from tieout.results.report_sources import sources_of, stationery_of
from tieout.results.reports.progress import Paper, Progress
from tieout.runtime.service import Context
from tieout.store import reports
from tieout.store.reports import Entry, Line, Stage, State
from tieout_contracts.reports import Choices, FilingKind, Problem, ProblemKind, Report, ReportFormat

_PLACE: TypeAdapter[tuple[date, str, int]] = TypeAdapter(tuple[date, Text, Count])
_DAY_OF = {Stage.TO_FILE: "due_on", Stage.TO_REVIEW: "review_on", Stage.FILED: "filed_on"}


class ReportFilter(Paging):
    stage: Stage = Stage.TO_FILE


class Made(NamedTuple):
    paper: Paper
    content: bytes


class Drafted(NamedTuple):
    made: Made
    sources: Sources
    stationery: Stationery


def today(context: Context) -> date:
    return datetime.now(context.settings.time_zone).date()


async def list_reports(context: Context, wanted: ReportFilter) -> Page[Line]:
    async with context.database.connection() as connection:
        found = await reports.at_stage(connection, wanted.stage, wanted.place(_PLACE), wanted.limit + 1)
    return page_of(found, wanted.limit, lambda x: (getattr(x, _DAY_OF[wanted.stage]), x.alert_id, x.number))


async def reports_of(context: Context, alert_id: str) -> list[Line]:
    async with context.database.connection() as connection:
        found = await reports.of_cases(connection, [alert_id])
    if not found:
        await read_dossier(context, alert_id)  # which says so if there is no such case
    return found


async def customer_reports(context: Context, file: CaseFile) -> list[Line]:
    """On any case of the customer's accounts, this one included."""
    async with context.database.connection() as connection:
        return await reports.of_accounts(connection, file.case.accounts)


def latest(lines: Sequence[Line]) -> Line | None:
    return next((each for each in reversed(lines) if each.state is not State.WITHDRAWN), None)


async def read_progress(context: Context, alert_id: str, number: int) -> Progress:
    line = next((each for each in await reports_of(context, alert_id) if each.number == number), None)
    if line is None:
        raise NotFoundError(f"the case '{alert_id}' has no report {number}")
    return await progress_of(context, line)


async def progress_of(context: Context, line: Line) -> Progress:
    async with context.database.connection() as connection:
        return Progress(line, await reports.actions_on(connection, line))


async def draft(
    context: Context,
    file: CaseFile,
    format: ReportFormat,
    choices: Choices,
    *,
    marked: bool = True,
    filer: Path | None = None,
) -> Drafted:
    """From the case as it stands."""
    stationery = await asyncio.to_thread(stationery_of, context.settings, format, filer)
    sources = await sources_of(context, file, choices)
    report = await asyncio.to_thread(build, sources, choices, stationery)
    rendered = await asyncio.to_thread(render, report, stationery, today(context), marked)
    paper = Paper(
        report=report,
        name=rendered.name,
        media_type=rendered.media_type,
        problems=(*rendered.problems, *_about_the_case(file), *await _reported_before(context, file, report)),
        digest=file_hash(report.model_dump_json().encode()),
    )
    return Drafted(Made(paper, rendered.content), sources, stationery)


def _about_the_case(file: CaseFile) -> Iterator[Problem]:
    if needed := file.review.needed:
        message = f"The case has none of {'these kinds' if needed[1:] else 'this kind'}: {listed(needed)}."
        yield Problem(field="Findings", kind=ProblemKind.MISSING, message=message, blocks=False)
    if words := telling_words("\n".join([file.review.text, *(each.text for each in file.review.findings)])):
        message = f"The case's own text says “{words}”, and people who may not know of reports can read it."
        yield Problem(field="Confidentiality", kind=ProblemKind.INVALID, message=message, blocks=False)


async def _reported_before(context: Context, file: CaseFile, report: Report) -> list[Problem]:
    """Alerts on one customer overlap. In a continuing report, a row that is given again would be counted twice."""
    filed = [each for each in await customer_reports(context, file) if each.state is State.FILED]
    newest = {
        each.alert_id: each for each in filed if each.format is report.format and each.alert_id != report.alert_id
    }
    kind, problems = report.choices.kind, []
    twice = kind is FilingKind.CONTINUING or (kind is FilingKind.AMENDMENT and report.choices.prior_amount is not None)
    for line in newest.values():
        if again := sorted(_rows_of(report) & _rows_of((await progress_of(context, line)).fixed.report)):
            message = f"Report {line.reference}, on {line.alert_id}, already gives {listed(again)}."
            problems.append(Problem(field="Transactions", kind=ProblemKind.DISAGREES, message=message, blocks=twice))
    return problems


def _rows_of(report: Report) -> set[str]:
    return {*(report.choices.transaction_ids or ()), *(each.id for each in report.transactions)}


def fixed_paper(context: Context, progress: Progress) -> Paper:
    return progress.fixed_as_of(today(context), context.settings.time_zone)


async def fixed_file(context: Context, progress: Progress) -> Made:
    async with context.database.connection() as connection:
        content = await reports.file_of(connection, progress.last("propose"))
    if file_hash(content) != progress.fixed.digest:
        raise UnavailableError("The stored file is not the one that was proposed. Run `tieout trail verify`")
    return Made(fixed_paper(context, progress), content)


async def take_file(context: Context, actor: Actor, alert_id: str, number: int) -> Made:
    """Until it is approved, only someone who can approve it gets it without the mark of a draft."""
    file, progress = await read_case(context, alert_id), await read_progress(context, alert_id, number)
    if progress.is_final:
        made = await fixed_file(context, progress)
    elif "approve" in progress.steps_for(actor, file.review):
        paper, content = await fixed_file(context, progress)
        made = Made(paper.model_copy(update={"name": f"UNAPPROVED-{paper.name}"}), content)
    else:
        made = (await draft(context, file, progress.line.format, progress.choices)).made
    await note_download(context, actor, progress.line, made)
    return made


async def note_download(context: Context, actor: Actor, line: Line, made: Made) -> None:
    await note_reading(context, actor, line, "download", name=made.paper.name, digest=file_hash(made.content))


async def note_reading(context: Context, actor: Actor, line: Line, action: str = "view", **detail: str) -> None:
    """If that cannot be put on record, they do not get it."""
    async with context.database.connection() as connection:
        await reports.record(connection, actor, Entry(line, action, detail))


async def report_files(context: Context, actor: Actor, alert_id: str) -> list[tuple[str, bytes]]:
    """For an examiner: each approved or filed file, and all that was done to each report."""
    found = []
    for line in await reports_of(context, alert_id) if actor.may("report") else ():
        await note_reading(context, actor, line, "download", name="the examiner's download")
        async with context.database.connection() as connection:
            done = await reports.actions_on(connection, line, with_readings=True)
        history = TypeAdapter(dict[str, object]).dump_json({"report": line, "actions": done}, indent=2)
        found.append((f"report-{line.number}-history.json", history))
        if (progress := Progress(line, done)).is_final:
            paper, content = await fixed_file(context, progress)
            found.append((f"report-{line.number}-{paper.name}", content))
    return found
