"""The sums, dates, parties and channels in a sentence, clause by clause, whether or not the grammar can read it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple, TypeVar

from tieout.domain.narrative import joints
from tieout.domain.proof.grammar.engine import SYMBOLS, Parser, Symbol, Tokens
from tieout.domain.proof.grammar.rules import symbols as g
from tieout.domain.proof.grammar.setting import Setting
from tieout_contracts import statements as s
from tieout_contracts.ledger import ChannelKind

T = TypeVar("T")
_DATES = frozenset(("month", "numeric_date"))
_ORDERS = {
    **dict.fromkeys(("later", "after", "afterwards"), s.Order.AFTER),
    **dict.fromkeys(("earlier", "before", "previously"), s.Order.BEFORE),
}
_CHANNELS = {
    **dict.fromkeys(("wire", "wires"), ChannelKind.WIRE),
    **dict.fromkeys(("cheque", "cheques", "check", "checks"), ChannelKind.CHEQUE),
    **{"cash": ChannelKind.CASH, "card": ChannelKind.CARD, "ach": ChannelKind.ACH},
}
_EDGES = frozenset(("starting", "beginning", "commencing", "ending", "started", "began", "ended", "first", "last"))
_EDGES |= {"latest", "earliest", "recent", "final", "largest", "smallest"}  # "the latest on 3 May" dates only one
# A preposition shows which way money went only beside such a verb: "a charge from Bolt" was paid to Bolt.
_WAYS = {
    "to": (s.Way.OUT, frozenset(("paid", "sent", "wired", "transferred", "remitted", "went", "moved"))),
    "from": (s.Way.IN, frozenset(("received", "receives", "came", "arrived", "credited", "got", "collected"))),
}
_BEFORE_A_BOUND = frozenset(("than", "between", "to", "exceeded", "exceeds", "exceeding", "reached", "passed"))
_ENDS = {"to": s.End.RECEIVER, "into": s.End.RECEIVER, "from": s.End.SENDER}


class Lag(NamedTuple):
    order: s.Order
    gap: s.Duration


class Detail(NamedTuple):
    point: s.Condition | s.Count | Lag
    places: range
    is_firm: bool = True  # the word before it says that it is of a transfer


@dataclass
class Clause:
    """Words that tell of one sum at most."""

    is_aside: bool = False  # it tells of something else, as "after the wire from Bolt" does
    places: list[int] = field(default_factory=list)
    details: list[Detail] = field(default_factory=list)

    @property
    def sum(self) -> Detail | None:
        return next((each for each in self.details if isinstance(each.point, s.Sized)), None)


def clauses_of(tokens: Tokens, setting: Setting) -> list[Clause]:
    words, scanner = tokens.words, _Scanner(tokens, setting)
    found, main, aside, place = [Clause()], 0, False, 0
    while place < len(words):
        details = [*scanner.at(place)]
        end = max((each.places.stop for each in details), default=scanner.past(place))
        word = "" if details else words[place]
        aside &= word != "," and not (word in joints.SUBJECTS and words[place - 1] not in joints.OPENS_AN_ASIDE)
        if word in joints.OPENS_AN_ASIDE:
            found.append(Clause(is_aside=(aside := True), details=_antecedent(found[-1], words, place)))
        elif word in joints.CONTRASTS or (word == "and" and scanner.joins_clauses(place)):
            found.append(Clause())
            main, aside = len(found) - 1, False
        elif (
            not aside
            and _has_a_figure(found[main].details)
            and any(isinstance(x.point, s.Sized) for x in details)
            and (found[main].sum or words[place - 2] == "and")
        ):
            found.append(_cut_off(found[main], words))
            main = len(found) - 1
        clause = found[-1 if aside else main]
        clause.places += range(place, end)
        clause.details += [_as_listed(each, clause.details[-2:], words) for each in details]
        place = end
    return [each for each in found if each.places]


def _antecedent(clause: Clause, words: Sequence[str], place: int) -> list[Detail]:
    """The party that "who" or "whose" follows."""
    last = [each for each in clause.details if isinstance(each.point, s.Party) and each.places.stop >= place - 1]
    return [each._replace(is_firm=True) for each in last if words[place] in ("who", "whose")]


def _has_a_figure(details: Sequence[Detail]) -> bool:
    return any(isinstance(each.point, s.Sized | s.Count) for each in details)


def _as_listed(detail: Detail, before: Sequence[Detail], words: Sequence[str]) -> Detail:
    """The second of "in Leeds and York" is as firm as the first."""
    for each in before:
        between = words[each.places.stop : detail.places.start]
        if type(each.point) is type(detail.point) and between in (["and"], [","], [",", "and"]):
            return detail._replace(is_firm=each.is_firm)
    return detail


def _cut_off(clause: Clause, words: Sequence[str]) -> Clause:
    """What stands between two sums is the second's, from the last joint on. With no joint, it may be of either."""
    after = max(each.places.stop for each in clause.details if _has_a_figure([each]))
    free = {*clause.places}.difference(*(each.places for each in clause.details))
    cuts = [n for n in sorted(free) if n >= after and words[n] in (",", "and", "by")]
    cut = cuts[-1] if cuts else after
    moved = [each._replace(is_firm=each.is_firm and bool(cuts)) for each in clause.details if each.places.start >= cut]
    rest = Clause(places=[n for n in clause.places if n >= cut], details=moved)
    clause.places = [n for n in clause.places if n < cut]
    clause.details = [each for each in clause.details if each.places.start < cut]
    return rest


