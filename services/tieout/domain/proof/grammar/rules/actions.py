"""What a party did, as the part of a clause that follows its subject."""

from tieout.domain.proof.grammar.cues import Cue
from tieout.domain.proof.grammar.ends import at
from tieout.domain.proof.grammar.meaning.lists import shared
from tieout.domain.proof.grammar.phrases import (
    Actor,
    Amount,
    Det,
    Does,
    Linked,
    Mention,
    Only,
    Said,
    Says,
    Sense,
    Stance,
    Usually,
    Versus,
    described,
    joined,
    marked,
    mention,
    stood,
    taken,
)
from tieout.domain.proof.grammar.rules import symbols as g
from tieout.domain.proof.grammar.rules.nouns import CASH
from tieout.domain.proof.grammar.rules.roles import end_of
from tieout.domain.proof.grammar.rules.symbols import BE, HAD, Listed, Noun
from tieout.domain.proof.grammar.rules.transfers import continues
from tieout_contracts import statements as s

_PAYING = (Does.SEND, Does.CREDIT)


def unspecified(*says: Said) -> Mention:
    """The transfers of "paid them twice"."""
    return mention(Det.SOME, True, *says, Cue.SUMMED)


def _has_an_object(mods: Says) -> bool:
    """ "Paid out over $5" has one."""
    return any(
        isinstance(said.point, Amount)
        and said.point.sense in (Sense.EACH, Sense.BETWEEN)
        and said.stance is not Stance.ASIDE
        for said in mods
    )


def _cuts_a_list(mods: Says, tail: Says) -> bool:
    return bool(mods and tail) and continues(mods, tail[0])


def is_all_of_them(transfers: Mention) -> bool:
    """As in "the source of funds"."""
    return transfers.det is Det.SOME and transfers.plural and not transfers.has(s.Count, Amount, Versus)


def _does(verb: Says, *kinds: Does) -> bool:
    return any(said.point in kinds for said in verb)


@g.ACTION.rule("[has | have] [<adverb>] <verb> [<particle>] <transfers>", "The account paid out {$2,000|$3,000}.")
def did(verb: Says, transfers: Mention, particle: Says = (), adverb: Says = ()) -> Mention | None:
    if transfers.det is Det.THAT:
        transfers = transfers._replace(det=Det.SAME_SUM).given(Cue.ONWARD)
    return transfers.given(*taken(Stance.TRAILING, (*adverb, *particle, *verb)))


@g.ACTION.rule("[has | have] [<adverb>] <verb> <object> [with] <transfers>", "The account paid {D-400|C-300} $1,800.")
def _paid_someone(verb: Says, object: Says, transfers: Mention, adverb: Says = ()) -> Mention | None:
    paid = transfers.given(*taken(Stance.TRAILING, at(s.End.RECEIVER, object)))
    return did(verb, paid, adverb=adverb) if _does(verb, *_PAYING) and transfers.det is not Det.THAT else None


@g.ACTION.rule("[has | have] [<adverb>] <verb> [<object>] [<mods>] [<tail>]", "The account paid {D-400|C-300}.")
def _paid(verb: Says, object: Says = (), mods: Says = (), tail: Says = (), adverb: Says = ()) -> Mention | None:
    if not (object or mods) or not _does(verb, *_PAYING, *([] if object else [Does.DEPOSIT])):
        return None
    if _has_an_object(mods) or any(isinstance(said.point, Actor) for said in mods) or _cuts_a_list(mods, tail):
        return None
    return unspecified(*taken(Stance.TRAILING, (*at(s.End.RECEIVER, object), *mods, *adverb, *verb)), *tail)


@g.ACTION.rule(
    "<passive> [<adverb>] (<done> | funded [<mods>] (by | with)) [with] <transfers>", "{D-400|C-300} was paid $1,800."
)
def _was_paid(transfers: Mention, passive: Says, done: Says = (), adverb: Says = (), mods: Says = ()) -> Mention | None:
    how = [said for said in done if not isinstance(said.point, Does)]
    is_debit = any(said.point is s.Way.OUT for said in done) and not _does(done, Does.SEND)
    payers = (x for said in transfers.says if isinstance(said.point, Actor) for x, _, _ in said.point.party)
    is_bare = transfers.det is Det.SOME and not transfers.has(s.Count, Amount, Only)
    is_bare = is_bare and not any(isinstance(each, Only | s.Count) for each in payers)
    if not done and is_bare:
        return None  # "was funded by wires" may be said of all its credits, or of most
    if done and not (is_debit or _does(done, *_PAYING)):
        return None
    # "By B-200" comes first, and takes the verb of sending. The subject then takes the verb of receiving.
    sent = transfers._replace(
        says=(*([Said(Does.SEND, done[0].span)] if done and transfers.has(Actor) else []), *transfers.says)
    )
    return sent.given(
        *taken(
            Stance.TRAILING,
            (*passive, *mods, *adverb, *(said for said in how if not (is_debit and said.point is Cue.POSTED))),
        ),
        Does.SEND if is_debit else Does.RECEIVE,
    )


