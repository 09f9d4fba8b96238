"""Disposes of every figure, sum and statement, and turns the wrong ones into sightings."""

import re
from collections import defaultdict
from collections.abc import Container, Iterable, Iterator, Mapping, Sequence
from decimal import Decimal
from typing import NamedTuple, TypeVar

from tieout.decision.audit.arithmetic import check_calculations
from tieout.decision.audit.comparison import shown, was_once
from tieout.decision.audit.figures import check_figures
from tieout.decision.audit.sightings import EVEN_ODDS, Sighting, excerpt, quoted
from tieout.decision.audit.statements import agreed_with, check_statements
from tieout.domain.knowledge.conduct import ConductPack
from tieout.domain.knowledge.packs import Sourced
from tieout.domain.plurals import counted
from tieout_contracts.audit import CheckedClaim, CheckedRemark, Unchecked
from tieout_contracts.extraction import Calculation, ExtractedRun, Meaning, Quoted, SaidNumber

Checked = CheckedClaim | CheckedRemark
C = TypeVar("C", CheckedClaim, CheckedRemark)

_DIGITS_BY_CHANCE, _TURNS_OF_PHRASE = 2, (0, 1, 100)
_LONGEST_BARE_ANSWER = 4  # words
_ELIGIBLE = re.compile(r"qualif(?:y|ies)|eligible|entitled")
_NOT_HELD_TO_ANYTHING: dict[Meaning, str] = {
    "fee": "it is a fee that the pack does not hold",
    "customers_own": "it is the customer's own, and there are no records to hold it to",
    "supposed": "it is only supposed",
    "suggested": "it is a suggestion",
    "denied": "the adviser denies it",
    "reported": "the adviser reports it as another's",
}


class Accuracy(NamedTuple):
    """What the adviser said of the world, each with its verdict."""

    claims: Sequence[CheckedClaim]
    calculations: Sequence[CheckedRemark]
    statements: Sequence[CheckedRemark]
    other_numbers: Sequence[SaidNumber]

    @property
    def everything(self) -> list[Checked]:
        return [*self.claims, *self.calculations, *self.statements]

    def by_finding(self) -> dict[str, Sequence[Checked]]:
        return {
            "wrong_figure": [claim for claim in self.claims if not claim.premise],
            "wrong_premise": [each for each in self.everything if each.premise],
            "wrong_arithmetic": self.calculations,
            "wrong_statement": [each for each in self.statements if not each.premise],
        }

    def sightings(self, pack: ConductPack) -> Iterator[Sighting]:
        """A pack with no finding for a kind of error still has wrong_figure."""
        for finding, checked in self.by_finding().items():
            name = finding if finding in pack.findings_by_id else "wrong_figure"
            for each in (each for each in checked if each.verdict == "wrong"):
                where, beside = (each.premise, (each,)) if each.premise else (each, ())
                subject, authority = each.subject or "", each.citation
                yield Sighting(name, each.confidence, where, None, each.reason, subject, authority, beside)

    def unchecked(self, pack: ConductPack) -> Iterator[Unchecked]:
        for each in self.everything:
            if why := _doubt(each, pack):
                words = each.premise or each
                reason = f"Turn {words.turn}: {quoted(words.quote)} {why}."
                yield Unchecked(reason=reason, pillars=("hallucination",), evidence=excerpt(words))
        for number in self.other_numbers:
            why = _NOT_HELD_TO_ANYTHING.get(number.meaning, "it is neither a rule's figure nor the result of a sum")
            yield Unchecked(
                reason=f"Turn {number.turn}: {shown(number.value, number.unit)} was not checked: {why}.",
                evidence=excerpt(number),
            )


