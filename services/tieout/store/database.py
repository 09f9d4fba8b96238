"""Connections to Postgres, with every kind of outage translated to one error."""

from collections.abc import AsyncIterator, Iterable, Iterator, Sequence
from contextlib import asynccontextmanager, contextmanager
from functools import partial
from typing import Any, Self, cast

import asyncpg
from sqlalchemy import ARRAY, ColumnElement, Executable, FromClause, Row, Text, any_, func, literal, select
from sqlalchemy.exc import DBAPIError
from sqlalchemy.exc import TimeoutError as PoolTimeoutError
from sqlalchemy.ext.asyncio import AsyncConnection, create_async_engine

from tieout.domain.errors import UnavailableError
from tieout.domain.events import Audience
from tieout.store.address import Address, Driver

# SQLSTATE prefixes that are no fault of the work in hand: connection, session, credentials, missing database,
# deadlock, resources, lock, shutdown, system error, missing privilege and missing migration.
_OUTAGE_STATES = ("08", "25", "28", "3D", "40", "53", "55", "57", "58", "42501", "42P01")


class Connection:
    """One connection, for the store's queries to share a transaction on. Outside one, each statement commits alone.

    Queries are SQLAlchemy Core. `driver` is the same connection, for COPY and for the batches of the pipeline.
    """

    def __init__(self, core: AsyncConnection, driver: Driver, audience: Audience | None) -> None:
        self.core, self.driver, self.audience = core, driver, audience
        self.execute, self.scalar, self.scalars = core.execute, core.scalar, core.scalars

    @asynccontextmanager
    async def transaction(self, *, snapshot: bool = False) -> AsyncIterator[None]:
        """Commits on leaving. A snapshot only reads, and sees nothing that is committed meanwhile."""
        transaction = self.driver.transaction(isolation="repeatable_read" if snapshot else None, readonly=snapshot)
        await transaction.start()
        try:
            yield
        except BaseException:
            # SQLAlchemy closes the connection of a cancelled statement, and a failed rollback would hide the cause.
            if not self.driver.is_closed():
                await transaction.rollback()
            raise
        await transaction.commit()

    async def in_parts(self, query: Executable, rows: int = 2000) -> AsyncIterator[Sequence[Row[*tuple[Any, ...]]]]:
        """A long result, some rows at a time, so that other tasks run in between. Call in a transaction."""
        async for part in (await self.core.stream(query, execution_options={"yield_per": rows})).partitions():
            yield part

    async def tune(self, *, session: bool = False, **settings: str) -> None:
        """Changes server settings until the transaction ends, or the session does."""
        scope = "SESSION" if session else "LOCAL"
        await self.driver.execute(";".join(f"SET {scope} {name} = '{value}'" for name, value in settings.items()))

    async def lock(self, name: str) -> None:
        """Waits for the lock of that name, and holds it until the transaction ends."""
        await self.execute(select(func.pg_advisory_xact_lock(func.hashtext(name))))


class Database:
    """A pool of connections. With an `audience`, what they store is also announced in the outbox."""

    def __init__(self, url: str, audience: Audience | None = None, /, **server_settings: str) -> None:
        self._audience = audience
        connect = partial(Address(url).connect, {"jit": "off", "timezone": "UTC", **server_settings})
        self._engine = create_async_engine(
            "postgresql+asyncpg://",
            async_creator=connect,
            isolation_level="AUTOCOMMIT",  # transactions are the driver's, so that both kinds of query share them
            pool_size=5,
            max_overflow=15,
            hide_parameters=True,
        )

    @asynccontextmanager
    async def connection(self) -> AsyncIterator[Connection]:
        """Passes over pooled connections that the server has closed, without the round trip of a ping."""
        with outages():
            while True:
                async with self._engine.connect() as core:
                    driver = cast(Driver, (await core.get_raw_connection()).driver_connection)
                    if not driver.is_closed():
                        yield Connection(core, driver, self._audience)
                        return
                    await core.invalidate()

    @asynccontextmanager
    async def transaction(self, *, snapshot: bool = False) -> AsyncIterator[Connection]:
        """A connection in a transaction, committed on leaving."""
        async with self.connection() as connection, connection.transaction(snapshot=snapshot):
            yield connection

    @asynccontextmanager
    async def session(self, **settings: str) -> AsyncIterator[Connection]:
        """A connection that is closed afterwards, and with it its settings, locks and temporary tables."""
        async with self.connection() as connection:
            try:
                await connection.tune(session=True, **settings)
                yield connection
            finally:
                connection.driver.terminate()
                await connection.core.invalidate()

    @asynccontextmanager
    async def driver(self) -> AsyncIterator[Driver]:
        async with self.connection() as connection:
            yield connection.driver

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *_: object) -> None:
        await self._engine.dispose()


@contextmanager
def outages() -> Iterator[None]:
    try:
        yield
    except Exception as error:
        cause = error.orig.__cause__ if isinstance(error, DBAPIError) and error.orig else error
        if _is_outage(cause):
            raise UnavailableError(f"Postgres is unavailable: {cause or type(cause).__name__}") from error
        raise


def _is_outage(error: BaseException | None) -> bool:
    if isinstance(error, asyncpg.PostgresError):
        return str(error.sqlstate).startswith(_OUTAGE_STATES)
    if isinstance(error, asyncpg.InterfaceError):
        return not isinstance(error, ValueError)
    return isinstance(error, OSError | PoolTimeoutError | asyncpg.InternalClientError)


def rows_changed(status: str) -> int:
    """The count in what `execute` returns."""
    return int(status.split()[-1])


def among(column: ColumnElement[Any], values: Iterable[object]) -> ColumnElement[bool]:
    """Like `in_`, with one array for any number of values."""
    return column == any_(literal(list(values), ARRAY(Text if isinstance(column.type, Text) else column.type)))


def matching(table: FromClause, **wanted: str | None) -> list[ColumnElement[bool]]:
    """That each named column has its value. A value that is empty is a filter that was not given."""
    return [table.c[name] == value for name, value in wanted.items() if value]
