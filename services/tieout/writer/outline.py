"""Decides what a note says, and in what order."""

from bisect import bisect_left
from collections.abc import Iterator, Sequence
from datetime import timedelta
from itertools import chain, islice

from tieout.domain import coverage
from tieout.domain.ledger import Row, within
from tieout.domain.proof.checker.truth import has_time
from tieout.writer import background, chronicle, lead, links, path, totals, traits
from tieout.writer.figures import count
from tieout.writer.items import Brief, Item, Paragraph, ids
from tieout.writer.story import SMALL_CASE, Story, Stretch
from tieout.writer.threads import CASH, Key, Side
from tieout_contracts import statements as s
from tieout_contracts.casework import Strength
from tieout_contracts.ledger import ChannelKind, CustomerKind

_FEW_PARTS, _MOST_PARTS, _MOST_NEW = 2, 6, 3
_CASH, _WIRE = s.Via((ChannelKind.CASH,)), s.Via((ChannelKind.WIRE,))
_RISKY: list[totals.Kind] = [(s.Way.EITHER, each) for each in (_CASH, _WIRE, s.Abroad())]
_NOTED_KINDS = (ChannelKind.CASH, ChannelKind.WIRE, ChannelKind.CHEQUE)
_DAY = timedelta(days=1)


def outline(brief: Brief) -> list[Item]:
    """A window with neither a transfer nor an attempt has no note."""
    case, subject = brief.case, brief.subject
    if within(subject.rows, case.since, case.until) or within(subject.attempts, case.since, case.until):
        return list(_items(Story(brief)))
    return []


def _items(story: Story) -> Iterator[Item]:
    brief, describer = story.brief, story.describer
    route, stopped = path.path_of(story), list(totals.stopped(story))
    linking = list(links.links(story))
    yield from (opening := [_with_its_matches(each, story) for each in lead.opening(story, route.circling)])
    yield from background.opening(
        brief, describer.scene, with_zone=any(has_time(x[0], describer.scene) for x in story.told.values() if x)
    )
    if not story.has_events:  # then a reversal is the story
        yield from (item for _, item in chronicle.reversals(story))
    yield from _usual(story, stopped)
    yield from background.habits(brief)
    yield from chronicle.in_order(story, route.steps)
    yield from path.in_order(route, describer)
    yield from background.fellows(brief, chain(route.steps, *story.told.values()))
    yield from (*linking, *stopped)
    yield from _totals(story, linking)
    yield from background.red_flags(brief)
    yield from _all_clear(story, has_a_lead=_gives_the_sums(opening))
    yield from background.earlier_alerts(brief)


def _gives_the_sums(opening: Sequence[Item]) -> bool:
    """And the customer's name, as `coverage` asks of a lead."""
    claims = (
        claim for item in opening if item.statement.records for each in item.statement.groups for claim in each.claims
    )
    return any(type(claim) is s.Totals for claim in claims)


def _with_its_matches(opening: Item, story: Story) -> Item:
    """The red flags that hold on the very sums at issue."""
    if not (flags := coverage.red_flags(story.case)):
        return opening
    cited = set(opening.cited)
    rows = [row for row in (*story.now.rows, *story.attempts) if row.id in cited]
    return opening._replace(indicators=tuple([x for x in flags if story.brief.book.holds(x, story.subject, rows)]))


def _main_parts(story: Story, side: Side, elsewhere: Sequence[Item], most: int) -> list[Sequence[Row]]:
    """The ordinary dealings to name, other than those that are told `elsewhere`."""
    customer = story.subject.customer
    is_a_person = customer and (customer.kind is CustomerKind.PERSON or (customer.date_of_birth and not customer.kind))
    # A person's rent and shopping only pad a story.
    if story.is_plain or (story.has_events and side.way is s.Way.OUT and (is_a_person or story.is_small)):
        return []
    cited = {name for item in elsewhere for name in item.cited}
    told = {key for key, rows in side.threads.items() if rows[0].id in cited} | _events_of(story, side)
    return totals.main_parts(side, told, _FEW_PARTS if story.has_events else most, story.describer)


def _events_of(story: Story, side: Side) -> set[Key]:
    return story.notable[side.way].keys if side.way in story.notable else set()


def _usual(story: Story, stopped: Sequence[Item]) -> Iterator[Item]:
    if (before := story.before) is None:
        yield from _first_entry(story)
        return
    for side in islice(before.sides.values(), 1 if story.is_plain else None):
        main = _main_parts(story, side, stopped, _FEW_PARTS)
        main += [side.threads[CASH]] if CASH in side.threads and CASH in _events_of(story, side) else ()
        yield totals.usual(side, before, main, story.describer)
    if not before.sides:
        yield _quiet(story, _whole_silence(story, before), Paragraph.USUAL, (coverage.USUAL,))
    elif novel := dict.fromkeys(_channels_of_events(story)):
        yield from totals.absences(before, novel, Paragraph.USUAL, story.describer)