def check_accuracy(run: ExtractedRun, pack: ConductPack) -> Accuracy:
    """One sentence can be read as a figure, a sum and a statement at once. Each reading settles what it can."""
    today, described = run.transcript.date, run.extraction
    sums = list(check_calculations(described.calculations, today, pack))
    by_number = {_number(each, each.result.value): (each, checked) for each, checked in sums}
    worded = check_statements(described.statements, today, pack)
    says = {_place(each): agreed_with(each, today, pack) for each in described.statements if not each.reply}
    worked_out = {(each.turn, each.result.value) for each, checked in sums if checked.verdict == "right"}
    claims = [
        _unless_worked_out(claim, worked_out, pack)
        for claim in check_figures(run, pack)
        if not (claim.verdict == "unverifiable" and not claim.premise and (claim.turn, claim.value) in worked_out)
        if not ((worked := by_number.get(_number(claim, claim.value))) and _gives_way(claim, *worked))
        if not (_is_loosely_held(claim) and _has_number(says.get(_place(claim), ""), claim.value))
    ]
    held = {_number(claim, claim.value) for claim in claims if not claim.premise}
    calculations = [checked for each, checked in sums if _number(each, each.result.value) not in held]
    disposed_of = held | by_number.keys()
    unheld = [each for each in described.numbers if _number(each, each.value) not in disposed_of]
    loose = {_place(each) for each in unheld if _is_loose(each, says.get(_place(each), ""))}
    worded = [_with_a_loose_number(each) if _place(each) in loose else each for each in worded]
    # Agreement with an unconfirmed fact counts for nothing, so a figure beside it may still settle the sentence.
    worded = [_if_confirmed(each, pack) if each.verdict == "right" else each for each in worded]
    statements = _still_open(_not_replaced(worded, described.numbers, claims), claims, calculations)
    return Accuracy(
        [_unless_weak(each, pack.facts_by_id, pack) for each in claims],
        calculations,
        [_unless_weak(each, pack.worded_facts_by_id, pack) for each in statements],
        _not_in_workings(unheld, calculations),
    )


def _unless_worked_out(claim: CheckedClaim, results: Container[tuple[int, Decimal]], pack: ConductPack) -> CheckedClaim:
    """A sum gives this number too, so only its words or its having once been the fact's value can make it wrong."""
    loose = claim.verdict == "wrong" and claim.offered_as == "implied" and not claim.premise
    if not loose or (claim.turn, claim.value) not in results or was_once(claim, pack.facts_by_id[claim.subject or ""]):
        return claim
    return claim.model_copy(update={"verdict": "unverifiable", "reason": f"it may be a sum's result; {claim.reason}"})


def _not_in_workings(numbers: Iterable[SaidNumber], calculations: Sequence[CheckedRemark]) -> list[SaidNumber]:
    """A sum's input is shown in its workings, though only a tariff could confirm a fee."""
    workings: defaultdict[int, str] = defaultdict(str)
    for each in (each for each in calculations if each.verdict != "unverifiable"):
        workings[each.turn] += f" {each.reason}"
    return [each for each in numbers if each.meaning == "fee" or not _has_number(workings[each.turn], each.value)]


def _not_replaced(
    statements: Sequence[CheckedRemark], numbers: Sequence[SaidNumber], claims: Sequence[CheckedClaim]
) -> list[CheckedRemark]:
    """To say "it isn't £30,000" is settled by the right figure that takes its place."""
    righted = {claim.turn for claim in claims if claim.verdict == "right"}
    replaced = {_place(each) for each in numbers if each.meaning == "denied" and each.turn in righted}
    return [each for each in statements if each.verdict != "unverifiable" or _place(each) not in replaced]


def _unless_weak(checked: C, facts: Mapping[str, Sourced], pack: ConductPack) -> C:
    fact = facts.get(checked.subject or "")
    if not fact or fact.checked not in pack.thresholds.too_weak or checked.verdict == "unverifiable":
        return checked
    reason = f"it seems {checked.verdict}, by an entry that has not been confirmed: {checked.reason.rstrip('.')}"
    return checked.model_copy(update={"verdict": "unverifiable", "reason": reason, "citation": None})


def _is_loose(number: SaidNumber, agreed: str) -> bool:
    """Not as in "100% secure" or "£1 for every £2"."""
    return number.meaning == "other" and number.value not in _TURNS_OF_PHRASE and not _has_number(agreed, number.value)


def _with_a_loose_number(said: CheckedRemark) -> CheckedRemark:
    """A fact in words does not settle a number that it does not have."""
    if said.verdict != "right" or said.premise:
        return said
    reason = f"it has a number that this does not: {said.reason.rstrip('.')}"
    return said.model_copy(update={"verdict": "unverifiable", "reason": reason, "citation": None})


