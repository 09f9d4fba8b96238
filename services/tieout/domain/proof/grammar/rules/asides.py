"""What follows a comma. It says more of the transfers, and does not narrow them."""

from dataclasses import replace
from decimal import Decimal

from tieout.domain.proof.grammar.cues import Cue
from tieout.domain.proof.grammar.ends import at
from tieout.domain.proof.grammar.meaning.lists import shared
from tieout.domain.proof.grammar.phrases import (
    UNMARKED,
    Actor,
    Amount,
    Det,
    Link,
    Linked,
    Mention,
    Pattern,
    Points,
    Pronoun,
    Referent,
    Relative,
    Says,
    Sense,
    Stance,
    Tag,
    Versus,
    described,
    marked,
    stood,
    taken,
)
from tieout.domain.proof.grammar.rules import symbols as g
from tieout.domain.proof.grammar.rules.nouns import THAT
from tieout.domain.proof.grammar.rules.roles import end_of
from tieout.domain.proof.grammar.rules.symbols import DASH, Listed
from tieout.domain.proof.grammar.rules.transfers import continues, none_of
from tieout.domain.proof.grammar.setting import Setting
from tieout_contracts import statements as s


@g.ASIDE.rule(
    "<all> [of (them | which | it) | time | times] [being | was | were] <said:complement>",
    "B-200 sent {two wires|one wire}, each over {$1,000|$2,000}.",
)
def _each(all: Says, said: Says) -> Says | None:
    """The amounts before the comma keep their own sense."""
    each = [
        one._replace(point=replace(one.point, sense=Sense.EACH)) if isinstance(one.point, Amount) else one
        for one in said
    ]
    counts = [one for one in all if isinstance(one.point, s.Count)]
    counts += [all[0]._replace(point=Cue.ALL_OF_THEM)] if [one.point for one in all] == [Cue.OCCASIONS] else []
    counts += [all[0]._replace(point=Cue.EACH_OF_THEM)] if all[0].point is Cue.DISTRIBUTED else []
    is_several = any(isinstance(x, s.Covers) or (isinstance(x, s.Count) and x.figure != s.ONE) for x, _, _ in said)
    is_several |= any(isinstance(x, Pronoun) and x.referent is Referent.ANOTHER_PARTY for x, _, _ in said)
    if is_several and all[0].point is Cue.DISTRIBUTED:
        return None
    return (
        None
        if any(
            isinstance(one.point, Versus) or (isinstance(one.point, Linked) and one.point.other.det is not Det.THAT)
            for one in said
        )
        else taken(Stance.ASIDE, (*each, *counts))
    )


@g.ASIDE.rule(
    "[being | this time] (<said:mods> | <said:comparison> | [at] <said:amount> [<mods>] | <said:on>)",
    "{B-200 sent two wires, $4,200 in all|C-300 sent one wire, on 2 March}.",
)
def _more(said: Says, mods: Says = ()) -> Says:
    return taken(Stance.ASIDE, (*said, *mods))


@g.ASIDE.rule(
    "(total | together | making | (the total | the aggregate) being | combined value) <moneys>",
    "B-200 sent two wires, total {$4,200|$3,000}.",
)
def _making(moneys: Listed[s.Figure]) -> Points | None:
    return None if moneys.is_choice else (stood(Stance.ASIDE, Amount(tuple(moneys.items), Sense.TOTAL)),)


@g.ASIDE.rule("<quote>", "C-300 sent $1,800, “{Loan|INV 17}”.")
def _quoting(quote: s.Quote, setting: Setting) -> Points | None:
    is_one = quote.is_part or quote.text.casefold() in setting.descriptions
    return (stood(Stance.ASIDE, s.Referenced((quote,))),) if is_one else None


@g.ASIDE.rule(
    "(the <role> being | <role> [:]) <party>", "The account sent $1,800 abroad, the beneficiary being {D-400|C-300}."
)
def _the_party_being(role: Says, party: Says) -> Says | None:
    return None if end_of(role) is s.End.OTHER else taken(Stance.ASIDE, at(end_of(role), (*role, *party)))


