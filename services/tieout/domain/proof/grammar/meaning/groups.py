"""One mention as one group."""

from collections.abc import Iterator
from decimal import Decimal

from tieout.domain.proof.checker.conditions import test_of
from tieout.domain.proof.checker.truth import LOWER_BOUNDS
from tieout.domain.proof.grammar.cues import Cue
from tieout.domain.proof.grammar.engine import Span
from tieout.domain.proof.grammar.meaning.amounts import amount_points
from tieout.domain.proof.grammar.meaning.direction import Direction, direction, named
from tieout.domain.proof.grammar.meaning.discourse import ANY_NUMBER, JUST_ONE, NONE, SEVERAL, Discourse, Draft
from tieout.domain.proof.grammar.meaning.shape import RANKED, Shape, is_a_day
from tieout.domain.proof.grammar.phrases import (
    Amount,
    Brief,
    Det,
    Implied,
    Mention,
    NonsenseError,
    Said,
    Stance,
    UnreadableError,
    Usually,
)
from tieout.domain.proof.marks import OPPOSITE, bare
from tieout_contracts import statements as s
from tieout_contracts.ledger import ChannelKind

_NEVER = {
    Cue.AT_A_BRANCH: (ChannelKind.CARD,),
    Cue.NOT_BY_HAND: (ChannelKind.CASH, ChannelKind.CARD, ChannelKind.FEE, ChannelKind.INTEREST),
    Cue.PAID: (ChannelKind.FEE, ChannelKind.INTEREST),
    Cue.ORDERED: (ChannelKind.FEE, ChannelKind.INTEREST),
    Cue.DEPOSIT: (ChannelKind.FEE, ChannelKind.INTEREST),
}
# A purchase is not shown by a cash withdrawal or a wire, nor a withdrawal by a card payment.
_UNLIKE: dict[object, set[object]] = {
    ChannelKind.CARD: {ChannelKind.CASH, ChannelKind.WIRE},
    ChannelKind.CASH: {ChannelKind.CARD},
}


def drafted(whole: Mention, discourse: Discourse, inherited: s.Flow | None = None) -> Draft:
    """`inherited` is the flow of the group that it is part of."""
    shape = Shape(whole, generous=discourse.generous)
    if span := whole.where(Cue.APIECE):
        raise NonsenseError("it does not list those that this is said of", span)
    _refuse_idle_words(whole, shape)
    draft = Draft(shape.extent, is_sum=shape.det in (Det.AMOUNT, Det.SAME_SUM) or Cue.MASS in shape.cues, shape=shape)
    said = direction(shape.says, discourse)
    _add_flow(draft, shape, said, inherited, discourse)
    for each in shape.says:
        if each not in said.used and not isinstance(each.point, Cue):
            for point, restricts in _points(each, shape, discourse):
                _add(draft, point, each.span, restricts, shape)
    if (
        discourse.generous
        and (span := whole.where(Cue.DEPOSIT))
        and not whole.has(s.Via, s.Party, s.HasId)
        and shape.is_definite
    ):
        draft.conditions[s.Via((ChannelKind.CASH, ChannelKind.CHEQUE))] = span
    _add_number(draft, shape)
    _rule_out_channels(draft, whole, discourse)
    is_plain = draft.extent is s.Extent.ALL and Cue.TOTAL not in shape.cues
    is_monotone = all(isinstance(each, s.Covers) or _is_floor(each) for each in draft.claims)
    draft.is_existential = is_plain and is_monotone and shape.det is Det.SOME and Cue.STATE not in shape.cues
    draft.is_backdrop = is_plain and shape.is_definite and draft.claims.keys() <= {SEVERAL}
    return draft


def _refuse_idle_words(whole: Mention, shape: Shape) -> None:
    """Words that have nothing here to act on, and would otherwise go unchecked."""
    is_one = not shape.plural and shape.det in (Det.A, Det.THE, *RANKED)
    idle = {
        Cue.RESPECTIVELY: True,
        Cue.BY_VALUE: not whole.has(s.Compared),
        Cue.BY_NUMBER: not whole.has(s.Compared),
        Cue.DISTRIBUTED: is_one or Cue.ALL_TOLD in shape.cues,
    }
    if span := next(filter(None, (whole.where(cue) for cue, is_idle in idle.items() if is_idle)), None):
        raise NonsenseError("it is not clear what these words are said of", span)


