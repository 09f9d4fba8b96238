"""The ledger's value in the place of wrong words, written as they were."""

import re
from collections.abc import Iterator, Sequence
from datetime import date
from decimal import Decimal
from fractions import Fraction
from itertools import groupby, islice
from typing import NamedTuple

from tieout.domain.english.countries import country_words
from tieout.domain.english.dates import MONTH_NAMES
from tieout.domain.english.numbers import NUMBERS
from tieout.domain.ledger import Row
from tieout.domain.money import minor_units, totals
from tieout.domain.narrative.faults import Fault
from tieout.domain.proof.checker import claims, records
from tieout.domain.proof.checker.conditions import Bound, country, is_sender
from tieout.domain.proof.checker.truth import Number, elapsed
from tieout.domain.proof.grammar.engine import Span, Tokens
from tieout.domain.proof.grammar.setting import Setting
from tieout.domain.proof.marks import Marked, Point, bare
from tieout.domain.proof.scene import Scene
from tieout_contracts import statements as s

_SPELT = {value: word for word, value in NUMBERS.items()}


class Edit(NamedTuple):
    span: Span
    text: str


class _Change(NamedTuple):
    terminal: str
    old: object
    new: Number | str


def edits_for(fault: Fault, marked: Marked, tokens: Tokens, setting: Setting) -> list[Edit]:
    """None, unless the fault has just one explanation and its words can be rewritten."""
    edits: dict[Span, str] = {}
    for place, point in fault.keys if fault.held else ():
        assert fault.held
        rows = setting.cited if place is None else fault.held.groups[place]
        for change in _changes(bare(point), rows, fault.held.groups, setting.scene):
            if found := _written(change, marked.spans[place, point], tokens):
                edits[found] = _like(setting.text[slice(*found)], change)
    return sorted(Edit(span, text) for span, text in edits.items() if text != setting.text[slice(*span)])


def edited(text: str, edits: Sequence[Edit]) -> str:
    for (start, end), words in reversed(edits):
        text = text[:start] + words + text[end:]
    return text


def _changes(point: Point, rows: Sequence[Row], bound: Bound, scene: Scene) -> Iterator[_Change]:
    customer = scene.subject.customer
    if (measure := _measure(point, rows, bound, scene)) is not None:
        figure, value = measure
        is_plain = figure.bound in (s.Bound.EXACTLY, s.Bound.ABOUT)
        yield from [_Change("number", figure.value, _rounded(Fraction(value) * figure.per, figure))] if is_plain else []
    elif isinstance(point, s.Spans) and rows:
        yield from (*_days(point.first, scene.day(rows[0])), *_days(point.last, scene.day(rows[-1])))
    elif isinstance(point, s.Dated) and len(point.options) == len({scene.day(row) for row in rows}) == 1:
        yield from _days(point.options[0], scene.day(rows[0]))
    elif isinstance(point, s.Happened) and customer:
        day = customer.date_of_birth if point.event is s.Event.BORN else customer.opened
        yield from _days(point.period, day) if day else ()
    elif isinstance(point, s.Party | s.InCountry | s.At) and len(point.options) == 1:
        runs = groupby(_name(point, row, scene) for row in rows)
        names = [name for name, _ in islice(runs, 2)]
        terminal = {s.Party: "name", s.InCountry: "country_name", s.At: "location"}[type(point)]
        yield from [_Change(terminal, None, name) for name in names if name and len(names) == 1]


def _measure(point: Point, rows: Sequence[Row], bound: Bound, scene: Scene) -> tuple[s.Figure, Number] | None:
    sums = totals(rows) if not isinstance(point, s.Record) else claims.expected(scene)
    match point:
        case s.Count(of, figure) if (number := claims.count(of, rows, scene)) is not None:
            return figure, number
        case s.Has(s.Quantity.AGE, figure) if ages := records.ages(rows, scene):
            return figure, ages[-1]
        case s.Totals((figure,)) | s.Has(s.Quantity.EXPECTED, figure) if len(sums) == 1:
            return figure, sums[0].amount
        case s.Sized(figure) if len({row.amount for row in rows}) == 1:
            return figure, rows[0].amount
        case s.Measured(statistic, figure) if len(sums) == 1:
            return figure, claims.statistic(statistic, rows)
        case s.Compared(_, figure) if found := claims.compared(point, rows, bound, scene):
            return figure, found[0]
        case s.Timed(order, group, s.Duration(figure, unit)) if rows and bound[group]:
            ends = (bound[group][-1], rows[0]) if order is s.Order.AFTER else (rows[-1], bound[group][0])
            return None if (length := elapsed(*ends, unit, scene)) is None else (figure, length)
    return None


def _rounded(value: Fraction, figure: s.Figure) -> Decimal:
    """To the cent, or to the digits of a rough figure."""
    written = figure.value.normalize() if figure.bound is s.Bound.ABOUT and figure.currency else figure.value
    is_exact = figure.currency and figure.bound is s.Bound.EXACTLY and value.denominator > 1
    places = minor_units(figure.currency) if is_exact else -int(written.as_tuple().exponent)
    return Decimal(f"{Decimal(round(value * Fraction(10) ** places)).scaleb(-places):f}")


def _days(said: s.Period, day: date) -> Iterator[_Change]:
    if old := said.first:
        yield _Change("numeric_date", (old.year, old.month, old.day), day.isoformat())
        yield from [_Change("day_number", old.day, day.day)] if said.first == said.last else []
        yield from [_Change("month", old.month, MONTH_NAMES[day.month - 1])] if old.month != day.month else []
        yield _Change("year", old.year, str(day.year))


def _name(point: s.Party | s.InCountry | s.At, row: Row, scene: Scene) -> str:
    if isinstance(point, s.At):
        return re.sub(r"(?i) branch$", "", row.location)
    sent = bool(is_sender(point.end, row, scene))
    if isinstance(point, s.InCountry):
        return country_words(country(row, sent)) or ""
    return row.sender_name if sent else row.receiver_name


def _written(change: _Change, within: Span, tokens: Tokens) -> Span | None:
    """The longest run of words that gives the old value."""
    spans = (
        (tokens.spans[place][0], tokens.spans[end - 1][1])
        for place, found in enumerate(tokens.terminals)
        for value, end in found.get(change.terminal, ())
        if change.old in (None, value)
    )
    inside = (span for span in spans if within[0] <= span[0] and span[1] <= within[1])
    return max(inside, key=lambda span: span[1] - span[0], default=None)


def _like(old: str, change: _Change) -> str:
    new = change.new
    if isinstance(new, str):
        return new + " branch" * (change.terminal == "location" and old.lower().endswith(" branch"))
    if old[0].isalpha() and new in _SPELT:
        return _SPELT[int(new)].capitalize() if old[0].isupper() else _SPELT[int(new)]
    digits = f"{new:,}"
    if re.search(r",\d\d$|\.\d{3}(?!\d)", old):
        return digits.translate(str.maketrans(",.", ".,"))
    separator = re.search(r"(?<=\d)[,'’ \u00a0\u202f](?=\d{3})", old)
    return digits.replace(",", separator[0] if separator else "," * (len(old.partition(".")[0]) < 4))