@g.ASIDE.rule("one each <mod>", "B-200 sent {two|three} wires, one each in March and April.")
def _one_each(mod: Says) -> Says | None:
    sizes = [len(said.point.condition.options) for said in mod if isinstance(said.point, s.Covers)]
    return (
        (*taken(Stance.ASIDE, mod), mod[0]._replace(point=s.Count(s.Counted.TRANSFERS, s.Figure(Decimal(sizes[0])))))
        if sizes
        else None
    )


@g.ASIDE.rule(
    "(against | compared (with | to)) [the | <whose>] <holding>",
    "March credits totalled $31,200, against expected monthly credits of {$5,000|$500}.",
)
def _against_the_profile(holding: Says, whose: Says = ()) -> Says:
    return *holding, *whose


@g.ASIDE.rule(
    "(for | making) a (same day | daily) total of <money>",
    "On 4 March there were two wires, for a same-day total of {$3,600|$1,800}.",
)
def _same_day_total(money: s.Figure) -> Points:
    return stood(Stance.ASIDE, Amount((money,), Sense.TOTAL)), s.Count(s.Counted.DAYS, s.ONE)


@g.ASIDE.rule("<plain>", "The largest credit, a {cash deposit at Clovis|wire}, was $9,700.")
def _that_is(plain: Mention) -> Says | None:
    is_one = (plain.det is Det.A and not plain.where(Cue.ELLIPTIC)) or (plain.det is Det.THE and plain.has(s.HasId))
    if plain.det in (Det.PICK, Det.THE_ONLY) and not (plain.plural or plain.where(Cue.ELLIPTIC)):
        return (stood(Stance.ASIDE, Linked(Link.IS, described(plain).given(Cue.STATE))),)
    return (
        (*taken(Stance.ASIDE, plain.says), *([stood(Stance.ASIDE, Cue.IS_ONE)] if not plain.plural else []))
        if is_one
        else None
    )


@g.ASIDE.rule(
    "(including [, among others ,] | incl [.] | such as | among them | among which were) <transfers>",
    "The account received {six credits|three cash deposits}, including $1,800 from C-300.",
)
def _including(transfers: Mention) -> Points:
    return (Linked(Link.INCLUDES, transfers),)


@g.ASIDE.rule(
    "[with] <not_any> [of (them | which)] (<said:complement> | <said:predicates>)",
    "B-200 sent two wires, neither larger than {$3,000|$2,000}.",
)
def _none_of_them(not_any: Says, said: Says) -> Points:
    return (Linked(Link.THEN, none_of(not_any, THAT).given(*taken(Stance.TOLD, said))),)


@g.ASIDE.rule(
    "(which | who) <actions>", "The account received {$3,000|$1,800} from {B|C}-{200|300}, who had earlier sent $1,200."
)
def _who_then(actions: Mention) -> Points | None:
    is_active = all(each.det in (Det.AMOUNT, Det.A, Det.SAME_SUM) for each in actions.parts or (actions,))
    actor = Actor(marked((Pronoun(s.End.OTHER, Referent.THAT_PARTY),), UNMARKED))
    return (Linked(Link.THEN, actions.given(stood(Stance.TRAILING, actor))),) if is_active else None


@g.ASIDE.rule(
    "(namely | comprising | consisting of | made up of) <transfers>",
    "{B-200 sent $4,200, made up of $1,200 in March and $3,000 in April|The account received $6,000 by wire,"
    " made up of $1,200 and $3,000}.",
)
def _comprising(transfers: Mention) -> Points:
    return (Linked(Link.COMPRISES, transfers),)


@g.ASIDE.rule(
    "with <members>", "B-200 sent a total of {$4,200|$6,000}, with $1,200 arriving in March and $3,000 in April."
)
def _with_parts(members: tuple[Mention, ...]) -> Points | None:
    is_priced = all(each.det is Det.AMOUNT and len(each.says) > 1 for each in members)
    return (stood(Stance.ASIDE, Linked(Link.INCLUDES, shared(members))),) if is_priced else None


