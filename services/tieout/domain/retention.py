"""How long things are kept, and why something that is past its time may stay."""

import re
from enum import StrEnum
from typing import Annotated, Literal, NamedTuple

from pydantic import AfterValidator, BaseModel, Field

from tieout.domain.errors import BadInputError
from tieout.domain.plurals import counted

_LONGEST = {"day": 36_500, "month": 1200, "year": 100}
_PERIOD = re.compile(r"([0-9]{1,6})\s*(d(?:ays?)?|m(?:onths?)?|y(?:(?:ea)?rs?)?)", re.IGNORECASE)


def period(text: str) -> str:
    """As '5 years', which Postgres reads too."""
    if match := _PERIOD.fullmatch(text.strip()):
        number, unit = int(match[1]), next(unit for unit in _LONGEST if unit[0] == match[2][0].lower())
        if number <= _LONGEST[unit]:
            return counted(number, unit).replace(",", "")
    raise BadInputError(f"a period is whole days, months or years, up to 100 years, as in '5 years'; not {text[:50]!r}")


Period = Annotated[str, AfterValidator(period)]
LedgerStart = Literal["payment", "last-activity"]
CaseStart = Literal["decision", "window-end"]
HoldKind = Literal["customer", "account", "case"]

_STARTS = {
    "payment": "its own date",
    "last-activity": "the last payment of the customers who are party to it",
    "decision": "its last decision",
    "window-end": "the end of its alert's window",
}


class Policy(BaseModel, frozen=True):
    """A period that is null never ends."""

    ledger: Period | None = Field(default=None, description="For transactions, and customers who have none left.")
    ledger_from: LedgerStart = "payment"
    cases: Period | None = None
    cases_from: CaseStart = "decision"
    reports: Period | None = Field(default=None, description="From filing. An escalated case is kept this long too.")

    @property
    def removes_anything(self) -> bool:
        return bool(self.ledger or self.cases)

    @property
    def told(self) -> list[str]:
        def kept(period: str | None, start: str) -> str:
            return f"is kept for {period} from {start}." if period else "is kept for good."

        return [
            f"A transaction {kept(self.ledger, _STARTS[self.ledger_from])}",
            f"A case {kept(self.cases, _STARTS[self.cases_from])}",
            f"An escalated case, with any report, {kept(self.reports, 'approval or filing, whichever is later')}",
        ]


class Kind(StrEnum):
    """What a purge removes, in its order: each only once nothing that rests on it is left."""

    CASE = "case"
    REPORT = "report"  # only counted, since it goes with its case
    TRANSACTION = "transaction"
    DEAD_LETTER = "dead_letter"
    CUSTOMER = "customer"

    @property
    def noun(self) -> str:
        return self.value.replace("_", " ")


class Reason(StrEnum):
    """Why something stays."""

    HOLD = "hold"
    OPEN = "open"
    ESCALATED = "escalated"
    RELATED = "related"
    REPORT = "report"  # to anyone who may not know of reports, such a case is listed as if it were not due: not at all
    CASE = "case"
    CITED = "cited"
    REVERSAL = "reversal"
    IN_USE = "in_use"
    PAYMENTS = "payments"
    JOINT = "joint"
    NAMED = "named"
    CHANGED = "changed"

    @property
    def told(self) -> str:
        return _REASONS[self]


_REASONS = {
    Reason.HOLD: "on legal hold",
    Reason.OPEN: "not decided, or being revised",
    Reason.ESCALATED: "escalated, and so kept longer",
    Reason.REPORT: "has a report that is unfinished, or still within its period",
    Reason.RELATED: "the customer has another case that is kept",
    Reason.CASE: "a kept case of the customer rests on it",
    Reason.CITED: "cited by a kept case",
    Reason.REVERSAL: "reverses a kept transaction, or is reversed by one",
    Reason.IN_USE: "a case that is being written may cite it",
    Reason.PAYMENTS: "has transactions that are kept",
    Reason.JOINT: "shares an account with a kept customer",
    Reason.NAMED: "named in something that is kept",
    Reason.CHANGED: "changed since it was shown",
}


class Count(BaseModel):
    kind: Kind
    count: int
    reason: Reason | None = Field(default=None, description="Null for what goes.")

    @property
    def is_confidential(self) -> bool:
        return self.kind is Kind.REPORT or self.reason is Reason.REPORT

    @property
    def told(self) -> str:
        return counted(self.count, self.kind.noun)


class Spared(NamedTuple):
    reason: Reason
    detail: str = ""  # which hold, case or other thing
