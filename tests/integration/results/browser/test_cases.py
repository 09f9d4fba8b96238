"""The case page and the queue, as analysts and supervisors use them."""

import asyncio
import re

import pytest
from playwright.async_api import expect

from tests.support.browser import LAPTOP, PASSWORD, PHONE, add_to_narrative, kept, narrative_box, off_the_edge, press
from tests.support.workbench import act, finish_work, load, transfer
from tieout_contracts.ledger import Alert, Customer

pytestmark = pytest.mark.asyncio(loop_scope="session")
at_both_sizes = pytest.mark.parametrize("viewport", [LAPTOP, PHONE], ids=["laptop", "phone"])

HIGH = "/app/case?id=HIGH"
WIRED = "The customer wired $28,000 to ACC-2 on 5 March 2026."
SENT = "On 5 March 2026, the account sent 28,000.00 USD to ACC-2."
ONE_CARD = {"text": "The account made only one card payment.", "transaction_ids": ["T-5"]}
INVOICE = "Invoice 2026-0417, consulting services for the second quarter, as agreed by telephone"


async def review(client, alert_id="HIGH"):
    return (await client.get(f"/cases/{alert_id}")).json()["review"]


async def deeds(bench, action):
    return [row[0] for row in await bench.sql("SELECT id FROM actions WHERE action = $1 ORDER BY id", action)]


async def arrive(bench, *rows):
    await load(bench.context, rows)
    await finish_work(bench.context)


async def says(page, words):
    """Where the person is looking."""
    await expect(page.locator(".answer")).to_contain_text(words)
    await expect(page.locator(".answer .notice > div")).to_be_in_viewport()


async def decide(page, move, reason):
    await page.get_by_label("Reason").fill(reason)
    await press(page, move)


async def with_wire(bench):
    """The note starts with a sentence that the tests know."""
    client = await bench.api("bob", "analyst")
    assert (await act(client, "HIGH", "add_sentence", place=0, text=WIRED, transaction_ids=["T-4"])).is_success
    return client


@at_both_sizes
async def test_saving_one_box_keeps_the_others_and_escalating_waits_for_them(bench, person, viewport):
    page = await person("ana", "analyst", HIGH, viewport)
    text = await add_to_narrative(page, WIRED)
    await page.get_by_label("Finding or comment").fill("No reason was given for the cash.")
    await page.get_by_label("Kind of finding").select_option("suspicion")
    await expect(page.locator("#proof")).to_contain_text(re.compile(r"(\d+) sentences: \1 proven"))
    await decide(page, "Escalate", "Cash under the threshold.")
    await says(page, "not saved yet")
    await press(page, "Add finding")
    await expect(page.locator("#needed b")).to_have_text(["Research", "Contact", "Action", "Unknown"])
    await expect(page.get_by_label("Narrative", exact=True)).to_have_value(text)
    await page.reload()
    await expect(page.get_by_label("Narrative", exact=True)).to_have_value(text)
    assert await off_the_edge(page) == []
    await press(page, "Save narrative")
    await expect(page.locator(".sentence").last).to_contain_text("by ana")
    await expect(page.get_by_label("Reason")).to_have_value("Cash under the threshold.")
    await page.get_by_role("button", name="Escalate").dblclick()
    await says(page, "You proposed escalation, here and in 2 other cases.")
    await page.reload()
    await expect(page.locator("h1")).to_contain_text("Awaiting approval")
    frozen = await review(await bench.api("ana", "analyst"))
    assert (frozen["narrative"][-1]["text"], frozen["findings"][0]["kind"]) == (WIRED, "suspicion")
    assert len(await deeds(bench, "escalate")) == 3


async def test_a_decision_sent_after_the_session_ended_goes_through_on_signing_in(bench, person):
    page = await person("ana", "analyst", "/app/case?id=LOW-0")
    await page.get_by_label("Reason").fill("A salary.")
    await kept(bench, "A salary.")
    await bench.sql("DELETE FROM sessions")
    await press(page, "Close")
    await page.get_by_role("dialog").get_by_label("Password").fill(PASSWORD)
    await press(page.get_by_role("dialog"), "Sign in")
    await says(page, "You closed the case.")
    assert await deeds(bench, "close") == ["LOW-0"]


