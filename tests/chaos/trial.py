"""One fault test: the same work with and without faults, then the audit."""

import json
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from typing import NamedTuple

from tests.chaos import auditor
from tests.chaos.faults import Faults
from tests.chaos.listener import Listener
from tests.chaos.model import HangingModel
from tests.chaos.upstream import Upstream
from tests.chaos.workload import ALERTS, Send, Workload
from tests.support.stack import Stack, eventually
from tieout.domain.synthetic import write_files


class Outcome(NamedTuple):
    problems: list[str]
    recovery_seconds: list[tuple[float, str]]
    alerts: int
    verdicts: int
    runs: int
    dead_letters: int


def run_trial(folder, *, alerts, faults, seed, claim_seconds=12, away_seconds=60, tell=print):
    workload = Workload(alerts, seed)
    ledgers = []
    for name, generated in (("preloaded", workload.preloaded), ("live", workload.live)):
        (folder / name).mkdir()
        ledgers.append(write_files(generated, folder / name).ledger)
    with Stack(folder / "calm") as calm:
        reference = _fault_free(calm, workload, ledgers)
    tell(f"The fault-free run decided {len(reference):,} cases.")
    with HangingModel() as model, Listener(folder) as listener:
        advisers = folder / "advisers.yaml"
        advisers.write_text(
            json.dumps({"advisers": [{"id": "stand-in", "api": "openai", "url": model.url, "model": "x"}]})
        )
        settings = {"claim_seconds": claim_seconds, "advisers": advisers, **listener.settings}
        with Stack(folder / "stormy", replicas=2, **settings) as stack:
            upstream = _prepare(stack, workload, ledgers)
            schedule = Faults(stack, upstream, model, listener, seed, claim_seconds, away_seconds).schedule(faults)
            recoveries = _storm(upstream, workload, schedule, tell)
            _wait_until_settled(stack, upstream)
            problems = auditor.problems(upstream, workload, [f"canary-{n}" for n in range(faults)], reference)
            eventually(lambda: not upstream.query("SELECT FROM outbox LIMIT 1"), 600)
            problems += auditor.event_problems(upstream.query, listener.events())
            if (trail := stack.run("trail", "verify", status=None)).returncode:
                problems.append(f"the trail does not verify: {trail.stdout} {trail.stderr}")
            (counts,) = upstream.query("SELECT (SELECT count(*) FROM verdicts), (SELECT count(*) FROM dead_letters)")
    return Outcome(problems, recoveries, len(workload.alerts), counts[0], len(upstream.runs), counts[1])


def _prepare(stack, workload, ledgers):
    for ledger in ledgers:
        stack.run("ledger", "load", ledger)
    upstream = Upstream(stack)
    upstream.post([Send(ALERTS, json.dumps(workload.anchor))])
    return upstream


def _fault_free(stack, workload, ledgers):
    upstream = _prepare(stack, workload, ledgers)
    for start in range(0, len(workload.good), 5000):
        upstream.stream(workload.good[start : start + 5000])
    _wait_until_settled(stack, upstream)
    return auditor.final_cases(upstream.query)


def _storm(upstream, workload, schedule, tell):
    """Each fault strikes at a random moment while its share of the work flows."""
    recoveries = []
    with ThreadPoolExecutor(1) as sender:
        for number, (fault, target) in enumerate(schedule):
            struck = threading.Event()
            sending = sender.submit(_send, upstream, workload, number, len(schedule), struck)
            time.sleep(workload.random.uniform(0.05, 0.9))
            fault(target)
            ended = time.monotonic()
            struck.set()
            sending.result()
            # On an account of its own, because it is closed later, and other notes would tell of that.
            canary = dict.fromkeys(("id", "account"), f"canary-{number}")
            upstream.post([Send(ALERTS, json.dumps(workload.anchor | canary))])
            eventually(lambda: upstream.query("SELECT NOT EXISTS (SELECT FROM work)")[0][0], 300)
            recoveries.append((time.monotonic() - ended, f"{fault.__name__} {target}"))
            tell(f"{number + 1}/{len(schedule)} {recoveries[-1][1]}: all decided {recoveries[-1][0]:.1f} s after")
    return recoveries


def _send(upstream, workload, number, shares, struck):
    share, bad = workload.good[number::shares], workload.bad_entry(number)
    upstream.bad.add(bad)
    upstream.request_campaign()
    if number:
        upstream.close_case(f"canary-{number - 1}")
    upstream.stream([bad, bad])
    if number % 10 == 0:
        upstream.poison(f"poison-{number}")
    for part in range(10):
        (upstream.post if part % 2 else upstream.stream)(share[part::10])
        if part % 4 == 0:
            upstream.request_run("bereaved-68", ("clean", "imperfect", "canned")[part // 4])
        struck.wait(0.1)


def _wait_until_settled(stack, upstream):
    def settled():
        time.sleep(1)
        if upstream.query("SELECT EXISTS (SELECT FROM work)")[0][0]:
            return False
        status = stack.status()
        streams = status["streams"]
        return status["backlog"] == 0 and streams and not any(each["lag"] or each["pending"] for each in streams)

    # Twice, because an entry can pass from Redis to Postgres between the two readings of one report.
    eventually(lambda: settled() and settled(), 1800)
