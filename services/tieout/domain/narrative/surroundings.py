"""What a heading, or the words that bring in a list, say of the transfers under them.

Such words are seldom a sentence, so they are taken loosely. They never help to prove anything: they only stop a proof.
"""

from collections.abc import Collection, Iterator
from typing import Any, NamedTuple

from tieout.domain.ledger import Row
from tieout.domain.narrative.dates import periods_in
from tieout.domain.proof.checker.conditions import test_of
from tieout.domain.proof.grammar.engine import Parser, Tokens
from tieout.domain.proof.grammar.rules.symbols import NOUN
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


class Surroundings(NamedTuple):
    conditions: tuple[s.Condition, ...] = ()
    period: s.Period | None = None  # what a figure with no date may be of
    among: Collection[Row] | None = None
    listed: Collection[Row] = ()  # by earlier entries of the same list
    title: tuple[s.Condition, ...] = ()  # which may say what "the account" is

    def allow(self, rows: Collection[Row], scene: Scene) -> bool:
        tests = [test_of(each, (), scene) for each in self.conditions]
        is_repeated = len(rows) == 1 and any(row in self.listed for row in rows)
        is_among = self.among is None or {*rows} <= {*self.among}
        return is_among and not is_repeated and not any(test(row) is False for test in tests for row in rows)


def said_by(tokens: Tokens, setting: Setting) -> tuple[s.Condition, ...]:
    """Where it gives several values of one kind, any will do."""

    def values(terminal: str) -> tuple[Any, ...]:
        return tuple(value for found in tokens.terminals for value, _ in found.get(terminal, ()))

    ways, parser = {*_ways(tokens)}, Parser(tokens, setting)
    nouns = (noun for place in range(len(tokens.words)) for noun, _ in parser.prefixes(NOUN, place))
    points = [bare(said.point) for noun in nouns for said in noun.says]
    channels = tuple(channel for point in points if isinstance(point, s.Via) for channel in point.options)
    found: list[s.Party | s.At | s.Via | s.Dated] = [
        s.Party(s.End.EITHER, values("name")),
        s.Party(s.End.EITHER, values("account_id")),
        s.At(tuple(place for places in values("location") for place in places)),
        s.Via(channels),
        s.Dated(periods_in(tokens, setting)),
    ]
    flow = [s.Flow(ways.pop(), s.Role.CUSTOMER)] if len(ways) == 1 else []
    return *flow, *(each for each in found if each.options)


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
