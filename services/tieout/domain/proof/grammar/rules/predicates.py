"""What is said of transfers that are the subject."""

from tieout.domain.proof.grammar.cues import Cue
from tieout.domain.proof.grammar.ends import at
from tieout.domain.proof.grammar.meaning.shape import is_a_day
from tieout.domain.proof.grammar.phrases import (
    UNMARKED,
    Amount,
    Det,
    Does,
    Link,
    Linked,
    Mention,
    Points,
    Relative,
    Says,
    Sense,
    Stance,
    Usually,
    Versus,
    Within,
    described,
    joined,
    marked,
    taken,
)
from tieout.domain.proof.grammar.rules import symbols as g
from tieout.domain.proof.grammar.rules.asides import followed_by
from tieout.domain.proof.grammar.rules.nouns import THAT
from tieout.domain.proof.grammar.rules.roles import end_of
from tieout.domain.proof.grammar.rules.symbols import BE, HAD, WAS
from tieout.domain.proof.grammar.setting import Setting
from tieout.domain.proof.marks import bare
from tieout_contracts import statements as s

g.COMPLEMENT.passes("<comparison>")


@g.COMPLEMENT.rule("<mods>")
def _described(mods: Says) -> Says | None:
    """ "Over $500" is an amount, which need not be of each."""
    first = mods[0].point if mods else None
    is_bare = isinstance(first, Amount) and first.sense is Sense.EACH and first.figures[0].bound is not s.Bound.EXACTLY
    return None if is_bare and mods[0].stance is not Stance.ASIDE else mods


@g.COMPLEMENT.rule("(for | of) <money> (each | apiece)", "The cash deposits were for at least {$9,000|$9,100} each.")
def _for_so_much(money: s.Figure) -> Points | None:
    return None if money.bound is s.Bound.EXACTLY else (Amount((money,), Sense.EACH),)


@g.COMPLEMENT.rule("(<amount> | only <sum>) [<mods>]", "The first cash deposit was $9,500 on {10|11} March.")
def _an_amount(amount: Says = (), sum: s.Figure | None = None, mods: Says = ()) -> Points:
    return *amount, *([Amount((sum,))] if sum else []), *mods


@g.COMPLEMENT.rule("<plain>", "The largest credit was a {cash deposit at Clovis|wire}.")
def _a_transfer(plain: Mention) -> Points | None:
    if plain.det in (Det.PICK, Det.THE_ONLY) and not plain.plural:
        return (Linked(Link.IS, plain._replace(says=described(plain).says).given(Cue.STATE)),)
    is_one = (
        plain.det is Det.A
        or (plain.det is Det.THE and not plain.plural)
        or (plain.det is Det.AMOUNT and plain.where(Cue.DEFINITE))
    )
    is_described = is_one or plain.det is Det.SOME or (plain.det is Det.THE and plain.has(s.HasId))
    if not is_described or plain.where(Cue.ELLIPTIC) or plain.has(Linked, Versus):
        return None
    told = taken(Stance.TOLD, plain.without(Cue.MASS, Cue.GENERIC, Usually(s.Way.OUT)).says)
    return (*told, Cue.OCCASIONS, Cue.IS_ONE) if is_one else told or None


@g.COMPLEMENT.rule("<kind>", "The wire from C-300 was {international|domestic}.")
def _of_a_kind(kind: Says) -> Says | None:
    return kind if all(isinstance(said.point, s.Way | s.Abroad | s.Not | s.Via | s.Covers) for said in kind) else None


@g.PREDICATE.rule(f"{BE} [<adverb>] <complement>", "The {cash deposits|wires} were in March.")
def _is(complement: Says, adverb: Says = ()) -> Points | None:
    first = [said.point for said in complement if said.span == complement[0].span]
    is_passive = any(isinstance(point, Does) or point in (Cue.EXISTS, Cue.POSTED) for point in first)
    may_be_of_total = isinstance(first[0], s.Not) and isinstance(first[0].condition, s.Sized)  # "were not over $500"
    return (
        None
        if may_be_of_total or (is_passive and complement[-1].point is not Cue.IS_ONE)
        else (*complement, *adverb, Cue.STATE)
    )


@g.PREDICATE.rule(f"{BE} <all> <complement>", "The cash deposits were all under {$10,000|$9,700}.")
def _are_all(all: Says, complement: Says) -> Points:
    return *taken(Stance.ASIDE, (said for said in (*all, *complement) if said.point is not Cue.EXISTS)), Cue.STATE


