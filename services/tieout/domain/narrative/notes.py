"""Checks a whole note that has no citations, sentence by sentence, following what each refers to."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import chain

from tieout.domain.errors import BadInputError
from tieout.domain.narrative import layout, tables, thread, timelines
from tieout.domain.narrative.dates import order_in
from tieout.domain.narrative.layout import Prose, Span, TableRow, Unit, Wording
from tieout.domain.narrative.outline import Outline
from tieout.domain.narrative.sentences import Reader
from tieout.domain.narrative.surroundings import NOTHING, Surroundings
from tieout.domain.proof.grammar.earlier import Told
from tieout.domain.proof.scene import Scene
from tieout_contracts import statements as s
from tieout_contracts.notes import NoteSentence

MAX_NOTE_CHARACTERS = 100_000  # FinCEN's form takes 20,000
_INTRODUCES = re.compile(r":$|\b(below|as follows|the following|^table \d+)\b", re.IGNORECASE)
_OF_TOTALS = re.compile(r"\btotals\b|\btotal\b\D*$|^total\b", re.IGNORECASE)
_GOES_ON = re.compile(r"^(it|this|that)\b(?! table)|\b(then|later|afterwards|subsequently|onwards?)\b", re.IGNORECASE)


@dataclass
class _List:
    """The list or table in hand."""

    introduction: tuple[s.Condition, ...]
    parents: dict[int, tuple[s.Condition, ...]] = field(default_factory=dict)  # by how far they are indented
    inherited: tuple[s.Condition, ...] = ()
    dated: tuple[s.Condition, ...] = ()  # by the time that the entry in hand begins with
    told: list[Told] = field(default_factory=list)
    entries: int = 0
    is_of_totals: bool = False
    is_settled: bool = True  # the ledger has settled every entry


def check_note(text: str, scene: Scene) -> list[NoteSentence]:
    if len(text) > MAX_NOTE_CHARACTERS:
        raise BadInputError(f"the note has {len(text):,} characters, and the limit is {MAX_NOTE_CHARACTERS:,}")
    return list(_Note(text, scene).sentences())


class _Note:
    def __init__(self, text: str, scene: Scene) -> None:
        self._text, self._plain, self._reader = text, layout.plain(text), Reader(scene, order_in(text))
        self._scene, self._outline = scene, Outline(text, self._reader.said_by, scene.subject.customer)
        self._list: _List | None = None

    def sentences(self) -> Iterator[NoteSentence]:
        before: list[str] = []  # the last few sentences of prose
        end = 0
        for unit in layout.units(self._text):
            if self._text.count("\n", end, unit.span[0]) > 1:
                self._reader.begin_a_paragraph()
            end = unit.span[1]
            words = self._plain[slice(*unit.span)].strip()
            is_a_title = unit.is_heading if isinstance(unit, Prose) else not unit.headings
            self._enter(unit, before)
            if opens := self._outline.opens_a_section(unit, words):
                self._reader.turn_to(words)
            self._reader.surroundings = self._around(unit, words)
            if any(map(str.isdigit if is_a_title else str.isalnum, words)):
                yield self._checked(unit)
            self._outline.leave(unit, words)
            before = [] if self._list or (opens and not words.endswith(":")) else [*before[-2:], words]

    def _enter(self, unit: Unit, before: Sequence[str]) -> None:
        """A list is among the transfers that brought it in, and is what "these" then means."""
        reader, is_listed = self._reader, isinstance(unit, TableRow) or unit.is_item
        if is_listed and not self._list:
            previous, words = reader.earlier.previous, next(filter(_INTRODUCES.search, reversed(before)), "")
            is_told = words and words == before[-1] and len(previous) == 1 and len(previous[0].rows) > 1
            within = previous[0] if is_told else None
            self._list = _List(() if within or not words else (*reader.said_by(words), *self._sequel(words)))
            self._list.is_of_totals = not within and bool(_OF_TOTALS.search(words or self._outline.title))
            reader.earlier, reader.is_unscoped = replace(reader.earlier, within=within), not within
        elif self._list and not is_listed:
            self._sum_up(self._list)
            reader.earlier, reader.is_unscoped, self._list = replace(reader.earlier, within=None), False, None

    def _sequel(self, introduction: str) -> Iterator[s.Condition]:
        """What became of some money cannot come before it."""
        told = next((each for each in self._reader.earlier.told if isinstance(each, tuple)), ())
        if told and _GOES_ON.search(introduction):
            yield s.Dated((s.Period(min(self._scene.day(each.rows[0]) for each in told), None),))

    def _around(self, unit: Unit, words: str) -> Surroundings:
        outline, said_by = self._outline, self._reader.said_by
        dated = said_by(time) if (time := timelines.time_of(words)) else ()
        if (listing := self._list) is None:
            return Surroundings((*dated, *outline.over_prose(words)), outline.period, title=outline.said)
        opens = isinstance(unit, TableRow) or unit.indent is not None
        if isinstance(unit, Prose) and unit.indent is not None:
            listing.parents = {depth: said for depth, said in listing.parents.items() if depth < unit.indent}
            listing.inherited = tuple(chain(*listing.parents.values()))
            listing.parents[unit.indent] = said_by(words)
        elif isinstance(unit, TableRow) and len(unit.cells) > 1 and tables.filled(unit, self._plain) == unit.cells[:1]:
            listing.inherited = said_by(self._plain[slice(*unit.cells[0])])  # a label for the rows under it
        listing.dated = dated if opens else listing.dated
        said = (*outline.said, *listing.introduction, *listing.inherited)
        is_counted = opens and not listing.inherited and (self._reader.earlier.within or listing.introduction)
        listed = {each.rows[0] for each in listing.told if len(each.rows) == 1} if is_counted else ()
        return Surroundings((*said, *outline.labels, *listing.dated), outline.period, listed=listed, title=said)

    def _sum_up(self, listing: _List) -> None:
        """A list that leaves out some of those that brought it in has two totals."""
        earlier = self._reader.earlier
        whole = thread.together(listing.told) if listing.told and listing.is_settled else None
        if within := earlier.within:
            is_all = [*whole.rows] == [*within.rows] if whole else listing.entries == len(within.rows)
            whole = within if is_all else None
        told = ((*listing.told, whole) if whole else frozenset(("transfer",)), *earlier.told)
        self._reader.earlier = replace(
            earlier, previous=(whole,) if whole else (), whole=whole, told=told, is_crowded=False, within=None
        )

    def _checked(self, unit: Unit) -> NoteSentence:
        reader, listing = self._reader, self._list
        if isinstance(unit, TableRow):
            wording = tables.worded(unit, self._plain, reader.reads, reader.only_currency)
            cells, is_a_total = tables.filled(unit, self._plain), wording.text.startswith("these ")
        else:
            wording, cells, is_a_total = timelines.worded(unit.span, self._plain, reader.reads), [], False
        if listing and is_a_total:
            self._sum_up(listing)
        if listing and listing.is_of_totals and "total" not in wording.text.lower():  # it would be read as one transfer
            reader.surroundings = reader.surroundings._replace(conditions=(NOTHING,))
        known = reader.earlier.told
        found = reader.check(wording.text)
        if listing and not is_a_total:
            is_settled = bool(reader.earlier.previous) and reader.earlier.told is not known
            listing.told += reader.earlier.previous if is_settled else ()
            listing.is_settled &= is_settled
            listing.entries += bool(unit.headings) if isinstance(unit, TableRow) else unit.indent is not None
        return found.placed(unit.span, wording, self._text, _left_out(cells, wording, self._plain, is_a_total))


def _left_out(cells: Sequence[Span], wording: Wording, text: str, is_a_total: bool) -> list[Span]:
    used = [offset for _, offset in wording.sources]
    left = [span for span in cells if not any(span[0] <= offset < span[1] for offset in used)]
    return [span for span in left if not (is_a_total and tables.says_total(text[slice(*span)]))]
