import asyncio

import asyncpg
import pytest

from tests.support.workbench import act, finish_work, load, transfer
from tieout.application import sealing
from tieout.application.sealing import seal
from tieout.application.verification import verify
from tieout_contracts.ledger import Alert

NOTE = """INSERT INTO actions (actor, role, kind, id, version, action, detail)
          VALUES ('ana', 'analyst', 'case', $1, 1, 'view', '{}')"""
SWAP = """CREATE TEMP TABLE taken AS SELECT * FROM actions WHERE action IN ('comment', 'escalate');
          DELETE FROM actions WHERE seq IN (SELECT seq FROM taken);
          UPDATE taken SET seq = (SELECT sum(seq) FROM taken) - seq;
          INSERT INTO actions OVERRIDING SYSTEM VALUE SELECT * FROM taken"""

TAMPERINGS = {
    "UPDATE verdicts SET body = replace(body, '9,500', '9,400') WHERE id = 'HIGH'": "case HIGH version 1) was edited",
    "UPDATE verdicts SET body = 'not JSON' WHERE id = 'HIGH'": "case HIGH version 1) was edited",
    "UPDATE verdicts SET recorded_at = recorded_at + '1 microsecond' WHERE id = 'HIGH'": "was edited",
    "DELETE FROM verdicts WHERE id = 'LOW-4'": "was removed",
    "UPDATE citation_sets SET citations = replace(citations, 'https', 'http')": "was edited",
    "UPDATE packs SET content = content || ' ' WHERE name = 'aml'": "(pack aml@",
    "UPDATE actions SET actor = 'bob' WHERE action = 'escalate'": "'escalate' by bob on case HIGH) was edited",
    "DELETE FROM actions WHERE action = 'view'": "was removed",
    SWAP: "edited or moved",
    "INSERT INTO actions OVERRIDING SYSTEM VALUE SELECT -1, at, actor, role, kind, id, version, action, state, detail"
    " FROM actions LIMIT 1": "inserted after sealing",
    "UPDATE transactions SET amount = 9500.0 WHERE id = 'T-1'": "ledger record",
    "UPDATE transactions SET superseded = position WHERE id = 'T-1'": "ledger record",
    "UPDATE customers SET record = replace(record, 'Marlow', 'Barlow')": "ledger record",
    "INSERT INTO transactions VALUES (now(), 0, NULL, 'T-0', 'A', 'B', 1, 'USD')": "T-0 belongs to no commit",
    "UPDATE cases SET state = 'closed' WHERE alert_id = 'HIGH'": "case HIGH is in the queue otherwise",
    "UPDATE cases SET score = score / 2 WHERE alert_id = 'HIGH'": "case HIGH is in the queue otherwise",
    "DELETE FROM cases WHERE alert_id = 'HIGH'": "case HIGH was removed from the queue",
    "UPDATE alerts SET until = until - interval '1 day' WHERE id = 'HIGH'": "alert HIGH is stored otherwise",
    "UPDATE alerts SET since = since + '1 microsecond' WHERE id = 'HIGH'": "alert HIGH is stored otherwise",
    "UPDATE alerts SET account = 'ACC-2' WHERE id = 'HIGH'": "alert HIGH is stored otherwise",
    "UPDATE alerts SET position = 99 WHERE id = 'HIGH'": "alert HIGH is stored otherwise",
    "UPDATE alerts SET version = 2 WHERE id = 'HIGH'": "alert HIGH is stored otherwise",
    "UPDATE alerts SET record = replace(record, 'ACC-1', 'ACC-2') WHERE id = 'HIGH'": "alert HIGH is stored otherwise",
    "UPDATE alerts SET record = 'not JSON' WHERE id = 'HIGH'": "alert HIGH is stored otherwise",
    "DELETE FROM alerts WHERE id = 'HIGH'": "alert HIGH was removed",
    "UPDATE runs SET policy_breach = 'green'": "is listed otherwise",
    "DELETE FROM flags WHERE severity = 'red'": "the flags of run",
    "DELETE FROM seals WHERE number = 2": "seal 3 does not follow on",
    "UPDATE seals SET sealed_at = sealed_at - interval '1 day' WHERE number = 2": "seal 2 was edited",
}


async def tamper(bench, statement):
    """As the database's owner, who can turn the append-only triggers off."""
    async with bench.context.database.driver() as connection, connection.transaction():
        await connection.execute(f"SET LOCAL session_replication_role = replica; {statement}")


