"""The parties of FinCEN's SAR: the institution in its several roles, and the subjects."""

import re
from collections.abc import Iterator, Sequence
from xml.etree.ElementTree import Element

from tieout.domain.reports.filer import Filer, FincenFiler, unpunctuated
from tieout.domain.reports.fincen_rules import PartyType, is_filler
from tieout.domain.reports.markup import Child, leaf, node
from tieout.domain.reports.problems import Problems, listed
from tieout_contracts.ledger import CustomerKind
from tieout_contracts.reports import Address, DocumentKind, PartyRole, ProblemKind, Report, ReportParty, TaxIdKind

_REGULATORS = {
    "federal reserve": 1,
    "fdic": 2,
    "ncua": 3,
    "occ": 4,
    "sec": 6,
    "irs": 7,
    "cftc": 9,
    "fhfa": 13,
    "none": 99,
}
_INSTITUTIONS = {"depository": 2, "insurance": 3, "money services": 4, "loan or finance": 11, "housing gse": 12}
_TAX_IDS = {TaxIdKind.SSN: 1, TaxIdKind.EIN: 2, TaxIdKind.FOREIGN: 9}
_DOCUMENTS = {DocumentKind.DRIVING_LICENCE: 5, DocumentKind.PASSPORT: 6, DocumentKind.ALIEN_REGISTRATION: 7}
_EIN, _TIN, _CONTROL_CODE = 2, 4, 28
_HELD_AT, _AFFECTED = 5, 7
_WITH_STATES = ("US", "CA", "MX")
_MOST_ACCOUNTS, _MOST_BRANCHES, _LONGEST_ACCOUNT = 99, 99, 40
# Each part of an address: its element, its flag and its length. The schema wants the elements in alphabetical order.
_ADDRESS: dict[str, tuple[str, str, int]] = {
    "street": ("RawStreetAddress1Text", "StreetAddressUnknownIndicator", 100),
    "city": ("RawCityText", "CityUnknownIndicator", 50),
    "state": ("RawStateCodeText", "StateCodeUnknownIndicator", 3),
    "postcode": ("RawZIPCode", "ZIPCodeUnknownIndicator", 9),
    "country": ("RawCountryCodeText", "CountryCodeUnknownIndicator", 2),
}


def _flag(tag: str, is_set: object) -> Child:
    return leaf(tag, "Y" if is_set else "")


def _party(kind: PartyType, *children: Child) -> Element:
    return node("Party", leaf("ActivityPartyTypeCode", kind.value), *children)


def _identification(number: str, kind: int, *first: Child) -> Element:
    typed = leaf("PartyIdentificationNumberText", number), leaf("PartyIdentificationTypeCode", kind)
    return node("PartyIdentification", *first, *typed)


