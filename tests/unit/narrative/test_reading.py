"""A note with no citations, about the ledger of the grammar's examples."""

from itertools import islice

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.support import notes
from tests.support.example_ledger import scene_of
from tests.support.notes import cases_of
from tieout.domain.errors import BadInputError
from tieout.domain.narrative import MAX_NOTE_CHARACTERS, check_note
from tieout.domain.narrative.layout import units
from tieout.domain.synthetic import generate
from tieout.writer.model import prompt
from tieout.writer.outline import outline

SCENE = scene_of()
DEPOSITS = "Between 10 and 12 March, Ms Ruiz made three cash deposits. "


def last(text):
    return check_note(text, SCENE)[-1]


def unchecked(text):
    return [text[span.start : span.end] for span in last(text).unchecked]


@pytest.mark.parametrize(
    ("before", "true", "false"),
    [
        (DEPOSITS, "These deposits totalled $28,200.", "These deposits totalled $28,100."),
        (DEPOSITS, "The largest was $9,700.", "The largest was $9,500."),
        (DEPOSITS, "Two of them were made at Fresno.", "Two of them were made at Clovis."),
        (DEPOSITS, "The first two were at Fresno.", "The last two were at Fresno."),
        (f"{DEPOSITS}Two of them were at Fresno. ", "The other one was at Clovis.", "The other one was at Fresno."),
        ("She spent $35 on 20 March. ", "The next day she withdrew $900.", "Two days later she withdrew $900."),
        ("Bolt Ltd sent $1,200 on 2 March. ", "That firm sent $3,000 in April.", "That firm sent $1,800 in March."),
        ("In April she received one wire. ", "She paid $2,000 that month.", "She received $1,200 that month."),
        ("This review covers 1 to 31 March 2026. ", *(f"She had {n} credits in the review period." for n in (5, 6))),
        ('Bolt Ltd ("BL") sent $1,200. ', "BL sent $3,000 on 15 April.", "BL sent $3,000 on 14 April."),
        (f"{DEPOSITS[:-2]}:\n\n", "- $9,000 on 11 March at Fresno", "- $9,000 on 11 March at Clovis"),
        ("| Date | Amount (USD) | From |\n|---|---|---|\n", *(f"| 4 March | {n} | Carl Moss |" for n in (1800, 1080))),
    ],
)
def test_a_sentence_is_checked_against_what_it_refers_to(before, true, false):
    assert [last(before + each).status for each in (true, false)] == ["proven", "contradicted"]


@pytest.mark.parametrize(
    "text",
    [
        "Bolt Ltd sent two wires and there were three cash deposits. They totalled $28,200.",
        "She spent $35 on 20 March. The teller rang on 25 March. The next day she withdrew $900.",
        "A teller saw the customer. She withdrew $900 on 21 March.",
        "These deposits totalled $28,200.",
    ],
)
def test_a_reference_that_could_mean_two_things_is_not_guessed(text):
    assert last(text).status in ("unchecked", "partly")


def test_the_facts_beside_an_opinion_are_checked_and_the_opinion_is_not():
    text = "She made three suspicious cash deposits totalling $28,200, which looks deliberate."
    assert (last(text).status, unchecked(text)) == ("partly", ["suspicious", "which looks deliberate"])
    assert last(text.replace("28,200", "22,800")).status == "contradicted"


@pytest.mark.parametrize(
    "text",
    [
        "She denied that Carl Moss sent $1,800 on 4 March.",
        "She tried to deposit $9,500 in cash on 10 March.",
        "Had we known, she would have wired $1,800 to Delta Inc on 4 March.",
        "Carl Moss sent $1,800 on 4 March, she claimed.",
        "A wire of $1,800 to Delta Inc on 4 March was cancelled.",
        "It is doubtful that Carl Moss sent $1,900 on 4 March.",
    ],
)
def test_words_that_could_reverse_a_fact_leave_it_unchecked(text):
    assert (last(text).status, unchecked(text)) == ("unchecked", [text])


