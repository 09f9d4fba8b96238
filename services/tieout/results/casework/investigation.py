"""What people have found and decided about a case, over all its versions, and what they may do next. No I/O."""

from collections.abc import Sequence
from datetime import datetime
from typing import NamedTuple

from pydantic import BaseModel, Field

from tieout.domain.access import Actor, ForbiddenError, require_second_person
from tieout.results.casework.findings import CHECKING, AnalystFinding
from tieout.results.casework.note import EDITS, SETTLING, WRITING
from tieout.results.errors import ConflictError
from tieout.store.actions import Action
from tieout.store.queue import State

WRITINGS = (*EDITS, SETTLING, WRITING, "add_finding", "remove_finding")
_APPROVAL = "an escalation is approved by someone who neither proposed it nor wrote any of it"
_SECOND_LOOK = "a second look is taken by someone other than the person who closed the case"


class Transition(NamedTuple):
    sources: tuple[State, ...]
    target: State


MOVES = {
    "escalate": Transition(("open",), "pending_approval"),
    "close": Transition(("open",), "closed"),
    "approve": Transition(("pending_approval",), "escalated"),
    "send_back": Transition(("pending_approval",), "open"),
    "confirm_close": Transition(("second_look",), "closed"),
    "uphold": Transition(("closed",), "closed"),
    "overturn": Transition(("closed",), "open"),
    "reopen": Transition(("second_look", "closed", "escalated"), "open"),
}


class Decision(BaseModel):
    action: str = Field(description="A person's move, or `bring_back` when material evidence arrived.")
    by: str
    at: datetime
    reason: str
    version: int
    together: list[str] = Field(default=[], description="The customer's other cases that were decided with it.")


class Investigation(BaseModel):
    state: State = "open"
    decided_version: int | None = Field(default=None, description="What the decision stands on, unless it is open.")
    approval_stands: bool = Field(default=False, description="It was approved, and no supervisor has undone that.")
    awaits_review: bool = Field(default=False, description="Its closure was drawn for quality review.")
    findings: list[AnalystFinding] = []
    contributors: set[str] = Field(default=set(), description="Who changed the note or the findings.")
    decisions: list[Decision] = []
    # With the credentials that they used, for the two-person rule.
    writers: list[Actor] = Field(default=[], exclude=True)
    decider: Actor | None = Field(default=None, exclude=True)

    def apply(self, done: Action) -> None:
        detail = done.detail
        if done.state is not None:
            self.state = done.state  # type: ignore[assignment]
            self.decided_version = None if done.state == "open" else done.version
            self.decider = done.by
            self.awaits_review = detail.get("drawn", False)
            self.decisions.append(
                Decision(action=done.action, by=done.actor, at=done.at, version=done.version, **detail)
            )
        elif done.action == "add_finding":
            self._add(done, id=done.seq, author=done.actor, at=done.at, alert_id=done.id)
        elif done.action == "share_finding":
            self._add(done)
            self.contributors.add(detail["author"])
            self.writers.append(Actor(detail["author"], "analyst"))
        elif done.action == CHECKING:
            self.findings = [each.checked(detail["findings"].get(str(each.id)), done.version) for each in self.findings]
        elif done.action == "remove_finding":
            self.findings = [each for each in self.findings if each.id != detail["finding"]]
        if done.action in WRITINGS:
            self.contributors.add(done.actor)
            self.writers.append(done.by)

    def _add(self, done: Action, **known: object) -> None:
        finding = AnalystFinding.model_validate({**done.detail, **known, "sentences": []})
        self.findings.append(finding.checked(done.detail.get("sentences"), done.version))

    def check_move(self, move: str, actor: Actor) -> State:
        """The state that the move leads to, if this person may make it now."""
        sources, target = MOVES[move]
        if self.state not in sources:
            raise ConflictError(f"cannot {spoken_state(move)}: the case is {spoken_state(self.state)}")
        if move in ("uphold", "overturn") and not self.awaits_review:
            raise ConflictError(f"cannot {move}: the closure is not waiting for quality review")
        own = bool(self.decisions) and self.decisions[-1].by == actor.name
        decided = self.state in ("closed", "escalated")
        if move == "approve" or (move == "send_back" and not own) or (move == "reopen" and decided):
            actor.require("supervise")
        if move == "close" and self.approval_stands and not actor.may("supervise"):
            raise ForbiddenError("an escalation of this case was approved, so only a supervisor can close it")
        if move == "approve" and self.decider:
            require_second_person(actor, [self.decider, *self.writers], _APPROVAL)
        if move in ("confirm_close", "uphold", "overturn") and self.decider:
            require_second_person(actor, [self.decider], _SECOND_LOOK)
        return target

    def moves_for(self, actor: Actor) -> list[str]:
        return [move for move in MOVES if self._allows(move, actor)]

    def _allows(self, move: str, actor: Actor) -> bool:
        try:
            self.check_move(move, actor)
        except (ConflictError, ForbiddenError):
            return False
        return True


def carried_to(version: int, actions: Sequence[Action]) -> list[Action]:
    """What was done up to that version. Before the upgrade that `start_afresh` marks, nothing carried over."""
    first = min(version, max((each.version for each in actions if each.action == "start_afresh"), default=1))
    return [each for each in actions if first <= each.version <= version]


def investigation_at(version: int, actions: Sequence[Action]) -> Investigation:
    found = Investigation()
    for action in carried_to(version, actions):
        found.apply(action)
    final = [x.action for x in actions if x.action in ("approve", "reopen", "close") and x.version <= version]
    found.approval_stands = final[-1:] == ["approve"]
    return found


def spoken_state(name: str) -> str:
    return "waiting for a second look" if name == "second_look" else name.replace("_", " ")
