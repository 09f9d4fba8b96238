"""What a proven sentence's words rest on: for each, its rows and how it follows from them."""

from collections.abc import Callable, Mapping, Sequence
from functools import lru_cache
from typing import Any, get_args

from tieout.domain.ledger import Row
from tieout.domain.proof.marks import Key, Point, bare
from tieout_contracts import statements as s
from tieout_contracts.proof import Fact

_CHECKS: dict[type, str] = {
    **dict.fromkeys((s.Sized, s.Totals, s.Measured, s.Monthly, s.MultipleOf), "amount"),
    **dict.fromkeys((s.Dated, s.Spans, s.InWindow, s.OnWeekday), "date"),
    **dict.fromkeys((s.Via, s.PaidIn), "channel"),
    **dict.fromkeys((s.InCountry, s.Abroad), "country"),
    **dict.fromkeys((s.Lasts, s.Spaced), "duration"),
    **dict.fromkeys((s.OnRecord, s.Happened, s.Has, s.IsKind, s.Exposed), "customer"),
    **dict.fromkeys((s.Reversed, s.Undoes), "reversal"),
    **dict.fromkeys((s.AlertedBefore, s.EarlierAlerts), "earlier"),
    **{s.Referenced: "reference", s.Attempted: "attempt", s.Alerted: "alert", s.Habitual: "habit"},
    **{s.Flagged: "indicator", s.Shared: "reference", s.Holder: "customer"},
    **{s.Flow: "direction", s.Party: "account", s.Count: "count", s.At: "location", s.InCurrency: "currency"},
    **{
        s.AtTime: "time",
        s.HasId: "transaction",
        s.Timed: "order",
        s.Follows: "order",
        s.Returns: "order",
        s.Among: "rank",
        s.Compared: "share",
        s.Shows: "indicator",
    },
}
_WRAPPERS = frozenset((s.Each, s.Not, s.Covers))
# A point with no words of its own, or whose words show nothing that can be pointed to.
_IMPLIED: dict[type, Callable[[Any], bool]] = {
    s.Count: lambda count: count.figure.bound is s.Bound.AT_LEAST and count.figure.value == 2,
    s.Party: lambda party: party.options[0] is s.Role.SOMEONE and len(party.options) == 1,
    **dict.fromkeys((s.InCurrency, s.PaidIn), lambda _: True),
}
# How a point follows from so many rows.
_WORKINGS: dict[type, Callable[[Any, int], str]] = {
    s.Totals: lambda _, size: f"sum of {size:,} transfers" if size > 1 else "",
    s.Count: lambda count, _: (
        "number of transfers" if count.of is s.Counted.TRANSFERS else f"distinct {count.of.replace('_', ' ')}"
    ),
    s.Measured: lambda measured, size: f"{measured.statistic} of {size:,} transfers",
    s.Monthly: lambda _, size: f"sum of {size:,} transfers, over the months of the period",
    s.Spans: lambda _, size: f"first and last of {size:,} transfers",
    **dict.fromkeys((s.Shows, s.Habitual, s.Flagged), lambda point, _: point.indicator or ""),
    **dict.fromkeys(get_args(s.CustomerRecord), lambda *_: "the customer's record"),
}
_OF_CITED = (s.Flagged, s.Shared)
_MOST_ROWS_KEPT = 8


def check_of(point: Point) -> str:
    """The name by which facts and errors are sorted."""
    return "unmatched" if isinstance(point, s.Shows) and point.indicator is None else _CHECKS[type(bare(point))]


def facts_of(
    spans: Mapping[Key, tuple[int, int]], groups: Sequence[Sequence[Row]], ids: Sequence[str]
) -> tuple[Fact, ...]:
    positions = dict(zip(ids, range(len(ids)), strict=True))

    def cited(rows: Sequence[Row]) -> tuple[int, ...] | None:
        found = [positions[row.id] for row in rows if row.id in positions]
        return None if len(found) == len(positions) > 0 else tuple(found)

    where = [cited(rows) for rows in groups]
    facts: dict[tuple[str, tuple[int, int], int | None], Fact] = {}
    for (place, point), span in spans.items():
        inner = bare(point) if type(point) in _WRAPPERS else point
        kind = type(inner)
        if span[0] >= span[1] or (kind in _IMPLIED and _IMPLIED[kind](inner)):
            continue
        if isinstance(point, s.Shows):
            check, rows = check_of(point), cited(sorted({row for each in point.groups for row in groups[each]}))
        else:
            check, rows = _CHECKS[kind], where[place] if place is not None else None if kind in _OF_CITED else ()
        working = _WORKINGS[kind](point, 0 if place is None else len(groups[place])) if kind in _WORKINGS else ""
        if working or (check, span, place) not in facts:
            make = _known_fact if rows is None or len(rows) <= _MOST_ROWS_KEPT else _fact
            facts[check, span, place] = make(check, span, rows, working)
    return tuple(facts.values())


def _fact(check: str, span: tuple[int, int], rows: tuple[int, ...] | None, working: str) -> Fact:
    return Fact(check=check, start=span[0], end=span[1], rows=rows, working=working)


# Facts are frozen and hold no value, so sentences of one shape mostly share theirs.
_known_fact = lru_cache(maxsize=32768)(_fact)
