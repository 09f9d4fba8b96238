"""Reads what sentences are checked against, in one way for the pipeline, the workbench and the API."""

import asyncio
from collections.abc import Callable, Collection, Mapping, Sequence
from functools import cache
from typing import NamedTuple

from tieout.domain.alerts import main_parties
from tieout.domain.indicators import IndicatorBook
from tieout.domain.indicators.tracing import Reached
from tieout.domain.ledger import Reach, Row, Subject
from tieout.domain.proof import CaseView, Scene
from tieout.domain.proof.scene import MOST_DEALINGS, counterparties
from tieout.runtime.service import Context
from tieout.store.earlier_alerts import earlier_alerts
from tieout_contracts.casework import Case, MatchedCase


class Wanted(NamedTuple):
    subject: Subject
    pack: str
    cited: Collection[str]
    case: Case | MatchedCase | None = None
    has_text: bool = True  # the default writer's statements speak only of the main counterparties' records
    is_uncited: bool = False  # a whole note, which may speak of any counterparty


async def read_scenes(context: Context, wanted: Sequence[Wanted], position: int) -> list[Scene]:
    """With no case or no citations, a scene reads the ledger as it goes, so it must be used from another thread."""
    books = {pin: await context.packs.book(pin) for pin in {each.pack for each in wanted}}
    rows = {row.id: row for each in wanted if each.case for row in each.subject.rows}
    rows |= await context.ledger.rows(set[str]().union(*[each.cited for each in wanted]).difference(rows), position)
    texts = [each for each in wanted if each.has_text]
    named = [
        *(rows[name] for each in texts for name in each.cited if name in rows),
        *(row for each in texts for row in each.subject.rows),
    ]
    parties = {party for row in named for party in (row.sender, row.receiver)} - {""}
    cases = [(each.subject, each.case) for each in wanted if each.case]
    parties.update(*[main_parties(*each, rows) for each in cases])
    earlier = iter(await earlier_alerts(context.database, cases))
    holders = await context.ledger.customers(parties, position) if parties else {}
    sides = [*{side for each in texts for side in _sides(each, rows)}]
    dealings = await context.ledger.links(sides, position, (), MOST_DEALINGS) if sides else {}
    return [
        Scene(
            subject,
            books[pack],
            rows,
            holders,
            CaseView.of(case, next(earlier)) if case else None,
            None if case else _links(context, books[pack], position),
            context.settings.date_order,
            dealings=_dealings(context, position) if is_uncited else dealings.get,
        )
        for subject, pack, _, case, _, is_uncited in wanted
    ]


def _sides(wanted: Wanted, rows: Mapping[str, Row]) -> set[Reach]:
    return counterparties((rows[name] for name in wanted.cited if name in rows), wanted.subject.own)


def _dealings(context: Context, position: int) -> Callable[[Reach], Sequence[Row] | None]:
    loop = asyncio.get_running_loop()

    @cache
    def dealings(reach: Reach) -> Sequence[Row] | None:
        reading = context.ledger.links([reach], position, (), MOST_DEALINGS)
        return asyncio.run_coroutine_threadsafe(reading, loop).result()[reach]

    return dealings


def _links(context: Context, book: IndicatorBook, position: int) -> Callable[[Sequence[Reach]], Reached]:
    loop, tracer = asyncio.get_running_loop(), book.reference.tracer

    async def links(reaches: Sequence[Reach]) -> Reached:
        labels = filter(tracer.is_excepted, await context.ledger.channel_labels(position))
        excepted = {*tracer.settings.except_channels, *labels}
        return await context.ledger.links(reaches, position, excepted, tracer.settings.busy_above)

    return lambda reaches: asyncio.run_coroutine_threadsafe(links(reaches), loop).result()
