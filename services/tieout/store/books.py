"""The append-only tables that are sealed, and how each of their records is hashed.

Stored seals depend on these expressions, so they can never change: a new column needs a new book.
Hashing stays inside Postgres, and record_send gives an unambiguous encoding that no date or locale setting affects.
"""

from collections.abc import Sequence
from typing import NamedTuple

from tieout.store.database import Connection

BEFORE_ALL = -(2**63)


class Book(NamedTuple):
    """A kind of record that is sealed."""

    name: str
    table: str
    number: str  # the column that orders its records
    label: str  # SQL that names a record to a person
    hashes: str  # SQL for (number, hash) of the records in ($1, $2]


def _hash(columns: str) -> str:
    return f"sha256(record_send(ROW({columns})))"


class RowSet(NamedTuple):
    """Some of what a commit to the ledger did, hashed as one. The hash of a row that was purged still counts."""

    name: str
    table: str
    columns: str
    position: str = "position"  # the column that names the commit
    where: str = "true"

    @property
    def row_hash(self) -> str:
        return _hash(self.columns)

    @property
    def hash(self) -> str:
        return f"""(SELECT sha256(string_agg(h, '' ORDER BY h)) FROM (
            SELECT {self.row_hash} FROM {self.table} WHERE {self.position} = c.position AND {self.where}
            UNION ALL SELECT unnest(hashes) FROM removals WHERE part = '{self.name}' AND number = c.position
            OFFSET 0) s(h))"""


_TRANSACTION = """id, "timestamp", sender, receiver, amount, currency, channel, sender_country, receiver_country,
                  description"""
_DETAILS = "sender_name, receiver_name, location"

# A commit to the ledger is one record: the rows and customers that it added, and those that it superseded.
_COMMIT_SETS = (
    RowSet("rows", "transactions", _TRANSACTION),
    RowSet("rows superseded", "transactions", "id, position", "superseded"),
    RowSet("holders", "customers", "account, record"),
    RowSet("holders superseded", "customers", "account, position", "superseded"),
)
_DETAIL_SETS = (
    RowSet("row details", "transactions", f"id, {_DETAILS}", where=f"concat({_DETAILS}) <> ''"),
    RowSet("attempts", "attempts", f"{_TRANSACTION}, {_DETAILS}"),
    RowSet("attempts superseded", "attempts", "id, position", "superseded"),
)
_LINK_SETS = (
    RowSet("reversals", "transactions", "id, reverses", where="reverses <> ''"),
    RowSet("attempted reversals", "attempts", "id, reverses", where="reverses <> ''"),
    RowSet("joint holders", "customers", "account, place, record", where="place <> 0"),
)
ROW_SETS = (*_COMMIT_SETS, *_DETAIL_SETS, *_LINK_SETS)

_LEDGER_COMMIT = ", ".join(["c.position, c.committed_at", *(each.hash for each in _COMMIT_SETS)])
_LEDGER_DETAILS = ", ".join(["c.position", *(each.hash for each in _DETAIL_SETS)])
_LEDGER_LINKS = ", ".join(["c.position", *(each.hash for each in _LINK_SETS)])

REPORT_STANDING = """alert_id, number, revision, kind, follows_case, follows, format, state, due_on, filed_on,
                     reference, review_on"""
_REPORT_ACTION = f"{REPORT_STANDING}, seq, at, actor, role, action, detail, file, issuers, by_key"

REPORTS = Book(
    "reports",
    "report_actions",
    "seq",
    "'''' || action || ''' by ' || actor || ' on report ' || number || ' of case ' || alert_id",
    f"SELECT seq, {_hash(_REPORT_ACTION)} FROM report_actions WHERE seq > $1 AND seq <= $2",
)

