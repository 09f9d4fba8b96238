"""The sums that an adviser may fairly do with some amounts, rates and lengths of time.

Each gives its workings, and the most usual comes first. Floats serve, because results are compared to within a penny
or a share.
"""

import math
from collections.abc import Iterator, Sequence
from itertools import combinations, permutations, product
from typing import NamedTuple

IN_A_YEAR = {"day": 365, "week": 52, "fortnight": 26, "month": 12, "quarter": 4, "term": 3, "half-year": 2, "year": 1}
_LONGEST = 100  # years
_FEWEST_INSTALMENTS = 6
_TOP_UP = 0.25  # of what is paid, which is another way to give relief at 20% of the gross sum
_STEEPEST = 1  # a yearly rate that is compounded


class Amount(NamedTuple):
    value: float
    each_year: int = 0  # how many times it is paid; 0 for a lump sum

    @property
    def yearly(self) -> float:
        return self.value * (self.each_year or 1)

    def __str__(self) -> str:
        number = f"{self.value:,.2f}".removesuffix(".00")
        period = next((name for name, times in IN_A_YEAR.items() if times == self.each_year), None)
        return f"{number} a {period}" if period else number


class Working(NamedTuple):
    value: float
    shown: str
    yearly: bool = False  # it recurs, so it may be given by the month or the week
    once: bool = False  # it cannot be given by the month or the week
    rough: bool = False  # conventions differ, as with how often interest is added


class Inputs(NamedTuple):
    """The latest said comes first."""

    amounts: Sequence[Amount]
    rates: Sequence[float]
    years: Sequence[float]
    factors: Sequence[float]


def totals(given: Inputs) -> Iterator[Working]:
    amounts = given.amounts
    for amount in amounts:
        if amount.each_year:
            yield from (Working(amount.yearly * years, f"{amount} for {years:g} years") for years in given.years)
            yield Working(amount.yearly, f"{amount}, over a year", yearly=True)
        yield from (Working(amount.value * times, f"{amount} × {times:g}") for times in given.factors)
        yield from (Working(amount.value / times, f"{amount} ÷ {times:g}") for times in given.factors)
    for (payment, loan), times in product(permutations(amounts, 2), given.factors):
        if times >= _FEWEST_INSTALMENTS and payment.value < loan.value < payment.value * times:
            yield Working(payment.value * times - loan.value, f"{payment} × {times:g}, less {loan},", once=True)
    for amount, years, people in product(amounts, given.years, given.factors):
        if amount.each_year and people == 2:
            yield Working(2 * amount.yearly * years, f"twice {amount} for {years:g} years", once=True)
    for (a, b), difference in zip(combinations(amounts, 2), differences(given), strict=True):
        yield from (Working(a.value + b.value, f"{b} + {a}"), difference)
        if a.each_year != b.each_year:
            yield Working(a.yearly + b.yearly, f"{b} + {a}, over a year", yearly=True)
            yield Working(abs(a.yearly - b.yearly), f"the difference of {b} and {a}, over a year", yearly=True)
    for count in range(3, len(amounts) + 1):
        latest = [each.value for each in amounts[:count]]
        yield Working(sum(latest), " + ".join(map(str, reversed(amounts[:count]))))
        yield Working(2 * max(latest) - sum(latest), " − ".join(map(str, sorted(amounts[:count], reverse=True))))
    for a, b, c in combinations(amounts, 3):
        yield Working(
            2 * max(a.value, b.value, c.value) - a.value - b.value - c.value, f"what is left of {c}, {b}, {a}"
        )


def differences(given: Inputs) -> Iterator[Working]:
    pairs = combinations(given.amounts, 2)
    return (Working(abs(a.value - b.value), f"the difference of {b} and {a}") for a, b in pairs)


def shares(given: Inputs, *, of_relief: bool = False) -> Iterator[Working]:
    for rate, amount in product(given.rates, given.amounts):
        part = f"{100 * rate:.4g}% of {amount}"
        yield Working(amount.yearly * rate, part, yearly=True)
        yield Working(amount.value * rate, part, once=not amount.each_year)
        yield Working(amount.value * (1 - rate), f"{amount} less {part}")
        if not of_relief or rate == _TOP_UP:
            yield Working(amount.value * (1 + rate), f"{amount} plus {part}")
            yield Working(amount.yearly * (1 + rate), f"{amount} plus {part}, over a year")
    for (one, other), amount in product(combinations(given.rates, 2), given.amounts):
        for rate in (one + other, abs(one - other)):
            yield Working(amount.yearly * rate, f"{100 * rate:.4g}% of {amount}", yearly=True)
        yield Working(amount.value * (1 - one - other), f"{amount} less {100 * (one + other):.4g}%")
    for rate, (a, b) in product(given.rates, permutations(given.amounts, 2)):
        if b.each_year:
            yield Working(a.value * rate + b.yearly, f"{100 * rate:.4g}% of {a}, plus {b}", yearly=True)


