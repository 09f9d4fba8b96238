"""What a sentence about the customer says of their record and their income, in whatever order its words come.

Each phrase is put into the grammar's own wording. It must have the words that make it that fact, and no word that the
fact does not account for.
"""

from collections.abc import Iterator, Mapping, Sequence
from itertools import chain, dropwhile, pairwise
from string import Formatter
from typing import NamedTuple

from tieout.domain.english import people
from tieout.domain.english.doubts import REVERSING
from tieout.domain.narrative.joints import AUXILIARIES
from tieout.domain.narrative.pieces import Piece
from tieout.domain.proof.grammar.engine import SYMBOLS, Parser, Tokens
from tieout.domain.proof.grammar.rules import SENTENCE
from tieout.domain.proof.grammar.rules.symbols import WHO
from tieout.domain.proof.grammar.setting import Setting
from tieout_contracts import statements as s


class _Fact(NamedTuple):
    wording: str
    needs: Sequence[str] = ()  # one word of each
    allows: str = ""

    def fits(self, slots: Sequence[str], words: set[str]) -> bool:
        needs = [{*each.split()} for each in self.needs]
        has_its_slots = sorted(name for _, name, _, _ in Formatter().parse(self.wording) if name) == sorted(slots)
        return has_its_slots and all(words & x for x in needs) and words <= _PLAIN.union(self.allows.split(), *needs)


_PLAIN = frozenset(("is", "a", "an", "the", *",.()"))
_EXPECTING = "expected declared anticipated stated profile profiled"
_OF_CREDITS = (
    "turnover activity credits receipts inflows volume amount handle turn over was of at to set shows has with per /"
)
_OURS = "us bank banked customer client member relationship"
_RATES = {"month monthly": "a month", "fortnight fortnightly biweekly": "fortnightly", "week weekly": "weekly"}
_EARNING = "receives earns arrives paid is are with"
_FACTS = (
    _Fact("has expected monthly credits of {money}", (_EXPECTING, "month monthly"), _OF_CREDITS),
    _Fact("has banked with us since {period}", ("since", _OURS), "has been held accounts of our ours with"),
    _Fact(
        "joined the bank on {period}", ("began started established opened", "relationship"), "with bank us was on in"
    ),
    _Fact("joined the bank on {period}", ("onboarded joined",), "with bank us was on in"),
    _Fact("opened the account on {period}", ("opened",), "account was on in with us bank"),
    _Fact("has held {account_id} since {period}", ("since", "held maintained"), "has account number no # with us bank"),
    _Fact("was born on {period}", ("born dob",), "was on in :"),
    _Fact("holds {account_id}", ("account acct",), "holds holder of number no #"),
    _Fact("is a {occupation}", (), "works operates runs as on file record recorded listed"),
    _Fact("is {full_name}", (), " ".join(("dr", *people.TITLES))),
    *(
        _Fact(f"receives {{money}} {rate} {purpose}from {{name}}", (words, "from", _EARNING), "of per each every in")
        for words, rate in _RATES.items()
        for purpose in ("", "in {purpose} ")
    ),
)
_SLOTS = ("full_name", "name", "occupation", "account_id", "money", "period", "purpose")
_OPENERS = frozenset((",", "and", "who", "whose", "with", "(", "as", "that"))
_OWN = (s.Role.CUSTOMER, s.Role.ACCOUNT)
_HOLDERS = frozenset(("customer", "client", "subject", "holder"))
_DOUBTING = REVERSING - {*_EXPECTING.split(), "may", "no"}


def profile_pieces(tokens: Tokens, setting: Setting) -> Iterator[Piece]:
    """Until someone else comes in, whom the words after that may be about."""
    if not (subject := _subject(tokens, setting)) or not _DOUBTING.isdisjoint(tokens.words):
        return
    phrases, is_followed = _Phrases(tokens, setting, subject), True
    starts = phrases.starts()
    while len(starts) > 1:
        found = (piece for end in starts[1:4][::-1] if (piece := phrases.piece(range(starts[0], end))))
        piece, places = next(found, None), range(starts[0], starts[1])
        if piece and (is_followed or phrases.goes_back_to_the_subject(starts[0])):
            yield piece
        elif piece or phrases.has_another_subject(places):
            return
        is_followed = bool(piece) or phrases.is_plain(places)
        starts = [each for each in starts if each >= (piece.end if piece else places.stop)]


def _subject(tokens: Tokens, setting: Setting) -> int:
    """How many words at the start name the customer."""
    words, first = tokens.words, tokens.terminals[0]
    ends = [end for name in ("customer_name", "doer", "holder") for who, end in first.get(name, ()) if who in _OWN]
    is_a_holder = words[0] in ("the", "our") and _HOLDERS.intersection(words[1:2])
    is_ours = any(who is s.Role.CUSTOMER and end == 2 for who, end in Parser(tokens, setting).prefixes(WHO, 0))
    ends += [2] if is_a_holder or is_ours else [1] if words[0] in _HOLDERS and words[1:2] == ["is"] else []
    return 0 if "name" in first else max(ends, default=0)


