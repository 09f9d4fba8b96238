"""Which constructions may be said of the same transfers. Any pair that is not listed here is refused.

Each has a scope, and two together can usually be taken either way round: "three wires a month", "no wires to A and B".
"""

from collections.abc import Collection, Iterator
from enum import Enum, auto
from itertools import combinations

from tieout.domain.proof.checker.truth import LOWER_BOUNDS, UPPER_BOUNDS
from tieout.domain.proof.grammar.cues import Cue
from tieout.domain.proof.grammar.doubts.group import Group
from tieout.domain.proof.grammar.engine import Span
from tieout.domain.proof.grammar.meaning.discourse import SEVERAL
from tieout.domain.proof.grammar.meaning.presuppositions import ALL_OF_IT, NO_MORE
from tieout.domain.proof.grammar.meaning.shape import is_a_day
from tieout.domain.proof.grammar.phrases import Amount, Det, Point, Sense, Stance, UnreadableError
from tieout.domain.proof.marks import references
from tieout_contracts import statements as s


class Turn(Enum):
    """A turn of phrase."""

    NUMBER = auto()  # "three wires"
    TOTAL = auto()
    AMOUNT = auto()  # "$5", which is one transfer's or a total
    CEILING = auto()  # "fewer than three", "at most $5"
    BOUNDED_SUM = auto()  # "over $5", not said to be a total
    TALLY = auto()  # "from three senders"
    DAYS_APIECE = auto()  # "on three days, ..."
    STATISTIC = auto()
    COMPARISON = auto()
    PART = auto()  # "two of them"
    ORDER = auto()
    SPAN = auto()  # "within a week"
    LIST = auto()
    PERIODS = auto()  # "in March and April"
    SECOND_LIST = auto()  # or a second tally
    BOTH = auto()
    EACH = auto()
    TIMES = auto()  # "twice"
    SERIES = auto()  # "monthly", "a week apart"
    RATE = auto()  # "a month", "every month"
    WEEKDAYS = auto()
    ON_AVERAGE = auto()
    CLOCK = auto()
    REPEAT = auto()  # "again", "another"
    OTHER = auto()
    TRACE = auto()  # "back", "forwarded", "that sum"
    NEGATION = auto()  # "non-cash", "outside the US"
    ONLY = auto()
    RANK = auto()
    DENIAL = auto()
    SELECTION = auto()  # "including"
    EVER = auto()
    ATTEMPT = auto()
    ORDERED = auto()  # "initiated"
    WRITTEN = auto()
    TURNOVER = auto()
    SHARED_OUT = auto()
    MULTIPLE = auto()  # "several", "more than once"


# Each goes with those that it names, which all stand above it.
_GOES_WITH = """
TOTAL        NUMBER
AMOUNT       NUMBER
CEILING      NUMBER TOTAL AMOUNT
BOUNDED_SUM  NUMBER TOTAL AMOUNT CEILING
TALLY        NUMBER TOTAL AMOUNT CEILING
DAYS_APIECE  AMOUNT
STATISTIC    NUMBER TOTAL
COMPARISON   NUMBER TOTAL AMOUNT
PART         NUMBER TOTAL AMOUNT BOUNDED_SUM CEILING TALLY STATISTIC COMPARISON
ORDER        NUMBER TOTAL AMOUNT BOUNDED_SUM TALLY STATISTIC COMPARISON PART
SPAN         NUMBER TOTAL AMOUNT BOUNDED_SUM CEILING TALLY PART
LIST         NUMBER TOTAL AMOUNT CEILING TALLY STATISTIC PART ORDER SPAN
PERIODS      NUMBER TOTAL AMOUNT PART
BOTH         AMOUNT PART LIST PERIODS
EACH         NUMBER CEILING PART LIST PERIODS
TIMES        NUMBER TOTAL CEILING TALLY SPAN LIST PERIODS
SERIES       NUMBER TALLY PART LIST PERIODS
RATE         LIST PERIODS SERIES
WEEKDAYS     NUMBER PART LIST EACH
ON_AVERAGE   NUMBER EACH
CLOCK        NUMBER TOTAL AMOUNT PART ORDER EACH
REPEAT       NUMBER TOTAL AMOUNT STATISTIC ORDER
OTHER        NUMBER TOTAL AMOUNT PART ORDER LIST
TRACE        NUMBER TOTAL AMOUNT BOUNDED_SUM COMPARISON ORDER LIST REPEAT OTHER
NEGATION     NUMBER TOTAL AMOUNT BOUNDED_SUM TALLY STATISTIC COMPARISON PART ORDER LIST PERIODS EACH TRACE
ONLY         NUMBER TOTAL TALLY PART LIST PERIODS EACH TIMES NEGATION COMPARISON
RANK         NUMBER COMPARISON PART ORDER EACH CLOCK NEGATION
DENIAL       CEILING PART WEEKDAYS OTHER NEGATION
SELECTION    NUMBER TOTAL AMOUNT BOUNDED_SUM TALLY COMPARISON PART ORDER LIST PERIODS TRACE NEGATION
EVER         NUMBER TOTAL TALLY STATISTIC TIMES ONLY DENIAL
ATTEMPT      NUMBER TOTAL AMOUNT PART ORDER CLOCK SELECTION
ORDERED      NUMBER TOTAL AMOUNT TALLY LIST NEGATION
WRITTEN      NUMBER TOTAL AMOUNT LIST EACH RANK DENIAL
TURNOVER     NUMBER TOTAL AMOUNT BOUNDED_SUM CEILING TALLY COMPARISON PART LIST PERIODS NEGATION ONLY DENIAL
SHARED_OUT   NUMBER TOTAL TALLY LIST
MULTIPLE     TOTAL CEILING STATISTIC PART ORDER SPAN TIMES NEGATION SELECTION ORDERED
"""
_PAIRS = {
    frozenset((Turn[name], Turn[other]))
    for name, *others in map(str.split, _GOES_WITH.strip().splitlines())
    for other in others
}
_LISTS = ((Turn.LIST, Turn.PERIODS), (Turn.TALLY,))
_NEAR = (s.Bound.EXACTLY, s.Bound.ABOUT, s.Bound.JUST_OVER, s.Bound.JUST_UNDER)
_OF_DETS = {Det.NO: Turn.DENIAL, Det.PICK: Turn.RANK, Det.THE_ONLY: Turn.ONLY, Det.SAME_SUM: Turn.TRACE}
_OF_KINDS: dict[type, Turn] = {
    **{s.Measured: Turn.STATISTIC, s.Among: Turn.PART, s.Timed: Turn.ORDER, s.Lasts: Turn.SPAN},
    **{s.Covers: Turn.LIST, s.Spaced: Turn.SERIES, s.AtTime: Turn.CLOCK, s.Attempted: Turn.ATTEMPT},
}
_OF_CUES = {
    **{Cue.EXCLUSIVE: Turn.ONLY, Cue.SOLE: Turn.ONLY, Cue.DISTRIBUTED: Turn.EACH, Cue.BOTH: Turn.BOTH},
    **{Cue.THROUGHOUT: Turn.RATE, Cue.PER_OCCASION: Turn.TIMES, Cue.WEEK_AFTER_WEEK: Turn.WEEKDAYS},
    **{Cue.AGAIN: Turn.REPEAT, Cue.ANOTHER: Turn.REPEAT, Cue.BACK: Turn.TRACE, Cue.ONWARD: Turn.TRACE},
    **{Cue.ON_AVERAGE: Turn.ON_AVERAGE, Cue.SELECTION: Turn.SELECTION, Cue.ORDERED: Turn.ORDERED},
    **{Cue.EVER: Turn.EVER, Cue.WRITTEN: Turn.WRITTEN, Cue.TURNOVER: Turn.TURNOVER, Cue.SHARED_OUT: Turn.SHARED_OUT},
}


