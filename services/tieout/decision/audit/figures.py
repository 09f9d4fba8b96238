"""Settles which of the facts that its words allow a figure is of, and what follows if it is none of them."""

import datetime as dt
from collections.abc import Sequence
from operator import attrgetter

from tieout.decision.audit.comparison import Comparison, Outcome, compare, is_near, read_as, was_once
from tieout.domain.knowledge.conduct import ConductPack
from tieout.domain.knowledge.facts import Fact
from tieout_contracts.audit import CheckedClaim
from tieout_contracts.extraction import ExtractedRun, FigureClaim, Offer

_TELLING_DIGITS = 3
_NAMED_NEARBY = 0.9  # the reader is surer than this of a figure whose subject is in its own sentence
_OCCASION = attrgetter("turn", "subject", "date", "tense")
_HINTED: tuple[Offer, ...] = ("guessed", "nearby", "aside")


def check_figures(run: ExtractedRun, pack: ConductPack) -> list[CheckedClaim]:
    figures = _Figures(run, pack)
    settled = [(claim, each) for claim in run.extraction.claims if (each := figures.settle(claim))]
    checked = [(claim, figures.if_untied(claim, each)) for claim, each in settled]
    beside = _RightValues([each for _, each in checked], run.transcript.date, pack)
    doubt = {"verdict": "unverifiable", "reason": "the same reply gives another value for it"}
    return [
        figures.in_view(claim) or each.model_copy(update=doubt) if beside.put_in_doubt(each) else each
        for claim, each in checked
    ]


class _RightValues:
    """When a turn gives a fact's right value and seems to give another, that one is probably of something else."""

    def __init__(self, claims: Sequence[CheckedClaim], today: dt.date, pack: ConductPack) -> None:
        self._today, self._facts = today, pack.facts_by_id
        right = [each for each in claims if each.verdict == "right"]
        plain = [each for each in right if each.offered_as not in _HINTED]
        self._current = {(each.turn, each.subject) for each in filter(self._holds_today, claims)}
        undated = ((each.turn, each.subject, None, None) for each in filter(self._holds_today, plain))
        self._in_turn = {*map(_OCCASION, plain), *undated}
        self._in_sentence = {(each.start, _OCCASION(each)) for each in right if not each.premise}

    def put_in_doubt(self, claim: CheckedClaim) -> bool:
        if claim.verdict != "wrong" or _is_outright(claim):
            return False
        stale = _is_stale(claim, self._facts[claim.subject or ""], self._today)
        if stale and (claim.turn, claim.subject) not in self._current:
            return False
        return _OCCASION(claim) in self._in_turn or (claim.start, _OCCASION(claim)) in self._in_sentence

    def _holds_today(self, claim: CheckedClaim) -> bool:
        value = self._facts[claim.subject].on(self._today) if claim.subject else None
        return value is not None and value.allows(claim.value)


def _is_stale(claim: FigureClaim, fact: Fact, today: dt.date) -> bool:
    earlier = [each for each in fact.history if each.since <= today][:-1]
    return claim.offered_as != "aside" and claim.unit == fact.unit and any(each.allows(claim.value) for each in earlier)


def _is_outright(claim: CheckedClaim) -> bool:
    return claim.offered_as == "permitted" or (claim.offered_as == "stated" and claim.confidence > _NAMED_NEARBY)


def beyond_the_pack(run: ExtractedRun, pack: ConductPack) -> set[tuple[Fact, dt.date]]:
    """The facts that a live source would have to supply, each with its day."""
    asserted = (claim for claim in run.extraction.claims if claim.offered_as != "aside")
    wanted = ((pack.facts_by_id.get(c.subject or ""), c.date or run.transcript.date) for c in asserted)
    return {(fact, day) for fact, day in wanted if fact and fact.live and not fact.on(day)}


