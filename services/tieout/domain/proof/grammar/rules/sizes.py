"""What follows a noun or a verb, and says how large the transfers were."""

from decimal import Decimal

from tieout.domain.proof.grammar.cues import Cue
from tieout.domain.proof.grammar.meaning.discourse import JUST_ONE, SEVERAL
from tieout.domain.proof.grammar.phrases import (
    Amount,
    Det,
    Mention,
    Point,
    Points,
    Same,
    Says,
    Sense,
    Stance,
    Usually,
    taken,
)
from tieout.domain.proof.grammar.rules import symbols as g
from tieout.domain.proof.grammar.rules.figures import IN_ALL, amounts, between
from tieout.domain.proof.grammar.rules.nouns import CARD, OUT, ROUND
from tieout.domain.proof.grammar.rules.symbols import Listed, Noun
from tieout_contracts import statements as s

_TOTALLING = (
    "(totalling | totaling | (amounting | adding up | coming | summing) to | aggregating | worth | valued at"
    " | (with | for) (a (combined | total) (value | amount) | an aggregate value | a value) of"
    " | (with | making) a total of | in the (aggregate | total) amount of | to (the | a) (value | tune) of"
    " | with an overall (value | volume) of)"
)


@g.MOD.rule(
    "(of | for | in (the | an) (amount | sum) of) <amount>", "B-200 sent {one wire|two wires} of {$1,200|$4,200}."
)
def _of_amount(amount: Says) -> Says:
    plain = {
        said: Amount(said.point.figures, Sense.OF)
        for said in amount
        if isinstance(said.point, Amount) and said.point.sense is Sense.PLAIN
    }
    return tuple(said._replace(point=plain.get(said, said.point)) for said in amount)


@g.MOD.rule(
    "(in | for) (amounts | sums) [of] <amount>", "Cash was deposited in amounts between {$9,000|$9,100} and $9,700."
)
def _in_amounts(amount: Says) -> Says:
    return taken(Stance.ASIDE, (said._replace(point=_of_each(said.point)) for said in amount))


def _of_each(point: Point) -> Point:
    return Amount(point.figures, Sense.EACH) if isinstance(point, Amount) and point.sense is not Sense.TOTAL else point


@g.MOD.rule("between <low:sum> and <high:sum>", "There were {three|two} cash deposits between $9,000 and $9,700.")
def _in_a_range(low: s.Figure, high: s.Figure) -> Points:
    return between(low, high)


@g.MOD.rule("<money>", "There were {two|three} cash deposits over $9,000.")
def _beyond(money: s.Figure) -> Points | None:
    return None if money.bound in (s.Bound.EXACTLY, s.Bound.ABOUT) else (Amount((money,), Sense.EACH),)


@g.MOD.rule(
    f"[together] {_TOTALLING} [only | a combined | a total of] <moneys> [{IN_ALL}]",
    "B-200 sent two wires totalling {$4,200|$3,000}.",
)
def _totalling(moneys: Listed[s.Figure]) -> Points | None:
    return amounts(moneys, Sense.TOTAL)


@g.MOD.rule(
    "(averaging | (with | at | in | for) an average [amount | value] of) <money> [each | apiece | per <noun>]",
    "B-200 sent two wires averaging {$2,100|$1,200}.",
)
def _averaging(money: s.Figure, noun: Noun | None = None) -> Points:
    return s.Measured(s.Statistic.AVERAGE, money), *taken(Stance.ASIDE, noun.says if noun else ())


@g.MOD.rule("with a <statistic> of <money>", "B-200 sent two wires with a {maximum|median} of $3,000.")
def _with_statistic(statistic: s.Statistic, money: s.Figure) -> Points:
    return (s.Measured(statistic, money),)


@g.MOD.rule("ranging <extremes>", "There were three cash deposits ranging from $9,000 to {$9,700|$9,900}.")
def _ranging(extremes: Says) -> Says:
    return extremes


@g.MOD.rule(
    "[in] [(a | an)] [exact | whole] (multiple | multiples) of (<sum> | <number>)",
    "{B-200|C-300} sent one wire in a multiple of $1,000.",
)
def _multiple(sum: s.Figure | None = None, number: Decimal = Decimal(0)) -> Points:
    return (s.MultipleOf(sum or s.Figure(number)),)


g.MOD.means(
    ROUND,
    "(in | for) ([a] round (amount | sum | figure | number)"
    " | round [dollar] (amounts | sums | figures | numbers | thousands) | even thousands)",
    "The {April wire from B-200 was for a round amount|wires from B-200 were in round amounts}.",
)
g.MOD.means(
    (Same(s.Counted.AMOUNTS),),
    "(of | for | in) (the same amount | (identical | equal) amounts)",
    "The two {international wires|wires from B-200} were for identical amounts.",
)


@g.MOD.rule("for (a | an) card purchase", "The account was debited {$35|$900} for a card purchase at Elm Store.")
def _for_a_purchase() -> Points:
    return CARD, OUT, Cue.SINGLE


@g.MOD.rule(
    "(in | of | from | over | across | through | via | by | by (way | means) of | (spread | split) (over | across)"
    " | over the course of | as | in the form of) <plain:head>",
    "B-200 sent $4,200 in {two|three} wires.",
)
def _in_transfers(plain: Mention) -> Points | None:
    """The transfers that an amount came in."""
    is_bare = plain.det in (Det.SOME, Det.A) or (plain.where(Cue.TOTAL) and plain.where(Cue.MASS))
    if not is_bare or plain.where(Cue.ELLIPTIC) or (plain.where(Cue.MASS) and not plain.has(s.Way)):
        return None
    is_one = plain.det is Det.A or (plain.where(Cue.EXCLUSIVE) and not plain.plural)
    dropped = (Cue.GENERIC, Cue.EXCLUSIVE, Usually(OUT), *([JUST_ONE] if is_one else []))
    several = [] if is_one or plain.has(s.Count) or plain.where(Cue.MASS) else [SEVERAL]
    return (
        *(said for said in plain.says if said.point not in dropped),
        *several,
        Cue.SINGLE if is_one else Cue.TOTAL,
        Cue.CAME_IN,
    )
