"""Keys, users and sessions. Each secret is stored as its SHA-256."""

from sqlalchemy import (
    Boolean,
    CheckConstraint,
    Column,
    ForeignKey,
    Integer,
    LargeBinary,
    Table,
    Text,
)

from tieout.store.schema.columns import Moment, issuers, metadata, required, serial

api_keys = Table(
    "api_keys",
    metadata,
    serial("id", Integer, primary_key=True),
    required("name", Text),
    required("role", Text),
    required("digest", LargeBinary, unique=True),
    required("created_at", Moment, default="now()"),
    Column("revoked_at", Moment),
    issuers(),
    CheckConstraint("role IN ('producer', 'reviewer', 'analyst', 'supervisor', 'admin')"),
)
users = Table(
    "users",
    metadata,
    Column("name", Text, primary_key=True),
    required("role", Text),
    Column("password_hash", Text),
    required("created_at", Moment, default="now()"),
    Column("disabled_at", Moment),
    issuers(),  # of the password
    CheckConstraint("role IN ('reviewer', 'analyst', 'supervisor', 'admin')"),
)
sessions = Table(
    "sessions",
    metadata,
    Column("digest", LargeBinary, primary_key=True),
    required("name", Text, ForeignKey("users.name")),
    required("by_link", Boolean),
    required("started_at", Moment, default="now()"),
    required("seen_at", Moment, default="now()"),
    issuers(),
)
sign_in_links = Table(
    "sign_in_links",
    metadata,
    Column("digest", LargeBinary, primary_key=True),
    required("name", Text, ForeignKey("users.name")),
    required("expires_at", Moment),
    issuers(),
)
sign_in_attempts = Table(
    "sign_in_attempts",
    metadata,
    Column("subject", Text, primary_key=True),
    required("attempts", Integer),
    required("since", Moment, default="now()"),
)
drafts = Table(
    "drafts",
    metadata,
    Column("name", Text, ForeignKey("users.name"), primary_key=True),
    Column("page", Text, primary_key=True),
    Column("form", Text, primary_key=True),
    required("fields", Text),
    required("typed_at", Moment, default="now()"),
)
receipts = Table(
    "receipts",
    metadata,
    Column("id", Text, primary_key=True),
    required("name", Text, ForeignKey("users.name")),
    required("salt", Text),
    Column("outcome", Text),
    required("sent_at", Moment, default="now()"),
)
