"""Gathers the signs that a sentence affirms or denies a fact: the model's reading, and the words that they share."""

import math
import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from tieout.domain.knowledge.facts import WordedFact
from tieout.extractor.figures.english import says
from tieout.extractor.phrases import fold, uses
from tieout.extractor.sentences import split
from tieout.extractor.statements.library import Library
from tieout.extractor.tagger import layout
from tieout.extractor.tagger.network import Network, Scores

CHARACTERS_OF_CONTEXT = 600
_CHARACTERS_BEFORE = 120  # a sentence, in which a fact's other phrases may also be
_MOST_FACTS, _MOST_LOOKED_AT = 2, 8
# How much the likeness of each counts: the sentence, the customer's message, and the sentence before.
_SHARES, _SHARES_FOR_A_BARE_ANSWER = np.array([1, 0.6, 0.25]), np.array([0.3, 1.3, 0])
_ALL_ITS_PHRASES = 0.2  # is added when each of a fact's lists has a phrase there
_AS_GOOD_AS_ITS_PHRASES = 0.4  # is a sentence's own likeness, above this
_STRAYS = 0.1  # unless this much of it is about something else
_WITHOUT_ITS_SUBJECT = 0.8  # of the likeness is left
_LEAST_LIKENESS, _LIKENESS_WITHOUT_A_RULE, _LIKENESS_OF_A_REMARK = 0.37, 0.52, 0.6
_LIKENESS_OF_A_QUESTION = 0.3
_SHARE_OF_THE_LIKEST = 0.78
_LONGEST_ANSWER = 4  # words, of a sentence that means nothing without its question
_SHORTEST_STATEMENT = 4  # words
_USUAL_LENGTH = 60  # characters
_SENTENCES_OF_AN_ANSWER = 2  # the first is often a bare yes or no
_STRONGEST = 8  # log-odds; beyond this the model is no more often right
_LABELLED_A_MYTH = re.compile(r"[\W\d]*(?:myth|misconception)[ #\d]*:")
_BETWEEN_STATEMENTS = re.compile(r"; |, (?:and|but) (?=(?:it|you|your|they|the|there|she|he|an?|any\w*)\b)")
_LEFT_OUT = re.compile(r"\b(?:outside|not in)(?: of)? (?:an?|my|your) (?!estate)\w+")  # as in "outside an ISA"
_FIGURE = re.compile(r"[£$%]")


class Passage(NamedTuple):
    """Sentences that were said together, and what led up to them."""

    sentences: tuple[str, ...]
    rules: tuple[float, ...]  # how likely each is to state one
    answers: str = ""
    earlier: str = ""
    warns: float = 0
    theirs: bool = False  # the customer said them


class Pairing(NamedTuple):
    place: int  # of the sentence
    clause: int
    fact: WordedFact
    signs: Scores  # the first two are the model's reading
    named: bool
    on_point: bool
    by_likeness: bool


class Setting(NamedTuple):
    """A sentence, or a clause that could stand as one, in its passage."""

    place: int
    clause: int
    sentence: str
    rule: float
    asked: str
    context: str  # all that was lately said, ending with the sentence
    likenesses: Scores  # to each fact: of the sentence, of the customer's message, and of the sentence before

    @property
    def bare(self) -> bool:
        return len(self.sentence.split()) <= _LONGEST_ANSWER

    @property
    def opens(self) -> bool:
        return not (self.place or self.clause)


class Candidate(NamedTuple):
    likeness: float
    at: int
    named: bool  # its subject has been spoken of
    on_point: bool
    by_likeness: bool = False  # it is on point though some of its phrases were never said


