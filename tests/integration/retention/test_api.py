import json

from tests.support.retention import LATELY, POLICY, SAM, ZOE, file_report, march, old, purge
from tests.support.workbench import finish_work, load
from tieout.application.retention import holds, proposals


async def export(client, customer, audience):
    answer = await client.get(f"/customers/{customer}/export", params={"for": audience})
    assert answer.status_code == 200, answer.text
    return [json.loads(line) for line in answer.text.splitlines()]


async def test_a_purge_takes_two_people_and_lists_what_it_spares(bench):
    pat, sam = await bench.api("pat", "admin"), await bench.api("sam", "supervisor")
    assert (await pat.post("/purges")).status_code == 422
    await proposals.set_policy(bench.context.database, POLICY)
    assert (await pat.get("/retention/policy")).json()["ledger"] == "5 years"
    assert (await pat.post("/purges")).json()["proposed_by"] == "pat"
    assert "must be run or withdrawn" in (await sam.post("/purges")).json()["detail"]
    first = (await sam.get("/purges/1/items?kind=transaction&limit=1")).json()
    assert first["items"][0]["about"] == "2015-03-02, 9500.00 USD to Z-1"
    following = (await sam.get(f"/purges/1/items?kind=transaction&cursor={first['next_cursor']}")).json()
    assert [each["key"] for each in following["items"]] == ["Z3", "Z4", "Z5", "Z6", "Z7", "Z8", "N1"]
    held = (await sam.get("/purges/1/items?reason=hold")).json()["items"]
    assert [(each["key"], each["detail"]) for each in held] == [(key, "hold 1") for key in ("A-HELD", "H1", "HELD")]

    puppet = (await pat.post("/keys", json={"name": "puppet", "role": "supervisor"})).json()["key"]
    for alone in (pat, bench.client(headers={"Authorization": f"Bearer {puppet}"})):
        assert (await alone.post("/purges/1/approve")).status_code == 403
    assert (await sam.post("/purges/1/approve")).json()["state"] == "approved"
    assert (await pat.post("/purges/1/withdraw")).json()["state"] == "withdrawn"
    assert (await sam.post("/purges/1/approve")).status_code == 422
    assert (await sam.get("/purges/2")).status_code == 404
    log = (await sam.get("/log", params={"id": "purge 1"})).json()["items"]
    assert [(x["actor"], x["action"]) for x in log[::-1]] == [
        ("pat", "propose_purge"),
        ("sam", "approve_purge"),
        ("pat", "withdraw_purge"),
    ]


async def test_a_hold_needs_a_real_subject_and_a_reason_and_is_on_the_record(bench):
    sam = await bench.api("sam", "supervisor")
    for wrong in ({"subject": "zoe"}, {"reason": " "}, {"kind": "case"}, {"subject": ""}):
        hold = {"kind": "customer", "subject": "ZOE", "reason": "An order."} | wrong
        assert (await sam.post("/holds", json=hold)).status_code == 422
    placed = (await sam.post("/holds", json={"kind": "account", "subject": " HOP-1 ", "reason": "An order."})).json()
    assert [each["subject"] for each in (await sam.get("/holds")).json()["items"]] == ["HOP-1", "HELD"]
    for status in (200, 422):
        assert (await sam.post(f"/holds/{placed['id']}/lift", json={"reason": "It lapsed."})).status_code == status
    assert (await sam.get("/holds?lifted=true")).json()["items"][0]["lifted_because"] == "It lapsed."
    log = (await sam.get("/log", params={"id": "account HOP-1"})).json()["items"]
    assert [each["detail"]["reason"] for each in log] == ["It lapsed.", "An order."]


async def test_the_banks_copy_has_all_that_is_held_and_reports_only_for_those_who_may_know(bench):
    pat, sam = await bench.api("pat", "admin"), await bench.api("sam", "supervisor")
    before = await export(pat, "ZOE", "bank")
    own = {each["table"] for each in before if not each["only_named"]}
    assert own == {
        "customers",
        "transactions",
        "attempts",
        "alerts",
        "cases",
        "verdicts",
        "actions",
        "attachments",
        "holds",
    }
    named = [(each["table"], each["row"]["id"]) for each in before if each["only_named"]]
    assert [table for table, _ in named] == ["transactions", "dead_letters"] and named[0][1] == "Z8"
    assert {each["row"]["amount"] for each in before if each["table"] == "transactions"} == {"9500.00", "120.00"}
    await file_report(bench.context.database, "A-ZOE")
    (recorded,) = [each["row"] for each in await export(pat, "ZOE", "bank") if each not in before]
    assert (recorded["actor"], recorded["action"], recorded["detail"]) == ("pat", "export_customer", {"for": "bank"})
    assert {"reports", "report_actions"} < {each["table"] for each in await export(sam, "ZOE", "bank")}
    assert (await pat.get("/customers/NOBODY/export?for=bank")).status_code == 422
    assert (await pat.get("/customers/ZOE/export")).status_code == 422


async def test_a_customers_own_copy_is_the_same_whatever_the_bank_suspects(bench):
    context, sam = bench.context, await bench.api("sam", "supervisor")
    await load(context, [old("N2", 1, "SHOP", "N-1", timestamp=LATELY)])
    before = await export(sam, "NAMED", "customer")
    assert [each["row"]["id"] for each in before] == ["NAMED", "N1", "N2"]
    assert "risk_rating" not in before[0]["row"]
    await load(context, [old("STOPPED", 2, "N-1", "X", status="attempted")], [march("A-NAMED", "N-1")])
    await finish_work(context)
    await file_report(context.database, "A-NAMED")
    await holds.place(context.database, SAM, "customer", "NAMED", f"An inquiry into {ZOE}.")
    assert await export(sam, "NAMED", "customer") == before
    await purge(bench)  # which would have taken N1 from anyone else
    assert await export(sam, "NAMED", "customer") == [before[0], before[2]]
