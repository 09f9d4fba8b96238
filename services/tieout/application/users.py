"""The people who sign in."""

import asyncio
import secrets
from datetime import timedelta
from typing import NamedTuple

from argon2 import PasswordHasher

from tieout.domain.access import OPERATOR, Actor, Deed, UserRole, clean_name, digest_of, known_name
from tieout.domain.errors import BadInputError
from tieout.domain.identities import Identity
from tieout.runtime.settings import Settings
from tieout.store import access, forms, sessions
from tieout.store.actions import record
from tieout.store.database import Connection, Database

LINK_LIFETIME, EMERGENCY_LINK_LIFETIME = timedelta(hours=24), timedelta(minutes=15)
SHORTEST_PASSWORD, LONGEST_PASSWORD = 12, 1024
HASHER = PasswordHasher()
PROVIDER = Actor("(single sign-on)", "admin")
_LONGEST_REASON = 500


def require_passwords(settings: Settings) -> None:
    """Before making a link or a password that could not be used."""
    if not settings.passwords:
        raise BadInputError("Passwords and sign-in links are turned off. Use single sign-on.")


async def active_names(database: Database) -> list[str]:
    return [user.name for user in await access.list_users(database) if not user.disabled]


async def add_user(database: Database, name: str, role: UserRole, by: Actor = OPERATOR) -> bool:
    """False if the name is taken, which changes nothing."""
    name = clean_name(name)
    async with database.transaction() as connection:
        if added := await access.add_user(connection, name, role):
            await record(connection, by, [Deed("access", name, 0, "add_user", {"role": role})])
    return added


async def invite(database: Database, name: str, role: UserRole, by: Actor = OPERATOR, secret: str = "") -> str:
    """Adds a user and returns the path of their first sign-in link."""
    if not await add_user(database, name, role, by):
        raise BadInputError(f"name: there is already a user '{clean_name(name)}'")
    return await sign_in_link(database, name, by, secret)


def link_from(secret: str) -> str:
    return f"/app/welcome?token={secret}"


async def sign_in_link(database: Database, name: str, by: Actor = OPERATOR, secret: str = "") -> str:
    """The path of a link that signs the user in once. It replaces any earlier link."""
    name = clean_name(name)
    token = secret or secrets.token_urlsafe(32)
    async with database.transaction() as connection:
        await _lock_active(connection, name)
        await sessions.replace_link(connection, name, digest_of(token), LINK_LIFETIME, by.issuers_of(name), "link")
        await record(connection, by, [Deed("access", name, 0, "create_link")])
    return link_from(token)


async def emergency_link(database: Database, name: str, role: UserRole, reason: str) -> str:
    """For the command line alone. It works while passwords are off, and adds the user if need be."""
    name, reason, token = clean_name(name), reason.strip(), secrets.token_urlsafe(32)
    if not (0 < len(reason) <= _LONGEST_REASON and reason.isprintable()):
        raise BadInputError(f"reason: say why, in one line of at most {_LONGEST_REASON} characters")
    await add_user(database, name, role)
    async with database.transaction() as connection:
        if (user := await _lock_active(connection, name)).role != role:
            raise BadInputError(f"role: '{name}' has the role {user.role}; give that, or another name")
        await sessions.replace_link(connection, name, digest_of(token), EMERGENCY_LINK_LIFETIME, [], "emergency")
        await record(connection, OPERATOR, [Deed("access", name, 0, "create_emergency_link", {"reason": reason})])
    return link_from(token)


async def _lock_active(connection: Connection, name: str) -> access.User:
    if (user := await access.lock_user(connection, name)) is None or user.disabled:
        raise BadInputError(f"name: there is no active user '{name}'")
    return user


async def admit(connection: Connection, identity: Identity, address: str) -> Actor | None:
    """Adds or updates someone whom the provider vouches for. One who may not come in loses their sessions too."""
    user = await access.lock_identity(connection, identity.issuer, identity.subject)
    deeds: list[Deed] = []
    if user is None:
        return await _enrol(connection, identity, identity.role) if identity.role else None
    if user.disabled or identity.role is None:
        await sessions.sign_out_everywhere(connection, user.name)
        why = {"from": address, "reason": "The user is disabled." if user.disabled else "No group gives a role."}
        await record(connection, Actor(user.name, user.role), [Deed("access", user.name, 0, "fail_sign_in", why)])
        return None
    await _set_role(connection, user, identity.role, deeds)
    await record(connection, PROVIDER, deeds)
    return Actor(user.name, identity.role)


