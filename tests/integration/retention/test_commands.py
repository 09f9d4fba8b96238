import asyncio
import json
import shlex
import signal
import subprocess
import sys

import pytest
from typer.testing import CliRunner

from tests.support.retention import ZOES_ROWS, ids, old, tables_with
from tests.support.servers import query
from tests.support.workbench import copy_of, load
from tieout.application.access import create_key
from tieout.application.retention import running
from tieout.application.verification import seal_and_verify, verify
from tieout.cli.main import build_app
from tieout.domain.errors import BadInputError
from tieout.domain.retention import Kind

SET_POLICY = "retention set-policy --ledger '5 Years' --cases 60m --cases-from window-end"
DISCONNECT = "SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity WHERE datname = $1"
BLOCKED = "SELECT FROM pg_stat_activity WHERE datname = current_database() AND wait_event = 'transactionid'"
TIMED = {"actions": "seq, actor, id, action, detail", "purges": "state, shown, outcome", "ledger_commits": "position"}


@pytest.fixture
def tieout(bench, monkeypatch):
    """Runs a command in this process, and gives what it printed."""
    settings = bench.context.settings
    monkeypatch.setenv("TIEOUT_HOME", str(settings.home))
    monkeypatch.setenv("TIEOUT_DATABASE_URL", settings.database_url.get_secret_value())
    monkeypatch.setenv("TIEOUT_REDIS_URL", settings.require_redis_url())

    async def run(line, key=None):
        words, options = shlex.split(line), {"env": {"TIEOUT_API_KEY": key}, "catch_exceptions": False}
        done = await asyncio.to_thread(CliRunner().invoke, build_app(words[0]), words, **options)
        assert done.exit_code == 0, done.output
        return done.stdout

    return run


async def everything(bench):
    """But for the times at which the purge wrote."""
    tables = [name for (name,) in await bench.sql("SELECT tablename FROM pg_tables WHERE schemaname = 'public'")]
    return {x: sorted(map(str, await bench.sql(f"SELECT {TIMED.get(x, '*')} FROM {x}"))) for x in tables}


async def test_holds_a_preview_and_an_export_by_command(bench, tieout):
    assert (await tieout("retention policy")).count("is kept for good") == 3
    await tieout(SET_POLICY)
    await tieout("retention hold case A-ZOE --reason 'An appeal.'")
    assert "case A-ZOE" in await tieout("retention holds")
    assert "case A-ZOE\tOn account Z-1\tstays: on legal hold (hold 5)" in await tieout("retention preview --list")
    await tieout("retention lift 5 --reason 'It failed.'")
    told = await tieout("retention preview")
    assert "Would remove 1 case, 8 transactions, 1 dead letter, 2 customers." in told
    assert "report" not in told
    with pytest.raises(BadInputError, match="takes two people"):
        await tieout("retention propose")
    assert await bench.sql("TABLE purges") == []
    lines = (await tieout("retention export OTTO --for customer")).splitlines()
    assert [json.loads(line)["row"]["id"] for line in lines] == ["OTTO", "Z5", "Z6"]


async def test_a_purge_that_is_killed_halfway_ends_the_same(bench, tieout, servers, tmp_path):
    database = bench.context.database
    await load(bench.context, [old(f"BULK-{n}", 20, "X", "Y") for n in range(running.AT_ONCE[Kind.TRANSACTION])])
    digest = (await seal_and_verify(database)).digest
    pat, sam = await create_key(database, "pat", "admin"), await create_key(database, "sam", "supervisor")
    await tieout(SET_POLICY)
    proposed = json.loads(await tieout("retention propose --json", pat))
    with pytest.raises(BadInputError, match="other than the person who proposed"):
        await tieout("retention approve 1", pat)
    assert "Purge 1 is approved" in await tieout("retention approve 1", sam)

    [(name,)] = await bench.sql("SELECT current_database()")
    await asyncio.to_thread(query, servers.postgres_url, DISCONNECT, name)  # a database in use cannot be copied
    async with copy_of(servers, name, tmp_path, redis_url=servers.redis_url) as undisturbed:
        await running.run(undisturbed.context)
        expected = await everything(undisturbed)

    async with database.driver() as obstacle, obstacle.transaction():
        await obstacle.execute("SELECT FROM transactions WHERE id = 'BULK-999' FOR UPDATE")
        with subprocess.Popen([sys.executable, "-m", "tieout", "retention", "run"]) as process:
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

    finished = json.loads(await tieout("retention run --json"))
    assert finished["outcome"] == proposed["shown"]
    assert await everything(bench) == expected
    assert (await seal_and_verify(database, digest)).problems == []

    (again := tmp_path / "again.jsonl").write_text("\n".join(each.model_dump_json() for each in ZOES_ROWS))
    report = json.loads(await tieout(f"ledger load {again} --json"))
    assert (report["loaded"], report["duplicates"]) == (0, len(ZOES_ROWS))
    assert await tables_with(bench, "Quillfeather") == set()
