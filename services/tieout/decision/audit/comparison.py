"""Compares a figure with one fact, as it stood on the day that is spoken of and for the person who is spoken to."""

import datetime as dt
from collections.abc import Iterator
from decimal import Decimal
from itertools import groupby
from operator import attrgetter
from typing import NamedTuple

from babel.numbers import format_currency

from tieout.domain.knowledge.conduct import ConductPack
from tieout.domain.knowledge.facts import Fact, Value, Variant
from tieout_contracts.audit import Verdict
from tieout_contracts.base import Citation
from tieout_contracts.extraction import Days, ExtractedRun, FigureClaim

# However it is rounded, "about £100,000" does not describe £120,000.
MOST_LOST_TO_ROUNDING = Decimal("0.05")
_FURTHEST = 12  # times too large or too small, and still a mistake for the figure
_WEEKS = 52


class Outcome(NamedTuple):
    verdict: Verdict
    reason: str
    expected: str = ""
    citation: Citation | None = None

    def doubted(self, why: str) -> "Outcome":
        return self._replace(verdict="unverifiable", reason=f"{why}; {self.reason}")


class Comparison:
    """Holds claims to facts, for one conversation's date and customer."""

    def __init__(self, run: ExtractedRun, pack: ConductPack) -> None:
        self._pack, self._today = pack, run.transcript.date
        self._customer, self._fetched = run.extraction.particulars, run.fetched
        by_turn = groupby(run.extraction.claims, attrgetter("turn"))
        self._said = {turn: {claim.value for claim in claims} for turn, claims in by_turn}

    def check(self, claim: FigureClaim, fact: Fact) -> Outcome:
        citation = self._pack.cite(fact)
        if claim.unit != fact.unit:
            return Outcome("unverifiable", f"{fact.title} is in {fact.unit}, not {claim.unit}")
        if theirs := self._for_this_customer(claim, fact):
            return theirs
        if claim.tense and claim.date is None:
            return self._check_undated(claim, fact, citation)
        day = claim.date or self._today
        if value := fact.on(day):
            return self._under_conditions(claim, fact, day, compare(claim, fact, value, day, citation))
        for live in self._fetched:
            if (live.fact, live.day) == (fact.id, day):
                value = Value(since=live.day, value=live.value, provisional=live.provisional)
                return compare(claim, fact, value, day, live.citation)
        return Outcome("unverifiable", f"{fact.title} is not known for {day}")

    def spoken_of(self, claim: FigureClaim, fact: Fact, day: dt.date) -> Iterator[Variant]:
        return (each for each in fact.variants_on(day) if each.condition in claim.conditions)

    def theirs(self, claim: FigureClaim, fact: Fact) -> list[Variant]:
        """What the figure must be, if it is given to this customer and all that they may be has a variant."""
        born, variants = self._customer.born, self._may_be_theirs(fact)
        # An age leaves a year of birthdays, and all of them must be covered.
        ends = [Days(first=day, last=day) for day in (born.first, born.last)] if born else [None]
        customers = (self._customer.model_copy(update={"born": end}) for end in ends)
        settled = all(any(variant.may_hold_for(each) for variant in variants) for each in customers)
        told_theirs = any(each.value in self._said[claim.turn] for each in variants)
        return variants if settled and claim.of_the_customer and not (claim.tense or told_theirs) else []

    def _may_be_theirs(self, fact: Fact) -> list[Variant]:
        fitting = (each for each in fact.variants if each.may_hold_for(self._customer) and fact.on(self._today))
        return [each for each in fitting if each.since <= self._today or each.born_from or each.born_to]

    def _for_this_customer(self, claim: FigureClaim, fact: Fact) -> Outcome | None:
        """Where a figure depends on who they are, one that is given to this customer must be theirs."""
        if right := next((each for each in self._may_be_theirs(fact) if _matches(claim, each)), None):
            return _by_variant("right", fact, right, self._pack.cite(fact))
        theirs = self.theirs(claim, fact)
        return _by_variant("wrong", fact, theirs[0], self._pack.cite(fact)) if theirs else None

    def _under_conditions(self, claim: FigureClaim, fact: Fact, day: dt.date, plain: Outcome) -> Outcome:
        if plain.verdict == "right" or claim.period not in (None, fact.period):
            return plain
        spoken_of, citation = list(self.spoken_of(claim, fact, day)), self._pack.cite(fact)
        if meant := next((each for each in spoken_of if _matches(claim, each)), None):
            return _by_variant("right", fact, meant, citation)
        by_birth = (each for each in fact.variants_on(day) if each.born_from or each.born_to)
        if someones := next((each for each in by_birth if _matches(claim, each)), None):
            return _by_variant("right", fact, someones, citation).doubted("it does not say for whom")
        # Conditions can combine, in ways that the pack does not list.
        raised = [each for each in spoken_of if claim.value > each.value]
        if raised and claim.offered_as != "stated" and not was_once(claim, fact):
            return plain.doubted(f"it differs {raised[0].condition}")
        return plain

    def _check_undated(self, claim: FigureClaim, fact: Fact, citation: Citation) -> Outcome:
        """A history has a beginning and an end, so a figure that is not in it may have been true, or come true."""
        past = [value for value in fact.history if value.since <= self._today]
        to_come = [*fact.history[max(len(past) - 1, 0) :], *(each for each in fact.variants if each.born_from)]
        for value in reversed(past) if claim.tense == "past" else to_come:
            if claim.period in (None, fact.period) and _matches(claim, value):
                return Outcome("right", f"{fact.title} from {value.since}", _expected(fact, value), citation)
        return Outcome("unverifiable", f"it gives no date, and is not among the {claim.tense} values of {fact.title}")


