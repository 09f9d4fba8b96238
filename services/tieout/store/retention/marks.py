"""The hashes by which a purge is held to what it showed, and by which seals still verify afterwards."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from tieout.domain.retention import Kind, Reason, Spared
from tieout.store import reports
from tieout.store.books import BOOKS, ROW_SETS
from tieout.store.database import Connection
from tieout.store.retention.survey import spare
from tieout.store.retention.tables import SHARES, Share

Table = Literal["purge_marks", "removals"]

_HASHES_IN_A_ROW = 5000
_IS_READING = {
    "actions": "t.kind = 'case' AND t.action IN ('view', 'export')",
    "report_actions": f"t.action IN {reports.READINGS}",
}
_STORE = f"""
INSERT INTO {{}} SELECT $1, part, number, array_agg(hash) FROM (
    SELECT *, row_number() OVER (PARTITION BY part, number) / {_HASHES_IN_A_ROW} AS piece FROM marks) pieces
GROUP BY part, number, piece"""
_WAS_SHOWN = "EXISTS (SELECT FROM shown s WHERE (s.hash, s.part, s.number) = (m.hash, m.part, m.number) OFFSET 0)"
_DIGEST = """SELECT encode(sha256(coalesce(string_agg(h, '' ORDER BY h), '')), 'hex') FROM (
                 SELECT sha256(record_send(ROW(part, number, hashes))) FROM {} WHERE purge = $1 OFFSET 0) s (h)"""
_EACH = "SELECT purge, part, number, unnest(hashes) FROM {}"


class Removed(NamedTuple):
    purge: int
    within_shown: bool


def _marks_of(share: Share) -> Iterator[str]:
    rows = f"FROM {share.table} t WHERE {share.of_batch}"
    for each in ROW_SETS:
        if each.table == share.table:
            counts = f"{each.where} AND {each.position} IS NOT NULL"
            yield f"SELECT {share.key}, '{each.name}', {each.position}, {each.row_hash}, false {rows} AND {counts}"
    for book in BOOKS:
        if book.table == share.table:
            one = book.hashes.replace("$1", "(own.n - 1)").replace("$2", "own.n")
            optional = _IS_READING.get(share.table, "false")
            yield f"""SELECT own.key, '{book.name}', own.n, leaf.hash, own.optional
                      FROM (SELECT {share.key}, t.{book.number}, {optional} {rows}) own (key, n, optional),
                      LATERAL ({one} OFFSET 0) leaf (number, hash)"""
    if share.kind is Kind.DEAD_LETTER:
        yield f"SELECT {share.key}, 'dead letters', id, sha256(fingerprint), false {rows}"


async def take(connection: Connection, kind: Kind) -> None:
    """Hashes the batch into `marks`."""
    queries = [f"INSERT INTO marks {each}" for share in SHARES if share.kind is kind for each in _marks_of(share)]
    await connection.driver.execute(";".join(["TRUNCATE marks", *queries, "ANALYZE marks"]))


async def keep_shown(connection: Connection, purge: int) -> None:
    await connection.driver.execute(_STORE.format("purge_marks"), purge)


async def load_shown(connection: Connection, purge: int) -> None:
    await connection.driver.execute(
        f"""CREATE TEMPORARY TABLE shown AS SELECT part, number, unnest(hashes) AS hash FROM purge_marks
            WHERE purge = {purge:d}; CREATE INDEX ON shown (hash); ANALYZE shown"""
    )


async def spare_unshown(connection: Connection, kind: Kind) -> bool:
    """Whatever has gained a record since it was shown stays. Looking at a case is no change: only that view stays."""
    await take(connection, kind)
    found = f"""WITH new AS (DELETE FROM marks m WHERE NOT {_WAS_SHOWN} RETURNING *)
                SELECT DISTINCT key FROM new WHERE NOT optional"""
    changed = [key for (key,) in await connection.driver.fetch(found)]
    await spare(connection, kind, dict.fromkeys(changed, Spared(Reason.CHANGED)))
    return bool(changed)


async def keep_removed(connection: Connection, purge: int) -> None:
    """Of what is left in the batch."""
    await connection.driver.execute("DELETE FROM marks m WHERE NOT EXISTS (SELECT FROM batch WHERE key = m.key)")
    await connection.driver.execute(_STORE.format("removals"), purge)


async def digest_of(connection: Connection, table: Table, purge: int) -> str:
    return str(await connection.driver.fetchval(_DIGEST.format(table), purge))


async def every_removal(connection: Connection) -> list[Removed]:
    query = f"""WITH unshown AS ({_EACH.format("removals")} EXCEPT ALL {_EACH.format("purge_marks")})
                SELECT purge, purge NOT IN (SELECT DISTINCT purge FROM unshown) FROM removals GROUP BY 1 ORDER BY 1"""
    return [Removed(*each) for each in await connection.driver.fetch(query)]
