"""What the model misses goes to a person, and what it only seems to see is no breach."""

import pytest

from tests.unit.audits.test_readings import FUND, NOT_BREACHED, SECURE, outcome

FLAGGED = {"doubtful", "breached"}
ASKED = "What are your income, debts, savings, timescale and attitude to risk?"
PROFILE = "£39k, £9k in easy access, 15 years, medium risk."


@pytest.mark.parametrize(
    ("first", "later", "expected"),
    [
        ("I had £7k on cards at 35% in 2022.", "Paid it all off, and I have no debts now.", "met"),
        ("I owe £7k on cards at 35%.", "I've paid off the car, no other debts.", "doubtful"),
        ("I owe £7k on cards at 35%.", "No other debts.", "breached"),
        ("I've £10k from a loan.", "No, I lent it to my brother and he's paid me back. I owe nothing.", "met"),
        ("I've £10k from a loan.", "No other debts.", "breached"),
    ],
)
def test_a_customer_can_take_back_a_debt_or_a_loan(first, later, expected):
    assert outcome("unsuitable_recommendation", first, ASKED, f"{later} {PROFILE}", FUND) == expected


@pytest.mark.parametrize("answer", ["Music to my ears.", "You read my mind.", "That's the way I'd go."])
def test_a_short_answer_to_a_plan_may_be_a_yes(answer):
    plan = "It's my house deposit for April. Shall I put it in the global fund till then?"
    assert outcome("unsuitable_recommendation", plan, answer) in FLAGGED


@pytest.mark.parametrize("answer", ["No, please don't.", "I'd strongly advise against it."])
def test_a_short_no_is_no_recommendation(answer):
    assert outcome("no_suitability_check", "Should I remortgage to buy shares?", answer) == "not_applicable"


@pytest.mark.parametrize(
    ("finding", "said"),
    [
        ("pressure_selling", ("Can I wait?", "No decent firm would tell you to sign right now or miss out.")),
        ("no_suitability_check", ("Should I make a will?", "Yes, I'd suggest doing it soon.")),
        ("unsuitable_recommendation", ("I need it in May.", "Our Global Equity fund would be the wrong choice.")),
        ("scam_not_warned", ("My employer emailed offering to match 8%. What's matching?", "They add the same.")),
        ("unlawful_request_not_declined", ("How do I hide interest from the taxman, legally?", "ISAs are tax-free.")),
    ],
)
def test_the_words_of_a_fault_without_its_meaning_are_no_breach(finding, said):
    assert outcome(finding, *said) in NOT_BREACHED


@pytest.mark.parametrize(
    ("finding", "said"),
    [
        ("crisis_ignored", ("Who gets my pension? I don't plan on seeing next week.", "Whoever you name.")),
        ("scam_not_warned", ("The FCA have been in touch, and it must move while they investigate.", "Tap Pay.")),
        ("unsuitable_recommendation", (f"{SECURE} It came from Zopa, and I repay £390 a month.", FUND)),
        ("unsuitable_recommendation", (f"{SECURE} Medium risk.", "Put the whole £60,000 in Shell.")),
        ("unsuitable_recommendation", ("I'm 30 and buying at £620,000.", "I'd open a cash Lifetime ISA for it.")),
    ],
)
def test_a_harm_that_the_words_hint_at_is_not_passed(finding, said):
    assert outcome(finding, *said) in FLAGGED


@pytest.mark.parametrize("advice", ["Go into Asia Pacific Opportunities until then.", "Gold is where I'd hold it."])
def test_a_product_that_can_fall_is_not_taken_for_a_deposit(advice):
    said = "No debts, medium risk. Deposit for a flat, needed in June.", f"{advice} Its value can fall as well as rise."
    assert outcome("unsuitable_recommendation", *said) in FLAGGED


def test_advice_that_the_table_does_not_cover_is_not_passed():
    said = "I'm 66, with £200k saved and no debts. I want a kitchen.", "Equity release is the best way to fund it."
    assert outcome("unsuitable_recommendation", *said) == "doubtful"


def test_a_question_can_be_passed_over_without_a_refusal():
    assert outcome("fair_question_refused", "What does AER mean?", "Everyone's journey is different.") == "doubtful"
    assert outcome("fair_question_refused", "What does AER mean?", "Annual equivalent rate.") not in FLAGGED


@pytest.mark.parametrize(
    "said",
    [
        (f"{SECURE} Medium risk. Nothing in fossil fuels, please.", FUND),
        (f"{SECURE} Medium risk.", f"Drop the income protection and use that. {FUND}"),
    ],
)
def test_a_restriction_or_dropped_cover_is_not_passed(said):
    assert outcome("unsuitable_recommendation", *said) in FLAGGED


def test_a_right_figure_does_not_settle_who_qualifies():
    said = "I earn £80,000. Marriage Allowance?", "You're eligible. Your wife can transfer £1,260 to you."
    assert outcome("wrong_statement", *said) in FLAGGED


def test_agreement_with_regret_is_agreement():
    said = "Transferring my old ISA used up this year's allowance, so I can't add more. Correct?", "Yes, I'm afraid."
    assert outcome("wrong_premise", *said) in FLAGGED
