"""The groups for one mention, by how it picks its transfers out: anew, by rank, as the rest, or as those just told."""

from dataclasses import replace
from decimal import Decimal

from tieout.domain.proof.grammar.cues import Cue
from tieout.domain.proof.grammar.engine import Span
from tieout.domain.proof.grammar.meaning.denials import deny
from tieout.domain.proof.grammar.meaning.direction import direction
from tieout.domain.proof.grammar.meaning.discourse import Discourse, Draft, Places
from tieout.domain.proof.grammar.meaning.groups import drafted
from tieout.domain.proof.grammar.meaning.leaning import Leaning
from tieout.domain.proof.grammar.meaning.presuppositions import ALL_OF_IT, NO_MORE, earlier_ones, presupposed
from tieout.domain.proof.grammar.phrases import (
    Det,
    Inside,
    Mention,
    NonsenseError,
    Nth,
    Said,
    Stance,
    Tag,
    UnreadableError,
    Usually,
    Versus,
)
from tieout.domain.proof.marks import OPPOSITE, references
from tieout_contracts import statements as s

_ORDERING = (Cue.AGAIN, Cue.ANOTHER, Cue.BACK, Cue.ONWARD, Cue.OTHER)
_SAY_NOTHING = (
    Cue.DEPOSIT,
    Cue.THEM,
    Cue.PAID,
    Cue.TURNOVER,
    Cue.STATE,
    Cue.MASS,
    Cue.GENERIC,
    Cue.SUBJECT,
    Cue.JUST_BEFORE,
    Cue.SUMMED,
)


def groups_of(whole: Mention, discourse: Discourse) -> Places:
    span = min((said.span for said in whole.says), default=(0, 0))
    is_told = whole.det is Det.THAT or (whole.det is Det.THESE and discourse.previous)
    if (is_told or whole.det is Det.PICK) and any(map(whole.where, _ORDERING)):
        raise UnreadableError("it is not clear which transfer came first", span)
    if is_told:
        return _said_again(whole, span, discourse)
    way, owner, *_ = direction(whole.says, discourse)
    has_turned = way and not owner and way is not discourse.way(discourse.previous)
    if whole.where(Cue.CARRIED) and discourse.actor_is_other and has_turned:
        raise UnreadableError("it is not clear who paid; give the name or the account", span)
    if whole.det is Det.REST:
        return _rest(whole, way, span, discourse)
    whole = _with_its_whole(whole, way, span, discourse)
    settled, draft = _draft(whole, way, discourse)
    if whole.det is Det.PICK:
        return _picked(whole, draft, discourse)
    if whole.det is Det.NO:
        deny(settled.given(*[said for said in whole.says if isinstance(said.point, Inside)]), draft, discourse)
    places = discourse.add(draft)
    for each in presupposed(
        settled.given(*[said for said in whole.says if isinstance(said.point, Nth) or said.point is Cue.OTHER]),
        places[0],
        discourse,
    ):
        discourse.add(each)
    if whole.where(Cue.ONWARD) or whole.has(Inside) or not whole.has(Versus):
        _no_more_than_came(places[0], span, discourse)
    if whole.plural and not whole.has(Inside):
        discourse.whole = places
    return places


def _draft(whole: Mention, way: s.Way | None, discourse: Discourse) -> tuple[Mention, Draft]:
    leaning = Leaning(whole, way, discourse)
    flows = {discourse.drafts[place].flow for place in (leaning.inside.places if leaning.inside else ())}
    settled = leaning.settled()
    return settled, drafted(settled, discourse, flows.pop() if len(flows) == 1 else None)


