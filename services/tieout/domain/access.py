"""Who may do what."""

import hashlib
from collections.abc import Iterable, Mapping
from typing import Literal, NamedTuple

from tieout.domain.errors import BadInputError

Role = Literal["producer", "reviewer", "analyst", "supervisor", "admin"]
UserRole = Literal["reviewer", "analyst", "supervisor", "admin"]
Permission = Literal["publish", "work", "report", "supervise", "administer"]


# That a report exists is confidential, and an administrator has no need to know.
PERMISSIONS: dict[Role, frozenset[Permission]] = {
    "producer": frozenset({"publish"}),
    "reviewer": frozenset({"work"}),
    "analyst": frozenset({"work", "report"}),
    "supervisor": frozenset({"work", "report", "supervise"}),
    "admin": frozenset({"publish", "work", "supervise", "administer"}),
}
RANKS: tuple[UserRole, ...] = ("reviewer", "analyst", "supervisor", "admin")
LONGEST_NAME = 100
SSO_MARK = "@"  # starts the name of everyone who comes by single sign-on, and can start no other

SignInMethod = Literal["password", "link", "sso", "emergency"]


class UnknownCallerError(Exception):
    """No valid key or session. The APIs answer 401."""


class ForbiddenError(Exception):
    """The caller may not do this. The APIs answer 403."""


class Actor(NamedTuple):
    """A user and a key of the same name are the same person."""

    name: str
    role: Role
    issuers: tuple[str, ...] = ()  # the others who made the key, link or password in use, or one that led to it
    by_key: bool = False

    def issuers_of(self, name: str) -> list[str]:
        """Of a key, link or password that this actor makes for that name. The command line is nobody in particular."""
        return sorted({self.name, *self.issuers} - {name, OPERATOR.name})

    def may(self, permission: Permission) -> bool:
        return permission in PERMISSIONS[self.role]

    def require(self, permission: Permission) -> None:
        if not self.may(permission):
            allowed = " or ".join(role for role, granted in PERMISSIONS.items() if permission in granted)
            raise ForbiddenError(f"this needs the role {allowed}, and {self.name} has the role {self.role}")


OPERATOR = Actor("(command line)", "admin")
TIEOUT = Actor("(tieout)", "analyst")  # for what the services add to a case's record; no user can have this name


def require_second_person(approver: Actor, involved: Iterable[Actor], rule: str) -> None:
    """Refuses an approval that may be the work of someone who proposed or wrote what is approved.

    Give each of them as they acted at the time, which is `Action.by`. `rule` says who may approve, for the refusal.
    """
    for other in involved:
        if approver.name == other.name:
            raise ForbiddenError(rule)
        if tie := _tie(approver, other):
            raise ForbiddenError(f"{rule}, and {tie}")


def _tie(one: Actor, other: Actor) -> str | None:
    if OPERATOR.name in (one.name, other.name):
        return "the command line is no person, since whoever has it can make a key in any name"
    for issuer, holder in ((one, other), (other, one)):
        if issuer.name in holder.issuers:
            return f"the {'key' if holder.by_key else 'sign-in'} that {holder.name} used came from {issuer.name}"
    # Whoever makes a key has seen it, and can use it unnoticed. A link works once, for one of them.
    if one.by_key and other.by_key and (common := set(one.issuers) & set(other.issuers)):
        return f"the keys of {other.name} and {one.name} both came from {min(common)}"
    return None


class Deed(NamedTuple):
    """Something that a person did to a case, a run or someone's access."""

    kind: Literal["case", "audit", "campaign", "access", "retention"]
    id: str
    version: int
    action: str
    detail: Mapping[str, object] = {}
    state: str | None = None


def digest_of(secret: str) -> bytes:
    """For secrets that Tieout generates. They hold 256 random bits, so a slow hash would add nothing."""
    return hashlib.sha256(secret.encode(errors="replace")).digest()


def clean_name(name: str) -> str:
    """For what has a key, a link or a password."""
    name = name.strip().lower()
    if name.startswith(SSO_MARK):
        raise BadInputError(
            f"name: one that starts with {SSO_MARK} is for single sign-on, and has no key, link or password"
        )
    if not (0 < len(name) <= LONGEST_NAME and name.isprintable() and name[0].isalnum()):
        raise BadInputError(f"name: use 1 to {LONGEST_NAME} printable characters, starting with a letter or digit")
    return name


def known_name(name: str) -> str:
    """For looking anyone up."""
    name = name.strip().lower()
    return name if name.startswith(SSO_MARK) and name.isprintable() else clean_name(name)
