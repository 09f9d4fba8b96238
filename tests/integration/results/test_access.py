"""Every route against every role. A route that is not listed here fails the test."""

import asyncio
import re
from zoneinfo import ZoneInfo

import pytest
from fastapi.openapi.utils import get_openapi

from tieout.application import users
from tieout.application.access import revoke_keys
from tieout.domain.errors import BadInputError
from tieout.results import history

RANKS = ["producer", "reviewer", "analyst", "supervisor", "admin"]
REPORTERS = ("analyst", "supervisor")

API = {
    "reviewer": """GET /cases, GET /cases/{alert_id}, POST /cases/{alert_id}/actions, POST /cases/{alert_id}/verify,
        GET /cases/{alert_id}/evidence, GET /cases/{alert_id}/trail, GET /cases/{alert_id}/export/{name},
        GET /cases/{alert_id}/outside, POST /cases/{alert_id}/outside, POST /cases/{alert_id}/attachments,
        GET /cases/{alert_id}/attachments/{number}, GET /cases/{alert_id}/whole.zip, GET /information-requests,
        POST /bulk-close, POST /verify, GET /decisions, GET /quality-reviews,
        GET /scenarios, GET /advisers, POST /runs, GET /runs,
        POST /transcripts, GET /cases/{alert_id}/network, POST /notes/check, POST /cases/{alert_id}/notes/check,
        GET /reviews, GET /runs/{run_id}, GET /runs/{run_id}/trail, GET /campaigns, GET /campaigns/{campaign_id},
        GET /campaigns/{campaign_id}/comparison, GET /campaigns/{campaign_id}/export/{name}""",
    REPORTERS: """GET /reports, GET /cases/{alert_id}/reports, POST /cases/{alert_id}/reports,
        GET /cases/{alert_id}/reports/{number}, POST /cases/{alert_id}/reports/{number}/actions,
        GET /cases/{alert_id}/reports/{number}/file""",
    "supervisor": """POST /runs/{run_id}/actions, POST /runs/{run_id}/regrade, POST /campaigns, GET /log,
        POST /trail/verify, POST /campaigns/{campaign_id}/cancel, GET /oversight, GET /oversight.csv,
        GET /retention/policy, GET /holds, POST /holds, POST /holds/{hold_id}/lift, GET /purges, POST /purges,
        GET /purges/{purge_id}, GET /purges/{purge_id}/items, POST /purges/{purge_id}/approve,
        POST /purges/{purge_id}/withdraw, GET /customers/{customer_id}/export""",
    "admin": """GET /users, POST /users, PATCH /users/{name}, POST /users/{name}/link, GET /keys, POST /keys,
        DELETE /keys/{name}""",
}
PAGES = {
    "reviewer": """GET /queue, POST /queue, GET /next, GET /case, POST /case, POST /case/check, GET /case/trail,
        GET /case/attachment, GET /case/whole.zip, GET /information-requests,
        GET /case/export/{name}, GET /audits, POST /audits, GET /reviews, GET /audit, GET /audit/trail,
        GET /campaigns, GET /campaign, GET /campaign/export/{name}, GET /account, POST /account,
        GET /drafts, POST /drafts, GET /quality""",
    REPORTERS: "GET /reports, GET /report, POST /report, GET /report/file",
    "supervisor": """POST /audit, POST /campaigns, POST /campaign, GET /record, POST /record, GET /oversight,
        GET /oversight.csv, GET /retention, POST /retention, GET /purge, GET /customer-export""",
    "admin": "GET /access, POST /access",
}
DOORS = {
    ("GET", "/sign-in"),
    ("POST", "/sign-in"),
    ("GET", "/welcome"),
    ("POST", "/welcome"),
    ("POST", "/sign-out"),
    ("GET", "/session"),
    ("GET", "/sso"),
    ("GET", "/sso/callback"),
}


def least_roles(table):
    return {tuple(route.split()): role for role, routes in table.items() for route in routes.split(",")}


def allowed(role, least):
    return role in REPORTERS if least == REPORTERS else RANKS.index(role) >= RANKS.index(least)


def routes_in(schema):
    return {(method.upper(), path) for path, methods in schema["paths"].items() for method in methods}


def filled(path):
    return re.sub(r"\{\w+\}", "x", path)


