"""Sessions, one-time sign-in links, and counts of attempts to sign in."""

from collections.abc import Sequence
from datetime import timedelta
from typing import NamedTuple

from sqlalchemy import ColumnElement, and_, case, delete, func, select, update
from sqlalchemy.dialects.postgresql import insert

from tieout.domain.access import Actor
from tieout.store.access import ACTIVE
from tieout.store.database import Connection
from tieout.store.schema.access import sessions, users
from tieout.store.schema.access import sign_in_attempts as attempts
from tieout.store.schema.access import sign_in_links as links

_TOUCH_AFTER = timedelta(seconds=20)  # so that most requests write nothing


class Lifetimes(NamedTuple):
    """How long a session lasts."""

    idle: timedelta
    whole: timedelta


class SignedIn(NamedTuple):
    """The holder of a live session."""

    actor: Actor
    by_link: bool
    has_password: bool


def _live(lifetimes: Lifetimes) -> ColumnElement[bool]:
    return and_(sessions.c.seen_at > func.now() - lifetimes.idle, sessions.c.started_at > func.now() - lifetimes.whole)


async def start(connection: Connection, digest: bytes, actor: Actor, *, by_link: bool) -> None:
    await connection.execute(
        insert(sessions).values(digest=digest, name=actor.name, by_link=by_link, issuers=actor.issuers)
    )


async def resume(connection: Connection, digest: bytes, lifetimes: Lifetimes) -> SignedIn | None:
    """Finds a live session, and notes that it is in use."""
    this = sessions.c.digest == digest
    stale = sessions.c.seen_at < func.now() - _TOUCH_AFTER
    query = select(
        users.c.name, users.c.role, sessions.c.issuers, sessions.c.by_link, users.c.password_hash.is_not(None), stale
    )
    found = (await connection.execute(query.join_from(sessions, users).where(this, _live(lifetimes), ACTIVE))).first()
    if found is None:
        return None
    name, role, issuers, by_link, has_password, is_stale = found
    if is_stale:
        await connection.execute(update(sessions).where(this).values(seen_at=func.now()))
    return SignedIn(Actor(name, role, tuple(issuers)), by_link, has_password)


async def end(connection: Connection, digest: bytes) -> None:
    await connection.execute(delete(sessions).where(sessions.c.digest == digest))


async def sign_out_everywhere(connection: Connection, name: str) -> None:
    """Ends a user's sessions, and withdraws their link."""
    for table in (sessions, links):
        await connection.execute(delete(table).where(table.c.name == name))


async def replace_link(
    connection: Connection, name: str, digest: bytes, lifetime: timedelta, issuers: Sequence[str]
) -> None:
    await connection.execute(delete(links).where(links.c.name == name))
    await connection.execute(
        insert(links).values(digest=digest, name=name, expires_at=func.now() + lifetime, issuers=issuers)
    )


def _live_link(digest: bytes) -> ColumnElement[bool]:
    return and_(links.c.digest == digest, links.c.expires_at > func.now(), links.c.name == users.c.name, ACTIVE)


async def link_holder(connection: Connection, digest: bytes) -> Actor | None:
    found = (await connection.execute(select(users.c.name, users.c.role).where(_live_link(digest)))).first()
    return Actor(*found) if found else None


async def use_link(connection: Connection, digest: bytes) -> Actor | None:
    """Uses up a live link, and returns whose it was."""
    use = delete(links).where(_live_link(digest)).returning(users.c.name, users.c.role, links.c.issuers.label("by"))
    found = (await connection.execute(use)).first()
    return Actor(found.name, found.role, tuple(found.by)) if found else None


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
