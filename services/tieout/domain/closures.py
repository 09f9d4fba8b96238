"""Each time that a case was closed: whether another person had to review it, and what came of that."""

from collections.abc import Iterator, Sequence
from datetime import datetime
from enum import StrEnum
from itertools import zip_longest
from typing import NamedTuple


class CaseMove(NamedTuple):
    """A change of a case's state, without what people wrote."""

    seq: int
    at: datetime
    actor: str
    action: str
    state: str
    version: int
    drawn: bool  # a closure that was drawn for quality review


class ClosureKind(StrEnum):
    SINGLE = "single"
    BULK = "bulk"
    REPEAT = "repeat"  # its last closure did not pass, so it was not left to chance
    OVER_INDICATOR = "over_indicator"


class Result(StrEnum):
    NOT_DRAWN = "not_drawn"
    WAITING = "waiting"
    UPHELD = "upheld"
    OVERTURNED = "overturned"
    WITHDRAWN = "withdrawn"  # reopened by its closer, or by new evidence, before anyone reviewed it


class Closure(NamedTuple):
    move: CaseMove
    kind: ClosureKind
    result: Result


_DID_NOT_PASS = (Result.OVERTURNED, Result.WITHDRAWN)


def closures(moves: Sequence[CaseMove]) -> Iterator[Closure]:
    is_owed = False
    for move, following in zip_longest(moves, moves[1:]):
        if move.action in ("close", "close_in_bulk"):
            result = _result(move, following)
            yield Closure(move, _kind(move, is_owed and result is not Result.NOT_DRAWN), result)
            is_owed = result in _DID_NOT_PASS


def is_owed_review(moves: Sequence[CaseMove]) -> bool:
    """Whether the next closure must be reviewed, so that reopening a drawn case and closing it again gains nothing."""
    return any(last.result in _DID_NOT_PASS for last in [*closures(moves)][-1:])


def _kind(move: CaseMove, is_repeat: bool) -> ClosureKind:
    if move.action == "close" and move.state == "second_look":
        return ClosureKind.OVER_INDICATOR
    if is_repeat:
        return ClosureKind.REPEAT
    return ClosureKind.SINGLE if move.action == "close" else ClosureKind.BULK


def _result(move: CaseMove, following: CaseMove | None) -> Result:
    if not (move.drawn or move.state == "second_look"):
        return Result.NOT_DRAWN
    if following is None:
        return Result.WAITING
    if following.state == "closed":
        return Result.UPHELD
    return Result.WITHDRAWN if following.action == "bring_back" or following.actor == move.actor else Result.OVERTURNED
