"""Takes cases through the services' own handlers, in this process, with a given pack and model. It stores nothing."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import timedelta
from typing import Any, Self

from tieout.decision.cases import CaseJudge
from tieout.domain.backtest import Assessment, Setup
from tieout.domain.knowledge.aml import AmlPack
from tieout.indicators import scan
from tieout.indicators import service as indicators
from tieout.indicators.checker import Checker
from tieout.runtime.service import Consumer, Context
from tieout.scoring.reader import BankReader
from tieout.scoring.scorer import Scorer, scorer_of
from tieout.scoring.service import score_cases
from tieout.scoring.store import ModelStore
from tieout.store.ledger_cache import Subjects, by_position
from tieout.store.packs import PackStore
from tieout.verifier import service as verifier
from tieout.writer import service as writer
from tieout_contracts.casework import FinishedCase, OpenedCase

# A note by the default writer costs nothing, sends no customer's data anywhere, and is the same each time.
_DEFAULT_WRITER: dict[str, object] = {"writer_model": None, "fault_rate": 0, "fault_alerts": {}}


class Rehearsal:
    def __init__(self, context: Context, pack: AmlPack, scorer: Scorer, consumers: Sequence[Consumer[Any]]) -> None:
        self.setup = Setup(pack.pin, scorer.name)
        self._context, self._scorer, self._consumers = context, scorer, consumers
        self._reader, self._judge = BankReader(context, pack), CaseJudge(pack)
        self._subjects = Subjects(context.ledger, 0)

    @classmethod
    async def of(cls, context: Context, pack: AmlPack, model: str) -> Self:
        """Its packs are its own, so an edited pack need not be stored, nor have a new version yet."""
        packs = PackStore(context.database, context.settings.knowledge_roots)
        packs.hold(pack)
        context = replace(context, packs=packs, settings=context.settings.model_copy(update=_DEFAULT_WRITER))
        models = ModelStore(context.database)
        name, loaded = await models.load(model)
        scorer = scorer_of(loaded, name, (await models.validations()).get(name))
        services = [await each.build(context) for each in (indicators, writer, verifier)]
        return cls(context, pack, scorer, [consumer for each in services for consumer in each.consumers])

    async def assess(self, cases: Sequence[OpenedCase]) -> dict[str, Assessment]:
        cases = [each.model_copy(update={"pack": self.setup.pack}) for each in cases]
        unraised = await self._unraised(cases)
        return {
            case.alert_id: Assessment(
                recommendation=case.recommendation.action,
                score=case.risk.score,
                indicators=sorted(match.id for match in case.indicators),
                is_raised=case.alert_id not in unraised,
            )
            for case in map(self._judge.decide, await self._finish(cases))
        }

    async def _finish(self, cases: Sequence[OpenedCase]) -> list[FinishedCase]:
        """Hands each message to whoever reads its kind, as the streams would."""
        messages: list[Any] = await score_cases(cases, self._scorer, self._reader)
        while unfinished := next((type(each) for each in messages if not isinstance(each, FinishedCase)), None):
            [consumer] = [each for each in self._consumers if each.contract is unfinished]
            batch = [each for each in messages if type(each) is unfinished]
            messages = [*(each for each in messages if type(each) is not unfinished), *await consumer.handle(batch)]
        return messages

    async def _unraised(self, cases: Sequence[OpenedCase]) -> set[str]:
        """The ledger scan's alerts that it would not raise with this pack. Other alerts would come all the same."""
        unraised = set()
        checker = Checker(await self._context.packs.book(self.setup.pack), self._context.ledger)
        for position, group in by_position(each for each in cases if scan.is_its_own(each.alert)).items():
            months = {
                case.alert.id: scan.Month(subject, subject.day(case.until - timedelta(microseconds=1)).replace(day=1))
                for case, subject in await self._subjects.of(group)
            }
            raised = await scan.scan(checker, list(months.values()), position)
            unraised |= months.keys() - {each.alert.id for each in raised}
        return unraised
