"""A purge of the oldest fifth of a million transactions, with the cases and customers of that time."""

import asyncio
import tempfile
import time
from itertools import pairwise
from pathlib import Path

from tests.benchmarks.figures import Figure
from tests.support.retention import PAT, SAM, march
from tests.support.servers import real_servers
from tests.support.workbench import Workbench, finish_work, load
from tieout.application.retention import proposals, running
from tieout.application.verification import seal_and_verify
from tieout.domain.access import Deed
from tieout.domain.retention import Policy
from tieout.runtime.service import open_context
from tieout.runtime.settings import Settings
from tieout.store import actions, cases
from tieout.store.migrations import migrate
from tieout_contracts.ledger import Customer

ROWS, CUSTOMERS, CASES = 1_000_000, 20_000, 1000
# The first fifth of the customers stopped in 2015. Each deals with the next, and with one of a hundred shops.
LEDGER = f"""
INSERT INTO ledger_commits (position) SELECT generate_series(2, 21);
INSERT INTO transactions (position, id, "timestamp", sender, receiver, amount, currency, channel, sender_name)
SELECT 2 + n / {ROWS // 20}, 'T' || n,
       CASE WHEN own < {CUSTOMERS // 5} THEN '2015-01-01' ELSE now() - interval '1 year' END
           + n % 181 * interval '1 day',
       'A' || own, CASE WHEN n % 7 = 0 THEN 'A' || own + 1 ELSE 'SHOP' || n % 101 END, 10 + n % 977, 'USD', 'card',
       'Holder ' || md5(own::text)
FROM generate_series(0, {ROWS - 1}) n, LATERAL (SELECT n % {CUSTOMERS} AS own) party;
ANALYZE"""


async def fill(context):
    await migrate(context.database)
    names = await Workbench(context, None).sql(f"SELECT 'Holder ' || md5(generate_series(0, {CUSTOMERS - 1})::text)")
    await load(context, customers=[Customer(id=f"C{n}", name=x, accounts=[f"A{n}"]) for n, (x,) in enumerate(names)])
    async with context.database.driver() as connection:
        await connection.execute(LEDGER)
    await load(context, alerts=[march(f"AL{n}", f"A{n}") for n in range(CASES)])
    await finish_work(context)
    closed = [Deed("case", f"AL{n}", 1, "close", {"reason": "Explained."}, "closed") for n in range(CASES) if n % 10]
    async with context.database.transaction() as connection:
        await cases.move(connection, [each.id for each in closed], "closed")
        await actions.record(connection, SAM, closed)
    await proposals.set_policy(context.database, Policy(ledger="5y", cases="5y", cases_from="window-end"))


async def figures(settings):
    async with open_context(settings) as context:
        database, batches = context.database, []
        await fill(context)
        digest, times = (await seal_and_verify(database)).digest, [time.monotonic()]
        await proposals.approve(database, SAM, (await proposals.propose(database, PAT)).id)
        times.append(time.monotonic())
        done = await running.run(context, lambda _: batches.append(time.monotonic()))
        times.append(time.monotonic())
        assert (await seal_and_verify(database, digest)).problems == []
        times.append(time.monotonic())
    removed = ", ".join(each.told for each in done.purge.outcome if not each.reason)
    steps = ("Proposing", f"Removing {removed}", "Verifying afterwards")
    gaps = sorted(later - earlier for earlier, later in pairwise(batches))
    taken = [Figure(name, ended - began, "s") for name, (began, ended) in zip(steps, pairwise(times), strict=True)]
    return [*taken, Figure("The median batch", gaps[len(gaps) // 2], "s")]


def measure():
    with tempfile.TemporaryDirectory() as folder, real_servers(Path(folder)) as servers:
        settings = Settings(home=folder, database_url=servers.database("tieout"), redis_url=servers.redis_url)
        return asyncio.run(figures(settings))
