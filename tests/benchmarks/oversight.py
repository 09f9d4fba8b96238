"""The oversight page with many cases stored, most of them decided: `python -m tests.benchmarks.oversight [CASES]`.

The cases are those of the workbench's benchmark. SQL spreads them over a year, and has 40 people decide nine in ten.
Half the alerts give one of 60 reasons, and each of the rest a reason of its own, which is the costly kind.
"""

import asyncio
import statistics
import sys
import tempfile
import time
from datetime import UTC, datetime, timedelta
from pathlib import Path

import httpx
import psutil

from tests.benchmarks.figures import Figure, report
from tests.benchmarks.workbench import fill
from tests.support.servers import real_servers
from tests.support.workbench import Workbench
from tieout.application.tallying import catch_up
from tieout.results.service import build
from tieout.runtime.service import open_context
from tieout.runtime.settings import Settings
from tieout.store.migrations import migrate

REQUESTS = 10

DECIDE = """
SELECT setseed(0.5);
CREATE TABLE fates AS
SELECT *, CASE WHEN random() < 0.03 OR decided_at > now() - interval '9 days' * random()
               THEN (ARRAY['pending_approval', 'second_look', 'open'])[least(3, ceil(random() * 12))]
               WHEN random() < CASE recommendation WHEN 'escalate' THEN 0.7 WHEN 'close' THEN 0.005 ELSE 0.04 END
               THEN 'escalated' ELSE 'closed' END AS state
FROM (SELECT *, opened_at + interval '9 days' * -ln(1 - random()) * (0.2 + random()) AS decided_at FROM (
      SELECT alert_id, recommendation, indicators <> '{}' AS matched, random() < 0.1 AS drawn,
             'analyst ' || lpad(ceil(random() * random() * 40)::text, 2, '0') AS person,
             now() - interval '365 days' * (1 - percent_rank() OVER (ORDER BY alert_id)) AS opened_at
      FROM cases ORDER BY alert_id) aged) timed;
UPDATE cases c SET opened_at = f.opened_at, state = f.state,
                   assignee = CASE WHEN f.state <> 'open' OR random() < 0.6 THEN person END
FROM fates f WHERE f.alert_id = c.alert_id;
UPDATE alerts SET record = jsonb_set(record::jsonb, '{reason}', to_jsonb(CASE WHEN random() < 0.5
    THEN 'Rule ' || ceil(random() * random() * 60) ELSE 'Unusual activity on ' || id END));
INSERT INTO actions (at, actor, role, kind, id, version, action, state, detail)
SELECT least(decided_at, now()), actor, 'analyst', 'case', alert_id, 1, action, moved_to, detail FROM fates, LATERAL (
    VALUES (1, person, 'escalate', 'pending_approval', '{}', state IN ('pending_approval', 'escalated')),
           (2, 'supervisor', 'approve', 'escalated', '{}', state = 'escalated'),
           (3, person, 'close', 'second_look', '{}', state = 'second_look' OR state = 'closed' AND matched),
           (4, 'supervisor', 'confirm_close', 'closed', '{}', state = 'closed' AND matched),
           (5, person, 'close', 'closed', '{"drawn":' || drawn || '}', state = 'closed' AND NOT matched),
           (6, 'supervisor', 'uphold', 'closed', '{}', state = 'closed' AND NOT matched AND drawn AND random() < 0.97),
           (7, person, 'close', 'closed', '{"drawn":true}', state = 'open' AND drawn AND decided_at < now()),
           (8, 'supervisor', 'overturn', 'open', '{}', state = 'open' AND drawn AND decided_at < now())
) AS m(step, actor, action, moved_to, detail, happened) WHERE happened ORDER BY decided_at, alert_id, step"""


def measure(cases=1_000_000):
    with tempfile.TemporaryDirectory() as scratch, real_servers(Path(scratch)) as servers:
        servers.execute("CREATE DATABASE oversight")
        return asyncio.run(_measure(Settings(home=Path(scratch), database_url=servers.database("oversight")), cases))


async def _measure(settings, cases):
    async with open_context(settings) as context:
        await migrate(context.database)
        bench = Workbench(context, (await build(context)).app)
        await fill(bench, cases)
        await decide(bench)
        wall, cpu = await _seconds(catch_up(context))
        await bench.sql("VACUUM ANALYZE tallies")
        first = [Figure(f"Counting {cases:,} cases for the first time", wall, "s"), Figure("Its CPU", cpu, "s")]
        return [*first, *await pages(bench, cases)]


async def decide(bench):
    async with bench.context.database.driver() as connection:
        await connection.execute(DECIDE)
    await bench.sql("VACUUM ANALYZE cases, alerts, actions")


async def pages(bench, cases):
    figures = []
    async with bench.listening() as address, httpx.AsyncClient(base_url=address, trust_env=False, timeout=60) as client:
        await client.post(await bench.link("manager", "supervisor"), follow_redirects=True)
        for days in (30, 400):
            path = f"/app/oversight?since={(datetime.now(UTC) - timedelta(days=days - 1)).date()}"
            walls, cpus = zip(*[await _seconds(_fetch(client, path)) for _ in range(REQUESTS)], strict=True)
            label = f"Oversight of {days} days with {cases:,} cases stored"
            figures.append(Figure(f"{label}, median", statistics.median(walls) * 1000, "ms"))
            figures.append(Figure(f"{label}, slowest", max(walls) * 1000, "ms", at_most=1000))
            figures.append(Figure(f"{label}, CPU", statistics.mean(cpus) * 1000, "ms"))
    return figures


async def _fetch(client, path):
    (await client.get(path)).raise_for_status()


async def _seconds(work):
    """By the clock, and of CPU in this process and Postgres."""
    began, used = time.perf_counter(), _cpu_seconds()
    await work
    return time.perf_counter() - began, _cpu_seconds() - used


def _cpu_seconds():
    family = [psutil.Process(), *psutil.Process().children(recursive=True)]
    return sum(sum(times[:4]) for each in family if (times := _times(each)))


def _times(process):
    try:
        return process.cpu_times()
    except psutil.NoSuchProcess:
        return None


if __name__ == "__main__":
    report(measure(*map(int, sys.argv[1:])))
