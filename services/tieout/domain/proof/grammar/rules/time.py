"""What says when: on a day, in a period, or at a time of day."""

from collections.abc import Sequence
from datetime import time, timedelta
from itertools import pairwise

from tieout.domain.english.dates import months_span
from tieout.domain.proof.grammar.cues import Cue
from tieout.domain.proof.grammar.phrases import Implied, Points, Says
from tieout.domain.proof.grammar.rules import symbols as g
from tieout.domain.proof.grammar.rules.dates import TO, Ends, ends_of, filled, period_of
from tieout.domain.proof.grammar.rules.parties import both, one_or_each
from tieout.domain.proof.grammar.rules.symbols import Listed, Partial
from tieout.domain.proof.grammar.setting import Setting
from tieout_contracts import statements as s

_A_DAY = timedelta(days=1)
_WINDOW = "the ((review | alert | lookback | look back) (period | window) | period (under review | reviewed))"


def dated(periods: Sequence[s.Period], is_choice: bool) -> Points:
    return (one_or_each(s.Dated(tuple(periods)), is_choice),)


@g.WHEN.rule("<range> [[,] inclusive]", "The account received {$3,000|$1,200} between 2 and 4 March.")
def _spanning(range: Ends) -> Points | None:
    first, last = range[0].first, range[1].last
    return (s.Dated((s.Period(first, last),)), s.Spans(*range)) if first and last and first < last else None


@g.WHEN.rule(
    "(over | in | during) the <whole> days <range>",
    "Cash was deposited over the {three|four} days from 10 to 12 March.",
)
def _over_the_days(whole: s.Figure, range: Ends) -> Points | None:
    first, last = range[0].first, range[1].last
    return _spanning(range) if first and last and (last - first).days + 1 == whole.value else None


@g.WHEN.rule(
    f"(during | in | for) the period [from] <first:date> [,] {TO} <last:date> [[,] inclusive]",
    "The account received $3,000 in the period from {2|3} to 4 March 2026.",
)
def _in_a_period(first: Partial, last: Partial, setting: Setting) -> Points | None:
    """In a note, which cites nothing, a period need not begin or end with a transfer."""
    exact = (ends := ends_of(first, last, setting)) and _spanning(ends)
    return _inside(ends) if ends and exact and setting.earlier else exact or None


@g.WHEN.rule("at any time <range>", "B-200 sent 1 wire at any time from {1|3} to 30 March 2026.")
def _inside(range: Ends) -> Points:
    return (s.Dated((s.Period(range[0].first, range[1].last),)),)


@g.ON.rule("<dates>", "Cash was deposited on March 10, 11 and {12|13}.")
def _on_days(dates: Listed[Partial], setting: Setting) -> Points | None:
    return (*dated(days, dates.is_choice), *both(dates)) if (days := filled(dates.items, setting)) else None


@g.ON.rule("<weekday> [,] <date> | <date> , a <weekday>", "C-300 sent $1,800 on {Wednesday|Tuesday}, March 4.")
def _on_weekday_and_date(weekday: int, date: Partial, setting: Setting) -> Points | None:
    return (s.Dated((day,)), s.OnWeekday((weekday,))) if (day := period_of(date, setting)) else None


g.WHEN.passes("(on | upon | dated) <on>", "C-300 sent a wire dated {4|5} March.")


@g.WHEN.rule("on <first:date> [,] and again on <last:date>", "B-200 sent a wire on 2 March and again on {15|16} April.")
def _and_again(first: Partial, last: Partial, setting: Setting) -> Points | None:
    return (days := _on_days(Listed((first, last)), setting)) and (*days, Cue.APIECE)


@g.WHEN.rule(
    "on each of <whole> (dates | days) (: | ,) <on>",
    "The customer deposited over $8,000 on each of {two|three} dates: 10 and 11 March.",
)
def _on_each_of_these(whole: s.Figure, on: Says) -> Points | None:
    sizes = [len(said.point.condition.options) for said in on if isinstance(said.point, s.Covers)]
    return _on_each_of(on) if sizes == [whole.value] else None


@g.WHEN.rule("on each of <on>", "The customer made {one|two} cash {deposit|deposits} on each of 10 and 11 March.")
def _on_each_of(on: Says) -> Points:
    return *on, Cue.APIECE


@g.WHEN.rule(
    "on <on> alone | on (a single | one) day , <on> | (over | across) <on>",
    "On 4 March alone the account received {$1,800|$3,000}.",
)
def _that_day_alone(on: Says) -> Points:
    return *on, Cue.TOTAL


@g.WHEN.rule(
    "(in | during | for | over [the course of] | across) (<stretchs:stretch_list> | <only:stretch>)",
    "{B-200|C-300} sent wires in March and April.",
)
def _during(stretchs: Listed[s.Period] | None = None, only: s.Period | None = None) -> Points:
    return dated(stretchs.items, stretchs.is_choice) if stretchs else dated([only] if only else [], False)


@g.WHEN.rule("(in | during) <stretch> alone", "In April alone B-200 sent {$3,000|$4,200}.")
def _that_month_alone(stretch: s.Period) -> Points:
    return s.Dated((stretch,)), Cue.TOTAL


