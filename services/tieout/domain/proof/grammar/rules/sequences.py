"""Transfers that follow one another: a trend, or the route that some money took."""

from itertools import pairwise

from tieout.domain.proof.grammar.cues import Cue
from tieout.domain.proof.grammar.meaning.shape import is_a_day
from tieout.domain.proof.grammar.meaning.topics import topic
from tieout.domain.proof.grammar.phrases import (
    Amount,
    Det,
    Link,
    Linked,
    Mention,
    Relative,
    Says,
    Stance,
    Versus,
    described,
    joined,
    mention,
    stood,
    taken,
)
from tieout.domain.proof.grammar.rules import symbols as g
from tieout.domain.proof.grammar.rules.nouns import ANY_AMOUNT, THAT, kind_of
from tieout.domain.proof.grammar.rules.sums import TOTALLED
from tieout.domain.proof.grammar.rules.symbols import BE, Listed, Route
from tieout_contracts import statements as s

_NOWHERE = Route(())


@g.HOPS.rule(
    "[,] [and] [then | next | finally | thence | thereafter]"
    " ([on] to <who> [<hops>] | back to <home:who> | through <whos> <hops>)",
    "Funds moved from C-300 to the account, then to {D-400|C-300}.",
)
def _hops(
    who: s.Who | None = None, home: s.Who | None = None, whos: Listed[s.Who] | None = None, hops: Route = _NOWHERE
) -> Route | None:
    if home:
        return Route((home,), is_back=True)
    return (
        None
        if whos and whos.is_choice
        else hops._replace(stops=(*([who] if who else whos.items if whos else ()), *hops.stops))
    )


@g.CLAUSE.rule(
    "[the] (funds | money) (moved | travelled | traveled | passed | flowed | went) from <who> <hops>",
    "Funds moved from C-300 to the account and {on|back} to D-400.",
)
def _route(who: s.Who, hops: Route) -> Mention | None:
    if len(hops.stops) < 2 or (hops.is_back and hops.stops[-1] != who):
        return None
    legs = [
        mention(Det.A, False, s.Party(s.End.SENDER, (a,)), s.Party(s.End.RECEIVER, (b,)))
        for a, b in pairwise((who, *hops.stops))
    ]
    return joined((legs[0], *(leg.given(Relative(s.Order.AFTER)) for leg in legs[1:])))._replace(plural=False)


@g.CLAUSE.rule(
    f"<whole:plain> {TOTALLED} <sum> [<when>] , (compared (with | to) | against | versus) <others:transfers>",
    "March credits totalled $31,200, compared with {$3,000|$2,000} in April.",
)
def _against_other_periods(whole: Mention, sum: s.Figure, others: Mention, when: Says = ()) -> Mention | None:
    named = described(whole)
    period = [said for said in (*named.says, *when) if topic(said) == "time"]
    first = mention(Det.AMOUNT, False, Amount((sum,)), *taken(Stance.TRAILING, period))
    rest = tuple(each.given(*others.says) if others.parts else each for each in others.parts or (others,))
    return _period_by_period(named._replace(says=tuple(x for x in named.says if x not in period)), (first, *rest))


@g.CLAUSE.rule(
    f"<whole:plain> ({BE} | {TOTALLED}) <members>",
    "Wires from B-200 were {$1,200|$3,000} in March and {$3,000|$1,200} in April.",
)
def _period_by_period(whole: Mention, members: tuple[Mention, ...]) -> Mention | None:
    is_dated = all([*map(topic, each.says)] == ["amount", "time"] and each.has(s.Dated) for each in members)
    if not is_dated or whole.det not in (Det.THE, Det.SOME) or not whole.plural or whole.has(s.Count, Amount, Linked):
        return None
    kind = kind_of(described(whole).says)
    return None if kind is None else joined(members)._replace(plural=False).given(*kind, Cue.TOTAL, Cue.ALL_TOLD)


g.TREND.means(
    s.Comparison.MORE,
    "rose | increased | grew | climbed",
    "Wires from B-200 rose from {$1,200|$3,000} to {$3,000|$1,200}.",
)
g.TREND.means(
    s.Comparison.LESS,
    "fell | dropped | decreased | declined",
    "Cash deposits at Fresno fell from $9,500 to {$9,000|$9,700}.",
)


@g.STEPS.rule(
    "<plain> [(to | [,] and [to]) <steps>]", "Cash deposits rose from $9,000 on {11|10} March to $9,700 on 12 March."
)
def _steps(plain: Mention, steps: tuple[Mention, ...] = ()) -> tuple[Mention, ...] | None:
    return (
        (plain, *steps)
        if plain.det is Det.AMOUNT and all(topic(said) in ("amount", "time") for said in plain.says)
        else None
    )


@g.CLAUSE.rule(
    "<whole:plain> <trend> [in (size | value | amount) [,]] from <steps>",
    "Credits fell from $31,200 in March to {$3,000|$2,000} in April.",
)
def _trend(whole: Mention, trend: s.Comparison, steps: tuple[Mention, ...]) -> Mention | None:
    if len(steps) < 2 or whole.det not in (Det.THE, Det.SOME) or whole.has(s.Count, Amount, Linked):
        return None
    if (whole.has(s.Spaced) or whole.where(Cue.MASS)) and not all(_is_of_a_month(each) for each in steps):
        return None
    kind = kind_of(tuple(said for said in described(whole).says if not isinstance(said.point, s.Spaced)))
    steps = tuple(each.given(Cue.TOTAL) if each.has(s.Dated) else each for each in steps)  # of that day
    later = (each.given(Relative(s.Order.AFTER), Versus(trend, ANY_AMOUNT, THAT)) for each in steps[1:])
    chain = joined((steps[0], *later))._replace(plural=False)
    if kind is None or all(each.has(s.Dated) for each in steps):
        return None if kind is None else chain.given(*kind, *[Cue.TOTAL] * bool(whole.where(Cue.TOTAL)))
    # With no dates to pick them out, the steps must be all that there were.
    return described(whole).given(
        stood(Stance.TOLD, Linked(Link.COMPRISES, chain.given(Cue.LOOSELY))), Cue.SUBJECT, Cue.STATE
    )


def _is_of_a_month(step: Mention) -> bool:
    return any(isinstance(said.point, s.Dated) and not is_a_day(said.point) for said in step.says)


@g.LEGS.rule(
    "<mods> [(, | [,] and) <legs>]",
    "Funds moved from C-300 to the account on 4 March and from the account to D-400 on {4|5} March.",
)
def _legs(mods: Says, legs: tuple[Mention, ...] = ()) -> tuple[Mention, ...] | None:
    ends = {said.point.end for said in mods if isinstance(said.point, s.Party)}
    return (Mention(Det.A, False, taken(Stance.TRAILING, mods)), *legs) if len(ends) == 2 else None


@g.CLAUSE.rule(
    "[the] (funds | money) (moved | passed | flowed | went) <legs>",
    "Funds moved from B-200 to the account and from the account to {D-400|C-300}.",
)
def _moved_along(legs: tuple[Mention, ...]) -> Mention | None:
    later = [leg.given(Relative(s.Order.AFTER)) for leg in legs[1:]]
    return joined((legs[0], *later))._replace(plural=False) if later else None
