import itertools
import json

import pytest
import redis

from tests.support.retention import (
    LATELY,
    OTHER_ROWS,
    PAT,
    POLICY,
    SAM,
    ZOE,
    ZOES_ALERT,
    ZOES_ROWS,
    approved,
    close,
    fates,
    file_report,
    ids,
    march,
    old,
    purge,
    tables_with,
)
from tests.support.workbench import act, finish_work, load
from tieout.application.retention import holds, proposals, running
from tieout.application.verification import seal_and_verify
from tieout.domain.errors import BadInputError
from tieout.domain.retention import Kind, Policy
from tieout.intake.alerts import accept_alerts
from tieout.intake.transactions import accept_transactions
from tieout.runtime.bus import Bus
from tieout.store.ledger_cache import Subjects
from tieout_contracts.ledger import Customer
from tieout_contracts.streams import STREAMS

GOING = dict.fromkeys(["A-ZOE", *(each.id for each in ZOES_ROWS), "N1", "ZOE", "OTTO"])
SPARED = {
    **dict.fromkeys(["A-HELD", "H1", "HELD"], "hold"),
    **dict.fromkeys(["O-EARLY", "O1", "O2", "OPEN", "F1", "FILED"], "case"),
    **{"A-OPEN": "open", "A-SIBLING": "related", "A-FILED": "escalated"},
    **{"HOP": "cited", "UNDONE": "reversal", "NAMED": "named"},
}


async def read_case(client, alert_id):
    case = (await client.get(f"/cases/{alert_id}")).json()
    sentences = [{name: each[name] for name in ("text", "transaction_ids", "indicators")} for each in case["narrative"]]
    proofs = [(await client.post(f"/cases/{alert_id}/verify", json=each)).json() for each in sentences]
    return case, (await client.get(f"/cases/{alert_id}/evidence")).json(), proofs


async def test_nothing_goes_without_a_policy_or_without_an_approval(bench):
    database, before = bench.context.database, await ids(bench, "transactions")
    with pytest.raises(BadInputError, match="everything is kept"):
        await proposals.propose(database, PAT)
    await proposals.set_policy(database, Policy(ledger="50y", cases="1 day"))
    with pytest.raises(BadInputError, match="nothing to remove"):
        await proposals.propose(database, PAT)
    await proposals.set_policy(database, POLICY)
    await proposals.approve(database, SAM, (await proposals.propose(database, PAT)).id)
    assert (await proposals.set_policy(database, Policy(ledger="6y"))).state == "withdrawn"
    assert await running.run(bench.context) is None
    await proposals.propose(database, PAT)
    assert await running.run(bench.context) is None
    assert await ids(bench, "transactions") == before


async def test_a_purge_removes_what_it_showed_and_leaves_no_name(bench, servers):
    context, ana = bench.context, await bench.api("ana", "analyst")
    async with Bus(servers.redis_url) as bus:
        await bus.create_groups()
    streams, stream = redis.Redis.from_url(servers.redis_url), STREAMS[type(ZOES_ALERT)]
    handled = streams.xadd(stream.name, {"payload": ZOES_ALERT.model_dump_json()})
    streams.xreadgroup(stream.reader, "worker", {stream.name: ">"})
    streams.xack(stream.name, stream.reader, handled)
    unread = streams.xadd(stream.name, {"payload": "{}"})
    assert await tables_with(bench, "Quillfeather") >= {
        *("customers", "transactions", "attempts", "alerts", "verdicts", "actions", "searched_names", "holds"),
        *("dead_letters", "drafts", "receipts", "ledger_loads", "tallies", "attachments"),
    }
    before, digest = await read_case(ana, "A-OPEN"), (await seal_and_verify(context.database)).digest
    assert [each["proven"] for each in before[2]] == [True] * len(before[0]["narrative"])
    cache = Subjects(context.ledger, 1000).histories
    assert len((await cache.get(["Z-1"], await context.ledger.position()))["Z-1"]) == 3

    shown = (await approved(bench)).shown
    [(letter,)] = await bench.sql("SELECT id::text FROM dead_letters WHERE payload LIKE '%Quill%'")
    assert await fates(bench) == GOING | SPARED | {letter: None}
    assert (await running.run(context)).purge.outcome == shown

    assert await fates(bench) == SPARED
    for word in ("Quillfeather", "Brandywine", "Z-JOINT", "A-ZOE"):
        assert await tables_with(bench, word) == set()
    assert [entry for entry, _ in streams.xrange(stream.name)] == [unread]
    assert await ids(bench, "transactions") == {each.id for each in OTHER_ROWS} - {"N1"}
    assert (len(await ids(bench, "dead_letters")), await ids(bench, "account_banks", "account")) == (1, {"SHOP"})
    assert not (await cache.get(["Z-1"], await context.ledger.position()))["Z-1"]
    assert (await ana.get("/cases/A-ZOE")).status_code == 404
    assert await read_case(ana, "A-OPEN") == before
    assert [each["alert_id"] for each in (await ana.get("/cases?q=holdsworth")).json()["items"]] == ["A-HELD"]
    check = await seal_and_verify(context.database, digest)
    assert (check.problems, check.against) == ([], "matched")
    assert "what went since, in purge 1" in check.checked[3]
    assert (await seal_and_verify(context.database, check.digest)).purges_since == []
    assert "Purge 1 removed 1 case, 8 transactions, 1 dead letter, 2 customers: pat proposed it" in check.checked[2]


