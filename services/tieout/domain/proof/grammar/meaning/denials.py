"""A denial is true of anything that its words leave out, so it is read widely or not at all."""

from collections import Counter
from dataclasses import replace

from tieout.domain.proof.grammar.cues import Cue
from tieout.domain.proof.grammar.engine import Span
from tieout.domain.proof.grammar.meaning.direction import own
from tieout.domain.proof.grammar.meaning.discourse import Discourse, Draft
from tieout.domain.proof.grammar.meaning.groups import drafted
from tieout.domain.proof.grammar.meaning.shape import is_a_day
from tieout.domain.proof.grammar.phrases import Det, Inside, Mention, Said, Stance, UnreadableError
from tieout_contracts import statements as s
from tieout_contracts.ledger import ChannelKind

_INTERNAL = s.Via((ChannelKind.INTERNAL,))


def deny(whole: Mention, draft: Draft, discourse: Discourse) -> None:
    """Refuses a denial that could hold for a wrong reason, and adds what it takes for granted."""
    _refuse_loopholes(whole, draft, discourse)
    if (span := whole.where(Cue.STATE)) and not whole.has(Inside):
        # "No wire to Cyprus exceeded $500": there were wires to Cyprus.
        named = tuple(said for said in whole.says if said.stance in (Stance.NAMING, Stance.FRAMING))
        background = drafted(Mention(Det.THE, True, named).given(Said(Cue.SUMMED, span)), discourse)
        discourse.add(replace(background, extent=s.Extent.KNOWN, claims={}))
    if _INTERNAL in draft.conditions:  # "internal" may mean between the customer's own accounts, by any rail
        rest = {each: span for each, span in draft.conditions.items() if not isinstance(each, s.Via | s.Flow)}
        own_move: dict[s.Condition, Span] = {s.Flow(s.Way.WITHIN, s.Role.CUSTOMER): draft.conditions[_INTERNAL]}
        own_move |= rest.items()
        if all(each.conditions.keys() != own_move.keys() for each in discourse.drafts):
            discourse.add(replace(draft, conditions=own_move, claims=dict(draft.claims)))
    flow = s.Flow(draft.way or s.Way.EITHER, s.Role.CUSTOMER)
    if draft.way and flow in draft.conditions and len(discourse.setting.scene.own) > 1:
        # A move between the customer's own accounts is neither in nor out, but it is still a transfer of theirs.
        within = {
            replace(flow, way=s.Way.WITHIN) if each == flow else each: span for each, span in draft.conditions.items()
        }
        if all(each.conditions.keys() != within.keys() for each in discourse.drafts):
            discourse.add(replace(draft, conditions=within, claims=dict(draft.claims)))


def _refuse_loopholes(whole: Mention, draft: Draft, discourse: Discourse) -> None:
    if aside := next((said for said in whole.says if said.stance is Stance.ASIDE or said.point is Cue.APPOSED), None):
        raise UnreadableError("a denial cannot carry a remark of its own; give it a sentence", aside.span)
    own_end = {s.Way.IN: s.End.RECEIVER, s.Way.OUT: s.End.SENDER}.get(draft.way or s.Way.EITHER)
    if any(isinstance(each, s.Party) and each.end is own_end and not own(each, discourse) for each in draft.conditions):
        raise UnreadableError("it is not clear who paid whom")
    if (span := whole.where(Cue.ORIGIN)) and whole.has(s.InCountry) and not whole.has(s.Way):
        raise UnreadableError("it is not clear whether the account's own debits are meant; say credits", span)
    parties = (who for each in draft.conditions if isinstance(each, s.Party) for who in each.options)
    if any(isinstance(who, s.PartyOf) for who in parties) and discourse.setting.has_a_party_with_two_accounts:
        raise UnreadableError("a party here has more than one account; give the name or the account")
    if any(isinstance(each, s.Referenced) and each.options[0].is_part for each in draft.conditions):
        raise UnreadableError("the ledger cannot show that none was for that purpose")
    # Two words for one thing, such as a date and its weekday, deny nothing if they disagree.
    topics = Counter(topic for each in draft.conditions if (topic := _topic(each, draft)))
    if max(topics.values(), default=0) > 1:
        raise UnreadableError("a denial can give each thing only once")


def _topic(condition: s.Condition, draft: Draft) -> object:
    if isinstance(condition, s.Party) and condition.options == (s.Role.SOMEONE,):
        return None
    if isinstance(condition, s.Party | s.InCountry):
        is_described = isinstance(condition, s.Party) and isinstance(condition.options[0], s.Role)
        is_located = not any(
            isinstance(each, s.Party) and not isinstance(each.options[0], s.Role) for each in draft.conditions
        )
        return (condition.end, is_described and is_located)
    if isinstance(condition, s.OnWeekday | s.AtTime):
        return s.Dated if any(map(is_a_day, draft.conditions)) else None
    return (
        type(condition)
        if isinstance(condition, s.Via | s.Dated | s.At | s.InCurrency | s.HasId | s.Referenced)
        else None
    )
