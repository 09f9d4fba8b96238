"""Reads what a report is drafted from: the case's rows and customers, and the operator's files."""

import asyncio
from collections.abc import Sequence
from pathlib import Path

from tieout.domain.errors import BadInputError
from tieout.domain.ledger import Row, within
from tieout.domain.reports import Sources, Stationery
from tieout.domain.reports.filer import read_filer
from tieout.domain.reports.stationery import read_stationery
from tieout.results.casework.evidence import evidence_of
from tieout.results.casework.files import CaseFile
from tieout.results.casework.findings import AnalystFinding, FindingKind
from tieout.results.casework.note import Note
from tieout.results.casework.sentences import Prose, moved
from tieout.runtime.service import Context
from tieout.runtime.settings import Settings
from tieout_contracts.notes import NoteSentence
from tieout_contracts.reports import Choices, ReportFormat

# In the order in which they are told. Regulators ask that a narrative end with what was done.
_HEADINGS = {
    FindingKind.SUSPICION: "Grounds for suspicion",
    FindingKind.RESEARCH: "Research",
    FindingKind.CONTACT: "Contact with the customer",
    None: "Also found",
    FindingKind.UNKNOWN: "Not known",
    FindingKind.ACTION: "Action",
}
_ORDER = list(_HEADINGS)


async def sources_of(context: Context, file: CaseFile, choices: Choices) -> Sources:
    """A person may also choose rows from outside the window."""
    case, ledger = file.case, context.ledger
    rows = {row.id: row for row in (await evidence_of(context, file)).entries}
    for attempts in (await ledger.attempts(case.accounts, case.position)).values():
        rows |= {row.id: row for row in within(attempts, case.since, case.until)}
    rows |= await ledger.rows_and_attempts(set(choices.transaction_ids or ()).difference(rows), case.position)
    holders = await ledger.holders({*case.accounts, *await asyncio.to_thread(_parties, rows)}, case.position)
    book, findings = await context.packs.book(case.pack), file.review.findings
    text, sentences = narrative_of(file.note, findings)
    action = " ".join(each.text for each in findings if each.kind is FindingKind.ACTION)
    return Sources(case, rows, holders, text, sentences, book.kind_of, len(file.note.lapsed), action)


def narrative_of(note: Note, findings: Sequence[AnalystFinding]) -> tuple[str, list[NoteSentence]]:
    """The note, then each finding under its kind. A report is the institution's, so no analyst is named."""
    prose = Prose([each for each in note.sentences if not each.is_lapsed])
    text, sentences = prose.text, prose.placed
    for each in sorted(findings, key=lambda each: _ORDER.index(each.kind)):
        text += f"\n\n{_HEADINGS[each.kind]}: "
        sentences += moved(each.sentences, len(text))
        text += each.text
    return text, sentences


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
