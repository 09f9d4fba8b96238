"""A note's sentences, list items and table rows, each where it stands in the text."""

import re
from collections.abc import Iterator, Sequence
from itertools import accumulate, pairwise
from typing import NamedTuple

from markdown_it import MarkdownIt
from markdown_it.token import Token

from tieout.domain.english.dates import MONTHS, WEEKDAYS
from tieout.domain.proof.grammar.names import known_words

Span = tuple[int, int]

_MARKDOWN = MarkdownIt("commonmark").enable("table").disable(["code", "html_block", "reference", "inline"])
_LINE = re.compile(r"[^\r\n]*(?:\r\n?|\n)|[^\r\n]+")
_MARKER = re.compile(r"[\s>\ufeff]*(?:(?P<item>[-*+•●▪◦–]|\(?(?:\d{1,2}|[a-z])[.)])\s+|#+\s+)?")
_EMPHASIS = re.compile(r"[*`]|(?<!\w)_+|_+(?!\w)|(?m:^[ \t]*>+)|\ufeff")
_STOP = re.compile(r"[.!?]+[\"”’')\]*]*(?:\s*\[[^\[\]]{1,200}\])?(?=\s+[\"“‘'(*]*(?:[^\W_a-z]|[$€£¥₹]))")
_SHORTENED = re.compile(
    r"(?:\b(?:Mrs?|Ms|Mme|Dr|Prof|Sr|Jr|St|Nos?|no|Rs|[Rr]ef|[Aa]cct|approx|incl|vs?|cf|Ave|Rd|Mt|Ft|Pty|Bros|ca?|kr"
    r"|e\.g|i\.e)|(?<![\w.’'/-])[A-Z])\.$"
)
# These may end a sentence too, which shows in the word after them.
_MAY_END = re.compile(
    r"\b(?:Inc|Ltd|Co|Corp|Jan|Feb|Mar|Apr|Jun|Jul|Aug|Sept?|Oct|Nov|Dec"
    r"|[ap]\.m|U\.[SK]|[A-Z]\.[A-Z])\.$"
)
_NAMES_GO_ON = {*MONTHS, *WEEKDAYS, "ltd", "limited", "inc", "co", "corp", "dollar", "dollars", "bank", "account"}
_NEXT_WORD = re.compile(r"\s+[\"“‘'(*]*([A-Z][a-z]*)\b")


class Prose(NamedTuple):
    span: Span
    is_item: bool = False
    level: int = 0  # of a heading
    indent: int | None = None  # of the marker, on an item's first sentence

    @property
    def is_heading(self) -> bool:
        return self.level > 0


class TableRow(NamedTuple):
    span: Span
    cells: Sequence[Span]
    headings: Sequence[Span]  # empty in the row of headings itself


Unit = Prose | TableRow


class Wording(NamedTuple):
    """Text to read in the place of some of a note's, and where its stretches stand in the note."""

    text: str
    sources: Sequence[tuple[Span, int]]  # a stretch of the text, and its offset in the note

    @classmethod
    def of(cls, *parts: str | tuple[str, int]) -> "Wording":
        """From words that are put in, and the note's own with their offset."""
        text, sources = "", []
        for each in parts:
            if not isinstance(each, str):
                sources.append(((len(text), len(text) + len(each[0])), each[1]))
            text += each if isinstance(each, str) else each[0]
        return cls(text, sources)

    def in_note(self, span: Span) -> list[Span]:
        found = ((max(span[0], a) - a + at, min(span[1], b) - a + at) for (a, b), at in self.sources)
        return sorted(each for each in found if each[0] < each[1])


def plain(text: str) -> str:
    """With Markdown's emphasis as spaces, so that offsets hold."""
    return _EMPHASIS.sub(lambda match: " " * len(match[0]), text)