@at_both_sizes
async def test_a_colleagues_decision_is_told_and_what_was_typed_stays(bench, person, viewport):
    page = await person("ana", "analyst", HIGH, viewport)
    other = await person("bea", "analyst", HIGH, viewport)
    text = await add_to_narrative(page, WIRED)
    await other.get_by_label("Reason").fill("My own reason.")
    await act(await bench.api("bob", "analyst"), "HIGH", "escalate", reason="Textbook structuring.")
    await press(page, "Save narrative")
    await press(other, "Escalate")
    for each, typed in ((page, text), (other, "My own reason.")):
        await says(each, "bob proposed escalation: “Textbook structuring.”")
        await expect(each.get_by_label("Your unsent text")).to_have_value(typed)


@at_both_sizes
async def test_two_people_on_one_note_lose_nothing_unseen(bench, person, viewport):
    bob = await with_wire(bench)
    before = [each["text"] for each in (await review(bob))["narrative"]]
    page = await person("ana", "analyst", HIGH, viewport)
    box, mine = await narrative_box(page), WIRED.replace("wired", "sent")
    await box.fill((await box.input_value()).replace(WIRED, mine))
    await act(bob, "HIGH", "edit_sentence", place=0, text=SENT, transaction_ids=["T-4"])
    await press(page, "Save narrative")
    await says(page, f"bob edited a sentence: “{SENT}”")
    await expect(page.locator(".editor .notice details")).to_contain_text(SENT)
    await press(page, "Save narrative")
    await says(page, "You edited the narrative.")
    assert [each["text"] for each in (await review(bob))["narrative"]] == [mine, *before[1:]]


async def test_without_scripts_a_stale_form_comes_back_with_its_text(bench, person):
    page = await person("ana", "analyst", HIGH, java_script_enabled=False)
    wrong = await add_to_narrative(page, WIRED.replace("28", "27"))
    bob = await with_wire(bench)
    await press(page, "Save narrative")
    await says(page, "bob added a sentence")
    await expect(page.get_by_label("Narrative", exact=True)).to_have_value(wrong)
    await press(page, "Save narrative")
    await expect(page.locator(".note .fault")).to_contain_text("27,000")
    await act(bob, "HIGH", "add_sentence", text=SENT, transaction_ids=["T-4"])
    await decide(page, "Escalate", "My own reason.")
    await says(page, "bob added a sentence")
    await expect(page.get_by_label("Reason")).to_have_value("My own reason.")


async def test_a_decision_outlives_a_coffee_and_comes_back_for_a_large_payment(bench, person):
    ana = await bench.api("ana", "analyst")
    await act(ana, "HIGH", "add_sentence", **ONE_CARD)
    await act(ana, "HIGH", "add_finding", text="No reason was given.")
    await act(ana, "HIGH", "escalate", reason="Structuring.")
    page = await person("sam", "supervisor", HIGH)
    await decide(page, "Send back", "Ask the branch first.")
    await expect(page.locator("#decision .opinion").last).to_contain_text("Ask the branch first.")
    await act(ana, "HIGH", "escalate", reason="The branch knows nothing.")
    await page.reload()
    await decide(page, "Approve escalation", "Agreed.")
    await says(page, "You approved")
    await arrive(bench, transfer("COFFEE", 12, "ACC-1", "CAFE", "3.20", "card"))
    page = await person("ana", "analyst", HIGH)
    await expect(page.locator("h1")).to_contain_text("Escalated")
    await expect(page.locator("main > .notice")).to_contain_text("changed nothing material")
    await expect(page.locator(".sentence").last).to_contain_text(ONE_CARD["text"])
    await page.locator("summary", has_text="Export").click()
    async with page.expect_download() as saving:
        await page.get_by_role("link", name="Narrative, as plain text").click()
    lines = (await (await saving.value).path()).read_text().splitlines()
    assert (lines[0], lines[3], lines[5][:16]) == ("Case: HIGH, version 1", "Outcome: Escalated", "Approved by: sam")
    await arrive(bench, transfer("LARGE", 13, "ACC-7", "ACC-1", "7300.55"))
    await page.reload()
    await expect(page.locator("main > .notice")).to_contain_text("Money in went from 28,700.10 USD to 36,000.65 USD.")
    await expect(page.locator("#findings")).to_contain_text("No reason was given.")
    await expect(page.locator("#decision button")).to_have_text(["Escalate"])
    await expect(page.locator(".sentence del")).to_have_text(ONE_CARD["text"])
    await page.get_by_role("link", name="Correct or remove it").click()
    box = page.get_by_label("Narrative", exact=True)
    await box.fill((await box.input_value()).replace(ONE_CARD["text"], ""))
    await press(page, "Save narrative")
    await expect(page.locator("#note header .badge")).to_have_text("Verified")


