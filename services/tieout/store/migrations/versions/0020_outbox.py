"""Events that wait for the webhook's receiver."""

from tieout.store.migrations import execute

revision = "0020"
down_revision = "0019"

SCHEMA = """
-- A queue leaves dead rows at its head, so it is vacuumed by their number and not by their share.
CREATE TABLE outbox (
    seq bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    id uuid NOT NULL DEFAULT gen_random_uuid(),
    type text NOT NULL,
    data text NOT NULL,
    at timestamptz NOT NULL DEFAULT clock_timestamp(),
    attempts integer NOT NULL DEFAULT 0,
    due_at timestamptz DEFAULT now(),
    failure text
) WITH (autovacuum_vacuum_scale_factor = 0, autovacuum_vacuum_threshold = 20000);

CREATE INDEX outbox_due ON outbox ((attempts > 0), due_at);
"""


def upgrade() -> None:
    execute(SCHEMA)
