"""What was found in one sentence, and the same as it stands in the note."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from tieout.domain.ledger import Row
from tieout.domain.narrative.corrections import Edit, edited
from tieout.domain.narrative.layout import Span, Wording
from tieout.domain.narrative.verdicts import Holds
from tieout.domain.proof.facts import facts_of
from tieout.domain.proof.prover import reading_of
from tieout_contracts import notes
from tieout_contracts.notes import NoteError, NoteSentence, Status
from tieout_contracts.proof import Fact, ProofError


@dataclass
class Findings:
    """Offsets are into the text that was read."""

    held: list[Holds] = field(default_factory=list)
    wrong: list[ProofError] = field(default_factory=list)
    doubts: list[ProofError] = field(default_factory=list)
    unchecked: list[Span] = field(default_factory=list)
    nearest: set[Row] = field(default_factory=set)  # the rows that the wrong words are about
    edits: Sequence[Edit] = ()

    @property
    def rows(self) -> set[Row]:
        return self.nearest.union(*(each.rows for each in self.held))

    def placed(self, span: Span, wording: Wording, note: str, left_out: Sequence[Span]) -> NoteSentence:
        unchecked = sorted([*left_out, *(each for part in self.unchecked for each in wording.in_note(part))])
        if self.wrong:
            status = Status.CONTRADICTED
        elif self.held:
            status = Status.PARTLY if unchecked else Status.PROVEN
        else:
            status, unchecked = Status.UNCHECKED, [span]
        edits = [
            Edit((a - span[0], b - span[0]), words) for part, words in self.edits for a, b in wording.in_note(part)
        ]
        corrected = edited(note[slice(*span)], sorted(edits)) if edits else ""
        ids = tuple(row.id for row in sorted(self.rows))
        problems = self.wrong or self.doubts[: status is not Status.PROVEN]
        return NoteSentence(
            start=span[0],
            end=span[1],
            status=status,
            reading=" ".join(
                reading_of(each.readings.strict, each.outcomes, each.readings.scene) for each in self.held
            ),
            transaction_ids=ids,
            unchecked=tuple(notes.Span(start=start, end=end) for start, end in unchecked),
            errors=tuple(
                NoteError(**{**dict(each), **_at(each, span, wording)}, corrected=corrected) for each in problems
            ),
            facts=tuple(self._facts(ids, span, wording)),
        )

    def _facts(self, ids: Sequence[str], span: Span, wording: Wording) -> Iterator[Fact]:
        for each in self.held:
            for fact in facts_of(each.readings.strict[0].spans, each.outcomes[0].groups, ids):
                yield fact.model_copy(update=_at(fact, span, wording))


def _at(found: Fact | ProofError, sentence: Span, wording: Wording) -> dict[str, int]:
    parts = wording.in_note((found.start, found.end)) or [sentence]
    return {"start": parts[0][0], "end": parts[-1][1]}