async def test_a_case_is_written_on_and_decided_while_every_step_is_overtaken_by_a_feed(bench, person):
    async def five_more():
        numbers = [next(counter) for _ in range(5)]
        await arrive(bench, *(transfer(f"F-{n}", 20, "ACC-1", "CAFE", "1.05", "card") for n in numbers))

    counter = iter(range(100))
    page = await person("ana", "analyst", HIGH)
    await add_to_narrative(page, WIRED)
    await page.get_by_label("Finding or comment").fill("No reason was given.")
    await page.get_by_label("Reason").fill("Structuring.")
    for button, done in (
        ("Save narrative", "edited the narrative"),
        ("Add finding", "added a finding"),
        ("Escalate", "proposed"),
    ):
        await five_more()
        await press(page, button)
        await says(page, f"You {done}")
    page = await person("sam", "supervisor", HIGH)
    await five_more()
    await asyncio.gather(five_more(), decide(page, "Approve escalation", "Agreed."))
    await says(page, "You approved the escalation, here and in 2 other cases.")
    await expect(page.locator(".sentence").last).to_contain_text(WIRED)


async def test_a_corrected_sentence_is_no_longer_withheld_and_an_empty_note_is_not_verified(bench, person):
    page = await person("ana", "analyst", "/app/case?id=WITHHELD")
    await page.get_by_role("link", name="Correct it").click()
    box = page.get_by_label("Narrative", exact=True)
    await box.fill((await box.input_value()).rpartition("\n\n")[0] + f"\n\n{WIRED}")
    await press(page, "Save narrative")
    await expect(page.locator("#note header .badge")).to_have_text("Verified")
    await expect(page.locator("#withheld")).to_have_count(0)
    ana = await bench.api("ana", "analyst")
    for _ in (await review(ana, "LOW-0"))["narrative"]:
        await act(ana, "LOW-0", "remove_sentence", place=0)
    await page.goto("/app/case?id=LOW-0")
    await expect(page.locator("#note header .badge")).to_have_text("Manual review")
    await decide(page, "Escalate", "Odd.")
    await says(page, "is empty")


async def test_a_customers_alerts_are_taken_and_closed_together_with_a_second_look(bench, person):
    await act(await bench.api("bob", "analyst"), "WITHHELD", "add_finding", text="I rang them.", kind="contact")
    page = await person("ana", "analyst", HIGH)
    await expect(page.locator("#findings .opinion")).to_contain_text("on WITHHELD")
    await page.locator("summary", has_text="Unassigned").click()
    await press(page, "Assign to me")
    await says(page, "here and in 2 other cases")
    await page.locator("#together input[type=checkbox]:not([value=WITHHELD])").uncheck()
    await decide(page, "Close", "False positive")
    await says(page, "say in a sentence what explains the match")
    await decide(page, "Close", "The cash is a market stall's takings, and invoices agree.")
    await says(page, "It waits for a second look")
    page = await person("bea", "analyst", "/app/case?id=WITHHELD")
    await decide(page, "Confirm closure", "I saw the invoices.")
    await says(page, "You confirmed the closure, here and in 1 other case.")
    assert await deeds(bench, "confirm_close") == ["HIGH", "WITHHELD"]


