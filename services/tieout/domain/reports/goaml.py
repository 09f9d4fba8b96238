"""goAML XML. The country's form gives the codes and the order of elements, and its schema has the last word."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from datetime import date
from typing import NamedTuple
from xml.etree.ElementTree import Element, SubElement

from tieout.domain.errors import BadInputError
from tieout.domain.plurals import counted
from tieout.domain.reports.amounts import converted
from tieout.domain.reports.forms import Block
from tieout.domain.reports.markup import DRAFT, Child, document, leaf, node
from tieout.domain.reports.problems import Problems, listed
from tieout.domain.reports.stationery import Stationery
from tieout_contracts.ledger import CustomerKind
from tieout_contracts.reports import (
    Address,
    DocumentKind,
    PartyRole,
    ProblemKind,
    Report,
    ReportedTransaction,
    ReportParty,
    Standing,
)

Values = Mapping[str, str | list[Element]]
_NOT_HOLDERS = (PartyRole.OWNER, PartyRole.SIGNER)
_COMMENTS = {
    Standing.BOOKED: "",
    Standing.ATTEMPTED: "Attempted: it was not completed, and moved no money.",
    Standing.REVERSED: "Later reversed.",
    Standing.REVERSAL: "Reverses an earlier transaction.",
}


class Side(NamedTuple):
    way: str  # "from" or "to"
    account: str
    name: str
    country: str


def write(report: Report, stationery: Stationery, day: date, draft: bool, problems: Problems) -> bytes:
    return document(_Writer(report, stationery, problems).root(day, draft), draft)


def _midnight(day: date | None) -> str:
    return f"{day}T00:00:00" if day else ""


class _Writer:
    def __init__(self, report: Report, stationery: Stationery, problems: Problems) -> None:
        form, filer = stationery.form, stationery.filer
        if not (form.goaml and form.currency and filer.goaml):
            raise BadInputError("forms/goaml.yaml: it needs 'currency' and 'goaml'")
        self._report, self._problems, self._form, self._filer = report, problems, form, filer
        self._codes, self._currency, self._registration = form.goaml, form.currency, filer.goaml
        self._parties = defaultdict[str, list[ReportParty]](list)
        for party in (*report.subjects, *report.others):
            for account in party.accounts:
                self._parties[account].append(party)
        self._elsewhere: dict[str, None] = {}  # accounts at institutions that nobody named

    def root(self, day: date, draft: bool) -> Element:
        report, codes, problems = self._report, self._codes, self._problems
        reason = problems.paragraphs("Narrative", f"{DRAFT * draft}\n{report.summary}\n\n{report.narrative}")
        problems.fits("Narrative", reason.removeprefix(DRAFT).lstrip(), self._form.narrative_characters)
        action = problems.paragraphs("Action", report.action)
        problems.fits("Action", action, codes.action_characters)
        reporter = self._given("Filer", self._registration.reporting_person)
        root = node(
            "report",
            leaf("rentity_id", self._registration.rentity_id),
            leaf("submission_code", codes.submission_code),
            leaf("report_code", codes.report_code),
            leaf("entity_reference", problems.line("Reference", report.alert_id)),
            leaf("fiu_ref_number", problems.line("Prior report", report.choices.prior_reference)),
            leaf(codes.date_element, _midnight(day)),
            leaf("currency_code_local", self._currency),
            node("reporting_person", *reporter) if reporter else None,
            self._address("location", "Filer", self._filer.address),
            leaf("reason", reason),
            leaf("action", action),
            *map(self._transaction, report.transactions),
            node("report_indicators", *(leaf("indicator", each.id) for each in report.codes)),
        )
        self._name_what_is_left_out()
        return root

    def _name_what_is_left_out(self) -> None:
        report, problems = self._report, self._problems
        if report.totals and not report.transactions:
            chosen = counted(sum(each.count for each in report.totals), "transaction")
            message = f"{chosen} are chosen, and one report lists {self._form.most_transactions:,}."
            problems.block("Transactions", ProblemKind.TOO_LONG, message)
        if self._elsewhere:
            message = f"The ledger does not say where these accounts are held: {listed(list(self._elsewhere))}."
            problems.mention("Institutions", ProblemKind.UNKNOWN, message)
        listed_accounts = {account for each in report.transactions for account in (each.sender, each.receiver)}
        for each in report.subjects:
            if report.transactions and listed_accounts.isdisjoint(each.accounts):
                message = "They hold no account of a listed transaction, so only the reason names them."
                problems.mention(each.label, ProblemKind.MISSING, message)

    def _block(self, tag: str, block: Block, whose: str, values: Values, given: Mapping[str, str]) -> Element:
        """A person's values go over the ledger's, and those over the form's. Only what the form lists is written."""
        order = self._codes.order[block]
        found = {each.tag: [each] for each in self._given(whose, self._codes.fixed.get(block, {}))}
        for name in (each for each in values if each not in given):
            value = values[name]
            texts = self._given(whose, {name: value}) if isinstance(value, str) else value
            found |= {name: texts} if texts else {}
        typed = {each.tag: [each] for each in self._given(whose, given)}
        if strangers := [name for name in typed if name not in order]:
            self._problems.block(whose, ProblemKind.INVALID, f"The form's {block} has no element {listed(strangers)}.")
        found |= typed
        return node(tag, *(each for name in order for each in found.get(name, ())))

    def _given(self, whose: str, values: Mapping[str, str]) -> list[Element]:
        """A name with dots, such as identification.number, is nested."""
        holder = Element("holder")
        for path, text in values.items():
            if not all(tag.isascii() and tag.isidentifier() for tag in path.split(".")):
                self._problems.block(whose, ProblemKind.INVALID, f"'{path}' cannot be the name of an element.")
            elif text := self._problems.line(f"{whose}: {path}", text):
                element = holder
                for tag in path.split("."):
                    element = SubElement(element, tag) if (child := element.find(tag)) is None else child
                element.text = text
        return list(holder)

    def _transaction(self, row: ReportedTransaction) -> Element:
        codes = self._codes
        sides = [
            Side("from", row.sender, row.sender_name, row.sender_country),
            Side("to", row.receiver, row.receiver_name, row.receiver_country),
        ]
        values: Values = {
            "transactionnumber": row.id,
            "transaction_location": row.location,
            "transaction_description": row.description or row.channel,
            "date_transaction": f"{row.timestamp:%Y-%m-%dT%H:%M:%S}",
            "transmode_code": codes.transmodes.get(row.channel_kind or "other", codes.transmodes["other"]),
            "amount_local": f"{converted(row.amount, row.rate, self._currency):f}" if row.rate else "",
            "parties": list(self._sides(row, sides)),
            "comments": _COMMENTS[row.standing],
        }
        return self._block("transaction", "transaction", f"Transaction {row.id}", values, {})

    def _sides(self, row: ReportedTransaction, sides: list[Side]) -> Iterator[Element]:
        """The ledger does not say who brought or took cash, so such a row lists only the party that it has."""
        funds = self._codes.funds.get(row.channel_kind or "other", self._codes.funds["other"])
        for side in sides:
            way, ours = side.way, "_my_client" * self._is_ours(side.account)
            if row.sender and row.receiver:
                details = leaf(f"{way}_funds_code", funds), self._foreign(f"{way}_foreign_currency", row)
                account, country = self._account(f"{way}_account", side), leaf(f"{way}_country", self._country(side))
                yield node(f"t_{way}{ours}", *details, account, country)
            elif side.account:
                role = leaf("role", self._codes.payer_role if way == "from" else self._codes.payee_role)
                details = leaf("funds_code", funds), self._foreign("foreign_currency", row)
                account, country = self._account(f"account{ours}", side), leaf("country", self._country(side))
                yield node("involved_parties", node("party", role, account, *details, country))

    def _is_ours(self, account: str) -> bool:
        return account in self._report.accounts or any(each.customer_id for each in self._parties[account])

    def _country(self, side: Side) -> str:
        given = self._report.choices.accounts.get(side.account, {}).get("institution_country", "")
        ours = self._filer.address.country * self._is_ours(side.account)
        return self._problems.line(
            f"Account {side.account}: country", given or side.country or ours or self._codes.unknown
        )

    def _foreign(self, tag: str, row: ReportedTransaction) -> Child:
        if row.currency == self._currency:
            return None
        rate = leaf("foreign_exchange_rate", f"{row.rate:f}" if row.rate else "")
        return node(tag, leaf("foreign_currency_code", row.currency), leaf("foreign_amount", f"{row.amount:f}"), rate)

    def _account(self, tag: str, side: Side) -> Element:
        is_ours, given = self._is_ours(side.account), self._report.choices.accounts.get(side.account, {})
        # Of an outsider whom nobody described, the ledger has only the name on the payment.
        described = self._report.choices.details.keys() | set(self._report.choices.subjects or ())
        parties = [
            each for each in self._parties[side.account] if each.last_name and (is_ours or each.key in described)
        ]
        holder = next((each for each in self._parties[side.account] if each.role not in _NOT_HOLDERS), None)
        if not (is_ours or given.keys() & {"institution_code", "swift"}):
            self._elsewhere[side.account] = None
        code = self._registration.institution_code if is_ours else self._codes.unknown
        values: Values = {
            "institution_name": self._filer.name * is_ours,
            "institution_code": "" if "swift" in given else code,
            "account": side.account,
            "account_name": (holder and holder.name) or side.name or self._codes.unknown,
            "client_number": holder.customer_id if holder else "",
            "t_entity": [self._entity(each) for each in parties if each.kind is CustomerKind.BUSINESS][:1],
            "signatory": [self._signatory(each) for each in parties if each.kind is not CustomerKind.BUSINESS],
        }
        typed = {**self._registration.accounts, **given} if is_ours else given
        return self._block(tag, "account", f"Account {side.account}", values, typed)

    def _signatory(self, party: ReportParty) -> Element:
        passport = party.document_kind is DocumentKind.PASSPORT
        values: Values = {
            "first_name": party.first_name,
            "middle_name": party.middle_name,
            "last_name": party.last_name,
            "birthdate": _midnight(party.date_of_birth),
            "passport_number": party.document_number * passport,
            "passport_country": party.document_country * passport,
            "id_number": party.document_number * (not passport),
            "residence": party.country,
            "occupation": party.occupation,
            **self._contact(party),
        }
        person = self._block("t_person", "person", party.label, values, party.elements)
        return node("signatory", person, leaf("role", self._codes.signatory_role))

    def _entity(self, party: ReportParty) -> Element:
        values: Values = {
            "name": party.last_name,
            "business": party.occupation,
            "incorporation_date": _midnight(party.date_of_birth),
            **self._contact(party),
        }
        return self._block("t_entity", "entity", party.label, values, party.elements)

    def _contact(self, party: ReportParty) -> Values:
        addresses = [node("addresses", self._address("address", party.label, party))] if party.street else []
        return {"addresses": addresses, "email": party.email, "tax_number": party.tax_id}

    def _address(self, tag: str, whose: str, address: Address | ReportParty) -> Element:
        if unknown := [name for name in ("city", "country") if not getattr(address, name)]:
            self._problems.mention(f"{whose}: {listed(unknown)}", ProblemKind.UNKNOWN, "No record gives it.")
        values = {
            "address_type": self._codes.address_type,
            "address": address.street,
            "city": address.city or self._codes.unknown,
            "zip": address.postcode,
            "country_code": address.country.upper() or self._codes.unknown,
            "state": address.state,
        }
        return node(tag, *self._given(whose, values))