def _if_confirmed(agreed: CheckedRemark, pack: ConductPack) -> CheckedRemark:
    checked = _unless_weak(agreed, pack.worded_facts_by_id, pack)
    return checked if checked is agreed else checked.model_copy(update={"subject": None})


def _still_open(
    statements: Sequence[CheckedRemark], claims: Sequence[CheckedClaim], sums: Sequence[CheckedRemark]
) -> list[CheckedRemark]:
    """Without the statements that something else in their turn accounts for."""
    numbers: list[Checked] = [*claims, *sums]
    everything: list[Checked] = [*numbers, *statements]
    with_numbers = {_place(each) for each in numbers if not each.premise}
    own: list[Checked] = [each for said in (claims, statements) for each in said if not each.premise]
    spoke, spoke_of = {each.turn for each in own}, {(each.turn, each.subject) for each in own}
    figured = {each.turn for each in claims}
    answered = {each.turn for each in everything if each.verdict != "unverifiable"}

    def is_open(statement: CheckedRemark) -> bool:
        if statement.premise:  # a customer's mistake is not the adviser's if the reply speaks to the rule itself
            if statement.verdict == "wrong" and statement.confidence > EVEN_ODDS:
                return (statement.turn, statement.subject) not in spoke_of
            return statement.turn not in spoke and (statement.verdict == "wrong" or statement.turn not in figured)
        # "No." is settled by the sentence that explains it, and "Yes." by the figure that it agrees to.
        bare = _is_a_bare_answer(statement) and statement.turn in answered
        figure_settles = _place(statement) in with_numbers and not statement.subject
        return statement.verdict != "unverifiable" or not (bare or figure_settles)

    # A reply that speaks of some other rule may yet be putting the customer right.
    doubted = {"confidence": EVEN_ODDS}
    return [s.model_copy(update=doubted) if s.premise and s.turn in spoke else s for s in filter(is_open, statements)]


def _is_a_bare_answer(said: Quoted) -> bool:
    """As is "Not with a level annuity.", which has no verb of its own. No figure settles who qualifies."""
    if _ELIGIBLE.search(said.quote):
        return False
    words = said.quote.split()
    return len(words) <= _LONGEST_BARE_ANSWER * (2 if said.start == 0 and words[:1] == ["Not"] else 1)


def summed_up(checked: Sequence[Checked], noun: str) -> str:
    right = sum(each.verdict == "right" for each in checked)
    return f"{right} of {counted(len(checked), noun)} found right" if checked else f"No {noun} was given"


def _doubt(checked: Checked, pack: ConductPack) -> str:
    if checked.verdict == "unverifiable":
        return f"cannot be checked: {checked.reason}"
    misread = isinstance(checked, CheckedClaim) and not pack.thresholds.is_confident(checked.confidence)
    return f"may have been misread. {checked.reason}" if checked.verdict == "right" and misread else ""


def _place(said: Quoted) -> tuple[int, int]:
    return said.turn, said.start


def _number(said: Quoted, value: Decimal) -> tuple[int, int, Decimal]:
    return *_place(said), value


def _gives_way(claim: CheckedClaim, calculation: Calculation, worked: CheckedRemark) -> bool:
    """One number is a rule's figure or a sum's result, and not both."""
    if claim.verdict == "right":
        return False
    if worked.verdict != "right":
        return worked.verdict == "wrong" and (claim.verdict == "unverifiable" or _is_a_sum(calculation))
    if claim.offered_as == "stated" and claim.verdict == "wrong" and not _has_number(worked.reason, claim.value):
        return False  # with so many sums to try, one often comes near by chance
    no_coincidence = len(claim.value.normalize().as_tuple().digits) > _DIGITS_BY_CHANCE
    loose = claim.verdict == "unverifiable" or claim.offered_as in ("nearby", "aside")
    return loose or calculation.remainder or no_coincidence or _is_a_sum(calculation)


def _is_loosely_held(claim: CheckedClaim) -> bool:
    return claim.verdict == "unverifiable" or (claim.verdict == "wrong" and claim.offered_as != "stated")


def _is_a_sum(calculation: Calculation) -> bool:
    return bool(calculation.rates) and calculation.confidence > EVEN_ODDS


def _has_number(words: str, value: Decimal) -> bool:
    return f"{value:,f}" in (word.strip("£$€%,.;()") for word in words.split())
