"""What each regulator's form takes: its codes and limits, as data that an operator can lay their own over."""

from collections.abc import Iterable, Mapping
from functools import cached_property
from pathlib import Path
from re import Pattern
from typing import Any, Literal, Self, TypeVar

import yaml
from pydantic import BaseModel, Field, PositiveInt, ValidationError, model_validator

from tieout.domain.errors import BadInputError
from tieout.domain.knowledge.packs import KNOWLEDGE_BASE, Grade, Knowledge
from tieout_contracts.base import NonEmpty, explain
from tieout_contracts.ledger import ChannelKind, Currency
from tieout_contracts.reports import Code, Elements, ReportFormat

Model = TypeVar("Model", bound=BaseModel)
Block = Literal["transaction", "account", "person", "entity"]


class Hints(Knowledge):
    """How a match bears on a report, whatever the form."""

    background: frozenset[str]  # indicators whose rows are suggested only if nothing else matched
    victim: frozenset[str]  # those in which the customer is the victim, and the payee the subject


class Goaml(Knowledge):
    """What one country's schema calls things."""

    submission_code: NonEmpty
    report_code: NonEmpty
    date_element: Literal["submission_date", "report_date"]
    action_characters: PositiveInt
    unknown: str  # written where the schema needs a value that nobody has
    address_type: NonEmpty
    signatory_role: str
    payer_role: NonEmpty
    payee_role: NonEmpty
    transmodes: dict[ChannelKind | Literal["other"], NonEmpty]
    funds: dict[ChannelKind | Literal["other"], NonEmpty]
    order: dict[Block, tuple[NonEmpty, ...]]
    fixed: dict[Block, Elements]

    @model_validator(mode="after")
    def _complete(self) -> Self:
        if "other" not in self.transmodes or "other" not in self.funds or len(self.order) < 4:
            raise ValueError("transmodes and funds each need 'other', and order needs all four blocks")
        return self


class Form(Knowledge):
    title: NonEmpty
    source: NonEmpty
    checked: Grade
    currency: Currency | None = None
    whole_units: bool = False  # the amount is rounded up
    narrative_characters: PositiveInt
    most_transactions: PositiveInt
    ascii_only: bool = False
    needs_a_code: bool = True
    reference_pattern: Pattern[str]  # of the regulator's reference for a filed report
    reference_words: NonEmpty
    groups: dict[NonEmpty, dict[NonEmpty, NonEmpty]]  # each group's codes, with their titles
    codes_for_other: frozenset[str] = frozenset()
    codes_that_need_an_action: frozenset[str] = frozenset()
    suggested: dict[NonEmpty, tuple[NonEmpty, ...]]  # codes, by an indicator or a trait of the chosen rows
    yields_to: dict[NonEmpty, NonEmpty] = Field(default={})  # an 'other' code, to one that says it better
    hints: Hints
    goaml: Goaml | None = None

    @cached_property
    def by_id(self) -> Mapping[str, Code]:
        entries = ((group, *each) for group, titles in self.groups.items() for each in titles.items())
        return {code: Code(id=code, title=title, group=group) for group, code, title in entries}

    @property
    def codes(self) -> tuple[Code, ...]:
        return tuple(self.by_id.values())

    @model_validator(mode="after")
    def _suggests_its_own_codes(self) -> Self:
        if unknown := {code for codes in self.suggested.values() for code in codes}.difference(self.by_id):
            raise ValueError(f"suggested: '{min(unknown)}' is in none of the groups")
        return self


def load_form(format: ReportFormat, operator_roots: Iterable[Path] = ()) -> Form:
    """Each key of an operator's file replaces the built-in one."""
    folders = [root / "forms" for root in (KNOWLEDGE_BASE, *operator_roots)]
    paths = [path for folder in folders for name in ("hints", format) if (path := folder / f"{name}.yaml").is_file()]
    return typed(Form, {key: value for path in paths for key, value in read_text_values(path).items()}, paths[-1])


def read_text_values(path: Path) -> dict[str, Any]:
    """Every value is text, so that 012345670 keeps its zero and NO stays Norway."""
    try:
        content = yaml.load(path.read_bytes(), yaml.CBaseLoader)
    except yaml.YAMLError as error:
        raise BadInputError(f"{path}: {error}") from None
    except OSError as error:
        raise BadInputError(f"{path}: {error.strerror}") from None
    if not isinstance(content, dict):
        raise BadInputError(f"{path}: expected 'name: value' at the top level")
    return content


def typed(model: type[Model], content: object, path: Path) -> Model:
    try:
        return model.model_validate(content)
    except ValidationError as error:
        raise BadInputError(f"{path}: {explain(error)}") from None
