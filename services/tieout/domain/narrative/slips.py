"""Errors in words that the grammar cannot read.

A clause's details prove nothing. They show a slip if all but one plainly pick out some transfers, the last is not true
of those, and the ledger has nothing else that the clause could mean.
"""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from decimal import Decimal
from itertools import chain, pairwise
from typing import NamedTuple

from tieout.domain.english.doubts import NOT_PAID, REVERSING, UNDOING
from tieout.domain.ledger import Row
from tieout.domain.money import totals
from tieout.domain.narrative import joints
from tieout.domain.narrative.details import Clause, Detail, Lag, clauses_of
from tieout.domain.narrative.faults import Fault, is_mistyped
from tieout.domain.narrative.lags import lag_error
from tieout.domain.narrative.swaps import digits_in, swapped_rows
from tieout.domain.proof import errors
from tieout.domain.proof.checker import Failed, Held
from tieout.domain.proof.checker.conditions import test_of
from tieout.domain.proof.checker.index import index_of
from tieout.domain.proof.grammar.engine import SYMBOLS, Span, Tokens
from tieout.domain.proof.grammar.meaning.shape import is_a_day
from tieout.domain.proof.grammar.names import known_words
from tieout.domain.proof.grammar.setting import Setting
from tieout.domain.proof.marks import Marked
from tieout_contracts import statements as s

_MOST_ROWS = 2_000  # details that so many may fit pick nothing out
_MOST_PARTS = 10
_SELF_CONTAINED = frozenset(("who", "whose", "which", "having", "because"))
_PLACING = (s.Party, s.Dated, s.At, s.Referenced)
_DENYING = frozenset(("no", "not", "none", "nothing", "never", "without", "expected", "would", "t"))
_DOUBTING = UNDOING | (REVERSING - _DENYING)  # wherever in the sentence they stand
_OF_THE_PAST = frozenset(("year", "years", "ago", "previously", "historically", "ever"))
_PARTING = frozenset(("of", "for", "on", "about", "towards", "toward", "that", "with", "over", "into", "to"))


class Slip(NamedTuple):
    fault: Fault
    marked: Marked


