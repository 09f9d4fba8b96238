"""Three-valued logic, figures and time. None means that the records do not say."""

import operator
from bisect import bisect_left
from collections.abc import Callable, Iterable, Sequence
from datetime import time, timedelta
from decimal import Decimal
from fractions import Fraction

from tieout.domain.ledger import Row
from tieout.domain.proof.scene import Scene
from tieout_contracts.statements import Bound, Duration, Figure, Unit

Truth = bool | None
Number = int | Decimal | Fraction

UPPER_BOUNDS, LOWER_BOUNDS = (Bound.UNDER, Bound.AT_MOST), (Bound.OVER, Bound.AT_LEAST)
_MIDNIGHT, _INSTANT = time(), timedelta(microseconds=1)
_PLAIN: dict[Bound, Callable[[Number, Decimal], bool]] = {
    Bound.EXACTLY: operator.eq,
    Bound.OVER: operator.gt,
    Bound.UNDER: operator.lt,
    Bound.AT_LEAST: operator.ge,
    Bound.AT_MOST: operator.le,
}


def every(truths: Iterable[Truth]) -> Truth:
    found: Truth = True
    for truth in truths:
        if truth is False:
            return False
        found = found and truth
    return found


def some(truths: Iterable[Truth]) -> Truth:
    seen = set(truths)
    return True if True in seen else None if None in seen else False


def fits(value: Number, figure: Figure) -> bool:
    if figure.per != 1:
        value = Fraction(value) * figure.per
    if plain := _PLAIN.get(figure.bound):
        return plain(value, figure.value)
    (top, bottom), (said, under) = value.as_integer_ratio(), figure.value.as_integer_ratio()
    actual, stated = top * under, said * bottom  # whole numbers, on one scale
    if figure.bound is Bound.JUST_UNDER:
        return stated * 9 <= actual * 10 < stated * 10
    if figure.bound is Bound.JUST_OVER:
        return stated * 10 < actual * 10 <= stated * 11
    gap, place = abs(actual - stated), int(figure.value.normalize().as_tuple().exponent)
    is_rounded = 2 * gap * 10 ** max(-place, 0) <= bottom * under * 10 ** max(place, 0)
    return bool(is_rounded and 20 * gap <= abs(actual))


def has_time(row: Row, scene: Scene) -> bool:
    """A ledger of dates puts each row at the start of its day."""
    return scene.local(row).time() != _MIDNIGHT


def precedes(first: Row, second: Row, scene: Scene) -> Truth:
    if scene.day(first) == scene.day(second) and not (has_time(first, scene) and has_time(second, scene)):
        return None
    return None if first.timestamp == second.timestamp else first.timestamp < second.timestamp


def elapsed(first: Row, second: Row, unit: Unit, scene: Scene) -> Number | None:
    if unit in (Unit.MINUTE, Unit.HOUR):
        if not (has_time(first, scene) and has_time(second, scene)):
            return None
        return Fraction((second.timestamp - first.timestamp) // _INSTANT, 60 * 10**6 * (60 if unit is Unit.HOUR else 1))
    start, end = scene.day(first), scene.day(second)
    if unit in (Unit.DAY, Unit.WEEK):
        return (end - start).days if unit is Unit.DAY else Fraction((end - start).days, 7)
    months = 12 * (end.year - start.year) + end.month - start.month
    return months if unit is Unit.CALENDAR_MONTH else months + Fraction(end.day - start.day, 31)


def takes(first: Row, second: Row, duration: Duration, scene: Scene) -> Truth:
    length = elapsed(first, second, duration.unit, scene)
    return None if length is None else fits(length, duration.figure)


def last_of(rows: Sequence[Row], scene: Scene) -> Row:
    """Of rows in time order. One with only a date sorts first on its day, and yet may have been the last."""
    opening = rows[bisect_left(rows, scene.day(rows[-1]), key=scene.day)]
    return rows[-1] if has_time(opening, scene) else opening


def is_apart(first: Row, second: Row, gap: Duration, scene: Scene) -> Truth:
    """Five minutes across midnight are "the next day", but hardly "at least a day": the clock must roughly agree."""
    truth, is_limit = takes(first, second, gap, scene), gap.figure.bound in (*UPPER_BOUNDS, *LOWER_BOUNDS)
    hours = elapsed(first, second, Unit.HOUR, scene) if is_limit and gap.unit is Unit.DAY else None
    agrees = hours is None or any(fits((Fraction(hours) + slack) / 24, gap.figure) is truth for slack in (-12, 12))
    return truth if agrees else None
