"""Reads a name or an address that the records hold as one text into the parts that forms ask for."""

import re

from tieout.domain.english.countries import country_names
from tieout_contracts.ledger import CustomerKind
from tieout_contracts.reports import Address, Details

_LEGAL_FORM = re.compile(
    r"(?i:\b(inc|incorporated|corp|corporation|co|company|llc|llp|lp|pllc|pc|ltd|limited|plc|gmbh|ag|sa|sarl|sas|srl"
    r"|spa|sl|lda|ltda|kg|ug|bv|nv|ab|aps|oy|oyj|uab|kft|sro|cic|pty|pte|bhd|fze|fzco"
    r"|trust|foundation|bank|group|holdings|partners|services)$)|[&\d]"
)
_ASIDE = re.compile(r"\s*\([^()]*\)$")
_TITLE = re.compile(r"^(mr|mrs|ms|miss|mx|dr)\.? ", re.IGNORECASE)
_SPLITS = tuple(
    map(
        re.compile,
        (
            r"(?P<last_name>[^,]+), (?!(?:Jr|Sr|II|III|IV)\b)(?P<first_name>[^\s,]+)(?: (?P<middle_name>[^,]+))?",
            r"(?P<first_name>[^\s,]+) (?:(?P<middle_name>[A-Z]\.?) )?(?P<last_name>[^\s,]+)",
        ),
    )
)
_TOWN = r"(?P<street>.+), (?P<city>[^,\d]+?)"
_ADDRESSES = {
    "US": re.compile(_TOWN + r",? (?P<state>(?!US)[A-Z]{2})(,? (?P<postcode>\d{5}(-\d{4})?))?"),
    "CA": re.compile(_TOWN + r",? (?P<state>(?!CA)[A-Z]{2})(,? (?P<postcode>[A-Z]\d[A-Z] ?\d[A-Z]\d))?"),
    "AU": re.compile(_TOWN + r",? (?P<state>ACT|NSW|NT|QLD|SA|TAS|VIC|WA)(,? (?P<postcode>\d{4}))?"),
    "GB": re.compile(_TOWN + r",? (?P<postcode>[A-Z]{1,2}\d[A-Z\d]? ?\d[A-Z]{2})"),
}


def read_name(name: str, kind: CustomerKind | None) -> Details:
    """One that could be split in several ways stays whole, as the last name. Two words alone show no kind."""
    name = " ".join(name.split())
    if not name:
        return Details(kind=kind)
    bare = _ASIDE.sub("", name) or name
    if kind is CustomerKind.BUSINESS or (kind is None and _LEGAL_FORM.search(bare.replace(".", ""))):
        return Details(kind=CustomerKind.BUSINESS, last_name=name)
    split = next(filter(None, (each.fullmatch(_TITLE.sub("", bare)) for each in _SPLITS)), None)
    parts = split.groupdict("") if split else {"last_name": bare}
    return Details().model_copy(update={"kind": CustomerKind.PERSON if _TITLE.match(bare) else kind, **parts})


def country_code(text: str) -> str:
    """Of a country's code or its name. Anything else is left for the caller to refuse."""
    named = (code for code, names in country_names().items() if text.casefold() in map(str.casefold, names))
    return text.upper() if not text or text.upper() in country_names() else next(named, text)


def read_address(text: str, country: str) -> Address:
    """One that is not in its country's usual layout stays whole, as the street."""
    line = ", ".join(" ".join(part.split()).strip(",") for part in text.splitlines() if part.strip())
    found = layout.fullmatch(line) if (layout := _ADDRESSES.get(country)) else None
    return Address(country=country).model_copy(update=found.groupdict("") if found else {"street": line})
