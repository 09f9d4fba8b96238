"""Amounts, counts and shares, with their hedges."""

from dataclasses import replace
from decimal import Decimal

from tieout.domain.proof.grammar.phrases import Amount, Points, Sense
from tieout.domain.proof.grammar.rules import symbols as g
from tieout.domain.proof.grammar.rules.symbols import Listed
from tieout.domain.proof.grammar.setting import Setting
from tieout_contracts.statements import Bound, Figure, Measured, Statistic

IN_ALL = (
    "(in total | in all | altogether | overall | combined | together | in [the] aggregate | between them"
    " | all told | all up)"
)
_SUM_OF = (
    "(a [combined | cumulative | grand] total of | a (combined | total | cumulative) [(value | amount | sum) of]"
    " | an aggregate [value | amount] [of])"
)
_LIMIT = "[cash | currency transaction | ctr] (reporting | ctr) (threshold | limit)"

g.HEDGE.means(Bound.EXACTLY, "exactly | precisely", "C-300 sent exactly {$1,800|$1,801}.")
g.HEDGE.means(
    Bound.ABOUT,
    "about | approximately | approx [.] | roughly | around | some | circa | ~ | in the region of | close to",
    "The account received about {$28,000|$30,000} in cash.",
)
g.HEDGE.means(
    Bound.OVER,
    "(more | greater | larger | higher) than | over | above | in excess of | exceeding | upwards of",
    "C-300 sent more than {$1,700|$1,800}.",
)
g.HEDGE.means(
    Bound.UNDER, "(less | fewer | smaller | lower) than | under | below", "B-200 sent less than {$5,000|$2,000}."
)
g.HEDGE.means(
    Bound.AT_LEAST,
    "at least | (no | not) (less | fewer) than | at or above | a minimum of",
    "C-300 sent at least {$1,800|$1,801}.",
)
g.HEDGE.means(
    Bound.AT_MOST, "at most | (no | not) more than | at or below | not exceeding", "B-200 sent at most {$4,200|$3,000}."
)
g.HEDGE.means(
    Bound.JUST_UNDER,
    "(just | slightly | a little) (under | below | less than) | just short of | almost | nearly",
    "{C-300|B-200} sent almost $2,000.",
)
g.HEDGE.means(
    Bound.JUST_OVER, "(just | slightly | a little) (over | above | more than)", "C-300 sent just over {$1,700|$1,000}."
)
g.CAP.means(Bound.AT_LEAST, "or (more | above | over | greater | higher)", "C-300 sent {$1,800|$1,900} or more.")
g.CAP.means(Bound.AT_MOST, "or (less | fewer | below | under)", "C-300 sent {$1,800|$1,700} or less.")


@g.CURRENCY.rule("<currency_name>", "C-300 sent 1,800 {dollars|euros}.")
def _currency(currency_name: tuple[str, ...], setting: Setting) -> str | None:
    return setting.currency(currency_name)


@g.SUM.rule("<currency> <number> | <number> <currency>", "C-300 sent {USD|EUR} 1,800.")
def _sum(currency: str, number: Decimal) -> Figure:
    return Figure(number, currency=currency)


@g.SUM.rule("<sign:currency_name> <number> <currency>", "C-300 sent $1,800 {USD|CAD}.")
def _signed_sum(sign: tuple[str, ...], number: Decimal, currency: str) -> Figure | None:
    return Figure(number, currency=currency) if currency in sign else None


@g.WHOLE_NUMBER.rule(r"<number> [\( <again:number> \)]", "B-200 sent two ({2|3}) wires.")
def _whole(number: Decimal, again: Decimal | None = None) -> Figure | None:
    return Figure(number) if number.as_tuple().exponent == 0 and again in (None, number) else None


@g.PORTION.rule("<number> (% | percent | per cent)", "C-300 accounted for {30|33}% of the incoming wires by value.")
def _percent(number: Decimal) -> Figure:
    return Figure(number, per=100)


@g.PORTION.rule("(a | <number>) <per:part>", "{A third|Two thirds} of the three cash deposits were at Clovis.")
def _fraction(per: int, number: Decimal = Decimal(1)) -> Figure | None:
    return Figure(number, per=per) if 0 < number < per else None


g.PORTION.means(Figure(Decimal(1), per=2), "half", "Half of the two wires from B-200 were in {April|May}.")

