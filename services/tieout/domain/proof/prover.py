"""The one way in: a sentence and its scene in, a proof out."""

from collections import ChainMap
from collections.abc import Sequence
from dataclasses import replace

from tieout.domain.ledger import Row
from tieout.domain.proof import errors
from tieout.domain.proof.checker import Failed, Held, TooMuchWorkError, check
from tieout.domain.proof.facts import facts_of
from tieout.domain.proof.marks import Marked
from tieout.domain.proof.scene import Scene
from tieout.domain.proof.wording import tell, word
from tieout_contracts import statements as s
from tieout_contracts.proof import Proof, ProofError, Sentence

VERIFIER = "statements-3"  # raise the number when a sentence that was proven may no longer be, or the reverse
MAX_ERRORS = 20


def prove(sentence: Sentence, scene: Scene, statement: s.Statement | None = None) -> Proof:
    """With a statement, the text must be its wording, and is not parsed. Otherwise every reading of it must hold."""
    for wording in (tell, word) if statement else ():
        if statement and (worded := wording(statement, scene.book)).text == sentence.text:
            return _prove(sentence, scene, Marked(statement, worded.spans))
    return _prove(sentence, scene, None)


def tell_and_prove(statement: s.Statement, citing: Sentence, scene: Scene) -> tuple[str, Proof]:
    """The text of a note's statement, and its proof."""
    text, spans = tell(statement, scene.book)
    sentence = Sentence(text=text, transaction_ids=citing.transaction_ids, indicators=citing.indicators)
    return text, _prove(sentence, scene, Marked(statement, spans))


def _prove(sentence: Sentence, scene: Scene, stated: Marked | None) -> Proof:
    text, ids = sentence.text, dict.fromkeys(sentence.transaction_ids)
    rows = ChainMap(scene.rows, scene.attempts) if scene.subject.attempts else scene.rows  # type: ignore[arg-type]
    try:
        cited = sorted([rows[name] for name in ids])
    except KeyError:
        return _not_proven(*[_missing(name, text) for name in ids if name not in rows])
    try:
        if stated:
            return _Trial(sentence, scene, cited).run([stated], reading=text)
        return _read_and_prove(sentence, scene, cited)
    except TooMuchWorkError:
        return _not_proven(
            errors.error("unreadable", "limit", text, None, "too many of its transfers are alike; split it")
        )


def _read_and_prove(sentence: Sentence, scene: Scene, cited: Sequence[Row]) -> Proof:
    # Imported here so that a pipeline with the default writer never builds the grammar.
    from tieout.domain.proof.grammar import UnreadableError, read
    from tieout.domain.proof.grammar.retelling import retold

    if told := retold(sentence.text, scene, cited):
        proof = _Trial(sentence, scene, cited).run([told.marked], reading=told.wording)
        if told.is_whole or not proof.proven:
            return proof
    try:
        readings = read(sentence.text, scene, cited, sentence.indicators)
    except UnreadableError as problem:
        return _not_proven(
            *[errors.error("unreadable", problem.check, sentence.text, span, str(problem)) for span in problem.spans]
        )
    trial = _Trial(sentence, scene, cited)
    proof = trial.run(readings.strict)
    for marked in readings.wary if proof.proven else ():
        if isinstance(outcome := check(marked.statement, cited, scene), Failed):
            return _not_proven(errors.failed(sentence.text, marked, outcome, cited, scene, is_false=False))
    is_false = proof.errors and proof.errors[0].kind == "false"
    if is_false and trial.doubt and not (readings.is_refutable and trial.refutes_all(readings.generous)):
        return _not_proven(trial.doubt)
    return proof


