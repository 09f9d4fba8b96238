"""Builds a report from a case, the ledger and a person's choices. It invents nothing: what lacks is named."""

from collections.abc import Sequence
from datetime import date, timedelta
from itertools import islice

from tieout.domain.ledger import Row
from tieout.domain.reports import suggestions
from tieout.domain.reports.agreement import check_agreement, opening_as_kept
from tieout.domain.reports.amounts import Exchange, reckon, totals_of
from tieout.domain.reports.forms import Form
from tieout.domain.reports.parties import Known, check_subject, described, known_parties
from tieout.domain.reports.problems import Problems, listed
from tieout.domain.reports.sources import Sources
from tieout.domain.reports.stationery import Stationery
from tieout.domain.reports.summary import summary_of
from tieout_contracts.ledger import ChannelKind
from tieout_contracts.reports import (
    MOST_PARTIES,
    Choices,
    Code,
    Direction,
    FilingKind,
    Instrument,
    PartyRole,
    ProblemKind,
    Report,
    ReportedTransaction,
    ReportParty,
)

_AT_NO_COUNTER = frozenset(ChannelKind) - {ChannelKind.CASH, ChannelKind.CHEQUE}
_ROWS = "Transactions"


def build(sources: Sources, choices: Choices, stationery: Stationery) -> Report:
    case, form, problems = sources.case, stationery.form, Problems()
    rows = _chosen_rows(sources, choices, form, problems)
    touched = {row.sender for row in rows} | {row.receiver for row in rows}
    accounts = tuple(each for each in case.accounts if each in touched) if rows else (case.account,)
    subjects, others = _parties(sources, choices, form, rows, problems)
    choices = _filled(sources, choices, form, rows, accounts, subjects)
    exchange = Exchange(sources, form.currency, choices.rates, problems)
    reckoning = reckon(sources, rows, choices.counted, exchange, problems)
    listing = rows if len(rows) <= form.most_transactions else ()
    if form.goaml:  # which converts every row
        exchange.name_missing(listing, problems)
    action = choices.action or sources.action
    codes = _codes(choices, action, form, problems)
    _check_prior(choices, form, problems)
    check_agreement(sources, rows, subjects, problems)
    days = (sources.day(rows[0]), sources.day(rows[-1])) if rows else _window(sources)
    report = Report(
        alert_id=case.alert_id,
        version=case.version,
        format=stationery.format,
        choices=choices,
        subjects=subjects,
        others=others,
        accounts=accounts,
        transactions=[_reported(sources, row, exchange) for row in listing],
        totals=totals_of(sources, rows),
        instruments=_instruments(sources, rows),
        branches=_branches(sources, rows) if choices.branches is None else choices.branches,
        first_day=days[0],
        last_day=days[1],
        currency=form.currency,
        amount=reckoning.amount,
        codes=codes,
        summary="",
        narrative=f"{sources.narrative}\n\n{choices.action}".strip(),
        action=action,
        problems=problems.found,
    )
    is_told = set(opening_as_kept(sources)) == {row.id for row in rows}
    return report.model_copy(update={"summary": summary_of(report, form, reckoning, is_told=is_told)})


def _window(sources: Sources) -> tuple[date, date]:
    return sources.day_at(sources.case.since), sources.day_at(sources.case.until - timedelta(microseconds=1))


def _chosen_rows(sources: Sources, choices: Choices, form: Form, problems: Problems) -> list[Row]:
    is_suggested = choices.transaction_ids is None
    ids = suggestions.suggested_rows(sources.case, form) if is_suggested else set(choices.transaction_ids or ())
    if choices.whole_window:
        ids.update(key for key, row in sources.rows.items() if sources.is_in_window(row))
    traced = {key for each in sources.case.indicators for key in each.transaction_ids}
    traced.update(suggestions.opening_rows(sources.case))
    found = (sources.rows[key] for key in ids if key in sources.rows)
    rows = sorted(row for row in found if row.id in traced or sources.direction(row) is not Direction.ONWARD)
    if strangers := sorted(ids.difference(row.id for row in rows)):
        problems.block(_ROWS, ProblemKind.INVALID, f"This version of the case has no {listed(strangers)}.")
    if not rows:
        problems.block(_ROWS, ProblemKind.MISSING, "Choose those that are suspicious.")
    for match in suggestions.beyond_the_opening(sources.case, form) if is_suggested else ():
        if match.found and match.found > len(rows):
            message = f"'{match.title}' matched {match.found:,} rows and lists only some. Choose them, or the window."
            problems.block(_ROWS, ProblemKind.MISSING, message)
    return rows


