"""A sentence is held to more than its plain reading."""

import pytest

from tests.support.example_ledger import ROWS, SCENE, pair, proof_of, scene_of
from tieout.domain.proof.checker import Held, check
from tieout.domain.proof.grammar import read


@pytest.mark.parametrize(
    "example",
    [
        "On 4 March, C-300 sent $1,800; the account then paid {$1,800|$2,000}.",
        "At Fresno, $9,500 was deposited; {$9,000|$9,700} was also deposited.",
        "The account sent $1,800 to D-400; it then {withdrew $900|sent $2,000}.",
        "B-200 sent {$1,200|$3,000} and C-300 sent $1,800; the account then sent $1,800.",
        "The account received {$1,200|$3,000} and sent $1,800.",
        "C-300 sent $1,800; B-200 had sent {$1,200|$3,000}.",
        "Wires from {B-200|C-300} averaged {$2,100|$1,800}.",
        "{Card spending|Spending} totalled $35.",
        "The $28,200 {deposited in cash in March was paid in by the holder|credited in March was cash}.",
        "{T2|T3} was received on 4 March.",
        "A third party sent $1,200, and {C-300 sent $1,800|B-200 sent $3,000}.",
        "A sender sent $1,200 on 2 March and {$3,000 on 15 April|$1,800 on 4 March}.",
    ],
)
def test_a_sentence_whose_plain_reading_holds_is_not_proven_if_a_wary_one_fails(example):
    true, doubtful = pair(example)
    assert proof_of(true).proven
    assert all(isinstance(check(each.statement, ROWS, SCENE), Held) for each in read(doubtful, SCENE, ROWS).strict)
    assert [error.kind for error in proof_of(doubtful).errors] == ["unreadable"]


@pytest.mark.parametrize(
    "example",
    [
        "B-200 sent two wires{| a month} from March to April.",
        "B-200 and C-300 sent {a total of $6,000 by wire|wires} in March and April.",
        "B-200 and C-300 sent {a total of |}over $5,000.",
        "The account made no wires to Mexico {or|and} the UK.",
    ],
)
def test_two_constructions_that_are_not_listed_together_are_refused(example):
    true, untried = pair(example)
    assert proof_of(true).proven
    assert "how far this reaches" in proof_of(untried).errors[0].message


@pytest.mark.parametrize(
    "example",
    [
        "B-200 sent $1,200 before {the account|it} wired $1,800 to D-400.",
        "The customer deposited $9,500 and withdrew $900{| on a single day}.",
        "A sender sent $1,200, followed by {$3,000|$1,800}.",
    ],
)
def test_words_that_may_reach_into_another_clause_are_not_read_within_their_own(example):
    true, doubtful = pair(example)
    assert proof_of(true).proven
    assert [error.kind for error in proof_of(doubtful).errors] == ["unreadable"]


@pytest.mark.parametrize(
    ("example", "kinds"),
    [
        ("The account paid $2,000 in rent on 16 April.", []),
        ("The account paid $1,800 in rent on 4 March.", ["unreadable"]),
        ("Rent totalled $2,000.", ["unreadable"]),
        ("Rent totalled $3,800.", ["unreadable"]),
        ("Rent totalled $2,500.", ["false"]),
        ("No rent was paid in March.", ["unreadable"]),
    ],
)
def test_a_rent_deposit_is_neither_counted_as_rent_nor_left_out(example, kinds):
    references = {"T3": "Rent deposit", "T10": "Rent"}
    scene = scene_of([row._replace(description=references.get(row.id, row.description)) for row in ROWS])
    assert [error.kind for error in proof_of(example, scene).errors] == kinds


def test_a_reading_is_proven_as_it_stands():
    reading = proof_of("C-300 sent $1,800 on 4 March, and the account later paid $2,000.").reading
    assert reading.startswith("On 4 March 2026, ")
    assert proof_of(reading).proven
