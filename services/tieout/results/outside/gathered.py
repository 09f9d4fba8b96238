"""A case's attachments and requests for information, as its actions leave them. No I/O."""

from collections.abc import Iterable
from datetime import date, datetime
from typing import Self

from pydantic import BaseModel, Field

from tieout.domain.access import Actor
from tieout.results.errors import NotFoundError
from tieout.store.actions import Action


class Said(BaseModel):
    by: str
    at: datetime
    text: str


class Attachment(Said):
    id: int
    name: str
    size: int = Field(description="In bytes.")
    sha256: str
    request: int | None = Field(description="The request that it came in answer to.")
    withdrawn: Said | None = None

    def is_open_to(self, actor: Actor) -> bool:
        return self.withdrawn is None or actor.may("supervise")

    def can_be_withdrawn_by(self, actor: Actor) -> bool:
        return self.by == actor.name or actor.may("supervise")


class InformationRequest(Said):
    id: int
    to: str
    due: date
    answer: Said | None = None
    withdrawn: Said | None = None

    @property
    def ending(self) -> Said | None:
        return self.answer or self.withdrawn


class OutsideEvidence(BaseModel):
    attachments: list[Attachment] = []
    requests: list[InformationRequest] = []

    @classmethod
    def of(cls, actions: Iterable[Action]) -> Self:
        gathered = cls()
        for each in actions:
            gathered.apply(each)
        return gathered

    def apply(self, done: Action) -> None:
        detail = done.detail
        said = {"by": done.actor, "at": done.at, "text": detail.get("text", detail.get("reason"))}
        match done.action:
            case "attach_file":
                self.attachments.append(Attachment(**detail | said, id=done.seq))
            case "withdraw_attachment":
                self.attachment(detail["attachment"]).withdrawn = Said(**said)
            case "request_information":
                self.requests.append(InformationRequest(**detail | said, id=done.seq))
            case "answer_request":
                self.request(detail["request"]).answer = Said(**said)
            case "withdraw_request":
                self.request(detail["request"]).withdrawn = Said(**said)

    @property
    def waiting(self) -> list[InformationRequest]:
        return [each for each in self.requests if each.ending is None]

    def attachment(self, number: int) -> Attachment:
        if found := next((each for each in self.attachments if each.id == number), None):
            return found
        raise NotFoundError(f"the case has no attachment {number}")

    def request(self, number: int) -> InformationRequest:
        if found := next((each for each in self.requests if each.id == number), None):
            return found
        raise NotFoundError(f"the case has no request {number}")
