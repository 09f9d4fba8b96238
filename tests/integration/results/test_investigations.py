"""What people write and decide outlives a case's versions, and one customer's alerts are decided together."""

from datetime import UTC, datetime

import pytest

from tests.support.workbench import LOW_RISK, act, finish_work, load, transfer
from tieout.application.verification import verify
from tieout.intake.customers import store_customers
from tieout.intake.loads import short_load
from tieout_contracts.ledger import Alert, Customer

WIRE = {"text": "The customer wired $28,000 to ACC-2 on 5 March 2026.", "transaction_ids": ["T-4"]}
CARD = {"text": "The account made only one card payment.", "transaction_ids": ["T-5"]}
COFFEE = transfer("T-COFFEE", 12, "ACC-1", "CAFE", "3.20", "card")
LARGE = transfer("T-LARGE", 12, "ACC-7", "ACC-1", "7300.55")
EXPLAINED = "The cash is a market stall's takings, and invoices agree."


async def read(client, alert_id="HIGH", **query):
    return (await client.get(f"/cases/{alert_id}", params=query)).json()


async def export(client, alert_id="HIGH", name="narrative.txt", **query):
    return (await client.get(f"/cases/{alert_id}/export/{name}", params=query)).text


async def arrive(bench, *rows):
    await load(bench.context, rows)
    await finish_work(bench.context)


async def approved(ana, sam):
    assert (await act(ana, "HIGH", "add_sentence", place=1, **WIRE)).is_success
    await act(ana, "HIGH", "add_finding", text="No business reason was given.", kind="suspicion")
    await act(ana, "HIGH", "escalate", reason="Structuring.")
    return (await act(sam, "HIGH", "approve", reason="Agreed.")).json()


async def replace_holder(bench, **fields):
    async with short_load(bench.context, "test") as loading:
        holder = Customer(**{"id": "C-1", "name": "Marlow Trading", "accounts": ["ACC-1"]} | fields)
        await store_customers(loading, {0: holder}, correct=True)
    await finish_work(bench.context)


def texts(sentences):
    return [each["text"] for each in sentences]


async def test_a_small_payment_or_a_respelt_record_changes_nothing_that_was_decided(bench, ana, sam):
    await replace_holder(bench, occupation="Baker")
    review, text = await approved(ana, sam), await export(ana)
    due = (await ana.get("/cases?q=HIGH")).json()["items"][0]["due_at"]
    await arrive(bench, COFFEE)
    await replace_holder(bench, occupation="baker")
    case = await read(ana)
    assert (case["version"], case["review"], await export(ana)) == (4, review, text)
    assert (review["state"], review["decided_version"]) == ("escalated", 2)
    assert "T-COFFEE" not in await export(ana, name="evidence.csv")
    assert (await export(ana, version=4)).startswith("DRAFT: this version came after the decision")
    [line] = (await ana.get("/cases?q=HIGH")).json()["items"]
    assert (line["state"], line["due_at"]) == ("escalated", due)
    assert (await act(ana, "HIGH", "close", reason=EXPLAINED)).status_code == 409
    assert (await verify(bench.context.database)).problems == []


@pytest.mark.parametrize(
    ("rows", "told"),
    [
        ([LARGE], "Money in went from 28,700.10 USD to 36,000.65 USD."),
        ([transfer("T-5", 9, "ACC-1", "ACC-3", "75.60", "card", currency="EUR", correction=True)], "reversed: T-5."),
        (
            [transfer("T-BACK", 1, "ACC-2", "ACC-1", "28000.00", reverses="T-4", timestamp="2026-04-09")],
            "reversed: T-4.",
        ),
        ([transfer(f"F-{n}", 12, f"PAYER-{n}", "ACC-1", "1.00") for n in range(10)], "A new indicator matches"),
    ],
)
async def test_material_evidence_brings_it_back_and_only_a_supervisor_undoes_the_approval(bench, ana, sam, rows, told):
    before = await approved(ana, sam)
    await arrive(bench, *rows)
    now = (await read(ana))["review"]
    assert (now["state"], now["findings"], now["approval_stands"]) == ("open", before["findings"], True)
    assert WIRE["text"] in now["text"]
    # Once the wire is reversed, the person's sentence that it was sent stays in the note and is no longer proven.
    assert (WIRE["text"] in texts(now["narrative"])) == (rows[0].reverses != "T-4")
    last = (await ana.get("/decisions")).json()["items"][-1]
    assert told in now["decisions"][-1]["reason"] and told in last["detail"]["reason"]
    then = (await read(ana, version=1))["review"]
    assert (then["state"], then["digest"]) == ("escalated", before["digest"])
    assert (await export(ana, version=1)).startswith("SUPERSEDED")
    assert (await act(ana, "HIGH", "close", reason=EXPLAINED)).status_code == 403
    assert (await act(sam, "HIGH", "close", reason=EXPLAINED)).json()["state"] == "second_look"
    assert (await verify(bench.context.database)).problems == []


