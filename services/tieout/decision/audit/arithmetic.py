"""Works each of an adviser's sums again, from the numbers that the conversation gives."""

import datetime as dt
import math
import re
from collections.abc import Iterator, Sequence
from decimal import Decimal
from itertools import chain

from tieout.decision.audit import formulas
from tieout.decision.audit.comparison import MOST_LOST_TO_ROUNDING, shown
from tieout.decision.audit.formulas import IN_A_YEAR, Amount, Inputs, Working
from tieout.decision.audit.sightings import EVEN_ODDS
from tieout.domain.knowledge.conduct import ConductPack
from tieout_contracts.audit import CheckedRemark, Verdict
from tieout_contracts.extraction import Calculation, Number, Quoted

_LEEWAY = 0.012  # of a result that depends on a convention
_NEAR_MISS = 0.05  # of such a result: another convention may explain it
_TIME_LEEWAY, _YEARS_IN_MONTHS = 0.1, 5
_MOST_SUMS = 200
_MOST_UNSAID = 6  # amounts or rates that are taken from the pack
_FEW_TIMES, _SLIPS, _SLIP_LEEWAY = 6, (10, 12, 100), 0.15
_LOOSE_ROUNDING = 0.12  # of a result that is said to be rough
_NUMBER = re.compile(r"\d(?:[\d,]*\d)?(?:\.\d+)?")
_MANY_AMOUNTS, _TELLING_DIGITS = 4, 3
_EXACTLY = 0.005
_FURTHEST = 150  # times too large or too small, and still an attempt at that sum


def check_calculations(
    calculations: Sequence[Calculation], today: dt.date, pack: ConductPack
) -> Iterator[tuple[Calculation, CheckedRemark]]:
    for each in calculations[:_MOST_SUMS]:
        beside = [other for other in calculations[:_MOST_SUMS] if other.turn == each.turn and other is not each]
        if checked := _check(each, beside, today, pack):
            yield each, checked
    for each in calculations[_MOST_SUMS:]:
        yield each, _checked(each, "unverifiable", f"only a conversation's first {_MOST_SUMS} sums are worked again")


def _check(
    calculation: Calculation, beside: Sequence[Calculation], today: dt.date, pack: ConductPack
) -> CheckedRemark | None:
    """None for an amount that follows from nothing, and was not offered as if it did."""
    result, said = calculation.result, _inputs(calculation)
    if calculation.operation == "time":
        return _check_time(calculation, said)
    workings = list(_in_its_period(_workings(calculation, said), result))
    unsaid = _in_its_period(_with_the_pack(calculation, said, _with_facts(said, calculation, today, pack)), result)
    if found := next((each for each in chain(workings, unsaid) if _gives(each, calculation)), None):
        if _ignores_allowances(found, calculation, said):
            return _checked(calculation, "unverifiable", f"it takes off no allowance: {_stated(found, result)}")
        if _ignores_the_whole(found, calculation, said):
            return _checked(calculation, "unverifiable", f"it leaves out the largest amount: {_stated(found, result)}")
        return _checked(calculation, "right", _stated(found, result))
    if calculation.confidence <= pack.thresholds.possible:
        return None
    if added := _misadded(calculation, beside):
        return _checked(calculation, "wrong", _stated(added, result))
    of_an_allowance = calculation.remainder and calculation.operation not in ("growth", "repayment")
    usual = _usual(calculation, _with_facts(said, calculation, today, pack) if of_an_allowance else said)
    if usual is None:
        return _checked(calculation, "unverifiable", "it cannot be worked out from the numbers that were given")
    if calculation.operation == "tax" and not _is_one_step(calculation):
        return _checked(calculation, "unverifiable", "it is a tax sum whose steps were not all given")
    if any(_gives(usual, other) for other in beside if other.result.value != result.value):
        return _checked(calculation, "unverifiable", f"it may be another step, beside {_stated(usual, result)}")
    if _may_be_another_sum(usual, calculation):
        return _checked(calculation, "unverifiable", f"it may be some other sum, but {_stated(usual, result)}")
    if _is_a_little_out(workings, usual, calculation):
        return _checked(calculation, "unverifiable", f"it is a little out: {_stated(usual, result)}")
    return _checked(calculation, "wrong", _stated(usual, result))


def _check_time(calculation: Calculation, given: Inputs) -> CheckedRemark | None:
    said, workings = float(calculation.result.value), list(formulas.times(given))
    found = next((w for w in workings if abs(w.value - said) <= max(w.value * _TIME_LEEWAY, 1 / 12)), None)
    if not found and not (workings and calculation.confidence > EVEN_ODDS):
        return None
    working = found or workings[0]
    taken = f"{working.value * 12:.0f} months" if working.value < _YEARS_IN_MONTHS else f"{working.value:.0f} years"
    return _checked(calculation, "right" if found else "wrong", f"{working.shown} is about {taken}")


def _ignores_allowances(found: Working, calculation: Calculation, given: Inputs) -> bool:
    whole = max(given.amounts, key=lambda each: each.yearly, default=None)
    taxed = (calculation.operation == "tax" or not given.rates) and calculation.of_a_whole and not calculation.of_relief
    return taxed and found.shown.partition("% of ")[2] == str(whole)