@g.PREDICATE.rule("<passive> [<adverb>] <done> [<mods>]", "$1,800 was wired to {D-400|C-300}.")
def was_done(done: Says, adverb: Says = (), mods: Says = (), passive: Says = ()) -> Points:
    return *done, *adverb, *mods, *passive, Cue.EXISTS


@g.PREDICATE.rule(f"{HAD} [<adverb>] <go> [<mods>]", "$1,800 went to {D-400|C-300}.")
def went(go: Says, adverb: Says = (), mods: Says = ()) -> Points | None:
    is_order = mods and isinstance(mods[0].point, Relative) and mods[0].point.anchor  # "came after" is no way in
    is_through = any(isinstance(said.point, s.Party) and said.point.end is s.End.EITHER for said in mods)
    if is_through and go[0].point is s.Way.OUT:
        return None  # "left in the account"
    return *(said for said in go if not ((is_order or is_through) and isinstance(said.point, Usually))), *adverb, *mods


@g.PREDICATE.rule(
    f"{HAD} (reached | entered | funded | credited) <party> [<mods>]",
    "{$1,800|$900} reached the account on {4|21} March.",
)
def _reached(party: Says, mods: Says = ()) -> Points:
    return *at(s.End.RECEIVER, party), *mods, Cue.ANYWHERE


@g.PREDICATE.rule(
    f"{HAD} (left <party> | originated (in | from | with) (<party> | <party:where>)) [<mods>]",
    "{The $1,800 credit originated in Mexico|$1,200 left the account}.",
)
def _left(party: Says, mods: Says = ()) -> Points:
    return *at(s.End.SENDER, party), *mods, Cue.ORIGIN, Cue.ANYWHERE


@g.PREDICATE.rule(f"{HAD} left [<own>] for (<party> | <party:where>) [<mods>]", "$1,800 left for {Cyprus|Mexico}.")
def _left_for(party: Says, own: s.Who | None = None, mods: Says = ()) -> Points:
    return s.Way.OUT, *([s.Party(s.End.SENDER, (own,))] if own else []), *at(s.End.RECEIVER, party), *mods


@g.PREDICATE.rule(f"{HAD} (cleared | hit) <own> [<mods>]", "A {$35|$36} payment cleared the account.")
def _cleared(own: s.Who, mods: Says = ()) -> Points:
    return s.Party(s.End.EITHER, (own,)), *mods, Cue.EXISTS


@g.PREDICATE.rule("(went | passed) through <who> [<mods>]", "{Three|Two} debits went through the account in March.")
def _went_through(who: s.Who, setting: Setting, mods: Says = ()) -> Points | None:
    return (*_cleared(who, mods), Cue.MOVED) if setting.is_own(who) else None


@g.PREDICATE.rule("fell (<when> | <when:lag>)", "The cash withdrawal fell on {21|20} March.")
def _fell_on(when: Says) -> Points | None:
    """ "Fell in March" is a decline."""
    first = bare(when[0].point)
    return (*when, Cue.EXISTS) if is_a_day(first) or isinstance(first, s.OnWeekday | s.InWindow | Within) else None


@g.PREDICATE.rule("(involved | involve) <party>", "{Three|Two} transactions involved B-200.")
def _involved(party: Says) -> Says:
    return party


@g.PREDICATE.rule("(names | named | lists | listed) <party> as [the] <role>", "T3 names D-400 as {beneficiary|sender}.")
def _names(party: Says, role: Says) -> Points:
    return *at(end_of(role), (*role, *party)), Cue.STATE


@g.PREDICATE.rule("(had | have) <count> <roles>", "The incoming wires had {two|three} senders.")
def _had_parties(count: s.Figure, roles: Says) -> Points | None:
    is_plain = [said.point for said in roles] == [s.Party(end := end_of(roles), (s.Role.SOMEONE,))]
    counted = at(end, marked((s.Count(s.Counted.COUNTERPARTIES, count),), UNMARKED))
    return (*roles, *counted, Cue.STATE) if is_plain else None


@g.PREDICATE.rule(
    "(carries | carried | bears | has) [the] (reference | id) <id>", "The $1,800 from C-300 carries reference {T2|T3}."
)
def _carries(id: str) -> Points:
    return s.HasId((id,)), Cue.STATE


@g.PREDICATE.rule(f"{BE} <members>", "The wires from B-200 are T1 ($1,200) and {T9 ($3,000)|T2 ($1,800)}.")
def _are_these(members: tuple[Mention, ...]) -> Points | None:
    is_each_given = all(each.has(s.HasId, s.Party) and each.has(Amount) for each in members)
    return _comprised(joined(members)) if is_each_given else None


