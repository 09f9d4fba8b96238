"""Writes verdicts and closes their work, at most once."""

import hashlib
from collections.abc import Mapping
from functools import lru_cache
from typing import TypeVar

from pydantic_core import to_json

from tieout.domain.events import of_verdict
from tieout.store.database import Connection
from tieout.store.outbox import announce
from tieout.store.work import key_columns
from tieout_contracts.audit import Audit
from tieout_contracts.base import Citation, WorkKey
from tieout_contracts.casework import Case

Verdict = TypeVar("Verdict", Case, Audit)

# Only accepted work that is still open gets a verdict, so a duplicate changes nothing.
_RECORD = """
WITH offered AS (
    SELECT * FROM unnest($1::text[], $2::text[], $3::int[], $4::bytea[], $6::bigint[])
    WITH ORDINALITY AS o(kind, id, version, citation_set, position, place)
), closed AS (
    DELETE FROM work w USING offered o
    WHERE (w.id, w.kind, w.version) = (o.id, o.kind, o.version) AND (w.position IS NULL OR w.position = o.position)
    RETURNING o.*, w.accepted_at
)
INSERT INTO verdicts (kind, id, version, body, citation_set, accepted_at)
SELECT c.kind, c.id, c.version, b.body, c.citation_set, c.accepted_at
FROM unnest($5::text[]) WITH ORDINALITY AS b(body, place) JOIN closed c USING (place)
RETURNING id, version
"""


async def record_verdicts(connection: Connection, verdicts: Mapping[WorkKey, Verdict]) -> list[Verdict]:
    """Returns the verdicts that were new. Call in the transaction that stores whatever follows from them."""
    keys = sorted(verdicts, key=lambda key: (key.id, key.version))  # replicas then lock in one order
    sets = [_citation_set(verdicts[key].citations) for key in keys]
    await _store_citation_sets(connection, dict(sets))
    bodies = [verdicts[key].model_dump_json(exclude={"citations"}) for key in keys]
    # The table of work swings between empty and huge faster than its statistics follow.
    await connection.tune(enable_seqscan="off")
    digests = [digest for digest, _ in sets]
    positions = [each.position if isinstance(each, Case) else None for each in map(verdicts.get, keys)]
    stored = await connection.driver.fetch(_RECORD, *key_columns(keys), digests, bodies, positions)
    new = set(map(tuple, stored))
    recorded = [verdicts[key] for key in keys if (key.id, key.version) in new]
    await announce(connection, map(of_verdict, recorded))
    return recorded


@lru_cache(maxsize=4096)
def _citation_set(citations: tuple[Citation, ...]) -> tuple[bytes, str]:
    encoded = to_json(citations)
    return hashlib.sha256(encoded).digest(), encoded.decode()


async def _store_citation_sets(connection: Connection, sets: Mapping[bytes, str]) -> None:
    known = await connection.driver.fetch("SELECT digest FROM citation_sets WHERE digest = ANY($1)", list(sets))
    if missing := sorted(sets.keys() - {digest for (digest,) in known}):
        await connection.driver.execute(
            "INSERT INTO citation_sets SELECT * FROM unnest($1::bytea[], $2::text[]) ON CONFLICT DO NOTHING",
            missing,
            [sets[digest] for digest in missing],
        )