@g.WHEN.rule("in (each of | both) <stretch_list>", "B-200 paid {once|$1,200} in each of March and April.")
def _in_each(stretch_list: Listed[s.Period]) -> Points:
    return *dated(stretch_list.items, stretch_list.is_choice), Cue.APIECE


@g.WHEN.rule("(before | prior to) <period>", "B-200 sent $1,200 before {April|2 March}.")
def _before(period: s.Period) -> Points | None:
    return (s.Dated((s.Period(None, period.first - _A_DAY),)),) if period.first else None


@g.WHEN.rule("after <period>", "B-200 sent {$3,000|$4,200} after 2 March.")
def _after(period: s.Period) -> Points | None:
    return (s.Dated((s.Period(period.last + _A_DAY, None),)),) if period.last else None


@g.WHEN.rule(
    "(by | on or before | as of) <period:day> | by the end of <period>", "B-200 had sent $1,200 by {2 March|15 April}."
)
def _by(period: s.Period) -> Points:
    return (s.Dated((s.Period(None, period.last),)),)


@g.WHEN.rule("on or after <period>", "B-200 sent $3,000 on or after {15 April|2 March}.")
def _from_then(period: s.Period) -> Points:
    return (s.Dated((s.Period(period.first, None),)),)


@g.WHEN.rule("since <period>", "B-200 has sent $3,000 since {15 April|2 March}.")
def _since(period: s.Period) -> Points:
    return *_from_then(period), Cue.SINCE


@g.WHEN.rule(
    f"(during | in | for | over | within | across) {_WINDOW}", "B-200 sent {$1,200|$4,200} during the review period."
)
def _in_the_window(setting: Setting) -> Points:
    stated = setting.earlier and not setting.scene.case and setting.earlier.window
    return (s.Dated((stated,)) if stated else s.InWindow(),)


@g.WHEN.rule(
    "(during | in | over | within | across) (the same | that same | that | this | the said)"
    " (period | time | window | span)"
)
def _in_that_period(setting: Setting) -> Points | None:
    period = setting.earlier and not setting.has_a_date and setting.earlier.period
    return (s.Dated((period,)),) if period and period.first != period.last else None


@g.WHEN.rule("[in | during] (the same | that same | that) month")
def _in_that_month(setting: Setting) -> Points | None:
    period = setting.earlier and not setting.has_a_date and setting.earlier.period
    months = (
        {months_span(day.year, day.month, day.month) for day in (period.first, period.last) if day} if period else ()
    )
    return (s.Dated((s.Period(*min(months)),)),) if len(months) == 1 else None


@g.WHEN.rule(
    "on <weekdays:recurring_days>", "{The customer received no cash|C-300 sent $1,800} on {Fridays|Wednesdays}."
)
def _week_after_week(weekdays: Listed[int]) -> Points:
    return one_or_each(s.OnWeekday(tuple(weekdays.items)), weekdays.is_choice), *both(weekdays), Cue.WEEK_AFTER_WEEK


@g.WHEN.rule("on a <weekday>", "{C-300 sent $1,800|B-200 sent two wires} on a Wednesday.")
def _on_a_weekday(weekday: int) -> Points:
    return s.OnWeekday((weekday,)), Implied(s.Count(s.Counted.DAYS, s.ONE))


g.WHEN.means(
    (s.OnWeekday((5, 6)), Cue.WEEK_AFTER_WEEK),
    "(at | on) weekends",
    "No {cheques were|cash was} {paid|withdrawn} at weekends.",
)


@g.WHEN.rule(
    "(at <first:clock> | between <first:clock> and <last:clock>) [<zone>]", "C-300 sent $1,800 at {09:00 UTC|9 pm}."
)
def _at_time(first: time, setting: Setting, last: time | None = None, zone: bool = False) -> Points | None:
    is_local = not zone or all(not setting.scene.local(row).utcoffset() for row in setting.cited)
    return (s.AtTime(first, last or first),) if is_local and first <= (last or first) else None


@g.WHEN.rule("after <first:clock> | before <last:clock>", "C-300 sent $1,800 before {10|8} am.")
def _part_of_the_day(first: time | None = None, last: time | None = None) -> Points | None:
    since = 60 * first.hour + first.minute + 1 if first else 0
    until = (60 * last.hour + last.minute if last else 24 * 60) - 1
    return (s.AtTime(time(*divmod(since, 60)), time(*divmod(until, 60))),) if since <= until else None


g.WHEN.means(
    (Cue.TOTAL, Cue.ALL_TOLD, Cue.EVER),
    "(in | over | across) (all its history | its (whole | entire) history) | to date",
    "B-200 has sent {$4,200|$1,200} to date.",
)


@g.WHEN.rule(
    "on <whole> (consecutive | successive) days , <on>",
    "On two consecutive days, 10 and {11|12} March, the customer deposited a total of $18,500.",
)
def _on_these_days_running(whole: s.Figure, on: Says) -> Says | None:
    days = [x.first for point, _, _ in on if isinstance(point, s.Covers) for x in point.condition.options]  # type: ignore[union-attr]
    is_a_run = all(a and b and b - a == _A_DAY for a, b in pairwise(days))
    return on if is_a_run and len(days) == whole.value else None
