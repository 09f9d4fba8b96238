"""What a word presupposes is asserted: "again" needs an earlier transfer, and "back" needs a source."""

from collections.abc import Collection, Iterator
from dataclasses import replace
from decimal import Decimal

from tieout.domain.proof.grammar.cues import Cue
from tieout.domain.proof.grammar.engine import Span
from tieout.domain.proof.grammar.meaning.discourse import Discourse, Draft
from tieout.domain.proof.grammar.phrases import Amount, Det, Mention, Nth, Sense, Stance, UnreadableError
from tieout.domain.proof.marks import OPPOSITE, references
from tieout_contracts import statements as s

ALL_OF_IT = s.Figure(Decimal(100), per=100)
NO_MORE = replace(ALL_OF_IT, bound=s.Bound.AT_MOST)
_KIND = s.Flow | s.Via | s.Abroad | s.Among | s.MultipleOf | s.InCurrency | s.Not | s.Referenced | s.Attempted
_WITH_WHOM = s.Party | s.InCountry | s.At


def reversed_parties(place: int) -> tuple[s.Party, s.Party]:
    """The sender and the receiver of a transfer that runs the other way between the same two."""
    sender = s.Party(s.End.SENDER, (s.PartyOf(place, s.End.RECEIVER),))
    return sender, s.Party(s.End.RECEIVER, (s.PartyOf(place, s.End.SENDER),))


def may_go_round(discourse: Discourse) -> bool:
    """Only round a cycle may money come back by way of someone else."""
    cycles = {each.id for each in discourse.setting.scene.book.pack.indicators if each.rule.kind == "cycle"}
    return discourse.generous or not cycles.isdisjoint(discourse.setting.indicators)


def earlier_ones(nth: Nth) -> s.Count:
    return s.Count(s.Counted.TRANSFERS, s.Figure(Decimal(nth.place - 1)))


def presupposed(whole: Mention, place: int, discourse: Discourse) -> Iterator[Draft]:
    """Transfers that the sentence does not mention, but that the ledger must have."""
    draft, before = discourse.drafts[place], s.Timed(s.Order.BEFORE, place)
    # "$5 to A, and another $7 to B" needs no earlier payment to B.
    earlier = [discourse.drafts[each.group] for each in draft.said() if isinstance(each, s.Timed)]
    replaced = {type(said) for each in earlier if each.way is draft.way for said in each.said()}
    for point, span, _ in whole.says:
        if point in (Cue.AGAIN, Cue.ANOTHER) or isinstance(point, Nth):
            like = _like(whole, draft, span, () if point is Cue.AGAIN else replaced)
            yield Draft(
                s.Extent.KNOWN, like | {before: span}, {earlier_ones(point): span} if isinstance(point, Nth) else {}
            )
        elif point is Cue.OTHER:
            others = tuple(n for n in discourse.foreground() if n < place and s.Among((n,)) not in draft.conditions)
            yield Draft(s.Extent.KNOWN, _like(whole, draft, span) | {s.Among(others): span})
        elif point in (Cue.BACK, Cue.ONWARD) and not whole.where(Cue.TRACED):
            yield _origin(point is Cue.BACK, place, span, discourse)


def _like(whole: Mention, draft: Draft, span: Span, replaced: Collection[type] = ()) -> dict[s.Condition, Span]:
    """Of the same kind. The amount is part of that in "another $500 wire", but not in "another wire of $500"."""
    prices = [point for point, _, stance in whole.says if isinstance(point, Amount) and stance is Stance.NAMING]
    is_priced = whole.det is not Det.AMOUNT and any(each.sense is Sense.EACH for each in prices)
    like = [
        each
        for each in draft.said()
        if (isinstance(each, _KIND) and not (isinstance(each, s.Not) and references(each)))
        or (isinstance(each, _WITH_WHOM) and type(each) not in replaced)
        or (is_priced and isinstance(each, s.Sized))
    ]
    if whole.where(Cue.AGAIN):
        amounts = (x for x, _, stance in whole.says if isinstance(x, Amount) and stance is not Stance.ASIDE)
        like += [s.Sized(figure) for each in amounts for figure in each.figures]
    return dict.fromkeys(like, span)


def _origin(is_return: bool, place: int, span: Span, discourse: Discourse) -> Draft:
    draft = discourse.drafts[place]
    if not (draft.flow and draft.way) or (not draft.counterparty if is_return else draft.way is s.Way.IN):
        raise UnreadableError("the sentence does not say where the money came from", span)
    origin = Draft(
        s.Extent.KNOWN, {replace(draft.flow, way=OPPOSITE[draft.way]): span, s.Timed(s.Order.BEFORE, place): span}
    )
    if is_return and draft.way is s.Way.IN and may_go_round(discourse):
        return origin
    origin.conditions |= {reversed_parties(place)[draft.way is s.Way.IN]: span} if is_return else {}
    if is_return or not discourse.generous:
        origin.claims[s.Compared(s.Comparison.SHARE, replace(ALL_OF_IT, bound=s.Bound.AT_LEAST), place)] = span
    return origin
