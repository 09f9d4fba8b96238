from tests.support.recount import agree, read_cases
from tests.support.retention import purge


async def test_the_teams_figures_stay_right_through_a_purge(bench):
    manager, period = await bench.api("manager", "supervisor"), {"since": "2000-01-01"}
    before = await agree(manager, await read_cases(manager), **period)
    await purge(bench)
    after = await agree(manager, await read_cases(manager), **period)
    assert 0 < after["totals"]["closed"] < before["totals"]["closed"]
