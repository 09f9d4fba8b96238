"""What a note is written from, and the items of its outline."""

from collections.abc import Mapping, Sequence
from enum import IntEnum
from typing import NamedTuple

from tieout.domain.alerts import EarlierAlert
from tieout.domain.indicators import IndicatorBook
from tieout.domain.ledger import Row, Subject
from tieout_contracts.casework import MatchedCase
from tieout_contracts.ledger import Customer
from tieout_contracts.statements import Statement


class Brief(NamedTuple):
    case: MatchedCase
    subject: Subject
    book: IndicatorBook
    others: Mapping[str, Row]  # by id: the matches' rows that are between other accounts
    holders: Mapping[str, Customer] = {}  # by account: the main counterparties who are customers too
    earlier: Sequence[EarlierAlert] = ()  # oldest first
    onward: Sequence[Row] = ()  # the window's rows of the accounts through which the customer's money went on


class Paragraph(IntEnum):
    SUBJECT = 0
    USUAL = 1
    REVERSALS = 2
    MONEY_IN = 3
    MOVES = 4
    MONEY_OUT = 5
    LINKS = 6
    TOTALS = 7
    EARLIER_ALERTS = 8


class Item(NamedTuple):
    """One sentence."""

    statement: Statement
    cited: tuple[str, ...]
    paragraph: Paragraph
    topics: tuple[str, ...] = ()  # those of `domain.coverage` that it is there for
    indicators: tuple[str, ...] = ()  # those that hold on all that it cites


def ids(rows: Sequence[Row]) -> tuple[str, ...]:
    return tuple([row.id for row in rows])
