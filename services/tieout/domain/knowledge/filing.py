"""When a report must be filed, and when its activity is looked at again."""

from typing import Self

from pydantic import Field, model_validator

from tieout.domain.knowledge.packs import Sourced
from tieout_contracts.reports import ReportFormat

_MOST_DAYS = 3650


class FilingDeadline(Sourced):
    id: ReportFormat
    days: int = Field(ge=0, le=_MOST_DAYS)


class ContinuingReview(Sourced):
    id: ReportFormat
    review_days: int = Field(ge=1, le=_MOST_DAYS)
    file_days: int = Field(ge=1, le=_MOST_DAYS)

    @model_validator(mode="after")
    def _in_order(self) -> Self:
        if self.file_days < self.review_days:
            raise ValueError("file_days is less than review_days")
        return self
