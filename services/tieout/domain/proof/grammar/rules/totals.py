"""Sentences whose subject is a figure: a total, an average, a number or a net."""

from dataclasses import replace

from tieout.domain.proof.grammar.cues import Cue
from tieout.domain.proof.grammar.phrases import (
    Amount,
    Det,
    Does,
    Mention,
    Relative,
    Said,
    Says,
    Sense,
    Stance,
    Versus,
    described,
    mention,
    taken,
)
from tieout.domain.proof.grammar.rules import symbols as g
from tieout.domain.proof.grammar.rules.nouns import ANY_AMOUNT, kind_of
from tieout.domain.proof.grammar.rules.sums import TOTALLED
from tieout.domain.proof.grammar.rules.symbols import BE, HAD, Noun
from tieout.domain.proof.marks import OPPOSITE
from tieout_contracts import statements as s

_IS = f"({BE} | {TOTALLED} | stood at | stands at | :) [only]"
_OWN = (s.Role.ACCOUNT, s.Role.CUSTOMER)
_SIZE = "(value | amount | size | sum | volume)"


def _all(transfers: Mention, *points: Said | s.Claim | Amount, scope: Says = ()) -> Mention | None:
    if any(isinstance(each, Said) and isinstance(each.point, s.Measured) for each in points):
        return None  # "as much as" gives the largest, and not a total
    if transfers.det not in (Det.THE, Det.SOME, Det.THESE, Det.THAT, Det.EVERY, Det.JOINED):
        return None
    whole = described(transfers)._replace(det=Det.THE if transfers.det is Det.SOME else transfers.det, plural=True)
    return whole.given(*points, *taken(Stance.FRAMING, scope), Cue.SUMMED, Cue.STATE, Cue.TOTAL)


def _named(nominal: Noun | None, owner: Says, mods: Says) -> Mention:
    return mention(Det.THE, True, *owner, *(nominal.says if nominal else ()), *mods)


@g.CLAUSE.rule(
    f"[the] ((total | combined | aggregate) {_SIZE} | total | sum | value) of <transfers:plain> {_IS} <amount>"
    " [<scope:mods>]",
    "The total value of the cash deposits was {$28,200|$9,500}.",
)
def _total_of(transfers: Mention, amount: Says, scope: Says = ()) -> Mention | None:
    return _all(transfers, *_as_total(amount), scope=scope)


def _as_total(amount: Says) -> Says:
    return taken(
        Stance.TOLD,
        (
            said._replace(point=Amount(said.point.figures, Sense.TOTAL)) if isinstance(said.point, Amount) else said
            for said in amount
        ),
    )


@g.CLAUSE.rule(
    f"(the | <owner>) (total [amount] | sum | amount) <mods> {_IS} <amount>",
    "The sum received from B-200 was {$4,200|$1,200}.",
)
def _sum_received(mods: Says, amount: Says, owner: Says = ()) -> Mention | None:
    return (
        None
        if any(isinstance(said.point, Amount) for said in mods)
        else _all(_named(None, owner, mods), *_as_total(amount))
    )


@g.CLAUSE.rule(
    f"[the | <owner>] <statistic> (<nominal> [{_SIZE}] [<mods>] | [{_SIZE}] of <transfers:plain>) {_IS} <money>",
    "The average {of the cash deposits|wire from B-200} was {$9,400|$1,200}.",
)
def _statistic_of(
    statistic: s.Statistic,
    money: s.Figure,
    transfers: Mention | None = None,
    nominal: Noun | None = None,
    owner: Says = (),
    mods: Says = (),
) -> Mention | None:
    return _all(transfers or _named(nominal, owner, mods), s.Measured(statistic, money))


@g.CLAUSE.rule(
    f"<transfers:plain> (had | has | have) (a | an) <statistic> [{_SIZE}] of <money>",
    "The cash deposits had a mean value of {$9,400|$9,000}.",
)
def _had_statistic(transfers: Mention, statistic: s.Statistic, money: s.Figure) -> Mention | None:
    return _all(transfers, s.Measured(statistic, money))


@g.CLAUSE.rule("<transfers:plain> : <amount> [<scope:mods>]", "Total funds received: {$34,200|$9,500}.")
def _labelled_total(transfers: Mention, amount: Says, scope: Says = ()) -> Mention | None:
    return _total_of(transfers, amount, scope) if transfers.where(Cue.TOTAL) else None


