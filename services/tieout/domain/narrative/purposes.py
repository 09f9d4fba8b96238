"""Words for what payments were, such as "overpayment", which can be checked because their references say just that."""

import re
from collections import defaultdict
from collections.abc import Iterator
from weakref import WeakKeyDictionary

from tieout.domain.english.doubts import NOT_PAID, REVERSING
from tieout.domain.narrative import joints
from tieout.domain.proof.checker.index import index_of
from tieout.domain.proof.grammar.engine import Tokens
from tieout.domain.proof.grammar.reader import unknown_places
from tieout.domain.proof.grammar.setting import usage
from tieout.domain.proof.scene import Scene

_MOST_WORDS = 5
_WORDS = re.compile(r"[a-z]+(?: [a-z]+)*")
# A reference with one of these is about some other payment, or is no purpose.
_UNSAFE = REVERSING | NOT_PAID | joints.NEVER_COLOUR | {"refund", "return", "returned", "reversal", "rebate"}
_purposes: WeakKeyDictionary[Scene, set[str]] = WeakKeyDictionary()


def _purposes_in(scene: Scene) -> set[str]:
    """The references that are plain words, and on money that went one way."""
    ways: dict[str, set[bool]] = defaultdict(set)
    for text, rows in index_of(scene).by_reference.items():
        if _WORDS.fullmatch(phrase := text.casefold()) and _UNSAFE.isdisjoint(phrase.split()):
            ways[phrase] |= {row.sender in scene.own for row in rows}
    return {phrase for phrase, found in ways.items() if len(found) == 1}


def _is_a_purpose(phrase: str, scene: Scene) -> bool:
    """It is no part of another reference: "loan" is in "loan repayment" too."""
    if scene not in _purposes:
        _purposes[scene] = _purposes_in(scene)
    return phrase in _purposes[scene] and sum(phrase in text for text in usage(scene).descriptions) == 1


def with_purposes(tokens: Tokens, scene: Scene) -> Tokens:
    """Only where the grammar has no sense of its own for one of the words."""
    if not (unknown := {*unknown_places(tokens)}):
        return tokens
    terminals = list(tokens.terminals)
    for places in _phrases(unknown, len(terminals)):
        written = " ".join(tokens.words[places.start : places.stop])
        forms = dict.fromkeys((written, written.removesuffix("s"), f"{written}s"))
        for phrase in (each for each in forms if _is_a_purpose(each, scene)):
            found = terminals[places.start]
            terminals[places.start] = {**found, "purpose": [*found.get("purpose", ()), (phrase, places.stop)]}
    return tokens._replace(terminals=terminals)


def _phrases(unknown: set[int], size: int) -> Iterator[range]:
    every = (range(a, b) for a in range(size) for b in range(a + 1, min(a + _MOST_WORDS, size) + 1))
    return (places for places in every if not unknown.isdisjoint(places))
