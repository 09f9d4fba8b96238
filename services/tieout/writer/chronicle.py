"""A story's events, in the order in which they are told."""

from collections.abc import Collection, Iterator, Sequence
from datetime import timedelta
from itertools import chain

from tieout.domain import coverage
from tieout.domain.ledger import Row, midnight, within
from tieout.writer import events, lead, traits
from tieout.writer.figures import count
from tieout.writer.items import Item, Paragraph, ids
from tieout.writer.story import Story
from tieout_contracts import statements as s
from tieout_contracts.ledger import ChannelKind

_MOST_REVERSALS, _MOST_ATTEMPTS, _MOST_LEADS = 4, 4, 2
_WORTH_A_HISTORY = 0.05  # of a side
_LEAD_UP = 0.25  # a transfer just before the window is told if it is worth this much of the window's largest side
_MINOR = 0.1  # of the largest event
Event = tuple[Sequence[Row], Item]


def in_order(story: Story, listed: Collection[Row]) -> list[Item]:
    """Paragraphs come in the order in which their larger events begin. `listed` are given one by one elsewhere."""
    told = [*_threads(story, listed), *_lead_up(story), *_attempts(story)]
    told += [(rows, events.thread(rows, s.Way.WITHIN, story.describer)) for rows in story.moves]
    told += reversals(story) if story.has_events else ()
    told += [
        (rows, events.thread(rows, way, story.describer)._replace(paragraph=Paragraph.MOVES))
        for way, rows in story.exchanges
    ]
    firsts = {
        item.cited: place for place, (_, item) in reversed(list(enumerate(told))) if not item.statement.groups[1:]
    }
    told = [x for place, x in enumerate(told) if x[1].statement.groups[1:] or firsts[x[1].cited] == place]  # each once
    told.sort(key=lambda event: _start(event[0]))
    worths = [story.describer.worth(rows) for rows, _ in told]
    large = [item.paragraph for (_, item), worth in zip(told, worths, strict=True) if worth >= _MINOR * max(worths)]
    paragraphs = [*large, *[item.paragraph for _, item in told]]
    return sorted([item for _, item in told], key=lambda item: paragraphs.index(item.paragraph))


def _start(rows: Sequence[Row]) -> Row:
    """A token payment may come well before the event itself."""
    least = max(row.amount for row in rows) / 100
    return next(row for row in rows if row.amount >= least)


def _threads(story: Story, listed: Collection[Row]) -> Iterator[Event]:
    describer, recalled = story.describer, set[str]()
    for way, side in story.now.sides.items() if story.has_events else ():
        least = _WORTH_A_HISTORY * sum(side.worths.values())
        partly_told, kin = story.partly_told(side), set(chain(*story.kin(side)))
        for rows in story.notable[way].runs:
            party, is_listed = traits.OTHER_END[way].identity(rows[0]), all(row in listed for row in rows)
            items = [events.thread(rows, way, describer, story.past, is_listed_later=is_listed)]
            if (whole := partly_told.get(rows[0].id)) and not kin.union(rows).issuperset(whole):
                items += events.with_the_rest(rows, whole, story)
                yield from _trial_run(rows, whole, story)
            if describer.kind(rows[0]) is ChannelKind.CASH:
                items += lead.by_day(rows, way, describer)
            elif describer.worth(rows) >= least and party not in recalled:
                recalled.add(party)
                items += events.history(rows, way, describer)
            yield from ((rows, item) for item in items)
        leads = story.small_news(side, leads=True)[:_MOST_LEADS]
        yield from ((rows, events.thread(rows, way, describer, story.past)) for rows in leads)


def _trial_run(rows: Sequence[Row], whole: Sequence[Row], story: Story) -> Iterator[Event]:
    """Small sums of cash at the event's own places, if those are new to the customer."""
    places = {row.location for row in rows} - {"", *(row.location for row in story.past)}
    if small := [row for row in whole if row.location in places and row not in rows]:
        yield small, events.thread(small, story.describer.way(small[0]) or s.Way.OUT, story.describer)


def _attempts(story: Story) -> Iterator[Event]:
    """With the other dealings with their parties, since a payment that was held may then have been made."""
    describer, told = story.describer, {row for rows in story.told.values() for row in rows}
    for way, attempts in describer.sides(story.attempts).items():
        for tries in [[each] for each in attempts] if len(attempts) <= _MOST_ATTEMPTS else [attempts]:
            yield tries, events.thread(tries, way or s.Way.EITHER, describer, story.past)
        if way not in traits.OTHER_END or not way or len(attempts) > _MOST_ATTEMPTS:
            continue
        identity, side = traits.OTHER_END[way].identity, story.now.sides.get(way)
        for party, tried in {identity(each): each for each in attempts if identity(each)}.items():
            if told.isdisjoint(rows := [row for row in (side.rows if side else ()) if identity(row) == party]):
                after = [row for row in rows if row > tried]
                items = [events.thread(after, way, describer)] if after else []
                yield from (([tried], item) for item in (*items, *events.history([tried], way, describer)))


def _lead_up(story: Story) -> Iterator[Event]:
    """The largest transfer that falls between the earlier months and the window."""
    before, describer = story.before, story.describer
    if story.is_plain or not (before and before.period.last and story.now.sides):
        return
    since = midnight(before.period.last + timedelta(days=1), story.subject.zone)
    if rows := story.standing(within(story.subject.rows, since, story.case.since)):
        row = max(rows, key=lambda each: describer.worth([each]))
        usual = max((side.worths[next(iter(side.threads))] for side in before.sides.values()), default=0)
        if describer.worth([row]) > max(_LEAD_UP * story.size, usual / 3):
            yield [row], events.thread([row], describer.way(row) or s.Way.EITHER, describer)


def reversals(story: Story) -> Iterator[Event]:
    """The largest one by one, and then a count of them all."""
    if not (story.subject.reversals and (rows := [x for x in story.now.rows if x.id in story.subject.reversed_ids])):
        return
    describer, inside = story.describer, set(ids(rows))
    told_anyway = {row.id for side in story.told.values() for row in side}
    pairs = [each for each in story.subject.reversals if {each.original.id, each.reversal.id} & inside]
    pairs.sort(key=lambda each: -describer.worth([each.original]))
    told = [(each, item) for each in pairs[:_MOST_REVERSALS] if (item := events.reversal(each, describer))]
    for pair, item in sorted(told, key=lambda each: each[0].original):
        again = [each for each in events.correction(pair, describer) if each.cited[0] not in told_anyway]
        told_anyway.update(each.cited[0] for each in again)
        yield from (([pair.original], each) for each in (item, *again))
    if len(told) < len(pairs):
        conditions = (describer.flow(s.Way.EITHER), story.now.when, s.Reversed())
        statement = s.Statement((s.Group(s.Extent.ALL, conditions, (count(len(rows)),)),))
        yield story.now.rows[-1:], Item(statement, ids(rows), Paragraph.REVERSALS, (coverage.REVERSALS,))
