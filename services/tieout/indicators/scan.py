"""Raises alerts from the ledger itself: at most one for each account and calendar month."""

import hashlib
from collections.abc import Iterator, Sequence
from datetime import date, timedelta
from typing import NamedTuple

from tieout.domain.ledger import Subject, midnight
from tieout.indicators.checker import Checker
from tieout.indicators.matching import PatternFound, Window, WindowReport
from tieout.runtime.service import Context
from tieout.store import alerts
from tieout.store.ledger_cache import read_subjects
from tieout_contracts.ledger import Alert

# So that a pattern across the turn of a month is seen whole.
LOOK_BACK = timedelta(days=14)
CUT_SHORT = "search_cut_short"
_DAY = timedelta(days=1)
_ID_START, _REASON_START = "scan-", "Ledger scan: "
_LONGEST_ACCOUNT_IN_AN_ID = 180


class Month(NamedTuple):
    subject: Subject
    first_day: date

    @property
    def last_day(self) -> date:
        return (self.first_day + 31 * _DAY).replace(day=1) - _DAY

    def window(self, start: date) -> Window:
        zone = self.subject.zone
        return Window(self.subject, midnight(start, zone), midnight(self.last_day + _DAY, zone))


class Raised(NamedTuple):
    alert: Alert
    causes: tuple[str, ...]  # indicator ids


async def active_months(
    context: Context, accounts: Sequence[str], position: int, first: date, last: date
) -> list[Month]:
    """Each account's months, from `first` to `last`, that have a transaction."""
    zone = await context.zone()
    months = []
    subjects = await read_subjects(context.ledger, accounts, position, zone, context.ledger.histories)
    for account, subject in subjects.items():
        rows = (*subject.history, *(each for each in subject.attempts if account in (each.sender, each.receiver)))
        first_days = {subject.day(row.timestamp).replace(day=1) for row in rows}
        months += [Month(subject, day) for day in sorted(first_days) if first <= day <= last]
    return months


async def scan(checker: Checker, months: Sequence[Month], position: int) -> list[Raised]:
    raised, hidden = [], []
    checked = await checker.check([month.window(month.first_day - LOOK_BACK) for month in months], position)
    for month, findings in zip(months, checked, strict=True):
        if found := list(_alerts(month, month.first_day - LOOK_BACK, findings)):
            raised += found
        elif _alarming(findings):
            hidden.append(month)  # the best example lay in the month before, and may hide a lesser one in this
    checked = await checker.check([month.window(month.first_day) for month in hidden], position)
    for month, findings in zip(hidden, checked, strict=True):
        raised += _alerts(month, month.first_day, findings)
    return raised


def is_its_own(alert: Alert) -> bool:
    return alert.id.startswith(_ID_START) and alert.reason.startswith(_REASON_START)


async def already_raised(context: Context, ids: Sequence[str]) -> set[str]:
    async with context.database.connection() as connection:
        return set(await alerts.read(connection, ids))


def _alarming(findings: WindowReport) -> list[PatternFound]:
    """A pattern on the customer's other accounts alone is theirs to raise."""
    account = findings.activity.subject.account
    return [
        each
        for each in findings.found
        if each.indicator.raises_alerts and any(account in (row.sender, row.receiver) for row in each.rows)
    ]


def _alerts(month: Month, start: date, findings: WindowReport) -> Iterator[Raised]:
    """An alert if a match reaches into the month, or if a search could not be finished."""
    account = month.subject.account
    began = midnight(month.first_day, month.subject.zone)
    causes = {each.id: each.title for each, rows in _alarming(findings) if max(rows).timestamp >= began}
    if findings.cut_short:
        causes[CUT_SHORT] = "The search could not be finished"
    if causes:
        name = account if len(account) <= _LONGEST_ACCOUNT_IN_AN_ID else hashlib.sha256(account.encode()).hexdigest()
        alert_id = f"{_ID_START}{month.first_day:%Y-%m}-{name}"
        reason = f"{_REASON_START}{'; '.join(causes.values())}."
        yield Raised(Alert(id=alert_id, account=account, start=start, end=month.last_day, reason=reason), tuple(causes))
