"""Which of many transfers could meet a condition."""

from bisect import bisect_left
from collections.abc import Callable, Sequence
from datetime import timedelta
from itertools import compress
from operator import attrgetter
from typing import Any

from tieout.domain.ledger import Row, within
from tieout.domain.proof.checker.conditions import Bound, instants, is_via, says, test_of
from tieout.domain.proof.scene import Scene
from tieout_contracts import statements as s

_MANY, _NEAR, _MOMENT = 500, timedelta(days=3), attrgetter("timestamp")
_ENDS = attrgetter("sender", "receiver", "sender_name", "receiver_name", "channel")
_DAYS = {s.Unit.DAY: 1, s.Unit.WEEK: 7}


def could_meet(
    condition: s.Condition, rows: Sequence[Row], bound: Bound, scene: Scene
) -> tuple[Sequence[Row], list[Row]]:
    """Of rows in time order, those that the condition does not rule out, and those of them that it leaves in doubt."""
    if (quickly := _QUICK.get(type(condition))) and (kept := quickly(condition, rows, bound, scene)) is not None:
        return kept, []
    if type(condition) is s.Timed and len(rows) > _MANY and bound[condition.group] and _is_near(condition.gap):
        return _in_order(condition, rows, bound, scene)
    return _one_by_one(condition, rows, bound, scene)


def _one_by_one(
    condition: s.Condition, rows: Sequence[Row], bound: Bound, scene: Scene
) -> tuple[Sequence[Row], list[Row]]:
    truths = list(map(test_of(condition, bound, scene), rows))
    if None not in truths:
        return list(compress(rows, truths)), []
    possible, doubtful = [each is not False for each in truths], [each is None for each in truths]
    return list(compress(rows, possible)), list(compress(rows, doubtful))


def _of_dates(dated: s.Dated, rows: Sequence[Row], _: Bound, scene: Scene) -> Sequence[Row] | None:
    return None if dated.options[1:] else within(rows, *instants(dated.options[0], scene))


def _of_flow(flow: s.Flow, rows: Sequence[Row], _: Bound, scene: Scene) -> Sequence[Row] | None:
    own = scene.accounts(flow.owner)
    if flow.way is s.Way.IN:
        return [row for row in rows if row.receiver in own and row.sender not in own]
    return [row for row in rows if row.sender in own and row.receiver not in own] if flow.way is s.Way.OUT else None


def _of_party(party: s.Party, rows: Sequence[Row], bound: Bound, scene: Scene) -> Sequence[Row] | None:
    if type(who := party.options[0]) is not s.Account or party.options[1:]:
        return _by_ends(party, rows, bound, scene) if len(rows) > _MANY else None
    if party.end is s.End.SENDER:
        return [row for row in rows if row.sender == who.id]
    return [row for row in rows if row.receiver == who.id] if party.end is s.End.RECEIVER else None


def _by_ends(party: s.Party, rows: Sequence[Row], bound: Bound, scene: Scene) -> Sequence[Row] | None:
    """One row between each pair of parties stands for the rest."""
    ends, test = list(map(_ENDS, rows)), test_of(party, bound, scene)
    truths = {key: test(row) for key, row in dict(zip(ends, rows, strict=True)).items()}
    return None if None in truths.values() else list(compress(rows, map(truths.__getitem__, ends)))


def _of_channel(via: s.Via, rows: Sequence[Row], _: Bound, scene: Scene) -> Sequence[Row] | None:
    truths = {label: is_via(label, via.options, scene.book, scene.kinds) for label in {row.channel for row in rows}}
    return None if None in truths.values() else [row for row in rows if truths[row.channel]]


def _of_reference(quoted: s.Referenced, rows: Sequence[Row], _: Bound, __: Scene) -> Sequence[Row]:
    texts = {text for text in {row.description for row in rows} if any(says(text, each) for each in quoted.options)}
    return [row for row in rows if row.description in texts]


def _in_order(timed: s.Timed, rows: Sequence[Row], bound: Bound, scene: Scene) -> tuple[Sequence[Row], list[Row]]:
    """Only the rows near the other group's edge need a closer look."""
    gap, is_after = timed.gap, timed.order is s.Order.AFTER
    reach = _NEAR + timedelta(days=float(gap.figure.value) * _DAYS[gap.unit] if gap else 0)
    edge = bound[timed.group][-1 if is_after else 0].timestamp
    start, end = (bisect_left(rows, moment, key=_MOMENT) for moment in (edge - reach, edge + reach))
    kept, doubtful = _one_by_one(timed, rows[start:end], bound, scene)
    before = rows[:start] if timed.order is s.Order.BEFORE and not gap else ()
    return [*before, *kept, *(rows[end:] if is_after and not gap else ())], doubtful


def _is_near(gap: s.Duration | None) -> bool:
    """Whether a row far from the edge is settled by its side of it alone."""
    if gap is None:
        return True
    is_capped = gap.figure.bound in (s.Bound.EXACTLY, s.Bound.UNDER, s.Bound.AT_MOST)
    return is_capped and gap.unit in _DAYS and gap.figure.value < _MANY


# The commonest conditions, in one pass. None where the rows must be tested one by one.
_QUICK: dict[type, Callable[[Any, Sequence[Row], Bound, Scene], Sequence[Row] | None]] = {
    s.Dated: _of_dates,
    s.Flow: _of_flow,
    s.Party: _of_party,
    s.Via: _of_channel,
    s.Referenced: _of_reference,
    s.InWindow: lambda _, rows, __, scene: within(rows, *scene.case[:2]) if scene.case else None,
    s.Among: lambda among, rows, bound, _: rows if rows is bound[among.options[0]] else None,
}
