"""Reports to a regulator. Nothing here may reach a caller who lacks the permission `report`."""

from collections.abc import Iterable, Mapping, Sequence
from datetime import date, datetime
from enum import StrEnum, auto
from typing import Any, NamedTuple, cast

from pydantic import BaseModel, Field
from pydantic_core import from_json, to_json
from sqlalchemy import ColumnElement, Select, func, select, tuple_
from sqlalchemy.dialects.postgresql import insert

from tieout.domain.access import Actor, Role
from tieout.domain.events import Audience, Event
from tieout.store.actions import actor_columns
from tieout.store.database import Connection, among
from tieout.store.outbox import announce
from tieout.store.queue import holder_names
from tieout.store.schema.casework import cases
from tieout.store.schema.record import actions
from tieout.store.schema.reports import report_actions, reports
from tieout_contracts.reports import FilingKind, ReportFormat

READINGS = ("view", "download")
_MOST_READINGS = 100


class State(StrEnum):
    DRAFT = auto()
    PROPOSED = auto()
    APPROVED = auto()
    FILED = auto()
    WITHDRAWN = auto()


UNDER_WAY = (State.DRAFT, State.PROPOSED, State.APPROVED)


class Stage(StrEnum):
    TO_FILE = auto()
    TO_REVIEW = auto()
    FILED = auto()


class Standing(BaseModel, frozen=True):
    """Where a report has got to."""

    alert_id: str
    number: int = Field(description="Among its case's reports, from 1.")
    revision: int = Field(description="Send it back with each action.")
    kind: FilingKind
    follows_case: str | None = Field(default=None, description="With `follows`: the report amended or continued.")
    follows: int | None = None
    format: ReportFormat
    state: State
    due_on: date = Field(description="The last day to file it.")
    filed_on: date | None = None
    reference: str | None = Field(default=None, description="The regulator's.")
    review_on: date | None = Field(default=None, description="When to look whether the activity has continued.")

    def next(self, **changes: object) -> "Standing":
        fields = self.model_dump(include=set(Standing.model_fields))
        return Standing.model_validate(fields | changes | {"revision": self.revision + 1})


class Line(Standing, frozen=True):
    """A report in a list."""

    account: str
    customer: str | None
    overtaken_at: datetime | None = Field(description="When its case was opened again, if that was after its proposal.")


class ReportAction(BaseModel):
    seq: int
    at: datetime
    actor: str
    role: str
    action: str
    detail: dict[str, Any]
    issuers: tuple[str, ...]
    by_key: bool

    @property
    def by(self) -> Actor:
        return Actor(self.actor, cast(Role, self.role), self.issuers, self.by_key)


class Entry(NamedTuple):
    """Something that a person did to a report, and where it leaves that."""

    standing: Standing
    action: str
    detail: Mapping[str, object] = {}
    file: bytes | None = None


_PROPOSED_AT = (
    select(func.max(report_actions.c.at))
    .filter_by(alert_id=reports.c.alert_id, number=reports.c.number, action="propose")
    .correlate(reports)
)
_OVERTAKEN_AT = (
    select(func.min(actions.c.at))
    .filter_by(id=reports.c.alert_id, kind="case", state="open")
    .where(reports.c.state.in_([State.PROPOSED, State.APPROVED]), actions.c.at > _PROPOSED_AT.scalar_subquery())
    .correlate(reports)
)
_LINES = select(reports, cases.c.account, _OVERTAKEN_AT.label("overtaken_at")).join(
    cases, cases.c.alert_id == reports.c.alert_id
)
# What each stage holds, and the day by which it is ordered.
_STAGES: dict[Stage, tuple[ColumnElement[bool], ColumnElement[date]]] = {
    Stage.TO_FILE: (reports.c.state.in_(UNDER_WAY), reports.c.due_on),
    Stage.TO_REVIEW: (reports.c.review_on.is_not(None), reports.c.review_on),
    Stage.FILED: (reports.c.state == State.FILED, reports.c.filed_on),
}


async def of_cases(connection: Connection, alert_ids: Iterable[str]) -> list[Line]:
    query = _LINES.where(among(reports.c.alert_id, alert_ids))
    return await _lines(connection, query.order_by(reports.c.alert_id, reports.c.number))


