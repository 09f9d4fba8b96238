"""How cases have moved from state to state, and what each told the people who moved it."""

from collections import defaultdict
from collections.abc import Collection
from typing import Any

from pydantic_core import from_json
from sqlalchemy import JSON, Select, case, cast, exists, select

from tieout.domain.closures import CaseMove
from tieout.domain.tallies import SETTLED, Advice, CaseHistory
from tieout.store.database import Connection, among
from tieout.store.schema.casework import alerts, cases
from tieout.store.schema.record import actions
from tieout.store.schema.work import verdicts

_later = actions.alias()
_LEFT_BEHIND = exists().where(
    _later.c.id == actions.c.id,
    _later.c.kind == "case",
    _later.c.action == "start_afresh",
    _later.c.version > actions.c.version,
)
_MOVES = select(
    actions.c.id, case((actions.c.action == "close", actions.c.detail)), *actions.c[CaseMove._fields[:-1]]
).where(actions.c.kind == "case", actions.c.state.is_not(None), ~_LEFT_BEHIND)
_CASES: Select[*tuple[Any, ...]] = select(
    *cases.c["alert_id", "opened_at", "version", "recommendation", "indicators"],
    cast(alerts.c.record, JSON)["reason"].as_string(),
).join_from(cases, alerts, alerts.c.id == cases.c.alert_id)


async def moved_after(connection: Connection, seq: int, most: int) -> list[tuple[int, str]]:
    """The number and the case of each next move. The feed is in commit order, so no lower number can still appear."""
    query = select(*actions.c["seq", "id"]).where(actions.c.state.is_not(None), actions.c.kind == "case")
    found = await connection.execute(query.where(actions.c.seq > seq).order_by(actions.c.seq).limit(most))
    return [(number, key) for number, key in found]


async def moves_of(connection: Connection, alert_ids: Collection[str]) -> defaultdict[str, list[CaseMove]]:
    """Oldest first."""
    found = defaultdict(list)
    for key, detail, *move in await connection.execute(_MOVES.where(among(actions.c.id, alert_ids))):
        found[key].append(CaseMove._make([*move, bool(detail and from_json(detail).get("drawn"))]))
    for moves in found.values():
        moves.sort()
    return found


async def histories(connection: Connection, alert_ids: Collection[str]) -> dict[str, CaseHistory]:
    moves, found = await moves_of(connection, alert_ids), {}
    query = _CASES.where(among(cases.c.alert_id, alert_ids))
    for key, opened_at, version, recommendation, indicators, reason in await connection.execute(query):
        advice = {version: Advice(recommendation, indicators)}
        for earlier in {each.version for each in moves[key] if each.state in SETTLED} - {version}:
            advice[earlier] = await _advice(connection, key, earlier)
        found[key] = CaseHistory(opened_at, reason or "", moves[key], advice)
    return found


async def _advice(connection: Connection, alert_id: str, version: int) -> Advice:
    query = select(verdicts.c.body).filter_by(id=alert_id, kind="case", version=version)
    verdict = from_json((await connection.execute(query)).scalar_one())
    return Advice(verdict["recommendation"]["action"], [each["id"] for each in verdict["indicators"]])
