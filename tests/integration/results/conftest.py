import asyncio
import datetime as dt

import pytest

from tests.support.filing import load_stories
from tests.support.workbench import STAGED_FAULTS, copy_of, finish_work, load_sample
from tieout.application.campaigns import request_campaign
from tieout.runtime.service import open_context
from tieout.runtime.settings import Settings


@pytest.fixture(scope="session")
def sample_database(servers, tmp_path_factory):
    """The pipelines run once, and each test gets a copy of what they stored."""

    async def fill(settings):
        async with open_context(settings) as context:
            await load_sample(context)
            scenarios, day = ["long-term-saver", "bereaved-68"], dt.date(2026, 10, 1)
            await request_campaign(context, "sample", scenarios, ["clean", "imperfect"], 1, day)
            await finish_work(context)

    servers.execute("CREATE DATABASE workbench_sample TEMPLATE migrated")
    url, home = servers.database("workbench_sample"), tmp_path_factory.mktemp("home")
    with asyncio.Runner(loop_factory=asyncio.new_event_loop) as runner:
        runner.run(fill(Settings(home=home, database_url=url, fault_alerts=STAGED_FAULTS)))
    return "workbench_sample"


@pytest.fixture(scope="session")
def stories_database(servers, tmp_path_factory):
    """Every story but REPEAT, which comes in a later month."""

    async def fill(settings):
        async with open_context(settings) as context:
            await load_stories(context)

    servers.execute("CREATE DATABASE workbench_stories TEMPLATE migrated")
    url, home = servers.database("workbench_stories"), tmp_path_factory.mktemp("home")
    with asyncio.Runner(loop_factory=asyncio.new_event_loop) as runner:
        runner.run(fill(Settings(home=home, database_url=url)))
    return "workbench_stories"


@pytest.fixture
async def bench(servers, sample_database, tmp_path):
    async with copy_of(servers, sample_database, tmp_path) as opened:
        yield opened


@pytest.fixture
async def ana(bench):
    return await bench.api("ana", "analyst")


@pytest.fixture
async def sam(bench):
    return await bench.api("sam", "supervisor")
