"""The cases that people have decided, each as it was put to the pipeline for the version that they decided."""

from collections.abc import Sequence
from datetime import datetime
from typing import NamedTuple

from pydantic_core import from_json
from sqlalchemy import ARRAY, Integer, and_, func, literal, or_, select
from sqlalchemy.dialects.postgresql import distinct_on

from tieout.domain.backtest import Outcome
from tieout.store.database import Database
from tieout.store.schema.casework import alerts, cases
from tieout.store.schema.columns import Key
from tieout.store.schema.record import actions
from tieout.store.schema.work import verdicts
from tieout_contracts.casework import OpenedCase
from tieout_contracts.ledger import Alert


class Decided(NamedTuple):
    alert_id: str
    version: int
    outcome: Outcome


async def between(database: Database, since: datetime | None, until: datetime | None) -> list[Decided]:
    """By its last approval if it ever had one, or else its closure. In ledger order, which suits the caches."""
    is_approval = actions.c.state == "escalated"
    is_closure = and_(actions.c.state == "closed", cases.c.state == "closed", actions.c.action != "uphold")
    last = (
        select(*actions.c["id", "version", "at"], is_approval.label("approved"), cases.c.state)
        .where(actions.c.kind == "case", actions.c.id == cases.c.alert_id, or_(is_approval, is_closure))
        .ext(distinct_on(actions.c.id))
        .order_by(actions.c.id, is_approval.desc(), actions.c.seq.desc())
        .subquery()
    )
    query = select(*last.c["id", "version", "approved", "state"]).where(alerts.c.id == last.c.id)
    if since:
        query = query.where(last.c.at >= since)
    if until:
        query = query.where(last.c.at < until)
    async with database.connection() as connection:
        found = await connection.execute(query.order_by(alerts.c.position, alerts.c.account, alerts.c.id))
    return [
        Decided(key, version, Outcome.ONCE_ESCALATED if approved and state != "escalated" else Outcome(state))
        for key, version, approved, state in found
    ]


async def as_opened(database: Database, decided: Sequence[Decided]) -> list[OpenedCase]:
    """With the window, the zone, the ledger position and the feed position that each verdict holds."""
    ids, versions, _ = zip(*decided, strict=True)
    wanted = func.unnest(literal(ids, ARRAY(Key)), literal(versions, ARRAY(Integer)))
    keys = wanted.table_valued("id", "version").render_derived()
    query = select(alerts.c.record, verdicts.c.body).where(
        alerts.c.id == keys.c.id,
        verdicts.c.id == keys.c.id,
        verdicts.c.kind == "case",
        verdicts.c.version == keys.c.version,
    )
    async with database.connection() as connection:
        return [_opened(record, body) for record, body in await connection.execute(query)]


def _opened(record: str, body: str) -> OpenedCase:
    return OpenedCase.model_validate(from_json(body) | {"alert": Alert.model_validate_json(record), "trail": ()})
