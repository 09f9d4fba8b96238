"""The retention policy, legal holds, purges, and what a purge leaves in place of what it removed."""

from tieout.store.migrations import execute

revision = "0021"
down_revision = "0020"

SCHEMA = """
-- Only a table's owner, who could turn its trigger off in any case, may purge it.
CREATE OR REPLACE FUNCTION refuse_change() RETURNS trigger LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $$
BEGIN
    IF TG_OP = 'DELETE' AND current_setting('tieout.purging', true) = 'on'
       AND pg_has_role((SELECT relowner FROM pg_class WHERE oid = TG_RELID), 'USAGE') THEN RETURN NULL; END IF;
    RAISE EXCEPTION '% is append-only', TG_TABLE_NAME;
END $$;

CREATE TABLE retention_policy (policy text NOT NULL, sole boolean PRIMARY KEY DEFAULT true CHECK (sole));

CREATE TABLE holds (
    id integer GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    kind text NOT NULL,
    subject text COLLATE "C" NOT NULL,
    reason text NOT NULL,
    placed_by text NOT NULL,
    placed_at timestamptz NOT NULL DEFAULT now(),
    lifted_by text,
    lifted_at timestamptz,
    lifted_because text
);

-- `shown` and `outcome` are counts. `proposer` is who they were then, for the two-person rule.
CREATE TABLE purges (
    id integer GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    state text NOT NULL DEFAULT 'proposed',
    policy text NOT NULL,
    position bigint NOT NULL,
    shown text NOT NULL,
    outcome text NOT NULL DEFAULT '[]',
    proposer text NOT NULL,
    proposed_at timestamptz NOT NULL,
    approved_by text,
    approved_at timestamptz,
    ended_at timestamptz
);

CREATE UNIQUE INDEX one_live_purge ON purges ((ended_at IS NULL)) WHERE ended_at IS NULL;

-- Of the latest purge alone: what it has yet to remove, and what it spares, which has a reason.
CREATE TABLE purge_items (
    place bigint PRIMARY KEY,
    kind text NOT NULL,
    key text COLLATE "C" NOT NULL,
    reason text,
    detail text NOT NULL
);

-- The hashes of all that a purge showed. `part` is a book, or one of the sets in a commit to the ledger.
CREATE TABLE purge_marks (
    purge integer NOT NULL,
    part text COLLATE "C" NOT NULL,
    number bigint NOT NULL,
    hashes bytea[] NOT NULL
);

CREATE INDEX marks_by_purge ON purge_marks (purge);

CREATE TRIGGER append_only BEFORE UPDATE OR DELETE OR TRUNCATE ON purge_marks EXECUTE FUNCTION refuse_change();

-- Those of what it removed, which stand in for the records when a seal is checked.
CREATE TABLE removals (LIKE purge_marks);

CREATE INDEX removals_by_record ON removals (part, number);

CREATE TRIGGER append_only BEFORE UPDATE OR DELETE OR TRUNCATE ON removals EXECUTE FUNCTION refuse_change();

-- Hashed ids, to know what is sent again. For an account, `until` is the time of the latest row that it lost.
CREATE TABLE purged_ids (digest bytea PRIMARY KEY, until timestamptz);

CREATE INDEX purged_until ON purged_ids (until) WHERE until IS NOT NULL;

-- A purge moves the ledger on, so that whatever was read before it is read again.
ALTER TABLE ledger_commits ADD COLUMN purge integer;

CREATE INDEX actions_on_retention ON actions (seq) WHERE kind = 'retention';
"""


def upgrade() -> None:
    execute(SCHEMA)
