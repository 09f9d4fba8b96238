"""Webhooks, from the event's own transaction to a receiver on loopback."""

import asyncio
import base64
import datetime as dt
import json
import ssl
import threading
from contextlib import asynccontextmanager
from urllib.parse import urlsplit
from uuid import uuid4

import pytest
from prometheus_client import REGISTRY

from tests.support.delivery import until
from tests.support.receiver import SECRET, Receiver
from tests.support.servers import self_signed
from tests.support.stack import Stack
from tests.support.workbench import act, copy_of, finish_work, load, transfer
from tieout.application.campaigns import cancel_campaign, read_campaign, request_campaign
from tieout.cli.stack.process import free_ports
from tieout.domain.access import OPERATOR, Deed
from tieout.domain.errors import BadInputError
from tieout.domain.events import MOST_ATTEMPTS, Event, retry_seconds
from tieout.results.webhooks import receiver as posting
from tieout.results.webhooks.sender import webhook_jobs
from tieout.runtime.settings import load_settings
from tieout.store import outbox, reports
from tieout.store.actions import record
from tieout_contracts.ledger import Alert

REASON = "The cash is the takings of a market stall, as its till rolls show."
DAY = dt.date(2026, 10, 1)


@pytest.fixture
def receiver():
    with Receiver() as listening:
        yield listening


@pytest.fixture
def options():
    return {}


@pytest.fixture
async def bench(servers, sample_database, tmp_path, receiver, options):
    settings = {"webhook_url": receiver.url, "webhook_secret": SECRET} | options
    if url := settings["webhook_url"]:
        settings["webhook_url"] = url.format(unused=free_ports(1)[0])
    async with copy_of(servers, sample_database, tmp_path, **settings) as opened:
        yield opened


@asynccontextmanager
async def sending(bench):
    task = asyncio.create_task(webhook_jobs(bench.context)[0].run())
    try:
        yield task
    finally:
        task.cancel()
        await asyncio.wait([task])


async def until_none(bench, condition="true"):
    async with asyncio.timeout(60):
        while await bench.sql(f"SELECT FROM outbox WHERE {condition} LIMIT 1"):
            await asyncio.sleep(0.05)


async def delivered(bench, receiver, kind):
    async with sending(bench):
        await until_none(bench)
    return [each["data"] for each in sorted(receiver.taken, key=lambda x: x["timestamp"]) if each["type"] == kind]


async def announce(bench, count):
    async with bench.context.database.connection() as connection:
        await outbox.announce(connection, (Event("case.verdict", {"alert_id": f"A-{n}"}) for n in range(count)))


async def test_verdicts_rulings_and_finished_campaigns_are_posted_with_no_ledger_text(bench, receiver, sam):
    rows = [transfer("W-1", 2, "", "ACC-W", "9512.34", "cash", description="Quixotic", receiver_name="Zebedee")]
    await load(
        bench.context, rows, [Alert(id="W é", account="ACC-W", start="2026-03-01", end="2026-03-31", reason="Xyzzy")]
    )
    whole = await request_campaign(bench.context, "Plugh", ["bereaved-68"], ["imperfect"], 2, DAY)
    cut = await request_campaign(bench.context, "cut", ["bereaved-68"], ["clean"], 1, DAY)
    await cancel_campaign(bench.context, await read_campaign(bench.context, cut))
    await finish_work(bench.context)
    run_id = (await bench.sql("SELECT id FROM runs WHERE campaign = $1", whole))[0]["id"]
    ruling = {"action": "settle_pillar", "pillar": "hallucination", "status": "red", "reason": REASON}
    assert (await sam.post(f"/runs/{run_id}/actions", json={"version": 1, "revision": 0, **ruling})).is_success
    assert (await sam.post(f"/runs/{run_id}/regrade", json={})).is_success
    await finish_work(bench.context)

    case = (await sam.get("/cases/W é")).json()
    outcome = {"status": case["status"], "recommendation": case["recommendation"]["action"]}
    assert await delivered(bench, receiver, "case.verdict") == [
        {"alert_id": "W é", "version": 1, **outcome, "score": case["risk"]["score"]}
    ]
    assert sorted(each["version"] for each in await delivered(bench, receiver, "audit.verdict")) == [1, 1, 2]
    (ruled,) = await delivered(bench, receiver, "audit.decision")
    assert (ruled["run_id"], ruled["pillar"], ruled["state"]) == (run_id, "hallucination", "red")
    assert await delivered(bench, receiver, "campaign.finished") == [
        {"campaign_id": cut, "state": "cancelled"},
        {"campaign_id": whole, "state": "complete"},
    ]
    sent = json.dumps(receiver.taken)
    assert [
        word for word in ("ACC-W", "9512.34", "Quixotic", "Zebedee", "Xyzzy", "Plugh", "till") if word in sent
    ] == []


