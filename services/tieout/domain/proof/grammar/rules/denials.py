"""Clauses that say what did not happen."""

from dataclasses import replace

from tieout.domain.proof.grammar.cues import Cue
from tieout.domain.proof.grammar.meaning.discourse import JUST_ONE
from tieout.domain.proof.grammar.phrases import (
    Amount,
    Det,
    Link,
    Linked,
    Mention,
    Says,
    Stance,
    described,
    joined,
    mention,
    stood,
    taken,
)
from tieout.domain.proof.grammar.rules import symbols as g
from tieout.domain.proof.grammar.rules.actions import never
from tieout.domain.proof.grammar.rules.clauses import acted
from tieout.domain.proof.grammar.rules.symbols import BE, WAS
from tieout_contracts import statements as s


@g.CLAUSE.rule(
    "at no (point | time) did <plain> (reach <sum> | exceed <over:sum>)",
    "At no point did a cash deposit reach {$10,000|$9,700}.",
)
def _at_no_point(plain: Mention, sum: s.Figure | None = None, over: s.Figure | None = None) -> Mention | None:
    floors = [replace(x, bound=bound) for x, bound in ((sum, s.Bound.AT_LEAST), (over, s.Bound.OVER)) if x]
    none = described(plain).without(JUST_ONE, Cue.EXCLUSIVE)._replace(det=Det.NO, plural=True)
    return (
        None
        if plain.plural or plain.det not in (Det.A, Det.SOME)
        else none.given(stood(Stance.TOLD, Amount(tuple(floors))), Cue.STATE)
    )


@g.CLAUSE.rule(
    f"<transfers> {BE} <low:money> (or | nor) <high:money>",
    "No cash deposit was below {$9,000|$9,100} or above $9,700.",
)
def _neither_extreme(transfers: Mention, low: s.Figure, high: s.Figure) -> Mention | None:
    denials = [described(transfers).given(stood(Stance.TOLD, Amount((each,))), Cue.STATE) for each in (low, high)]
    return joined(denials)._replace(plural=False) if transfers.det is Det.NO else None


@g.CLAUSE.rule("<transfers> <denial>", "The wires from B-200 never exceeded {$3,000|$2,000}.")
def _denied(transfers: Mention, denial: Says) -> Mention | None:
    is_known = transfers.det in (Det.THE, Det.THESE) or (transfers.det is Det.SOME and not transfers.has(s.Count))
    is_of_total = any(isinstance(said.point, Amount) for said in denial) and any(
        map(transfers.where, (Cue.MASS, Cue.TOTAL))
    )
    none = mention(
        Det.NO, True, Linked(Link.PART_OF, transfers.given(Cue.SUMMED)), *taken(Stance.TOLD, denial), Cue.STATE
    )
    return none if is_known and not is_of_total else None


@g.CLAUSE.rule(
    f"<transfers:plain> {WAS} <done> (to | into | from) or <next:done> (to | into | from) <own>",
    "No {cheques|wires} were sent from or received into the account.",
)
def _neither_way(transfers: Mention, done: Says, next: Says, own: s.Who) -> Mention | None:
    """It is taken to deny every transfer of the kind, which is the most that it could mean."""
    is_plain = not any(isinstance(said.point, s.Condition) for said in (*done, *next))
    return (
        described(transfers).given(s.Party(s.End.EITHER, (own,)), Cue.MOVED)
        if is_plain and transfers.det is Det.NO
        else None
    )


@g.CLAUSE.rule(
    "none of <owner> [own] accounts <verb> [any] <plain>", "None of her accounts received any {cheques|cash}."
)
def _no_account(owner: Says, verb: Says, plain: Mention) -> Mention | None:
    return (denial := never(verb, plain)) and acted(owner, denial)


@g.CLAUSE.rule(
    f"<transfers:plain> {WAS} <done> or <next:done> [<mods>]", "No {cheques were|cash was} deposited or withdrawn."
)
def _neither_done(transfers: Mention, done: Says, next: Says, mods: Says = ()) -> Mention | None:
    denials = [described(transfers).given(*taken(Stance.TOLD, (*each, *mods)), Cue.EXISTS) for each in (done, next)]
    return joined(denials)._replace(plural=False) if transfers.det is Det.NO else None
