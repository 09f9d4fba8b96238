"""A case, at each stage from alert to verdict."""

from decimal import Decimal
from enum import StrEnum
from operator import not_
from typing import Annotated, Any, Literal

from pydantic import AwareDatetime, Field, SerializerFunctionWrapHandler, model_serializer

from tieout_contracts.base import Citation, Citations, Contract, Probability, Step, Work, WorkKey
from tieout_contracts.ledger import Alert
from tieout_contracts.proof import Fact, ProofError, Sentence
from tieout_contracts.statements import Statement

MAX_REPAIRS = 3
MOST_REASONS = 3
MAX_NOTE_CHARACTERS = 8000

FeedPosition = Annotated[
    int, Field(exclude_if=not_, description="The last `seq` of people's decisions that the note takes into account.")
]


class OpenedCase(Work):
    """An accepted alert, pinned to one view of the ledger, of earlier decisions and of the knowledge base."""

    alert: Alert
    since: AwareDatetime = Field(description="The first instant of the alert's window.")
    until: AwareDatetime = Field(description="The first instant after it.")
    zone: str = Field(description="The reporting time zone, which decides calendar days.")
    position: int = Field(description="The ledger position, in commit order.")
    feed_position: FeedPosition = 0
    pack: str = Field(description="The knowledge-base pack, as name@version.")
    cause: str = Field(description="Why this version exists.")

    @property
    def key(self) -> WorkKey:
        return WorkKey(kind="case", id=self.alert.id, version=self.version)

    @staticmethod
    def key_in(record: Any) -> WorkKey:
        return WorkKey(kind="case", id=record["alert"]["id"], version=record["version"])


class Reason(Contract):
    """One thing that raised a score."""

    feature: str
    text: str = Field(description="In plain words, with its value.")
    value: float
    weight: float


class Validation(Contract):
    """How a model did on alerts that this bank labelled."""

    alerts: int
    suspicious: int
    threshold: Probability = Field(description="The highest score that takes in 90% of the suspicious alerts.")


class Risk(Contract):
    score: Probability
    model: str
    reasons: tuple[Reason, ...] = ()
    limits: tuple[str, ...] = Field(default=(), description="Anything that the model could not take into account.")
    validation: Validation | None = Field(default=None, description="None until the model has met this bank's labels.")
    adds_indicators: bool = Field(default=False, description="Moderate matches raise this score too.")


class ScoredCase(OpenedCase):
    risk: Risk
    is_hub: bool = Field(default=False, description="The account has so many rows that it is handled beside its batch.")


class Strength(StrEnum):
    """How much a match says by itself."""

    WEAK = "weak"  # common among honest customers, or this customer's habit
    MODERATE = "moderate"
    STRONG = "strong"  # rarely has an innocent explanation


class Habit(Contract):
    """The customer did the like, at about this size, in most of the whole calendar months just before the window."""

    months: int = Field(description="In how many of them.")
    of: int = Field(description="How many were looked at.")


class Figures(Contract):
    """What a match turns on, over all its rows. One that does not apply is left out, as is a sum of two currencies."""

    currency: str | None = Field(default=None, description="Of every amount here.")
    total: Decimal | None = Field(default=None, description="Of the rows, if they all go one way.")
    window_total: Decimal | None = Field(default=None, description="Of all the window's cash that went that way.")
    came_in: Decimal | None = None
    went_out: Decimal | None = None
    limit: Decimal | None = Field(default=None, description="The reporting threshold or listed limit.")
    limit_name: str | None = None
    baseline: Decimal | None = Field(default=None, description="What the rule holds the total or a transfer against.")
    baseline_of: Literal["expected_monthly_amount", "earlier_total", "largest_earlier"] | None = None
    days: int | None = Field(default=None, description="From the first row to the last, both days counted.")
    counterparties: int | None = None
    places: tuple[str, ...] | None = None
    countries: tuple[str, ...] | None = Field(default=None, description="Those on the rule's list.")
    payee: str | None = Field(default=None, description="An account, or a name where the rows give no account.")
    age: int | None = Field(default=None, description="The customer's, on the first row's day.")

    @model_serializer(mode="wrap")
    def _without_gaps(self, serialize: SerializerFunctionWrapHandler):  # type: ignore[no-untyped-def]  # a return type would replace the schema
        return {name: value for name, value in serialize(self).items() if value is not None}


