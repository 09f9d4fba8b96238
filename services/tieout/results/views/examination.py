"""One archive that gives an examiner the whole of a case."""

import asyncio
import hashlib
from collections.abc import AsyncIterator
from datetime import UTC, datetime
from io import SEEK_END, BytesIO
from shutil import copyfileobj
from typing import IO
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from pydantic_core import to_json

from tieout.domain.access import Actor
from tieout.results.casework.files import CaseFile, open_case, read_file, read_verdict
from tieout.results.casework.investigation import Decision
from tieout.results.errors import NotFoundError
from tieout.results.outside.acting import content_of
from tieout.results.outside.gathered import OutsideEvidence
from tieout.results.reports.reading import report_files
from tieout.results.views.downloads import Download, safe_name, spool
from tieout.results.views.exports import evidence_csv, printable_pack
from tieout.results.views.narrative import narrative
from tieout.results.views.render import render
from tieout.runtime.service import Context
from tieout.store import actions

_LATEST_IN_FULL = 20
_ACTIONS_AT_ONCE = 5000
Entry = tuple[str, str | bytes | IO[bytes]]


async def whole_case(context: Context, actor: Actor, alert_id: str) -> Download:
    file = await open_case(context, actor, alert_id, None, "export", "whole case")
    with spool() as written, ZipFile(written, "w") as archive:
        manifest = [await asyncio.to_thread(_add, archive, *each) async for each in _entries(context, actor, file)]
        archive.writestr("manifest.sha256", "".join(manifest))
    return Download(safe_name(f"{alert_id}-whole-case.zip"), "application/zip", written)


def _add(archive: ZipFile, name: str, content: str | bytes | IO[bytes]) -> str:
    """Returns its line in the manifest."""
    content = content.encode() if isinstance(content, str) else content
    with BytesIO(content) if isinstance(content, bytes) else content as source:
        source.seek(0)
        digest = hashlib.file_digest(source, "sha256")  # type: ignore[call-overload]  # IO promises no readinto
        entry = ZipInfo(name, datetime.now(UTC).timetuple()[:6])
        entry.compress_type, entry.file_size = ZIP_DEFLATED, source.seek(0, SEEK_END)
        source.seek(0)
        with archive.open(entry, "w") as target:
            copyfileobj(source, target)
    return f"{digest.hexdigest()}  {name}\n"


def _json(value: object) -> bytes:
    return to_json(value, indent=1)


async def _entries(context: Context, actor: Actor, file: CaseFile) -> AsyncIterator[Entry]:
    case, done = file.case, file.dossier.actions
    outside = OutsideEvidence.of(done)
    about = {"file": file, "actor": actor, "at": datetime.now(UTC), "latest": _LATEST_IN_FULL, "outside": outside}
    yield "README.txt", render("whole_case.txt", **about)
    yield "case.html", (await printable_pack(context, actor, file)).content
    yield "customers.json", _json(await context.ledger.holders(case.accounts, case.position))
    yield "findings.json", _json(file.review.findings)
    moves = (Decision(action=x.action, by=x.actor, at=x.at, version=x.version, **x.detail) for x in done if x.state)
    yield "decisions.json", _json(list(moves))
    yield "requests.json", _json(outside.requests)
    yield "attachments.json", _json(outside.attachments)
    for each in outside.attachments:
        if each.is_open_to(actor):
            folder = "attachments/withdrawn" if each.withdrawn else "attachments"
            yield f"{folder}/{each.id}-{each.name}", await content_of(context, case.alert_id, each)
    async for entry in _versions(context, file):
        yield entry
    for name, content in await report_files(context, actor, case.alert_id):
        yield f"reports/{name}", content
    yield "trail.jsonl", await _trail(context, case.alert_id)


async def _versions(context: Context, working: CaseFile) -> AsyncIterator[Entry]:
    """A busy account makes hundreds, each with all its rows. For an old one that nobody touched, the verdict does."""
    dossier, newest, packs = working.dossier, working.newest_version, set[str]()
    touched = {each.version for each in dossier.actions} | {working.case.version}
    for version in range(1, newest + 1):
        try:
            case = await read_verdict(context, dossier.alert_id, version)
        except NotFoundError:  # a later one overtook it
            continue
        packs.add(case.pack)
        yield f"versions/{version}/verdict.json", await asyncio.to_thread(_json, case)
        if version in touched or version > newest - _LATEST_IN_FULL:
            file = working if version == working.case.version else await read_file(context, dossier, version)
            yield f"versions/{version}/review.json", await asyncio.to_thread(_json, file.review)
            yield f"versions/{version}/narrative.txt", narrative(file)
            yield f"versions/{version}/evidence.csv", await evidence_csv(context, file)
    for pin in sorted(packs):
        yield f"rules/{safe_name(pin)}.json", _json(await context.packs.document(pin))


async def _trail(context: Context, alert_id: str) -> bytes:
    """Unlike the trail's page, it has every view."""
    lines, before = list[bytes](), None
    async with context.database.connection() as connection:
        while part := await actions.newest(
            connection, before, _ACTIONS_AT_ONCE, kind="case", key=alert_id, actor="", since=None, until=None
        ):
            lines += [to_json(each) + b"\n" for each in part]
            before = part[-1].seq
    return b"".join(reversed(lines))
