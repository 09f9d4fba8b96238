"""A purge is told from tampering, and gives the services no way to remove a record."""

import asyncio
import json
from pathlib import Path

import asyncpg
import pytest

from tests.support.retention import PAT, POLICY, SAM, approved, ids, purge
from tests.support.workbench import Workbench
from tieout.application.retention import holds, proposals, running
from tieout.application.verification import seal_and_verify, verify
from tieout.domain.errors import BadInputError, UnavailableError
from tieout.domain.retention import Policy
from tieout.runtime.service import open_context
from tieout.runtime.settings import Settings
from tieout.store.books import ROW_SETS
from tieout.store.migrations import migrate
from tieout.store.roles import grant_roles

RELEASES = sorted(Path(__file__).parents[1].glob("releases/*.dump"))


def hash_into(table, purge, row="RECENT"):
    return f"INSERT INTO {table} SELECT {purge}, 'rows', position, ARRAY[{ROW_SETS[0].row_hash}] FROM transactions" + (
        f" WHERE id = '{row}';"
    )


def covered_up(purge, row="RECENT"):
    """The row's seal still verifies after this."""
    return f"{hash_into('removals', purge, row)} DELETE FROM transactions WHERE id = '{row}';"


def copied(*actions, actor="actor"):
    return f"""INSERT INTO actions (actor, role, kind, id, version, action, detail)
               SELECT {actor}, role, kind, 'purge 2', 0, action, detail FROM actions
               WHERE id = 'purge 1' AND action = ANY('{{{",".join(actions)}}}') ORDER BY seq;"""


BOTH = ("propose_purge", "approve_purge")
ENTRY = "INSERT INTO removals SELECT 1, 'actions', 1, ARRAY[substr(leaves, 9, 32)] FROM seals WHERE book = 'actions'"
TAMPERINGS = {
    "DELETE FROM transactions WHERE id = 'RECENT'": "ledger record",
    covered_up(1): "purge 1, but they are not those that it had removed",
    covered_up(1, "N1"): "purge 1, but they are not those that it had removed",  # shown, and then put on hold
    hash_into("purge_marks", 1) + covered_up(1): "purge 1, but its list is not the one",
    covered_up(2): "purge 2, but the log does not hold one proposal",
    hash_into("purge_marks", 2) + covered_up(2) + copied("propose_purge"): "purge 2, but the log does not hold",
    hash_into("purge_marks", 2) + covered_up(2) + copied(*BOTH): "purge 2, but its list is not the one",
    hash_into("purge_marks", 2) + covered_up(2) + copied(*BOTH, actor="'pat'"): "two people did not agree",
    "INSERT INTO purge_marks SELECT 2, part, number, hashes FROM purge_marks;"
    + covered_up(2)
    + copied(*BOTH): "purge 2, but more was removed than it showed",
    f"{ENTRY} ORDER BY number LIMIT 1; DELETE FROM actions WHERE seq = 1": "purge 1, but they are not those",
    "DELETE FROM removals WHERE part = 'verdicts'": "was removed",
    "UPDATE actions SET detail = 'not JSON' WHERE action = 'approve_purge'": "its entries in the log cannot be read",
    "DELETE FROM actions WHERE action = 'finish_purge'": "was removed",
    "DELETE FROM holds WHERE subject = 'HELD'": "hold 1 is listed otherwise",
    "UPDATE holds SET lifted_at = now() WHERE subject = 'HELD'": "hold 1 is listed otherwise",
}
TAMPERED = ("transactions", "actions", "removals", "purge_marks", "holds")


async def as_owner(bench, statements):
    async with bench.context.database.driver() as connection, connection.transaction():
        await connection.execute(f"SET LOCAL session_replication_role = replica; {statements}")


