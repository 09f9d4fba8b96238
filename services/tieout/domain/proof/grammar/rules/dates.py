"""Dates and periods, as they are written."""

from collections.abc import Sequence

from tieout.domain.english.dates import months_span
from tieout.domain.proof.grammar.rules import symbols as g
from tieout.domain.proof.grammar.rules.symbols import DASH, Partial
from tieout.domain.proof.grammar.setting import Setting
from tieout_contracts import statements as s

Ends = tuple[s.Period, s.Period]
TO = f"(to | through | until | {DASH})"


def period_of(written: Partial, setting: Setting) -> s.Period | None:
    years = [written.year] if written.year else setting.possible_years
    periods = []
    for year in years if written.month else ():
        first, last = months_span(year, written.month, written.month)
        if written.day <= last.day:
            periods.append(s.Period(*(first.replace(day=written.day),) * 2) if written.day else s.Period(first, last))
    return setting.in_context(periods)


def filled(dates: Sequence[Partial], setting: Setting) -> list[s.Period] | None:
    """ "3, 5 and 9 March 2026" and "March 3, 5 and 9" give the month and the year once."""
    months, whole = [each.month for each in dates], []
    for place, each in enumerate(dates):
        month = each.month or next(filter(None, months[place:] if not months[0] else reversed(months[:place])), 0)
        later = next((other for other in dates[place:] if other.year), None)
        year = later.year - (month > (later.month or month)) if later else 0
        whole.append(period_of(Partial(year, month, each.day), setting))
    return None if None in whole else [each for each in whole if each]


@g.DATE.rule(
    "[the] <day:day_number> [[[day] of] <month> [.] [[,] <year>]] | <month> [.] [the] <day:day_number> [[,] <year>]",
    "C-300 sent $1,800 on {March 4th, 2026|4 March 2025}.",
)
def _date(day: int, month: int = 0, year: int = 0) -> Partial:
    return Partial(year, month, day)


@g.DATE.rule("<numeric_date>", "The account {sent $35 on 03/20|received $1,800 on 04/03}/2026.")
def _numeric(numeric_date: tuple[int, int, int]) -> Partial | None:
    return (
        Partial(*numeric_date)
        if 0 < numeric_date[1] <= 12 and numeric_date[2] and 1 < (numeric_date[0] or 2) < 9999
        else None
    )


@g.DAY.rule("[<weekday> [,]] <date>", "C-300 sent $1,800 by {Wednesday|Monday} 4 March.")
def _day(date: Partial, setting: Setting, weekday: int | None = None) -> s.Period | None:
    day = period_of(date, setting)
    return day if day and day.first and weekday in (None, day.first.weekday()) else None


@g.STRETCH.rule("[the month of] <month> [.] [[of | ,] <year>]", "C-300 sent $1,800 in {March|April} 2026.")
def _month(month: int, setting: Setting, year: int = 0) -> s.Period | None:
    return period_of(Partial(year, month, 0), setting)


@g.STRETCH.rule("[the year] <year>", "B-200 sent {$4,200|$1,200} in 2026.")
def _year(year: int) -> s.Period:
    return s.Period(*months_span(year, 1, 12))


@g.STRETCH.rule(
    "(the <nth:ordinal> quarter | q <nth:day_number>) [[of] <year>]",
    "B-200 sent $1,200 in {Q1|the second quarter of} 2026.",
)
def _quarter(nth: int, setting: Setting, year: int = 0) -> s.Period | None:
    years = [year] if year else setting.possible_years
    return setting.in_context([s.Period(*months_span(each, 3 * nth - 2, 3 * nth)) for each in years if nth <= 4])


g.PERIOD.passes("<day> | <stretch>")


@g.RANGE.rule(
    "between <first:date> [,] and <last:date> | (from | over the period [from])"
    f" <first:date> [,] {TO} <last:date> | (over | on | during | ,) <first:date> ({DASH} | to | through) <last:date>",
    "Three cash deposits were made between {10|9} and 12 March 2026.",
)
def ends_of(first: Partial, last: Partial, setting: Setting) -> Ends | None:
    ends = filled((first, last), setting)
    return (ends[0], ends[1]) if ends else None


@g.RANGE.rule(
    f"between <first:stretch> and <last:stretch> | from <first:stretch> {TO} <last:stretch>",
    "B-200 sent $4,200 from {March|February} to April 2026.",
)
def _months(first: s.Period, last: s.Period) -> Ends:
    return first, last


@g.DATE.rule("the <ordinal>", "In March the account received $9,700 on the {12th|11th}.")
def _of_the_month(ordinal: int, setting: Setting) -> Partial | None:
    return Partial(0, min(setting.months), ordinal) if len(setting.months) == 1 else None


g.BARE_RANGE.rule(f"<first:date> ({TO} | and) <last:date>")(ends_of)
g.BARE_RANGE.rule(f"<first:stretch> ({TO} | and) <last:stretch>")(_months)
