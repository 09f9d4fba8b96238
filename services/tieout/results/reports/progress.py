"""What people have made of a report, and what they may do next. No I/O."""

from collections.abc import Sequence
from datetime import date, tzinfo
from functools import cached_property

from pydantic import BaseModel, Field

from tieout.domain.access import Actor, ForbiddenError, require_second_person
from tieout.domain.english.dates import day_words
from tieout.results.casework.investigation import Investigation, spoken_state
from tieout.results.errors import ConflictError
from tieout.results.reports.deadlines import Deadline
from tieout.store.reports import Line, ReportAction, State
from tieout_contracts.reports import Choices, Problem, ProblemKind, Report

# Each step, and the states from which it can be taken.
STEPS = {
    "choose": (State.DRAFT,),
    "propose": (State.DRAFT,),
    "withdraw": (State.DRAFT,),
    "approve": (State.PROPOSED,),
    "send_back": (State.PROPOSED, State.APPROVED),
    "file": (State.APPROVED,),
    "correct_filing": (State.FILED,),
    "end_review": (State.FILED,),
}
_AUTHORING = ("start", "choose", "propose")
_APPROVAL = "a report is approved by someone who neither proposed it nor prepared or wrote any of it"
_SPOKEN = {State.DRAFT: "a draft", State.PROPOSED: "waiting for approval"}


class Paper(BaseModel):
    """A report, and the file that was made of it."""

    report: Report
    name: str
    media_type: str
    problems: tuple[Problem, ...]
    digest: str = Field(description="The SHA-256 of the file once it is proposed; until then, of the report.")

    @property
    def blocking(self) -> list[Problem]:
        return [each for each in self.problems if each.blocks]


class Progress:
    def __init__(self, line: Line, actions: Sequence[ReportAction]) -> None:
        self.line, self.state, self.actions = line, line.state, actions

    def last(self, *kinds: str) -> ReportAction:
        return next(each for each in reversed(self.actions) if each.action in kinds)

    @cached_property
    def choices(self) -> Choices:
        return Choices.model_validate(self.last("start", "choose").detail["choices"])

    @property
    def detected_on(self) -> date:
        return date.fromisoformat(self.last("start", "choose").detail["detected_on"])

    @property
    def deadline(self) -> Deadline:
        return Deadline.model_validate(self.last("start", "choose").detail["deadline"])

    @property
    def review(self) -> Deadline | None:
        found = self.line.review_on and self.last("file", "correct_filing").detail["review"]
        return Deadline.model_validate(found) if found else None

    @property
    def is_fixed(self) -> bool:
        return self.state in (State.PROPOSED, State.APPROVED, State.FILED)

    @property
    def is_final(self) -> bool:
        """Whether its file may leave without the mark of a draft."""
        return self.state is State.FILED or (self.state is State.APPROVED and not self.line.overtaken_at)

    @cached_property
    def fixed(self) -> Paper:
        """As it was last proposed."""
        return Paper.model_validate(self.last("propose").detail["paper"])

    def fixed_as_of(self, today: date, zone: tzinfo) -> Paper:
        """The approved bytes cannot be given a new date, so a person is told when theirs has passed."""
        dated = self.last("propose").at.astimezone(zone).date()
        if dated == (self.line.filed_on or today):
            return self.fixed
        message = f"The file is dated {day_words(dated)}, when it was proposed."
        if self.state is not State.FILED:
            message += " If it must bear the day of filing, make it a draft again and have it approved that day."
        stale = Problem(field="Date", kind=ProblemKind.DISAGREES, message=message, blocks=False)
        return self.fixed.model_copy(update={"problems": (stale, *self.fixed.problems)})

    def check_step(self, step: str, actor: Actor, case: Investigation) -> None:
        if self.state not in STEPS[step]:
            raise ConflictError(f"cannot {step.replace('_', ' ')}: the report is {_SPOKEN.get(self.state, self.state)}")
        if step == "propose" and case.state in ("closed", "second_look"):
            raise ConflictError(f"cannot propose: the case is {spoken_state(case.state)}, and must be reopened first")
        if step == "end_review" and not self.line.review_on:
            raise ConflictError("no continuing review of this report is waiting")
        if step in ("approve", "correct_filing") or (step == "send_back" and not self._is_proposal_of(actor)):
            actor.require("supervise")
        if step == "approve":
            authors = [each.by for each in self.actions if each.action in _AUTHORING]
            require_second_person(actor, [*authors, *case.writers], _APPROVAL)
            if case.state == "pending_approval":
                case.check_move("approve", actor)

    def _is_proposal_of(self, actor: Actor) -> bool:
        return self.state is State.PROPOSED and self.last("propose").actor == actor.name

    def steps_for(self, actor: Actor, case: Investigation) -> list[str]:
        return [step for step in STEPS if self._allows(step, actor, case)]

    def _allows(self, step: str, actor: Actor, case: Investigation) -> bool:
        try:
            self.check_step(step, actor, case)
        except (ConflictError, ForbiddenError):
            return False
        return True
