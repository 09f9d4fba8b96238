"""What a service declares. Each has a `service.py` with `async def build(context: Context) -> Service`."""

from collections.abc import AsyncIterator, Awaitable, Callable, Iterable, Sequence
from contextlib import asynccontextmanager
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, Generic, NamedTuple, TypeVar
from zoneinfo import ZoneInfo

from tieout.domain.errors import UnavailableError
from tieout.runtime.settings import Settings
from tieout.store.database import Database
from tieout.store.ledger import Ledger, ledger_database
from tieout.store.packs import PackStore
from tieout_contracts.base import Message

if TYPE_CHECKING:
    from starlette.types import ASGIApp

M = TypeVar("M", bound=Message)


@dataclass(frozen=True)
class Context:
    """The settings and the store, as every service and use case gets them."""

    settings: Settings
    database: Database
    ledger: Ledger
    packs: PackStore

    async def zone(self) -> ZoneInfo:
        """The reporting zone: the ledger's own, or the setting until a load has fixed it."""
        return await self.ledger.zone() or self.settings.time_zone


@asynccontextmanager
async def open_context(settings: Settings, **server_settings: str) -> AsyncIterator[Context]:
    if settings.database_url is None:
        raise UnavailableError("no database: start the stack with `tieout up`, or set TIEOUT_DATABASE_URL")
    url = settings.database_url.get_secret_value()
    async with Database(url, settings.audience, **server_settings) as database, ledger_database(url) as read_only:
        yield Context(settings, database, Ledger(read_only), PackStore(database, settings.knowledge_roots))


class Refusal(NamedTuple):
    """Sends the batch's entry at `place` to the dead letters."""

    place: int
    reason: str


@dataclass(frozen=True)
class Consumer(Generic[M]):
    """Turns a batch of one contract into messages, each of which is published on its own contract's stream.

    `handle` may see an entry twice. It raises UnavailableError for an outage, which is waited out;
    any other exception is held against the entry that causes it.
    """

    contract: type[M]
    handle: Callable[[Sequence[M]], Awaitable[Iterable[Message | Refusal]]]
    # A slow entry, such as a model call, is handled alone and beside its batch, `concurrency` at a time.
    is_slow: Callable[[M], bool] = lambda _: False
    concurrency: int = 8
    # For a handler that must know the order in which entries were sent: a reclaimed one comes after newer ones.
    with_entry_id: Callable[[M, bytes], M] = lambda message, _: message


class Periodic(NamedTuple):
    """Background work, repeated `seconds` after it last ended. An outage only puts it off."""

    seconds: float
    run: Callable[[], Awaitable[object]]


@dataclass(frozen=True)
class Service:
    """What the host runs for one service."""

    consumers: Sequence[Consumer[Any]] = ()
    periodic: Sequence[Periodic] = ()
    feeds_work: bool = False  # whether it publishes accepted work to its first stream
    app: "ASGIApp | None" = None  # served beside /healthz, /readyz and /metrics; its lifespan is not run
