import asyncio
import json
import sys

import pytest

from tests.support.teamwork import EXPLAINED
from tests.support.workbench import act, finish_work, load, transfer
from tieout.cli.main import main
from tieout.scoring.model import starter_model
from tieout.scoring.store import ModelStore
from tieout_contracts.ledger import Alert

HEAD = "{name: ours, version: '1', kind: aml, title: Ours, extends: aml, indicators: [%s]}"
NO_STRUCTURING = "{id: structuring, effective_to: 2020-01-01}"
EAGER_FAN_IN = "{id: fan_in, rule: {kind: count, transfers: {direction: in}, at_least: 2}}"
SCANNED = "scan-2026-03-STALL"


@pytest.fixture
def backtest(bench, monkeypatch, capfd, tmp_path):
    monkeypatch.setenv("TIEOUT_HOME", str(tmp_path))
    monkeypatch.setenv("TIEOUT_DATABASE_URL", bench.context.settings.database_url.get_secret_value())

    def command():
        with pytest.raises(SystemExit) as stopped:
            main()
        return stopped.value.code

    async def run(*arguments, edit=None, status=0):
        if edit is not None:
            (tmp_path / "pack.yaml").write_text(HEAD % edit)
            arguments = ("--pack", str(tmp_path), *arguments)
        monkeypatch.setattr(sys, "argv", ["tieout", "backtest", *arguments])
        capfd.readouterr()
        code, printed = await asyncio.to_thread(command), capfd.readouterr()
        assert code == status, printed.err
        if "--json" not in arguments:
            return printed.err if status == 2 else printed.out
        *cases, summary = map(json.loads, printed.out.splitlines())
        return {each["alert_id"]: each for each in cases}, summary

    return run


@pytest.fixture
async def decided(bench, ana, sam):
    """STALL and SHOP structure cash, and are escalated, as is the quiet LOW-1. PAIR has two payers, and is closed."""
    cash = [transfer(f"{x}-{day}", day, "", x, "9100.50", "cash") for x in ("STALL", "SHOP") for day in (2, 3, 4)]
    pair = [transfer(f"P-{day}", day, f"PAYER-{day}", "PAIR", "20.50") for day in (2, 3)]
    march = {"start": "2026-03-01", "end": "2026-03-31"}
    alerts = [Alert(id=key, account=key, **march) for key in ("SHOP", "PAIR")]
    alerts.append(Alert(id=SCANNED, account="STALL", reason="Ledger scan: Cash deposits.", **march))
    await load(bench.context, cash + pair, alerts)
    await finish_work(bench.context)
    for key in (SCANNED, "SHOP", "LOW-1"):
        (await act(ana, key, "escalate", reason=EXPLAINED)).raise_for_status()
        (await act(sam, key, "approve", reason="Agreed.")).raise_for_status()
    for key in ("PAIR", "LOW-0"):
        (await act(ana, key, "close", reason=EXPLAINED)).raise_for_status()


async def contents(bench):
    tables = await bench.sql("SELECT tablename FROM pg_tables WHERE schemaname = 'public'")
    return {name: sorted(await bench.sql(f"SELECT t::text FROM {name} t")) for (name,) in tables}


async def test_it_names_what_is_gained_lost_and_missed_and_changes_nothing(bench, sam, decided, backtest):
    # Rows that came after a decision are no part of it, and nor is a reopening the end of a report.
    await load(bench.context, [transfer("LATE", 9, "GRAN", "OWNER-LOW-0", "5.20")])
    await finish_work(bench.context)
    await act(sam, "SHOP", "reopen", reason="Another look.")
    before = await contents(bench)
    cases, summary = await backtest("--json", edit=f"{NO_STRUCTURING}, {EAGER_FAN_IN}", status=1)
    assert await contents(bench) == before

    assert {key: (x["outcome"], x["shift"], bool(x["missed"]), x["missed_already"]) for key, x in cases.items()} == {
        SCANNED: ("escalated", "lost", True, False),
        "SHOP": ("once_escalated", "lost", True, False),
        "PAIR": ("closed", "gained", False, False),
        "LOW-1": ("escalated", "same", False, True),
    }
    assert (summary["cases"], summary["missed"], summary["missed_already"], summary["closed"]["same"]) == (5, 2, 1, 1)
    for key, case in cases.items():
        stored = (await sam.get(f"/cases/{key}")).json()
        assert case["in_use"] == {
            "recommendation": stored["recommendation"]["action"],
            "score": stored["risk"]["score"],
            "indicators": sorted(each["id"] for each in stored["indicators"]),
            "is_raised": True,
        }


async def test_an_alert_that_the_scan_would_not_raise_is_missed(sam, decided, backtest):
    matched = (await sam.get(f"/cases/{SCANNED}")).json()["indicators"]
    text = await backtest(edit=", ".join(f"{{id: {x['id']}, raises_alerts: false}}" for x in matched), status=1)
    assert f"{SCANNED} (escalated) escalate" in text and "the ledger scan would not raise its alert" in text
    assert "would miss 1 of 3 escalated cases" in text and "SHOP" not in text


async def test_a_model_is_tried_without_becoming_current(bench, decided, backtest):
    starter, models = starter_model(), ModelStore(bench.context.database)
    wary = await models.add(starter.model_copy(update={"stages": starter.stages.model_copy(update={"baseline": 2.0})}))
    cases, summary = await backtest("--model", wary, "--json")
    assert summary["proposed"]["model"] == wary != summary["in_use"]["model"]
    assert cases["LOW-1"]["shift"] == "gained" and cases["LOW-1"]["proposed"]["score"] > 0.5
    assert "not validated" in summary["limits"][0]
    assert "are the ones in use" in await backtest("--pack", "aml", "--from", "2020-01-01", "--to", "9999-12-31")
    assert "no case was decided in that period" in await backtest("--pack", "aml", "--to", "2020-01-01", status=2)


async def test_bad_input_is_named(backtest):
    assert "--pack or the --model" in await backtest(status=2)
    assert "no model named 'x'" in await backtest("--model", "x", status=2)
    assert "no pack is named 'x'" in await backtest("--pack", "x", status=2)
    assert "pack uk@" in await backtest("--pack", "uk", status=2)
    assert "nothing can be tested" in await backtest("--pack", "aml", status=2)
