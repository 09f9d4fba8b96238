"""Sentences about the customer's record, the alert, earlier alerts and habits."""

from collections.abc import Sequence
from itertools import groupby

from tieout.domain.english.countries import country_words
from tieout.domain.indicators import IndicatorBook
from tieout.domain.proof.wording.points import holder_words, indicator_words, record_words
from tieout.domain.proof.wording.story.page import Page, UntellableError, joint
from tieout.domain.proof.wording.story.terms import id_words, period_name, quotation, quote_words
from tieout.domain.proof.wording.terms import counted
from tieout_contracts import statements as s

LISTS = {
    s.Entry.ACCOUNT: ("holds account", "holds accounts"),
    s.Entry.JOINT_HOLDER: ("has the joint holder", "has the joint holders"),
    s.Entry.OWNER: ("is owned by", "is owned by"),
    s.Entry.SIGNER: ("has the authorised signer", "has the authorised signers"),
}
FLAGS = "the activity under review included "
HABITS = "as was their habit in {} of the previous {} months, the customer's regular activity included "
OUTCOMES = {s.Outcome.CLOSED: "was closed", s.Outcome.ESCALATED: "was escalated"}


def tell_records(page: Page, records: Sequence[s.Record], book: IndicatorBook) -> None:
    match records:
        case [s.Alerted() as alert]:
            _alert(page, alert)
        case [s.EarlierAlerts() as count, *earlier] if earlier:
            _earlier(page, count, earlier)
        case [s.Holder() as holder]:
            page.mark("another customer, ", holder_words(holder), None, holder)
        case [s.Habitual() | s.Flagged(), *_]:
            _indicators(page, records, book)
        case _:
            _profile(page, records)


def _alert(page: Page, alert: s.Alerted) -> None:
    words = f"account {id_words(alert.account)} for {period_name(alert.period)}"
    words += (
        f" (dates and times are in {alert.zone if alert.zone == 'UTC' else quotation(alert.zone)})"
        if alert.zone
        else ""
    )
    reason = f", raised with the reason {quote_words(alert.reason)}" if alert.reason else ""
    page.mark("the review follows an alert on ", words + reason, None, alert)


def _earlier(page: Page, count: s.EarlierAlerts, alerts: Sequence[s.Record]) -> None:
    page.mark("the customer had ", counted(count.figure, "earlier alert"), None, count)
    page.text += " with a decision on record" + (": " if count.figure.value == len(alerts) else ", including ")
    for place, alert in enumerate(alerts):
        if not isinstance(alert, s.AlertedBefore):
            raise UntellableError
        reason = f" with the reason {quote_words(alert.reason)}" if alert.reason else ""
        words = f"{quotation(alert.id)} for {period_name(alert.period)}{reason}, which {OUTCOMES[alert.outcome]}"
        page.mark(joint(place, len(alerts), ";"), words, None, alert)


def _indicators(page: Page, records: Sequence[s.Record], book: IndicatorBook) -> None:
    """Red flags, or else habits that were seen equally often."""
    matches = [each for each in records if isinstance(each, s.Flagged | s.Habitual)]
    leads = {
        HABITS.format(f"at least {each.months}" if each.months != each.of else "each", each.of)
        if isinstance(each, s.Habitual)
        else FLAGS
        for each in matches
    }
    if len(matches) < len(records) or len(leads) > 1:
        raise UntellableError
    page.text += leads.pop()
    for place, record in enumerate(matches):
        page.mark(joint(place, len(records), ";"), indicator_words(record.indicator, book), None, record)


def _profile(page: Page, records: Sequence[s.Record]) -> None:
    page.text += "the customer"
    if isinstance(name := records[0], s.OnRecord) and name.entry is s.Entry.NAME and records[1:]:
        page.mark(", ", quotation(name.text), None, name)
        page.text, records = f"{page.text},", records[1:]
    runs = [list(run) for _, run in groupby(records, _listed_as)]
    for place, run in enumerate(runs):
        page.text += joint(place, len(runs)) or " "
        for member, record in enumerate(run):
            lead, value = _record_words(record, len(run) > 1)
            page.mark(joint(member, len(run)) or f"{lead} ", value, None, record)


def _listed_as(record: s.Record) -> object:
    return record.entry if isinstance(record, s.OnRecord) and record.entry in LISTS else record


def _record_words(record: s.Record, is_plural: bool) -> tuple[str, str]:
    match record:
        case s.OnRecord(entry, text) if entry in LISTS:
            return LISTS[entry][is_plural], id_words(text) if entry is s.Entry.ACCOUNT else quotation(text)
        case s.OnRecord(s.Entry.COUNTRY, code) if country := country_words(code):
            return "is based in", country
        case s.OnRecord(s.Entry.ADDRESS, address):
            return "has the address", quotation(address)
        case s.Happened(s.Event.JOINED):
            lead, day = record_words(record)
            return "has been with the bank since" if lead == "was onboarded on" else lead, day
    if isinstance(record, s.CaseRecord | s.Shared | s.Holder) or is_plural:
        raise UntellableError
    return record_words(record)
