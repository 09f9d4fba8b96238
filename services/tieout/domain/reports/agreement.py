"""Checks that a report's narrative tells of the rows and the subjects that its fields hold."""

from collections.abc import Sequence

from tieout.domain.ledger import Row
from tieout.domain.plurals import counted
from tieout.domain.reports.problems import Problems, listed
from tieout.domain.reports.sources import Sources
from tieout.domain.reports.suggestions import opening_rows
from tieout.domain.tying_out import HOLDING
from tieout_contracts.notes import Status
from tieout_contracts.reports import PartyRole, ProblemKind, ReportParty

_FIELD = "Narrative"


def check_agreement(sources: Sources, rows: Sequence[Row], subjects: Sequence[ReportParty], problems: Problems) -> None:
    if not sources.narrative.strip():
        problems.block(_FIELD, ProblemKind.MISSING, "The case's note is empty.")
        return
    _check_sentences(sources, problems)
    if rows:
        _check_rows(sources, rows, problems)
    words = " ".join(sources.narrative.casefold().split())
    for each in subjects:
        names = [name.casefold() for name in (each.last_name, *each.accounts) if name]
        if each.role is not PartyRole.HOLDER and not any(name in words for name in names):
            problems.mention(_FIELD, ProblemKind.DISAGREES, f"It does not say what part {each.label} played.")


def opening_as_kept(sources: Sources) -> tuple[str, ...]:
    """The rows that the writer's first sentence totals, unless people have changed it."""
    first, opening = next((x for x in sources.sentences if x.status in HOLDING), None), opening_rows(sources.case)
    return opening if first and first.transaction_ids == opening else ()


def _check_sentences(sources: Sources, problems: Problems) -> None:
    for each in sources.sentences:
        if each.status is Status.CONTRADICTED:
            text = sources.narrative[each.start : each.end]
            problems.block(_FIELD, ProblemKind.DISAGREES, f"The ledger contradicts this sentence: {text}")
    if sources.lapsed:
        message = f"It leaves out {counted(sources.lapsed, 'sentence')} of the note that new evidence has overtaken."
        problems.mention(_FIELD, ProblemKind.DISAGREES, message)
    if unchecked := sum(each.status in (Status.PARTLY, Status.UNCHECKED) for each in sources.sentences):
        message = f"Words in {counted(unchecked, 'sentence')} were not checked against the ledger."
        problems.mention(_FIELD, ProblemKind.UNCHECKED, message)


def _check_rows(sources: Sources, rows: Sequence[Row], problems: Problems) -> None:
    holding = [each for each in sources.sentences if each.status in HOLDING]
    told = {key for each in holding for key in each.transaction_ids}
    untold = [row.id for row in rows if row.id not in told]
    if len(untold) == len(rows):
        problems.block(_FIELD, ProblemKind.DISAGREES, "No sentence that holds tells of any of the chosen transactions.")
    elif untold:
        problems.mention(_FIELD, ProblemKind.DISAGREES, f"No sentence that holds tells of {listed(untold)}.")
    chosen = {row.id for row in rows}
    if left_out := [key for key in opening_as_kept(sources) if key not in chosen]:
        message = f"Its first sentence counts {listed(left_out)}, which the report leaves out."
        problems.mention(_FIELD, ProblemKind.DISAGREES, message)