@g.ACTION.rule("<passive> [<adverb>] (<done> | funded) [<mods>] [<tail>]", "D-400 was paid {by wire|in cash}.")
def _was_paid_somehow(
    passive: Says, done: Says = (), adverb: Says = (), mods: Says = (), tail: Says = ()
) -> Mention | None:
    return (
        None
        if _has_an_object(mods) or _cuts_a_list(mods, tail)
        else _was_paid(unspecified(*taken(Stance.TRAILING, mods), *tail), passive, done, adverb)
    )


@g.ACTION.rule(
    "did not <verb:stem> ([any] <transfers:plain> | <object> [<mods>])",
    "The account did not {receive any cheques|pay B-200}.",
)
def _did_not(verb: Says, transfers: Mention | None = None, object: Says = (), mods: Says = ()) -> Mention | None:
    action = did(verb, transfers) if transfers else _paid(verb, object, mods)
    is_open = action and (action.det is Det.A or (action.det is Det.SOME and not action.has(s.Count, Versus)))
    is_open = is_open and not (transfers and transfers.plural and transfers.has(Amount))  # it may be their total
    return action._replace(det=Det.NO, plural=True) if action and is_open else None


@g.ACTION.rule(
    f"({HAD} never | (has | have | had) not) <verb> ([any] <transfers:plain> | <object> [<mods>])",
    "The account never paid {C-300|B-200}.",
)
def never(verb: Says, transfers: Mention | None = None, object: Says = (), mods: Says = ()) -> Mention | None:
    return (denial := _did_not(verb, transfers, object, mods)) and denial.given(Cue.ALL_TOLD)


@g.ACTION.rule(
    f"(did not <verb:stem> | {HAD} never <verb> | (has | have | had) not <verb>) any <nominal> [<mods>]",
    "The account did not receive any credit from {Cyprus|Mexico}.",
)
def _not_any(verb: Says, nominal: Noun, mods: Says = ()) -> Mention | None:
    return None if nominal.plural else never(verb, mention(Det.A, False, *nominal.says, *taken(Stance.TRAILING, mods)))


@g.ACTION.rule(
    "neither <verb> nor <other:verb> [any] <transfers:plain>",
    "The customer neither deposited nor withdrew any {cheques|cash}.",
)
def _neither(verb: Says, other: Says, transfers: Mention) -> Mention | None:
    one, two = _did_not(verb, transfers), _did_not(other, transfers)
    return joined((one, two))._replace(plural=False) if one and two else None


@g.ACTION.rule(
    "[has | have] funded <object> (with | through | via) <transfers>", "{C-300|D-400} funded the account with $1,800."
)
def _funded(object: Says, transfers: Mention) -> Mention | None:
    """With no figure, it may be said of all the credits, or of most."""
    has_a_figure = any(each.has(Amount, s.Count) for each in (transfers, *transfers.parts))
    return _paid_someone(marked((Does.SEND,), object[0].span), object, transfers) if has_a_figure else None


@g.ACTION.rule("took <head> out [of <own>] [<mods>]", "The customer took {$900|$35} out in cash.")
def _took_out(head: Mention, mods: Says = (), own: s.Who | None = None) -> Mention | None:
    source = [s.Party(s.End.SENDER, (own,))] if own else []
    taken_out = head.given(*source, *taken(Stance.TRAILING, mods), Usually(CASH), stood(Stance.TRAILING, Does.WITHDRAW))
    return taken_out if head.det is Det.AMOUNT else None


@g.PAID.rule("<party> <sum> [<mods>]", "The account paid D-400 {$1,800|$35} and E-500 {$35|$1,800}.")
def _paid_so_much(party: Says, sum: s.Figure, mods: Says = ()) -> Mention | None:
    is_one = isinstance(party[0].point, s.Party)
    return (
        mention(Det.AMOUNT, False, Amount((sum,)), *taken(Stance.TRAILING, (*at(s.End.RECEIVER, party), *mods)))
        if is_one
        else None
    )


@g.ACTION.rule(
    "[has | have] [<adverb>] <verb> <paid_list>", "The account paid D-400 $1,800 and E-500 $35 in {March|April}."
)
def _paid_each(verb: Says, paid_list: Listed[Mention], adverb: Says = ()) -> Mention | None:
    payments = shared(paid_list.items)
    return did(verb, payments, adverb=adverb) if _does(verb, *_PAYING) and not paid_list.is_choice else None