class FincenParties:
    def __init__(self, filer: Filer, registration: FincenFiler, problems: Problems) -> None:
        self._filer, self._registration, self._problems = filer, registration, problems

    def institution(self, branches: Sequence[str] | None) -> Iterator[Element]:
        filer, registration = self._filer, self._registration
        self._check_tin("Filer: ein", registration.ein)
        yield _party(
            PartyType.TRANSMITTER,
            self._full_name("name", filer.name),
            self._own_address("Filer", filer.address),
            self._phone("Filer", filer.phone),
            _identification(registration.ein, _TIN),
            _identification(registration.transmitter_control_code, _CONTROL_CODE),
        )
        yield _party(PartyType.TRANSMITTER_CONTACT, self._full_name("contact office", filer.contact_office))
        yield _party(PartyType.FILER, *self._regulated())
        office = self._full_name("contact office", filer.contact_office), self._phone("Filer", filer.phone)
        yield _party(PartyType.CONTACT_OFFICE, *office)
        no_branch = _flag("NoBranchActivityInvolvedIndicator", branches == ())
        yield _party(PartyType.INSTITUTION, no_branch, *self._regulated(), self._branches(branches))

    def _regulated(self) -> Iterator[Child]:
        yield leaf("PrimaryRegulatorTypeCode", _REGULATORS[self._registration.regulator])
        yield self._full_name("name", self._filer.name)
        yield self._own_address("Filer", self._filer.address)
        yield _identification(self._registration.ein, _EIN)
        kind = leaf("OrganizationTypeID", _INSTITUTIONS[self._registration.institution_type])
        yield node("OrganizationClassificationTypeSubtype", kind)

    def _branches(self, names: Sequence[str] | None) -> Child:
        if names is None:
            self._problems.mention(
                "Branches", ProblemKind.MISSING, "The ledger names none. Say which, or that none was."
            )
        known = {name: address for name in names or () if (address := self._filer.branch(name))}
        if unknown := [name for name in names or () if name not in known]:
            message = f"The filer has no address for {listed(unknown)}, so the form leaves that out."
            self._problems.mention("Branches", ProblemKind.MISSING, message)
        if len(known) > _MOST_BRANCHES:
            self._problems.block("Branches", ProblemKind.TOO_LONG, f"Choose at most {_MOST_BRANCHES}.")
        parties = [_party(PartyType.BRANCH, self._own_address(f"Branch {name}", at)) for name, at in known.items()]
        return node("PartyAssociation", *parties[:_MOST_BRANCHES]) if parties else None

    def _full_name(self, field: str, name: str) -> Element:
        full = leaf("RawPartyFullName", self._problems.needed(f"Filer: {field}", name, 150))
        return node("PartyName", leaf("PartyNameTypeCode", "L"), full)

    def _phone(self, whose: str, number: str) -> Child:
        digits = self._problems.line(f"{whose}: phone", unpunctuated(number), 16)
        if digits and not re.fullmatch("[0-9]+", digits):
            self._problems.block(f"{whose}: phone", ProblemKind.INVALID, "Give its digits alone.")
        return node("PhoneNumber", leaf("PhoneNumberText", digits)) if digits else None

    def _own_address(self, whose: str, address: Address) -> Element:
        element, unknown = self._address(whose, address)
        if lacking := [name for name in unknown if len(getattr(address, name)) <= _ADDRESS[name][2]]:
            self._problems.block(f"{whose}: {listed(lacking)}", ProblemKind.MISSING, "Add it to the filer's file.")
        return element

    def _address(self, whose: str, address: Address | ReportParty) -> tuple[Element, list[str]]:
        """With the names of the parts that are flagged as unknown."""
        parts = {name: getattr(address, name) for name in _ADDRESS}
        parts |= {"postcode": unpunctuated(address.postcode), "country": address.country.upper()}
        if parts["country"] and parts["country"] not in _WITH_STATES:
            del parts["state"]
        elif len(address.state) <= 3:
            parts["state"] = address.state.upper()
        else:
            self._problems.block(f"{whose}: state", ProblemKind.INVALID, "Give its code, such as VA.")
            parts["state"] = ""
        if parts["country"] == "US" and not re.fullmatch("([0-9]{5}([0-9]{4})?)?", parts["postcode"]):
            self._problems.block(f"{whose}: postcode", ProblemKind.INVALID, "A ZIP code has five or nine digits.")
        values = {name: self._text(f"{whose}: {name}", text, _ADDRESS[name][2]) for name, text in parts.items()}
        elements = {(_ADDRESS[name][0] if text else _ADDRESS[name][1]): text or "Y" for name, text in values.items()}
        unknown = [name for name, text in values.items() if not text]
        return node("Address", *(leaf(*each) for each in sorted(elements.items()))), unknown

    def _text(self, field: str, text: str, most: int) -> str:
        if is_filler(text):
            self._problems.mention(field, ProblemKind.UNKNOWN, f"FinCEN bars '{text}' in a field, so it is left out.")
            return ""
        return self._problems.line(field, text, most)

    def nobody(self) -> Element:
        return _party(PartyType.SUBJECT, _flag("AllCriticalSubjectInformationUnavailableIndicator", True))

    def subject(self, party: ReportParty, report: Report) -> Element:
        who, is_person = party.label, party.kind is not CustomerKind.BUSINESS
        born = party.date_of_birth if is_person else None
        address, unknown = self._address(who, party)
        tax_id, document = self._tax_id(party), self._document(party)
        lacks = {
            "first name": is_person and party.last_name and not party.first_name,
            "date of birth": is_person and not born,
            "tax id": tax_id is None,
            "identity document": document is None,
        }
        if unknown := unknown + [name for name, is_lacking in lacks.items() if is_lacking]:
            self._problems.mention(
                f"{who}: {listed(unknown, 8)}", ProblemKind.UNKNOWN, "Flagged as unknown on the form."
            )
        accounts = self._accounts(party, report)
        occupation = leaf("OccupationBusinessText", self._text(f"{who}: occupation", party.occupation, 50))
        email = leaf("ElectronicAddressText", self._text(f"{who}: email", party.email, 50))
        return _party(
            PartyType.SUBJECT,
            _flag("BirthDateUnknownIndicator", lacks["date of birth"]),
            leaf("IndividualBirthDateText", f"{born:%Y%m%d}" if born else ""),
            _flag("NoKnownAccountInvolvedIndicator", accounts is None and not party.accounts),
            _flag("PartyAsEntityOrganizationIndicator", not is_person),
            self._name(party, is_person),
            address,
            self._phone(who, party.phone),
            node("PartyIdentification", _flag("TINUnknownIndicator", True)) if tax_id is None else tax_id,
            node("PartyIdentification", _flag("IdentificationPresentUnknownIndicator", True))
            if document is None
            else document,
            None if occupation is None else node("PartyOccupationBusiness", occupation),
            None if email is None else node("ElectronicAddress", email, leaf("ElectronicAddressTypeCode", "E")),
            self._relationship(party),
            accounts,
        )

    def _name(self, party: ReportParty, is_person: bool) -> Element:
        last = self._text(f"{party.label}: last name", party.last_name, 150)
        first = self._text(f"{party.label}: first name", party.first_name * is_person, 35)
        return node(
            "PartyName",
            _flag("EntityLastNameUnknownIndicator", not last),
            _flag("FirstNameUnknownIndicator", is_person and not first),
            leaf("PartyNameTypeCode", "L"),
            leaf("RawEntityIndividualLastName", last),
            leaf("RawIndividualFirstName", first),
            leaf(
                "RawIndividualMiddleName", self._text(f"{party.label}: middle name", party.middle_name * is_person, 35)
            ),
        )

    def _tax_id(self, party: ReportParty) -> Child:
        number = self._text(f"{party.label}: tax id", unpunctuated(party.tax_id), 25)
        if not (number and party.tax_id_kind):
            return None
        if party.tax_id_kind is not TaxIdKind.FOREIGN:
            self._check_tin(f"{party.label}: tax id", number)
        return _identification(number, _TAX_IDS[party.tax_id_kind])

    def _check_tin(self, field: str, number: str) -> None:
        if not re.fullmatch(r"(?!(.)\1{8}|123456789)[0-9]{9}", number):
            self._problems.block(field, ProblemKind.INVALID, "It should be a real nine-digit number.")

    def _document(self, party: ReportParty) -> Child:
        number = self._text(f"{party.label}: document number", unpunctuated(party.document_number), 25)
        if not (number and party.document_kind):
            return None
        country = self._problems.needed(f"{party.label}: country of the document", party.document_country, 2)
        state = self._text(f"{party.label}: state of the document", party.document_state.upper(), 3)
        issuer = leaf("OtherIssuerCountryText", country), leaf("OtherIssuerStateText", state)
        return _identification(number, _DOCUMENTS[party.document_kind], *issuer)

    def _relationship(self, party: ReportParty) -> Child:
        if not (party.customer_id or party.role in (PartyRole.HOLDER, PartyRole.JOINT_HOLDER)):
            return None
        institution = leaf("SubjectRelationshipFinancialInstitutionTINText", self._registration.ein)
        return node("PartyAssociation", _flag("CustomerIndicator", True), institution)

    def _accounts(self, party: ReportParty, report: Report) -> Child:
        is_outside = party.role is PartyRole.COUNTERPARTY
        involved = [each for each in party.accounts if is_outside or each in report.accounts]
        numbers = [each for each in involved if len(each) <= _LONGEST_ACCOUNT][:_MOST_ACCOUNTS]
        if left_out := [each for each in involved if each not in numbers]:
            message = f"The form takes {_MOST_ACCOUNTS} of {_LONGEST_ACCOUNT} characters, so not {listed(left_out)}."
            self._problems.mention(f"{party.label}: accounts", ProblemKind.TOO_LONG, message)
        if not numbers:
            return None
        is_ours = bool(party.customer_id) or not is_outside
        accounts = (
            node(
                "Account",
                leaf("AccountNumberText", self._problems.line(f"{party.label}: accounts", each)),
                node("PartyAccountAssociation", leaf("PartyAccountAssociationTypeCode", _HELD_AT)),
            )
            for each in numbers
        )
        held_at = _party(
            PartyType.ACCOUNT_HELD_AT, _identification(self._registration.ein, _TIN) if is_ours else None, *accounts
        )
        return node("PartyAccountAssociation", leaf("PartyAccountAssociationTypeCode", _AFFECTED), held_at)
