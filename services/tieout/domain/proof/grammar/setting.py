"""What a sentence's words can point to. It settles names, a bare "$" and a missing year, and nothing else."""

import re
from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from decimal import Decimal
from functools import cached_property
from itertools import chain
from operator import attrgetter
from typing import NamedTuple
from weakref import WeakKeyDictionary

from tieout.domain.channels import words_of
from tieout.domain.english.dates import MONTHS
from tieout.domain.english.purposes import PURPOSES, is_for
from tieout.domain.ledger import Row
from tieout.domain.proof.checker.index import index_of
from tieout.domain.proof.grammar.earlier import Earlier
from tieout.domain.proof.scene import Scene
from tieout_contracts.ledger import ChannelKind
from tieout_contracts.statements import Account, Period, Role


class Usage(NamedTuple):
    """The values that the customer's rows use."""

    currencies: set[str]
    labels: set[str]
    descriptions: set[str]  # in lower case
    machines: tuple[str, ...]  # places named as cash machines, where no channel is
    own_moves: Sequence[Row]
    reversed: Sequence[Row]  # with their reversals, where the bank says that they are
    nameless: Sequence[Row]  # with no other party
    away: Sequence[Row]  # wholly in a country that is not the customer's


_usages: WeakKeyDictionary[Scene, Usage] = WeakKeyDictionary()


def usage(scene: Scene) -> Usage:
    if scene not in _usages:
        rows = (*scene.history, *scene.subject.attempts)
        currencies, labels, descriptions, places = (
            set(map(attrgetter(name), rows)) for name in ("currency", "channel", "description", "location")
        )
        machines = () if any(map(is_a_machine, labels)) else tuple(sorted(filter(is_a_machine, places)))
        customer, own = scene.subject.customer, scene.own
        home = ("", customer.country) if customer and customer.country else None
        undone = (x for x in scene.subject.reversals if x.is_stated or "revers" in x.reversal.description.casefold())
        _usages[scene] = Usage(
            currencies,
            labels,
            {each.casefold() for each in descriptions},
            machines,
            own_moves=[row for row in scene.history if row.sender in own and row.receiver in own],
            reversed=[row for pair in undone for row in (pair.original, pair.reversal)],
            nameless=[
                x for x in scene.history if not ((x.sender or x.sender_name) and (x.receiver or x.receiver_name))
            ],
            away=[x for x in scene.history if home and x.sender_country == x.receiver_country not in home],
        )
    return _usages[scene]


def is_a_machine(name: str) -> bool:
    return "atm" in words_of(name)


