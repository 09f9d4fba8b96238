"""Writes the ledger's rows. They are first offered in a temporary table, then merged by id, all in one transaction."""

from collections.abc import Collection, Mapping, Sequence
from datetime import date
from io import BytesIO
from typing import Any, NamedTuple

from asyncpg import UniqueViolationError
from sqlalchemy import Boolean, Table, exists, func, select, update

from tieout.domain.banks import Bank
from tieout.domain.sightings import Sighting
from tieout.store.database import Connection, among, rows_changed
from tieout.store.purged import is_purged_row
from tieout.store.schema.ledger import DETAILS, attempts, transactions

STORED = tuple(each.name for each in transactions.c if each.name not in ("position", "superseded"))
OFFERED = ("place", "correction", *STORED)

_COLUMNS = ", ".join(f'"{name}"' for name in STORED)
_ARRAY_TYPES = {"place": "bigint", "correction": "boolean", "timestamp": "timestamptz", "amount": "numeric"}
_ARRAYS = ", ".join(f"${at}::{_ARRAY_TYPES.get(name, 'text')}[]" for at, name in enumerate(OFFERED, 1))
_EMPTY_OFFER = f"""
SET LOCAL client_min_messages = warning;
SET LOCAL work_mem = '64MB';
CREATE TEMPORARY TABLE IF NOT EXISTS offered AS
    SELECT 0::bigint AS place, false AS correction, {_COLUMNS} FROM transactions WITH NO DATA;
TRUNCATE offered
"""
_FIRSTS = "SELECT DISTINCT ON (id) * FROM offered ORDER BY id, place"
# OFFSET 0 keeps this a look-up by index, however far the statistics lag behind a load.
_CURRENT = "SELECT * FROM {table} t WHERE t.id = o.id AND t.superseded IS NULL OFFSET 0"
_DIFFERS = {name: f'o."{name}" <> t."{name}"' for name in STORED}
# A detail that one telling lacks contradicts nothing. Nor does a party, where the id was derived without it.
_CONTRADICTS = _DIFFERS | {name: f"{_DIFFERS[name]} AND '' NOT IN (o.{name}, t.{name})" for name in DETAILS}
_CONTRADICTS |= {
    name: f"{_DIFFERS[name]} AND NOT (t.{name} = '' AND t.id ~ '^TX-[0-9A-F]+-[0-9]+$')"
    for name in ("sender", "receiver")
}
_CONTRADICTIONS = ", ".join(f"CASE WHEN {test} THEN '{name}' END" for name, test in _CONTRADICTS.items())
_SUPERSEDE = f"""
UPDATE {{table}} SET superseded = $1 WHERE ctid = ANY(ARRAY(
    SELECT t.ctid FROM (SELECT * FROM ({_FIRSTS}) first WHERE correction AND $2) o,
    LATERAL ({_CURRENT.replace("*", "ctid, *")}) t WHERE {" OR ".join(_DIFFERS.values())}))"""
_INSERT = f"""
WITH labelled AS (INSERT INTO channel_labels SELECT DISTINCT channel FROM offered ON CONFLICT DO NOTHING)
INSERT INTO {{table}} (position, {_COLUMNS}) SELECT $1, {_COLUMNS} FROM ({_FIRSTS}) o
WHERE NOT EXISTS ({_CURRENT}) AND NOT ({is_purged_row("o")})"""
_CONFLICTS = f"""SELECT place, concat_ws(', ', {_CONTRADICTIONS}) FROM offered o, LATERAL ({_CURRENT}) t
                 WHERE {" OR ".join(_CONTRADICTS.values())}"""
_BOOKED = f"EXISTS ({_CURRENT.format(table='transactions')})"
_NOT_ATTEMPTS = f"""DELETE FROM offered o WHERE NOT correction AND {_BOOKED}
                    AND NOT EXISTS ({_CURRENT.format(table="attempts")}) RETURNING place"""
# A file corrects an id only with its first row of that id, so loading it again ends the same.
_CORRECT_ONCE = """
CREATE TEMPORARY TABLE IF NOT EXISTS met (id text COLLATE "C" PRIMARY KEY);
UPDATE offered o SET correction = false WHERE EXISTS (SELECT FROM met WHERE met.id = o.id OFFSET 0);
INSERT INTO met SELECT id FROM offered WHERE correction ON CONFLICT DO NOTHING
"""


class IdTakenError(Exception):
    """Rows were appended as new, and one was not. Their transaction is lost."""


class Merged(NamedTuple):
    """What became of the offered rows. Those neither stored nor in conflict were duplicates."""

    offered: int
    stored: int
    corrected: int
    conflicts: list[tuple[int, str]]  # a row's place, and the fields in which it differs from the stored one


async def append_csv(connection: Connection, rows: BytesIO, channels: Sequence[str]) -> None:
    """Copies a position and STORED straight into the ledger."""
    await connection.driver.execute(
        "INSERT INTO channel_labels SELECT unnest($1::text[]) ON CONFLICT DO NOTHING", channels
    )
    try:
        await connection.driver.copy_to_table("transactions", source=rows, columns=("position", *STORED), format="csv")
    except UniqueViolationError as error:
        raise IdTakenError from error


