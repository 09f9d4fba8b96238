"""Lists of transfers."""

from decimal import Decimal

from tieout.domain.proof.grammar.cues import Cue
from tieout.domain.proof.grammar.engine import TooTangledError
from tieout.domain.proof.grammar.meaning.lists import shared
from tieout.domain.proof.grammar.meaning.topics import topic
from tieout.domain.proof.grammar.phrases import (
    Amount,
    Det,
    Linked,
    Mention,
    Says,
    Sense,
    Stance,
    Usually,
    joined,
    taken,
)
from tieout.domain.proof.grammar.rules import symbols as g
from tieout.domain.proof.grammar.rules.heads import denied
from tieout.domain.proof.grammar.rules.nouns import CARD, TWO
from tieout.domain.proof.grammar.rules.symbols import AND, Noun
from tieout.domain.proof.grammar.rules.transfers import adds_up, with_tail
from tieout_contracts import statements as s

_MOST_MEMBERS = 14


def _capped(*members: Mention) -> tuple[Mention, ...]:
    if len(members) > _MOST_MEMBERS:
        raise TooTangledError
    return members


def _counts(first: Mention, rest: tuple[Mention, ...]) -> bool:
    number = s.Count(s.Counted.TRANSFERS, s.Figure(Decimal(len(rest))))
    return any(said.point == number for said in first.says) and not any(each.plural for each in rest)


def _described_after(member: Mention) -> bool:
    return any(said.stance is not Stance.NAMING or isinstance(said.point, Linked) for said in member.says)


def _would_extend(before: Mention, member: Mention) -> bool:
    """In "wires of $5 and $7", the second amount belongs to the wires."""
    last, first = (before.says or (None,))[-1], (member.says or (None,))[0]
    if (
        last
        and topic(last) == "channel"
        and last.stance is not Stance.NAMING
        and member.det is Det.SOME
        and not member.has(s.Count)
    ):
        return member.has(s.Via)  # "by wire and cash"
    if not (last and first and isinstance(last.point, Amount) and isinstance(first.point, Amount)):
        return False
    is_new_currency = first.point.figures[0].currency not in {each.currency for each in last.point.figures}
    return member.det is Det.AMOUNT and before.plural and (last.point.sense is not Sense.TOTAL or is_new_currency)


@g.MEMBERS.rule(
    f"<first:plain> (({AND} [, separately ,] | [,] against) (<last:plain> | <more:members>) | , <rest:members>)",
    "B-200 sent {$1,200|$3,000} in March and {$3,000|$1,200} in April.",
)
def _members(
    first: Mention, last: Mention | None = None, rest: tuple[Mention, ...] = (), more: tuple[Mention, ...] = ()
) -> tuple[Mention, ...] | None:
    members = _capped(first, last) if last else _capped(first, *rest, *more)
    is_bare_number = any(
        each.det is Det.SOME and each.where(Cue.ELLIPTIC) and not _described_after(each) for each in members
    )
    # In "two wires, one of $5 and one of $7" the commas set off the parts.
    lists_its_parts = (
        rest
        and first.plural
        and (_counts(first, rest) or (not first.has(Amount) and all(each.where(Cue.ELLIPTIC) for each in rest)))
    )
    return (
        None
        if is_bare_number or lists_its_parts or adds_up(first, rest) or _would_extend(first, members[1])
        else members
    )


@g.MEMBERS.rule("<first:plain> , <last:plain>", "B-200 sent {$1,200|$3,000} on 2 March, {$3,000|$1,200} on 15 April.")
def _terse_pair(first: Mention, last: Mention) -> tuple[Mention, ...] | None:
    is_parallel = (
        first.det is last.det is Det.AMOUNT
        and _described_after(first)
        and [*map(topic, first.says)] == [*map(topic, last.says)]
    )
    return (first, last) if is_parallel else None


@g.MEMBERS.rule(
    "<first:plain> (, <lag> | [,] and [,] <lag>) [,] (<last:plain> | <rest:members>)",
    "B-200 sent {$1,200|$3,000} and then {$3,000|$1,200}.",
)
def _in_turn(
    first: Mention, lag: Says, last: Mention | None = None, rest: tuple[Mention, ...] = ()
) -> tuple[Mention, ...]:
    second, *others = (last,) if last else rest
    return _capped(first, second.given(*taken(Stance.FRAMING, lag)), *others)


g.TRANSFERS.passes("<one>")


@g.TRANSFERS.rule("<members> [<tail>]", "B-200 sent $1,200 and $3,000, for a total of {$4,200|$6,000}.")
def _several(members: tuple[Mention, ...], tail: Says = ()) -> Mention | None:
    is_of_both = (
        len(members) == 2 and any(said.point == TWO for said in tail[:3]) and not any(x.plural for x in members)
    )
    return shared(members).given(*tail) if is_of_both or with_tail(members[-1], tail) else None


@g.TRANSFERS.rule("both <members>", "The account received both a $1,200 wire and a {$9,500|$900} cash deposit.")
def _both(members: tuple[Mention, ...]) -> Mention:
    return shared(members).given(Cue.BOTH)


@g.HEAD.rule(
    "no <first:nominal> (or | nor) <second:nominal>",
    "There were no {cash deposits or withdrawals|cheques or wires} in April.",
)
def _neither(first: Noun, second: Noun) -> Mention | None:
    """In "no cash deposits or withdrawals" both are in cash."""
    is_bare = all(isinstance(said.point, s.Way | Usually | Cue) for said in second.says)
    kinds = {said.point for said in first.says if not isinstance(said.point, s.Via | Cue)}
    has_a_way = any(isinstance(said.point, s.Way) for said in second.says)
    is_one_word = len({said.span for said in second.says}) == 1
    if (
        any(said.point is Cue.MASS for said in first.says)
        and isinstance(second.says[0].point, s.Via)
        and not is_one_word
    ):
        return None  # "no cash or cheque deposits" has one noun
    usual = {x.point for x, _, _ in second.says if isinstance(x, Usually) and isinstance(x.point, s.Via)}
    is_parallel = (
        usual <= {said.point for said in first.says}
        and isinstance(first.says[0].point, s.Via)
        and is_bare
        and has_a_way
        and is_one_word
        and any(isinstance(each, s.Way) for each in kinds)
        and not any(said.point is Cue.MASS for said in second.says)
        and Usually(CARD) not in kinds
    )
    carried = [said for said in first.says if isinstance(said.point, s.Via)] if is_parallel else []
    return joined((denied(first), denied(second).given(*carried)))._replace(plural=False)
