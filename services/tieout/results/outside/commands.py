"""What a person can ask to do with evidence from outside the ledger."""

from typing import Annotated, Literal

from pydantic import BaseModel, Field, StringConstraints

from tieout.results.fields import NO_NUL, Serial, Statement, Text
from tieout.results.history import Day


class Upload(BaseModel):
    """What is said of a file."""

    name: Annotated[str, StringConstraints(min_length=1, max_length=1000)] = Field(description="It is made safe.")
    text: Annotated[str, StringConstraints(strip_whitespace=True, max_length=1000, pattern=NO_NUL)] = Field(
        default="", description="What it is, and where it came from."
    )
    request: Serial | None = Field(default=None, description="The request for information that it came in answer to.")


class RequestInformation(BaseModel):
    """Only records that someone was asked. Tieout sends nothing."""

    action: Literal["request_information"]
    to: Annotated[Text, Field(min_length=1)]
    text: Statement
    due: Day


class AnswerRequest(BaseModel):
    action: Literal["answer_request"]
    request: Serial
    text: Statement


class WithdrawRequest(BaseModel):
    """For one that will get no answer, or no longer needs one."""

    action: Literal["withdraw_request"]
    request: Serial
    reason: Statement


class WithdrawAttachment(BaseModel):
    """The file stays in the record, where only supervisors can get it."""

    action: Literal["withdraw_attachment"]
    attachment: Serial
    reason: Statement


OutsideCommand = RequestInformation | AnswerRequest | WithdrawRequest | WithdrawAttachment
AnyOutsideCommand = Annotated[OutsideCommand, Field(discriminator="action")]
