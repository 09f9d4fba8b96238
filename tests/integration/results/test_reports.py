"""From a case to a recorded filing, over the API and from the command line."""

import asyncio
import hashlib
import json
import re
import shutil
from datetime import timedelta
from decimal import Decimal
from html import escape, unescape
from math import ceil
from urllib.parse import quote, urlencode

import pytest
from typer.testing import CliRunner

from tests.support.filing import BSA_ID, FILING, approved, done, filed, repeat_alert, start, step, today
from tests.support.reports import FILER
from tests.support.workbench import MARKUP, ODD_ALERT, act, copy_of, finish_work, load, transfer
from tieout.application.access import create_key
from tieout.application.verification import seal_and_verify
from tieout.cli.reports import app
from tieout.domain.errors import BadInputError
from tieout.results.reports import reading
from tieout_contracts.ledger import Alert


@pytest.fixture
async def bench(servers, stories_database, tmp_path):
    filer = shutil.copy(FILER, tmp_path)
    async with copy_of(servers, stories_database, tmp_path, **FILING | {"filer": filer}) as opened:
        yield opened


def refusal(response):
    return response.status_code, response.json()["detail"]


async def file_of(client, alert_id, number=1):
    return (await client.get(f"/cases/{alert_id}/reports/{number}/file")).content


async def state_of(client, alert_id):
    return done(await client.get(f"/cases/{alert_id}"))["review"]["state"]


async def listed(client, stage):
    return [(x["alert_id"], x["number"]) for x in done(await client.get("/reports", params={"stage": stage}))["items"]]


def days(count):
    return str(today() + timedelta(days=count))


async def test_the_file_that_is_filed_is_the_one_that_was_proposed(bench, ana, sam):
    draft = done(await start(ana, "MULE"))
    assert (draft["due_on"], draft["deadline"]["citation"]["rule_id"]) == (days(30), "31 CFR 1020.320(b)(3)")
    proposed = done(await step(ana, "MULE", "propose"))
    assert await state_of(ana, "MULE") == "pending_approval"
    shown = await file_of(sam, "MULE")
    assert hashlib.sha256(shown).hexdigest() == proposed["paper"]["digest"]
    assert (b"DRAFT" in shown, b"DRAFT" in await file_of(ana, "MULE")) == (False, True)

    bench.context.settings.filer.write_text(FILER.read_text().replace("Example Bank", "Another Bank"))
    assert refusal(await step(ana, "MULE", "file"))[0] == 409
    assert refusal(await act(sam, "MULE", "approve", reason="Agreed."))[1].startswith("a report was proposed")
    assert refusal(await step(sam, "MULE", "approve", digest=draft["paper"]["digest"]))[0] == 409
    done(await step(sam, "MULE", "approve"))
    assert (await state_of(ana, "MULE"), await listed(ana, "to_file")) == ("escalated", [("MULE", 1)])
    assert refusal(await step(ana, "MULE", "choose", choices={}))[1] == "cannot choose: the report is approved"
    report = done(await step(ana, "MULE", "file", reference="3100 0123-456789"))
    assert (report["reference"], report["review_on"]) == (BSA_ID, days(90))
    assert await file_of(ana, "MULE") == shown
    assert [await listed(ana, each) for each in ("to_file", "to_review", "filed")] == [[], [("MULE", 1)], [("MULE", 1)]]
    assert (await seal_and_verify(bench.context.database)).intact


async def test_a_changed_byte_or_day_is_found(bench, ana, sam):
    await filed(ana, sam, "MULE")
    database = bench.context.database
    assert (await seal_and_verify(database)).intact
    await bench.sql("UPDATE reports SET filed_on = filed_on - 1")
    await bench.sql("ALTER TABLE report_actions DISABLE TRIGGER USER")
    await bench.sql("UPDATE report_actions SET file = set_byte(file, 900, get_byte(file, 900) # 1)")
    changed, relisted = (await seal_and_verify(database)).problems
    assert changed.endswith("('propose' by ana on report 1 of case MULE) was edited or moved")
    assert relisted == "report 1 of case MULE is listed otherwise than its actions say"
    assert (await ana.get("/cases/MULE/reports/1/file")).status_code == 503
    [told] = done(await (await bench.api("root", "admin")).post("/trail/verify"))["problems"]
    assert "MULE" not in told


