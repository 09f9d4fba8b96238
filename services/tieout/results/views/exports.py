"""What leaves Tieout about a case: a narrative for a filing form, a printable pack, and the evidence."""

import asyncio
from collections.abc import Iterable
from operator import itemgetter
from sys import intern
from typing import IO, Literal
from zoneinfo import ZoneInfo

from tieout.domain.access import Actor
from tieout.domain.ledger import Row, status_of
from tieout.results.casework.evidence import listing_of, rows_of
from tieout.results.casework.files import CaseFile, open_case
from tieout.results.views.case import CaseView
from tieout.results.views.downloads import Download, printable, safe_name, spool, spreadsheet, spreadsheet_rows
from tieout.results.views.narrative import narrative, stamp
from tieout.runtime.service import Context
from tieout_contracts.casework import IndicatorMatch
from tieout_contracts.proof import Sentence

CaseExport = Literal["narrative.txt", "pack.html", "evidence.csv"]

_COLUMNS = (
    *("timestamp", "id", "sender", "receiver", "amount", "currency", "channel", "sender_country", "receiver_country"),
    *("description", "sentences", "indicators", "sender_name", "receiver_name", "location", "status", "reverses"),
)
_in_columns = itemgetter(*_COLUMNS)
_ROWS_AT_ONCE = 2000


async def export_case(context: Context, actor: Actor, alert_id: str, version: int | None, name: CaseExport) -> Download:
    file = await open_case(context, actor, alert_id, version, "export", name)
    saved_as = safe_name(f"{alert_id}-v{file.case.version}-{name}")
    if name == "narrative.txt":
        return Download(saved_as, "text/plain", narrative(file))
    if name == "evidence.csv":
        return Download(saved_as, "text/csv", await evidence_csv(context, file))
    return await printable_pack(context, actor, file, saved_as)


async def printable_pack(context: Context, actor: Actor, file: CaseFile, saved_as: str = "") -> Download:
    view = await CaseView.of(context, file)
    values = {"view": view, "zone": view.zone, "stamp": stamp(file)}
    return await asyncio.to_thread(printable, saved_as, "case_pack.html", actor, **values)


async def evidence_csv(context: Context, file: CaseFile) -> IO[bytes]:
    listing = await listing_of(context, file)
    sentences = await asyncio.to_thread(_citing, enumerate(file.note.told.sentences, 1))
    indicators = await asyncio.to_thread(_citing, ((match.id, match) for match in file.case.indicators))
    zone = ZoneInfo(file.case.zone)

    def cells(row: Row) -> list[object]:
        spelt = {"timestamp": row.timestamp.astimezone(zone).isoformat(), "amount": f"{row.amount:f}"}
        cited = {"sentences": sentences.get(row.id, ""), "indicators": indicators.get(row.id, "")}
        return list(_in_columns(row._asdict() | spelt | cited | {"status": status_of(row).value}))

    with spool() as written:
        written.write(spreadsheet(_COLUMNS, []).encode())
        for start in range(0, len(listing.ids), _ROWS_AT_ONCE):
            rows = map(cells, await rows_of(context, listing, start, _ROWS_AT_ONCE))
            written.write((await asyncio.to_thread(spreadsheet_rows, rows)).encode())
    return written


def _citing(labelled: Iterable[tuple[object, Sentence | IndicatorMatch]]) -> dict[str, str]:
    """For each transaction, the labels of what cites it."""
    found: dict[str, str] = {}
    for label, each in labelled:
        for key in each.transaction_ids:
            found[key] = intern(f"{found[key]} {label}" if key in found else str(label))
    return found
