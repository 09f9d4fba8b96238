"""A long history is searched by short cuts, which must find just the rows that a test of each would."""

import random
from datetime import UTC, date, timedelta
from decimal import Decimal

import pytest

from tests.support.example_ledger import CUSTOMER, ROWS
from tests.support.indicators import BOOK
from tieout.domain.proof.checker import conditions, search
from tieout.verifier.offline import Verifier
from tieout_contracts import statements as s

_CHANCE = random.Random(1)
_ROWS = [
    row._replace(id=f"X{n}", timestamp=row.timestamp + timedelta(seconds=_CHANCE.randrange(-(10**7), 10**7)))
    for n, row in enumerate(_CHANCE.choices(ROWS, k=3_000))
]
SCENE = Verifier([*ROWS, *_ROWS], [CUSTOMER], UTC, BOOK).scene("A-100")
_GAPS = [s.Duration(s.Figure(Decimal(2), bound), unit) for bound in s.Bound for unit in (s.Unit.DAY, s.Unit.WEEK)]


@pytest.mark.parametrize(
    "described",
    [
        (s.Party(s.End.OTHER, (s.Named("Bolt Ltd"),)), s.Dated((s.Period(date(2026, 2, 1), date(2026, 6, 1)),))),
        (s.Referenced((s.Quote("inv", is_part=True),)),),
        *((s.Timed(order, 0),) for order in s.Order),
        *((s.Timed(order, 0, gap),) for order in (s.Order.AFTER, s.Order.BEFORE) for gap in _GAPS),
    ],
)
def test_the_short_cuts_find_the_same_rows(described):
    described = (s.Flow(s.Way.IN, s.Role.CUSTOMER), *described)
    any_number = (s.Count(s.Counted.TRANSFERS, s.Figure(Decimal(0), s.Bound.AT_LEAST)),)
    groups = (s.Group(s.Extent.ONE, (s.HasId(("T2",)),)), s.Group(s.Extent.ALL, described, any_number))
    tests = [conditions.test_of(each, [[ROWS[1]]], SCENE) for each in described]
    expected = [row for row in SCENE.history if all(test(row) for test in tests)]
    assert [*search(s.Statement(groups), SCENE).groups[1]] == expected