def _whole_silence(story: Story, before: Stretch) -> Stretch:
    """From the last transaction to the window, if that is longer than the earlier months."""
    subject, since = story.subject, story.case.since
    place = bisect_left(subject.rows, (since,))
    first = story.describer.day(subject.rows[place - 1]) + _DAY
    period = s.Period(first, subject.day(since) - _DAY)
    return Stretch(s.Dated((period,)), period, (), {}) if place and first < (before.period.first or first) else before


def _quiet(story: Story, stretch: Stretch, paragraph: Paragraph, topics: tuple[str, ...] = ()) -> Item:
    """Of a stretch in which no money came in or went out."""
    flows, apart = map(story.describer.flow, (s.Way.IN, s.Way.OUT)), story.describer.apart(stretch.rows)
    groups = [s.Group(s.Extent.ALL, (flow, stretch.when, *apart), (count(0),)) for flow in flows]
    return Item(s.Statement(tuple(groups)), (), paragraph, topics)


def _first_entry(story: Story) -> Iterator[Item]:
    """Says why there are no earlier months to compare with."""
    for day in map(story.describer.day, story.subject.rows[:1]):
        begins = s.Spans(s.Period(day, day), s.Period(None, None))
        group = s.Group(s.Extent.KNOWN, (story.describer.flow(s.Way.EITHER),), (begins,))
        yield Item(s.Statement((group,)), (), Paragraph.USUAL)


def _channels_of_events(story: Story) -> Iterator[totals.Kind]:
    for way, told in story.notable.items():
        for first, *_ in told.runs:
            if (kind := story.describer.kind(first)) in _NOTED_KINDS:
                yield way, s.Via((kind,))
            if traits.OTHER_END[way].country.of(first, story.describer.scene):
                yield s.Way.EITHER, s.Abroad()


def _totals(story: Story, linking: Sequence[Item]) -> Iterator[Item]:
    linked = {name for item in linking for name in item.cited}
    for side in story.now.sides.values():
        main: list[Sequence[Row]] = []
        first = [*story.kin(side), *[x for x in story.oddments(side) if x[0].id not in linked][:_MOST_NEW]]
        last = [
            *[x for x in story.small_news(side, leads=False) if x[0].id not in linked][:_MOST_NEW],
            *_card_at_home(story, side),
        ]
        for rows in (*first, *_main_parts(story, side, linking, _MOST_PARTS), *last):
            main += [rows] if all(set(rows).isdisjoint(each) for each in main) else ()  # no row is in two parts
        yield totals.summary(side, main, story)
    if not story.now.sides:
        yield from [_quiet(story, story.now, Paragraph.TOTALS)] if story.subject.rows else ()
    elif not (story.is_plain or story.has_events) and all(x.strength is Strength.WEAK for x in story.case.indicators):
        yield from totals.absences(story.now, _RISKY, Paragraph.TOTALS, story.describer)


def _card_at_home(story: Story, side: Side) -> list[Sequence[Row]]:
    """Where the card was in use, if the events' cash was paid in or drawn in other towns."""
    kind = story.describer.kind
    for rows in story.told.values():
        towns = {row.location.partition(" ")[0].partition("-")[0] for row in rows if kind(row) is ChannelKind.CASH} - {
            ""
        }
        cards = [row for row in side.rows if kind(row) is ChannelKind.CARD] if towns else []
        if cards and all(row.location and not row.location.startswith(tuple(towns)) for row in cards):
            return [cards] if set(cards).isdisjoint(story.told[side.way]) else []
    return []


def _all_clear(story: Story, *, has_a_lead: bool) -> Iterator[Item]:
    """Beside large events, to say that no rule fired would seem to clear them."""
    is_large = has_a_lead and sum(map(story.describer.worth, story.told.values())) >= SMALL_CASE / 2
    if (rows := story.now.rows) and not (story.case.indicators or is_large):
        group = s.Group(s.Extent.ALL, (s.Flow(s.Way.EITHER, s.Role.CUSTOMER), story.now.when), (count(len(rows)),))
        statement = s.Statement((group,), (s.Shows(None, (0,)),))
        yield Item(statement, ids(rows), Paragraph.TOTALS, (coverage.NONE_MATCHED,))
