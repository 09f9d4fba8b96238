"""Loads a file chunk by chunk, each in its own commit."""

import asyncio
from collections.abc import AsyncIterator, Iterator
from datetime import timedelta
from io import BytesIO
from typing import TypeVar

import polars as pl

from tieout.domain.errors import BadInputError
from tieout.domain.sightings import Sighting
from tieout.intake.customers import store_customers
from tieout.intake.files.iso20022 import told_in
from tieout.intake.files.ledger import LedgerReader
from tieout.intake.files.reader import Chunk
from tieout.intake.files.records import CustomerReader
from tieout.intake.loads import Load
from tieout.intake.outcome import Outcome
from tieout.intake.payments import DAYS_APART, Payments, Stored
from tieout.intake.transactions import merge_offered
from tieout.store import overlaps, purged
from tieout.store import transactions as store
from tieout.store.overlaps import Cause
from tieout_contracts.ledger import Customer, PaymentStatus

T = TypeVar("T")

_ADVICE = "to replace a stored one, use --correct"
_OVERLAPS = {
    Cause.SOURCE: "another source, whose ids differ, so payments could be stored twice. Load each account's days "
    "from one source",
    Cause.PARTY: "a statement that tells of a payment between two accounts with another day, amount or party, so it "
    "could be stored twice. Leave it out of this file, as with `skip` in a mapping",
    Cause.READING: "another source, or this one in other words, in another zone or under another mapping, so payments "
    "could be stored twice. Use the export, mapping and zone of the first load",
}
_IS_BOOKED = pl.col("status") == PaymentStatus.BOOKED.value


async def _read_ahead(items: Iterator[T]) -> AsyncIterator[T]:
    """Makes each item in a thread while the one before it is being used."""
    coming = asyncio.create_task(asyncio.to_thread(next, items, None))
    try:
        while (item := await coming) is not None:
            coming = asyncio.create_task(asyncio.to_thread(next, items, None))
            yield item
    finally:
        await asyncio.gather(coming, return_exceptions=True)


async def load_ledger(
    load: Load, reader: LedgerReader, *, correct: bool, allow_overlap: bool = False
) -> AsyncIterator[tuple[Chunk[pl.DataFrame], Outcome]]:
    repeats = await _compared(load, reader, allow_overlap=allow_overlap)
    all_new = True
    async for chunk in _read_ahead(reader.chunks()):
        every = chunk.good.with_columns(pl.col("correction") | correct)
        every = every.filter(~pl.col("id").is_in(repeats.implode())) if len(repeats) else every
        rows, attempts = every.filter(_IS_BOOKED), every.filter(~_IS_BOOKED)
        if rows.is_empty():
            outcome = Outcome(0, 0, [])
        elif reader.table.is_iso20022:
            outcome = await _reconcile(load, rows, chunk.rows)
        elif all_new and not rows["correction"].any() and await _append(load, rows):
            outcome = Outcome(rows.height, 0, [])
        else:
            outcome = await _merge(load, rows)
            all_new = outcome.stored == rows.height
        outcome = outcome.joined(Outcome(0, chunk.good.height - every.height, []))
        yield chunk, outcome.joined(await _merge(load, attempts, attempts=True)) if attempts.height else outcome
    await overlaps.add_statement_days(load.connection, load.origin, reader.statement_days())


async def _compared(load: Load, reader: LedgerReader, *, allow_overlap: bool) -> pl.Series:
    """Refuses a file that could store a payment twice. Returns the ids of the rows that surely would."""
    connection, repeats = load.connection, set[str]()
    has_peers = reader.is_statement and await overlaps.has_statements(connection, load.origin)
    if has_peers or (not allow_overlap and await overlaps.has_other_origin(connection, load.origin)):
        await overlaps.begin_comparing(connection)
        async for chunk in _read_ahead(reader.chunks()):
            await overlaps.add_csv(connection, _as_csv(chunk.good.filter(_IS_BOOKED).select(overlaps.COMPARED)))
        own_accounts = [account for account, _, _ in reader.statement_days()]
        await overlaps.compare(connection, load.origin, reader.zone.key, own_accounts)
        # ISO 20022 pairs its two sides off by their references, as it is stored.
        repeats = await overlaps.pair_off(connection) if has_peers else repeats
        causes = [each for each in Cause if has_peers or each is not Cause.PARTY]
        if not allow_overlap and (found := await overlaps.find(connection, causes)):
            raise BadInputError(
                f"{reader.path}: account {found.account!r} already has {found.day} from {_OVERLAPS[found.cause]}; "
                "or, if these are other payments, use --allow-overlap"
            )
    return pl.Series(list(repeats), dtype=pl.String)


async def load_customers(
    load: Load, reader: CustomerReader, *, correct: bool
) -> AsyncIterator[tuple[Chunk[dict[int, Customer]], Outcome]]:
    for chunk in reader.chunks():
        yield chunk, await store_customers(load, chunk.good, correct=correct, in_file=reader.ids)


def _as_csv(rows: pl.DataFrame) -> BytesIO:
    text = BytesIO()
    rows.write_csv(text, include_header=False, datetime_format="%Y-%m-%d %H:%M:%S%.fZ")
    text.seek(0)
    return text


async def _append(load: Load, rows: pl.DataFrame) -> bool:
    """Copies straight into the ledger, which works if every id is new. Merging tells which older rows were purged."""
    try:
        async with load.connection.transaction():
            position = await load.next_position()
            if (latest := await purged.latest_row(load.connection)) and (rows["timestamp"] <= latest).any():
                return False
            text = _as_csv(rows.select(pl.lit(position).alias("position"), *store.STORED))
            await store.append_csv(load.connection, text, rows["channel"].unique().to_list())
            await load.reach(position, len(rows))
    except store.IdTakenError:
        return False
    return True


async def _merge(load: Load, rows: pl.DataFrame, *, attempts: bool = False) -> Outcome:
    async with load.connection.transaction():
        await store.offer_csv(load.connection, _as_csv(rows.select(store.OFFERED)), corrects=rows["correction"].any())
        return await merge_offered(load, await load.next_position(), _ADVICE, attempts=attempts)


async def _reconcile(load: Load, rows: pl.DataFrame, entries: pl.DataFrame) -> Outcome:
    told = told_in(rows, entries)
    async with load.connection.transaction():
        position = await load.next_position()
        payments = await _known_payments(load, told)
        await store.offer(load.connection, payments.to_offer(told))
        outcome = await merge_offered(load, position, _ADVICE)
        if await store.withdraw(load.connection, payments.replaced, position) and not outcome.stored:
            await load.reach(position, 0)
        await store.add_sightings(load.connection, payments.sightings)
        await store.add_banks(load.connection, payments.banks)
    return outcome._replace(duplicates=rows.height - outcome.stored - len(outcome.refusals))


async def _known_payments(load: Load, told: list[tuple[Stored, Sighting]]) -> Payments:
    new = [sighting for _, sighting in told]
    days = [each.day for each in new]
    margin = timedelta(days=DAYS_APART)
    old = await store.sightings_like(load.connection, new, min(days) - margin, max(days) + margin)
    stored = await store.current_rows(load.connection, [each.transaction_id for each in (*old, *new)])
    banks = await store.banks_of(load.connection, {row[party] for row, _ in told for party in row["banks"]})
    return Payments(old, stored, banks)
