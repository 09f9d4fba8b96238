"""Events that the webhook's receiver has not yet taken."""

from sqlalchemy import Column, Index, Integer, Table, Text, Uuid, text

from tieout.store.schema.columns import Moment, metadata, required, serial

outbox = Table(
    "outbox",
    metadata,
    serial("seq", primary_key=True),
    required("id", Uuid, default="gen_random_uuid()"),
    required("type", Text),
    required("data", Text),
    required("at", Moment, default="clock_timestamp()"),
    required("attempts", Integer, default="0"),
    Column("due_at", Moment, server_default=text("now()")),  # null once it is given up
    Column("failure", Text),
    Index("outbox_due", text("(attempts > 0)"), "due_at"),
)