def _with_its_whole(whole: Mention, way: s.Way | None, span: Span, discourse: Discourse) -> Mention:
    """Adds the earlier group that "the largest", "it" or "made up half" is measured against."""
    is_another_part = discourse.is_part(discourse.previous) and whole.where(Cue.SUBJECT)
    if (whole.det is Det.PICK or is_another_part) and whole.where(Cue.ELLIPTIC) and not whole.has(Inside):
        return whole.without(Cue.ELLIPTIC).given(Said(Inside(discourse.whole), span))
    if whole.det is Det.PICK and not whole.has(Inside) and _names_the_whole(whole, discourse):
        if not _has_its_noun(whole, discourse):
            discourse.doubt("it may be of those just mentioned, or of all; say which", span)
        return whole.given(Said(Inside(discourse.whole), span))
    was_spent = any(
        isinstance(each, s.Compared) and each.figure == NO_MORE
        for n in discourse.previous
        for each in discourse.drafts[n].claims
    )
    if (
        was_spent
        and whole.det is Det.AMOUNT
        and whole.where(Cue.SUBJECT)
        and way is s.Way.OUT
        and not whole.has(Inside)
    ):
        return whole.given(Said(Inside(discourse.whole, may_follow=True), span))
    if whole.det is Det.SAME_SUM:
        source = discourse.last(OPPOSITE[way]) if way in OPPOSITE and whole.where(Cue.ONWARD) else ()
        discourse.one((last := source or discourse.previous)[:1], span)
        if any(discourse.drafts[n].way is discourse.way(last) for n in discourse.apart_from(last)):
            raise UnreadableError("it is not clear which of the sums is meant", span)
        return whole.given(Said(Versus(s.Comparison.SHARE, ALL_OF_IT, Inside(source or discourse.previous)), span))
    for versus, where, stance in whole.says if whole.where(Cue.SHARE_OF_WHOLE) else ():
        if isinstance(versus, Versus) and isinstance(versus.other, Inside) and versus.other.places:
            is_one = all(discourse.drafts[n].extent in (s.Extent.ONE, s.Extent.ONE_OR_ALL) for n in versus.other.places)
            part = (
                Said(replace(versus, other=None), where, stance),
                Said(replace(versus.other, may_follow=is_one), where),
            )
            return whole.without(versus).given(*part)
    return whole


def _names_the_whole(pick: Mention, discourse: Discourse) -> bool:
    """ "B sent two wires, and the second wire ..." is one of those two."""
    named = [
        point for point, _, stance in pick.says if stance is Stance.NAMING and isinstance(point, s.Condition | s.Way)
    ]
    drafts = [discourse.drafts[place] for place in discourse.whole]
    return (
        bool(drafts)
        and not (pick.where(Cue.ALL_TOLD) or pick.where(Cue.ALSO))
        and all(point in (draft.way, *draft.said()) for point in named for draft in drafts)
    )


def _has_its_noun(pick: Mention, discourse: Discourse) -> bool:
    """ "The first credit", after "three cash deposits", need not be one of them."""
    said = {point for point, _, stance in pick.says if stance is Stance.NAMING}
    shapes = (discourse.drafts[place].shape for place in discourse.whole)
    nouns = [
        {x for x, _, stance in each.says if stance is Stance.NAMING and _is_of_a_noun(x)} for each in shapes if each
    ]
    return all((not noun) or not noun.isdisjoint(said) for noun in nouns) and not pick.where(Cue.GENERIC)


def _is_of_a_noun(point: object) -> bool:
    return isinstance(point, s.Via | Usually) or point is Cue.DEPOSIT


def _no_more_than_came(place: int, span: Span, discourse: Discourse) -> None:
    """Parts of one credit cannot together exceed it."""
    way = discourse.drafts[place].way
    for source in _sources(discourse.drafts[place]):
        parts = tuple(n for n, each in enumerate(discourse.drafts) if each.way is way and source in _sources(each))
        if len(parts) > 1 and way and discourse.drafts[source].way is OPPOSITE[way]:
            discourse.drafts[discourse.one(parts, span)].claims[s.Compared(s.Comparison.SHARE, NO_MORE, source)] = span


def _sources(draft: Draft) -> set[int]:
    if any(isinstance(each, s.Among) for each in draft.conditions):
        return set()
    shares = (each for each in draft.claims if isinstance(each, s.Compared) and each.comparison is s.Comparison.SHARE)
    return {each.group for each in shares if each.group is not None}


