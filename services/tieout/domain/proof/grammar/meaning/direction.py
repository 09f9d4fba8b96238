"""Whose transfers some words speak of, and which way they ran."""

from collections.abc import Iterable
from typing import NamedTuple, cast

from tieout.domain.proof.grammar.cues import Cue
from tieout.domain.proof.grammar.meaning.discourse import Discourse
from tieout.domain.proof.grammar.phrases import (
    NonsenseError,
    Point,
    Says,
    Stance,
    Usually,
)
from tieout_contracts import statements as s

PARTIES = (s.Counted.SENDERS, s.Counted.RECEIVERS, s.Counted.COUNTERPARTIES)
_COUNTED_AT = {
    **dict.fromkeys((s.Counted.SENDERS, s.Counted.SENDING_COUNTRIES), s.End.SENDER),
    **dict.fromkeys((s.Counted.RECEIVERS, s.Counted.RECEIVING_COUNTRIES), s.End.RECEIVER),
}


def own(point: Point, discourse: Discourse) -> s.Owner | None:
    """The customer's account or accounts that a party is, if it is."""
    point = point.condition if isinstance(point, s.Covers) else point
    if not isinstance(point, s.Party) or not all(discourse.setting.is_own(who) for who in point.options):
        return None
    return cast(s.Owner, point.options[0]) if len(point.options) == 1 else s.Role.CUSTOMER


def named(points: Iterable[object]) -> list[s.Party]:
    return [each for each in points if isinstance(each, s.Party) and isinstance(each.options[0], s.Account | s.Named)]


class Direction(NamedTuple):
    way: s.Way | None  # None where the words do not say
    owner: s.Owner | None
    used: Says  # the points that the way and the owner stand for
    is_firm: bool = True  # not merely usual
    counterparty: s.End | None = None
    between_others: bool = False


def direction(says: Says, discourse: Discourse) -> Direction:
    """What some points say of whose transfers they are, and which way they ran."""
    ours = [
        said
        for said in says
        if isinstance(said.point, s.Party) and len(said.point.options) == 1 and own(said.point, discourse)
    ]
    sender, receiver, holder = (
        _owner_at(ends, says, discourse) for ends in ([s.End.SENDER], [s.End.RECEIVER], [s.End.EITHER, s.End.OTHER])
    )
    stated = [said for said in says if isinstance(said.point, s.Way)]
    usual = [said for said in says if isinstance(said.point, Usually) and isinstance(said.point.point, s.Way)]
    ways = {s.Way.WITHIN} if any(said.point is s.Way.WITHIN for said in stated) else {said.point for said in stated}
    others = {end for said in says if not own(said.point, discourse) and (end := _end(said.point))}
    named = [
        end for said in says if not own(said.point, discourse) and _is_party(said.point) and (end := _end(said.point))
    ]
    if len(ways) > 1:
        raise NonsenseError("it has the same money going both in and out", stated[-1].span)
    way = cast(s.Way | None, ways.pop() if ways else None)
    owner, end = holder, None
    if sender and receiver:
        accounts = discourse.setting.scene.accounts
        inward = sender is s.Role.CUSTOMER or (way is s.Way.IN and receiver is not s.Role.CUSTOMER)
        way, owner, end = (s.Way.IN, receiver, s.End.RECEIVER) if inward else (s.Way.OUT, sender, s.End.SENDER)
        if set(accounts(sender)) == set(accounts(receiver)):
            way, end = s.Way.WITHIN, s.End.EITHER
    elif way is s.Way.WITHIN:
        is_between = any(said.point is Cue.OWN_ACCOUNTS for said in says)
        owner, end = s.Role.CUSTOMER if is_between else sender or receiver or holder or s.Role.CUSTOMER, s.End.EITHER
    elif party := sender or receiver:
        implied = s.Way.OUT if sender else s.Way.IN
        is_sibling = isinstance(party, s.Account) and party.id != discourse.setting.scene.subject.account
        if way is None and is_sibling and sender and any(said.point == Usually(s.Way.IN) for said in usual):
            way, owner = s.Way.IN, holder or s.Role.ACCOUNT  # "arrived from her other account"
        elif way is None and is_sibling and discourse.generous:
            way, owner = s.Way.IN if sender else s.Way.OUT, s.Role.ACCOUNT
        elif way in (None, implied):
            way, owner, end = implied, party, s.End.SENDER if sender else s.End.RECEIVER
        elif is_sibling:
            owner = s.Role.ACCOUNT
        else:
            raise NonsenseError("it has the same money going both in and out", stated[-1].span)
    between_others = not (way or owner) and bool(named) and others >= {s.End.SENDER, s.End.RECEIVER}
    if not way and len(sides := others & {s.End.SENDER, s.End.RECEIVER}) == 1:
        way = s.Way.IN if s.End.SENDER in sides else s.Way.OUT
    is_firm = way is not None
    is_either_end = s.End.EITHER in named and all(
        said.stance is Stance.NAMING for said in usual
    )  # "payments involving"
    if not (way or between_others or is_either_end) and usual:
        way = s.Way.IN if any(said.point == Usually(s.Way.IN) for said in usual) else s.Way.OUT
    ends = (s.End.EITHER, s.End.OTHER, *((s.End.SENDER, s.End.RECEIVER) if end is s.End.EITHER else (end,)))
    absorbed = [
        said for said in ours if _end(said.point) in ends and own(said.point, discourse) in (owner, s.Role.CUSTOMER)
    ]
    return Direction(way, owner, (*stated, *usual, *absorbed), is_firm, named[-1] if named else None, between_others)


def _owner_at(ends: list[s.End], says: Says, discourse: Discourse) -> s.Owner | None:
    """The customer and one of their accounts are that account."""
    owners = [owner for said in says if (owner := own(said.point, discourse)) and _end(said.point) in ends]
    return min(owners, key=lambda owner: owner is s.Role.CUSTOMER, default=None)


def _is_party(point: Point) -> bool:
    return isinstance(point.condition if isinstance(point, s.Covers) else point, s.Party)


def _end(point: Point) -> s.End | None:
    if isinstance(point, s.Covers | s.Not):
        return _end(point.condition)
    if isinstance(point, s.Count):
        return _COUNTED_AT.get(point.of)
    return point.end if isinstance(point, s.Party | s.InCountry) else None
