"""When a report is due, and when its activity is looked at again. No I/O."""

from datetime import date, timedelta

from pydantic import BaseModel

from tieout.domain.knowledge.aml import AmlPack
from tieout.domain.knowledge.filing import ContinuingReview
from tieout.store.reports import Standing
from tieout_contracts.base import Citation
from tieout_contracts.reports import ReportFormat


class Deadline(BaseModel, frozen=True):
    """So many calendar days after an event, by a rule of the pack."""

    event: str
    since: date
    days: int
    citation: Citation

    @property
    def day(self) -> date:
        return self.since + timedelta(days=self.days)


def to_file(pack: AmlPack, format: ReportFormat, detected_on: date, continued: Standing | None = None) -> Deadline:
    """A pack with no deadline for the format allows as long as it does for a case."""
    if continued and continued.review_on and (timetable := _timetable(pack, format)):
        filed_on = continued.review_on - timedelta(days=timetable.review_days)  # an amendment does not move it
        return Deadline(
            event="the earlier filing", since=filed_on, days=timetable.file_days, citation=pack.cite(timetable)
        )
    rule = next((each for each in pack.filing_deadlines if each.id is format), None)
    days, source = (rule.days, rule) if rule else (pack.policy.deadline_days, pack.policy)
    return Deadline(event="detection", since=detected_on, days=days, citation=pack.cite(source))


def to_review(pack: AmlPack, format: ReportFormat, filed_on: date) -> Deadline | None:
    if timetable := _timetable(pack, format):
        return Deadline(event="filing", since=filed_on, days=timetable.review_days, citation=pack.cite(timetable))
    return None


def _timetable(pack: AmlPack, format: ReportFormat) -> ContinuingReview | None:
    return next((each for each in pack.continuing_reviews if each.id is format), None)
