"""The team's figures as a spreadsheet, and what their page needs besides them."""

import math
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from tieout.domain.access import Actor, Deed
from tieout.domain.plurals import counted
from tieout.results.oversight.figures import Oversight
from tieout.results.oversight.periods import PeriodWanted
from tieout.results.oversight.reading import read_oversight
from tieout.results.views.downloads import Download, spreadsheet
from tieout.runtime.service import Context
from tieout.store.actions import record

_HEADINGS = ("since", "until", "table", "row", "figure", "value")
# The fields that say which row of its table this is. The others are its figures.
_LABELS = ("name", "kind", "since", "until", "min_age_days", "max_age_days", "over_days", "up_to_days")


async def export_oversight(context: Context, actor: Actor, wanted: PeriodWanted) -> Download:
    """One figure to a line, so that any of them can be filtered or pivoted."""
    figures = await read_oversight(context, actor, wanted)
    deed = Deed("access", actor.name, 0, "export_oversight", {"since": figures.since, "until": figures.until})
    async with context.database.connection() as connection:
        await record(connection, actor, [deed])
    lines = ((figures.since, figures.until, *line) for line in _lines(figures))
    return Download(f"oversight-{figures.since}-to-{figures.until}.csv", "text/csv", spreadsheet(_HEADINGS, lines))


def _lines(figures: Oversight) -> Iterator[tuple[object, ...]]:
    for table, content in figures.model_dump(mode="json", exclude={"since", "until"}).items():
        if isinstance(content, list | dict):
            for row in content if isinstance(content, list) else [content]:
                yield from ((table, _label(row), name, value) for name, value in row.items() if name not in _LABELS)
        elif content is not None:
            yield "about", "", table, content


def _label(row: Mapping[str, object]) -> object:
    match row:
        case {"since": since, "until": until}:
            return since if since == until else f"{since} to {until}"
        case {"min_age_days": int(least), "max_age_days": int() | None as most}:
            return ages(least, most)
        case {"over_days": int(over), "up_to_days": int() | None as up_to}:
            return duration(over, up_to)
    return row.get("name", row.get("kind", ""))


def ages(least: int, most: int | None) -> str:
    return f"{least} days or more" if most is None else f"{least} to {most} days"


def duration(over: int, up_to: int | None) -> str:
    if up_to is None:
        return f"Over {over} days"
    return f"{over} to {up_to} days" if over else f"Within {counted(up_to, 'day')}"


def hours(number: int) -> str:
    return counted(number, "hour") if number < 24 else counted(number // 24, "day")


class Axis(NamedTuple):
    """From nothing to a round number, with a line half way."""

    top: int

    @classmethod
    def reaching(cls, most: int) -> "Axis":
        unit = 10 ** max(0, math.floor(math.log10(most or 1)) - 1)
        return cls(next(unit * x for x in (2, 4, 6, 8, 10, 12, 16, 20, 30, 40, 50, 60, 80, 100) if unit * x >= most))

    def percent(self, number: int) -> float:
        return round(100 * number / self.top, 2)
