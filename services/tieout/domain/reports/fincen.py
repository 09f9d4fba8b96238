"""FinCEN's SAR batch XML (form 111), with one report in it."""

import re
from collections.abc import Iterator
from datetime import date
from itertools import count
from math import ceil
from xml.etree.ElementTree import Element

from tieout.domain.reports.fincen_parties import FincenParties
from tieout.domain.reports.fincen_rules import BLOCK, NAMESPACE, NO_PRIOR_ID, PREFIX, type_of
from tieout.domain.reports.forms import Form
from tieout.domain.reports.markup import DRAFT, Child, document, leaf, node
from tieout.domain.reports.problems import Problems
from tieout.domain.reports.stationery import Stationery
from tieout.domain.reports.summary import cumulative
from tieout_contracts.ledger import ChannelKind
from tieout_contracts.reports import FilingKind, Instrument, Report

_KINDS = {
    FilingKind.INITIAL: "InitialReportIndicator",
    FilingKind.AMENDMENT: "CorrectsAmendsPriorReportIndicator",
    FilingKind.CONTINUING: "ContinuingActivityReportIndicator",
}
_OTHER_ACTIVITY, _UNCHOSEN = "9999", "Not yet chosen"
_CUT = " [THE REST DOES NOT FIT: SHORTEN THE NOTE]"
_INSTRUMENT, _US_CASH, _FOREIGN_CASH, _FUNDS_TRANSFER, _CHECK = 6, 39, 32, 33, 37
_TRANSFERS = {ChannelKind.WIRE, ChannelKind.ACH, ChannelKind.INSTANT, ChannelKind.INTERNAL, ChannelKind.TRANSFER}


def write(report: Report, stationery: Stationery, day: date, draft: bool, problems: Problems) -> bytes:
    filer, form = stationery.filer, stationery.form
    assert filer.fincen is not None
    parties = FincenParties(filer, filer.fincen, problems)
    subjects = [parties.subject(each, report) for each in report.subjects] or [parties.nobody()]
    amount = problems.line("Amount", "" if report.amount is None else str(ceil(report.amount)), 15)
    activity = node(
        "Activity",
        leaf("EFilingPriorDocumentNumber", _prior_id(report, form)),
        leaf("FilingDateText", f"{day:%Y%m%d}"),
        leaf("FilingInstitutionNotetoFinCEN", DRAFT * draft),
        node("ActivityAssociation", *(leaf(tag, "Y") for tag in _kinds(report))),
        *parties.institution(report.branches),
        *subjects,
        _suspicious_activity(report, form, amount, problems),
        *_assets(report),
        *_narrative(report, form, problems),
    )
    root = node("EFilingBatchXML", leaf("FormTypeCode", "SARX"), activity)
    counts = {"PartyCount": len(subjects), "ActivityCount": 1, "ActivityAttachmentCount": 0, "AttachmentCount": 0}
    root.attrib = {f"xmlns:{PREFIX}": NAMESPACE, "TotalAmount": amount or "0"} | {k: str(v) for k, v in counts.items()}
    numbers = count(1)
    for element in root.iter():
        element.tag = f"{PREFIX}:{element.tag}"
        if len(element) and element is not root:
            element.set("SeqNum", str(next(numbers)))
    return document(root, draft)


def _kinds(report: Report) -> list[str]:
    """The amendment of a continuing report is both."""
    kind = report.choices.kind
    is_both = kind is FilingKind.AMENDMENT and report.choices.prior_amount is not None
    return [_KINDS[FilingKind.CONTINUING]] * is_both + [_KINDS[kind]]


def _prior_id(report: Report, form: Form) -> str:
    if report.choices.kind is FilingKind.INITIAL:
        return ""
    given = report.choices.prior_reference
    return given if form.reference_pattern.fullmatch(given) else NO_PRIOR_ID


def _suspicious_activity(report: Report, form: Form, amount: str, problems: Problems) -> Element:
    so_far = cumulative(report, form)
    other = problems.line("Other activity", report.choices.other_activity, 50) if report.codes else _UNCHOSEN
    return node(
        "SuspiciousActivity",
        leaf("AmountUnknownIndicator", "" if amount else "Y"),
        leaf("CumulativeTotalViolationAmountText", problems.line("Cumulative amount", str(so_far or ""), 15)),
        leaf("SuspiciousActivityFromDateText", f"{report.first_day:%Y%m%d}"),
        leaf("SuspiciousActivityToDateText", f"{report.last_day:%Y%m%d}" * (report.last_day != report.first_day)),
        leaf("TotalSuspiciousAmountText", amount),
        *(
            node(
                "SuspiciousActivityClassification",
                leaf("OtherSuspiciousActivityTypeText", other * (code in form.codes_for_other)),
                leaf("SuspiciousActivitySubtypeID", code),
                leaf("SuspiciousActivityTypeID", type_of(code)),
            )
            for code in [each.id for each in report.codes] or [_OTHER_ACTIVITY]
        ),
    )


def _assets(report: Report) -> Iterator[Child]:
    for subtype in dict.fromkeys(filter(None, map(_instrument, report.instruments))):
        yield node("Assets", leaf("AssetSubtypeID", subtype), leaf("AssetTypeID", _INSTRUMENT))


def _instrument(used: Instrument) -> int | None:
    if used.channel_kind is ChannelKind.CASH:
        return _US_CASH if used.currency == "USD" else _FOREIGN_CASH
    if used.channel_kind is ChannelKind.CHEQUE:
        return _CHECK
    return _FUNDS_TRANSFER if used.channel_kind in _TRANSFERS else None


def _narrative(report: Report, form: Form, problems: Problems) -> Iterator[Child]:
    text = problems.line("Narrative", f"{report.summary} {report.narrative}") or _UNCHOSEN
    if not problems.fits("Narrative", text, form.narrative_characters):
        text = text[: form.narrative_characters - len(_CUT)].rstrip() + _CUT
    for number, block in enumerate(blocks(text), 1):
        sequence = leaf("ActivityNarrativeSequenceNumber", number)
        yield node("ActivityNarrativeInformation", sequence, leaf("ActivityNarrativeText", block))


def blocks(text: str) -> Iterator[str]:
    """None may start or end with a space, so they part inside a word, and join exactly if nothing is put between."""
    while len(text) > BLOCK:
        window = text[BLOCK - 200 : BLOCK + 1]
        cuts = [*re.finditer(r"(?<=[^\W\d])(?=[^\W\d])", window)] or [*re.finditer(r"(?<=\S)(?=\S)", window)]
        cut = BLOCK - 200 + cuts[-1].start() if cuts else BLOCK
        yield text[:cut].rstrip()
        text = text[cut:].lstrip()
    yield text
