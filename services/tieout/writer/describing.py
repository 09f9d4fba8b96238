"""Makes rows into the groups of a statement."""

from collections.abc import Sequence
from datetime import date
from functools import lru_cache

from tieout.domain.indicators import IndicatorBook
from tieout.domain.ledger import Row
from tieout.domain.money import Money, totals
from tieout.domain.proof import CaseView, Scene
from tieout.domain.proof.checker import claims
from tieout.domain.proof.checker.narrowing import could_meet
from tieout.writer import traits
from tieout.writer.figures import count, dated, figure, spans
from tieout.writer.items import Brief
from tieout_contracts import statements as s
from tieout_contracts.ledger import ChannelKind

MOST_TOTALS = 16
APART = s.Not(s.Reversed())
_FLOWS = {(way, owner): s.Flow(way, owner) for way in s.Way for owner in (s.Role.CUSTOMER, s.Role.ACCOUNT)}


@lru_cache(maxsize=8)
def _rates_of(book: IndicatorBook) -> dict[str, float]:
    return {currency: float(units) for currency, units in book.pack.units_per_dollar.items()}


class Describer:
    def __init__(self, brief: Brief) -> None:
        self.brief, self.subject, self.book = brief, brief.subject, brief.book
        case = brief.case
        self.scene = Scene(brief.subject, brief.book, {}, brief.holders, CaseView(case.since, case.until, {}))
        self.rates = _rates_of(brief.book)
        self._owner = s.Role.CUSTOMER if brief.subject.customer else s.Role.ACCOUNT

    def day(self, row: Row) -> date:
        return row.timestamp.astimezone(self.subject.zone).date()

    def kind(self, row: Row) -> ChannelKind | None:
        return self.book.kind_of(row.channel)

    def flow(self, way: s.Way) -> s.Flow:
        return _FLOWS[way, self._owner]

    def way(self, row: Row) -> s.Way | None:
        own = self.subject.own
        if row.sender in own:
            return s.Way.WITHIN if row.receiver in own else s.Way.OUT
        return s.Way.IN if row.receiver in own else None

    def sides(self, rows: Sequence[Row]) -> dict[s.Way | None, list[Row]]:
        """Rows between other accounts come under None."""
        own = self.subject.own
        came, went, moved, others = list[Row](), list[Row](), list[Row](), list[Row]()
        for row in rows:
            if row.sender in own:
                (moved if row.receiver in own else went).append(row)
            else:
                (came if row.receiver in own else others).append(row)
        sides = ((s.Way.IN, came), (s.Way.OUT, went), (s.Way.WITHIN, moved), (None, others))
        return {way: side for way, side in sides if side}

    def worth(self, rows: Sequence[Row]) -> float:
        """Roughly, in dollars, to tell large from small. It is never stated."""
        rates = self.rates
        return sum([float(row.amount) / rates.get(row.currency, 1.0) for row in rows])

    def tally(self, rows: Sequence[Row]) -> tuple[list[s.Claim], Money | None]:
        """How many and how much, and the total if it is in one currency."""
        sums = totals(rows)
        if len(sums) == 1:
            return [count(len(rows)), s.Totals((figure(sums[0]),))], sums[0]
        if len(sums) > MOST_TOTALS:
            return [count(len(rows)), count(len(sums), s.Counted.CURRENCIES)], None
        sums.sort(key=lambda each: -float(each.amount) / self.rates.get(each.currency, 1.0))
        return [count(len(rows)), s.Totals(tuple(map(figure, sums)))], None

    def span(self, rows: Sequence[Row]) -> tuple[s.Dated, list[s.Claim]]:
        first, last = self.day(rows[0]), self.day(rows[-1])
        return dated(first, last), [] if first == last else [spans(first, last)]

    def one(self, row: Row, told: Sequence[traits.Trait], *conditions: s.Condition) -> s.Group:
        day = self.day(row)
        details, _ = traits.shared([row], told, self.scene)
        return s.Group(s.Extent.ONE, (s.Sized(figure(row)), *conditions, dated(day, day), *details))

    def parties(self, rows: Sequence[Row], way: s.Way | None) -> list[s.Claim]:
        """How many there are, if every row has one and they do not all go by one name."""
        if way not in traits.OTHER_END:
            return []
        parties = set(map((end := traits.OTHER_END[way]).identity, rows))
        if "" in parties or len(parties) < 2:
            return []
        name = end.name.of(rows[0], self.scene)
        is_one_name = name and all(end.name.of(row, self.scene) == name for row in rows)
        return [] if is_one_name else [count(len(parties), end.counted)]

    def novelty(self, rows: Sequence[Row]) -> list[s.Claim]:
        """Not of parties first met earlier in the window, who are new to a reader and not to these rows."""
        new, since, seen = (
            claims.count(s.Counted.NEW_COUNTERPARTIES, rows, self.scene),
            self.brief.case.since,
            self.scene.first_seen,
        )
        if any(
            since <= seen.get(x, rows[0].timestamp) < rows[0].timestamp
            for row in rows
            for x in (row.sender, row.receiver)
            if x not in self.subject.own
        ):
            return []
        return [] if new is None else [count(new, s.Counted.NEW_COUNTERPARTIES)]

    def rivals(self, conditions: Sequence[s.Condition], pool: Sequence[Row]) -> Sequence[Row]:
        """The rows that the words might be taken to mean."""
        for condition in conditions:
            pool, _ = could_meet(condition, pool, (), self.scene)
        return pool

    def apart(self, rivals: Sequence[Row]) -> tuple[s.Condition, ...]:
        reversed_ids = self.subject.reversed_ids
        return (APART,) if reversed_ids and any(row.id in reversed_ids for row in rivals) else ()
