import pytest
from playwright.async_api import expect

from tests.support.retention import close
from tests.support.workbench import MARKUP
from tieout.application.retention import proposals
from tieout.domain.retention import Policy

pytestmark = pytest.mark.asyncio(loop_scope="session")


async def test_one_person_holds_and_proposes_and_another_approves(bench, person):
    ana, sue = await bench.api("ana", "analyst"), await bench.api("sue", "supervisor")
    for alert_id in ("LOW-1", "LOW-2"):
        await close(ana, sue, alert_id)
    await proposals.set_policy(bench.context.database, Policy(ledger="0 days", cases="0 days"))
    pat = await person("pat", "admin", "/app/retention")
    await pat.get_by_label("What to hold").select_option("case")
    await pat.get_by_label("Reason for the hold").fill(MARKUP)
    for subject, answer in (("LOW-99", "there is no case 'LOW-99'"), ("LOW-2", "Placed hold 1")):
        await pat.get_by_label("Its id").fill(subject)
        await pat.get_by_role("button", name="Place hold").click()
        await expect(pat.locator("#holds")).to_contain_text(answer)
    await expect(pat.locator("#holds tbody")).to_contain_text(MARKUP)
    await pat.get_by_role("button", name="Propose a purge").click()
    await expect(pat.locator("#purge")).to_contain_text("approved by someone other than the person who proposed it")

    sam = await person("sam", "supervisor", "/app/retention")
    await sam.get_by_role("row", name="1 case Spared (on legal hold)").get_by_role("link").click()
    await expect(sam.locator("tbody")).to_contain_text("Case LOW-2 On account OWNER-LOW-2 On legal hold (hold 1)")
    await sam.go_back()
    await sam.locator("summary", has_text="Approve").click()
    await sam.get_by_role("button", name="Approve purge 1").click()
    await expect(sam.locator("#purge")).to_contain_text("It waits for the operator")
    await sam.locator("summary", has_text="Lift").click()
    await sam.get_by_label("Why is it lifted?").fill("The order has lapsed.")
    await sam.get_by_role("button", name="Lift hold 1").click()
    await sam.get_by_role("link", name="Lifted holds").click()
    await expect(sam.locator("#holds")).to_contain_text("The order has lapsed.")
    await sam.get_by_label("The customer\u2019s id").fill("C-1")
    async with sam.expect_download() as saving:
        await sam.get_by_role("button", name="Export").click()
    assert "Marlow Trading" in (await (await saving.value).path()).read_text()
    await sam.goto("/app/record?kind=retention")
    await expect(sam.locator("tbody")).to_contain_text("sam approved the purge")
