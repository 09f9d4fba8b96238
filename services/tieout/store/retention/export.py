"""Reads all that is held on one customer. Call each in one snapshot, on a session that `surveying` gave."""

from collections.abc import AsyncIterator, Sequence
from typing import Any

from tieout.domain.retention import Kind
from tieout.store.database import Connection
from tieout.store.retention import rules
from tieout.store.retention.rules import PAYMENTS, goes
from tieout.store.retention.tables import Share
from tieout.store.transactions import STORED
from tieout_contracts.ledger import Customer

Found = AsyncIterator[dict[str, Any]]

_ACCOUNTS = "ANY(ARRAY(SELECT account FROM customers WHERE customer_id = $1))"
_OWN = f"""
INSERT INTO items (kind, key) SELECT '{Kind.CUSTOMER}', $1::text COLLATE "C"
UNION SELECT '{Kind.CASE}', id FROM alerts WHERE account = {_ACCOUNTS}
UNION SELECT '{Kind.TRANSACTION}', id FROM {PAYMENTS} p WHERE sender = {_ACCOUNTS} OR receiver = {_ACCOUNTS}"""
_PRESENT_ACCOUNTS = _ACCOUNTS.replace("$1", "$1 AND superseded IS NULL")
_DUE = rules.DUE[Kind.TRANSACTION].replace("{among}", rules.IN_BATCH)
_STATEMENT = f"""
SELECT {", ".join(f'"{name}"' for name in STORED)} FROM transactions t
WHERE superseded IS NULL AND (sender = {_PRESENT_ACCOUNTS} OR receiver = {_PRESENT_ACCOUNTS})
  AND (position > $2 OR id NOT IN (SELECT key FROM ({_DUE}) due (key)))
ORDER BY "timestamp", id"""


async def records(connection: Connection, customer: str) -> list[Customer]:
    """Each version, oldest first."""
    query = "SELECT record FROM customers WHERE customer_id = $1 GROUP BY record ORDER BY max(position)"
    return [Customer.model_validate_json(record) for (record,) in await connection.driver.fetch(query, customer)]


async def gather(connection: Connection, customer: str) -> None:
    """Makes `items` of the customer, and of the cases and transactions of every account that they have had."""
    await connection.driver.execute(_OWN, customer)
    await connection.driver.execute("ANALYZE items")


def own_rows(connection: Connection, share: Share) -> Found:
    return _rows(connection, f"SELECT * FROM {share.table} t WHERE {share.where} AND {goes(share.kind, share.key)}")


def rows_at(connection: Connection, share: Share, places: Sequence[str]) -> Found:
    return _rows(connection, f"SELECT * FROM {share.table} WHERE ctid = ANY($1::text[]::tid[])", places)


def statement(connection: Connection, customer: str, purged_at: int) -> Found:
    """The booked rows of the batch, without those that were due in the purge at that position."""
    return _rows(connection, _STATEMENT, customer, purged_at)


async def _rows(connection: Connection, query: str, *arguments: object) -> Found:
    async for row in connection.driver.cursor(query, *arguments):
        yield dict(row.items())
