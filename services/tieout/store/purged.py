"""Knows what a purge removed when it is sent again, by the hash of its id."""

from collections.abc import Sequence
from datetime import datetime
from typing import NamedTuple

from tieout.store.database import Connection

_LATEST = "SELECT max(until) FROM purged_ids"


def digest(kind: str, key: str) -> str:
    """SQL, of SQL."""
    return f"substr(sha256(convert_to('{kind} ' || {key}, 'UTF8')), 1, 16)"


def was_purged(kind: str, key: str) -> str:
    return f"EXISTS (SELECT FROM purged_ids WHERE digest = {digest(kind, key)} OFFSET 0)"


def is_purged_row(row: str) -> str:
    """A later payment is another one, whatever its id. So a feed of new rows costs no look-up."""
    return f"""coalesce({row}."timestamp" <= ({_LATEST}), false) AND {was_purged("transaction", f"{row}.id")}"""


def with_kin(account: str) -> str:
    """A source `kin` of the account, and every other that one of its holders has ever had."""
    return f"""LATERAL (SELECT {account} AS account UNION SELECT other.account FROM customers holder
                        JOIN customers other USING (customer_id) WHERE holder.account = {account}) kin"""


_LOSSES = f"""
SELECT id, {was_purged("case", "sent.id")},
       (SELECT max(until) FROM {with_kin("sent.account")} JOIN purged_ids ON digest = {digest("account", "kin.account")}
        WHERE until >= since)
FROM (SELECT id COLLATE "C", account COLLATE "C", since
      FROM unnest($1::text[], $2::text[], $3::timestamptz[]) AS each (id, account, since)) sent
WHERE NOT EXISTS (SELECT FROM alerts WHERE id = sent.id OFFSET 0)"""


class Loss(NamedTuple):
    """What a purge took from an alert."""

    own_case: bool
    rows_until: datetime | None  # if its window begins no later than that


async def latest_row(connection: Connection) -> datetime | None:
    """The time of the latest row that was ever purged."""
    latest: datetime | None = await connection.driver.fetchval(_LATEST)
    return latest


async def losses(connection: Connection, alerts: Sequence[tuple[str, str, datetime]]) -> dict[str, Loss]:
    """Of alerts that are not stored, each given as its id, its account and the start of its window."""
    if not await connection.driver.fetchval("SELECT EXISTS (TABLE purged_ids)"):
        return {}
    found = await connection.driver.fetch(_LOSSES, *zip(*alerts, strict=True))
    return {key: Loss(own_case, until) for key, own_case, until in found if own_case or until}
