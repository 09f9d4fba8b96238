"""How a mention picks its transfers out: its extent, and which of its points narrow it down."""

from tieout.domain.proof.grammar.cues import Cue
from tieout.domain.proof.grammar.phrases import Amount, Det, Mention, Said, Sense, Stance, UnreadableError
from tieout_contracts import statements as s

RANKED = (Det.PICK, Det.THE_ONLY)
SINGLES = (s.Extent.ONE, s.Extent.ONE_OR_ALL)
_EXTENTS = {
    Cue.BACKGROUND: s.Extent.KNOWN,
    Cue.SELECTION: s.Extent.CITED,
    Cue.RUN: s.Extent.RUN,
    Cue.ONE_OR_ALL: s.Extent.ONE_OR_ALL,
}
_NEWS = Amount | s.Dated | s.Spans | s.Timed | s.OnWeekday | s.AtTime | s.InWindow | s.HasId
_OF_SEVERAL = s.Count | s.Covers | s.InWindow | s.Lasts | s.Spaced | s.Measured


def is_a_day(point: object) -> bool:
    return isinstance(point, s.Dated) and all(period.first == period.last for period in point.options)


def stands_alone(whole: Mention) -> bool:
    """Whether its own words say which transfers it means, whatever was mentioned before."""
    is_definite = whole.det in (*RANKED, Det.EVERY) or (whole.det is Det.THE and whole.plural)
    return (is_definite and not whole.where(Cue.ELLIPTIC)) or any(map(stands_alone, whole.parts))


class Shape:
    """A mention whose verbs, pronouns and links are settled, so that only conditions, claims and cues are left."""

    def __init__(self, whole: Mention, *, generous: bool) -> None:
        self.det, self.plural, self.says, _ = whole
        self.generous, self.points = generous, [said.point for said in self.says]
        self.cues = {point for point in self.points if isinstance(point, Cue)}
        if self.det is Det.A and Cue.OCCASIONS in self.cues and whole.has(s.Count, s.Spaced):
            self.det, self.plural = Det.SOME, True  # "a $5 cheque, on three occasions"
        self.is_counted = any(
            isinstance(point, s.Count) and stance is not Stance.TOLD for point, _, stance in self.says
        )
        self.is_definite = self._is_definite()
        self.extent = self._extent()

    def _is_definite(self) -> bool:
        """Whether the subject is settled before anything is said of it. "Wires went to Cyprus" is said of them all."""
        if self.det is Det.SOME:
            is_sized = any(
                isinstance(point, Amount | s.Measured) and stance is Stance.NAMING for point, _, stance in self.says
            )
            is_news = self.is_counted or is_sized or Cue.EXISTS in self.cues or self.generous
            return (
                Cue.SUBJECT in self.cues and not is_news and not any(isinstance(each, s.Among) for each in self.points)
            )
        return self.det not in (Det.A, Det.AMOUNT, Det.NO, Det.SAME_SUM)

    def _extent(self) -> s.Extent:
        if Cue.ON_AVERAGE in self.cues:
            if sum(isinstance(each, Amount) for each in self.points) != 1:
                raise UnreadableError("it is not clear what was averaged")
            return s.Extent.ALL
        if self.det is Det.A or Cue.SINGLE in self.cues:
            return s.Extent.ALL if Cue.TOTAL in self.cues and self.det is Det.A else s.Extent.ONE
        if self.det is Det.THE and not self.plural:
            return s.Extent.ONE if self.generous or any(map(_identifies, self.says)) else s.Extent.ALL
        if self.det in (Det.AMOUNT, Det.SAME_SUM) and not (Cue.RUN in self.cues or self._must_be_whole()):
            return s.Extent.ONE_OR_ALL
        is_undated = not any(isinstance(each, s.Dated | s.InWindow) for each in self.points)
        if self.det is Det.THESE or (self.generous and self.is_definite and self.is_counted and is_undated):
            return s.Extent.CITED
        cued = (extent for cue, extent in _EXTENTS.items() if cue in self.cues and self.det is not Det.NO)
        return next(cued, s.Extent.ALL)

    def _must_be_whole(self) -> bool:
        """Whether an amount can only be a total: of a period, of a number of transfers, or as a rough figure."""
        if Cue.ONE_OR_ALL in self.cues:
            return False
        is_example = Cue.SELECTION in self.cues or self.generous
        return not self.cues.isdisjoint((Cue.TOTAL, Cue.ALL_TOLD, Cue.EXCLUSIVE)) or any(
            isinstance(point, _OF_SEVERAL)
            or self._is_said_of_each(point)
            or (isinstance(point, s.Dated) and not is_a_day(point) and not is_example)
            or (isinstance(point, Amount) and point.sense is Sense.TOTAL)
            or (isinstance(point, Amount) and point.figures[0].bound not in _OF_ONE_TOO and not is_example)
            for point in self.points
        )

    def _is_said_of_each(self, point: object) -> bool:
        """ "Paid $5 each time" is about every payment, unless the sentence picks some out."""
        if not (isinstance(point, Amount) and point.sense is Sense.EACH):
            return False
        picks_out = any(isinstance(each, s.Count | s.Covers) for each in self.points)
        return point.figures[0].bound is not s.Bound.EXACTLY or not picks_out

    def restricts(self, said: Said) -> bool:
        point, _, stance = said
        if self.extent is s.Extent.ONE or self.det is Det.NO:
            return True
        if self.det is Det.AMOUNT and stance is Stance.NAMING and self._is_said_of_each(point):
            return self.generous
        if stance is Stance.ASIDE:
            return self.generous and not self.is_definite and (self.is_counted or Cue.TOTAL not in self.cues)
        if isinstance(point, Amount) and (self.det in RANKED or Cue.EXCLUSIVE in self.cues):
            return point.sense is Sense.EACH and stance is Stance.NAMING  # "the only $5 wire", not "wire of $5"
        if not self.is_definite or stance is Stance.NAMING:
            return True
        if self.det not in RANKED or (self.plural and self.det is Det.PICK):
            return stance is Stance.FRAMING or (stance is Stance.TRAILING and self.det is Det.THE and not self.plural)
        if stance is Stance.FRAMING:
            return Cue.STATE in self.cues
        # In "its first wire to Cyprus on 4 March" the date is the news. With no such news, the rest must be.
        news = [x.span for x in self.says if isinstance(x.point, _NEWS) and x.stance is not Stance.NAMING]
        has_news = bool(news) and said.span < min(news)
        return stance is Stance.TRAILING and has_news and not isinstance(point, _NEWS) and Cue.BY_SIZE not in self.cues


_OF_ONE_TOO = (s.Bound.EXACTLY, s.Bound.OVER, s.Bound.AT_LEAST)


def _identifies(said: Said) -> bool:
    return said.stance is not Stance.TOLD and (isinstance(said.point, Amount | s.HasId) or is_a_day(said.point))
