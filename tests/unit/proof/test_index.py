"""A long history is searched by short cuts, which must find just the rows that a test of each would."""

import random
from datetime import UTC, date, timedelta
from decimal import Decimal

import pytest

from tests.support.example_ledger import CUSTOMER, ROWS
from tests.support.indicators import BOOK
from tieout.domain.proof.checker import conditions, search
from tieout.domain.proof.checker.truth import every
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
        (s.Party(s.End.SENDER, (s.PartyOf(0, s.End.SENDER),)),),
        (s.Referenced((s.Quote("inv", is_part=True),)),),
        *((s.Timed(order, 0),) for order in s.Order),
        *((s.Timed(order, 0, gap),) for order in (s.Order.AFTER, s.Order.BEFORE) for gap in _GAPS),
    ],
)
@pytest.mark.parametrize("others", [ROWS[1:2], [ROWS[0], ROWS[8]]])
def test_the_short_cuts_find_the_same_rows(described, others):
    described = (s.Flow(s.Way.IN, s.Role.CUSTOMER), *described)
    any_number = (s.Count(s.Counted.TRANSFERS, s.Figure(Decimal(0), s.Bound.AT_LEAST)),)
    groups = (
        s.Group(s.Extent.ALL, (s.HasId(tuple(row.id for row in others)),)),
        s.Group(s.Extent.ALL, described, any_number),
    )
    tests = [conditions.test_of(each, [others], SCENE) for each in described]
    truths = {row: every(test(row) for test in tests) for row in SCENE.history}
    found = search(s.Statement(groups), SCENE)
    if None in truths.values():
        assert [*found.rows] == [row for row, truth in truths.items() if truth is None]
    else:
        assert [*found.groups[1]] == [row for row, truth in truths.items() if truth]
