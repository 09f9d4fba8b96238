"""The ledger. A row or a customer is in it from `position` until `superseded`."""

from typing import Any

from sqlalchemy import (
    BigInteger,
    Boolean,
    CheckConstraint,
    Column,
    Computed,
    Date,
    ForeignKey,
    Index,
    Integer,
    Numeric,
    PrimaryKeyConstraint,
    Table,
    Text,
    UniqueConstraint,
    text,
)

from tieout.store.schema.columns import Key, Moment, metadata, partial_index, required, serial

DETAILS = ("sender_name", "receiver_name", "location", "reverses")


def _payment() -> list[Column[Any]]:
    optional = ("channel", "sender_country", "receiver_country", "description", *DETAILS)
    return [
        required("timestamp", Moment),
        required("position", BigInteger),
        Column("superseded", BigInteger),
        *(required(name, Key) for name in ("id", "sender", "receiver")),
        required("amount", Numeric),
        required("currency", Text),
        *(required(name, Text, default="''") for name in optional),
    ]


ledger_loads = Table(
    "ledger_loads",
    metadata,
    serial("id", primary_key=True),
    required("source", Text),
    required("started_at", Moment, default="now()"),
    required("revised", Boolean, default="false"),
    required("origin", Text, default="'ids'"),
    required("traced", Boolean, default="true"),
    required("indexed", Boolean, default="false"),
    Index("loads_by_origin", "origin"),
    partial_index("loads_to_trace", "id", where="NOT traced"),
    partial_index("loads_to_index", "id", where="NOT indexed"),
    partial_index("loads_to_revise", "id", where="NOT revised"),
)
ledger_commits = Table(
    "ledger_commits",
    metadata,
    Column("position", BigInteger, primary_key=True, autoincrement=False),
    required("committed_at", Moment, default="now()"),
    Column("load", BigInteger, ForeignKey("ledger_loads.id")),
    required("written", BigInteger, default="0"),
    required("sampled", Boolean, default="true"),
    Column("purge", Integer),
    Index("commits_by_load", "load"),
    partial_index("commits_sampled", "position", where="sampled"),
)
transactions = Table(
    "transactions",
    metadata,
    *_payment(),
    UniqueConstraint("id", "superseded", name="one_current_row", postgresql_nulls_not_distinct=True),
    Index("transactions_by_sender", "sender", "timestamp"),
    Index("transactions_by_receiver", "receiver", "timestamp"),
    Index("transactions_by_position", "position"),
    partial_index("transactions_corrected", "superseded", where="superseded IS NOT NULL"),
)
attempts = Table(
    "attempts",
    metadata,
    *_payment(),
    UniqueConstraint("id", "superseded", name="one_current_attempt", postgresql_nulls_not_distinct=True),
    Index("attempts_by_sender", "sender"),
    Index("attempts_by_receiver", "receiver"),
    Index("attempts_by_position", "position"),
    partial_index("attempts_corrected", "superseded", where="superseded IS NOT NULL"),
)
channel_labels = Table("channel_labels", metadata, Column("label", Text, primary_key=True))
reporting_zone = Table(
    "reporting_zone",
    metadata,
    required("name", Text),
    required("sole", Boolean, CheckConstraint("sole"), default="true", primary_key=True),
)
account_banks = Table(
    "account_banks", metadata, Column("account", Key, primary_key=True), required("bic", Text), required("member", Text)
)
statement_days = Table(
    "statement_days",
    metadata,
    required("account", Key),
    required("origin", Text),
    required("first", Date),
    required("last", Date),
    PrimaryKeyConstraint("account", "origin", "first", "last"),
)
streamed_corrections = Table(
    "streamed_corrections", metadata, Column("id", Key, primary_key=True), required("entry", Numeric)
)
sightings = Table(
    "sightings",
    metadata,
    required("transaction_id", Key),
    required("side", Key),
    required("day", Date),
    required("booking", Key),
    required("part", Integer),
    required("payment", Key),
    required("repeat", Integer),
    PrimaryKeyConstraint("payment", "day", "side", "booking", "part", "repeat"),
    partial_index("sightings_by_booking", "booking", where="booking <> ''"),
)
ADDRESS = "left(btrim(regexp_replace(lower(record::json ->> 'address'), '[[:punct:][:space:]]+', ' ', 'g')), 300)"
PEOPLE = """(lower((coalesce(record::jsonb -> 'owners', '[]') || coalesce(record::jsonb -> 'signers', '[]')
            || coalesce(record::jsonb -> 'joint_holders', '[]') || (record::jsonb -> 'name'))::text)::jsonb)"""
customers = Table(
    "customers",
    metadata,
    required("account", Key),
    required("position", BigInteger),
    Column("superseded", BigInteger),
    required("record", Text),
    Column("customer_id", Key, Computed("record::json ->> 'id'", persisted=True)),
    required("place", Integer, default="0"),  # among the holders of a joint account
    UniqueConstraint("account", "place", "superseded", name="one_current_holder", postgresql_nulls_not_distinct=True),
    Index("customers_by_id", "customer_id"),
    partial_index("customers_by_address", text(ADDRESS.replace(":", r"\:")), where="superseded IS NULL"),
    Index("customers_by_person", text(PEOPLE), postgresql_using="gin", postgresql_where=text("superseded IS NULL")),
    Index("customers_by_position", "position"),
    partial_index("customers_replaced", "superseded", where="superseded IS NOT NULL"),
)
