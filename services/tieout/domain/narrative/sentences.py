"""Reads a note's sentences in order. Each is taken piece by piece, and leaves what later ones can refer to."""

import re
from collections.abc import Collection, Iterator, Sequence
from copy import copy
from dataclasses import replace
from itertools import islice

from tieout.domain.ledger import Row
from tieout.domain.narrative import thread
from tieout.domain.narrative.alibis import has_an_alibi
from tieout.domain.narrative.cast import Cast
from tieout.domain.narrative.citations import check_citations, without_citations
from tieout.domain.narrative.corrections import edited, edits_for
from tieout.domain.narrative.dates import dated, periods_in
from tieout.domain.narrative.faults import Fault
from tieout.domain.narrative.findings import Findings
from tieout.domain.narrative.pieces import Piece, Pieces
from tieout.domain.narrative.profiles import profile_pieces
from tieout.domain.narrative.purposes import with_purposes
from tieout.domain.narrative.slips import Slips
from tieout.domain.narrative.strangers import with_strangers
from tieout.domain.narrative.surroundings import Surroundings, named_in, said_by
from tieout.domain.narrative.verdicts import Ambiguous, Contradicted, Holds, judged_in, rows_of
from tieout.domain.proof import errors
from tieout.domain.proof.checker import Held, TooMuchWorkError, search
from tieout.domain.proof.checker.index import index_of
from tieout.domain.proof.grammar.earlier import Earlier
from tieout.domain.proof.grammar.engine import SYMBOLS, Parser, Tokens, TooTangledError, runs
from tieout.domain.proof.grammar.lexer import lex
from tieout.domain.proof.grammar.retelling import retold
from tieout.domain.proof.grammar.rules import SENTENCE
from tieout.domain.proof.grammar.setting import Setting, usage
from tieout.domain.proof.marks import Marked
from tieout.domain.proof.scene import DateOrder, Scene
from tieout_contracts.proof import ProofError
from tieout_contracts.statements import Condition, Dated, Period

MAX_SENTENCE_CHARACTERS = 1_500
_MOST_DOUBTS = 8  # pieces of one sentence that may be tried in vain
_GOES_INTO_DETAIL = re.compile(r"(^| ):( |$)|for (example|instance)|namely")
_PUNCTUATION = frozenset(",.;:()")
_SOME_OF_THEM = frozenset(("some", "several", "most", "many", "few", "ones", "others"))
_FIGURES_AND_DATES = frozenset(("number", "month", "weekday", "numeric_date"))
_TIME_PASSES = frozenset(("later", "afterwards", "subsequently", "next", "following", "back", "week", "month", "year"))
_BEGINS = frozenset(("began", "begun", "begins", "started", "starts", "commenced"))
_CLOCK = re.compile(r"\b\d\d?:\d\d\b")
_STANDS_ALONE = frozenset(("he", "she", "his", "her", "customer", "client", "subject", "account", "company", "cash"))