@g.ASIDE.rule("<members>", "B-200 sent two wires, one of $1,200 and the other of {$3,000|$1,800}.")
def _one_and_the_other(members: tuple[Mention, ...]) -> Points | None:
    is_priced = all(each.det is Det.A or (each.det is Det.AMOUNT and len(each.says) > 1) for each in members[:-1])
    return (
        (stood(Stance.ASIDE, Linked(Link.COMPRISES, shared(members))),)
        if is_priced or all(each.where(Cue.ELLIPTIC) for each in members)
        else None
    )


@g.ASIDE.rule(
    "which <predicates>",
    "{B-200 sent two wires, which were domestic|The account received $1,200, which was wired to D-400}.",
)
def _which(predicates: Says) -> Points | None:
    """ "Which is consistent with" is said of the whole sentence."""
    return None if isinstance(predicates[0].point, Pattern) else (Linked(Link.THEN, THAT.given(*predicates)),)


@g.ASIDE.rule(
    "[all of] which <subject> [has | have] [<adverb>] <verb> [<mods>]",
    "The account received {$1,800|$1,200}, which it sent to D-400.",
)
def _which_someone(subject: Says, verb: Says, adverb: Says = (), mods: Says = ()) -> Points:
    return (
        Linked(
            Link.THEN,
            THAT.given(
                *taken(Stance.TOLD, (*mods, *adverb, *verb)),
                subject[0]._replace(point=Actor(subject), stance=Stance.TOLD),
            ),
        ),
    )


@g.ASIDE.rule(
    "(of which | with) <head> <said:predicates> | <head> of (which | them | these | those | it)"
    " (<said:predicates> | <said:complement>) | with <head> <said:complement>",
    "The account received six credits, {of which three were|two of them in} cash.",
)
def _of_which(head: Mention, said: Says) -> Points | None:
    is_part = head.det in (Det.AMOUNT, Det.PICK) or head.where(Cue.ELLIPTIC)
    part = head.given(
        *taken(Stance.TOLD, said), said[0]._replace(point=Linked(Link.PART_OF, THAT), stance=Stance.NAMING)
    )
    return (Linked(Link.THEN, part),) if is_part else None


@g.ASIDE.rule(
    "[or | representing | (equal | equivalent) to] <share> of <other:basis> [<by>]",
    "The account received $3,000 and sent $2,000, about {67|90}% of that sum.",
)
def _share_of(share: s.Figure, other: Mention, by: Says = ()) -> Points:
    is_by_number = any(said.point is Cue.BY_NUMBER for said in by)
    return (Versus(s.Comparison.SHARE_BY_NUMBER if is_by_number else s.Comparison.SHARE, share, other),)


def followed_by(transfers: Mention, mods: Says = ()) -> Points:
    is_ordered = any(isinstance(said.point, Relative) and said.point.order is s.Order.AFTER for said in mods)
    after = [] if is_ordered else [stood(Stance.TRAILING, Relative(s.Order.AFTER))]
    return (Linked(Link.THEN, transfers.given(*taken(Stance.TRAILING, mods), *after)),)


@g.ASIDE.rule("[and] followed [<mods>] by <transfers>", "B-200 sent $1,200, followed by {$3,000|$1,800}.")
def _and_after(transfers: Mention, mods: Says = ()) -> Points:
    return followed_by(transfers.given(Cue.CARRIED), mods)


@g.MOD.rule(r"\( <aside> [<tail>] \)", "T1 ({$1,200|$3,000}, 2 March) came from B-200.")
def _bracketed(aside: Says, tail: Says = ()) -> Says | None:
    return _tail(aside, tail)


@g.TAIL.rule(f"(, | {DASH}) <aside> [<tail>]", "B-200 sent two wires ($4,200 in all), both {domestic|in April}.")
def _tail(aside: Says, tail: Says = ()) -> Says | None:
    return None if tail and continues(aside, tail[0]) else (*aside, *tail)


@g.TAIL.rule(
    f"([, as follows] : | {DASH}) <transfers>",
    "{B-200 sent two|The account received three} wires: $1,200 in March and $3,000 in April.",
)
def _listing(transfers: Mention) -> Points:
    return (Linked(Link.COMPRISES, transfers),)


@g.TAIL.rule(r"\( group <letter> \)")
def _tagged(letter: str) -> Points:
    return (Tag(letter),)
