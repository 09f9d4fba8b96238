"""Files that people attach to a case, and a way to find the requests for information that are open."""

from tieout.store.migrations import execute

revision = "0018"
down_revision = "0017"

SCHEMA = """
-- Only the content. Its name, and who attached it and why, are in the action that gives its digest.
CREATE TABLE attachments (
    seq bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    alert_id text COLLATE "C" NOT NULL,
    sha256 text NOT NULL,
    content bytea NOT NULL,
    UNIQUE (alert_id, sha256)
);

CREATE TRIGGER append_only BEFORE UPDATE OR DELETE OR TRUNCATE ON attachments EXECUTE FUNCTION refuse_change();

CREATE INDEX actions_on_requests ON actions (id)
    WHERE action IN ('request_information', 'answer_request', 'withdraw_request');
"""


def upgrade() -> None:
    execute(SCHEMA)