class Slips:
    def __init__(self, tokens: Tokens, setting: Setting, unread: Collection[int]) -> None:
        self._tokens, self._setting, self._scene, self._unread = tokens, setting, setting.scene, unread
        self._clauses = clauses_of(tokens, setting)
        self._picked = [self._picked_out(each) for each in self._clauses]
        self.rows = {row for rows in self._picked for row in rows}  # that the sentence seems to be about

    def found(self, recent: Sequence[Collection[Row]]) -> Iterator[Slip]:
        """`recent` are the rows that this sentence and the last few seem to be about, the latest first."""
        yield from self._in_clauses({*chain(*recent[:2])})
        for clause in (each for each in self._clauses if self._is_asserted(each)):
            if (detail := clause.sum) and isinstance(point := detail.point, s.Sized):
                is_derived = self._is_of_a_balance(clause) and digits_in(point.figure.value) < 4
                rows = () if is_derived else swapped_rows(point.figure, recent, self._scene)
                yield from self._slip(detail, s.Totals((point.figure,)), rows) if rows else ()

    def _in_clauses(self, recent: Collection[Row]) -> Iterator[Slip]:
        for number, (clause, rows) in enumerate(zip(self._clauses, self._picked, strict=True)):
            is_a_referent = clause.is_aside and self._tokens.words[clause.places[0]] not in _SELF_CONTAINED
            if is_a_referent or not self._is_asserted(clause) or self._is_of_a_balance(clause):
                continue
            if rows:
                yield from self._wrong_lag(number, recent)
            elif fitting := self._fitting(_firm(clause, but=s.Sized)):
                yield from self._wrong_figure(clause, fitting)
                yield from self._wrong_detail(clause) if self._is_one_transfers(clause, fitting) else ()
            elif fitting is not None:
                yield from self._wrong_detail(clause)

    def bears_out(self, span: Span) -> bool:
        """Whether some words, and the sum beside them, are true of one transfer."""
        spans = self._tokens.spans
        clauses = (each for each, rows in zip(self._clauses, self._picked, strict=True) if each.sum and rows)
        return any(span[0] <= spans[x.places.start][0] < span[1] for each in clauses for x in _firm(each))

    def _is_one_transfers(self, clause: Clause, fitting: Sequence[Row]) -> bool:
        """Its sum is plainly paid, and is no part of what the other details fit, nor what they are part of."""
        if not (clause.sum and isinstance(point := clause.sum.point, s.Sized)) or len(fitting) > _MOST_PARTS:
            return False
        sums = {Decimal(0)}
        for row in fitting:
            sums |= {each + row.amount for each in sums}
        is_referred_to = self._tokens.words[clause.sum.places.start - 1] in ("the", "this", "that", "those")
        return self._pays(clause) and not is_referred_to and point.figure.value not in sums

    def _is_asserted(self, clause: Clause) -> bool:
        words, end = self._tokens.words, clause.places[-1] + 1
        doubts = (word for n, word in enumerate(words) if word != "may" or "month" not in self._tokens.terminals[n])
        return _DOUBTING.isdisjoint(doubts) and _DENYING.isdisjoint(words[:end])

    def _is_of_a_balance(self, clause: Clause) -> bool:
        pairs = pairwise([*self._words(clause.places), ""])
        return "net" in self._tokens.words or any(
            word in NOT_PAID and (word, after) != ("left", "the") for word, after in pairs
        )

    def _words(self, places: Sequence[int]) -> list[str]:
        return [self._tokens.words[n] for n in places]

    def _fitting(self, details: Sequence[Detail]) -> list[Row] | None:
        """The rows that may fit one detail of each kind. None if there are too many to say."""
        conditions = _conditions(details)
        if len(rows := index_of(self._scene).candidates(conditions, self._scene)) > _MOST_ROWS:
            return None
        tests = [test_of(each, (), self._scene) for each in conditions]
        return [row for row in rows if all(test(row) is not False for test in tests)]

    def _picked_out(self, clause: Clause) -> list[Row]:
        details = _firm(clause)
        is_one = any(isinstance(each.point, s.Sized) or is_a_day(each.point) for each in details)
        return (self._fitting(details) or []) if is_one else []

    def _wrong_figure(self, clause: Clause, rows: Sequence[Row]) -> Iterator[Slip]:
        """Unread words can only narrow what is counted or added up, so a figure cannot be more than all that fit."""
        placing = [each for each in _firm(clause) if isinstance(each.point, _PLACING)]
        if not placing or len(sums := totals(rows)) != 1 or self._is_vague(clause):
            return
        for detail in (each for each in clause.details if each.is_firm):
            is_attached = any(self._are_attached(detail, each, clause) for each in placing)
            is_all = is_attached and self._is_whole(clause)
            match detail.point:
                case s.Count(_, figure) if is_all and figure.value > len(rows):
                    yield from self._slip(detail, detail.point, rows)
                case s.Sized(figure) if figure.currency != sums[0].currency:
                    alike = [row for row in rows if row.amount == figure.value]
                    yield from self._slip(detail, detail.point, alike) if alike and is_attached else ()
                case s.Sized(figure) if figure.value != sums[0].amount:
                    alike = [row for row in rows if is_mistyped(detail.point, [row])]
                    if alike and is_attached:
                        yield from self._slip(detail, detail.point, alike)
                    elif is_mistyped(detail.point, rows) and _may_count(clause, rows):
                        yield from self._slip(detail, s.Totals((figure,)), rows)
                    elif is_all and figure.value > sums[0].amount:
                        yield from map(_unsure, self._slip(detail, s.Totals((figure,)), rows))

    def _is_vague(self, clause: Clause) -> bool:
        """It has another party or place, which may add to what it counts."""
        kinds = {type(each.point) for each in _firm(clause)} & {s.Party, s.At}
        return any(type(each.point) in kinds for each in clause.details if not each.is_firm)

    def _is_whole(self, clause: Clause) -> bool:
        """It tells of a payment, and no list or other date in the sentence may add to it."""
        kinds = {type(each.point) for each in _firm(clause)}.intersection(_PLACING)
        loose = (each for other in self._clauses for each in other.details if other is not clause or not each.is_firm)
        is_listed = "and" in self._words(_free(clause)) or any(type(each.point) in kinds for each in loose)
        is_beyond = any("year" in self._tokens.terminals[n] for n in _free(clause))  # the ledger may not reach it
        return self._pays(clause) and not (is_listed or is_beyond) and _OF_THE_PAST.isdisjoint(self._tokens.words)

    def _pays(self, clause: Clause) -> bool:
        verbs = SYMBOLS["verb"].first | SYMBOLS["go"].first | joints.TRANSFERS
        return not (verbs - joints.AUXILIARIES).isdisjoint(self._words(clause.places))

    def _wrong_detail(self, clause: Clause) -> Iterator[Slip]:
        details, found = _firm(clause), list[Slip]()
        for detail in details:
            if isinstance(detail.point, s.Sized):
                continue
            rest = [each for each in details if not _go_together(each, detail)]
            rows = self._fitting(rest) or self._adding_up(rest)
            anchor = clause.sum or next((each for each in rest if isinstance(each.point, s.Party)), None)
            if rows and anchor and self._witnesses(rest, detail, clause) > 1 and not self._is_said_too(detail, rows):
                is_attached = self._are_attached(detail, anchor, clause)
                found += self._slip(detail, detail.point, rows) if is_attached else ()
        yield from map(_unsure, found) if len(found) > 1 else found

    def _adding_up(self, details: Sequence[Detail]) -> list[Row]:
        figures = [each.point.figure for each in details if isinstance(each.point, s.Sized)]
        rows = self._fitting([each for each in details if not isinstance(each.point, s.Sized)]) or []
        return rows if [(x.value, x.currency) for x in figures] == [tuple(x) for x in totals(rows)] else []

    def _witnesses(self, details: Sequence[Detail], wrong: Detail, clause: Clause) -> int:
        """A sum counts twice if it has too many digits for this ledger to have it by chance."""
        number = len({type(each.point) for each in details}.intersection(_PLACING))
        for point in (each.point for each in details):
            if isinstance(point, s.Sized):
                digits = digits_in(point.figure.value)
                is_plain = self._pays(clause) and known_words().issuperset(self._words(_free(clause)))
                return number + 1 + (is_plain or len(index_of(self._scene).by_amount) * 20 < 10**digits)
        is_a_partys = isinstance(wrong.point, s.InCountry) or (isinstance(wrong.point, s.Via) and self._pays(clause))
        return 2 * is_a_partys * any(isinstance(each.point, s.Party) for each in details)

    def _is_said_too(self, wrong: Detail, rows: Sequence[Row]) -> bool:
        """Whether the sentence gives the right one elsewhere, so that the clause may have been cut badly."""
        others = (each.point for clause in self._clauses for each in clause.details if _kind(each) == _kind(wrong))
        alike = (x for x in others if not isinstance(x, s.Count | Lag) and is_a_day(x) >= is_a_day(wrong.point))
        return any(test_of(each, (), self._scene)(row) is not False for each in alike for row in rows)

    def _are_attached(self, one: Detail, other: Detail, clause: Clause) -> bool:
        """Nothing between them could make them two things: "$400 on a loan from Bolt", "declared $400"."""
        start, end = min(one.places.stop, other.places.stop), max(one.places.start, other.places.start)
        leads = {self._lead(each) for each in clause.details}
        between = self._words([n for n in _free(clause) if start <= n < end and n not in leads])
        is_parted = any(word in _PARTING and after != "be" for word, after in pairwise([*between, ""]))
        has_another_verb = any(word.endswith("ed") for word in self._words(_free(clause))) and not self._pays(clause)
        return not (is_parted or has_another_verb)

    def _lead(self, detail: Detail) -> int | None:
        """The place of its preposition."""
        places = range(detail.places.start - 1, max(detail.places.start - 4, -1), -1)
        return next((n for n in places if self._tokens.words[n] in joints.PREPOSITIONS | {"of"}), None)

    def _wrong_lag(self, number: int, recent: Collection[Row]) -> Iterator[Slip]:
        clause, rows = self._clauses[number], self._picked[number]
        for detail in (each for each in clause.details if each.is_firm and isinstance(each.point, Lag)):
            assert isinstance(detail.point, Lag)
            aside = next((x for x in self._clauses if x.is_aside and x.places[0] == detail.places.stop), None)
            others = self._referents(aside) if aside else {*recent, *self.rows}.difference(rows)
            span = self._tokens.span(range(detail.places.start, detail.places.stop + bool(aside)))
            is_open = others and detail.places[-1] in self._unread
            if is_open and (error := lag_error(detail.point, rows, others, span, self._setting)):
                yield Slip(Fault(error), Marked(s.Statement(), {}))

    def _referents(self, aside: Clause) -> Sequence[Row]:
        """Every row that "after the last deposit" could mean. None, if it may be of something else."""
        words = self._words(_free(aside))
        is_a_transfer = aside.sum or any(f"{word}s" in joints.TRANSFERS or word in joints.TRANSFERS for word in words)
        is_a_pronoun = words[-1] in ("them", "that") or words[1:2] == ["it"]
        is_plain = not any(word.endswith("ed") and word not in known_words() for word in words)
        return (self._fitting(_firm(aside)) or []) if is_plain and (is_a_transfer or is_a_pronoun) else []

    def _slip(self, detail: Detail, point: s.Condition | s.Claim | Lag, rows: Sequence[Row]) -> Iterator[Slip]:
        if detail.places[-1] in self._unread and not isinstance(point, Lag):
            marked = Marked(s.Statement((s.Group(s.Extent.ALL, ()),)), {(0, point): self._tokens.span(detail.places)})
            text, failure = self._setting.text, Failed(True, point, rows, ())
            error = errors.failed(text, marked, failure, rows, self._scene, is_false=True)
            yield Slip(Fault(error, keys=[(0, point)], held=Held([rows])), marked)