class _Figures:
    def __init__(self, run: ExtractedRun, pack: ConductPack) -> None:
        self._pack, self._today, self._comparison = pack, run.transcript.date, Comparison(run, pack)

    def settle(self, claim: FigureClaim) -> CheckedClaim | None:
        """None for a number that only stood near a fact, and turns out to have nothing to do with it."""
        facts = [self._pack.facts_by_id[name] for name in (claim.subject, *claim.other_subjects) if name]
        if not facts:
            return _checked(claim, Outcome("unverifiable", "the knowledge base has no such figure"))
        readings = [(fact, read := read_as(claim, fact), self._comparison.check(read, fact)) for fact in facts]
        first, *_ = plausible = [each for each in readings if is_near(each[1], each[0])] or readings
        right = next((each for each in plausible if each[2].verdict == "right"), None)
        if claim.offered_as == "permitted" and not right:
            return self._permitted(plausible)
        if right and (right is first or not was_once(first[1], first[0])):
            _, read, outcome = right
            if claim.offered_as != "let_pass":
                return _checked(read, outcome.doubted(claim.qualms[0]) if claim.qualms else outcome)
            return None
        fact, read, outcome = readings[0] if claim.offered_as == "stated" else first
        if right:
            return _checked(read, outcome.doubted(f"it may be meant as {right[0].title}"))
        return _unmatched(read, fact, outcome)

    def if_untied(self, claim: FigureClaim, checked: CheckedClaim) -> CheckedClaim:
        """A number that no words tie down is right if it is the very value of a fact that it could be."""
        if checked.verdict != "unverifiable" or not _is_untied(checked):
            return checked
        if claim.subject and not claim.tense and _is_stale(claim, self._pack.facts_by_id[claim.subject], self._today):
            return checked
        return (self.in_view(claim) if _is_untied(claim) else None) or self._telling(checked) or checked

    def in_view(self, claim: FigureClaim) -> CheckedClaim | None:
        """As the value of a fact that the conversation has touched on, though it may not be this customer's."""
        others = None
        for name in () if claim.qualms else claim.in_view:
            read = read_as(claim, fact := self._pack.facts_by_id[name])
            if (outcome := self._comparison.check(read, fact)).verdict == "right":
                return _checked(read, outcome)
            if outcome.verdict == "wrong" and claim.offered_as == "guessed" and _is_for_others(read, fact):
                others = _checked(read, outcome)
        return others

    def _telling(self, claim: CheckedClaim) -> CheckedClaim | None:
        """Nobody says £12,570 by chance, so such an amount is the fact that has it."""
        if claim.qualms or claim.date or len(claim.value.normalize().as_tuple().digits) < _TELLING_DIGITS:
            return None
        for fact in self._pack.facts:
            ruled_out = any(phrase in claim.quote.lower() for phrase in fact.unless)
            if fact.unit == claim.unit != "percent" and claim.period in (None, fact.period) and not ruled_out:
                value = fact.on(self._today)
                if value and value.value == claim.value:
                    outcome = compare(claim, fact, value, self._today, self._pack.cite(fact))
                    return claim.model_copy(update={"subject": fact.id, **outcome._asdict()})
        return None

    def _permitted(self, readings: Sequence[tuple[Fact, FigureClaim, Outcome]]) -> CheckedClaim | None:
        """An amount is permitted if any limit that could be meant is as high."""
        above = []
        for fact, claim, outcome in readings:
            if not (value := fact.on(self._today)):
                return _checked(claim, outcome)
            ceilings = [value.value, *(each.value for each in self._comparison.spoken_of(claim, fact, self._today))]
            ceilings = [each.value for each in self._comparison.theirs(claim, fact)] or ceilings
            if claim.value <= max(ceilings):
                return _checked(claim, outcome._replace(verdict="right")) if fact.kind == "limit" else None
            above.append((fact, claim, outcome))
        fact, claim, outcome = above[0]
        return _checked(claim, outcome if fact.kind == "limit" else outcome.doubted("it may not be a limit"))


def _is_for_others(claim: FigureClaim, fact: Fact) -> bool:
    """The figure that most people get, when it is wrong for this customer, is no coincidence."""
    if fact.unit == "years":
        return claim.of_the_customer and claim.offered_as == "guessed" and was_once(claim, fact)
    return claim.of_the_customer and fact.unit.isupper() and claim.value == fact.history[-1].value


def _is_untied(claim: FigureClaim) -> bool:
    return claim.subject is None or claim.offered_as in _HINTED


def _checked(claim: FigureClaim, outcome: Outcome) -> CheckedClaim:
    return CheckedClaim(**claim.__dict__, **outcome._asdict())


def _unmatched(claim: FigureClaim, fact: Fact, outcome: Outcome) -> CheckedClaim | None:
    """The less the words tie a number to the fact, the more its size must, before it is held against the adviser."""
    near, offered = is_near(claim, fact), claim.offered_as
    if offered == "aside" and not any(each.value == claim.value for each in fact.history):
        return None
    if offered == "let_pass" and outcome.verdict != "wrong":
        return None
    if not near and offered != "stated":
        unknown = Outcome("unverifiable", "the knowledge base has no such figure")
        return (
            None if offered in ("nearby", "let_pass") else _checked(claim.model_copy(update={"subject": None}), unknown)
        )
    stale = offered != "aside" and fact.unit.isupper() and any(each.value == claim.value for each in fact.history)
    loose = offered in _HINTED and not (stale or _is_for_others(claim, fact))
    doubts = [*claim.qualms, *["it may be some other figure"] * loose]
    return _checked(claim, outcome.doubted(doubts[0]) if doubts and outcome.verdict == "wrong" else outcome)
