"""What transfers came to: a total, an average, a range, a number or a bound."""

from dataclasses import replace

from tieout.domain.proof.grammar.cues import Cue
from tieout.domain.proof.grammar.phrases import (
    Amount,
    Det,
    Mention,
    Points,
    Says,
    Sense,
    Stance,
    Versus,
    stood,
    taken,
)
from tieout.domain.proof.grammar.rules import symbols as g
from tieout.domain.proof.grammar.rules.figures import IN_ALL, amounts
from tieout.domain.proof.grammar.rules.nouns import ANY_AMOUNT
from tieout.domain.proof.grammar.rules.symbols import Listed, Noun
from tieout.domain.proof.grammar.setting import Setting
from tieout_contracts import statements as s

TOTALLED = (
    "(totalled | totaled | total | totals | (amounted | amount | amounts | came | come | comes | summed | sum"
    " | (add | adds | added) up | aggregate | aggregated | ran | (sum | sums | work | works) (up | out)) to"
    " | aggregated | (was | were) worth | (had | have | has) a (combined | total | cumulative) (value | amount) of)"
)
g.STATISTIC.means(s.Statistic.AVERAGE, "average | mean", "The average cash deposit was {$9,400|$9,500}.")
g.STATISTIC.means(s.Statistic.MEDIAN, "median", "The median cash deposit was {$9,500|$9,400}.")
g.STATISTIC.means(
    s.Statistic.LARGEST, "maximum | high", "There were three cash deposits with a high of {$9,700|$9,900}."
)
g.STATISTIC.means(
    s.Statistic.SMALLEST, "minimum | low", "There were three cash deposits with a low of {$9,000|$8,000}."
)


@g.EXTREMES.rule(
    "[in (size | amount | value)] (from [a low of] <low:sum> [up] to [a high of] <high:sum>"
    " | between <low:sum> and <high:sum>)",
    "The cash deposits ranged from {$9,000|$8,000} to $9,700.",
)
def _extremes(low: s.Figure, high: s.Figure) -> Points:
    return s.Measured(s.Statistic.SMALLEST, low), s.Measured(s.Statistic.LARGEST, high)


@g.SUMS_TO.rule(
    f"({TOTALLED} | stood at | stand at | stands at | moved | brought [in] | added | carried | contributed"
    " | provided | made up | accounted for"
    f" | account for | represented | represent) [only | a combined | a total of] <moneys> [{IN_ALL}]",
    "Cash deposits totalled {$28,200|$18,500}.",
)
def _totalled(moneys: Listed[s.Figure]) -> Points | None:
    return amounts(moneys, Sense.TOTAL)


@g.PREDICATE.rule(
    "(added | brought | contributed) <moneys> (to | into) <own> [<mods>]", "Wires added {$6,000|$7,800} to the account."
)
def _brought_in(moneys: Listed[s.Figure], own: s.Who, mods: Says = ()) -> Points | None:
    into = stood(Stance.FRAMING, s.Party(s.End.RECEIVER, (own,)))
    return (total := amounts(moneys, Sense.TOTAL)) and (*total, into, *taken(Stance.ASIDE, mods), Cue.SUMMED, Cue.STATE)


@g.PREDICATE.rule("(took | removed) <moneys> (out of | from) <own>", "Withdrawals took {$900|$35} out of the account.")
def _took_out(moneys: Listed[s.Figure], own: s.Who) -> Points | None:
    return (total := amounts(moneys, Sense.TOTAL)) and (*total, s.Party(s.End.SENDER, (own,)), Cue.SUMMED, Cue.STATE)


@g.SUMS_TO.rule("(averaged | average) <money> [each | apiece | per <noun>]", "Cash deposits averaged {$9,400|$9,500}.")
def _averaged(money: s.Figure, noun: Noun | None = None) -> Points:
    return s.Measured(s.Statistic.AVERAGE, money), *taken(
        Stance.ASIDE, (x for x in noun.says if isinstance(x.point, s.Condition | s.Way)) if noun else ()
    )


