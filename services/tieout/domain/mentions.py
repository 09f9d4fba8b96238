"""Finds which of many names a text mentions, whatever its case, accents and punctuation."""

import json
import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from polars import Series

_UNSPACED = re.compile("[\u0e00-\u0eff\u3040-\u9fff]")  # Thai, Lao, Chinese and Japanese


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
        plain = _words([each.decode(errors="replace") if isinstance(each, bytes) else each for each in texts])
        found = plain.str.extract_many(list(self._names), overlapping=True).to_list()
        return [{name for form in forms for name in self._names[form]} for forms in found]


def _forms(name: str) -> set[str]:
    """With the surname at either end, and as JSON that is all ASCII spells it."""
    words = name.split()
    orders = {" ".join(each) for each in (words, words[-1:] + words[:-1], words[1:] + words[:1])}
    return orders | {json.dumps(spelt) for each in orders for spelt in (each, each.upper())}


def _words(texts: Sequence[str]) -> "Series":
    """With one space before and after each word. A line break that JSON has escaped is a space too."""
    import polars as pl

    padded = " " + pl.Series(texts, dtype=pl.String) + " "
    plain = padded.str.normalize("NFKD").str.to_lowercase().str.replace_all(r"\p{M}", "")
    return plain.str.replace_all(r"(?:\\+[nrt]|[^\p{L}\p{N}])+", " ")
