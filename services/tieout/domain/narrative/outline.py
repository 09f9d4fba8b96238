"""The headings, title lines and labelled lines that stand over the words in hand."""

import re
from collections.abc import Callable, Iterator
from datetime import date
from itertools import chain

from tieout.domain.narrative.layout import Prose, TableRow, Unit
from tieout.domain.proof.grammar.names import words_in
from tieout_contracts import statements as s
from tieout_contracts.ledger import Customer

Said = tuple[s.Condition, ...]

_TITLE_LINE = 7  # below any of Markdown's headings
_MOST_TITLE_WORDS = 10
_LABELLED = re.compile(r"[A-Z][\w ()/'-]{1,30}:\s+(\S.*)")
_OF_A_NAME = re.compile(r"\W*((full|related|other|linked) )?(name|customer|client|subject)( name)?\s*[:|]", re.I)
_MONEY = re.compile(r"[$€£¥₹]|\b[A-Z]{3} ?\d|\d,\d{3}|\d\.\d\d\b")
_YEAR = re.compile(r"\b(19|20)\d\d\b|\d[/.-]\d\d?[/.-]\d")


class Outline:
    def __init__(self, text: str, said_by: Callable[[str], Said], customer: Customer | None) -> None:
        self._own_name = {*words_in(customer.name)} if customer else None
        self._text, self._said_by = text, said_by
        self._titles: dict[int, tuple[str, Said]] = {}  # by level
        self.labels: Said = ()  # by the run of lines such as "Payee: Bolt" that the words in hand are in

    @property
    def said(self) -> Said:
        return tuple(chain(*(said for _, said in self._titles.values())))

    @property
    def title(self) -> str:
        return self._titles[max(self._titles)][0] if self._titles else ""

    @property
    def period(self) -> s.Period | None:
        """All that the nearest heading with a date covers."""
        dated = [each.options for each in self.said if isinstance(each, s.Dated)]
        if not dated or len(dated[-1]) == 1:
            return dated[-1][0] if dated else None
        firsts, lasts = [each.first or date.min for each in dated[-1]], [x.last for x in dated[-1] if x.last]
        return s.Period(min(firsts), max(lasts, default=None))

    def opens_a_section(self, unit: Unit, words: str) -> bool:
        """Takes it in, if it is a heading or a line that serves as one."""
        if not isinstance(unit, Prose) or not (level := unit.level or _TITLE_LINE * self._is_a_title(unit, words)):
            return False
        self._titles = {each: title for each, title in self._titles.items() if each < level}
        self._titles[level] = (words, self._said_by(words))
        return True

    def _is_a_title(self, unit: Prose, words: str) -> bool:
        """It is bold, or else short with no full stop."""
        written = self._text[slice(*unit.span)]
        is_bold = re.fullmatch(r"(\*\*|__)[^*_]+\1:?", written) is not None
        is_bare = not re.search(r"[.!?:;,][\"”’')\]]*$", words) and len(words.split()) <= _MOST_TITLE_WORDS
        is_a_fact = _LABELLED.fullmatch(words) or _MONEY.search(words)
        return bool(words) and not unit.is_item and (is_bold or (is_bare and not is_a_fact))

    def leave(self, unit: Unit, words: str) -> None:
        """A labelled line with no sum in it tells what the lines after it are about."""
        is_a_pair = isinstance(unit, TableRow) and len(unit.cells) == 2
        value = self._text[slice(*unit.cells[1])] if isinstance(unit, TableRow) and is_a_pair else _value(words)
        if not value:
            self.labels = ()
        elif not _MONEY.search(words) and (said := self._said_by(value) or self._stranger(words, value)):
            kinds = {*map(_kind, said)}
            self.labels = (*(each for each in self.labels if _kind(each) not in kinds), *said)

    def _stranger(self, line: str, value: str) -> Said:
        is_anothers = self._own_name and self._own_name.isdisjoint(words_in(value)) and not re.search(r"\d", value)
        return (s.Party(s.End.EITHER, (s.Named(value),)),) if is_anothers and _OF_A_NAME.match(line) else ()

    def over_prose(self, words: str) -> Iterator[s.Condition]:
        """Prose may stray from its heading, so only what it does not give for itself is held against it."""
        if _value(words):
            yield from self.labels
        if wanted := [each for each in self.said if isinstance(each, s.Party | s.At)]:
            given = {*map(_kind, self._said_by(words))}
            yield from (each for each in wanted if _kind(each) not in given)
        if (period := self.period) and period.first and period.last and not _YEAR.search(words):
            yield s.Dated((s.Period(period.first.replace(month=1, day=1), period.last.replace(month=12, day=31)),))


def _value(words: str) -> str:
    return labelled[1] if (labelled := _LABELLED.fullmatch(words)) else ""


def _kind(condition: s.Condition) -> tuple[type, bool]:
    return type(condition), isinstance(condition, s.Party) and isinstance(condition.options[0], s.Named)