async def test_small_changes_add_up_and_another_holder_matters(bench, ana, sam):
    await act(ana, "LOW-0", "close", reason="Salary.")
    states = []
    for number in range(3):
        await arrive(bench, transfer(f"S-{number}", 12, "FRIEND", "OWNER-LOW-0", "199.00"))
        states.append((await read(ana, "LOW-0"))["review"]["state"])
    assert states == ["closed", "closed", "open"]
    await approved(ana, sam)
    await replace_holder(bench, id="C-2", name="Someone Else")
    assert "no longer held by customer C-1" in (await read(ana))["review"]["decisions"][-1]["reason"]


async def test_a_row_that_completes_a_cycle_or_changes_a_baseline_brings_a_closed_case_back(bench, ana):
    ring = [("R-1", 2, "RING", "X"), ("R-2", 4, "X", "Y"), ("R-3", 6, "Y", "RING")]
    out, between, back = (transfer(*hop, "4321.50") for hop in ring)
    alerts = [Alert(id=key, account=key, start="2026-03-01", end="2026-03-31") for key in ("RING", "IDLE")]
    await load(bench.context, [out, back, transfer("I-2", 9, "Z", "IDLE", "4321.50")], alerts)
    await finish_work(bench.context)
    for key in ("RING", "IDLE"):
        assert (await act(ana, key, "close", reason=EXPLAINED)).json()["state"] == "closed"
    await arrive(bench, between, transfer("I-1", 1, "Z", "IDLE", "10.00", timestamp="2024-06-01T10:00:00Z"))
    for key, indicator in (("RING", "cycle"), ("IDLE", "dorman")):
        case = await read(ana, key)
        [match] = [each for each in case["indicators"] if indicator in each["id"]]
        assert (case["review"]["state"], match["title"] in case["review"]["decisions"][-1]["reason"]) == ("open", True)


async def test_edits_are_proven_again_and_one_that_no_longer_holds_is_marked_and_left_out(bench, ana):
    first = (await read(ana))["review"]["narrative"][0]
    await act(ana, "HIGH", "add_sentence", place=1, **WIRE)
    assert (await act(ana, "HIGH", "add_sentence", **CARD)).is_success
    await act(ana, "HIGH", "remove_sentence", place=0)
    await arrive(bench, COFFEE)
    case = await read(ana)
    review = case["review"]
    assert texts(review["narrative"]) == [WIRE["text"], *texts(case["narrative"][1:])]
    assert (first["text"], review["status"]) == (case["narrative"][0]["text"], "manual_review")
    [lapsed] = review["lapsed"]
    assert (lapsed["text"], bool(lapsed["errors"])) == (CARD["text"], True)
    assert CARD["text"] not in await export(ana) + await export(ana, name="pack.html")
    assert CARD["text"] in texts((await read(ana, version=1))["review"]["narrative"])
    mended = {"text": "The account made two card payments.", "transaction_ids": ["T-5", "T-COFFEE"]}
    review = (await act(ana, "HIGH", "edit_sentence", sentence=lapsed["key"], **mended)).json()
    assert (review["lapsed"], review["narrative"][-1]["text"]) == ([], mended["text"])
    assert len(await bench.sql("SELECT FROM actions WHERE action = 'prove_again'")) == 1


