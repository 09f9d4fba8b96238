"""The days that the figures cover, and the steps in which they are charted. No I/O."""

from datetime import date, timedelta
from itertools import groupby
from typing import Literal, NamedTuple

from pydantic import BaseModel, Field

from tieout.domain.errors import BadInputError
from tieout.results.history import Day
from tieout.store.tallies import Days

Step = Literal["day", "week", "month", "year"]

_DEFAULT_DAYS, _MOST_YEARS = 30, 100
_LONGEST_IN_STEPS: dict[Step, int] = {"day": 45, "week": 26 * 7, "month": 3 * 366, "year": _MOST_YEARS * 366}


class PeriodWanted(BaseModel):
    since: Day | None = Field(default=None, description="The first day, in the reporting zone. By default, of 30.")
    until: Day | None = Field(default=None, description="The last day, included. By default, today.")


class Period(NamedTuple):
    days: Days
    step: Step
    parts: list[Days]  # calendar weeks, months or years, cut off at both ends


def period_of(wanted: PeriodWanted, today: date) -> Period:
    last = wanted.until or today
    first = wanted.since or last - timedelta(days=_DEFAULT_DAYS - 1)
    if last < first:
        raise BadInputError("until: the last day comes before the first")
    length = (last - first).days + 1
    if not (step := next((step for step, most in _LONGEST_IN_STEPS.items() if length <= most), None)):
        raise BadInputError(f"since: a period can be at most {_MOST_YEARS} years long")
    each_day = (first + timedelta(days=number) for number in range(length))
    runs = (list(days) for _, days in groupby(each_day, lambda day: _start(day, step)))
    return Period(Days(first, last), step, [Days(days[0], days[-1]) for days in runs])


def usual_periods(today: date) -> dict[str, Days]:
    end_of_last_month = today.replace(day=1) - timedelta(days=1)
    return {
        **{f"{number} days": Days(today - timedelta(days=number - 1), today) for number in (7, _DEFAULT_DAYS, 90, 365)},
        "Last month": Days(end_of_last_month.replace(day=1), end_of_last_month),
    }


def _start(day: date, step: Step) -> date:
    match step:
        case "day":
            return day
        case "week":
            return day - timedelta(days=day.weekday())
        case "month":
            return day.replace(day=1)
        case "year":
            return day.replace(month=1, day=1)
