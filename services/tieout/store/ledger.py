"""Read-only views of the ledger as it stood at a position."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from datetime import UTC, datetime
from sys import intern
from typing import Any
from zoneinfo import ZoneInfo

from asyncpg import Record

from tieout.domain.ledger import Attempt, Reach, Row, by_account
from tieout.store.database import Connection, Database
from tieout_contracts.ledger import Customer

# "+ 0" keeps the planner off the position index, which nearly every row matches.
VISIBLE = "position + 0 <= $2 AND (superseded IS NULL OR superseded + 0 > $2)"
_ROWS = f"""SELECT "timestamp", {", ".join(Row._fields[1:])} FROM transactions WHERE {VISIBLE}"""
_ATTEMPTS = f"""{_ROWS.replace("transactions", "attempts a")}
                AND NOT EXISTS (SELECT FROM transactions WHERE id = a.id AND {VISIBLE})"""
_IN_REACH = """
"timestamp" BETWEEN r.first AND r.last
AND sender <> '' AND receiver <> '' AND sender <> receiver AND amount > 0 AND channel <> ALL($6)"""
_LINKS = f"""
SELECT r.place, t.found, t.{", t.".join(Row._fields)}
FROM unnest($1::text[], $3::boolean[], $4::timestamptz[], $5::timestamptz[])
     WITH ORDINALITY AS r(account, sent, first, last, place),
LATERAL (SELECT *, count(*) OVER () AS found, row_number() OVER () AS nth FROM (
    {_ROWS} AND r.sent AND sender = r.account AND {_IN_REACH}
    UNION ALL {_ROWS} AND NOT r.sent AND receiver = r.account AND {_IN_REACH}
    LIMIT $7::int + 1) few) t
