import asyncio
import csv
import html
import io
import random
import re
from datetime import UTC, datetime, timedelta

import pytest

from tests.support.recount import agree, everything, flattened, read_cases
from tests.support.teamwork import Team
from tests.support.workbench import FORMULA, LOW_RISK, MARKUP, act, copy_of
from tieout.application import tallying
from tieout.results.casework import bulk, quality
from tieout.results.oversight import reading
from tieout.store import tallies


def days_ago(days):
    return str((datetime.now(UTC) - timedelta(days=days)).date())


@pytest.mark.parametrize(("seed", "zone"), [(1, "Pacific/Auckland"), (2, "America/Los_Angeles")])
async def test_it_agrees_with_an_independent_count_of_a_random_history(servers, tmp_path, monkeypatch, seed, zone):
    monkeypatch.setenv("TIEOUT_TIME_ZONE", zone)
    monkeypatch.setenv("TIEOUT_SECOND_LOOK_SHARE", "0.4")
    monkeypatch.setattr(tallying, "MOVES_AT_ONCE", 7)
    for module in (quality, bulk):
        monkeypatch.setattr(module, "CHANCE", random.Random(seed))
    async with copy_of(servers, "migrated", tmp_path) as bench:
        team = Team(bench, random.Random(seed))
        await team.work(4, lambda: asyncio.gather(*(tallying.catch_up(bench.context) for _ in range(2))))
        sam = team.people["sam"]
        cases = await read_cases(sam)
        moves = [move for case in cases for move in case["moves"]]
        assert {"bring_back", "close_in_bulk", "approve", "reopen", "confirm_close"} < {x["action"] for x in moves}
        assert any(move["detail"].get("together") for move in moves)

        whole = await agree(sam, cases, since=days_ago(400), until=days_ago(-2))
        assert (whole["zone"], whole["step"], whole["totals"]["opened"]) == (zone, "month", len(cases))
        for since, until in ((100, 0), (60, 35), (20, 20), (2000, 50)):
            await agree(sam, cases, since=days_ago(since), until=days_ago(until))
        assert len((await agree(sam, cases))["intake"]) == 30
        drawn = {case["alert_id"] for case in cases for move in case["moves"][-1:] if move["detail"].get("drawn")}
        assert {each["alert_id"] for each in await everything(sam, "/quality-reviews")} == drawn
        await every_link_lists_what_it_counts(bench, sam)
        await the_rarer_reasons_are_summed(sam, whole, monkeypatch)
        await it_stays_right_as_cases_are_removed(bench, sam, cases)


async def it_stays_right_as_cases_are_removed(bench, sam, cases):
    for gone, kept in ((cases[::2], cases[1::2]), (cases[1::2], [])):
        keys = [each["alert_id"] for each in gone]
        async with bench.context.database.transaction() as connection:
            await tallying.forget(connection, keys)
            await connection.driver.execute("DELETE FROM cases WHERE alert_id = ANY($1)", keys)
        await agree(sam, kept, since=days_ago(400))
        counted = await bench.sql("SELECT * FROM tallies ORDER BY 1, 2, 3, 4")
        await bench.sql("DELETE FROM tally_position")
        await tallying.catch_up(bench.context)
        assert await bench.sql("SELECT * FROM tallies ORDER BY 1, 2, 3, 4") == counted
    assert counted == await bench.sql("SELECT * FROM drawn_closures") == []


async def the_rarer_reasons_are_summed(sam, whole, monkeypatch):
    with monkeypatch.context() as limits:
        limits.setattr(reading, "MOST_REASONS", 2)
        limits.setattr(tallies, "_MOST_RANKED", 5)
        few = (await sam.get("/oversight", params={"since": days_ago(400), "until": days_ago(-2)})).json()
        left_out = [each for each in whole["by_reason"] if each not in few["by_reason"]]
        assert len(left_out) == len(whole["by_reason"]) - 2
        assert few["other_reasons"] == {key: sum(each[key] for each in left_out) for key in ("escalated", "closed")}


