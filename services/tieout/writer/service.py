"""Drafts a note for each matched case, and repairs the ones that the verifier returns."""

from collections.abc import Sequence

from tieout.domain.alerts import main_parties, onward_reaches
from tieout.domain.ledger import Subject
from tieout.runtime.service import Consumer, Context, Service
from tieout.store.earlier_alerts import earlier_alerts
from tieout.store.ledger_cache import Subjects, by_position
from tieout.writer.authors import Authors
from tieout.writer.items import Brief
from tieout.writer.notes import next_draft
from tieout_contracts.casework import DraftedCase, MatchedCase, ReturnedCase

_MOST_ONWARD = 200  # an account that pays out more often than this is a busy one, and is not followed


async def build(context: Context) -> Service:
    subjects = Subjects(context.ledger, context.settings.cache_rows)
    authors = Authors(context.settings)

    async def handle(cases: Sequence[MatchedCase]) -> list[DraftedCase]:
        drafts = []
        for position, group in by_position(cases).items():
            for brief in await _briefs(context, await subjects.of(group), position):
                drafts.append(await next_draft(brief, authors.of(brief.case)))
        return drafts

    def is_slow(case: MatchedCase) -> bool:
        return case.is_hub or authors.calls_model(case)

    concurrency = context.settings.writer_concurrency
    return Service([Consumer(contract, handle, is_slow, concurrency) for contract in (MatchedCase, ReturnedCase)])


async def _briefs(context: Context, pairs: Sequence[tuple[MatchedCase, Subject]], position: int) -> list[Brief]:
    books = {pin: await context.packs.book(pin) for pin in {case.pack for case, _ in pairs}}
    wanted: set[str] = set()
    for case, subject in pairs:
        if shown := {each for match in case.indicators for each in match.transaction_ids}:
            wanted |= shown.difference([row.id for row in subject.rows])
    others = await context.ledger.rows(wanted, position)
    parties = [main_parties(subject, case, others) for case, subject in pairs]
    holders = await context.ledger.customers(set[str]().union(*parties), position)
    earlier = await earlier_alerts(context.database, [(subject, case) for case, subject in pairs])
    fellows = [{each: holders[each] for each in main if each in holders} for main in parties]
    reaches = [
        onward_reaches(subject, case, known, others) for (case, subject), known in zip(pairs, fellows, strict=True)
    ]
    sent = await context.ledger.links([*set().union(*reaches)], position, (), _MOST_ONWARD) if any(reaches) else {}
    return [
        Brief(
            *(case, subject, books[case.pack], others, known, before),
            onward=[row for reach in onward for row in sent.get(reach) or ()],
        )
        for (case, subject), known, before, onward in zip(pairs, fellows, earlier, reaches, strict=True)
    ]
