import random
from types import SimpleNamespace

import pytest

from tests.support.workbench import LOW_RISK, act, finish_work, load, transfer
from tieout.application.verification import seal_and_verify
from tieout.domain.access import Deed
from tieout.results.casework import bulk, quality


@pytest.fixture
def draws(monkeypatch):
    """Set `draws.luck` to 0 for every single closure to be drawn, and to 1 for none. A batch gives up its last."""
    chance = SimpleNamespace(luck=0, random=lambda: chance.luck, sample=lambda keys, size: sorted(keys)[-size:])
    for module in (quality, bulk):
        monkeypatch.setattr(module, "CHANCE", chance)
    return chance


async def waiting(client, **query):
    return [each["alert_id"] for each in (await client.get("/quality-reviews", params=query)).json()["items"]]


async def test_a_drawn_closure_is_closed_and_only_another_person_reviews_it_once(bench, ana, draws):
    bob = await bench.api("bob", "analyst")
    for key in ("LOW-1", "LOW-0"):
        closed = (await act(ana, key, "close", reason="Salary.")).json()
        assert (closed["state"], closed["awaits_review"]) == ("closed", True)
    first = (await bob.get("/quality-reviews?limit=1")).json()
    assert (first["items"][0]["alert_id"], first["items"][0]["closed_by"]) == ("LOW-1", "ana")
    assert await waiting(bob, cursor=first["next_cursor"]) == ["LOW-0"]
    for move in ("uphold", "overturn", "reopen"):
        assert (await act(ana, "LOW-0", move, reason="Fine.")).status_code == 403

    upheld = (await act(bob, "LOW-0", "uphold", reason="I agree.")).json()
    assert (upheld["state"], upheld["awaits_review"]) == ("closed", False)
    assert (await act(bob, "LOW-0", "overturn", reason="Or not.")).status_code == 409
    assert (await act(bob, "LOW-1", "overturn", reason="Who is the employer?")).json()["state"] == "open"
    assert await waiting(bob) == []
    text = (await ana.get("/cases/LOW-0/export/narrative.txt")).text
    assert "Closed by: ana" in text and "Upheld in quality review by: bob" in text
    assert (await seal_and_verify(bench.context.database, None)).problems == []


async def test_a_closure_that_was_not_drawn_gives_an_analyst_no_way_to_reopen_it(bench, ana, draws):
    draws.luck = 1
    assert not (await act(ana, "LOW-0", "close", reason="Salary.")).json()["awaits_review"]
    assert (await act(await bench.api("bob", "analyst"), "LOW-0", "overturn", reason="No.")).status_code == 409
    assert await waiting(ana) == []


async def test_reopening_and_closing_again_dodges_no_review(bench, ana, sam, draws):
    async def close_in_bulk(keys):
        cases = [each for each in (await sam.get("/cases")).json()["items"] if each["alert_id"] in keys]
        return (await sam.post("/bulk-close", json={"cases": cases, "reason": "Salaries."})).json()["second_look"]

    await act(sam, "LOW-0", "close", reason="Salary.")
    draws.luck = 1
    await act(sam, "LOW-0", "reopen", reason="Let me try again.")
    assert await close_in_bulk(["LOW-0", "LOW-1", "LOW-2"]) == ["LOW-0", "LOW-2"]
    await act(sam, "LOW-2", "reopen", reason="Let me try again.")
    assert (await act(sam, "LOW-2", "close", reason="Salary.")).json()["awaits_review"]

    await load(bench.context, [transfer("LATE", 20, "STRANGER", "OWNER-LOW-2", "7000.50")])
    await finish_work(bench.context)
    assert await waiting(ana) == []
    assert (await act(sam, "LOW-2", "close", reason="A gift.")).json()["awaits_review"]
    await act(ana, "LOW-2", "uphold", reason="I agree.")
    await act(sam, "LOW-2", "reopen", reason="A typing error.")
    assert not (await act(sam, "LOW-2", "close", reason="A gift.")).json()["awaits_review"]


async def test_each_closure_has_the_set_chance(bench, monkeypatch):
    assert isinstance(quality.CHANCE, random.SystemRandom)
    monkeypatch.setattr(quality, "CHANCE", random.Random(1))
    deeds = [Deed("case", f"{LOW_RISK[0]}-{number}", 1, "close", {}, "closed") for number in range(5000)]
    assert 450 < sum("drawn" in each.detail for each in await quality.with_draws(bench.context, deeds)) < 550