async def of_accounts(connection: Connection, accounts: Iterable[str]) -> list[Line]:
    query = _LINES.where(among(cases.c.account, accounts))
    return await _lines(connection, query.order_by(reports.c.alert_id, reports.c.number))


async def at_stage(connection: Connection, stage: Stage, after: tuple[date, str, int] | None, most: int) -> list[Line]:
    """The most pressing first, or the last to be filed."""
    held, day = _STAGES[stage]
    place = (day, reports.c.alert_id, reports.c.number)
    query = _LINES.where(held).order_by(*(each.desc() if stage is Stage.FILED else each for each in place))
    if after:
        query = query.where(tuple_(*place) < after if stage is Stage.FILED else tuple_(*place) > after)
    return await _lines(connection, query.limit(most))


async def count_by_stage(connection: Connection, stages: Sequence[Stage], by: date = date.max) -> dict[Stage, int]:
    counts = (
        select(func.count()).where(held, day <= by).scalar_subquery() for held, day in map(_STAGES.__getitem__, stages)
    )
    return dict(zip(stages, (await connection.execute(select(*counts))).one(), strict=True))


async def with_reference(connection: Connection, format: ReportFormat, reference: str) -> list[Line]:
    return await _lines(connection, _LINES.where(reports.c.format == format, reports.c.reference == reference))


async def following(connection: Connection, report: Standing) -> list[Line]:
    """Its amendments and continuations, less those that were withdrawn."""
    query = _LINES.where(reports.c.follows_case == report.alert_id, reports.c.follows == report.number)
    return await _lines(connection, query.where(reports.c.state != State.WITHDRAWN))


async def _lines(connection: Connection, query: Select[*tuple[Any, ...]]) -> list[Line]:
    found = (await connection.execute(query)).mappings().all()
    names = await holder_names(connection, {each["account"] for each in found}) if found else {}
    return [_as_it_stands(Line(**each, customer=names.get(each["account"]))) for each in found]


def _as_it_stands(line: Line) -> Line:
    """A proposal falls when its case is opened again. An approval is kept, since the file may have been sent."""
    has_fallen = line.state is State.PROPOSED and line.overtaken_at
    return line.model_copy(update={"state": State.DRAFT}) if has_fallen else line


async def actions_on(connection: Connection, report: Standing, *, with_readings: bool = False) -> list[ReportAction]:
    """Oldest first. Of views and downloads, only the latest."""
    query = select(*report_actions.c[tuple(ReportAction.model_fields)])
    query = query.filter_by(alert_id=report.alert_id, number=report.number).order_by(report_actions.c.seq.desc())
    is_reading = report_actions.c.action.in_(READINGS)
    parts = [query.where(~is_reading), *([query.where(is_reading).limit(_MOST_READINGS)] if with_readings else [])]
    found = [each for part in parts for each in (await connection.execute(part)).mappings()]
    return sorted((ReportAction(**{**x, "detail": from_json(x["detail"])}) for x in found), key=lambda x: x.seq)


async def file_of(connection: Connection, action: ReportAction) -> bytes:
    return bytes(await connection.scalar(select(report_actions.c.file).filter_by(seq=action.seq)) or b"")


async def lock(connection: Connection) -> None:
    """Changes to reports take turns, since one may bear on another case's. People make them, so they are few."""
    await connection.lock("tieout reports")


async def record(connection: Connection, actor: Actor, entry: Entry) -> None:
    """Unless it is a reading, call under `lock`."""
    standing = entry.standing.model_dump(include=set(Standing.model_fields))
    if entry.action not in READINGS:
        listed = insert(reports).values(standing)
        await connection.execute(listed.on_conflict_do_update(constraint=reports.primary_key, set_=standing))
        if connection.audience is Audience.INSIDER:
            told = {name: standing[name] for name in ("alert_id", "number", "revision", "kind", "state")}
            await announce(connection, [Event("report.changed", told)])
    what = {"action": entry.action, "detail": to_json(entry.detail).decode(), "file": entry.file}
    await connection.execute(insert(report_actions), standing | actor_columns(actor) | what)
