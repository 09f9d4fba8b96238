"""FinCEN's rules for a SAR batch that its schema does not hold. It reads the file, and so checks anyone's."""

import re
from collections import Counter
from collections.abc import Iterator
from copy import deepcopy
from datetime import date
from enum import StrEnum
from xml.etree.ElementTree import Element

from tieout.domain.reports.forms import Form
from tieout.domain.reports.markup import Parsed
from tieout.domain.reports.problems import listed
from tieout_contracts.reports import Problem, ProblemKind

NAMESPACE, PREFIX = "www.fincen.gov/base", "fc2"
BLOCK, MOST_BLOCKS = 4000, 5
NO_PRIOR_ID = "0" * 14
_FILLERS = {
    *("aka", "computer generated", "customer", "dba", "n/a", "non customer", "none", "not applicable", "other", "same"),
    *("same as above", "see above", "see narrative", "signature card", "t/a", "unknown", "various", "xx"),
}
_WHOLE_DOLLARS = re.compile(r"0|[1-9][0-9]{0,14}")

Fault = tuple[str, str]  # a field, and what is wrong with it


class PartyType(StrEnum):
    TRANSMITTER = "35"
    TRANSMITTER_CONTACT = "37"
    FILER = "30"
    CONTACT_OFFICE = "8"
    INSTITUTION = "34"
    SUBJECT = "33"
    BRANCH = "46"
    ACCOUNT_HELD_AT = "41"


_ONCE = (PartyType.TRANSMITTER, PartyType.TRANSMITTER_CONTACT, PartyType.FILER, PartyType.CONTACT_OFFICE)


def is_filler(text: str) -> bool:
    return " ".join(text.casefold().replace("-", " ").split()) in _FILLERS


def type_of(subtype: str) -> str:
    """A subtype's number begins with its type's: 114 and 1999 are of type 1, and 1101 of type 11."""
    return subtype[: -3 if subtype.endswith("999") else -2]


def check_rules(parsed: Parsed, form: Form) -> list[Problem]:
    faults = dict.fromkeys(_faults(deepcopy(parsed.root), parsed.prefixes, form))
    return [Problem(field=field, kind=ProblemKind.INVALID, message=words, blocks=True) for field, words in faults]


def _faults(root: Element, prefixes: list[tuple[str, str]], form: Form) -> Iterator[Fault]:
    if root.tag != f"{{{NAMESPACE}}}EFilingBatchXML":
        yield "File", f"Its root is not EFilingBatchXML in the namespace {NAMESPACE}."
        return
    if any(address == NAMESPACE and prefix != PREFIX for prefix, address in prefixes):
        yield "Prefix", f"Every element must be written with {PREFIX}:."
    for element in root.iter():
        element.tag = element.tag.removeprefix(f"{{{NAMESPACE}}}")
    yield from _batch(root)
    yield from (fault for each in root.iter() if len(each) == 0 for fault in _value(each.tag, each.text or ""))
    for activity in root.findall("Activity"):
        yield from (*_kind(activity, form), *_parties(activity), *_amount(activity), *_dates(activity))
        yield from (*_codes(activity, form), *_narrative(activity, form))


def _texts(within: Element, path: str) -> list[str]:
    return [each.text or "" for each in within.findall(path)]


def _repeated(values: list[str]) -> list[str]:
    return [value for value, times in Counter(values).items() if times > 1]


def _batch(root: Element) -> Iterator[Fault]:
    amounts = _texts(root, "Activity/SuspiciousActivity/TotalSuspiciousAmountText")
    expected = {
        "TotalAmount": sum(int(each) for each in amounts if _WHOLE_DOLLARS.fullmatch(each)),
        "PartyCount": _texts(root, "Activity/Party/ActivityPartyTypeCode").count(PartyType.SUBJECT),
        "ActivityCount": len(root.findall("Activity")),
        "ActivityAttachmentCount": len(root.findall("Activity/ActivitySupportDocument")),
    }
    for name, value in expected.items():
        if root.get(name) != str(value):
            yield name, f"It is {root.get(name, 'missing')}, and the file's contents make it {value}."
    if not expected["ActivityCount"]:
        yield "Activity", "The file holds no report."
    if repeated := _repeated([each.attrib["SeqNum"].lstrip("0") for each in root.findall(".//*[@SeqNum]")]):
        yield "SeqNum", f"{listed(repeated)} is used more than once."


