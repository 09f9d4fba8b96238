"""What a person can ask to do to a case."""

from typing import Annotated, Literal, Self

from pydantic import BaseModel, ConfigDict, Field, StringConstraints, model_validator

from tieout.results.casework.findings import FindingKind
from tieout.results.fields import NO_NUL, Count, NoteText, Seen, Serial, Statement, Text
from tieout.store.queue import MOST_TOGETHER
from tieout_contracts.base import Identifier
from tieout_contracts.proof import Sentence

MOST_CITED = 100_000
MOST_CLOSED_AT_ONCE = 1000


class OfferedSentence(Sentence):
    model_config = ConfigDict(defer_build=False)

    text: Annotated[str, StringConstraints(max_length=10_000, pattern=NO_NUL)]
    transaction_ids: tuple[Text, ...] = Field(default=(), max_length=MOST_CITED)
    indicators: tuple[Text, ...] = Field(default=(), max_length=100)


class SeenCase(Seen):
    alert_id: Identifier


class Joint(Seen):
    together: list[SeenCase] = Field(
        default=[], max_length=MOST_TOGETHER, description="The customer's other cases. It is done to all, or to none."
    )


class Assign(Joint):
    action: Literal["assign"]
    assignee: Text | None = Field(default=None, description="Null or empty leaves the case with nobody.")


class Writing(BaseModel):
    """A change to the note or the findings."""

    version: Count
    revision: Count | None = Field(default=None, description="Without it, a colleague's other changes are no conflict.")


class OnSentence(Writing):
    """Names a sentence by its `key`, or by its place in the narrative at a revision."""

    sentence: Text | None = Field(default=None, description="Its key.")
    place: Count | None = None

    @model_validator(mode="after")
    def _place_has_revision(self) -> Self:
        if self.place is not None and self.revision is None:
            raise ValueError("a place needs the revision at which it was counted")
        return self


class AddSentence(OnSentence, OfferedSentence):
    """It goes before the sentence that it names; by default at the end."""

    action: Literal["add_sentence"]
    corrects: Text | None = Field(default=None, description="The key of a withheld sentence that it stands for.")


class EditSentence(OnSentence, OfferedSentence):
    action: Literal["edit_sentence"]


class RemoveSentence(OnSentence):
    action: Literal["remove_sentence"]


class WriteNote(Writing):
    """The whole narrative, with no citations. It is kept whatever it comes to, and each sentence has its status."""

    action: Literal["write_note"]
    text: NoteText
    replaces: Text | None = Field(default=None, description="The `text_key` that was read. Send this or `revision`.")
    corrects: Text | None = Field(default=None, description="The key of a withheld sentence that it puts right.")

    @model_validator(mode="after")
    def _overwrites_nothing_unseen(self) -> Self:
        if self.replaces is None and self.revision is None:
            raise ValueError("send `replaces` or `revision`, so that no colleague's change is lost")
        return self


class AddFinding(Writing):
    """The person's own opinion. It is exported under their name. Any facts in it are checked."""

    action: Literal["add_finding"]
    text: Statement
    kind: FindingKind | None = None


class RemoveFinding(Writing):
    action: Literal["remove_finding"]
    finding: Serial


class Comment(BaseModel):
    """For colleagues. It changes nothing, and stays out of the narrative."""

    action: Literal["comment"]
    text: Statement


class Move(Joint):
    action: Literal["escalate", "close", "approve", "send_back", "confirm_close", "uphold", "overturn", "reopen"]
    reason: Statement


Change = WriteNote | AddSentence | EditSentence | RemoveSentence | AddFinding | RemoveFinding
Command = Assign | Change | Comment | Move
AnyCommand = Annotated[Command, Field(discriminator="action")]


class BulkClose(BaseModel):
    cases: list[SeenCase] = Field(min_length=1, max_length=MOST_CLOSED_AT_ONCE)
    reason: Statement
