"""Decides what must stay, in the same way when a purge is shown and when it runs."""

import asyncio
from collections.abc import AsyncIterator, Iterable, Sequence

from tieout.domain.mentions import Names
from tieout.domain.retention import Kind, Reason, Spared
from tieout.store.database import Connection
from tieout.store.retention import survey, texts
from tieout.store.retention.rules import SLOW_RULES, Rule
from tieout.store.retention.survey import Letter
from tieout.store.retention.tables import BLANKED, SHARES


async def review(connection: Connection, kind: Kind, further: Sequence[Rule] = ()) -> set[Reason]:
    """Spares what must stay of the batch. A hold also keeps whatever of anyone else's names its customer."""
    if holds := await survey.held_words(connection, with_ids=False):
        held, spared = await asyncio.to_thread(Names, holds), {}
        async with connection.transaction():
            for share in (each for each in SHARES if each.kind is kind and each.text):
                async for key, names in naming(held, texts.of_batch(connection, share)):
                    spared[key] = Spared(Reason.HOLD, min(holds[name] for name in names))
        await survey.spare(connection, kind, spared)
    return await survey.review(connection, kind, further)


async def naming(names: Names, parts: texts.Parts) -> AsyncIterator[tuple[str, set[str]]]:
    """The key of each text that mentions any of the names, with those."""
    async for keys, said in parts:
        for key, found in zip(keys, await asyncio.to_thread(names.in_each, said), strict=True):
            if found:
                yield key, found


async def settle_cases(connection: Connection) -> None:
    await survey.take_all(connection, Kind.CASE)
    await review(connection, Kind.CASE)


async def settle_transactions(connection: Connection) -> None:
    await survey.take_all(connection, Kind.TRANSACTION)
    await review(connection, Kind.TRANSACTION)
    await survey.spare_by(connection, Kind.TRANSACTION, SLOW_RULES)


async def settle_customers(connection: Connection) -> None:
    """And dead letters. A customer who stays keeps those that name them, and either may name another customer."""
    searched = [Kind.CASE, Kind.TRANSACTION, Kind.DEAD_LETTER, Kind.CUSTOMER]
    while True:
        await survey.take_all(connection, Kind.CUSTOMER)
        await review(connection, Kind.CUSTOMER)
        async with connection.transaction():
            await survey.take_all(connection, Kind.DEAD_LETTER)
            await review_letters(connection)
            if not await _spare_named(connection, searched):
                return
        searched = [Kind.DEAD_LETTER, Kind.CUSTOMER]


async def review_letters(connection: Connection) -> None:
    """Those of the batch. Call in a transaction."""
    holds = await survey.held_words(connection, with_ids=True)
    held, going = await asyncio.to_thread(Names, holds), await _going(connection)
    spared = {}
    async for part in survey.letters(connection):
        said = [each.text for each in part]
        mentions = await asyncio.gather(*(asyncio.to_thread(names.in_each, said) for names in (held, going)))
        for letter, on_hold, named in zip(part, *mentions, strict=True):
            if why := _why_kept(letter, [holds[word] for word in on_hold], bool(named)):
                spared[letter.id] = why
    await survey.spare(connection, Kind.DEAD_LETTER, spared)


def _why_kept(letter: Letter, holds: list[str], names_one_who_goes: bool) -> Spared | None:
    if not (letter.is_due or names_one_who_goes):
        return Spared(Reason.CHANGED)
    if holds:
        return Spared(Reason.HOLD, min(holds))
    return Spared(Reason.CASE) if letter.of_kept_case else None


async def blank_names(connection: Connection) -> None:
    """Of the customers who go, in file names and receipts. It must come before they do, since their names go too."""
    if going := await _going(connection):
        for table in BLANKED:
            async with connection.transaction():
                ids = [key async for key, _ in naming(going, texts.loose(connection, table))]
                await texts.blank(connection, table, ids)


async def _going(connection: Connection) -> Names:
    return await asyncio.to_thread(Names, await survey.going_names(connection))


async def _spare_named(connection: Connection, searched: Iterable[Kind]) -> bool:
    """A sealed record cannot be edited, so a customer whom one names stays. Returns whether any does."""
    bearers = await survey.going_names(connection)
    going = await asyncio.to_thread(Names, bearers)
    spared: dict[str, Spared] = {}
    for share in SHARES:
        if going and share.text and share.kind in searched:
            async for _, names in naming(going, texts.kept(connection, share)):
                spared |= {key: Spared(Reason.NAMED, f"a {share.kind.noun}") for name in names for key in bearers[name]}
    await survey.spare(connection, Kind.CUSTOMER, spared)
    return bool(spared)
