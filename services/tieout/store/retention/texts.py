"""Text to be searched for names: of those who go in what stays, and of those on hold in what goes."""

from collections.abc import AsyncIterator, Sequence

from tieout.store.database import Connection
from tieout.store.retention.rules import goes
from tieout.store.retention.tables import BLANKED, Share

Parts = AsyncIterator[tuple[list[str], list[str | bytes]]]

_BYTES_IN_A_PART = 8 << 20


def kept(connection: Connection, share: Share) -> Parts:
    """Places in the table, and texts. Call in a transaction."""
    where = f"{share.where} AND NOT {goes(share.kind, share.key)}"
    return _in_parts(connection, f"SELECT t.ctid::text, {share.text} FROM {share.table} t WHERE {where}", share.at_once)


def of_batch(connection: Connection, share: Share) -> Parts:
    """The ids that they belong to, and texts. Call in a transaction."""
    query = f"SELECT {share.key}, {share.text} FROM {share.table} t WHERE {share.of_batch}"
    return _in_parts(connection, query, share.at_once)


def loose(connection: Connection, table: str) -> Parts:
    """Ids and texts of a table in BLANKED. Call in a transaction."""
    column, _ = BLANKED[table]
    return _in_parts(connection, f"SELECT id::text, {column} FROM {table} WHERE {column} <> ''", 10_000)


async def blank(connection: Connection, table: str, ids: Sequence[str]) -> None:
    column, nothing = BLANKED[table]
    await connection.driver.execute(f"UPDATE {table} SET {column} = {nothing} WHERE id::text = ANY($1)", ids)


async def _in_parts(connection: Connection, query: str, at_once: int) -> Parts:
    """Of about one size, since a text is a few words or a whole file, and each search has a fixed cost."""
    cursor, part, size = await connection.driver.cursor(query), [], 0
    while True:
        part += (fetched := await cursor.fetch(at_once))
        size += sum(len(text) for _, text in fetched)
        if size >= _BYTES_IN_A_PART or not fetched:
            yield [place for place, _ in part], [text for _, text in part]
            part, size = [], 0
        if not fetched:
            return