@pytest.mark.parametrize(("kind", "subject"), [("customer", "ZOE"), ("account", "Z-1"), ("case", "A-ZOE")])
async def test_a_hold_placed_after_approval_spares_its_subject(bench, kind, subject):
    await approved(bench)
    await holds.place(bench.context.database, SAM, kind, subject, "A new order.")
    await running.run(bench.context)
    fate = await fates(bench)
    assert (fate["A-ZOE"], fate["Z2"]) == ("hold", "case" if kind == "case" else "hold")
    assert fate.get("Z8") == (None if kind == "case" else "hold")  # it only names her
    assert {"Z2", "Z5"} < await ids(bench, "transactions")
    assert {"ZOE", "OTTO"} < await ids(bench, "customers", "customer_id")
    assert "N1" not in await ids(bench, "transactions")


async def test_what_was_not_shown_stays_for_the_next_purge(bench):
    context, ana = bench.context, await bench.api("ana", "analyst")
    await approved(bench)
    await holds.lift(context.database, SAM, 1, "The order has lapsed.")
    await load(context, [old("LATE", 20, "X", "Y"), old("N1", 13, "N-1", "SHOP", "121.00", correction=True)])
    await ana.get("/cases/A-ZOE")
    await running.run(context)
    assert {"LATE", "N1", "H1"} < await ids(bench, "transactions")
    assert (await fates(bench))["N1"] == "changed"
    assert await tables_with(bench, "A-ZOE") == {"actions"}  # that it was viewed
    await purge(bench)
    assert not {"LATE", "N1", "H1"} & await ids(bench, "transactions")
    assert await tables_with(bench, "A-ZOE") == await tables_with(bench, "Holdsworth") == set()
    assert await tables_with(bench, "Namely") == {"customers", "transactions", "searched_names"}
    assert (await seal_and_verify(context.database)).problems == []


@pytest.mark.parametrize(("action", "reason"), [("reopen", "open"), ("comment", "changed")])
async def test_a_case_that_is_worked_on_after_approval_stays_whole(bench, action, reason):
    sam = await bench.api("sam", "supervisor")
    await approved(bench)
    if action == "comment":
        await sam.post("/cases/A-ZOE/actions", json={"action": action, "text": "Look again."})
    else:
        await act(sam, "A-ZOE", action, reason="Look again.")
    before = await read_case(sam, "A-ZOE")
    await running.run(bench.context)
    assert (await fates(bench))["A-ZOE"] == reason
    assert await read_case(sam, "A-ZOE") == before


async def test_an_alert_that_arrives_between_batches_keeps_all_that_it_needs(bench, monkeypatch):
    context, take_next = bench.context, running.survey.take_next

    async def after_an_alert(connection, kind, *place):
        if kind is Kind.TRANSACTION:
            await accept_alerts(context, [march("A-NEW", "Z-1", end="2015-03-09")])
        return await take_next(connection, kind, *place)

    await approved(bench)
    monkeypatch.setattr(running.survey, "take_next", after_an_alert)
    monkeypatch.setattr(running, "PATIENCE_SECONDS", 0.1)
    await running.run(context)
    fate = await fates(bench)
    assert ([fate[key] for key in ("Z2", "Z5", "ZOE", "Z8")], "N1" in fate) == (["case"] * 3 + ["in_use"], False)
    await finish_work(context)
    case = (await (await bench.api("ana", "analyst")).get("/cases/A-NEW")).json()
    assert (case["status"], case["indicators"][0]["transaction_ids"]) == ("verified", ["Z2", "Z3", "Z4"])
    assert (await seal_and_verify(context.database)).problems == []