def units(text: str) -> Iterator[Unit]:
    edges = [0, *accumulate(len(line) for line in _LINE.findall(text))]
    tokens = _MARKDOWN.parse(re.sub("[\ufeff\u00a0]", " ", text))
    headings: Sequence[Span] = ()
    for before, token in zip([Token("", "", 0), *tokens], tokens, strict=False):
        lines = [(edges[n], edges[n + 1]) for n in range(*token.map or (0, 0)) if n + 1 < len(edges)]
        if token.type == "table_open":
            headings = ()
        elif token.type == "tr_open":
            row = _row(text, lines[0], headings)
            headings = headings or row.cells
            yield row
        elif token.type == "heading_open":
            start, end = _after_marker(text, lines[0])[0], lines[max(len(lines) - 2, 0)][1]  # without its underline
            yield from (Prose(span, level=int(token.tag[1])) for span in _sentences(text, start, end))
        elif token.type in ("paragraph_open", "fence"):
            yield from _prose(text, lines, is_item=before.type == "list_item_open")


def _row(text: str, line: Span, headings: Sequence[Span]) -> TableRow:
    (span,) = _trimmed(text, *line)
    start, end = span[0] + text.startswith("|", span[0]), span[1] - text.endswith("|", *span)
    cuts = [start - 1, *(bar.start() for bar in re.compile(r"(?<!\\)\|").finditer(text, start, end)), end]
    cells = [next(_trimmed(text, a + 1, b), (b, b)) for a, b in pairwise(cuts)]
    return TableRow(span, cells, headings)


def _prose(text: str, lines: Sequence[Span], *, is_item: bool) -> Iterator[Prose]:
    """Plain text has lists and labelled lines of its own, which Markdown takes for one paragraph."""
    start, width = _after_marker(text, lines[0])[0], max(end - start for start, end in lines)
    is_item, first = is_item or _is_item(text, lines[0]), lines[0]
    for line, following in zip(lines, [*lines[1:], None], strict=True):
        if following is None or _is_item(text, following) or _stands_alone(text, line, following, width):
            indent = len(written := text[slice(*first)]) - len(written.lstrip())
            for place, span in enumerate(_sentences(text, start, line[1])):
                yield Prose(span, is_item, indent=indent if is_item and not place else None)
            if following:
                start, is_item, first = _after_marker(text, following)[0], _is_item(text, following), following


def _is_item(text: str, line: Span) -> bool:
    return bool((marker := _MARKER.match(text, *line)) and marker["item"])


def _after_marker(text: str, line: Span) -> Span:
    marker = _MARKER.match(text, *line)
    return marker.end() if marker else line[0], line[1]


def _stands_alone(text: str, line: Span, following: Span, width: int) -> bool:
    """A wrapped line is full: the next word would not have fitted on it."""
    this, rest = plain(text[slice(*line)]).strip(), plain(text[slice(*following)]).strip()
    is_short = len(this) + 1 + len(rest.partition(" ")[0]) < width - 10
    is_labelled = re.match(r"[A-Z][\w ()/'-]{1,30}:\s", rest) is not None
    return this.endswith(":") or is_labelled or (is_short and not rest[:1].islower())


def _sentences(text: str, start: int, end: int) -> Iterator[Span]:
    for stop in _STOP.finditer(text, start, end):
        before = text[max(start, stop.end() - 12) : stop.end()]
        if not (_SHORTENED.search(before) or (_MAY_END.search(before) and not _opens_a_sentence(text, stop.end()))):
            yield from _trimmed(text, start, stop.end())
            start = stop.end()
    yield from _trimmed(text, start, end)


def _opens_a_sentence(text: str, start: int) -> bool:
    """A capital shows it, unless the word has one anyway: "Acme Co. Ltd", "the U.S. Treasury", "9 a.m. Monday"."""
    if not (word := _NEXT_WORD.match(text, start)) or word[1].lower() in _NAMES_GO_ON:
        return False
    return word[1].lower() in known_words() or not text.endswith(("U.S.", "U.K."), 0, start)


def _trimmed(text: str, start: int, end: int) -> Iterator[Span]:
    if words := text[start:end].strip():
        first = text.index(words, start)
        yield first, first + len(words)