def untried(group: Group) -> Iterator[UnreadableError]:
    turns = _turns(group)
    for pair in combinations(turns, 2):
        if frozenset(pair) not in _PAIRS:
            span = turns[max(pair, key=lambda turn: turn.value)]
            yield UnreadableError("it is not clear how far this reaches over the rest; split the sentence", span)


def _turns(group: Group) -> dict[Turn, Span | None]:
    shape, found = group.shape, dict[Turn, Span | None]()
    for point, span, stance in shape.says:
        if turn := _turn(point, stance):
            is_second = any(turn in kind and not found.keys().isdisjoint(kind) for kind in _LISTS)
            found[Turn.SECOND_LIST if is_second else turn] = span
    for claim, span in group.draft.claims.items():
        if isinstance(claim, s.Totals) and any(span == said.span for said in shape.says):
            found[Turn.AMOUNT if group.draft.extent is s.Extent.ONE_OR_ALL else Turn.TOTAL] = span
            found |= {Turn.BOUNDED_SUM: span} if claim.figures[0].bound not in _NEAR else {}
    found |= {_OF_DETS[shape.det]: None} if shape.det in _OF_DETS else {}
    settled = _settled(group) if len(found) > 1 else ()
    return {turn: span for turn, span in found.items() if turn not in settled}


def _settled(group: Group) -> Collection[Turn]:
    """Those whose scope the words give, by saying that a sum is of all the transfers together."""
    if group.is_cued(Cue.CAME_IN):  # "in three monthly payments"
        return Turn.SECOND_LIST, Turn.BOUNDED_SUM, Turn.SERIES, Turn.DAYS_APIECE
    senses = {each.sense for each in group.shape.points if isinstance(each, Amount)}
    if not (group.is_cued(Cue.TOTAL) or Sense.TOTAL in senses or (Sense.OF in senses and group.is_cued(Cue.MASS))):
        return ()
    may_be_each_days = group.counts(s.Counted.DAYS) or group.is_cued(Cue.PER_OCCASION)
    return (Turn.SECOND_LIST,) if may_be_each_days else (Turn.SECOND_LIST, Turn.BOUNDED_SUM)


def _turn(point: Point, stance: Stance) -> Turn | None:
    match point:
        case Cue():
            return None if (point, stance) == (Cue.BOTH, Stance.ASIDE) else _OF_CUES.get(point)
        case s.Count(of, figure) if figure.value > 1 and figure.bound not in UPPER_BOUNDS:
            return None if figure is SEVERAL.figure else _count(of, figure, stance)  # that one is only a plural
        case s.Count(s.Counted.TRANSFERS, figure) | Amount((figure,)):
            return Turn.CEILING if figure.bound in (s.Bound.UNDER, s.Bound.AT_MOST) else None
        case s.Covers(s.Dated() as dated) if not is_a_day(dated):
            return Turn.PERIODS
        case s.Compared():
            return None if point.figure in (ALL_OF_IT, NO_MORE) else Turn.COMPARISON
        case s.Not():
            return Turn.OTHER if references(point) else Turn.NEGATION
    return _OF_KINDS.get(type(point))


def _count(of: s.Counted, figure: s.Figure, stance: Stance) -> Turn:
    if of is s.Counted.TRANSFERS:
        return Turn.MULTIPLE if figure.bound in LOWER_BOUNDS else Turn.NUMBER
    return Turn.DAYS_APIECE if of is s.Counted.DAYS and stance is Stance.FRAMING else Turn.TALLY
