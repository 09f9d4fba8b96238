"""How the team is doing, and the closures that wait for quality review, over HTTP."""

from typing import Annotated

from fastapi import APIRouter, Query

from tieout.results.api.callers import Analyst
from tieout.results.casework import quality
from tieout.results.paging import Page, Paging
from tieout.results.web import AppContext

router = APIRouter(tags=["oversight"])


@router.get("/quality-reviews")
async def list_quality_reviews(
    context: AppContext, _: Analyst, paging: Annotated[Paging, Query()]
) -> Page[quality.AwaitedReview]:
    """Closures that were drawn, oldest first. Anyone but the closer can `uphold` or `overturn` each."""
    return await quality.awaited(context, paging)
