"""The statement language: what a sentence says of a ledger, as data.

A statement picks out groups of transfers, one after another, and makes claims about each. A group is known by its
place in the statement, and may refer only to those before it.
"""

from dataclasses import dataclass
from datetime import date, time
from decimal import Decimal
from enum import StrEnum, auto
from typing import Annotated, Literal

from pydantic import Field

from tieout_contracts.ledger import ChannelKind, CustomerKind

# Figures and periods


class Bound(StrEnum):
    EXACTLY = auto()
    ABOUT = auto()  # rounded to the digits shown, and within 5%
    OVER = auto()
    UNDER = auto()
    AT_LEAST = auto()
    AT_MOST = auto()
    JUST_OVER = auto()  # within 10%
    JUST_UNDER = auto()


@dataclass(frozen=True, slots=True)
class Figure:
    """`value` divided by `per`, so that 45% is 45 per 100 and a third is 1 per 3."""

    value: Decimal
    bound: Bound = Bound.EXACTLY
    currency: str = ""
    per: int = 1
    is_threshold: bool = False  # it is also said to be the currency's reporting threshold


ZERO, ONE = Figure(Decimal(0)), Figure(Decimal(1))


@dataclass(frozen=True, slots=True)
class Period:
    """Calendar days in the reporting time zone, both ends included. A missing end is open."""

    first: date | None
    last: date | None


class Unit(StrEnum):
    MINUTE = auto()
    HOUR = auto()
    DAY = auto()  # calendar days
    WEEK = auto()
    MONTH = auto()
    CALENDAR_MONTH = auto()  # 31 January to 1 February is one


@dataclass(frozen=True, slots=True)
class Duration:
    figure: Figure
    unit: Unit


# Parties


class End(StrEnum):
    SENDER = auto()
    RECEIVER = auto()
    OTHER = auto()  # whichever is not the subject
    EITHER = auto()


class Role(StrEnum):
    ACCOUNT = auto()  # the one that the sentence is about
    CUSTOMER = auto()  # any account that its holder has
    SOMEONE = auto()  # any party, as against none
    THIRD_PARTY = auto()
    PERSON = auto()
    BUSINESS = auto()
    FELLOW = auto()  # another customer of the bank
    NEIGHBOUR = auto()  # another customer, whose address on record is this one's


@dataclass(frozen=True, slots=True)
class Account:
    id: str


@dataclass(frozen=True, slots=True)
class Named:
    name: str


@dataclass(frozen=True, slots=True)
class PartyOf:
    """The one party at an end of an earlier group."""

    group: int
    end: End


Who = Role | Account | Named | PartyOf
Owner = Literal[Role.ACCOUNT, Role.CUSTOMER] | Account

# Conditions, which one transfer meets or does not. One with `options` is met by any of them.


class Way(StrEnum):
    IN = auto()  # from outside the owner's accounts
    OUT = auto()
    EITHER = auto()  # in, out or within
    WITHIN = auto()


@dataclass(frozen=True, slots=True)
class Flow:
    way: Way
    owner: Owner
    kind: Literal["flow"] = "flow"


@dataclass(frozen=True, slots=True)
class Party:
    end: End
    options: tuple[Who, ...]
    kind: Literal["party"] = "party"


@dataclass(frozen=True, slots=True)
class InCountry:
    end: End
    options: tuple[str, ...]
    kind: Literal["country"] = "country"


@dataclass(frozen=True, slots=True)
class Abroad:
    """The two ends are in different countries."""

    kind: Literal["abroad"] = "abroad"


@dataclass(frozen=True, slots=True)
class Label:
    """A channel in the bank's own words, such as Zelle, which says more than its kind."""

    text: str


@dataclass(frozen=True, slots=True)
class Via:
    options: tuple[ChannelKind | Label, ...]
    kind: Literal["channel"] = "channel"


