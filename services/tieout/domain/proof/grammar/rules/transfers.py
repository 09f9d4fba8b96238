"""Whole phrases for transfers: a head with what follows it, and a part of a whole."""

from collections.abc import Sequence

from tieout.domain.proof.grammar.cues import Cue
from tieout.domain.proof.grammar.meaning.topics import topic
from tieout.domain.proof.grammar.phrases import (
    Amount,
    Det,
    Does,
    Link,
    Linked,
    Mention,
    Points,
    Said,
    Says,
    Sense,
    Stance,
    Versus,
    mention,
    stood,
    taken,
)
from tieout.domain.proof.grammar.rules import symbols as g
from tieout.domain.proof.grammar.rules.nouns import IN, THAT, TWO, as_earlier
from tieout.domain.proof.grammar.rules.parties import one_or_each
from tieout.domain.proof.grammar.rules.symbols import Noun
from tieout.domain.proof.marks import bare
from tieout_contracts import statements as s

_THEM = THAT.given(Cue.THEM)

g.PLAIN.passes("<earlier>")
g.ALL.means((Cue.OCCASIONS,), "all | always", "The cash deposits were all {under $10,000|$28,200}.")
g.ALL.means((Cue.DISTRIBUTED,), "each", "The cash deposits each {exceeded $8,000|totalled $28,200}.")
g.ALL.means((Cue.OCCASIONS, TWO), "both", "{B-200 sent two|The account received three} wires, both over $1,000.")
g.NOT_ANY.means((), "none | not one", "B-200 sent two wires, and none was over {$3,000|$2,000}.")
g.NOT_ANY.means((TWO,), "neither", "Neither of the {wires from B-200|cash deposits} was over $9,900.")


@g.PLAIN.rule("<all>", "B-200 sent two wires, and each was over {$1,000|$2,000}.")
def _all_of_them(all: Says) -> Mention:
    return THAT.given(*all, Cue.THEM)


g.PLAIN.means(_THEM, "them | these | they", "B-200 sent two wires, and they totalled {$4,200|$1,200}.")


@g.PLAIN.rule("<head> [<mods>]", "B-200 sent a wire of $1,200 on {2 March|15 April}.")
def _modified(head: Mention, mods: Says = ()) -> Mention | None:
    is_a_purpose = head.where(Cue.MASS) and head.says[-2:] and isinstance(head.says[-2:][0].point, s.Referenced)
    if (head.det is Det.AMOUNT or is_a_purpose) and any(
        isinstance(said.point, Amount) and said.point.sense is Sense.OF for said in mods[:1]
    ):
        return None
    if (
        mods
        and head.det is not Det.AMOUNT
        and head.where(Cue.ELLIPTIC)
        and any(said.point is Cue.CAME_IN for said in mods)
    ):
        return None  # "two of three wires" is a part
    if (
        head.det is Det.THE
        and not head.plural
        and any(said.point is Cue.CAME_IN for said in mods)
        and not head.has(Amount)
    ):
        return None  # "the receipt of three wires" is not one receipt
    is_each = any(
        isinstance(x, Amount) and x.sense is Sense.EACH and x.figures[0].bound is s.Bound.EXACTLY
        for x, _, _ in mods[:1]
    )
    if (
        is_each
        and not head.plural
        and head.det is not Det.AMOUNT
        and not any(isinstance(x, s.Covers | s.Count | s.Spaced) for x, _, _ in mods)
    ):
        return None  # "a wire of $5 each time" does not say of which times
    if head.det is Det.JOINED and head.parts[0].det is Det.NO and any(topic(said) != "time" for said in mods):
        return None  # in "no deposits or wires to Mexico" they may be said only of the last
    return head.given(*taken(Stance.TRAILING, mods))


def part_of(whole: Mention) -> Said | Linked:
    return Linked(Link.PART_OF, whole)


@g.PLAIN.rule("<head> [out] of <whole:plain>", "{Two|One} of the three cash deposits {were|was} at Fresno.")
def _part(head: Mention, whole: Mention) -> Mention | None:
    is_whole = whole.det in (Det.THE, Det.THESE, Det.THAT, Det.EVERY, Det.JOINED) or (
        whole.det is Det.AMOUNT and head.det is Det.AMOUNT
    )
    is_part = head.det is Det.AMOUNT or (head.det in (Det.SOME, Det.PICK) and head.where(Cue.ELLIPTIC))
    return (
        head.given(part_of(whole))
        if is_part and (is_whole or (whole.det is Det.SOME and whole.has(s.Count) and head.det is not Det.AMOUNT))
        else None
    )


@g.PLAIN.rule("<share> [of] <whole:plain>", "About {82|92}% of the money received was cash.")
def _share(share: s.Figure, whole: Mention) -> Mention | None:
    by = [said for said in whole.says if said.point in (Cue.BY_VALUE, Cue.BY_NUMBER)]
    if whole.det in (Det.NO, Det.REST) or not (base := as_earlier(whole.without(Cue.BY_VALUE, Cue.BY_NUMBER))):
        return None
    return mention(Det.SOME, True, Versus(None, share), part_of(base), *by, Cue.SUMMED)


@g.PLAIN.rule("<not_any> [of <whole:one>]", "None of the cash deposits reached {$10,000|$9,700}.")
def none_of(not_any: Says, whole: Mention = _THEM) -> Mention:
    return mention(Det.NO, True, part_of((as_earlier(whole) or whole).given(*not_any)))


