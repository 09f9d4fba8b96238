"""Which files can be attached, and under what name. No I/O."""

import re
import unicodedata

from tieout.domain.errors import BadInputError

MOST_BYTES = 8_000_000  # with its form, it fits in the largest request
MOST_FILES, MOST_REQUESTS = 100, 100
TOO_LARGE = f"a file can have at most {MOST_BYTES // 10**6} MB. Split it, or scan it at a lower resolution"
_LONGEST_STEM_BYTES, _LONGEST_ENDING = 150, 10
_FORBIDDEN = re.compile(r'[<>:"|?*]')
_DEVICE = re.compile(r"(con|prn|aux|nul|com\d|lpt\d)(\.|$)", re.IGNORECASE)
# The openings of a report to a regulator and of FinCEN's acknowledgement.
_OF_A_REPORT = re.compile(rb"<(\w+:)?EFiling(Batch|Submission)XML|<rentity_id>|== Reporter ==\r?\nOrganisation")


def safe_file_name(given: str) -> str:
    """One that any system can save, with no folder, nothing invisible, and its real ending last."""
    name = unicodedata.normalize("NFC", re.split(r"[/\\]", given)[-1])
    name = _FORBIDDEN.sub("_", "".join(each for each in " ".join(name.split()) if each.isprintable())).strip(". ")
    stem, dot, ending = name.rpartition(".")
    if not stem or len(ending) > _LONGEST_ENDING:
        stem, dot, ending = name, "", ""
    stem = stem.encode()[:_LONGEST_STEM_BYTES].decode(errors="ignore").rstrip(". ") or "file"
    return "_" * bool(_DEVICE.match(stem)) + stem + dot + ending


def check_content(content: bytes) -> None:
    if not content:
        raise BadInputError("file: it is empty")
    if len(content) > MOST_BYTES:
        raise BadInputError(f"file: {TOO_LARGE}")
    if _OF_A_REPORT.search(content[:2000]):
        raise BadInputError(
            "file: it tells of a report to a regulator, and everyone who works on cases sees attachments"
        )
