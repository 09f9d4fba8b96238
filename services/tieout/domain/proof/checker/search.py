"""Finds each group's rows, and checks the claims made of them."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from datetime import datetime, time
from typing import NamedTuple

from tieout.domain.ledger import Attempt, Row
from tieout.domain.proof.checker.claims import holds, threshold_is_right
from tieout.domain.proof.checker.conditions import Bound, instants
from tieout.domain.proof.checker.index import index_of
from tieout.domain.proof.checker.narrowing import could_meet
from tieout.domain.proof.checker.records import is_on_record, shows
from tieout.domain.proof.checker.truth import UPPER_BOUNDS, Truth, every, precedes
from tieout.domain.proof.marks import Point
from tieout.domain.proof.scene import Scene
from tieout_contracts import statements as s

# How many times a row may be tested, so that a sentence with many look-alike transfers is given up quickly.
_WORK, _WORK_FOR_EACH_ROW, _WORK_FOR_EACH_TEST = 60_000, 100, 12
_FIGURELESS = frozenset((s.Flow, s.Dated, s.Party, s.Via, s.Among, s.Spans, s.Referenced, s.At))
_SINGLES = (s.Extent.ONE, s.Extent.ONE_OR_ALL)


class Held(NamedTuple):
    groups: Bound


class Failed(NamedTuple):
    refuted: bool  # otherwise the records do not say
    point: Point | None  # None when the group has no rows, or cannot be known whole
    rows: Sequence[Row]  # those that it failed on
    groups: Bound  # those found before it


class TooMuchWorkError(Exception):
    pass


def check(statement: s.Statement, cited: Sequence[Row], scene: Scene, *, beyond_cited: bool = False) -> Held | Failed:
    """`cited` is in time order. With `beyond_cited`, any of the customer's rows can bear a statement out."""
    usable = sorted({*cited, *scene.history, *scene.subject.attempts}) if beyond_cited else cited
    return _on_record(statement, cited, scene) or _Search(statement, usable, scene).run(())


def search(statement: s.Statement, scene: Scene) -> Held | Failed:
    """As `check` would, if every row of the customer's were cited."""
    return _on_record(statement, (), scene) or _IndexedSearch(statement, scene).run(())


def _on_record(statement: s.Statement, cited: Sequence[Row], scene: Scene) -> Failed | None:
    for record in statement.records:
        if not (truth := is_on_record(record, cited, scene)):
            return Failed(truth is False, record, cited, ())
    return None