class IndicatorMatch(Contract):
    id: str
    title: str
    transaction_ids: tuple[str, ...]
    citation: Citation
    found: int | None = Field(default=None, description="How many rows show it, when only the first are listed.")
    strength: Strength | None = Field(default=None, exclude_if=not_, description="Earlier releases gave none.")
    habit: Habit | None = Field(default=None, exclude_if=not_)
    is_routine: bool = Field(
        default=False, exclude_if=not_, description="It turns on the customer's usual dealings, such as rent or pay."
    )
    figures: Figures | None = Field(default=None, exclude_if=not_)


class ReasonCheck(Contract):
    """Whether the ledger bears out the alert's free-text reason."""

    linked: tuple[str, ...] = Field(description="The indicators that the reason describes, best first.")
    outcome: Literal["supported", "partly_supported", "not_supported", "not_recognised"]
    untested: tuple[str, ...] = Field(
        default=(), exclude_if=not_, description="A sentence for each part that was not understood or cannot be tested."
    )

    @property
    def was_tested(self) -> bool:
        return bool(self.linked) and not self.untested


Reversals = Annotated[
    dict[str, str],
    Field(
        default_factory=dict,
        exclude_if=not_,
        description="The id of each reversed transaction, with that of its reversal. Both are in no pattern.",
    ),
]


class MatchedCase(ScoredCase):
    reversals: Reversals
    accounts: tuple[str, ...] = Field(default=(), description="All the customer's accounts, the alerted one first.")
    indicators: tuple[IndicatorMatch, ...]
    reason_check: ReasonCheck | None = None
    doubts: tuple[str, ...] = Field(default=(), description="Why a person must look, whatever the note says.")
    unknowns: tuple[str, ...] = Field(default=(), description="Why the lack of a match is no reason to close.")


class DraftSentence(Sentence):
    author: str = Field(description="The writer of this sentence: 'default' or a model's name.")
    paragraph: int = Field(default=0, exclude_if=not_, description="A new paragraph begins where this changes.")
    sources: tuple[int, ...] = Field(
        default=(), exclude_if=not_, description="The items of the writer's outline that it tells, while it is a draft."
    )
    statement: Statement | None = Field(
        default=None,
        exclude_if=not_,
        description="What the default writer says, while it is a draft. With no text, the verifier words it.",
    )


class CheckedSentence(DraftSentence):
    facts: tuple[Fact, ...] = ()
    errors: tuple[ProofError, ...] = Field(default=(), description="Empty when the sentence is proven.")
    reading: str = Field(default="", description="What was proven, in Tieout's own words. Verifier 0.1.0 gave none.")
    verifier: str = Field(default="0.1.0", description="Which verifier checked it.")


class DraftedCase(MatchedCase):
    writer: str
    repairs: int = Field(default=0, ge=0)
    draft: tuple[DraftSentence, ...]


class CheckedCase(MatchedCase):
    writer: str
    repairs: int = Field(ge=0)
    sentences: tuple[CheckedSentence, ...]
    omissions: tuple[str, ...] = Field(default=(), description="What the proven sentences fail to cover.")
    outside_rows: tuple[str, ...] = Field(
        default=(), description="Ids that the note or an indicator cites from outside the subject's rows in the window."
    )


class ReturnedCase(CheckedCase):
    """Goes back to the writer."""


class FinishedCase(CheckedCase):
    """Goes on to a verdict."""


class Examined(Contract):
    """One condition for closing a case, and what was found."""

    topic: Literal["indicators", "reason", "rows", "note", "model", "score"]
    met: bool
    text: str


class Recommendation(Contract):
    """What the policy suggests. Only a person disposes of a case."""

    action: Literal["escalate", "investigate", "close"]
    because: str
    policy: Citation
    examined: tuple[Examined, ...] = Field(
        default=(), description="`close` takes every one to be met. Empty in cases that were decided without a record."
    )


class Case(Contract):
    """The stored verdict on one version of a case."""

    alert_id: str
    version: int
    account: str
    accounts: tuple[str, ...] = Field(
        default_factory=lambda case: (case["account"],), description="All that the case covers, the alerted one first."
    )
    reversals: Reversals
    status: Literal["verified", "manual_review"]
    doubts: tuple[str, ...] = Field(description="Why the status is manual_review.")
    cause: str
    reason: str
    reason_check: ReasonCheck | None
    since: AwareDatetime
    until: AwareDatetime
    zone: str
    position: int
    feed_position: FeedPosition = 0
    pack: str
    risk: Risk
    indicators: tuple[IndicatorMatch, ...]
    writer: str
    repairs: int
    narrative: tuple[CheckedSentence, ...]
    withheld: tuple[CheckedSentence, ...]
    recommendation: Recommendation
    trail: tuple[Step, ...]
    citations: Citations
