"""How the team is doing, and the closures that wait for quality review."""

from fastapi import APIRouter, Response

from tieout.results.casework import quality
from tieout.results.pages.visits import Visiting
from tieout.results.paging import Paging

router = APIRouter()


@router.get("/quality")
async def show_quality_reviews(visit: Visiting) -> Response:
    paging, share = visit.query(Paging), visit.context.settings.second_look_share
    return visit.page("quality.html", found=await quality.awaited(visit.context, paging), paging=paging, share=share)