def _rule_out_channels(draft: Draft, whole: Mention, discourse: Discourse) -> None:
    """Said only where a cited row is of such a channel, so that a blank channel does not stand in the way."""
    setting, said = discourse.setting, [each.options for each in draft.said() if isinstance(each, s.Via)]
    for cue, kinds in _NEVER.items():
        is_open = cue is Cue.AT_A_BRANCH or not said
        if (span := whole.where(cue)) and is_open and whole.det is not Det.NO and not discourse.generous:
            is_settled = said and all(isinstance(x, ChannelKind) and x not in kinds for each in said for x in each)
            if not (is_settled or setting.kinds.isdisjoint(kinds)):
                draft.claims[s.Each(s.Not(s.Via(kinds)))] = span


def _is_floor(claim: s.Claim) -> bool:
    return isinstance(claim, s.Count) and claim.figure.bound in LOWER_BOUNDS


def _add_flow(draft: Draft, shape: Shape, said: Direction, inherited: s.Flow | None, discourse: Discourse) -> None:
    """What picks the transfers out is a condition. Any more that is said of their direction is a claim."""
    picked = direction(tuple(filter(shape.restricts, shape.says)), discourse)
    span = min((each.span for each in said.used or shape.says), default=(0, 0))
    is_part = any(isinstance(each.point, s.Among) and shape.restricts(each) for each in shape.says)
    is_anywhere = (
        Cue.ANYONE in shape.cues
        or shape.det is Det.THESE
        or any(isinstance(bare(each.point), s.HasId) and shape.restricts(each) for each in shape.says)
    )
    draft.counterparty, draft.flow = said.counterparty, inherited
    draft.is_ours_unsaid = not (picked.owner or is_part or is_anywhere)
    is_stated = said.owner or any(isinstance(each.point, s.Way) for each in said.used)
    is_stated = is_stated or (is_part and said.way is s.Way.IN and not said.is_firm and shape.det is Det.AMOUNT)
    if not is_stated and (is_part or is_anywhere or said.between_others or _is_about_others(shape, discourse)):
        return
    is_unsaid = not (said.owner or inherited or discourse.owner_was_named or discourse.generous)
    is_closed = shape.det is Det.NO or Cue.EXCLUSIVE in shape.cues
    is_any_account = is_unsaid and is_closed and discourse.setting.cites_an_own_move
    owner = s.Role.CUSTOMER if is_any_account else discourse.owner_of(said.owner, inherited)
    draft.flow = flow = s.Flow(said.way or s.Way.EITHER, owner)
    is_wider = isinstance(said.owner, s.Account) and len(discourse.setting.scene.own) > 1
    base = s.Flow(
        _narrowing_way(shape, said, picked) or s.Way.EITHER, picked.owner or (s.Role.CUSTOMER if is_wider else owner)
    )
    needs_no_base = (is_part or is_anywhere) and not (picked.owner or picked.is_firm)
    if is_part and inherited and isinstance(owner, s.Account) and draft.way and inherited.way is OPPOSITE[draft.way]:
        far_end = s.Party(s.End.RECEIVER if draft.way is s.Way.IN else s.End.SENDER, (owner,))  # the customer's too
        _add(draft, far_end, span, not needs_no_base, shape)
        return
    if not (needs_no_base or (is_part and base == inherited)):
        draft.conditions[base] = span
    if needs_no_base or base != flow:
        draft.claims[s.Each(flow)] = span


def _is_about_others(shape: Shape, discourse: Discourse) -> bool:
    """ "B sent two wires" means to the account, unless the sentence cites others of B's, or denies them all."""
    if Cue.OTHERS_DOING not in shape.cues or shape.extent is not s.Extent.ALL or discourse.generous:
        return False
    scene = discourse.setting.scene
    strangers = [row for row in discourse.setting.cited if scene.own.isdisjoint((row.sender, row.receiver))]
    return shape.det is Det.NO or any(
        test_of(party, (), scene)(row) for party in named(shape.points) for row in strangers
    )


