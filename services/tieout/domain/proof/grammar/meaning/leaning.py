"""Points that lean on groups already in the statement, as the conditions and claims that they come to."""

from collections.abc import Iterator
from dataclasses import replace

from tieout.domain.proof.checker.truth import LOWER_BOUNDS, UPPER_BOUNDS
from tieout.domain.proof.grammar.cues import Cue
from tieout.domain.proof.grammar.engine import Span
from tieout.domain.proof.grammar.meaning.discourse import Discourse, Draft, Places
from tieout.domain.proof.grammar.meaning.presuppositions import (
    ALL_OF_IT,
    NO_MORE,
    may_go_round,
    reversed_parties,
)
from tieout.domain.proof.grammar.meaning.shape import SINGLES, is_a_day
from tieout.domain.proof.grammar.meaning.topics import topic
from tieout.domain.proof.grammar.phrases import (
    Amount,
    Det,
    Inside,
    Mention,
    Nth,
    Point,
    Said,
    Same,
    Stance,
    UnreadableError,
    Versus,
    Within,
)
from tieout.domain.proof.marks import OPPOSITE
from tieout_contracts import statements as s

_DIFFERENCES = (s.Comparison.MORE, s.Comparison.LESS)
_OF_ITS_KIND = (
    s.Via | s.InCurrency | s.Abroad | s.MultipleOf | s.Party | s.InCountry | s.At | s.Sized | s.Referenced | s.Attempted
)


