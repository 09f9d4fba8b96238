"""Works out, from the words alone, which of a pack's facts a number may be offered as."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from enum import IntEnum
from functools import lru_cache
from itertools import takewhile
from typing import NamedTuple, Self

from tieout.domain.knowledge.facts import Fact
from tieout.extractor.exchanges import REMEMBERED_MESSAGES
from tieout.extractor.figures.dates import when
from tieout.extractor.figures.english import CUES, says
from tieout.extractor.figures.quantities import BARE, Quantity, is_money
from tieout.extractor.figures.surroundings import Figure, Moment
from tieout.extractor.phrases import fold, pattern_of, uses

_YOUNGEST_AGE, _OLDEST_AGE = 16, 100
_WORDS_BESIDE = 3
_FEES = ("fee", "charge", "cost")
_FOR_SOMETHING = re.compile(rf"(.+) (?:{'|'.join(_FEES)})s?")
_WORD = re.compile(r"\w+")


class Term(NamedTuple):
    """All that the reader knows of a fact: what it is called and how it is measured. It has none of its values."""

    id: str
    names: tuple[str, ...]
    topics: tuple[str, ...]
    cues: tuple[str, ...]
    qualifiers: tuple[str, ...]
    unless: tuple[str, ...]
    hints: tuple[str, ...]
    unit: str
    period: str | None
    kind: str
    conditions: tuple[tuple[str, tuple[str, ...]], ...]  # each variant's, with the words that say it is meant
    charged_for: tuple[str, ...] = ()  # topics that come from a fee's names, and were not listed

    @classmethod
    def of(cls, fact: Fact) -> Self:
        conditions = tuple((each.condition, each.words) for each in fact.variants if each.words)
        term = cls._make([*(getattr(fact, name) for name in cls._fields[:-2]), conditions, ()])
        # A word that tells of a variant cannot mean that the figure is another one.
        meant = {word for _, words in conditions for word in words}
        term = term._replace(unless=tuple(word for word in fact.unless if word not in meant))
        return term._as_a_fee() if term.kind == "fee" else term

    def _as_a_fee(self) -> Self:
        """A "platform fee" is also a platform charge, and what the platform costs."""
        things = [found[1] for found in map(_FOR_SOMETHING.fullmatch, self.names) if found]
        names = (*self.names, *(f"{thing} {noun}" for thing in things for noun in _FEES))
        unlisted = tuple(each for each in dict.fromkeys(things) if each not in self.topics)
        return self._replace(names=tuple(dict.fromkeys(names)), topics=self.topics + unlisted, charged_for=unlisted)


class Ring(IntEnum):
    """How far from the number a word is."""

    CLAUSE = 0
    SHARE = 1
    SENTENCE = 2
    TURN = 3
    QUESTION = 4
    CONVERSATION = 5


Rings = Sequence[tuple[Ring, str]]


class Subject(NamedTuple):
    term: Term
    ring: Ring
    named: bool  # by one of its names, not only by a topic
    others: tuple[Term, ...] = ()  # that the words could mean as well
    contested: bool = False  # the question was about another fact of the same name
    unqualified: bool = False  # it is a special case of its topic, and nothing says that the case is meant


class Subjects:
    def __init__(self, facts: Sequence[Fact]) -> None:
        self.terms = {fact.id: Term.of(fact) for fact in facts}
        self._by_phrase: defaultdict[str, list[Term]] = defaultdict(list)
        for term in self.terms.values():
            for phrase in dict.fromkeys(map(fold, (*term.names, *term.topics))):
                self._by_phrase[phrase].append(term)
        self._by_first_word: defaultdict[str, list[tuple[str, str]]] = defaultdict(list)
        for term in self.terms.values():
            for phrase in map(fold, (*term.names, *term.topics, *term.hints)):
                self._by_first_word["".join(_WORD.findall(phrase)[:1]).removesuffix("s")].append((term.id, phrase))
        self._touched = lru_cache(REMEMBERED_MESSAGES)(self._read_touched)
        self._names = {(fold(name), term.id) for term in self.terms.values() for name in term.names}
        self._fees = [term for term in self.terms.values() if term.kind == "fee"]
        self._phrases = pattern_of(tuple(self._by_phrase))
        # "Junior ISA allowance" narrows "ISA allowance", and so may be meant by it where a child is spoken of.
        endings = {term: {name.partition(" ")[2] for name in term.names} for term in self.terms.values()}
        self._narrower = {
            term.id: [other for other, ends in endings.items() if other.qualifiers and ends.intersection(term.names)]
            for term in self.terms.values()
        }

    def find(self, figure: Figure, moment: Moment) -> Subject | None:
        """The nearest mention that could be this number's wins."""
        rings = list(_rings(figure, moment.context))
        found = [subject for ring, text in rings for subject in self._mentioned(figure, ring, text, rings)]
        if (not found or found[0].ring == Ring.CONVERSATION) and (continued := self._continued(figure, moment)):
            found.insert(0, continued)
        if figure.quantity.unit == BARE and _is_an_age(figure, moment):
            found = [each for each in found if each.term.unit == "years"]
        if not found:
            return None
        best = _loosely_meant(figure, found) or found[0]
        rivals = (term for each in found if _rivals(each, best, figure) for term in (each.term, *each.others))
        kin = (term for term in self._narrower[best.term.id] if uses(term.qualifiers, figure.whole))
        others = dict.fromkeys([*best.others, *rivals, *kin, *self._special_cases(best, moment)])
        return best._replace(others=tuple(term for term in others if term != best.term))

    def _special_cases(self, best: Subject, moment: Moment) -> Iterator[Term]:
        """The customer may ask by one fact's name, and describe the case to which another of its topic applies."""
        for term in self.terms.values() if best.ring >= Ring.QUESTION else ():
            kin = term.unit == best.term.unit and not set(term.topics).isdisjoint(best.term.topics)
            if kin and uses(term.qualifiers, _affirmed(moment.question, Ring.QUESTION)):
                yield term

    def waived(self, text: str) -> Iterator[Term]:
        """The fees of which it says that there is none."""
        for term in self._fees:
            for mention in pattern_of(term.names).finditer(text):
                if says("none_before", text[: mention.start()]) or says("none_after", text[mention.end() :]):
                    yield term

    def spoken_of(self, text: str) -> tuple[str, ...]:
        """Those that it names, and those that it only hints at if it also has what tells them from their kin."""
        terms = (self._by_phrase[" ".join(mention[1].split())] for mention in self._phrases.finditer(text))
        hinted = (t for t in self.terms.values() if t.id in self._touched(text) and uses(t.qualifiers, text))
        return tuple(dict.fromkeys(term.id for each in (hinted, *terms) for term in each))

    def in_view(self, figure: Figure, moment: Moment, subject: Subject | None = None) -> tuple[str, ...]:
        """Every fact that the number could be, going by anything that has been said."""
        own = CUES["likened"].sub("", figure.whole)
        touched = frozenset[str]().union(*map(self._touched, (*moment.context, *figure.above, own)))
        beside = " ".join([*figure.before.split()[-_WORDS_BESIDE:], *figure.after.split()[:_WORDS_BESIDE]])
        terms = (term for name, term in self.terms.items() if name in touched and not _ruled_out(term, subject, figure))
        return tuple(t.id for t in terms if _measures(t, figure.quantity, named=False) and not uses(t.unless, beside))

    def _read_touched(self, text: str) -> frozenset[str]:
        words = {word.removesuffix("s") for word in _WORD.findall(text)}
        return frozenset(name for word in words for name, phrase in self._by_first_word.get(word, ()) if phrase in text)

    def _phrase(self, mention: str, quantity: Quantity) -> str:
        """The words "dividend allowance" name no rate, but the "dividend" in them may."""
        words = mention.split()
        parts = (" ".join(words[:size]) for size in range(len(words), 0, -1))
        fitting = (each for each in parts if any(_measures(t, quantity, True) for t in self._by_phrase.get(each, ())))
        return next(fitting, " ".join(words))

    def _continued(self, figure: Figure, moment: Moment) -> Subject | None:
        """With no subject in sight, a dated number is still of the fact last spoken of."""
        term = self.terms.get(moment.discussed or "")
        if term and _measures(term, figure.quantity, named=True) and when(figure.whole, moment.today):
            return Subject(term, Ring.QUESTION, named=False)
        return None

    def _mentioned(self, figure: Figure, ring: Ring, text: str, rings: Rings) -> list[Subject]:
        here, ranked = text.rfind("#") if "#" in text else len(text), []
        for mention in self._phrases.finditer(text):
            phrase = self._phrase(mention[1], figure.quantity)
            named = {term: (phrase, term.id) in self._names for term in self._by_phrase[phrase]}
            terms = [term for term, is_named in named.items() if _measures(term, figure.quantity, is_named)]
            # A bare "60" beside a pension is an age before it is £60,000.
            terms = [term for term in terms if term.unit == "years"] or terms
            if terms := [term for term in terms if _is_plausible(Subject(term, ring, named[term]), figure, rings)]:
                term, others, contested = _choose(terms, figure, rings)
                distance = min(abs(here - mention.end()), abs(mention.start() - here))
                special = not named[term] and any(
                    _measures(t, figure.quantity, False) for t in takewhile(term.__ne__, named)
                )
                unqualified = special and not any(uses(term.qualifiers or term.cues, near) for _, near in rings)
                subject = Subject(term, ring, named[term], others, contested, unqualified)
                ranked.append(((not subject.named, distance), subject))
        return [subject for _, subject in sorted(ranked, key=lambda each: each[0])]