BOOKS = (
    Book(
        "packs",
        "packs",
        "seq",
        "'pack ' || name || '@' || version",
        f"SELECT seq, {_hash('seq, name, version, digest, content, registered_at')} FROM packs"
        " WHERE seq > $1 AND seq <= $2",
    ),
    Book(
        "verdicts",
        "verdicts",
        "seq",
        "'the verdict on ' || kind || ' ' || id || ' version ' || version",
        f"""WITH cited AS MATERIALIZED (
                SELECT digest, {_hash("citations")} AS hash FROM citation_sets
                WHERE digest IN (SELECT citation_set FROM verdicts WHERE seq > $1 AND seq <= $2))
            SELECT seq, {_hash("seq, kind, id, version, accepted_at, recorded_at, body, cited.hash")}
            FROM verdicts LEFT JOIN cited ON digest = citation_set WHERE seq > $1 AND seq <= $2""",
    ),
    Book(
        "actions",
        "actions",
        "seq",
        "'''' || action || ''' by ' || actor || ' on ' || kind || ' ' || id",
        f"SELECT seq, {_hash('seq, at, actor, role, kind, id, version, action, state, detail')} FROM actions"
        " WHERE seq > $1 AND seq <= $2",
    ),
    Book(
        "ledger",
        "ledger_commits",
        "position",
        "'the ledger rows loaded or corrected at ' || committed_at",
        f"SELECT c.position, {_hash(_LEDGER_COMMIT)} FROM ledger_commits c WHERE c.position > $1 AND c.position <= $2",
    ),
    Book(
        "ledger_details",
        "ledger_commits",
        "position",
        "'the names, places or attempts loaded at ' || committed_at",
        f"SELECT c.position, {_hash(_LEDGER_DETAILS)} FROM ledger_commits c WHERE c.position > $1 AND c.position <= $2",
    ),
    Book(
        "ledger_links",
        "ledger_commits",
        "position",
        "'the reversals or joint holders loaded at ' || committed_at",
        f"SELECT c.position, {_hash(_LEDGER_LINKS)} FROM ledger_commits c WHERE c.position > $1 AND c.position <= $2",
    ),
    REPORTS,
    Book(
        "attachments",
        "attachments",
        "seq",
        "'the file ' || left(sha256, 12) || ' attached to case ' || alert_id",
        f"SELECT seq, {_hash('seq, alert_id, sha256, sha256(content)')} FROM attachments WHERE seq > $1 AND seq <= $2",
    ),
)


async def leaves_of(connection: Connection, book: Book, after: int, through: int) -> bytes:
    """Each record's number and hash, as the table holds them now, or as they were when a purge removed it."""
    query = f"""WITH leaf(number, hash) AS MATERIALIZED (({book.hashes}) UNION ALL
                    SELECT number, unnest(hashes) FROM removals WHERE part = $3 AND number > $1 AND number <= $2)
                SELECT coalesce(string_agg(int8send(number) || hash, '' ORDER BY number), '') FROM leaf"""
    return bytes(await connection.driver.fetchval(query, after, through, book.name))


async def labels_of(connection: Connection, book: Book, numbers: Sequence[int]) -> dict[int, str]:
    """What a person would call each of these records that exists."""
    query = f"SELECT {book.number}, {book.label} FROM {book.table} WHERE {book.number} = ANY($1)"
    return {found[0]: found[1] for found in await connection.driver.fetch(query, numbers)}


async def newest_number(connection: Connection, book: Book) -> int | None:
    newest: int | None = await connection.driver.fetchval(f"SELECT max({book.number}) FROM {book.table}")
    return newest


async def count_after(connection: Connection, book: Book, number: int) -> int:
    return int(await connection.driver.fetchval(f"SELECT count(*) FROM {book.table} WHERE {book.number} > $1", number))


async def writers_of(connection: Connection, book: Book) -> set[str]:
    """The transactions that may be adding to the book now."""
    query = """SELECT virtualtransaction FROM pg_locks
               WHERE database = (SELECT oid FROM pg_database WHERE datname = current_database())
                 AND relation = $1::text::regclass AND mode = 'RowExclusiveLock'"""
    return {writer for (writer,) in await connection.driver.fetch(query, book.table)}


async def read_by_index(connection: Connection) -> None:
    """Statistics lag behind a burst of records, and a scan of the whole table for each seal would never catch up."""
    await connection.tune(enable_seqscan="off", max_parallel_workers_per_gather="0", work_mem="64MB")
