"""What people did, and the seals over the whole record."""

from sqlalchemy import (
    BigInteger,
    Boolean,
    Column,
    Index,
    Integer,
    LargeBinary,
    Table,
    Text,
    UniqueConstraint,
)

from tieout.store.schema.columns import Key, Moment, issuers, metadata, partial_index, required, serial

ON_REQUESTS = "action IN ('request_information', 'answer_request', 'withdraw_request')"

actions = Table(
    "actions",
    metadata,
    serial("seq", primary_key=True),
    required("at", Moment, default="clock_timestamp()"),
    *(required(name, Text) for name in ("actor", "role", "kind")),
    required("id", Key),
    required("version", Integer),
    required("action", Text),
    Column("state", Text),
    required("detail", Text),
    issuers(),
    required("by_key", Boolean, default="false"),
    Index("actions_by_subject", "id", "kind", "seq"),
    partial_index("actions_in_feed", "seq", where="state IS NOT NULL"),
    partial_index("actions_on_requests", "id", where=ON_REQUESTS),
    partial_index("actions_on_retention", "seq", where="kind = 'retention'"),
)
attachments = Table(
    "attachments",
    metadata,
    serial("seq", primary_key=True),
    required("alert_id", Key),
    required("sha256", Text),
    required("content", LargeBinary),
    UniqueConstraint("alert_id", "sha256"),
)
seals = Table(
    "seals",
    metadata,
    Column("number", BigInteger, primary_key=True, autoincrement=False),
    required("book", Text),
    required("after", BigInteger),
    required("through", BigInteger),
    required("sealed_at", Moment),
    required("leaves", LargeBinary),
    required("digest", LargeBinary),
    UniqueConstraint("book", "through"),
)