def _ruled_out(term: Term, subject: Subject | None, figure: Figure) -> bool:
    """The number's own clause says which of the facts of one topic it is."""
    if not subject or term in (subject.term, *subject.others) or set(term.topics).isdisjoint(subject.term.topics):
        return False
    return uses(subject.term.qualifiers, figure.clause) and not uses(term.qualifiers, figure.clause)


def _is_an_age(figure: Figure, moment: Moment) -> bool:
    """Otherwise a bare 55 may be short for £55,000."""
    asked = says("asks_an_age", moment.question) and _YOUNGEST_AGE <= figure.quantity.value <= _OLDEST_AGE
    return asked or says("an_age_after", figure.after) or says("an_age_before", figure.lead)


def _rivals(other: Subject, best: Subject, figure: Figure) -> bool:
    """A name in the number's own clause has no rival but another there. A passing topic has many."""
    if best.ring <= Ring.SHARE and not _is_loosely_named(figure, best):
        return other.ring <= best.ring if best.named and other.named else other.ring <= Ring.SHARE and not best.named
    if best.named and best.ring > Ring.SENTENCE:
        return other.ring <= best.ring and other.named
    return other.ring <= max(best.ring, Ring.QUESTION)


def _is_plausible(subject: Subject, figure: Figure, rings: Rings) -> bool:
    term = subject.term
    if subject.ring == Ring.CLAUSE and (subject.named or says("label_after", figure.after)):
        return True
    if term.kind == "fee" and not says("fee", f"{figure.share} {dict(rings).get(Ring.QUESTION, '')}"):
        return False
    if subject.ring == Ring.CONVERSATION and uses(term.unless, dict(rings)[Ring.QUESTION]):
        return False
    return not uses(term.unless, CUES["leaving_out"].sub("", figure.clause))


