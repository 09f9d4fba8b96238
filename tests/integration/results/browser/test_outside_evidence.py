"""A person asks, hears back, attaches what came, and hands an examiner the case."""

import pytest
from playwright.async_api import expect

from tests.support.browser import PHONE, kept, off_the_edge, press
from tests.support.workbench import MARKUP
from tieout.results.outside.uploads import MOST_BYTES

pytestmark = pytest.mark.asyncio(loop_scope="session")


async def test_from_a_request_to_its_answer_and_the_examiners_download(bench, person, tmp_path):
    page = await person("ana", "analyst", "/app/case?id=HIGH")
    part = page.locator("#outside")
    await part.get_by_text("Record a request for information").click()
    await part.get_by_label("Asked of").fill("Main St branch")
    await part.get_by_label("Due").fill("2026-04-10")
    await part.get_by_label("Question").fill(f"Who brought the cash? {MARKUP}")
    await kept(bench, "Who brought the cash?")
    await page.reload()
    await expect(part.get_by_label("Due")).to_have_value("2026-04-10")
    await part.get_by_role("button", name="Record request").dblclick()
    await expect(part.locator("article")).to_contain_text([MARKUP])
    await expect(part.locator(".due")).to_contain_text("overdue")

    await part.get_by_text("Record the answer", exact=True).click()
    await part.get_by_label("Answer from Main St branch").fill("A courier, each time.")
    await part.get_by_text("Attach a file").click()
    await part.get_by_label("What it is").fill("The deposit slips")
    await part.get_by_label("In answer to").select_option(index=1)
    slips = tmp_path / "Bordereaux de dépôt.html"
    slips.write_bytes(b"x" * (MOST_BYTES + 1))
    await part.get_by_label("File").set_input_files(slips)
    await press(part, "Attach")
    await expect(part.get_by_role("alert")).to_contain_text("at most 8 MB")
    slips.write_text(MARKUP)
    await part.get_by_label("File").set_input_files(slips)
    await part.get_by_role("button", name="Attach", exact=True).dblclick()
    await expect(part.get_by_text(f"You attached {slips.name}")).to_be_in_viewport()
    await expect(part.get_by_label("Answer from Main St branch")).to_have_value("A courier, each time.")
    await press(part, "Record answer")
    await expect(part.get_by_text("Answered")).to_be_visible()
    done = await bench.sql("SELECT action FROM actions WHERE action <> 'view' AND id = 'HIGH' ORDER BY seq")
    assert [action for (action,) in done] == ["request_information", "attach_file", "answer_request"]

    async with page.expect_download() as started:
        await part.get_by_role("link", name=slips.name).click()
    download = await started.value
    assert (download.suggested_filename, (await download.path()).read_text()) == (slips.name, MARKUP)
    await page.locator("summary", has_text="Export").click()
    async with page.expect_download() as started:
        await page.get_by_role("link", name="Whole case, for an examiner").click()
    assert (await started.value).suggested_filename == "HIGH-whole-case.zip"
    await page.set_viewport_size(PHONE)
    assert await off_the_edge(page, "#outside, #outside *") == []
