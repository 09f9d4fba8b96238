"""Records that a person filed an approved report. Tieout itself files nothing."""

import asyncio
import re
from datetime import date, datetime, tzinfo

from tieout.domain.errors import BadInputError
from tieout.domain.reports.forms import load_form
from tieout.results.errors import ConflictError
from tieout.results.reports import deadlines, reading
from tieout.results.reports.commands import RecordFiling
from tieout.results.reports.progress import Progress
from tieout.results.reports.starting import current_pack
from tieout.runtime.service import Context
from tieout.store import reports
from tieout.store.reports import Entry, State
from tieout_contracts.reports import FilingKind, ReportFormat

# Only FinCEN publishes the shape of its references. An operator's form can narrow the others.
_ANY_REFERENCE = re.compile(r"(?=.*[1-9])[A-Za-z0-9][A-Za-z0-9 ./_-]{0,58}[A-Za-z0-9]")


async def entries_for(context: Context, progress: Progress, command: RecordFiling) -> list[Entry]:
    """It takes over the continuing review of the report that it follows."""
    line = progress.line
    _check_day(progress, command.filed_on, reading.today(context), context.settings.time_zone)
    reference = await _reference(context, progress, command.reference)
    paper, _ = await reading.fixed_file(context, progress)
    review = deadlines.to_review(await current_pack(context), line.format, command.filed_on)
    earlier = await _followed(context, progress)
    if earlier and line.kind is FilingKind.AMENDMENT:
        review = progress.review if line.state is State.FILED else earlier.review
    elif line.state is State.FILED and not line.review_on:
        review = None
    filed = {"filed_on": command.filed_on, "reference": reference}
    standing = line.next(state=State.FILED, review_on=review and review.day, **filed)
    entries = [Entry(standing, command.action, {"digest": paper.digest, "review": review, **filed})]
    if earlier and line.state is not State.FILED:
        detail = {"alert_id": line.alert_id, "number": line.number}
        entries.append(Entry(earlier.line.next(review_on=None), "follow", detail))
    return entries


def shape_of(format: ReportFormat) -> str:
    if format is ReportFormat.FINCEN:
        return "the BSA ID of 14 digits, from FinCEN's acknowledgement"
    return "the reference on the regulator's acknowledgement: up to 60 characters, with a number in it"


def _check_day(progress: Progress, filed_on: date, today: date, zone: tzinfo) -> None:
    def day(moment: datetime) -> date:
        return moment.astimezone(zone).date()

    if filed_on > today:
        raise BadInputError("filed on: that day has not come yet")
    if filed_on < (approved := day(progress.last("approve").at)):
        raise BadInputError(f"filed on: the report was not approved until {approved}")
    if (overtaken := progress.line.overtaken_at) and filed_on > day(overtaken):
        raise ConflictError(f"the case was opened again on {day(overtaken)}, so a later filing needs a new approval")


async def _reference(context: Context, progress: Progress, typed: str) -> str:
    line = progress.line
    reference = re.sub(r"[\s-]", "", typed) if line.format is ReportFormat.FINCEN else " ".join(typed.split())
    form = await asyncio.to_thread(load_form, line.format, context.settings.knowledge_roots)
    if not (_ANY_REFERENCE.fullmatch(reference) and form.reference_pattern.fullmatch(reference)):
        raise BadInputError(f"reference: give {shape_of(line.format)}")
    async with context.database.connection() as connection:
        same = await reports.with_reference(connection, line.format, reference)
        later = await reports.following(connection, line)
    if later and reference != line.reference:
        raise ConflictError(f"report {later[0].number} of {later[0].alert_id} already gives the present reference")
    # A regulator may give an amendment the reference of what it amends.
    if others := [each for each in same if each.alert_id != line.alert_id]:
        raise ConflictError(f"reference: it is already that of report {others[0].number} of {others[0].alert_id}")
    return reference


async def _followed(context: Context, progress: Progress) -> Progress | None:
    """None too if that one's time in the record has ended."""
    async with context.database.connection() as connection:
        found = await reports.of_cases(connection, filter(None, [progress.line.follows_case]))
    line = next((each for each in found if each.number == progress.line.follows), None)
    return await reading.progress_of(context, line) if line else None
