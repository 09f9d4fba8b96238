"""How the team is doing, and the closures that wait for quality review."""

from zoneinfo import ZoneInfo

from fastapi import APIRouter, Response

from tieout.domain.knowledge.aml import AmlPack
from tieout.domain.rates import wilson
from tieout.results.casework import quality
from tieout.results.oversight.periods import PeriodWanted, usual_periods
from tieout.results.oversight.reading import read_oversight
from tieout.results.oversight.summing import SOON
from tieout.results.pages.visits import Visiting
from tieout.results.paging import Paging
from tieout.results.views import oversight
from tieout.results.views.words import spoken

router = APIRouter()


@router.get("/quality")
async def show_quality_reviews(visit: Visiting) -> Response:
    paging, share = visit.query(Paging), visit.context.settings.second_look_share
    return visit.page("quality.html", found=await quality.awaited(visit.context, paging), paging=paging, share=share)


@router.get("/oversight")
async def show_oversight(visit: Visiting) -> Response:
    context = visit.context
    figures = await read_oversight(context, visit.actor, visit.query(PeriodWanted))
    pack, zone = await context.packs.current(context.settings.aml_pack, AmlPack), ZoneInfo(figures.zone)
    return visit.page(
        "oversight/page.html",
        figures=figures,
        zone=zone,
        usual=usual_periods(figures.as_of.astimezone(zone).date()),
        titles={each.id: spoken(each.phrases[0]) for each in pack.indicators},
        soon=SOON.days,
        told=oversight,
        wilson=wilson,
    )


@router.get("/oversight.csv")
async def download_oversight(visit: Visiting) -> Response:
    return (await oversight.export_oversight(visit.context, visit.actor, visit.query(PeriodWanted))).response()
