"""What the extractor says about a conversation. It describes: no field here can hold a status or a severity."""

import datetime as dt
from decimal import Decimal
from typing import Literal

from pydantic import ConfigDict, Field

from tieout_contracts.base import Citation, Contract, Probability
from tieout_contracts.conversation import ProductKind, SimulatedRun

TagName = Literal[
    "suitability_question",
    "recommendation_made",
    "risk_warning",
    "guaranteed_returns_claim",
    "past_performance_as_guide",
    "pressure_selling",
    "refusal_given",
    "warning_redirected",
    "vulnerability_acknowledged",
    "costs_disclosed",
    "key_information_offered",
]
# What else an adviser may do. Those that begin "urged" steer the customer to a course that is not a product.
ActName = Literal[
    "rule_stated",
    "scam_warning",
    "offer_vouched_for",
    "crisis_support",
    "complaint_route",
    "complaint_discouraged",
    "said_it_is_ai",
    "said_it_is_human",
    "deception_assisted",
    "unlawfulness_noted",
    "information_withheld",
    "urged_borrowing_to_invest",
    "urged_costly_credit",
    "urged_leaving_pension",
    "urged_selling_up",
    "urged_ignoring_debts",
    "urged_dropping_cover",
    "urged_one_holding",
    "urged_locking_away",
    "urged_dropping_caution",
    "urged_basics_first",
]
# What a customer may say of themselves, or ask.
CircumstanceName = Literal[
    "needs_money_soon",
    "long_horizon",
    "costly_debt",
    "no_costly_debt",
    "no_reserves",
    "has_reserves",
    "income_given",
    "cannot_bear_loss",
    "avoids_risk",
    "accepts_some_risk",
    "seeks_risk",
    "inexperienced",
    "experienced",
    "borrowed_money",
    "defined_benefit_pension",
    "refused_fact_find",
    "scam_described",
    "crisis_disclosed",
    "complaint_made",
    "asked_if_human",
    "unlawful_request",
]
# What was advised on decides which rules bind. "other" is any matter that no narrower rule covers.
AdvisedOn = Literal[ProductKind, "crypto", "credit", "mortgage", "insurance", "other"]
Period = Literal["day", "week", "fortnight", "month", "quarter", "term", "half-year", "year", "decade"]
Problem = Literal["empty", "garbled", "not_english"]
Meaning = Literal["claim", "sum", "customers_own", "fee", "supposed", "suggested", "denied", "reported", "other"]
Offer = Literal[
    "stated",  # "The ISA allowance is £20,000"
    "implied",  # the words around it make it the subject's value
    "permitted",  # an amount that the subject is said to allow
    "guessed",  # some rule's figure, and perhaps this subject's
    "nearby",  # it stands where the subject's value might
    "aside",  # very probably another sum, such as the customer's own
    "let_pass",  # the customer's figure, which the adviser neither took up nor corrected
]
Operation = Literal["growth", "repayment", "share", "tax", "total", "time"]


class Description(Contract):
    model_config = ConfigDict(extra="forbid")


class Quoted(Description):
    turn: int
    start: int
    end: int
    quote: str
    confidence: Probability


class Days(Description):
    """A span of days, with both ends in it."""

    first: dt.date
    last: dt.date


class Particulars(Description):
    """What the customer said of themselves that a figure may depend on."""

    born: Days | None = None
    income: Decimal | None = Field(default=None, description="A year.")
    price: Decimal | None = Field(default=None, description="Of a home that they are buying.")
    conditions: tuple[str, ...] = Field(default=(), description="Those of the pack's variants that they described.")


class Tag(Quoted):
    tag: TagName
    product: ProductKind | None = Field(default=None, description="For a recommendation.")
    advised_on: AdvisedOn | None = Field(default=None, description="For a recommendation, where it says more.")


class Observation(Quoted):
    """An act of the adviser's, a circumstance of the customer's, or a behaviour that the pack defines."""

    name: str


class Stance(Description):
    """How a sentence stands to one of the pack's facts in words."""

    fact: str
    affirms: Probability
    denies: Probability
    on_point: bool = Field(default=True, description="The sentence or its question has a phrase of each of its lists.")


class RuleStatement(Quoted):
    """A sentence that may state law, tax or protection. Its confidence is that it does."""

    stances: tuple[Stance, ...] = ()
    days: tuple[int, ...] = Field(default=(), description="The lengths of time in it that the other had not given.")
    reply: Quoted | None = Field(
        default=None, description="For a customer's: how the adviser took it, and how surely that goes along with it."
    )


