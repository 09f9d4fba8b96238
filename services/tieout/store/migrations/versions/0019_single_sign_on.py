"""People who come from an identity provider, how each session began, and links for emergencies."""

from tieout.store.migrations import execute

revision = "0019"
down_revision = "0018"

SCHEMA = """
ALTER TABLE users ADD COLUMN provider text, ADD COLUMN subject text, ADD UNIQUE (provider, subject);

ALTER TABLE sessions RENAME by_link TO method;

ALTER TABLE sessions ALTER method TYPE text USING CASE WHEN method THEN 'link' ELSE 'password' END;

ALTER TABLE sign_in_links ADD COLUMN method text NOT NULL DEFAULT 'link';
"""


def upgrade() -> None:
    execute(SCHEMA)
