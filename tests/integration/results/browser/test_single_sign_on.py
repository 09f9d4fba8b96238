"""Single sign-on in a browser, against a real provider on loopback. It is `localhost`, and so another site."""

import asyncio
import re
from contextlib import asynccontextmanager
from urllib.parse import parse_qsl, urlsplit

import pytest
import pytest_asyncio
from joserfc import jwk
from playwright.async_api import expect
from structlog.testing import capture_logs

from tests.support.browser import LAPTOP, PASSWORD, add_to_narrative, in_both_browsers, kept, press
from tests.support.provider import serving_provider
from tests.support.workbench import Workbench, act, copy_of
from tieout.application import users
from tieout.cli.stack.process import free_ports
from tieout.domain.errors import BadInputError
from tieout.results.service import build
from tieout.runtime.service import open_context

pytestmark = pytest.mark.asyncio(loop_scope="session")

SECRET = "the-clients-own-secret"
ROLES = {"aml": "analyst", "aml-leads": "supervisor", "it": "admin"}


@pytest.fixture(scope="module")
def running_provider():
    with serving_provider() as running:
        yield running


@pytest.fixture
def provider(running_provider):
    running_provider.reset()
    running_provider.knows("s-1", "Ana", "staff", "aml")
    return running_provider


@pytest_asyncio.fixture(loop_scope="session")
async def bench(servers, sample_database, tmp_path, provider):
    (port,) = free_ports(1)
    settings = {"oidc_issuer": provider.url, "oidc_client_id": "tieout", "oidc_client_secret": SECRET}
    settings |= {"oidc_roles": ROLES, "public_url": f"http://127.0.0.1:{port}"}
    async with copy_of(servers, sample_database, tmp_path, **settings) as opened, opened.listening(port):
        yield opened


@pytest_asyncio.fixture(loop_scope="session")
async def new_page(browser_named, browser_name, bench):
    browser, contexts, troubles = await browser_named(browser_name), [], []

    async def open_page(**options):
        context = await browser.new_context(base_url=bench.context.settings.public_url, viewport=LAPTOP, **options)
        contexts.append(context)
        context.on("weberror", lambda error: troubles.append(error.error))
        context.on("console", lambda line: "Content Security Policy" in line.text and troubles.append(line.text))
        return await context.new_page()

    yield open_page
    for context in contexts:
        await context.close()
    assert troubles == []


async def authorize(page, subject):
    await page.get_by_placeholder("sub").fill(subject)
    await press(page, "Authorize")
    await page.wait_for_url(re.compile("^http://127.0.0.1"))


async def sign_in(page, subject, path="/app/sign-in"):
    await page.goto(path)
    await page.get_by_role("link", name="Use single sign-on").click()
    await authorize(page, subject)


async def whoever(page):
    return (await (await page.request.get("/app/session")).json()).get("name")


async def everyone(bench):
    return [tuple(row) for row in await bench.sql("SELECT name, role FROM users ORDER BY created_at")]


@asynccontextmanager
async def restarted(bench, **settings):
    async with open_context(bench.context.settings.model_copy(update=settings)) as context:
        yield Workbench(context, (await build(context)).app)


@in_both_browsers
async def test_a_person_lands_where_they_were_going_and_loses_nothing_when_the_session_ends(bench, new_page):
    page = await new_page()
    await sign_in(page, "s-1", "/app/case?id=HIGH")
    await expect(page.locator("summary.who")).to_contain_text("@ana")
    await add_to_narrative(page, "The branch was asked about it.")
    await kept(bench, "The branch was asked")  # or a warning that it was not could move the button under the click
    await bench.sql("DELETE FROM sessions")
    await page.get_by_role("button", name=re.compile("^Save")).first.click()
    async with page.context.expect_page() as opened:
        await page.get_by_role("link", name="Sign in, in a new tab").click()
    await authorize(tab := await opened.value, "s-1")
    await expect(tab.get_by_role("heading", name="You are signed in")).to_be_visible()
    async with asyncio.timeout(30):
        while not (saved := await bench.sql("SELECT actor, detail FROM actions WHERE action = 'write_note'")):
            await asyncio.sleep(0.05)
    assert (saved[0]["actor"], "The branch was asked" in saved[0]["detail"]) == ("@ana", True)


