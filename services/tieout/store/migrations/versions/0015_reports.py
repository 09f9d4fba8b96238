"""Reports to a regulator, and a role that works cases without seeing them."""

from tieout.store.migrations import execute

revision = "0015"
down_revision = "0014"

SCHEMA = """
-- Where each report stands: a copy of its last action's first columns. `review_on` is its next continuing review.
CREATE TABLE reports (
    alert_id text COLLATE "C",
    number integer,
    revision integer NOT NULL,
    kind text NOT NULL,
    follows_case text COLLATE "C",
    follows integer,
    format text NOT NULL,
    state text NOT NULL,
    due_on date NOT NULL,
    filed_on date,
    reference text,
    review_on date,
    PRIMARY KEY (alert_id, number)
);

CREATE INDEX reports_to_file ON reports (due_on) WHERE state IN ('draft', 'proposed', 'approved');

CREATE INDEX reports_to_review ON reports (review_on) WHERE review_on IS NOT NULL;

CREATE INDEX reports_filed ON reports (filed_on) WHERE state = 'filed';

CREATE INDEX reports_following ON reports (follows_case) WHERE follows_case IS NOT NULL;

-- Apart from `actions`, whose numbers would otherwise have gaps for those who may not know of a report.
CREATE TABLE report_actions (
    alert_id text COLLATE "C" NOT NULL,
    number integer NOT NULL,
    revision integer NOT NULL,
    kind text NOT NULL,
    follows_case text COLLATE "C",
    follows integer,
    format text NOT NULL,
    state text NOT NULL,
    due_on date NOT NULL,
    filed_on date,
    reference text,
    review_on date,
    seq bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    at timestamptz NOT NULL DEFAULT clock_timestamp(),
    actor text NOT NULL,
    role text NOT NULL,
    action text NOT NULL,
    detail text NOT NULL,
    file bytea,
    issuers text[] NOT NULL DEFAULT '{}',
    by_key boolean NOT NULL
);

CREATE INDEX report_actions_by_case ON report_actions (alert_id, number, seq);

CREATE TRIGGER append_only BEFORE UPDATE OR DELETE OR TRUNCATE ON report_actions EXECUTE FUNCTION refuse_change();

ALTER TABLE api_keys DROP CONSTRAINT api_keys_role_check,
    ADD CHECK (role IN ('producer', 'reviewer', 'analyst', 'supervisor', 'admin'));

ALTER TABLE users DROP CONSTRAINT users_role_check, ADD CHECK (role IN ('reviewer', 'analyst', 'supervisor', 'admin'));
"""


def upgrade() -> None:
    execute(SCHEMA)
