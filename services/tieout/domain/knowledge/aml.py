"""The money-laundering pack: indicators, reporting thresholds, country lists and the recommendation policy."""

from collections import Counter
from collections.abc import Iterable
from datetime import date
from decimal import Decimal
from typing import Annotated, Literal, Self

from pydantic import Field, ModelWrapValidatorHandler, StringConstraints, ValidationError, model_validator

from tieout.domain.channels import words_of
from tieout.domain.knowledge.aml_rules import Channel, Count, Period, Positive, Rule, Share, Transfers
from tieout.domain.knowledge.filing import ContinuingReview, FilingDeadline
from tieout.domain.knowledge.packs import Knowledge, Pack, Sourced
from tieout_contracts.base import NonEmpty, Probability, explain
from tieout_contracts.casework import Strength
from tieout_contracts.ledger import ChannelKind, Currency

Slug = Annotated[str, StringConstraints(pattern=r"^[a-z][a-z0-9_]*$")]
Country = Annotated[str, StringConstraints(pattern=r"^[A-Z]{2}$")]


class Stronger(Knowledge):
    """A match is at least this strong if enough of its rows fit, and the other conditions are met."""

    strength: Strength
    transfers: Transfers = Field(default_factory=Transfers)
    at_least: Count = 1
    beside: frozenset[Slug] = frozenset()  # all of these matched too, and are no habit
    without: frozenset[Slug] = frozenset()  # none of these matched
    on_accounts: Count = 1
    to_strangers: bool = False  # most of what left in the window was cash, or went to new payees
    pep: bool = False


class Indicator(Sourced):
    """The source names the pattern. The id and every cut-off in `rule` are ours."""

    id: Slug
    title: NonEmpty
    description: NonEmpty
    phrases: Annotated[tuple[NonEmpty, ...], Field(min_length=1)]  # the names by which a sentence may refer to it
    plainly: str = ""  # what it is, as a note says it after "the activity included"; or else the first phrase
    keywords: tuple[NonEmpty, ...] = ()  # other words that an alert's reason may use for it
    cite_threshold: bool = False  # a match cites the reporting rule for its currency
    raises_alerts: bool = True  # in `alerts scan`
    strength: Strength = Strength.MODERATE
    stronger: tuple[Stronger, ...] = ()
    strength_as_habit: Strength = Strength.WEAK  # at most
    unless_shown_by: tuple[Slug, ...] = ()  # not reported if a match of one of these has all its rows
    rule: Rule

    @model_validator(mode="wrap")
    @classmethod
    def _named_in_errors(cls, entry: object, validate: ModelWrapValidatorHandler[Self]) -> Self:
        """Entries are spread over files, so a place in the list would not find one."""
        try:
            return validate(entry)
        except ValidationError as error:
            raise ValueError(f"{entry.get('id') if isinstance(entry, dict) else entry}: {explain(error)}") from None

    def applies_on(self, day: date) -> bool:
        return (self.effective_from or day) <= day <= (self.effective_to or day)


class ReportingThreshold(Sourced):
    jurisdiction: Country
    currency: Currency
    amount: Positive
    reports: Literal["at_or_above", "above"]
    covers_withdrawals: bool

    def is_reached_by(self, amount: Decimal) -> bool:
        return amount > self.amount or (amount == self.amount and self.reports == "at_or_above")


class Limit(Knowledge):
    """A sum that someone may want to stay under: a law's, or the bank's own."""

    id: Slug
    name: NonEmpty
    amounts: Annotated[frozenset[Positive], Field(min_length=1)]
    times_powers_of_ten: bool = False  # 5 then stands for 50, 500 and so on too
    currencies: frozenset[Currency] = frozenset()  # none means all
    channels: frozenset[Channel] = frozenset()
    from_share: Share = Decimal("0.9")

    @model_validator(mode="after")
    def _one_digit(self) -> Self:
        if self.times_powers_of_ten and not all(1 <= each < 10 for each in self.amounts):
            raise ValueError("with times_powers_of_ten, write each amount from 1 to under 10")
        return self

    def next_above(self, amount: Decimal) -> Decimal | None:
        power = Decimal(10 ** max(0, amount.adjusted()) if self.times_powers_of_ten else 1)
        scales = (power, power * 10) if self.times_powers_of_ten else (power,)
        above = [each * scale for scale in scales for each in self.amounts if each * scale > amount]
        return min(above) if above else None


class ListChange(Knowledge):
    day: date
    added: frozenset[Country] = frozenset()
    removed: frozenset[Country] = frozenset()