class Reader:
    def __init__(self, scene: Scene, date_order: DateOrder | None) -> None:
        self._date_order = date_order
        self._scene, self._cast, self.earlier = scene, Cast(scene), Earlier()
        self._rows = index_of(scene).samples
        self.only_currency = min(currencies) if len(currencies := usage(scene).currencies) == 1 else ""
        self.is_unscoped = False  # in a list or a table that unread words may have narrowed
        self.surroundings = Surroundings()
        self._recent: Sequence[Collection[Row]] = [()]  # that the last few sentences seemed to speak of
        self._is_open_ended = False  # the last sentence said how some transfers began, so there may be more
        self._topic: Period | None = None  # a stretch of time that the last sentence gave, in words that were not read
        self._parties: tuple[Condition, ...] = ()  # that the last sentence named, if it led to no transfers

    def turn_to(self, title: str) -> None:
        """A new section leaves "these" and "that month" behind, and brings in whoever its title names."""
        self.earlier, self._parties = replace(thread.paused(self.earlier), period=None), ()
        tokens, _ = self._lexed(title := title[:MAX_SENTENCE_CHARACTERS])
        if any("name" in each for each in tokens.terminals):
            self._cast.named(tokens, title)

    def begin_a_paragraph(self) -> None:
        self._parties = ()

    def said_by(self, title: str) -> tuple[Condition, ...]:
        try:
            return said_by(*self._lexed(title[-MAX_SENTENCE_CHARACTERS:]))
        except TooTangledError:
            return ()

    def reads(self, text: str) -> bool:
        """Whether the grammar has a parse for it."""
        tokens, setting = self._lexed(text[:MAX_SENTENCE_CHARACTERS])
        try:
            return bool(tokens.words and Parser(tokens, setting).parses(SENTENCE))
        except TooTangledError:
            return False

    def check(self, text: str) -> Findings:
        """A correction is kept only if it leaves nothing wrong, and raises no new doubt."""
        before = copy(self)
        before._cast = copy(self._cast)
        found = self._found(text)
        if found.edits:
            again = before._found(edited(text, found.edits)) if len(found.wrong) == 1 else found
            found.edits = () if again.wrong or len(again.doubts) > len(found.doubts) else found.edits
        return found

    def _found(self, text: str) -> Findings:
        if len(text) > MAX_SENTENCE_CHARACTERS:
            return self._past_a_limit(text, f"it is longer than {MAX_SENTENCE_CHARACTERS:,} characters; split it")
        words, cited = without_citations(text, self._scene)
        tokens, setting = self._lexed(words)
        setting = replace(setting, rivalled={*setting.rivalled, *self._cast.rivalled(tokens, self.surroundings)})
        around = self.surroundings._replace(
            conditions=(*self.surroundings.conditions, *self._left_unsaid(tokens, words)),
            period=self._topic or self.surroundings.period or self.earlier.window,
            among=thread.elaborated(self.earlier, tokens.words),
        )
        earlier = thread.before(self.earlier, tokens.words)
        sentence = _Sentence(self._cast.named(tokens, words), setting, earlier, around, self.is_unscoped)
        try:
            sentence.read(self._recent, follows_a_beginning=self._is_open_ended)
            if cited:
                check_citations(cited, text, sentence.found, self._scene)
            given = () if sentence.found.held or sentence.found.wrong else periods_in(tokens, setting)
            self.earlier = dated(sentence.earlier, tokens, setting)
        except (TooMuchWorkError, TooTangledError):
            return self._past_a_limit(text, "it can be taken in too many ways; split it")
        if sentence.found.wrong and self._holds_as_the_writer_meant(words):
            sentence.found = Findings()
        self._recent = [sentence.about, *self._recent[:2]]
        self._is_open_ended = not _BEGINS.isdisjoint(tokens.words)
        self._topic = given[0] if len(given) == 1 and given[0].first != given[0].last else None
        self._parties = () if sentence.found.rows else named_in(tokens)
        return sentence.found

    def _left_unsaid(self, tokens: Tokens, text: str) -> Iterator[Condition]:
        """A sentence that names nobody goes on about the last one's party, and a bare time is of the last day given."""
        given = {name for each in tokens.terminals for name in each}
        if _STANDS_ALONE.isdisjoint(tokens.words) and given.isdisjoint(("name", "customer_name")):
            yield from self._parties
        day = self.earlier.period
        if day and day.first == day.last and _CLOCK.search(text) and given.isdisjoint(("month", "numeric_date")):
            yield from [Dated((day,))] if _TIME_PASSES.isdisjoint(tokens.words) and not self.is_unscoped else ()

    def _holds_as_the_writer_meant(self, text: str) -> bool:
        """The default writer's wording has a grammar of its own."""
        told = retold(text, self._scene, self._rows)
        return bool(told and told.is_whole and isinstance(search(told.marked.statement, self._scene), Held))

    def _lexed(self, text: str) -> tuple[Tokens, Setting]:
        tokens, setting = lex(text, self._scene, (), (), self._date_order)
        months = {*setting.months} or {*filter(None, [self.earlier.month])}
        tokens = with_purposes(with_strangers(tokens, setting), self._scene)
        return tokens, replace(setting, cited=self._rows, months=months, earlier=self.earlier)

    def _past_a_limit(self, text: str, reason: str) -> Findings:
        self.earlier = replace(thread.broken(self.earlier, ()), told=())
        return Findings(doubts=[errors.error("unreadable", "limit", text, None, reason)])


