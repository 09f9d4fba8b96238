"""Every Redis command that Tieout sends, apart from the group reads, which are FastStream's."""

import time
import uuid
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any, NamedTuple, Self

from redis.asyncio import Redis
from redis.exceptions import RedisError, ResponseError

from tieout.domain.errors import BadInputError, UnavailableError
from tieout_contracts.base import Message
from tieout_contracts.streams import STREAMS, Stream

_MARKER = "tieout:marker"
_STRIKE_LIFE_SECONDS = 86_400


class Progress(NamedTuple):
    """How far a stream's consumer group has got."""

    lag: int
    pending: int
    oldest_seconds: float
    finished_below: bytes


class UnsuitableRedisError(UnavailableError):
    """The server answers, and lacks something that Tieout needs."""


@contextmanager
def outages() -> Iterator[None]:
    try:
        yield
    except (RedisError, OSError) as error:
        raise UnavailableError(f"Redis is unavailable: {_without_arguments(error)}") from error


def _without_arguments(error: Exception) -> str:
    # A pipeline's error quotes the failed command, payload and all.
    return str(error).rpartition("caused error: ")[2]


class Bus:
    """A client of Redis, whose every failure is an UnavailableError."""

    def __init__(self, url: str) -> None:
        self.url = url
        try:
            self._redis: Any = Redis.from_url(url, socket_connect_timeout=3, socket_timeout=15)
        except ValueError:
            raise BadInputError(
                "TIEOUT_REDIS_URL: should be like redis://USER:PASSWORD@HOST:6379/0, or rediss://"
            ) from None

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *_: object) -> None:
        await self._redis.aclose()

    async def check_server(self) -> None:
        """Workers read new entries and reclaim idle ones in one command, which not every server has."""
        with outages():
            server = await self._redis.info("server")
            try:
                await self._redis.execute_command(
                    "XREADGROUP", "GROUP", "none", "none", "CLAIM", 1, "STREAMS", "tieout:none", ">"
                )
            except ResponseError as error:
                if "syntax error" in str(error):
                    name = (
                        f"Valkey {server['valkey_version']}"
                        if "valkey_version" in server
                        else f"Redis {server['redis_version']}"
                    )
                    raise UnsuitableRedisError(
                        f"Redis 8.4 or later is needed: this is {name}, whose XREADGROUP has no CLAIM"
                    ) from None

    async def create_groups(self) -> None:
        """Groups start at 0, so that they see entries written before them."""
        for stream in STREAMS.values():
            # Asked first, because a full Redis refuses the command even for a group that exists.
            if not await self._has_group(stream):
                with outages():
                    # Whatever removed the group may have removed entries with it.
                    await self._redis.delete(_MARKER)
                    try:
                        await self._redis.xgroup_create(stream.name, stream.reader, id="0", mkstream=True)
                    except ResponseError as error:
                        if "BUSYGROUP" not in str(error):
                            raise

    async def _has_group(self, stream: Stream) -> bool:
        with outages():
            groups = await self._redis.xinfo_groups(stream.name) if await self._redis.exists(stream.name) else []
        return any(_text(group["name"]) == stream.reader for group in groups)

    async def epoch(self) -> str:
        """Changes whenever Redis may have lost entries: on a restart, a failover or a wipe."""
        with outages():
            pipeline = self._redis.pipeline(transaction=False)
            server, marker = await pipeline.info("server").get(_MARKER).execute()
            if marker is None:
                _, marker = await pipeline.set(_MARKER, uuid.uuid4().hex[:8], nx=True).get(_MARKER).execute()
        return f"{str(server['run_id'])[:8]}-{(marker or b'').decode()}"

    async def publish(self, messages: Iterable[Message]) -> None:
        await self.add((STREAMS[type(each)].name, each.__pydantic_serializer__.to_json(each)) for each in messages)

    async def add(self, payloads: Iterable[tuple[str, bytes | str]]) -> None:
        pipeline = self._redis.pipeline(transaction=False)
        for stream, payload in payloads:
            pipeline.execute_command("XADD", stream, b"*", b"payload", payload)
        with outages():
            await pipeline.execute()

    async def acknowledge(self, stream: Stream, ids: Sequence[bytes]) -> None:
        with outages():
            await self._redis.xack(stream.name, stream.reader, *ids)

    async def keep_claims(self, stream: Stream, consumer: str, ids: Sequence[bytes]) -> None:
        with outages():
            await self._redis.xclaim(stream.name, stream.reader, consumer, 0, ids, justid=True)

    async def strike(self, stream: Stream, entry_id: bytes, worker: str) -> int:
        """Notes who is trying an entry, where that outlives a worker that the entry kills. Returns how many are."""
        key = _strikes(stream, entry_id)
        with outages():
            replies = (
                await self._redis.pipeline().sadd(key, worker).expire(key, _STRIKE_LIFE_SECONDS).scard(key).execute()
            )
        return int(replies[-1])

    async def pardon(self, stream: Stream, entry_id: bytes, worker: str) -> None:
        with outages():
            await self._redis.srem(_strikes(stream, entry_id), worker)

    async def forget_trimmed(self, stream: Stream, consumer: str) -> None:
        """An entry that someone else trimmed while it was pending would stay pending. No entry is idle this long."""
        with outages():
            await self._redis.xautoclaim(stream.name, stream.reader, consumer, 1 << 50, count=1000, justid=True)

    async def progress(self, stream: Stream) -> Progress:
        with outages():
            pipeline = self._redis.pipeline()
            groups, pending = await pipeline.xinfo_groups(stream.name).xpending(stream.name, stream.reader).execute()
            group = next(each for each in groups if _text(each["name"]) == stream.reader)
            delivered = group["last-delivered-id"]
            oldest = pending["min"]
            if not oldest and group["lag"] != 0:
                unread = await self._redis.xrange(stream.name, f"({_text(delivered)}", count=1)
                oldest = unread[0][0] if unread else None
        age = max(0.0, time.time() - int(_text(oldest).partition("-")[0]) / 1000) if oldest else 0.0
        return Progress(group["lag"] or 0, pending["pending"], age, pending["min"] or delivered)

    async def trim(self, stream: Stream, below: bytes) -> None:
        # Only MINID: the other ways to remove entries can drop unfinished ones, or leave a file that Redis cannot load.
        with outages():
            await self._redis.xtrim(stream.name, minid=below, approximate=False)

    async def forget_finished(self) -> bool:
        """Leaves no handled entry, not even a stream's last. Returns whether the server will rewrite its file too."""
        for stream in STREAMS.values():
            if await self._has_group(stream):
                progress = await self.progress(stream)
                milliseconds, _, number = _text(progress.finished_below).partition("-")
                await self.trim(stream, f"{milliseconds}-{int(number) + (not progress.pending)}".encode())
        with outages():
            try:
                await self._redis.bgrewriteaof()
            except ResponseError:
                return False
        return True


def _strikes(stream: Stream, entry_id: bytes) -> str:
    return f"tieout:strikes:{stream.name}:{entry_id.decode()}"


def _text(value: bytes | str) -> str:
    return value.decode() if isinstance(value, bytes) else value
