"""One attempt to hand over one event, signed by the Standard Webhooks scheme."""

import asyncio
import ssl
from collections.abc import Sequence
from datetime import UTC, datetime
from typing import Self

import httpx
from pydantic_core import from_json, to_json
from standardwebhooks.webhooks import Webhook

from tieout.runtime.addresses import is_loopback
from tieout.runtime.compose import reachable
from tieout.store.outbox import Waiting

CONNECTIONS = 64
TIMEOUT_SECONDS = 15
_LONGEST_ANSWER = 64 << 10


class Receiver:
    """It follows no redirect: only the operator sets addresses."""

    def __init__(self, url: str, secrets: Sequence[str]) -> None:
        self._url, self._signers = httpx.URL(reachable(url)), [Webhook(secret) for secret in secrets]
        self._tls, self._may_use_proxy = httpx.create_ssl_context(), not is_loopback(url)
        self._room = asyncio.Semaphore(CONNECTIONS)
        # A client to each connection, because one pool's cost for a request grows with all that it holds.
        self._idle: list[httpx.AsyncClient] = []

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *_: object) -> None:
        for client in self._idle:
            await client.aclose()

    async def deliver(self, event: Waiting) -> str | None:
        """Returns why it failed, if it did, in words that hold neither the address nor the answer."""
        async with self._room:
            client = self._idle.pop() if self._idle else self._new_client()
            try:
                async with asyncio.timeout(TIMEOUT_SECONDS):
                    return await self._post(client, event)
            except TimeoutError:
                return f"no answer in {TIMEOUT_SECONDS} s"
            except (httpx.HTTPError, OSError) as error:
                return _explained(error)
            finally:
                self._idle.append(client)

    def _new_client(self) -> httpx.AsyncClient:
        headers = {"content-type": "application/json", "user-agent": "tieout"}
        return httpx.AsyncClient(headers=headers, verify=self._tls, trust_env=self._may_use_proxy, timeout=None)

    async def _post(self, client: httpx.AsyncClient, event: Waiting) -> str | None:
        key, now = f"evt_{event.id.hex}", datetime.now(UTC)
        body = to_json({"id": key, "type": event.type, "timestamp": event.at, "data": from_json(event.data)})
        signatures = " ".join(signer.sign(key, now, body) for signer in self._signers)
        headers = {"webhook-id": key, "webhook-timestamp": str(int(now.timestamp())), "webhook-signature": signatures}
        async with client.stream("POST", self._url, content=body, headers=headers) as answer:
            async for _ in answer.aiter_raw():  # read only so that the connection can be used again
                if answer.num_bytes_downloaded > _LONGEST_ANSWER:
                    break
        return None if answer.is_success else f"HTTP {answer.status_code}"


def _explained(error: BaseException) -> str:
    cause: BaseException | None = error
    while cause and not isinstance(cause, ssl.SSLCertVerificationError):
        cause = cause.__cause__ or cause.__context__
    if cause:
        return "its certificate is not trusted"
    return "no connection" if isinstance(error, httpx.ConnectError) else "the connection broke"