def _narrowing_way(shape: Shape, said: Direction, picked: Direction) -> s.Way | None:
    """ "The wires went to Cyprus" speaks of those that went out. "All wires", "the largest" and "were" do not."""
    if picked.way and (picked.is_firm or picked.way is said.way):
        return picked.way
    says_more = any(
        each.stance is Stance.TOLD and each not in said.used and not isinstance(each.point, Cue) for each in shape.says
    )
    is_strict = shape.det in (Det.EVERY, *RANKED) or not shape.cues.isdisjoint((Cue.GENERIC, Cue.STATE))
    is_dated = any(
        isinstance(x, s.Dated) and not is_a_day(x) and stance is Stance.NAMING for x, _, stance in shape.says
    )
    is_strict |= shape.det is Det.THE and bool(picked.owner and shape.is_counted if shape.plural else is_dated)
    is_aside = any(each.stance is Stance.ASIDE for each in said.used)
    return said.way if shape.generous or (says_more and not is_strict and not is_aside) else None


def _points(said: Said, shape: Shape, discourse: Discourse) -> Iterator[tuple[s.Condition | s.Claim, bool]]:
    point, restricts, is_denied = said.point, shape.restricts(said), shape.det is Det.NO
    match point:
        case Amount():
            yield from amount_points(point, said, shape, discourse.setting)
        case Usually(s.Via() as channel):
            named = [kind for each in map(bare, shape.points) if isinstance(each, s.Via) for kind in each.options]
            if not _UNLIKE.get(channel.options[0], set()).isdisjoint(named):
                raise UnreadableError("the ledger does not show what the money was for", said.span)
            yield from [] if is_denied or named else [(channel, restricts)]
        case Implied(count):
            is_each = (
                shape.det is Det.EVERY
                or Cue.DISTRIBUTED in shape.cues
                or (said.stance is Stance.ASIDE and shape.det is not Det.JOINED)
            )
            is_moot = count.figure == s.ONE and (
                is_each or shape.extent in (s.Extent.ONE, s.Extent.ONE_OR_ALL) or shape.det is Det.PICK
            )
            yield from [] if is_denied or is_moot or shape.generous else [(count, False)]
        case Brief(days):
            is_moot = is_denied or shape.generous or shape.extent is s.Extent.ONE or shape.det in (Det.EVERY, *RANKED)
            limit = s.Duration(s.Figure(Decimal(days), s.Bound.AT_MOST), s.Unit.DAY)
            yield from [] if is_moot else [(s.Lasts(limit), False)]
        case s.Covers(condition):
            yield from [(condition, restricts)] if is_denied else [(condition, restricts), (point, False)]
        case s.Referenced((s.Quote(word, True),)) if not shape.generous and discourse.setting.has_alone(
            word, said.span
        ):
            yield s.Referenced((s.Quote(word),)), restricts  # the wary reading takes the others in too
        case s.Spans() | s.PaidIn() if is_denied:
            pass  # a denial is wider without them
        case _ if isinstance(point, s.Condition | s.Claim):
            yield point, restricts
        case _:
            raise NonsenseError("these words do not fit the rest of the sentence", said.span)


def _add(draft: Draft, point: s.Condition | s.Claim, span: Span, restricts: bool, shape: Shape) -> None:
    if not isinstance(point, s.Claim):
        if restricts:
            draft.conditions.setdefault(point, span)
        else:
            draft.claims.setdefault(s.Each(point), span)
    elif shape.det is Det.NO:
        raise UnreadableError("a denial cannot also give a figure for the same transfers", span)
    elif draft.extent is s.Extent.ONE and isinstance(point, s.Lasts | s.Spaced):
        raise NonsenseError("it is said of one transfer, and can only be true of several", span)
    else:
        draft.claims.setdefault(point, span)


def _add_number(draft: Draft, shape: Shape) -> None:
    """A plural says that there were several, and "the wire" that there was one."""
    span, is_counted = min((said.span for said in shape.says), default=(0, 0)), bool(draft.counts())
    draft.claims = {
        claim: where
        for claim, where in draft.claims.items()
        if not (isinstance(claim, s.Count) and claim.figure == ANY_NUMBER)
    }
    is_named = shape.det in (Det.THE, Det.THESE, Det.THE_ONLY)
    if shape.det is Det.NO:
        draft.claims[NONE] = span
    elif not shape.plural and is_named and draft.extent is not s.Extent.ONE:
        draft.claims[JUST_ONE] = span
    elif shape.plural and (is_named or shape.det is Det.SOME) and not (is_counted or shape.generous):
        draft.claims |= {SEVERAL: span} if shape.cues.isdisjoint((Cue.MASS, Cue.SUMMED)) else {}
