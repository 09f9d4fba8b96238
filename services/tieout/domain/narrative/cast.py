"""Whom a note's pronouns mean. A pronoun that could mean two people means nobody, and its words go unchecked."""

import re
from collections.abc import Iterator, Sequence
from enum import Enum, auto
from itertools import chain, pairwise
from typing import NamedTuple

from tieout.domain.english import people
from tieout.domain.english.people import Sex
from tieout.domain.english.trades import FIRM_WORDS, ORGANISATIONS
from tieout.domain.narrative.surroundings import Surroundings
from tieout.domain.proof.grammar.engine import SYMBOLS, Tokens
from tieout.domain.proof.grammar.names import is_company, known_words, words_in
from tieout.domain.proof.scene import Scene
from tieout_contracts import statements as s
from tieout_contracts.ledger import CustomerKind

_CUSTOMER = s.Role.CUSTOMER
_CUSTOMER_WORDS = frozenset(("customer", "client", "subject", "member", "accountholder", "cardholder", "holder"))
_PAYERS = frozenset(("payer", "sender", "remitter", "lender"))
_PAYEES = frozenset(("payee", "beneficiary", "recipient", "supplier", "merchant"))
_PARTY_WORDS = FIRM_WORDS | _PAYERS | _PAYEES | {"counterparty"}
_POSSESSIVE = {"his": Sex.MALE, "her": Sex.FEMALE, "its": None, "their": None}
_SUBJECTS = {"he": Sex.MALE, "she": Sex.FEMALE, "it": None, "they": None}
_OBJECTS = {"him": Sex.MALE, "her": Sex.FEMALE}
_RECEIVING = frozenset(("received", "receives", "got", "collected", "credited", "was", "were", "been"))
_PAYING = frozenset(
    ("sent", "sends", "paid", "pays", "wired", "transferred", "remitted", "returned", "made", "deposited")
)
_BEFORE_A_VERB = frozenset(
    ("had", "has", "have", "then", "also", "later", "again", "subsequently", "never", "did", "not")
)
_OF_A_PARTY = frozenset(("credited", "paid", "opened", "onboarded", "born", "a", "an", "rated", "not", "registered"))
_DEFINITION = re.compile(r"\((?:[a-z]+,? ){0,4}[“\"‘'](?:the )?(\w+)[”\"’']\)", re.IGNORECASE)
_LEGAL_FORMS = frozenset(("ltd", "limited", "llc", "llp", "inc", "corp", "plc", "gmbh", "co"))
_SEVERAL = frozenset(
    (
        *(f"{word}s" for word in _PAYERS | _PAYEES | _CUSTOMER_WORDS),
        "beneficiaries",
        "counterparties",
        "parties",
        "people",
        "individuals",
        "companies",
        "firms",
        "businesses",
    )
)
_ANOTHER = frozenset(("another", "other", "fellow", "second", "different", "related"))
_BUILT_IN = _CUSTOMER_WORDS | FIRM_WORDS | {"account"}


class _Side(Enum):
    PAYER = auto()
    PAYEE = auto()


class _Seen(NamedTuple):
    who: s.Who | None  # None is someone whom the ledger does not have, such as a teller
    is_firm: bool
    sex: Sex | None = None
    side: _Side | None = None
    may_be_a_person: bool = False  # as "Tom Power" may, though the name is like a firm's


