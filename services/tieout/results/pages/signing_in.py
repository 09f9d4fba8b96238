"""Signing in and out, and choosing a password."""

import secrets
from contextlib import suppress
from urllib.parse import parse_qsl

from fastapi import APIRouter, Request, Response
from fastapi.responses import HTMLResponse, JSONResponse, RedirectResponse
from pydantic import BaseModel, Field, TypeAdapter
from starlette.datastructures import FormData

from tieout.application import users
from tieout.domain.access import SSO_MARK, ForbiddenError, UnknownCallerError
from tieout.domain.errors import BadInputError, UnavailableError
from tieout.results.errors import ThrottledError, describe
from tieout.results.fields import Text
from tieout.results.pages.visits import (
    COOKIE,
    Visiting,
    address_of,
    go_to,
    parse,
    read_form,
    session_of,
    sessions_of,
    settings_of,
)
from tieout.results.people.sessions import Session
from tieout.results.views.feedback import prose_in
from tieout.results.views.render import render

router = APIRouter()

_REFUSED = (UnknownCallerError, ThrottledError, BadInputError)


class Credentials(BaseModel):
    name: Text
    password: str = Field(max_length=users.LONGEST_PASSWORD)


class PasswordChange(BaseModel):
    current: str = Field(default="", max_length=users.LONGEST_PASSWORD)
    password: str = Field(max_length=users.LONGEST_PASSWORD)
    again: str


@router.get("/sign-in")
async def sign_in_page(request: Request) -> Response:
    return sign_in_form(request)


@router.post("/sign-in")
async def sign_in(request: Request) -> Response:
    """`held` is a form that was sent without a session, and `next` is then where it was going."""
    form = await read_form(request)
    held = FormData([*parse_qsl(str(form.get("held", "")), keep_blank_values=True)])
    sessions = sessions_of(request)
    try:
        given = parse(TypeAdapter(Credentials), dict(form))
        token = await sessions.start_by_password(given.name, given.password, address_of(request))
    except _REFUSED as error:
        if held:
            return resume_page(_next(request), held, None, str(error))
        return sign_in_form(request, error, str(form.get("name", "")))
    if held:
        return _with_cookie(request, token, resume_page(_next(request), held, await sessions.find(token)))
    return enter(request, token)


def resume_page(address: str, sent: FormData, session: Session | None, problem: str = "") -> Response:
    """Offers to send a form again, to its author only. A form with a password in it is not handed back."""
    if "password" in sent:
        return go_to("sign-in", next=address)
    author = str(sent.get("author", session.actor.name if session else ""))
    fields = [(name, value) for name, value in sent.multi_items() if name != "csrf" and isinstance(value, str)]
    page = render(
        "resume.html",
        address=address,
        author=author,
        by_sso=author.startswith(SSO_MARK),
        session=session if session and session.actor.name == author else None,
        fields=fields,
        typed=prose_in(sent),
        problem=problem,
    )
    return HTMLResponse(page, 403 if session else 401, {"Tieout-Session": "lapsed"})


@router.get("/session")
async def current_session(request: Request) -> Response:
    """For a tab that was opened in an earlier one."""
    session = await session_of(request)
    return JSONResponse({"name": session.actor.name, "csrf": session.csrf} if session else {})


@router.get("/welcome")
async def welcome(request: Request, token: str = "") -> Response:
    """Opening a link does not use it, since mail programs open links to preview them."""
    try:
        holder = await sessions_of(request).link_holder(token)
    except UnknownCallerError as error:
        return sign_in_form(request, error)
    present = await session_of(request)
    page = render(
        "welcome.html", holder=holder, present=present and present.actor, token=token, once=secrets.token_urlsafe()
    )
    return HTMLResponse(page)


@router.post("/welcome")
async def use_link(request: Request, token: str = "") -> Response:
    once = str((await read_form(request)).get("once", ""))
    try:
        return enter(request, await sessions_of(request).start_by_link(token, once, address_of(request)))
    except UnknownCallerError as error:
        return sign_in_form(request, error)


@router.post("/sign-out")
async def sign_out(request: Request) -> Response:
    """It asks for no token, so that it works from any tab. Another site's form is still refused."""
    await read_form(request)
    with suppress(UnavailableError):  # the browser forgets the session all the same
        if session := await session_of(request):
            await sessions_of(request).end(session)
    response = go_to("sign-in")
    response.delete_cookie(COOKIE, path="/app")
    return response


@router.get("/account")
async def account(visit: Visiting) -> Response:
    return visit.page("account.html", shortest=users.SHORTEST_PASSWORD)


@router.post("/account")
async def change_password(visit: Visiting) -> Response:
    if not visit.session.uses_passwords:
        raise ForbiddenError("You signed in without a password, and cannot set one.")
    sessions = sessions_of(visit.request)
    name = visit.actor.name
    address = address_of(visit.request)
    try:
        change = visit.sent(PasswordChange)
        if change.password != change.again:
            raise BadInputError("The two passwords differ.")
        if not visit.session.by_link:
            await sessions.check_password(name, change.current, address)
        await users.set_password(visit.context.database, name, change.password, visit.actor)
    except _REFUSED as error:
        return visit.page("account.html", 422, shortest=users.SHORTEST_PASSWORD, problem=str(error))
    return enter(visit.request, await sessions.start(visit.actor, address), "/app/account?done=password")


def sign_in_form(request: Request, error: Exception | None = None, name: str = "", wanted: str = "") -> Response:
    settings = settings_of(request)
    status, problem = describe(error) if error else (200, None)
    page = render(
        "sign_in.html",
        problem=problem and problem.detail,
        name=name,
        next=wanted or request.query_params.get("next"),
        sso=bool(settings.oidc_issuer),
        passwords=settings.passwords,
    )
    return HTMLResponse(page, status)


def own_page(wanted: str) -> str:
    """Nobody is sent to another site."""
    return wanted if wanted.startswith("/app/") else "/app/queue"


def _next(request: Request) -> str:
    return own_page(request.query_params.get("next", ""))


def enter(request: Request, token: str, wanted: str = "") -> Response:
    return _with_cookie(request, token, RedirectResponse(wanted or _next(request), 303))


def _with_cookie(request: Request, token: str, response: Response) -> Response:
    set_cookie(request, response, COOKIE, token, "/app")
    return response


def set_cookie(
    request: Request, response: Response, name: str, value: str, path: str, seconds: int | None = None
) -> None:
    secure = request.scope["scheme"] == "https" or request.headers.get("x-forwarded-proto") == "https"
    response.set_cookie(name, value, seconds, path=path, httponly=True, samesite="lax", secure=secure)