@dataclass(frozen=True)
class Setting:
    text: str
    scene: Scene
    cited: Sequence[Row]  # in time order
    indicators: Collection[str]  # cited or named
    years: Collection[int]  # that the sentence gives
    months: Collection[int]
    codes: Collection[str]  # the currencies that it names beyond doubt
    rivalled: Collection[str]  # words such as "this" and "company" that follow another account or firm
    earlier: Earlier | None = None  # in a note, where `cited` is a sample of every kind of row

    @cached_property
    def currencies(self) -> set[str]:
        return {row.currency for row in self.cited} or usage(self.scene).currencies

    @cached_property
    def kinds(self) -> set[ChannelKind | None]:
        return set(map(self.scene.book.kind_of, {row.channel for row in self.cited}))

    @cached_property
    def cites_an_own_move(self) -> bool:
        return any({row.sender, row.receiver} <= self.scene.own for row in self.cited)

    @cached_property
    def cites_a_party_banking_abroad(self) -> bool:
        """One whose record gives another country than their account's."""
        ends = (
            x for row in self.cited for x in ((row.sender, row.sender_country), (row.receiver, row.receiver_country))
        )
        holders = ((self.scene.holder(account), country) for account, country in ends if account not in self.scene.own)
        return any(holder and country and holder.country not in ("", None, country) for holder, country in holders)

    @cached_property
    def cites_a_party_twice(self) -> bool:
        """Under two accounts."""
        scene = self.scene
        others = {account for row in self.cited for account in (row.sender, row.receiver)} - scene.own
        keys = [{*scene.names.get(each, ()), *(x.id for x in [scene.holder(each)] if x)} for each in others]
        return sum(map(len, keys)) > len(set[str]().union(*keys))

    @cached_property
    def has_a_party_with_two_accounts(self) -> bool:
        """Of those in the cited rows."""
        scene, names = self.scene, self.scene.names
        others = {account for row in self.cited for account in (row.sender, row.receiver)} - scene.own
        shared = {name for name, number in Counter(chain.from_iterable(names.values())).items() if number > 1}
        holders = filter(None, map(scene.holder, others))
        return any(len(each.accounts) > 1 for each in holders) or any(
            not shared.isdisjoint(names.get(x, ())) for x in others
        )

    @property
    def descriptions(self) -> Collection[str]:
        return usage(self.scene).descriptions

    @property
    def machines(self) -> tuple[str, ...]:
        return usage(self.scene).machines

    @cached_property
    def marks_withdrawals_atm(self) -> bool:
        """Whether no channel or place names a cash machine, and the reference of every cash withdrawal does."""
        scene = self.scene
        if self.machines or any(map(is_a_machine, usage(scene).labels)):
            return False
        debits = (x for x in scene.history if x.sender in scene.own)
        marks = {x.description.upper()[:4] for x in debits if scene.book.kind_of(x.channel) is ChannelKind.CASH}
        return marks == {"ATM "}

    @property
    def has_a_date(self) -> bool:
        return not MONTHS.keys().isdisjoint(re.findall(r"\w+", self.text.lower()))

    def has_alone(self, purpose: str, span: tuple[int, int]) -> bool:
        """Whether "payroll" is a whole reference, and the others with that word are such as "Payroll taxes"."""
        if purpose not in PURPOSES or purpose not in self.descriptions or "[" in self.text[slice(*span)]:
            return False
        others = [each for each in self.descriptions if purpose in each and each != purpose]
        return bool(others) and not any(is_for(purpose, each, "") for each in others)

    def has_a_row_of(self, amount: Decimal) -> bool:
        return (
            amount in index_of(self.scene).by_amount
            if self.earlier
            else any(row.amount == amount for row in self.cited)
        )

    def is_own(self, who: object) -> bool:
        """Whether it is the customer, or one of their accounts."""
        return who in (Role.ACCOUNT, Role.CUSTOMER) or (isinstance(who, Account) and who.id in self.scene.own)

    def is_label(self, text: str) -> bool:
        return text in usage(self.scene).labels or any(row.channel == text for row in self.cited)

    def currency(self, candidates: Sequence[str]) -> str | None:
        """Whichever the cited rows use. None if they use several, and the sentence does not set the others apart."""
        if len(used := self.currencies.intersection(candidates)) > 1:
            used.difference_update(self.codes)
            return used.pop() if len(used) == 1 else None
        return used.pop() if used else candidates[0]

    def in_context(self, periods: Sequence[Period]) -> Period | None:
        """Of the same days in several years, those that the cited rows, the case or the ledger are about."""
        scene, case = self.scene, self.scene.case
        spans = [(rows[0].timestamp, rows[-1].timestamp) for rows in (self.cited, scene.history) if rows]
        spans[bool(self.cited) : bool(self.cited)] = [(case.since, case.until)] if case else []
        for since, until in spans if len(periods) > 1 else ():
            first, last = (each.astimezone(scene.subject.zone).date() for each in (since, until))
            if near := [each for each in periods if (each.first or last) <= last and first <= (each.last or first)]:
                near = self.earlier.meant(near) if self.earlier else near
                return near[0] if len(near) == 1 else None
        return periods[0] if len(periods) == 1 else None

    @cached_property
    def possible_years(self) -> Sequence[int]:
        rows = self.cited or self.scene.history
        cited = range(self.scene.day(rows[0]).year, self.scene.day(rows[-1]).year + 1) if rows else ()
        return sorted(self.years or cited)
