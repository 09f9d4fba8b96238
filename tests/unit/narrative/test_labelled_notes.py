"""The labelled narratives, as a regression test. The grammar has seen them all, so these are not its accuracy."""

import pytest

from tests.evaluation.narratives import SETS, counts, judged
from tests.evaluation.note_ambushes import ROUNDS, through

# The least number of errors contradicted, and of facts proven.
FLOORS = {
    "examples": (11, 20),
    "set-1": (22, 41),
    "set-2": (21, 30),
    "set-3": (24, 21),
    "set-4": (20, 25),
    "set-5": (25, 23),
    "set-6": (21, 32),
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
