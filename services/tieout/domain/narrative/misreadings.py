"""Words that the grammar takes in one way, and that a writer often means in another. They are never contradicted."""

import re
from collections.abc import Collection

from tieout.domain.money import totals
from tieout.domain.proof.checker import Failed
from tieout.domain.proof.grammar import Readings
from tieout.domain.proof.grammar.cues import Cue
from tieout.domain.proof.marks import Marked, bare
from tieout_contracts import statements as s

_AN_EDGE = re.compile(r"\b(beginning|starting|commencing|ending|finishing|from) $", re.IGNORECASE)
_A_RANK = re.compile(
    r"\b(for|in|of|with|from|to|at|by) the (first|second|third|(four|fif|six|seven|eigh|nin|ten)th)$", re.IGNORECASE
)


def has_another_sense(readings: Readings, marked: Marked, failure: Failed) -> bool:
    cues = {cue for each in readings.discourse.drafts if each.shape for cue in each.shape.cues}
    return (
        _is_mistimed(marked, readings.discourse.setting.text)
        or _may_leave_some_out(failure, cues)
        or _may_be_of_each(marked, failure, cues)
    )


def _is_mistimed(marked: Marked, text: str) -> bool:
    """Only the first transfer is dated by "beginning a week later", and "for the second" need not be a day at all."""
    times = (span for (_, point), span in marked.spans.items() if isinstance(bare(point), s.Dated | s.Timed))
    return any(_AN_EDGE.search(text[:start]) or _A_RANK.search(text[:end]) for start, end in times)


def _may_leave_some_out(failure: Failed, cues: Collection[Cue]) -> bool:
    """There may be more than "five further payments", as the note may have told of the rest."""
    if Cue.ANOTHER not in cues:
        return False
    match failure.point:
        case s.Count(_, figure):
            return figure.value < len(failure.rows)
        case s.Totals((figure,)):
            return any(figure.value < each.amount for each in totals(failure.rows))
    return False


def _may_be_of_each(marked: Marked, failure: Failed, cues: Collection[Cue]) -> bool:
    """In "her rent of £875 was paid in July and August" the sum is each payment's, or each month's."""
    if Cue.TOTAL in cues or not isinstance(failure.point, s.Totals):
        return False
    value, groups = failure.point.figures[0].value, marked.statement.groups[len(failure.groups) :][:1]
    listed = {len(x.condition.options) for each in groups for x in each.claims if isinstance(x, s.Covers)}
    is_each_payments = {row.amount for row in failure.rows} == {value}
    return is_each_payments or any(value * size == each.amount for size in listed for each in totals(failure.rows))
