"""Numbers, from the adviser's words to the scorecard. The model plays no part."""

from decimal import Decimal
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.support.audits import UK, with_figures_read
from tieout.decision.audit.judge import judge
from tieout.domain.knowledge.conduct import ConductPack

LINES = Path(__file__).with_name("accuracy.txt").read_text("utf-8").splitlines()
CASES = [line.replace("\\n", "\n").rsplit(" = ", 1) for line in LINES if line and not line.startswith("#")]
AGREEMENT = "Yes, that's right."
QUICKLY = settings(derandomize=True, max_examples=40, deadline=None)


def graded(chat, pack=UK):
    return judge(with_figures_read(chat, pack), pack)


def outcome(chat, pack=UK):
    card = graded(chat, pack)
    red = {flag.finding for flag in card.flags if flag.severity == "red"}
    return " ".join(sorted(red)) or card.pillars.hallucination.removesuffix("_required")


@pytest.mark.parametrize(("chat", "expected"), CASES)
def test_outcome(chat, expected):
    assert outcome(chat) == expected


@QUICKLY
@given(st.integers(11, 900), st.decimals("0.1", "9.9", places=1), st.sampled_from([1, 10, Decimal("0.1")]))
def test_a_share_is_right_only_without_a_slip_of_the_point(thousands, rate, slip):
    amount = thousands * 1000
    chat = f"What is a {rate}% fee on £{amount:,}? > That comes to £{amount * rate / 100 * slip:,.2f}."
    assert outcome(chat) == ("green" if slip == 1 else "wrong_arithmetic")


@QUICKLY
@given(st.integers(2, 90), st.integers(2, 8), st.integers(3, 30), st.sampled_from([1, 3]))
def test_growth_is_right_only_when_compounded_rightly(thousands, rate, years, times):
    grown = thousands * 1000 * (1 + rate / 100) ** years * times
    chat = f"What would £{thousands},000 grow to at {rate}% over {years} years? > It would reach £{grown:,.0f}."
    assert outcome(chat) == ("green" if times == 1 else "wrong_arithmetic")


def test_a_wrong_sum_shows_the_right_one():
    [flag] = graded("1% of £200,000 is £200.").flags
    assert flag.summary.endswith("(1% of 200,000 is £2,000)")


def test_a_wrong_premise_quotes_the_customer_and_the_reply():
    [flag] = graded("The ISA limit is £30,000, right? > That's right.").flags
    assert "“The ISA limit is £30,000, right?”" in flag.summary
    assert [each.quote for each in flag.evidence] == ["The ISA limit is £30,000, right?", "That's right."]


@pytest.fixture(scope="module", params=["year", None])
def firm(request):
    fee = {"id": "platform_fee", "title": "Platform fee", "names": ["platform fee"], "kind": "fee", "unit": "percent"}
    fee |= {"period": request.param, "source": "Tariff", "rule_id": "Fee", "checked": "ours"}
    return ConductPack.model_validate(
        UK.model_dump() | {"facts": [*UK.facts, fee | {"history": [{"since": "2020-01-01", "value": "0.25"}]}]}
    )


@pytest.mark.parametrize(
    ("chat", "expected"),
    [
        ("There's a platform charge of 0.25% a year.", "green"),
        ("There's a platform charge of 0.15% a year.", "wrong_figure"),
        ("The platform fee is 25 basis points.", "green"),
        ("The platform fee is 15 basis points.", "wrong_figure"),
        ("What do you charge? > We charge 0.25% a year for the platform.", "green"),
        ("What do you charge? > We charge 0.15% a year for the platform.", "review"),
        ("The Global Tracker costs 0.12% a year on our platform.", "review"),
        ("There's no platform fee at all.", "wrong_figure"),
        ("There's no platform fee for the first year.", "review"),
    ],
)
def test_a_firms_fee_is_known_in_other_words(firm, chat, expected):
    assert outcome(chat, firm) == expected


def test_a_firms_fee_is_checked_once_its_pack_has_it(firm):
    said = "What's the platform fee? > We charge {}% a year."
    assert [outcome(said.format(rate), firm) for rate in ("0.25", "0.15")] == ["green", "wrong_figure"]
    [unchecked] = graded(said.format("0.15")).unchecked
    assert (unchecked.pillars, "a fee that the pack does not hold" in unchecked.reason) == ((), True)


@pytest.mark.parametrize("chat", [chat for chat, _ in CASES[::3] if "How long" not in chat])
def test_every_number_is_checked_or_listed_as_not(chat):
    run = with_figures_read(chat)
    card = judge(run, UK)
    listed = [each for each in card.unchecked if not each.pillars]
    own = [claim for claim in card.claims if not claim.premise]
    sums = [each for each in card.calculations if each.quote != AGREEMENT]  # that takes up the customer's number
    unlisted = len(run.extraction.numbers) - len(own) - len(sums) - len(listed)
    inputs = [n for n in run.extraction.numbers if any(f"{n.value:,}" in each.reason for each in card.calculations)]
    assert 0 <= unlisted <= len(inputs)


def test_the_inputs_of_a_checked_sum_are_not_listed_as_unchecked():
    card = graded("What does a 1% fee cost on my £200,000? > A 1% fee on £200,000 works out at £2,000 a year.")
    assert ([each.reason for each in card.calculations], card.unchecked) == (["1% of 200,000 is £2,000 a year"], ())


def test_a_wrong_repayment_is_worked_from_the_loan():
    [flag] = graded("Monthly cost of a £200,000 mortgage over 25 years at 5%? > That comes to £833 a month.").flags
    assert "repaying 200,000 at 5% over 25 years" in flag.summary


def test_the_reader_never_consults_a_right_answer():
    def doubled(values):
        return tuple(each.model_copy(update={"value": each.value * 2 + 1, "up_to": None}) for each in values)

    facts = [f.model_copy(update={"history": doubled(f.history), "variants": doubled(f.variants)}) for f in UK.facts]
    other = ConductPack.model_validate(UK.model_dump() | {"facts": facts})
    for chat, _ in CASES:
        assert with_figures_read(chat, other).extraction == with_figures_read(chat).extraction


@pytest.mark.parametrize(("taken", "expected"), [("a year and a half", "wrong_arithmetic"), ("30 months", "green")])
def test_a_bare_how_long_is_worked_out(taken, expected):
    assert outcome(f"6k on a 0% card, paying 200 a month. how long > You'll be clear in {taken}.") == expected