@dataclass(frozen=True, slots=True)
class PaidIn:
    """The holder could have paid it in: a cheque, or cash that names no other depositor."""

    kind: Literal["paid_in"] = "paid_in"


@dataclass(frozen=True, slots=True)
class At:
    options: tuple[str, ...]
    kind: Literal["location"] = "location"


@dataclass(frozen=True, slots=True)
class Quote:
    """What a record says, letter case apart."""

    text: str
    is_part: bool = False


@dataclass(frozen=True, slots=True)
class Referenced:
    """The payment's description."""

    options: tuple[Quote, ...]
    kind: Literal["reference"] = "reference"


@dataclass(frozen=True, slots=True)
class Attempted:
    """Declined or blocked. A group with this condition holds only attempts, and one without it holds none."""

    kind: Literal["attempted"] = "attempted"


@dataclass(frozen=True, slots=True)
class Reversed:
    """Either row of a reversal."""

    kind: Literal["reversed"] = "reversed"


@dataclass(frozen=True, slots=True)
class Undoes:
    """It is the reversal of a transfer of an earlier group."""

    group: int
    kind: Literal["undoes"] = "undoes"


@dataclass(frozen=True, slots=True)
class InCurrency:
    options: tuple[str, ...]
    kind: Literal["currency"] = "currency"


@dataclass(frozen=True, slots=True)
class Sized:
    figure: Figure
    kind: Literal["amount"] = "amount"


@dataclass(frozen=True, slots=True)
class MultipleOf:
    """With no currency, of whichever the transfer is in."""

    figure: Figure
    kind: Literal["multiple"] = "multiple"


@dataclass(frozen=True, slots=True)
class Dated:
    options: tuple[Period, ...]
    kind: Literal["date"] = "date"


@dataclass(frozen=True, slots=True)
class InWindow:
    kind: Literal["window"] = "window"


@dataclass(frozen=True, slots=True)
class OnWeekday:
    options: tuple[int, ...]  # Monday is 0
    kind: Literal["weekday"] = "weekday"


@dataclass(frozen=True, slots=True)
class AtTime:
    """To the minute, both ends included, in the reporting time zone. If `zone` is given, it must be that one.

    With a zone, a `last` that is before `first` is on the other side of midnight.
    """

    first: time
    last: time
    zone: str = ""
    kind: Literal["time"] = "time"


@dataclass(frozen=True, slots=True)
class HasId:
    options: tuple[str, ...]
    kind: Literal["transaction"] = "transaction"


@dataclass(frozen=True, slots=True)
class Among:
    options: tuple[int, ...]
    kind: Literal["among"] = "among"


class Order(StrEnum):
    AFTER = auto()
    BEFORE = auto()
    SAME_DAY = auto()


@dataclass(frozen=True, slots=True)
class Timed:
    """Against every transfer of an earlier group. An upper bound on the gap runs to the farthest of them."""

    order: Order
    group: int
    gap: Duration | None = None
    kind: Literal["order"] = "order"


@dataclass(frozen=True, slots=True)
class Follows:
    """On the day of some transfer of an earlier group, or at most so many calendar days after one."""

    group: int
    days: int
    minutes: int = 0  # if given, it is at most so long after one, by the clock, and `days` plays no part
    kind: Literal["follows"] = "follows"


@dataclass(frozen=True, slots=True)
class Returns:
    """It goes back between the parties of some transfer of an earlier group, at most so many hours after it."""

    group: int
    hours: int
    kind: Literal["returns"] = "returns"


Simple = (
    Flow | Party | InCountry | Abroad | Via | PaidIn | At | InCurrency | Sized | MultipleOf | Dated | InWindow
) | (OnWeekday | AtTime | HasId | Among | Timed | Referenced | Attempted | Reversed | Undoes | Follows | Returns)
Listing = Party | InCountry | Via | At | InCurrency | Dated | OnWeekday | HasId | Referenced


@dataclass(frozen=True, slots=True)
class Not:
    condition: Annotated[Simple, Field(discriminator="kind")]
    kind: Literal["not"] = "not"


