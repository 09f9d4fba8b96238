"""Puts the API together, behind a check of the caller's key."""

from importlib.metadata import version

from fastapi import FastAPI, Request, Response
from starlette.types import ASGIApp, Receive, Scope, Send

from tieout.application.access import authenticate
from tieout.results.api import administration, audits, cases, outside, reference, reports, retention, team
from tieout.results.casework.evidence import Listings
from tieout.results.errors import REFUSALS, Problem, describe
from tieout.results.lanes import Lanes
from tieout.results.web import new_app
from tieout.runtime.service import Context
from tieout.store.database import Database

_REFUSED = {
    400: "The body cannot be read.",
    401: "No valid key.",
    403: "The caller may not do this.",
    404: "There is no such thing.",
    409: "It has changed since it was read, or is not in a state that allows this.",
    413: "More than one request may ask for. Send it in parts.",
    422: "Bad input.",
    503: "Postgres is away, or too many large requests are waiting. Try again.",
}


class _Gate:
    """Stands before every route, so that none can be left open and no stranger's body is read."""

    def __init__(self, app: ASGIApp, database: Database) -> None:
        self._app, self._database = app, database

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        request = Request(scope)
        if scope["path"] not in ("/openapi.json", "/docs"):
            try:
                request.state.actor = await authenticate(self._database, request.headers.get("authorization"), "work")
            except REFUSALS as error:
                return await (await _refuse(request, error))(scope, receive, send)
        scope["path"] = scope["raw_path"].decode(errors="replace")
        return await self._app(scope, receive, send)


async def _refuse(request: Request, error: Exception) -> Response:
    status, problem = describe(error)
    headers = {401: {"WWW-Authenticate": "Bearer"}, 503: {"Retry-After": "5"}}.get(status)
    if "text/html" in request.headers.get("accept", "") and "authorization" not in request.headers:
        return reference.no_page_here(request, headers)
    body = problem.model_dump_json(exclude_defaults=True)
    return Response(body, status, headers or getattr(error, "headers", None), "application/json")


def build_api(context: Context, lanes: Lanes) -> FastAPI:
    app = new_app(
        context,
        lanes,
        _refuse,
        title="Tieout results",
        version=version("tieout"),
        summary="Cases, adviser audits, and what people decided about them.",
        responses={status: {"model": Problem, "description": meaning} for status, meaning in _REFUSED.items()},
        generate_unique_id_function=lambda route: route.name,
        strict_content_type=False,  # a key is never sent by a browser on its own, so there is no forgery to stop
    )
    app.state.listings = Listings(context, lanes)
    for module in (outside, reports, cases, audits, team, administration, retention, reference):
        app.include_router(module.router)
    app.add_middleware(_Gate, context.database)
    return app
