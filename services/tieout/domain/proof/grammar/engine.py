"""Rules, and a parser that finds every way in which they cover a sentence.

A pattern is made of words, `<symbol>` or `<name:symbol>`, `(one | another)` and `[what may be left out]`. The words
that one place allows are synonyms, and those that may be left out add nothing. A rule's function takes its symbols by
name and builds a value, or None if they make no sense together. No symbol may begin with itself.
"""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import groupby
from typing import Any, Generic, NamedTuple, TypeVar

T = TypeVar("T")
Build = TypeVar("Build", bound=Callable[..., Any])
Span = tuple[int, int]
Found = list[tuple[Any, int]]  # values, each with the place of the token after it

SYMBOLS: dict[str, "Symbol[Any]"] = {}
_PIECE = re.compile(r"<[\w:]+>|\\.|[()\[\]|]|[^\s()\[\]|<\\]+")
_MOST_STEPS, _MOST_DEPTH, _WORDS_TO_A_STEP = 12_000, 150, 10


class TooTangledError(Exception):
    pass


@dataclass(eq=False)
class Rule:
    symbol: str
    pattern: str
    build: Callable[..., Any]
    example: str = ""

    @cached_property
    def wants_setting(self) -> bool:
        code = self.build.__code__
        return "setting" in code.co_varnames[: code.co_argcount]


@dataclass(eq=False)
class _Node:
    """A place in some patterns."""

    words: dict[str, list["_Node"]] = field(default_factory=dict)
    calls: list[tuple["Symbol[Any]", str, "_Node"]] = field(default_factory=list)
    ends: list[Rule] = field(default_factory=list)

    @cached_property
    def first(self) -> frozenset[str]:
        return frozenset(self.words).union(*[symbol.first for symbol, _, _ in self.calls])


class Symbol(Generic[T]):
    """A kind of phrase, whose value is a `T`. With no rules it is a terminal, which the lexer finds."""

    def __init__(self, name: str, mark: Callable[[Any, Span], T] | None = None) -> None:
        self.name, self.mark = name, mark
        self.rules: list[Rule] = []
        assert SYMBOLS.setdefault(name, self) is self, f"two symbols are named {name}"

    def rule(self, pattern: str, example: str = "") -> Callable[[Build], Build]:
        """The example is two sentences that differ at `{true|false}`. The first needs the rule, and alone is proven."""

        def register(build: Build) -> Build:
            self.rules.append(Rule(self.name, pattern, build, example))
            return build

        return register

    def means(self, value: object, pattern: str, example: str = "") -> None:
        self.rules.append(Rule(self.name, pattern, lambda: value, example))

    def passes(self, pattern: str, example: str = "") -> None:
        """The pattern means just what its one symbol does."""
        self.rules.append(Rule(self.name, pattern, lambda **only: only.popitem()[1], example))

    @cached_property
    def start(self) -> _Node:
        return _union([_compiled(_PIECE.findall(rule.pattern), _Node(ends=[rule])) for rule in self.rules])

    @cached_property
    def first(self) -> frozenset[str]:
        """The words and terminals that it can begin with."""
        return self.start.first if self.rules else frozenset((f"<{self.name}>",))


def _union(nodes: Sequence[_Node]) -> _Node:
    whole = _Node()
    for node in nodes:
        for word, following in node.words.items():
            whole.words[word] = whole.words.get(word, []) + following
        whole.calls += node.calls
        whole.ends += node.ends
    return whole


def _compiled(pieces: list[str], after: _Node) -> _Node:
    """Takes pieces from the end, back to the bracket that opens them."""
    choices, node = list[_Node](), after
    while pieces and (piece := pieces.pop()) not in "([":
        if piece == "|":
            choices, node = [*choices, node], after
        elif piece in ")]":
            inner = _compiled(pieces, node)
            node = inner if piece == ")" else _union([inner, node])
        elif piece[0] == "<":
            name, _, symbol = piece[1:-1].partition(":")
            node = _Node(calls=[(SYMBOLS[symbol or name], name, node)])
        else:
            node = _Node({piece.removeprefix("\\"): [node]})
    return _union([*choices, node]) if choices else node