async def test_a_report_with_a_problem_goes_no_further(ana):
    report = done(await start(ana, "FUNNEL"))
    assert [each["field"] for each in report["paper"]["problems"] if each["blocks"]] == ["Rate for MXN"]
    assert "Rate for MXN" in refusal(await step(ana, "FUNNEL", "propose"))[1]
    assert await state_of(ana, "FUNNEL") == "open"
    rates = [{"currency": "MXN", "rate": "0.05", "source": "Banco de México"}]
    wrong = await step(ana, "FUNNEL", "choose", choices={"rates": [rates[0] | {"day": "2026-02-31"}]})
    assert "day: not a real date" in refusal(wrong)[1]
    done(await step(ana, "FUNNEL", "choose", choices={"rates": rates}, detected_on=days(-31)))
    assert refusal(await step(ana, "FUNNEL", "choose", choices={}, detected_on=days(1)))[0] == 422
    assert refusal(await step(ana, "FUNNEL", "propose", digest=report["paper"]["digest"]))[0] == 409
    assert "leave out “SAR”" in refusal(await step(ana, "FUNNEL", "propose", reason="A SAR is due."))[1]
    assert done(await step(ana, "FUNNEL", "propose", reason="Like STR-A, for 500 SAR."))["due_on"] == days(-1)


async def test_the_cases_own_trail_is_kept_free_of_the_report(ana):
    done(await act(ana, "MULE", "add_finding", text="A SAR is warranted."))
    remarks = {each["field"]: each["message"] for each in done(await start(ana, "MULE"))["paper"]["problems"]}
    assert ("“SAR”" in remarks["Confidentiality"], "suspicion" in remarks["Findings"]) == (True, True)
    assert (await act(ana, "MULE", "comment", text="The FinCEN form is drafted.")).status_code == 422
    assert (await act(ana, "MULE", "escalate", reason="For a suspicious activity report.")).status_code == 422
    assert await state_of(ana, "MULE") == "open"
    done(await act(ana, "ELDER", "escalate", reason="For a suspicious activity report."))


async def test_whoever_had_a_part_in_it_cannot_approve_it(bench, ana, sam):
    sue = await bench.api("sue", "supervisor")
    done(await act(ana, "MULE", "escalate", reason="Mule."))
    done(await act(sue, "MULE", "approve", reason="Agreed."))
    done(await start(ana, "MULE"))
    done(await step(sam, "MULE", "choose", choices={"codes": ["805"]}))
    done(await step(ana, "MULE", "propose", reason=None))
    root = await bench.api("root", "admin")
    made = [done(await root.post("/keys", json={"name": name, "role": "supervisor"}))["key"] for name in ("x", "y")]
    x, y = (bench.client(headers={"Authorization": f"Bearer {key}"}) for key in made)
    assert [(await step(each, "MULE", "approve")).status_code for each in (ana, sam)] == [403, 403]
    done(await step(sue, "MULE", "approve", reason=None))
    assert (await step(ana, "MULE", "send_back", reason="No.")).status_code == 403
    done(await step(sue, "MULE", "send_back", reason="A code is missing."))
    done(await step(x, "MULE", "propose"))
    assert "both came from root" in refusal(await step(y, "MULE", "approve"))[1]


async def test_a_change_to_the_case_needs_a_new_approval(bench, ana, sam):
    done(await start(ana, "MULE"))
    first = done(await step(ana, "MULE", "propose"))
    done(await act(sam, "MULE", "send_back", reason="Shorten it."))
    done(await act(ana, "MULE", "remove_sentence", place=2))
    done(await act(ana, "MULE", "escalate", reason="Shortened."))
    assert refusal(await step(sam, "MULE", "approve", digest=first["paper"]["digest"]))[1].endswith("is a draft")
    assert done(await step(ana, "MULE", "propose"))["paper"]["digest"] != first["paper"]["digest"]
    done(await step(sam, "MULE", "approve"))
    final = await file_of(ana, "MULE")

    await load(bench.context, [transfer("LATE", 20, "", "CHK-1001", "40000.00", "cash")])
    await finish_work(bench.context)
    assert (await state_of(ana, "MULE"), b"DRAFT" in await file_of(ana, "MULE")) == ("open", True)
    done(await step(ana, "MULE", "file"))  # it had gone out that day, which must still be recorded
    assert await file_of(ana, "MULE") == final


