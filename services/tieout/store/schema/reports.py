"""Reports to a regulator, and all that people did to them."""

from typing import Any

from sqlalchemy import Boolean, Column, Date, Index, Integer, LargeBinary, PrimaryKeyConstraint, Table, Text

from tieout.store.schema.columns import Key, Moment, issuers, metadata, partial_index, required, serial


def _standing() -> list[Column[Any]]:
    return [
        required("alert_id", Key),
        required("number", Integer),
        required("revision", Integer),
        required("kind", Text),
        Column("follows_case", Key),
        Column("follows", Integer),
        required("format", Text),
        required("state", Text),
        required("due_on", Date),
        Column("filed_on", Date),
        Column("reference", Text),
        Column("review_on", Date),
    ]


reports = Table(
    "reports",
    metadata,
    *_standing(),
    PrimaryKeyConstraint("alert_id", "number"),
    partial_index("reports_to_file", "due_on", where="state IN ('draft', 'proposed', 'approved')"),
    partial_index("reports_to_review", "review_on", where="review_on IS NOT NULL"),
    partial_index("reports_filed", "filed_on", where="state = 'filed'"),
    partial_index("reports_following", "follows_case", where="follows_case IS NOT NULL"),
)
report_actions = Table(
    "report_actions",
    metadata,
    *_standing(),
    serial("seq", primary_key=True),
    required("at", Moment, default="clock_timestamp()"),
    *(required(name, Text) for name in ("actor", "role", "action", "detail")),
    Column("file", LargeBinary),
    issuers(),
    required("by_key", Boolean),
    Index("report_actions_by_case", "alert_id", "number", "seq"),
)
