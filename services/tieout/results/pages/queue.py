"""The queue page."""

from fastapi import APIRouter, Response
from pydantic import TypeAdapter

from tieout.application import users
from tieout.domain.errors import BadInputError
from tieout.domain.knowledge.aml import AmlPack
from tieout.domain.plurals import counted
from tieout.results.casework import bulk, queue
from tieout.results.casework.commands import BulkClose
from tieout.results.casework.queue import QueueFilter
from tieout.results.errors import ConflictError
from tieout.results.pages.forms import form_on
from tieout.results.pages.visits import Visit, Visiting, filled, go_to, parse
from tieout.results.views.feedback import Done
from tieout.results.views.render import link
from tieout.results.views.reports import in_queue
from tieout.results.views.words import spoken
from tieout.store import drawn_closures
from tieout.store.queue import of_same_customer

_WHY_SKIPPED = "changed, taken or written on by a colleague, or the customer has another open alert."

router = APIRouter()


@router.get("/queue")
async def show_queue(visit: Visiting) -> Response:
    context = visit.context
    tab, wanted = _asked(visit)
    pack = await context.packs.current(context.settings.aml_pack, AmlPack)
    found = await queue.list_cases(context, wanted)
    async with context.database.connection() as connection:
        others = await of_same_customer(connection, [each.alert_id for each in found.items])
    return visit.page(
        "queue.html",
        tab=tab,
        wanted=wanted,
        filters=_filters(wanted),
        found=found,
        others=others,
        counts=await queue.count_cases(context, wanted),
        drawn=await drawn_closures.count(context.database),
        filing=await in_queue(context, visit.actor, [each.alert_id for each in found.items]),
        titles={each.id: spoken(each.phrases[0]) for each in pack.indicators},
        policy=pack.policy,
        people=await users.active_names(context.database),
        second_look_share=context.settings.second_look_share,
    )


@router.post("/queue")
@form_on(show_queue)
async def close_chosen(visit: Visit) -> Done:
    chosen = (str(each).split(" ", 2) for each in visit.form.getlist("case"))
    if not (cases := [dict(zip(("version", "revision", "alert_id"), parts, strict=False)) for parts in chosen]):
        raise BadInputError("Choose at least one case.")
    request = parse(TypeAdapter(BulkClose), filled(visit.form) | {"cases": cases})
    outcome = await bulk.close_in_bulk(visit.context, visit.actor, request)
    skipped = f"Skipped {', '.join(outcome.refused)}: {_WHY_SKIPPED}" if outcome.refused else ""
    if not (outcome.closed or outcome.second_look):
        raise ConflictError(skipped)
    closed = f"Closed {counted(len(outcome.closed), 'case')}, and sent {len(outcome.second_look)} for a second look."
    tab, wanted = _asked(visit)
    return Done(location=link("queue", state=tab, **_filters(wanted)), notice=f"{closed} {skipped}")


@router.get("/next")
async def next_case(visit: Visiting) -> Response:
    """The riskiest open case of one's own, or else the riskiest that nobody has."""
    for assignee in (visit.actor.name, queue.NOBODY):
        found = await queue.list_cases(visit.context, QueueFilter(state="open", assignee=assignee, limit=1))
        if found.items:
            return go_to("case", id=found.items[0].alert_id)
    return go_to("queue")


def _asked(visit: Visit) -> tuple[object, QueueFilter]:
    given = filled(visit.request.query_params)
    tab = given.pop("state", "open")
    return tab, parse(TypeAdapter(QueueFilter), given | ({} if tab == "all" else {"state": tab}))


def _filters(wanted: QueueFilter) -> dict[str, object]:
    return wanted.model_dump(exclude_defaults=True, exclude={"state", "cursor"})
