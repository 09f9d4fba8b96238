"""What an identity provider's claims say about a person."""

from collections.abc import Iterator, Mapping
from itertools import count
from typing import NamedTuple

from tieout.domain.access import LONGEST_NAME, RANKS, SSO_MARK, UserRole

_NAME_CLAIMS = ("preferred_username", "email", "name", "sub")


class Identity(NamedTuple):
    """A person is their issuer and subject. The label only suggests a name."""

    issuer: str
    subject: str
    label: str
    role: UserRole | None

    def names(self) -> Iterator[str]:
        """To be tried in turn, since two people can have one label."""
        plain = " ".join("".join(each for each in self.label.lower() if each.isprintable()).split())
        name = f"{SSO_MARK}{plain.lstrip(SSO_MARK) or 'person'}"[: LONGEST_NAME - 10].strip()
        yield name
        yield from (f"{name} ({number})" for number in count(2))


def groups_in(claims: Mapping[str, object], path: str) -> list[str] | None:
    """None if there is no such claim. Dots lead into a nested one, unless they are part of its name."""
    found = claims.get(path)
    if found is None:
        outer, _, inner = path.partition(".")
        nested = claims.get(outer)
        return groups_in(nested, inner) if isinstance(nested, Mapping) else None
    return [each for each in (found if isinstance(found, list) else [found]) if isinstance(each, str)]


def identity_in(claims: Mapping[str, object], groups_claim: str, roles: Mapping[str, UserRole]) -> Identity:
    """Of the roles of several groups, the highest."""
    held = [roles[group] for group in groups_in(claims, groups_claim) or [] if group in roles]
    label = next((str(claims[name]) for name in _NAME_CLAIMS if claims.get(name)), "")
    return Identity(str(claims["iss"]), str(claims["sub"]), label, max(held, key=RANKS.index, default=None))
