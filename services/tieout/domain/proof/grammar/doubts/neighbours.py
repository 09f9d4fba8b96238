"""How far a phrase reaches over the other clauses and list members of its sentence: as far as it could."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from tieout.domain.proof.grammar.cues import Cue
from tieout.domain.proof.grammar.doubts.group import Group
from tieout.domain.proof.grammar.engine import Span
from tieout.domain.proof.grammar.meaning.discourse import Draft
from tieout.domain.proof.grammar.meaning.shape import SINGLES, is_a_day
from tieout.domain.proof.grammar.phrases import UNMARKED, Stance, Usually
from tieout.domain.proof.marks import bare, references
from tieout_contracts import statements as s
from tieout_contracts.ledger import ChannelKind

_CASH = s.Via((ChannelKind.CASH,))
_WHEN, _WHO = s.Dated, s.Party
_TOPICS: dict[type, type] = {s.InWindow: _WHEN, s.Spans: _WHEN, s.InCountry: _WHO}
_OF_ITS_OWN = (s.Flow, s.HasId, s.InCurrency, s.PaidIn, s.Sized)
_NEVER_OF_CASH = (_WHO, s.Abroad, s.Referenced)
_Phrase = tuple[s.Condition, Span]


class _Said(NamedTuple):
    point: s.Condition
    span: Span
    stance: Stance


def said_of_neighbours(groups: Sequence[Group]) -> dict[Group, list[_Phrase]]:
    """What else a reader may take each group's transfers to meet."""
    families: dict[frozenset[int], list[Group]] = defaultdict(list)
    for group in groups if len(groups) > 1 else ():
        if group.draft.extent is not s.Extent.KNOWN and not _is_ranked(group, groups):
            families[_wholes(group)].append(group)
    return {
        group: [*_borrowed(group, others), *_after_them_all(group, others), *_in_turn(group, others)]
        for family in families.values()
        for group in family
        if not group.is_denied and (others := [each for each in family if each is not group])
    }


def _is_ranked(group: Group, groups: Sequence[Group]) -> bool:
    """Whether it is only what "the largest" is taken from."""
    return any(x.shape is group.shape and s.Among((group.place,)) in x.draft.conditions for x in groups)


def _wholes(group: Group) -> frozenset[int]:
    places = (n for each in group.draft.conditions if isinstance(each, s.Among) for n in each.options)
    return frozenset(n for n in places if group.drafts[n].shape is not group.shape)


def _borrowed(group: Group, neighbours: Sequence[Group]) -> list[_Phrase]:
    """On each topic that it is silent about, what the nearest neighbour says, taking those before it first."""
    found: dict[object, _Phrase] = {}
    topics = _topics(group, neighbours)
    for other in sorted(neighbours, key=lambda each: (each.place > group.place, abs(each.place - group.place))):
        for said in _conditions(other):
            if (topic := _topic(said.point)) not in topics and _reaches(said, other, group):
                found.setdefault(topic, (_turned(said.point, other.draft, group.draft), said.span))
    return [*found.values()]


def _topic(point: object) -> object:
    point = bare(point)
    if isinstance(point, s.Timed):
        return _WHEN if point.gap or point.order is s.Order.SAME_DAY else s.Timed
    if isinstance(point, s.Count):
        return {s.Counted.LOCATIONS: s.At, s.Counted.DAYS: _WHEN, s.Counted.TRANSFERS: None}.get(point.of, _WHO)
    return _TOPICS.get(type(point), type(point))


def _topics(group: Group, neighbours: Sequence[Group]) -> set[object]:
    gaps = (x for each in neighbours for x in each.draft.said() if isinstance(x, s.Timed) and x.group == group.place)
    own = (x for x in group.shape.points if not (isinstance(x, s.Party) and x not in group.draft.said()))
    topics = {*map(_topic, (*group.draft.said(), *own, *gaps))}
    topics |= {s.Timed} if _WHEN in topics else set()
    return topics | {*_NEVER_OF_CASH} if _CASH in group.draft.said() else topics


def _conditions(group: Group) -> Iterator[_Said]:
    for point, span, stance in group.shape.says:
        point = point.condition if isinstance(point, s.Covers) else point
        if isinstance(point, s.Timed) and stance is Stance.FRAMING:
            same_day = s.Timed(s.Order.SAME_DAY, group.place)  # "the next day" does not move on again
            yield _Said(same_day if _topic(point) is _WHEN else point, span, stance)
        elif isinstance(point, s.Condition) and not (references(point) or isinstance(bare(point), _OF_ITS_OWN)):
            is_anyone = isinstance(point, s.Party) and point.options == (s.Role.SOMEONE,)
            if not is_anyone and (not isinstance(point, s.Party) or point in group.draft.said()):
                yield _Said(point, span, stance)


