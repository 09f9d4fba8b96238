"""A second opinion, from the words alone. Its mistakes are seldom the network's, so the two are blended."""

import re
from collections.abc import Sequence
from functools import lru_cache
from itertools import combinations, pairwise
from pathlib import Path

import numpy as np
import yaml

from tieout.extractor.phrases import fold
from tieout.extractor.sentences import split
from tieout.extractor.tagger import layout
from tieout.extractor.tagger.network import Scores

STEPS = 16  # to a unit of log-odds, since the weights are stored as whole numbers
_MOST_PARTS = 50
_STEM_LETTERS = 6
_LONGEST_ANSWER = 4  # words, of a sentence that means nothing without its question
_WORD = re.compile(r"[a-z']+|\d+|[?£%]")
_THEMES = {
    name: re.compile(rf"(?<!\w)(?:{'|'.join(words)})(?!\w)")
    for name, words in yaml.load(Path(__file__).with_name("themes.yaml").read_bytes(), yaml.CSafeLoader).items()
}


def terms(context: str, sentence: str, speaker: int) -> list[str]:
    """Its words and pairs of words, and a customer's themes, marked with who spoke them."""
    own = _stems(sentence)
    asked = _stems(context)[-layout.CONTEXT_TOKENS :] if len(sentence.split()) <= _LONGEST_ANSWER else ()
    found = [*own, *map(" ".join, pairwise(own)), *(f">{stem}" for stem in asked)]
    if speaker == layout.CUSTOMER:
        found += [theme for each in split(sentence)[:_MOST_PARTS] for theme in _themes(each.text)]
    return sorted({f"{speaker}{term}" for term in found})


@lru_cache(_MOST_PARTS * 8)
def _themes(sentence: str) -> tuple[str, ...]:
    """Alone and in pairs: a date means little, and a date with a purchase means much."""
    folded = fold(sentence)
    found = [f"#{name}" for name, words in _THEMES.items() if words.search(folded)]
    return *found, *map("".join, combinations(found, 2))


def _stems(text: str) -> list[str]:
    return [word[:_STEM_LETTERS] for word in _WORD.findall(fold(text))]


class Words:
    """Logistic regression on TF-IDF, for each label."""

    def __init__(self, folder: Path) -> None:
        with np.load(folder / "words.npz") as stored:
            self._rows = {term: row for row, term in enumerate(stored["terms"].tobytes().decode().split("\n"))}
            self._rarity, self._weights, self._offsets = stored["rarity"], stored["weights"], stored["offsets"]

    def scores(self, context: str, sentences: Sequence[str], speaker: int) -> Scores:
        """A row for each sentence and a column for each label."""
        if speaker == layout.ADVISER:
            return np.array([self._scored(context, each, speaker) for each in sentences]).reshape(
                -1, len(layout.LABELS)
            )
        # A customer's message comes whole, and one sentence of it may be all that tells.
        parts = [*sentences, *(each.text for each in split(sentences[0])[:_MOST_PARTS])]
        return np.array([np.max([self._scored(context, each, speaker) for each in dict.fromkeys(parts)], axis=0)])

    def _scored(self, context: str, sentence: str, speaker: int) -> Scores:
        rows = [self._rows[term] for term in terms(context, sentence, speaker) if term in self._rows]
        rarity = self._rarity[rows].astype(float)
        scores: Scores = self._offsets + rarity @ self._weights[rows] / ((np.linalg.norm(rarity) or 1) * STEPS)
        return scores
