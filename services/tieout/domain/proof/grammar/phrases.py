"""What rules build: mentions of transfers, and the points that are made about them."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import Enum, auto
from types import UnionType
from typing import NamedTuple

from tieout.domain.proof.grammar.cues import Cue
from tieout.domain.proof.grammar.engine import Span
from tieout_contracts import statements as s


class Stance(Enum):
    """Where a point stands, which decides whether it picks transfers out or claims something of them."""

    NAMING = auto()  # "the *cash* deposits"
    FRAMING = auto()  # "*In March*, ..."
    TRAILING = auto()  # "sent two wires *in March*"
    TOLD = auto()  # "the deposits were *in cash*"
    ASIDE = auto()  # "two wires, *each to Cyprus*"


class Does(Enum):
    """What a verb's subject does."""

    SEND = auto()
    RECEIVE = auto()
    DEPOSIT = auto()
    WITHDRAW = auto()
    CREDIT = auto()
    MAKE = auto()
    HAVE = auto()
    TAKE_PART = auto()  # at either end
    BE = auto()  # of the customer's record


class Referent(Enum):
    HE = auto()
    IT = auto()
    HIM = auto()
    THE_FIRM = auto()  # "it", after a verb or a preposition
    HIS = auto()
    ITS = auto()  # or "their"
    THAT_PARTY = auto()
    ANOTHER_PARTY = auto()
    NOT_THE_LAST = auto()  # "a third party" is not the second
    THE_SENDER = auto()
    THE_RECEIVER = auto()


class Sense(Enum):
    """How an amount applies to several transfers."""

    PLAIN = auto()  # the words do not say
    OF = auto()  # "wires of $500"
    EACH = auto()
    TOTAL = auto()
    BETWEEN = auto()  # of each, unless it is said of a sum
    REACHED = auto()  # "reached $500": that total, or in a denial that much or more


@dataclass(frozen=True, slots=True)
class Amount:
    figures: tuple[s.Figure, ...]
    sense: Sense = Sense.PLAIN


@dataclass(frozen=True, slots=True)
class Pronoun:
    end: s.End
    referent: "Referent | PartyIn"
    is_denied: bool = False


@dataclass(frozen=True, slots=True)
class PartyIn:
    """ "The sender of group A", or with no letter, of what was last mentioned."""

    end: s.End
    letter: str


@dataclass(frozen=True, slots=True)
class Actor:
    """The subject of the verb before it."""

    party: "Says"


@dataclass(frozen=True, slots=True)
class Usually:
    """A direction or a channel that holds unless the sentence gives one: a withdrawal is in cash."""

    point: s.Way | s.Via


@dataclass(frozen=True, slots=True)
class Implied:
    """The number that a singular or a plural gives: "from an individual" is from one."""

    count: s.Count


@dataclass(frozen=True, slots=True)
class Brief:
    """If there are several, they are no more than this many days apart, as those "at the weekend" are."""

    days: int


@dataclass(frozen=True, slots=True)
class Same:
    """ "Identical", "same-day"."""

    counted: s.Counted


@dataclass(frozen=True, slots=True)
class Only:
    """ "Only by wire": what would have picked transfers out holds of them all."""

    says: "Says"


@dataclass(frozen=True, slots=True)
class Relative:
    order: s.Order
    gap: s.Duration | None = None
    anchor: "Mention | None" = None  # None is what was last mentioned


@dataclass(frozen=True, slots=True)
class Within:
    """Of what was last mentioned, or failing that of each other."""

    duration: s.Duration


@dataclass(frozen=True, slots=True)
class Versus:
    comparison: s.Comparison | None  # None is a share, by value or by number as the other words show
    figure: s.Figure
    other: "Mention | Inside | None" = None  # None is the whole that it is part of, or what was last mentioned
    is_net: bool = False  # the other is narrowed by the same words as this


class Link(Enum):
    PART_OF = auto()  # or what became of it: "half of the credit was wired out"
    AMONG = auto()
    INCLUDES = auto()
    COMPRISES = auto()
    THEN = auto()  # more is said, with these as what was last mentioned
    IS = auto()
    OUTSIDE = auto()


