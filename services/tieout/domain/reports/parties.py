"""Everyone whom a report could name, with what the records and a person say of them."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

from tieout.domain.english.countries import country_names
from tieout.domain.ledger import Relation, Row, subject_of
from tieout.domain.reports.names import country_code, read_address, read_name
from tieout.domain.reports.problems import Problems
from tieout.domain.reports.sources import Sources
from tieout_contracts.ledger import Customer, CustomerKind
from tieout_contracts.reports import Details, PartyRole, ProblemKind, ReportParty

_ROLES = {
    Relation.JOINT_HOLDER: PartyRole.JOINT_HOLDER,
    Relation.OWNER: PartyRole.OWNER,
    Relation.SIGNER: PartyRole.SIGNER,
}
_NAME_PARTS = ("first_name", "middle_name", "last_name")


class Known(NamedTuple):
    """A party as the records have them. Most are never named, so their details are read only when they are."""

    key: str
    role: PartyRole
    name: str
    accounts: tuple[str, ...] = ()
    record: Customer | None = None


def known_parties(sources: Sources, rows: Sequence[Row]) -> dict[str, Known]:
    """By key. The holder is first, then those related to them, then the rows' counterparties."""
    known: dict[str, Known] = {}
    for each in (*_own_side(sources), *counterparties(sources, rows)):
        first = known.setdefault(each.key, each)
        if not set(each.accounts).issubset(first.accounts) or (each.name and not first.name):
            accounts = tuple(dict.fromkeys(first.accounts + each.accounts))
            known[each.key] = first._replace(accounts=accounts, name=first.name or each.name)
    return known


def _own_side(sources: Sources) -> Iterator[Known]:
    account = sources.case.account
    subject = subject_of(account, sources.zone, {}, sources.holders, {})
    if subject.customer is None:
        yield Known(f"account:{account}", PartyRole.HOLDER, "", (account,))
        return
    yield _on_record(subject.customer, PartyRole.HOLDER, subject.accounts)
    for shared, holders in subject.co_holders.items():
        yield from (_on_record(each, PartyRole.JOINT_HOLDER, (shared,)) for each in holders)
    for each in subject.related:
        if not each.account:  # the record does not say which account is theirs
            accounts = subject.accounts if len(subject.accounts) == 1 else ()
            yield Known(f"name:{each.name}", _ROLES[each.relation], each.name, accounts)


def counterparties(sources: Sources, rows: Iterable[Row]) -> Iterator[Known]:
    sides = (side for row in rows for side in ((row.sender, row.sender_name), (row.receiver, row.receiver_name)))
    for account, name in dict.fromkeys(sides):
        if account in sources.own:
            continue
        if holders := sources.holders.get(account):
            yield _on_record(holders[0], PartyRole.COUNTERPARTY, (account,))
        elif account:
            yield Known(f"account:{account}", PartyRole.COUNTERPARTY, name, (account,))
        elif name:
            yield Known(f"name:{name}", PartyRole.COUNTERPARTY, name)


def _on_record(customer: Customer, role: PartyRole, accounts: tuple[str, ...]) -> Known:
    return Known(f"customer:{customer.id}", role, customer.name, accounts, customer)


def described(known: Known, given: Details | None) -> ReportParty:
    record, typed = known.record, given.model_dump(exclude_defaults=True) if given else {}
    details = dict(read_name(known.name, typed.get("kind") or _kind_on_record(known)))
    if record:
        details |= dict(read_address(record.address, country_code(typed.get("country", record.country))))
        details |= {"date_of_birth": record.date_of_birth, "occupation": record.occupation, "customer_id": record.id}
    details |= typed | _name_of(details, typed)
    if not details["kind"] and typed.keys() & {"first_name", "date_of_birth"}:
        details["kind"] = CustomerKind.PERSON
    details |= {name: country_code(details[name]) for name in ("country", "document_country")}
    name = " ".join(" ".join(details[part] for part in _NAME_PARTS).split())
    return ReportParty.model_construct(key=known.key, role=known.role, name=name, accounts=known.accounts, **details)


def _kind_on_record(known: Known) -> CustomerKind | None:
    record = known.record
    return (record.kind or (CustomerKind.PERSON if record.date_of_birth else None)) if record else None


def _name_of(read: Mapping[str, str], typed: Mapping[str, str]) -> dict[str, str]:
    """Lays the parts that a person typed over those that were read, so that no word of the name stands twice."""
    first, middle, last = (typed.get(part, read[part]) for part in _NAME_PARTS)
    if read["kind"] == CustomerKind.BUSINESS == typed.get("kind", read["kind"]):
        return {"first_name": "", "middle_name": "", "last_name": last}
    if last == read["last_name"] and not read["first_name"]:  # it was left whole
        last = last.removeprefix(f"{first} ").removeprefix(f"{middle} ")
    elif last != read["last_name"]:
        first, middle = (typed.get(x, "" if read[x] in last.split() else read[x]) for x in _NAME_PARTS[:2])
    return {"first_name": first, "middle_name": middle, "last_name": last}


def check_subject(party: ReportParty, known: Known, given: Mapping[str, Details], problems: Problems) -> None:
    typed = given.get(party.key) or Details()
    if not party.name:
        problems.mention(f"{party.label}: name", ProblemKind.UNKNOWN, "No record gives it.")
    elif not party.kind:
        problems.block(f"{party.label}: name", ProblemKind.MISSING, "Say which kind this is: a person or a business.")
    elif not typed.last_name:
        _check_reading(party, known, bool(typed.kind or _kind_on_record(known)), problems)
    for field, code in (("country", party.country), ("country of the document", party.document_country)):
        if code and code not in country_names():
            problems.block(
                f"{party.label}: {field}", ProblemKind.INVALID, f"'{code}' is not a two-letter country code."
            )
    if party.tax_id and not party.tax_id_kind:
        problems.block(f"{party.label}: kind of tax id", ProblemKind.MISSING, "Say which kind the number is.")
    if party.document_number and not party.document_kind:
        problems.block(f"{party.label}: kind of document", ProblemKind.MISSING, "Say which kind the number is from.")


def _check_reading(party: ReportParty, known: Known, kind_is_known: bool, problems: Problems) -> None:
    field, read = f"{party.label}: name", read_name(known.name, party.kind)
    if party.kind is CustomerKind.BUSINESS:
        if not kind_is_known:
            problems.mention(field, ProblemKind.ASSUMED, "Taken to be a business, from the name.")
    elif " " in party.last_name and party.last_name == read.last_name and not read.first_name:
        problems.block(field, ProblemKind.MISSING, "Give the first and the last name, or say that it is a business.")
    else:
        reading = f"last name '{party.last_name}'" + f", first name '{party.first_name}'" * bool(party.first_name)
        problems.mention(field, ProblemKind.ASSUMED, f"It is read as {reading}.")