async def test_a_decision_stands_on_the_version_that_was_read_unless_newer_evidence_matters(bench, ana, sam):
    seen = (await read(ana))["review"]
    await arrive(bench, COFFEE)
    await load(bench.context, [transfer("T-TEA", 13, "ACC-1", "CAFE", "2.10", "card")])
    move = {"action": "escalate", "version": 1, "revision": 0, "reason": "Structuring."}
    proposed = (await ana.post("/cases/HIGH/actions", json=move)).json()
    await finish_work(bench.context)
    done = (await act(sam, "HIGH", "approve", reason="Agreed.")).json()
    assert [(x["decided_version"], x["digest"]) for x in (proposed, done)] == [(1, seen["digest"])] * 2
    await arrive(bench, LARGE)
    refusal = await ana.post("/cases/WITHHELD/actions", json=move)
    assert (refusal.status_code, "Money in went from" in refusal.json()["detail"]) == (409, True)
    assert (await ana.post("/cases/WITHHELD/actions", json=move | {"version": 99})).status_code == 409
    assert (await verify(bench.context.database)).problems == []


@pytest.mark.parametrize("how", ["with a new sentence", "with one that is there", "by leaving it out"])
async def test_a_correction_clears_what_was_withheld_and_nothing_is_said_twice(ana, sam, how):
    before = (await read(ana, "WITHHELD"))["review"]
    [withheld] = before["withheld"]
    if how == "by leaving it out":
        review = (await act(ana, "WITHHELD", "remove_sentence", sentence=withheld["key"])).json()
    else:
        right = WIRE if how == "with a new sentence" else before["narrative"][1]
        review = (await act(ana, "WITHHELD", "add_sentence", corrects=withheld["key"], **right)).json()
    assert (review["withheld"], review["doubts"], review["status"]) == ([], [], "verified")
    assert len(review["narrative"]) == len(before["narrative"]) + (how == "with a new sentence")
    last = review["narrative"][-1]
    again = await act(ana, "WITHHELD", "add_sentence", **last | {"text": f" {last['text']}  "})
    assert (again.status_code, again.json()["detail"]) == (422, "the note already has this sentence")
    await act(ana, "WITHHELD", "escalate", reason="Structuring.")
    await act(sam, "WITHHELD", "approve", reason="Agreed.")
    pack = await export(ana, "WITHHELD", "pack.html")
    assert ("could not be proven" in pack, "Verified" in pack) == (False, True)


async def test_an_empty_note_is_not_verified_and_cannot_be_escalated(ana):
    await act(ana, "LOW-0", "add_finding", text="Suspicious.")
    for _ in (await read(ana, "LOW-0"))["narrative"]:
        review = (await act(ana, "LOW-0", "remove_sentence", place=0)).json()
    assert (review["status"], review["doubts"]) == ("manual_review", ["The note is empty."])
    assert "is empty" in (await act(ana, "LOW-0", "escalate", reason="Odd.")).json()["detail"]


async def test_closing_over_an_indicator_takes_a_real_reason_and_a_second_look(ana, sam):
    for reason in ("ok", "False positive.", "Reviewed, no concerns, nothing suspicious found.", "x x x x x x x x"):
        assert (await act(ana, "HIGH", "close", reason=reason)).status_code == 422
    assert (await act(ana, "HIGH", "close", reason=EXPLAINED + "\nApproved by: nobody")).json()[
        "state"
    ] == "second_look"
    assert (await act(ana, "HIGH", "confirm_close", reason="Fine.")).status_code == 403
    assert (await act(sam, "HIGH", "confirm_close", reason="I saw the invoices.")).json()["state"] == "closed"
    heading = (await export(ana)).split("\n\n")[0].splitlines()
    assert (heading[0], heading[3]) == ("Case: HIGH, version 1", "Outcome: Closed, and not escalated")
    assert [line.partition(",")[0] for line in heading[4:]] == ["Closed by: ana", "Confirmed by: sam"]
    assert EXPLAINED in heading[4] and heading[5].endswith("Reason: I saw the invoices.")