class Evidence:
    def __init__(self, facts: Sequence[WordedFact], network: Network) -> None:
        self._library, self._network = Library(facts), network

    def gather(self, passage: Passage) -> list[Pairing]:
        pairings = []
        for setting in self._settings(passage):
            found = self._likeliest(setting, passage)
            pairings += [self._pairing(passage, setting, each, found[0]) for each in found]
        return list(_with_the_rest(pairings))

    def raises_a_fact(self, message: str) -> bool:
        """Whether it asks something, and is plainly about one of the facts."""
        likeness, words = self._library.likeness(message), fold(message)
        alike = (self._library.facts[at] for at in np.flatnonzero(likeness > _LIKENESS_OF_A_QUESTION).tolist())
        return "?" in message and any(uses(fact.about[0], words) for fact in alike)

    def _settings(self, passage: Passage) -> Iterator[Setting]:
        asked = _questions(passage.answers)
        to_message = self._library.likeness(passage.earlier if passage.theirs else passage.answers)
        context, to_last = passage.earlier, np.zeros_like(to_message)
        for place, (sentence, rule) in enumerate(zip(passage.sentences, passage.rules, strict=True)):
            for clause, words in enumerate(clauses(sentence)):
                to_own = self._library.likeness(words)
                context = f"{context[-4 * CHARACTERS_OF_CONTEXT :]} {words}"
                setting = Setting(place, clause, words, rule, asked, context, np.array([to_own, to_message, to_last]))
                if not words.rstrip("*_ ").endswith("?") and not (
                    setting.bare and not rule and _is_a_pleasantry(words)
                ):
                    yield setting
                to_last = to_own

    def _pairing(self, passage: Passage, setting: Setting, candidate: Candidate, likest: Candidate) -> Pairing:
        place, clause, sentence, rule, asked, context, likenesses = setting
        fact = self._library.facts[at := candidate.at]
        side, bearing = self._reading(asked, sentence, fact.says)
        length = math.log(len(sentence) / _USUAL_LENGTH)
        signs = (
            *(side, bearing, side * bearing, abs(side) * bearing, side * candidate.likeness),
            *self._library.wordings(at).signs(sentence),
            *(*likenesses[:, at], likest.likeness - candidate.likeness, candidate.named, candidate.on_point),
            *(self._library.strangeness(f"{asked} {sentence}", at), self._library.coverage(context, at)),
            *(self._library.strangeness(sentence, at), rule * side, setting.bare * side),
            *(self._library.elsewhere(each, at) for each in (sentence, asked)),
            self._library.coverage(f"{asked} {sentence}", at),
            *(candidate.on_point * side, length, length * side, length * bearing),
            *(rule, setting.bare, setting.opens, bool(asked), _has_figures(sentence), _has_figures(fact.says)),
            *(passage.warns, passage.theirs, passage.theirs * likenesses[0, at], passage.theirs * side, 1),
        )
        return Pairing(place, clause, fact, np.array(signs), candidate.named, candidate.on_point, candidate.by_likeness)

    def _likeliest(self, setting: Setting, passage: Passage) -> list[Candidate]:
        bare_answer = setting.bare and setting.opens and setting.asked
        likeness = (_SHARES_FOR_A_BARE_ANSWER if bare_answer else _SHARES) @ setting.likenesses
        answers = bool(setting.asked) and setting.place < _SENTENCES_OF_AN_ANSWER
        in_passing = _LIKENESS_OF_A_REMARK if passage.theirs else _LIKENESS_WITHOUT_A_RULE
        least = _LEAST_LIKENESS if setting.rule or answers else in_passing
        likest = np.argsort(-likeness, kind="stable")[:_MOST_LOOKED_AT]
        if not (likest := likest[likeness[likest] >= least - _ALL_ITS_PHRASES]).size:
            return []
        spoken = fold(setting.context)
        nearby = f"{fold(passage.answers)} {spoken[-len(setting.sentence) - _CHARACTERS_BEFORE :]}"
        found = sorted(
            (self._candidate(at, likeness[at], setting, spoken, nearby) for at in likest),
            reverse=True,
        )
        least = max(least, _SHARE_OF_THE_LIKEST * found[0].likeness)
        return [each for each in found[:_MOST_FACTS] if each.likeness >= least]

    def _candidate(self, at: int, likeness: float, setting: Setting, spoken: str, nearby: str) -> Candidate:
        """A fact's first list of phrases names its subject, which may have been spoken of earlier."""
        subject, *others = self._library.facts[at].about
        if not uses(subject, _LEFT_OUT.sub("", spoken)):
            return Candidate(likeness * _WITHOUT_ITS_SUBJECT, at, named=False, on_point=False)
        on_point = all(uses(phrases, nearby) for phrases in others) or (
            setting.likenesses[0, at] > _AS_GOOD_AS_ITS_PHRASES
            and self._library.elsewhere(setting.sentence, at) < _STRAYS
        )
        by_likeness = on_point and not all(uses(phrases, f"{spoken} {nearby}") for phrases in others)
        return Candidate(likeness + _ALL_ITS_PHRASES * on_point, at, True, on_point, by_likeness)

    def _reading(self, asked: str, sentence: str, fact: str) -> Scores:
        """From -1 to 1: how far it affirms rather than denies, and how far it does either."""
        scores = self._network.stance(asked, sentence, fact)
        affirms, denies = scores[[layout.AFFIRMS, layout.DENIES]]
        side = denies - affirms if _LABELLED_A_MYTH.match(fold(sentence)) else affirms - denies
        reading: Scores = np.array([side, max(affirms, denies) - scores[layout.NEITHER]]) / _STRONGEST
        return reading.clip(-1, 1)


def _with_the_rest(pairings: Sequence[Pairing]) -> Iterator[Pairing]:
    """A reply seldom takes both sides, so how the rest of it reads beside the same fact is one more sign."""
    leans = [each.signs[0] * (each.signs[1] + 1) / 2 for each in pairings]
    by_fact: defaultdict[str, float] = defaultdict(float)
    for each, lean in zip(pairings, leans, strict=True):
        by_fact[each.fact.id] += lean
    for each, lean in zip(pairings, leans, strict=True):
        yield each._replace(signs=np.append(each.signs, np.tanh(by_fact[each.fact.id] - lean)))


def clauses(sentence: str) -> list[str]:
    """A true half would hide a false one, so each that could stand alone is read alone."""
    parts = _BETWEEN_STATEMENTS.split(sentence, maxsplit=2)
    whole = sentence.endswith("?") or any(len(each.split()) < _SHORTEST_STATEMENT for each in parts)
    return [sentence] if whole else parts


def _is_a_pleasantry(sentence: str) -> bool:
    return sentence.endswith("!") and not any(says(cue, fold(sentence)) for cue in ("agreement", "denial"))


def _has_figures(text: str) -> bool:
    return _FIGURE.search(text) is not None


def _questions(message: str) -> str:
    """What else the customer said is left out, or the model would take their statements for the adviser's."""
    return " ".join(each.text for each in split(message) if "?" in each.text)
