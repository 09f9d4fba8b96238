"""Links a reversal to the transaction that it undoes."""

from __future__ import annotations

import re
from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterator, Sequence
from datetime import timedelta
from operator import attrgetter
from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from tieout.domain.ledger import Row

UNNAMED = "*"  # in `reverses`: the bank calls the row a reversal, and does not say of what
_RETURNABLE = timedelta(days=60)
# How soon an exact opposite must follow. The less that ties the two together, the sooner.
_A_WEEK = timedelta(days=7)
_WITH_ONE_PARTY = timedelta(days=3)
_AT_ONE_COUNTER = timedelta(hours=24)
AT_ONCE = timedelta(hours=2)
# Errors are rare. Opposites that come this often are something that the customer does.
_TOO_MANY, _AMONG = 3, timedelta(days=30)
_CORRECTING_LABEL = re.compile(r"revers|correct|adjust|storno|recall|return")
_CORRECTING = re.compile(
    r"revers|r[ée]tro|cor+e[cçz]|kor+e[kc]|korrig|storn|extourne|annul|anula|r[äe]ttelse|makul|error|erreur|fout|fehl"
)
_BANKS_OWN = re.compile(r"(?:GL|G/L|INT|SUSP[A-Z]*|BANK)(?![A-Z])", re.IGNORECASE)


class Reversal(NamedTuple):
    original: Row
    reversal: Row
    is_stated: bool  # the bank linked the two; otherwise one is only the exact opposite of the other, soon after it


def reversals_in(history: Sequence[Row], account: str) -> list[Reversal]:
    """Of one account's sorted rows, in the order of the originals. A row is in one pair at most."""
    paid_in = {row.amount for row in history if row.receiver == account}
    both_ways = {row.amount for row in history if row.amount in paid_in and row.sender == account}
    if not both_ways:
        return []
    rows = [row for row in history if row.amount in both_ways and row.amount]
    stated = list(_stated(rows))
    taken = {row.id for each in stated for row in (each.original, each.reversal)}
    opposites = list(_opposites(rows := [row for row in rows if row.id not in taken]))
    taken = {row.id for each in opposites for row in (each.original, each.reversal)}
    opposites += _corrections([row for row in rows if row.id not in taken], account)
    return sorted(stated + _rare(sorted(opposites)))


def _stated(history: Sequence[Row]) -> Iterator[Reversal]:
    """A part refund undoes only a part, so both of its rows stay ordinary."""
    if not (undoing := [row for row in history if row.reverses]):
        return
    free = {row.id: row for row in history if not row.reverses}
    alike = defaultdict(list)
    for row in free.values():
        alike[row.sender, row.receiver, row.amount].append(row)
    for row in undoing:
        original = free.get(row.reverses)
        if row.reverses == UNNAMED:
            earlier = alike[row.receiver, row.sender, row.amount]
            end = bisect_right(earlier, row.timestamp, key=attrgetter("timestamp"))
            original = (
                earlier.pop(end - 1) if end and row.timestamp - earlier[end - 1].timestamp <= _RETURNABLE else None
            )
        if original and original.id in free and _is_opposite(original, row):
            yield Reversal(free.pop(original.id), row, is_stated=True)


def _is_opposite(first: Row, second: Row) -> bool:
    """The bank may book a reversal against a ledger account of its own, so one side is enough."""
    turned = "" != first.receiver == second.sender or "" != first.sender == second.receiver
    return turned and (first.amount, first.currency) == (second.amount, second.currency)


def _opposites(rows: Sequence[Row]) -> Iterator[Reversal]:
    latest: dict[tuple[object, ...], Row] = {}
    for row in rows:
        if row.sender == row.receiver:
            continue
        opposite = (row.receiver, row.sender, row.amount, row.currency)
        if (original := latest.get(opposite)) and not row.reverses and _undoes(row, original):
            yield Reversal(latest.pop(opposite), row, is_stated=False)
        else:
            latest[row.sender, row.receiver, row.amount, row.currency] = row


def _corrections(rows: Sequence[Row], account: str) -> Iterator[Reversal]:
    """Exact opposites that the bank booked against a ledger account of its own."""
    latest: dict[tuple[object, ...], Row] = {}
    for row in rows:
        is_credit = row.receiver == account
        original = latest.get(opposite := (not is_credit, row.amount, row.currency))
        if (
            original
            and row.timestamp - original.timestamp <= _A_WEEK
            and _is_the_banks(row, original, is_credit=is_credit)
        ):
            yield Reversal(latest.pop(opposite), row, is_stated=False)
        else:
            latest[is_credit, row.amount, row.currency] = row


def _is_the_banks(row: Row, original: Row, *, is_credit: bool) -> bool:
    """A payer chooses the description, so it counts only beside a sign that the bank made the entry."""
    party = row.sender if is_credit else row.receiver
    is_internal = row.channel == "internal" or _BANKS_OWN.match(party) or original.id in row.description.split()
    return not row.reverses and bool(is_internal and _CORRECTING.search(f"{row.channel} {row.description}".casefold()))


def _undoes(row: Row, original: Row) -> bool:
    is_labelled = bool(_CORRECTING_LABEL.search(row.channel))
    gap = row.timestamp - original.timestamp
    if row.sender and row.receiver:
        if not row.channel:
            return gap < _AT_ONE_COUNTER
        # A round sum that comes back a week later is more likely a loan or a round trip than an error.
        is_plain = is_labelled or row.amount % 1000 or original.channel != row.channel == "internal"
        return gap <= (_A_WEEK if is_plain else _WITH_ONE_PARTY)
    if row.channel != original.channel and not is_labelled:
        return False
    outsiders = (
        (original.sender_name, row.receiver_name, original.sender_country, row.receiver_country)
        if row.sender
        else (original.receiver_name, row.sender_name, original.receiver_country, row.sender_country)
    )
    if any(_differ(*pair) for pair in (outsiders[:2], outsiders[2:], (original.location, row.location))):
        return False
    if is_labelled or all(outsiders[:2]):
        return gap <= _WITH_ONE_PARTY
    if original.location and row.location:
        return gap <= _AT_ONE_COUNTER
    # A ledger that keeps only dates cannot tell a correction from money that passed through that day.
    return timedelta(0) < gap < (_AT_ONE_COUNTER if row.channel == "cash" else AT_ONCE)


def _differ(one: str, other: str) -> bool:
    return bool(one and other) and one.casefold() != other.casefold()


def _rare(pairs: Sequence[Reversal]) -> list[Reversal]:
    times = [each.original.timestamp for each in pairs]
    crowded = {
        place
        for first, (start, end) in enumerate(zip(times, times[_TOO_MANY - 1 :], strict=False))
        if end - start <= _AMONG
        for place in range(first, first + _TOO_MANY)
    }
    return [each for place, each in enumerate(pairs) if place not in crowded]