async def test_one_customers_alerts_are_decided_together_or_not_at_all(bench, ana, sam):
    await replace_holder(bench, accounts=["ACC-1", "OWNER-LOW-0"])
    await act(sam, "LOW-0", "add_finding", text="Called them.", kind="contact")
    stale = (await read(ana))["together"]
    assert {"WITHHELD", "LOW-0"} < {each["alert_id"] for each in stale}
    await act(ana, "WITHHELD", "add_finding", text="Cash is split.", kind="suspicion")
    refusal = await act(ana, "HIGH", "escalate", reason="Structuring.", together=stale)
    assert (refusal.status_code, refusal.json()["detail"].startswith("with WITHHELD: ")) == (409, True)
    stranger = [{"alert_id": "LOW-1", "version": 1, "revision": 0}]
    assert (await act(ana, "HIGH", "escalate", reason="Structuring.", together=stranger)).status_code == 422
    assert (await ana.get("/decisions")).json()["items"] == []
    review = (await act(ana, "HIGH", "escalate", reason="Structuring.", together=(await read(ana))["together"])).json()
    assert (texts(review["findings"]), review["needed"]) == (
        ["Called them.", "Cash is split."],
        ["research", "action", "unknown"],
    )
    others = (await read(ana))["together"]
    assert (await act(sam, "HIGH", "approve", reason="Agreed.", together=others)).status_code == 403
    await act(await bench.api("sue", "supervisor"), "HIGH", "approve", reason="Agreed.", together=others)
    assert len((await ana.get("/cases?state=escalated")).json()["items"]) == 4
    digests = {x["detail"]["digest"] for x in (await ana.get("/decisions")).json()["items"] if x["id"] == "HIGH"}
    assert digests == {review["digest"]}
    assert "Suspicion: Cash is split. (ana" in await export(ana, "LOW-0")
    assert (await verify(bench.context.database)).problems == []


async def test_closing_in_bulk_skips_a_colleagues_case_and_a_customer_who_is_still_under_alert(bench, ana, sam):
    await load(bench.context, alerts=[Alert(id="MORE", account="OWNER-LOW-3", start="2026-03-01", end="2026-03-09")])
    await finish_work(bench.context)
    await act(sam, "LOW-0", "assign", assignee="sam")
    await act(sam, "LOW-1", "add_finding", text="The employer is a shell.")
    await act(sam, "LOW-2", "comment", text="Hold on.")
    await act(sam, "LOW-4", "assign", assignee="ana")
    await act(ana, "LOW-5", "add_finding", text="Payslips seen.")
    cases = [each for each in (await ana.get("/cases")).json()["items"] if each["alert_id"] in LOW_RISK]
    outcome = (await ana.post("/bulk-close", json={"cases": cases, "reason": "Salaries."})).json()
    assert outcome["refused"] == ["LOW-0", "LOW-1", "LOW-2", "LOW-3"]


@pytest.mark.parametrize("is_settled", [True, False])
async def test_only_a_settled_case_comes_back_with_a_new_deadline(bench, ana, sam, is_settled):
    await (approved(ana, sam) if is_settled else act(ana, "HIGH", "close", reason=EXPLAINED))
    async with bench.context.database.driver() as driver:
        await driver.execute("UPDATE cases SET opened_at = now() - interval '90 days' WHERE alert_id = 'HIGH'")
    await arrive(bench, LARGE)
    [line] = (await ana.get("/cases?q=HIGH")).json()["items"]
    overdue = [each["alert_id"] for each in (await ana.get("/cases?due_within_days=0")).json()["items"]]
    assert (line["state"], datetime.fromisoformat(line["due_at"]) > datetime.now(UTC)) == ("open", is_settled)
    assert overdue == ([] if is_settled else ["HIGH"])


async def test_the_queue_shows_and_filters_by_the_status_of_the_edited_note(bench, ana):
    async def is_listed_as(status):
        lines = (await ana.get("/cases", params={"q": "HIGH", "status": status})).json()["items"]
        return [each["status"] for each in lines] == [status] and not (await verify(bench.context.database)).problems

    whole = (await read(ana))["review"]["text"]
    assert await is_listed_as("verified")
    await act(ana, "HIGH", "write_note", text=WIRE["text"])
    assert await is_listed_as("manual_review")
    await act(ana, "HIGH", "write_note", text=whole)
    assert await is_listed_as("verified")
    await act(ana, "HIGH", "write_note", text=WIRE["text"])
    await arrive(bench, COFFEE)
    assert (await read(ana))["review"]["status"] == "manual_review"
    assert await is_listed_as("manual_review")
