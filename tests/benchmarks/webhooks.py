"""The webhook's sender with a large backlog, while its receiver is dead, quick and slow.

python -m tests.benchmarks.webhooks [EVENTS]
"""

import asyncio
import sys
import tempfile
import time
from pathlib import Path

import psutil
import uvloop

from tests.benchmarks.figures import Figure, report
from tests.support.receiver import SECRET
from tests.support.servers import real_servers
from tieout.cli.stack.process import free_ports
from tieout.domain.events import Event
from tieout.results.webhooks.sender import ATTEMPTS, webhook_jobs
from tieout.runtime.logs import configure_logs
from tieout.runtime.service import open_context
from tieout.runtime.settings import Settings
from tieout.store import outbox
from tieout.store.migrations import migrate

SECONDS, BATCH = 8, 250
OUTCOME = {"version": 1, "status": "verified", "recommendation": "close", "score": 0.1234}


async def receiver(scope, _receive, send):
    """Its path says how many seconds it takes."""
    await asyncio.sleep(float(scope["path"][1:]))
    await send({"type": "http.response.start", "status": 204})
    await send({"type": "http.response.body"})


def measure(events=1_000_000):
    configure_logs("benchmark", "error")
    with tempfile.TemporaryDirectory() as home, real_servers(Path(home)) as servers:
        yield from uvloop.run(_measure(servers.postgres_url, events))


async def _measure(database_url, events):
    port, unused = free_ports(2)
    server = [sys.executable, "-m", "uvicorn", "tests.benchmarks.webhooks:receiver", "--lifespan=off"]
    process = psutil.Popen([*server, f"--port={port}", "--log-level=error"])

    def posting_to(place):
        return open_context(
            Settings(database_url=database_url, webhook_url=f"http://127.0.0.1:{place}", webhook_secret=SECRET)
        )

    try:
        async with posting_to(unused) as context:
            figures = await _fill(context.database, events)
        for name, place in (("dead", unused), ("quick", f"{port}/0"), ("100 ms", f"{port}/0.1")):
            async with posting_to(place) as context:
                figures += await _send(context, name)
    finally:
        process.kill()
    return figures


async def _fill(database, events):
    await migrate(database)
    async with database.connection() as connection:
        started = time.perf_counter()
        for first in range(0, events, BATCH):
            batch = (Event("case.verdict", {"alert_id": f"AL-{n}", **OUTCOME}) for n in range(first, first + BATCH))
            await outbox.announce(connection, batch)
        filled = time.perf_counter()
        await outbox.summary(connection)
        summed = time.perf_counter()
        size = await connection.driver.fetchval("SELECT pg_total_relation_size('outbox')")
    return [
        Figure("Writing an event", (filled - started) / events * 1e6, "µs"),
        Figure(f"Counting {events:,} for status", summed - filled, "s"),
        Figure("A waiting event", size / events, "bytes"),
    ]


async def _send(context, name):
    attempts = ATTEMPTS.labels("failed" if name == "dead" else "delivered")._value
    before, cpu = attempts.get(), time.process_time()
    sender = asyncio.create_task(webhook_jobs(context)[0].run())
    await asyncio.sleep(SECONDS)
    sender.cancel()
    await asyncio.wait([sender])
    return [
        Figure(f"Receiver {name}", (attempts.get() - before) / SECONDS, "a second", None if name == "dead" else 300),
        Figure(f"Receiver {name}, sender's CPU", (time.process_time() - cpu) / SECONDS * 100, "% of a core"),
    ]


if __name__ == "__main__":
    report(measure(*map(int, sys.argv[1:])))
