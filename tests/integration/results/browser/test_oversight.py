from types import SimpleNamespace

import pytest
from playwright.async_api import expect

from tests.support.browser import PHONE, off_the_edge, press
from tests.support.workbench import act
from tieout.results.casework import quality

pytestmark = pytest.mark.asyncio(loop_scope="session")


async def test_a_drawn_closure_is_reviewed_and_a_manager_follows_the_figures_on_a_phone(bench, person, monkeypatch):
    monkeypatch.setattr(quality, "CHANCE", SimpleNamespace(random=lambda: 0))
    ana = await bench.api("ana", "analyst")
    for key in ("LOW-0", "LOW-1"):
        await act(ana, key, "close", reason="Salary.")
    bob = await person("bob", "analyst", "/app/queue")
    await expect(bob.get_by_role("link", name="Oversight")).to_have_count(0)
    await bob.get_by_role("link", name="Quality review").click()
    await bob.get_by_role("link", name="LOW-0").click()
    await bob.get_by_label("Reason").fill("Who is the employer?")
    await press(bob, "Overturn and reopen")
    await expect(bob.locator("#decision")).to_contain_text("overturned the closure in quality review")

    sam = await person("sam", "supervisor", "/app/queue", viewport=PHONE)
    await sam.get_by_role("link", name="Oversight").click()
    await expect(sam.locator("#quality tbody tr").first.locator("td")).to_contain_text(["2", "2", "1", "0", "0", "1"])
    assert await off_the_edge(sam) == []
    await sam.get_by_label("First day").fill("2020-01-01")
    await sam.get_by_label("Last day").fill("2020-01-31")
    await press(sam, "Show")
    await expect(sam.locator("#intake")).to_contain_text("No case was opened or decided")
    async with sam.expect_download() as started:
        await sam.get_by_role("link", name="Download CSV").click()
    assert (await started.value).suggested_filename == "oversight-2020-01-01-to-2020-01-31.csv"
    await sam.locator("#backlog").get_by_role("link", name="15", exact=True).click()
    await expect(sam.locator(".queue tbody tr")).to_have_count(15)
    await expect(sam.get_by_label("At most 2 days old")).to_be_checked()