async def offer(connection: Connection, rows: Sequence[Mapping[str, Any]]) -> None:
    """Each row holds OFFERED."""
    await connection.driver.execute(_EMPTY_OFFER)
    # Not COPY: Postgres never times out a writer that freezes in the middle of one, and the ledger is locked.
    arrays = ([row[name] for row in rows] for name in OFFERED)
    await connection.driver.execute(f"INSERT INTO offered SELECT * FROM unnest({_ARRAYS})", *arrays)


async def offer_csv(connection: Connection, rows: BytesIO, *, corrects: bool) -> None:
    """A part of a file, with the columns OFFERED. Call it before locking the ledger."""
    await connection.driver.execute(_EMPTY_OFFER)
    await connection.driver.copy_to_table("offered", source=rows, format="csv")
    if corrects:
        await connection.driver.execute(_CORRECT_ONCE)


async def merge_offered(connection: Connection, position: int, table: Table = transactions) -> Merged:
    """Moves the offered rows into the ledger. Of rows that share an id, the first stands."""
    driver = connection.driver
    offered, corrects = await driver.fetchval("SELECT (count(*), bool_or(correction)) FROM offered")
    corrected = rows_changed(await driver.execute(_SUPERSEDE.format(table=table.name), position, corrects))
    stored = rows_changed(await driver.execute(_INSERT.format(table=table.name), position))
    conflicts = await driver.fetch(_CONFLICTS.format(table=table.name)) if stored < offered else []
    return Merged(offered, stored, corrected, [(place, fields) for place, fields in conflicts])


async def merge_attempts(connection: Connection, position: int) -> Merged:
    """An attempt may be booked later under its id. A booked row becomes an attempt only by a correction."""
    driver = connection.driver
    booked = [(place, "status") for (place,) in await driver.fetch(_NOT_ATTEMPTS)]
    undone = [key for (key,) in await driver.fetch(f"SELECT id FROM offered o WHERE correction AND {_BOOKED}")]
    withdrawn = await withdraw(connection, undone, position)
    offered, stored, corrected, conflicts = await merge_offered(connection, position, attempts)
    return Merged(offered + len(booked), max(stored, withdrawn), max(corrected, withdrawn), conflicts + booked)


async def withdraw(connection: Connection, ids: Collection[str], position: int) -> int:
    """Supersedes rows with nothing. Returns how many there were."""
    current = update(transactions).where(among(transactions.c.id, ids), transactions.c.superseded.is_(None))
    return (await connection.execute(current.values(superseded=position))).rowcount


async def current_rows(connection: Connection, ids: Sequence[str]) -> list[dict[str, Any]]:
    """STORED of each that exists."""
    query = f"SELECT {_COLUMNS} FROM transactions WHERE id = ANY($1) AND superseded IS NULL"
    return [dict(record.items()) for record in await connection.driver.fetch(query, ids)]


async def sightings_like(connection: Connection, new: Sequence[Sighting], first: date, last: date) -> list[Sighting]:
    """Those of the same bookings, and of the same payments from `first` to `last`. Later reads use indexes too."""
    await connection.tune(enable_seqscan="off")
    query = f"""SELECT {", ".join(Sighting._fields)} FROM sightings
                WHERE payment = ANY($1) AND day BETWEEN $3 AND $4 OR booking = ANY($2) AND booking <> ''
                ORDER BY day, repeat"""
    payments = list({each.payment for each in new})
    bookings = list({each.booking for each in new})
    return [Sighting(*record) for record in await connection.driver.fetch(query, payments, bookings, first, last)]


async def add_sightings(connection: Connection, new: Sequence[Sighting]) -> None:
    query = "INSERT INTO sightings VALUES ($1, $2, $3, $4, $5, $6, $7) ON CONFLICT DO NOTHING"
    await connection.driver.executemany(query, new)


async def banks_of(connection: Connection, accounts: Collection[str]) -> dict[str, Bank]:
    found = await connection.driver.fetch("SELECT * FROM account_banks WHERE account = ANY($1)", list(accounts))
    return {account: Bank(bic, member) for account, bic, member in found}


async def add_banks(connection: Connection, banks: Mapping[str, Bank]) -> None:
    query = "INSERT INTO account_banks VALUES ($1, $2, $3) ON CONFLICT DO NOTHING"
    await connection.driver.executemany(query, [(account, *bank) for account, bank in banks.items()])


async def last_corrections(connection: Connection, ids: Sequence[str]) -> dict[str, int]:
    """The stream entry of the last correction applied to each transaction that has had one."""
    query = "SELECT id, entry FROM streamed_corrections WHERE id = ANY($1)"
    return {key: int(entry) for key, entry in await connection.driver.fetch(query, ids)}


async def note_corrections(connection: Connection, entries: Mapping[str, int]) -> None:
    query = """INSERT INTO streamed_corrections SELECT * FROM unnest($1::text[], $2::numeric[])
               ON CONFLICT (id) DO UPDATE SET entry = excluded.entry"""
    await connection.driver.execute(query, list(entries), list(entries.values()))


async def any_without_prefix(connection: Connection, prefix: str) -> bool:
    """Whether any row's id starts otherwise."""
    return bool(
        await connection.scalar(select(exists().where(~func.starts_with(transactions.c.id, prefix, type_=Boolean))))
    )
