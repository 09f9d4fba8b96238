"""Deals what is said of a list out to its members."""

from dataclasses import replace

from tieout.domain.proof.checker.claims import options
from tieout.domain.proof.grammar.cues import Cue
from tieout.domain.proof.grammar.meaning.discourse import Discourse
from tieout.domain.proof.grammar.meaning.topics import topic
from tieout.domain.proof.grammar.phrases import (
    Actor,
    Amount,
    Det,
    Implied,
    Link,
    Linked,
    Mention,
    NonsenseError,
    Pattern,
    Relative,
    Said,
    Same,
    Says,
    Sense,
    Stance,
    Tag,
    UnreadableError,
    Versus,
    Within,
)
from tieout_contracts import statements as s


def itemised(whole: Mention, discourse: Discourse) -> Mention | None:
    """ "Wires of $5 and $7" are two transfers, and so is "$5 on Monday and Tuesday"."""
    points, generous, is_first = [said.point for said in whole.says], discourse.generous, not discourse.previous
    if whole.det is Det.SAME_SUM and whole.has(Amount) and whole.where(Cue.PER_OCCASION) and is_first:
        return whole._replace(det=Det.AMOUNT)
    if whole.det is Det.SAME_SUM and whole.has(Amount) and whole.has(s.Covers):  # the same as each other
        return whole._replace(det=Det.AMOUNT).given(Said(Cue.APIECE, whole.says[0].span))
    lists = [said for said in whole.says if isinstance(said.point, s.Covers)]
    counted = any(isinstance(each, s.Count) and each.of is s.Counted.TRANSFERS for each in points)
    for said in whole.says:
        if (
            isinstance(said.point, Amount)
            and (size := len(said.point.figures)) > 1
            and said.point.sense is not Sense.TOTAL
        ):
            if whole.det is Det.NO or not whole.plural:
                raise NonsenseError("it gives several amounts for one transfer", said.span)
            items = (Mention(Det.A, False, ()),) * size
            is_named = whole.det is Det.THE and said.stance is Stance.NAMING
            if not counted and (is_named or (whole.det is Det.SOME and Cue.STATE not in points)):
                return Mention(Det.JOINED, True, whole.without(Cue.APIECE, Cue.DISTRIBUTED).says, items)
            paired = [
                each._replace(stance=Stance.NAMING)
                for each in whole.says
                if each is said or each in lists or each.point is Cue.RESPECTIVELY
            ]
            rest = [each for each in whole.says if each is not said and each.point is not Cue.RESPECTIVELY]
            return whole._replace(
                says=(
                    *rest,
                    said._replace(point=Linked(Link.COMPRISES, Mention(Det.JOINED, True, tuple(paired), items))),
                )
            )
    if not lists or whole.det is Det.NO:
        return None
    senses = {each.sense for each in points if isinstance(each, Amount)}
    by_day = any(
        isinstance(each, s.Covers)
        and isinstance(each.condition, s.Dated)
        and each.condition.options[0].first == each.condition.options[0].last
        for each in points
    )
    apiece = Cue.APIECE in points or (whole.det is Det.AMOUNT and Sense.EACH in senses) or Cue.RESPECTIVELY in points
    is_both = any(point is Cue.BOTH and stance is not Stance.ASIDE for point, _, stance in whole.says)
    apiece |= is_both and (whole.det is Det.AMOUNT or counted)
    one_each = whole.det is Det.A or (
        whole.det is Det.AMOUNT and by_day and not generous and not {Sense.TOTAL} & senses and Cue.TOTAL not in points
    )
    if len(lists) > 1 and Cue.APIECE in points and Cue.RESPECTIVELY not in points:
        raise UnreadableError("it has two lists, and does not say how they pair up", lists[-1].span)
    if apiece or (one_each and not counted):
        says = tuple(said for said in whole.says if said.point is not Cue.APIECE)
        member = Mention(
            whole.det,
            whole.plural,
            tuple(_apiece(said) for said in says if said not in lists and not _is_of_all(said, whole)),
        )
        member = member if counted or not whole.plural else member.given(Said(Cue.SUMMED, lists[0].span))
        size = len(_shares(lists[0]))
        return Mention(
            Det.JOINED,
            True,
            (
                *[said for said in says if said in lists or _is_of_all(said, whole)],
                Said(Cue.RESPECTIVELY, lists[0].span),
            ),
            (member,) * size,
        )
    return None


