"""The amounts, rates and lengths of time from which a sum could be worked out."""

import re
from collections.abc import Sequence
from decimal import Decimal
from typing import NamedTuple, TypeVar

from tieout.extractor.figures.english import SHARES, says
from tieout.extractor.figures.quantities import BARE, durations, is_money, quantities
from tieout.extractor.figures.surroundings import Figure, Moment
from tieout_contracts.extraction import Number, Period

T = TypeVar("T")

MOST_AMOUNTS, MOST_OTHERS = 8, 4  # the latest that were said
_LARGEST_INSTALMENT, _OLDEST = 5000, 100
_DEAREST_UNSIGNED_RATE, _DEAREST_FEE = 10, 2
_SHOWN = re.compile(
    r"(?<![\d.])([\d.]*\d)% of (?:the |that )?(?:other |remaining )?[£$€]([\d,.]*\d),? (?:is|=|comes to)$"
)
_TOTAL_RATE = re.compile(r"(?<![\d.])([\d.]*\d)%(?: a year)? ?,? (?:or|so|which (?:is|comes to|works out at))$")
_ADDED = re.compile(r"%[^.%]{0,20} (?:plus|\+) [^%]{0,20}%")
A_SHARE_OF = re.compile(r"\b(?:a|one) (quarter|fifth|tenth) of (?:\S+ ){1,3}(?:is|=|comes to|would be)$")
_YEAR_OF_A_ROW = re.compile(r"\byears? (\d\d?)\b|^\| *(\d\d?) *\|", re.MULTILINE)
_AGES = re.compile(r"\b(?:i'?m|i am|aged?|at|by|until|till|to|turn|you're) (\d\d)\b(?![%,.]\d|%)")


class Given(NamedTuple):
    """What has been said so far, the latest last."""

    amounts: Sequence[Number] = ()
    rates: Sequence[Number] = ()
    years: Sequence[Decimal] = ()
    ages: Sequence[Decimal] = ()
    threshold: Decimal | None = None

    def and_then(self, text: str, figures: Sequence[Figure]) -> "Given":
        numbers = [Number(value=f.quantity.value, unit=f.quantity.unit, period=_period(f)) for f in figures]
        years = [*durations(text), *(Decimal(a or b) for a, b in _YEAR_OF_A_ROW.findall(text))]
        return Given(
            latest([*self.amounts, *(each for each in numbers if _is_an_amount(each))], MOST_AMOUNTS),
            latest([*self.rates, *filter(None, map(_as_a_rate, numbers))], MOST_OTHERS),
            latest([*self.years, *years], MOST_OTHERS),
            latest([*self.ages, *map(Decimal, _AGES.findall(text))], MOST_OTHERS),
            next((f.quantity.value for f in figures if _is_a_threshold(f)), self.threshold),
        )


def as_shown(figure: Figure, given: Given, moment: Moment) -> Given:
    """After "20% of £350 is", no other rate or amount can make the result right."""
    said = f"{figure.earlier} {figure.lead}".strip()
    if share := A_SHARE_OF.search(said):
        return given._replace(rates=[*given.rates, Number(value=Decimal(SHARES[share[1]]), unit="percent")])
    if total := _total_rate(said, figure, given, moment):
        return given._replace(rates=[Number(value=total, unit="percent")])
    if not (shown := _SHOWN.search(said)) or figure.period or not is_money(figure.quantity.unit):
        return given
    rate, amount = (Decimal(each.replace(",", "")) for each in shown.groups())
    amounts, rates = [a for a in given.amounts if a.value == amount], [r for r in given.rates if r.value == rate]
    return given._replace(amounts=amounts, rates=rates, threshold=None) if amounts and rates else given


def _total_rate(said: str, figure: Figure, given: Given, moment: Moment) -> Decimal | None:
    """Two fees that the adviser has just added up, or that the customer added and is given the total of."""
    rates = [each.value for each in given.rates]
    if total := _TOTAL_RATE.search(said):
        return rates[-1] if len(rates) > 2 and rates[-1] == Decimal(total[1]) == sum(rates[-3:-1]) else None
    added = len(rates) == 2 and max(rates) < _DEAREST_FEE and _ADDED.search(moment.question)
    return sum(rates, Decimal(0)) if added and says("all_told", said) and not quantities(figure.whole) else None


def set_with(given: Given, moment: Moment) -> tuple[Decimal, ...]:
    inputs = {each.value for each in (*given.amounts, *given.rates)}
    return tuple(each.value for each in quantities(moment.question) if each.value in inputs)


def is_of_a_whole(given: Given, moment: Moment) -> bool:
    theirs = max((each.value for each in given.amounts), default=None) in moment.theirs
    return theirs and says("gives_the_whole", moment.question) and not says("gives_a_part", moment.question)


def _is_an_amount(number: Number) -> bool:
    """People leave out the sign, as in "300 a month" and "10000 at 5%"."""
    unsigned = number.unit == BARE and (bool(number.period) or number.value > _OLDEST)
    return is_money(number.unit) or unsigned


def _as_a_rate(number: Number) -> Number | None:
    """People leave out that sign too, as in "base plus 0.6"."""
    unsigned = number.unit == BARE and number.value < _DEAREST_UNSIGNED_RATE and number.value % 1
    return number.model_copy(update={"unit": "percent"}) if number.unit == "percent" or unsigned else None


def _is_a_threshold(figure: Figure) -> bool:
    deducted = says("deducted_before", figure.lead) and says("label_after", figure.after)
    return deducted or says("above_before", figure.lead)


def _period(figure: Figure) -> Period | None:
    """In "the monthly cost of £180,000", it is not the £180,000 that is monthly."""
    if figure.quantity.unit == "percent" and durations(figure.before):  # "each month for a year at 6%"
        return figure.quantity.period
    return figure.quantity.period or (figure.period if figure.quantity.value < _LARGEST_INSTALMENT else None)


def latest(said: Sequence[T], most: int) -> list[T]:
    return list(dict.fromkeys(reversed(said)))[:most][::-1]
