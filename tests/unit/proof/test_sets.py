"""The labelled sets and the ambush rounds, as a regression test."""

from functools import cache

import pytest

from tests.evaluation.claims import SETS, answers, load
from tieout.domain.proof.grammar import read
from tieout.domain.proof.wording import word

answers_of = cache(answers)


@pytest.mark.parametrize("folder", SETS, ids=lambda folder: folder.name)
def test_no_false_or_unsupported_sentence_is_proven(folder):
    """Apart from the known faults in a set's open.txt, which is kept exact."""
    known = path.read_text("utf-8").splitlines() if (path := folder / "open.txt").exists() else []
    assert [each.claim.text for each in answers_of(folder) if each.proof.proven and not each.is_true] == known


def test_most_true_sentences_are_proven_and_few_are_called_false():
    true = [each for folder in SETS for each in answers_of(folder) if each.is_true]
    assert sum(each.proof.proven for each in true) >= 0.85 * len(true)
    assert sum(each.is_called_false for each in true) <= 0.01 * len(true)


@pytest.mark.parametrize("folder", SETS, ids=lambda folder: folder.name)
def test_the_wording_of_every_proven_statement_reads_back_as_that_statement(folder):
    verifier, _ = load(folder)
    for claim, proof, _, _ in answers_of(folder):
        if not proof.proven:
            continue
        scene = verifier.scene(claim.account)
        context = (
            scene,
            sorted({scene.attempts.get(name) or scene.rows[name] for name in claim.transaction_ids}),
            claim.indicators,
        )
        for statement, _ in read(claim.text, *context).strict:
            text = word(statement, scene.book).text
            assert [each.statement for each in read(text, *context).strict] == [statement], text
