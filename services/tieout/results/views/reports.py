"""What the case page and the queue show of reports: nothing at all, to someone who may not know of them."""

from collections.abc import Sequence
from datetime import date, timedelta
from typing import NamedTuple

from tieout.domain.access import Actor
from tieout.results.casework.files import CaseFile
from tieout.results.reports import reading
from tieout.results.views.downloads import Download
from tieout.runtime.service import Context
from tieout.store import reports
from tieout.store.reports import Line, Stage, State

_SOON = timedelta(days=7)
_OPEN_ENDED = (Stage.TO_FILE, Stage.TO_REVIEW)


class Panel(NamedTuple):
    own: list[Line]
    others: list[Line]  # on the customer's other cases
    today: date


class InQueue(NamedTuple):
    lines: dict[str, Line]  # each case's latest report
    waiting: dict[Stage, int]
    pressing: dict[Stage, int]  # overdue, or due soon
    today: date


async def panel_for(context: Context, actor: Actor, file: CaseFile) -> Panel | None:
    if not actor.may("report"):
        return None
    known = await reading.customer_reports(context, file)
    own = [each for each in known if each.alert_id == file.case.alert_id]
    others = [each for each in known if each.alert_id != file.case.alert_id and each.state is not State.WITHDRAWN]
    return Panel(own, others, reading.today(context)) if known or context.settings.filer else None


async def in_queue(context: Context, actor: Actor, alert_ids: Sequence[str]) -> InQueue | None:
    if not actor.may("report"):
        return None
    today = reading.today(context)
    async with context.database.connection() as connection:
        found = await reports.of_cases(connection, alert_ids)
        waiting = await reports.count_by_stage(connection, _OPEN_ENDED)
        pressing = await reports.count_by_stage(connection, _OPEN_ENDED, today + _SOON)
    lines = {each.alert_id: each for each in found if each.state is not State.WITHDRAWN}
    return (
        InQueue(lines, waiting, pressing, today) if context.settings.filer or lines or any(waiting.values()) else None
    )


def download(made: reading.Made) -> Download:
    return Download(made.paper.name, made.paper.media_type, made.content.decode())
