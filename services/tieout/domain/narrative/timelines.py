"""An entry in a timeline, such as "9 June – $500 sent to Bolt", as a sentence."""

import re
from collections.abc import Callable

from tieout.domain.narrative.layout import Span, Wording

_ENTRY = re.compile(r"\s*((?:[A-Z][a-z]+\.? )?\d[\w:/., -]{2,24}?)\s*(?::\s|\s[-–—]\s)\s*(.+?)\.?\s*", re.DOTALL)
_LAST_BUT_ONE = re.compile(r"; and$")  # of a list, as its marker is
_JOINS = re.compile(r"[,;:(]\D|\b(and|then|after|before|of it|followed)\b")


def time_of(text: str) -> str:
    """The words that date an entry, if it is one. In "9 June – 16 June: …" the dash is a range's."""
    return entry[1] if (entry := _ENTRY.fullmatch(text)) and not _ENTRY.fullmatch(entry[2]) else ""


def worded(span: Span, note: str, reads: Callable[[str], bool]) -> Wording:
    """Its time goes before a clause, and after a phrase that tells of one thing."""
    text = _LAST_BUT_ONE.sub("", note[slice(*span)])
    if time_of(text) and (entry := _ENTRY.fullmatch(text)):
        when, what = ((entry[n], span[0] + entry.start(n)) for n in (1, 2))
        for word in (each for each in ("on", "at", "in") if reads(f"a transfer {each} {entry[1]}")):
            fronted, trailing = Wording.of(f"{word} ", when, ", ", what), Wording.of(what, f" {word} ", when)
            is_a_phrase = not reads(fronted.text) and not _JOINS.search(entry[2]) and reads(trailing.text)
            return trailing if is_a_phrase else fronted
    return Wording.of((text, span[0]))
