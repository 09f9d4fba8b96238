"""Keys, users and sessions. Each secret is stored as its SHA-256."""

from sqlalchemy import (
    CheckConstraint,
    Column,
    ForeignKey,
    Integer,
    LargeBinary,
    Table,
    Text,
    UniqueConstraint,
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
    Column("provider", Text),  # with the subject, who a person is under single sign-on
    Column("subject", Text),
    UniqueConstraint("provider", "subject"),
    CheckConstraint("role IN ('reviewer', 'analyst', 'supervisor', 'admin')"),
)
sessions = Table(
    "sessions",
    metadata,
    Column("digest", LargeBinary, primary_key=True),
    required("name", Text, ForeignKey("users.name")),
    required("method", Text),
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
    required("method", Text, default="'link'"),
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