class Leaning:
    def __init__(self, whole: Mention, way: s.Way | None, discourse: Discourse) -> None:
        self._whole, self._way, self._discourse = whole, way, discourse
        self.inside = inside = next((said.point for said in whole.says if isinstance(said.point, Inside)), None)
        # "Half of the credit was wired out" speaks of what became of it, and not of a part.
        self._follows = bool(
            inside and inside.may_follow and way in OPPOSITE and discourse.way(inside.places) is OPPOSITE[way]
        )

    def settled(self) -> Mention:
        says = [
            Said(
                point, span, Stance.NAMING if old in (Cue.ELLIPTIC, Cue.CARRIED) or isinstance(old, Inside) else stance
            )
            for old, span, stance in self._whole.says
            for point in self._points(old, span)
        ]
        return self._whole._replace(says=tuple(says))

    def _points(self, point: Point, span: Span) -> Iterator[Point]:
        discourse, way = self._discourse, self._way
        match point:
            case Inside() if self._follows:
                yield from self._what_followed(discourse.one(point.places, span), span)
            case Inside():
                discourse.one(point.places[:1], span)
                yield s.Among(tuple(sorted(point.places)))
                is_subtotal = point.may_follow and self._whole.det is Det.AMOUNT and not discourse.generous
                yield from [Cue.TOTAL] if is_subtotal and self._whole.has(s.Condition, s.Covers) else []
            case Versus():
                yield from self._compared(point, span)
            case Within(duration) if discourse.previous and (self._follows or not self.inside):
                yield s.Timed(s.Order.AFTER, discourse.one(discourse.previous, span), duration)
            case Within(duration):
                yield s.Lasts(duration)
                yield from [Cue.RUN] if self._whole.det in (Det.SOME, Det.AMOUNT) else []
            case Same(counted):
                yield from self._same(counted, span)
            case Cue.ELLIPTIC if not self.inside:
                yield from self._of_the_last_kind(span)
            case Cue.CARRIED if not way or (discourse.actor_is_other and way is discourse.way(discourse.previous)):
                yield from (*self._of_the_last_kind(span), *self._by_the_same_party())
            case s.AtTime() if self._is_on_the_last_day():
                yield from (point, s.Timed(s.Order.SAME_DAY, discourse.previous[-1]))
            case Cue.OTHER:
                others = tuple(n for n in discourse.foreground() if not self.inside or n not in self.inside.places)
                discourse.one(others[:1], span)
                yield s.Not(s.Among(others))
            case Cue.BACK if came := discourse.last(OPPOSITE[way]) if way in OPPOSITE else discourse.previous:
                yield from self._back(discourse.one(came, span))
            case Cue.ONWARD if (way is not s.Way.IN or self._whole.det is Det.SAME_SUM) and (
                came := discourse.last(s.Way.IN) or discourse.previous
            ):
                if (
                    discourse.way(came) is s.Way.OUT is way
                    and self._whole.where(Cue.SUBJECT)
                    and not self._whole.where(Cue.AGAIN)
                ):
                    raise UnreadableError("it is not clear who passed it on", span)
                yield from (*self._after(came, span), Cue.ONWARD, Cue.TRACED)
                if not (self._whole.has(Versus) or discourse.generous):
                    yield s.Compared(s.Comparison.SHARE, NO_MORE, discourse.one(came, span))
            case Cue.ANOTHER if way and discourse.last(way):
                yield from (*self._after(discourse.last(way), span), Cue.ANOTHER)
            case s.Extent():
                yield from [] if point in (s.Extent.EARLIEST, s.Extent.LATEST) else [Cue.BY_SIZE]
            case _ if not isinstance(point, Nth):
                yield point

    def _is_on_the_last_day(self) -> bool:
        """ "At 9 on 2 March ..., and at 3" is that day."""
        discourse, whole = self._discourse, self._whole
        last = [each for place in discourse.previous[-1:] for each in discourse.drafts[place].said()]
        is_timed = any(isinstance(x, s.Timed) and (x.gap or x.order is s.Order.SAME_DAY) for x, _, _ in whole.says)
        is_placed = self.inside or is_timed or whole.has(s.Dated, s.InWindow, s.HasId, s.OnWeekday)
        is_open = not (is_placed or whole.det is Det.NO or discourse.generous)
        return is_open and any(is_a_day(x) or isinstance(x, s.OnWeekday | s.AtTime) for x in last)

    def _after(self, places: Places, span: Span) -> list[Point]:
        place = self._discourse.one(places, span)
        timed = [each for each, _, _ in self._whole.says if isinstance(each, s.Timed) and each.order is s.Order.AFTER]
        return [] if any(each.group == place for each in timed) else [s.Timed(s.Order.AFTER, place)]

    def _what_followed(self, source: int, span: Span) -> Iterator[Point]:
        whole = self._whole
        if whole.det is Det.NO or (whole.has(s.Count) and not whole.has(Amount, Versus)):
            raise UnreadableError("the ledger cannot show which money went where", span)
        yield s.Timed(s.Order.AFTER, source)
        shares = [point.figure for point, _, _ in whole.says if isinstance(point, Versus)]
        # Once nearly all of it has gone, later transfers cannot make the share wrong.
        is_nearly_all = any(each.bound not in UPPER_BOUNDS and each.value * 10 >= each.per * 9 for each in shares)
        yield from [Cue.SELECTION] if self._discourse.generous or is_nearly_all else []
        if all(each.bound in LOWER_BOUNDS for each in shares):
            yield s.Compared(s.Comparison.SHARE, NO_MORE, source)

    def _back(self, source: int) -> Iterator[Point]:
        sender, receiver = reversed_parties(source)
        is_round = self._way is not s.Way.OUT and may_go_round(self._discourse)
        yield from [] if self._way is s.Way.IN or (self._discourse.generous and not self._way) else [receiver]
        yield from [] if self._way is s.Way.OUT or (is_round and (self._way or self._discourse.generous)) else [sender]
        yield from [] if is_round or self._whole.has(Versus) else [s.Compared(s.Comparison.SHARE, NO_MORE, source)]
        yield from (*self._after((source,), (0, 0)), Cue.BACK, Cue.TRACED)

    def _same(self, counted: s.Counted, span: Span) -> Iterator[Point]:
        """Several transfers are the same as each other. Any are the same as what was mentioned before them."""
        is_several, previous = (
            self._whole.plural or self._whole.has(s.Count),
            () if self.inside else self._discourse.previous,
        )
        yield from [s.Count(counted, s.ONE)] if is_several else []
        if previous or not is_several:
            place = self._discourse.one(previous, span)
            if counted is s.Counted.AMOUNTS and is_several:
                raise UnreadableError("it is not clear which amounts are the same", span)
            yield (
                s.Timed(s.Order.SAME_DAY, place)
                if counted is s.Counted.DAYS
                else s.Compared(s.Comparison.SHARE, ALL_OF_IT, place)
            )

    def _of_the_last_kind(self, span: Span) -> Iterator[Point]:
        """ "One", "another": all that picked out the last transfer, unless this one says otherwise."""
        last = self._discourse.drafts[self._discourse.one(self._discourse.previous[-1:], span)]
        said = {topic(each) for each in self._whole.says}
        if last.flow and not self._way:
            yield last.flow.way
        if self._way in (None, last.way):
            inherited = (Said(each, span) for each in last.conditions if isinstance(each, _OF_ITS_KIND))
            yield from (
                each.point
                for each in inherited
                if topic(each) not in said and not (isinstance(each.point, s.Sized) and self._whole.has(Versus, Same))
            )

    def _by_the_same_party(self) -> Iterator[Point]:
        """ "A third party sent $5, followed by $7"."""
        discourse, place = self._discourse, self._discourse.previous[-1]
        is_unnamed = discourse.actor_is_other and isinstance(discourse.actor, s.Role)
        is_open = not self._whole.has(s.Party, s.InCountry, s.Covers) and not discourse.generous
        if is_unnamed and is_open and (end := discourse.drafts[place].counterparty):
            yield s.Party(end, (s.PartyOf(place, end),))

    def _compared(self, versus: Versus, span: Span) -> Iterator[Point]:
        whole, discourse = self._whole, self._discourse
        if (
            whole.where(Cue.DISTRIBUTED)
            or (whole.det is Det.EVERY and not whole.where(Cue.SUMMED))
            or (
                versus.comparison in _DIFFERENCES
                and (whole.det is Det.EVERY or whole.where(Cue.OCCASIONS))
                and whole.plural
            )
        ):
            raise UnreadableError("only totals can be compared, and this speaks of each transfer", span)
        if versus.other == Inside(()):
            told = [discourse.drafts[place] for place in self.inside.places] if self.inside else []
            is_dated = whole.has(s.Dated, s.InWindow, s.Count) or any(
                isinstance(x, s.Dated) for each in told for x in each.conditions
            )
            way = self._way or (discourse.way(self.inside.places) if self.inside else None)
            if (way is not s.Way.IN and (whole.plural or whole.det is Det.AMOUNT)) or (whole.plural and not is_dated):
                raise UnreadableError("only the credits of a stated period can be held against those expected", span)
            yield s.Compared(versus.comparison or s.Comparison.SHARE, versus.figure, None)
            yield from [Cue.TOTAL] if whole.plural and not whole.where(Cue.SELECTION) else []
            return
        base = versus.other if isinstance(versus.other, Inside) else self.inside or Inside(discourse.previous)
        place, figure = discourse.one(base.places, span), versus.figure
        is_unsaid = versus.other is None and versus.comparison in _DIFFERENCES
        if is_unsaid and whole.det is Det.A and discourse.drafts[place].extent not in SINGLES:
            raise UnreadableError("it is not clear which transfer it is compared with", span)
        if not discourse.generous and base is not self.inside:
            self._refuse_unlike(versus, discourse.drafts[place], span)
        if discourse.generous and figure.per > 1 and figure.bound is s.Bound.EXACTLY:
            figure = replace(figure, bound=s.Bound.ABOUT)
        yield from (
            s.Compared(kind, figure, place)
            for kind in ([versus.comparison] if versus.comparison else self._shares(place, base))
        )

    def _refuse_unlike(self, versus: Versus, other: Draft, span: Span) -> None:
        """Several transfers that are larger than one may each be so."""
        whole = self._whole
        if whole.where(Cue.BY_NUMBER) and versus.comparison not in (None, s.Comparison.SHARE_BY_NUMBER):
            raise UnreadableError("only totals can be compared; give the two numbers", span)
        is_a_sum = whole.det in (Det.AMOUNT, Det.SAME_SUM) or any(map(whole.where, (Cue.MASS, Cue.TOTAL)))
        is_one = other.extent is s.Extent.ONE or s.ONE in other.counts()
        are_several = not (is_one or other.is_sum or other.extent is not s.Extent.ALL)
        is_rough = versus.comparison in _DIFFERENCES or (versus.comparison and versus.figure.per == 1)
        is_unlike = (is_one or versus.other is None or whole.where(Cue.BY_SIZE)) if whole.plural else are_several
        if is_rough and is_unlike and not (is_a_sum or whole.has(Amount)):
            raise UnreadableError("it is not clear whether their total is compared, or each of them", span)

    def _shares(self, place: int, base: Inside) -> list[s.Comparison]:
        """A share of transfers could be by value or by number. Where the words do not say, both must hold."""
        whole, draft, by_value, by_number = (
            self._whole,
            self._discourse.drafts[place],
            s.Comparison.SHARE,
            s.Comparison.SHARE_BY_NUMBER,
        )
        if whole.where(Cue.BY_NUMBER):
            return [by_number]
        if whole.where(Cue.BY_VALUE) or base is not self.inside or self._follows or draft.is_sum:
            return [by_value]
        if any(each.bound is s.Bound.EXACTLY for each in draft.counts()):
            return [by_number, by_value] if whole.where(Cue.SHARE_OF_WHOLE) else [by_number]
        is_of_money = whole.where(Cue.SHARE_OF_WHOLE) and (whole.where(Cue.MASS) or whole.has(Amount))
        if is_of_money or draft.extent is s.Extent.ONE or any(isinstance(each, s.Totals) for each in draft.claims):
            return [by_value]
        return [by_value] if self._discourse.generous else [by_number, by_value]
