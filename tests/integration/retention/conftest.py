import asyncio

import pytest

from tests.support.retention import fill
from tests.support.workbench import Workbench, copy_of
from tieout.results.service import build
from tieout.runtime.service import open_context
from tieout.runtime.settings import Settings


@pytest.fixture(scope="session")
def old_bank(servers, tmp_path_factory):
    async def make(settings):
        async with open_context(settings) as context:
            await fill(Workbench(context, (await build(context)).app))

    servers.execute("CREATE DATABASE old_bank TEMPLATE migrated")
    with asyncio.Runner(loop_factory=asyncio.new_event_loop) as runner:
        runner.run(make(Settings(home=tmp_path_factory.mktemp("home"), database_url=servers.database("old_bank"))))
    return "old_bank"


@pytest.fixture
async def bench(servers, old_bank, tmp_path):
    servers.wipe_redis()
    async with copy_of(servers, old_bank, tmp_path, redis_url=servers.redis_url) as opened:
        yield opened
