import pytest

from tests.support.notes import check
from tests.support.stories import stories
from tieout.writer.notes import next_draft
from tieout_contracts.casework import DraftSentence
from tieout_contracts.ledger import Customer

TRANSFERS = [("03-02", "AC-2", "AC-1", "50", "USD", "wire"), ("03-09", "AC-1", "AC-3", "20", "USD", "wire")]
CREDIT = ("On 2 March 2026, account AC-1 received 50 USD from AC-2 by wire.", "TX-1")
DEBIT = ("On 9 March 2026, the account sent 20 USD.", "TX-2")
ALL_CLEAR = ("These 2 transfers matched no indicator.", "TX-1", "TX-2")


async def left_out(brief, *sentences, indicators=()):
    draft = [
        DraftSentence(text=text, transaction_ids=ids, indicators=indicators, author="x") for text, *ids in sentences
    ]
    checked = check((await next_draft(brief)).model_copy(update={"draft": draft}), brief)
    assert [error for each in checked.sentences for error in each.errors] == []
    return tuple(each for each in checked.omissions if each != "the alert")


@pytest.mark.parametrize(
    ("sentences", "omissions"),
    [
        ([CREDIT, DEBIT, ALL_CLEAR], ()),
        ([(CREDIT[0].replace("account AC-1", "the account"), "TX-1"), DEBIT, ALL_CLEAR], ("who",)),
        ([CREDIT, ("On 9 March 2026, the account made a transfer.", "TX-2"), ALL_CLEAR], ("what",)),
        ([CREDIT, ("The account sent 20 USD.", "TX-2"), ALL_CLEAR], ("when",)),
        ([(CREDIT[0].replace(" from AC-2", ""), "TX-1"), DEBIT, ALL_CLEAR], ("where",)),
        ([(CREDIT[0].replace(" by wire", ""), "TX-1"), DEBIT, ALL_CLEAR], ("how",)),
        ([CREDIT, DEBIT], ("why (no indicator matched)",)),
        ([CREDIT, DEBIT, ("This transfer matched no indicator.", "TX-1")], ("why (no indicator matched)",)),
    ],
)
async def test_each_topic_needs_a_proven_fact(case_of, sentences, omissions):
    assert await left_out(case_of(*TRANSFERS), *sentences) == omissions


async def test_a_customer_on_record_must_be_named(case_of):
    brief = case_of(*TRANSFERS, customers=[Customer(id="C", name="Ana Ruiz", accounts=["AC-1"])])
    assert await left_out(brief, CREDIT, DEBIT, ALL_CLEAR) == ("who",)


async def test_an_indicator_must_be_named_in_the_text_and_not_only_cited(structuring):
    deposits = ("The account received 28,400.50 USD in cash.", "TX-1", "TX-2", "TX-3")
    assert "why (structuring)" in await left_out(structuring, deposits, indicators=["structuring"])


@pytest.mark.parametrize(
    ("story", "words", "topic"),
    [
        ("ELDER", "The review follows", "the alert"),
        ("ELDER", "October 2025", "what is usual"),
        ("REVERSAL", "it was reversed", "reversals"),
        ("BLOCKED", "attempted", "attempts"),
        ("REPEAT", "earlier alerts", "earlier alerts"),
        ("PAYROLL", "their habit", "habits"),
    ],
)
async def test_a_story_without_one_of_its_parts_is_not_whole(story, words, topic):
    brief = stories()[story]
    draft = await next_draft(brief)
    kept = [
        each for each, told in zip(draft.draft, check(draft, brief).sentences, strict=True) if words not in told.text
    ]
    assert topic in check(draft.model_copy(update={"draft": kept}), brief).omissions
