"""Finds a pack's phrases in a message."""

import re
from collections.abc import Iterable
from functools import lru_cache

_FOLDED = str.maketrans("‘’*_`\u00a0\u202f‑–", "''     --") | {ord("İ"): "i"}
_HYPHEN = re.compile(r"(?<=[a-z])-(?=[a-z0-9])|(?<=\d)-(?=[a-z])")


@lru_cache(64)  # one sentence is held to many lists in turn
def fold(text: str) -> str:
    """Lower case, without emphasis or hyphens, and of the same length, so that offsets carry over."""
    return _HYPHEN.sub(" ", text.translate(_FOLDED).lower())


def any_of(phrases: Iterable[str]) -> str:
    return "|".join(re.escape(phrase).replace(r"\ ", r"\s+") for phrase in sorted(phrases, key=len, reverse=True))


@lru_cache(4096)
def pattern_of(phrases: tuple[str, ...]) -> re.Pattern[str]:
    """Matches whole phrases in folded text, the longest first, with or without a final "s"."""
    return re.compile(rf"(?<!\w)({any_of(map(fold, phrases)) or '(?!)'})(?:'?s)?(?!\w)")


def uses(phrases: tuple[str, ...], folded: str) -> bool:
    # Most lists have nothing in most texts, and are then never compiled.
    return any(word in folded for word in _openings(phrases)) and pattern_of(phrases).search(folded) is not None


@lru_cache(4096)
def _openings(phrases: tuple[str, ...]) -> frozenset[str]:
    return frozenset(fold(phrase).partition(" ")[0] for phrase in phrases)
