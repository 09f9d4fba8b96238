"""How the team is doing, and the closures that wait for quality review, over HTTP."""

from typing import Annotated

from fastapi import APIRouter, Query, Response

from tieout.results.api.callers import Analyst, Supervisor
from tieout.results.casework import quality
from tieout.results.oversight.figures import Oversight
from tieout.results.oversight.periods import PeriodWanted
from tieout.results.oversight.reading import read_oversight
from tieout.results.paging import Page, Paging
from tieout.results.views.oversight import export_oversight
from tieout.results.web import AppContext

router = APIRouter(tags=["oversight"])


@router.get("/quality-reviews")
async def list_quality_reviews(
    context: AppContext, _: Analyst, paging: Annotated[Paging, Query()]
) -> Page[quality.AwaitedReview]:
    """Closures that were drawn, oldest first. Anyone but the closer can `uphold` or `overturn` each."""
    return await quality.awaited(context, paging)


@router.get("/oversight")
async def read_figures(context: AppContext, actor: Supervisor, wanted: Annotated[PeriodWanted, Query()]) -> Oversight:
    """Intake, backlog, deadlines, decisions, workload and quality review."""
    return await read_oversight(context, actor, wanted)


@router.get("/oversight.csv", response_class=Response, responses={200: {"content": {"text/csv": {}}}})
async def download_figures(
    context: AppContext, actor: Supervisor, wanted: Annotated[PeriodWanted, Query()]
) -> Response:
    """The same figures, one to a line. The export is recorded."""
    return (await export_oversight(context, actor, wanted)).response()