async def test_without_scripts_a_form_is_held_while_its_author_signs_in(bench, new_page):
    page = await new_page(java_script_enabled=False)
    await sign_in(page, "s-1", "/app/case?id=HIGH")
    await add_to_narrative(page, "The branch was asked about it.")
    await bench.sql("DELETE FROM sessions")
    await page.get_by_role("button", name=re.compile("^Save")).first.click()
    async with page.context.expect_page() as opened:
        await page.get_by_role("link", name="Sign in, in a new tab").click()
    await authorize(await opened.value, "s-1")
    await press(page, "Send it again")
    await expect(page.get_by_text("opened in an earlier session")).to_be_visible()
    await press(page, "Send it again")
    await page.wait_for_url(re.compile("saved="))
    assert await bench.sql("SELECT FROM actions WHERE action = 'write_note' AND actor = '@ana'")


async def test_a_person_is_their_subject_and_their_role_follows_their_groups(bench, provider, new_page):
    await users.add_user(bench.context.database, "ana", "admin")
    first, second = await new_page(), await new_page()
    provider.knows("s-2", "ana", "aml")
    await sign_in(first, "s-1")
    await sign_in(second, "s-2")
    provider.knows("s-1", "Ana Married", "aml", "aml-leads")
    provider.faults = {"groups": None}  # so they are asked for
    await sign_in(second, "s-1")
    assert await everyone(bench) == [("ana", "admin"), ("@ana", "supervisor"), ("@ana (2)", "analyst")]

    root = await bench.api("root", "admin")
    assert (await act(root, "HIGH", "assign", assignee="@Ana")).is_success
    refused = [
        await root.post("/keys", json={"name": "@ana", "role": "analyst"}),
        await root.post("/users", json={"name": "@bea", "role": "analyst"}),
        await root.post("/users/@ana/link"),
        await root.patch("/users/@ana", json={"role": "admin"}),
    ]
    assert [each.status_code for each in refused] == [422] * 4

    provider.knows("s-1", "Ana", "staff")
    await sign_in(second, "s-1")
    await expect(second.get_by_text("You have no access")).to_be_visible()
    assert await whoever(first) is None
    await root.patch("/users/@ana (2)", json={"disabled": True})
    await sign_in(second, "s-2")
    assert await whoever(second) is None


async def test_someone_in_no_mapped_group_gets_nothing(bench, provider, new_page):
    provider.knows("s-3", "visitor", "staff", "AML")
    await sign_in(page := await new_page(), "s-3")
    await expect(page.get_by_text("You have no access")).to_be_visible()
    assert (await page.context.cookies(bench.context.settings.public_url + "/app/"), await everyone(bench)) == ([], [])


async def test_a_faulty_token_signs_nobody_in_and_the_log_says_why_without_secrets(bench, provider, new_page):
    page = await new_page()
    faults = {
        "invalid_claim aud": {"aud": "another-client"},
        "expired_token": {"exp": 1_700_000_000},
        "invalid_claim iss": {"iss": "https://another.example"},
        "invalid_claim nonce": {"nonce": "another"},
        "bad_signature": {},
    }
    for why, provider.faults in faults.items():
        provider.key = None if provider.faults else jwk.RSAKey.generate_key()
        with capture_logs() as logs:
            await sign_in(page, "s-1")
        await expect(page.get_by_text("Single sign-on did not succeed")).to_be_visible()
        assert [(each["event"], each["why"][: len(why)]) for each in logs] == [("sso_refused", why)]
        assert not any(secret in str(logs) for secret in (SECRET, dict(parse_qsl(urlsplit(page.url).query))["code"]))
    assert (await whoever(page), await everyone(bench)) == (None, [])


