"""Clauses: who did what with which transfers."""

from tieout.domain.proof.grammar.cues import Cue
from tieout.domain.proof.grammar.ends import at
from tieout.domain.proof.grammar.meaning.shape import RANKED
from tieout.domain.proof.grammar.meaning.topics import topic
from tieout.domain.proof.grammar.phrases import (
    Actor,
    Amount,
    Det,
    Does,
    Link,
    Linked,
    Mention,
    Points,
    Relative,
    Said,
    Says,
    Stance,
    described,
    joined,
    marked,
    mention,
    stood,
    taken,
)
from tieout.domain.proof.grammar.rules import symbols as g
from tieout.domain.proof.grammar.rules.actions import did, is_all_of_them, unspecified
from tieout.domain.proof.grammar.rules.parties import one_or_each
from tieout.domain.proof.grammar.rules.places import branches
from tieout.domain.proof.grammar.rules.predicates import was_done, went
from tieout.domain.proof.grammar.rules.roles import end_of
from tieout.domain.proof.grammar.rules.symbols import BE, DASH, Listed, Noun
from tieout.domain.proof.grammar.rules.transfers import with_tail
from tieout.domain.proof.grammar.setting import Setting
from tieout_contracts import statements as s


@g.CLAUSE.rule("<subject> <actions>", "C-300 {sent|received} $1,800.")
def acted(subject: Says, actions: Mention) -> Mention:
    return actions.given(Said(Actor(subject), subject[0].span, Stance.TRAILING))


@g.CLAUSE.rule(
    "<subject> , who had <first:actions> , <actions>", "B-200, who had sent {$1,200|$3,000}, sent {$3,000|$1,200}."
)
def _who_had(subject: Says, first: Mention, actions: Mention) -> Mention | None:
    if first.det not in (Det.A, Det.AMOUNT, Det.SOME):
        return None
    later = actions.given(Said(Relative(s.Order.AFTER), subject[0].span, Stance.TRAILING))
    return acted(subject, joined((first, later))._replace(plural=False))


@g.CLAUSE.rule(
    "<where> (was | were) the <role> (of | for) <transfers>", "{Cyprus|Mexico} was the destination of one wire."
)
def _was_the_country(where: Says, role: Says, transfers: Mention) -> Mention | None:
    transfers = transfers._replace(det=Det.EVERY) if is_all_of_them(transfers) else transfers
    return (
        None
        if (end := end_of(role)) is s.End.OTHER
        else described(transfers).given(*taken(Stance.TOLD, at(end, where)))
    )


@g.CLAUSE.rule("<rank> <nominal> [<mods>] (was | :) <complement>", "Largest credit was {$9,700|$3,000}.")
def _tersely_ranked(rank: Says, nominal: Noun, complement: Says, mods: Says = ()) -> Mention | None:
    ranked = mention(Det.PICK, False, *rank, *nominal.says, *mods)
    return None if nominal.plural else ranked.given(*taken(Stance.TOLD, complement), Cue.STATE, Cue.SUBJECT)


@g.CLAUSE.rule(f"<transfers> [, | {DASH}] <predicates> [<tail>]", "{Two|Three} wires came from B-200.")
def _told(transfers: Mention, predicates: Says, tail: Says = ()) -> Mention | None:
    """After a predicate that ends in other transfers, a remark is about those."""
    last = [said for said in predicates if not isinstance(said.point, Cue)][-1:]
    is_open = any(
        isinstance(said.point, Linked) and said.point.link is not Link.IS and said.point.other.det is not Det.THAT
        for said in last
    )
    if tail and (is_open or not with_tail(Mention(Det.THE, transfers.plural, (*transfers.says, *last)), tail)):
        return None
    if (
        transfers.where(Cue.TOTAL)
        and transfers.where(Cue.MASS)
        and any(isinstance(x, s.Measured) for x, _, _ in predicates)
    ):
        return None  # a total has no largest
    if transfers.det in RANKED:  # "the first wire came to $5 in May" is not May's first
        predicates = tuple(x._replace(stance=Stance.ASIDE) if x.stance is Stance.FRAMING else x for x in predicates)
    return described(transfers).given(*predicates, *tail, Cue.SUBJECT)


@g.CLAUSE.rule("<transfers> <all> <predicates> [<tail>]", "The wires from B-200 each exceeded {$1,000|$2,000}.")
def _told_of_each(transfers: Mention, all: Says, predicates: Says, tail: Says = ()) -> Mention | None:
    last = transfers.says[-1].point if transfers.says else None
    clause = None if isinstance(last, Amount) or not transfers.plural else _told(transfers, predicates, tail)
    return clause and clause._replace(det=Det.EVERY if clause.det is Det.THE else clause.det).given(
        *taken(Stance.TOLD, all)
    )


_SHOWS = "(shows | show | showed | found | identified | records | reflect | reflects | indicate | indicates)"
_RECORDS = "(ledger | records | review | statement | statements)"
g.RECORDS_SHOW.means(
    (Cue.ANYWHERE,),
    f"([the | our] [bank | transaction] {_RECORDS} | a review of [the] (activity | ledger | transactions)) {_SHOWS}"
    " | (we | i) [have] (note | noted | observed | found | identified)",
    "Bank records show {three|two} cash deposits.",
)