async def test_a_forged_or_widened_purge_is_tampering(bench):
    database = bench.context.database
    digest = (await seal_and_verify(database)).digest
    await approved(bench)
    await holds.place(database, SAM, "account", "N-1", "A late order.")
    await running.run(bench.context)
    assert (await seal_and_verify(database, digest)).problems == []
    await as_owner(bench, ";".join(f"CREATE TABLE kept_{table} AS TABLE {table}" for table in TAMPERED))
    undo = ";".join(f"DELETE FROM {x}; INSERT INTO {x} OVERRIDING SYSTEM VALUE TABLE kept_{x}" for x in TAMPERED)
    for statements, problem in TAMPERINGS.items():
        await as_owner(bench, statements)
        check = await verify(database, digest)
        assert check.altered and any(problem in each for each in check.problems), (statements, check.problems)
        await as_owner(bench, undo)
    assert (await verify(database, digest)).problems == []


async def test_a_purge_hides_no_earlier_tampering(bench):
    await seal_and_verify(bench.context.database)
    await as_owner(bench, "UPDATE transactions SET amount = 1 WHERE id = 'Z3'")
    await purge(bench)
    assert "Z3" not in await ids(bench, "transactions")
    assert (await verify(bench.context.database)).altered


async def test_a_service_can_propose_and_approve_but_remove_nothing(bench, tmp_path):
    owner = bench.context.settings
    await grant_roles(bench.context.database, {"recorder": "secret", "intake": "secret"})
    await proposals.set_policy(bench.context.database, POLICY)
    server = owner.database_url.get_secret_value().partition("@")[2]
    url = f"postgresql://{server.rpartition('/')[2]}_recorder:secret@{server}"
    async with open_context(Settings(home=tmp_path, database_url=url)) as context:
        service = Workbench(context, None)
        await proposals.approve(context.database, SAM, (await proposals.propose(context.database, PAT)).id)
        with pytest.raises(BadInputError, match="the login that owns the database"):
            await running.run(context)
        shadow = "CREATE TEMPORARY TABLE pg_class AS SELECT oid, current_user::regrole::oid AS relowner FROM pg_class"
        for table in ("verdicts", "actions", "report_actions", "seals", "purge_marks"):
            with pytest.raises(asyncpg.RaiseError, match="append-only"):
                async with context.database.driver() as connection:
                    await connection.execute(f"{shadow}; SET LOCAL tieout.purging = on; DELETE FROM {table}")
        for table in ("removals", "retention_policy", "purged_ids"):
            with pytest.raises(UnavailableError, match="permission denied"):
                await service.sql(f"INSERT INTO {table} DEFAULT VALUES")
        await service.sql("UPDATE purges SET policy = $1", Policy(ledger="0 days").model_dump_json())
        with pytest.raises(BadInputError, match="under another policy"):
            await running.run(bench.context)
        await service.sql("UPDATE purges SET policy = $1", POLICY.model_dump_json())
        await service.sql("UPDATE purge_items SET reason = NULL")
        await service.sql("INSERT INTO purge_items VALUES (999, 'transaction', 'RECENT', NULL, '')")
        await service.sql("DELETE FROM holds")
    await running.run(bench.context)
    assert {"RECENT", "H1", "O1", "F1"} < await ids(bench, "transactions")
    with pytest.raises(asyncpg.RaiseError, match="append-only"):
        await bench.sql("DELETE FROM verdicts")


@pytest.mark.parametrize("dump", RELEASES, ids=lambda path: path.stem)
async def test_the_digest_of_an_earlier_release_outlives_a_purge(servers, tmp_path, dump):
    digest = json.loads(dump.with_suffix(".json").read_text())["digest"]
    url = await asyncio.to_thread(servers.restore, f"purged_{RELEASES.index(dump)}", dump.read_bytes())
    async with open_context(Settings(home=tmp_path, database_url=url, redis_url=servers.redis_url)) as context:
        await migrate(context.database)
        done = await purge(Workbench(context, None), Policy(ledger="0 days", cases="0 days", reports="0 days"))
        assert {each.kind for each in done.outcome if not each.reason} >= {"case", "transaction"}
        check = await seal_and_verify(context.database, digest)
    assert (check.problems, check.against) == ([], "matched")
