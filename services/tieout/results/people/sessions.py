"""Signing in, by password, one-time link or single sign-on, and the sessions that follow."""

import asyncio
import hmac
import secrets
from datetime import timedelta
from typing import NamedTuple

from argon2.exceptions import VerificationError

from tieout.application.users import HASHER, admit, require_passwords
from tieout.domain.access import Actor, Deed, ForbiddenError, SignInMethod, UnknownCallerError, digest_of
from tieout.domain.identities import Identity
from tieout.results.errors import ThrottledError
from tieout.runtime.logs import log
from tieout.runtime.service import Context
from tieout.store import forms
from tieout.store import sessions as store
from tieout.store.access import credentials
from tieout.store.actions import record
from tieout.store.database import Connection

ATTEMPT_WINDOW = timedelta(minutes=15)
MOST_ATTEMPTS_ON_A_NAME, MOST_ATTEMPTS_FROM_AN_ADDRESS = 5, 50
_SHORTEST_ONCE = 32
_DEAD_LINK = "That link has been used or has expired. Ask an administrator for another."


class Session(NamedTuple):
    actor: Actor
    token: str
    method: SignInMethod
    has_password: bool

    @property
    def by_link(self) -> bool:
        return self.method == "link"

    @property
    def uses_passwords(self) -> bool:
        return self.method in ("password", "link")

    @property
    def csrf(self) -> str:
        """Forms must send this back. Another site can make the browser send the cookie, but cannot read this."""
        return digest_of(f"csrf {self.token}").hex()


class Sessions:
    def __init__(self, context: Context) -> None:
        self._database = context.database
        self._settings = settings = context.settings
        allowed = {"password": settings.passwords, "link": settings.passwords, "sso": settings.oidc_issuer}
        self._turned_off = {method for method, on in allowed.items() if not on}
        self._lifetimes = store.Lifetimes(
            timedelta(minutes=settings.session_idle_minutes), timedelta(hours=settings.session_hours)
        )
        self._hashing = asyncio.Semaphore(2)  # each check takes 64 MiB

    async def find(self, token: str) -> Session | None:
        async with self._database.connection() as connection:
            found = await store.resume(connection, digest_of(token), self._lifetimes)
        if found is None or found.method in self._turned_off:
            return None
        return Session(found.actor, token, found.method, found.has_password)

    async def start_by_password(self, name: str, password: str, address: str) -> str:
        return await self.start(await self.check_password(name, password, address), address)

    async def start(self, actor: Actor, address: str) -> str:
        """For someone who has just given or chosen their password."""
        token = secrets.token_urlsafe(32)
        async with self._database.transaction() as connection:
            await self._start(connection, token, actor, address, "password")
        return token

    async def start_by_identity(self, identity: Identity, nonce: str, address: str) -> str:
        """Each answer of the provider's counts once, even if the provider would give it twice."""
        token = secrets.token_urlsafe(32)
        async with self._database.transaction() as connection:
            if await store.count_attempt(connection, f"nonce {nonce}", ATTEMPT_WINDOW) > 1:
                raise UnknownCallerError("That sign-in has been used. Start again.")
            if actor := await admit(connection, identity, address):
                await self._start(connection, token, actor, address, "sso")
                return token
        log.warning("sso_refused", why="disabled" if identity.role else "no mapped group")
        raise ForbiddenError("You have no access to Tieout. Ask whoever manages access at your organisation.")

    async def link_holder(self, link: str) -> Actor:
        async with self._database.connection() as connection:
            if found := await store.find_link(connection, digest_of(link)):
                self._require_usable(found)
                return found.holder
        raise UnknownCallerError(_DEAD_LINK)

    async def start_by_link(self, link: str, once: str, address: str) -> str:
        """`once` is the page's own random token. The session follows from it, so a second click gets the same one."""
        once = once if len(once) >= _SHORTEST_ONCE else secrets.token_urlsafe(32)
        token = hmac.new(digest_of(f"session {link}"), digest_of(once), "sha256").hexdigest()
        async with self._database.transaction() as connection:
            if used := await store.use_link(connection, digest_of(link)):
                self._require_usable(used)
                await self._start(connection, token, used.holder, address, used.method)
        if used is None and await self.find(token) is None:
            raise UnknownCallerError(_DEAD_LINK)
        return token

    async def end(self, session: Session) -> None:
        async with self._database.transaction() as connection:
            await store.end(connection, digest_of(session.token))
            await record(connection, session.actor, [Deed("access", session.actor.name, 0, "sign_out")])

    async def check_password(self, name: str, password: str, address: str) -> Actor:
        """An unknown name takes as long, and is throttled alike, so that names cannot be discovered."""
        require_passwords(self._settings)
        name = name.strip().lower()
        await self._count_attempt(f"address {address}", MOST_ATTEMPTS_FROM_AN_ADDRESS)
        await self._count_attempt(f"name {name}", MOST_ATTEMPTS_ON_A_NAME)
        async with self._database.connection() as connection:
            actor, hashed = await credentials(connection, name) or (None, None)
        async with self._hashing:
            right = await asyncio.to_thread(_matches, hashed, password)
        async with self._database.transaction() as connection:
            if right and actor:
                await store.unlock(connection, name)
                await store.take_back_attempt(connection, f"address {address}")
                return actor
            if actor:
                await record(connection, actor, [Deed("access", name, 0, "fail_sign_in", {"from": address})])
        raise UnknownCallerError("That name and password do not match.")

    async def forget_expired(self) -> None:
        async with self._database.connection() as connection:
            await store.forget_expired(connection, self._lifetimes, ATTEMPT_WINDOW)
            await forms.forget_expired(connection)

    def _require_usable(self, link: store.Link) -> None:
        if link.method in self._turned_off:
            raise UnknownCallerError("Sign-in links are turned off. Use single sign-on.")

    async def _count_attempt(self, subject: str, most: int) -> None:
        """Counted before the password is checked, so that guesses sent together are throttled too."""
        async with self._database.connection() as connection:
            attempts = await store.count_attempt(connection, subject, ATTEMPT_WINDOW)
        if attempts > most:
            raise ThrottledError(f"Too many attempts. Try again in {ATTEMPT_WINDOW.seconds // 60} minutes.")

    async def _start(
        self, connection: Connection, token: str, actor: Actor, address: str, method: SignInMethod
    ) -> None:
        await store.start(connection, digest_of(token), actor, method)
        detail = {"from": address, "by": method}
        if method == "emergency":
            log.warning("emergency_sign_in")
        await record(connection, actor, [Deed("access", actor.name, 0, "sign_in", detail)])


def _matches(hashed: str | None, password: str) -> bool:
    if hashed is None:
        HASHER.hash(password)
        return False
    try:
        return HASHER.verify(hashed, password)
    except VerificationError:
        return False
