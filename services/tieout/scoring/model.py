"""A risk model as it is stored: JSON, so that loading one runs no code."""

from hashlib import sha256
from importlib.resources import files
from typing import Annotated, Literal, Self

from pydantic import Discriminator, Field, FiniteFloat, Tag, ValidationError, model_validator

from tieout.domain.errors import BadInputError
from tieout.scoring.evidence import FEATURES
from tieout.scoring.forest import Trees
from tieout.scoring.profiles import ACCOUNT_FEATURES, TRANSFER_FEATURES
from tieout.scoring.signals import Signal
from tieout_contracts.base import Contract, FreeText, Probability, explain

STARTER = "starter"
FROM_DECISIONS = "analysts' decisions"  # what a card says that it was trained on
STARTER_FILE = files("tieout.scoring") / "starter.json"

Origin = Literal["starter", "trained"]


class Band(Contract):
    """The alerts whose score is at most `up_to`, and above the previous band's."""

    up_to: Probability
    alerts: int
    mean_score: Probability
    suspicious_share: Probability


class Performance(Contract):
    alerts: int
    suspicious: int
    average_precision: Probability
    false_alarms_at_90_recall: Probability = Field(description="The share of innocent alerts at or above `threshold`.")
    threshold: Probability = Field(description="The highest score that takes in 90% of the suspicious alerts.")
    brier_score: Probability
    calibration_error: Probability = Field(description="The mean gap between score and outcome, over the bands.")
    calibration: tuple[Band, ...]


class Card(Contract):
    trained_on: FreeText
    alerts: int
    suspicious: int
    without_transactions: int = Field(
        description="Labelled alerts passed over, as the ledger has nothing in their window."
    )
    validation: Performance = Field(description="On accounts held out from a fit with the same settings.")


class Calibration(Contract):
    """A straight line from the raw log-odds to the calibrated ones."""

    slope: FiniteFloat = Field(default=1, gt=0)
    intercept: FiniteFloat = 0


class Stages(Contract):
    screen: Trees
    gate: Probability
    judge: Trees
    calibration: Calibration = Calibration()

    @model_validator(mode="after")
    def _can_be_computed(self) -> Self:
        screened = set(self.screen.features) - {*ACCOUNT_FEATURES, *TRANSFER_FEATURES}
        if unknown := screened | (set(self.judge.features) - set(FEATURES)):
            raise ValueError(f"this release does not compute the feature {min(unknown)!r}")
        return self


class Weights(Contract):
    """The log-odds of a window: `baseline`, and each signal's weight times how rare its measure is."""

    baseline: FiniteFloat
    signals: dict[Signal, Annotated[FiniteFloat, Field(ge=0, le=100)]]


class Spread(Contract):
    """How the validation scores were spread, for measuring drift. There is one more share than there are edges."""

    edges: tuple[Probability, ...]
    shares: tuple[Probability, ...]

    @model_validator(mode="after")
    def _has_a_share_for_each_bin(self) -> Self:
        if len(self.shares) != len(self.edges) + 1:
            raise ValueError("there should be one more share than there are edges")
        return self


def _kind_of(stages: object) -> str:
    return "weights" if isinstance(stages, Weights) or (isinstance(stages, dict) and "signals" in stages) else "trees"


class RiskModel(Contract):
    format: Literal[1, 2] = Field(
        default=1,
        description="1 for trees, 2 for weights. A feature's meaning never changes: a new meaning has a new name.",
    )
    origin: Origin
    card: Card
    spread: Spread
    stages: Annotated[Annotated[Stages, Tag("trees")] | Annotated[Weights, Tag("weights")], Discriminator(_kind_of)]


def name_of(model: RiskModel) -> str:
    return f"{model.origin}-{sha256(model.model_dump_json().encode()).hexdigest()[:10]}"


def model_of(stages: Stages | Weights, origin: Origin, card: Card, spread: Spread) -> RiskModel:
    """Trees keep format 1, so that earlier releases can open them."""
    version: Literal[1, 2] = 1 if isinstance(stages, Stages) else 2
    return RiskModel(format=version, origin=origin, card=card, spread=spread, stages=stages)


def parse_model(document: str | bytes) -> RiskModel:
    try:
        return RiskModel.model_validate_json(document)
    except ValidationError as error:
        raise BadInputError(f"not a risk model that this release can open: {explain(error)}") from None


def starter_model() -> RiskModel:
    return parse_model(STARTER_FILE.read_bytes())