@g.SUMS_TO.rule("(peaked | topped out) at <money>", "Cash deposits peaked at {$9,700|$9,900}.")
def _peaked(money: s.Figure) -> Points:
    return (s.Measured(s.Statistic.LARGEST, money),)


g.SUMS_TO.passes("(ranged | range | varied | ran) <extremes>", "Cash deposits varied from {$9,000|$9,500} to $9,700.")


@g.SUMS_TO.rule("(numbered | totalled | totaled) <count>", "Cash deposits numbered {three|two}.")
def _numbered(count: s.Figure) -> Points:
    return (s.Count(s.Counted.TRANSFERS, count),)


@g.PREDICATE.rule("[together] <sums_to> [<mods>]", "Credits totalled $3,000 in {April|March}.")
def _measured(sums_to: Says, setting: Setting, mods: Says = ()) -> Points | None:
    """A period after the figure says which transfers were added up."""
    is_scope = (s.Dated, s.InWindow, s.Spans)
    versus = sums_to[0].point
    if (
        mods
        and isinstance(versus, Versus)
        and isinstance(versus.other, Mention)
        and versus.figure == ANY_AMOUNT
        and versus.other.det not in (Det.NOTHING, Det.THAT)
    ):
        return None
    if len(sums_to) == 1 and isinstance(versus, s.Measured) and versus.statistic is s.Statistic.LARGEST and mods:
        return None  # "peaked at $5 in May" says when the peak was
    if (
        mods
        and isinstance(whose := mods[0].point, s.Party)
        and whose.end is s.End.RECEIVER
        and setting.is_own(whose.options[0])
    ):
        return None  # "added $5 to the account"
    if sum(said.point is Cue.TOTAL for said in mods) > 1:
        return None  # "made up $5 of total credits"
    if isinstance(versus, Versus) and not all(isinstance(said.point, is_scope) for said in mods):
        return None
    return (
        *sums_to,
        *(said._replace(stance=Stance.FRAMING if isinstance(said.point, is_scope) else Stance.ASIDE) for said in mods),
        Cue.SUMMED,
        Cue.STATE,
    )


@g.PREDICATE.rule(
    "(exceeded | exceeds | exceed | topped | surpassed | went (above | over)) (<sum> | <sum:threshold>) [<mods>]",
    "Each cash deposit exceeded {$8,000|$9,000}.",
)
def _exceeded(sum: s.Figure, mods: Says = ()) -> Points:
    return Amount((replace(sum, bound=s.Bound.OVER),)), *mods, Cue.STATE


@g.PREDICATE.rule(
    "(reached | reach | met) (<sum> | <sum:threshold>) [<mods>]",
    "No cash deposit reached {the reporting threshold|$9,700}.",
)
def _reached_a_figure(sum: s.Figure, mods: Says = ()) -> Points:
    return Amount((sum,), Sense.REACHED), *mods, Cue.STATE


@g.PREDICATE.rule(
    "(stayed | remained | fell | lay | lie | (was | were) kept) <amount>",
    "Each cash deposit stayed below {$10,000|$9,700}.",
)
def _stayed(amount: Says) -> Points | None:
    """ "Fell $5" is a change."""
    is_exact = any(
        isinstance(x, Amount) and x.figures[0].bound in (s.Bound.EXACTLY, s.Bound.ABOUT) for x, _, _ in amount
    )
    return None if is_exact else (*amount, Cue.STATE, Cue.LEVEL)


@g.PREDICATE.rule(
    "did not exceed (<sum> | <sum:threshold>) [<mods>]", "Cash deposits did not exceed {$28,200|$10,000}."
)
def _did_not_exceed(sum: s.Figure, mods: Says = ()) -> Points:
    return Amount((replace(sum, bound=s.Bound.AT_MOST),)), *taken(Stance.FRAMING, mods), Cue.STATE
