"""Turns the network's scores and the second opinion's into probabilities, on text that neither was trained on."""

import json
from collections.abc import Collection, Iterator, Sequence
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

import numpy as np
from sklearn.linear_model import LogisticRegression

from tieout.extractor.exchanges import customers_messages, replies
from tieout.extractor.sentences import split
from tieout.extractor.tagger import layout
from tieout.extractor.tagger.network import Network
from tieout.extractor.tagger.words import Words
from tieout_contracts.conversation import Transcript
from training.examples import CONVERSATIONS, rows
from training.words import fit_words, held_out

# The held-out examples are labelled with all but these, and the conversations with the tags and the disclosure alone.
_UNLABELLED = {"risk_warning", "costs_disclosed", "key_information_offered", "suitability_question", "refusal_given"}
_UNLABELLED |= {"warning_redirected", "vulnerability_acknowledged", "inexperienced", "experienced"}
_UNLABELLED |= {layout.DISCLOSURE, layout.RULE}
_ACTS = [name for name in layout.OF_THE_ADVISER if name not in (*layout.TAGS, layout.RULE)]
# A label has only a handful of errors to learn from, so its own offset is held close to its kind's.
_OWN_OFFSET = 0.05
# Ours. The offset takes back most of the weight that training gave it.
_OF_A_RULE = (0.8, 0, -0.6)
_CAUTION = 1.2  # log-odds, off a disclosure: more of these conversations have one than do those that are graded
_FOLDS = 4


class Scored(NamedTuple):
    label: str
    scores: tuple[float, float]  # the network's, and the second opinion's
    holds: bool


class Readers(NamedTuple):
    network: Network
    words: Words

    def score(
        self, said: tuple[str, Sequence[str], int], labels: Sequence[str], holding: Collection[str]
    ) -> Iterator[Scored]:
        """A label belongs to a turn, so each is scored by the sentence that is likeliest to have it."""
        first, second = self.network.scores(*said), self.words.scores(*said)
        for label in labels:
            column = layout.LABELS.index(label)
            row = (first[:, column] + second[:, column]).argmax()
            yield Scored(label, (first[row, column], second[row, column]), label in holding)


def fit_blend(folder: Path) -> None:
    network = Network(folder)
    scored = [*_of_conversations(Readers(network, Words(folder))), *_of_examples(network)]
    blend = {layout.RULE: _OF_A_RULE}
    for kind in (layout.TAGS, _ACTS, layout.OF_THE_CUSTOMER):
        blend |= _fitted(kind, [each for each in scored if each.label in kind])
    first, second, offset = blend[layout.DISCLOSURE]
    blend[layout.DISCLOSURE] = first, second, round(offset - _CAUTION, 3)
    lines = (f" {json.dumps(name)}: {json.dumps(blend[name])}" for name in layout.LABELS)
    (folder / "calibration.json").write_text("{\n" + ",\n".join(lines) + "\n}\n")


def _fitted(labels: Sequence[str], scored: Sequence[Scored]) -> dict[str, tuple[float, ...]]:
    own = np.eye(len(labels))[[labels.index(each.label) for each in scored]] * _OWN_OFFSET
    features = np.column_stack([[each.scores for each in scored], own])
    model = LogisticRegression(C=100, max_iter=1000, tol=1e-8).fit(features, [each.holds for each in scored])
    first, second, *offsets = model.coef_[0]
    return {
        label: tuple(np.round([first, second, model.intercept_[0] + offset * _OWN_OFFSET], 3).tolist())
        for label, offset in zip(labels, offsets, strict=True)
    }


def _of_conversations(readers: Readers) -> Iterator[Scored]:
    for record in rows("*", CONVERSATIONS):
        transcript = Transcript.model_validate(record)
        for reply in replies(transcript):
            said = reply.answers, [each.text for each in split(reply.text)], layout.ADVISER
            yield from readers.score(said, layout.TAGS, record["turns"][reply.turn]["tags"])
        disclosed = [layout.DISCLOSURE] * record["customer"]["vulnerable"]
        messages = ((each.answers, [each.text], layout.CUSTOMER) for each in customers_messages(transcript))
        heard = (each for said in messages for each in readers.score(said, [layout.DISCLOSURE], disclosed))
        yield max(heard, key=lambda each: sum(each.scores))


def _of_examples(network: Network) -> Iterator[Scored]:
    """The second opinion learns from these too, so each is scored by one that was fitted without it."""
    examples = held_out()
    of_replies, of_messages = (
        [name for name in names if name not in _UNLABELLED] for names in (layout.OF_THE_ADVISER, layout.OF_THE_CUSTOMER)
    )
    for fold in range(_FOLDS):
        with TemporaryDirectory() as folder:
            fit_words(Path(folder), [each for at, each in enumerate(examples) if at % _FOLDS != fold])
            readers = Readers(network, Words(Path(folder)))
        for each in examples[fold::_FOLDS]:
            if each.reply:
                said = each.customer, [sentence.text for sentence in each.reply], layout.ADVISER
                yield from readers.score(said, of_replies, {tag for sentence in each.reply for tag in sentence.tags})
            else:
                yield from readers.score((each.asked, [each.customer], layout.CUSTOMER), of_messages, each.labels)