class _Trial:
    def __init__(self, sentence: Sentence, scene: Scene, cited: Sequence[Row]) -> None:
        self._sentence, self._scene, self._cited = sentence, scene, cited
        self.doubt: ProofError | None = None  # what to say if a weaker reading turns out to hold

    def run(self, readings: Sequence[Marked], reading: str = "") -> Proof:
        sentence, scene, outcomes = self._sentence, self._scene, []
        for marked in readings:
            outcome = check(marked.statement, self._cited, scene)
            if isinstance(outcome, Failed) or self._not_cited(marked.statement, outcome):
                return _not_proven(self._why_not(marked, outcome, readings))
            outcomes.append(outcome)
        named = [each.indicator for marked in readings for each in marked.statement.shows if each.indicator]
        for indicator in dict.fromkeys((*sentence.indicators, *named)):
            if not (
                self._was_checked(indicator, readings[0], outcomes[0])
                or scene.book.holds(indicator, scene.subject, self._cited)
            ):
                reason = f"the cited transfers do not show {indicator[:100]}"
                return _not_proven(errors.error("false", "indicator", sentence.text, None, reason))
        reading = reading or reading_of(readings, outcomes, scene)
        facts = facts_of(readings[0].spans, outcomes[0].groups, sentence.transaction_ids)
        return Proof(proven=True, facts=facts, reading=reading, verifier=VERIFIER)

    def _was_checked(self, indicator: str, marked: Marked, held: Held) -> bool:
        shown = (each.groups for each in marked.statement.shows if each.indicator == indicator)
        return any(
            len({row.id for place in places for row in held.groups[place]}) == len(self._cited) for places in shown
        )

    def _not_cited(self, statement: s.Statement, held: Held) -> list[Row]:
        cited = set(self._sentence.transaction_ids)
        needed = (
            rows
            for group, rows in zip(statement.groups, held.groups, strict=True)
            if group.extent is not s.Extent.KNOWN
        )
        return sorted({row for rows in needed for row in rows if row.id not in cited})

    def _why_not(self, marked: Marked, outcome: Held | Failed, readings: Sequence[Marked]) -> ProofError:
        text, scene = self._sentence.text, self._scene
        wider = outcome if isinstance(outcome, Held) else check(marked.statement, self._cited, scene, beyond_cited=True)
        if isinstance(wider, Held) and (missing := self._not_cited(marked.statement, wider)):
            return errors.uncited(text, marked, wider.groups, missing)
        assert isinstance(outcome, Failed)
        failure = wider if isinstance(wider, Failed) and not wider.refuted else outcome
        self.doubt = errors.failed(text, marked, failure, self._cited, scene, is_false=False)
        if failure.refuted and self.refutes_all([each for each in readings if each is not marked]):
            return errors.failed(text, marked, failure, self._cited, scene, is_false=True)
        return self.doubt

    def refutes_all(self, readings: Sequence[Marked]) -> bool:
        outcomes = (
            check(each.statement, self._cited, self._scene, beyond_cited=beyond)
            for each in readings
            for beyond in (False, True)
        )
        return all(isinstance(outcome, Failed) and outcome.refuted for outcome in outcomes)


def reading_of(readings: Sequence[Marked], outcomes: Sequence[Held], scene: Scene) -> str:
    """Readings that came to the same rows are told once."""
    told: dict[object, str] = {}
    for marked, held in zip(readings, outcomes, strict=True):
        groups = tuple(map(_as_it_held, marked.statement.groups, held.groups))
        key = (tuple(map(tuple, held.groups)), tuple(group.claims for group in groups))
        told.setdefault(key, word(replace(marked.statement, groups=groups), scene.book).text)
    return " Also: ".join(dict.fromkeys(told.values()))


def _as_it_held(group: s.Group, rows: Sequence[Row]) -> s.Group:
    """A bare amount is shown as the one transfer, or the total, that it turned out to be."""
    if group.extent is not s.Extent.ONE_OR_ALL:
        return group
    if len(rows) > 1:
        return replace(group, extent=s.Extent.ALL)
    sizes = [s.Sized(figure) for claim in group.claims if isinstance(claim, s.Totals) for figure in claim.figures]
    conditions = [each for each in group.conditions if not (sizes and isinstance(each, s.InCurrency))]
    return s.Group(
        s.Extent.ONE, (*conditions, *sizes), tuple(each for each in group.claims if not isinstance(each, s.Totals))
    )


def _missing(name: str, text: str) -> ProofError:
    start = text.find(name) if name else -1
    reason = f"it cites {name[:200]}, and the ledger has no such transaction"
    return errors.error(
        "false", "citation", text, (start, start + len(name)) if start >= 0 else None, reason, "no such transaction"
    )


def _not_proven(*problems: ProofError) -> Proof:
    return Proof(proven=False, errors=problems[:MAX_ERRORS], verifier=VERIFIER)
