"""The OpenID Connect provider: where to send a person, and what to believe when they come back."""

import hmac
import secrets
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, NamedTuple, Self

import httpx

from tieout.domain.access import UnknownCallerError
from tieout.domain.errors import UnavailableError
from tieout.domain.identities import Identity, groups_in, identity_in
from tieout.runtime.addresses import DISCOVERY, is_loopback
from tieout.runtime.logs import log
from tieout.runtime.settings import Settings

if TYPE_CHECKING:
    from authlib.integrations.starlette_client import StarletteOAuth2App

CALLBACK = "/app/sso/callback"
_CLOCK_SKEW_SECONDS = 60
_TIMEOUT_SECONDS = 10


class Attempt(NamedTuple):
    """One try at signing in. All follows from a secret in the browser's cookie, so any replica can finish it."""

    secret: str

    @classmethod
    def new(cls) -> Self:
        return cls(secrets.token_hex(32))

    def _derived(self, purpose: bytes) -> str:
        return hmac.new(self.secret.encode(errors="replace"), purpose, "sha256").hexdigest()

    @property
    def state(self) -> str:
        return self._derived(b"state")

    @property
    def nonce(self) -> str:
        return self._derived(b"nonce")

    @property
    def verifier(self) -> str:
        return self._derived(b"verifier")


class Provider:
    """It is first asked when someone signs in, so that the service starts while it is down."""

    def __init__(self, settings: Settings, issuer: str) -> None:
        self._settings = settings
        self._callback = f"{settings.public_url}{CALLBACK}"
        self._client = _client(settings, issuer)

    async def address_for(self, attempt: Attempt) -> str:
        with _explained():
            found = await self._client.create_authorization_url(
                self._callback, state=attempt.state, nonce=attempt.nonce, code_verifier=attempt.verifier
            )
        return str(found["url"])

    async def identify(self, attempt: Attempt, code: str) -> Identity:
        """Authlib checks the token's signature, issuer, audience, expiry and nonce."""
        groups_claim = self._settings.oidc_groups_claim
        with _explained():
            token = await self._client.fetch_access_token(self._callback, code=code, code_verifier=attempt.verifier)
            claims = await self._client.parse_id_token(token, attempt.nonce, leeway=_CLOCK_SKEW_SECONDS)
            if not (claims and claims["sub"]):
                raise _refusal("no ID token")
            # Some providers keep their tokens small, and give the groups only when asked.
            if groups_in(claims, groups_claim) is None and "userinfo_endpoint" in self._client.server_metadata:
                claims.update({**await self._client.userinfo(token={**token, "userinfo": claims}), **claims})
        if groups_in(claims, groups_claim) is None:
            log.warning("sso_without_groups", claims=sorted(claims))
        return identity_in(claims, groups_claim, self._settings.oidc_roles)


def _client(settings: Settings, issuer: str) -> "StarletteOAuth2App":
    from authlib.integrations.starlette_client import OAuth  # slow to import, and most deployments start without it

    client: StarletteOAuth2App = OAuth().register(
        "provider",
        client_id=settings.oidc_client_id,
        client_secret=settings.oidc_client_secret and settings.oidc_client_secret.get_secret_value(),
        server_metadata_url=issuer.rstrip("/") + DISCOVERY,
        client_kwargs={
            "scope": " ".join(dict.fromkeys(["openid", *settings.oidc_scopes.replace(",", " ").split()])),
            "code_challenge_method": "S256",
            "timeout": _TIMEOUT_SECONDS,
            "verify": httpx.create_ssl_context(),  # once, because loading the certificates is slow
            "trust_env": not is_loopback(issuer),
        },
    )
    return client


@contextmanager
def _explained() -> Iterator[None]:
    """Only an error's code is logged. The provider's own description may quote a code or a secret."""
    from authlib.common.errors import AuthlibBaseError
    from authlib.integrations.base_client import InvalidIDTokenError
    from httpx2 import HTTPError

    try:
        yield
    except InvalidIDTokenError as error:
        raise _refusal(f"{error.error} {getattr(error.__cause__, 'claim', '')}".strip()) from None
    except AuthlibBaseError as error:
        raise _refusal(str(error.error)[:60]) from None
    except (HTTPError, ValueError, RuntimeError) as error:  # no answer, or not a provider's
        log.warning("sso_unavailable", error=type(error).__name__)
        raise UnavailableError("The sign-on provider is not answering") from None


def _refusal(why: str) -> UnknownCallerError:
    log.warning("sso_refused", why=why)
    return UnknownCallerError(
        "Single sign-on did not succeed. Start again, and if it fails again tell an administrator."
    )
