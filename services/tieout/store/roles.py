"""The Postgres logins of the services. Only intake's can write the ledger, and only the recorder's a verdict."""

from collections.abc import Mapping
from typing import TYPE_CHECKING, Literal

if TYPE_CHECKING:
    from tieout.store.database import Database

Role = Literal["intake", "recorder", "reader"]

LEDGER_TABLES = {"transactions", "ledger_loads", "ledger_commits", "sightings", "customers", "alerts"}
LEDGER_TABLES |= {"attempts", "channel_labels", "reporting_zone", "account_banks", "statement_days"}
READER_TABLES = LEDGER_TABLES | {"packs", "campaigns", "risk_models", "risk_model_choices", "risk_model_validations"}
READER_TABLES |= {"case_moves"}  # a note tells how earlier alerts ended
INTAKE_READS = {"api_keys", "cases", "owed_revisions", "feed_position"}
INTAKE_WRITES = LEDGER_TABLES | {"packs", "work", "outside_citations", "streamed_corrections"}
INTAKE_WRITES |= {"case_changes", "searched_names"}
PURGE_TABLES = {"retention_policy", "removals", "purged_ids"}  # only the owner writes these
INTAKE_READS |= {"purged_ids"}

READ, WRITE = "SELECT", "SELECT, INSERT, UPDATE, DELETE"


def _privileges(role: Role, table: str) -> str | None:
    if table == "dead_letters":
        return "SELECT, INSERT, UPDATE"
    if role == "recorder":
        return READ if table in LEDGER_TABLES | PURGE_TABLES | {"alembic_version"} else WRITE
    if role == "intake":
        return WRITE if table in INTAKE_WRITES else READ if table in INTAKE_READS else None
    return READ if table in READER_TABLES else None


async def grant_roles(database: "Database", passwords: Mapping[Role, str]) -> None:
    """Creates or updates each login, named after the database because roles belong to the whole server."""
    async with database.transaction() as connection:
        tables = await connection.driver.fetch(
            "SELECT table_name FROM information_schema.tables WHERE table_schema = current_schema()"
        )
        for role, password in passwords.items():
            login, secret, exists = await connection.driver.fetchval(
                """SELECT (quote_ident(name), quote_literal($2::text),
                           EXISTS (SELECT FROM pg_roles WHERE rolname = name))
                   FROM (SELECT current_database() || '_' || $1 AS name) named""",
                role,
                password,
            )
            statements = [f"{'ALTER' if exists else 'CREATE'} ROLE {login} LOGIN PASSWORD {secret}"]
            for (table,) in tables:
                if privileges := _privileges(role, table):
                    statements.append(f'GRANT {privileges} ON "{table}" TO {login}')
            await connection.driver.execute(";".join(statements))


def founding_script(password: str) -> str:
    """For a new cluster in single-user mode: the owner's generated password, and the database."""
    return f"ALTER ROLE tieout PASSWORD '{password}'\nCREATE DATABASE tieout\n"
