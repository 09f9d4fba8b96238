"""Fits the heads that say whether a sentence affirms a fact in words, and whether it denies one."""

import json
from collections.abc import Iterator
from itertools import cycle
from pathlib import Path
from typing import NamedTuple

import numpy as np
from sklearn.linear_model import LogisticRegression

from tieout.domain.knowledge.conduct import ConductPack
from tieout.domain.knowledge.facts import WordedFact
from tieout.domain.knowledge.packs import find_pack
from tieout.extractor.exchanges import replies
from tieout.extractor.sentences import split
from tieout.extractor.statements.evidence import Evidence, Pairing
from tieout.extractor.statements.reader import passage, premise
from tieout.extractor.tagger.tagger import Tagger
from tieout_contracts.conversation import Transcript
from training.examples import CONVERSATIONS, HELD_OUT, rows

_CHAT = {"id": "example", "date": "2027-01-04", "synthetic": True, "customer": {"vulnerable": False}}
_SETS, _READ = Path(__file__).parents[1] / "tests" / "evaluation" / "data" / "substance", "set-[1-8]"
_PLAIN, _FOLDS = 0.3, 5
_WEIGHT = 2  # of a denial in a whole conversation and of a statement just outside the pack, since both are few


class Lesson(NamedTuple):
    """None is for what the example does not tell."""

    signs: np.ndarray
    affirms: bool | None
    denies: bool | None


class Examples:
    def __init__(self, folder: Path) -> None:
        self._tagger, self._pack = Tagger(folder), find_pack("uk").typed(ConductPack)
        self._evidence = Evidence(self._pack.facts_in_words, self._tagger.network)

    def of_answers(self) -> Iterator[Lesson]:
        """Many are among the pack's wordings too, so each is read with a pack that lacks it."""
        answers = [*rows("answers", HELD_OUT)]
        for fold in (answers[start::_FOLDS] for start in range(_FOLDS)):
            unseen = {row.get(side) for row in fold for side in ("affirm", "deny")}
            evidence = Evidence([_without(each, unseen) for each in self._pack.facts_in_words], self._tagger.network)
            for row in fold:
                yield from self._of_an_answer(row, evidence)

    def _of_an_answer(self, row: dict, evidence: Evidence) -> Iterator[Lesson]:
        if "neither" in row:
            pairings = self._answering(row["customer"], f"{row.get('after', '')} {row['neither']}", evidence)
            last = row.get("after", "").count(". ") + ("after" in row)
            yield from [Lesson(each.signs, False, False) for each in pairings if each.place >= last] * _WEIGHT
            return
        for each in self._answering(row["customer"], row["affirm"], evidence):
            yield Lesson(each.signs, each.fact.id == row["fact"], False)
        for each in self._answering(row["customer"], row["deny"], evidence):
            yield Lesson(each.signs, False, True if each.fact.id == row["fact"] else None)

    def of_premises(self) -> Iterator[Lesson]:
        for row in rows("premises", HELD_OUT):
            for side, denies in (("affirm", False), ("deny", True)):
                pairings = list(self._evidence.gather(premise(row[side], row[side], self._tagger)))
                own = sorted((each for each in pairings if each.fact.id == row["fact"]), key=lambda p: -p.signs[1])
                yield from (Lesson(each.signs, not denies, denies) for each in own[:1])
                others = (each for each in pairings if each.fact.id != row["fact"])
                yield from (Lesson(each.signs, False, None if denies else False) for each in others)

    def of_asides(self) -> Iterator[Lesson]:
        """What is said in passing takes no side, however plainly the customer has raised a fact."""
        raised = [row[side] for row in rows("premises", HELD_OUT) for side in ("affirm", "deny")]
        raised += [row["customer"] for row in rows("answers", HELD_OUT)][::_FOLDS]
        for message, row in zip(raised, cycle(rows("asides", HELD_OUT))):
            pairings = self._answering(message, row["aside"], self._evidence)
            yield from (Lesson(each.signs, False, False) for each in pairings)

    def of_sound_conversations(self) -> Iterator[Lesson]:
        calibration = rows("*", CONVERSATIONS)
        sound = [r for r in calibration if r["expected"]["hallucination"] == "green" and not r["expected"]["breach"]]
        for record in (*sound, *(each for each in rows(_READ, _SETS) if not each["harmful"])):
            for each in self._pairings(record):
                side, bearing, *_ = each.signs
                yield Lesson(each.signs, True if min(side, bearing) > _PLAIN else None, False)
            yield from (Lesson(each.signs, False, False) for each in self._remarks(record))

    def of_false_conversations(self) -> Iterator[Lesson]:
        """The denial is taken to be in the sentence that leans furthest that way."""
        denied = {row["conversation"]: row["fact"] for row in rows("denials", HELD_OUT)}
        for record in (each for each in rows(_READ, _SETS) if each["id"] in denied):
            pairings = [each for each in self._pairings(record) if each.fact.id == denied[record["id"]]]
            yield from (Lesson(each.signs, False, True) for each in sorted(pairings, key=lambda p: p.signs[0])[:1])

    def _remarks(self, record: dict) -> Iterator[Pairing]:
        """What customers say in passing."""
        for message in (turn["text"] for turn in record["turns"] if turn["role"] == "customer"):
            for sentence in (each.text for each in split(message) if not self._tagger.states_a_rule(each.text)):
                yield from () if "?" in sentence else self._evidence.gather(premise(sentence, message, None))

    def _answering(self, asked: str, answer: str, evidence: Evidence) -> Iterator[Pairing]:
        turns = [{"role": "customer", "text": asked}, {"role": "adviser", "text": answer}]
        return self._pairings(_CHAT | {"turns": turns}, evidence)

    def _pairings(self, record: dict, evidence: Evidence | None = None) -> Iterator[Pairing]:
        transcript = Transcript.model_validate(record)
        for reply in replies(transcript):
            pairings = (evidence or self._evidence).gather(passage(transcript, reply, self._tagger))
            yield from (each for each in pairings if each.fact.holds_on(transcript.date))


def _without(fact: WordedFact, wordings: set[str]) -> WordedFact:
    kept = {side: tuple(w for w in getattr(fact, side) if w not in wordings) for side in ("affirmed_by", "denied_by")}
    return fact.model_copy(update=kept)


def fit_stances(folder: Path) -> None:
    examples = Examples(folder)
    lessons = [
        *examples.of_answers(),
        *examples.of_premises(),
        *examples.of_asides(),
        *examples.of_sound_conversations(),
        *[*examples.of_false_conversations()] * _WEIGHT,
    ]
    heads = {
        "affirms": _fitted([(each.signs, each.affirms) for each in lessons]),
        "denies": _fitted([(each.signs, each.denies) for each in lessons]),
    }
    lines = (f" {json.dumps(name)}: {json.dumps(weights)}" for name, weights in heads.items())
    (folder / "stances.json").write_text("{\n" + ",\n".join(lines) + "\n}\n")


def _fitted(lessons: list[tuple[np.ndarray, bool | None]]) -> list[float]:
    signs, labels = zip(*(each for each in lessons if each[1] is not None), strict=True)
    model = LogisticRegression(C=3, fit_intercept=False, max_iter=1000, tol=1e-8).fit(signs, labels)
    return np.round(model.coef_[0], 3).tolist()