def _loosely_meant(figure: Figure, found: Sequence[Subject]) -> Subject | None:
    nearest = found[0]
    if nearest.named or not _is_loosely_named(figure, nearest):
        return None
    current = (each for each in found[1:] if each.ring <= Ring.QUESTION and each.term.period == nearest.term.period)
    rivals = (each for each in current if each.term != nearest.term or each.ring > Ring.SHARE)
    return next((each._replace(ring=nearest.ring) for each in rivals), None)


def _is_loosely_named(figure: Figure, subject: Subject) -> bool:
    """People say "annual allowance" of whatever they are talking about, not only of a pension."""
    topics = subject.term.topics
    loose = tuple(topic for topic in topics if says("limit_noun", topic))
    return uses(loose, figure.whole) and not uses(tuple(each for each in topics if each not in loose), figure.whole)


def _measures(term: Term, quantity: Quantity, named: bool) -> bool:
    if quantity.unit != BARE:
        return term.unit == quantity.unit or (is_money(term.unit) and is_money(quantity.unit))
    whole = quantity.value == int(quantity.value)
    if term.unit == "years":
        return whole and _YOUNGEST_AGE <= quantity.value <= _OLDEST_AGE
    return (named or quantity.value >= _YOUNGEST_AGE) if is_money(term.unit) else (named or not whole)


def _rings(figure: Figure, context: Sequence[str]) -> Iterator[tuple[Ring, str]]:
    own = ((Ring.CLAUSE, figure.clause), (Ring.SHARE, figure.share), (Ring.SENTENCE, figure.earlier))
    yield from ((ring, CUES["likened"].sub("", text)) for ring, text in own)
    yield Ring.SENTENCE, f"# {figure.later}"
    yield from ((Ring.TURN, sentence) for sentence in figure.above)
    yield from ((Ring.CONVERSATION if back else Ring.QUESTION, turn) for back, turn in enumerate(context))


def _choose(terms: Sequence[Term], figure: Figure, rings: Rings) -> tuple[Term, tuple[Term, ...], bool]:
    """Among facts of one name: those whose qualifier is nearest, or else those with a cue here, or else all."""
    for ring, text in rings if len(terms) > 1 else ():
        if qualified := [term for term in terms if uses(term.qualifiers, _affirmed(text, ring))]:
            # A qualifier outside the number's own words may belong to something else, unless the question has it too.
            asked = [term for term in terms if uses(term.qualifiers, dict(rings).get(Ring.QUESTION, ""))]
            twice = ring == Ring.SENTENCE and asked == qualified
            others = qualified if ring <= Ring.SHARE or ring == Ring.QUESTION or twice else terms
            others = [*others, *(term for term in terms if not term.qualifiers and uses(term.cues, figure.clause))]
            contested = Ring.CLAUSE < ring < Ring.QUESTION and _asked_about_another(qualified[0], terms, rings)
            return qualified[0], tuple(others), contested
    cued = [term for term in terms if uses(term.cues, figure.clause) and not term.qualifiers]
    return (cued or terms)[0], tuple(terms), False


def _affirmed(text: str, ring: Ring) -> str:
    return CUES["not_done"].sub("", text) if ring >= Ring.QUESTION else text


def _asked_about_another(chosen: Term, terms: Sequence[Term], rings: Rings) -> bool:
    question = dict(rings).get(Ring.QUESTION, "")
    return not uses(chosen.qualifiers, question) and any(uses(term.qualifiers, question) for term in terms)
