"""All that is held on one customer, as JSON Lines: for the bank, or for the customer."""

import asyncio
from collections.abc import AsyncIterator, Mapping, Sequence
from typing import Literal

from pydantic_core import from_json, to_json

from tieout.application.retention.sparing import naming
from tieout.domain.access import Actor, Deed
from tieout.domain.errors import BadInputError
from tieout.domain.mentions import Names
from tieout.domain.retention import Kind
from tieout.store.actions import record
from tieout.store.database import Database
from tieout.store.retention import export, purges, survey, texts
from tieout.store.retention.tables import SHARES
from tieout_contracts.ledger import Customer

Audience = Literal["bank", "customer"]

_HOLDING_JSON = {"record", "body", "detail", "fields"}
_THE_BANKS_VIEW = {"risk_rating"}


async def export_customer(database: Database, actor: Actor, customer: str, audience: Audience) -> AsyncIterator[bytes]:
    """It is on the record before the first line is read."""
    actor.require("supervise")
    async with database.transaction() as connection:
        if not (customer.isprintable() and (records := await export.records(connection, customer))):
            raise BadInputError(f"there is no customer {customer[:200]!r}")
        await record(
            connection, actor, [Deed("retention", f"customer {customer}", 0, "export_customer", {"for": audience})]
        )
    return _for_bank(database, actor, records) if audience == "bank" else _for_customer(database, records)


async def _for_bank(database: Database, actor: Actor, records: Sequence[Customer]) -> AsyncIterator[bytes]:
    """Their own rows of each table, and then those of others that name them."""
    shares = [each for each in SHARES if actor.may("report") or not each.confidential]
    names = await asyncio.to_thread(Names, [each.name for each in records])
    async with survey.surveying(database) as connection:
        await export.gather(connection, records[0].id)
        async with connection.transaction(snapshot=True):
            for share in shares:
                async for row in export.own_rows(connection, share):
                    yield _line(share.table, row, only_named=False)
            for share in (each for each in shares if each.text):
                places = [place async for place, _ in naming(names, texts.kept(connection, share))]
                async for row in export.rows_at(connection, share, places):
                    yield _line(share.table, row, only_named=True)


async def _for_customer(database: Database, records: Sequence[Customer]) -> AsyncIterator[bytes]:
    """The same bytes whether or not there is an alert, a case, a report or a hold.

    So it leaves out payments that were stopped, and those that the last purge would have removed from anyone else.
    """
    for told in dict.fromkeys(to_json(each.model_dump(exclude=_THE_BANKS_VIEW)) for each in records):
        yield _line("customers", from_json(told))
    async with survey.surveying(database) as connection:
        if last := next((each for each in await purges.newest(connection) if each.state == "finished"), None):
            await survey.apply_policy(connection, last.policy, last.proposed_at)
        await export.gather(connection, records[0].id)
        await survey.take_all(connection, Kind.TRANSACTION)
        async with connection.transaction(snapshot=True):
            async for row in export.statement(connection, records[0].id, last.position if last else 0):
                yield _line("transactions", row)


def _line(table: str, row: Mapping[str, object], **more: object) -> bytes:
    fields = {name: from_json(x) if name in _HOLDING_JSON and isinstance(x, str) else x for name, x in row.items()}
    return to_json({"table": table, **more, "row": fields}, bytes_mode="base64") + b"\n"
