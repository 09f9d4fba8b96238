"""Removes what a purge may. Only the owner of the tables can."""

from tieout.domain.retention import Count, Kind
from tieout.store import loads, reports
from tieout.store.books import BOOKS
from tieout.store.database import Connection, rows_changed
from tieout.store.locks import lock_cases_to_revise, lock_ledger
from tieout.store.purged import digest
from tieout.store.retention import holds, marks
from tieout.store.retention.rules import IN_BATCH, PAYMENTS
from tieout.store.retention.tables import BLANKED, DERIVED, LEFT_OVER, SHARES
from tieout.store.search import forget_names

_BOOKS = {book.table: book for book in BOOKS}
_NOTE_ACCOUNTS = f"""
INSERT INTO purged_ids SELECT {digest("account", "account")}, max("timestamp")
FROM {PAYMENTS} p, LATERAL (VALUES (sender), (receiver)) side (account) WHERE id {IN_BATCH} AND account <> ''
GROUP BY account ON CONFLICT (digest) DO UPDATE SET until = excluded.until WHERE purged_ids.until < excluded.until"""
_CROSS_OFF = f"""
WITH gone AS (DELETE FROM items WHERE kind = $1 AND key {IN_BATCH} RETURNING place)
DELETE FROM purge_items WHERE place = ANY(ARRAY(TABLE gone))"""
_MOVE_LEDGER_ON = """
INSERT INTO ledger_commits (position, purge, sampled, written)
SELECT $1, $2, $3, coalesce((SELECT written FROM ledger_commits WHERE position = $1::bigint - 1), 0)"""
_UNUSED_MARKS = """
DELETE FROM purge_marks WHERE purge IN (
    SELECT id FROM purges WHERE state = 'withdrawn' EXCEPT SELECT purge FROM removals)"""


async def may_remove(connection: Connection) -> bool:
    query = "SELECT pg_has_role(relowner, 'USAGE') FROM pg_class WHERE oid = 'removals'::regclass"
    return bool(await connection.driver.fetchval(query))


async def take_turn(connection: Connection) -> None:
    """Waits for any other run, and keeps the next out for as long as this connection lives."""
    await connection.driver.execute("SELECT pg_advisory_lock(hashtext('tieout purging'))")


async def load_items(connection: Connection) -> None:
    await connection.driver.execute("INSERT INTO items SELECT * FROM purge_items; ANALYZE items")


async def lock_batch(connection: Connection, kind: Kind) -> None:
    """Until the transaction ends, no row, alert, version, hold, decision or report can arrive."""
    await lock_ledger(connection)
    await lock_cases_to_revise(connection)
    await holds.lock(connection)
    await connection.tune(enable_seqscan="off")  # what was removed leaves the statistics behind
    if kind is Kind.CASE:
        await reports.lock(connection)
        await connection.driver.execute(f"SELECT FROM cases WHERE alert_id {IN_BATCH} ORDER BY alert_id FOR UPDATE")


async def batch_keys(connection: Connection) -> list[str]:
    return [key for (key,) in await connection.driver.fetch("TABLE batch")]


async def remove_batch(connection: Connection, purge: int, kind: Kind) -> list[Count]:
    """Of a sealed table, exactly the records whose hashes are in `marks`."""
    driver = connection.driver
    await marks.keep_removed(connection, purge)
    if kind in (Kind.CASE, Kind.TRANSACTION):
        await driver.execute(f"INSERT INTO purged_ids SELECT {digest(kind, 'key')} FROM batch ON CONFLICT DO NOTHING")
    if kind is Kind.TRANSACTION:
        await driver.execute(_NOTE_ACCOUNTS)
        await _move_ledger_on(connection, purge, resample=False)
    await _as_purge(connection)
    removed = {}
    for share in SHARES:
        if share.kind is kind:
            book = _BOOKS.get(share.table)
            marked = book and f"t.{book.number} = ANY(ARRAY(SELECT number FROM marks WHERE part = '{book.name}'))"
            status = await driver.execute(f"DELETE FROM {share.table} t WHERE {marked or share.of_batch}")
            removed[share.table] = rows_changed(status)
    items = rows_changed(await driver.execute(_CROSS_OFF, kind))
    return [Count(kind=kind, count=items), Count(kind=Kind.REPORT, count=removed.get("reports", 0))]


async def tidy(connection: Connection) -> None:
    """Removes what only pointed at the rest. It can be repeated."""
    for table, is_left_over in LEFT_OVER.items():
        await connection.driver.execute(f"DELETE FROM {table} t WHERE {is_left_over}")
    async with connection.transaction():
        await forget_names(connection)
    async with connection.transaction():
        await _as_purge(connection)
        await connection.driver.execute(_UNUSED_MARKS)
    # Removed rows stay on disk until a vacuum, and the planner's statistics quote common values.
    tables = {share.table for share in SHARES}.union(LEFT_OVER, BLANKED, DERIVED)
    await connection.driver.execute(f"VACUUM (ANALYZE, TRUNCATE false) {', '.join(sorted(tables))}")


async def untidied(connection: Connection) -> int | None:
    """A purge that was withdrawn after it had removed something, unless `close_ledger` has followed."""
    query = """SELECT max(id) FROM purges WHERE state = 'withdrawn' AND outcome <> '[]'
               AND id > (SELECT coalesce(max(purge), 0) FROM ledger_commits WHERE sampled)"""
    purge: int | None = await connection.driver.fetchval(query)
    return purge


async def close_ledger(connection: Connection, purge: int) -> None:
    """Has scoring draw its sample of peers again. Call first in a transaction, after `tidy`."""
    await _move_ledger_on(connection, purge, resample=True)


async def _as_purge(connection: Connection) -> None:
    await connection.driver.execute("SET LOCAL tieout.purging = on")


async def _move_ledger_on(connection: Connection, purge: int, *, resample: bool) -> None:
    await connection.driver.execute(_MOVE_LEDGER_ON, await loads.next_position(connection), purge, resample)
