"""The paragraph that opens a report's narrative. It is worded from the report's own figures, so the two agree."""

from collections.abc import Iterator
from decimal import Decimal
from math import ceil

from tieout.domain.english.dates import day_words
from tieout.domain.money import Money, total
from tieout.domain.plurals import counted
from tieout.domain.reports.amounts import Reckoning
from tieout.domain.reports.forms import Form
from tieout.domain.reports.problems import listed
from tieout_contracts.reports import Direction, FilingKind, PartyRole, Rate, Report, ReportParty, Standing, Total

_MOST_NAMED = 10
_NOUNS = {
    Direction.CREDIT: "credit",
    Direction.DEBIT: "debit",
    Direction.OWN: "own-account transfer",
    Direction.ONWARD: "third-party transfer",
}
_STANDINGS = {
    Standing.BOOKED: "",
    Standing.ATTEMPTED: "attempted ",
    Standing.REVERSED: "later reversed ",
    Standing.REVERSAL: "reversing ",
}


def summary_of(report: Report, form: Form, reckoning: Reckoning, *, is_told: bool) -> str:
    """`is_told`: the note opens with the totals of these very rows."""
    return " ".join((*_earlier(report), *_who(report), *_what(report, is_told), *_how_much(report, form, reckoning)))


def total_words(each: Total) -> str:
    noun = _STANDINGS[each.standing] + _NOUNS[each.direction]
    return f"{counted(each.count, noun)} {'of' if each.count == 1 else 'totalling'} {Money(each.amount, each.currency)}"


def cumulative(report: Report, form: Form) -> Decimal | None:
    """Of this report and those that it continues, as each form states its own."""
    if report.amount is None or (prior := report.choices.prior_amount) is None:
        return None
    if report.choices.kind is FilingKind.INITIAL:
        return None
    return Decimal(ceil(prior) + ceil(report.amount)) if form.whole_units else total((prior, report.amount))


def _earlier(report: Report) -> Iterator[str]:
    if (kind := report.choices.kind) is not FilingKind.INITIAL:
        reference = report.choices.prior_reference
        earlier = f"report {reference}" if reference.strip("0") else "an earlier one"
        yield f"This report {'amends' if kind is FilingKind.AMENDMENT else 'continues'} {earlier}."


def _who(report: Report) -> Iterator[str]:
    if names := list(map(_named, report.subjects)):
        are = "subjects of this report are" if names[1:] else "subject of this report is"
        yield f"The {are} {listed(names, _MOST_NAMED).removesuffix('.')}."
    for holder in report.others:
        if holder.role is PartyRole.HOLDER:
            yield f"The account holder{f', {holder.name},' if holder.name else ''} is not a subject."


def _named(party: ReportParty) -> str:
    return party.name or (
        f"the unidentified holder of account {party.accounts[0]}" if party.accounts else "unidentified"
    )


def _what(report: Report, is_told: bool) -> Iterator[str]:
    if not report.totals:
        return
    first, last = day_words(report.first_day), day_words(report.last_day)
    when = f"on {first}" if first == last else f"from {first} to {last}"
    where = f" on account{'s' * (len(report.accounts) > 1)} {listed(report.accounts, _MOST_NAMED)}"
    parts = listed(list(map(total_words, report.totals)), len(report.totals))
    needs_totals = not is_told or any(each.standing is not Standing.BOOKED for each in report.totals)
    yield f"The report covers activity{where * bool(report.accounts)} {when}{f': {parts}' * needs_totals}."


def _how_much(report: Report, form: Form, reckoning: Reckoning) -> Iterator[str]:
    if report.amount is None or report.currency is None:
        return
    sides = listed([f"the {_NOUNS[each]}s" for each in reckoning.of])
    sides += ", attempts included" * bool(reckoning.attempts)
    rounding = ", rounded up on the form" * (form.whole_units and report.amount % 1 != 0)
    yield f"The amount reported, for {sides}, is {Money(report.amount, report.currency)}{rounding}."
    if reckoning.rates:
        rates = [_rate_words(each, report.currency) for each in reckoning.rates]
        yield f"It was converted at {listed(rates, len(rates))}."
    if (so_far := cumulative(report, form)) is not None:
        yield f"With the earlier reports it comes to {Money(so_far, report.currency)}."


def _rate_words(rate: Rate, currency: str) -> str:
    when = f" on {day_words(rate.day)}" if rate.day else ""
    return f"{rate.rate:f} {currency} for 1 {rate.currency}{when} ({rate.source})"