@g.PREDICATE.rule(
    "(included | includes | include) [, (for example | among others | without limitation) ,] <transfers>",
    "{Credits|Debits} included $1,800 from C-300.",
)
def _included(transfers: Mention) -> Points:
    return (Linked(Link.INCLUDES, transfers),)


@g.PREDICATE.rule(
    "(comprised | comprise | comprises | (consisted | consist | consists) [only | solely | entirely"
    " | exclusively] of | (was | were | is | are) (as follows : | made up of | limited to | confined to)) <transfers>",
    "{April credits consisted of one wire|March credits consisted of wires}.",
)
def _comprised(transfers: Mention) -> Points:
    return Linked(Link.COMPRISES, transfers), Cue.SUMMED, Cue.STATE


@g.PREDICATE.rule(
    "(records | reflects | reflect | shows | show | relates to | refers to | concerns | pertains to) <complement>",
    "Transaction {T2|T1} records a $1,800 wire.",
)
def _records(complement: Says) -> Points:
    return *complement, Cue.STATE


g.PREDICATE.rule(
    f"{WAS} followed [,] [<mods> [,]] by <transfers> | (preceded | predates | pre dates) <transfers>",
    "The {card payment was followed a day later by a cash withdrawal|cash withdrawal preceded the card payment}.",
)(followed_by)


@g.PREDICATE.rule(
    f"(followed | {WAS} preceded by) <anchor> [by <gap:duration>]",
    "The {cash withdrawal|card payment} followed the {card payment|cash withdrawal}.",
)
def _followed(anchor: Mention, gap: s.Duration | None = None) -> Points:
    return (Relative(s.Order.AFTER, gap, anchor),)


@g.PREDICATE.rule(
    "preceded <plain> by <gap:duration>", "The card payment preceded the cash withdrawal by a {day|week}."
)
def _preceded_by(plain: Mention, gap: s.Duration) -> Points:
    return (Relative(s.Order.BEFORE, gap, described(plain)),)


@g.PREDICATE.rule("posted <on> [<mods>]", "A wire of $1,200 posted 2026-03-{02|04}.")
def _posted(on: Says, mods: Says = ()) -> Points:
    return *on, *mods, Cue.EXISTS, Cue.POSTED


@g.PREDICATE.rule("followed <mods>", "B-200 sent {$1,200|$3,000}; a wire of {$3,000|$1,200} followed in {April|March}.")
def _came_next(mods: Says) -> Points:
    return *mods, Relative(s.Order.AFTER), Cue.EXISTS


@g.PREDICATE.rule(
    f"({BE} | appears | appear) <pattern> | <pattern:suggests>",
    "The {cash deposits are consistent with structuring."
    " [|wires from B-200 are consistent with structuring. [T1 T9 }T4 T5 T6]",
)
def _shows(pattern: Says) -> Points:
    return *pattern, Cue.STATE


@g.PREDICATES.rule(
    "<predicate> [([,] and | , but | but) <more:predicates>]",
    "Cash deposits totalled $28,200 and averaged {$9,400|$9,500}.",
)
def _predicates(predicate: Says, more: Says = ()) -> Points:
    """A second predicate is about the transfers that the first settled on."""
    return *(said._replace(stance=Stance.TOLD) if said.stance is Stance.NAMING else said for said in predicate), *(
        [Linked(Link.THEN, THAT.given(*more))] if more else []
    )


@g.PREDICATES.rule(
    f"{WAS} <done> [<mods>] and [<adverb>] <next:done> <more:mods>",
    "$1,800 was debited from the account and credited to {D-400|C-300}.",
)
def _done_and_done(done: Says, next: Says, more: Says, mods: Says = (), adverb: Says = ()) -> Points:
    second = _predicates(marked(was_done(next, adverb, more), next[0].span))
    return _predicates(marked(was_done(done, (), mods), done[0].span), marked(second, next[0].span))


@g.DENIAL.rule(
    f"never <predicate> | {WAS} never <predicate:complement> | {WAS} not (<said:mods> | <said:kind>)",
    "The cash deposits {never exceeded $9,700|were not at Clovis}.",
)
def _denied(predicate: Says = (), said: Says = ()) -> Says | None:
    """ "Were not over $500" may be said of their total."""
    return None if any(isinstance(each.point, Amount) for each in said) else taken(Stance.TOLD, predicate or said)
