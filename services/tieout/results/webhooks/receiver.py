"""One attempt to hand over one event, signed by the Standard Webhooks scheme."""

import asyncio
from base64 import b64encode
from collections.abc import Sequence
from datetime import UTC, datetime
from typing import Self
from urllib.parse import unquote_to_bytes, urlsplit
from urllib.request import getproxies, proxy_bypass

import aiohttp
from httpx import create_ssl_context
from pydantic_core import from_json, to_json
from standardwebhooks.webhooks import Webhook

from tieout.runtime.addresses import is_loopback
from tieout.runtime.compose import reachable
from tieout.store.outbox import Waiting

CONNECTIONS = 64
TIMEOUT_SECONDS = 15


class Receiver:
    """It follows no redirect, since only the operator sets addresses, and reads nothing but an answer's status."""

    def __init__(self, url: str, secrets: Sequence[str]) -> None:
        self._url, self._login = _without_login(reachable(url))
        self._signers = [Webhook(secret) for secret in secrets]
        self._room = asyncio.Semaphore(CONNECTIONS)  # so that waiting for a connection is not timed
        self._session = aiohttp.ClientSession(
            connector=aiohttp.TCPConnector(limit=CONNECTIONS, ssl=create_ssl_context()),
            headers={"content-type": "application/json", "user-agent": "tieout"},
            timeout=aiohttp.ClientTimeout(total=TIMEOUT_SECONDS),
            cookie_jar=aiohttp.DummyCookieJar(),
            proxy=_proxy_for(url),
        )

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *_: object) -> None:
        await self._session.close()

    async def deliver(self, event: Waiting) -> str | None:
        """Returns why it failed, if it did, in words that hold neither the address nor the answer."""
        try:
            async with self._room:
                status = await self._post(event)
        except TimeoutError:
            return f"no answer in {TIMEOUT_SECONDS} s"
        except aiohttp.ClientConnectorCertificateError:
            return "its certificate is not trusted"
        except aiohttp.ClientSSLError:
            return "TLS failed"
        except aiohttp.ClientProxyConnectionError:
            return "no connection to the proxy"
        except aiohttp.ClientHttpProxyError as error:
            return f"the proxy answered HTTP {error.status}"
        except aiohttp.ClientConnectorError:
            return "no connection"
        except (aiohttp.ClientError, OSError):
            return "the connection broke"
        return None if 200 <= status < 300 else f"HTTP {status}"

    async def _post(self, event: Waiting) -> int:
        key, now = f"evt_{event.id.hex}", datetime.now(UTC)
        body = to_json({"id": key, "type": event.type, "timestamp": event.at, "data": from_json(event.data)})
        signatures = " ".join(signer.sign(key, now, body) for signer in self._signers)
        headers = {"webhook-id": key, "webhook-timestamp": str(int(now.timestamp())), "webhook-signature": signatures}
        async with self._session.post(
            self._url, data=body, headers=headers | self._login, allow_redirects=False
        ) as answer:
            return answer.status


def _without_login(url: str) -> tuple[str, dict[str, str]]:
    """And the header for any login that it had. aiohttp's own is in Latin-1, and raises on other letters."""
    parts = urlsplit(url)
    login, _, host = parts.netloc.rpartition("@")
    basic = b64encode(unquote_to_bytes(login if ":" in login else f"{login}:")).decode()
    return parts._replace(netloc=host).geturl(), {"authorization": f"Basic {basic}"} if login else {}


def _proxy_for(url: str) -> str | None:
    """Looked up once. Left to itself, aiohttp would do it in a thread for each request."""
    parts = urlsplit(url)
    if is_loopback(url) or proxy_bypass(str(parts.hostname)) or not (proxy := getproxies().get(parts.scheme)):
        return None
    return proxy if "://" in proxy else f"http://{proxy}"