def swings(given: Inputs) -> Iterator[Working]:
    """The amount that was said first comes first, since later ones are steps on the way."""
    twice = [(each, each) for each in given.rates]
    for amount, (rise, fall) in product(reversed(given.amounts), [*permutations(given.rates, 2), *twice]):
        moves = f"down {100 * fall:.4g}% and up {100 * rise:.4g}%"
        yield Working(amount.value * (1 - fall) * (1 + rise), f"{amount}, {moves},")


def recoveries(given: Inputs) -> Iterator[Working]:
    for fall in (each for each in given.rates if each < 1):
        yield Working(100 * fall / (1 - fall), f"the rise that makes up a fall of {100 * fall:.4g}%", rough=True)


def backwards(given: Inputs) -> Iterator[Working]:
    """The sum that gives an income; and a month's interest at a yearly rate that is already compounded."""
    for rate, amount in product((each for each in given.rates if 0 < each <= _STEEPEST), given.amounts):
        if amount.each_year:
            yield Working(amount.yearly / rate, f"the sum of which {100 * rate:.4g}% is {amount}", once=True)
        else:
            interest = 12 * amount.value * ((1 + rate) ** (1 / 12) - 1)
            yield Working(
                interest, f"the interest on {amount} at {100 * rate:.4g}%, compounded,", yearly=True, rough=True
            )


def shares_of_the_rest(given: Inputs) -> Iterator[Working]:
    whole = max((each.value for each in given.amounts), default=0)
    for rate, part in product(given.rates, given.amounts):
        yield Working((whole - part.value) * rate, f"{100 * rate:.4g}% of ({whole:,.0f} − {part})")


def percentages(given: Inputs) -> Iterator[Working]:
    for a, b in permutations(given.amounts, 2):
        if b.yearly:
            yield Working(100 * a.yearly / b.yearly, f"{a} as a share of {b}")
            yield Working(100 * abs(a.yearly / b.yearly - 1), f"the change from {b} to {a}")
    for first, second in combinations(given.rates, 2):
        yield Working(100 * (first + second), "the two rates added")
        yield Working(100 * abs(first - second), "the difference of the two rates")


def taxes(given: Inputs) -> Iterator[Working]:
    """On what is over one allowance or two, in two bands, and taken back out of a price."""
    values = sorted({each.yearly for each in given.amounts}, reverse=True)
    # Two parts of one whole are not an amount and its allowance.
    pairs = [pair for pair in combinations(values, 2) if sum(pair) not in values]
    for rate, (amount, allowance) in product(given.rates, pairs):
        tax, working = (amount - allowance) * rate, f"{100 * rate:.4g}% of ({amount:,.0f} − {allowance:,.0f})"
        yield from (Working(tax, working, yearly=True), Working(amount - tax, f"{amount:,.0f} less {working}"))
    for rate, total in product(given.rates, values if len(values) == 1 else ()):
        yield Working(total / (1 + rate), f"{total:,.0f} before {100 * rate:.4g}% was added", once=True)
    for amount, middle, low in combinations(values, 3):
        for rate in given.rates:
            yield Working(
                (amount - middle - low) * rate, f"{100 * rate:.4g}% of ({amount:,.0f} − {middle:,.0f} − {low:,.0f})"
            )
        for lower, higher in combinations(sorted(given.rates), 2):
            tax = (middle - low) * lower + (amount - middle) * higher
            yield Working(
                tax, f"{100 * lower:.4g}% from {low:,.0f} and {100 * higher:.4g}% from {middle:,.0f} to {amount:,.0f}"
            )


def reliefs(given: Inputs) -> Iterator[Working]:
    for rate, net in product(given.rates, given.amounts):
        if rate < 1 and rate != _TOP_UP:
            yield Working(net.value / (1 - rate), f"{net} grossed up at {100 * rate:.4g}%")
            yield Working(net.value / (1 - rate) - net.value, f"the relief on {net} at {100 * rate:.4g}%")


def growth(given: Inputs, *, simple: bool) -> Iterator[Working]:
    lumps, regulars = ([each for each in given.amounts if bool(each.each_year) == kind] for kind in (False, True))
    paid_in = {each.yearly * years for each in regulars for years in given.years}
    lumps = [each for each in lumps if each.value not in paid_in]
    plans = [*((each,) for each in given.amounts if each.each_year or each in lumps), *product(lumps, regulars)]
    net = [abs(a - b) for a, b in combinations(given.rates, 2)]
    for years, rate, plan in product(given.years, [*given.rates, *net], plans):
        if 0 < years <= _LONGEST and 0 < rate <= _STEEPEST:
            terms = f"{' and '.join(map(str, plan))} at {100 * rate:.4g}% for {years:g} year{'s' * (years != 1)}"
            paid = sum(each.yearly * years if each.each_year else each.value for each in plan)
            for grown in _grown(plan, rate, years):
                yield Working(grown, terms, rough=True)
                yield Working(grown - paid, f"the growth of {terms}", rough=True)
            if len(plan) == 1 and not plan[0].each_year:
                yield from _eroded(plan[0].value, rate, years, terms, simple=simple or years <= 1)