async def test_a_filing_after_the_case_came_back_is_refused(bench, ana, sam):
    await approved(ana, sam, "MULE")
    done(await act(sam, "MULE", "reopen", reason="More to add."))
    for table in ("actions", "report_actions"):
        await bench.sql(f"ALTER TABLE {table} DISABLE TRIGGER USER")
        await bench.sql(f"UPDATE {table} SET at = at - interval '2 days'")
    assert "needs a new approval" in refusal(await step(ana, "MULE", "file"))[1]


async def test_the_day_and_the_reference_are_checked(ana, sam):
    await filed(ana, sam, "STR-A")
    await approved(ana, sam, "MULE")
    wrong = [{"reference": each} for each in ("3100012345678", "0" * 14, "３" * 14, "pending", "")]
    for fields in (*wrong, {"filed_on": days(1)}, {"filed_on": days(-1)}, {"filed_on": "soon"}):
        assert (await step(ana, "MULE", "file", **fields)).status_code == 422, fields
    assert "report 1 of STR-A" in refusal(await step(ana, "MULE", "file"))[1]
    done(await step(ana, "MULE", "file", reference="31000000000002"))
    right = {"filed_on": days(0), "reference": "31000000000003"}
    assert (await step(ana, "MULE", "correct_filing", **right)).status_code == 403
    report = done(await step(sam, "MULE", "correct_filing", **right))
    assert [x["detail"]["reference"][-1] for x in report["history"] if "reference" in x["detail"]] == ["2", "3"]
    assert done(await step(ana, "MULE", "end_review", reason="The account was closed."))["review_on"] is None


async def test_amendments_and_continuing_reports_refer_to_the_filing(bench, ana, sam):
    first = await filed(ana, sam, "STR-A")
    assert "must amend" in refusal(await start(ana, "STR-A"))[1]
    assert (await start(ana, "MULE", follows={"alert_id": "STR-A", "number": 1})).status_code == 422
    amended = await filed(ana, sam, "STR-A", "31000000000002", follows={"alert_id": "STR-A", "number": 1})
    content = (await file_of(ana, "STR-A", 2)).decode()
    assert f">{BSA_ID}</fc2:EFilingPriorDocumentNumber>" in content
    assert ("CorrectsAmendsPriorReportIndicator" in content, amended["review_on"]) == (True, days(90))
    assert await listed(ana, "to_review") == [("STR-A", 2)]

    follows = {"alert_id": "STR-A", "number": 2}
    done(await start(ana, "SPLIT", follows=follows))
    assert "already gives" in refusal(await step(ana, "SPLIT", "propose"))[1]
    done(await step(ana, "SPLIT", "withdraw", reason="These rows were reported."))

    await repeat_alert(bench.context)
    assert (await start(ana, "REPEAT", follows={"alert_id": "STR-A", "number": 1})).status_code == 422
    assert done(await start(ana, "REPEAT", follows=follows))["due_on"] == days(120)
    assert (await start(ana, "STR-A", follows=follows)).status_code == 422
    done(await step(ana, "REPEAT", "choose", choices={"prior_reference": "1" * 14, "prior_amount": "1"}))
    done(await step(ana, "REPEAT", "propose"))
    done(await step(sam, "REPEAT", "approve"))
    later = done(await step(ana, "REPEAT", "file", reference="31000000000003"))
    total = sum(ceil(Decimal(each["paper"]["report"]["amount"])) for each in (first, later))
    content = (await file_of(ana, "REPEAT")).decode()
    assert f">{total}</fc2:CumulativeTotalViolationAmountText>" in content
    assert ">31000000000002</fc2:EFilingPriorDocumentNumber>" in content
    assert await listed(ana, "to_review") == [("REPEAT", 1)]
    done(await start(ana, "REPEAT", follows={"alert_id": "REPEAT", "number": 1}))
    again = [*later["paper"]["report"]["choices"]["transaction_ids"], "S1"]
    done(await step(ana, "REPEAT", "choose", 2, choices={"transaction_ids": again}))
    assert "already gives S1" in refusal(await step(ana, "REPEAT", "propose", 2))[1]
    assert (await seal_and_verify(bench.context.database)).intact


