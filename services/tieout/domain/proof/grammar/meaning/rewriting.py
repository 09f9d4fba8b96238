"""Mentions that are better taken as others: as two transfers, as an example, or as a wider denial."""

import re
from dataclasses import replace
from decimal import Decimal

from tieout.domain.proof.checker.truth import UPPER_BOUNDS
from tieout.domain.proof.grammar.cues import Cue
from tieout.domain.proof.grammar.meaning.direction import direction
from tieout.domain.proof.grammar.meaning.discourse import SEVERAL, Discourse
from tieout.domain.proof.grammar.meaning.groups import drafted
from tieout.domain.proof.grammar.meaning.shape import stands_alone
from tieout.domain.proof.grammar.phrases import (
    Amount,
    Det,
    Inside,
    Link,
    Linked,
    Mention,
    Pronoun,
    Referent,
    Said,
    Stance,
    UnreadableError,
    Usually,
    Versus,
    taken,
)
from tieout_contracts import statements as s
from tieout_contracts.ledger import ChannelKind

_MAY_BOUNCE = (s.Via((ChannelKind.CHEQUE,)), s.Via((s.Label("direct debit"),)))
_IS_EXACT = re.compile(r"\b(exactly|precisely|grand total)\b")
_TENS = s.MultipleOf(s.Figure(Decimal(10)))


_OF_THE_NOUN = (Cue.TURNOVER, Cue.GENERIC, Cue.MASS, Cue.SUMMED, Cue.STATE, Cue.TOTAL, Cue.SUBJECT)


def widened(denial: Mention) -> Mention:
    """ "No payments" and "the largest payment" speak of them either way."""
    if denial.det is not Det.NO:
        says = [x for x in denial.says if x.point != Usually(s.Way.OUT) or x.stance is not Stance.NAMING]
        return denial._replace(says=tuple(says))
    denial = denial.without(Usually(s.Way.OUT), *[Pronoun(end, Referent.NOT_THE_LAST) for end in s.End])
    # A claim of round sums needs thousands, and a denial must hold even of tens.
    says = [x._replace(point=_TENS) if isinstance(x.point, s.MultipleOf) else x for x in denial.says]
    return denial._replace(says=tuple(says)) if denial.where(Cue.ROUND) else denial


def what_became_of(whole: Mention, discourse: Discourse) -> Mention | None:
    """ "The $1,200 from B-200 was withdrawn" tells of two transfers: that sum came in, and then it went out."""
    told = tuple(said for said in whole.says if said.stance in (Stance.TOLD, Stance.FRAMING))
    if whole.det not in (Det.AMOUNT, Det.THE, Det.A, Det.THAT) or not any(said.stance is Stance.TOLD for said in told):
        return None
    source = whole._replace(says=tuple(said for said in whole.says if said not in told))
    came, went = direction(source.says, discourse), direction(told, discourse)
    way = (
        discourse.way(discourse.previous)
        if whole.det is Det.THAT
        else came.way
        if came.is_firm or whole.has(Amount)
        else None
    )
    is_said = any(said.point in (s.Way.OUT, Cue.ONWARD, Cue.BACK) for said in told)
    is_a_sum = whole.det in (Det.AMOUNT, Det.THAT) or source.where(Cue.MASS)
    left = way is s.Way.IN and went.way is s.Way.OUT and (is_said or (went.is_firm and is_a_sum))
    if (span := whole.where(Cue.BACK)) and any(said.point in _MAY_BOUNCE for said in source.says):
        raise UnreadableError("that may mean that it bounced; say who sent what", span)
    returned = way is s.Way.OUT and any(said.point is Cue.BACK for said in told)
    if not (left or returned) or (whole.det is Det.A and not source.has(s.Way)) or source.has(Inside):
        return None
    onward = Mention(Det.SAME_SUM, False, taken(Stance.TRAILING, told)).given(Said(Cue.ONWARD, told[0].span))
    for point, span, stance in told:  # a third party is not the one that the money came from
        if isinstance(point, s.Party) and s.Role.THIRD_PARTY in point.options:
            onward = onward.given(Said(Pronoun(point.end, Referent.NOT_THE_LAST), span, stance))
    return source.given(Said(Linked(Link.THEN, onward), told[0].span, Stance.ASIDE))


def examples(whole: Mention, text: str) -> Mention | None:
    """ "Credits included $5 from B" says nothing of the other credits."""
    links = [said for said in whole.says if isinstance(said.point, Linked)]
    if len(links) != 1 or whole.det not in (Det.SOME, Det.THE) or whole.has(s.Count, Amount, Versus, Inside, s.Covers):
        return None
    if not (isinstance(link := links[0].point, Linked) and link.link is Link.INCLUDES) or stands_alone(link.other):
        return None
    rest = [said for said in whole.says if said is not links[0] and said.point not in _OF_THE_NOUN]
    if any(
        said.stance is Stance.ASIDE or (said.stance is Stance.TOLD and not whole.where(Cue.EXISTS)) for said in rest
    ):
        return None
    rest = [
        said._replace(point=x.point) if isinstance(x := said.point, Usually) and isinstance(x.point, s.Via) else said
        for said in rest
    ]
    other = link.other.without(Cue.ELLIPTIC)._replace(parts=tuple(x.without(Cue.ELLIPTIC) for x in link.other.parts))
    figures = [point.figure for point, _, _ in other.says if isinstance(point, s.Count)]
    figures += [point.figures[0] for point, _, _ in other.says if isinstance(point, Amount) and other.det is Det.AMOUNT]
    is_limit = (
        other.det is Det.THE_ONLY or other.where(Cue.EXCLUSIVE) or any(each.bound in UPPER_BOUNDS for each in figures)
    )
    is_limit = is_limit or bool(_IS_EXACT.search(text, *links[0].span))
    return other.given(*taken(Stance.NAMING, rest), *([] if is_limit else [Said(Cue.SELECTION, links[0].span)]))


def add_the_plural(whole: Mention, discourse: Discourse) -> None:
    """Even so, there was more than one credit."""
    says = tuple(said for said in whole.says if not isinstance(said.point, Linked))
    if not discourse.generous and SEVERAL in (draft := drafted(whole._replace(says=says), discourse)).claims:
        discourse.add(replace(draft, extent=s.Extent.KNOWN, claims={SEVERAL: draft.claims[SEVERAL]}))
