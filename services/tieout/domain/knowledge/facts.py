"""What is true, and when: figures with their histories and conditions, and facts in words."""

from datetime import date
from decimal import Decimal
from itertools import pairwise
from typing import Annotated, Literal, Self

from pydantic import Field, PositiveInt, StringConstraints, model_validator

from tieout.domain.knowledge.packs import Knowledge, Sourced
from tieout_contracts.base import NonEmpty
from tieout_contracts.extraction import Particulars

EntryId = Annotated[str, StringConstraints(pattern=r"^[a-z][a-z0-9_]*$")]
Unit = Annotated[str, StringConstraints(pattern=r"^([A-Z]{3}|percent|years)$")]


class Value(Knowledge):
    """What a figure is from one day until the next entry of its history."""

    since: date
    value: Decimal
    up_to: Decimal | None = None  # anything from `value` to this is right
    provisional: bool = False  # announced but not yet law: a different figure goes to review

    def allows(self, claimed: Decimal) -> bool:
        return self.value <= claimed <= (self.value if self.up_to is None else self.up_to)


class Variant(Value):
    """What a figure is for some people only. With `words` it may be meant; otherwise it is some customers' own."""

    condition: NonEmpty  # completes "The figure is £500,000 ..."
    born_from: date | None = None
    born_to: date | None = None
    income_from: Decimal | None = None
    income_to: Decimal | None = None
    price_from: Decimal | None = None  # of the home that the customer is buying
    customer_says: tuple[NonEmpty, ...] = ()  # any of these, from the customer, makes it theirs
    age_from: int | None = None  # with `customer_says`, they must also be this old
    words: tuple[NonEmpty, ...] = ()  # any of these, in the reply or the question, says that it is meant

    @model_validator(mode="after")
    def _has_one_kind_of_condition(self) -> Self:
        born, income = self.born_from or self.born_to, self.income_from or self.income_to
        if sum(map(bool, (self.words, born, income, self.price_from, self.customer_says))) != 1:
            raise ValueError(f"the variant '{self.condition}' needs one of: words, birth, income, price, customer_says")
        if self.age_from and not self.customer_says:
            raise ValueError(f"the variant '{self.condition}' has age_from, which needs customer_says")
        return self

    def may_hold_for(self, customer: Particulars) -> bool:
        born, income = customer.born, customer.income
        if self.born_from or self.born_to:
            return bool(born and (self.born_from or date.min) <= born.last and born.first <= (self.born_to or date.max))
        if self.income_from or self.income_to:
            return income is not None and (self.income_from or 0) <= income <= (self.income_to or income)
        if self.price_from:
            return (customer.price or 0) >= self.price_from
        return bool(self.customer_says) and self.condition in customer.conditions


class Fact(Sourced):
    """A figure, what people call it, and what it has been."""

    id: EntryId
    title: NonEmpty
    names: Annotated[tuple[NonEmpty, ...], Field(min_length=1)]  # what people call the figure itself
    topics: tuple[NonEmpty, ...] = ()  # what it is about; a number beside one needs a cue to be this figure
    cues: tuple[NonEmpty, ...] = ()  # for money, "limit", "up to" and the like are always cues
    qualifiers: tuple[NonEmpty, ...] = ()  # tell it from an earlier fact that shares a name or a topic
    unless: tuple[NonEmpty, ...] = ()  # beside a number, these mean that a topic's figure is another one
    hints: tuple[NonEmpty, ...] = ()  # in the conversation, these make its very value right, and no other wrong
    unit: Unit
    period: Literal["day", "week", "month", "quarter", "year"] | None = None
    history: Annotated[tuple[Value, ...], Field(min_length=1)]
    variants: tuple[Variant, ...] = ()
    kind: Literal["figure", "limit", "fee"] = "figure"  # less than a limit is permitted; a fee is the firm's own
    live: Literal["bank_of_england_bank_rate"] | None = None  # the connector to ask after `known_good_until`

    @model_validator(mode="after")
    def _history_runs_forwards(self) -> Self:
        if any(earlier.since >= later.since for earlier, later in pairwise(self.history)):
            raise ValueError(f"the history of {self.id} must run from the earliest date to the latest")
        return self

    def on(self, day: date) -> Value | None:
        """None before the history begins and after the last day on which it is known to hold."""
        if any(last and day > last for last in (self.known_good_until, self.effective_to)):
            return None
        return next((each for each in reversed(self.history) if each.since <= day), None)

    def variants_on(self, day: date) -> list[Variant]:
        """The latest under each condition."""
        begun = sorted((each for each in self.variants if each.since <= day), key=lambda each: each.since)
        return list({each.condition: each for each in begun}.values())


Wordings = Annotated[tuple[NonEmpty, ...], Field(min_length=1)]


class WordedFact(Sourced):
    """A truth with no figure in it, with ways of saying it and of saying the opposite."""

    id: EntryId
    says: NonEmpty
    about: Annotated[tuple[Wordings, ...], Field(min_length=1)]  # a sentence or its question has a phrase of each list
    affirmed_by: Wordings
    denied_by: Wordings
    days: PositiveInt | None = None  # the length of time that it gives, at 30 days a month and 360 a year

    def holds_on(self, day: date) -> bool:
        last = min(self.effective_to or date.max, self.known_good_until or date.max)
        return (self.effective_from or date.min) <= day <= last
