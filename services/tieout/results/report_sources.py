"""Reads what a report is drafted from: the case's rows and customers, and the operator's files."""

import asyncio
from pathlib import Path

from tieout.domain.errors import BadInputError
from tieout.domain.ledger import Row, within
from tieout.domain.reports import Sources, Stationery
from tieout.domain.reports.filer import read_filer
from tieout.domain.reports.stationery import read_stationery
from tieout.results.casework.evidence import evidence_of
from tieout.results.casework.files import CaseFile
from tieout.results.casework.sentences import Prose
from tieout.runtime.service import Context
from tieout.runtime.settings import Settings
from tieout_contracts.reports import Choices, ReportFormat


async def sources_of(context: Context, file: CaseFile, choices: Choices) -> Sources:
    """A person may also choose rows from outside the window."""
    case, ledger = file.case, context.ledger
    rows = {row.id: row for row in (await evidence_of(context, file)).entries}
    for attempts in (await ledger.attempts(case.accounts, case.position)).values():
        rows |= {row.id: row for row in within(attempts, case.since, case.until)}
    rows |= await ledger.rows_and_attempts(set(choices.transaction_ids or ()).difference(rows), case.position)
    holders = await ledger.holders({*case.accounts, *await asyncio.to_thread(_parties, rows)}, case.position)
    prose = Prose([each for each in file.note.sentences if not each.is_lapsed])
    book = await context.packs.book(case.pack)
    return Sources(case, rows, holders, prose.text, prose.placed, book.kind_of, len(file.note.lapsed))


def _parties(rows: dict[str, Row]) -> set[str]:
    return {party for row in rows.values() for party in (row.sender, row.receiver)} - {""}


def formats_of(settings: Settings) -> list[ReportFormat]:
    """Those that the filer's file has a section for."""
    return read_filer(settings.filer).formats if settings.filer else []


def stationery_of(settings: Settings, format: ReportFormat, filer: Path | None = None) -> Stationery:
    if (filer := filer or settings.filer) is None:
        raise BadInputError("no filer: describe your institution as examples/filer.yaml does, and set TIEOUT_FILER")
    return read_stationery(format, filer, schema_of(settings, format), settings.knowledge_roots)


def schema_of(settings: Settings, format: ReportFormat) -> Path | None:
    return {ReportFormat.FINCEN: settings.fincen_schema, ReportFormat.GOAML: settings.goaml_schema}.get(format)