@g.CLAUSE.rule(f"the [total] number of <transfers:plain> {_IS} <count>", "The number of cash deposits was {three|two}.")
def _number_of(transfers: Mention, count: s.Figure) -> Mention | None:
    return _all(transfers, s.Count(s.Counted.TRANSFERS, count))


def _net(way: s.Way, money: s.Figure, scope: Says) -> Mention:
    """What went one way, less what went the other."""
    ours, theirs = (s.Way.IN, s.Way.OUT) if way is s.Way.IN else (s.Way.OUT, s.Way.IN)
    other = Versus(s.Comparison.MORE, money, mention(Det.THE, True, theirs), is_net=True)
    return mention(Det.THE, True, ours, Cue.SUMMED, Cue.TOTAL, *scope, other)


@g.CLAUSE.rule(
    f"[the | <owner>] net <nominal> [<mods>] {_IS} <money> [<scope:mods>]",
    "The net {inflow|outflow} in April was $500 on the account.",
)
def _net_flow(nominal: Noun, money: s.Figure, owner: Says = (), mods: Says = (), scope: Says = ()) -> Mention | None:
    ways = [said.point for said in nominal.says if isinstance(said.point, s.Way)]
    rest = kind_of(tuple(said for said in nominal.says if not isinstance(said.point, s.Way)))
    held = [
        said._replace(point=replace(point, end=s.End.EITHER))
        if isinstance(point := said.point, s.Party) and point.options[0] in _OWN
        else said
        for said in (*mods, *scope)
    ]
    return _net(ways[0], money, (*owner, *rest, *held)) if ways and rest is not None else None


@g.ACTION.rule(
    f"{HAD} (received | took in) <money> more than (it | he | she | they) (paid out | sent [out]) [<mods>]",
    "The account received {$500|$1,000} more than it sent in April.",
)
def _received_more(money: s.Figure, mods: Says = ()) -> Mention:
    return _net(s.Way.IN, money, mods).given(Does.HAVE)


@g.CLAUSE.rule(
    f"(the difference between <first:plain> and | <first:plain> (less | minus | net of)) <second:plain> {_IS} <money>",
    "The difference between the $3,000 wire and the ACH payment was {$1,000|$2,000}.",
)
def _difference(first: Mention, second: Mention, money: s.Figure) -> Mention:
    return described(first).given(Versus(s.Comparison.MORE, money, second.given(Cue.SUMMED)), Cue.SUMMED, Cue.STATE)


@g.CLAUSE.rule(
    "<gap:duration> ((elapsed | passed) between | separated) <first:anchor> (and | from) <second:plain>",
    "A {day|week} passed between the card payment and the cash withdrawal.",
)
def _elapsed(gap: s.Duration, first: Mention, second: Mention) -> Mention:
    return described(second).given(Relative(s.Order.AFTER, gap, first))


def _way_of(verb: Says) -> s.Way | None:
    does = [said.point for said in verb if said.point is not Cue.PAID]
    return s.Way.IN if does == [Does.RECEIVE] else s.Way.OUT if does == [Does.SEND] else None


@g.ACTION.rule(
    "<verb> [<money>] more <mod> than (it | he | she) <other:verb> (to | from) (it | him | her | them)",
    "The account received {$2,200|$2,000} more from B-200 than it sent to them.",
)
def _more_than_it_got(verb: Says, mod: Says, other: Says, money: s.Figure = ANY_AMOUNT) -> Mention | None:
    net = _net_with(verb, mod, money) if {_way_of(verb), _way_of(other)} == OPPOSITE.keys() else None
    return net and net.given(Does.HAVE)


@g.CLAUSE.rule(
    f"the net (amount | sum) <done> <mod> {_IS} <money>", "The net amount received from B-200 was {$2,200|$4,200}."
)
def _net_with(done: Says, mod: Says, money: s.Figure) -> Mention | None:
    """With one party."""
    way = _way_of(done)
    if not (way and len(mod) == 1 and isinstance(who := mod[0].point, s.Party)):
        return None
    is_far = who.end is (s.End.SENDER if way is s.Way.IN else s.End.RECEIVER)
    return _net(way, money, (mod[0]._replace(point=replace(who, end=s.End.OTHER)),)) if is_far else None


@g.ACTION.rule(
    "(had | recorded | saw | showed) a net <nominal> of <money> [<mods>]",
    "The account had a net inflow of {$500|$3,000} in April.",
)
def _had_a_net(nominal: Noun, money: s.Figure, mods: Says = ()) -> Mention | None:
    return (net := _net_flow(nominal, money, scope=mods)) and net.given(Does.HAVE)
