"""What a proof answers, beyond proven or not."""

from dataclasses import replace
from decimal import Decimal

import pytest

from tests.support.example_ledger import ROWS, SCENE, proof_of, scene_of, sentence
from tieout.domain.proof import CaseView, prove
from tieout.domain.proof.grammar import read
from tieout.domain.proof.wording import word


@pytest.mark.parametrize(
    ("example", "kind"),
    [
        ("B-200 sent $1,300 on 2 March.", "false"),
        ("B-200 sent $1,200 to the account and $1,800 to D-400.", "unreadable"),
        ("The $1,200 from B-200 was withdrawn. [T1]", "false"),
        ("B-200 sent two wires. [T1]", "uncited"),
        ("The customer deposited $18,500 in cash. [T4 T5]", "unreadable"),
        ("The customer deposited a total of $18,500 in cash. [T4 T5]", "false"),
        ("The customer deposited $18,500 in cash in March. [T4 T5]", "false"),
        ("The customer tried to deposit $9,500.", "unreadable"),
        ("B-200 paid $1,200 in bribes.", "unreadable"),
    ],
)
def test_false_is_kept_for_what_the_ledger_contradicts(example, kind):
    assert [error.kind for error in proof_of(example).errors] == [kind]


def test_a_true_sentence_is_told_which_rows_to_cite_and_is_proven_with_them():
    (error,) = proof_of("The largest cash deposit was $9,700. [T6]").errors
    assert (error.kind, error.transaction_ids) == ("uncited", ("T4", "T5"))
    assert "also cite these 2 rows" in error.message
    assert proof_of("The largest cash deposit was $9,700. [T4 T5 T6]").proven


def test_the_reading_says_what_was_understood():
    assert proof_of("Carl Moss wired $1,800 on 4 March. [T2]").reading == (
        "On 4 March 2026, the account received a credit by wire from “Carl Moss” of 1,800.00 USD."
    )


def test_the_review_period_is_the_window_of_the_case_and_means_nothing_without_one():
    text = "During the review period the account received {} credits."
    assert [proof_of(text.format(number)).proven for number in (5, 6)] == [True, False]
    assert not proof_of(text.format(5), replace(SCENE, case=None)).proven


def test_matched_no_indicator_is_held_against_the_findings_of_the_case():
    example = "These two transfers matched no indicator. [T1 T7]"
    scenes = [replace(SCENE, case=CaseView(*SCENE.case[:2], found)) for found in ({}, {"cycle": ("T1", "T7", "T99")})]
    assert [proof_of(example, scene).proven for scene in scenes] == [True, False]


def test_an_average_is_rounded_to_the_decimals_of_iso_4217():
    amounts = zip(ROWS[3:6], (100, 100, 101), strict=True)
    scene = scene_of([row._replace(amount=Decimal(amount), currency="HUF") for row, amount in amounts])
    verdicts = [proof_of(f"The credits averaged {x} HUF.", scene).proven for x in ("100.33", "100.00", "100.34")]
    assert verdicts == [True, False, False]


def test_the_account_does_not_send_what_it_received():
    assert not proof_of("On 2 March 2026, the account sent 1,200.00 USD to A-100. [T1]").proven


def test_a_statement_vouches_only_for_its_own_wording():
    true = sentence("B-200 sent $1,200 on 2 March. [T1]")
    statement = read(true.text, SCENE, [ROWS[0]]).strict[0].statement
    text = word(statement, SCENE.book).text
    assert prove(true.model_copy(update={"text": text}), SCENE, statement).proven
    assert not prove(true.model_copy(update={"text": text.replace("1,200", "1,300")}), SCENE, statement).proven
