"""Sessions, one-time sign-in links, and counts of attempts to sign in."""

from collections.abc import Sequence
from datetime import timedelta
from typing import NamedTuple

from sqlalchemy import ColumnElement, Executable, and_, case, delete, func, select, update
from sqlalchemy.dialects.postgresql import insert

from tieout.domain.access import Actor, SignInMethod
from tieout.store.access import ACTIVE
from tieout.store.database import Connection
from tieout.store.schema.access import sessions, users
from tieout.store.schema.access import sign_in_attempts as attempts
from tieout.store.schema.access import sign_in_links as links

_TOUCH_AFTER = timedelta(seconds=20)  # so that most requests write nothing
_LINK = (users.c.name, users.c.role, links.c.issuers, links.c.method)


class Lifetimes(NamedTuple):
    """How long a session lasts."""

    idle: timedelta
    whole: timedelta


class SignedIn(NamedTuple):
    """The holder of a live session."""

    actor: Actor
    method: SignInMethod
    has_password: bool


class Link(NamedTuple):
    """A live sign-in link."""

    holder: Actor
    method: SignInMethod


def _live(lifetimes: Lifetimes) -> ColumnElement[bool]:
    return and_(sessions.c.seen_at > func.now() - lifetimes.idle, sessions.c.started_at > func.now() - lifetimes.whole)


async def start(connection: Connection, digest: bytes, actor: Actor, method: SignInMethod) -> None:
    await connection.execute(
        insert(sessions).values(digest=digest, name=actor.name, method=method, issuers=actor.issuers)
    )


async def resume(connection: Connection, digest: bytes, lifetimes: Lifetimes) -> SignedIn | None:
    """Finds a live session, and notes that it is in use."""
    this = sessions.c.digest == digest
    stale = sessions.c.seen_at < func.now() - _TOUCH_AFTER
    query = select(
        users.c.name, users.c.role, sessions.c.issuers, sessions.c.method, users.c.password_hash.is_not(None), stale
    )
    found = (await connection.execute(query.join_from(sessions, users).where(this, _live(lifetimes), ACTIVE))).first()
    if found is None:
        return None
    name, role, issuers, method, has_password, is_stale = found
    if is_stale:
        await connection.execute(update(sessions).where(this).values(seen_at=func.now()))
    return SignedIn(Actor(name, role, tuple(issuers)), method, has_password)


async def end(connection: Connection, digest: bytes) -> None:
    await connection.execute(delete(sessions).where(sessions.c.digest == digest))


async def sign_out_everywhere(connection: Connection, name: str) -> None:
    """Ends a user's sessions, and withdraws their link."""
    for table in (sessions, links):
        await connection.execute(delete(table).where(table.c.name == name))


async def replace_link(
    connection: Connection, name: str, digest: bytes, lifetime: timedelta, issuers: Sequence[str], method: SignInMethod
) -> None:
    link = {"digest": digest, "name": name, "expires_at": func.now() + lifetime, "issuers": issuers, "method": method}
    await connection.execute(delete(links).where(links.c.name == name))
    await connection.execute(insert(links).values(link))


def _live_link(digest: bytes) -> ColumnElement[bool]:
    return and_(links.c.digest == digest, links.c.expires_at > func.now(), links.c.name == users.c.name, ACTIVE)


async def find_link(connection: Connection, digest: bytes) -> Link | None:
    return await _link(connection, select(*_LINK).where(_live_link(digest)))


async def use_link(connection: Connection, digest: bytes) -> Link | None:
    """Uses up a live link."""
    return await _link(connection, delete(links).where(_live_link(digest)).returning(*_LINK))


async def _link(connection: Connection, query: Executable) -> Link | None:
    found = (await connection.execute(query)).first()
    return Link(Actor(found.name, found.role, tuple(found.issuers)), found.method) if found else None


async def count_attempt(connection: Connection, subject: str, window: timedelta) -> int:
    """Returns how many the subject has made in this window, which began with its first."""
    recent = attempts.c.since > func.now() - window
    again = {
        "attempts": case((recent, attempts.c.attempts + 1), else_=1),
        "since": case((recent, attempts.c.since), else_=func.now()),
    }
    count = (
        insert(attempts)
        .values(subject=subject, attempts=1)
        .on_conflict_do_update(index_elements=["subject"], set_=again)
    )
    return int((await connection.scalars(count.returning(attempts.c.attempts))).one())


async def unlock(connection: Connection, name: str) -> None:
    """Forgets the attempts on a name."""
    await connection.execute(delete(attempts).where(attempts.c.subject == f"name {name}"))


async def take_back_attempt(connection: Connection, subject: str) -> None:
    await connection.execute(
        update(attempts).where(attempts.c.subject == subject).values(attempts=attempts.c.attempts - 1)
    )


async def forget_expired(connection: Connection, lifetimes: Lifetimes, attempt_window: timedelta) -> None:
    await connection.execute(delete(sessions).where(~_live(lifetimes)))
    await connection.execute(delete(links).where(links.c.expires_at < func.now()))
    await connection.execute(delete(attempts).where(attempts.c.since < func.now() - attempt_window))