def _value(tag: str, text: str) -> Iterator[Fault]:
    field = "Narrative" if tag == "ActivityNarrativeText" else tag
    if not text.isprintable():
        yield field, "It holds a line break, a tab or another character that cannot be printed."
    if text != text.strip():
        yield field, "It starts or ends with a space."
    if tag.startswith(("Raw", "Occupation", "AccountNumber", "PartyIdentificationNumber")) and is_filler(text):
        yield field, f"'{text}' is barred outside the narrative. Flag the field as unknown."
    is_partly_known = tag == "IndividualBirthDateText" and "00" in (text[4:6], text[6:])
    if tag.endswith("DateText") and text and not (is_partly_known or _day(text)):
        yield field, f"{text} is not a real date, written as YYYYMMDD."
    if tag.endswith("AmountText") and text and not _WHOLE_DOLLARS.fullmatch(text):
        yield field, f"{text} is not whole dollars, in digits alone."


def _day(text: str | None) -> date | None:
    try:
        return date.fromisoformat(text) if text and re.fullmatch("[0-9]{8}", text) else None
    except ValueError:
        return None


def _kind(activity: Element, form: Form) -> Iterator[Fault]:
    flags = {each.tag for each in activity.findall("ActivityAssociation/*") if each.text == "Y"}
    follows = bool(flags & {"ContinuingActivityReportIndicator", "CorrectsAmendsPriorReportIndicator"})
    prior = activity.findtext("EFilingPriorDocumentNumber", "")
    if follows == ("InitialReportIndicator" in flags):
        yield "Kind of report", "It must be initial, or else continuing or an amendment."
    elif follows and not form.reference_pattern.fullmatch(prior):
        yield "Prior report", f"Give {form.reference_words}."
    elif prior and not follows:
        yield "Prior report", "An initial report has none."


def _parties(activity: Element) -> Iterator[Fault]:
    found = Counter(_texts(activity, "Party/ActivityPartyTypeCode"))
    for kind in (*_ONCE, PartyType.INSTITUTION, PartyType.SUBJECT):
        if not found[kind] or (found[kind] > 1 and kind in _ONCE):
            needed = "one" if kind in _ONCE else "at least one"
            yield kind.name.replace("_", " ").capitalize(), f"The report has {found[kind]}, and needs {needed}."


def _amount(activity: Element) -> Iterator[Fault]:
    tags = ("TotalSuspiciousAmountText", "AmountUnknownIndicator", "NoAmountInvolvedIndicator")
    if sum(bool(activity.findtext(f"SuspiciousActivity/{tag}")) for tag in tags) != 1:
        yield "Amount", "Give one of these: an amount, that it is unknown, or that there is none."


def _dates(activity: Element) -> Iterator[Fault]:
    filed = _day(activity.findtext("FilingDateText"))
    first, last = (_day(activity.findtext(f"*/SuspiciousActivity{end}DateText")) for end in ("From", "To"))
    if first and last and last < first:
        yield "Dates", "The activity ends before it starts."
    if filed and (latest := last or first) and filed < latest:
        yield "Dates", "The activity is later than the filing date."
    if filed and any(born > f"{filed:%Y%m%d}" for born in _texts(activity, "Party/IndividualBirthDateText")):
        yield "Dates", "A date of birth is later than the filing date."


def _codes(activity: Element, form: Form) -> Iterator[Fault]:
    entries = activity.findall("SuspiciousActivity/SuspiciousActivityClassification")
    subtypes = [each.findtext("SuspiciousActivitySubtypeID", "") for each in entries]
    if not entries:
        yield "Codes", "The report has none."
    if repeated := _repeated(subtypes):
        yield "Codes", f"{listed(repeated)} is given more than once."
    for subtype, entry in zip(subtypes, entries, strict=True):
        if subtype not in form.by_id:
            yield "Codes", f"The form has no code {subtype}."
        elif (given := entry.findtext("SuspiciousActivityTypeID")) != type_of(subtype):
            yield "Codes", f"{subtype} belongs under type {type_of(subtype)}, not {given}."
        elif (subtype in form.codes_for_other) != bool(entry.findtext("OtherSuspiciousActivityTypeText")):
            yield "Other activity", f"{subtype}: a description goes with 'other', and only with that."


def _narrative(activity: Element, form: Form) -> Iterator[Fault]:
    blocks = _texts(activity, "ActivityNarrativeInformation/ActivityNarrativeText")
    numbers = _texts(activity, "ActivityNarrativeInformation/ActivityNarrativeSequenceNumber")
    if not (blocks and all(blocks)):
        yield "Narrative", "It is empty, or one of its blocks is."
    if numbers != [str(each + 1) for each in range(min(len(blocks), MOST_BLOCKS))]:
        yield "Narrative", f"Its blocks must be numbered in order, from 1 to at most {MOST_BLOCKS}."
    if any(len(each) > BLOCK for each in blocks) or sum(map(len, blocks)) > form.narrative_characters:
        yield "Narrative", f"A block takes {BLOCK:,} characters, and the whole {form.narrative_characters:,}."