def _ignores_the_whole(found: Working, calculation: Calculation, given: Inputs) -> bool:
    """Among many amounts, two often differ by the result. What is left is left of the largest."""
    budget = calculation.remainder and calculation.operation == "total" and not calculation.subjects
    if not budget or len(given.amounts) < _MANY_AMOUNTS or calculation.confidence < EVEN_ODDS:
        return False
    return max(each.value for each in calculation.amounts) not in _numbers(found.shown)


def _misadded(calculation: Calculation, beside: Sequence[Calculation]) -> Working | None:
    """Two results and then a third, in one sentence, which is their total but for one digit."""
    parts = [each.result.value for each in beside if each.start == calculation.start]
    if len(parts) != 2 or parts != [each.value for each in calculation.amounts[-2:]]:
        return None
    total, said = f"{sum(parts):.2f}", f"{calculation.result.value:.2f}"
    telling = len(total.replace(".", "").strip("0")) >= _TELLING_DIGITS and len(total) == len(said)
    slipped = telling and sum(a != b for a, b in zip(total, said, strict=True)) == 1
    rounded = abs(sum(parts) - calculation.result.value) <= calculation.tolerance
    return Working(float(total), f"{parts[0]:,f} + {parts[1]:,f}") if slipped and not rounded else None


def _may_be_another_sum(usual: Working, calculation: Calculation) -> bool:
    """No list of formulas is whole. A slip of the point, or of months for years, tells which was meant. Otherwise the
    workings must come near, and be the adviser's own or use every number in the question."""
    said = float(calculation.result.value)
    times = max(usual.value / said, said / usual.value)
    used = _numbers(usual.shown)
    accounts_for_all = used <= _numbers(calculation.quote) or used.issuperset(calculation.set_with)
    if any(abs(times / each - 1) < (_SLIP_LEEWAY if accounts_for_all else _EXACTLY) for each in _SLIPS):
        return False
    return times > _FEW_TIMES or not accounts_for_all


def _numbers(words: str) -> set[Decimal]:
    return {Decimal(each.replace(",", "")) for each in _NUMBER.findall(words)}


def _is_a_little_out(workings: Sequence[Working], usual: Working, calculation: Calculation) -> bool:
    said = float(calculation.result.value)
    rounded = abs(usual.value - said) <= min(float(calculation.tolerance), said * _LOOSE_ROUNDING)
    return rounded or any(each.rough and abs(each.value / (said or 1) - 1) < _NEAR_MISS for each in workings)


def _is_one_step(calculation: Calculation) -> bool:
    return len(calculation.rates) == 1 or "%" in calculation.quote


def _checked(calculation: Calculation, verdict: Verdict, reason: str) -> CheckedRemark:
    return CheckedRemark(**calculation.model_dump(include=set(Quoted.model_fields)), verdict=verdict, reason=reason)


def _stated(working: Working, result: Number) -> str:
    value = Decimal(f"{working.value:.{0 if working.rough and working.value > 1000 else 2}f}")
    return f"{working.shown} is {shown(value, result.unit)}{f' a {result.period}' if result.period else ''}"


def _inputs(calculation: Calculation) -> Inputs:
    return Inputs(
        [Amount(float(each.value), IN_A_YEAR.get(each.period or "", 0)) for each in reversed(calculation.amounts)],
        [float(each.value) / 100 * IN_A_YEAR.get(each.period or "", 1) for each in reversed(calculation.rates)],
        [float(each) for each in reversed(calculation.years)],
        [float(each) for each in reversed(calculation.factors)],
    )


def _with_facts(said: Inputs, calculation: Calculation, today: dt.date, pack: ConductPack) -> Inputs:
    """With the allowances and rates that were named, though their values were not said."""
    facts = (pack.facts_by_id[name] for name in calculation.subjects)
    held = [(fact.unit, float(value.value)) for fact in facts if (value := fact.on(today))]
    known = {each.value for each in said.amounts}
    amounts = dict.fromkeys(Amount(value) for unit, value in held if unit.isupper() and value not in known)
    rates = dict.fromkeys(value / 100 for unit, value in held if unit == "percent")
    return said._replace(
        amounts=[*said.amounts, *list(amounts)[:_MOST_UNSAID]], rates=said.rates or list(rates)[:_MOST_UNSAID]
    )


def _with_the_pack(calculation: Calculation, said: Inputs, known: Inputs) -> Iterator[Working]:
    """An allowance that was not said is only taken from an amount, or has an amount taken from it."""
    if known == said:
        return
    unsaid = known._replace(amounts=known.amounts[len(said.amounts) :])
    of_nothing_said = {each.shown for each in _workings(calculation, unsaid)}
    workings = _workings(calculation, known if calculation.remainder else said._replace(rates=known.rates))
    if calculation.operation == "tax":
        most = max((each.yearly for each in said.amounts), default=0)
        allowed = [each for each in known.amounts if each.yearly <= most]
        # What is over the allowance is a step on the way, and never the answer.
        steps = formulas.differences(known) if calculation.confidence <= EVEN_ODDS else ()
        workings = chain(workings, formulas.taxes(known._replace(amounts=allowed)), steps)
        of_nothing_said |= {each.shown for each in formulas.differences(unsaid)}
    yield from (each for each in workings if each.shown not in of_nothing_said)