@at_both_sizes
async def test_a_figures_answer_and_its_rows_are_in_view_and_descriptions_are_whole(bench, person, viewport):
    rows = [transfer(f"IN-{n}", n + 1, "PAYER", "BUSY", "100.01") for n in range(18)]
    rows += [transfer(f"OUT-{n}", n % 28 + 1, "BUSY", "SHOP", "7.00", description=INVOICE) for n in range(60)]
    await load(bench.context, rows, [Alert(id="BUSY", account="BUSY", start="2026-03-01", end="2026-03-31")])
    await finish_work(bench.context)
    page = await person("ana", "analyst", "/app/case?id=BUSY", viewport)
    figure = page.get_by_role("button", name="1,800.18 USD").first
    await figure.click()
    await expect(page.locator("#ledger tbody tr:visible")).to_have_count(18)
    last_in_view = page.locator("#ledger .lit").nth(12 if viewport is LAPTOP else 3)
    for each in (page.locator("#working .arithmetic"), last_in_view, figure):
        await expect(each).to_be_in_viewport()
    await figure.click(trial=True)  # nothing covers it
    assert await off_the_edge(page) == []
    await page.get_by_label("Only lit rows").uncheck()
    await expect(page.locator("#ledger tbody tr:visible")).to_have_count(78)
    await press(page, "Clear")
    assert await page.locator(".description").first.evaluate("it => it.scrollHeight <= it.clientHeight")
    for menu in ("Unassigned", "Export"):
        await page.locator("summary", has_text=menu).click()
        assert await off_the_edge(page) == []
        await page.keyboard.press("Escape")


async def test_the_note_is_shown_and_exported_in_its_paragraphs(bench, person):
    await bench.sql("ALTER TABLE verdicts DISABLE TRIGGER append_only")
    for place in (1, 2):
        change = f"jsonb_set(body::jsonb, '{{narrative,{place},paragraph}}', '{90 + place}')"
        await bench.sql(f"UPDATE verdicts SET body = {change} WHERE id = 'HIGH'")
    ana = await bench.api("ana", "analyst")
    told = (await act(ana, "HIGH", "add_sentence", place=2, text=WIRED, transaction_ids=["T-4"])).json()["narrative"]
    page = await person("ana", "analyst", HIGH)
    await expect(page.locator(".note > .prose").nth(1).locator(".sentence")).to_have_count(2)
    paragraphs = (await ana.get("/cases/HIGH/export/narrative.txt")).text.split("\n\n")
    assert paragraphs[2:5] == [told[0]["text"], f"{told[1]['text']} {WIRED}", told[3]["text"]]


@at_both_sizes
async def test_bulk_close_happens_once_and_skips_what_a_colleague_wrote_on(bench, person, viewport):
    bob = await bench.api("bob", "analyst")
    await act(bob, "LOW-0", "assign", assignee="bob")
    await act(bob, "LOW-1", "add_finding", text="The employer is a shell.")
    page = await person("ana", "analyst", "/app/queue?recommendation=close", viewport)
    assert await off_the_edge(page) == []
    await expect(page.get_by_label("Choose LOW-0")).to_have_count(0)
    await page.get_by_label("Reason for closing").fill("Salaries.")
    await press(page, "Close chosen")
    await says(page, "Choose at least one case.")
    await page.get_by_label("Choose every").check()
    await page.get_by_role("button", name="Close chosen").dblclick()
    await says(page, "Closed 9 cases, and sent 1 for a second look. Skipped LOW-1")
    await page.reload()
    await expect(page.locator(".row-link")).to_have_text(["LOW-0", "LOW-1"])
    assert len(await deeds(bench, "close_in_bulk")) == 10


async def test_a_search_says_which_tab_its_matches_are_under(bench, person):
    await load(bench.context, customers=[Customer(id="C-9", name="José Núñez", accounts=["OWNER-LOW-3"])])
    await finish_work(bench.context)
    await act(await bench.api("bob", "analyst"), "LOW-3", "close", reason="A salary.")
    page = await person("ana", "analyst", "/app/queue")
    await page.get_by_label("Search these cases").fill("nunez")
    await press(page, "Filter")
    await expect(page.locator(".tabs [href*='state='] .count")).to_have_text(["0", "0", "0", "0", "1"])
    await page.get_by_role("link", name="Closed (1)").click()
    await expect(page.locator(".row-link")).to_have_text(["LOW-3"])
    await page.goto("/app/queue?indicator=structuring")
    await expect(page.locator(".tabs [href*='state='] .count")).to_have_text(["3", "0", "0", "0", "0"])
