"""Legal holds."""

from datetime import datetime

from pydantic import BaseModel, Field
from sqlalchemy import func, insert, select, update

from tieout.domain.retention import HoldKind
from tieout.store.database import Connection
from tieout.store.schema.retention import holds

_KNOWN: dict[HoldKind, str] = {
    "customer": "SELECT FROM customers WHERE customer_id = $1",
    "case": "SELECT FROM alerts WHERE id = $1",
    "account": """SELECT FROM customers WHERE account = $1 UNION ALL SELECT FROM alerts WHERE account = $1
                  UNION ALL SELECT FROM transactions WHERE $1 IN (sender, receiver)
                  UNION ALL SELECT FROM attempts WHERE $1 IN (sender, receiver)""",
}
_DISAGREEMENTS = """
WITH told AS (
    SELECT DISTINCT ON (number) number, id, action = 'place_hold' AS stands FROM actions,
    LATERAL (SELECT CASE WHEN detail IS JSON THEN detail::json ->> 'hold' END AS number) said
    WHERE kind = 'retention' AND action IN ('place_hold', 'lift_hold') ORDER BY number, seq DESC)
SELECT 'hold ' || coalesce(number, h.id::text) || ' is listed otherwise than its actions say'
FROM told FULL JOIN holds h ON h.id::text = number
WHERE (told.id, stands) IS DISTINCT FROM (h.kind || ' ' || h.subject, h.lifted_at IS NULL) ORDER BY 1 LIMIT $1"""


class Hold(BaseModel):
    id: int
    kind: HoldKind
    subject: str = Field(description="The customer's id, the account, or the alert's id.")
    reason: str
    placed_by: str
    placed_at: datetime
    lifted_by: str | None
    lifted_at: datetime | None
    lifted_because: str | None


async def lock(connection: Connection) -> None:
    """A batch of a purge holds it too, so that it either sees a change or is over before it."""
    await connection.lock("tieout retention")


async def is_known(connection: Connection, kind: HoldKind, subject: str) -> bool:
    return bool(await connection.driver.fetchval(f"SELECT EXISTS ({_KNOWN[kind]})", subject))


async def place(connection: Connection, kind: HoldKind, subject: str, reason: str, by: str) -> Hold:
    new = insert(holds).values(kind=kind, subject=subject, reason=reason, placed_by=by).returning(holds)
    return Hold(**(await connection.execute(new)).mappings().one())


async def lift(connection: Connection, hold: int, reason: str, by: str) -> Hold | None:
    """None unless it stood."""
    change = update(holds).values(lifted_by=by, lifted_at=func.now(), lifted_because=reason).returning(holds)
    found = (await connection.execute(change.where(holds.c.id == hold, holds.c.lifted_at.is_(None)))).mappings().first()
    return Hold(**found) if found else None


async def listed(
    connection: Connection, *, lifted: bool, before: int | None = None, most: int | None = None
) -> list[Hold]:
    """Those that stand, or those that were lifted. Newest first."""
    query = select(holds).where(holds.c.lifted_at.is_not(None) if lifted else holds.c.lifted_at.is_(None))
    if before is not None:
        query = query.where(holds.c.id < before)
    return [
        Hold(**each) for each in (await connection.execute(query.order_by(holds.c.id.desc()).limit(most))).mappings()
    ]


async def disagreements(connection: Connection, limit: int) -> list[str]:
    return [problem for (problem,) in await connection.driver.fetch(_DISAGREEMENTS, limit)]
