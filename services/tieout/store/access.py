"""API keys and users."""

from collections.abc import Sequence
from datetime import datetime

from pydantic import BaseModel, Field
from sqlalchemy import ColumnElement, Numeric, exists, func, literal, or_, select, update
from sqlalchemy.dialects.postgresql import insert

from tieout.domain.access import RANKS, Actor, Role, UserRole
from tieout.store.database import Connection, Database
from tieout.store.schema.access import api_keys, users

_LIVE = api_keys.c.revoked_at.is_(None)
ACTIVE = users.c.disabled_at.is_(None)
_USERS = select(
    *users.c["name", "role", "created_at", "provider", "subject", "issuers"],
    users.c.password_hash.is_not(None).label("has_password"),
    (~ACTIVE).label("disabled"),
)


class Key(BaseModel):
    """An API key, without its secret."""

    id: int
    name: str
    role: Role
    created_at: datetime
    revoked_at: datetime | None
    issuers: list[str] = Field(description="Who made it, and who made what they had signed in with.")


class User(BaseModel):
    """A person who signs in."""

    name: str
    role: UserRole
    has_password: bool
    disabled: bool
    created_at: datetime
    provider: str | None = Field(description="Under single sign-on, the issuer. With `subject`, it says who they are.")
    subject: str | None
    issuers: list[str] = Field(description="Who made the link that led to their password.")

    @property
    def state(self) -> str:
        return "disabled" if self.disabled else "active" if self.has_password or self.provider else "invited"


async def key_holder(database: Database, digest: bytes) -> Actor | None:
    """Of a live key. It is asked on every request."""
    async with database.driver() as driver:
        found = await driver.fetchrow(
            "SELECT name, role, issuers FROM api_keys WHERE digest = $1 AND revoked_at IS NULL", digest
        )
    return Actor(found["name"], found["role"], tuple(found["issuers"]), by_key=True) if found else None


async def add_key(connection: Connection, name: str, role: Role, digest: bytes, issuers: Sequence[str]) -> int:
    """Returns its id."""
    add = insert(api_keys).values(name=name, role=role, digest=digest, issuers=issuers).returning(api_keys.c.id)
    return int((await connection.scalars(add)).one())


async def revoke_keys(connection: Connection, name: str, key_id: int | None = None) -> list[int]:
    """One of a name's keys, or all. Returns the ids of those that were live."""
    revoke = update(api_keys).where(api_keys.c.name == name, _LIVE).values(revoked_at=func.now())
    if key_id is not None:
        revoke = revoke.where(api_keys.c.id == literal(key_id, Numeric))
    return sorted(await connection.scalars(revoke.returning(api_keys.c.id)))


async def lower_keys(connection: Connection, name: str, role: UserRole) -> list[int]:
    """Gives the role to those of a name's live keys that have a higher one. Returns their ids."""
    higher = api_keys.c.role.in_(RANKS[RANKS.index(role) + 1 :])
    lower = update(api_keys).where(api_keys.c.name == name, _LIVE, higher).values(role=role)
    return sorted(await connection.scalars(lower.returning(api_keys.c.id)))


async def list_keys(database: Database) -> list[Key]:
    async with database.connection() as connection:
        found = await connection.execute(select(*api_keys.c[*Key.model_fields]).order_by(api_keys.c.id))
    return [Key(**each) for each in found.mappings()]


async def list_users(database: Database) -> list[User]:
    async with database.connection() as connection:
        return [User(**each) for each in (await connection.execute(_USERS.order_by(users.c.name))).mappings()]


async def lock_user(connection: Connection, name: str) -> User | None:
    return await _lock(connection, users.c.name == name)


async def lock_identity(connection: Connection, provider: str, subject: str) -> User | None:
    return await _lock(connection, users.c.provider == provider, users.c.subject == subject)


async def _lock(connection: Connection, *this: ColumnElement[bool]) -> User | None:
    """Until the transaction ends, nobody else changes anyone's access."""
    await connection.lock("tieout access")
    found = (await connection.execute(_USERS.where(*this))).mappings().first()
    return User(**found) if found else None


async def has_admin(connection: Connection) -> bool:
    return bool(await connection.scalar(select(exists().where(users.c.role == "admin", ACTIVE))))


async def add_user(
    connection: Connection, name: str, role: UserRole, provider: str | None = None, subject: str | None = None
) -> bool:
    """False if the name is taken."""
    add = insert(users).values(name=name, role=role, provider=provider, subject=subject).on_conflict_do_nothing()
    return await connection.scalar(add.returning(users.c.name)) is not None


async def set_role(connection: Connection, name: str, role: UserRole) -> None:
    await connection.execute(update(users).where(users.c.name == name).values(role=role))


async def set_disabled(connection: Connection, name: str, *, disabled: bool) -> None:
    since = func.now() if disabled else None
    await connection.execute(update(users).where(users.c.name == name).values(disabled_at=since))


async def set_password(connection: Connection, name: str, hashed: str, issuers: Sequence[str]) -> bool:
    """False if there is no such user."""
    change = update(users).where(users.c.name == name).values(password_hash=hashed, issuers=issuers)
    return bool((await connection.execute(change)).rowcount)


async def credentials(connection: Connection, name: str) -> tuple[Actor, str | None] | None:
    """An active user, with the hash of their password if they have chosen one."""
    query = select(*users.c["role", "password_hash", "issuers"]).where(users.c.name == name, ACTIVE)
    found = (await connection.execute(query)).first()
    return (Actor(name, found.role, tuple(found.issuers)), found.password_hash) if found else None


async def can_work(connection: Connection, name: str) -> bool:
    """Whether an active user or a live key of that name may work on cases."""
    user = exists().where(users.c.name == name, ACTIVE)
    key = exists().where(api_keys.c.name == name, _LIVE, api_keys.c.role != "producer")
    return bool(await connection.scalar(select(or_(user, key))))
