"""Puts the pages together."""

from contextlib import suppress
from pathlib import Path

from fastapi import FastAPI, Request, Response
from fastapi.responses import HTMLResponse
from starlette.exceptions import HTTPException
from starlette.staticfiles import StaticFiles

from tieout.domain.errors import UnavailableError
from tieout.results.errors import describe
from tieout.results.lanes import Lanes
from tieout.results.pages import (
    administration,
    audits,
    campaigns,
    cases,
    drafts,
    outside,
    queue,
    reports,
    retention,
    signing_in,
    single_sign_on,
    team,
)
from tieout.results.pages.visits import LapsedError, address_asked, go_to, session_of
from tieout.results.people.provider import Provider
from tieout.results.people.sessions import Sessions
from tieout.results.views.render import render
from tieout.results.web import new_app
from tieout.runtime.service import Context


async def _refuse(request: Request, error: Exception) -> Response:
    status, problem = describe(error)
    if status == 401:
        return go_to("sign-in", next=address_asked(request))
    session = getattr(request.state, "session", None)
    if status in (404, 405) and isinstance(error, HTTPException):
        problem.detail = "There is no page at this address."
        with suppress(UnavailableError):
            session = await session_of(request)
    page = render("refused.html", status=status, detail=problem.detail, session=session, me=session and session.actor)
    return HTMLResponse(page, status)


async def _resume(request: Request, error: LapsedError) -> Response:
    return signing_in.resume_page(address_asked(request), error.sent, error.session)


def build_pages(context: Context, lanes: Lanes, sessions: Sessions) -> FastAPI:
    app = new_app(context, lanes, _refuse, openapi_url=None)
    app.state.sessions = sessions
    issuer = context.settings.oidc_issuer
    app.state.provider = Provider(context.settings, issuer) if issuer else None
    app.exception_handler(LapsedError)(_resume)
    casework = (drafts, queue, cases, outside, reports)
    for module in (signing_in, single_sign_on, *casework, audits, campaigns, team, administration, retention):
        app.include_router(module.router, prefix="/app")
    app.mount("/app/static", StaticFiles(directory=Path(__file__).parent / "static"))
    return app
