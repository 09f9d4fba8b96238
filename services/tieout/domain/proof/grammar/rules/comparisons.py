"""One sum held against another, or against the customer's profile."""

from decimal import Decimal

from tieout.domain.proof.grammar.cues import Cue
from tieout.domain.proof.grammar.phrases import (
    Amount,
    Det,
    Link,
    Linked,
    Mention,
    Points,
    Relative,
    Says,
    Sense,
    Stance,
    Versus,
    joined,
    mention,
    stood,
)
from tieout.domain.proof.grammar.rules import symbols as g
from tieout.domain.proof.grammar.rules.nouns import ANY_AMOUNT, THAT, as_earlier
from tieout.domain.proof.grammar.rules.symbols import BE, MONTHLY, Noun
from tieout.domain.proof.grammar.setting import Setting
from tieout_contracts import statements as s

_LONGEST_RUN = 8
_MADE_UP = (
    "(accounted for | accounts for | account for | made up | make up | makes up | represented | represents"
    " | represent | formed | constituted | comprised)"
)


@g.BASIS.rule(
    f"[the | <owner>] {MONTHLY} [of <sum>] | [the | <owner>] <sum> [in] {MONTHLY}",
    "{March credits exceeded her expected monthly credits of $5,000|April credits exceeded the expected monthly"
    " credits}.",
)
def _expected(owner: Says = (), sum: s.Figure | None = None) -> Mention:
    return mention(Det.NOTHING, False, *owner, *([s.Has(s.Quantity.EXPECTED, sum)] if sum else []))


@g.BASIS.rule("<plain>", "{Cash deposits|Incoming wires} exceeded {incoming wires|cash deposits}.")
def _basis(plain: Mention) -> Mention | None:
    if plain.det is Det.AMOUNT and all(x.stance is Stance.NAMING or isinstance(x.point, Cue) for x in plain.says):
        return None  # a bare amount is a figure, and not a transfer
    if plain.where(Cue.DISTRIBUTED) or plain.where(Cue.OCCASIONS):
        return None  # "smaller than each wire" is not about their total
    if plain.has(Versus) and plain.has(Linked):
        return None  # in "equals 65% of the credit", the share is the verb's
    if plain.says[-1:] and plain.says[-1].point in (Cue.BY_VALUE, Cue.BY_NUMBER):
        return None  # that is said of the share
    return as_earlier(plain) if plain.det is Det.SAME_SUM else plain.given(Cue.SUMMED)


@g.COMPARISON.rule(
    "[<money>] (more | greater | higher) than <basis>",
    "The $3,000 wire was {$1,000|$2,000} more than the ACH payment.",
)
def _more_than(basis: Mention, money: s.Figure = ANY_AMOUNT) -> Points:
    return Versus(s.Comparison.MORE, money, basis), Cue.SUMMED


@g.COMPARISON.rule(
    "[<money>] (less | lower) than <basis>",
    "The ACH payment was {$1,000 less than the $3,000|less than the $1,200} wire.",
)
def _less_than(basis: Mention, money: s.Figure = ANY_AMOUNT) -> Points:
    return Versus(s.Comparison.LESS, money, basis), Cue.SUMMED


@g.COMPARISON.rule("[<money>] <change> than <basis>", "The {$3,000|$1,200} wire was larger than the ACH payment.")
def _larger_than(change: s.Comparison, basis: Mention, money: s.Figure = ANY_AMOUNT) -> Points:
    return Versus(change, money, basis), Cue.SUMMED, Cue.BY_SIZE


@g.COMPARISON.rule(
    "[<hedge>] (<number> times | twice | double) <basis>",
    "March credits were {more than |}six times the expected monthly credits.",
)
def _times(basis: Mention, number: Decimal = Decimal(2), hedge: s.Bound = s.Bound.EXACTLY) -> Points:
    return Versus(s.Comparison.SHARE, s.Figure(number, hedge), basis), Cue.SUMMED


@g.COMPARISON.rule(
    "(above | over | in excess of) <basis>", "{March|April} credits were above the expected monthly amount."
)
def _above_profile(basis: Mention) -> Points | None:
    return _more_than(basis) if basis.det is Det.NOTHING else None


@g.SUMS_TO.rule(
    "(exceeded | exceeds | exceed | outstripped) <basis> [by [only] <money>]",
    "Cash deposits exceeded withdrawals by {$27,300|$28,200}.",
)
def _exceeded_another(basis: Mention, money: s.Figure = ANY_AMOUNT) -> Points:
    return _more_than(basis, money)


@g.SUMS_TO.rule(
    "(equalled | equaled | equals | matched | (equates | equated | corresponds | corresponded | amounted) to"
    " | (was | is) (equal | equivalent) to) [<share> of] <basis>",
    "The {wire to D-400|card payment} matched the wire from C-300.",
)
def _equalled(basis: Mention, share: s.Figure | None = None) -> Points:
    return (Versus(s.Comparison.SHARE, share or s.Figure(Decimal(100), per=100), basis),)


@g.PREDICATE.rule(
    f"({_MADE_UP} | {BE}) <share> of <basis> [<by>]", "{Cash|Wires} made up about 82% of the money received."
)
def _made_up(share: s.Figure, basis: Mention, by: Says = ()) -> Points:
    return Versus(None, share, basis), *by, Cue.SUMMED, Cue.STATE, Cue.SHARE_OF_WHOLE


@g.PREDICATE.rule(
    f"{_MADE_UP} (<sum> | <whole>) of <plain>", "Wires made up {$6,000|$4,200} of the $34,200 credited to the account."
)
def _so_much_of(plain: Mention, sum: s.Figure | None = None, whole: s.Figure = s.ONE) -> Points | None:
    figure = Amount((sum,), Sense.TOTAL) if sum else s.Count(s.Counted.TRANSFERS, whole)
    is_a_whole = plain.det is Det.THE or (sum and plain.where(Cue.DEFINITE))
    return (figure, Linked(Link.AMONG, plain.given(Cue.TOTAL)), Cue.SUMMED, Cue.STATE) if is_a_whole else None


@g.CLAUSE.rule(
    "each <nominal> [<mods>] was <change> than the (one before [it] | previous one)",
    "Each {wire from B-200|cash deposit} was larger than the one before. [{T1 T9|T4 T5 T6}]",
)
def _each_in_turn(nominal: Noun, change: s.Comparison, setting: Setting, mods: Says = ()) -> Mention | None:
    """The statement lists as many as are cited, and says that there were no others."""
    if nominal.plural or setting.earlier or not 1 < len(setting.cited) <= _LONGEST_RUN:
        return None
    later = mention(Det.A, False, Relative(s.Order.AFTER), Versus(change, ANY_AMOUNT, THAT))
    chain = joined((mention(Det.A, False), *[later] * (len(setting.cited) - 1)))._replace(plural=False)
    return mention(
        Det.THE, True, *nominal.says, *mods, stood(Stance.TOLD, Linked(Link.COMPRISES, chain.given(Cue.LOOSELY)))
    )
