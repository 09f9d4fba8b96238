"""The wary reading: the most that a reader could take a sentence to say. It must hold as well as the plain one.

A phrase said of one group is claimed of its neighbours too, and what the words only suggest does not narrow a figure.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from datetime import timedelta
from decimal import Decimal

from tieout.domain.proof.grammar.cues import Cue
from tieout.domain.proof.grammar.doubts.group import Group, groups_of
from tieout.domain.proof.grammar.doubts.neighbours import said_of_neighbours
from tieout.domain.proof.grammar.engine import Span
from tieout.domain.proof.grammar.meaning.direction import PARTIES, direction, named
from tieout.domain.proof.grammar.meaning.discourse import SEVERAL, Discourse
from tieout.domain.proof.grammar.meaning.shape import SINGLES
from tieout.domain.proof.grammar.phrases import UNMARKED, Amount, Stance, Usually
from tieout.domain.proof.marks import Marked
from tieout_contracts import statements as s
from tieout_contracts.ledger import ChannelKind

_CARD = s.Via((ChannelKind.CARD,))
_THREE_OR_MORE = s.Count(s.Counted.TRANSFERS, s.Figure(Decimal(3), s.Bound.AT_LEAST))
_STRANGERS = (s.Role.FELLOW, s.Role.THIRD_PARTY)
_A_MONTH, _LAPSED = timedelta(days=30), timedelta(days=45)


def wary_reading(discourse: Discourse) -> Marked | None:
    """None if it is the plain one."""
    groups, drafts = groups_of(discourse.drafts, discourse), list(discourse.drafts)
    borrowed = said_of_neighbours(groups)
    for group in groups:
        conditions, news = _widened(group, discourse), _news(group)
        claims: dict[s.Claim, Span] = {s.Each(x): span for x, span in (*news.items(), *borrowed.get(group, ()))}
        claims |= _usual_way(group, discourse) | _all_along(group) | dict(_several(group, groups))
        claims |= _same_party(group) | _not_the_stranger(group, groups)
        if claims or conditions != group.draft.conditions:
            conditions = {x: span for x, span in conditions.items() if x not in news}
            drafts[group.place] = replace(group.draft, conditions=conditions, claims=group.draft.claims | claims)
    is_plain = all(one is other for one, other in zip(drafts, discourse.drafts, strict=True))
    return None if is_plain else replace(discourse, drafts=drafts).finished()


def _news(group: Group) -> dict[s.Condition, Span]:
    """ "The $5 credited in May was cash" is all of May's, and "wires from one sender, B" are all the wires."""
    conditions = group.draft.conditions if group.is_whole else {}
    if (
        group.is_cued(Cue.APPOSED)
        and group.counts(*PARTIES)
        and not (group.has(Amount) or group.counts(s.Counted.TRANSFERS))
    ):
        return {each: conditions[each] for each in named(conditions)}
    is_definite = group.is_cued(Cue.DEFINITE)
    return {each: span for each, span in conditions.items() if is_definite and group.says(each, Stance.TOLD)}


def _several(group: Group, groups: Sequence[Group]) -> Iterator[tuple[s.Claim, Span]]:
    """A largest or an average is of more than one, and "weekly" is of more than two."""
    claims, counts = group.draft.claims, group.draft.counts()
    ranks = (each.draft for each in groups if each.draft.extent in (s.Extent.LARGEST, s.Extent.SMALLEST))
    spans = [span for claim, span in claims.items() if isinstance(claim, s.Measured)]
    spans += filter(None, (each.conditions.get(s.Among((group.place,))) for each in ranks))
    if spans and all(each == s.ONE for each in counts):
        yield SEVERAL, spans[0]
    is_closed = any(isinstance(each, s.Covers | s.Spans) for each in claims)
    if group.is_cued(Cue.OCCASIONS) and group.has(s.Spaced) and not is_closed and counts in ([], [SEVERAL.figure]):
        yield _THREE_OR_MORE, group.span or UNMARKED