@pytest.mark.parametrize("forgetful", [False, True], ids=["a strict provider", "one that takes a code twice"])
async def test_a_code_works_once_and_only_in_the_browser_that_asked(bench, provider, new_page, forgetful):
    provider.forgetful = forgetful
    page, other, visited = await new_page(), await new_page(), []
    page.on("request", lambda request: visited.append(request.url))
    await page.goto("/app/sso")
    cookies = await page.context.cookies()
    await authorize(page, "s-1")
    (callback,) = [url for url in visited if "/app/sso/callback?" in url]
    await other.goto(callback)
    await expect(other.get_by_text("did not start in this browser")).to_be_visible()
    await other.context.add_cookies(cookies)
    assert (await other.goto(callback)).status == 401
    await expect(other.get_by_text("has been used" if forgetful else "did not succeed")).to_be_visible()
    assert (await whoever(page), await whoever(other)) == ("@ana", None)


async def test_nobody_is_sent_on_to_another_site_and_a_refusal_is_explained(bench, provider, new_page):
    page, home = await new_page(), bench.context.settings.public_url
    for elsewhere in (provider.url, provider.url.removeprefix("http:")):
        await page.goto(f"/app/sso?next={elsewhere}")
        await authorize(page, "s-1")
        assert page.url == f"{home}/app/queue"
    await page.goto("/app/sso")
    await press(page, "Deny")
    await expect(page.locator(".notice.bad")).to_be_visible()


async def test_behind_a_proxy_the_cookie_is_secure_and_the_way_back_is_the_operators(bench):
    answer = await bench.client(headers={"X-Forwarded-Proto": "https"}).get("/app/sso")
    asked = dict(parse_qsl(urlsplit(answer.headers["location"]).query))
    assert asked["redirect_uri"] == f"{bench.context.settings.public_url}/app/sso/callback"
    assert {"Secure", "HttpOnly"} <= set(answer.headers["set-cookie"].split("; "))


async def test_with_passwords_off_and_the_provider_down_only_an_emergency_link_works(bench):
    database, earlier = bench.context.database, await bench.browser("bea", "analyst")
    await users.add_user(database, "cy", "analyst")
    await users.set_password(database, "cy", PASSWORD)
    link, (unused,) = await users.sign_in_link(database, "cy"), free_ports(1)
    async with restarted(bench, passwords=False, oidc_issuer=f"http://127.0.0.1:{unused}") as strict:
        browser, root = strict.client(cookies=earlier.cookies), await strict.api("root", "admin")
        assert 'type="password"' not in (await browser.get("/app/queue", follow_redirects=True)).text
        refused = [
            await browser.post("/app/sign-in", data={"name": "cy", "password": PASSWORD}),
            await browser.post(link),
            await root.post("/users/cy/link"),
            await browser.get("/app/sso"),
        ]
        assert [each.status_code for each in refused] == [422, 401, 422, 503]
        assert (await browser.get("/app/session")).json() == {}

        with pytest.raises(BadInputError, match="reason"):
            await users.emergency_link(database, "oncall", "admin", " ")
        await browser.post(await users.emergency_link(database, "oncall", "admin", "The provider is down"))
        record = (await browser.get("/app/record")).text
        assert all(words in record for words in ("The provider is down", "signed in by emergency link"))
        chosen = {"csrf": (await browser.get("/app/session")).json()["csrf"], "password": PASSWORD, "again": PASSWORD}
        assert (await browser.post("/app/account", data=chosen)).status_code == 403


async def test_a_long_name_hides_none_of_an_administrators_tabs(provider, new_page):
    provider.knows("s-9", "alexandra.featherstonehaugh@bank.example", "it")
    await sign_in(page := await new_page(), "s-9")
    for width in (1280, 1024, 768, 390):
        await page.set_viewport_size({"width": width, "height": 720})
        await expect(page.get_by_role("link", name="Access", exact=True)).to_be_in_viewport(ratio=1)