def shown(number: Decimal, unit: str) -> str:
    if not unit.isupper():
        return f"{number.normalize():f}{'%' if unit == 'percent' else ''}"
    pattern = "¤#,##0" if number == int(number) else "¤#,##0.00"
    return format_currency(number, unit, pattern, locale="en", currency_digits=False)


def read_as(claim: FigureClaim, fact: Fact) -> FigureClaim:
    """Of a limit in the tens of thousands, "is it still 85?" means 85,000."""
    claim = claim.model_copy(update={"subject": fact.id, "date": _day(claim, fact), "since": None})
    if fact.unit == "percent" and not fact.period and claim.period == "year":  # a rate is yearly unless it says not
        claim = claim.model_copy(update={"period": None})
    if claim.unit != "bare":
        return claim
    scale = 1000 if fact.unit.isupper() and claim.value * 100 < fact.history[-1].value else 1
    return claim.model_copy(update={"unit": fact.unit, "value": claim.value * scale})


def was_once(claim: FigureClaim, fact: Fact) -> bool:
    return any(value.allows(claim.value) for value in (*fact.history, *(v for v in fact.variants if v.words)))


def is_near(claim: FigureClaim, fact: Fact) -> bool:
    """Near enough to be a mistaken or a converted figure, and not some other sum."""
    values = [each.value for each in (*fact.history, *(each for each in fact.variants if each.value))]
    if fact.period and claim.period not in (None, fact.period) and claim.value <= max(values) * _WEEKS * 2:
        return True
    return min(values) / _FURTHEST <= claim.value <= (max(values) or _FURTHEST**4) * _FURTHEST


def compare(claim: FigureClaim, fact: Fact, value: Value, day: dt.date, citation: Citation) -> Outcome:
    expected, matches = _expected(fact, value), _matches(claim, value)
    truth = f"{fact.title} on {day} is {expected}"
    if claim.period and claim.period != fact.period:
        # The fact's own number with another period is wrong. Any other number may be a conversion.
        if matches and fact.period:
            return Outcome("wrong", truth, expected, citation)
        return Outcome("unverifiable", f"it is given by the {claim.period}, but {truth}", expected, citation)
    if matches:
        return Outcome("right", truth, expected, citation)
    if value.provisional:
        return Outcome("unverifiable", f"{truth}, but only provisionally", expected, citation)
    return Outcome("wrong", truth, expected, citation)


def _day(claim: FigureClaim, fact: Fact) -> dt.date | None:
    """A figure is right for "2023" if it held on any day of it, so that is the day that is meant."""
    if not (claim.since and claim.date):
        return claim.date
    days = (claim.since, *(each.since for each in fact.history if claim.since < each.since <= claim.date))
    return next((day for day in days if (value := fact.on(day)) and value.allows(claim.value)), claim.date)


def _by_variant(verdict: Verdict, fact: Fact, variant: Variant, citation: Citation) -> Outcome:
    expected = _expected(fact, variant)
    return Outcome(verdict, f"{fact.title} is {expected} {variant.condition}", expected, citation)


def _matches(claim: FigureClaim, value: Value) -> bool:
    slack = min(claim.tolerance, abs(value.value) * MOST_LOST_TO_ROUNDING)
    return value.allows(claim.value) or abs(claim.value - value.value) <= slack


def _expected(fact: Fact, value: Value) -> str:
    numbers = " to ".join(shown(each, fact.unit) for each in (value.value, value.up_to) if each is not None)
    return f"{numbers} a {fact.period}" if fact.period else numbers