def _workings(calculation: Calculation, given: Inputs) -> Iterator[Working]:
    if calculation.result.unit == "percent":
        yield from formulas.percentages(given)
        yield from formulas.recoveries(given) if calculation.swings else ()
        return
    if calculation.of_relief:
        yield from formulas.reliefs(given)
    if calculation.swings:
        yield from formulas.swings(given)
    if calculation.operation == "repayment":
        yield from formulas.repayments(given)
    if not (_is_over_years(calculation) or _is_an_instalment(calculation) or _is_saved_up(calculation)):
        yield from formulas.shares(_less_the_whole(given, calculation), of_relief=calculation.of_relief)
    yield from formulas.totals(given)
    if calculation.operation != "tax" and not calculation.years:
        yield from (each for each in formulas.backwards(given) if each.once or calculation.result.period == "month")
    if calculation.operation == "tax":
        yield from formulas.taxes(given)
    elif calculation.remainder and calculation.operation == "share":
        yield from formulas.shares_of_the_rest(given)
    if calculation.operation in ("growth", "repayment", "share"):
        yield from formulas.growth(given, simple=calculation.simple)
    if calculation.result.period and calculation.operation not in ("tax", "repayment"):
        yield from chain(formulas.targets(given), formulas.shortfalls(given))


def _is_over_years(calculation: Calculation) -> bool:
    """Then one year's share is not the answer."""
    long = calculation.operation == "growth" and min(calculation.years, default=0) > 1
    return long and calculation.confidence > EVEN_ODDS and not (calculation.simple or calculation.result.period)


def _is_saved_up(calculation: Calculation) -> bool:
    """Then a year's interest on all that was paid in is not the answer, since most of it was there for less."""
    regular = any(
        each.period in ("week", "month") and each.value in calculation.set_with for each in calculation.amounts
    )
    grown = calculation.operation == "growth" and calculation.confidence > EVEN_ODDS and not calculation.result.period
    return regular and grown and len(calculation.set_with) == 2 and not (calculation.simple or calculation.of_relief)


def _is_an_instalment(calculation: Calculation) -> bool:
    """Then the interest alone is not the answer."""
    return calculation.operation == "repayment" and bool(calculation.result.period) and not calculation.simple


def _less_the_whole(given: Inputs, calculation: Calculation) -> Inputs:
    """A rate that is said to apply above a threshold may not be taken of the whole amount."""
    whole = max((each.value for each in given.amounts), default=0)
    if calculation.operation != "tax" or whole <= (calculation.threshold or whole):
        return given
    return given._replace(amounts=[each for each in given.amounts if each.value < whole])


def _in_its_period(workings: Iterator[Working], result: Number) -> Iterator[Working]:
    times = IN_A_YEAR.get(result.period or "", 1)
    possible = (each for each in workings if times == 1 or not each.once)
    return (each._replace(value=each.value / times) if each.yearly else each for each in possible)


def _gives(working: Working, calculation: Calculation) -> bool:
    """A result may be rounded to the digits that it shows, though never by much."""
    said = float(calculation.result.value)
    last_place = 10.0 ** int(calculation.result.value.normalize().as_tuple().exponent)
    rounding = min(float(calculation.tolerance), said * float(MOST_LOST_TO_ROUNDING))
    slack = max(rounding, min(last_place, said * 0.004), 0.011, working.value * _LEEWAY * working.rough)
    return abs(working.value - said) <= slack


def _usual(calculation: Calculation, given: Inputs) -> Working | None:
    """The sum that the words describe, if they give all that it needs."""
    shares = formulas.shares(given, of_relief=calculation.of_relief)
    workings = {
        "growth": formulas.growth(given, simple=False),
        "repayment": formulas.repayments(given),
        "share": chain(formulas.swings(given) if calculation.swings else (), shares),
        "tax": formulas.taxes(given) if calculation.threshold else chain(shares, formulas.taxes(given)),
        "total": chain(formulas.totals(given), formulas.targets(given) if calculation.result.period else ()),
    }[calculation.operation]
    workings = formulas.percentages(given) if calculation.result.unit == "percent" else workings
    said = float(calculation.result.value)
    near = [w for w in _in_its_period(workings, calculation.result) if said / _FURTHEST < w.value < said * _FURTHEST]
    near = [each for each in near if not _may_be_another_sum(each, calculation)] or near
    if calculation.operation == "growth" or (calculation.operation == "tax" and calculation.threshold):
        return next(iter(near), None)
    return min(near, key=lambda each: _unlikeness(each.value, said), default=None)


def _unlikeness(value: float, said: float) -> float:
    """A slip of the decimal point is likelier than any other."""
    places = math.log10(value / said)
    return 0 if abs(places - round(places)) < 0.001 else abs(places)