@g.ACTION.rule(
    f"{BE} the [<only>] <role> (of | for) <transfers>", "{D-400|C-300} was the beneficiary of a $1,800 wire."
)
def _was_the_party(role: Says, transfers: Mention, only: Says = ()) -> Mention | None:
    if (end := end_of(role)) is s.End.OTHER:
        return None
    whole = (
        transfers._replace(det=Det.EVERY)
        if (only or is_all_of_them(transfers)) and transfers.det in (Det.SOME, Det.THE) and transfers.plural
        else transfers
    )
    if whole.where(Cue.MASS) and not whole.has(s.Way):
        whole = whole.given(s.Way.IN if end is s.End.SENDER else s.Way.OUT)
    return (
        None
        if (only and transfers.det not in (Det.SOME, Det.THE)) or (only and not transfers.plural)
        else described(whole).given(Said(Does.SEND if end is s.End.SENDER else Does.RECEIVE, role[0].span, Stance.TOLD))
    )


@g.ACTION.rule(
    "(accounted for | accounts for | represented | made up) <transfers>",
    "{B-200|C-300} accounted for 70% of the money received by wire.",
)
def _accounted_for(transfers: Mention) -> Mention | None:
    return transfers.given(Does.TAKE_PART, Cue.SHARE_OF_WHOLE) if transfers.has(Linked) else None


@g.ACTION.rule("(has | have) [<adverb>] <verb> <transfers>", "{C-300|B-200} has sent {$1,800|$1,200}.")
def _has_done(verb: Says, transfers: Mention, adverb: Says = ()) -> Mention | None:
    """With no date, it is all that has ever happened."""
    action = did(verb, transfers, adverb=adverb)
    if action and action.det is Det.NO:
        return action.given(Cue.ALL_TOLD)
    return action.given(Cue.TOTAL) if action and action.det is Det.AMOUNT and not action.has(s.Dated) else None


@g.ACTIONS.rule(
    "<action> [[,] (and | but) [[,] <front> [,]] <more:actions> | , <rest:actions>]",
    "The account received {$1,200|$35} and sent {$35|$1,200}.",
)
def _actions(action: Mention, more: Mention | None = None, rest: Mention | None = None, front: Says = ()) -> Mention:
    """After a bare comma, a last verb only tells the same transfers in more detail."""
    if not (more := more or rest):
        return action
    is_list = more.det is Det.JOINED and not more.plural and not more.says
    second, *others = more.parts if is_list else (more,)
    whole = joined((action, second.given(*front), *others))._replace(plural=False)
    return whole.given(Cue.LOOSELY) if rest and not is_list else whole


@g.ACTION.rule(
    "<verb> <object> with <first:plain> and with <second:plain>",
    "B-200 credited the account with $1,200 on 2 March and with {$3,000|$1,800} on 15 April.",
)
def _with_this_and_with_that(verb: Says, object: Says, first: Mention, second: Mention) -> Mention | None:
    return _paid_someone(verb, object, shared((first, second)))


@g.ACTION.rule(
    "put <head> [<mods>] into <own> [<more:mods>]", "The customer put {$9,500|$1,200} in cash into the account."
)
def _put_into(head: Mention, own: s.Who, mods: Says = (), more: Says = ()) -> Mention | None:
    put = head.given(s.Party(s.End.RECEIVER, (own,)), *taken(Stance.TRAILING, (*mods, *more)))
    return put.given(stood(Stance.TRAILING, Does.DEPOSIT)) if head.det is Det.AMOUNT else None


@g.ACTION.rule(
    "[<adverb>] <verb> <it> <transfers>", "The account received $3,000 from B-200 and paid it {$2,000|$1,800}."
)
def _paid_it(verb: Says, it: Says, transfers: Mention, adverb: Says = ()) -> Mention | None:
    is_a_sum = transfers.det is Det.AMOUNT and not transfers.where(Cue.DEFINITE)
    return _paid_someone(verb, it, transfers, adverb) if is_a_sum else None


@g.ACTION.rule("(transacted | dealt) with <party> [<mods>]", "The account transacted with B-200 {three|two} times.")
def _dealt_with(party: Says, mods: Says = ()) -> Mention:
    return unspecified(*taken(Stance.TRAILING, (*party, *mods))).given(Does.HAVE, Cue.GENERIC)


@g.ACTION.rule(
    f"{HAD} (<verb> [<object>] for the <rank> time | <rank> <verb> [<object>]) <when>",
    "B-200 paid the account for the last time on {15 April|2 March}.",
)
def _first_or_last_paid(verb: Says, rank: Says, when: Says, object: Says = ()) -> Mention | None:
    is_an_end = [said.point for said in rank] in ([s.Extent.EARLIEST], [s.Extent.LATEST])
    pick = mention(Det.PICK, False, *rank, *verb, *at(s.End.RECEIVER, object), Cue.ALL_TOLD, *taken(Stance.ASIDE, when))
    return pick if is_an_end and _does(verb, *_PAYING) else None
