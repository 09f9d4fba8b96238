"""What a few typed words lead to: cases by their id, their customer, a counterparty, a payment or a cited hop."""

from typing import NamedTuple

from tieout.domain.searching import plain_words
from tieout.store import loads
from tieout.store.database import Connection, Database
from tieout.store.schema.casework import NAME_WORDS

_MOST_HOLDERS, _MOST_ROWS, _MOST_SPELLINGS = 1000, 20_000, 20
_NAMES_AT_ONCE = 5000


def _spellings(table: str, column: str) -> str:
    """How a column spells a start whose letters are $1 in lower case and $2 in capitals. It walks the column's own
    index a letter at a time, so that no load has a second one to keep.
    """
    return f"""ARRAY(
        WITH RECURSIVE spelt (start, letters) AS (
            SELECT '' COLLATE "C", 0 UNION ALL
            SELECT longer, letters + 1 FROM spelt, LATERAL (
                SELECT start || ($1::text[])[letters + 1] UNION SELECT start || ($2::text[])[letters + 1]
            ) AS next (longer)
            WHERE (SELECT {column} FROM {table} WHERE {column} >= longer ORDER BY 1 LIMIT 1) ^@ longer)
        SELECT start FROM spelt WHERE letters = cardinality($1) LIMIT {_MOST_SPELLINGS})"""


_SPELT = f"""
SELECT {_spellings("cases", "alert_id")}, {_spellings("cases", "account")},
       {_spellings("transactions", "id")} || {_spellings("attempts", "id")},
       {_spellings("transactions", "sender")} || {_spellings("transactions", "receiver")}
           || {_spellings("customers", "account")},
       {_spellings("customers", "customer_id")}"""

# $1 is transaction ids, $2 accounts, $3 customer ids and $4 the starts of a name's words.
_NAMED = f"SELECT account FROM searched_names WHERE {NAME_WORDS} @@ $4::text::tsquery"
_FOUND = f"""
WITH parties AS (
    SELECT unnest($2::text[]) COLLATE "C" AS account
    UNION SELECT account FROM customers WHERE customer_id = ANY($3) AND superseded IS NULL
    UNION ({_NAMED} AND is_holder LIMIT {_MOST_HOLDERS})
), payments AS (
    SELECT id, sender, receiver FROM transactions WHERE id = ANY($1) AND superseded IS NULL
    UNION ALL SELECT id, sender, receiver FROM attempts WHERE id = ANY($1) AND superseded IS NULL
    UNION ALL (SELECT id, sender, receiver FROM transactions
               WHERE sender = ANY(ARRAY(TABLE parties)) AND superseded IS NULL LIMIT {_MOST_ROWS})
    UNION ALL (SELECT id, sender, receiver FROM transactions
               WHERE receiver = ANY(ARRAY(TABLE parties)) AND superseded IS NULL LIMIT {_MOST_ROWS})
), accounts AS (
    TABLE parties UNION SELECT unnest(ARRAY[sender, receiver]) FROM payments
    UNION ({_NAMED} AND NOT is_holder LIMIT {_MOST_ROWS})
)
SELECT ARRAY(SELECT account FROM accounts WHERE account <> '' UNION
             SELECT held.account FROM customers holder JOIN customers held USING (customer_id)
             WHERE holder.account = ANY(ARRAY(TABLE accounts)) AND holder.superseded IS NULL
               AND held.superseded IS NULL),
       ARRAY(SELECT DISTINCT alert_id FROM outside_citations
             WHERE transaction_id = ANY(ARRAY(SELECT id FROM payments)))"""

_NEW_NAMES = """
SELECT account, record::json ->> 'name', true FROM customers WHERE position = ANY($1)
UNION SELECT account, name, false FROM (
    SELECT sender, receiver, sender_name, receiver_name, position FROM transactions
    UNION ALL SELECT sender, receiver, sender_name, receiver_name, position FROM attempts
) payments, LATERAL (VALUES (sender, receiver_name), (receiver, sender_name)) AS side (account, name)
WHERE position = ANY($1) AND (sender_name <> '' OR receiver_name <> '') AND account <> '' AND name <> ''"""
_ADD_NAMES = "INSERT INTO {} SELECT * FROM unnest($1::text[], $2::text[], $3::bool[]) ON CONFLICT DO NOTHING"


class Leads(NamedTuple):
    """A case is found if it fits any of these."""

    alert_starts: list[str]
    account_starts: list[str]
    accounts: list[str]
    alert_ids: list[str]


async def leads(connection: Connection, text: str) -> Leads:
    letters = [each.lower() for each in text], [each.upper() for each in text]
    [(alert_starts, account_starts, *spelt)] = await connection.driver.fetch(_SPELT, *letters)
    words = " & ".join(f"'{word}':*" for word in plain_words(text).split())
    [(accounts, alert_ids)] = await connection.driver.fetch(_FOUND, *spelt, words or None)
    return Leads(alert_starts, account_starts, accounts, alert_ids)


async def forget_names(connection: Connection) -> None:
    """Leaves only the names that the ledger still holds. Call in a transaction."""
    await connection.lock("tieout loads indexed")
    await connection.driver.execute("CREATE TEMPORARY TABLE live_names (LIKE searched_names) ON COMMIT DROP")
    positions = await connection.driver.fetchval("SELECT array_agg(position) FROM ledger_commits")
    await _add_names(connection, positions or [], "live_names")
    await connection.driver.execute(
        """ANALYZE live_names; DELETE FROM searched_names s WHERE NOT EXISTS (
               SELECT FROM live_names WHERE (account, words, is_holder) = (s.account, s.words, s.is_holder))"""
    )


async def index_names(database: Database) -> None:
    """Lets the names that loads have brought be found. It is done after them, so as not to slow them."""
    async with database.transaction() as connection:
        if positions := await loads.take(connection, "indexed"):
            await _add_names(connection, positions, "searched_names")


async def _add_names(connection: Connection, positions: list[int], table: str) -> None:
    await connection.tune(plan_cache_mode="force_custom_plan")
    cursor = await connection.driver.cursor(_NEW_NAMES, positions)
    while found := await cursor.fetch(_NAMES_AT_ONCE):
        accounts, names, holders = zip(*found, strict=True)
        await connection.driver.execute(_ADD_NAMES.format(table), accounts, list(map(plain_words, names)), holders)
