"""What the tables share."""

from typing import Any

from sqlalchemy import (
    BigInteger,
    Column,
    DateTime,
    Identity,
    Index,
    MetaData,
    Text,
    text,
)
from sqlalchemy.dialects.postgresql import ARRAY

metadata = MetaData()

Key = Text(collation="C")  # an identifier: compared byte by byte, whatever the server's locale
Moment = DateTime(timezone=True)


def required(name: str, *kind: Any, default: str | None = None, **options: Any) -> Column[Any]:
    return Column(name, *kind, nullable=False, server_default=text(default) if default else None, **options)


def serial(name: str, kind: Any = BigInteger, **options: Any) -> Column[Any]:
    return Column(name, kind, Identity(always=True), nullable=False, **options)


def issuers() -> Column[Any]:
    """The people through whose hands a credential came. See `Actor`."""
    return required("issuers", ARRAY(Text), default="'{}'")


def partial_index(name: str, *columns: Any, where: str) -> Index:
    return Index(name, *columns, postgresql_where=text(where))
