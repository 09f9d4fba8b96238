"""What people wrote and decided under each release (`python -m tests.support.casework_dump`) opens as it was."""

import asyncio
import json
from pathlib import Path

import pytest

from tests.integration.releases.test_stored_releases import holds
from tests.support.recount import agree, read_cases
from tests.support.workbench import Workbench, act, finish_work, load, transfer
from tieout.application.verification import verify
from tieout.results.service import build
from tieout.runtime.service import open_context
from tieout.runtime.settings import Settings
from tieout.store.migrations import migrate

DUMPS = Path(__file__).parent / "casework"


@pytest.mark.parametrize("release", ["migration-0005", "migration-0006"])
async def test_it_opens_whole_verifies_and_outlives_the_next_version(servers, tmp_path, release):
    stored = json.loads((DUMPS / f"{release}.json").read_text())
    dump = (DUMPS / f"{release}.dump").read_bytes()
    url = await asyncio.to_thread(servers.restore, release.replace("-", "_"), dump)
    async with open_context(Settings(home=tmp_path, database_url=url)) as context:
        await migrate(context.database)
        bench = Workbench(context, (await build(context)).app)
        ana, manager = await bench.api("ana", "analyst"), await bench.api("manager", "supervisor")
        for path, review in stored["reviews"].items():
            assert holds((await ana.get(path)).json()["review"], review), path
        assert (await verify(context.database, stored["digest"])).problems == []
        figures = await agree(manager, await read_cases(manager), since="2020-01-01", until="2090-01-01")
        assert figures["totals"]["escalated"] and figures["totals"]["closed"]
        assert (await act(ana, "LEFT-BEHIND", "close", reason="The takings of a market stall.")).status_code == 403

        keys = ("APPROVED", "PENDING", "DECIDED-AGAIN", "EDITED")
        before = [(await ana.get(f"/cases/{key}")).json()["review"] for key in keys]
        await load(context, [transfer(f"{key}-tea", 20, key, "CAFE", "2.10", "card") for key in keys])
        await finish_work(context)
        *decided, edited = [(await ana.get(f"/cases/{key}")).json()["review"] for key in keys]
        assert decided == before[:3]
        assert (edited["version"], edited["findings"], edited["lapsed"]) == (2, before[3]["findings"], [])
        assert len([each for each in edited["narrative"] if each["by_person"]]) == 2
        assert (await verify(context.database, stored["digest"])).problems == []
