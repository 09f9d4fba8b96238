"""The parts of a sentence that the grammar can read, when it cannot read the whole.

Words are left out only where the rest keeps its sense without them, and they are always shown as unchecked.
"""

from collections.abc import Collection, Iterator, Sequence
from itertools import chain, islice
from typing import NamedTuple

from tieout.domain.english.doubts import ASSERTING, LINKING, RESCOPING, REVERSING, UNDOING
from tieout.domain.narrative import joints
from tieout.domain.proof.grammar.engine import SYMBOLS, Parser, Span, Tokens, TooTangledError
from tieout.domain.proof.grammar.reader import unknown_places
from tieout.domain.proof.grammar.rules import SENTENCE
from tieout.domain.proof.grammar.rules.symbols import FRONT, KIND, MODS, Text
from tieout.domain.proof.grammar.setting import Setting

Places = tuple[int, ...]

_VALUES = frozenset(("number", "numeric_date", "month", "name", "account_id", "location", "country_name", "quoted"))
_FACTS = _VALUES | {"occupation", "risk_rating", "address", "transaction_id", "full_name"}
# Words that say more than the records can show, and what is left of them.
_WEAKER = {
    **dict.fromkeys(("people", "individuals", "persons", "businesses", "companies", "firms", "entities"), "parties"),
    **dict.fromkeys(("these", "those"), "the"),
}
_MOST_LEFT_OUT, _MOST_CUTS, _MOST_TRIES = 16, 3, 10


class Piece(NamedTuple):
    parses: Sequence[Text]
    read: Places  # the words that it accounts for
    end: int  # the place of the word after it
    is_clause: bool  # it has its own subject and verb
    is_firm: bool  # no unread word can narrow what it speaks of
    is_cut_short: bool  # unread words follow in the same clause
    has_stand_ins: bool  # a word of it was read as a vaguer one