async def test_of_two_at_once_only_one_happens(bench, ana, sam):
    started = await asyncio.gather(start(ana, "MULE"), start(sam, "MULE"))
    assert sorted(each.status_code for each in started) == [201, 409]
    report = done(await ana.get("/cases/MULE/reports/1"))
    propose = {"action": "propose", "revision": 1, "digest": report["paper"]["digest"], "reason": "Mule."}
    choose = {"action": "choose", "revision": 1, "choices": {"codes": ["805"]}}
    answers = await asyncio.gather(*(ana.post("/cases/MULE/reports/1/actions", json=x) for x in (propose, choose)))
    assert sorted(each.status_code for each in answers) == [200, 409]
    assert await state_of(ana, "MULE") == ("pending_approval" if answers[0].is_success else "open")


async def test_a_draft_outlives_its_filer_and_keeps_its_clock(bench, ana):
    done(await start(ana, "MULE"))
    done(await step(ana, "MULE", "choose", choices={}, detected_on=days(-10)))
    bench.context.settings.filer.unlink()
    assert "filer.yaml" in done(await ana.get("/cases/MULE/reports/1"))["obstacle"]
    done(await step(ana, "MULE", "withdraw", reason="The wrong form."))
    assert (await start(ana, "MULE")).status_code == 422
    shutil.copy(FILER, bench.context.settings.filer)
    assert done(await start(ana, "MULE", format="uk"))["due_on"] == days(-7)


async def test_a_file_whose_date_has_passed_says_so_and_stays_as_it_is(ana, sam, monkeypatch):
    report = await approved(ana, sam, "MULE")
    assert "Date" not in {each["field"] for each in report["paper"]["problems"]}
    monkeypatch.setattr(reading, "today", lambda _: today() + timedelta(days=2))
    stale = done(await ana.get("/cases/MULE/reports/1"))["paper"]["problems"][0]
    assert (stale["field"], stale["blocks"], "a draft again" in stale["message"]) == ("Date", False, True)
    assert hashlib.sha256(await file_of(ana, "MULE")).hexdigest() == report["paper"]["digest"]
    late = done(await step(ana, "MULE", "file", filed_on=days(1)))["paper"]["problems"][0]
    assert (late["field"], "a draft again" in late["message"]) == ("Date", False)


async def test_outside_evidence_cannot_give_a_report_away(bench, ana):
    async def statuses(client, alert_id):
        asked = {"action": "request_information", "to": "The branch", "text": "For the SAR: who?", "due": days(5)}
        files = [{"name": "2026-sar_final.pdf"}, {"name": "letter.pdf", "text": "From FinCEN."}]
        sent = [await client.post(f"/cases/{alert_id}/attachments", params=x, content=x["name"]) for x in files]
        return {each.status_code for each in (*sent, await client.post(f"/cases/{alert_id}/outside", json=asked))}

    done(await start(ana, "MULE"))
    assert await statuses(ana, "MULE") == {422}
    assert await statuses(ana, "STR-A") == await statuses(await bench.api("rex", "reviewer"), "MULE") == {200}


async def test_the_rows_at_issue_are_offered_first_and_then_the_windows(bench, ana):
    report = done(await start(ana, "MULE"))["paper"]["report"]
    page = await (await bench.browser("ana", "analyst")).get("/app/report?id=MULE")
    months = re.findall(r'<span class="when">\d+ (\w+)', page.text)
    offered = re.findall(r'name="row" value="([^"]+)"', page.text)
    assert set(report["choices"]["transaction_ids"]) <= set(offered[: months.count("Mar")])
    assert months == sorted(months, key=lambda each: each != "Mar") and set(months) > {"Mar"}


