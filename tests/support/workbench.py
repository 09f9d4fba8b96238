"""The results service in the test's own process, over cases and runs that the real services made."""

import asyncio
import re
import socket
import uuid
from collections import defaultdict
from contextlib import asynccontextmanager
from importlib import import_module

import httpx
import uvicorn

from tests.support.delivery import until
from tests.support.scoring import validate_starter
from tieout.application import users
from tieout.application.access import create_key
from tieout.application.revisions import catch_up
from tieout.intake.alerts import accept_alerts
from tieout.intake.customers import store_customers
from tieout.intake.loads import short_load
from tieout.intake.transactions import accept_transactions
from tieout.results.service import build
from tieout.runtime.service import open_context
from tieout.runtime.settings import Settings
from tieout.store.search import index_names
from tieout.store.work import FIRST_STAGE
from tieout_contracts.ledger import Alert, Customer, Transaction
from tieout_contracts.streams import STREAMS

MARKUP = "<script>alert(1)</script><img src=x>"
FORMULA = '=HYPERLINK("x");@SUM(1)'
ODD_ALERT = "2026/03 ?#%2F <b>é"
LOW_RISK = [f"LOW-{number}" for number in range(12)]
STAGED_FAULTS = {"WITHHELD": 4}


async def finish_work(context):
    """Hands accepted work from one service to the next, as the streams would, until it all has a verdict."""
    await catch_up(context, at_once=True)
    await index_names(context.database)
    async with context.database.driver() as connection:
        accepted = await connection.fetch("SELECT kind, payload FROM work ORDER BY seq")
    messages, services = [FIRST_STAGE[kind].model_validate_json(payload) for kind, payload in accepted], {}
    while messages:
        batches = defaultdict(list)
        for message in messages:
            batches[type(message)].append(message)
        messages = []
        for contract, batch in batches.items():
            name = STREAMS[contract].reader
            if name not in services:
                services[name] = await import_module(f"tieout.{name}.service").build(context)
            (consumer,) = [each for each in services[name].consumers if each.contract is contract]
            messages += await consumer.handle(batch)


def transfer(key, day, sender, receiver, amount, channel="wire", **more):
    when = f"2026-03-{day:02}T10:00:00Z"
    fields = {"sender": sender, "receiver": receiver, "amount": amount, "currency": "USD", "channel": channel}
    return Transaction(id=key, **{"timestamp": when} | fields | more)


async def load(context, transactions=(), alerts=(), customers=()):
    if customers:
        async with short_load(context, "test") as loading:
            await store_customers(loading, dict(enumerate(customers)), correct=False)
    if transactions:
        assert not (await accept_transactions(context, transactions, "test")).refusals
    if alerts:
        assert not (await accept_alerts(context, alerts)).refusals


async def load_sample(context):
    """ACC-1 structures cash and has three alerts. The other accounts are quiet, and one has no rows."""
    transactions = [
        transfer("T-1", 2, "", "ACC-1", "9500.00", "cash", description=MARKUP),
        transfer("T-2", 3, "", "ACC-1", "9400.10", "cash", description=FORMULA),
        transfer("T-3", 4, "", "ACC-1", "9800.00", "cash"),
        transfer("T-4", 5, "ACC-1", "ACC-2", "28000.00"),
        transfer("T-5", 9, "ACC-1", "ACC-3", "75.50", "card", currency="EUR"),
        transfer("T-6", 20, "ACC-2", "ACC-9", "120.00"),
        *(transfer(f"Q-{key}", 6, "EMPLOYER", f"OWNER-{key}", "1850.25", "ach") for key in LOW_RISK),
    ]
    accounts = {"HIGH": "ACC-1", "WITHHELD": "ACC-1", ODD_ALERT: "ACC-1", "EMPTY": "ACC-NONE"}
    accounts |= {key: f"OWNER-{key}" for key in LOW_RISK}
    alerts = [Alert(id=key, account=account, start="2026-03-01", end="2026-03-31") for key, account in accounts.items()]
    await validate_starter(context)
    await load(context, transactions, alerts, [Customer(id="C-1", name="Marlow Trading", accounts=["ACC-1"])])


class Workbench:
    def __init__(self, context, site):
        self.context, self.site = context, site

    def client(self, **options):
        return httpx.AsyncClient(transport=httpx.ASGITransport(self.site), base_url="http://tieout.test", **options)

    async def api(self, name, role):
        return self.client(headers={"Authorization": f"Bearer {await create_key(self.context.database, name, role)}"})

    async def link(self, name, role):
        await users.add_user(self.context.database, name, role)
        return await users.sign_in_link(self.context.database, name)

    async def browser(self, name, role):
        """A client with a session, and in `csrf` what its forms must send."""
        client = self.client()
        page = await client.post(await self.link(name, role), follow_redirects=True)
        client.csrf = re.search(r'name="csrf" value="(\w+)"', page.text)[1]
        return client

    async def sql(self, statement, *arguments):
        async with self.context.database.driver() as connection:
            return await connection.fetch(statement, *arguments)

    @asynccontextmanager
    async def listening(self, port=0):
        """Yields the address of a real server."""
        server = uvicorn.Server(uvicorn.Config(self.site, lifespan="off", log_config=None, access_log=False))
        with socket.create_server(("127.0.0.1", port)) as listener:
            serving = asyncio.create_task(server.serve([listener]))
            await until(lambda: server.started)
            try:
                yield f"http://127.0.0.1:{listener.getsockname()[1]}"
            finally:
                server.should_exit = True
                await serving


@asynccontextmanager
async def copy_of(servers, template, home, **settings):
    name = f"test_{uuid.uuid4().hex[:12]}"
    await asyncio.to_thread(servers.execute, f"CREATE DATABASE {name} TEMPLATE {template}")
    async with open_context(Settings(home=home, database_url=servers.database(name), **settings)) as context:
        yield Workbench(context, (await build(context)).app)
    await asyncio.to_thread(servers.execute, f"DROP DATABASE {name} WITH (FORCE)")


async def act(client, alert_id, action, **fields):
    """Reads the case, then acts on it as read."""
    case = (await client.get(f"/cases/{alert_id}")).json()
    seen = {"version": case["version"], "revision": case["review"]["revision"]}
    return await client.post(f"/cases/{alert_id}/actions", json={"action": action, **seen, **fields})