async def decide_and_report(bench, ana, sam):
    moves = [(ana, "HIGH", "escalate"), (sam, "HIGH", "approve"), (ana, "WITHHELD", "close")]
    for client, alert_id, move in [*moves, (sam, "WITHHELD", "confirm_close"), (ana, "LOW-0", "close")]:
        assert (await act(client, alert_id, move, reason=REASON)).is_success
    standing = reports.Standing(
        alert_id="HIGH", number=1, revision=1, kind="initial", format="fincen", state="filed", due_on=DAY
    )
    async with bench.context.database.transaction() as connection:
        await reports.record(connection, OPERATOR, reports.Entry(standing, "file"))


async def test_an_escalation_looks_like_a_closure_by_two_people_and_a_report_leaves_no_trace(bench, receiver, ana, sam):
    await decide_and_report(bench, ana, sam)
    assert len(await bench.sql("SELECT FROM outbox")) == 5
    told = await delivered(bench, receiver, "case.decision")
    assert [each.pop("seq") for each in told] == [each["seq"] for each in (await sam.get("/decisions")).json()["items"]]
    assert told == [
        *({"alert_id": key, "version": 1, "state": x} for key in ("HIGH", "WITHHELD") for x in ("pending", "decided")),
        {"alert_id": "LOW-0", "version": 1, "state": "closed"},
    ]


@pytest.mark.parametrize("options", [{"webhook_reveals_reports": True}])
async def test_the_operator_can_ask_for_escalations_and_reports(bench, receiver, ana, sam):
    await decide_and_report(bench, ana, sam)
    states = [each["state"] for each in await delivered(bench, receiver, "case.decision")]
    assert states == ["pending_approval", "escalated", "second_look", "closed", "closed"]
    assert await delivered(bench, receiver, "report.changed") == [
        {"alert_id": "HIGH", "number": 1, "revision": 1, "kind": "initial", "state": "filed"}
    ]


@pytest.mark.parametrize("options", [{"webhook_url": None}])
async def test_with_no_address_nothing_is_written_and_nothing_runs(bench, ana, sam):
    await decide_and_report(bench, ana, sam)
    await request_campaign(bench.context, "quiet", ["bereaved-68"], ["canned"], 1, DAY)
    await finish_work(bench.context)
    assert (await bench.sql("SELECT FROM outbox"), webhook_jobs(bench.context)) == ([], [])


async def test_what_is_rolled_back_is_not_announced(bench):
    with pytest.raises(ZeroDivisionError):
        async with bench.context.database.transaction() as connection:
            await record(connection, OPERATOR, [Deed("case", "HIGH", 1, "close", {}, "closed")])
            assert await connection.driver.fetchval("SELECT count(*) FROM outbox") == 1
            raise ZeroDivisionError
    assert await bench.sql("SELECT FROM outbox") == []


async def test_a_refused_event_comes_again_unchanged_and_no_redirect_is_followed(bench, receiver):
    statuses = [307, 500]
    receiver.answer = lambda _: statuses.pop() if statuses else 204
    await announce(bench, 2)
    assert len(await delivered(bench, receiver, "case.verdict")) == 2
    assert (len(receiver.requests), len(set(receiver.requests))) == (4, 2)
    assert {(path, key) for path, key, _ in receiver.requests} == {("/hook", each["id"]) for each in receiver.taken}


def test_retries_start_within_seconds_and_go_on_for_a_week():
    waits = [retry_seconds(attempts) for attempts in range(1, MOST_ATTEMPTS)]
    assert (waits[:3], max(waits), sum(waits) // 86400, retry_seconds(MOST_ATTEMPTS)) == ([2, 4, 8], 3600, 7, None)


async def test_an_event_that_hangs_holds_up_no_other_and_one_replica_sends(bench, receiver, monkeypatch):
    released = threading.Event()
    receiver.answer = lambda event: 204 if event["data"]["alert_id"] != "A-0" or released.wait(60) else 500
    monkeypatch.setattr(posting, "TIMEOUT_SECONDS", 60)
    await announce(bench, 300)
    async with sending(bench):
        await until(lambda: len(receiver.taken) == 299)
        async with sending(bench) as replica:
            await replica
        released.set()
        await until_none(bench)
    assert len(receiver.requests) == 300


@pytest.mark.parametrize("options", [{"webhook_secret": f"whsec_{'A' * 32} {SECRET}"}])
async def test_either_of_two_secrets_verifies(bench, receiver):
    for count, receiver.secret in enumerate(bench.context.settings.webhook_secret.get_secret_value().split(), 1):
        await announce(bench, 1)
        assert len(await delivered(bench, receiver, "case.verdict")) == count


@pytest.mark.parametrize("options", [{"webhook_url": "https://who:hush@127.0.0.1:{unused}/"}])
async def test_a_certificate_must_come_from_an_authority_that_is_trusted(bench, tmp_path, monkeypatch):
    certificate, key = self_signed(tmp_path, "receiver")
    (tls := ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)).load_cert_chain(certificate, key)
    secure = Receiver(urlsplit(bench.context.settings.webhook_url.get_secret_value()).port)
    secure.socket = tls.wrap_socket(secure.socket, server_side=True)
    with secure:
        await announce(bench, 1)
        async with sending(bench):
            await until_none(bench, "failure IS DISTINCT FROM 'its certificate is not trusted'")
        assert secure.requests == []
        await bench.sql("UPDATE outbox SET due_at = now()")
        monkeypatch.setenv("SSL_CERT_FILE", str(certificate))
        assert len(await delivered(bench, secure, "case.verdict")) == 1


