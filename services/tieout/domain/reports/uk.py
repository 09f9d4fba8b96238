"""A report for the UK's SAR Portal, which takes no file: each field, laid out to be pasted."""

from collections.abc import Iterator, Mapping
from datetime import date

from tieout.domain.english.countries import country_names
from tieout.domain.money import Money
from tieout.domain.reports.markup import DRAFT
from tieout.domain.reports.problems import Problems, listed
from tieout.domain.reports.stationery import Stationery
from tieout.domain.reports.summary import total_words
from tieout_contracts.ledger import CustomerKind
from tieout_contracts.reports import PartyRole, ProblemKind, Report, ReportedTransaction, ReportParty, Standing

_UNKNOWN = "UNKNOWN"  # what the UKFIU asks for in place of a gap
_HOLDERS = (PartyRole.HOLDER, PartyRole.JOINT_HOLDER)


def write(report: Report, stationery: Stationery, day: date, draft: bool, problems: Problems) -> bytes:
    sections = [DRAFT] * draft + list(_sections(report, stationery, day, problems))
    return ("\n\n".join(sections) + "\n").encode()


def _sections(report: Report, stationery: Stationery, day: date, problems: Problems) -> Iterator[str]:
    filer, choices = stationery.filer, report.choices
    assert filer.uk is not None
    reporter = {"Organisation": filer.name, "Nominated officer": filer.uk.nominated_officer, "Telephone": filer.phone}
    references = {"Your reference": report.alert_id, "Date": f"{day:%d/%m/%Y}"}
    references |= {"Previous SAR reference": choices.prior_reference} if choices.prior_reference else {}
    yield _section("Reporter", reporter | references, problems)
    for place, party in enumerate(report.subjects):
        yield _party("Associated subject" if place else "Main subject", party, problems)
    for party in report.others:
        if party.role is not PartyRole.COUNTERPARTY:
            yield _party(f"Not a subject ({party.role.replace('_', ' ')})", party, problems)
    for account in report.accounts:
        holders = [x.name for x in (*report.subjects, *report.others) if account in x.accounts and x.role in _HOLDERS]
        fields = {"Institution": filer.name, "Account number": account, "Held by": "; ".join(filter(None, holders))}
        yield _section("Account", fields, problems)
    yield from _transactions(report, stationery.form.most_transactions, problems)
    yield "\n".join(["== Glossary codes ==", *([f"{each.id}: {each.title}" for each in report.codes] or ["None"])])
    yield f"== Reason for suspicion ==\n{_reason(report, stationery.form.narrative_characters, problems)}"


def _section(title: str, fields: Mapping[str, str], problems: Problems, whose: str = "") -> str:
    values = {name: problems.line(f"{whose or title}: {name.lower()}", text) for name, text in fields.items()}
    if whose and (unknown := [name.lower() for name, text in values.items() if not text]):
        problems.mention(f"{whose}: {listed(unknown, 10)}", ProblemKind.UNKNOWN, f"Written as {_UNKNOWN}.")
    return "\n".join([f"== {title} ==", *(f"{name}: {text or _UNKNOWN}" for name, text in values.items())])


def _party(title: str, party: ReportParty, problems: Problems) -> str:
    if party.kind is CustomerKind.BUSINESS:
        fields = {"Company name": party.last_name, "Type of business": party.occupation}
    else:
        born = f"{party.date_of_birth:%d/%m/%Y}" if party.date_of_birth else ""
        forenames = f"{party.first_name} {party.middle_name}"
        fields = {
            "Surname": party.last_name,
            "Forenames": forenames,
            "Date of birth": born,
            "Occupation": party.occupation,
        }
    country = country_names().get(party.country, (party.country,))[0]
    fields |= {"Address": party.street, "Town": party.city, "Postcode": party.postcode, "Country": country}
    document = f"{party.document_kind or 'document'} number".replace("_", " ").capitalize()
    known = {"County or state": party.state, "Telephone": party.phone, "Email": party.email, "Tax id": party.tax_id}
    known |= {document: party.document_number, "Accounts": ", ".join(party.accounts)}
    return _section(title, fields | {name: text for name, text in known.items() if text}, problems, party.label)


def _transactions(report: Report, most: int, problems: Problems) -> Iterator[str]:
    if report.totals and not report.transactions:
        problems.mention("Transactions", ProblemKind.TOO_LONG, f"Over {most:,} are chosen, so only totals are given.")
        yield "\n".join(["== Transactions ==", *map(total_words, report.totals)])
    for each in report.transactions:
        yield _section(f"Transaction {problems.line('Transactions', each.id)}", _transaction(each), problems)


def _transaction(row: ReportedTransaction) -> dict[str, str]:
    fields = {
        "Date": f"{row.timestamp:%d/%m/%Y}",
        "Direction": row.direction.capitalize() + f" ({row.standing})" * (row.standing is not Standing.BOOKED),
        "Amount": str(Money(row.amount, row.currency)),
        "Method": row.channel,
        "From": ", ".join(filter(None, (row.sender_name, row.sender, row.sender_country * bool(row.sender)))),
        "To": ", ".join(filter(None, (row.receiver_name, row.receiver, row.receiver_country * bool(row.receiver)))),
    }
    return fields | {name: text for name, text in (("Place", row.location), ("Reference", row.description)) if text}


def _reason(report: Report, most: int, problems: Problems) -> str:
    """In the order that the UKFIU asks for: codes, summary, events, intended action."""
    if not report.action:
        problems.mention("Action", ProblemKind.MISSING, "The reason should end with what you mean to do next.")
    parts = (" ".join(each.id for each in report.codes), report.summary, report.narrative)
    reason = problems.paragraphs("Narrative", "\n\n".join(filter(None, parts)))
    problems.fits("Narrative", reason, most)
    return reason
