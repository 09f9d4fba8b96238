"""Says whether a text is nearer the true ways of putting a fact or the false ones, minding what each denies."""

import math
import re
from collections import Counter
from collections.abc import Callable
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from tieout.domain.knowledge.facts import WordedFact
from tieout.extractor.exchanges import REMEMBERED_MESSAGES
from tieout.extractor.phrases import fold

_STEM_LETTERS = 5
_WORD = re.compile(r"[a-z]{2,}|\d+")
_NEGATION = re.compile(r"n't\b|\b(?:not|no|never|nothing|nobody|none|neither|cannot|(?:is|does|do|ca|wo|are)nt)\b")
_OPENING_ANSWER = re.compile(r"^\W*(?:yes|no|nope|not quite|not at all|afraid not)[,.!:] ")
_CLAUSE_END = re.compile(r"[;:,.?] | (?:but|because|so|unless|though) ")
_SMOOTHING = 0.5


class Wording(NamedTuple):
    stems: frozenset[str]
    grams: frozenset[object]  # words and pairs of words, each with whether it follows a negation
    negative: bool  # its first clause is


class Wordings:
    def __init__(self, fact: WordedFact, rarity: Callable[[str], float]) -> None:
        self._rarity = rarity
        self._true, self._false = (list(map(_read, side)) for side in ((fact.says, *fact.affirmed_by), fact.denied_by))
        self._counts = [Counter(gram for each in side for gram in each.grams) for side in (self._true, self._false)]

    def signs(self, text: str) -> list[float]:
        """For each side, its nearest wording: as it stands, of the same polarity, and of the other. Then the lean."""
        own, signs = _read(text), []
        for side in (self._true, self._false):
            signs.append(max(len(own.grams & w.grams) / math.sqrt(len(own.grams) * len(w.grams) or 1) for w in side))
            alike = [(each.negative == own.negative, self._likeness(own, each)) for each in side]
            signs += [max((near for same, near in alike if same == kind), default=0) for kind in (True, False)]
        return [*signs, self._lean(own), own.negative]

    def _likeness(self, one: Wording, other: Wording) -> float:
        shared, *lengths = map(self._weight, (one.stems & other.stems, one.stems, other.stems))
        return shared / math.sqrt(math.prod(lengths) or 1)

    def _weight(self, stems: frozenset[str]) -> float:
        return math.fsum(map(self._rarity, stems))

    def _lean(self, own: Wording) -> float:
        """From -1 to 1: how much more often its words are in the true wordings."""
        true, false = self._counts
        odds = (
            (true[gram] / len(self._true) + _SMOOTHING / len(self._true))
            / (false[gram] / len(self._false) + _SMOOTHING / len(self._true))
            for gram in own.grams
        )
        return math.tanh(math.fsum(map(math.log, odds)) / math.sqrt(len(own.grams) or 1))


@lru_cache(REMEMBERED_MESSAGES)
def _read(text: str) -> Wording:
    clauses = _CLAUSE_END.split(_OPENING_ANSWER.sub("", fold(text)))
    marked = [
        (stem, place > 0)
        for clause in clauses
        for place, part in enumerate(_NEGATION.split(clause, maxsplit=1))
        for stem in stems(part)
    ]
    words = [stem for stem, _ in marked]
    return Wording(frozenset(words), frozenset((*marked, *pairwise(words))), _NEGATION.search(clauses[0]) is not None)


def stems(text: str) -> list[str]:
    return [word.removesuffix("s")[:_STEM_LETTERS] for word in _WORD.findall(fold(text))]
