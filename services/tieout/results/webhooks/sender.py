"""Empties the outbox as fast as the receiver takes events, and slows to a trickle while it takes none."""

import asyncio
import random
from collections import Counter as Tally
from functools import partial
from typing import TYPE_CHECKING

from prometheus_client import Counter, Gauge

from tieout.domain.events import retry_seconds
from tieout.runtime.logs import log
from tieout.runtime.service import Context, Periodic
from tieout.store import outbox
from tieout.store.database import Connection, Database
from tieout.store.outbox import Failure, Waiting

if TYPE_CHECKING:
    from tieout.results.webhooks.receiver import Receiver

ATTEMPTS = Counter("tieout_webhook_attempts", "Attempts to post an event, by outcome.", ["outcome"])
EVENTS = Gauge("tieout_webhook_events", "Events that the receiver has not taken.", ["state"])
OLDEST = Gauge("tieout_webhook_oldest_seconds", "Age of the oldest pending event.")

_FEWEST_IN_HAND, _MOST_IN_HAND = 16, 128  # of new events, and as many again of those that have failed
_SECONDS_WHEN_BUSY, _SECONDS_WHEN_IDLE, _SECONDS_WHEN_REFUSED = 0.05, 0.25, 0.5


def webhook_jobs(context: Context) -> list[Periodic]:
    url, secrets = context.settings.webhook_url, context.settings.webhook_secret
    if not (url and secrets):
        return []
    send = partial(_send, context.database, url.get_secret_value(), secrets.get_secret_value().split())
    return [Periodic(2, send), Periodic(15, partial(_measure, context.database))]


async def _send(database: Database, url: str, secrets: list[str]) -> None:
    from tieout.results.webhooks.receiver import Receiver  # slow to import, and most deployments start without it

    async with outbox.sending(database) as connection:
        if connection:
            async with Receiver(url, secrets) as receiver:
                await _Sender(connection, receiver).run()


async def _measure(database: Database) -> None:
    async with database.connection() as connection:
        summary = await outbox.summary(connection)
    for state in ("pending", "failing", "given_up"):
        EVENTS.labels(state).set(getattr(summary, state))
    OLDEST.set(summary.oldest_seconds)


class _Sender:
    """An event stays in the outbox until it is taken, so whatever is in hand when this dies is sent again."""

    def __init__(self, connection: Connection, receiver: "Receiver") -> None:
        self._connection, self._receiver = connection, receiver
        self._in_hand: dict[Waiting, asyncio.Task[str | None]] = {}
        self._window = _FEWEST_IN_HAND

    async def run(self) -> None:
        try:
            while True:
                await self._take_more()
                await asyncio.sleep(_SECONDS_WHEN_BUSY if self._in_hand else _SECONDS_WHEN_IDLE)
                await self._pace(*await self._settle())
        finally:
            for attempt in self._in_hand.values():
                attempt.cancel()
            await asyncio.gather(*self._in_hand.values(), return_exceptions=True)

    async def _take_more(self) -> None:
        """It asks even with no room, which tells Postgres that this sender is alive."""
        room = max(self._window - len(self._in_hand) // 2, 0)
        for event in await outbox.due(self._connection, [each.seq for each in self._in_hand], room):
            self._in_hand[event] = asyncio.create_task(self._receiver.deliver(event))

    async def _settle(self) -> tuple[int, int]:
        """Returns how many were delivered, and how many failed."""
        ended = {event: attempt.result() for event, attempt in self._in_hand.items() if attempt.done()}
        delivered = [event.seq for event, why in ended.items() if why is None]
        failed = [_failure(event, why) for event, why in ended.items() if why]
        await outbox.settle(self._connection, delivered, failed)
        for event in ended:
            del self._in_hand[event]
        ATTEMPTS.labels("delivered").inc(len(delivered))
        ATTEMPTS.labels("failed").inc(len(failed))
        if failed:
            log.warning("webhooks_failed", why=dict(Tally(each.why for each in failed)))
        return len(delivered), len(failed)

    async def _pace(self, delivered: int, failed: int) -> None:
        if delivered:
            self._window = min(self._window + delivered, _MOST_IN_HAND)
        elif failed:
            self._window = _FEWEST_IN_HAND
            await asyncio.sleep(_SECONDS_WHEN_REFUSED)


def _failure(event: Waiting, why: str) -> Failure:
    seconds = retry_seconds(event.attempts + 1)
    return Failure(event.seq, why, seconds and seconds * random.uniform(0.9, 1.1))