async def test_a_withdrawn_purge_stops_after_its_batch(bench, monkeypatch):
    database, take_next = bench.context.database, running.survey.take_next

    async def after_withdrawing(connection, kind, *place):
        if kind is Kind.DEAD_LETTER:
            await proposals.withdraw(database, SAM, 1)
        return await take_next(connection, kind, *place)

    await approved(bench)
    monkeypatch.setattr(running.survey, "take_next", after_withdrawing)
    with pytest.raises(BadInputError, match="purge 1 is withdrawn"):
        await running.run(bench.context)
    assert await running.run(bench.context) is None
    assert await bench.sql("SELECT FROM searched_names WHERE words ^@ 'zoe' AND NOT is_holder") == []
    assert "ZOE" in await ids(bench, "customers", "customer_id")
    check = await seal_and_verify(database)
    assert (check.problems, [each.told for each in check.purges[0].removed]) == ([], ["1 case", "8 transactions"])


async def test_what_is_sent_again_does_not_come_back(bench):
    context = bench.context
    await purge(bench)
    reused = old("Z2", 1, "SHOP", "X", timestamp=LATELY)
    outcome = await accept_transactions(context, [*ZOES_ROWS[1:], reused, old("UNSEEN", 2, "X", "Y")], "test")
    assert outcome[:3] == (2, len(ZOES_ROWS) - 1, [])
    alerts = [ZOES_ALERT, march("A-AGAIN", "Z-1"), march("A-APRIL", "Z-1", start="2015-04-01", end="2015-04-30")]
    stored, duplicates, [refusal], _ = await accept_alerts(context, alerts)
    assert (stored, duplicates, refusal) == (
        1,
        1,
        (1, "start: the customer's transactions up to 2015-03-07 were purged"),
    )
    assert await tables_with(bench, "Quillfeather") == set()


async def test_a_report_goes_with_its_case_once_it_is_filed_and_past_its_own_period(bench):
    database, policy = bench.context.database, POLICY.model_copy(update={"reports": "0 days"})
    digest = (await seal_and_verify(database)).digest
    await file_report(database, "A-FILED", "draft", number=2)
    await purge(bench, policy)
    assert (await fates(bench))["A-FILED"] == "report"
    admin, sam = await bench.api("pat", "admin"), await bench.api("sam", "supervisor")
    for path, sees in itertools.product(("/purges/1", "/purges/1/items?spared=true"), (admin, sam)):
        assert ('"report"' in (await sees.get(path)).text) == (sees is sam)
    assert (await admin.get("/purges/1/items?reason=report")).json()["items"] == []
    await file_report(database, "A-FILED", number=2)
    await approved(bench, policy)
    await file_report(database, "A-FILED", number=2, action="view")
    done = (await running.run(bench.context)).purge
    assert await tables_with(bench, "A-FILED") == {"report_actions"}
    await purge(bench, policy)
    assert [each.told for each in done.outcome if not each.reason] == [
        "1 case",
        "2 reports",
        "1 transaction",
        "1 customer",
    ]
    assert await tables_with(bench, "Felix") == await tables_with(bench, "A-FILED") == set()
    assert (await seal_and_verify(database, digest)).problems == []
    for path in ("/purges", "/purges/2", "/log?kind=retention"):
        assert '"report"' not in (await admin.get(path)).text
    assert "2 reports" not in json.dumps((await admin.post("/trail/verify")).json())
    assert '"report"' in (await sam.get("/purges/2")).text


async def test_each_period_counts_from_what_the_policy_says(bench):
    async def due(**policy):
        await proposals.set_policy(bench.context.database, Policy(**policy))
        async with proposals.planning(bench.context.database) as plan:
            return {key for (key,) in await plan.connection.driver.fetch("SELECT key FROM items WHERE reason IS NULL")}

    ana, sam = await bench.api("ana", "analyst"), await bench.api("sam", "supervisor")
    await load(bench.context, [old("STRANGERS", 1, "X", "Y"), old("OF-ACTIVE", 1, "X", "ELSEWHERE")])
    assert await due(cases="1 day") == set()
    assert await due(cases="0 days") == {"A-ZOE"}
    await close(ana, sam, "A-OPEN")
    assert await due(cases="0 days") == {"A-ZOE", "A-OPEN", "A-SIBLING"}
    assert await due(ledger="5y") == {"Z8", "N1", "STRANGERS", "OF-ACTIVE"}
    assert await due(ledger="5y", ledger_from="last-activity") == {"STRANGERS"}


async def test_a_namesake_keeps_nobody_and_a_signer_or_a_joint_holder_is_kept(bench):
    namesake = Customer(id="NAMESAKE", name="Nadia Namely", accounts=["N-2"])
    firm = Customer(id="FIRM", name="Quill Ltd", accounts=["Q-1"], signers=[ZOE])
    await load(bench.context, customers=[namesake, firm])
    await purge(bench)
    fate = await fates(bench)
    assert ("NAMED" in fate, fate["ZOE"], fate["OTTO"]) == (False, "named", "joint")
    assert len(await ids(bench, "dead_letters")) == 2
