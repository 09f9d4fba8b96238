"""Reads histories from Postgres as packed columns, which spares making an object for each row."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial

from tieout.domain.channels import Channels
from tieout.domain.knowledge.aml import AmlPack
from tieout.domain.knowledge.packs import find_pack
from tieout.domain.reversals import reversals_in
from tieout.runtime.service import Context
from tieout.scoring.accounts import Account
from tieout.scoring.history import CHANNELS, History, Packed, joined, unpack, with_opposites
from tieout.scoring.peers import MOST_PEERS, Bank, Peers
from tieout.store import holdings
from tieout.store.ledger_cache import LedgerCache

# A packed row weighs an eighth of the rows that the setting counts, and an account's profiles as much as 50 of them.
_PACKED_PER_ROW, _ACCOUNT_WEIGHT = 8, 50
_ACCOUNTS_AT_ONCE = 2000
_SAMPLES_KEPT = 2


@dataclass(eq=False)
class _Entry:
    """One account alone, for as long as its rows are unchanged."""

    alone: Account
    version: object = field(default_factory=object)
    whole: tuple[list[object], Account] | None = None  # the holder's, and the versions that it was joined from


def _whole(own: frozenset[str], entries: Mapping[str, _Entry]) -> Account:
    """Kept with the largest part, so that it goes when that does."""
    parts = [entries[name] for name in sorted(own)]
    versions, keeper = [each.version for each in parts], max(parts, key=lambda each: len(each.alone.history.times))
    if not keeper.whole or keeper.whole[0] != versions:
        keeper.whole = versions, Account(joined([each.alone.history for each in parts], own), {}, own)
    return keeper.whole[1]


class BankReader:
    def __init__(self, context: Context, pack: AmlPack | None = None) -> None:
        pack = pack or find_pack(context.settings.aml_pack, context.settings.knowledge_roots).typed(AmlPack)
        self._ledger, self._database = context.ledger, context.database
        self._kind_of = Channels(pack.channels, pack.channel_fillers).kind_of
        self._rates = {currency: float(units) for currency, units in pack.units_per_dollar.items()}
        self._cache = LedgerCache(self._ledger, self._read, context.settings.cache_rows * _PACKED_PER_ROW)
        self._samples: dict[int, Peers] = {}

    def at(self, position: int) -> Bank:
        return Bank(partial(self._find, self._cache, position), partial(self._peers, position))

    async def _find(self, cache: LedgerCache[_Entry], position: int, names: Collection[str]) -> dict[str, Account]:
        held = await holdings.held_together(self._database, names, position)
        entries = await cache.get({*names}.union(*held.values()), position)
        return {name: _whole(held[name], entries) if name in held else entries[name].alone for name in names}

    async def _peers(self, position: int) -> Peers:
        position = await holdings.sampled_at(self._database, position)
        if not (peers := self._samples.pop(position, None)):
            names = await holdings.sample(self._database, position, MOST_PEERS)
            found = await self._find(LedgerCache(self._ledger, self._read, 0), position, names)
            peers = Peers([each.history for each in found.values()])
        self._samples = dict([*self._samples.items(), (position, peers)][-_SAMPLES_KEPT:])
        return peers

    async def _read(self, names: list[str], position: int) -> list[tuple[str, _Entry, int]]:
        histories, labels = [], (*CHANNELS, *await self._ledger.channel_labels(position))
        numbers = {label: CHANNELS.index(kind) + 1 for label in labels if (kind := self._kind_of(label)) in CHANNELS}
        for start in range(0, len(names), _ACCOUNTS_AT_ONCE):
            records = await self._ledger.packed_histories(names[start : start + _ACCOUNTS_AT_ONCE], position, numbers)
            unpacked = unpack([Packed(*each) for each in records], self._rates)
            histories += await self._standing(names[start : start + _ACCOUNTS_AT_ONCE], unpacked, position)
        return [
            (name, _Entry(Account(history, {})), len(history.times) + _ACCOUNT_WEIGHT)
            for name, history in zip(names, histories, strict=True)
        ]

    async def _standing(self, accounts: Sequence[str], histories: Sequence[History], position: int) -> list[History]:
        """Without reversals and what they undo."""
        doubtful = with_opposites(histories)
        rows = await self._ledger.rows({key for ids in doubtful for key in ids}, position)
        standing = []
        for account, history, ids in zip(accounts, histories, doubtful, strict=True):
            pairs = reversals_in(sorted(rows[key] for key in ids), account) if ids else ()
            undone = {row.id for each in pairs for row in (each.original, each.reversal)}
            standing.append(joined([history], without=undone) if undone else history)
        return standing
