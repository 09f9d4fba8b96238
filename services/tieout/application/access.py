"""API keys: making, checking and revoking them."""

import secrets

from tieout.domain.access import (
    OPERATOR,
    Actor,
    Deed,
    Permission,
    Role,
    UnknownCallerError,
    clean_name,
    digest_of,
)
from tieout.domain.errors import BadInputError
from tieout.store import access
from tieout.store.actions import record
from tieout.store.database import Database


async def authenticate(database: Database, authorization: str | None, permission: Permission) -> Actor:
    """The holder of the key in an Authorization header. Reads api_keys alone, each time, so revoking acts at once."""
    scheme, _, key = (authorization or "").partition(" ")
    if scheme.lower() != "bearer":
        raise UnknownCallerError("send an API key as 'Authorization: Bearer KEY'")
    if (actor := await access.key_holder(database, digest_of(key.strip()))) is None:
        raise UnknownCallerError("the API key is unknown or revoked")
    actor.require(permission)
    return actor


def key_from(secret: str) -> str:
    return f"tieout_{secret}"


async def create_key(database: Database, name: str, role: Role, by: Actor = OPERATOR, secret: str = "") -> str:
    """A name may hold several keys, so that one can be replaced without a gap."""
    name = clean_name(name)
    key = key_from(secret or secrets.token_hex(32))
    async with database.transaction() as connection:
        if (user := await access.lock_user(connection, name)) and user.disabled:
            raise BadInputError(f"name: the user '{name}' is disabled, and can have no key until enabled again")
        key_id = await access.add_key(connection, name, role, digest_of(key), by.issuers_of(name))
        await record(connection, by, [Deed("access", name, 0, "create_key", {"key": key_id, "role": role})])
    return key


async def revoke_keys(database: Database, name: str, key_id: int | None = None, by: Actor = OPERATOR) -> list[int]:
    """Revokes one of a name's keys, or all of them."""
    name = clean_name(name)
    async with database.transaction() as connection:
        revoked = await access.revoke_keys(connection, name, key_id)
        if not revoked:
            raise BadInputError(f"'{name}' has no live key" + ("" if key_id is None else f" with the id {key_id}"))
        await record(connection, by, [Deed("access", name, 0, "revoke_key", {"keys": revoked})])
    return revoked
