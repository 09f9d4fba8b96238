"""How names are compared in a search."""

import re
import unicodedata
from functools import lru_cache

_LONGEST = 200
# Letters that do not come apart into a plain one and an accent, and marks that do not end a word.
PLAIN_LETTERS = {"ø": "o", "ł": "l", "đ": "d", "ð": "d", "\u0131": "i", "æ": "ae", "œ": "oe", "þ": "th", "ß": "ss"}
_PLAIN = str.maketrans(PLAIN_LETTERS)
_DROPPED = re.compile("[\u0300-\u036f'\u2019]")


@lru_cache(maxsize=10_000)
def plain_words(name: str) -> str:
    """Without case, accents or punctuation, and one space apart."""
    plain = _DROPPED.sub("", unicodedata.normalize("NFKD", name[:_LONGEST]).casefold()).translate(_PLAIN)
    return " ".join(re.findall(r"[^\W_]+", plain[:_LONGEST]))
