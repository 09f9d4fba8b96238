import asyncio
import signal
import subprocess
import sys

from tests.support.retention import ZOES_ROWS, ids, old, tables_with
from tests.support.stack import Stack
from tests.support.workbench import copy_of, load
from tieout.application.access import create_key
from tieout.application.retention import running
from tieout.application.verification import seal_and_verify, verify
from tieout.domain.retention import Kind

BLOCKED = "SELECT FROM pg_stat_activity WHERE datname = current_database() AND wait_event = 'transactionid'"
TIMED = {"actions": "seq, actor, id, action, detail", "purges": "state, shown, outcome", "ledger_commits": "position"}


def commands_for(bench, home):
    settings = bench.context.settings
    return Stack(home, database_url=settings.database_url.get_secret_value(), redis_url=settings.require_redis_url())


async def everything(bench):
    """But for the times at which the purge wrote."""
    tables = [name for (name,) in await bench.sql("SELECT tablename FROM pg_tables WHERE schemaname = 'public'")]
    return {x: sorted(map(str, await bench.sql(f"SELECT {TIMED.get(x, '*')} FROM {x}"))) for x in tables}


async def test_a_purge_that_is_killed_halfway_ends_the_same(bench, servers, tmp_path):
    database, tieout = bench.context.database, commands_for(bench, tmp_path)
    await load(bench.context, [old(f"BULK-{n}", 20, "X", "Y") for n in range(running.AT_ONCE[Kind.TRANSACTION])])
    digest = (await seal_and_verify(database)).digest
    tieout.run("retention", "set-policy", "--ledger", "5 Years", "--cases", "60m", "--cases-from", "window-end")
    tieout.environment["TIEOUT_API_KEY"] = await create_key(database, "pat", "admin")
    (proposed,) = tieout.json("retention", "propose")
    assert "other than the person who proposed" in tieout.run("retention", "approve", 1, status=2).stderr
    await (await bench.api("sam", "supervisor")).post("/purges/1/approve")

    await database.__aexit__()
    name = bench.context.settings.database_url.get_secret_value().rpartition("/")[2]
    await bench.context.ledger._database.__aexit__()
    async with copy_of(servers, name, tmp_path, redis_url=servers.redis_url) as undisturbed:
        await running.run(undisturbed.context)
        expected = await everything(undisturbed)

    async with database.driver() as obstacle, obstacle.transaction():
        await obstacle.execute("SELECT FROM transactions WHERE id = 'BULK-999' FOR UPDATE")
        with subprocess.Popen([sys.executable, "-m", "tieout", "retention", "run"], env=tieout.environment) as process:
            while not await bench.sql(BLOCKED):
                assert process.poll() is None
                await asyncio.sleep(0.05)
            process.send_signal(signal.SIGKILL)
    left = await ids(bench, "transactions")
    assert ("BULK-999" in left, "BULK-1" in left, "ZOE" in await ids(bench, "customers", "customer_id")) == (
        True,
        False,
        True,
    )
    halfway = await verify(database, digest)
    assert (halfway.problems, halfway.purges[0].removed) == ([], None)

    (finished,) = tieout.json("retention", "run")
    assert finished["outcome"] == proposed["shown"]
    assert await everything(bench) == expected
    assert (await seal_and_verify(database, digest)).problems == []

    (again := tmp_path / "again.jsonl").write_text("\n".join(each.model_dump_json() for each in ZOES_ROWS))
    (report,) = tieout.json("ledger", "load", again)
    assert (report["loaded"], report["duplicates"]) == (0, len(ZOES_ROWS))
    assert await tables_with(bench, "Quillfeather") == set()