WHERE t.found <= $7::int OR t.nth = 1"""
_CHANGED = "(position > $1 AND position <= $2 OR superseded > $1 AND superseded <= $2)"
_MOST_CHANGES_TRACKED = 20_000
_OWN_IN_WINDOW = '(sender = ANY($1) OR receiver = ANY($1)) AND "timestamp" >= $3 AND "timestamp" < $4'
_ALWAYS = (datetime.min.replace(tzinfo=UTC), datetime.max.replace(tzinfo=UTC))
_ROWS_AT_ONCE = 5000
_PACKED_HISTORIES = f"""
SELECT packed.* FROM unnest($1::text[]) WITH ORDINALITY AS wanted(account, place), LATERAL (
    SELECT coalesce(string_agg(numbers, ''), ''), coalesce(string_agg(label, E'\\n'), ''),
           coalesce(string_agg(party, E'\\n'), '')
    FROM (
        SELECT timestamptz_send("timestamp") || float8send(amount::float8) || textsend(currency)
               || int4send(coalesce(($4::int[])[array_position($3::text[], channel)], 0)) || boolsend(sender = account)
               || boolsend(sender_country <> receiver_country AND sender_country <> '' AND receiver_country <> '')
               AS numbers,
               currency || id AS label,
               CASE WHEN sender = account THEN receiver ELSE sender END AS party
        FROM transactions WHERE (sender = account OR receiver = account) AND sender <> receiver AND {VISIBLE}
        ORDER BY "timestamp", sender = account, amount, id
    ) AS sorted
) AS packed ORDER BY place"""


def ledger_database(url: str) -> Database:
    # Statistics lag behind a load, and every query here is meant for an index.
    return Database(url, default_transaction_read_only="on", enable_seqscan="off")


async def current_position(connection: Connection) -> int:
    return int(await connection.driver.fetchval("SELECT coalesce(max(position), 0) FROM ledger_commits"))


class Ledger:
    """Each read names the position that it is as of."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._zone: ZoneInfo | None = None
        self._labels: tuple[int, list[str]] = (-1, [])

    async def zone(self) -> ZoneInfo | None:
        """The reporting zone, once a load has fixed it."""
        if not self._zone and (found := await self._fetch("SELECT name FROM reporting_zone")):
            self._zone = ZoneInfo(found[0][0])
        return self._zone

    async def channel_labels(self, position: int) -> list[str]:
        """Every label up to the position, and perhaps later ones."""
        known_until, labels = self._labels
        if position > known_until:
            labels = [label for (label,) in await self._fetch("SELECT label FROM channel_labels")]
            self._labels = position, labels
        return labels

    async def position(self) -> int:
        async with self._database.connection() as connection:
            return await current_position(connection)

    async def histories(self, accounts: Collection[str], position: int) -> dict[str, list[Row]]:
        """Every row that each account is party to, sorted."""
        histories: dict[str, list[Row]] = {account: [] for account in accounts if account}
        query = f"{_ROWS} AND (sender = ANY($1) OR receiver = ANY($1))"
        for row in sorted(_as_rows(await self._fetch(query, list(histories), position))):
            if row.sender in histories:
                histories[row.sender].append(row)
            if row.receiver in histories and row.receiver != row.sender:
                histories[row.receiver].append(row)
        return histories

    async def links(
        self, reaches: Sequence[Reach], position: int, except_channels: Collection[str], most: int
    ) -> dict[Reach, list[Row] | None]:
        """The rows within each reach that money can be followed along, sorted, or None if there are over `most`."""
        columns = zip(*reaches, strict=True)
        records = await self._fetch(_LINKS, next(columns), position, *columns, list(except_channels), most)
        found: list[list[Row]] = [[] for _ in reaches]
        for record, row in zip(records, _as_rows(record[2:] for record in records), strict=True):
            found[record[0] - 1].append(row)
        too_many = {record[0] - 1 for record in records if record[1] > most}
        return {reach: None if place in too_many else sorted(found[place]) for place, reach in enumerate(reaches)}

    async def rows(self, ids: Collection[str], position: int) -> dict[str, Row]:
        """The rows that exist, by id."""
        storable = [each for each in ids if "\0" not in each]
        records = await self._fetch(f"{_ROWS} AND id = ANY($1)", storable, position) if storable else []
        return {row.id: row for row in _as_rows(records)}

    async def rows_and_attempts(self, ids: Collection[str], position: int) -> dict[str, Row]:
        found = await self.rows(ids, position)
        if rest := [each for each in ids if each not in found and "\0" not in each]:
            records = await self._fetch(f"{_ATTEMPTS} AND id = ANY($1)", rest, position)
            found |= {record["id"]: Attempt(*record) for record in records}
        return found

    async def attempts(self, accounts: Collection[str], position: int) -> dict[str, list[Attempt]]:
        """Each account's, sorted. One that was booked afterwards under its id is a row instead."""
        records = await self._fetch(
            f"{_ATTEMPTS} AND (sender = ANY($1) OR receiver = ANY($1))", list(accounts), position
        )
        return by_account(Attempt(*record) for record in records)

    async def holders(self, accounts: Collection[str], position: int) -> dict[str, list[Customer]]:
        """Of each account that has any, the first holder first."""
        query = f"SELECT account, record FROM customers WHERE account = ANY($1) AND {VISIBLE} ORDER BY place"
        holders: dict[str, list[Customer]] = {}
        for account, record in await self._fetch(query, list(accounts), position):
            holders.setdefault(account, []).append(Customer.model_validate_json(record))
        return holders

    async def customers(self, accounts: Collection[str], position: int) -> dict[str, Customer]:
        """The first holder of each."""
        return {account: first for account, (first, *_) in (await self.holders(accounts, position)).items()}

    async def packed_histories(
        self, accounts: Sequence[str], position: int, channels: Mapping[str, int]
    ) -> list[tuple[bytes, str, str]]:
        """For each account, its numbers, labels and parties as `scoring.history.Packed` describes them."""
        found = await self._fetch(_PACKED_HISTORIES, accounts, position, list(channels), list(channels.values()))
        return [(numbers, labels, parties) for numbers, labels, parties in found]

    async def accounts(self, position: int, *, customers_only: bool) -> list[str]:
        """Every party to a row, sorted."""
        query = f"""SELECT DISTINCT party FROM transactions, unnest(ARRAY[sender, receiver]) AS party
                    WHERE party <> '' AND {VISIBLE}
                    AND (NOT $1 OR party IN (SELECT account FROM customers WHERE {VISIBLE})) ORDER BY 1"""
        async with self._database.transaction() as connection:
            await connection.tune(enable_seqscan="on")
            return [party for (party,) in await connection.driver.fetch(query, customers_only, position)]

    async def sizes(self, accounts: Sequence[str], most: int) -> dict[str, int]:
        """About how many rows each account has, counted no further than `most`."""
        query = """SELECT account, (SELECT count(*) FROM (SELECT FROM transactions WHERE sender = account
                                    UNION ALL SELECT FROM transactions WHERE receiver = account LIMIT $2) capped)
                   FROM unnest($1::text[]) account"""
        return {found[0]: found[1] for found in await self._fetch(query, accounts, most)}

    async def history(
        self, accounts: Sequence[str], position: int, window: tuple[datetime, datetime] = _ALWAYS
    ) -> list[Row]:
        """The accounts' rows, sorted together. They come in parts, so that a hub's do not hold up the event loop."""
        rows: list[Row] = []
        async with self._database.transaction() as connection:
            query = f'{_ROWS} AND {_OWN_IN_WINDOW} ORDER BY "timestamp", id'
            cursor = await connection.driver.cursor(query, accounts, position, *window)
            while True:
                rows += _as_rows(part := await cursor.fetch(_ROWS_AT_ONCE))
                if len(part) < _ROWS_AT_ONCE:
                    return rows

    async def ids_in_order(
        self, accounts: Sequence[str], position: int, window: tuple[datetime, datetime], others: Collection[str]
    ) -> list[str]:
        """Of the accounts' rows in the window, and of the other rows and attempts that exist, in their order."""
        keys = f'SELECT "timestamp", id FROM ({_ROWS}) visible'
        query = f"""SELECT array_agg(id ORDER BY "timestamp", id)
                    FROM ({keys} WHERE {_OWN_IN_WINDOW} UNION {keys} WHERE id = ANY($5)
                          UNION SELECT "timestamp", id FROM ({_ATTEMPTS}) stopped WHERE id = ANY($5)) wanted"""
        return (await self._fetch(query, accounts, position, *window, others))[0][0] or []

    async def changed_accounts(self, after: int, until: int) -> set[str] | None:
        """The accounts whose rows differ between two positions, or None after a purge or too many changes."""
        query = f"""SELECT sender, receiver FROM transactions WHERE {_CHANGED} UNION ALL SELECT NULL, NULL
                    FROM ledger_commits WHERE position > $1 AND position <= $2 AND purge IS NOT NULL"""
        records = await self._fetch(f"{query} LIMIT {_MOST_CHANGES_TRACKED}", after, until)
        parties = {party for record in records for party in record}
        return None if len(records) == _MOST_CHANGES_TRACKED or None in parties else parties

    async def _fetch(self, query: str, *arguments: object) -> list[Record]:
        async with self._database.driver() as connection:
            return await connection.fetch(query, *arguments)


def _as_rows(records: Iterable[Record | tuple[Any, ...]]) -> list[Row]:
    # Repeated names share one string, which halves what a cached row weighs.
    new = tuple.__new__
    return [
        new(Row, (at, key, intern(by), intern(to), n, intern(unit), intern(via), intern(a), intern(b), v, w, x, y, z))
        for at, key, by, to, n, unit, via, a, b, v, w, x, y, z in records
    ]
