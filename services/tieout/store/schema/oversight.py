"""Counts that follow from the feed of moves. They can be emptied and counted again."""

from sqlalchemy import BigInteger, Column, Date, Index, Integer, Table, Text

from tieout.store.schema.columns import Key, Moment, metadata, partial_index, required

tallies = Table(
    "tallies",
    metadata,
    Column("measure", Key, primary_key=True),
    Column("day", Date, primary_key=True),
    Column("key", Key, primary_key=True),
    Column("outcome", Key, primary_key=True),
    required("count", Integer),
    partial_index("tallies_by_reason", "key", "day", where="measure = 'reason'"),
    partial_index("tallies_emptied", "day", where="count = 0"),
)
tally_position = Table("tally_position", metadata, Column("zone", Text, primary_key=True), required("seq", BigInteger))
drawn_closures = Table(
    "drawn_closures",
    metadata,
    Column("alert_id", Key, primary_key=True),
    required("seq", BigInteger),
    required("closed_by", Text),
    required("closed_at", Moment),
    Index("drawn_in_order", "seq"),
)
