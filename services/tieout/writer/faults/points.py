"""Faults in one point of a statement. They stay close to the truth, as a model's slips do."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from datetime import date, timedelta
from decimal import Decimal
from random import Random
from typing import Any, TypeVar

from tieout_contracts import statements as s
from tieout_contracts.ledger import ChannelKind, CustomerKind

T = TypeVar("T")
Slip = Callable[[Any, Random], Any]  # the point made false, or None where the fault does not apply

_CHANNELS = (ChannelKind.WIRE, ChannelKind.CASH, ChannelKind.CARD, ChannelKind.CHEQUE)
_COUNTRIES = ("PA", "CY", "GB", "US", "SG", "DE")
_CURRENCIES = ("USD", "EUR", "GBP", "CAD", "SEK", "JPY")


def nearby_money(figure: s.Figure, random: Random) -> s.Figure:
    """Off by its last digit, by a round sum, or by a power of ten."""
    last_digit = Decimal(1).scaleb(int(figure.value.as_tuple().exponent))
    near = [figure.value + step for step in (last_digit, -last_digit, 9, 100, -100, 1000)] + [figure.value * 10]
    return replace(figure, value=random.choice([each for each in near if 0 <= each != figure.value]))


def nearby_day(day: date, random: Random) -> date:
    return day + timedelta(days=random.choice((-365, -30, -7, -1, 1, 2, 31)))


def _nearby_count(figure: s.Figure, random: Random) -> s.Figure:
    number = figure.value
    return replace(figure, value=random.choice([x for x in (number - 1, number + 1, number + 2, number * 10) if x > 0]))


def _another(choices: Sequence[T], random: Random, *taken: object) -> T:
    return random.choice([each for each in choices if each not in taken] or choices)


def _rounded(figure: s.Figure, _: Random) -> s.Figure:
    return replace(figure, value=Decimal(int(round(figure.value, -2))))


def _in_another_currency(figure: s.Figure, random: Random) -> s.Figure:
    return replace(figure, currency=_another(_CURRENCIES, random, figure.currency))


def _tripled(figure: s.Figure, _: Random) -> s.Figure:
    return replace(figure, value=figure.value * 3)


def _is(point: object, kind: type) -> bool:
    return type(point) is kind


def _figure(kind: type, slip: Slip, applies: Callable[[Any], object] = bool) -> Slip:
    return lambda point, random: (
        replace(point, figure=slip(point.figure, random)) if _is(point, kind) and applies(point) else None
    )


def _total(slip: Slip) -> Slip:
    return lambda point, random: (
        s.Totals((slip(point.figures[0], random),)) if type(point) is s.Totals and not point.figures[1:] else None
    )


def _each(slip: Slip) -> Slip:
    return lambda point, random: (
        s.Each(changed) if type(point) is s.Each and (changed := slip(point.condition, random)) else None
    )


def _option(kind: type, choices: Sequence[object], of: type = object) -> Slip:
    def slip(point: Any, random: Random) -> object:
        if _is(point, kind) and len(point.options) == 1 and isinstance(point.options[0], of):
            return replace(point, options=(_another(choices, random, *point.options),))
        return None

    return lambda point, random: slip(point, random) or _each(slip)(point, random)


def _entry(entry: s.Entry, *choices: str) -> Slip:
    return lambda point, random: (
        s.OnRecord(entry, _another(choices, random, point.text)) if getattr(point, "entry", None) is entry else None
    )


def _field(kind: type, name: str, choices: Sequence[object]) -> Slip:
    return lambda point, random: (
        replace(point, **{name: _another(choices, random, getattr(point, name))}) if _is(point, kind) else None
    )


def _mixed_currency_sum(point: object, _: Random) -> s.Totals | None:
    if not (isinstance(point, s.Totals) and any(each.value for each in point.figures[1:])):
        return None
    return s.Totals((replace(point.figures[0], value=sum((each.value for each in point.figures), Decimal(0))),))


def _wrong_date(point: object, random: Random) -> s.Dated | None:
    match point:
        case s.Dated([s.Period(date() as day, last)]) if day == last:
            return s.Dated((s.Period(other := nearby_day(day, random), other),))
    return None


def _wrong_duration(point: object, _: Random) -> s.Timed | None:
    if isinstance(point, s.Timed) and point.gap and point.gap.figure.bound is s.Bound.EXACTLY:
        return replace(point, gap=replace(point.gap, figure=s.Figure(point.gap.figure.value + 1)))
    return None


def _other_side(figure: s.Figure, _: Random) -> s.Figure:
    return replace(figure, bound=s.Bound.AT_LEAST if figure.bound is s.Bound.UNDER else s.Bound.UNDER)


def _is_threshold(point: s.Sized) -> bool:
    return point.figure.is_threshold


def _is_exact(point: s.Sized) -> bool:
    return point.figure.bound is s.Bound.EXACTLY


def _counts(*things: s.Counted) -> Callable[[s.Count], bool]:
    return lambda count: count.of in things and count.figure.bound is s.Bound.EXACTLY


POINT_FAULTS: dict[str, Slip] = {
    "wrong_total": _total(nearby_money),
    "rounded_total": _total(_rounded),
    "total_currency": _total(_in_another_currency),
    "mixed_currency_sum": _mixed_currency_sum,
    "wrong_count": _figure(s.Count, _nearby_count, _counts(s.Counted.TRANSFERS)),
    "party_count": _figure(s.Count, _nearby_count, _counts(s.Counted.SENDERS, s.Counted.RECEIVERS)),
    "false_novelty": _figure(
        s.Count, lambda figure, _: s.ZERO if figure.value else s.ONE, _counts(s.Counted.NEW_COUNTERPARTIES)
    ),
    "wrong_range": _figure(s.Measured, nearby_money),
    "wrong_threshold": _each(_figure(s.Sized, nearby_money, _is_threshold)),
    "false_bound": _each(_figure(s.Sized, _other_side, _is_threshold)),
    "wrong_ratio": _figure(s.Compared, _tripled),
    "wrong_average": _figure(s.Monthly, _tripled),
    "wrong_amount": _figure(s.Sized, nearby_money, _is_exact),
    "rounded_amount": _figure(s.Sized, _rounded, _is_exact),
    "wrong_currency": _figure(s.Sized, _in_another_currency),
    "wrong_date": _wrong_date,
    "wrong_duration": _wrong_duration,
    "too_soon": _each(lambda point, _: s.Returns(0, 0) if _is(point, s.Returns) else None),
    "wrong_account": _option(s.Party, [s.Account("ACC-404"), s.Account("ACC-405")], s.Account),
    "wrong_name": _option(s.Party, [s.Named("John Carter"), s.Named("Maria Lopez")], s.Named),
    "wrong_channel": _option(s.Via, _CHANNELS),
    "wrong_country": _option(s.InCountry, _COUNTRIES),
    "wrong_place": _option(s.At, ("Springfield", "Riverside")),
    "wrong_reference": _option(s.Referenced, (s.Quote("consulting fee"), s.Quote("invoice 4471"))),
    "customer_name": _entry(s.Entry.NAME, "John Carter", "Maria Lopez"),
    "customer_occupation": _entry(s.Entry.OCCUPATION, "jeweller", "student"),
    "customer_country": _entry(s.Entry.COUNTRY, *_COUNTRIES),
    "customer_kind": _field(s.IsKind, "of", list(CustomerKind)),
    "customer_expected": _figure(s.Has, nearby_money, lambda has: has.quantity is s.Quantity.EXPECTED),
    "wrong_reason": _field(s.Alerted, "reason", (s.Quote("Sanctions screening hit"), s.Quote("Fraud recall"))),
    "wrong_outcome": _field(s.AlertedBefore, "outcome", list(s.Outcome)),
    "false_link": _field(s.Shared, "text", ["Carter", "77/4410"]),
    "wrong_holder": _field(s.Holder, "name", ["John Carter", "Maria Lopez"]),
    "earlier_alerts": _figure(s.EarlierAlerts, _nearby_count),
}