async def test_a_silent_receiver_is_timed_out(bench, receiver, monkeypatch):
    released = threading.Event()
    receiver.answer = lambda _: released.wait(60) and 500
    monkeypatch.setattr(posting, "TIMEOUT_SECONDS", 0.1)
    await announce(bench, 1)
    async with sending(bench):
        await until_none(bench, "failure IS DISTINCT FROM 'no answer in 0.1 s'")
    released.set()
    assert len(await bench.sql("SELECT FROM outbox WHERE due_at IS NOT NULL")) == 1


@pytest.mark.parametrize("options", [{"webhook_url": "http://who:hush@127.0.0.1:{unused}/hush?key=hush"}])
async def test_status_and_metrics_show_a_dead_receiver_and_what_was_given_up_can_be_retried(bench, tmp_path):
    settings = bench.context.settings
    await announce(bench, 2)
    await bench.sql("UPDATE outbox SET attempts = $1 WHERE seq = 1", MOST_ATTEMPTS - 1)
    async with sending(bench):
        await until_none(bench, "failure IS NULL")
    await webhook_jobs(bench.context)[1].run()
    assert [REGISTRY.get_sample_value("tieout_webhook_events", {"state": x}) for x in ("pending", "given_up")] == [1, 1]
    secrets = {name: getattr(settings, name).get_secret_value() for name in ("database_url", "webhook_url")}
    commands = Stack(tmp_path, webhook_secret=SECRET, **secrets)
    status = await asyncio.to_thread(commands.status)
    assert [status["webhooks"][name] for name in ("pending", "failing", "given_up")] == [1, 1, 1]
    assert "has not taken 1 event: no connection" in str(status["problems"])
    assert not any(secret in str(status) for secret in ("hush", SECRET))
    await asyncio.to_thread(commands.run, "webhooks", "retry")
    assert len(await bench.sql("SELECT FROM outbox WHERE due_at <= now()")) == 2


@pytest.mark.parametrize(
    ("url", "secret", "message"),
    [
        ("https://hooks.example/", "", "also set TIEOUT_WEBHOOK_SECRET"),
        ("https://hooks.example/", "hush-hush-hush-hush-hush-hush", "TIEOUT_WEBHOOK_SECRET: must be whsec_"),
        ("hooks.example/hush", SECRET, "TIEOUT_WEBHOOK_URL: must be an address"),
        ("https://hush..example/", SECRET, "TIEOUT_WEBHOOK_URL: must be an address"),
        ("https://hooks.example:hush/", SECRET, "TIEOUT_WEBHOOK_URL: must be an address"),
    ],
)
def test_a_bad_setting_is_refused_and_not_repeated(monkeypatch, url, secret, message):
    monkeypatch.setenv("TIEOUT_WEBHOOK_URL", url)
    monkeypatch.setenv("TIEOUT_WEBHOOK_SECRET", secret)
    with pytest.raises(BadInputError, match=message) as refused:
        load_settings()
    assert "hush" not in str(refused.value)


async def post_one(url):
    async with posting.Receiver(url, [SECRET]) as posted_to:
        return await posted_to.deliver(outbox.Waiting(1, uuid4(), "case.verdict", "{}", dt.datetime.now(dt.UTC), 0))


@pytest.mark.parametrize(("typed", "meant"), [("who:pä€", "who:pä€"), ("who:p%40s@s", "who:p@s@s"), ("key", "key:")])
async def test_a_login_in_the_address_is_sent_as_it_was_meant(receiver, typed, meant):
    assert await post_one(receiver.url.replace("//", f"//{typed}@")) is None
    assert receiver.login == f"Basic {base64.b64encode(meant.encode()).decode()}"


async def test_a_proxy_needs_no_scheme_and_its_faults_are_told_from_the_receivers(receiver, monkeypatch):
    secure = receiver.url.replace("http", "https")
    assert await post_one(secure) == "TLS failed"
    monkeypatch.setattr(posting, "is_loopback", lambda _: False)
    monkeypatch.setattr(posting, "proxy_bypass", lambda _: False)
    for name in ("http_proxy", "https_proxy"):
        monkeypatch.setenv(name, f"127.0.0.1:{receiver.server_port}")
    assert (await post_one(receiver.url), receiver.requests[0][0]) == (None, receiver.url)
    assert await post_one(secure) == "the proxy answered HTTP 501"
    monkeypatch.setenv("http_proxy", f"127.0.0.1:{free_ports(1)[0]}")
    assert await post_one(receiver.url) == "no connection to the proxy"
