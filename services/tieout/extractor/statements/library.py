"""Finds the facts in words that a text may bear on, by the words that they share."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from functools import cache, lru_cache

import numpy as np

from tieout.domain.knowledge.facts import WordedFact
from tieout.extractor.statements.wordings import Wordings, stems
from tieout.extractor.tagger.network import Scores

Weights = dict[str, float]

_REMEMBERED_TEXTS = 1024


class Index:
    def __init__(self, texts: Sequence[Weights]) -> None:
        found: defaultdict[str, dict[int, float]] = defaultdict(dict)
        for place, weights in enumerate(texts):
            for stem, weight in weights.items():
                found[stem][place] = weight
        self._size = len(texts)
        self._having = {stem: (np.array([*each]), np.array([*each.values()])) for stem, each in found.items()}

    def cosines(self, text: Weights) -> Scores:
        total = np.zeros(self._size)
        for stem in (each for each in text if each in self._having):
            places, weights = self._having[stem]
            total[places] += text[stem] * weights
        return total


class Library:
    def __init__(self, facts: Sequence[WordedFact]) -> None:
        self.facts = facts
        worded = [[stems(each) for each in (fact.says, *fact.affirmed_by, *fact.denied_by)] for fact in facts]
        phrases = [stems(" ".join(each for phrases in fact.about for each in phrases)) for fact in facts]
        self._topical = {stem for each in phrases for stem in each}
        whole = [[*about, *(s for each in own for s in each)] for about, own in zip(phrases, worded, strict=True)]
        counts = Counter(stem for each in whole for stem in set(each))
        self._rarity = {stem: math.log((len(facts) + 10) / count) for stem, count in counts.items()}
        self._wholes = list(map(self._weights, whole))
        self._by_fact = Index(self._wholes)
        self._by_wording = Index([self._weights(each) for own in worded for each in own])
        self._firsts = np.cumsum([0, *map(len, worded)])[:-1]
        self._of = lru_cache(_REMEMBERED_TEXTS)(lambda text: self._weights(stems(text)))
        self.wordings = cache(lambda at: Wordings(facts[at], self._rarity_of))

    def likeness(self, text: str) -> Scores:
        """To each fact: the mean of its cosines with all that the fact has, and with its nearest wording."""
        weights = self._of(text)
        likeness: Scores = self._by_fact.cosines(weights)
        return (likeness + np.maximum.reduceat(self._by_wording.cosines(weights), self._firsts)) / 2

    def strangeness(self, text: str, at: int) -> float:
        """How much of it, by weight, is in words that none of that fact's wordings has."""
        return sum(weight**2 for stem, weight in self._of(text).items() if stem not in self._wholes[at])

    def elsewhere(self, text: str, at: int) -> float:
        """How much of it is in words that other facts are about, and that one never has."""
        weights = self._of(text).items()
        return sum(weight**2 for stem, weight in weights if stem in self._topical and stem not in self._wholes[at])

    def coverage(self, text: str, at: int) -> float:
        """How much of what that fact says is in it."""
        said = set(stems(text))
        return sum(weight**2 for stem, weight in self._of(self.facts[at].says).items() if stem in said)

    def _weights(self, words: Iterable[str]) -> Weights:
        """TF-IDF, of unit length."""
        weights = {stem: (1 + math.log(count)) * self._rarity_of(stem) for stem, count in Counter(words).items()}
        length = math.hypot(*weights.values())
        return {stem: weight / length for stem, weight in weights.items()}

    def _rarity_of(self, stem: str) -> float:
        """A word that no fact has is as rare as can be."""
        return self._rarity.get(stem) or math.log(len(self.facts) + 10)