class _Search:
    def __init__(self, statement: s.Statement, cited: Sequence[Row], scene: Scene) -> None:
        self._statement, self._cited, self._scene = statement, cited, scene
        self._attempts: Sequence[Row] = ()
        if Attempt in map(type, cited):
            self._cited = [row for row in cited if not isinstance(row, Attempt)]
            self._attempts = [row for row in cited if isinstance(row, Attempt)]
        self._work = _WORK + _WORK_FOR_EACH_ROW * (len(cited) + len(scene.history))

    def run(self, bound: tuple[Sequence[Row], ...]) -> Held | Failed:
        if len(bound) == len(self._statement.groups):
            return self._indicators(bound)
        group, failures = self._statement.groups[len(bound)], []
        for point in (*group.conditions, *group.claims):
            if type(point) not in _FIGURELESS and not threshold_is_right(point, self._scene):
                return Failed(True, point, (), bound)
        for choice in self._choices(group, bound):
            failure = choice if isinstance(choice, Failed) else self._claims(group, choice, bound)
            if isinstance(outcome := failure or self.run((*bound, choice)), Held):  # type: ignore[arg-type]
                return outcome
            failures.append(outcome)
        # Nothing is refuted while some choice is only unsettled. Of the rest, the one that got furthest says most.
        return max(reversed(failures), key=lambda failure: (not failure.refuted, len(failure.groups)))

    def _choices(self, group: s.Group, bound: Bound) -> Iterator[Sequence[Row] | Failed]:
        if group.extent not in _SINGLES:
            yield self._selected(group, bound) if group.extent is s.Extent.CITED else self._whole(group, bound)
            return
        taken = self._taken(group, bound)
        free = self._cited_for(group, bound)
        free = [row for row in free if row.id not in taken] if taken else free
        fitting, doubt = self._sift(group, free, bound)
        yield doubt or Failed(True, None, (), bound)
        yield from ([row] for row in fitting)
        if group.extent is s.Extent.ONE_OR_ALL:
            whole = self._whole(group, bound)
            if isinstance(whole, Failed) or (len(whole) > 1 and taken.isdisjoint([row.id for row in whole])):
                yield whole

    def _cited_for(self, group: s.Group, bound: Bound) -> Sequence[Row]:
        return self._attempts if _is_of_attempts(group) else self._cited

    def _taken(self, group: s.Group, bound: Bound) -> set[str]:
        parents = {place for each in group.conditions if isinstance(each, s.Among) for place in each.options}
        earlier = enumerate(zip(self._statement.groups, bound, strict=False))
        return {row.id for n, (each, rows) in earlier if each.extent in _SINGLES and n not in parents for row in rows}

    def _selected(self, group: s.Group, bound: Bound) -> Sequence[Row] | Failed:
        fitting, doubt = self._sift(group, self._cited_for(group, bound), bound)
        return doubt or fitting

    def _whole(self, group: s.Group, bound: Bound) -> Sequence[Row] | Failed:
        if (pool := self._pool(group, bound)) is None:
            return Failed(False, None, (), bound)
        rows, doubt = self._sift(group, pool, bound)
        if doubt or not rows:
            return doubt or self._absence(group, bound) or rows
        match group.extent:
            case s.Extent.RUN:
                return self._run_of(group, rows, bound)
            case s.Extent.LARGEST | s.Extent.SMALLEST:
                if len({row.currency for row in rows}) > 1:
                    return Failed(False, s.Count(s.Counted.CURRENCIES, s.ONE), rows, bound)
                amount = (max if group.extent is s.Extent.LARGEST else min)(row.amount for row in rows)
                return [row for row in rows if row.amount == amount]
            case s.Extent.EARLIEST | s.Extent.LATEST:
                edge = rows[0 if group.extent is s.Extent.EARLIEST else -1]
                rivals = [row for row in rows if precedes(edge, row, self._scene) is None]
                is_tie = all(row.timestamp == edge.timestamp for row in rivals)
                return rivals if is_tie else Failed(False, s.AtTime(time.min, time.max), rivals, bound)
        return rows

    def _pool(self, group: s.Group, bound: Bound) -> Sequence[Row] | None:
        """Rows among which are all that could meet the conditions."""
        for condition in group.conditions:
            if isinstance(condition, s.Among):
                return _union(condition.options, bound, _is_of_attempts(group))
        if _is_of_attempts(group):
            flows = (each for each in group.conditions if isinstance(each, s.Flow))
            is_ours = any(self._scene.whole_history(flow.owner) is not None for flow in flows)
            return self._scene.subject.attempts if is_ours else None
        for condition in group.conditions:
            if isinstance(condition, s.HasId):
                known = [row for row in {*self._cited, *self._scene.history} if row.id in condition.options]
                return (
                    sorted(known) if len(known) == len(set(condition.options) - self._scene.attempts.keys()) else None
                )
            if isinstance(condition, s.Flow) and (history := self._scene.whole_history(condition.owner)):
                when = next((each for each in group.conditions if type(each) in (s.Dated, s.InWindow)), None)
                return could_meet(when, history, bound, self._scene)[0] if when else history
        return None

    def _absence(self, group: s.Group, bound: Bound) -> Failed | None:
        """A ledger does not show that nothing happened in a period that it does not reach."""
        scene = self._scene
        known = [row.timestamp for row in (*scene.history[:1], *scene.history[-1:])]
        known += (*(scene.reach or ()), *(scene.case[:2] if scene.case else ()))
        for condition in group.conditions if _is_counted(group) else ():
            for period in condition.options if isinstance(condition, s.Dated) else ():
                since, until = instants(period, scene)
                if not known or until <= min(known) or since > max(known) or _overhangs(period, known, scene):
                    return Failed(False, condition, (), bound)
        return None

    def _run_of(self, group: s.Group, rows: Sequence[Row], bound: Bound) -> Sequence[Row]:
        cited = set(self._cited_for(group, bound))
        if not (run := [row for row in rows if row in cited]):
            return run
        limits = [c for c in group.claims if isinstance(c, s.Lasts) and c.duration.figure.bound in UPPER_BOUNDS]

        def joins(row: Row) -> Truth:
            ends = (min(run[0], row), max(run[-1], row))
            inside = run[0].timestamp <= row.timestamp <= run[-1].timestamp
            return inside or (bool(limits) and every([holds(limit, ends, bound, self._scene) for limit in limits]))

        return [row for row in rows if joins(row) is not False]

    def _sift(self, group: s.Group, rows: Sequence[Row], bound: Bound) -> tuple[Sequence[Row], Failed | None]:
        """The rows that meet every condition, and the doubt if another row might."""
        kept, doubtful = rows, dict[str, s.Condition]()
        for condition in group.conditions:
            self._spend(len(kept))
            kept, unsettled = could_meet(condition, kept, bound, self._scene)
            if unsettled:
                doubtful = {row.id: condition for row in unsettled} | doubtful
        if doubtful and (unsure := [row for row in kept if row.id in doubtful]):
            return [row for row in kept if row.id not in doubtful], Failed(False, doubtful[unsure[0].id], unsure, bound)
        return kept, None

    def _claims(self, group: s.Group, rows: Sequence[Row], bound: Bound) -> Failed | None:
        if not rows and not _is_counted(group):
            return Failed(True, None, rows, bound)
        unsettled = None
        for claim in group.claims:
            self._spend(len(rows))
            if (truth := holds(claim, rows, bound, self._scene)) is False:
                return Failed(True, claim, rows, bound)
            unsettled = unsettled or (None if truth else Failed(False, claim, rows, bound))
        return unsettled

    def _indicators(self, bound: Bound) -> Held | Failed:
        for claim in self._statement.shows:
            rows = sorted({row for place in claim.groups for row in bound[place]})
            self._spend(10 * len(rows))
            if not (truth := shows(claim.indicator, rows, self._scene) if rows else False):
                return Failed(truth is False, claim, rows, bound)
        return Held(bound)

    def _spend(self, rows: int) -> None:
        self._work -= rows + _WORK_FOR_EACH_TEST
        if self._work < 0:
            raise TooMuchWorkError


