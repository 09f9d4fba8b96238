"""What comes from outside the ledger: the content of attached files, and the requests that still wait for an answer."""

from datetime import date
from typing import NamedTuple

from sqlalchemy import select
from sqlalchemy.dialects.postgresql import insert

from tieout.store.database import Connection
from tieout.store.schema.record import ON_REQUESTS, attachments

_OPEN_REQUESTS = f"""
WITH done AS MATERIALIZED (SELECT seq, id, actor, action, detail::json FROM actions WHERE {ON_REQUESTS})
SELECT (detail ->> 'due')::date, seq, id, detail ->> 'to', detail ->> 'text', actor FROM done asked
WHERE action = 'request_information' AND ((detail ->> 'due')::date, seq) > ($1, $2)
  AND NOT EXISTS (SELECT FROM done WHERE (detail ->> 'request')::bigint = asked.seq)
ORDER BY 1, 2 LIMIT $3"""


class OpenRequest(NamedTuple):
    due: date
    id: int
    alert_id: str
    to: str
    text: str
    by: str


async def add(connection: Connection, alert_id: str, sha256: str, content: bytes) -> None:
    row = {"alert_id": alert_id, "sha256": sha256, "content": content}
    await connection.execute(insert(attachments).on_conflict_do_nothing(), row)


async def content_of(connection: Connection, alert_id: str, sha256: str) -> bytes | None:
    content: bytes | None = await connection.scalar(
        select(attachments.c.content).filter_by(alert_id=alert_id, sha256=sha256)
    )
    return content


async def open_requests(connection: Connection, after: tuple[date, int] | None, most: int) -> list[OpenRequest]:
    """Of every case, the soonest due first."""
    found = await connection.driver.fetch(_OPEN_REQUESTS, *(after or (date.min, 0)), most)
    return [OpenRequest(*each) for each in found]