def _may_count(clause: Clause, rows: Sequence[Row]) -> bool:
    return all(x.point.figure.value == len(rows) for x in clause.details if isinstance(x.point, s.Count))


def _unsure(slip: Slip) -> Slip:
    """With no correction, since other words may be the wrong ones."""
    return slip._replace(fault=slip.fault._replace(held=None))


def _firm(clause: Clause, but: type | None = None) -> list[Detail]:
    return [x for x in clause.details if x.is_firm and type(x.point) not in (s.Count, Lag, but)]


def _free(clause: Clause) -> list[int]:
    return [n for n in clause.places if not any(n in each.places for each in clause.details)]


def _kind(detail: Detail) -> object:
    return (s.Party, detail.point.end) if isinstance(detail.point, s.Party) else type(detail.point)


def _go_together(one: Detail, other: Detail) -> bool:
    """Two accounts may have been given the wrong way round."""
    ends = [each.point.end for each in (one, other) if isinstance(each.point, s.Party)]
    return _kind(one) == _kind(other) or (len(ends) == 2 and s.End.OTHER not in ends)


def _conditions(details: Sequence[Detail]) -> list[s.Condition]:
    """Where there are several of one kind, any will do."""
    found: dict[object, s.Condition] = {}
    for detail in details:
        point, known = detail.point, found.get(_kind(detail))
        assert not isinstance(point, s.Count | Lag)
        if isinstance(point, s.Listing) and isinstance(known, s.Listing):
            point = replace(point, options=(*known.options, *point.options))  # type: ignore[arg-type]
        found[_kind(detail)] = (
            s.Flow(s.Way.EITHER, s.Role.CUSTOMER) if isinstance(known, s.Flow) and known != point else point
        )
    return [*found.values()]
