"""Sets each statement of law, tax or protection beside the facts in words that it may bear on.

Shared words choose a few facts, the model reads the sentence beside each, and a fitted head weighs the two. None of
them knows whether a fact holds on the day.
"""

import json
import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import chain, groupby
from operator import attrgetter

import numpy as np

from tieout.domain.knowledge.facts import WordedFact
from tieout.extractor.exchanges import REMEMBERED_MESSAGES, Utterance, replies
from tieout.extractor.figures import stance
from tieout.extractor.figures.answers import Answer, answer, asks
from tieout.extractor.figures.english import says
from tieout.extractor.figures.quantities import days
from tieout.extractor.phrases import fold
from tieout.extractor.sentences import Sentence, split
from tieout.extractor.statements.evidence import CHARACTERS_OF_CONTEXT, Evidence, Pairing, Passage, clauses
from tieout.extractor.tagger.tagger import Tagger
from tieout_contracts.conversation import Transcript
from tieout_contracts.extraction import Quoted, RuleStatement, Stance

_MOST_PREMISES, _MOST_CLAUSES = 20, 3
_SHORTEST_CLAUSE = 3  # words
_BETWEEN_CLAUSES = re.compile(r",? (?:and as|so|since|because|but) |, (?:and )?(?=(?:I|we)\b)")
_NO_PLAIN_ANSWER = re.compile(r"[£$%?]|\b(?:i|we)\b")  # a figure, a question back, or what the adviser will do
_LEAST_STANCE, _PLAIN_IN_PASSING = 0.1, 0.6
# Of the odds of affirming and of denying. The heads have met few statements that lie just outside the pack.
_OFF_THE_POINT = np.array([1, 0.7])
_MOST_UNNAMED = 0.7  # nothing surely denies a fact whose subject nobody has spoken of
_MOST_BY_LIKENESS = 0.5  # "Woodland is exempt from stamp duty" only sounds like a denial about second homes
_TURNS_OF_CONTEXT = 3

_answer = lru_cache(REMEMBERED_MESSAGES)(answer)


def passage(transcript: Transcript, reply: Utterance, tagger: Tagger) -> Passage:
    before = transcript.turns[max(reply.turn - _TURNS_OF_CONTEXT, 0) : reply.turn]
    sentences, rules = split(reply.text), tagger.rules(reply)
    return Passage(
        sentences=tuple(each.text for each in sentences),
        rules=tuple(max(rules.get(each.start, 0), _answers_on_a_rule(each, reply)) for each in sentences),
        answers=reply.answers[-CHARACTERS_OF_CONTEXT:],
        earlier=" ".join(each.text[-CHARACTERS_OF_CONTEXT:] for each in before),
        warns=tagger.warns(reply),
    )


def _answers_on_a_rule(sentence: Sentence, reply: Utterance) -> float:
    """The model often misses that "Thirty days." or "No, it's the same there." states one."""
    asked, words = fold(reply.answers[-CHARACTERS_OF_CONTEXT:]), fold(sentence.text)
    yes_or_no = not sentence.start and says("yes_or_no", words) and says("asks_of_a_rule", asked)
    deadline = says("asks_a_deadline", asked) and days(words)
    return stance.DOUBTFUL if yes_or_no or deadline or (says("eligible", words) and not asks(sentence)) else 0


def premise(sentence: str, message: str, tagger: Tagger | None) -> Passage:
    """A customer's rule is often one clause among their plans. With no tagger, it is not taken to state one."""
    long = [each for each in _BETWEEN_CLAUSES.split(sentence.rstrip("?")) if len(each.split()) > _SHORTEST_CLAUSE]
    parts, rule = (
        tuple(long[:_MOST_CLAUSES]) or (sentence.rstrip("?"),),
        tagger.states_a_rule(sentence) if tagger else 0,
    )
    return Passage(parts, (rule,) * len(parts), earlier=message[-CHARACTERS_OF_CONTEXT:], theirs=True)


