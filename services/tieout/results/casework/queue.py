"""The queue: current cases in order of risk, filtered and searched."""

from datetime import UTC, datetime, timedelta

from pydantic import BaseModel, Field, TypeAdapter

from tieout.results.casework.files import time_allowed
from tieout.results.fields import Text
from tieout.results.paging import Page, Paging, page_of
from tieout.runtime.service import Context
from tieout.store.queue import QueuedCase, Recommended, Search, State, Status, Tally, count_by_state, find
from tieout_contracts.base import Probability

NOBODY = "-"
_PLACE: TypeAdapter[tuple[float, str]] = TypeAdapter(tuple[Probability, Text])


class QueueFilter(Paging):
    state: State | None = None
    status: Status | None = None
    recommendation: Recommended | None = None
    indicator: Text = ""
    account: Text = ""
    assignee: Text = Field(default="", description=f"A name, or '{NOBODY}' for nobody.")
    min_score: Probability | None = None
    max_score: Probability | None = None
    due_within_days: int | None = Field(default=None, ge=0, le=3650, description="0 gives those past their deadline.")
    min_age_days: int | None = Field(default=None, ge=0, le=36500, description="Whole days since it was first opened.")
    max_age_days: int | None = Field(default=None, ge=0, le=36500)
    q: Text = Field(default="", description="An id or its start, or words of a customer's or counterparty's name.")


class Score(BaseModel):
    score: float


class Matched(BaseModel):
    id: str


class CaseSummary(BaseModel):
    alert_id: str
    version: int
    revision: int
    account: str
    customer: str | None = Field(description="The name on record for the account's holder.")
    status: Status
    risk: Score
    recommendation: Recommended
    indicators: list[Matched]
    state: State
    assignee: str | None
    opened_at: datetime
    due_at: datetime


async def list_cases(context: Context, wanted: QueueFilter) -> Page[CaseSummary]:
    allowed = await time_allowed(context)
    found = await find(context.database, _search(wanted, allowed), wanted.limit + 1)
    return page_of([_summary(each, allowed) for each in found], wanted.limit, lambda x: (x.risk.score, x.alert_id))


async def count_cases(context: Context, wanted: QueueFilter) -> dict[str, Tally]:
    """How many the other filters let through in each state."""
    return await count_by_state(context.database, _search(wanted, await time_allowed(context)))


def _search(wanted: QueueFilter, allowed: timedelta) -> Search:
    days = wanted.due_within_days
    return Search(
        **wanted.model_dump(
            exclude={"cursor", "limit", "assignee", "due_within_days", "q", "min_age_days", "max_age_days"}
        ),
        assignee="" if wanted.assignee == NOBODY else wanted.assignee,
        unassigned=wanted.assignee == NOBODY,
        opened_before=None if days is None else datetime.now(UTC) + timedelta(days=days) - allowed,
        older_than=None if wanted.min_age_days is None else timedelta(days=wanted.min_age_days),
        younger_than=None if wanted.max_age_days is None else timedelta(days=wanted.max_age_days + 1),
        text=wanted.q,
        after=wanted.place(_PLACE),
    )


def _summary(case: QueuedCase, allowed: timedelta) -> CaseSummary:
    nested = {"risk": {"score": case.score}, "indicators": [{"id": each} for each in case.indicators]}
    due = (case.returned_at or case.opened_at) + allowed
    return CaseSummary.model_validate({**case._asdict(), **nested, "due_at": due})