Condition = Simple | Not

# Claims about a whole group


@dataclass(frozen=True, slots=True)
class Each:
    condition: Annotated[Condition, Field(discriminator="kind")]
    kind: Literal["each"] = "each"


@dataclass(frozen=True, slots=True)
class Covers:
    """Every option is met by some transfer."""

    condition: Annotated[Listing, Field(discriminator="kind")]
    kind: Literal["covers"] = "covers"


class Counted(StrEnum):
    TRANSFERS = auto()
    SENDERS = auto()
    RECEIVERS = auto()
    COUNTERPARTIES = auto()
    SENDING_COUNTRIES = auto()
    RECEIVING_COUNTRIES = auto()
    COUNTRIES = auto()  # of the counterparties
    LOCATIONS = auto()
    CURRENCIES = auto()
    AMOUNTS = auto()
    DAYS = auto()
    MONTHS = auto()  # of the calendar
    NEW_COUNTERPARTIES = auto()  # those in none of the customer's transfers before the group's first


@dataclass(frozen=True, slots=True)
class Count:
    """Of the distinct things."""

    of: Counted
    figure: Figure
    kind: Literal["count"] = "count"


@dataclass(frozen=True, slots=True)
class Totals:
    """A sum for each currency that the group has."""

    figures: tuple[Figure, ...]
    kind: Literal["totals"] = "totals"


class Statistic(StrEnum):
    AVERAGE = auto()  # exact to the currency's last decimal
    MEDIAN = auto()
    LARGEST = auto()
    SMALLEST = auto()


@dataclass(frozen=True, slots=True)
class Measured:
    statistic: Statistic
    figure: Figure
    kind: Literal["measured"] = "measured"


@dataclass(frozen=True, slots=True)
class Monthly:
    """The total, over the months of a period that holds every transfer. A part month counts by its share of days."""

    figure: Figure
    period: Period
    kind: Literal["monthly"] = "monthly"


@dataclass(frozen=True, slots=True)
class Spans:
    """The first transfer falls in one period, and the last in the other."""

    first: Period
    last: Period
    kind: Literal["spans"] = "spans"


@dataclass(frozen=True, slots=True)
class Lasts:
    """From the first transfer to the last."""

    duration: Duration
    kind: Literal["lasts"] = "lasts"


@dataclass(frozen=True, slots=True)
class Spaced:
    """From each transfer to the next."""

    duration: Duration
    kind: Literal["spaced"] = "spaced"


class Comparison(StrEnum):
    MORE = auto()  # this total, less the other
    LESS = auto()  # the other total, less this
    SHARE = auto()  # this total, over the other
    SHARE_BY_NUMBER = auto()


@dataclass(frozen=True, slots=True)
class Compared:
    comparison: Comparison
    figure: Figure
    group: int | None  # None is the customer's expected monthly credits
    monthly_in: Period | None = None  # the other's total is first averaged over the months of this period
    kind: Literal["compared"] = "compared"


Claim = Each | Covers | Count | Totals | Measured | Monthly | Spans | Lasts | Spaced | Compared


class Extent(StrEnum):
    """Which of the transfers that meet a group's conditions it holds."""

    ALL = auto()
    KNOWN = auto()  # all, as background that need not be cited
    CITED = auto()
    RUN = auto()  # those cited, and any other that would keep the group within the time that it lasts
    ONE = auto()  # any one that no earlier group took in this way
    ONE_OR_ALL = auto()  # as a bare amount is one transfer's, or the total
    LARGEST = auto()  # with any that tie
    SMALLEST = auto()
    EARLIEST = auto()
    LATEST = auto()


@dataclass(frozen=True, slots=True)
class Group:
    """It holds at least one transfer, unless it is counted."""

    extent: Extent
    conditions: tuple[Annotated[Condition, Field(discriminator="kind")], ...]
    claims: tuple[Annotated[Claim, Field(discriminator="kind")], ...] = ()