def _grown(plan: Sequence[Amount], rate: float, years: float) -> Iterator[float]:
    """Compounded by the year and by the month, with payments at the end of each period and at its start."""
    for yearly, early in product((1 + rate, (1 + rate / 12) ** 12), (False, True)):
        total = 0.0
        for amount in plan:
            step = yearly ** (1 / (amount.each_year or 1))
            saved = (yearly**years - 1) / (step - 1) * (step if early else 1)
            total += amount.value * (saved if amount.each_year else yearly**years)
        yield total
    yield sum(
        a.yearly * ((1 + rate) ** years - 1) / rate if a.each_year else a.value * (1 + rate) ** years for a in plan
    )


def _eroded(lump: float, rate: float, years: float, terms: str, *, simple: bool) -> Iterator[Working]:
    """By inflation or by a charge; and interest that is not compounded."""
    for left in (lump / (1 + rate) ** years, lump * (1 - rate) ** years):
        yield Working(left, f"what is left of {terms}", rough=True)
        yield Working(lump - left, f"what is lost from {terms}", rough=True)
    if simple:
        yield Working(lump * rate * years, f"simple interest on {terms}")
        yield Working(lump * (1 + rate * years), f"{terms}, simple")


def repayments(given: Inputs) -> Iterator[Working]:
    for years, rate, loan in product(given.years, given.rates, given.amounts):
        if 0 < years <= _LONGEST and 0 < rate <= _STEEPEST and not loan.each_year:
            terms = f"{loan} at {100 * rate:.4g}% over {years:g} years"
            for monthly in (rate / 12, (1 + rate) ** (1 / 12) - 1):
                yearly = 12 * loan.value * monthly / (1 - (1 + monthly) ** (-12 * years))
                yield Working(yearly, f"repaying {terms}", yearly=True, rough=True)
                yield Working(yearly * years, f"all that is repaid on {terms}", rough=True)
                yield Working(yearly * years - loan.value, f"the interest on {terms}", rough=True)
    for years, payment, loan in product(given.years, given.amounts, given.amounts):
        if payment.each_year and not loan.each_year and payment.yearly * years > loan.value:
            paid = f"{payment} for {years:g} years"
            yield Working(payment.yearly * years - loan.value, f"{paid}, less the {loan} borrowed,", once=True)
            yield Working(payment.yearly * years, paid, once=True)


def targets(given: Inputs) -> Iterator[Working]:
    """What must be put by each year to reach a sum."""
    for years, goal in product(given.years, given.amounts):
        if 0 < years <= _LONGEST and not goal.each_year:
            yield Working(goal.value / years, f"{goal} spread over {years:g} years", yearly=True)
            for rate in (each for each in given.rates if 0 < each <= _STEEPEST):
                needed = goal.value / next(_grown([Amount(1, 12)], rate, years)) * 12
                yield Working(needed, f"saving {goal} at {100 * rate:.4g}% in {years:g} years", yearly=True, rough=True)


def shortfalls(given: Inputs) -> Iterator[Working]:
    lumps = sorted((each.value for each in given.amounts if not each.each_year), reverse=True)
    for years, (goal, saved) in product(filter(None, given.years), combinations(lumps, 2)):
        yield Working((goal - saved) / years, f"{goal:,.0f} less {saved:,.0f}, over {years:g} years,", yearly=True)


def times(given: Inputs) -> Iterator[Working]:
    """The years that it takes to clear a debt, to save or to spend a sum, or for one sum to grow into another."""
    rates = [each for each in given.rates if 0 < each <= _STEEPEST]
    for lump, other in permutations(given.amounts, 2):
        if lump.each_year or not (lump.value and other.value):
            continue
        for rate in rates:
            if other.each_year:
                for sign in (-1, 1):  # interest works against a debt, and for savings
                    if (ratio := 1 + sign * lump.value * rate / other.yearly) > 0:
                        years = sign * math.log(ratio) / math.log(1 + rate / 12) / 12
                        yield Working(years, f"the time for {lump} at {other} and {100 * rate:.4g}%")
            elif other.value > lump.value:
                years = math.log(other.value / lump.value) / math.log(1 + rate)
                yield Working(years, f"the time to grow {other.value / lump.value:.3g} times at {100 * rate:.4g}%")
        if other.each_year:
            yield Working(lump.value / other.yearly, f"the time for {lump} at {other}")
