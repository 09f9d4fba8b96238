"""The institution that files, as its operator describes it in one file."""

import re
from pathlib import Path
from typing import Annotated, Literal

from pydantic import AfterValidator, BeforeValidator, Field, PositiveInt, StringConstraints, model_validator

from tieout.domain.english.countries import country_names
from tieout.domain.reports.forms import read_text_values, typed
from tieout.domain.reports.names import country_code
from tieout_contracts.ledger import Id, Name
from tieout_contracts.reports import Address, Elements, Given, ReportFormat


def unpunctuated(number: str) -> str:
    return re.sub(r"[\s().+-]", "", number)


def _lower(word: object) -> object:
    return word.strip().lower() if isinstance(word, str) else word


def _as_typed(section: object) -> object:
    """Keys in any case and with spaces. One that is left empty is left out."""
    if not isinstance(section, dict):
        return section
    return {"_".join(str(key).lower().split()): value for key, value in section.items() if value != ""}


def _placed(address: Address) -> Address:
    if (country := country_code(address.country)) and country not in country_names():
        raise ValueError("country: give its two-letter code, such as US")
    return address.model_copy(update={"country": country})


def _in_parts(address: object) -> object:
    if isinstance(address, str):
        raise ValueError("give its parts, as {street: ..., city: ..., state: ..., postcode: ..., country: ...}")
    parts = _as_typed(address)
    return {_POSTCODES.get(key, key): value for key, value in parts.items()} if isinstance(parts, dict) else parts


_POSTCODES = dict.fromkeys(("zip", "zip_code", "postal_code"), "postcode")
_Address = Annotated[Address, BeforeValidator(_in_parts), AfterValidator(_placed)]
_Digits = BeforeValidator(lambda number: unpunctuated(number) if isinstance(number, str) else number)
Regulator = Literal["federal reserve", "fdic", "ncua", "occ", "sec", "irs", "cftc", "fhfa", "none"]
InstitutionType = Literal["depository", "insurance", "money services", "loan or finance", "housing gse"]


class _Section(Given):
    _tidy = model_validator(mode="before")(_as_typed)


class FincenFiler(_Section):
    ein: Annotated[str, StringConstraints(pattern=r"^[0-9]{9}$"), _Digits]
    transmitter_control_code: Annotated[str, StringConstraints(pattern=r"^[A-Za-z0-9]{8}$", to_upper=True)]
    regulator: Annotated[Regulator, BeforeValidator(_lower)]
    institution_type: Annotated[InstitutionType, BeforeValidator(_lower)]


class GoamlFiler(_Section):
    rentity_id: PositiveInt
    institution_code: Id
    reporting_person: Elements = Field(default={}, description="By the schema's names, in its order.")
    accounts: Elements = Field(default={}, description="What holds for each of the institution's own accounts.")


class UkFiler(_Section):
    nominated_officer: Id


class Filer(_Section):
    name: Id
    address: _Address
    phone: Id
    contact_office: Id
    branches: dict[Name, _Address] = Field(default={}, description="By the name that the ledger's `location` gives.")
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