def _apiece(said: Said) -> Said:
    is_each = isinstance(said.point, Amount) and said.point.sense is Sense.EACH and said.stance is Stance.NAMING
    return said._replace(point=replace(said.point, sense=Sense.PLAIN)) if is_each else said  # type: ignore[type-var]


def _is_of_all(said: Said, whole: Mention) -> bool:
    point = said.point
    is_total = isinstance(point, Amount) and point.sense is Sense.TOTAL and said.stance is Stance.ASIDE
    counts_others = isinstance(point, s.Count) and point.of is not s.Counted.TRANSFERS
    return (
        is_total
        or counts_others
        or point is Cue.RESPECTIVELY
        or isinstance(point, s.Spans | s.Lasts | s.Spaced | Linked | Pattern | Tag)
    )


def _shares(said: Said) -> list[Said]:
    """A list's members, or nothing if the point is not a list."""
    match point := said.point:
        case s.Covers():
            return [said._replace(point=each) for each in options(point.condition)]
        case Amount() if len(point.figures) > 1:
            return [said._replace(point=Amount((each,), point.sense)) for each in point.figures]
        case Actor():
            for each in point.party:
                rest = [other for other in point.party if other is not each]
                if members := _shares(each):
                    return [said._replace(point=Actor((member, *rest))) for member in members]
    return []


def dealt(whole: Mention) -> tuple[list[Mention], Says]:
    """Each member with its share of what is said of them all, and what can only be said of them together."""
    points, parts = [said.point for said in whole.says], list(whole.parts)
    pairs = Cue.RESPECTIVELY in points or (
        whole.plural and not any(part.plural and part.det is not Det.AMOUNT for part in parts)
    )
    together: list[Said] = []
    was_paired = False
    for said in whole.says:
        point, shares = said.point, _shares(said)
        if pairs and len(shares) == len(parts):
            parts, was_paired = [part.given(share) for part, share in zip(parts, shares, strict=True)], True
        elif (
            isinstance(point, Amount)
            and point.sense is not Sense.EACH
            and (shares or point.sense is Sense.TOTAL or Cue.STATE in points)
        ):
            together.append(said._replace(point=replace(point, sense=Sense.TOTAL)))
        elif isinstance(point, s.Claim | Implied | Versus | Within | Same | Pattern | Tag) or (
            isinstance(point, Linked) and point.link not in (Link.PART_OF, Link.AMONG)
        ):
            together.append(said)
            if isinstance(point, s.Covers):
                parts = [part.given(said._replace(point=point.condition)) for part in parts]
        elif point not in (Cue.RESPECTIVELY, Cue.CLAUSES, Cue.LOOSELY, Cue.BOTH):
            parts = [part if place and _overrides(part, said) else part.given(said) for place, part in enumerate(parts)]
    if Cue.RESPECTIVELY in points and not was_paired:
        raise NonsenseError("the lists do not pair up", whole.says[points.index(Cue.RESPECTIVELY)].span)
    return parts, tuple(together)


def _overrides(part: Mention, said: Said) -> bool:
    """ "On Monday it received $5 and sent $4 the next day": a day at the front gives way to a later one."""
    point, first = said.point, part.parts[0] if part.parts else part
    if first.det is Det.NO and topic(said) == "time" and first.where(Cue.ALL_TOLD):
        return True  # "but it has never"
    is_moment = isinstance(point, s.Timed | s.OnWeekday | s.AtTime) or (
        isinstance(point, s.Dated) and point.options[0].first == point.options[0].last
    )
    return (
        said.stance is Stance.FRAMING
        and is_moment
        and any(map(_sets_a_day, (*part.says, *(part.parts[0].says if part.parts else ()))))
    )


def _sets_a_day(said: Said) -> bool:
    point = said.point
    if isinstance(point, Relative):
        return point.gap is not None and point.gap.unit not in (s.Unit.MINUTE, s.Unit.HOUR)
    return isinstance(point, s.Dated | Within) and said.stance is not Stance.NAMING