for _symbol, _plain in ((g.MONEY, "sum"), (g.COUNT, "whole"), (g.SHARE, "portion")):

    @_symbol.rule(f"<figure:{_plain}> | <bound:hedge> <figure:{_plain}> | <figure:{_plain}> <bound:cap>")
    def _hedged(figure: Figure, bound: Bound = Bound.EXACTLY) -> Figure:
        return figure if bound is figure.bound else replace(figure, bound=bound)


g.MONEY.passes("just <sum>", "Cash deposits totalled just {$28,200|$28,000}.")
g.WHOLE_NUMBER.means(Figure(Decimal(12)), "a dozen", "The account had {fewer|more} than a dozen transactions.")
g.COUNT.means(Figure(Decimal(2), Bound.AT_LEAST), "multiple | a number of", "{B-200|C-300} sent multiple wires.")
g.COUNT.means(Figure(Decimal(3), Bound.AT_LEAST), "several", "{The account received|B-200 sent} several wires.")
g.SHARE.means(
    Figure(Decimal(1), Bound.OVER, per=2),
    "most | (the | a) majority",
    "Most of the money received {was cash|came by wire}.",
)


@g.THRESHOLD.rule(
    f"the (<sum> ({_LIMIT} | threshold) | {_LIMIT} [of <sum>])",
    "Each cash deposit was below the {$10,000|$12,000} reporting threshold.",
)
def _threshold(setting: Setting, sum: Figure | None = None) -> Figure | None:
    if sum:
        return replace(sum, is_threshold=True)
    known = [
        Figure(limit, currency=code, is_threshold=True)
        for code in setting.currencies
        if (limit := setting.scene.book.threshold(code))
    ]
    return known[0] if len(known) == 1 else None


@g.MONEY.rule("<hedge> <threshold>", "Each cash deposit was {just under|over} the reporting threshold.")
def _against_threshold(hedge: Bound, threshold: Figure) -> Figure:
    return replace(threshold, bound=hedge)


def amounts(moneys: Listed[Figure], sense: Sense) -> Points | None:
    return None if moneys.is_choice else (Amount(tuple(moneys.items), sense),)


@g.AMOUNT.rule("<moneys>", "The wires from B-200 were $1,200 and {$3,000|$1,800}.")
def _plain_amount(moneys: Listed[Figure]) -> Points | None:
    return amounts(moneys, Sense.PLAIN)


@g.AMOUNT.rule(
    f"{_SUM_OF} <moneys> | <moneys> ({IN_ALL} | total) | (altogether | in total) <moneys>",
    "B-200 sent a total of {$4,200|$1,200}.",
)
def _total(moneys: Listed[Figure]) -> Points | None:
    return amounts(moneys, Sense.TOTAL)


@g.AMOUNT.rule(
    "<money> (each | apiece | each time | on each occasion | at a time | at one time | a time"
    " | per (transaction | transfer))",
    "The cash deposits were {under $9,800|$9,500} each.",
)
def _each(money: Figure) -> Points:
    return (Amount((money,), Sense.EACH),)


@g.AMOUNT.rule(
    "between <low:sum> and <high:sum>",
    "The total of the cash deposits was between {$28,000|$9,000} and {$29,000|$10,000}.",
)
def between(low: Figure, high: Figure, sense: Sense = Sense.BETWEEN) -> Points:
    ends = (replace(low, bound=Bound.AT_LEAST), replace(high, bound=Bound.AT_MOST))
    return tuple(Amount((end,), sense) for end in ends)


@g.AMOUNT.rule("between <low:sum> and <high:sum> each", "Cash deposits were between {$9,000|$9,100} and $10,000 each.")
def _each_between(low: Figure, high: Figure) -> Points:
    return between(low, high, Sense.EACH)


@g.AMOUNT.rule("<low:money> but <high:money>", "Each cash deposit was over {$8,000|$9,000} but under $10,000.")
def _bounded(low: Figure, high: Figure) -> Points | None:
    return None if Bound.EXACTLY in (low.bound, high.bound) else (Amount((low,)), Amount((high,)))


@g.AMOUNT.rule(
    "(up to | as (much | high | large) as) <sum> [each | at a time | per transaction]",
    "Cash deposits of up to {$9,700|$9,900} were made.",
)
def _up_to(sum: Figure) -> Points:
    return (Measured(Statistic.LARGEST, sum),)