class _Sentence:
    def __init__(
        self, tokens: Tokens, setting: Setting, earlier: Earlier, around: Surroundings, is_unscoped: bool
    ) -> None:
        self._tokens, self._setting, self._around, self._is_unscoped = tokens, setting, around, is_unscoped
        self._pieces, self._unread = Pieces(tokens, setting), list[int]()
        self._failed_whole = False  # the grammar read all of it, and that could not be proven
        self._is_ambiguous = False  # a piece failed that may have been meant in another way
        self._heeded = 0  # how many of the unread words have been held against the thread
        self.earlier, self.found = earlier, Findings()
        self.about = set[Row]()  # the rows that it seems to speak of, read or not

    def read(self, recent: Sequence[Collection[Row]], *, follows_a_beginning: bool) -> None:
        self._recent, self._follows_a_beginning = recent, follows_a_beginning
        place, ends = 0, list[int]()
        while place < len(self._tokens.words):
            piece = self._fullest(place) if self._pieces.has_facts or not place else None
            end = piece.end if piece else place + 1
            self._unread += [each for each in range(place, end) if not piece or each not in piece.read]
            place, self._heeded = end, len(self._unread) if piece else self._heeded
            ends.append(end)
            if self._is_ambiguous and not self.found.wrong:
                self._leave_unchecked()
                return
        if (
            self._failed_whole
            and not self.found.wrong
            and _PUNCTUATION.issuperset(self._tokens.words[n] for n in self._unread)
        ):
            self._keep_only_the_first(ends[0])
        self._read_the_profile()
        self._look_for_slips()
        self._heed_the_unread()
        rows = {row for each in self.found.held for row in each.own_rows}
        is_read = self.found.held or self.found.wrong
        self.earlier = thread.ended(self.earlier, rows) if is_read else thread.paused(self.earlier)
        words = ([n for n in run if self._tokens.words[n] not in _PUNCTUATION] for run in runs(self._unread))
        self.found.unchecked = [self._tokens.span(run) for run in words if run]

    def _leave_unchecked(self) -> None:
        reason = "it can be taken in several ways, and does not hold in one; say exactly which transfers are meant"
        self.found = Findings(doubts=[errors.error("unreadable", "scope", self._setting.text, None, reason)])
        self.earlier = thread.broken(self.earlier, self._tokens.words)

    def _fullest(self, place: int) -> Piece | None:
        """That the ledger settles. Once a piece has failed, no shorter one is trusted that stops mid-clause."""
        waiting, tried = [*self._pieces.starting_at(place, self._unread)], set[object]()
        reach = waiting[0].end if waiting else 0
        while waiting and not self._is_ambiguous and len(doubts := self.found.doubts) < _MOST_DOUBTS:
            piece = waiting.pop(0)
            words = tuple(n for n in piece.read if self._tokens.words[n] != ".")
            if words in tried or (piece.is_cut_short and piece.end < reach):
                continue
            tried.add(words)
            self._heed_the_unread()
            if self._settles(piece):
                return piece
            self._failed_whole |= len(piece.read) == len(self._tokens.words)
            if len(tried) == 1 and doubts:
                waiting += self._pieces.without((doubts[-1].start, doubts[-1].end), piece, place, self._unread)
                waiting.sort(key=lambda each: -len(each.read))
        return None

    def _keep_only_the_first(self, end: int) -> None:
        """Pieces that hold apart do not prove a whole that failed: "two wires from Bolt: $5 and $7"."""
        self._unread, self._heeded = [*range(end, len(self._tokens.words))], 0
        del self.found.held[1:]

    def _read_the_profile(self) -> None:
        for piece in profile_pieces(self._tokens, self._setting) if self._unread and self._pieces.has_facts else ():
            is_new = any(self._tokens.terminals[n] for n in piece.read if n in self._unread)
            if is_new and not self.found.wrong and self._settles(piece):
                self._unread = [n for n in self._unread if n not in piece.read]
                self._heeded = 0

    def _look_for_slips(self) -> None:
        self.about = self.found.rows
        if not self._unread or not self._pieces.has_facts:
            return
        slips = Slips(self._tokens, self._setting, self._unread)
        self.about |= slips.rows
        is_the_only_one = not self.about  # the sentence tells of no other transfers
        for fault, marked in islice(slips.found([self.about, *self._recent]), 0 if self.found.wrong else 1):
            self._note(fault, marked)
            self.found.nearest.update(*(fault.held.groups if fault.held else ()))
            self.about |= self.found.nearest
            self._heed_the_unread()
            if fault.held and is_the_only_one:
                self.earlier = thread.on_to(self.earlier, fault.held.groups[0], self._setting.scene)

    def _note(self, fault: Fault, marked: Marked) -> None:
        self.found.edits = edits = edits_for(fault, marked, self._tokens, self._setting)
        where = {"start": edits[0].span[0], "end": edits[-1].span[1]} if edits else {}
        self.found.wrong.append(fault.error.model_copy(update=where))

    def _heed_the_unread(self) -> None:
        words, terminals = self._tokens.words, self._tokens.terminals
        unread, self._heeded = self._unread[self._heeded :], len(self._unread)
        nouns = SYMBOLS["noun"].first | _SOME_OF_THEM
        if any(words[n] in nouns or not _FIGURES_AND_DATES.isdisjoint(terminals[n]) for n in unread):
            self.earlier = thread.broken(self.earlier, [words[n] for n in unread])
        elif any(words[n] in _TIME_PASSES for n in unread):
            self.earlier = thread.paused(self.earlier)

    def _settles(self, piece: Piece) -> bool:
        setting = replace(self._setting, earlier=self.earlier)
        if self._is_unscoped and not self._gives_a_day(piece.read):
            piece = piece._replace(is_firm=False)
        match verdict := judged_in(self._around_of(piece), piece, setting):
            case Holds(readings, outcomes) if piece.is_clause or verdict.is_specific:
                self.found.held.append(verdict)
                self.earlier = thread.after(self.earlier, readings.discourse, outcomes[0])
            case Ambiguous():
                self._is_ambiguous = True
                return False
            case Contradicted(readings) if self._follows_a_beginning and readings.discourse.recalled:
                self._is_ambiguous = True
                return False
            case Contradicted() if not has_an_alibi(verdict, self._tokens, self._setting, self._recent):
                self._contradict(verdict)
            case _:
                self.found.doubts += [verdict] if isinstance(verdict, ProofError) else []
                return False
        return True

    def _around_of(self, piece: Piece) -> Surroundings:
        """What follows a colon or "for example" is among the transfers before it."""
        joint = " ".join(self._tokens.words[max(piece.read[0] - 3, 0) : piece.read[0] + 3])
        rows = self.found.held[-1].rows if self.found.held and _GOES_INTO_DETAIL.search(joint) else None
        return self._around._replace(among=rows) if rows else self._around

    def _gives_a_day(self, places: Sequence[int]) -> bool:
        found = {name for place in places for name in self._tokens.terminals[place]}
        return "numeric_date" in found or {"day_number", "month"} <= found

    def _contradict(self, verdict: Contradicted) -> None:
        """Later sentences go on from the transfers that this one is plainly about, if there are such."""
        (readings, fault), found = verdict, self.found
        self._note(fault, readings.strict[0])
        if fault.held:
            found.nearest |= rows_of(readings.strict[0].statement, fault.held)
            self.earlier = thread.after(
                self.earlier, readings.discourse, fault.held, [point for _, point in fault.keys]
            )
        else:
            self.earlier = thread.broken(self.earlier, self._tokens.words)
