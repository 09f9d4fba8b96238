"""What rules build: mentions of transfers, and the points that are made about them."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from enum import Enum, auto
from types import UnionType
from typing import NamedTuple

from tieout.domain.proof.grammar.engine import Span
from tieout_contracts import statements as s


class Stance(Enum):
    """Where a point stands, which decides whether it picks transfers out or claims something of them."""

    NAMING = auto()  # "the *cash* deposits"
    FRAMING = auto()  # "*In March*, ..."
    TRAILING = auto()  # "sent two wires *in March*"
    TOLD = auto()  # "the deposits were *in cash*"
    ASIDE = auto()  # "two wires, *each to Cyprus*"


class Cue(Enum):
    TOTAL = auto()  # the figures take in all that fit
    EXCLUSIVE = auto()  # "only two wires": there were no others of any amount
    APIECE = auto()  # "A and B each sent": of every one in a list
    OCCASIONS = auto()  # "paid $500 twice": the amount is each transfer's
    SINGLE = auto()  # "$500 in a wire": the amount is one transfer's
    SHARE_OF_WHOLE = auto()  # "made up half of": it is part of what it is compared with
    OTHER = auto()  # "no other wires"
    SELECTION = auto()
    BACKGROUND = auto()
    RUN = auto()
    ONE_OR_ALL = auto()
    ANYONE = auto()  # the subject need not be a party
    CLAUSES = auto()
    LOOSELY = auto()  # the parts may tell of the same transfers
    ON_AVERAGE = auto()
    IS_ONE = auto()  # it is said to be "a wire"
    POSTED = auto()  # "debits to the account" are on it, and do not go into it
    MOVED = auto()  # a verb that says only that there was a transfer
    DEFINITE = auto()  # "the $500"
    THROUGHOUT = auto()  # "every month", which must say which months
    DISTRIBUTED = auto()  # "each wire": even a total is each one's
    NONSENSE = auto()  # "paid three senders"
    BY_SIZE = auto()  # "the largest"
    ALL_TOLD = auto()  # "in all", "has ever": of every currency too
    ONE_OF_CURRENCIES = auto()  # a member of "$5 and €7"
    OTHERS_DOING = auto()  # the verb's subject is not the customer
    EITHER_SIDE = auto()  # "within a day of", which is read as after
    ANY_ANCHOR = auto()  # "after a wire": any one will do
    EXCEPT = auto()
    TRACED = auto()  # the sentence has said where the money came from
    THEIRS = auto()  # "B's wires": someone else's, whose "incoming" is not ours
    APPOSED = auto()  # "B, a foreign account"
    CARRIED = auto()  # "followed by $5": the same way and with the same party, unless it says otherwise
    ALSO = auto()
    CAME_IN = auto()  # "in two wires"
    JUST_BEFORE = auto()  # "those", where "them" may reach back to a whole
    PER_OCCASION = auto()  # "twice", "a month": a number before the noun would be of each time
    OWN_ACCOUNTS = auto()  # "between her own accounts"
    ROUND = auto()
    BOTH = auto()  # "both A and B", who each sent an amount that is given
    BANKED = auto()  # into their own account
    ORIGIN = auto()  # "originated in Peru", as the account's own debits may have
    ALL_OF_THEM = auto()  # ", all in cash"
    AT_A_BRANCH = auto()  # where no card payment is made
    NOT_BY_HAND = auto()  # "transferred", which cash and card payments are not
    RATE = auto()  # "$5 a month", which with no period is said of all that there were
    SOLE = auto()  # "only one sender", whose name then cannot narrow the transfers
    TURNOVER = auto()  # a sum for some period, which has no largest or average transfer
    THEM = auto()  # a plural that points back
    SHARED_OUT = auto()  # "split between", which of a bare sum is a payment
    DEPOSIT = auto()  # any credit, though a writer may mean only cash and cheques
    OF_TWO = auto()  # "the larger"
    ORDERED = auto()  # "initiated", as an attempt is too, and a fee is not
    WRITTEN = auto()
    IN_FULL = auto()
    BOOKED = auto()  # as all are that are not said to be attempts
    EVER = auto()  # "to date"
    PAID = auto()  # by one party to another, as cash over the counter is not
    EARLIER = auto()  # "had sent"
    HABIT = auto()  # "sends"
    SPENT = auto()  # usually by card
    OURS = auto()  # "its expected credits", which only the customer has
    EACH_OF_THEM = auto()  # ", each by wire"
    AFTER_WHICH = auto()
    WEEK_AFTER_WEEK = auto()  # "on Tuesdays"
    SUBJECT = auto()  # of its clause
    GENERIC = auto()  # "transactions", which suggests no direction
    MASS = auto()  # "inflows", "funds": a sum more than a number of transfers
    EXISTS = auto()  # "were made": the verb says that there were some
    STATE = auto()  # "were", "exceeded": the verb takes for granted that there were some
    SUMMED = auto()  # the subject of "totalled", which may be a single transfer
    ELLIPTIC = auto()  # "one", "another": of the kind last mentioned
    SAME_ACTOR = auto()  # "after receiving ...": by the subject of the main clause
    BACK = auto()
    AGAIN = auto()
    ANOTHER = auto()
    ONWARD = auto()
    RESPECTIVELY = auto()
    BY_VALUE = auto()
    BY_NUMBER = auto()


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


_COUNTED_AT = {
    (s.Counted.COUNTERPARTIES, s.End.SENDER): s.Counted.SENDERS,
    (s.Counted.COUNTERPARTIES, s.End.RECEIVER): s.Counted.RECEIVERS,
    (s.Counted.COUNTRIES, s.End.SENDER): s.Counted.SENDING_COUNTRIES,
    (s.Counted.COUNTRIES, s.End.RECEIVER): s.Counted.RECEIVING_COUNTRIES,
}


def at(end: s.End, party: Iterable[Said]) -> Says:
    """A party is built as the other end. This puts it at the end that a verb or a preposition gives."""
    return tuple([each._replace(point=_at(end, each.point)) for each in party])


def _at(end: s.End, point: Point) -> Point:
    match point:
        case s.Party(s.End.OTHER) | s.InCountry(s.End.OTHER) | Pronoun(s.End.OTHER):
            return replace(point, end=end)
        case s.Party(its) if {its, end} == {s.End.SENDER, s.End.RECEIVER}:
            return Cue.NONSENSE
        case s.Covers() | s.Not():
            return replace(point, condition=_at(end, point.condition))  # type: ignore[arg-type]
        case s.Count():
            return replace(point, of=_COUNTED_AT.get((point.of, end), point.of))
        case Implied(count):
            return Implied(replace(count, of=_COUNTED_AT.get((count.of, end), count.of)))
        case Only():
            return Only(at(end, point.says))
    return point
