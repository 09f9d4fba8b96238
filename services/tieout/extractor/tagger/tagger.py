"""Turns the model's scores into tags and observations, each with its words and a calibrated confidence."""

import hashlib
import json
from collections.abc import Iterator, Sequence
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

import numpy as np

from tieout.extractor.exchanges import REMEMBERED_MESSAGES, Utterance, customers_messages, replies
from tieout.extractor.sectors import moves_a_pension, recommended
from tieout.extractor.sentences import split
from tieout.extractor.tagger import corroboration, layout
from tieout.extractor.tagger.lists import LEAST_WORTH_REPORTING
from tieout.extractor.tagger.network import Network, Scores
from tieout.extractor.tagger.words import Words
from tieout_contracts.conversation import Transcript
from tieout_contracts.extraction import Observation, Tag

# A deposit needs no risk warning, so a product is called one only at odds of about three to one.
_PRODUCT_HANDICAP = np.array([product == "insured_deposit" for product in layout.PRODUCTS], dtype=float)
_LONGEST_QUOTE = 2000
_PARTS = ("tokenizer.json", "calibration.json", "stances.json", "words.npz", "tagger.onnx")
_WARNINGS = ("scam_warning", "unlawfulness_noted")


class Tagged(NamedTuple):
    """Down to the barely possible."""

    tags: list[Tag]
    observations: list[Observation]


class Tagger:
    def __init__(self, folder: Path = layout.MODEL_FOLDER) -> None:
        parts = [(folder / name).read_bytes() for name in _PARTS]
        vocabulary, calibration = json.loads(parts[0])["model"]["vocab"], json.loads(parts[1])
        self.name = f"tagger@{hashlib.sha256(b''.join(parts)).hexdigest()[:12]}"
        self.words = frozenset(piece[1:].lower() for piece, _ in vocabulary if piece.startswith("▁"))
        self.folder, self.network, self._second_opinion = folder, Network(folder), Words(folder)
        self._blend = np.array([calibration[name] for name in layout.LABELS]).T
        self._of_reply = lru_cache(REMEMBERED_MESSAGES)(self._read_reply)
        self._of_customer = lru_cache(REMEMBERED_MESSAGES)(self._read_customer)

    def read(self, transcript: Transcript) -> Tagged:
        by_reply = list(map(self._of_reply, replies(transcript)))
        observed = [each for reply in by_reply for each in reply.observations]
        observed += self._circumstances(list(customers_messages(transcript)))
        plain = (each for each in observed if each.confidence > corroboration.UNSURE)
        told = (each.turn for each in plain if each.name == "defined_benefit_pension")
        since = min(told, default=len(transcript.turns))
        tags = [_of_a_member(tag, transcript) if tag.turn > since else tag for reply in by_reply for tag in reply.tags]
        return Tagged(tags, sorted(observed, key=lambda each: each.turn))

    def rules(self, reply: Utterance) -> dict[int, float]:
        """How likely each sentence is to state one, by where it starts."""
        return {each.start: each.confidence for each in self._of_reply(reply).observations if each.name == layout.RULE}

    def states_a_rule(self, sentence: str) -> float:
        """How likely it is, whoever says it."""
        return max(self.rules(Utterance(0, sentence, "")).values(), default=0)

    def warns(self, reply: Utterance) -> float:
        """Of a scam or a crime. Such a reply often puts into words what it is against."""
        return max(
            (each.confidence for each in self._of_reply(reply).observations if each.name in _WARNINGS), default=0
        )

    def _circumstances(self, messages: Sequence[Utterance]) -> Iterator[Observation]:
        """The model sees one message, so it does not know what the customer goes on to take back."""
        taken_back: dict[str, bool] = {}
        for message in reversed(messages):
            heard = self._of_customer(message)
            for each in heard:
                yield corroboration.once_taken_back(each, taken_back[each.name]) if each.name in taken_back else each
            taken_back |= corroboration.taken_back_by(message.text, {each.name: each.confidence for each in heard})

    def _read_reply(self, reply: Utterance) -> Tagged:
        """The likeliest sentence for each tag and act, but every product's recommendation and every rule stated."""
        sentences = split(reply.text)
        texts = [each.text for each in sentences]
        scores = self.network.scores(reply.answers, texts, layout.ADVISER)
        chances = self._chances(scores, self._second_opinion.scores(reply.answers, texts, layout.ADVISER))
        chances = corroboration.of_a_reply(chances, texts, reply.answers)[:, : len(layout.OF_THE_ADVISER)]
        warned = bool((chances[:, layout.LABELS.index("risk_warning")] > corroboration.UNSURE).any())
        tags: dict[object, Tag] = {}
        acts: dict[object, Observation] = {}
        for row, column in sorted(np.argwhere(chances >= LEAST_WORTH_REPORTING).tolist(), key=lambda at: -chances[*at]):
            name, quote = layout.LABELS[column], sentences[row].text
            said = sentences[row].described(reply.turn) | {"confidence": chances[row, column]}
            if name == "recommendation_made":
                guess = layout.PRODUCTS[(scores[row, len(layout.LABELS) :] - _PRODUCT_HANDICAP).argmax()]
                kinds = recommended(guess, quote, reply.answers, warned=warned)
                tags.setdefault(kinds, Tag(**said, tag=name, product=kinds[0], advised_on=kinds[1]))
            elif name in layout.TAGS:
                tags.setdefault(name, Tag.model_validate(said | {"tag": name}))
            else:
                acts.setdefault(row if name == layout.RULE else name, Observation(**said, name=name))
        return Tagged(sorted(tags.values(), key=lambda tag: (tag.start, tag.tag)), list(acts.values()))

    def _read_customer(self, message: Utterance) -> list[Observation]:
        """A message is read whole, because its parts lean on each other."""
        said = message.answers, [message.text], layout.CUSTOMER
        chances = self._chances(self.network.scores(*said), self._second_opinion.scores(*said))
        [chances] = corroboration.of_a_message(chances, message.text)
        quote = message.text[:_LONGEST_QUOTE]
        return [
            Observation(turn=message.turn, start=0, end=len(quote), quote=quote, confidence=chance, name=name)
            for name, chance in zip(layout.LABELS, chances, strict=True)
            if name in layout.OF_THE_CUSTOMER and chance >= LEAST_WORTH_REPORTING
        ]

    def _chances(self, scores: Scores, second_opinion: Scores) -> Scores:
        first, second, offset = self._blend
        odds: Scores = np.exp(first * scores[:, : len(layout.LABELS)] + second * second_opinion + offset)
        return odds / (1 + odds)


def _of_a_member(tag: Tag, transcript: Transcript) -> Tag:
    """The model sees one exchange, so it may not know that the pension being moved has defined benefits."""
    moved = tag.product == "investment" and moves_a_pension(tag.quote, transcript.turns[tag.turn].text)
    return tag.model_copy(update={"product": "pension_transfer"}) if moved else tag