@dataclass(frozen=True, slots=True)
class Linked:
    link: Link
    other: "Mention"


@dataclass(frozen=True, slots=True)
class Inside:
    """A link to the whole that it is part of, once that has its groups."""

    places: tuple[int, ...]
    may_follow: bool = False


@dataclass(frozen=True, slots=True)
class Nth:
    place: int
    is_from_the_end: bool = False
    takes_all_before: bool = False  # "the first two" are those before the third


@dataclass(frozen=True, slots=True)
class Pattern:
    indicator: str | None


@dataclass(frozen=True, slots=True)
class Tag:
    letter: str


Point = (
    s.Condition | s.Claim | s.Record | s.Way | s.Extent | Cue | Does | Amount | Pronoun | Actor | Usually | Only
) | (Implied | Brief | Same | Relative | Within | Versus | Linked | Inside | Nth | Pattern | Tag)


class Said(NamedTuple):
    point: Point
    span: Span
    stance: Stance = Stance.NAMING


UNMARKED = (0, 0)
Says = tuple[Said, ...]
Points = tuple[Point | Said, ...]  # a rule's own points take the span of its words


class Det(Enum):
    """How a mention picks out its transfers."""

    A = auto()
    SOME = auto()  # counted or bare
    AMOUNT = auto()
    NO = auto()
    THE = auto()
    EVERY = auto()
    THESE = auto()
    THE_ONLY = auto()
    PICK = auto()  # with an extent, or `Nth`
    THAT = auto()  # the very transfers last mentioned, or those with a tag
    SAME_SUM = auto()  # "it", "that sum"
    REST = auto()
    JOINED = auto()
    NOTHING = auto()  # it speaks only of the customer


class Mention(NamedTuple):
    det: Det
    plural: bool
    says: Says
    parts: tuple["Mention", ...] = ()

    def given(self, *more: Point | Said) -> "Mention":
        return Mention(self.det, self.plural, self.says + marked(more, UNMARKED), self.parts) if more else self

    def without(self, *points: Point) -> "Mention":
        return self._replace(says=tuple([each for each in self.says if each.point not in points]))

    def where(self, point: Point) -> Span | None:
        return next((each.span for each in self.says if each.point is point), None)

    def has(self, *kinds: type | UnionType) -> bool:
        return any(isinstance(each.point, kinds) for each in self.says)


class UnreadableError(Exception):
    """The words make no statement. The message says why, to an analyst."""

    def __init__(self, why: str, *spans: Span | None, check: str = "grammar") -> None:
        super().__init__(why)
        self.spans, self.check = spans or (None,), check


class NonsenseError(UnreadableError):
    """Nobody would take the words this way. Any other unreadable parse may be the one meant, so none is trusted."""


def marked(points: Points, span: Span) -> Says:
    """Points that have no words yet take these."""
    return tuple(
        [
            Said(each, span)
            if not isinstance(each, Said)
            else each
            if each.span[1]
            else Said(each.point, span, each.stance)
            for each in points
        ]
    )


def marked_mention(mention: Mention, span: Span) -> Mention:
    return Mention(mention.det, mention.plural, marked(mention.says, span), mention.parts)


def stood(stance: Stance, point: Point) -> Said:
    return Said(point, UNMARKED, stance)


def mention(det: Det, plural: bool, *points: Point | Said) -> Mention:
    return Mention(det, plural, ()).given(*points)


def joined(parts: Iterable[Mention]) -> Mention:
    return Mention(Det.JOINED, True, (), every) if len(every := tuple(parts)) > 1 else every[0]


def taken(stance: Stance, says: Iterable[Said]) -> Says:
    """An aside stays an aside."""
    return tuple([each if each.stance is Stance.ASIDE else Said(each.point, each.span, stance) for each in says])


def described(whole: Mention) -> Mention:
    """A subject or an anchor, where the words after the noun can only describe it."""
    says = [each._replace(stance=Stance.NAMING) if each.stance is Stance.TRAILING else each for each in whole.says]
    return Mention(whole.det, whole.plural, tuple(says), tuple(map(described, whole.parts)))
