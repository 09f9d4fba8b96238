"""Lengths of time, and what came before or after what."""

from dataclasses import replace
from decimal import Decimal

from tieout.domain.proof.grammar.cues import Cue
from tieout.domain.proof.grammar.phrases import Det, Mention, Points, Relative, Same, Says, Tag, Within
from tieout.domain.proof.grammar.rules import symbols as g
from tieout_contracts import statements as s

NEXT_DAY, NEXT_MONTH = s.Duration(s.ONE, s.Unit.DAY), s.Duration(s.ONE, s.Unit.CALENDAR_MONTH)


MONTH_BY_MONTH = (
    s.Spaced(NEXT_MONTH),
    s.Spaced(s.Duration(s.Figure(Decimal(21), s.Bound.AT_LEAST), s.Unit.DAY)),
    Cue.OCCASIONS,
)


g.UNIT.means(s.Unit.MINUTE, "minute | minutes", "$1,800 left {360|6} minutes after C-300 sent $1,800.")
g.UNIT.means(s.Unit.HOUR, "hour | hours", "$1,800 left {six|two} hours after C-300 sent $1,800.")
g.UNIT.means(s.Unit.DAY, "day | days", "C-300 sent $1,800 {two days|a day} after B-200 sent $1,200.")
g.UNIT.means(s.Unit.WEEK, "week | weeks", "The {cash deposits were made|wires from B-200 came} within a week.")
g.UNIT.means(s.Unit.MONTH, "month | months", "The {cash deposits were made|wires from B-200 came} within a month.")
g.UNIT.means(
    s.Unit.CALENDAR_MONTH,
    "calendar (month | months)",
    "The wires from B-200 came {one|two} calendar {month|months} apart.",
)


@g.LENGTH.rule("(a | an | <number>) <unit>", "The cash deposits were {one day|two days} apart.")
def _length(unit: s.Unit, number: Decimal = Decimal(1)) -> s.Duration:
    return s.Duration(s.Figure(number), unit)


g.LENGTH.means(
    s.Duration(s.ONE, s.Unit.WEEK),
    "a single week",
    "The {cash deposits were made|wires from B-200 came} within a single week.",
)
g.LENGTH.means(
    s.Duration(s.Figure(Decimal(2)), s.Unit.WEEK),
    "a fortnight",
    "The {cash deposits were made|wires from B-200 came} within a fortnight.",
)


@g.DURATION.rule(
    "[<bound:hedge> | just | only] <length> | <length> <bound:cap>",
    "The wires from B-200 were {over |}six weeks apart.",
)
def _duration(length: s.Duration, bound: s.Bound = s.Bound.EXACTLY) -> s.Duration:
    return bounded(length, bound)


def bounded(duration: s.Duration, bound: s.Bound, less: Decimal = Decimal(0)) -> s.Duration:
    return replace(duration, figure=s.Figure(duration.figure.value - less, bound))


@g.LAG.rule("<duration> (later | afterwards)", "B-200 sent $1,200, and C-300 sent $1,800 {two days|a day} later.")
def _later(duration: s.Duration) -> Points:
    return (Relative(s.Order.AFTER, duration),)


@g.LAG.rule(
    "<duration> (earlier | before | previously)",
    "{C|B}-{300|200} sent {$1,800|$1,200}; {B|C}-{200|300} had sent {$1,200|$1,800} two days earlier.",
)
def _earlier(duration: s.Duration) -> Points:
    return (Relative(s.Order.BEFORE, duration),)


@g.LAG.rule(
    "(within | inside) <length> | (within | in) <hedge> <length>",
    "The account received $1,800 and wired $1,800 within {six|five} hours.",
)
def _within(length: s.Duration, hedge: s.Bound = s.Bound.AT_MOST) -> Points | None:
    if length.unit is s.Unit.CALENDAR_MONTH:
        return None  # it could count both ends or one
    return (Within(bounded(length, hedge)),) if hedge in (s.Bound.AT_MOST, s.Bound.UNDER) else None


g.LAG.means(
    (Same(s.Counted.DAYS),),
    "(in | within | over | during) a single day",
    "The {international wires|cash deposits} occurred within a single day.",
)


@g.MOD.rule(
    "(over | across) [a period of] <whole> calendar days",
    "Three cash deposits were made over {three|two} calendar days.",
)
def _over_calendar_days(whole: s.Figure) -> Points:
    return (s.Lasts(s.Duration(s.Figure(whole.value - 1), s.Unit.DAY)),)


@g.MOD.rule(
    "within <length> of (each other | one another)",
    "The cash deposits were made within {two days|a day} of each other.",
)
def _close_together(length: s.Duration) -> Points:
    return (s.Lasts(bounded(length, s.Bound.AT_MOST)),)


