"""The institution that files, as its operator describes it in one file."""

import re
from pathlib import Path
from typing import Annotated, Literal

from pydantic import BeforeValidator, Field, PositiveInt, StringConstraints

from tieout.domain.reports.forms import read_text_values, typed
from tieout_contracts.ledger import Id, Name
from tieout_contracts.reports import Address, Elements, Given, ReportFormat


def unpunctuated(number: str) -> str:
    return re.sub(r"[\s().+-]", "", number)


def _lower(word: object) -> object:
    return word.strip().lower() if isinstance(word, str) else word


_Digits = BeforeValidator(lambda number: unpunctuated(number) if isinstance(number, str) else number)
Regulator = Literal["federal reserve", "fdic", "ncua", "occ", "sec", "irs", "cftc", "fhfa", "none"]
InstitutionType = Literal["depository", "insurance", "money services", "loan or finance", "housing gse"]


class FincenFiler(Given):
    ein: Annotated[str, StringConstraints(pattern=r"^[0-9]{9}$"), _Digits]
    transmitter_control_code: Annotated[str, StringConstraints(pattern=r"^[A-Za-z0-9]{8}$", to_upper=True)]
    regulator: Annotated[Regulator, BeforeValidator(_lower)]
    institution_type: Annotated[InstitutionType, BeforeValidator(_lower)]


class GoamlFiler(Given):
    rentity_id: PositiveInt
    institution_code: Id
    reporting_person: Elements = Field(default={}, description="By the schema's names, in its order.")
    accounts: Elements = Field(default={}, description="What holds for each of the institution's own accounts.")


class UkFiler(Given):
    nominated_officer: Id


class Filer(Given):
    name: Id
    address: Address
    phone: Id
    contact_office: Id
    branches: dict[Name, Address] = Field(default={}, description="By the name that the ledger's `location` gives.")
    fincen: FincenFiler | None = None
    goaml: GoamlFiler | None = None
    uk: UkFiler | None = None

    @property
    def formats(self) -> list[ReportFormat]:
        return [each for each in ReportFormat if getattr(self, each)]

    def branch(self, name: str) -> Address | None:
        return next((address for each, address in self.branches.items() if each.casefold() == name.casefold()), None)


def read_filer(path: Path) -> Filer:
    return typed(Filer, read_text_values(path), path)