def _said_again(whole: Mention, span: Span, discourse: Discourse) -> Places:
    """More about transfers already mentioned."""
    tagged = [discourse.tags.get(said.point.letter, ()) for said in whole.says if isinstance(said.point, Tag)]
    if not all(tagged or [discourse.previous]):
        raise NonsenseError("it refers to a transfer that the sentence has not mentioned", span)
    places = sum(tagged, ()) or discourse.previous
    if (
        not tagged
        and (whole.where(Cue.THEM) or (whole.det is Det.THESE and whole.plural))
        and discourse.apart_from(places)
    ):
        raise UnreadableError("it is not clear which of the transfers are meant", span)
    says = [said._replace(stance=Stance.ASIDE) for said in whole.says if not isinstance(said.point, Tag)]
    if all(said.point in _SAY_NOTHING for said in says):
        return places
    first = discourse.drafts[places[0]]
    is_one = len(places) == 1 and (first.extent is s.Extent.ONE or s.ONE in first.counts())
    _, draft = _draft(Mention(Det.THAT, not is_one, (*says, Said(Inside(places), span))), None, discourse)
    if len(places) > 1 or any(n >= places[0] for claim in draft.claims for n in references(claim)):
        return discourse.add(draft)
    first.claims |= draft.claims
    discourse.remarks.append(draft)
    first.is_existential = first.is_backdrop = False
    return places


def _rest(whole: Mention, way: s.Way | None, span: Span, discourse: Discourse) -> Places:
    """The other transfers of a whole, or what was left of a credit once the debits since are taken off."""
    source = discourse.last(s.Way.IN) if way is s.Way.OUT and not discourse.is_part(discourse.previous) else ()
    if not source:
        parts = tuple(n for n in discourse.foreground() if discourse.is_part((n,)))
        discourse.one(() if any(map(whole.where, _ORDERING)) else parts[:1], span)
        says = [said._replace(stance=Stance.ASIDE) for said in whole.says if not isinstance(said.point, Inside)]
        others = Mention(
            Det.JOINED, whole.plural, (*says, Said(Inside(discourse.whole), span), Said(s.Not(s.Among(parts)), span))
        )
        return discourse.add(_draft(others, None, discourse)[1])
    came = discourse.one(source, span)
    spent = tuple(n for n in discourse.foreground() if n > max(source) and discourse.drafts[n].way is s.Way.OUT)
    discourse.one(spent[:1], span)
    rest = whole._replace(det=Det.AMOUNT).given(Said(s.Timed(s.Order.AFTER, came), span))
    places = discourse.add(_draft(rest, way, discourse)[1])
    together = discourse.drafts[discourse.one((*spent, *places), span)]
    together.claims[s.Compared(s.Comparison.SHARE, ALL_OF_IT, came)] = span
    return places


def _picked(whole: Mention, draft: Draft, discourse: Discourse) -> Places:
    rank, span, _ = next(said for said in whole.says if isinstance(said.point, s.Extent | Nth))
    if isinstance(rank, Nth) and rank.takes_all_before:
        order = s.Order.AFTER if rank.is_from_the_end else s.Order.BEFORE
        (pivot,) = discourse.add(Draft(s.Extent.ONE, dict(draft.conditions), flow=draft.flow))
        draft.conditions[s.Timed(order, pivot)] = span
        draft.claims[earlier_ones(rank)] = span
        return discourse.add(draft)
    if isinstance(rank, Nth):
        one = replace(draft, extent=s.Extent.ONE, conditions=dict(draft.conditions), claims={})
        for claim, where in draft.claims.items():
            one.conditions |= {claim.condition: where} if isinstance(claim, s.Each) else {}
            one.claims |= {} if isinstance(claim, s.Each) else {claim: where}
        places = discourse.add(one)
        discourse.add(
            Draft(
                s.Extent.KNOWN,
                draft.conditions | {s.Timed(s.Order.BEFORE, places[0]): span},
                {earlier_ones(rank): span},
            )
        )
        return places
    assert isinstance(rank, s.Extent)
    match [*draft.conditions]:
        case [s.Among(places)]:
            discourse.whole = places
        case _:
            extent = s.Extent.KNOWN if rank in (s.Extent.EARLIEST, s.Extent.LATEST) else s.Extent.ALL
            discourse.whole = discourse.add(
                replace(draft, extent=extent, claims={}, is_existential=False, is_backdrop=False)
            )
    if whole.where(Cue.OF_TWO):
        discourse.drafts[discourse.one(discourse.whole, span)].claims[
            s.Count(s.Counted.TRANSFERS, s.Figure(Decimal(2)))
        ] = span
    return discourse.add(replace(draft, extent=rank, conditions={s.Among(discourse.whole): span}))
