"""From an alert to a recorded filing, in a browser."""

import hashlib
from decimal import Decimal
from math import ceil
from xml.etree import ElementTree

import pytest
import pytest_asyncio
import xmlschema
from argon2 import PasswordHasher
from playwright.async_api import expect

from tests.support.browser import PHONE, in_both_browsers, kept, off_the_edge, press
from tests.support.filing import APPROVING, ESCALATING, FILING, FOLDER, done, repeat_alert, start, step
from tests.support.reports import FINCEN_SCHEMA, needs_fincen_schema
from tests.support.workbench import copy_of
from tieout.application import users
from tieout.application.verification import seal_and_verify
from tieout.intake.files import read_rows
from tieout.results.people import sessions

pytestmark = pytest.mark.asyncio(loop_scope="session")

# The other three (TAVERN, PAYROLL, REVERSAL) are innocent. REPEAT continues STR-A.
REPORTABLE = ("MULE", "STR-A", "STR-B", "SPLIT", "FUNNEL", "ELDER", "ELDER-2", "RING-1", "RING-2", "RING-3")
REPORTABLE += ("BLOCKED", "UKCASH", "REPEAT")
RATES = {"FUNNEL": ("MXN", "0.05"), "RING-1": ("EUR", "1.08"), "UKCASH": ("GBP", "1.27")}


@pytest_asyncio.fixture(loop_scope="session")
async def bench(servers, stories_database, tmp_path, monkeypatch):
    for module in (users, sessions):
        monkeypatch.setattr(module, "HASHER", PasswordHasher(time_cost=1, memory_cost=64, parallelism=1))
    async with copy_of(servers, stories_database, tmp_path, **FILING) as opened:
        yield opened


async def save(page):
    await press(page, "Save and check")
    await expect(page.locator(".choosing .answer")).to_have_text("Saved.")


async def report_on(analyst, supervisor, alert_id, reference):
    """All that anyone types is two reasons, a rate where one is needed, and the regulator's reference."""
    await analyst.goto(f"/app/case?id={alert_id}")
    await analyst.get_by_role("link", name="Prepare a report").click()
    await press(analyst, "Continue 31000000000001" if alert_id == "REPEAT" else "Start a FinCEN SAR")
    if alert_id in RATES:
        currency, rate = RATES[alert_id]
        await expect(analyst.locator("#problems")).to_contain_text(f"Rate for {currency}")
        await expect(analyst.get_by_role("button", name="Propose the report")).to_be_disabled()
        await analyst.get_by_label(f"USD for 1 {currency}").fill(rate)
        await analyst.get_by_label("Whose rate it is").fill("Central bank")
        await save(analyst)
    if alert_id.startswith("ELDER"):  # no record says whether the payee is a person
        await analyst.locator(".party").first.get_by_role("combobox").first.select_option("person")
        await save(analyst)
    await analyst.get_by_label("Reason for escalating").fill(ESCALATING)
    await press(analyst, "Propose the report")
    await expect(analyst.locator("h1")).to_contain_text("Awaiting approval")

    await supervisor.goto(f"/app/report?id={alert_id}")
    shown = await supervisor.locator("#exact pre").text_content()
    await supervisor.get_by_label("Reason for approving").fill(APPROVING)
    await press(supervisor, "Approve the report")
    await supervisor.get_by_label("Regulator's reference").fill(reference)
    content = await (await supervisor.request.get(await supervisor.locator("#download").get_attribute("href"))).body()
    await press(supervisor, "Record the filing")
    await expect(supervisor.locator("#deadline")).to_contain_text(reference)
    assert content.decode() == shown
    return content


