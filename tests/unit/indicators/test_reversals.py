"""Which pairs are an error and its correction, and which are two payments."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.support.indicators import BOOK, END, START, MemoryLedger, cash_in, row
from tieout_contracts.ledger import Customer

DAY = 24


def back(original, hours, **changed):
    turned = row(hours, original.receiver, original.sender, original.amount, original.currency, original.channel)
    return turned._replace(**changed)


def pairs(rows, customers=()):
    return [(each.original, each.reversal) for each in MemoryLedger(rows, customers).subject("A").reversals]


WIRE, ROUND, CASH = row(0, "B", "A", "9420.55"), row(0, "B", "A", 9000), cash_in(0, 9500)
UNLABELLED, NAMELESS = row(0, "B", "A", 70, channel=""), row(0, "", "A", 9500)
AT_LEEDS = CASH._replace(location="Leeds")


@pytest.mark.parametrize(
    ("original", "later"),
    [
        (WIRE, back(WIRE, 7 * DAY)),
        (ROUND, back(ROUND, 3 * DAY)),
        (ROUND, back(ROUND, 5 * DAY, channel="internal")),
        (ROUND, back(ROUND, 400 * DAY, reverses=ROUND.id)),
        (ROUND, back(ROUND, 1, receiver="SUSPENSE", reverses=ROUND.id)),
        (ROUND, back(ROUND, 60 * DAY, reverses="*")),
        (CASH, back(CASH, 20)),
        (CASH, back(CASH, 60, channel="teller correction")),
        (AT_LEEDS, back(AT_LEEDS, 0, location="LEEDS")),
        (NAMELESS, back(NAMELESS, 1)),
        (UNLABELLED, back(UNLABELLED, 0)),
    ],
)
def test_an_exact_opposite_is_linked_by_the_bank_or_by_coming_soon(original, later):
    assert pairs([original, later]) == [(original, later)]


@pytest.mark.parametrize(
    ("original", "later"),
    [
        (WIRE, back(WIRE, 7 * DAY + 1)),
        (WIRE, back(WIRE, 1, amount=WIRE.amount - 1, reverses=WIRE.id)),
        (WIRE, back(WIRE, 1, currency="CAD")),
        (WIRE, back(WIRE, 1, receiver="C")),
        (WIRE, back(WIRE, 1, reverses="another")),
        (WIRE, back(WIRE, 1, description="REVERSAL", receiver="")),
        (ROUND, back(ROUND, 4 * DAY)),
        (ROUND, back(ROUND, 61 * DAY, reverses="*")),
        (CASH, back(CASH, 0)),
        (CASH, back(CASH, 1, channel="wire")),
        (AT_LEEDS, back(AT_LEEDS, 1, location="Hull")),
        (NAMELESS, back(NAMELESS, 3)),
        (NAMELESS._replace(sender_name="Bo"), back(NAMELESS, 1, receiver_name="Cy")),
        (UNLABELLED, back(UNLABELLED, DAY)),
    ],
)
def test_other_pairs_are_two_payments(original, later):
    assert pairs([original, later]) == []


@pytest.mark.parametrize(
    ("changes", "is_linked"),
    [
        ({"receiver": "GL-199020", "description": "STORNO boeking 12-06"}, True),
        ({"receiver": "C", "channel": "internal", "description": "Posted in error"}, True),
        ({"receiver": "C", "description": f"Correction of {WIRE.id}"}, True),
        ({"receiver": "C", "description": "STORNO boeking 12-06"}, False),
        ({"receiver": "GLOBEX-1", "description": "STORNO boeking 12-06"}, False),
        ({"receiver": "GL-199020", "description": "Bond purchase"}, False),
    ],
)
def test_a_correction_to_another_account_needs_a_sign_that_the_bank_made_it(changes, is_linked):
    assert bool(pairs([WIRE, back(WIRE, 4 * DAY, **changes)])) is is_linked


def test_reversals_cannot_hide_a_run_of_deposits():
    deposits = [cash_in(k * DAY, 9500 + k) for k in range(3)]
    rows = deposits + [back(each, k * DAY + 1) for k, each in enumerate(deposits)]
    assert MemoryLedger(rows).matches("A", START, END)["structuring"] == deposits


def test_a_duplicate_is_reversed_and_the_first_posting_stands():
    twin = row(1, "B", "A", WIRE.amount)
    assert MemoryLedger([WIRE, twin, back(WIRE, 2)]).subject("A").standing == [WIRE]


def test_a_move_to_savings_and_back_reverses_nothing():
    assert pairs([ROUND, back(ROUND, 1)], [Customer(id="C", name="N", accounts=("A", "B"))]) == []


def test_only_a_late_guess_at_a_large_sum_is_an_unknown():
    def unknowns(original, hours, **changed):
        return len(MemoryLedger([original, back(original, hours, **changed)]).check("A", START, END).unknowns)

    small = row(0, "B", "A", 40)
    assert [unknowns(WIRE, 30), unknowns(WIRE, 1), unknowns(WIRE, 30, reverses="*"), unknowns(small, 30)] == [
        1,
        0,
        0,
        0,
    ]


def test_an_exact_round_trip_is_a_cycle_unless_the_bank_calls_it_a_reversal():
    out = row(0, "A", "B", 5000)
    trips = [[out, back(out, 5)], [out, back(out, 5, reverses=out.id)]]
    assert [BOOK.holds("cycle", MemoryLedger(rows).subject("A"), rows) for rows in trips] == [True, False]


parties = st.sampled_from([("A", "B"), ("B", "A"), ("", "A"), ("A", ""), ("A", "A")])


@given(st.lists(st.tuples(st.integers(0, 2000), parties, st.integers(0, 2), st.sampled_from(["", "*"])), max_size=12))
def test_leaving_reversals_out_never_changes_the_balance(drawn):
    subject = MemoryLedger(row(at, *pair, n)._replace(reverses=mark) for at, pair, n, mark in drawn).subject("A")

    def balance(rows):
        return sum(each.amount * (subject.is_in(each) - subject.is_out(each)) for each in rows)

    assert balance(subject.standing) == balance(subject.rows)
    assert len(subject.reversed_ids) == 2 * len(subject.reversals)