@g.RECORDS_SHOW.rule(
    f"([the | our] account {_RECORDS} | a review of [the] account [activity | ledger | transactions]) {_SHOWS}",
    "The account statement shows {three|two} cash deposits.",
)
def _the_accounts_records(setting: Setting) -> Points | None:
    return () if all(setting.scene.subject.account in (row.sender, row.receiver) for row in setting.cited) else None


@g.CLAUSE.rule(f"(there {BE} | <records_show>) <transfers>", "There were {three|two} cash deposits.")
def _there_were(transfers: Mention, records_show: Says = ()) -> Mention:
    return transfers.given(Cue.EXISTS, *records_show)


@g.CLAUSE.rule("the ledger holds <transfers>", "The ledger holds a wire to {D-400|C-300}.")
def _anywhere(transfers: Mention) -> Mention:
    return transfers.given(Cue.EXISTS, Cue.ANYONE)


@g.CLAUSE.rule(
    "related activity included <transfers>", "Related activity included one or more transfers to {D-400|C-300}."
)
def _related(transfers: Mention) -> Mention:
    return transfers.given(Cue.SELECTION, Cue.ANYONE)


@g.CLAUSE.rule(
    "examples of <whole:plain> (include | included | are) <transfers>",
    "Examples of {cash deposits|wires} include $9,500 on 10 March.",
)
def _examples(whole: Mention, transfers: Mention) -> Mention:
    return described(whole).given(Linked(Link.INCLUDES, transfers))


@g.CLAUSE.rule(
    "<first:plain> (compare | compares | compared) (with | to) <second:plain>",
    "Total credits of {$34,200|$9,500} compare with total purchases of $35.",
)
def _side_by_side(first: Mention, second: Mention) -> Mention | None:
    return joined((first, second))._replace(plural=False) if first.has(Amount) and second.has(Amount) else None


@g.CLAUSE.rule(
    "<first:plain> (compare | compares | compared) (with | to) [the | his | her | its] <holding>",
    "March credits of $31,200 compare with expected monthly credits of {$5,000|$500}.",
)
def _beside_the_profile(first: Mention, holding: Says) -> Mention | None:
    return first.given(*holding) if first.has(Amount) else None


@g.CLAUSE.rule("[please] (see | refer to) <ids> for <plain>", "See {T2|T3} for the $1,800 from C-300.")
def _see(ids: Listed[str], plain: Mention) -> Mention | None:
    named = stood(Stance.ASIDE, one_or_each(s.HasId(tuple(ids.items)), False))
    return described(plain).given(named) if plain.det in (Det.THE, Det.AMOUNT, Det.A) and not ids.is_choice else None


@g.CLAUSE.rule("<period> saw <transfers>", "{4|2} March saw two wires.")
def _a_time_saw(period: s.Period, transfers: Mention) -> Mention:
    stance = Stance.ASIDE if transfers.det in RANKED else Stance.NAMING
    return described(transfers).given(stood(stance, s.Dated((period,))), Cue.EXISTS)


@g.CLAUSE.rule(f"among <whole:plain> {BE} <transfers>", "Among the {credits|cash deposits} was a wire from C-300.")
def _among(whole: Mention, transfers: Mention) -> Mention:
    if whole.det is Det.THAT:
        return transfers.given(Linked(Link.AMONG, whole), Cue.EXISTS)
    return described(whole).given(Linked(Link.INCLUDES, transfers))


@g.CLAUSE.rule(
    f"the [<only>] (<role> | <role:roles>) (of | for) <transfers:plain> {BE} <party>",
    "The beneficiary of the outgoing wire was {D-400|C-300}.",
)
def _the_party_was(role: Says, transfers: Mention, party: Says, only: Says = ()) -> Mention:
    transfers = transfers._replace(det=Det.EVERY, plural=True) if only and transfers.det is Det.A else transfers
    return described(transfers).given(
        *taken(Stance.ASIDE, at(end_of(role), (*(role if end_of(role) is s.End.OTHER else ()), *party))),
        Cue.SUMMED,
        *([s.Way.IN if end_of(role) is s.End.SENDER else s.Way.OUT] if end_of(role) is not s.End.OTHER else []),
    )


@g.CLAUSE.rule(
    "[the | <owner>] [<kind>] <roles> [in <where>] [<mods>] (included | include) <party>"
    " | among (the | <owner>) <roles> [<mods>] (were | are) <party>",
    "Senders included B-200 and {C-300|D-400}.",
)
def _parties_included(
    roles: Says, party: Says, owner: Says = (), mods: Says = (), where: Says = (), kind: Says = ()
) -> Mention:
    return unspecified(*owner, *kind, *mods, *at(end_of(roles), (*roles, *where, *party))).given(Cue.SELECTION)


