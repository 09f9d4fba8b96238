"""One request from a signed-in person: who they are, what they sent, and how to answer."""

import secrets
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Annotated, TypeVar

from fastapi import Depends, Request
from fastapi.responses import HTMLResponse, RedirectResponse
from pydantic import TypeAdapter, ValidationError
from starlette.datastructures import FormData

from tieout.domain.access import Actor, ForbiddenError, UnknownCallerError
from tieout.domain.errors import BadInputError
from tieout.results.pages.receipts import Receipts
from tieout.results.people.sessions import Session, Sessions
from tieout.results.views.feedback import Feedback
from tieout.results.views.render import link, render
from tieout.results.web import AppContext
from tieout.results.wording import for_a_person
from tieout.runtime.service import Context
from tieout.runtime.settings import Settings

T = TypeVar("T")

COOKIE = "tieout_session"
_MOST_FIELDS = 5000
_TAKES_A_FILE = "/app/case"


class LapsedError(Exception):
    """A form came from a page whose session is over. It can be sent again once its author is signed in."""

    def __init__(self, sent: FormData, session: Session | None) -> None:
        self.sent, self.session = sent, session


@dataclass(frozen=True)
class Visit:
    request: Request
    context: Context
    session: Session
    form: FormData
    feedback: Feedback = field(default_factory=Feedback)
    secret: str = ""  # new for a form's work, and the same on the page that follows it

    @property
    def actor(self) -> Actor:
        return self.session.actor

    @property
    def receipts(self) -> Receipts:
        return Receipts(self.context.database, self.session)

    @property
    def form_name(self) -> str:
        return str(self.form.get("form", "")).replace("\0", "")

    @property
    def page_name(self) -> str:
        """What drafts are kept under: the case or run, whatever its version, or the list, whatever its filters."""
        path = self.request.scope["path"].removeprefix("/app/")
        return f"{path} {self.request.query_params.get('id', '')}".strip()

    def query(self, shape: type[T]) -> T:
        return parse(TypeAdapter(shape), filled(self.request.query_params))

    def sent(self, shape: type[T], *lists: str) -> T:
        return parse(TypeAdapter(shape), filled(self.form) | {name: self.form.getlist(name) for name in lists})

    def page(self, template: str, status: int = 200, **values: object) -> HTMLResponse:
        shared = {"session": self.session, "me": self.actor, "zone": self.context.settings.time_zone, "problem": None}
        asked = {"asked": self.request.query_params, "form": self.form, "page_name": self.page_name}
        forms = {"feedback": self.feedback, "done": self.feedback.done, "once": secrets.token_urlsafe()}
        return HTMLResponse(render(template, **(shared | asked | forms | values)), status)


def filled(fields: Mapping[str, object]) -> dict[str, object]:
    """A field that was left blank counts as not sent."""
    return {name: value for name, value in fields.items() if value}


def parse(shape: TypeAdapter[T], fields: Mapping[str, object]) -> T:
    try:
        return shape.validate_python(fields)
    except ValidationError as error:
        raise BadInputError("; ".join(dict.fromkeys(map(for_a_person, error.errors()[:10])))) from None


def go_to(path: str, **query: object) -> RedirectResponse:
    return RedirectResponse(link(path, **query), 303)


def sessions_of(request: Request) -> Sessions:
    sessions: Sessions = request.app.state.sessions
    return sessions


def settings_of(request: Request) -> Settings:
    context: Context = request.app.state.context
    return context.settings


def address_of(request: Request) -> str:
    return request.client.host if request.client else "unknown"


def address_asked(request: Request) -> str:
    return f"{request.scope['path']}?{request.scope['query_string'].decode(errors='replace')}".rstrip("?")


async def session_of(request: Request) -> Session | None:
    return await sessions_of(request).find(request.cookies.get(COOKIE, ""))


async def read_form(request: Request) -> FormData:
    """Refuses a form that another site made the browser send."""
    origin = request.headers.get("origin")
    same_host = origin is None or origin.partition("://")[2] == request.headers.get("host")
    if request.headers.get("sec-fetch-site", "same-origin" if same_host else "") not in ("same-origin", "none"):
        raise ForbiddenError("That form was sent from another site.")
    return await request.form(max_files=int(request.scope["path"] == _TAKES_A_FILE), max_fields=_MOST_FIELDS)


async def _visit(request: Request, context: AppContext) -> Visit:
    session = request.state.session = await session_of(request)
    if request.method == "POST":
        form = await read_form(request)
        token = str(form.get("csrf")).encode(errors="replace")
        if session is None or not secrets.compare_digest(token, session.csrf.encode()):
            raise LapsedError(form, session)
        return Visit(request, context, session, form)
    if session is None:
        raise UnknownCallerError("sign in first")
    key = request.query_params.get("saved", "")
    if key.isalnum() and (recalled := await Receipts(context.database, session).recall(key)):
        outcome, secret = recalled
        return Visit(request, context, session, FormData(), Feedback(outcome.form, outcome.done), secret)
    return Visit(request, context, session, FormData())


Visiting = Annotated[Visit, Depends(_visit)]