async def test_the_commands(bench, tmp_path):
    settings, database = bench.context.settings, bench.context.database
    environment = {"TIEOUT_HOME": str(tmp_path), "TIEOUT_DATABASE_URL": settings.database_url.get_secret_value()}
    ana, sam, root = [await create_key(database, role, role) for role in ("analyst", "supervisor", "admin")]

    async def run(*words, filer=settings.filer, key=None):
        options = {"env": environment | {"TIEOUT_FILER": str(filer), "TIEOUT_API_KEY": key}, "catch_exceptions": False}
        return await asyncio.to_thread(CliRunner().invoke, app, list(map(str, words)), **options)

    (choices := tmp_path / "choices.yaml").write_text("rates: [{currency: MXN, rate: 0.05, source: Banxico}]")
    with pytest.raises(BadInputError, match="TIEOUT_API_KEY"):
        await run("prepare", "FUNNEL")
    with pytest.raises(BadInputError, match="needs the role analyst or supervisor"):
        await run("prepare", "FUNNEL", key=root)
    assert "Rate for MXN" in (await run("prepare", "FUNNEL", key=ana)).stderr
    await run("prepare", "FUNNEL", "--choices", choices, key=ana)
    await run("propose", "FUNNEL", "--reason", "A funnel account.", key=ana)
    marked = json.loads((await run("draft", "FUNNEL", "--json")).stdout)
    assert ("DRAFT" in marked["file"], marked["ready"], marked["approved"]) == (True, True, False)
    shown = (await run("show", "FUNNEL", key=sam)).stdout_bytes
    await run("approve", "FUNNEL", "--digest", hashlib.sha256(shown).hexdigest(), "--reason", "Agreed.", key=sam)
    assert (await run("draft", "FUNNEL", "--format", "fincen", filer="")).stdout_bytes == shown
    assert "DRAFT" in (await run("draft", "FUNNEL", "--choices", choices)).stdout
    assert "DRAFT" in (await run("draft", "FUNNEL", "--format", "uk")).stdout
    await run("filed", "FUNNEL", "--on", today(), "--reference", BSA_ID, key=ana)
    assert json.loads((await run("list", "--stage", "to_review", "--json")).stdout)["reference"] == BSA_ID
    amendment = json.loads((await run("prepare", "FUNNEL", "--follows", "FUNNEL", "--json", key=ana)).stdout)
    assert (amendment["kind"], amendment["choices"]["rates"][0]["source"]) == ("amendment", "Banxico")
    await run("withdraw", "FUNNEL", "--reason", "Nothing to amend.", key=ana)
    await run("end-review", "FUNNEL", "--reason", "The account was closed.", key=ana)
    assert "FUNNEL" not in (await run("list", "--stage", "to_review")).stdout


def fields_of(page, name):
    """What a browser with no JavaScript would send of a form, but for its menus and text areas."""
    form = re.search(rf'<form id="form-{name}.*?</form>', page.text, re.DOTALL)[0]
    boxes = re.findall(r'<input type="(\w+)" name="([^"]+)" value="([^"]*)"([^>]*)>', form)
    return [(unescape(x), unescape(value)) for kind, x, value, rest in boxes if kind != "checkbox" or "checked" in rest]


async def test_a_page_of_rows_leaves_the_others_as_they_were(bench, ana):
    rows = [transfer(f"B-{n:03}", 1 + n % 28, f"PAYER-{n % 12}", "BUSY", "130.00") for n in range(620)]
    await load(bench.context, rows, [Alert(id=ODD_ALERT, account="BUSY", start="2026-03-01", end="2026-03-31")])
    await finish_work(bench.context)
    odd, browser = quote(ODD_ALERT, safe=""), await bench.browser("ana", "analyst")
    done(await start(ana, odd, format="goaml"))
    done(await step(ana, odd, "choose", choices={"transaction_ids": [each.id for each in rows]}))
    address = f"/app/report?id={odd}&page=2"
    fields = fields_of(await browser.get(address), "choices")
    shown = [value for name, value in fields if name == "row"]
    kept = [each for each in fields if each != ("row", shown[0])]

    async def send(*more):
        headers = {"Accept": "text/html", "Content-Type": "application/x-www-form-urlencoded"}
        return await browser.post(address, content=urlencode([*kept, *more]), headers=headers)

    refused = await send(("account.BUSY", f"{MARKUP} with no colon"))
    assert (refused.status_code, MARKUP in refused.text, escape(MARKUP) in refused.text) == (422, False, True)
    assert ("row", shown[0]) not in fields_of(refused, "choices")
    assert [(await send(("account.BUSY", "iban: X1\r\n"))).status_code for _ in range(2)] == [303, 303]
    report = done(await ana.get(f"/cases/{odd}/reports/1"))
    assert (len(shown), report["revision"], report["choices"]["accounts"]) == (120, 3, {"BUSY": {"iban": "X1"}})
    assert {each.id for each in rows} - set(report["choices"]["transaction_ids"]) == {shown[0]}


@pytest.mark.parametrize(("format", "reference"), [("goaml", "STR-2026/118"), ("uk", "1234567")])
async def test_the_other_formats_are_filed_too(ana, sam, format, reference):
    report = await filed(ana, sam, "MULE", reference, format=format)
    assert (report["reference"], report["due_on"], report["review_on"]) == (reference, days(3), None)
    assert b"DRAFT" not in await file_of(ana, "MULE")
