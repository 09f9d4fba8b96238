"""The policy, each purge, and the list of the latest one."""

from collections import Counter
from collections.abc import Iterable, Mapping
from datetime import datetime
from typing import Any, Literal

from pydantic import BaseModel, Field, computed_field
from pydantic_core import from_json, to_json
from sqlalchemy import func, insert, select, update

from tieout.domain.access import Actor
from tieout.domain.retention import Count, Kind, Policy, Reason
from tieout.store.database import Connection
from tieout.store.ledger import current_position
from tieout.store.schema.retention import purges, retention_policy

State = Literal["proposed", "approved", "running", "finished", "withdrawn"]

_AS_JSON = ("policy", "shown", "outcome", "proposer")
_ITEMS = """
SELECT place, kind, key, reason, detail, CASE kind
    WHEN 'case' THEN coalesce((SELECT 'On account ' || account FROM alerts WHERE id = key), 'Views left in the log')
    WHEN 'customer' THEN (SELECT record::json ->> 'name' FROM customers WHERE customer_id = key
                          ORDER BY position DESC LIMIT 1)
    WHEN 'dead_letter' THEN (SELECT concat_ws(': ', stream, nullif(subject, ''))
                             FROM dead_letters WHERE id = key::bigint)
    ELSE (SELECT format('%s, %s %s%s%s', ("timestamp" AT TIME ZONE (SELECT name FROM reporting_zone))::date, amount,
                        currency, ' from ' || nullif(sender, ''), ' to ' || nullif(receiver, ''))
          FROM (TABLE transactions UNION ALL TABLE attempts) p WHERE id = key ORDER BY position DESC LIMIT 1)
    END AS about
FROM (SELECT * FROM {table} WHERE place > $1 AND kind = coalesce($2, kind) AND (reason IS NOT NULL) = $3
      AND ($4::text IS NULL OR reason = $4) AND ($6 OR reason IS DISTINCT FROM 'report')
      ORDER BY place LIMIT $5) page ORDER BY place"""


class Purge(BaseModel):
    id: int
    state: State
    policy: Policy
    position: int = Field(description="Of the ledger, when it was proposed.")
    shown: list[Count] = Field(description="What it would remove, and what it would spare, when it was proposed.")
    outcome: list[Count] = Field(description="What it has removed; once it is finished, also what it spared.")
    proposer: Actor = Field(exclude=True)
    proposed_at: datetime = Field(description="Periods are counted back from this.")
    approved_by: str | None
    approved_at: datetime | None
    ended_at: datetime | None

    @computed_field  # type: ignore[prop-decorator]
    @property
    def proposed_by(self) -> str:
        return self.proposer.name


class Item(BaseModel):
    """Something that is past its time."""

    place: int = Field(exclude=True)
    kind: Kind
    key: str = Field(description="Its id.")
    about: str | None
    reason: Reason | None = Field(description="Why it stays. Null if it goes.")
    detail: str = Field(description="Which hold, case or other thing keeps it.")


class ItemFilter(BaseModel):
    kind: Kind | None = None
    spared: bool = Field(default=False, description="List what stays, and not what goes.")
    reason: Reason | None = None


async def policy(connection: Connection) -> Policy:
    return Policy.model_validate_json(await connection.scalar(select(retention_policy.c.policy)) or "{}")


async def set_policy(connection: Connection, new: Policy) -> None:
    query = "INSERT INTO retention_policy VALUES ($1) ON CONFLICT (sole) DO UPDATE SET policy = excluded.policy"
    await connection.driver.execute(query, new.model_dump_json())


async def now(connection: Connection) -> datetime:
    """By the clock that timed the records."""
    return (await connection.scalars(select(func.now()))).one()


async def add(connection: Connection, by: Actor, policy: Policy, as_of: datetime, shown: Iterable[Count]) -> Purge:
    """With the session's `items` as its list, in place of the last purge's."""
    await drop_items(connection)
    await connection.driver.execute("INSERT INTO purge_items TABLE items")
    fields = {"policy": policy, "shown": summed(shown), "proposer": by, "proposed_at": as_of}
    new = insert(purges).values(**_stored(fields), position=await current_position(connection))
    return _read((await connection.execute(new.returning(purges))).mappings().one())


async def change(connection: Connection, purge: int, **fields: object) -> Purge:
    changed = update(purges).where(purges.c.id == purge).values(**_stored(fields))
    return _read((await connection.execute(changed.returning(purges))).mappings().one())


async def find(connection: Connection, purge: int) -> Purge | None:
    found = (await connection.execute(select(purges).where(purges.c.id == purge))).mappings().first()
    return _read(found) if found else None


async def newest(connection: Connection, most: int | None = None) -> list[Purge]:
    """Only the first can be live."""
    found = await connection.execute(select(purges).order_by(purges.c.id.desc()).limit(most))
    return [_read(each) for each in found.mappings()]


async def items(
    connection: Connection, reader: Actor, wanted: ItemFilter, after: int, most: int, *, stored: bool = True
) -> list[Item]:
    """Of the latest purge, or of the session's own survey."""
    query, spared = _ITEMS.format(table="purge_items" if stored else "items"), wanted.spared or bool(wanted.reason)
    found = await connection.driver.fetch(query, after, wanted.kind, spared, wanted.reason, most, reader.may("report"))
    return [Item(**each) for each in found]


async def keep_reasons(connection: Connection) -> None:
    """From the session's `items`."""
    await connection.driver.execute(
        """UPDATE purge_items p SET reason = i.reason, detail = i.detail FROM items i
           WHERE i.place = p.place AND i.reason IS DISTINCT FROM p.reason"""
    )


async def drop_items(connection: Connection) -> None:
    await connection.driver.execute("DELETE FROM purge_items")


def summed(counts: Iterable[Count]) -> list[Count]:
    """What goes first, and each part in the order of kinds."""
    totals: Counter[tuple[Reason | None, Kind]] = Counter()
    for each in counts:
        totals[each.reason, each.kind] += each.count
    order = sorted(+totals, key=lambda each: (bool(each[0]), list(Kind).index(each[1]), each[0] or ""))
    return [Count(kind=kind, reason=reason, count=totals[reason, kind]) for reason, kind in order]


def _stored(fields: Mapping[str, object]) -> dict[str, object]:
    return {name: to_json(value).decode() if name in _AS_JSON else value for name, value in fields.items()}


def _read(row: Mapping[Any, Any]) -> Purge:
    return Purge(**{name: from_json(value) if name in _AS_JSON else value for name, value in row.items()})
