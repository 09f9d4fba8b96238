"""What a report is built from: one version of a case, as the ledger stood for it."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from datetime import date, datetime
from functools import cached_property
from zoneinfo import ZoneInfo

from tieout.domain.ledger import Attempt, Row
from tieout_contracts.casework import Case
from tieout_contracts.ledger import ChannelKind, Customer
from tieout_contracts.notes import NoteSentence
from tieout_contracts.reports import Direction, Standing


@dataclass(frozen=True, eq=False)
class Sources:
    case: Case
    rows: Mapping[str, Row]  # by id: the window's rows and attempts, and any other that is cited or chosen
    holders: Mapping[str, Sequence[Customer]]  # by account, the counterparties' too
    narrative: str  # the note, and then people's findings
    sentences: Sequence[NoteSentence]  # of the narrative
    kind_of: Callable[[str], ChannelKind | None]
    lapsed: int = 0  # people's sentences that new evidence has overtaken, and that the narrative leaves out
    action: str = ""  # what the findings say that the institution has done or will do

    @cached_property
    def own(self) -> frozenset[str]:
        return frozenset(self.case.accounts)

    @cached_property
    def zone(self) -> ZoneInfo:
        return ZoneInfo(self.case.zone)

    @cached_property
    def _reversals(self) -> frozenset[str]:
        return frozenset(self.case.reversals.values())

    def day(self, row: Row) -> date:
        return self.day_at(row.timestamp)

    def day_at(self, moment: datetime) -> date:
        return moment.astimezone(self.zone).date()

    def is_in_window(self, row: Row) -> bool:
        return self.case.since <= row.timestamp < self.case.until and self.direction(row) is not Direction.ONWARD

    def direction(self, row: Row) -> Direction:
        if row.sender in self.own:
            return Direction.OWN if row.receiver in self.own else Direction.DEBIT
        return Direction.CREDIT if row.receiver in self.own else Direction.ONWARD

    def standing(self, row: Row) -> Standing:
        if isinstance(row, Attempt):
            return Standing.ATTEMPTED
        if row.id in self._reversals:
            return Standing.REVERSAL
        return Standing.REVERSED if row.id in self.case.reversals else Standing.BOOKED
