"""What a heading, or the words that bring in a list, say of the transfers under them.

Such words are seldom a sentence, so they are taken loosely. They never help to prove anything: they only stop a proof.
Where they narrow the transfers in a way that no condition can say, they stop every proof.
"""

import re
from collections.abc import Collection, Iterator
from typing import Any, NamedTuple

from tieout.domain.ledger import Row
from tieout.domain.narrative.dates import periods_in
from tieout.domain.proof.checker.conditions import test_of
from tieout.domain.proof.grammar.engine import Parser, Tokens
from tieout.domain.proof.grammar.rules.symbols import MONEY, NOUN
from tieout.domain.proof.grammar.setting import Setting
from tieout.domain.proof.marks import OPPOSITE, bare
from tieout.domain.proof.scene import Scene
from tieout_contracts import statements as s

_WAYS = {
    **dict.fromkeys(("incoming", "inbound", "inward", "credits", "deposits", "receipts", "inflows"), s.Way.IN),
    **dict.fromkeys(("outgoing", "outbound", "outward", "debits", "withdrawals", "outflows"), s.Way.OUT),
}
_DEEDS = {
    **dict.fromkeys(("received", "deposited"), s.Way.IN),
    **dict.fromkeys(("sent", "paid", "wired", "transferred", "remitted", "withdrew", "spent"), s.Way.OUT),
}
_PARTICLES = {"in": s.Way.IN, "into": s.Way.IN, "out": s.Way.OUT}
_ENDS = {"to": s.End.RECEIVER, "from": s.End.SENDER, "by": s.End.SENDER}
_ABROAD = frozenset(("international", "abroad", "overseas", "offshore", "border", "cross-border"))
_NOT_UNDERSTOOD = re.compile(
    r"\b(non|not|never|without|except|exclud\w+|other than|apart from|aside from|besides|outside|before|prior to"
    r"|(larg|bigg|small|high|low|earli|lat)est|(next|following|previous|same) (day|morning|week|month)"
    r"|(days?|weeks?|hours?) (later|earlier|after)|(that|same) (branch|company|firm|party|payee|payer|day|month)"
    r"|(to|from|by) (her|him|them|it)(?! \w*accounts?))\b"
)
_FIRM = re.compile(r"(?:[A-Z][\w'’-]* )+(?i:ltd|limited|llc|llp|inc|corp|plc|gmbh)\b")
NOTHING = s.HasId(())  # no transfer meets it


class Surroundings(NamedTuple):
    conditions: tuple[s.Condition, ...] = ()
    period: s.Period | None = None  # what a figure with no date may be of
    among: Collection[Row] | None = None
    listed: Collection[Row] = ()  # by earlier entries of the same list
    title: tuple[s.Condition, ...] = ()  # which may say what "the account" is

    def allow(self, rows: Collection[Row], with_recalled: Collection[Row], scene: Scene) -> bool:
        """Words that rest on no transfer are of a record, which may be that of a party named above them."""
        parties = (who for each in self.conditions if isinstance(each, s.Party) for who in each.options)
        if not with_recalled:
            return not any(isinstance(who, s.Named) for who in parties)
        tests = [test_of(each, (), scene) for each in self.conditions]
        is_repeated = len(rows) == 1 and any(row in self.listed for row in rows)
        tested = rows or with_recalled
        is_among = self.among is None or {*rows} <= {*self.among}
        return is_among and not is_repeated and not any(test(row) is False for test in tests for row in tested)


