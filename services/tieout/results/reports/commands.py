"""What a person can ask to do to a report."""

from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field

from tieout.results.fields import Count, Statement, Text
from tieout.results.history import Day
from tieout_contracts.reports import Choices, ReportFormat

_SHARED = "Needed if the case moves too. It goes in the case's own trail, which people who cannot see reports read."


class Earlier(BaseModel):
    alert_id: Text
    number: Count


class Start(BaseModel):
    model_config = ConfigDict(extra="forbid")

    format: ReportFormat | None = Field(default=None, description="By default, the filer's first.")
    follows: Earlier | None = Field(
        default=None, description="A filed report. One of this case is amended, and one of another is continued."
    )


class Step(BaseModel):
    model_config = ConfigDict(extra="forbid")

    revision: Count = Field(description="The report's, as it was read.")


class Choose(Step):
    action: Literal["choose"] = "choose"
    choices: Choices = Field(description="They replace the earlier ones, whole.")
    detected_on: Day | None = Field(default=None, description="The day from which the deadline is counted.")


class Propose(Step):
    """Fixes the file, and proposes the escalation of an open case."""

    action: Literal["propose"] = "propose"
    digest: Text = Field(description="Of the report, as it was read.")
    version: Count | None = Field(default=None, description="Of the case, as it was read. By default, the newest.")
    reason: Statement | None = Field(default=None, description=_SHARED)


class Approve(Step):
    """Approves the file, and the escalation if that is waiting too."""

    action: Literal["approve"] = "approve"
    digest: Text = Field(description="The file's SHA-256, as it was read.")
    reason: Statement | None = Field(default=None, description=_SHARED)


class Explained(Step):
    """`send_back` makes it a draft again; `withdraw` drops a draft; `end_review` says that nothing has continued."""

    action: Literal["send_back", "withdraw", "end_review"]
    reason: Statement


class RecordFiling(Step):
    """A supervisor can `correct_filing`, if the day or the reference was recorded wrongly."""

    action: Literal["file", "correct_filing"] = "file"
    filed_on: Day
    reference: Text = Field(description="The regulator's.")


Command = Choose | Propose | Approve | Explained | RecordFiling
AnyCommand = Annotated[Command, Field(discriminator="action")]
