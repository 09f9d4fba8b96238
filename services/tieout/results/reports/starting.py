"""Starts a report: a first one, an amendment, or one on activity that has continued."""

import asyncio
from collections.abc import Sequence
from datetime import date

from tieout.domain.access import Actor
from tieout.domain.errors import BadInputError
from tieout.domain.knowledge.aml import AmlPack
from tieout.domain.reports import Stationery
from tieout.domain.reports.forms import Form
from tieout.domain.reports.summary import cumulative
from tieout.results.casework.files import CaseFile, read_case
from tieout.results.errors import ConflictError
from tieout.results.report_sources import formats_of, stationery_of
from tieout.results.reports import deadlines, reading
from tieout.results.reports.commands import Earlier, Start
from tieout.results.reports.progress import Progress
from tieout.runtime.service import Context
from tieout.store import reports
from tieout.store.reports import UNDER_WAY, Entry, Line, Standing, State
from tieout_contracts.reports import Choices, FilingKind, ReportFormat


async def start(context: Context, actor: Actor, alert_id: str, asked: Start) -> Standing:
    file = await read_case(context, alert_id)
    known = await reading.customer_reports(context, file)
    own = [each for each in known if each.alert_id == alert_id]
    earlier = await reading.progress_of(context, _named(known, alert_id, asked.follows)) if asked.follows else None
    format, form, *_ = await asyncio.to_thread(_stationery, context, asked, earlier)
    _require_room(known, alert_id, format, earlier)
    choices = _carried_on(earlier, alert_id, form) if earlier else Choices()
    detected_on = await _detected_on(context, file, own)
    continued = earlier.line if earlier and choices.kind is FilingKind.CONTINUING else None
    deadline = deadlines.to_file(await current_pack(context), format, detected_on, continued)
    standing = Standing(
        alert_id=alert_id,
        number=len(own) + 1,
        revision=1,
        kind=choices.kind,
        follows_case=earlier.line.alert_id if earlier else None,
        follows=earlier.line.number if earlier else None,
        format=format,
        state=State.DRAFT,
        due_on=deadline.day,
    )
    detail = {"choices": choices, "detected_on": detected_on, "deadline": deadline}
    async with context.database.transaction() as connection:
        await reports.lock(connection)
        if await reports.of_accounts(connection, file.case.accounts) != known:
            raise ConflictError("a colleague has just changed this customer's reports. Check them and try again")
        await reports.record(connection, actor, Entry(standing, "start", detail))
    return standing


async def current_pack(context: Context) -> AmlPack:
    return await context.packs.current(context.settings.aml_pack, AmlPack)


def can_be_followed(known: Sequence[Line], alert_id: str) -> list[Line]:
    """Filed reports as last amended. Each is continued only once, so that a cumulative amount counts it once."""
    live = [each for each in known if each.state is not State.WITHDRAWN]
    # One that an unfiled report continues must stay as it is, or that one's cumulative amount would be wrong.
    taken = {(x.follows_case, x.follows) for x in live if x.follows_case == x.alert_id or x.state in UNDER_WAY}
    continued = {(each.follows_case, each.format) for each in live if each.follows_case != each.alert_id}
    return [
        each
        for each in live
        if each.state is State.FILED and (each.alert_id, each.number) not in taken
        if each.alert_id == alert_id or (each.alert_id, each.format) not in continued
    ]


def _named(known: Sequence[Line], alert_id: str, wanted: Earlier) -> Line:
    for each in can_be_followed(known, alert_id):
        if (each.alert_id, each.number) == (wanted.alert_id, wanted.number):
            return each
    raise BadInputError("follows: name a filed report of this customer's that no other has amended or continued")


def _stationery(context: Context, asked: Start, earlier: Progress | None) -> Stationery:
    if earlier and asked.format not in (None, earlier.line.format):
        raise BadInputError(f"format: the report that it follows is in the format {earlier.line.format}")
    format = earlier.line.format if earlier else asked.format or next(iter(formats_of(context.settings)), None)
    return stationery_of(context.settings, format or ReportFormat.FINCEN)  # which says what is not set up


def _require_room(known: Sequence[Line], alert_id: str, format: ReportFormat, earlier: Progress | None) -> None:
    is_amendment = earlier is not None and earlier.line.alert_id == alert_id
    for each in (each for each in known if each.alert_id == alert_id):
        if each.state in UNDER_WAY:
            raise ConflictError(f"report {each.number} of this case is not filed yet; finish or withdraw it first")
        if each.state is State.FILED and each.format is format and not is_amendment:
            raise ConflictError(f"this case was reported as {each.reference}, so a further report must amend that")


def _carried_on(earlier: Progress, alert_id: str, form: Form) -> Choices:
    """What people gave for the earlier report is not asked for again."""
    report, reference = earlier.fixed.report, earlier.line.reference or ""
    given = report.choices
    if earlier.line.alert_id == alert_id:
        return given.model_copy(update={"kind": FilingKind.AMENDMENT, "prior_reference": reference})
    return Choices(
        kind=FilingKind.CONTINUING,
        prior_reference=reference,
        prior_amount=cumulative(report, form) or report.amount,
        details=given.details,
        accounts=given.accounts,
    )


async def _detected_on(context: Context, file: CaseFile, own: Sequence[Line]) -> date:
    """No later than the escalation was proposed. Starting again does not start the clock again."""
    if own and own[-1].state is State.WITHDRAWN:
        return (await reading.progress_of(context, own[-1])).detected_on
    is_first = not any(each.state is State.FILED for each in own)
    escalated = (each.at for each in file.review.decisions if each.action == "escalate" and is_first)
    return min([reading.today(context), *(each.astimezone(context.settings.time_zone).date() for each in escalated)])