def said_by(tokens: Tokens, setting: Setting) -> tuple[s.Condition, ...]:
    """Where it gives several values of one kind, any will do."""

    def values(terminal: str) -> tuple[Any, ...]:
        return tuple(value for found in tokens.terminals for value, _ in found.get(terminal, ()))

    ways, parser = {*_ways(tokens)}, Parser(tokens, setting)
    nouns = (noun for place in range(len(tokens.words)) for noun, _ in parser.prefixes(NOUN, place))
    points = [bare(said.point) for noun in nouns for said in noun.says]
    channels = tuple(channel for point in points if isinstance(point, s.Via) for channel in point.options)
    weekend = (5, 6) if {"weekend", "weekends"}.intersection(tokens.words) else ()
    found: list[s.Party | s.At | s.Via | s.Dated | s.InCountry | s.OnWeekday] = [
        *_parties(tokens),
        s.Party(s.End.EITHER, tuple(_unknown_firms(tokens, setting.text))),
        s.InCountry(s.End.EITHER, values("country_name")),
        s.OnWeekday((*values("recurring_day"), *weekend)),
        s.Party(s.End.EITHER, values("account_id")),
        s.At(tuple(place for places in values("location") for place in places)),
        s.Via(channels),
        s.Dated(periods_in(tokens, setting)),
    ]
    flow = [s.Flow(ways.pop(), s.Role.CUSTOMER)] if len(ways) == 1 else []
    return *flow, *(each for each in found if each.options), *_limits(tokens, parser)


def named_in(tokens: Tokens) -> tuple[s.Party, ...]:
    names = tuple(who for each in _parties(tokens) for who in each.options)
    return (s.Party(s.End.EITHER, names),) if names else ()


def _parties(tokens: Tokens) -> Iterator[s.Party]:
    """Other than the customer, each at the end that its preposition or its verb gives."""
    words, ends, end, covered = ["", "", *tokens.words, ""], dict[s.End, list[s.Who]](), s.End.EITHER, 0
    for place, found in enumerate(tokens.terminals):
        ours, theirs = (max((n for _, n in found.get(name, ())), default=0) for name in ("customer_name", "name"))
        if theirs > ours and place >= covered:
            lead, word, following = words[place], words[place + 1], words[theirs + 2]
            if following == "made" or _DEEDS.get(following) is s.Way.OUT:
                end = s.End.SENDER
            elif not (place == covered + 1 and word in (",", "and", "or")):
                end = s.End.EITHER if lead in ("and", "or", "/") and {"to", "from"} <= {*words} else _end(lead, word)
            ends.setdefault(end, []).extend(who for who, _ in found["name"])
        covered = max(covered, ours, theirs)
    return (s.Party(end, tuple(names)) for end, names in ends.items())


def _unknown_firms(tokens: Tokens, text: str) -> Iterator[s.Named]:
    """That the customer's rows do not have."""
    names = (x for x in enumerate(tokens.terminals) if "name" in x[1] or "customer_name" in x[1])
    known = [tokens.spans[place][0] for place, _ in names]
    for match in _FIRM.finditer(text):
        if not any(match.start() <= start < match.end() for start in known):
            yield s.Named(match[0])


def _end(lead: str, word: str) -> s.End:
    return s.End.RECEIVER if (lead, word) == ("received", "by") else _ENDS.get(word, s.End.EITHER)


def _limits(tokens: Tokens, parser: Parser) -> Iterator[s.Condition]:
    words = tokens.words
    if _NOT_UNDERSTOOD.search(" ".join(words)):
        yield NOTHING
    if (is_abroad := not _ABROAD.isdisjoint(words)) != ("domestic" in words):
        yield s.Abroad() if is_abroad else s.Not(s.Abroad())
    if not any(word.startswith(("total", "aggregat")) for word in words):
        sums = (figure for place in range(len(words)) for figure, _ in parser.prefixes(MONEY, place))
        yield from (s.Sized(each) for each in sums if each.bound is not s.Bound.EXACTLY)


def _ways(tokens: Tokens) -> Iterator[s.Way]:
    words = tokens.words
    for place, word in enumerate(words):
        following = "".join(words[place + 1 : place + 2])
        if word in _WAYS:
            yield _WAYS[word]
        elif word in ("money", "funds", "paid", "payments", "transfers", "wires") and following in _PARTICLES:
            yield from [_PARTICLES[following]] if following != "in" or not tokens.terminals[place + 2 :] else ()
        elif word in _DEEDS:
            names = (end for found in tokens.terminals[:place] for _, end in found.get("name", ()))
            is_anothers = place in names or following == "by"
            yield OPPOSITE[_DEEDS[word]] if is_anothers else _DEEDS[word]