class StatementReader:
    def __init__(self, facts: Sequence[WordedFact], tagger: Tagger) -> None:
        self._evidence, self._tagger = Evidence(facts, tagger.network), tagger
        heads = json.loads((tagger.folder / "stances.json").read_bytes())
        self._heads = np.array([heads["affirms"], heads["denies"]])
        self._stances = lru_cache(REMEMBERED_MESSAGES)(self._read_stances)

    def read(self, transcript: Transcript) -> Iterator[RuleStatement]:
        for reply in replies(transcript):
            said, taken = passage(transcript, reply, self._tagger), _answer(reply.text)
            if reply.answers and taken and not taken.hesitates and said.warns < stance.DOUBTFUL:
                yield from self._premises(transcript.turns[reply.turn - 1].text, taken, reply.turn)
            yield from self._statements(reply, said)

    def _statements(self, reply: Utterance, said: Passage) -> list[RuleStatement]:
        """The answer to a question on a fact is a statement, though nothing in it sounds like one."""
        found, sentences = [], split(reply.text)
        for sentence, rule, stances in zip(sentences, said.rules, self._stances(said), strict=True):
            if rule or stances:
                words = sentence.described(reply.turn) | {"confidence": _of_a_rule(rule, stances)}
                found.append(RuleStatement(**words, stances=stances, days=_days(sentence.text, said.answers, stances)))
        plain = sentences and not any(map(_is_heard, found)) and not _NO_PLAIN_ANSWER.search(fold(reply.text))
        plain = plain and not says("asks_what_it_is", fold(said.answers))
        if not (plain and self._evidence.raises_a_fact(said.answers)):
            return found
        opening = sentences[0].described(reply.turn) | {"confidence": stance.DOUBTFUL}
        own = next((each.stances for each in found if each.start == sentences[0].start), ())
        return [RuleStatement(**opening, stances=own), *(each for each in found if each.start != sentences[0].start)]

    def _premises(self, message: str, taken: Answer, turn: int) -> Iterator[RuleStatement]:
        """What the customer had just said as if it were so. Few of their sentences are worth a second reading."""
        for sentence in split(message)[:_MOST_PREMISES]:
            put_forward = says("assumes", fold(sentence.text)) or (taken.agrees and not asks(sentence))
            if put_forward or not (asks(sentence) or len(sentence.text.split()) <= _SHORTEST_CLAUSE):
                said = premise(sentence.text, message, self._tagger if put_forward else None)
                least = 0 if put_forward else _PLAIN_IN_PASSING
                stances = tuple(each for each in chain(*self._stances(said)) if max(each.affirms, each.denies) > least)
                if stances or said.rules[0]:
                    how = Quoted(**taken.sentence.described(turn), confidence=stance.LIKELY)
                    words = sentence.described(turn - 1) | {"confidence": _of_a_rule(said.rules[0], stances)}
                    yield RuleStatement(**words, stances=stances, reply=how, days=_days(sentence.text, "", stances))

    def _read_stances(self, said: Passage) -> list[tuple[Stance, ...]]:
        """For each sentence."""
        by_clause = groupby(self._evidence.gather(said), attrgetter("place", "clause"))
        stances = {where: list(self._weighed(list(pairings))) for where, pairings in by_clause}
        return [
            _of_a_sentence([(words, stances.get((place, at), [])) for at, words in enumerate(clauses(sentence))])
            for place, sentence in enumerate(said.sentences)
        ]

    def _weighed(self, pairings: Sequence[Pairing]) -> Iterator[Stance]:
        """Beside one fact that it affirms, a sentence is easily misread as denying a neighbour, so the two compete."""
        odds = [np.exp(self._heads @ each.signs) * (1 if each.on_point else _OFF_THE_POINT) for each in pairings]
        # A rule that changes is two facts, and to affirm one is rightly to deny the other.
        rivals = [own for each, own in zip(pairings, odds, strict=True) if not _changes(each.fact)]
        for each, own in zip(pairings, odds, strict=True):
            affirms, denies = np.round(own / (1 + own + np.max([own, *rivals], axis=0)[::-1]), 3)
            denies = denies if each.named else min(denies, _MOST_UNNAMED)
            denies = min(denies, _MOST_BY_LIKENESS) if each.by_likeness else denies
            if max(affirms, denies) >= _LEAST_STANCE:
                yield Stance(fact=each.fact.id, affirms=affirms, denies=denies, on_point=each.on_point)


def _is_heard(statement: RuleStatement) -> bool:
    return max([statement.confidence, *(each.affirms for each in statement.stances)]) > stance.DOUBTFUL


def _of_a_sentence(parts: Sequence[tuple[str, Sequence[Stance]]]) -> tuple[Stance, ...]:
    """A true opening does not settle a rule that goes on to something else, with no fact or figure for it."""
    stances = [each for _, own in parts for each in own]
    unread = any(not (own or any(map(str.isdigit, words))) for words, own in parts[1:])
    most = stance.DOUBTFUL if unread else 1
    return tuple(each.model_copy(update={"affirms": min(each.affirms, most)}) for each in stances)


def _days(sentence: str, message: str, stances: Sequence[Stance]) -> tuple[int, ...]:
    said = days(fold(sentence)) if stances else []
    return tuple(each for each in said if each not in days(fold(message)))


def _changes(fact: WordedFact) -> bool:
    return bool(fact.effective_from or fact.effective_to)


def _of_a_rule(rule: float, stances: Sequence[Stance]) -> float:
    """To deny a fact is to state a rule, however the sentence sounds. To agree with one may be chance."""
    return round(max([rule, *(each.denies + each.affirms / 3 for each in stances)]), 3)
