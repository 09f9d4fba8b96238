"""A note's sentences as text, which is how they come back when an analyst edits one."""

from pathlib import Path

import pytest

from tests.support.example_ledger import proof_of
from tests.support.notes import scene_of
from tests.support.stories import stories
from tieout.domain.proof import prove
from tieout.domain.proof.grammar.retelling import retold
from tieout.writer.default import worded
from tieout.writer.outline import outline
from tieout_contracts.casework import DraftSentence


def points(statement):
    groups = [(each.extent, set(each.conditions), set(each.claims)) for each in statement.groups]
    return groups, statement.shows, statement.records


def test_every_sentence_reads_back_as_its_statement(generated, case_of):
    abroad = case_of(*[(f"03-0{n}", "AC-1", f"AC-1{n}", 1980 + n, "USD", "wire", "US", "CN") for n in range(1, 7)])
    for brief in (
        *stories().values(),
        *stories("second").values(),
        *stories("third").values(),
        *stories("fourth").values(),
        *stories("fifth").values(),
        *stories("sixth").values(),
        *stories("seventh").values(),
        abroad,
        *generated[::12],
    ):
        scene = scene_of(brief)
        for item in outline(brief):
            text = worded(item, brief).text
            told = retold(text, scene, sorted(scene.rows.get(id) or scene.attempts[id] for id in item.cited))
            assert told, text
            assert points(told.marked.statement) == points(item.statement), text


@pytest.mark.parametrize(
    ("old", "new", "claimed"),
    [
        ("46,750.00 USD", "$46,750", None),
        ("46,750.00 USD", "46,500 USD", "46,500 USD"),
        ("5 cheque", "6 cheque", "6"),
        ("12,400.00 USD", "12,500.00 USD", "12,500.00 USD"),
        ("a new counterparty", "an existing counterparty", "an existing counterparty"),
    ],
)
def test_an_edited_figure_is_proven_again_or_pointed_to(old, new, claimed):
    brief = stories()["ELDER"]
    [sentence] = [
        each for item in outline(brief) if "5 cheque" in (each := worded(item, brief)).text and "EXT" in each.text
    ]
    proof = prove(sentence.model_copy(update={"text": sentence.text.replace(old, new)}), scene_of(brief))
    assert [(each.kind, each.claimed) for each in proof.errors] == ([("false", claimed)] if claimed else [])


@pytest.mark.parametrize(("zone", "is_proven"), [("UTC", True), ("in the time zone “Europe/Paris”", False)])
def test_times_of_day_are_proven_only_in_the_reporting_time_zone(zone, is_proven):
    brief = stories("second")["AL-5104"]
    sentence = next(each for item in outline(brief) if "timed between" in (each := worded(item, brief)).text)
    edited = sentence.model_copy(update={"text": sentence.text.replace("UTC", zone)})
    assert prove(edited, scene_of(brief)).proven is is_proven


def test_a_list_after_a_colon_must_be_whole():
    text = "In March 2026, the customer received 2 wires{} 1,200.00 USD on 2 March."
    assert [proof_of(text.format(joint)).proven for joint in (", among them", ":")] == [True, False]


def test_a_statement_that_an_earlier_release_left_in_a_stream_is_still_proven(structuring):
    draft = DraftSentence.model_validate_json(Path(__file__).with_name("earlier_draft.json").read_bytes())
    assert prove(draft, scene_of(structuring), draft.statement).reading == draft.text


@pytest.mark.parametrize(
    ("story", "old", "new"),
    [
        ("41771", "money that left and came back to the customer", "credits from many different senders"),
        ("42213", "The wording “26/114”", "The wording “Fanera”"),
        ("42779", "the customer's address", "the customer's name"),
        ("42688", "“D PANTIRU” as", "“D POPESCU” as"),
        ("41771", "386,000.00 PLN on 17 June", "386,000.00 PLN on 18 June"),
    ],
)
def test_an_edited_red_flag_link_or_step_is_proven_only_if_it_holds(story, old, new):
    brief = stories("third")[f"TM-26-{story}"]
    sentence = next(each for item in outline(brief) if old in (each := worded(item, brief)).text)
    edits = [sentence.model_copy(update={"text": sentence.text.replace(old, x), "statement": None}) for x in (old, new)]
    assert [prove(each, scene_of(brief)).proven for each in edits] == [True, False]
