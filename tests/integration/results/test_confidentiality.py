"""Two banks escalate the same case, and one reports it. A role that may not know of reports sees no difference."""

import io
import re
import zipfile
from itertools import product
from typing import get_args

import pytest
from fastapi.openapi.utils import get_openapi
from prometheus_client import generate_latest

from tests.support.filing import APPROVING, ESCALATING, FILING, done, filed, repeat_alert, start, step
from tests.support.workbench import act, copy_of
from tieout.application.tallying import catch_up
from tieout.results.views.exports import CaseExport
from tieout.store.roles import grant_roles

CASE = "STR-A"
# Clocks, form tokens, and the digest of the record, which follows the clock.
NOISE = re.compile(
    r"\d{4}-\d\d-\d\d[T ]\d\d:\d\d[\d:.]*|\b\d\d:\d\d\b|\b\d+ min\b|\+[\d.]+ s\b|(?:csrf|once)(?:\" value)?=\"[\w-]+\""
    r"|\"digest\":\"\w{64}\",\"seals\"|\"(?:\w+_)?(?:seconds|hours|days)\":\d+\.[\de-]+"
)
QUERIES = ({}, {"state": "all"}, {"state": "escalated"}, {"state": "all", "q": "31000123456789"}, {"kind": "case"})


@pytest.fixture
async def banks(servers, stories_database, tmp_path):
    async with (
        copy_of(servers, stories_database, tmp_path, **FILING) as quiet,
        copy_of(servers, stories_database, tmp_path, **FILING) as reporting,
    ):
        yield quiet, reporting


def addresses(bench):
    """Every route that reads, on the case and on the customer's others."""
    yield from (("/customers/C2/export", {"for": audience}) for audience in ("bank", "customer"))
    pages = get_openapi(title="pages", version="1", routes=bench.site.pages.routes)
    for path, methods in (bench.site.api.openapi()["paths"] | pages["paths"]).items():
        if "get" in methods and not re.search(r"audit|campaign|/runs|sign|session|welcome|/next|docs|openapi", path):
            is_of_case = bool(re.search(r"alert_id|/app/(case|report\b)", path))
            names = get_args(CaseExport) if "{name}" in path else [""]
            for case, name in product((CASE, "REPEAT") if is_of_case else [CASE], names):
                address = re.sub(r"\{\w+\}", "1", path.replace("{alert_id}", case).replace("{name}", name))
                is_list = address in ("/cases", "/app/queue", "/log")
                yield from ((address, each) for each in (QUERIES if is_list else [{"id": case} if is_of_case else {}]))


def text_of(response):
    if not response.content.startswith(b"PK"):
        return response.text
    with zipfile.ZipFile(io.BytesIO(response.content)) as archive:
        return re.sub(r"\b\w{64}\b", "", "\n".join(f"{x}\n{archive.read(x).decode()}" for x in archive.namelist()))


async def all_seen(bench, clients):
    await catch_up(bench.context)
    seen = {}
    for (role, (key, browser)), (address, query) in product(clients.items(), list(addresses(bench))):
        response = await (browser if address.startswith("/app/") else key).get(address, params=query)
        seen[role, address, str(query)] = f"{response.status_code} {text_of(response)}"
    for role, (key, _) in clients.items():
        for address in ("/trail/verify", f"/cases/{CASE}/reports", f"/cases/{CASE}/reports/1/actions"):
            seen[role, address, "POST"] = (await key.post(address, json={})).text
    return {key: NOISE.sub("", text) for key, text in seen.items()}


async def people(bench):
    roles = ("reviewer", "admin")
    outsiders = {role: (await bench.api(role, role), await bench.browser(role, role)) for role in roles}
    return await bench.api("ana", "analyst"), await bench.api("sam", "supervisor"), outsiders


async def test_a_report_cannot_be_seen_or_inferred(banks):
    quiet, reporting = banks
    (amy, sue, without), (ana, sam, within) = await people(quiet), await people(reporting)

    async def compare():
        expected, found = await all_seen(quiet, without), await all_seen(reporting, within)
        assert sum(each.startswith("200") for each in found.values()) > 60
        for key in expected:
            assert found[key] == expected[key], key

    seen = {"version": 1, "revision": 0, "reason": ESCALATING}
    done(await amy.post(f"/cases/{CASE}/actions", json={"action": "escalate", **seen}))
    done(await start(ana, CASE))
    done(await step(ana, CASE, "propose"))
    await compare()

    seen = {"version": 1, "revision": 1, "reason": APPROVING}
    done(await sue.post(f"/cases/{CASE}/actions", json={"action": "approve", **seen}))
    done(await step(sam, CASE, "approve"))
    done(await step(ana, CASE, "file"))
    await filed(ana, sam, CASE, follows={"alert_id": CASE, "number": 1})
    await ana.get(f"/cases/{CASE}/reports/1/file")
    typing = [await bank.browser("ana", "analyst") for bank in banks][1]
    draft = {"page": f"report {CASE}", "form": "choices-3-1", "fields": '[["intended", "Marco Delgado was told."]]'}
    assert (await typing.post("/app/drafts", data={"csrf": typing.csrf, **draft})).status_code == 204
    for bank in banks:
        await repeat_alert(bank.context)
    done(await start(ana, "REPEAT", follows={"alert_id": CASE, "number": 2}))
    await compare()

    named = [line for line in generate_latest().decode().splitlines() if re.search(r'[_"]reports?\b', line)]
    assert [line.split()[0] for line in named] == ['tieout_sealed_timestamp_seconds{book="reports"}']


async def test_an_administrator_approves_the_escalation_and_not_the_report(banks):
    _, bench = banks
    ana, sam, outsiders = await people(bench)
    done(await start(ana, CASE))
    done(await step(ana, CASE, "propose"))
    assert done(await act(outsiders["admin"][0], CASE, "approve", reason=APPROVING))["state"] == "escalated"
    assert b"DRAFT" in (await ana.get(f"/cases/{CASE}/reports/1/file")).content
    assert done(await step(sam, CASE, "approve"))["state"] == "approved"


async def test_only_the_login_of_results_reads_the_tables(context):
    await grant_roles(context.database, dict.fromkeys(("intake", "recorder", "reader"), "secret"))
    async with context.database.driver() as connection:
        readers = await connection.fetch(
            """SELECT DISTINCT split_part(grantee, '_', -1) FROM information_schema.table_privileges
               WHERE table_name LIKE 'report%' AND table_name <> 'reporting_zone' AND grantee <> current_user"""
        )
    assert [name for (name,) in readers] == ["recorder"]