def _same_party(group: Group) -> dict[s.Claim, Span]:
    """ "A third party sent $5 and $7" speaks of one party."""
    firsts = ((s.PartyOf(place, s.End.OTHER), span) for place, x, span in group.described_alike() if x == s.ONE)
    return {} if group.is_denied else {s.Each(s.Party(s.End.OTHER, (who,))): span for who, span in firsts}


def _not_the_stranger(group: Group, groups: Sequence[Group]) -> dict[s.Claim, Span]:
    """ "Another customer sent $5, and B sent $7" speaks of two."""
    if group.is_denied or group.has(s.Among) or not named(group.others()):
        return {}
    unnamed = (x for x in groups if x.place < group.place and x.draft.extent in SINGLES and not named(x.others()))
    places = (x.place for x in unnamed if any(each.options[0] in _STRANGERS for each in x.others()))
    return {s.Each(s.Not(s.Party(s.End.OTHER, (s.PartyOf(n, s.End.OTHER),)))): group.span or UNMARKED for n in places}


def _widened(group: Group, discourse: Discourse) -> dict[s.Condition, Span]:
    """ "Payments" may have come in, "B's wires" be those to B, "spending" not by card, and "rent" its arrears too."""
    if not group.is_whole:
        return group.draft.conditions
    theirs = [said.span for said in group.shape.says if said.point is Cue.THEIRS]
    is_loose = theirs or group.is_cued(Cue.MOVED) or group.says(Usually(s.Way.OUT), Stance.NAMING)
    firm = tuple(said for said in group.shape.says if said.span not in theirs)
    is_either_way = is_loose and not direction(firm, discourse).is_firm
    is_spending = group.is_cued(Cue.SPENT) and not group.has(s.Via)
    found: dict[s.Condition, Span] = {}
    for condition, span in group.draft.conditions.items():
        match condition:
            case s.Flow(s.Way.IN | s.Way.OUT) if is_either_way:
                found[replace(condition, way=s.Way.EITHER)] = span
            case s.Party() if is_either_way and span in theirs:
                found[replace(condition, end=s.End.OTHER)] = span
            case s.Referenced((quote,)) if (
                wider := s.Referenced((replace(quote, is_part=True),))
            ) in group.shape.points:
                found[wider] = span
            case s.Via() if condition == _CARD and is_spending:
                pass
            case _ if not isinstance(condition, s.PaidIn):
                found[condition] = span
    return found


def _all_along(group: Group) -> dict[s.Claim, Span]:
    """ "Pays" is of a habit that has not ended, and "every month" with no dates is of the whole history."""
    scene, is_undated = group.setting.scene, not group.has(s.Dated, s.InWindow)
    is_always = is_undated and group.is_cued(Cue.THROUGHOUT) and not group.is_cued(Cue.RATE)
    is_a_habit = group.is_cued(Cue.HABIT) or (group.is_cued(Cue.PRESENT) and group.has(s.Spaced))
    if not ((is_always or is_a_habit) and scene.history):
        return {}
    first, last = (scene.day(scene.history[end]) for end in (0, -1))
    began = s.Period(None, first + _A_MONTH if is_always else None)
    return {s.Spans(began, s.Period(last - (_A_MONTH if is_always else _LAPSED), None)): group.span or UNMARKED}


def _usual_way(group: Group, discourse: Discourse) -> dict[s.Claim, Span]:
    """ "T1 was received" may mean by the account, though the plain reading leaves that open."""
    if group.draft.way or group.is_denied or group.draft.counterparty:
        return {}
    told = (
        (x.point, span)
        for x, span, stance in group.shape.says
        if isinstance(x, Usually) and stance is not Stance.NAMING
    )
    return {s.Each(s.Flow(way, discourse.owner)): span for way, span in told if isinstance(way, s.Way)}