class _Scanner:
    def __init__(self, tokens: Tokens, setting: Setting) -> None:
        self._words, self._terminals = [*tokens.words, "", ""], tokens.terminals
        self._parser, scene = Parser(tokens, setting), setting.scene
        self._references = setting.descriptions
        self._own_names = {name for account in scene.own for name in scene.names.get(account, ())}

    def at(self, place: int) -> Sequence[Detail]:
        kinds = (
            self._sum,
            self._lag,
            self._date,
            self._party,
            self._account,
            self._place,
            self._count,
            self._channel,
            self._reference,
        )
        return next(filter(None, ([*kind(place)] for kind in kinds)), ())

    def past(self, place: int) -> int:
        return max((end for each in self._terminals[place].values() for _, end in each), default=place + 1)

    def joins_clauses(self, place: int) -> bool:
        following = self._words[place + 1]
        is_a_verb = following in SYMBOLS["verb"].first or not joints.AUXILIARIES.isdisjoint(
            self._words[place + 1 : place + 4]
        )
        return self._words[place - 1] == "," or following in joints.SUBJECTS | {",", "then"} or is_a_verb

    def _phrase(self, symbol: Symbol[T], place: int) -> tuple[T, int] | None:
        keys = {self._words[place], *(f"<{name}>" for name in self._terminals[place])}
        return None if symbol.first.isdisjoint(keys) else _longest(self._parser.prefixes(symbol, place))

    def _before(self, place: int) -> str:
        """The word that brings it in."""
        return self._words[place - 1 - (self._words[place - 1] == "the")]

    def _sum(self, place: int) -> Iterator[Detail]:
        if money := self._phrase(g.MONEY, place):
            is_firm = money[0].bound is s.Bound.EXACTLY and self._words[place - 1] not in _BEFORE_A_BOUND
            is_firm &= self._words[place - 2] != "of" or self._words[place - 1] not in joints.BEFORE_A_NOUN
            yield Detail(s.Sized(money[0]), range(place, money[1]), is_firm)

    def _lag(self, place: int) -> Iterator[Detail]:
        words, day = self._words, s.Duration(s.ONE, s.Unit.DAY)
        if words[place : place + 3] in (["the", "next", "day"], ["the", "following", "day"]):
            yield Detail(Lag(s.Order.AFTER, day), range(place, place + 3))
            return
        gap, end = self._phrase(g.DURATION, place) or (day, place + 2 * (words[place : place + 2] == ["the", "day"]))
        if end > place and (order := _ORDERS.get(words[end])):
            is_firm = gap.figure.bound is s.Bound.EXACTLY and words[place - 1] not in joints.BEFORE_A_FIGURE | {
                "within"
            }
            yield Detail(Lag(order, gap), range(place, end + (words[end] not in joints.OPENS_AN_ASIDE)), is_firm)

    def _date(self, place: int) -> Iterator[Detail]:
        if span := self._phrase(g.RANGE, place) or self._phrase(g.BARE_RANGE, place):
            yield Detail(s.Dated((s.Period(span[0][0].first, span[0][1].last),)), range(place, span[1]))
        elif (period := self._phrase(g.PERIOD, place)) and any(
            _DATES & each.keys() for each in self._terminals[place : period[1]]
        ):
            is_on = not place or self._before(place) in ("on", "in", "during")
            is_on &= self._words[period[1]] != "and" or period[0].first != period[0].last
            yield Detail(s.Dated((period[0],)), range(place, period[1]), is_on and self._words[place - 2] not in _EDGES)
        elif days := self._terminals[place].get("recurring_day"):
            yield Detail(s.OnWeekday((days[0][0],)), range(place, place + 1))

    def _party(self, place: int) -> Iterator[Detail]:
        found = self._terminals[place]
        if (party := _longest(found.get("name", ()))) and party[1] == self.past(place):
            names, before = tuple(who for who, end in found["name"] if end == party[1]), self._before(place)
            is_own = "customer_name" in found or any(who.name.casefold() in self._own_names for who in names)
            is_firm = not is_own and self._words[party[1]] != "'s"
            is_a_doer = self._words[party[1]] in SYMBOLS["verb"].first
            is_brought_in = before in ("to", "from", "by", "at") or before in SYMBOLS["verb"].first
            yield Detail(s.Party(s.End.OTHER, names), range(place, party[1]), is_firm and (is_a_doer or is_brought_in))
            if is_firm and before in _WAYS and _WAYS[before][1].intersection(self._words[max(place - 8, 0) : place]):
                yield Detail(s.Flow(_WAYS[before][0], s.Role.CUSTOMER), range(place - 1, party[1]))

    def _account(self, place: int) -> Iterator[Detail]:
        if account := _longest(self._terminals[place].get("account_id", ())):
            lead = [word for word in self._words[max(place - 5, 0) : place] if word not in joints.BEFORE_AN_ACCOUNT]
            end = _ENDS.get("".join(lead[-1:]))
            yield Detail(s.Party(end or s.End.EITHER, (account[0],)), range(place, account[1]), bool(end))

    def _place(self, place: int) -> Iterator[Detail]:
        found, is_firm = self._terminals[place], self._before(place) in ("in", "at")
        if town := _longest(found.get("location", ())):
            yield Detail(s.At(town[0]), range(place, town[1]), is_firm)
        elif country := _longest(found.get("country_name", ())):
            is_firm &= any(
                end == place - 1 - (self._words[place - 1] == "the")
                for each in self._terminals[:place]
                for _, end in each.get("name", ())
            )
            is_firm |= self._words[place - 4 : place] == ["whose", "account", "is", "in"]
            yield Detail(s.InCountry(s.End.OTHER, (country[0],)), range(place, country[1]), is_firm)

    def _count(self, place: int) -> Iterator[Detail]:
        if (
            (count := self._phrase(g.COUNT, place))
            and count[0].bound is s.Bound.EXACTLY
            and self._words[place - 2 : place] != ["out", "of"]
        ):
            following = self._words[count[1] : count[1] + 3]
            noun = next((n for n, word in enumerate(following) if word in joints.TRANSFERS), None)
            if noun is not None and joints.OPENS_A_PHRASE.union(("of",)).isdisjoint(following[:noun]):
                yield Detail(s.Count(s.Counted.TRANSFERS, count[0]), range(place, count[1]))

    def _reference(self, place: int) -> Iterator[Detail]:
        for quoted, end in self._terminals[place].get("quoted", ()):
            text = quoted.rstrip(".,")
            if text.casefold() in self._references:
                yield Detail(s.Referenced((s.Quote(text, is_part=True),)), range(place, end))

    def _channel(self, place: int) -> Iterator[Detail]:
        if (kind := _CHANNELS.get(self._words[place])) and self.past(place) == place + 1:
            before, after = self._words[place - 1], self._words[place + 1]
            is_priced = before[:1].isdigit() or after in ("of", "for")
            is_firm = (
                before == "by"
                or after in ("machine", "machines")
                or (before, kind) == ("in", ChannelKind.CASH)
                or is_priced
            )
            yield Detail(s.Via((kind,)), range(place, place + 1), is_firm)


def _longest(found: Sequence[tuple[T, int]]) -> tuple[T, int] | None:
    return max(found, key=lambda each: each[1], default=None)