@g.CLAUSE.rule(
    f"[the | <owner>] [only] <roles> [<mods>] {BE} <party>", "The senders in March were B-200 and {C-300|D-400}."
)
def _parties_were(roles: Says, party: Says, owner: Says = (), mods: Says = ()) -> Mention | None:
    named = taken(Stance.ASIDE, at(end := end_of(roles), party))
    return None if end is s.End.OTHER else mention(Det.THE, True, *owner, *roles, *mods, *named, Cue.SUMMED)


@g.ANCHOR.rule("<plain>", "$900 was withdrawn after the {card|ACH} payment.")
def _a_transfer(plain: Mention) -> Mention | None:
    return None if plain.det in (Det.NO, Det.SAME_SUM, Det.THAT) else described(plain)


g.ANCHOR.passes("<clause>")


@g.ANCHOR.rule("[having] <actions>", "After {spending $35|withdrawing $900}, the customer {withdrew $900|spent $35}.")
def _doing(actions: Mention) -> Mention:
    return actions.given(Cue.SAME_ACTOR)


@g.ACTION.rule("took <transfers>", "The account took a {$9,500|$900} cash deposit.")
def _took(transfers: Mention) -> Mention | None:
    """Only of what is said to have come in: "took $5" may be a withdrawal."""
    is_inward = any(said.point is s.Way.IN for part in (transfers, *transfers.parts[:1]) for said in part.says)
    return transfers.given(stood(Stance.TRAILING, Does.RECEIVE)) if is_inward else None


@g.CLAUSE.rule(
    "<subject> <verb> <transfers:plain> [,] and <other:subject> <second:plain>",
    "B-200 sent $1,200 and C-300 {$1,800|$3,000}.",
)
def _and_another(subject: Says, verb: Says, transfers: Mention, other: Says, second: Mention) -> Mention | None:
    """The second half leaves out the verb."""
    one, two = did(verb, transfers), did(verb, second)
    is_parallel = transfers.det is second.det is Det.AMOUNT and [*map(topic, transfers.says)] == [
        *map(topic, second.says)
    ]
    return (
        joined((acted(subject, one), acted(other, two)))._replace(plural=False) if one and two and is_parallel else None
    )


@g.CLAUSE.rule(
    "<first:head> (<passive> <verb:done> | <verb:go>) <mods> [,] and <second:head> <more:mods>",
    "$1,800 was sent to {D-400|B-200} and $2,000 to {B-200|D-400}.",
)
def _and_another_sum(
    first: Mention, verb: Says, mods: Says, second: Mention, more: Says, setting: Setting, passive: Says | None = None
) -> Mention | None:
    if setting.text.endswith("ing", *verb[0].span):
        return None  # "with $5 arriving in May and $7 in June" gives the parts of a sum
    is_parallel = first.det is second.det is Det.AMOUNT and [*map(topic, mods)] == [*map(topic, more)]
    told = [went(verb, (), x) if passive is None else was_done(verb, (), x, passive) for x in (mods, more)]
    if not (is_parallel and len(first.says) == len(second.says) == 1 and told[0] and told[1]):
        return None
    halves = zip((first, second), filter(None, told), strict=True)
    return joined(x.given(*taken(Stance.TOLD, marked(y, verb[0].span)), Cue.SUBJECT) for x, y in halves)._replace(
        plural=False
    )


@g.CLAUSE.rule(
    "the <location> (<branch> | location) (took [in] | accepted | received) <transfers> [(for | to) <own>] [<tail>]",
    "The {Clovis|Fresno} branch took in a $9,700 cash deposit.",
)
def _a_branch_took(
    location: tuple[str, ...], transfers: Mention, branch: Says = (), own: s.Who | None = None, tail: Says = ()
) -> Mention | None:
    places, whose = branches(location), [s.Party(s.End.RECEIVER, (own,))] if own else []
    is_plain = places and transfers.det in (Det.A, Det.SOME) and transfers.where(Cue.DEPOSIT)
    return with_tail(transfers.given(s.At(places), *branch, *whose, Cue.EXISTS), tail) if is_plain else None


@g.CLAUSE.rule("<party> funded <own> [<mods>]", "{Two|Three} senders funded the account by wire.")
def _so_many_funded(party: Says, own: s.Who, mods: Says = ()) -> Mention | None:
    credits = unspecified(*taken(Stance.TRAILING, (*at(s.End.SENDER, party), *mods))).given(
        s.Party(s.End.RECEIVER, (own,))
    )
    return credits if credits.has(s.Count) and not credits.has(Amount) else None


@g.CLAUSE.rule(
    "<party> (<actions> | funded <own>) : <who_list>", "Two senders sent wires to the account: B-200 and {C-300|D-400}."
)
def _they_being(
    party: Says, who_list: Listed[s.Who], actions: Mention | None = None, own: s.Who | None = None
) -> Mention | None:
    if who_list.is_choice or not any(
        isinstance(x, s.Count) and x.figure.value == len(who_list.items) for x, _, _ in party
    ):
        return None
    named = (
        *party,
        *taken(Stance.ASIDE, marked((s.Covers(s.Party(s.End.OTHER, tuple(who_list.items))),), party[0].span)),
    )
    return _so_many_funded(named, own) if own else actions and acted(named, actions)
