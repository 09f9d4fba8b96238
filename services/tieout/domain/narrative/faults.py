"""Which words of a contradicted sentence are wrong: those without which the rest of it holds."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from tieout.domain.ledger import Row
from tieout.domain.money import totals
from tieout.domain.proof import errors
from tieout.domain.proof.checker import Failed, Held, search
from tieout.domain.proof.grammar.engine import Span
from tieout.domain.proof.grammar.setting import Setting
from tieout.domain.proof.marks import Key, Marked, Point, bare
from tieout_contracts import statements as s
from tieout_contracts.proof import ProofError

# The likeliest slip first, where several would explain it.
_SLIPS = (s.Sized, s.Totals, s.Count, s.Measured, s.Compared, s.Dated, s.Timed, s.Party, s.At, s.InCountry, s.Via)
_MOST_ROWS = 2_000  # with more, only the words that failed are suspected
_SINGLES = (s.Extent.ONE, s.Extent.ONE_OR_ALL)


class Fault(NamedTuple):
    error: ProofError
    witnesses: int = 0  # the other details that agree on which transfers are meant
    keys: Collection[Key] = ()  # the wrong points
    held: Held | None = None  # what the rest is true of, if that is beyond doubt


class _Suspect(NamedTuple):
    keys: list[Key]
    held: Held
    is_unique: bool


def fault_in(marked: Marked, failure: Failed, setting: Setting) -> Fault:
    text, scene = setting.text, setting.scene
    suspects = sorted(_suspects(marked, failure, setting), key=lambda each: _unlikeliness(each, failure))
    if not suspects:
        error = errors.failed(text, marked, failure, setting.cited, scene, is_false=True)
        return Fault(error, witnesses=int(isinstance(failure.point, s.Record)))
    keys, held, is_unique = suspects[0]
    place, point = min(keys, key=lambda key: not isinstance(key[1], s.Spans))
    rows, before = (failure.rows, ()) if place is None else (held.groups[place], held.groups[:place])
    error = errors.failed(text, marked, Failed(True, point, rows, before), setting.cited, scene, is_false=True)
    details = {span for key, span in marked.spans.items() if key[0] == place and key not in keys and identifies(key[1])}
    is_plain = is_unique and not any(each.is_unique for each in suspects[1:2] if each.held != held)
    witnesses = len(details) + (place is None) + any(is_mistyped(point, rows) for _, point in keys)
    return Fault(error, witnesses, keys, held if is_plain else None)


def is_mistyped(point: Point, rows: Sequence[Row]) -> bool:
    """Two digits are swapped, one is wrong in a figure that is not round, or the point has slipped."""
    figures = point.figures if isinstance(point, s.Totals) else (point.figure,) if isinstance(point, s.Sized) else ()
    if len(figures) != 1 or len(sums := totals(rows)) != 1:
        return False
    said, real = f"{figures[0].value:.2f}", f"{sums[0].amount:.2f}"
    wrong = sum(map(str.__ne__, said, real))
    is_swapped = wrong == 2 and sorted(said) == sorted(real)
    if figures[0].value in (sums[0].amount * 10, sums[0].amount / 10):
        return True
    return len(said) == len(real) and (is_swapped or (wrong == 1 and len(said.rstrip("0.")) > 1))


def _suspects(marked: Marked, failure: Failed, setting: Setting) -> Iterator[_Suspect]:
    by_words: dict[tuple[int | None, Span], list[Key]] = {}
    for key, span in marked.spans.items():
        if span[0] < span[1] and _could_be_a_slip(key[1]):
            by_words.setdefault((key[0], span), []).append(key)
    for (place, _), keys in by_words.items():
        if (place is None) is not isinstance(failure.point, s.Record):
            continue
        if len(failure.rows) > _MOST_ROWS and all(point != failure.point for _, point in keys):
            continue
        rest = _without(marked.statement, keys)
        if isinstance(held := search(rest, setting.scene), Held):
            yield _Suspect(keys, held, place is None or _is_the_only_way(rest, place, held, setting))


def _could_be_a_slip(point: Point) -> bool:
    point = bare(point)
    if isinstance(point, s.Flow):
        return point.way in (s.Way.IN, s.Way.OUT)
    is_implied = isinstance(point, s.Party) and point.options == (s.Role.SOMEONE,)
    return not (is_implied or isinstance(point, s.Among | s.InCurrency | s.PaidIn | s.Shows | s.Attempted))


def _without(statement: s.Statement, keys: Collection[Key]) -> s.Statement:
    groups = list(statement.groups)
    for place in {place for place, _ in keys if place is not None}:
        group = groups[place]
        is_turned = any(isinstance(point, s.Flow) for _, point in keys)
        kept = (
            each
            for each in group.conditions
            if (place, each) not in keys or (is_turned and isinstance(each, s.Flow | s.Party))
        )
        groups[place] = s.Group(
            group.extent,
            tuple(
                _either_way(each) if is_turned else each
                for each in kept
                if not (is_turned and isinstance(each, s.PaidIn))
            ),
            tuple(each for each in group.claims if (place, each) not in keys),
        )
    return s.Statement(tuple(groups), statement.shows, tuple(x for x in statement.records if (None, x) not in keys))


def _either_way(condition: s.Condition) -> s.Condition:
    if isinstance(condition, s.Flow):
        return replace(condition, way=s.Way.EITHER)
    return replace(condition, end=s.End.OTHER) if isinstance(condition, s.Party | s.InCountry) else condition


def _is_the_only_way(statement: s.Statement, place: int, held: Held, setting: Setting) -> bool:
    group = statement.groups[place]
    if group.extent not in _SINGLES or len(held.groups[place]) > 1:
        return True
    other = replace(
        group, extent=s.Extent.ONE, conditions=(*group.conditions, s.Not(s.HasId((held.groups[place][0].id,))))
    )
    groups = (*statement.groups[:place], other, *statement.groups[place + 1 :])
    return not isinstance(search(replace(statement, groups=groups), setting.scene), Held)


def _unlikeliness(suspect: _Suspect, failure: Failed) -> tuple[bool, bool, int]:
    kinds = [type(bare(point)) for _, point in suspect.keys]
    rank = min((_SLIPS.index(kind) for kind in kinds if kind in _SLIPS), default=len(_SLIPS))
    return not suspect.is_unique, all(point != failure.point for _, point in suspect.keys), rank


def identifies(point: Point) -> bool:
    match bare(point):
        case s.Sized(figure) | s.Count(s.Counted.TRANSFERS, figure) | s.Measured(_, figure):
            return figure.bound is s.Bound.EXACTLY
        case s.Totals(figures):
            return figures[0].bound in (s.Bound.EXACTLY, s.Bound.ABOUT)
        case s.Dated(periods):
            return all(each.first and each.last for each in periods)
        case s.Party(_, options):
            return not isinstance(options[0], s.Role)
        case s.Timed(order, _, gap):
            return gap is not None or order is s.Order.SAME_DAY
        case s.Spans() | s.At() | s.Referenced() | s.HasId() | s.Among():
            return True
    return False
