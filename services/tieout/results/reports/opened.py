"""One report, whole, as a person opens it."""

from pydantic import Field

from tieout.domain.access import Actor
from tieout.domain.errors import BadInputError
from tieout.results.casework.files import CaseFile, read_case
from tieout.results.reports import reading
from tieout.results.reports.deadlines import Deadline
from tieout.results.reports.progress import Paper, Progress
from tieout.runtime.service import Context
from tieout.store import reports
from tieout.store.reports import Line, ReportAction, State
from tieout_contracts.reports import Choices


class OpenedReport(Line, frozen=True):
    steps: list[str] = Field(description="The actions that the caller may take now.")
    deadline: Deadline = Field(description="What `due_on` rests on.")
    review: Deadline | None = Field(description="What `review_on` rests on.")
    choices: Choices = Field(description="As people gave them. `paper.report.choices` has the suggestions too.")
    paper: Paper | None = Field(description="Null if it was withdrawn, or cannot be drafted.")
    obstacle: str | None = Field(description="Why it cannot be drafted, such as a filer that is no longer set up.")
    history: list[ReportAction]


async def open_report(context: Context, actor: Actor, alert_id: str, number: int) -> OpenedReport:
    file = await read_case(context, alert_id)
    progress = await reading.read_progress(context, alert_id, number)
    drafted, obstacle = await try_draft(context, file, progress)
    return await opened(context, actor, file, progress, drafted, obstacle)


async def try_draft(context: Context, file: CaseFile, progress: Progress) -> tuple[reading.Drafted | None, str | None]:
    """A draft that cannot be made must still open, so that it can be withdrawn."""
    if progress.state is not State.DRAFT:
        return None, None
    try:
        return await reading.draft(context, file, progress.line.format, progress.choices), None
    except BadInputError as error:
        return None, str(error)


async def opened(
    context: Context,
    actor: Actor,
    file: CaseFile,
    progress: Progress,
    drafted: reading.Drafted | None,
    obstacle: str | None,
) -> OpenedReport:
    await reading.note_reading(context, actor, progress.line)
    async with context.database.connection() as connection:
        history = await reports.actions_on(connection, progress.line, with_readings=True)
    return OpenedReport(
        **dict(progress.line),
        steps=progress.steps_for(actor, file.review),
        deadline=progress.deadline,
        review=progress.review,
        choices=progress.choices,
        paper=reading.fixed_paper(context, progress) if progress.is_fixed else drafted.made.paper if drafted else None,
        obstacle=obstacle,
        history=list(map(_in_brief, history)),
    )


def _in_brief(action: ReportAction) -> ReportAction:
    detail = {name: value for name, value in action.detail.items() if name not in ("paper", "choices")}
    return action.model_copy(update={"detail": detail})