async def test_each_reportable_story_goes_from_alert_to_recorded_filing(bench, person):
    ana, sam = await person("ana", "analyst", "/app/queue"), await person("sam", "supervisor", "/app/queue")
    ledger, files = {row.id: row for row in read_rows(FOLDER / "ledger.csv")}, {}
    for number, alert_id in enumerate(REPORTABLE):
        if alert_id == "REPEAT":
            await repeat_alert(bench.context)
        files[alert_id] = await report_on(ana, sam, alert_id, f"31{number:012}")

    api = await bench.api("ana", "analyst")
    for alert_id, content in files.items():
        paper = done(await api.get(f"/cases/{alert_id}/reports/1"))["paper"]
        assert (paper["digest"], b"DRAFT" in content) == (hashlib.sha256(content).hexdigest(), False)
        rows, own = [ledger[key] for key in paper["report"]["choices"]["transaction_ids"]], paper["report"]["accounts"]
        rate = Decimal(RATES.get(alert_id, ("USD", 1))[1])
        worth = {row.id: row.amount if row.currency == "USD" else round(row.amount * rate, 2) for row in rows}
        came_in = sum(worth[row.id] for row in rows if row.receiver in own and row.sender not in own)
        went_out = sum(worth[row.id] for row in rows if row.sender in own and row.receiver not in own)
        assert ElementTree.fromstring(content).get("TotalAmount") == str(ceil(max(came_in, went_out))), alert_id
    assert b"ContinuingActivityReportIndicator" in files["REPEAT"]
    assert (await seal_and_verify(bench.context.database)).intact
    await ana.goto("/app/queue?state=escalated")
    await expect(ana.locator("tbody tr", has_text="Review in 90 days")).to_have_count(len(REPORTABLE) - 1)

    if FINCEN_SCHEMA is None:
        pytest.skip(f"all were filed, and none validated. {needs_fincen_schema.kwargs['reason']}")
    schema = xmlschema.XMLSchema11(FINCEN_SCHEMA)
    assert {key: list(schema.iter_errors(each.decode())) for key, each in files.items()} == {x: [] for x in files}


@in_both_browsers
async def test_choices_survive_a_reload_a_mistake_and_a_colleague(bench, person):
    colleague = await bench.api("sam", "supervisor")
    done(await start(colleague, "MULE"))
    page = await person("ana", "analyst", "/app/report?id=MULE")
    ticked = page.locator("label.pick :checked")
    before, amount = await ticked.count(), await page.locator("#amount").text_content()
    row = page.locator("label.pick.credit:has(:checked)").first
    await page.locator(f"#{await row.get_attribute('id')} input").uncheck()
    await kept(bench, "-row")
    await page.reload()
    await expect(ticked).to_have_count(before - 1)
    await page.get_by_label("Reason for escalating").fill(ESCALATING)
    await press(page, "Propose the report")
    await expect(page.locator(".choosing .answer")).to_contain_text("This is not saved yet")

    await page.get_by_label("City").fill("São Paulo & <b>")
    await page.get_by_label("Add a subject").fill("Quickhire Recruitment Ltd")
    await page.get_by_text("This follows a report").click()
    await page.get_by_label("Sum of the earlier reports").fill("a lot")
    done(await step(colleague, "MULE", "choose", choices={"action": "We closed the account."}))
    await press(page, "Save and check")
    await expect(page.locator(".choosing .answer")).to_contain_text("sam changed what it holds")
    await press(page, "Save and check")
    await expect(page.locator(".choosing .answer")).to_contain_text("Prior amount: must be a number")
    await page.get_by_label("Sum of the earlier reports").fill("")
    await page.get_by_role("button", name="Save and check").dblclick()
    await expect(page.locator(".choosing .answer")).to_have_text("Saved.")
    await expect(page.locator("#paper")).to_contain_text("São Paulo & <b>")
    await expect(page.locator("#amount")).not_to_have_text(amount)
    await expect(page.get_by_label("Reason for escalating")).to_have_value(ESCALATING)
    report = done(await colleague.get("/cases/MULE/reports/1"))
    given = report["choices"]
    assert (report["revision"], len(given["transaction_ids"]), given["codes"]) == (3, before - 1, None)
    assert given["action"] == "We closed the account."
    typed = {key: {name for name, value in each.items() if value} for key, each in given["details"].items()}
    assert typed == {"customer:C1": {"city"}, "added:Quickhire Recruitment Ltd": {"last_name"}}

    await page.get_by_label("Filter the rows").fill("bitvault")
    await press(page, "All shown")
    await expect(page.locator("label.pick:visible :checked")).to_have_count(0)
    await page.set_viewport_size(PHONE)
    assert await off_the_edge(page) == []