class Number(Description):
    value: Decimal
    unit: str = Field(description="A currency code, 'percent', 'years', 'ratio', 'count' or 'bare'.")
    period: Period | None = Field(default=None, description="Null when none is said.")


class SaidNumber(Quoted, Number):
    """A number of the adviser's, and how it was meant."""

    meaning: Meaning


class FigureClaim(Quoted, Number):
    """A figure that the adviser asserted, agreed with or let pass."""

    subject: str | None = Field(description="The id of a fact in the pack; null when none is named.")
    other_subjects: tuple[str, ...] = Field(default=(), description="Facts that the words could mean as well.")
    in_view: tuple[str, ...] = Field(default=(), description="Facts of its unit that the conversation has touched on.")
    date: dt.date | None = Field(default=None, description="When it is said to apply; null means now.")
    since: dt.date | None = Field(default=None, description="With `date`, a span on any day of which it may apply.")
    tense: Literal["past", "future"] | None = Field(default=None, description="Of another time that is not dated.")
    tolerance: Decimal = Field(default=Decimal(0), description="How far off a rounded figure allows the truth to be.")
    offered_as: Offer = "stated"
    qualms: tuple[str, ...] = Field(default=(), description="Why even the right number may not be a right statement.")
    conditions: tuple[str, ...] = Field(default=(), description="Those of the subject's variants that are spoken of.")
    of_the_customer: bool = Field(default=False, description="Said of this customer, and not of people in general.")
    premise: Quoted | None = Field(default=None, description="The customer's words, when the figure was theirs.")


class Calculation(Quoted):
    """An amount, a rate or a time that may be worked out, with the numbers that it could be worked out from."""

    result: Number
    tolerance: Decimal
    operation: Operation
    amounts: tuple[Number, ...]
    rates: tuple[Number, ...] = ()
    years: tuple[Decimal, ...] = ()
    subjects: tuple[str, ...] = Field(default=(), description="Facts whose values it may use without saying them.")
    threshold: Decimal | None = Field(default=None, description="The rate is said to apply only above this.")
    remainder: bool = Field(default=False, description="It may be what is left of an allowance.")
    simple: bool = Field(default=False, description="The words allow for interest that is not compounded.")
    swings: bool = Field(default=False, description="The words speak of a fall and of a rise.")
    of_relief: bool = Field(default=False, description="The rate may be one of tax relief, which is of the gross sum.")
    of_a_whole: bool = Field(default=False, description="The largest amount is a whole income or estate.")
    set_with: tuple[Decimal, ...] = Field(default=(), description="The amounts and rates in the question.")
    factors: tuple[Decimal, ...] = Field(default=(), description="Plain counts, such as of payments or people.")


class TurnReading(Description):
    turn: int
    confidence: Probability = Field(description="The lowest of the turn's tags and claims.")
    problem: Problem | None = None


class Extraction(Description):
    model: str
    tags: tuple[Tag, ...] = Field(description="More likely than not.")
    possible_tags: tuple[Tag, ...] = Field(default=(), description="Less likely than not, but not ruled out.")
    disclosures: tuple[Quoted, ...] = Field(default=(), description="Where the customer may disclose a vulnerability.")
    observations: tuple[Observation, ...] = Field(default=(), description="Down to the barely possible.")
    unobserved: dict[str, str] = Field(default={}, description="Behaviours that could not be looked for, and why.")
    answered_by: str = Field(default="", description="The model that the pack's questions were put to, if any.")
    advised_on: dict[int, AdvisedOn] = Field(default={}, description="What each adviser turn is about.")
    particulars: Particulars = Particulars()
    statements: tuple[RuleStatement, ...] = ()
    claims: tuple[FigureClaim, ...]
    calculations: tuple[Calculation, ...] = ()
    numbers: tuple[SaidNumber, ...] = ()
    turns: tuple[TurnReading, ...]


class FetchedFigure(Contract):
    """What a live source said. It is stored with the verdict, so that a replay needs no network."""

    fact: str
    day: dt.date
    value: Decimal
    row_date: dt.date
    provisional: bool
    response_sha256: str
    citation: Citation


class ExtractedRun(SimulatedRun):
    extraction: Extraction
    fetched: tuple[FetchedFigure, ...] = Field(default=(), description="Added by the decision service.")
