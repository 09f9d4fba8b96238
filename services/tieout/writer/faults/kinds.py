"""Every kind of fault. Each makes a true item false or unsupported, or gives None where it does not apply."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from decimal import Decimal
from random import Random
from typing import Any, NamedTuple

from tieout.domain.ledger import Row
from tieout.domain.money import totals
from tieout.domain.proof.marks import OPPOSITE
from tieout.writer.faults.points import POINT_FAULTS, Slip, nearby_day
from tieout.writer.figures import count, dated, figure, spans
from tieout.writer.items import Brief, Item, ids
from tieout_contracts import statements as s

_MOTIVES = (
    ", to conceal the source of the funds",
    ", in order to avoid reporting",
    ", which were the proceeds of fraud",
    ", on behalf of a shell company",
    ", with no apparent business purpose",
)
_INVENTIONS = (", at the Springfield branch", ", as arranged by John Carter", ", against invoice 4471")
_FIGURES = (", with a fee of {:,}.17 USD", ", bringing the balance to {:,}.43 EUR", ", across {:,} branches")


class Fault(NamedTuple):
    kind: str
    item: Item
    aside: str = ""  # words added at the end


Change = Item | str | None
Corruption = Callable[[Item, Brief, Random], Change]


def corrupt(item: Item, brief: Brief, random: Random, kind: str = "") -> Fault:
    """A fault of any kind that applies, or of `kind` if that does."""
    for name in [*filter(None, [kind]), *random.sample(list(KINDS), len(KINDS))]:
        change = KINDS[name](item, brief, random)
        if isinstance(change, str):
            return Fault(name, item, change)
        if change and change != item:
            return Fault(name, change)
    raise AssertionError("an aside can be added to any item")


def _with(item: Item, place: int | None, swaps: dict[Any, Any]) -> Item:
    """With some points of a group, or of the records, put in place of others."""

    def swapped(points: tuple[Any, ...]) -> tuple[Any, ...]:
        return tuple(swaps.get(point, point) for point in points)

    statement = item.statement
    if place is None:
        return item._replace(statement=replace(statement, records=swapped(statement.records)))
    groups = list(statement.groups)
    groups[place] = s.Group(groups[place].extent, swapped(groups[place].conditions), swapped(groups[place].claims))
    return item._replace(statement=replace(statement, groups=tuple(groups)))


def _points(item: Item) -> Iterator[tuple[int | None, Any]]:
    """But for the conditions of a denial or a yardstick, which could change and leave it true."""
    yield from ((None, record) for record in item.statement.records)
    for place, group in enumerate(item.statement.groups):
        is_loose = count(0) in group.claims or group.extent is s.Extent.KNOWN
        yield from ((place, point) for point in (*(() if is_loose else group.conditions), *group.claims))


def _in_a_point(slip: Slip) -> Corruption:
    def change(item: Item, _: Brief, random: Random) -> Change:
        changes = [(place, {point: new}) for place, point in _points(item) if (new := slip(point, random))]
        return _with(item, *random.choice(changes)) if changes else None

    return change


def _first(item: Item, kind: type) -> tuple[int | None, Any]:
    return next(((place, point) for place, point in _points(item) if type(point) is kind), (None, None))


def _range_endpoint(item: Item, _: Brief, random: Random) -> Change:
    place, ends = _first(item, s.Spans)
    if not (ends and ends.first.first and ends.last.last):
        return None
    days = was = [ends.first.first, ends.last.last]
    days = sorted([days[end := random.randrange(2)], nearby_day(days[1 - end], random)])
    return _with(item, place, {ends: spans(*days), dated(*was): dated(*days)}) if days[0] < days[1] else None


def _swapped_direction(item: Item, _: Brief, __: Random) -> Change:
    place, flow = _first(item, s.Flow)
    return _with(item, place, {flow: replace(flow, way=OPPOSITE[flow.way])}) if flow and flow.way in OPPOSITE else None


def _attempt_as_paid(item: Item, _: Brief, __: Random) -> Change:
    groups = [
        replace(group, conditions=tuple(each for each in group.conditions if each != s.Attempted()))
        for group in item.statement.groups
    ]
    return item._replace(statement=replace(item.statement, groups=tuple(groups)))


def _false_multiple(item: Item, _: Brief, __: Random) -> Change:
    place, total = _first(item, s.Totals)
    if place is None or not total.figures[0].value % 1000:
        return None
    groups = list(item.statement.groups)
    multiple = s.Each(s.MultipleOf(replace(total.figures[0], value=Decimal(1000))))
    groups[place] = replace(groups[place], claims=(*groups[place].claims, multiple))
    return item._replace(statement=replace(item.statement, groups=tuple(groups)))


def _misbound_facts(item: Item, _: Brief, __: Random) -> Change:
    """Every figure is in the ledger, but two have changed places."""
    sums = [(place, point) for place, point in _points(item) if type(point) is s.Totals]
    if len(sums) < 2:
        return None
    (here, this), (there, that) = sums[:2]
    return _with(_with(item, here, {this: that}), there, {that: this})


def _total_as_one_transfer(item: Item, brief: Brief, _: Random) -> Change:
    (place, total), (__, flow), rows = _first(item, s.Totals), _first(item, s.Flow), _rows(item, brief)
    if place is None or not (flow and rows) or any(row.amount == total.figures[0].value for row in rows):
        return None
    day = brief.subject.day(rows[0].timestamp)
    one = s.Group(s.Extent.ONE, (flow, dated(day, day), s.Sized(total.figures[0])))
    return item._replace(statement=s.Statement((one,)))


def _omitted_transaction(item: Item, brief: Brief, random: Random) -> Change:
    """Right about the rows that it cites, while one that fits its words is left out."""
    whole = next((each for each in item.statement.groups if each.extent is not s.Extent.KNOWN), None)
    if not whole or whole.extent is not s.Extent.ALL or len(rows := _rows(item, brief)) < 3:
        return None
    del rows[random.randrange(1, len(rows) - 1)]
    fewer = replace(whole, claims=(count(len(rows)), s.Totals(tuple(map(figure, totals(rows))))))
    return item._replace(statement=s.Statement((fewer,)), cited=ids(rows))


def _missing_transaction(item: Item, _: Brief, random: Random) -> Change:
    return item._replace(cited=(*item.cited, f"TX-{random.getrandbits(64):016X}"))


def _wrong_citation(item: Item, brief: Brief, random: Random) -> Change:
    if len(item.cited) != 1 or not (rows := _rows(item, brief)):
        return None
    other = random.choice(brief.subject.rows)
    return item._replace(cited=(other.id,)) if other.amount != rows[0].amount else None


def _uncited_id(item: Item, brief: Brief, random: Random) -> Change:
    other = random.choice([*brief.subject.rows, *brief.subject.attempts])
    return None if other.id in item.cited else f", under reference {other.id}"


def _unsupported_indicator(item: Item, brief: Brief, random: Random) -> Change:
    """Only one that needs more rows than are cited, so that it is false by counting alone."""
    needed = {
        each.id: getattr(each.rule, "at_least", getattr(each.rule, "hops", 0)) for each in brief.book.pack.indicators
    }
    beyond = [indicator for indicator, rows in needed.items() if rows > len(item.cited)]
    if not (beyond and _first(item, s.Flagged)[1]):
        return None
    return _with(item, None, {item.statement.records[0]: s.Flagged(random.choice(beyond))})


def _false_all_clear(item: Item, _: Brief, __: Random) -> Change:
    """Says that no indicator matched, of the very rows that show one."""
    tally = s.Group(s.Extent.CITED, (), (count(len(item.cited)),))
    statement = s.Statement((tally,), (s.Shows(None, (0,)),))
    return item._replace(statement=statement, indicators=()) if _first(item, s.Flagged)[1] else None


def _rows(item: Item, brief: Brief) -> list[Row]:
    cited = set(item.cited)
    return [row for row in brief.subject.rows if row.id in cited]


KINDS: dict[str, Corruption] = {
    **{kind: _in_a_point(slip) for kind, slip in POINT_FAULTS.items()},
    "range_endpoint": _range_endpoint,
    "swapped_direction": _swapped_direction,
    "attempt_as_paid": _attempt_as_paid,
    "false_multiple": _false_multiple,
    "misbound_facts": _misbound_facts,
    "total_as_one_transfer": _total_as_one_transfer,
    "omitted_transaction": _omitted_transaction,
    "missing_transaction": _missing_transaction,
    "wrong_citation": _wrong_citation,
    "uncited_id": _uncited_id,
    "unsupported_indicator": _unsupported_indicator,
    "false_all_clear": _false_all_clear,
    "motive": lambda _, __, random: random.choice(_MOTIVES),
    "invented_name": lambda _, __, random: random.choice(_INVENTIONS),
    "invented_figure": lambda _, __, random: random.choice(_FIGURES).format(random.randint(101, 9999)),
}
