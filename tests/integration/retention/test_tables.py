from tieout.store.books import BOOKS
from tieout.store.retention.tables import BLANKED, DERIVED, LEFT_OVER, SHARES, UNTOUCHED

TABLES = "SELECT tablename FROM pg_tables WHERE schemaname = 'public' AND tablename <> 'alembic_version'"


async def test_every_table_is_classified_once(context):
    """A new table goes in store/retention/tables.py, or a purge would leave a customer's data in it."""
    async with context.database.driver() as connection:
        tables = sorted(name for (name,) in await connection.fetch(TABLES))
    assert sorted([*{share.table for share in SHARES}, *LEFT_OVER, *BLANKED, *DERIVED, *UNTOUCHED]) == tables


def test_a_sealed_table_loses_rows_only_with_their_hashes():
    assert not {book.table for book in BOOKS} & {*LEFT_OVER, *BLANKED, *DERIVED}