class CountryList(Sourced):
    """`countries` are those of the newest edition. Earlier ones follow from undoing the changes."""

    id: Slug
    countries: frozenset[Country]
    changes: tuple[ListChange, ...] = ()

    @property
    def ever(self) -> frozenset[str]:
        return self.countries.union(*(each.added | each.removed for each in self.changes))

    def on(self, day: date) -> frozenset[str]:
        countries = self.countries
        for change in sorted(self.changes, key=lambda each: each.day, reverse=True):
            if change.day > day:
                countries = countries - change.added | change.removed
        return countries

    def is_known_on(self, day: date) -> bool:
        return (self.effective_from or day) <= day <= (self.known_good_until or day)


class HabitSettings(Knowledge):
    """A habit shows in `at_least` of the `months` before the window, at no less than 1/`times` the size."""

    months: Annotated[int, Field(ge=1, le=24)] = 4
    at_least: Count = 3
    times: Positive = Decimal(2)


class Tracing(Knowledge):
    """When one transfer is taken to carry on another, and how far a search goes."""

    within: Period
    large_within: Period | None = None
    large_from_worth: Positive = Decimal(25_000)
    keeps_at_least: Share
    keeps_at_most: Positive
    returns_at_least: Share = Decimal(1)
    exchange_slack: Annotated[Decimal, Field(ge=0, lt=1)]
    except_channels: frozenset[Channel] = frozenset()
    sole_payment_from_worth: Positive
    busy_above: Count
    max_hops: Annotated[int, Field(ge=2, le=50)]
    max_steps: Count


class Policy(Sourced):
    """The scores that a recommendation turns on. Neither is enough by itself."""

    escalate_score: Probability
    close_score: Probability
    deadline_days: Count
    # A total that changes by this share, and by this many rough dollars, brings a decided case back.
    material_share: Share = Decimal("0.1")
    material_worth: Positive = Decimal(500)

    @model_validator(mode="after")
    def _in_order(self) -> Self:
        if self.close_score > self.escalate_score:
            raise ValueError("close_score is above escalate_score")
        return self


class AmlPack(Pack):
    kind: Literal["aml"]
    policy: Policy
    filing_deadlines: tuple[FilingDeadline, ...] = ()
    continuing_reviews: tuple[ContinuingReview, ...] = ()
    tracing: Tracing
    units_per_dollar: dict[Currency, Positive]  # rough, to tell large from small; never stated in a note
    thresholds: tuple[ReportingThreshold, ...]
    limits: tuple[Limit, ...] = ()
    habits: HabitSettings = Field(default_factory=HabitSettings)
    country_lists: tuple[CountryList, ...] = ()
    channels: dict[ChannelKind, tuple[NonEmpty, ...]] = Field(default_factory=dict)  # each kind's other names
    channel_fillers: tuple[NonEmpty, ...] = ()
    indicators: Annotated[tuple[Indicator, ...], Field(min_length=1)]

    @model_validator(mode="after")
    def _consistent(self) -> Self:
        _refuse_repeats("indicator id", (each.id for each in self.indicators))
        _refuse_repeats("phrase", (phrase.lower() for each in self.indicators for phrase in each.phrases))
        _refuse_repeats("threshold currency", (each.currency for each in self.thresholds))
        _refuse_repeats("filing deadline", (each.id for each in self.filing_deadlines))
        _refuse_repeats("continuing review", (each.id for each in self.continuing_reviews))
        _refuse_repeats("country list", (each.id for each in self.country_lists))
        names = (name for names in (*self.channels.values(), self.channel_fillers) for name in names)
        _refuse_repeats("channel name", (" ".join(words_of(name)) for name in names))
        for indicator in self.indicators:
            if unknown := lists_used(indicator) - {each.id for each in self.country_lists}:
                raise ValueError(f"{indicator.id}: no country list is named '{min(unknown)}'")
            named = set(indicator.unless_shown_by).union(*(each.beside | each.without for each in indicator.stronger))
            if unknown := named - {each.id for each in self.indicators}:
                raise ValueError(f"{indicator.id}: no indicator is named '{min(unknown)}'")
        return self


def lists_used(indicator: Indicator) -> set[str]:
    wanted = (*selections(indicator), *(each.transfers for each in indicator.stronger))
    return {each.country_list for each in wanted if each.country_list}


def uses_threshold(indicator: Indicator) -> bool:
    return any(each.reporting or each.share_of_threshold for each in selections(indicator))


def looks_for_cash(indicator: Indicator) -> bool:
    return indicator.rule.kind == "bunching" or any(ChannelKind.CASH in each.channels for each in selections(indicator))


def selections(indicator: Indicator) -> list[Transfers]:
    return [value for _, value in indicator.rule if isinstance(value, Transfers)]


def _refuse_repeats(what: str, names: Iterable[str]) -> None:
    for name, times in Counter(names).items():
        if times > 1:
            raise ValueError(f"the {what} '{name}' appears {times} times")
