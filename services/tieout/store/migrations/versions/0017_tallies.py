"""The team's figures, and the closures that wait for quality review. `results` fills them from the feed of moves."""

from tieout.store.migrations import execute

revision = "0017"
down_revision = "0016"

SCHEMA = """
-- `day` is in the reporting zone. `key` may be the start of an alert's reason.
CREATE TABLE tallies (
    measure text COLLATE "C",
    day date,
    key text COLLATE "C",
    outcome text COLLATE "C",
    count integer NOT NULL,
    PRIMARY KEY (measure, day, key, outcome)
);

CREATE INDEX tallies_by_reason ON tallies (key, day) WHERE measure = 'reason';

CREATE INDEX tallies_emptied ON tallies (day) WHERE count = 0;

-- At most one row: the last move that was counted.
CREATE TABLE tally_position (zone text PRIMARY KEY, seq bigint NOT NULL);

CREATE TABLE drawn_closures (
    alert_id text COLLATE "C" PRIMARY KEY,
    seq bigint NOT NULL,
    closed_by text NOT NULL,
    closed_at timestamptz NOT NULL
);

CREATE INDEX drawn_in_order ON drawn_closures (seq);
"""


def upgrade() -> None:
    execute(SCHEMA)
