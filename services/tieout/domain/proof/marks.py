"""A statement beside its text: which words make each of its points."""

from collections.abc import Mapping
from typing import NamedTuple, TypeVar

from tieout_contracts import statements as s

T = TypeVar("T")
Point = s.Condition | s.Claim | s.Shows | s.Record
Key = tuple[int | None, Point]  # the place of its group, if it has one
OPPOSITE = {s.Way.IN: s.Way.OUT, s.Way.OUT: s.Way.IN}


class Marked(NamedTuple):
    statement: s.Statement
    spans: Mapping[Key, tuple[int, int]]


def references(point: Point) -> tuple[int, ...]:
    """The groups that a point speaks of."""
    match point:
        case s.Each() | s.Not() | s.Covers():
            return references(point.condition)
        case s.Among():
            return point.options
        case s.Timed() | s.Compared() | s.Undoes() | s.Follows() | s.Returns():
            return () if point.group is None else (point.group,)
        case s.Party():
            return tuple(who.group for who in point.options if isinstance(who, s.PartyOf))
    return ()


def bare(point: T) -> T | s.Simple:
    """The condition inside "each", "not" or a list."""
    if not isinstance(point, s.Each | s.Not | s.Covers):
        return point
    inner = point.condition
    return inner.condition if isinstance(inner, s.Not) else inner