def _parties(
    sources: Sources, choices: Choices, form: Form, rows: Sequence[Row], problems: Problems
) -> tuple[list[ReportParty], list[ReportParty]]:
    known = known_parties(sources, rows)
    keys = choices.subjects
    if keys is None:
        keys = suggestions.suggested_subjects(sources, form, rows, next(iter(known)))[:MOST_PARTIES]
    for key in keys:
        if key not in known and key in choices.details:
            known[key] = Known(key, PartyRole.ADDED, "")
        elif key not in known:
            message = f"'{key}' is no party to the chosen transactions, and has no details."
            problems.block("Subjects", ProblemKind.INVALID, message)
    if not keys:
        problems.block("Subjects", ProblemKind.MISSING, "Choose at least one, even if nobody knows their name.")
    subjects = [described(known[key], choices.details.get(key)) for key in dict.fromkeys(keys) if key in known]
    for each in subjects:
        check_subject(each, known[each.key], choices.details, problems)
    rest = islice((each for key, each in known.items() if key not in keys), 2 * form.most_transactions)
    others = [described(each, choices.details.get(each.key)) for each in rest]
    if choices.subjects is None:
        _explain_subjects(others, problems)
    return subjects, others


def _explain_subjects(others: Sequence[ReportParty], problems: Problems) -> None:
    for each in others:
        if each.role is PartyRole.HOLDER:
            problems.mention("Subjects", ProblemKind.ASSUMED, f"{each.label} is taken to be the victim, not a subject.")
        elif each.role is not PartyRole.COUNTERPARTY:
            message = f"{each.label} ({each.role.replace('_', ' ')}) is not a subject unless you choose them."
            problems.mention("Subjects", ProblemKind.ASSUMED, message)


def _filled(
    sources: Sources,
    given: Choices,
    form: Form,
    rows: Sequence[Row],
    accounts: Sequence[str],
    named: Sequence[ReportParty],
) -> Choices:
    codes = suggestions.suggested_codes(sources, form, rows, accounts) if given.codes is None else given.codes
    suggested = (row.id for row in rows if not (given.whole_window and sources.is_in_window(row)))
    filled = {
        "transaction_ids": tuple(suggested) if given.transaction_ids is None else given.transaction_ids,
        "subjects": tuple(each.key for each in named) if given.subjects is None else given.subjects,
        "codes": codes,
        "other_activity": given.other_activity or suggestions.suggested_other(sources.case, form, codes),
    }
    return given.model_copy(update=filled)


def _codes(choices: Choices, action: str, form: Form, problems: Problems) -> list[Code]:
    ids = dict.fromkeys(choices.codes or ())
    if unknown := [each for each in ids if each not in form.by_id]:
        problems.block("Codes", ProblemKind.INVALID, f"The form has no code {listed(unknown)}.")
    if form.needs_a_code and not ids:
        problems.block("Codes", ProblemKind.MISSING, "Choose at least one kind of suspicious activity.")
    if not (form.codes_for_other.isdisjoint(ids) or choices.other_activity):
        problems.block("Other activity", ProblemKind.MISSING, "Say in a few words what 'other' stands for.")
    if not (form.codes_that_need_an_action.isdisjoint(ids) or action):
        problems.block("Action", ProblemKind.MISSING, "Say what you ask to do, with which property, and where it is.")
    if len(others := [each for each in ids if each in form.codes_for_other]) > 1:
        problems.mention("Other activity", ProblemKind.ASSUMED, f"The same words describe {listed(others)}.")
    return [form.by_id[each] for each in ids if each in form.by_id]


def _check_prior(choices: Choices, form: Form, problems: Problems) -> None:
    if choices.kind is FilingKind.INITIAL:
        if choices.prior_reference:
            problems.block("Prior report", ProblemKind.INVALID, "An initial report neither amends nor continues one.")
    elif not form.reference_pattern.fullmatch(choices.prior_reference):
        kind = ProblemKind.INVALID if choices.prior_reference else ProblemKind.MISSING
        problems.block("Prior report", kind, f"Give {form.reference_words}.")
    if choices.kind is FilingKind.AMENDMENT and not choices.action:
        problems.mention("Amendment", ProblemKind.MISSING, "Say what it corrects, under what you have done or will do.")
    if choices.kind is FilingKind.CONTINUING and form.whole_units and choices.prior_amount is None:
        problems.block("Cumulative amount", ProblemKind.MISSING, "Give the sum of the earlier reports.")


def _branches(sources: Sources, rows: Sequence[Row]) -> tuple[str, ...] | None:
    own = [row for row in rows if sources.direction(row) is not Direction.ONWARD]
    if places := {row.location.casefold(): row.location for row in own if row.location}:
        return tuple(places.values())
    return () if own and _AT_NO_COUNTER.issuperset(map(sources.kind_of, {row.channel for row in own})) else None


def _instruments(sources: Sources, rows: Sequence[Row]) -> list[Instrument]:
    pairs = dict.fromkeys((sources.kind_of(row.channel), row.currency) for row in rows)
    return [Instrument(channel_kind=kind, currency=currency) for kind, currency in pairs if kind]


def _reported(sources: Sources, row: Row, exchange: Exchange) -> ReportedTransaction:
    return ReportedTransaction(
        **row._replace(timestamp=row.timestamp.astimezone(sources.zone))._asdict(),
        direction=sources.direction(row),
        standing=sources.standing(row),
        rate=exchange.rate(row),
        channel_kind=sources.kind_of(row.channel),
    )
