"""The labelled narratives, as a regression test. The grammar has seen them all, so these are not its accuracy."""

import json

import pytest

from tests.evaluation.narratives import SETS, UTC, counts, judged
from tests.evaluation.note_ambushes import ROUNDS, through
from tests.support.indicators import BOOK
from tieout.domain.narrative import check_note
from tieout.intake.files import read_customers, read_rows
from tieout.verifier.offline import Verifier

# The least number of errors contradicted, and of facts proven.
FLOORS = {
    "examples": (11, 20),
    "set-1": (22, 41),
    "set-2": (21, 30),
    "set-3": (24, 21),
    "set-4": (20, 25),
    "set-5": (25, 23),
    "set-6": (21, 32),
    "set-7": (14, 21),
}


@pytest.mark.parametrize("notes", SETS, ids=lambda folder: folder.name)
def test_nothing_is_wrongly_marked_and_no_less_is_found_than_before(notes):
    found = counts([each for folder in sorted(notes.iterdir()) for each in judged(folder)])
    number = {name: count for name, (count, _) in found.items()}
    assert number["errors in checked text"] == number["opinions proven"] == number["true sentences contradicted"] == 0
    assert number["errors contradicted"] >= FLOORS[notes.name][0]
    assert number["facts proven"] >= FLOORS[notes.name][1]


def test_no_ambush_on_references_gets_through():
    # The one that is left has its fault in "That afternoon", which is marked as unchecked.
    assert [key for folder in ROUNDS for key, _ in through(folder)] == ["dropped-frame-1"]


@pytest.mark.parametrize(
    ("folder", "key"),
    [
        ("ambush-7", "they-after-unnamed-parties-2"),
        ("ambush-7", "they-after-unnamed-parties-3"),
        ("ambush-7", "surname-taken-for-a-firm-3"),
        ("ambush-7", "rank-taken-from-the-last-group-1"),
        ("ambush-7", "rank-taken-from-the-last-group-2"),
        ("ambush-9", "this-customer-1"),
    ],
)
def test_a_reference_that_could_mean_another_is_not_proven(folder, key):
    files = SETS[0].parent.parent / "claims" / folder
    claims = map(json.loads, (files / "claims.jsonl").read_text("utf-8").splitlines())
    claim = next(each for each in claims if each["id"] == key)
    verifier = Verifier(read_rows(files / "ledger.csv"), read_customers(files / "customers.csv", UTC), UTC, BOOK)
    assert check_note(claim["text"], verifier.scene(claim["account"]))[-1].status != "proven"
