"""Holds what a proposed pack or model makes of a decided case against what the one in use makes of it."""

from collections import Counter
from enum import StrEnum
from typing import NamedTuple

from pydantic import BaseModel, ConfigDict, computed_field

_URGENCY = ("close", "investigate", "escalate")


class Outcome(StrEnum):
    ESCALATED = "escalated"
    ONCE_ESCALATED = "once_escalated"  # and opened again since, so a report may have gone out
    CLOSED = "closed"


class Shift(StrEnum):
    GAINED = "gained"
    LOST = "lost"
    OTHER_INDICATORS = "other_indicators"
    SAME = "same"


class Assessment(BaseModel):
    """What one pack and model make of a case."""

    model_config = ConfigDict(frozen=True)

    recommendation: str
    score: float
    indicators: list[str]
    is_raised: bool  # false only for an alert of the ledger scan's, which the scan would not raise

    @property
    def weight(self) -> tuple[bool, int, bool]:
        return self.is_raised, _URGENCY.index(self.recommendation), bool(self.indicators)

    @property
    def lets_go(self) -> bool:
        return not self.is_raised or self.recommendation == "close"


class Comparison(BaseModel):
    alert_id: str
    version: int
    outcome: Outcome
    in_use: Assessment
    proposed: Assessment

    @computed_field  # type: ignore[prop-decorator]
    @property
    def shift(self) -> Shift:
        if self.proposed.weight != self.in_use.weight:
            return Shift.GAINED if self.proposed.weight > self.in_use.weight else Shift.LOST
        return Shift.SAME if self.proposed.indicators == self.in_use.indicators else Shift.OTHER_INDICATORS

    @computed_field  # type: ignore[prop-decorator]
    @property
    def missed(self) -> str | None:
        """How the change loses a case that people escalated."""
        if self.outcome is Outcome.CLOSED or self.shift is not Shift.LOST:
            return None
        if not self.proposed.is_raised:
            return "the ledger scan would not raise its alert"
        if self.proposed.recommendation == "close":
            return "it would be recommended for closing"
        if not self.proposed.indicators:
            return "no indicator would match"
        return "it would no longer be recommended for escalation"

    @computed_field  # type: ignore[prop-decorator]
    @property
    def missed_already(self) -> bool:
        """People escalated it, and the change is not what lets it go."""
        return self.outcome is not Outcome.CLOSED and self.proposed.lets_go and not self.missed


class Setup(NamedTuple):
    pack: str
    model: str


class Summary:
    def __init__(self) -> None:
        self.shifts = {"escalated": Counter[Shift](), "closed": Counter[Shift]()}
        self.missed_already = 0

    def add(self, case: Comparison) -> None:
        self.shifts["closed" if case.outcome is Outcome.CLOSED else "escalated"][case.shift] += 1
        self.missed_already += case.missed_already

    @property
    def missed(self) -> int:
        return self.shifts["escalated"][Shift.LOST]

    @property
    def cases(self) -> int:
        return sum(each.total() for each in self.shifts.values())
