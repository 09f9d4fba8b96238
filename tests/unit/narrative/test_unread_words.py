"""What is made of words that the grammar cannot read: slips, the customer's profile, purposes, timelines and dates."""

from datetime import UTC

import pytest

from tests.support.example_ledger import CUSTOMER, ROWS
from tests.support.indicators import BOOK
from tieout.domain.narrative import check_note
from tieout.verifier.offline import Verifier

_REFERENCES = {"T3": "Overpayment", "T7": "Hire", "T8": "Hire deposit"}
_ROWS = [row._replace(description=_REFERENCES.get(row.id, row.description)) for row in ROWS]
_ROWS = [row._replace(receiver_name="Delta University") if row.id == "T3" else row for row in _ROWS]
SCENE = Verifier(_ROWS, [CUSTOMER], UTC, BOOK).scene("A-100")


def last(text):
    return check_note(text, SCENE)[-1]


def both(text):
    """The true and the false sentence, which differ at `{true|false}`."""
    before, _, rest = text.partition("{")
    options, _, after = rest.partition("}")
    return [before + each + after for each in options.split("|")]


@pytest.mark.parametrize(
    "text",
    [
        "Her cousin's little venture was paid {$1,800|$1,080} to Delta University on 4 March.",
        "The little venture's cash haul, we gather, was {$28,200|$82,200}.",
        "Out of nowhere came a $1,200 {wire|cheque} from Bolt Ltd.",
        "Out of nowhere came money from Carl Moss in {Mexico|Panama}.",
        "The little venture received $1,200 from {Bolt Ltd|Delta University} on 2 March.",
        "The little venture {paid $35 to|received $35 from} Elm Store on 20 March.",
        "The little venture took {two|four} wires, one supposes, from Bolt Ltd.",
        "Her little venture got $3,000 from Bolt Ltd. {A day|Five days} later it paid $2,000 to Bolt Ltd.",
        "The little venture paid $2,000 to Bolt Ltd a day {after|before} the last wire.",
    ],
)
def test_a_slip_is_found_among_unread_words_and_nothing_is_proven_by_it(text):
    true, false = (last(each).status for each in both(text))
    assert (true in ("unchecked", "partly"), false) == (True, "contradicted")


@pytest.mark.parametrize(
    "text",
    [
        "A charge of $35 from Elm Store on 20 March looks odd.",
        "She declared the $1,200 from Bolt Ltd on 30 March.",
        "The little venture paid $2,000 on a debt to Carl Moss.",
        "Starting on 10 March, the little venture took three deposits.",
        "The little venture took $28,200 in Fresno and Clovis.",
        "She rang the branch. Five days later the little venture paid $2,000 to Bolt Ltd.",
        "The little venture paid $2,000 to Bolt Ltd five days after the wire was queried.",
        "She says that the little venture got $1,200 from Carl Moss on 2 March.",
        "She drew $1,200 from Bolt Ltd on 2 March.",
        "The little venture took no more than $4,300 from Bolt Ltd, and its takings exceeded $3,000 on 12 March.",
        "- 19 March – 21 March: $35 paid to Elm Store",
        "The little venture's van is worth $2,100.",
        "In 2024 the little venture paid $90,000 to Bolt Ltd.",
        "Bolt Ltd sent two wires over two days.",
        "Three cash deposits totalling $28,200, posted 03/10/2026 to 03/12/2026 or so, on 03/31/2026 looked odd.",
    ],
)
def test_details_that_may_be_of_two_things_are_no_slip(text):
    assert last(text).status != "contradicted"


@pytest.mark.parametrize(
    "text",
    [
        "Ana Ruiz is a chef whose expected monthly activity is {$5,000|$6,000}.",
        "Her profile is set at {$5,000|$500} per month.",
        "She is a chef and is expected to turn over {$5,000|$4,000} a month.",
        "The customer is a chef, banked since {2019|2018}.",
        "She is a chef whose relationship with the Bank began in {February|April} 2019.",
        "She made an overpayment of {$1,800|$1,080} on 4 March.",
        "- {20|22} March – $35 paid to Elm Store",
        "She spent $35 on 03/20/2026. Carl Moss sent $1,800 on {03/04/2026|03/05/2026}.",
        "She paid Delta University once. The university received {$1,800|$1,080}.",
    ],
)
def test_it_is_proven_if_true_and_contradicted_if_not(text):
    assert [last(each).status for each in both(text)] == ["proven", "contradicted"]


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("Her lodger is a nurse and has banked with us since 2019.", "2019"),
        ("She lives with a nurse who has held accounts with us since 2019.", "2019"),
        ("She thinks the venture is sound and has held accounts with us since 2019.", "2019"),
        ("She is a chef whose expected weekly activity is $5,000.", "$5,000"),
        ("She is a chef whose expected monthly spending is $5,000.", "$5,000"),
        ("She is a chef with a client.", "client"),
        ("She is a chef, and Bolt Ltd is a customer since 2019.", "2019"),
        ("- 20 March – $35 to Elm Store; $2,000 to Bolt Ltd", "$2,000"),
        ("- 20 March – She spent $35. She paid $2,000 to Bolt Ltd.", "$2,000"),
        ("She paid $35 for hire.", "hire"),
        ("She received $1,200 as an overpayment.", "overpayment"),
        ("She spent $35 on 20/03/2026 and $900 on 03/21/2026. Carl Moss sent $1,800 on 03/04/2026.", "03/04"),
        ("The university received $1,800.", "university"),
    ],
)
def test_words_that_may_mean_something_else_are_not_marked_as_checked(text, words):
    found = last(text)
    assert found.status == "contradicted" or any(words in text[each.start : each.end] for each in found.unchecked)


def test_an_account_number_with_two_digits_swapped_is_contradicted():
    rows = [row._replace(receiver="70041827") for row in ROWS if row.receiver == "A-100"]
    scene = Verifier(rows, [CUSTOMER.model_copy(update={"accounts": ("70041827",)})], UTC, BOOK).scene("70041827")
    found = [check_note(each, scene)[0].status for each in both("She holds account {70041827|70041872}.")]
    assert found == ["proven", "contradicted"]


@pytest.mark.parametrize(
    "text",
    [
        "Carl Moss wired $1,800; risk rating: low.",
        "Carl Moss: $1,800 received on 4 March; $3,000 received on 15 April.",
        "The account received three cash deposits in March; for example, $1,200 was received on 2 March.",
        "The account received two wires from B-200: $1,800 arrived on 4 March and $3,000 arrived on 15 April.",
        "The account received a $1,800 wire from Carl Moss and made no payments to him.",
    ],
)
def test_pieces_that_hold_apart_do_not_prove_the_whole(text):
    assert last(text).status != "proven"


@pytest.mark.parametrize(
    "text",
    [
        "Bolt Ltd sent $1,200 on 2 March. Starting eight days later, three cash deposits were made totalling $28,200.",
        "For the second, $28,200 came in three deposits between March 10 and March 12.",
        "In March the account began receiving wires from Bolt Ltd. Two were received, totalling $4,200.",
        "Out of nowhere came cash deposits totalling $28,200, the latest on 12 March.",
    ],
)
def test_what_is_true_in_another_sense_is_not_contradicted(text):
    assert last(text).status in ("unchecked", "partly")
