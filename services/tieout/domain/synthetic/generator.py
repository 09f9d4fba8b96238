"""Builds a whole ledger from a seed."""

from collections.abc import Iterator, Sequence
from datetime import UTC, date, timedelta
from decimal import Decimal
from itertools import cycle
from random import Random
from typing import NamedTuple

from tieout.domain.ledger import Row, midnight
from tieout.domain.synthetic.honest import LOOK_ALIKES, everyday
from tieout.domain.synthetic.laundering import PATTERNS
from tieout.domain.synthetic.world import DAY, PERIOD_DAYS, Holder, Party, Payment, Town
from tieout_contracts.ledger import Customer, CustomerKind, LabelledAlert

_TOWN_SIZE = 100
_HOMES = (("US", "USD"), ("CA", "CAD"), ("US", "USD"), ("GB", "GBP"), ("AU", "AUD"), ("DE", "EUR"))
_LOOK_ALIKE_SHARE = 0.08
_LAST_START_DAY = PERIOD_DAYS - 15
_GIVEN_NAMES = ("Alex", "Bea", "Chen", "Dara", "Emeka", "Farah", "Goran", "Hana", "Ivo", "Jun", "Kiri", "Lena")
_FAMILY_NAMES = ("Alder", "Birch", "Cedar", "Elm", "Hazel", "Larch", "Maple", "Rowan", "Spruce", "Willow")
_JOBS = ("teacher", "nurse", "electrician", "student", "driver", "accountant", "retired", "chef")
_TRADES = ("bakery", "car wash", "florist", "garage", "laundry", "restaurant")


class Planted(NamedTuple):
    pattern: str  # the id of the indicator that it is meant to show
    account: str
    alert_id: str
    transaction_ids: tuple[str, ...]


class SyntheticLedger(NamedTuple):
    rows: list[Row]  # sorted
    alerts: list[LabelledAlert]  # one for each account and period, period by period
    customers: list[Customer]
    planted: list[Planted]


def generate(
    accounts: int = 200,
    periods: int = 3,
    *,
    seed: int = 0,
    start: date = date(2026, 1, 1),
    prefix: str = "",
    pattern_share: float = 0.02,
) -> SyntheticLedger:
    """Covers `periods` of 30 days, in each of which `pattern_share` of the accounts start a pattern.

    An alert is suspicious when its account is party to a planted payment in its period. Every id starts with `prefix`.
    """
    random = Random(seed)
    towns = [_town(random, prefix, first, accounts) for first in range(0, accounts, _TOWN_SIZE)]
    residents = [(town, holder) for town in towns for holder in town.holders]
    payments = [payment for period in range(periods) for payment in _honest(residents, period * PERIOD_DAYS)]
    schemes = []
    patterns = cycle(PATTERNS)
    for period in range(periods):
        for town, holder in random.sample(residents, round(accounts * pattern_share)):
            pattern = next(patterns)
            day = period * PERIOD_DAYS + random.randint(0, _LAST_START_DAY)
            schemes.append((pattern.__name__, holder.party.account, period, list(pattern(town, holder, day))))
    dirty = [payment for *_, scheme in schemes for payment in scheme]
    rows = _rows(sorted({*payments, *dirty}), start, prefix)
    alerts = _alerts([holder for _, holder in residents], periods, dirty, start, prefix)
    planted = [
        Planted(pattern, account, alerts[account, period].id, tuple(rows[payment].id for payment in sorted(scheme)))
        for pattern, account, period, scheme in schemes
    ]
    customers = [_customer(random, holder) for _, holder in residents if random.random() < 0.7]
    return SyntheticLedger(list(rows.values()), list(alerts.values()), customers, planted)


def _town(random: Random, prefix: str, first: int, accounts: int) -> Town:
    number = first // _TOWN_SIZE
    town = Town(random, f"{prefix}EX{number + 1}", *_HOMES[number % len(_HOMES)])
    shops, employers, landlords, utilities = ([town.stranger() for _ in range(count)] for count in (40, 12, 25, 3))
    for index in range(first, min(first + _TOWN_SIZE, accounts)):
        holder = Holder(
            party=Party(f"{prefix}AC-{index + 1:05}", town.country),
            currency=town.currency,
            is_business=random.random() < 0.1,
            income=town.around(3400, 0.45),
            payday=random.randint(0, PERIOD_DAYS - 3),
            employer=random.choice(employers),
            landlord=random.choice(landlords),
            utility=random.choice(utilities),
            shops=random.sample(shops, 5),
        )
        town.holders.append(holder)
    for holder in town.holders:
        holder.friends = town.others(holder, 3)
    return town


def _honest(residents: Sequence[tuple[Town, Holder]], first_day: int) -> Iterator[Payment]:
    for town, holder in residents:
        yield from everyday(town, holder, first_day)
        if town.random.random() < _LOOK_ALIKE_SHARE:
            yield from town.random.choice(LOOK_ALIKES)(
                town, holder, first_day + town.random.randint(0, _LAST_START_DAY)
            )


def _rows(payments: Sequence[Payment], start: date, prefix: str) -> dict[Payment, Row]:
    origin = midnight(start, UTC)
    rows = {}
    for number, payment in enumerate(payments, 1):
        second, (sender, sender_country), (receiver, receiver_country), cents, currency, channel = payment
        at = origin + timedelta(0, second)
        key = f"{prefix}TX-{number:07}"
        amount = Decimal(cents).scaleb(-2)
        rows[payment] = Row(at, key, sender, receiver, amount, currency, channel, sender_country, receiver_country)
    return rows


def _alerts(
    holders: Sequence[Holder], periods: int, dirty: Sequence[Payment], start: date, prefix: str
) -> dict[tuple[str, int], LabelledAlert]:
    involved = {(party.account, p.second // (PERIOD_DAYS * DAY)) for p in dirty for party in (p.sender, p.receiver)}
    keys = [(holder.party.account, period) for period in range(periods) for holder in holders]
    return {
        (account, period): LabelledAlert(
            id=f"{prefix}AL-{number:06}",
            account=account,
            start=start + timedelta(period * PERIOD_DAYS),
            end=start + timedelta((period + 1) * PERIOD_DAYS - 1),
            suspicious=(account, period) in involved,
        )
        for number, (account, period) in enumerate(keys, 1)
    }


def _customer(random: Random, holder: Holder) -> Customer:
    family, work = random.choice(_FAMILY_NAMES), random.choice(_TRADES if holder.is_business else _JOBS)
    return Customer(
        id=holder.party.account.replace("AC-", "CU-"),
        name=f"{family} {work.title()}" if holder.is_business else f"{random.choice(_GIVEN_NAMES)} {family}",
        kind=CustomerKind.BUSINESS if holder.is_business else CustomerKind.PERSON,
        occupation=work,
        country=holder.party.country,
        accounts=(holder.party.account,),
        expected_monthly_amount=Decimal(int(round(holder.income * (6 if holder.is_business else 1.5), -2))),
        expected_currency=holder.currency,
    )