async def restore(bench, table):
    query = "SELECT attname FROM pg_attribute WHERE attrelid = $1::text::regclass AND attnum > 0 AND attgenerated = ''"
    columns = ", ".join(f'"{name}"' for (name,) in await bench.sql(query, table))
    copy = f"INSERT INTO {table} ({columns}) OVERRIDING SYSTEM VALUE SELECT {columns} FROM kept_{table}"
    await tamper(bench, f"DELETE FROM {table}; {copy}")


@pytest.fixture
async def database(bench, ana):
    await act(ana, "HIGH", "comment", text="Looking.")
    await act(ana, "HIGH", "escalate", reason="Structuring.")
    await seal(bench.context.database)
    return bench.context.database


async def test_every_kind_of_tampering_is_found_and_named(bench, database):
    tables = [
        "verdicts",
        "citation_sets",
        "packs",
        "actions",
        "transactions",
        "customers",
        "cases",
        "alerts",
        "runs",
        "flags",
        "seals",
    ]
    await tamper(bench, ";".join(f"CREATE TABLE kept_{table} AS TABLE {table}" for table in tables))
    clean = await verify(database)
    assert (clean.problems, clean.unsealed, [x for x, n in clean.records.items() if not n]) == (
        [],
        0,
        ["reports", "attachments"],
    )
    for statement, expected in TAMPERINGS.items():
        await tamper(bench, statement)
        finding = await verify(database)
        assert (finding.digest, any(expected in each for each in finding.problems)) == (None, True), (
            statement,
            finding,
        )
        for table in (table for table in tables if f" {table}" in statement):
            await restore(bench, table)
    assert (await verify(database, clean.digest)).digest == clean.digest


async def test_a_kept_digest_survives_growth_and_finds_a_rewritten_or_shortened_history(bench, database, sam):
    kept = (await verify(database)).digest
    await act(sam, "HIGH", "comment", text="Seen.")
    await seal(database)
    grown = await verify(database, kept.upper())
    assert grown.intact and grown.digest != kept

    newest = "(SELECT after FROM seals ORDER BY number DESC LIMIT 1)"
    await tamper(
        bench,
        f"DELETE FROM actions WHERE seq > {newest}; DELETE FROM seals WHERE book = 'actions' AND after = {newest}",
    )
    assert [(await verify(database, x)).intact for x in (None, kept, grown.digest)] == [True, True, False]

    await tamper(bench, "UPDATE actions SET actor = 'bob'; DELETE FROM seals")
    await seal(database)
    assert [(await verify(database, x)).intact for x in (None, kept)] == [True, False]
    assert (await sam.post("/trail/verify?against=abc")).status_code == 422


async def test_a_record_that_commits_out_of_order_is_waited_for_not_skipped(bench, database, monkeypatch):
    monkeypatch.setattr(sealing, "_PATIENCE_SECONDS", 0.1)
    async with database.driver() as slow, slow.transaction():
        await slow.execute(NOTE, "drawn first")
        await bench.sql(NOTE, "committed first")
        await seal(database)
        assert (await verify(database)).unsealed == 1
    await seal(database)
    finding = await verify(database)
    assert (finding.problems, finding.unsealed) == ([], 0)


async def test_sealers_side_by_side_keep_one_chain_while_records_arrive(bench, database, monkeypatch):
    monkeypatch.setattr(sealing, "_MOST_RECORDS_IN_A_SEAL", 3)

    async def write_and_seal():
        for _ in range(8):
            await bench.sql(NOTE, "HIGH")
            await seal(database)

    await asyncio.gather(*(write_and_seal() for _ in range(3)))
    await seal(database)
    finding = await verify(database)
    assert (finding.problems, finding.records["actions"]) == ([], len(await bench.sql("SELECT FROM actions")))


async def test_postgres_refuses_to_change_actions_or_seals(bench, database):
    for statement in ("UPDATE actions SET actor = 'x'", "DELETE FROM actions", "TRUNCATE actions", "DELETE FROM seals"):
        with pytest.raises(asyncpg.RaiseError, match="append-only"):
            await bench.sql(statement)


async def test_a_shortened_window_is_found_before_its_verdict_and_after_a_later_version(bench, database):
    waiting = Alert(id="WAITING", account="ACC-9", start="2026-03-01T09:30:00+05:30", end="2026-03-31", reason="é\n")
    await load(bench.context, alerts=[waiting])
    assert (await verify(database)).intact
    await tamper(bench, "UPDATE alerts SET until = until - interval '9 days' WHERE id IN ('WAITING', 'HIGH')")
    named = [f"alert {key} is stored otherwise than its case says" for key in ("HIGH", "WAITING")]
    assert (await verify(database)).problems == named
    await load(bench.context, [transfer("T-late", 3, "ACC-7", "ACC-1", "5.00")])
    await finish_work(bench.context)
    assert (await verify(database)).problems == named
