"""A case as plain text: its outcome, the proven note, and then opinion under its author's name."""

from collections.abc import Iterator
from itertools import takewhile
from zoneinfo import ZoneInfo

from tieout.domain.plurals import counted
from tieout.results.casework.files import CaseFile
from tieout.results.casework.findings import AnalystFinding, FindingKind
from tieout.results.casework.investigation import Decision
from tieout.results.casework.note import Note
from tieout.results.views.words import FINDINGS, minute, period
from tieout_contracts.notes import Status

_OUTCOMES = {
    "open": "Not decided",
    "pending_approval": "Escalation proposed, and not yet approved",
    "second_look": "Closure proposed, and waiting for a second look",
    "escalated": "Escalated",
    "closed": "Closed, and not escalated",
}
_ROLES = {
    "escalate": "Proposed by",
    "approve": "Approved by",
    "close": "Closed by",
    "close_in_bulk": "Closed in bulk by",
    "confirm_close": "Confirmed by",
    "uphold": "Upheld in quality review by",
}
_ORDER = (*FindingKind, None)


def stamp(file: CaseFile) -> str:
    """What must be said first of anything but the text that was decided."""
    working = file.dossier.working_version
    if file.case.version < working:
        return f"SUPERSEDED: new evidence has produced version {working} of this case."
    if file.case.version > working:
        return f"DRAFT: this version came after the decision, which stands on version {working}."
    return "" if file.review.state in ("escalated", "closed") else "DRAFT: this case has not been decided."


def narrative(file: CaseFile) -> str:
    """A sentence of the note that was withheld, is contradicted or no longer holds never appears."""
    review = file.review
    heading = "\n".join(" ".join(line.split()) for line in _heading(file))  # so that no reason can pass for a line
    paragraphs = [stamp(file), heading, *_note(file.note)]
    if review.findings:
        paragraphs.append("Analyst's findings (opinion, not verified against the ledger):")
        paragraphs += map(_finding, sorted(review.findings, key=lambda each: _ORDER.index(each.kind)))
    return "\n\n".join(filter(None, paragraphs)) + "\n"


def _note(note: Note) -> Iterator[str]:
    """The text stays clean for a filing form, so what was not checked is listed after it."""
    unchecked = [
        f"- {' '.join(each.text[span.start : span.end].split())} ({each.author})"
        for each in note.unproven
        for span in (each.unchecked if each.is_told else ())
    ]
    if unchecked:
        yield "Narrative (not proven as a whole: the words listed after it were not checked against the ledger):"
    yield note.told.text
    if unchecked:
        yield "\n".join(["Not checked against the ledger:", *unchecked])
    if wrong := sum(each.status is Status.CONTRADICTED for each in note.unproven):
        yield f"Left out: {counted(wrong, 'sentence')} that the ledger contradicts."


def _heading(file: CaseFile) -> Iterator[str]:
    case, zone = file.case, ZoneInfo(file.case.zone)
    yield f"Case: {case.alert_id}, version {case.version}"
    yield f"Account{'s' if len(case.accounts) > 1 else ''}: {', '.join(case.accounts)}"
    yield f"Period: {period(case.since, case.until, zone)} ({case.zone})"
    yield f"Outcome: {_OUTCOMES[file.review.state]}"
    standing: list[Decision] = list(takewhile(lambda each: each.action in _ROLES, reversed(file.review.decisions)))
    for each in reversed(standing):
        yield f"{_ROLES[each.action]}: {each.by}, {minute(each.at, zone)}. Reason: {each.reason}"
    if standing and standing[0].together:
        yield f"Decided together with: {', '.join(standing[0].together)}"


def _finding(finding: AnalystFinding) -> str:
    kind = f"{FINDINGS[finding.kind][0]}: " if finding.kind else ""
    wrong = "".join(f"\nCONTRADICTED BY THE LEDGER: {each}" for each in finding.contradictions)
    return f"{kind}{finding.text} ({finding.author}, {finding.at:%Y-%m-%d}){wrong}"
