"""Finds which of many names a text mentions, whatever its case, accents and punctuation."""

import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING

from tieout.domain.searching import PLAIN_LETTERS

if TYPE_CHECKING:
    from polars import Series

_UNSPACED = re.compile("[\u0e00-\u0eff\u3040-\u9fff]")  # Thai, Lao, Chinese and Japanese
_AS_IN_PAYMENTS = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue", "ø": "oe", "å": "aa"})
_PUNCTUATION = re.compile(r"[-'\u2019.]")
_LEGAL_FORM = re.compile(r"(?<= )[A-Z]{2,4}$")
_ESCAPES = re.compile(r"(?<!\\)(?:\\+u[0-9a-fA-F]{4})+")


class Names:
    """Polars is imported on use, so that no service waits for it at its start."""

    def __init__(self, names: Iterable[str]) -> None:
        forms = [(name, form) for name in set(names) for form in _forms(name)]
        self._names: dict[str, set[str]] = defaultdict(set)
        for (name, _), words in zip(forms, _words([form for _, form in forms]), strict=True):
            if words.strip():
                self._names[words.strip() if _UNSPACED.search(words) else words].add(name)

    def __bool__(self) -> bool:
        return bool(self._names)

    def in_each(self, texts: Sequence[str | bytes]) -> list[set[str]]:
        if not (self._names and texts):
            return [set() for _ in texts]
        plain = _words([_unescaped(each) for each in texts])
        found = plain.str.extract_many(list(self._names), overlapping=True).to_list()
        return [{name for form in forms for name in self._names[form]} for forms in found]


def _forms(name: str) -> set[str]:
    """With the surname at either end, in each spelling, and with LLC as L.L.C."""
    forms = set()
    for spelt in {name, name.lower().translate(_AS_IN_PAYMENTS)}:
        for words in (spelt.split(), _PUNCTUATION.sub("", spelt).split()):
            forms |= {" ".join(each) for each in (words, words[-1:] + words[:-1], words[1:] + words[:1])}
    return forms | {_LEGAL_FORM.sub(lambda letters: " ".join(letters[0]), name)}


def _unescaped(text: str | bytes) -> str:
    """Letters and punctuation that JSON has written as numbers, also inside other JSON."""
    text = text.decode(errors="replace") if isinstance(text, bytes) else text
    return _ESCAPES.sub(_letters, text) if "\\u" in text else text


def _letters(escapes: re.Match[str]) -> str:
    return bytes.fromhex(escapes[0].replace("\\", "").replace("u", "")).decode("utf-16-be", errors="replace")


def _words(texts: Sequence[str]) -> "Series":
    """With one space before and after each word. A line break that JSON has escaped is a space too.

    NULs go with the accents, since UTF-16 has one beside each plain letter.
    """
    import polars as pl

    padded = " " + pl.Series(texts, dtype=pl.String) + " "
    plain = padded.str.normalize("NFKD").str.to_lowercase().str.replace_all(r"[\p{M}\x00]", "")
    return plain.str.replace_many(PLAIN_LETTERS).str.replace_all(r"(?:\\+[nrt]|[^\p{L}\p{N}])+", " ")