async def every_link_lists_what_it_counts(bench, api):
    page = (await (await bench.browser("meg", "supervisor")).get("/app/oversight")).text
    links = re.findall(r'href="/app/queue\?([^"]+)">([\d,]+)</a>', page)
    assert len(links) > 8
    for query, number in links:
        assert len((await api.get(f"/cases?limit=1000&{html.unescape(query)}")).json()["items"]) == int(number), query


async def test_the_spreadsheet_holds_every_figure_and_text_stays_text(bench, ana, sam):
    for key, reason in (("LOW-0", FORMULA), ("LOW-1", MARKUP)):
        change = "UPDATE alerts SET record = jsonb_set(record::jsonb, '{reason}', to_jsonb($2::text)) WHERE id = $1"
        await bench.sql(change, key, reason)
        await act(ana, key, "close", reason="Salary.")
    lines = list(csv.DictReader(io.StringIO((await sam.get("/oversight.csv")).content.decode("utf-8-sig"))))
    counted = [(x["table"], x["figure"], x["value"]) for x in lines if x["table"] != "about" and x["value"] != "0"]
    figures = flattened((await sam.get("/oversight")).json())
    assert sorted(counted) == sorted((table, name, str(value)) for (table, _, name), value in figures.items())
    assert {x["row"] for x in lines if x["table"] == "by_reason"} == {"'=HYPERLINK(\"x\");'@SUM(1)", MARKUP}
    assert (await sam.get("/log?limit=1")).json()["items"][0]["action"] == "export_oversight"
    page = (await (await bench.browser("meg", "supervisor")).get("/app/oversight")).text
    assert MARKUP not in page and html.escape(MARKUP) in page


async def test_only_those_who_may_know_of_reports_see_any_sign_of_them(bench, sam):
    admin, page = await bench.api("root", "admin"), await bench.browser("root", "admin")

    async def seen_by_admin():
        texts = [(await admin.get(path)).text for path in ("/oversight", "/oversight.csv")]
        main = (await page.get("/app/oversight")).text.partition('<div class="stack">')[2].partition("</main>")[0]
        return [re.sub(r"\d\d:\d\d:[\d.]+", "", each) for each in (*texts, main)]

    before = await seen_by_admin()
    await bench.sql(
        """INSERT INTO reports (alert_id, number, revision, kind, format, state, due_on, review_on)
           SELECT 'HIGH', n, 0, 'initial', 'fincen', state, current_date + due, current_date + review FROM (VALUES
               (1, 'draft', -3, NULL), (2, 'approved', 3, NULL), (3, 'proposed', 20, NULL), (4, 'filed', -9, 2),
               (5, 'withdrawn', -1, NULL)) AS r(n, state, due, review)"""
    )
    assert await seen_by_admin() == before
    assert (await sam.get("/oversight")).json()["report_deadlines"] == [
        {"name": "to_file", "waiting": 3, "at_risk": 2, "overdue": 1},
        {"name": "to_review", "waiting": 1, "at_risk": 1, "overdue": 0},
    ]
    assert (
        '"/app/reports?stage=to_file">3<'
        in (await (await bench.browser("sam", "supervisor")).get("/app/oversight")).text
    )


async def test_no_figure_is_given_until_every_decision_is_counted(bench, ana, sam, monkeypatch):
    monkeypatch.setattr(tallying, "MOVES_AT_ONCE", 1)
    for key in LOW_RISK[:7]:
        await act(ana, key, "close", reason="Salary.")
    early = await sam.get("/oversight")
    assert early.status_code == 503 and "still being counted" in early.json()["detail"]
    assert (await sam.get("/oversight")).json()["totals"]["closed"] == 7


@pytest.mark.parametrize(
    "query", ["since=2026-03-02&until=2026-03-01", "since=1970-01-01&until=9000-01-01", "since=March"]
)
async def test_a_bad_period_is_refused(sam, query):
    assert (await sam.get(f"/oversight?{query}")).status_code == 422
