"""`tieout backtest`."""

from collections.abc import AsyncIterator, Sequence
from datetime import date, datetime, timedelta
from typing import Annotated

import typer
import uvloop

from tieout.cli.backtest_report import Report
from tieout.cli.connect import stack_settings
from tieout.cli.kb import pack_named
from tieout.cli.output import JsonOption, progress_bar
from tieout.cli.rehearsal import Rehearsal
from tieout.domain.backtest import Comparison
from tieout.domain.errors import BadInputError
from tieout.domain.knowledge.aml import AmlPack
from tieout.domain.ledger import midnight
from tieout.runtime.service import Context, open_context
from tieout.scoring.model import FROM_DECISIONS
from tieout.scoring.store import ModelStore
from tieout.store import decided
from tieout.store.decided import Decided

_CASES_AT_ONCE = 250
_DAY = ["%Y-%m-%d"]
_NO_DIFFERENCE = (
    "The proposed pack and model are the ones in use. For a pack that was edited in place, "
    "give the earlier name@version with --against."
)


def backtest(
    pack: Annotated[str | None, typer.Option(help="The pack to try: a folder, a name or a name@version.")] = None,
    model: Annotated[str | None, typer.Option(help="The model to try, from `tieout model list`.")] = None,
    against: Annotated[str | None, typer.Option(help="The pack to compare with, if not the one in use.")] = None,
    first: Annotated[datetime | None, typer.Option("--from", formats=_DAY, help="The first day of decisions.")] = None,
    last: Annotated[datetime | None, typer.Option("--to", formats=_DAY, help="The last, included.")] = None,
    as_json: JsonOption = False,
) -> None:
    """Try a pack or a model on decided cases, and change nothing. Exits 1 if it would miss one that was escalated."""
    if not (pack or model):
        raise BadInputError("give the --pack or the --model to try, or both")
    settings = stack_settings()
    old, new = (pack_named(each or settings.aml_pack, settings).typed(AmlPack) for each in (against, pack))

    async def run() -> Report:
        async with open_context(settings, default_transaction_read_only="on") as context:
            models = ModelStore(context.database)
            current = await models.current()
            in_use = await Rehearsal.of(context, old, current)
            proposed = await Rehearsal.of(context, new, model or current)
            limits = [_NO_DIFFERENCE] if (old, in_use.setup) == (new, proposed.setup) else []
            report = Report(in_use.setup, proposed.setup, limits + await _limits(models, proposed.setup.model), as_json)
            async for case in _compare(context, await _decided(context, first, last), in_use, proposed):
                report.add(case)
            return report

    report = uvloop.run(run())
    report.finish()
    raise typer.Exit(1 if report.summary.missed else 0)


async def _limits(models: ModelStore, name: str) -> list[str]:
    if name not in await models.validations():
        return [f"{name} is not validated here, so it recommends closing nothing. Test again once it is."]
    if (await models.load(name))[1].card.trained_on == FROM_DECISIONS:
        return [f"{name} was trained on decisions, and those flatter it. Use --from for the later ones alone."]
    return []


async def _decided(context: Context, first: datetime | None, last: datetime | None) -> list[Decided]:
    if first and last and last < first:
        raise BadInputError("--to: is before --from")
    zone = await context.zone()
    since = midnight(first.date(), zone) if first else None
    until = midnight(last.date() + timedelta(days=1), zone) if last and last.date() < date.max else None
    if not (found := await decided.between(context.database, since, until)):
        raise BadInputError(
            f"no case was decided{' in that period' if first or last else ''}, so nothing can be tested"
        )
    return found


async def _compare(
    context: Context, cases: Sequence[Decided], in_use: Rehearsal, proposed: Rehearsal
) -> AsyncIterator[Comparison]:
    """Both are run afresh, since a stored verdict may differ for an older pack, model or release."""
    with progress_bar() as bar:
        task = bar.add_task("Cases", total=len(cases))
        for at in range(0, len(cases), _CASES_AT_ONCE):
            part = cases[at : at + _CASES_AT_ONCE]
            opened = await decided.as_opened(context.database, part)
            before, after = await in_use.assess(opened), await proposed.assess(opened)
            for case in (each for each in part if each.alert_id in before):  # one may have been purged meanwhile
                yield Comparison(**case._asdict(), in_use=before[case.alert_id], proposed=after[case.alert_id])
            bar.advance(task, len(part))
