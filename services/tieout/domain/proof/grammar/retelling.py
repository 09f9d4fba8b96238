"""Reads a sentence in a note's own wording back into its statement, so that an edited figure is proven again.

The rules only propose. A statement is taken if its wording is the text, however the sums of money in it are written.
"""

import re
from collections.abc import Sequence
from typing import NamedTuple

from tieout.domain.ledger import Row
from tieout.domain.proof.grammar.engine import Parser, TooTangledError
from tieout.domain.proof.grammar.lexer import lex
from tieout.domain.proof.grammar.reader import MAX_CHARACTERS
from tieout.domain.proof.grammar.rules.story import STORY
from tieout.domain.proof.marks import Marked
from tieout.domain.proof.scene import Scene
from tieout.domain.proof.wording import tell
from tieout.domain.proof.wording.points import indicator_words
from tieout.domain.proof.wording.story.records import FLAGS, HABITS
from tieout_contracts import statements as s

_OPENING = re.compile(
    r"(?:On|In|Between) [^,]+ (?:\d{4}|period), |For context, |This review |Taken by day, |No indicator matched "
    r"|In order of date, |Another customer, |The (?:customer|account|review|ledger also|wording)\b"
)
_SUMMARY = re.compile(f"{FLAGS}|{HABITS.format('(?:at least ([0-9]{1,3})|each)', '([0-9]{1,3})')}", re.IGNORECASE)
_SOME = ", among them "
_MAY_DIFFER = re.compile(rf"“[^”]*”|(?P<money>(?<![\w-])\d[\d,.]* [A-Z]{{3}}\b)|(?P<some>{_SOME})")
_ANY_MONEY = r"(\D{0,4}\d[\d,.]{0,40}(?: [A-Za-z]{3})?)"


class Retold(NamedTuple):
    marked: Marked
    wording: str
    is_whole: bool  # otherwise the text lists as all of some transfers a number other than it gives, so it cannot hold


def retold(text: str, scene: Scene, cited: Sequence[Row]) -> Retold | None:
    if len(text) > MAX_CHARACTERS:
        return None
    if summary := _SUMMARY.match(text):
        return _aligned(text, _summarised(text[summary.end() : -1], summary, scene), scene)
    if not _OPENING.match(text):
        return None
    try:
        statements = Parser(*lex(text, scene, cited, ())).parses(STORY)
    except TooTangledError:
        return None
    return next(filter(None, (_aligned(text, statement, scene) for statement in statements)), None)


def _summarised(listed: str, lead: re.Match[str], scene: Scene) -> s.Statement:
    """The indicators whose plain words a list has. Those words are the pack's, and no part of the grammar."""
    places = {each.id: listed.find(indicator_words(each.id, scene.book)) for each in scene.book.pack.indicators}
    names = sorted((name for name, place in places.items() if place >= 0), key=places.__getitem__) or [""]
    return s.Statement(
        records=tuple(s.Habitual(x, int(lead[1] or lead[2]), int(lead[2])) if lead[2] else s.Flagged(x) for x in names)
    )


def _aligned(text: str, statement: s.Statement, scene: Scene) -> Retold | None:
    wording, spans = tell(statement, scene.book)
    if wording == text:
        return Retold(Marked(statement, spans), wording, is_whole=True)
    loose = [each for each in _MAY_DIFFER.finditer(wording) if each.lastgroup]
    edges = [0, *(edge for each in loose for edge in each.span()), len(wording)]
    fixed = [re.escape(wording[start:end]) for start, end in zip(edges[::2], edges[1::2], strict=True)]
    gaps = [_ANY_MONEY if each["money"] else f"({_SOME}|: )" for each in loose]
    if not (match := re.fullmatch("".join(map(str.__add__, fixed, [*gaps, ""])), text)):
        return None

    def moved(offset: int) -> int:
        shifts = (match.end(n) - each.end() for n, each in enumerate(loose, 1) if each.end() <= offset)
        return offset + [0, *shifts][-1]

    marked = Marked(statement, {key: (moved(start), moved(end)) for key, (start, end) in spans.items()})
    return Retold(marked, wording, is_whole=": " not in match.groups())
