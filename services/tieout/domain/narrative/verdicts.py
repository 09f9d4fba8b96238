"""What the ledger makes of a piece of a sentence that cites nothing."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

from tieout.domain.ledger import Row
from tieout.domain.narrative.faults import Fault, fault_in, identifies
from tieout.domain.narrative.misreadings import has_another_sense
from tieout.domain.narrative.pieces import Piece
from tieout.domain.narrative.surroundings import Surroundings
from tieout.domain.proof import errors
from tieout.domain.proof.checker import Failed, Held, search
from tieout.domain.proof.checker.conditions import test_of
from tieout.domain.proof.grammar import Readings, UnreadableError
from tieout.domain.proof.grammar.cues import Cue
from tieout.domain.proof.grammar.meaning.discourse import NONE
from tieout.domain.proof.grammar.meaning.shape import is_a_day
from tieout.domain.proof.grammar.setting import Setting
from tieout.domain.proof.marks import Marked, bare, references
from tieout_contracts import statements as s
from tieout_contracts.proof import ProofError

_NEVER = 99
_DONE_TO_IT = re.compile(r"ed (the|this|that) \D{0,4}\d")  # "declared the $500 on 3 May" does not date the $500
_DRAWN_DOWN = re.compile(r"\b(dr[ae]wn?|took)\b", re.IGNORECASE)  # from a lender, which is money in
_SELECTIONS = (s.Extent.CITED, s.Extent.RUN)


@dataclass(frozen=True)
class Holds:
    readings: Readings
    outcomes: Sequence[Held]

    @cached_property
    def rows(self) -> set[Row]:
        return rows_of(self.readings.strict[0].statement, self.outcomes[0])

    @cached_property
    def own_rows(self) -> set[Row]:
        """Without those that it only refers back to."""
        recalled = self.readings.discourse.recalled.values()
        groups = enumerate(self.outcomes[0].groups)
        return (
            self.rows & {row for place, rows in groups if place not in recalled for row in rows}
            if recalled
            else self.rows
        )

    @property
    def is_specific(self) -> bool:
        """Whether it gives enough of some transfers for it to be no accident that the ledger has them."""
        return len({span for (_, point), span in self.readings.strict[0].spans.items() if identifies(point)}) > 1


class Contradicted(NamedTuple):
    readings: Readings
    fault: Fault


class Ambiguous:
    """False as it was read, and perhaps not as it was meant. No part of its sentence is trusted."""


Verdict = Holds | Contradicted | Ambiguous | ProofError  # the last says why it is none of these


def judged_in(around: Surroundings, piece: Piece, setting: Setting) -> Verdict:
    """A figure with no date must hold of the period in hand, if its rows go beyond it."""
    assert setting.earlier
    if not isinstance(verdict := judged(piece, setting), Holds):
        return verdict
    if around.period and _strays(verdict, around.period, setting):
        verdict = judged(piece, replace(setting, earlier=replace(setting.earlier, scope=around.period)))
        if not isinstance(verdict, Holds) or _strays(verdict, around.period, setting):
            return _doubt("it has no date, and does not hold of the period that the note is speaking of", setting)
    if not around.allow(verdict.own_rows, verdict.rows, setting.scene):
        return _doubt("its transfers do not fit what stands before it", setting)
    return verdict


def _strays(verdict: Holds, period: s.Period, setting: Setting) -> bool:
    groups = verdict.readings.strict[0].statement.groups
    points = (bare(point) for group in groups for point in (*group.conditions, *group.claims))
    if any(isinstance(point, s.Dated | s.Spans | s.InWindow | s.HasId) for point in points):
        return False
    return not all(map(test_of(s.Dated((period,)), (), setting.scene), verdict.rows))


def _doubt(reason: str, setting: Setting) -> ProofError:
    return errors.error("unreadable", "scope", setting.text, None, reason)


def judged(piece: Piece, setting: Setting) -> Verdict:
    text, scene, rows = setting.text, setting.scene, setting.cited
    try:
        readings = Readings(piece.parses, setting)
    except UnreadableError as problem:
        return errors.error("unreadable", problem.check, text, problem.spans[0], str(problem))
    outcomes = [search(marked.statement, scene) for marked in readings.strict]
    if (held := [each for each in outcomes if isinstance(each, Held)]) and len(held) == len(outcomes):
        for marked in readings.wary:
            if isinstance(outcome := search(marked.statement, scene), Failed):
                return errors.failed(text, marked, outcome, rows, scene, is_false=False)
        return Holds(readings, held)
    failures = [
        (marked, each) for marked, each in zip(readings.strict, outcomes, strict=True) if isinstance(each, Failed)
    ]
    marked, failure = min(failures, key=lambda each: each[1].refuted)
    if not held and failure.refuted and _fails_every_other_way(piece, readings, setting):
        fault = fault_in(marked, failure, setting)
        is_unknown = readings.discourse.has_unknown_referent
        needed = _witnesses_needed(piece, marked, failure, has_unknown_referent=is_unknown)
        if fault.witnesses >= needed and not _may_be_misread(piece, readings, marked, failure, fault):
            return Ambiguous() if has_another_sense(readings, marked, failure) else Contradicted(readings, fault)
    return errors.failed(text, marked, failure, rows, scene, is_false=False)


def _may_be_misread(piece: Piece, readings: Readings, marked: Marked, failure: Failed, fault: Fault) -> bool:
    discourse, groups = readings.discourse, marked.statement.groups[len(failure.groups) :][:1]
    is_vague = discourse.has_unknown_referent or piece.has_stand_ins
    is_relative = is_vague and any(references(point) for _, point in fault.keys)
    is_dated = any(is_a_day(x) for each in groups for x in each.conditions)
    is_missing = failure.groups and not (failure.rows or fault.keys or is_dated)
    is_background = any(each.extent is s.Extent.KNOWN or is_missing for each in groups)
    is_put_down = fault.error.claimed.lower() == "deposit" and not piece.is_firm  # on a house, say
    is_anyones = any(each.shape and Cue.ANYONE in each.shape.cues for each in discourse.drafts)
    is_drawn_down = fault.error.check == "direction" and _DRAWN_DOWN.search(discourse.setting.text)
    is_a_deeds = fault.error.check == "date" and not piece.is_clause and _DONE_TO_IT.search(discourse.setting.text)
    return (
        bool(is_drawn_down or is_a_deeds)
        or is_relative
        or is_background
        or is_put_down
        or is_anyones
        or not readings.is_refutable
    )


def _witnesses_needed(piece: Piece, marked: Marked, failure: Failed, *, has_unknown_referent: bool) -> int:
    """Unread words may be what makes a piece true, unless all its other details pick out the same transfers."""
    groups = marked.statement.groups[len(failure.groups) :][:1]
    is_selection = any(
        each.extent in _SELECTIONS and each.claims and not any(isinstance(x, s.Spans) for x in each.claims)
        for each in groups
    )
    if piece.is_firm and not (is_selection or has_unknown_referent):
        return 0
    if (
        isinstance(failure.point, s.Each)
        or failure.point == NONE
        or (has_unknown_referent and isinstance(failure.point, s.Count))
    ):
        return _NEVER  # it may be said of fewer transfers than were read
    is_one = isinstance(failure.point, s.Record) or all(each.extent is s.Extent.ONE for each in groups)
    return 1 if piece.is_clause and (is_one or (piece.is_firm and not is_selection)) else 2


def _fails_every_other_way(piece: Piece, readings: Readings, setting: Setting) -> bool:
    outcomes = (search(each, setting.scene) for each in dict.fromkeys(_other_ways(piece, readings, setting)))
    return all(isinstance(each, Failed) and each.refuted for each in outcomes)


def _other_ways(piece: Piece, readings: Readings, setting: Setting) -> Iterator[s.Statement]:
    """A figure with no date may be of the period just given, and "the account" may be any of the customer's."""
    assert setting.earlier
    earlier, found = setting.earlier, [*readings.generous]
    variants = [replace(earlier, scope=period) for period in {earlier.period, earlier.window} if period]
    for variant in (*variants, *([replace(earlier, within=None)] if earlier.within else [])):
        try:
            other = Readings(piece.parses, replace(setting, earlier=variant))
        except UnreadableError:
            continue
        found += (*other.strict, *other.generous)
    yield from (each.statement for each in found)
    if len(setting.scene.own) > 1:
        yield from (_of_the_customer(each.statement) for each in (*readings.strict, *found))


def _of_the_customer(statement: s.Statement) -> s.Statement:
    def widened(condition: s.Condition) -> s.Condition:
        is_the_account = isinstance(condition, s.Flow) and condition.owner is s.Role.ACCOUNT
        return (
            replace(condition, owner=s.Role.CUSTOMER) if is_the_account and isinstance(condition, s.Flow) else condition
        )

    groups = (replace(group, conditions=tuple(map(widened, group.conditions))) for group in statement.groups)
    return replace(statement, groups=tuple(groups))


def rows_of(statement: s.Statement, held: Held) -> set[Row]:
    """Those that it rests on, without the background."""
    pairs = zip(statement.groups, held.groups, strict=True)
    return {row for group, rows in pairs if group.extent is not s.Extent.KNOWN for row in rows}
