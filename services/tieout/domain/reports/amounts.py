"""A report's totals, and the one amount that its form asks for."""

from collections import defaultdict
from collections.abc import Sequence
from decimal import MAX_PREC, ROUND_HALF_UP, Context, Decimal
from typing import NamedTuple

from tieout.domain.ledger import Row
from tieout.domain.money import minor_units, total
from tieout.domain.reports.problems import Problems, listed
from tieout.domain.reports.sources import Sources
from tieout_contracts.reports import CountedSide, Direction, ProblemKind, Rate, Standing, Total

_EXACT = Context(prec=MAX_PREC, rounding=ROUND_HALF_UP)
_SIDES = {
    CountedSide.CREDITS: (Direction.CREDIT,),
    CountedSide.DEBITS: (Direction.DEBIT,),
    CountedSide.BOTH: (Direction.CREDIT, Direction.DEBIT),
    CountedSide.LARGER_SIDE: (Direction.CREDIT, Direction.DEBIT),
}


class Reckoning(NamedTuple):
    amount: Decimal | None = None
    of: tuple[Direction, ...] = ()
    rates: tuple[Rate, ...] = ()  # those that it rests on
    attempts: int = 0  # among its rows


def converted(amount: Decimal, rate: Decimal, currency: str) -> Decimal:
    """Each row is rounded by itself, so that the rows of a report add up to its amount."""
    if rate == 1:
        return amount
    return _EXACT.quantize(_EXACT.multiply(amount, rate), Decimal(1).scaleb(-minor_units(currency)))


class Exchange:
    """The rates that a person gave, into one currency."""

    def __init__(self, sources: Sources, currency: str | None, rates: Sequence[Rate], problems: Problems) -> None:
        self.currency, self._sources = currency, sources
        self._given = {(each.currency, each.day): each for each in rates}
        for each in rates:
            if self._given[each.currency, each.day].rate != each.rate:
                problems.block(f"Rate for {each.currency}", ProblemKind.INVALID, "Two rates are given for one day.")

    def given(self, row: Row) -> Rate | None:
        if row.currency == self.currency or self.currency is None:
            return None
        return self._given.get((row.currency, self._sources.day(row))) or self._given.get((row.currency, None))

    def rate(self, row: Row) -> Decimal | None:
        return Decimal(1) if row.currency == self.currency else given.rate if (given := self.given(row)) else None

    def name_missing(self, rows: Sequence[Row], problems: Problems) -> bool:
        days = defaultdict(list)
        for row in rows:
            if row.currency != self.currency and not self.given(row):
                days[row.currency].append(self._sources.day(row))
        for currency, (first, *later) in days.items():
            when = f"from {first} to {later[-1]}" if later and later[-1] != first else f"on {first}"
            message = f"Give what 1 {currency} was worth in {self.currency} {when}, and whose rate that is."
            problems.block(f"Rate for {currency}", ProblemKind.MISSING, message)
        return bool(days)

    def worth(self, rows: Sequence[Row], currency: str) -> Decimal:
        return total(converted(x.amount, given.rate, currency) if (given := self.given(x)) else x.amount for x in rows)


def totals_of(sources: Sources, rows: Sequence[Row]) -> tuple[Total, ...]:
    groups = defaultdict(list)
    for row in rows:
        groups[sources.direction(row), sources.standing(row), row.currency].append(row.amount)
    in_order = sorted(groups, key=lambda key: (list(Direction).index(key[0]), list(Standing).index(key[1]), key[2]))
    return tuple(
        Total(direction=key[0], standing=key[1], currency=key[2], count=len(groups[key]), amount=total(groups[key]))
        for key in in_order
    )


def reckon(
    sources: Sources, rows: Sequence[Row], counted: CountedSide, exchange: Exchange, problems: Problems
) -> Reckoning:
    """Attempts count, as regulators ask. Moves between the case's own accounts count only if there is nothing else."""
    if exchange.currency is None or not rows:
        return Reckoning()
    sides = defaultdict(list)
    for row in rows:
        if sources.standing(row) is not Standing.REVERSAL:
            sides[sources.direction(row)].append(row)
    wanted = _SIDES[counted] if sides.keys() & _SIDES[CountedSide.BOTH] else (Direction.OWN,)
    if not (of := tuple(each for each in wanted if each in sides)):
        problems.block("Amount", ProblemKind.INVALID, "None of the chosen transactions is of the kind that is counted.")
        return Reckoning()
    if exchange.name_missing(sorted(row for each in of for row in sides[each]), problems):
        return Reckoning()
    worths = {each: exchange.worth(sides[each], exchange.currency) for each in of}
    if counted is CountedSide.LARGER_SIDE:
        of = (max(of, key=worths.__getitem__),)
    rates = dict.fromkeys(filter(None, (exchange.given(row) for each in of for row in sides[each])))
    attempts = [row.id for each in of for row in sides[each] if sources.standing(row) is Standing.ATTEMPTED]
    if attempts and sum(len(sides[each]) for each in of) > 1:
        message = f"It counts what was only attempted: {listed(attempts)}. Money that was tried again counts each time."
        problems.mention("Amount", ProblemKind.ASSUMED, message)
    return Reckoning(total(worths[each] for each in of), of, tuple(rates), len(attempts))