class Pieces:
    def __init__(self, tokens: Tokens, setting: Setting) -> None:
        self._tokens, self._setting = tokens, setting
        self._words = [*tokens.words]
        self._unknown = frozenset(unknown_places(tokens))
        self._stand_ins = set[int]()
        self._kept = tuple(self._without_colour())
        self._parsers: dict[tuple[Places, Places], Parser] = {}
        self.has_facts = any(not _FACTS.isdisjoint(each) for each in tokens.terminals)

    def starting_at(self, start: int, unread: Sequence[int], without: Collection[int] = ()) -> Iterator[Piece]:
        """The fullest first. `unread` are the words before it that no piece took."""
        kept = tuple(place for place in self._kept if place >= start and place not in without)
        kept = kept[1:] if without and kept and self._words[kept[0]] == "," else kept
        if not kept or (start not in self._kept and unread) or self._is_in_doubt(unread, start):
            return
        if any(
            end >= start for place in unread[-3:] for _, end in self._tokens.terminals[place].get("currency_name", ())
        ):
            return
        is_led_up_to = bool(unread) and unread[-1] == start - 1
        if (
            is_led_up_to
            and self._words[start] == "of"
            and "month" in {*chain(*self._tokens.terminals[start : start + 3])}
        ):
            return  # "the eve of 6 March"
        if is_led_up_to and self._words[start - 1] in joints.RANKS and "number" in self._tokens.terminals[start]:
            return  # "the first three"
        opens = (
            not is_led_up_to
            or self._words[start - 1] in joints.JOINERS | joints.LEADS
            or self._words[start - 1] in LINKING
        )
        opens &= self._words[max(start - 2, 0) : start] != ["all", "but"]
        loose = tuple(place for place in kept if not self._only_links(place))
        found = [*self._pieces(self._cut(kept, ()) if opens else kept, (), start, unread, opens)]
        weakened = tuple(place for place in loose if self._words[place] in _WEAKER)
        if opens and loose and (loose != kept or weakened):
            found += self._pieces(self._cut(loose, weakened), weakened, start, unread, opens)
        yield from sorted(found, key=lambda piece: -len(piece.read))

    def without(self, span: Span, piece: Piece, start: int, unread: Sequence[int]) -> Iterator[Piece]:
        """A piece without words that could not be checked, if they are a time or a link that it can spare."""
        places = tuple(n for n in piece.read if span[0] <= self._tokens.spans[n][0] < span[1])
        is_a_figure = any(
            "currency_name" in self._tokens.terminals[n] or "month" in self._tokens.terminals[n] for n in places
        )
        is_a_figure |= any(self._words[n] in RESCOPING for n in places)
        is_a_figure |= any("name" in self._tokens.terminals[n] for n in places[:1])  # it may be the subject
        kept = self._tokens.keeping(places)
        is_a_mod = places and not is_a_figure and any(map(Parser(kept, self._setting).parses, (MODS, KIND)))
        if is_a_mod and len(places) < len(piece.read) - 2:
            yield from self.starting_at(start, unread, places)

    def _pieces(
        self, kept: Places, weakened: Places, start: int, unread: Sequence[int], opens: bool
    ) -> Iterator[Piece]:
        stand_ins = self._stand_ins.union(weakened)
        for size, parses in self._prefixes(kept, weakened).items():
            read, end = tuple(place for place in kept[:size] if place not in stand_ins), kept[size - 1] + 1
            parses = [each for each in parses if not each.has_fragment] or parses
            is_clause = opens and (not parses[0].has_fragment or (not start and end == len(self._words)))
            if len(read) == len(self._words) or (
                self._may_end(end, is_clause) and self._may_stand(read, unread, is_clause)
            ):
                is_cut_short = not self._ends_a_clause(end)
                is_sure = is_clause and self._stand_ins.isdisjoint(kept[:size])
                is_narrowed = is_cut_short or self._is_narrowed(range(start, end), read, unread) or self._may_go_on(end)
                yield Piece(parses, read, end, is_sure, is_sure and not is_narrowed, is_cut_short, len(read) < size)

    def _prefixes(self, kept: Places, weakened: Places) -> dict[int, list[Text]]:
        """The parses of each run of words from the first, by its length."""
        key = (self._kept if kept == self._kept[-len(kept) :] else kept, weakened)
        if key not in self._parsers:
            words = [_WEAKER[word] if place in weakened else word for place, word in enumerate(self._words)]
            self._parsers[key] = Parser(self._tokens._replace(words=words).keeping(key[0]), self._setting)
        parser, skipped, found = self._parsers[key], len(key[0]) - len(kept), dict[int, list[Text]]()
        try:
            for text, end in parser.prefixes(SENTENCE, skipped):
                found.setdefault(end - skipped, []).append(text)
        except TooTangledError:
            del self._parsers[key]
        self._stuck = parser.furthest - skipped
        return found

    # Leaving words out

    def _without_colour(self) -> Iterator[int]:
        """Unknown adjectives and adverbs go, and "a loan of $5" is read as a transfer of $5."""
        place = 0
        while place < len(self._words):
            end = place
            while end in self._unknown and self._is_a_plain_word(end):
                end += 1
            if (
                end == place
                and self._words[place + 1 : place + 2] == ["account"]
                and "currency_name" in self._tokens.terminals[place]
            ):
                self._stand_ins.add(place + 1)  # "the euro account" is one of the customer's
                self._words[place + 1] = "customer" if self._words[place - 1] == "the" else "account"
            elif end == place or end - place > 3:
                yield from range(place, max(end, place + 1))
            elif not (self._begins_a_noun(end) or all(word.endswith("ly") for word in self._words[place:end])):
                if self._names_a_transfer(place, end):
                    self._stand_ins.add(end - 1)
                    self._words[end - 1] = "transfers" if self._words[end - 1].endswith("s") else "transfer"
                yield from [end - 1] if end - 1 in self._stand_ins else range(place, end)
            place = max(end, place + 1)

    def _only_links(self, place: int) -> bool:
        """With its comma, at the start."""
        if self._words[place] == ",":
            return place == 1 and self._only_links(0)
        is_a_rank = place and self._words[place - 1] in joints.BEFORE_A_NOUN
        return self._words[place] in LINKING and not is_a_rank

    def _is_a_plain_word(self, place: int) -> bool:
        written = self._setting.text[slice(*self._tokens.spans[place])]
        return written.isalpha() and (written.islower() or not place) and self._words[place] not in joints.NEVER_COLOUR

    def _keys(self, place: int) -> set[str]:
        if place >= len(self._words):
            return set()
        return {self._words[place], *(f"<{name}>" for name in self._tokens.terminals[place])}

    def _begins_a_noun(self, place: int) -> bool:
        nouns = (SYMBOLS[name].first for name in ("noun", "channel", "role", "roles", "branch"))
        keys = self._keys(place)
        return any(not keys.isdisjoint(each) for each in nouns) or bool(
            keys & {"international", "incoming", "outgoing"}
        )

    def _names_a_transfer(self, start: int, end: int) -> bool:
        before = self._keys(start - 1) if start else set()
        is_noun = not start or before & (joints.BEFORE_A_NOUN | {"<number>"} | SYMBOLS["kind"].first)
        is_priced = "<number>" in before or any("<number>" in self._keys(end + n) for n in (1, 2))
        return bool(
            is_noun and is_priced and self._keys(end) & {"of", "for", "from", "to", "totalling", "totaling", "worth"}
        )

    def _cut(self, kept: Places, weakened: Places) -> Places:
        """Without the phrases that stand in the way, wherever the parse then gets past them."""
        for _ in range(_MOST_CUTS * self.has_facts):
            reached = max(self._prefixes(kept, weakened), default=0)
            if reached == len(kept):
                break
            for a, b in islice(self._cuts(kept, min(self._stuck, len(kept) - 1)), _MOST_TRIES):
                further = max(self._prefixes(shorter := kept[:a] + kept[b:], weakened), default=0)
                if further > a and further + b - a > reached and self._has_values(shorter[a:further]):
                    kept = shorter
                    break
            else:
                break
        return kept

    def _cuts(self, kept: Places, stuck: int) -> Iterator[tuple[int, int]]:
        words = [self._words[place] for place in kept]
        for b in range(stuck + 1, min(stuck + _MOST_LEFT_OUT, len(kept))):
            if words[b - 1] in joints.NEVER_COLOUR and not self._tokens.terminals[kept[b - 1]]:
                return
            for a in range(stuck, max(stuck - 5, 0), -1):
                is_aside = (words[a], words[b - 1]) in ((",", ","), ("(", ")"), ("–", "–"), ("—", "—")) and b - a > 2
                is_phrase = words[a] in joints.PREPOSITIONS | {",", "as"} and words[b] in joints.OPENS_A_PHRASE - {
                    "and",
                    ".",
                }
                is_a_verb = words[b - 1] == "and" and a >= stuck - 1 and words[a] not in joints.OPENS_A_PHRASE
                is_a_subject = (
                    words[a - 1] == ","
                    and Parser(self._tokens.keeping(kept[: a - 1]), self._setting).parses(FRONT)
                    and "<number>" in self._keys(kept[b]) | self._keys(kept[b] + 1)
                )
                if not joints.CONTRASTS.isdisjoint(words[a:b]):
                    break
                if is_aside or ((is_phrase or is_a_verb or is_a_subject) and not self._has_values(kept[a:b])):
                    yield a, b

    def _has_values(self, places: Sequence[int]) -> bool:
        return any(not _VALUES.isdisjoint(self._tokens.terminals[place]) for place in places)

    # What the words around a piece do to it

    def _is_in_doubt(self, unread: Sequence[int], start: int) -> bool:
        """Whether unread words before it deny it, suppose it, or give it as someone's word."""
        for place in reversed(unread):
            word, before = self._words[place], self._words[place - 1] if place else ""
            if word in joints.CONTRASTS and place:
                return False
            is_a_month = (
                "month" in self._tokens.terminals[place] and self._setting.text[self._tokens.spans[place][0]].isupper()
            )
            is_past = word in ("no", "not") and any(self._words[n : n + 2] == [",", "and"] for n in range(place, start))
            is_reported = word == "that" and place + 1 == start and before not in ASSERTING
            is_a_link = word == "instead" and self._words[place + 1] == ","
            if is_reported or (word in REVERSING and not (is_a_month or is_past or is_a_link)):
                return True
        return False

    def _may_end(self, end: int, is_clause: bool) -> bool:
        if end == len(self._words):
            return True
        if self._words[end] in joints.ALTERS_A_FIGURE or "number" in self._tokens.terminals[end]:
            return False
        if self._cuts_a_name(end) or self._cuts_a_range(end):
            return False
        is_same_clause = True
        for place in range(end, len(self._words)):
            word = self._words[place]
            if word in joints.CONTRASTS - {"but"} or self._words[place : place + 2] == [",", "and"]:
                break
            is_tagged = (
                word in REVERSING and "," in self._words[max(place - 3, end) : place] and len(self._words) - place < 4
            )  # ", he said"
            if word in UNDOING or is_tagged or (word in REVERSING and is_same_clause and not is_clause):
                return False
            is_same_clause &= word != ","
        return True

    def _cuts_a_range(self, end: int) -> bool:
        dates = [
            {"month", "numeric_date"} & {*chain(*self._tokens.terminals[max(a, 0) : b])}
            for a, b in ((end - 5, end), (end + 1, end + 3))
        ]
        return self._words[end] in ("to", "through", "until", "-", "–") and all(dates)

    def _cuts_a_name(self, end: int) -> bool:
        ends = (last for found in self._tokens.terminals[:end] for _, last in found.get("name", ()))
        return self._setting.text[self._tokens.spans[end][0]].isupper() and end in ends

    def _may_stand(self, read: Places, unread: Sequence[int], is_clause: bool) -> bool:
        if all(_FACTS.isdisjoint(self._tokens.terminals[place]) for place in read):
            return False
        if is_clause:
            return True
        # A bare phrase says little, so it must not be cut off from a name, a date or a hedge.
        is_cut_off = (
            bool(unread)
            and unread[-1] == read[0] - 1
            and self._words[unread[-1]] in joints.BEFORE_A_FIGURE | SYMBOLS["hedge"].first - joints.PREPOSITIONS
        )
        is_cut_off |= bool(unread) and unread[-1] == read[0] - 1 and self._words[unread[-1]] in joints.RANKS | RESCOPING
        return not (is_cut_off or self._has_values(unread))

    def _ends_a_clause(self, end: int) -> bool:
        word, following = [*self._words[end : end + 2], ".", "."][:2]
        if word == "and":
            return following in joints.SUBJECTS or following in SYMBOLS["verb"].first
        return word in (joints.JOINERS | joints.PAUSES | {"."}) - {"as"}

    def _may_go_on(self, end: int) -> bool:
        """Whether the unread words after a comma may be more of its list."""
        rest = range(end + 1, min(end + 5, len(self._words)))
        return (
            self._words[end : end + 1] == [","]
            and self._words[end + 1 : end + 2] != ["which"]
            and self._has_values(rest)
        )

    def _is_narrowed(self, places: range, read: Places, unread: Sequence[int]) -> bool:
        """By a word left out of it, or by unread words that lead up to it."""
        left_out = (self._words[place] for place in places if place not in read)
        leads_up = [self._words[place] for place in unread if self._words[place] != ","]
        is_led_up_to = leads_up and leads_up[-1] not in joints.JOINERS | LINKING | {"that"}
        return (
            bool(is_led_up_to)
            or self._has_values(unread)
            or any(not (word.endswith("ly") or word in LINKING) for word in left_out)
        )
