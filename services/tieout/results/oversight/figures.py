"""The figures, as the page, the CSV and the API all give them."""

from datetime import date, datetime

from pydantic import BaseModel, Field

from tieout.domain.closures import ClosureKind
from tieout.results.oversight.periods import Step


class Outcomes(BaseModel):
    """Cases whose decision was made in the period, and still stands."""

    escalated: int = 0
    closed: int = 0

    @property
    def decided(self) -> int:
        return self.escalated + self.closed


class NamedOutcomes(Outcomes):
    name: str


class Totals(Outcomes):
    opened: int
    overruled: int = Field(description="Closed when escalating was recommended, or escalated when closing was.")
    could_be_overruled: int = Field(description="Decided when escalating or closing was recommended.")
    reopened: int = Field(description="Times that a person opened a settled case again.")
    brought_back: int = Field(description="Times that new evidence did.")
    median_hours: int | None = Field(description="Half were decided within this. Past 24, it is whole days.")
    nine_in_ten_hours: int | None
    late: int = Field(description="Decided in more than `deadline_days`.")


class Intake(Outcomes):
    since: date
    until: date
    opened: int


class Duration(Outcomes):
    over_days: int
    up_to_days: int | None


class Aged(BaseModel):
    """Undecided cases, by whole days since they were first opened."""

    min_age_days: int
    max_age_days: int | None
    open: int = 0
    pending_approval: int = 0
    second_look: int = 0

    @property
    def cases(self) -> int:
        return self.open + self.pending_approval + self.second_look


class Deadlines(BaseModel):
    name: str
    waiting: int
    at_risk: int = Field(description="Overdue, or due within 7 days.")
    overdue: int


class Workload(Outcomes):
    """A decision counts for the person who closed the case or proposed escalating it."""

    name: str = Field(description="Empty for the cases that nobody has.")
    open: int = Field(description="Assigned to them now, and open.")
    overdue: int = Field(description="Of those.")
    overruled: int
    checked: int = Field(description="Colleagues' decisions that they approved, sent back or reviewed.")
    upheld: int = Field(description="Of their own closures in the period.")
    overturned: int


class Quality(BaseModel):
    """Closures made in the period, whether or not they stand, by what has come of their review."""

    kind: ClosureKind
    not_drawn: int = 0
    waiting: int = 0
    upheld: int = 0
    overturned: int = 0
    withdrawn: int = Field(default=0, description="Reopened by the closer or by new evidence, before any review.")

    @property
    def reviewed(self) -> int:
        return self.upheld + self.overturned

    @property
    def drawn(self) -> int:
        return self.waiting + self.reviewed + self.withdrawn


class Oversight(BaseModel):
    since: date
    until: date
    zone: str
    as_of: datetime = Field(
        description="The backlog, the deadlines and who has what are as of this, whatever the period."
    )
    deadline_days: int
    totals: Totals
    step: Step
    intake: list[Intake]
    backlog: list[Aged]
    deadlines: list[Deadlines] = Field(description="Of undecided cases, by state.")
    report_deadlines: list[Deadlines] | None = Field(description="Null for a role that may not know of reports.")
    time_to_decision: list[Duration]
    by_recommendation: list[NamedOutcomes]
    by_indicator: list[NamedOutcomes] = Field(description="A case counts under each. The empty name is for none.")
    by_reason: list[NamedOutcomes] = Field(description="The commonest 100. The empty name is for none.")
    other_reasons: Outcomes
    workload: list[Workload]
    quality: list[Quality]
