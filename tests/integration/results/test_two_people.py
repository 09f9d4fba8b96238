"""No approval comes from a credential that the other side issued."""

import json
import re

import pytest
from alembic import command
from alembic.config import Config

from tests.support.workbench import act
from tieout.application import users
from tieout.domain.access import OPERATOR, Actor, ForbiddenError, require_second_person
from tieout.store import migrations
from tieout.store.database import Database

PASSWORD = "correct horse battery"
REASON = "Three cash deposits just under the threshold, then wired on."


async def key_from(bench, issuer, name, role="supervisor"):
    key = (await issuer.post("/keys", json={"name": name, "role": role})).json()["key"]
    return bench.client(headers={"Authorization": f"Bearer {key}"})


async def csrf_of(browser):
    return (await browser.get("/app/session")).json()["csrf"]


async def by_link(bench, path):
    browser = bench.client()
    await browser.post(path)
    return browser


async def by_password(bench, name):
    browser = bench.client()
    assert (await browser.post("/app/sign-in", data={"name": name, "password": PASSWORD})).status_code == 303
    return browser


async def choose_password(browser):
    chosen = {"csrf": await csrf_of(browser), "current": PASSWORD, "password": PASSWORD, "again": PASSWORD}
    assert (await browser.post("/app/account", data=chosen)).status_code == 303


async def may_approve(browser):
    page = await browser.get("/app/case?id=HIGH")
    assert page.status_code == 200
    return bool(re.search(r'value="approve"', page.text))


@pytest.fixture
async def root(bench):
    return await bench.api("root", "admin")


async def test_a_key_that_the_proposer_made_cannot_approve_even_through_a_chain(bench, root, sam):
    deputy = await key_from(bench, root, "deputy", "admin")
    await act(root, "HIGH", "escalate", reason=REASON)
    for client in (deputy, await key_from(bench, deputy, "third"), await key_from(bench, root, "sam")):
        refused = await act(client, "HIGH", "approve", reason="Agreed")
        assert (refused.status_code, "came from root" in refused.text) == (403, True)
    assert (await act(sam, "HIGH", "approve", reason="Agreed")).is_success


async def test_nobody_approves_what_a_key_of_their_making_proposed(bench, root, sam):
    await act(await key_from(bench, root, "puppet", "analyst"), "HIGH", "escalate", reason=REASON)
    await root.delete("/keys/puppet")
    assert (await act(root, "HIGH", "approve", reason="Agreed")).status_code == 403
    sibling = await act(await key_from(bench, root, "other"), "HIGH", "approve", reason="Agreed")
    assert "the keys of puppet and other both came from root" in sibling.text
    assert (await act(sam, "HIGH", "approve", reason="Agreed")).is_success


async def test_a_second_look_is_held_to_the_same_rule(bench, root, ana):
    await act(root, "HIGH", "close", reason="The cash is the takings of a market stall, as its till rolls show.")
    assert (await act(await key_from(bench, root, "puppet"), "HIGH", "confirm_close", reason="Yes")).status_code == 403
    assert (await act(ana, "HIGH", "confirm_close", reason="Yes")).is_success


async def test_a_reset_follows_the_password_until_the_command_line_gives_a_link(bench, root):
    await choose_password(await bench.browser("sue", "supervisor"))
    await act(root, "HIGH", "escalate", reason=REASON)
    taken = await by_link(bench, (await root.post("/users/sue/link")).json()["path"])
    assert not await may_approve(taken)
    assert await may_approve(await by_password(bench, "sue"))
    await choose_password(taken)
    await choose_password(await by_password(bench, "sue"))
    assert not await may_approve(await by_password(bench, "sue"))
    await choose_password(await by_link(bench, await users.sign_in_link(bench.context.database, "sue")))
    assert await may_approve(await by_password(bench, "sue"))


def test_two_people_whom_one_administrator_invited_are_two_but_the_command_line_is_nobody():
    ana, sue = Actor("ana", "analyst", ("root",)), Actor("sue", "supervisor", ("root",))
    require_second_person(sue, [ana], "rule")
    for approver, proposer in ((sue, OPERATOR), (OPERATOR, ana)):
        with pytest.raises(ForbiddenError, match="command line"):
            require_second_person(approver, [proposer], "rule")


def to_0014(connection):
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", migrations.__path__[0])
    command.upgrade(config, "0014")


EARLIER = [
    ("(command line)", "access", "root", "create_key", {"key": 1}),
    ("root", "access", "deputy", "create_key", {"key": 2}),
    ("deputy", "access", "sue", "create_link", {}),
    ("sue", "access", "sue", "sign_in", {"by": "link"}),
    ("sue", "access", "sue", "set_password", {}),
    ("sue", "access", "sue", "sign_in", {"by": "password"}),
    ("(command line)", "access", "sue", "create_link", {}),
    ("deputy", "case", "A", "escalate", {}),
]
EARLIER_ROWS = """
INSERT INTO api_keys (name, role, digest) VALUES ('root', 'admin', 'a'), ('deputy', 'admin', 'b');
INSERT INTO users (name, role) VALUES ('sue', 'supervisor');
INSERT INTO sessions (digest, name, by_link) VALUES ('a', 'sue', false);
INSERT INTO sign_in_links VALUES ('a', 'sue', now());
INSERT INTO cases (alert_id, version, account, status, score, recommendation, indicators, state)
VALUES ('A', 1, 'ACC', 'verified', 1, 'escalate', '{}', 'pending_approval')"""


async def test_credentials_and_proposals_of_an_earlier_release_get_their_issuers(servers):
    async with Database(servers.database("postgres")) as server, server.driver() as driver:
        await driver.execute("CREATE DATABASE before_issuers")
    async with Database(servers.database("before_issuers")) as database:
        async with database.transaction() as connection:
            await connection.core.run_sync(to_0014)
            await connection.driver.execute(EARLIER_ROWS)
            await connection.driver.executemany(
                "INSERT INTO actions (actor, kind, id, action, detail, role, version)"
                " VALUES ($1,$2,$3,$4,$5,'admin',1)",
                [(*each[:4], json.dumps(each[4])) for each in EARLIER],
            )
        await migrations.migrate(database)
        async with database.driver() as driver:
            tables = ("api_keys ORDER BY id", "users", "sessions", "sign_in_links", "actions WHERE kind = 'case'")
            found = [[row[0] for row in await driver.fetch(f"SELECT issuers FROM {table}")] for table in tables]
    assert found == [[[], ["root"]], [["deputy", "root"]], [["deputy", "root"]], [[]], [["root"]]]