@pytest.mark.parametrize(
    ("text", "wrong", "right"),
    [
        ("She made three cash deposits totalling $22,800.", "22,800", "28,200"),
        ("She made four cash deposits totalling $28,200.", "four", "three"),
        ("On 5 March, Carl Moss wired $1,800.", "5", "4"),
        ("She received $1,800 from Bolt Ltd on 4 March.", "Bolt Ltd", "Carl Moss"),
        ("She deposited $9,700 at the Fresno branch on 12 March.", "Fresno", "Clovis"),
        ("A curious windfall worth $1,080 dropped in from Carl Moss on 4 March.", "1,080", "1,800"),
    ],
)
def test_a_contradiction_points_at_the_wrong_words_and_corrects_them(text, wrong, right):
    (error,) = last(text).errors
    assert (error.kind, text[error.start : error.end], error.corrected) == ("false", wrong, text.replace(wrong, right))


def test_a_citation_must_be_a_row_that_the_sentence_is_true_of():
    found = [last(f"Carl Moss sent $1,800 [{name}].") for name in ("T2", "T3", "T99")]
    assert [each.status for each in found] == ["proven", "contradicted", "contradicted"]
    assert found[0].transaction_ids == ("T2",)


@pytest.mark.parametrize("newline", ["\n", "\r\n"])
def test_offsets_count_from_the_start_of_the_text(newline):
    parts = ["Mr. Moss sent $1,800 to the\naccount.", "She spent $35.", "**Bolt Ltd** sent $1,200"]
    parts = [each.replace("\n", newline) for each in parts]
    text = f"# Note{newline * 2}{parts[0]} {parts[1]}{newline * 2}1. {parts[2]}{newline}"
    assert [(text[each.start : each.end], each.status) for each in check_note(text, SCENE)] == [
        (x, "proven") for x in parts
    ]


def test_a_note_past_the_limit_is_refused():
    with pytest.raises(BadInputError, match="limit"):
        check_note("x" * (MAX_NOTE_CHARACTERS + 1), SCENE)


_WORDS = f"{DEPOSITS} These $9,500 of them , and . the first two : from Bolt Ltd she it (“BL”) on 4 March [T1]".split()
_MARKS = ["\n", "\n\n", "- ", "| Date | Amount |\n|---|---|\n|", "|", "#", "=", ">", "```", "*", "\r", "\ufeff", "\x00"]


@settings(max_examples=300)
@given(st.lists(st.sampled_from(_WORDS) | st.sampled_from(_MARKS) | st.text(max_size=3), max_size=25))
def test_any_text_gets_an_answer_and_no_figure_is_passed_over(words):
    text = " ".join(words)
    found = check_note(text, SCENE)
    assert all(0 <= each.start < each.end <= len(text) for each in found)
    assert all(each.start <= x.start <= x.end <= each.end for each in found for x in (*each.unchecked, *each.errors))
    assert all(bool(each.unchecked) is (each.status != "proven") for each in found if each.status != "contradicted")
    sums = [place for place in range(len(text)) if text.startswith("$9,500", place)]
    assert all(any(each.start <= place < each.end for each in found) for place in sums)


def test_no_sentence_of_the_default_writer_is_contradicted():
    ledger = generate(accounts=100, periods=2, seed=1, pattern_share=0.1)
    for brief in islice(cases_of(ledger.rows, ledger.alerts, ledger.customers), 12):
        text = " ".join(prompt.facts_of(outline(brief), brief).values())
        found = check_note(text, notes.scene_of(brief))
        assert found
        assert [text[each.start : each.end] for each in found if each.status == "contradicted"] == []


@pytest.mark.parametrize(
    ("text", "number"),
    [
        ("She paid Delta Inc. Deposits followed.", 2),
        ("She paid Delta Inc. Ruiz then withdrew cash.", 2),
        ("She paid Acme Co. Ltd in cash.", 1),
        ("She paid the U.S. Treasury at 9 a.m. Monday.", 1),
    ],
)
def test_a_full_stop_after_an_abbreviation_ends_a_sentence_unless_a_name_goes_on(text, number):
    assert len([*units(text)]) == number
