"""A clause that cannot be read, taken as no more than its one sum of money and the details beside it.

A sketch proves nothing. It can show a slip, where all but one of its details are plainly those of some transfers.
"""

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import TypeVar

from tieout.domain.english.doubts import NOT_PAID, REVERSING
from tieout.domain.narrative.pieces import Piece
from tieout.domain.proof.grammar.cues import Cue
from tieout.domain.proof.grammar.engine import SYMBOLS, Parser, Tokens, TooTangledError
from tieout.domain.proof.grammar.phrases import Amount, Det, Mention, Said, Sense, Stance
from tieout.domain.proof.grammar.rules import symbols as g
from tieout.domain.proof.grammar.setting import Setting
from tieout_contracts import statements as s

T = TypeVar("T")
_DATES = frozenset(("month", "numeric_date"))
_BREAKS = frozenset((";", "but", "although", "though", "whereas", "while", "because", "which", "after", "before"))
_TOTALLING = frozenset(("totalling", "totaling", "totalled", "totaled", "total", "amounting", "aggregating", "across"))
_BEFORE_A_DETAIL = frozenset(
    ("on", "in", "at", "to", "from", "by", "with", "paid", "sent", "wired", "the", ",", ":", "–")
)


def sketches(tokens: Tokens, setting: Setting, unread: Sequence[int]) -> Iterator[Piece]:
    """Of each clause whose sum of money went unread."""
    words = tokens.words
    if not REVERSING.isdisjoint(word for word in words if word != "may"):
        return
    has_several = sum("currency_name" in each for each in tokens.terminals) > 1
    numbered, number = list[int](), 0
    for place, word in enumerate(words):
        number += word in _BREAKS or (word == "and" and (words[place - 1] == "," or has_several))
        numbered.append(number)
    for _, clause in groupby(range(len(words)), numbered.__getitem__):
        places = tuple(clause)
        try:
            mention = _sketch(tokens.keeping(places), setting, {tokens.spans[place][0] for place in unread})
        except TooTangledError:
            continue
        if mention:
            yield Piece([g.Text((mention,))], places, places[-1] + 1, False, False, False, has_stand_ins=True)


def _sketch(clause: Tokens, setting: Setting, unread: set[int]) -> Mention | None:
    parser, said, place = Parser(clause, setting), list[Said](), 0
    while place < len(clause.words):
        found, end = _detail(parser, clause, place)
        said += [Said(found, clause.span(range(place, end)), Stance.TRAILING)] if found else []
        place = end
    kinds = [type(each.point) for each in said]
    sums = [each for each in said if isinstance(each.point, Amount)]
    if (
        len(sums) != 1
        or len(said) < 2
        or len(set(kinds)) < len(kinds)
        or Cue in kinds
        or not NOT_PAID.isdisjoint(clause.words)
    ):
        return None
    if sums[0].span[0] not in unread or (s.Count in kinds and _TOTALLING.isdisjoint(clause.words)):
        return None
    says = [each._replace(stance=Stance.NAMING) if each in sums else each for each in said]
    return Mention(Det.AMOUNT, False, (*says, *([Said(Cue.CAME_IN, sums[0].span)] if s.Count in kinds else [])))


def _detail(parser: Parser, clause: Tokens, place: int) -> tuple[s.Condition | s.Count | Amount | Cue | None, int]:
    """With the place of the word after it. A cue stands for a figure or a date that only the grammar could weigh."""
    words, found = clause.words, clause.terminals[place]
    is_introduced = not place or words[place - 1] in _BEFORE_A_DETAIL
    if money := _longest(parser.prefixes(g.MONEY, place)):
        is_plain = money[0].bound is s.Bound.EXACTLY and not {"each", "a", "per"} & {*words[money[1] : money[1] + 1]}
        return Amount((money[0],), Sense.PLAIN) if is_plain else Cue.NONSENSE, money[1]
    if (period := _longest(parser.prefixes(g.PERIOD, place))) and any(
        _DATES & each.keys() for each in clause.terminals[place : period[1]]
    ):
        is_on = (
            not place or words[place - 1] in ("on", "in", "the", ",", ":") or (words[place - 1] == "of" and place > 1)
        )
        return s.Dated((period[0],)) if is_on else Cue.NONSENSE, period[1]
    if party := _longest(found.get("name", ())):
        return s.Party(s.End.OTHER, (party[0],)) if is_introduced else Cue.NONSENSE, party[1]
    if (town := _longest(found.get("location", ()))) and is_introduced:
        return s.At(town[0]), town[1]
    if (country := _longest(found.get("country_name", ()))) and is_introduced:
        return s.InCountry(s.End.OTHER, (country[0],)), country[1]
    if (count := _longest(parser.prefixes(g.COUNT, place))) and not SYMBOLS["noun"].first.isdisjoint(
        words[count[1] : count[1] + 3]
    ):
        return s.Count(s.Counted.TRANSFERS, count[0]), count[1]
    return None, max((end for each in found.values() for _, end in each), default=place + 1)


def _longest(found: Sequence[tuple[T, int]]) -> tuple[T, int] | None:
    return max(found, key=lambda each: each[1], default=None)