def vocabulary() -> Iterator[str]:
    pieces = (piece for symbol in SYMBOLS.values() for rule in symbol.rules for piece in _PIECE.findall(rule.pattern))
    return (piece.removeprefix("\\") for piece in pieces if piece[0] not in "<()[]|")


class Tokens(NamedTuple):
    words: Sequence[str]  # in lower case
    spans: Sequence[Span]
    terminals: Sequence[Mapping[str, Found]]  # those that begin at each word

    def span(self, places: Sequence[int]) -> Span:
        return self.spans[places[0]][0], self.spans[places[-1]][1]

    def keeping(self, places: Sequence[int]) -> "Tokens":
        """Only some of the words, and the terminals that lie wholly among them."""

        def whole(found: Found, old: int, new: int) -> Found:
            ends = ((value, new + end - old) for value, end in found)
            return [
                (value, end) for value, end in ends if end <= len(places) and places[end - 1] == old + end - new - 1
            ]

        terminals = [
            {name: kept for name, found in self.terminals[old].items() if (kept := whole(found, old, new))}
            for new, old in enumerate(places)
        ]
        return Tokens([self.words[n] for n in places], [self.spans[n] for n in places], terminals)


def runs(places: Iterable[int]) -> list[list[int]]:
    """Ascending places, cut wherever one is missed out."""
    return [[place for _, place in run] for _, run in groupby(enumerate(places), lambda each: each[1] - each[0])]


class Parser:
    def __init__(self, tokens: Tokens, setting: object) -> None:
        self._words, self._spans, self._setting = [*tokens.words, ""], tokens.spans, setting
        self._found = [dict(each) for each in tokens.terminals] + [{}]
        self._keys = [
            {word, *(f"<{name}>" for name in found)} for word, found in zip(self._words, self._found, strict=True)
        ]
        self._steps = self._depth = 0
        self.furthest = 0  # the first word that no rule got past

    def parses(self, symbol: Symbol[T]) -> list[T]:
        return [value for value, end in self._parse(symbol, 0) if end == len(self._spans)]

    def prefixes(self, symbol: Symbol[T], start: int) -> list[tuple[T, int]]:
        """Each phrase that begins at a word, with the place of the word after it."""
        self._steps, self.furthest = 0, start
        return self._parse(symbol, start)

    def _parse(self, symbol: Symbol[Any], start: int) -> Found:
        if (found := self._found[start].get(symbol.name)) is None:
            found = self._found[start][symbol.name] = []
            self._depth += 1
            self._walk(symbol, symbol.start, start, start, {}, found)
            self._depth -= 1
        return found

    def _walk(self, symbol: Symbol[Any], node: _Node, start: int, at: int, parts: dict[str, Any], found: Found) -> None:
        self._steps += 1
        if self._steps > _MOST_STEPS or self._depth > _MOST_DEPTH:
            raise TooTangledError
        self.furthest, keys = max(self.furthest, at), self._keys
        for rule in node.ends:
            self._steps += (at - start) // _WORDS_TO_A_STEP  # a long phrase costs more to build
            value = rule.build(setting=self._setting, **parts) if rule.wants_setting else rule.build(**parts)
            if value is not None:
                span = (self._spans[start][0], self._spans[at - 1][1])
                found.append((symbol.mark(value, span) if symbol.mark else value, at))
        for following in node.words.get(self._words[at], ()):
            self._walk(symbol, following, start, at + 1, parts, found)
        for called, name, following in node.calls:
            if not called.first.isdisjoint(keys[at]):
                for value, end in self._parse(called, at):
                    if following.ends or not following.first.isdisjoint(keys[end]):
                        self._walk(symbol, following, start, end, {**parts, name: value}, found)
