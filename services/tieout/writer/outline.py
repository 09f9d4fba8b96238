"""Decides what a note says, and in what order."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterator, Sequence
from datetime import date, timedelta
from itertools import chain, islice

from tieout.domain import coverage
from tieout.domain.alerts import days_of, usual_period
from tieout.domain.ledger import Row, midnight, within
from tieout.domain.proof.checker.conditions import instants
from tieout.domain.proof.wording.terms import is_quotable
from tieout.writer import background, events, lead, links, path, totals, traits
from tieout.writer.describing import Describer
from tieout.writer.figures import count
from tieout.writer.items import Brief, Item, Paragraph, ids
from tieout.writer.threads import CASH, TOKEN, Notable, Side, has_party, is_abroad, notable, side_of
from tieout.writer.totals import Stretch
from tieout_contracts import statements as s
from tieout_contracts.casework import Strength
from tieout_contracts.ledger import ChannelKind, CustomerKind

_MOST_REVERSALS, _MOST_ATTEMPTS = 4, 4
_MOST_MOVES, _LEAST_MOVE, _WORTH_A_HISTORY = 4, 0.05, 0.05  # shares of a side
_FEW_PARTS, _MOST_PARTS = 2, 6
_SMALL_CASE = 10_000.0  # in dollars
_LEAD_UP = 0.25  # a transfer just before the window is told if it is worth this much of the window's largest side
_CASH, _WIRE = s.Via((ChannelKind.CASH,)), s.Via((ChannelKind.WIRE,))
_RISKY: list[totals.Kind] = [(s.Way.EITHER, each) for each in (_CASH, _WIRE, s.Abroad())]
_NOTED_KINDS = (ChannelKind.CASH, ChannelKind.WIRE, ChannelKind.CHEQUE)
Event = tuple[Sequence[Row], Item]


def outline(brief: Brief) -> list[Item]:
    """A window with neither a transfer nor an attempt has no note."""
    case, subject = brief.case, brief.subject
    if within(subject.rows, case.since, case.until) or within(subject.attempts, case.since, case.until):
        return list(_Outline(brief).items())
    return []


def _in_order(events: Sequence[Event], describer: Describer) -> list[Item]:
    """Paragraphs come in the order in which their larger events begin."""
    dated = sorted(events, key=lambda event: event[0][0])
    least = _LEAST_MOVE * 2 * max([describer.worth(rows) for rows, _ in events], default=0) if events[1:] else 0
    large = [item.paragraph for rows, item in dated if not least or describer.worth(rows) >= least]
    paragraphs = [*large, *[item.paragraph for _, item in dated]]
    return sorted([item for _, item in dated], key=lambda item: paragraphs.index(item.paragraph))


class _Outline:
    def __init__(self, brief: Brief) -> None:
        self._brief, self._case, self._subject = brief, brief.case, brief.subject
        self._describer = Describer(brief)
        since, until = self._case.since, self._case.until
        days = days_of(since, until, self._subject.zone)
        is_whole_days = instants(days, self._describer.scene) == (since, until)
        self._now = self._stretch(days, s.Dated((days,)) if is_whole_days else s.InWindow())
        past = usual_period(self._subject, since)
        self._before = self._stretch(past, s.Dated((past,))) if past else None
        self._notable = {way: self._notable_of(side) for way, side in self._now.sides.items()}
        self._past = self._before.rows if self._before else ()
        self._told = {way: sorted(chain.from_iterable(each.runs)) for way, each in self._notable.items()}
        self._attempts = within(self._subject.attempts, since, until)
        self._has_a_story = any(self._told.values()) or bool(self._attempts)
        self._size = max([sum(side.worths.values()) for side in self._now.sides.values()], default=0)
        self._is_a_person = (
            (customer := self._subject.customer) is not None
            and customer.kind is not CustomerKind.BUSINESS
            and bool(customer.kind or customer.date_of_birth)
        )
        self._is_plain = self._size < _SMALL_CASE and not (
            self._has_a_story or self._case.indicators or self._subject.reversals
        )
        self._path = path.path_of(self._told, self._describer)
        self._stopped = (
            {
                way: list(totals.stopped(side, self._before, self._now, self._describer))
                for way, side in self._before.sides.items()
            }
            if self._before
            else {}
        )

    def items(self) -> Iterator[Item]:
        describer, runs = self._describer, {way: each.runs for way, each in self._notable.items()}
        circling = self._path.own if self._path.is_a_loop else ()
        reversals, habits = list(self._reversals()), list(background.habits(self._brief))
        yield from lead.opening(runs, self._attempts, circling, describer, has_past=bool(self._past))
        yield from background.opening(self._brief, describer.scene)
        if not self._has_a_story:  # then a habit or a reversal is the story
            yield from (each._replace(paragraph=Paragraph.SUBJECT) for each in habits)
            yield from (item for _, item in reversals)
            reversals, habits = [], []
        yield from self._usual()
        yield from _in_order([*self._events(), *reversals], describer)
        yield from path.in_order(self._path, describer)
        yield from background.fellows(self._brief, self._told) if coverage.red_flags(self._case) else ()
        yield from (linking := list(self._links()) if self._has_a_story else [])
        yield from (item for side in self._stopped.values() for item, _ in side)
        yield from self._totals({name for item in linking for name in item.cited})
        yield from background.red_flags(self._brief)
        yield from habits
        yield from self._all_clear()
        yield from background.earlier_alerts(self._brief)

    def _stretch(self, period: s.Period, when: s.Dated | s.InWindow) -> Stretch:
        rows = self._describer.rivals((when,), self._subject.rows)
        sides = self._describer.sides(self._standing(rows)).items()
        return Stretch(
            when,
            period,
            rows,
            {way: side_of(way, side, self._describer) for way, side in sides if way in traits.OTHER_END},
        )

    def _standing(self, rows: Sequence[Row]) -> Sequence[Row]:
        undone = self._subject.reversed_ids
        return [row for row in rows if row.id not in undone] if undone else rows

    def _notable_of(self, side: Side) -> Notable:
        before = self._before.sides.get(side.way) if self._before else None
        return notable(side, before, float(self._now.months), self._describer)

    def _parts(self, way: s.Way, most: int) -> int:
        """How many of the ordinary dealings to name. A person's rent and shopping only pad a story."""
        if self._has_a_story:
            return (
                0
                if way is s.Way.OUT and (self._is_a_person or (not self._case.indicators and self._size < _SMALL_CASE))
                else _FEW_PARTS
            )
        return 0 if self._is_plain else most

    def _usual(self) -> Iterator[Item]:
        describer, before = self._describer, self._before
        if before is None:
            yield from self._first_entry()
            return
        for way, side in islice(before.sides.items(), 1 if self._is_plain else None):
            gone = {row.id for _, rows in self._stopped[way] for row in rows}
            skipped = {key for key, rows in side.threads.items() if rows[0].id in gone} if gone else set()
            told = self._notable[way].keys if way in self._notable else set()
            main = totals.main_parts(side, skipped | told, self._parts(way, _FEW_PARTS), describer)
            main += [side.threads[CASH]] if CASH in told and CASH in side.threads else ()
            yield totals.usual(side, before, main, describer)
        if not before.sides:
            yield self._quiet(self._idle() or before, Paragraph.USUAL, (coverage.USUAL,))
        elif novel := dict.fromkeys(self._channels_of_events()):
            yield from totals.absences(before, novel, Paragraph.USUAL, describer)

    def _idle(self) -> Stretch | None:
        """The whole of a silence that ran up to the window and began before the earlier months."""
        rows, day = self._subject.rows, timedelta(days=1)
        place = bisect_left(rows, (self._case.since,))
        period = s.Period(self._describer.day(rows[place - 1]) + day, self._subject.day(self._case.since) - day)
        is_longer = place and self._before and period.first < self._before.period.first  # type: ignore[operator]
        return Stretch(s.Dated((period,)), period, (), {}) if is_longer else None

    def _quiet(self, stretch: Stretch, paragraph: Paragraph, topics: tuple[str, ...] = ()) -> Item:
        """Of a stretch in which no money came in or went out."""
        flows = [self._describer.flow(way) for way in (s.Way.IN, s.Way.OUT)]
        apart = self._describer.apart(stretch.rows)
        groups = [s.Group(s.Extent.ALL, (flow, stretch.when, *apart), (count(0),)) for flow in flows]
        return Item(s.Statement(tuple(groups)), (), paragraph, topics)

    def _first_entry(self) -> Iterator[Item]:
        """Says why there are no earlier months to compare with."""
        if self._subject.rows:
            day: date = self._describer.day(self._subject.rows[0])
            begins = s.Spans(s.Period(day, day), s.Period(None, None))
            group = s.Group(s.Extent.KNOWN, (self._describer.flow(s.Way.EITHER),), (begins,))
            yield Item(s.Statement((group,)), (), Paragraph.USUAL)

    def _channels_of_events(self) -> Iterator[totals.Kind]:
        for way, told in self._notable.items():
            for first, *_ in told.runs:
                if (kind := self._describer.book.kind_of(first.channel)) in _NOTED_KINDS:
                    yield way, s.Via((kind,))
                if traits.OTHER_END[way].country.of(first, self._describer.scene):
                    yield s.Way.EITHER, s.Abroad()

    def _totals(self, linked: set[str]) -> Iterator[Item]:
        now, describer = self._now, self._describer
        for way, side in now.sides.items():
            told = self._notable[way].keys
            tied = {key for key, rows in side.threads.items() if rows[0].id in linked} if linked else set()
            main = totals.main_parts(side, told | tied, self._parts(way, _MOST_PARTS), describer)
            main += [rows for rows in self._worth_a_mention(side, linked) if rows not in main]
            yield totals.summary(side, main, told, now, None if self._is_plain else self._before, describer)
        if not now.sides:
            yield from [self._quiet(now, Paragraph.TOTALS)] if self._subject.rows else ()
        elif all(match.strength is Strength.WEAK for match in self._case.indicators) and not (
            self._is_plain or self._has_a_story
        ):
            yield from totals.absences(now, _RISKY, Paragraph.TOTALS, self._describer)

    def _worth_a_mention(self, side: Side, linked: set[str]) -> list[Sequence[Row]]:
        """Small dealings with new parties; and where the card was in use while cash was paid in elsewhere."""
        if not (self._past and (self._has_a_story or self._case.indicators)):
            return []
        new = [
            x for x in self._new_parties(side) if not (x[0].id in linked or (self._has_a_story and self._is_a_lead(x)))
        ]
        towns = {row.location.partition(" ")[0].partition("-")[0] for row in self._told.get(s.Way.IN, ())} - {""}
        cards = [row for row in side.rows if self._kind(row) is ChannelKind.CARD] if len(towns) > 1 else []
        is_elsewhere = cards and all(row.location and not row.location.startswith(tuple(towns)) for row in cards)
        return [*new[: _FEW_PARTS + 1], *[cards] * bool(is_elsewhere)]

    def _new_parties(self, side: Side) -> Iterator[Sequence[Row]]:
        """Their threads that are no event, card payments aside."""
        seen, told = self._describer.scene.first_seen, set(self._told[side.way])
        for key, rows in side.threads.items():
            is_new = has_party(key) and seen.get(key[0] or key[1]) == rows[0].timestamp
            if is_new and told.isdisjoint(rows) and self._kind(rows[0]) is not ChannelKind.CARD:
                yield rows

    def _is_a_lead(self, rows: Sequence[Row]) -> bool:
        """A token sum tests an account before it is used, and even a small transfer abroad leads somewhere."""
        return is_abroad(rows[0]) or self._describer.worth(rows[:1]) < TOKEN

    def _kind(self, row: Row) -> ChannelKind | None:
        return self._describer.book.kind_of(row.channel)

    def _events(self) -> Iterator[Event]:
        describer, listed, recalled = self._describer, set(self._path.steps), set[str]()
        for way, told in self._notable.items():
            side = self._now.sides[way]
            least = _WORTH_A_HISTORY * sum(side.worths.values())
            for rows in told.runs:
                items = [events.thread(rows, way, describer, self._past, is_listed_later=listed.issuperset(rows))]
                if self._kind(rows[0]) is ChannelKind.CASH:
                    items += lead.by_day(rows, way, describer)
                elif (
                    describer.worth(rows) >= least
                    and (party := traits.OTHER_END[way].identity(rows[0])) not in recalled
                ):
                    recalled.add(party)
                    items += events.history(rows, way, describer)
                yield from ((rows, item) for item in items)
            leads = filter(self._is_a_lead, self._new_parties(side)) if self._past and self._has_a_story else ()
            yield from ((rows, events.thread(rows, way, describer, self._past)) for rows in islice(leads, _FEW_PARTS))
        yield from ((rows, events.thread(rows, s.Way.WITHIN, describer)) for rows in self._moves())
        yield from self._lead_up()
        for tried, attempts in describer.sides(self._attempts).items():
            for tries in [[each] for each in attempts] if len(attempts) <= _MOST_ATTEMPTS else [attempts]:
                yield tries, events.thread(tries, tried or s.Way.EITHER, describer, self._past)

    def _links(self) -> Iterator[Item]:
        told: list[tuple[s.Way, Sequence[Row]]] = [(way, rows) for way, x in self._notable.items() for rows in x.runs]
        told += [
            (way, rows)
            for way, rows in self._describer.sides(self._attempts).items()
            if way in traits.OTHER_END and way
        ]
        rest = [
            (way, rows)
            for way, side in self._now.sides.items()
            for key, rows in side.threads.items()
            if has_party(key) and key not in self._notable[way].keys and self._kind(rows[0]) is not ChannelKind.CARD
        ]
        return links.links(told, rest, self._describer)

    def _moves(self) -> list[list[Row]]:
        """Those between the customer's own accounts that are no trifle, each way apart so that none counts twice."""
        least = _LEAST_MOVE * self._size
        moves, pairs = list(filter(self._subject.is_own_move, self._standing(self._now.rows))), defaultdict(list)
        for row in moves:
            pairs[row.sender, row.receiver].append(row)
        worth, large = self._describer.worth, []
        for rows in pairs.values():
            floor = max(least / len(rows), max(worth([row]) for row in rows) / 5)
            large.append([row for row in rows if worth([row]) >= floor])
        return sorted(filter(None, large), key=self._describer.worth, reverse=True)[:_MOST_MOVES]

    def _lead_up(self) -> Iterator[Event]:
        """The largest transfer that falls between the earlier months and the window."""
        if not (self._before and self._before.period.last and self._now.sides):
            return
        since = midnight(self._before.period.last + timedelta(days=1), self._subject.zone)
        if rows := self._standing(within(self._subject.rows, since, self._case.since)):
            row = max(rows, key=lambda each: self._describer.worth([each]))
            usual = max((side.worths[next(iter(side.threads))] for side in self._before.sides.values()), default=0)
            if self._describer.worth([row]) > max(_LEAD_UP * self._size, usual / 3):
                yield [row], events.thread([row], self._describer.way(row) or s.Way.EITHER, self._describer)

    def _reversals(self) -> Iterator[Event]:
        """The largest one by one, and then a count of them all."""
        if not (rows := [row for row in self._now.rows if row.id in self._subject.reversed_ids]):
            return
        describer, inside = self._describer, set(ids(rows))
        events_told = {row.id for side in self._told.values() for row in side}
        pairs = [each for each in self._subject.reversals if {each.original.id, each.reversal.id} & inside]
        pairs.sort(key=lambda each: -describer.worth([each.original]))
        told = [(each, item) for each in pairs[:_MOST_REVERSALS] if (item := events.reversal(each, describer))]
        for pair, item in told:
            again = [x for x in events.correction(pair, describer) if x.cited[0] not in events_told]
            yield from (([pair.original], each) for each in (item, *again))
        if len(told) < len(pairs):
            conditions = (describer.flow(s.Way.EITHER), self._now.when, s.Reversed())
            statement = s.Statement((s.Group(s.Extent.ALL, conditions, (count(len(rows)),)),))
            yield self._now.rows[-1:], Item(statement, ids(rows), Paragraph.REVERSALS, (coverage.REVERSALS,))

    def _all_clear(self) -> Iterator[Item]:
        """Beside a large story, to say that no rule fired would seem to clear it."""
        has_a_lead = self._subject.customer and is_quotable(self._subject.customer.name) and self._has_a_story
        is_large = has_a_lead and sum(map(self._describer.worth, self._told.values())) >= _SMALL_CASE / 2
        if (rows := self._now.rows) and not (self._case.indicators or is_large):
            group = s.Group(s.Extent.ALL, (s.Flow(s.Way.EITHER, s.Role.CUSTOMER), self._now.when), (count(len(rows)),))
            statement = s.Statement((group,), (s.Shows(None, (0,)),))
            yield Item(statement, ids(rows), Paragraph.TOTALS, (coverage.NONE_MATCHED,))