class _Phrases:
    def __init__(self, tokens: Tokens, setting: Setting, subject: int) -> None:
        self._tokens, self._setting, self._words, self._subject = tokens, setting, tokens.words, subject
        self._values = dict(self._find_values(Parser(tokens, setting)))
        self._covered = {*chain(*self._values)}

    def _find_values(self, parser: Parser) -> Iterator[tuple[range, str]]:
        place = 0
        while place < len(self._words):
            keys = {self._words[place], *(f"<{name}>" for name in self._tokens.terminals[place])}
            names = (name for name in (*_SLOTS, "customer_name") if not SYMBOLS[name].first.isdisjoint(keys))
            found = [(end, name) for name in names for _, end in parser.prefixes(SYMBOLS[name], place)]
            found *= self._words[place - 1 : place + 1] != ["turn", "over"]
            end, name = max(found, key=lambda each: each[0], default=(place + 1, ""))
            yield from [(range(place, end), name)] if name else []
            place = end

    def starts(self) -> list[int]:
        """Of the phrases, and the end of the last."""
        openers = [n for n, word in enumerate(self._words) if word in _OPENERS and n not in self._covered]
        return [0, *(b for a, b in pairwise([-1, *openers]) if b > a + 1), len(self._words)]

    def goes_back_to_the_subject(self, start: int) -> bool:
        words = [word for word in self._words[start : start + 3] if word != ","]
        return words[:2] in (["and", "has"], ["and", "is"], ["and", "holds"], ["and", "receives"], ["and", "earns"])

    def has_another_subject(self, places: range) -> bool:
        """As "her lodger" and "she thinks Bolt is" have."""
        rest = [n for n in places if n >= self._subject and n not in self._covered]
        words = [self._words[n] for n in rest]
        is_named = any(name == "name" and each.start in places for each, name in self._values.items())
        is_named |= any(self._setting.text[self._tokens.spans[n][0]].isupper() for n in rest)
        is_a_possessor = not places.start and ("holder" in self._tokens.terminals[0] or "'s" in words)
        has_a_clause = not (AUXILIARIES | {"that"}).isdisjoint(words[1 + bool(places.start) :])
        return is_named or is_a_possessor or has_a_clause or not people.PEOPLE.keys().isdisjoint(words)

    def is_plain(self, places: range) -> bool:
        slots, words = self._contents(places)
        return not slots and words <= _PLAIN

    def _contents(self, places: range) -> tuple[list[tuple[str, range]], set[str]]:
        """Its values, but for the name that the sentence opens with, and its other words."""
        slots = [(name, each) for each, name in self._values.items() if each.start in places]
        slots = [(name, each) for name, each in slots if each.start or name not in ("full_name", "customer_name")]
        rest = dropwhile(lambda n: self._words[n] in _OPENERS - {"with", "as"}, places)
        words = [self._words[n] for n in rest if n not in self._covered and not self._is_the_customer(n)]
        return slots, {*words}

    def _is_the_customer(self, place: int) -> bool:
        return place < self._subject or any(
            who in _OWN for name in ("doer", "holder") for who, _ in self._tokens.terminals[place].get(name, ())
        )

    def piece(self, places: range) -> Piece | None:
        found, words = self._contents(places)
        fact = next((each for each in _FACTS if each.fits([name for name, _ in found], words)), None)
        parses = Parser(self._worded(fact, dict(found)), self._setting).parses(SENTENCE) if fact else []
        is_firm = all(name != "name" for name, _ in found)  # "her loan from Bolt is $5 a month" is paid to Bolt
        return Piece(parses, tuple(places), places.stop, is_firm, is_firm, False, False) if parses else None

    def _worded(self, fact: _Fact, slots: Mapping[str, range]) -> Tokens:
        """The words that are put in stand where the value after them does."""
        words, spans, terminals = list[str](), list[tuple[int, int]](), list[Mapping[str, list[tuple[object, int]]]]()
        for literal, name, _, _ in Formatter().parse(f"the customer {fact.wording}"):
            value, added = self._tokens.keeping(slots[name or ""]), literal.split()
            words += added
            spans += [value.spans[0]] * len(added)
            terminals += [{}] * len(added)
            terminals += [
                {k: [(x, end + len(words)) for x, end in v] for k, v in each.items()} for each in value.terminals
            ]
            words += value.words
            spans += value.spans
        return Tokens(words, spans, terminals)
