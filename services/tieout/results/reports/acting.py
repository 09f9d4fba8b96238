"""Takes a report a step on. Where its case moves with it, both are stored in one transaction."""

from collections.abc import Sequence
from functools import partial

from tieout.domain.access import Actor
from tieout.domain.errors import BadInputError
from tieout.domain.plurals import counted
from tieout.domain.seals import file_hash
from tieout.results.casework import acting as casework
from tieout.results.casework.commands import Move
from tieout.results.casework.files import CaseFile
from tieout.results.errors import ConflictError
from tieout.results.reports import deadlines, filing, reading
from tieout.results.reports.commands import Approve, Choose, Command, Explained, Propose, RecordFiling
from tieout.results.reports.progress import Progress
from tieout.results.reports.starting import current_pack
from tieout.results.views.words import REPORT_DEEDS
from tieout.runtime.service import Context
from tieout.store import cases, reports
from tieout.store.database import Connection
from tieout.store.reports import Entry, State
from tieout_contracts.reports import FilingKind

_MOST_NAMED = 5


async def act(context: Context, actor: Actor, alert_id: str, number: int, command: Command) -> None:
    # The case is read first: if it moves after this, its revision no longer fits when the step is stored.
    file = await casework.as_seen(context, alert_id, command.version if isinstance(command, Propose) else None, None)
    progress = await reading.read_progress(context, alert_id, number)
    require_unchanged(progress, command.revision)
    progress.check_step(command.action, actor, file.review)
    store = partial(_store, actor, await _entries(context, file, progress, command))
    if move := _move(file, command):
        await casework.act(context, actor, alert_id, move, store)
        return
    async with context.database.transaction() as connection:
        if (await cases.lock(connection, [alert_id]))[alert_id].revision != file.review.revision:
            raise ConflictError("the case changed just now. Check it and try again")
        await store(connection)


async def _entries(context: Context, file: CaseFile, progress: Progress, command: Command) -> Sequence[Entry]:
    match command:
        case Choose():
            return [await _choose(context, file, progress, command)]
        case Propose():
            return [await _propose(context, file, progress, command)]
        case Approve():
            paper, _ = await reading.fixed_file(context, progress)
            if command.digest.lower() != paper.digest:
                raise ConflictError("that is not the file that was proposed. Read it again before you approve it")
            detail = {"digest": paper.digest, "reason": command.reason}
            return [Entry(progress.line.next(state=State.APPROVED), command.action, detail)]
        case RecordFiling():
            return await filing.entries_for(context, progress, command)
        case Explained():
            state = {"send_back": State.DRAFT, "withdraw": State.WITHDRAWN, "end_review": State.FILED}[command.action]
            return [Entry(progress.line.next(state=state, review_on=None), command.action, {"reason": command.reason})]


async def _choose(context: Context, file: CaseFile, progress: Progress, command: Choose) -> Entry:
    line, choices, deadline = progress.line, command.choices, progress.deadline
    if line.follows:  # the record says what it follows, and for how much
        settled = {name: getattr(progress.choices, name) for name in ("kind", "prior_reference", "prior_amount")}
        choices = choices.model_copy(update=settled)
    detected_on = command.detected_on or progress.detected_on
    if detected_on > reading.today(context):
        raise BadInputError("detected on: that day has not come yet")
    if detected_on != progress.detected_on and not (line.follows and line.kind is FilingKind.CONTINUING):
        deadline = deadlines.to_file(await current_pack(context), line.format, detected_on)
    await reading.draft(context, file, line.format, choices)  # so that nothing is kept that cannot be shown
    detail = {"choices": choices, "detected_on": detected_on, "deadline": deadline}
    return Entry(line.next(state=State.DRAFT, kind=choices.kind, due_on=deadline.day), command.action, detail)


async def _propose(context: Context, file: CaseFile, progress: Progress, command: Propose) -> Entry:
    paper, content = (await reading.draft(context, file, progress.line.format, progress.choices, marked=False)).made
    if command.digest.lower() != paper.digest:
        raise ConflictError("the case or the filer changed after you read the report. Check it and try again")
    if wrong := paper.blocking:
        named = " ".join(f"{each.field}: {each.message}" for each in wrong[:_MOST_NAMED])
        raise ConflictError(f"the report has {counted(len(wrong), 'problem')} to put right first. {named}")
    fixed = paper.model_copy(update={"digest": file_hash(content)})
    detail = {"paper": fixed, "digest": fixed.digest, "reason": command.reason}
    return Entry(progress.line.next(state=State.PROPOSED), command.action, detail, content)


def _move(file: CaseFile, command: Command) -> Move | None:
    """It is the very move that a case with no report makes, so it gives nothing away."""
    match command, file.review.state:
        case (Propose(reason=reason), "open") | (Approve(reason=reason), "pending_approval"):
            if not reason:
                raise BadInputError("reason: cannot be left empty, since the case moves too")
            seen = {"version": file.case.version, "revision": file.review.revision}
            return Move(action="escalate" if isinstance(command, Propose) else "approve", reason=reason, **seen)
    return None


async def _store(actor: Actor, entries: Sequence[Entry], connection: Connection) -> None:
    await reports.lock(connection)
    now = await reports.of_cases(connection, {each.standing.alert_id for each in entries})
    revisions = {(each.alert_id, each.number): each.revision for each in now}
    for entry in entries:
        if revisions.get((entry.standing.alert_id, entry.standing.number)) != entry.standing.revision - 1:
            raise ConflictError("a colleague changed the report just now. Check it and try again")
        await reports.record(connection, actor, entry)


def require_unchanged(progress: Progress, revision: int) -> None:
    if revision != progress.line.revision:
        last = progress.actions[-1]
        told = f"{last.actor} {REPORT_DEEDS[last.action]}"
        raise ConflictError(f"the report changed after you read it: {told}. Check it and try again")