def _reaches(said: _Said, speaker: Group, group: Group) -> bool:
    """A phrase reaches every neighbour, unless it is plainly shut off from it."""
    is_before = all(each.span < said.span for each in group.shape.says)
    is_same_way = speaker.draft.way is group.draft.way
    if said.stance is Stance.FRAMING:
        return not is_before and all(place < group.place for place in references(said.point))
    if _holds(speaker, group) or _holds(group, speaker):
        return False
    if said.stance is Stance.ASIDE and speaker.is_cued(Cue.ALL_OF_THEM, Cue.EACH_OF_THEM):
        return is_before
    if is_before and not _comes_last(said, speaker, group):
        return False
    if _topic(said.point) is _WHEN:
        is_a_sequel = any(_leans(one, other) for one, other in ((speaker, group), (group, speaker)))
        is_alongside = group.draft.extent in SINGLES and (is_before or is_same_way) and not is_a_sequel
        return is_alongside if is_a_day(said.point) else not (is_before and is_a_sequel)
    is_of_cash = _CASH in speaker.draft.said() and _WHO in map(_topic, group.draft.said())
    return is_same_way and not (is_of_cash and is_before) and not isinstance(said.point, s.AtTime)


def _leans(one: Group, other: Group) -> bool:
    """Whether its words hold it against other transfers, or name the other's party."""
    return one.has(s.Timed, s.Compared) or any(other.place in references(each) for each in one.draft.said())


def _comes_last(said: _Said, speaker: Group, group: Group) -> bool:
    """Only then can it reach back: not from a noun or a verb, nor from before a phrase that both have."""
    is_a_verb = any(x.span == said.span and isinstance(x.point, s.Way | Usually) for x in speaker.shape.says)
    later = {_topic(each.point) for each in _conditions(speaker) if each.span > said.span}
    is_enclosed = any(_topic(each.point) in later for each in _conditions(group))
    return not (said.stance is Stance.NAMING or (is_a_verb and isinstance(said.point, s.Via)) or is_enclosed)


def _holds(outer: Group, inner: Group) -> bool:
    """Whether one is mentioned inside a phrase of the other's, as in "after the wire on Monday"."""
    points = (*outer.draft.conditions.items(), *outer.draft.claims.items())
    spans = [span for point, span in points if inner.place in references(point)]
    return any(x != span and span[0] <= x[0] and x[1] <= span[1] for span in spans for _, x, _ in inner.shape.says)


def _turned(condition: s.Condition, speaker: Draft, draft: Draft) -> s.Condition:
    if isinstance(condition, s.Party | s.InCountry) and speaker.way is not draft.way:
        return replace(condition, end=s.End.OTHER)
    return condition


def _after_them_all(group: Group, neighbours: Sequence[Group]) -> Iterator[_Phrase]:
    """ "Then" follows all that the sentence has told, and not only the last of it."""
    earlier = [x.place for x in neighbours if x.place < group.place and not (x.is_denied or _holds(group, x))]
    for point, span, _ in () if group.is_cued(Cue.TRACED) else group.shape.says:
        if isinstance(point, s.Timed) and point.order is s.Order.AFTER and point.group in earlier:
            yield from ((s.Timed(s.Order.AFTER, place), span) for place in earlier if place != point.group)


def _in_turn(group: Group, neighbours: Sequence[Group]) -> Iterator[_Phrase]:
    """With no word on when, "received this and sent that" is in that order, and "had sent" is the other way round."""
    last = max((each for each in neighbours if each.place < group.place), key=lambda each: each.place, default=None)
    if not last or last.is_denied or group.has(s.Dated, s.Timed, s.AtTime, s.Compared) or _holds(group, last):
        return
    if group.is_cued(Cue.EARLIER) and not last.is_cued(Cue.EARLIER):
        yield s.Timed(s.Order.BEFORE, last.place), group.span or UNMARKED
    elif {group.draft.extent, last.draft.extent} <= {*SINGLES} and last.draft.way is not group.draft.way:
        yield s.Not(s.Timed(s.Order.BEFORE, last.place)), group.span or UNMARKED
