"""Who issued each key, link, password and session. For those that exist, the record of access is replayed."""

import json
from collections import defaultdict

from alembic import op

from tieout.store.migrations import execute

revision = "0016"
down_revision = "0015"

SCHEMA = """
ALTER TABLE api_keys ADD COLUMN issuers text[] NOT NULL DEFAULT '{}';

ALTER TABLE users ADD COLUMN issuers text[] NOT NULL DEFAULT '{}';

ALTER TABLE sessions ADD COLUMN issuers text[] NOT NULL DEFAULT '{}';

ALTER TABLE sign_in_links ADD COLUMN issuers text[] NOT NULL DEFAULT '{}';

ALTER TABLE actions ADD COLUMN issuers text[] NOT NULL DEFAULT '{}', ADD COLUMN by_key boolean NOT NULL DEFAULT false;
"""

_OPERATOR = "(command line)"
_ACCESS = """SELECT actor, id, action, detail FROM actions WHERE kind = 'access'
             AND action IN ('create_key', 'create_link', 'sign_in', 'set_password') ORDER BY seq"""
# Neither column is sealed. Only work on undecided cases can still meet the rule.
_UNDECIDED_WORK = """UPDATE actions SET issuers = $1, by_key = $2 WHERE actor = $3 AND kind = 'case'
                     AND action NOT IN ('view', 'export')
                     AND id IN (SELECT alert_id FROM cases WHERE state NOT IN ('closed', 'escalated'))"""


class _Issuers:
    """The record does not say which of a name's credentials was used, so any that it had may have been."""

    def __init__(self) -> None:
        self.of_key: dict[int, set[str]] = {}
        self.of_link: dict[str, set[str]] = defaultdict(set)
        self.of_password: dict[str, set[str]] = defaultdict(set)
        self.of_sessions: dict[str, set[str]] = defaultdict(set)
        self.of_any: dict[str, set[str]] = defaultdict(set)
        self.given_keys: set[str] = set()

    def replay(self, actor: str, name: str, action: str, detail: dict[str, object]) -> None:
        issuers = {actor, *self.of_any[actor]} - {name, _OPERATOR}
        if action == "create_key":
            self.of_key[int(str(detail["key"]))] = issuers
            self.of_any[name] |= issuers
            if issuers:
                self.given_keys.add(name)
        elif action == "create_link":
            self.of_link[name] = issuers
        elif action == "sign_in":
            self.of_sessions[name] |= (self.of_link if detail["by"] == "link" else self.of_password)[name]
            self.of_any[name] |= self.of_sessions[name]
        else:  # setting a password ends every session
            before = self.of_sessions.pop(name, set())
            self.of_password[name] = before if actor == name else issuers


def upgrade() -> None:
    execute(SCHEMA)
    run = op.get_bind().exec_driver_sql
    found = _Issuers()
    for actor, name, action, detail in run(_ACCESS).all():
        found.replay(actor, name, action, json.loads(detail))
    for table, column, known in (
        ("api_keys", "id", found.of_key),
        ("sign_in_links", "name", found.of_link),
        ("users", "name", found.of_password),
        ("sessions", "name", found.of_sessions),
    ):
        for key, issuers in known.items():
            run(f"UPDATE {table} SET issuers = $1 WHERE {column} = $2", (sorted(issuers), key))
    run("ALTER TABLE actions DISABLE TRIGGER append_only")
    for name, issuers in found.of_any.items():
        if issuers:
            run(_UNDECIDED_WORK, (sorted(issuers), name in found.given_keys, name))
    run("ALTER TABLE actions ENABLE TRIGGER append_only")