@g.LAG.rule(
    "(in | over | across | during) [the (space | course) of | a (period | span) of] [just | only] <length>"
    " | (over | during | across) a [single] <length> (period | window | span)",
    "Three cash deposits were made over {three|five} days.",
)
def _over(length: s.Duration) -> Points:
    """Days are counted with both ends or with one. Larger units are rounded up to, but one means over half."""
    if length == NEXT_DAY:
        return (Same(s.Counted.DAYS),)
    if length.unit is s.Unit.CALENDAR_MONTH:
        return (s.Lasts(bounded(length, s.Bound.EXACTLY, Decimal(1))),)
    least = bounded(length, s.Bound.AT_LEAST, Decimal(1) if length.figure.value > 1 else length.figure.value / 2)
    least = (
        bounded(least, s.Bound.OVER)
        if length.unit in (s.Unit.WEEK, s.Unit.MONTH) and length.figure.value > 1
        else least
    )
    dates = [s.Count(s.Counted.DAYS, s.Figure(length.figure.value, s.Bound.AT_MOST))] * (length.unit is s.Unit.DAY)
    return Within(bounded(length, s.Bound.AT_MOST)), s.Lasts(least), *dates


@g.LAG.rule(
    "(in | within) a [single] <length> (period | window | span)",
    "The cash deposits were made within a {three|two}-day period.",
)
def _in_a_window(length: s.Duration) -> Points:
    return (Within(bounded(length, s.Bound.AT_MOST if length.unit in (s.Unit.MINUTE, s.Unit.HOUR) else s.Bound.UNDER)),)


g.LAG.means(
    (Relative(s.Order.AFTER, NEXT_DAY),),
    "[on] the (next | following) day | the day after",
    "The customer deposited $9,500, and {$9,000|$9,700} the next day.",
)
g.LAG.means(
    (Relative(s.Order.BEFORE, NEXT_DAY),),
    "[on] the (previous day | day before)",
    "{$900|$35} was {withdrawn|spent}; {$35|$900} was {spent|withdrawn} the day before.",
)
g.LAG.means(
    (Relative(s.Order.AFTER, NEXT_MONTH),),
    "[in] the (next | following) month",
    "B-200 sent {$1,200|$3,000}, and {$3,000|$1,200} the next month.",
)
g.LAG.means(
    (Relative(s.Order.AFTER, bounded(NEXT_DAY, s.Bound.AT_MOST)),),
    "by the (next | following) day",
    "The account received {$1,800|$1,200} and had sent $1,800 by the next day.",
)
g.LAG.means(
    (Relative(s.Order.SAME_DAY),),
    "[on] (the [very] same | that same | that | same) (day | date)",
    "The account received {$1,800|$1,200} and sent $1,800 the same day.",
)
g.LAG.means(
    (Relative(s.Order.SAME_DAY), Relative(s.Order.AFTER)),
    "later [on] (the same | that same | that) day",
    "The account {received|sent} $1,800 and {sent|received} $1,800 later that day.",
)
g.LAG.means(
    (Relative(s.Order.AFTER, replace(NEXT_MONTH, figure=s.ZERO)),),
    "later [in] (the same | that same | that) month",
    "{B|C}-{200|300} sent {$1,200|$1,800}, and {C|B}-{300|200} sent {$1,800|$3,000} later that month.",
)
g.LAG.means(
    (Relative(s.Order.AFTER),),
    "[and] then | later | subsequently | afterwards | afterward | thereafter | finally | in turn",
    "The account {received $1,200|sent $1,800} and later {sent $1,800|received $1,200}.",
)
g.LAG.means(
    (Relative(s.Order.BEFORE),),
    "earlier | previously | beforehand",
    "The account {sent $1,800|received $1,200} and had earlier {received $1,200|sent $1,800}.",
)


@g.ORDER.rule(
    "[<gap:duration>] (after | following | subsequent to)", "$900 was withdrawn a {day|week} after the card payment."
)
def _after_another(gap: s.Duration | None = None) -> Points:
    return (Relative(s.Order.AFTER, gap),)


@g.ORDER.rule(
    "[<gap:duration>] (before | prior to | ahead of)", "$35 was spent before the {cash withdrawal|$1,200 wire}."
)
def _before_another(gap: s.Duration | None = None) -> Points:
    return (Relative(s.Order.BEFORE, gap),)


@g.ORDER.rule("within <length> (of | after)", "$900 was withdrawn within {a day|an hour} of the card payment.")
def _soon_after(length: s.Duration) -> Points:
    return (Relative(s.Order.AFTER, bounded(length, s.Bound.AT_MOST)),)


g.ORDER.means(
    (Relative(s.Order.AFTER, NEXT_DAY),),
    "[on] the day after",
    "$900 was withdrawn the day after the {card payment|$1,200 wire}.",
)
g.ORDER.means(
    (Relative(s.Order.BEFORE, NEXT_DAY),),
    "[on] the day before",
    "$35 was spent the day before the {cash withdrawal|$3,000 wire}.",
)
g.ORDER.means(
    (Relative(s.Order.SAME_DAY),),
    "[on] the same (day | date) (as | that) | on the day [that]",
    "{$1,800|$900} left on the same day as the wire from C-300.",
)


@g.MOD.rule(
    "<order> <anchor:earlier>", "The customer {spent $35|withdrew $900} and {withdrew $900|spent $35} after that."
)
@g.OPEN.rule("<order> <anchor>", "{$900|$35} was {withdrawn|spent} after the customer {spent $35|withdrew $900}.")
def _against(order: Says, anchor: Mention) -> Points:
    is_the_last = anchor.det is Det.THAT and not anchor.has(Tag)
    return tuple(
        replace(point, anchor=None if is_the_last else anchor) if isinstance(point, Relative) else point
        for point, _, _ in order
    )
