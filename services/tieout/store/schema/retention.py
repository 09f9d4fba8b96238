"""The retention policy, legal holds, purges, and what stands in for what they removed."""

from typing import Any

from sqlalchemy import BigInteger, Boolean, CheckConstraint, Column, Index, Integer, LargeBinary, Table, Text, text
from sqlalchemy.dialects.postgresql import ARRAY

from tieout.store.schema.columns import Key, Moment, metadata, partial_index, required, serial


def _marks() -> list[Column[Any]]:
    return [
        required("purge", Integer),
        required("part", Key),
        required("number", BigInteger),
        required("hashes", ARRAY(LargeBinary)),
    ]


retention_policy = Table(
    "retention_policy",
    metadata,
    required("policy", Text),
    required("sole", Boolean, CheckConstraint("sole"), default="true", primary_key=True),
)
holds = Table(
    "holds",
    metadata,
    serial("id", Integer, primary_key=True),
    required("kind", Text),
    required("subject", Key),
    required("reason", Text),
    required("placed_by", Text),
    required("placed_at", Moment, default="now()"),
    Column("lifted_by", Text),
    Column("lifted_at", Moment),
    Column("lifted_because", Text),
)
purges = Table(
    "purges",
    metadata,
    serial("id", Integer, primary_key=True),
    required("state", Text, default="'proposed'"),
    required("policy", Text),
    required("position", BigInteger),
    required("shown", Text),
    required("outcome", Text, default="'[]'"),
    required("proposer", Text),
    required("proposed_at", Moment),
    Column("approved_by", Text),
    Column("approved_at", Moment),
    Column("ended_at", Moment),
    Index("one_live_purge", text("(ended_at IS NULL)"), unique=True, postgresql_where=text("ended_at IS NULL")),
)
purge_items = Table(
    "purge_items",
    metadata,
    Column("place", BigInteger, primary_key=True, autoincrement=False),
    required("kind", Text),
    required("key", Key),
    Column("reason", Text),
    required("detail", Text),
)
purge_marks = Table("purge_marks", metadata, *_marks(), Index("marks_by_purge", "purge"))
removals = Table("removals", metadata, *_marks(), Index("removals_by_record", "part", "number"))
purged_ids = Table(
    "purged_ids",
    metadata,
    Column("digest", LargeBinary, primary_key=True),
    Column("until", Moment),
    partial_index("purged_until", "until", where="until IS NOT NULL"),
)
