"""What a case's window holds that is out of the ordinary for its customer."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from fractions import Fraction
from itertools import chain, islice, product
from math import isclose
from typing import NamedTuple

from tieout.domain.alerts import days_of, usual_period
from tieout.domain.currency_deals import is_one_deal
from tieout.domain.ledger import Row, within
from tieout.domain.proof.checker.claims import months_in
from tieout.domain.proof.checker.conditions import instants
from tieout.writer import traits
from tieout.writer.describing import Describer
from tieout.writer.items import Brief
from tieout.writer.threads import TOKEN, Side, has_party, is_abroad, notable, side_of
from tieout_contracts import statements as s
from tieout_contracts.ledger import ChannelKind

SMALL_CASE = 10_000.0  # dollars, on the window's larger side
_MOST_MOVES, _LEAST_MOVE, _REGULAR, _MOST_KIN = 4, 0.05, 3, 2
_ROUGH_RATES = 0.15


class Stretch(NamedTuple):
    """The window, or the months before it."""

    when: s.Dated | s.InWindow
    period: s.Period
    rows: Sequence[Row]  # reversals included
    sides: dict[s.Way, Side]

    @property
    def months(self) -> Fraction:
        return months_in(self.period) or Fraction(1)


class Story:
    def __init__(self, brief: Brief) -> None:
        self.brief, self.case, self.subject, self.describer = brief, brief.case, brief.subject, Describer(brief)
        since, until = self.case.since, self.case.until
        days, past = days_of(since, until, self.subject.zone), usual_period(self.subject, since)
        is_whole_days = instants(days, self.describer.scene) == (since, until)
        self.now = self._stretch(days, s.Dated((days,)) if is_whole_days else s.InWindow())
        self.before = self._stretch(past, s.Dated((past,))) if past else None
        self.past = self.before.rows if self.before else ()
        usual, months = self.before.sides if self.before else {}, float(self.now.months)
        self.notable = {way: notable(x, usual.get(way), months, self.describer) for way, x in self.now.sides.items()}
        self.exchanges = self._take_exchanges()
        self.told = {way: sorted(chain.from_iterable(each.runs)) for way, each in self.notable.items()}
        self.attempts = within(self.subject.attempts, since, until)
        self.has_events = any(self.told.values()) or bool(self.attempts or self.exchanges)
        self.size = max([sum(side.worths.values()) for side in self.now.sides.values()], default=0)
        self.moves = self._moves() if len(self.subject.own) > 1 else []
        self.is_small = self.size < SMALL_CASE and not self.case.indicators
        self.is_plain = self.is_small and not (self.has_events or self.subject.reversals or self._has_a_new_regular())

    def _stretch(self, period: s.Period, when: s.Dated | s.InWindow) -> Stretch:
        rows = self.describer.rivals((when,), self.subject.rows)
        sides = self.describer.sides(self.standing(rows)).items()
        threaded = {way: side_of(way, side, self.describer) for way, side in sides if way in traits.OTHER_END}
        return Stretch(when, period, rows, threaded)

    def _take_exchanges(self) -> list[tuple[s.Way, Sequence[Row]]]:
        """Takes out of the events the two legs of a currency exchange, which is neither new money nor money gone."""
        went, came = (self.notable[way].runs if way in self.notable else [] for way in (s.Way.OUT, s.Way.IN))
        legs: list[tuple[s.Way, Sequence[Row]]] = []
        for sold, bought in product(tuple(went), tuple(came)):
            if (
                len(sold) == len(bought)
                and sold in went
                and bought in came
                and all(map(self._is_an_exchange, sold, bought))
            ):
                went.remove(sold)
                came.remove(bought)
                legs += [(s.Way.OUT, sold), (s.Way.IN, bought)]
        return legs

    def _is_an_exchange(self, sold: Row, bought: Row) -> bool:
        return is_one_deal(sold, bought) and isclose(
            self.describer.worth([sold]), self.describer.worth([bought]), rel_tol=_ROUGH_RATES
        )

    def _has_a_new_regular(self) -> bool:
        usual = self.before.sides if self.before else {}
        return any(
            len(rows) >= _REGULAR
            and key not in usual[way].threads
            and self.describer.kind(rows[0]) is not ChannelKind.CARD
            for way, side in self.now.sides.items()
            if way in usual
            for key, rows in side.threads.items()
        )

    def standing(self, rows: Sequence[Row]) -> Sequence[Row]:
        undone = self.subject.reversed_ids
        return [row for row in rows if row.id not in undone] if undone else rows

    def _moves(self) -> list[list[Row]]:
        """Those between the customer's own accounts that are no trifle, each way apart so that none counts twice."""
        pairs, worth, large = defaultdict(list), self.describer.worth, []
        for row in filter(self.subject.is_own_move, self.standing(self.now.rows)):
            pairs[row.sender, row.receiver].append(row)
        for rows in pairs.values():
            floor = max(_LEAST_MOVE * self.size / len(rows), max(worth([row]) for row in rows) / 5)
            large.append([row for row in rows if worth([row]) >= floor])
        return sorted(filter(None, large), key=worth, reverse=True)[:_MOST_MOVES]

    def partly_told(self, side: Side) -> dict[str, Sequence[Row]]:
        """The threads of which only some rows are an event, by the id of the first of those."""
        runs = {rows[0].id: len(rows) for rows in self.notable[side.way].runs}
        partly: dict[str, Sequence[Row]] = {}
        for whole in map(side.threads.__getitem__, self.notable[side.way].keys):
            partly |= {row.id: whole for row in whole if runs.get(row.id, len(whole)) < len(whole)}
        return partly

    def kin(self, side: Side) -> list[Sequence[Row]]:
        """The regular dealings with an event's party, if others have them too: the returns paid to all investors."""
        wholes = [x for x in self.partly_told(side).values() if self.describer.kind(x[0]) is not ChannelKind.CASH]
        told = set(self.told[side.way] if wholes else ())
        references = dict.fromkeys(row.description for rows in wholes for row in rows if row not in told)
        alike = (
            [row for row in side.rows if row.description == each and row not in told] for each in references if each
        )
        return [rows for rows in islice(alike, _MOST_KIN) if self.describer.parties(rows, side.way)]

    def other_parties(self, side: Side) -> Iterator[Sequence[Row]]:
        """The threads with a party that are no event, card payments aside."""
        keys = self.notable[side.way].keys
        for key, rows in side.threads.items():
            if has_party(key) and key not in keys and self.describer.kind(rows[0]) is not ChannelKind.CARD:
                yield rows

    def small_news(self, side: Side, *, leads: bool) -> list[Sequence[Row]]:
        """Dealings with new parties that are too small to be events: either the leads among them, or the rest.

        A token sum tests an account before it is used, and even a small transfer abroad leads somewhere.
        """
        if not self.past or (self.is_small and not leads):
            return []
        seen, told, end = self.describer.scene.first_seen, set(self.told[side.way]), traits.OTHER_END[side.way]
        return [
            rows
            for rows in self.other_parties(side)
            if seen.get(end.identity(rows[0])) == rows[0].timestamp and told.isdisjoint(rows)
            if leads is (self.has_events and (is_abroad(rows[0]) or self.describer.worth(rows[:1]) < TOKEN))
        ]

    def oddments(self, side: Side) -> list[Sequence[Row]]:
        """Beside events: a new kind of fee, a remark on a regular payment, or new shops if there are only a few."""
        usual = self.before.sides.get(side.way) if self.before else None
        if usual is None or self.is_small or not any(self.told.values()):
            return []
        shops, others = list[Sequence[Row]](), list[Sequence[Row]]()
        for key in (key for key in side.threads if key not in self.notable[side.way].keys):
            rows, earlier = side.threads[key], usual.threads.get(key, ())
            if len(earlier) >= _REGULAR:
                others += filter(None, [_reworded(rows, earlier)])
            elif not earlier and self.describer.kind(rows[0]) is ChannelKind.CARD:
                shops.append(rows)
            elif not earlier and not has_party(key) and rows[0].description:
                others.append(rows)
        return [*others, *shops] if len(shops) <= _REGULAR else others


def _reworded(rows: Sequence[Row], earlier: Sequence[Row]) -> list[Row]:
    """Those with another reference, where the earlier ones all had one."""
    before = set(map(traits.wording, {row.description for row in earlier}))
    return [
        row for row in rows if len(before) == 1 and row.description and traits.wording(row.description) not in before
    ]
