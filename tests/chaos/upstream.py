"""An upstream system that keeps to its side of the delivery promise, and does no more."""

import json
import threading
import time
from contextlib import suppress

import asyncpg
import httpx
from redis import RedisError

from tests.chaos.workload import ALERTS, TRANSACTIONS
from tests.support.delivery import opened_case
from tests.support.servers import query
from tests.support.stack import eventually

DATABASE_AWAY = (OSError, asyncpg.PostgresError, asyncpg.InterfaceError)


class Upstream:
    """It repeats a request that got no answer, and after a wipe what it had only handed to Redis. Nothing else."""

    def __init__(self, stack):
        self._stack, self._redis = stack, stack.redis()
        self._intake = stack.client("intake", stack.key("chaos-upstream", "producer"))
        self._results = stack.client("results", stack.key("chaos-supervisor", "supervisor"))
        self._streamed = []
        self.no_wipe = threading.RLock()
        self.runs, self.poisoned, self.bad = [], [], set()

    def query(self, statement, *arguments):
        def attempt():
            with suppress(*DATABASE_AWAY):
                return [query(self._stack.addresses["database_url"], statement, *arguments)]

        return eventually(attempt, 300)[0]

    def stream(self, sends):
        def attempt():
            with self.no_wipe, suppress(RedisError):
                pipeline = self._redis.pipeline(transaction=False)
                for send in sends:
                    pipeline.xadd(send.stream, {"payload": send.payload})
                pipeline.execute()
                self._streamed += sends
                return True

        eventually(attempt, 300)

    def post(self, sends):
        for stream, path in ((TRANSACTIONS, "/transactions"), (ALERTS, "/alerts")):
            if records := [json.loads(send.payload) for send in sends if send.stream == stream]:
                self._until_accepted(self._intake, path, records)

    def request_run(self, scenario, adviser):
        answer = self._until_accepted(self._results, "/runs", {"scenario": scenario, "adviser": adviser})
        self.runs.append(answer["id"])

    def request_campaign(self):
        self._until_accepted(
            self._results, "/campaigns", {"scenarios": ["long-term-saver"], "advisers": ["canned"], "seeds": 2}
        )

    def close_case(self, alert_id):
        """A repeat that is refused shows that the first was stored."""
        closing = {
            "action": "close",
            "version": 1,
            "revision": 0,
            "reason": "Looked at the account, and found nothing out of the way.",
        }
        self._until_accepted(self._results, f"/cases/{alert_id}/actions", closing, (200, 409))

    def poison(self, case_id):
        """Accepted work that passes its contract and then makes its handler raise, every time."""
        ((pack,),) = self.query("SELECT name || '@' || version FROM packs WHERE name = 'aml'")
        case = opened_case(case_id, zone="Mars/Olympus_Mons", pack=pack)
        self.query(
            """WITH alert AS (INSERT INTO alerts (id, account, since, until, record, version, position, zone)
                              VALUES ($1, $2, $3, $4, $5, 1, 0, $6) ON CONFLICT DO NOTHING RETURNING id)
               INSERT INTO work (kind, id, version, payload) SELECT 'case', id, 1, $7 FROM alert""",
            *(case_id, case.alert.account, case.since, case.until, case.alert.model_dump_json(), case.zone),
            case.model_dump_json(),
        )
        self.poisoned.append(case_id)

    def wipe_redis_and_resend(self):
        def wipe():
            with suppress(RedisError):
                return self._redis.flushall()

        with self.no_wipe:
            eventually(wipe)
            handed_over, self._streamed = self._streamed, []
            self.stream(self._not_yet_accepted(handed_over))

    def _not_yet_accepted(self, sends):
        by_id = {send: json.loads(send.payload)["id"] for send in sends if send not in self.bad}
        stored = self.query(
            "SELECT id FROM alerts WHERE id = ANY($1) UNION SELECT id FROM transactions WHERE id = ANY($1)",
            list(by_id.values()),
        )
        accepted = {record["id"] for record in stored}
        return [send for send in sends if by_id.get(send) not in accepted]

    @staticmethod
    def _until_accepted(client, path, body, statuses=(202,)):
        while True:
            with suppress(httpx.TransportError):
                answer = client.post(path, json=body, timeout=5)
                if answer.status_code != 503:
                    assert answer.status_code in statuses, f"{path}: {answer.status_code} {answer.text[:500]}"
                    return answer.json()
            time.sleep(0.3)