async def test_every_api_route_against_every_role(bench):
    needs = least_roles(API)
    assert routes_in((await bench.client().get("/openapi.json")).json()) == needs.keys()
    callers = {role: await bench.api(role, role) for role in RANKS}
    strangers = [bench.client(), await bench.api("gone", "admin"), await bench.browser("by-cookie", "admin")]
    strangers.append(bench.client(headers={"Authorization": "Bearer tieout_0000"}))
    await revoke_keys(bench.context.database, "gone")
    for (method, path), least in needs.items():
        for stranger in strangers:
            assert (await stranger.request(method, filled(path), content="{")).status_code == 401, path
        for role, caller in callers.items():
            status = (await caller.request(method, filled(path), json={})).status_code
            assert status in ((200, 404, 422) if allowed(role, least) else (403,)), (role, path)


async def test_every_page_against_every_role(bench):
    needs = {(method, f"/app{path}"): role for (method, path), role in least_roles(PAGES).items()}
    served = routes_in(get_openapi(title="pages", version="1", routes=bench.site.pages.routes))
    assert served == needs.keys() | {(method, f"/app{path}") for method, path in DOORS}
    people = {role: await bench.browser(role, role) for role in RANKS[1:]}
    strangers = [bench.client(), await bench.api("by-key", "admin"), await bench.api("by-key", "producer")]
    for (method, path), least in needs.items():
        for stranger in strangers:
            refused = await stranger.request(method, filled(path))
            assert refused.status_code == 401 or refused.headers["location"].startswith("/app/sign-in"), path
        for role, person in people.items():
            status = (await person.request(method, filled(path), data={"csrf": person.csrf})).status_code
            assert status in ((200, 303, 422) if allowed(role, least) else (403,)), (role, path)
        if method == "POST":
            for forged in ({}, {"csrf": people["analyst"].csrf}, {"csrf": "é"}):
                assert (await people["admin"].post(filled(path), data=forged)).status_code == 403, path


async def test_an_administrator_manages_keys_and_users_and_no_secret_is_stored(bench):
    admin = await bench.api("root", "admin")
    key = (await admin.post("/keys", json={"name": "Bea", "role": "analyst"})).json()["key"]
    link = (await admin.post("/users", json={"name": "bea", "role": "analyst"})).json()["path"]
    bea = bench.client(headers={"Authorization": f"Bearer {key}"})
    assert (await bea.post(link, follow_redirects=True)).url.path == "/app/queue"
    tables = ("api_keys", "sessions", "actions")
    stored = str([await bench.sql(f"SELECT t::text FROM {table} t") for table in tables])
    assert not any(secret in stored for secret in (key, link.partition("=")[2], bea.cookies["tieout_session"]))
    assert (await admin.patch("/users/bea", json={"disabled": True})).status_code == 204
    assert [(await bea.get(path)).status_code for path in ("/cases", "/app/queue")] == [401, 303]
    assert (await admin.patch("/users/root", json={"role": "analyst"})).status_code == 422
    log = (await admin.get("/log?kind=access&id=bea")).json()["items"]
    assert [each["action"] for each in log] == [
        "revoke_key",
        "change_user",
        "sign_in",
        "create_link",
        "add_user",
        "create_key",
    ]


async def test_the_last_administrator_stays(bench):
    database, outside = bench.context.database, await bench.api("script", "admin")
    for name in ("root", "toor"):
        await users.add_user(database, name, "admin")
    both = [
        outside.patch("/users/root", json={"role": "analyst"}),
        outside.patch("/users/toor", json={"disabled": True}),
    ]
    assert sorted(each.status_code for each in await asyncio.gather(*both)) == [204, 422]
    ((last,),) = await bench.sql("SELECT name FROM users WHERE role = 'admin' AND disabled_at IS NULL")
    with pytest.raises(BadInputError, match="last administrator"):
        await users.change_user(database, last, disabled=True)


async def test_the_log_is_filtered_by_days_of_the_reporting_zone(bench):
    await bench.sql(
        """INSERT INTO actions (at, actor, role, kind, id, version, action, detail)
           SELECT at::timestamptz, 'x', 'admin', 'access', at, 0, 'sign_out', '{}'
           FROM unnest(ARRAY['2026-03-01 14:59Z', '2026-03-01 15:00Z', '2026-03-02 14:59Z', '2026-03-02 15:00Z']) at"""
    )
    day = history.LogFilter(since="2026-03-02", until="2026-03-02")
    found = await history.log(bench.context.database, day, ZoneInfo("Asia/Tokyo"))
    assert [each.id for each in found.items] == ["2026-03-02 14:59Z", "2026-03-01 15:00Z"]