class _IndexedSearch(_Search):
    """Any row may be the one meant, so each group starts from those that the index offers."""

    def __init__(self, statement: s.Statement, scene: Scene) -> None:
        super().__init__(statement, (), scene)
        self._index = index_of(scene)

    def _cited_for(self, group: s.Group, bound: Bound) -> Sequence[Row]:
        if _is_of_attempts(group):
            return self._scene.subject.attempts
        if any(isinstance(each, s.Among) for each in group.conditions):
            return super()._pool(group, bound) or ()
        sums = (each.figures for each in group.claims if isinstance(each, s.Totals) and group.extent in _SINGLES)
        return self._index.candidates((*(s.Sized(each[0]) for each in sums), *group.conditions), self._scene)

    def _sift(self, group: s.Group, rows: Sequence[Row], bound: Bound) -> tuple[Sequence[Row], Failed | None]:
        untested = (each for each in group.conditions if not self._index.is_true_of_all(each, rows, self._scene))
        return super()._sift(replace(group, conditions=tuple(untested)), rows, bound)

    def _pool(self, group: s.Group, bound: Bound) -> Sequence[Row] | None:
        if _is_of_attempts(group) or any(isinstance(each, s.Among) for each in group.conditions):
            return super()._pool(group, bound)
        is_whole = any(
            self._index.by_id.keys() >= {*each.options}
            if isinstance(each, s.HasId)
            else isinstance(each, s.Flow) and self._scene.whole_history(each.owner)
            for each in group.conditions
        )
        return self._index.candidates(group.conditions, self._scene) if is_whole else None


def _is_of_attempts(group: s.Group) -> bool:
    return s.Attempted in map(type, group.conditions)


def _union(places: Sequence[int], bound: Bound, attempts: bool) -> Sequence[Row]:
    """The attempts of some groups, or their other rows."""
    groups = [rows for place in places if (rows := bound[place]) and isinstance(rows[0], Attempt) is attempts]
    return groups[0] if len(groups) == 1 else sorted({row for rows in groups for row in rows})


def _is_counted(group: s.Group) -> bool:
    return any(isinstance(claim, s.Count) and claim.of is s.Counted.TRANSFERS for claim in group.claims)


def _overhangs(period: s.Period, known: Sequence[datetime], scene: Scene) -> bool:
    """A quiet month at either end is taken to be covered, and no more."""
    first, last = (moment.astimezone(scene.subject.zone).date() for moment in (min(known), max(known)))
    return max(first - (period.first or first), (period.last or last) - last).days > 31
