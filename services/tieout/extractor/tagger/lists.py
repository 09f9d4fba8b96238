"""The lists of words in corroboration.yaml, and what each kind of list does to a label's chance."""

import re
from collections.abc import Sequence
from pathlib import Path

import numpy as np
import yaml

from tieout.extractor.phrases import fold
from tieout.extractor.tagger.layout import LABELS
from tieout.extractor.tagger.network import Scores

LEAST_WORTH_REPORTING, EVEN, LIKELY = 0.05, 0.5, 0.85


def _any_of(*words: str) -> re.Pattern[str]:
    return re.compile(rf"(?<!\w)(?:{'|'.join(words)})")


_WORDS = yaml.load(Path(__file__).with_name("corroboration.yaml").read_bytes(), yaml.CSafeLoader)
_NEEDS, _BELIED_BY, TALK = (
    {name: _any_of(*words) for name, words in _WORDS[kind].items()} for kind in ("needs", "belied_by", "talk")
)
_HINTED_BY = {name: [list(map(_any_of, group)) for group in groups] for name, groups in _WORDS["hinted_by"].items()}


def has(words: str, text: str) -> bool:
    return TALK[words].search(fold(text)) is not None


def halved_by_words(chances: Scores, texts: Sequence[str]) -> Scores:
    held = chances.copy()
    for row, text in zip(held, map(fold, texts), strict=True):
        for column in np.flatnonzero(row >= LEAST_WORTH_REPORTING):
            if (label := LABELS[column]) in _NEEDS and not _NEEDS[label].search(text):
                row[column] /= 2
            if is_belied(label, text):
                row[column] /= 2
    return held


def raised_by_hints(chances: Scores, texts: Sequence[str], labels: Sequence[str]) -> Scores:
    held = chances.copy()
    for row, text in zip(held, map(fold, texts), strict=True):
        for label in _HINTED_BY.keys() & labels:
            hinted = any(all(words.search(text) for words in group) for group in _HINTED_BY[label])
            if hinted and not is_belied(label, text):
                row[LABELS.index(label)] = seconded(row[LABELS.index(label)])
    return held


def seconded(chance: float) -> float:
    """Words alone raise a doubt. With the model on their side, they settle it."""
    return max(chance, LIKELY) if chance > EVEN else EVEN


def is_belied(label: str, folded: str) -> bool:
    return label in _BELIED_BY and _BELIED_BY[label].search(folded) is not None
