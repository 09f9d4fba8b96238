"""Finds the few rows of a long history that could meet some conditions. The checker then tests them."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from decimal import Decimal
from functools import cached_property
from itertools import chain
from operator import attrgetter
from weakref import WeakKeyDictionary

from tieout.domain.ledger import Row
from tieout.domain.proof.checker.conditions import test_of
from tieout.domain.proof.checker.narrowing import could_meet
from tieout.domain.proof.marks import references
from tieout.domain.proof.scene import Scene
from tieout_contracts import statements as s

# Rows that agree in these agree in whether they meet any of the conditions after them.
_LIKENESS = attrgetter(
    *("sender", "receiver", "sender_name", "receiver_name", "sender_country", "receiver_country"),
    *("channel", "location", "currency"),
)
_OF_LIKENESS = (s.Via, s.At, s.PaidIn, s.Flow, s.InCurrency, s.InCountry, s.Abroad, s.Party)  # the quickest first
_FEW = 500
_Alike = tuple[Sequence[Row], Sequence[Row]]  # rows, and one of each likeness among them


class Index:
    def __init__(self, rows: Sequence[Row]) -> None:
        self._rows, self._found = rows, dict[tuple[s.Condition, ...], _Alike]()
        self.by_id, self.by_amount = {row.id: row for row in rows}, dict[Decimal, list[Row]]()
        self._alike: dict[object, list[Row]] = {}
        self._offered: _Alike = (), ()
        for row in rows:
            self.by_amount.setdefault(row.amount, []).append(row)
            self._alike.setdefault(_LIKENESS(row), []).append(row)
        self.samples = sorted({*(each[0] for each in self._alike.values()), *rows[-1:]})  # of every likeness

    def candidates(self, conditions: Sequence[s.Condition], scene: Scene) -> Sequence[Row]:
        """In time order."""
        for condition in conditions:
            if isinstance(condition, s.Sized) and condition.figure.bound is s.Bound.EXACTLY:
                return self.by_amount.get(condition.figure.value, ())
            if isinstance(condition, s.HasId):
                return sorted(self.by_id[name] for name in {*condition.options} if name in self.by_id)
        if len(rows := _in_period(self._rows, conditions, scene)) < _FEW:
            return rows
        shared = (each for kind in _OF_LIKENESS for each in conditions if type(each) is kind and not references(each))
        alike, samples = self._like(tuple(shared), scene)
        self._offered = (rows := _in_period(alike, conditions, scene), samples)
        return rows

    @cached_property
    def by_reference(self) -> Mapping[str, Sequence[Row]]:
        found: dict[str, list[Row]] = defaultdict(list)
        for row in self._rows:
            found[row.description].append(row)
        return found

    def is_true_of_all(self, condition: s.Condition, rows: Sequence[Row], scene: Scene) -> bool:
        """Known only of the rows last offered for their likeness, where one of each likeness stands for the rest."""
        offered, samples = self._offered
        is_shared = rows is offered and type(condition) in _OF_LIKENESS and not references(condition)
        return is_shared and all(map(test_of(condition, (), scene), samples))

    def _like(self, conditions: tuple[s.Condition, ...], scene: Scene) -> _Alike:
        if conditions not in self._found:
            samples: Sequence[Row] = self.samples
            for condition in conditions:
                samples = could_meet(condition, samples, (), scene)[0]
            alike = {*map(_LIKENESS, samples)}
            self._found[conditions] = sorted(chain.from_iterable(map(self._alike.__getitem__, alike))), samples
        return self._found[conditions]


def _in_period(rows: Sequence[Row], conditions: Sequence[s.Condition], scene: Scene) -> Sequence[Row]:
    for condition in conditions:
        if isinstance(condition, s.InWindow) or (isinstance(condition, s.Dated) and len(condition.options) == 1):
            rows = could_meet(condition, rows, (), scene)[0]
    return rows


_indexes: WeakKeyDictionary[Scene, Index] = WeakKeyDictionary()


def index_of(scene: Scene) -> Index:
    if scene not in _indexes:
        _indexes[scene] = Index(scene.history)
    return _indexes[scene]