class Cast:
    """Reads a note's sentences in order."""

    def __init__(self, scene: Scene) -> None:
        customer = scene.subject.customer
        is_firm = customer and (
            customer.kind is CustomerKind.BUSINESS or (not customer.kind and is_company(customer.name))
        )
        self._scene, self._is_firm = scene, bool(is_firm)
        self._sexes: dict[s.Who | None, Sex] = {}
        self._sentences: list[list[_Seen]] = []
        self._defined: dict[tuple[str, ...], tuple[str, object]] = {}  # by the note's own words
        self._accounts: frozenset[s.Who] = frozenset()  # the last that were named
        self._words: Sequence[str] = ()  # of the last sentence
        self._redefined: frozenset[str] = frozenset()  # such as "subject", given to someone else
        self._firm_words: frozenset[str] = frozenset()  # that the note has used of the customer
        self._short_names: dict[str, s.Who] = {}  # "mr ruiz", where the customer shares the surname

    def __copy__(self) -> "Cast":
        twin = Cast(self._scene)
        twin._sexes, twin._sentences, twin._short_names = {**self._sexes}, [*self._sentences], {**self._short_names}
        twin._defined, twin._accounts, twin._firm_words = {**self._defined}, self._accounts, self._firm_words
        twin._redefined, twin._words = self._redefined, self._words
        return twin

    def rivalled(self, tokens: Tokens, around: Surroundings) -> set[str]:
        """Whether "the account" and "the company" could mean another that the note has just named."""
        headed = (who for each in around.title if isinstance(each, s.Party) for who in each.options)
        is_anothers = self._is_another_account({*headed}) or self._is_another_account({*self._accounts})
        named = frozenset(who for found in tokens.terminals for who, _ in found.get("account_id", ()))
        self._accounts = named if any(map(self._is_own, named)) else self._accounts
        last = next(filter(None, reversed(self._sentences)), [])
        firms = [each for each in last if each.is_firm and each.who is not _CUSTOMER]
        used = {word for before, word in pairwise(tokens.words) if before == "the" and word in FIRM_WORDS}
        is_a_rival = firms and (firms[0] is last[0] or not used <= self._firm_words)
        self._firm_words |= frozenset() if is_a_rival else used
        return {*["account"] * bool(is_anothers), *["company"] * bool(is_a_rival)}

    def _is_own(self, who: s.Who) -> bool:
        return who is s.Role.ACCOUNT or (isinstance(who, s.Account) and who.id in self._scene.own)

    def _is_another_account(self, named: set[s.Who]) -> bool:
        return any(map(self._is_own, named)) and not any(map(self._is_the_subject, named))

    def _is_the_subject(self, who: object) -> bool:
        return who in (_CUSTOMER, s.Role.ACCOUNT, s.Account(self._scene.subject.account))

    def _without_redefined(self, tokens: Tokens, text: str) -> Tokens:
        """Once a note has called someone else "the Subject", the grammar must not know the word."""
        for match in _DEFINITION.finditer(text):
            word, end = match[1].lower(), sum(span[0] < match.start() for span in tokens.spans)
            kinds = ("account_id",) if word == "account" else ("name", "customer_name")
            named = [each for found in tokens.terminals[:end] for kind in kinds for each in found.get(kind, ())]
            last = max((stop for _, stop in named), default=0)
            if word in _BUILT_IN and not any(self._is_the_subject(who) for who, stop in named if stop == last):
                self._redefined |= {word}
        others = {b for a, b in pairwise([*self._words, *tokens.words]) if a in _ANOTHER and b in _CUSTOMER_WORDS}
        taken = {"the": self._redefined, **dict.fromkeys(("this", "that", "said"), self._redefined | others)}
        pairs = pairwise(["", *tokens.words])
        return tokens._replace(words=[f"{b}*" if b in taken.get(a, ()) else b for a, b in pairs])

    def named(self, tokens: Tokens, text: str) -> Tokens:
        """The tokens, with the party that each clear pronoun means as a terminal."""
        seen, terminals, covered = list[_Seen](), [dict(each) for each in tokens.terminals], 0
        self._sentences.append(seen)
        for place, word in enumerate(tokens.words):
            if place < covered:
                continue
            self._find_a_short_name(tokens, terminals[place], place)
            terminals[place] |= self._by_a_word_of_its_name(tokens, place)
            if "name" in terminals[place] or "customer_name" in terminals[place]:
                covered = self._name(tokens, terminals[place], place)
            elif (end := _points_to_a_party(tokens.words, place)) and (
                other := self._last_named(tokens.words[end - 1])
            ):
                terminals[place]["name"], covered = [(other.who, end)], end
                seen.append(other)
            elif word in _SUBJECTS or word in _POSSESSIVE or word in _OBJECTS:
                terminals[place] |= dict(self._pronoun(tokens.words, place))
            elif places := terminals[place].get("country_name", []) + terminals[place].get("location", []):
                covered = max(end for _, end in places)
            elif someone := self._noun(tokens, place, text):
                seen.append(someone)
        known, self._words = self._without_redefined(tokens, text), tokens.words
        return known._replace(terminals=terminals)

    def _find_a_short_name(self, tokens: Tokens, found: dict[str, list[tuple[object, int]]], place: int) -> None:
        """In 'Bolt Ltd (“BL”)', the brackets are part of the name, and from then on so are the words in them."""
        words = tokens.words
        for short, (terminal, who) in self._defined.items():
            if tuple(words[place : place + len(short)]) == short and terminal not in found:
                found[terminal] = [(who, place + len(short))]
        for terminal in ("customer_name", "name"):
            who, end = max(found.get(terminal, ()), key=lambda each: each[1], default=(None, place))
            quoted = (
                tokens.terminals[end + 1].get("quoted")
                if who and words[end : end + 1] == ["("] and end + 1 < len(words)
                else None
            )
            if (
                quoted
                and words[quoted[0][1] : quoted[0][1] + 1] == [")"]
                and not {"number", "currency_name"}
                & {name for each in tokens.terminals[end : quoted[0][1]] for name in each}
            ):
                found[terminal] = [(who, quoted[0][1] + 1)]
                self._defined[words_in(quoted[0][0])] = (terminal, who)

    def _by_a_word_of_its_name(self, tokens: Tokens, place: int) -> dict[str, list[tuple[object, int]]]:
        """ "The university" is the one party so named, once the note has spoken of it."""
        if tokens.words[place] != "the" or place + 1 == len(tokens.words) or tokens.terminals[place + 1]:
            return {}
        word, customer = tokens.words[place + 1], self._scene.subject.customer
        if word not in ORGANISATIONS:
            return {}
        names = [name for name in {*chain(*self._scene.names.values())} if word in name and word in words_in(name)]
        if customer and self._is_firm and names == [customer.name.casefold()]:
            return {"customer_name": [(_CUSTOMER, place + 2)]}
        seen = {each.who for sentence in self._sentences for each in sentence if isinstance(each.who, s.Named)}
        meant = next((who for who in seen if names == [who.name.casefold()]), None)
        return {"name": [(meant, place + 2)]} if meant else {}

    def _name(self, tokens: Tokens, found: dict[str, list[tuple[object, int]]], place: int) -> int:
        options = [(who, end) for terminal in ("customer_name", "name") for who, end in found.get(terminal, ())]
        end = max(end for _, end in options)
        parties: list[s.Who] = [who for who, last in options if last == end and isinstance(who, s.Role | s.Named)]
        words = " ".join(tokens.words[place:end]).replace(" .", "")
        mentioned = {each.who for sentence in self._sentences for each in sentence}
        if len(parties) > 1 and (words in self._short_names or len(meant := mentioned.intersection(parties)) == 1):
            parties = [self._short_names.setdefault(words, self._short_names.get(words) or meant.pop() or _CUSTOMER)]
            for terminal in ("customer_name", "name"):
                found[terminal] = [each for each in found.get(terminal, ()) if each[0] in parties]
                found.pop(terminal) if not found[terminal] else None
        who = parties[0] if len(parties) == 1 else None
        if who and (sex := people.TITLES.get(tokens.words[place])):
            self._sexes[who] = sex
        is_firm = self._is_firm if who is _CUSTOMER else isinstance(who, s.Named) and is_company(who.name)
        pays = (
            not place or tokens.words[place - 1] in ("from", "by") or _PAYING.intersection(tokens.words[end : end + 1])
        )
        side = _Side.PAYER if pays else _Side.PAYEE
        may_be_a_person = who is not _CUSTOMER and not place and end == 2 and tokens.words[1] not in _LEGAL_FORMS
        self._sentences[-1].append(_Seen(who, is_firm, None, None if who is _CUSTOMER else side, may_be_a_person))
        return end

    def _last_named(self, word: str) -> _Seen | None:
        """The one party other than the customer in the sentence before, or else the one before that."""
        for sentence in self._sentences[:-4:-1]:
            if others := {each.who: each for each in sentence if each.who is not _CUSTOMER}:
                last = others.popitem()[1]
                side = _Side.PAYER if word in _PAYERS else _Side.PAYEE if word in _PAYEES else last.side
                fits = last.side is side and (last.is_firm or word not in FIRM_WORDS or self._is_alone(last))
                return last if last.who and fits and not others else None
        return None

    def _is_alone(self, party: _Seen) -> bool:
        """Not every firm's name shows it to be one."""
        return all(each.who in (_CUSTOMER, party.who) for sentence in self._sentences[-3:] for each in sentence)

    def _noun(self, tokens: Tokens, place: int, text: str) -> _Seen | None:
        word, before = tokens.words[place], tokens.words[place - 1] if place else ""
        if word in _CUSTOMER_WORDS or (word in FIRM_WORDS and before == "the" and self._is_firm):
            return _Seen(_CUSTOMER, self._is_firm)
        if word in FIRM_WORDS and {"a", "an", "another"}.intersection(tokens.words[max(place - 4, 0) : place]):
            is_said_of_a_name = any(each.is_firm for each in self._sentences[-1])
            return None if is_said_of_a_name else _Seen(None, is_firm=True)
        if word in people.PEOPLE and "occupation" not in {*tokens.terminals[place], *tokens.terminals[place - 1]}:
            return _Seen(None, is_firm=False, sex=people.PEOPLE[word])
        if word in people.TITLES:
            return _Seen(None, is_firm=False, sex=people.TITLES[word])
        is_name = all(
            text[tokens.spans[n][0] : tokens.spans[n][1]].istitle()
            and tokens.words[n] not in known_words()
            and not tokens.terminals[n]
            for n in (place, min(place + 1, len(tokens.words) - 1))
        )
        return _Seen(None, is_company(" ".join(tokens.words[place : place + 4]))) if is_name else None

    def _pronoun(self, words: Sequence[str], place: int) -> Iterator[tuple[str, list[tuple[s.Who, int]]]]:
        word = words[place]
        if word in ("they", "their") and not _SEVERAL.isdisjoint((*self._words, *words[:place])):
            return
        verb = [each for each in words[place + 1 : place + 5] if each not in _BEFORE_A_VERB][:2]
        if word in _SUBJECTS and (word in ("he", "she") or _is_a_partys_verb(verb)):
            side = (
                _Side.PAYEE
                if _RECEIVING.intersection(verb[:1])
                else _Side.PAYER
                if _PAYING.intersection(verb[:1])
                else None
            )
            yield from self._offer("doer", self._meant(_SUBJECTS[word], side), _SUBJECTS[word], place)
        is_object = word in _OBJECTS and place and words[place - 1] in {"to", "from", "by", *_PAYING}
        is_ours = words[:2] == ["the", "account"]  # then the customer is not the object too
        if is_object and (other := self._object(_OBJECTS[word])) and not (is_ours and other is _CUSTOMER):
            yield "someone_known", [(other, place + 1)]
        if word in _POSSESSIVE:
            yield from self._offer("holder", self._holder(_POSSESSIVE[word]), _POSSESSIVE[word], place)

    def _offer(
        self, terminal: str, who: s.Who | None, sex: Sex | None, place: int
    ) -> Iterator[tuple[str, list[tuple[s.Who, int]]]]:
        if who and sex:
            self._sexes.setdefault(who, sex)
        self._sentences[-1].append(_Seen(who, is_firm=sex is None and self._is_firm, sex=sex))
        if who is _CUSTOMER and sex is None and not self._is_firm:
            who = s.Role.ACCOUNT if len(self._scene.own) == 1 else None  # "it" is not a person
        yield from [(terminal, [(who, place + 1)])] if who else []

    def _could_be(self, seen: _Seen, sex: Sex | None) -> bool:
        if sex is None:
            return seen.is_firm or seen.who is _CUSTOMER
        is_a_person = seen.may_be_a_person or not seen.is_firm
        return is_a_person and (self._sexes.get(seen.who) if seen.who else seen.sex) in (None, sex)

    def _meant(self, sex: Sex | None, side: _Side | None) -> s.Who | None:
        """The note is about the customer, so it is they unless someone else is as likely."""
        last = next(filter(None, reversed(self._sentences[:-1])), [])
        near = [each for each in (last, self._sentences[-1]) if each]
        rivals = [
            each for sentence in near for each in sentence if each.who is not _CUSTOMER and self._could_be(each, sex)
        ]
        if not self._could_be(_Seen(_CUSTOMER, self._is_firm), sex):
            return rivals[0].who if len({each.who for each in rivals}) == 1 else None
        topic = near[-1][0] if near else None
        is_known = sex is None or self._sexes.get(_CUSTOMER) is sex
        is_as_likely = any(
            each is topic
            or (side and each.side is side and topic and topic.who is not _CUSTOMER)
            or (side is _Side.PAYEE is each.side)
            for each in rivals
        )
        return None if is_as_likely or (rivals and not is_known) else _CUSTOMER

    def _holder(self, sex: Sex | None) -> s.Who | None:
        """ "Its account" may be that of a firm which the last sentence ended on."""
        last = [each for sentence in self._sentences[-2:] for each in sentence][-1:]
        is_a_firms = sex is None and any(each.is_firm and each.who is not _CUSTOMER for each in last)
        return None if is_a_firms and not self._sentences[-1] else self._meant(sex, None)

    def _object(self, sex: Sex) -> s.Who | None:
        """Not the one who did it."""
        doer = self._sentences[-1][0].who if self._sentences[-1] else None
        seen = [_Seen(_CUSTOMER, self._is_firm), *(each for sentence in self._sentences[-2:] for each in sentence)]
        others = {each.who for each in seen if self._could_be(each, sex) and not (doer and each.who == doer)}
        return others.pop() if len(others) == 1 else None


def _is_a_partys_verb(words: Sequence[str]) -> bool:
    """ "It received" is said of a party, and "it was sent" of money."""
    if words[:1] and words[0] in ("was", "were", "is", "are", "been"):
        return bool(_OF_A_PARTY.intersection(words[1:]))
    return bool(words) and words[0] in SYMBOLS["action"].first - SYMBOLS["go"].first - SYMBOLS["sums_to"].first


def _points_to_a_party(words: Sequence[str], place: int) -> int | None:
    """Where "that firm" or "the same payer" ends."""
    size = 2 if words[place : place + 2] in (["the", "same"], ["that", "same"]) else int(words[place] == "that")
    return place + size + 1 if size and _PARTY_WORDS.intersection(words[place + size : place + size + 1]) else None