@g.PLAIN.rule("<not_any> <nominal> [<mods>]", "Neither {wire from B-200|cash deposit} reached $9,900.")
def _neither_one(not_any: Says, nominal: Noun, mods: Says = ()) -> Mention | None:
    return none_of(not_any, mention(Det.THE, True, *nominal.says, *mods)) if not_any and not nominal.plural else None


@g.PLAIN.rule(
    "[the] receipt of <plain>", "The receipt of {three|two} cash deposits is consistent with structuring. [T4 T5 T6]"
)
def _receipt_of(plain: Mention) -> Mention | None:
    return plain.given(IN, Cue.EXISTS) if plain.det is Det.SOME and not plain.where(Cue.ELLIPTIC) else None


@g.PLAIN.rule("(everything | what) <mods>", "Wires made up about {18|28}% of everything the account received.")
def _everything(mods: Says) -> Mention | None:
    return mention(Det.THE, True, *mods, Cue.MASS, Cue.TOTAL) if any(isinstance(x.point, Does) for x in mods) else None


@g.PLAIN.rule("nothing [<mods>]", "The account sent nothing to {C-300|B-200}.")
def _nothing(mods: Says = ()) -> Mention:
    return mention(Det.NO, True, Cue.MASS, *taken(Stance.TRAILING, mods))


@g.PLAIN.rule("all [of] <whole:plain>", "All of the {cash deposits|credits} were in March.")
def _all_of(whole: Mention) -> Mention | None:
    if whole.det is Det.THE and whole.plural:
        return whole._replace(det=Det.EVERY)
    if whole.det in (Det.THESE, Det.THAT):
        return whole.given(Cue.OCCASIONS)
    return whole if whole.where(Cue.DEFINITE) else None


@g.PLAIN.rule(
    "(each [one] | every one) of <whole:plain>", "Each of the cash deposits {was over $8,000|totalled $28,200}."
)
def _each_of(whole: Mention) -> Mention | None:
    every = _all_of(whole) if whole.plural else None
    return every and every.given(Cue.DISTRIBUTED)


@g.ONE.rule("<plain> [<tail>]", "B-200 sent two wires, totalling {$4,200|$3,000}.")
def with_tail(plain: Mention, tail: Says = ()) -> Mention | None:
    if not (tail and plain.says):
        return plain.given(*tail)
    is_parts = (
        isinstance(tail[0].point, Linked) and tail[0].point.link is Link.COMPRISES and tail[0].stance is Stance.ASIDE
    )
    if is_parts and isinstance(link := tail[0].point, Linked) and adds_up(plain, link.other.parts):
        return plain.given(Cue.TOTAL, *tail)
    if (
        plain.det is Det.AMOUNT
        and TWO in (points := [said.point for said in tail])
        and {Cue.PER_OCCASION, Cue.CAME_IN}.isdisjoint(points)
    ):
        return None  # "both" needs two
    is_several = plain.plural and plain.det is not Det.THAT
    disagrees = (is_parts and not plain.plural) or (is_several and any(said.point is Cue.IS_ONE for said in tail))
    return (
        None
        if disagrees or continues(plain.says, tail[0]) or (plain.det is Det.NO and plain.has(Linked))
        else plain.given(*tail)
    )


def continues(says: Says, next: Said) -> bool:
    """A comma between two values of a kind belongs to a list."""
    says = says[:-1] if says[-1].point in (Cue.IS_ONE, Cue.ALL_OF_THEM, Cue.EACH_OF_THEM) else says
    last, point = says[-1].point, next.point
    if isinstance(point, Amount) and point.sense is Sense.PLAIN:
        is_priced = any(isinstance(each, Amount) and each.sense is not Sense.TOTAL for each, _, _ in says)
        return isinstance(last, Amount) or (is_priced and point.figures[0].bound is s.Bound.EXACTLY)
    is_listed = isinstance(last, s.Dated | s.HasId) and type(bare(point)) is type(last)
    return is_listed and next.span[0] <= says[-1].span[1] + len(", ")


def adds_up(whole: Mention, parts: Sequence[Mention]) -> bool:
    """ "$12 in cash, $5 to A and $7 to B" gives a total and its parts."""
    sums = [each.says[0].point if each.det is Det.AMOUNT else None for each in (whole, *parts)]
    values = [each.figures[0].value for each in sums if isinstance(each, Amount)]
    topics = [{topic(said) for said in each.says} for each in (whole, *parts)]
    is_told_apart = all(each - topics[0] for each in topics[1:])
    return len(values) == len(sums) > 2 and values[0] == sum(values[1:]) and is_told_apart


@g.MOD.rule(r"\( <first:id> , <last:id> \)", "The two wires from B-200 (T1, {T9|T2}) totalled $4,200.")
def _two_ids(first: str, last: str) -> Points:
    return (stood(Stance.ASIDE, one_or_each(s.HasId((first, last)), False)),)


@g.PLAIN.rule("all but <whole> of <of:plain>", "All but {one|two} of the three cash deposits were at Fresno.")
def _all_but(whole: s.Figure, of: Mention) -> Mention | None:
    numbers = [x.figure for x, _, _ in of.says if isinstance(x, s.Count) and x.of is s.Counted.TRANSFERS]
    if of.det is not Det.THE or len(numbers) != 1 or numbers[0].bound is not s.Bound.EXACTLY:
        return None
    rest = s.Count(s.Counted.TRANSFERS, s.Figure(numbers[0].value - whole.value))
    return mention(Det.SOME, True, rest, Cue.ELLIPTIC, part_of(of)) if rest.figure.value > 0 else None
