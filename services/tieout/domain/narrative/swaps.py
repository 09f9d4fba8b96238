"""A sum that the ledger has nowhere, and would have if two of its digits changed places: $94,500 for $49,500."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from decimal import Decimal
from itertools import chain, pairwise
from weakref import WeakKeyDictionary

from tieout.domain.ledger import Row
from tieout.domain.money import Money, totals
from tieout.domain.proof.scene import Scene
from tieout_contracts import statements as s

Sums = dict[Money, Sequence[Row]]

_MOST_ROWS = 2_000  # a longer history has most sums somewhere
_ODDS = 25  # against a figure's being so near to one of the ledger's by chance
_sums: WeakKeyDictionary[Scene, Sums] = WeakKeyDictionary()


def swapped_rows(figure: s.Figure, recent: Sequence[Collection[Row]], scene: Scene) -> Sequence[Row]:
    """Those that it was meant to be the total of, if that is beyond doubt."""
    if len(scene.history) > _MOST_ROWS or figure.bound is not s.Bound.EXACTLY:
        return ()
    if scene not in _sums:
        _sums[scene] = _by_total(_natural_groups(scene.history, scene))
    spoken_of = (sorted({*chain(*recent[: size + 1])}) for size in range(len(recent)))
    sums = _by_total(chain.from_iterable(_natural_groups(rows, scene) for rows in spoken_of)) | _sums[scene]
    swaps = [Money(each, figure.currency) for each in _swaps(figure.value)]
    found = [sums[each] for each in swaps if each in sums]
    alike = sum(_shape(each.amount) == _shape(figure.value) for each in sums)
    is_rare = alike * len(swaps) * _ODDS < 10 ** digits_in(figure.value)
    return found[0] if len(found) == 1 and is_rare and Money(figure.value, figure.currency) not in sums else ()


def _natural_groups(rows: Sequence[Row], scene: Scene) -> Iterator[Sequence[Row]]:
    """Each row, and those that went one way with one party, channel, place or reference, in a month or in all."""
    groups: dict[object, list[Row]] = defaultdict(list)
    for row in rows:
        way, day = (row.sender in scene.own, row.receiver in scene.own), scene.day(row)
        parts = ((row.sender, row.receiver), row.channel, row.location, row.description, None)
        for key in enumerate(parts):
            groups[way, key].append(row)
            groups[way, key, day.year, day.month].append(row)
    return chain(groups.values(), ([row] for row in rows))


def _by_total(groups: Iterator[Sequence[Row]]) -> Sums:
    return {sums[0]: rows for rows in groups if len(sums := totals(rows)) == 1}


def _swaps(value: Decimal) -> Iterator[Decimal]:
    digits = f"{value:f}"
    for place, (one, other) in enumerate(pairwise(digits)):
        if one != other and (one + other).isdigit() and (place or other != "0"):
            yield Decimal(digits[:place] + other + one + digits[place + 2 :])


def _shape(value: Decimal) -> tuple[int, int]:
    return value.adjusted(), digits_in(value)


def digits_in(value: Decimal) -> int:
    """Without the zeros that it ends in."""
    return len(value.normalize().as_tuple().digits)
