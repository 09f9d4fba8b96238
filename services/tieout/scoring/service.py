from collections.abc import Sequence

from prometheus_client import Gauge

from tieout.domain.errors import BadInputError, UnavailableError
from tieout.runtime.service import Consumer, Context, Service
from tieout.scoring.drift import Drift
from tieout.scoring.frame import Window
from tieout.scoring.history import clock
from tieout.scoring.model import STARTER
from tieout.scoring.reader import BankReader
from tieout.scoring.scorer import Scorer, scorer_of
from tieout.scoring.store import ModelStore
from tieout.store import risk_models
from tieout.store.ledger_cache import by_position
from tieout_contracts.base import Step
from tieout_contracts.casework import OpenedCase, ScoredCase

DRIFT = Gauge("tieout_score_drift", "Population stability index of recent scores against the model's validation.")
HUB_ROWS = 20_000


async def build(context: Context) -> Service:
    store = ModelStore(context.database)
    reader = BankReader(context)
    loaded = {risk_models.Choice(None, None): await _open(store, STARTER)}

    async def handle(cases: Sequence[OpenedCase]) -> list[ScoredCase]:
        nonlocal loaded
        if (current := await risk_models.chosen(context.database)) not in loaded:
            loaded = {current: await _open(store, current.name or STARTER)}
        (scorer, drift) = loaded[current]
        scored = await score_cases(cases, scorer, reader)
        DRIFT.set(drift.observe([case.risk.score for case in scored]))
        return scored

    return Service([Consumer(OpenedCase, handle)])


async def score_cases(cases: Sequence[OpenedCase], scorer: Scorer, reader: BankReader) -> list[ScoredCase]:
    scored = []
    for position, group in by_position(cases).items():
        windows = [Window(case.alert.account, clock(case.since), clock(case.until)) for case in group]
        bank = await reader.at(position).holding({window.account for window in windows})
        accounts = await bank.find({window.account for window in windows})
        step = Step(service="scoring", action="scored", detail={"model": scorer.name})
        for case, risk in zip(group, await scorer.assess(windows, bank), strict=True):
            is_hub = len(accounts[case.alert.account].history.times) > HUB_ROWS
            scored.append(case.advance(ScoredCase, step, risk=risk, is_hub=is_hub))
    return scored


async def _open(store: ModelStore, chosen: str) -> tuple[Scorer, Drift]:
    try:
        name, model = await store.load(chosen)
    except BadInputError as error:
        # A model from a newer release is no fault of the cases, which wait for an upgrade or for `model use`.
        raise UnavailableError(f"the current model, {chosen}, is {error}") from error
    return scorer_of(model, name, (await store.validations()).get(name)), Drift(model.spread)
