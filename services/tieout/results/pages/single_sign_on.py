"""The way to the identity provider and back. It starts from a link, since the content policy keeps forms here."""

import secrets
from urllib.parse import quote, unquote

from fastapi import APIRouter, Request, Response
from fastapi.responses import RedirectResponse

from tieout.domain.access import ForbiddenError, UnknownCallerError
from tieout.domain.errors import UnavailableError
from tieout.results.errors import NotFoundError
from tieout.results.pages.signing_in import enter, own_page, set_cookie, sign_in_form
from tieout.results.pages.visits import address_of, sessions_of, settings_of
from tieout.results.people.provider import CALLBACK, Attempt, Provider
from tieout.runtime.logs import log

router = APIRouter()

_ATTEMPT_SECONDS = 600
_LONGEST_NEXT = 2000  # as it stands in the cookie
_REFUSED = (UnknownCallerError, ForbiddenError, UnavailableError)


@router.get("/sso")
async def go_to_provider(request: Request) -> Response:
    attempt, wanted = Attempt.new(), own_page(request.query_params.get("next", ""))
    try:
        response = RedirectResponse(await _provider(request).address_for(attempt), 303)
    except _REFUSED as error:
        return sign_in_form(request, error)
    kept = quote(wanted, safe="")
    value = f"{attempt.secret}.{kept if len(kept) <= _LONGEST_NEXT else ''}"
    set_cookie(request, response, _cookie_for(attempt.state), value, CALLBACK, _ATTEMPT_SECONDS)
    return response


@router.get("/sso/callback")
async def come_back(request: Request, state: str = "", code: str = "", error: str = "") -> Response:
    provider, cookie = _provider(request), _cookie_for(state)
    secret, _, kept = request.cookies.get(cookie, "").partition(".")
    attempt, wanted = Attempt(secret), own_page(unquote(kept))
    try:
        _require_own(request, attempt, state)
        if not code:
            log.warning("sso_refused", why=error[:60])
            raise UnknownCallerError("The sign-on provider did not sign you in.")
        identity = await provider.identify(attempt, code)
        token = await sessions_of(request).start_by_identity(identity, attempt.nonce, address_of(request))
        response = enter(request, token, wanted)
    except _REFUSED as refusal:
        response = sign_in_form(request, refusal, wanted=wanted)
    response.delete_cookie(cookie, path=CALLBACK)
    return response


def _require_own(request: Request, attempt: Attempt, state: str) -> None:
    if not (attempt.secret and secrets.compare_digest(attempt.state.encode(), state.encode(errors="replace"))):
        raise UnknownCallerError(
            f"That sign-in is over, or did not start in this browser at {settings_of(request).public_url}. Start again."
        )


def _cookie_for(state: str) -> str:
    """One for each attempt, so that several tabs can sign in at once."""
    return f"tieout_sso_{state.encode(errors='replace')[:8].hex()}"


def _provider(request: Request) -> Provider:
    provider: Provider | None = request.app.state.provider
    if provider is None:
        raise NotFoundError("Single sign-on is not set up here.")
    return provider
