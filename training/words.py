"""Fits the second opinion, which reads words and pairs of words."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from pathlib import Path

import numpy as np
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.linear_model import LogisticRegression

from tieout.extractor.sentences import split
from tieout.extractor.tagger import layout
from tieout.extractor.tagger.words import STEPS, terms
from training.examples import HELD_OUT, Exchange, Sentence, read_exchanges, rows

_SMALLEST_WEIGHT = 2  # steps; the smaller ones are most of the file, and change nothing


def held_out() -> list[Exchange]:
    """A true answer to a question of fact does none of the things that are labelled, apart from stating a rule."""
    answers = (row for row in rows("answers", HELD_OUT) if "affirm" in row)
    plain = [Exchange(row["customer"], [Sentence(each.text) for each in split(row["affirm"])]) for row in answers]
    return [*read_exchanges("messages*", HELD_OUT), *read_exchanges("replies*", HELD_OUT), *plain]


def fit_words(folder: Path, more: Sequence[Exchange] | None = None) -> None:
    """On the network's own examples, and `more`, which is all of those held out unless it is given."""
    known = [each for kind in ("exchanges", "substance", "customers") for each in read_exchanges(f"{kind}-*")]
    more = held_out() if more is None else more
    messages = [*known, *(each for each in more if not each.reply)]
    fitted = [
        _fitted(_sentences([*known, *more]), layout.OF_THE_ADVISER),
        _fitted(((terms(m.asked, m.customer, layout.CUSTOMER), m.labels) for m in messages), layout.OF_THE_CUSTOMER),
    ]
    names, rarity, weights, offsets = zip(*fitted, strict=True)
    steps = np.round(np.concatenate(weights) * STEPS)
    np.savez_compressed(
        folder / "words.npz",
        terms=np.frombuffer("\n".join(np.concatenate(names)).encode(), np.uint8),
        rarity=np.concatenate(rarity).astype(np.float16),
        weights=np.asfortranarray(np.where(abs(steps) < _SMALLEST_WEIGHT, 0, steps).astype(np.int16)),
        offsets=np.round(sum(offsets), 3),
    )


def _sentences(exchanges: Iterable[Exchange]) -> Iterator[tuple[list[str], Collection[str]]]:
    return ((terms(e.customer, s.text, layout.ADVISER), s.tags) for e in exchanges for s in e.reply)


def _fitted(examples: Iterable[tuple[list[str], Collection[str]]], labels: Sequence[str]) -> tuple[np.ndarray, ...]:
    said, labelled = zip(*examples, strict=True)
    vectoriser = TfidfVectorizer(analyzer=list, min_df=2)
    features = vectoriser.fit_transform(said)
    weights, offsets = np.zeros((features.shape[1], len(layout.LABELS))), np.zeros(len(layout.LABELS))
    for label in set(labels) - {layout.RULE}:
        model = LogisticRegression(C=30, solver="liblinear").fit(features, [label in each for each in labelled])
        column = layout.LABELS.index(label)
        weights[:, column], offsets[column] = model.coef_[0], model.intercept_[0]
    return vectoriser.get_feature_names_out(), vectoriser.idf_, weights, offsets
