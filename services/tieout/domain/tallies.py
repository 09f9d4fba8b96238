"""What one case adds to the team's figures. It follows from the sealed record alone, so it can be taken out again."""

import math
from collections.abc import Iterator, Mapping, Sequence
from datetime import date, datetime, timedelta, tzinfo
from enum import StrEnum
from itertools import pairwise
from typing import NamedTuple

from tieout.domain.closures import CaseMove, Result, closures

SETTLED = ("escalated", "closed")
OVERRULINGS = {("escalate", "closed"), ("close", "escalated")}
LONGEST_REASON = 200


class Measure(StrEnum):
    """What a tally's key is. For the first six, its outcome is that of a decision which still stands."""

    RECOMMENDATION = "recommendation"
    INDICATOR = "indicator"
    REASON = "reason"
    HOURS = "hours"
    DECIDER = "decider"
    OVERRULER = "overruler"
    CLOSURE = "closure"  # its kind, with the result of its review
    CLOSER = "closer"  # likewise, for the closures that were drawn
    CHECKER = "checker"  # whoever approved, sent back or reviewed a colleague's decision
    RETURN = "return"  # the action that opened a settled case again


class Mark(NamedTuple):
    """Adds one to a tally."""

    measure: Measure
    day: date
    key: str
    outcome: str = ""


class Advice(NamedTuple):
    """What one version of a case told its reader."""

    recommendation: str
    indicators: Sequence[str]


class CaseHistory(NamedTuple):
    opened_at: datetime
    reason: str
    moves: Sequence[CaseMove]
    advice: Mapping[int, Advice]  # for each version that the case was settled on

    def through(self, seq: int) -> "CaseHistory":
        return self._replace(moves=[each for each in self.moves if each.seq <= seq])


def marks_of(case: CaseHistory, zone: tzinfo) -> Iterator[Mark]:
    def day(move: CaseMove) -> date:
        return move.at.astimezone(zone).date()

    if decision := _standing_decision(case):
        yield from (
            Mark(measure, day(decision.made), key, decision.made.state) for measure, key in _keys(case, decision)
        )
    for move, kind, result in closures(case.moves):
        yield Mark(Measure.CLOSURE, day(move), kind, result)
        if result is not Result.NOT_DRAWN:
            yield Mark(Measure.CLOSER, day(move), move.actor, result)
    for before, move in pairwise(case.moves):
        if before.state in SETTLED and move.state == "open":
            yield Mark(Measure.RETURN, day(move), move.action)
        awaited = before.drawn or before.state in ("pending_approval", "second_look")
        if awaited and move.action != "bring_back" and move.actor != before.actor:
            yield Mark(Measure.CHECKER, day(move), move.actor)


class _Decision(NamedTuple):
    began: datetime
    proposed: CaseMove
    made: CaseMove


def _standing_decision(case: CaseHistory) -> _Decision | None:
    """Its clock is the deadline's: it starts again only when new evidence brings back a settled case."""
    began, proposed, made = case.opened_at, None, None
    for move in case.moves:
        if move.state == "open":
            began = move.at if made and move.action == "bring_back" else began
            proposed = made = None
        else:
            proposed = proposed or move
            made = made or (move if move.state in SETTLED else None)
    return _Decision(began, proposed, made) if proposed and made else None


def _keys(case: CaseHistory, decision: _Decision) -> Iterator[tuple[Measure, str]]:
    began, proposed, made = decision
    advice = case.advice[made.version]
    yield Measure.RECOMMENDATION, advice.recommendation
    yield from ((Measure.INDICATOR, each) for each in set(advice.indicators) or [""])
    yield Measure.REASON, " ".join(case.reason.split())[:LONGEST_REASON]
    yield Measure.HOURS, str(_hours_up_to(made.at - began))
    yield Measure.DECIDER, proposed.actor
    if (advice.recommendation, made.state) in OVERRULINGS:
        yield Measure.OVERRULER, proposed.actor


def _hours_up_to(taken: timedelta) -> int:
    """Rounded up to the hour, and after the first day to the day."""
    hours = max(1, math.ceil(taken / timedelta(hours=1)))
    return hours if hours <= 24 else 24 * math.ceil(hours / 24)