# Claims that rest on the knowledge base, the customer's record or the case


@dataclass(frozen=True, slots=True)
class Shows:
    """The indicator holds on the groups together. With no indicator, none matched them."""

    indicator: str | None
    groups: tuple[int, ...]


class Entry(StrEnum):
    NAME = auto()
    OCCUPATION = auto()
    COUNTRY = auto()
    ADDRESS = auto()
    RISK_RATING = auto()
    ACCOUNT = auto()  # one of those held
    JOINT_HOLDER = auto()
    OWNER = auto()
    SIGNER = auto()


@dataclass(frozen=True, slots=True)
class OnRecord:
    entry: Entry
    text: str
    kind: Literal["on_record"] = "on_record"


class Event(StrEnum):
    BORN = auto()
    JOINED = auto()


@dataclass(frozen=True, slots=True)
class Happened:
    event: Event
    period: Period
    kind: Literal["happened"] = "happened"


class Quantity(StrEnum):
    EXPECTED = auto()  # monthly credits
    ACCOUNTS = auto()
    AGE = auto()  # throughout the case's window, or else the cited rows or the ledger


@dataclass(frozen=True, slots=True)
class Has:
    quantity: Quantity
    figure: Figure
    kind: Literal["has"] = "has"


@dataclass(frozen=True, slots=True)
class IsKind:
    of: CustomerKind
    kind: Literal["is_kind"] = "is_kind"


@dataclass(frozen=True, slots=True)
class Exposed:
    """Whether the customer is a politically exposed person."""

    is_so: bool
    kind: Literal["exposed"] = "exposed"


@dataclass(frozen=True, slots=True)
class Alerted:
    """The case's own alert."""

    account: str
    period: Period
    reason: Quote | None = None
    zone: str = ""  # the reporting time zone
    kind: Literal["alerted"] = "alerted"


class Outcome(StrEnum):
    CLOSED = auto()
    ESCALATED = auto()


@dataclass(frozen=True, slots=True)
class AlertedBefore:
    """A decided alert on any of the customer's accounts, whose period began before the case's."""

    id: str
    period: Period
    outcome: Outcome
    reason: Quote | None = None
    kind: Literal["alerted_before"] = "alerted_before"


@dataclass(frozen=True, slots=True)
class EarlierAlerts:
    figure: Figure
    kind: Literal["earlier_alerts"] = "earlier_alerts"


@dataclass(frozen=True, slots=True)
class Habitual:
    """The customer did the like of a match in `months` of the `of` months before."""

    indicator: str
    months: int
    of: int
    kind: Literal["habitual"] = "habitual"


@dataclass(frozen=True, slots=True)
class Flagged:
    """The case has a match of the indicator, whose rows are among those cited and show it."""

    indicator: str
    kind: Literal["flagged"] = "flagged"


@dataclass(frozen=True, slots=True)
class Shared:
    """Whole words, without case or accents, that each cited transfer has in its reference or its other party's name."""

    text: str
    entry: Literal[Entry.NAME, Entry.ADDRESS] | None = None  # the customer's record has them too
    kind: Literal["shared"] = "shared"


@dataclass(frozen=True, slots=True)
class Holder:
    """The record of another customer, who holds the account. What is left empty is not said."""

    account: str
    name: str
    occupation: str = ""
    address: str = ""
    joined: date | None = None
    expected: Figure | None = None
    kind: Literal["holder"] = "holder"


CustomerRecord = OnRecord | Happened | Has | IsKind | Exposed
CaseRecord = Alerted | AlertedBefore | EarlierAlerts | Habitual | Flagged
Record = CustomerRecord | CaseRecord | Shared | Holder


@dataclass(frozen=True, slots=True)
class Statement:
    groups: tuple[Group, ...] = ()
    shows: tuple[Shows, ...] = ()
    records: tuple[Annotated[Record, Field(discriminator="kind")], ...] = ()