async def _enrol(connection: Connection, identity: Identity, role: UserRole) -> Actor:
    names = identity.names()
    while not await access.add_user(connection, name := next(names), role, identity.issuer, identity.subject):
        pass
    detail = {"role": role, "provider": identity.issuer, "subject": identity.subject}
    await record(connection, PROVIDER, [Deed("access", name, 0, "add_user", detail)])
    return Actor(name, role)


class KeysChanged(NamedTuple):
    """What a change to a user did to the keys in their name, by id."""

    lowered: list[int]
    revoked: list[int]

    def __str__(self) -> str:
        told = (("Lowered to that role", self.lowered), ("Revoked", self.revoked))
        return " ".join(f"{what}: key {', '.join(map(str, keys))}." for what, keys in told if keys)


async def change_user(
    database: Database, name: str, role: UserRole | None = None, disabled: bool | None = None, by: Actor = OPERATOR
) -> KeysChanged:
    """No key of theirs keeps a higher role. Disabling also ends their sessions and revokes their link and keys."""
    name = known_name(name)
    if name == by.name:
        raise BadInputError("name: ask another administrator to change your own access")
    async with database.transaction() as connection:
        if (user := await access.lock_user(connection, name)) is None:
            raise BadInputError(f"name: there is no user '{name}'")
        if role and user.provider:
            raise BadInputError(f"role: the groups of '{name}' decide it; change them at the identity provider")
        deeds: list[Deed] = []
        lowered = await _set_role(connection, user, role, deeds) if role else []
        revoked = await _set_disabled(connection, user, disabled, deeds) if disabled is not None else []
        was_local_admin = user.role == "admin" and not (user.disabled or user.provider)  # a provider can name another
        if was_local_admin and not await access.has_admin(connection):
            raise BadInputError(f"name: '{name}' is the last administrator; make someone else one first")
        await record(connection, by, deeds)
    return KeysChanged(lowered, revoked)


async def _set_role(connection: Connection, user: access.User, role: UserRole, deeds: list[Deed]) -> list[int]:
    if role != user.role:
        await access.set_role(connection, user.name, role)
        deeds.append(Deed("access", user.name, 0, "change_user", {"role": role, "former_role": user.role}))
    if lowered := await access.lower_keys(connection, user.name, role):
        deeds.append(Deed("access", user.name, 0, "lower_key", {"keys": lowered, "role": role}))
    return lowered


async def _set_disabled(connection: Connection, user: access.User, disabled: bool, deeds: list[Deed]) -> list[int]:
    if disabled != user.disabled:
        await access.set_disabled(connection, user.name, disabled=disabled)
        deeds.append(Deed("access", user.name, 0, "change_user", {"disabled": disabled}))
    if not disabled:
        return []
    await sessions.sign_out_everywhere(connection, user.name)
    await forms.drop_drafts(connection, user.name)
    if revoked := await access.revoke_keys(connection, user.name):
        deeds.append(Deed("access", user.name, 0, "revoke_key", {"keys": revoked}))
    return revoked


async def set_password(database: Database, name: str, password: str, by: Actor = OPERATOR) -> None:
    """Also ends the user's sessions, and any lockout."""
    name = clean_name(name)
    if not SHORTEST_PASSWORD <= len(password) <= LONGEST_PASSWORD:
        raise BadInputError(f"password: use {SHORTEST_PASSWORD} to {LONGEST_PASSWORD} characters")
    hashed = await asyncio.to_thread(HASHER.hash, password)
    async with database.transaction() as connection:
        if not await access.set_password(connection, name, hashed, by.issuers_of(name)):
            raise BadInputError(f"name: there is no user '{name}'")
        await sessions.sign_out_everywhere(connection, name)
        await sessions.unlock(connection, name)
        await record(connection, by, [Deed("access", name, 0, "set_password")])
