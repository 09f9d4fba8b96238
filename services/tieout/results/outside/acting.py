"""Adds to a case's outside evidence, in any state of the case, and reads it back. A repeat changes nothing."""

import asyncio
import re
from collections.abc import AsyncIterator, Mapping
from contextlib import asynccontextmanager
from datetime import date
from typing import NamedTuple

from pydantic import BaseModel, TypeAdapter

from tieout.domain.access import Actor, Deed, ForbiddenError
from tieout.domain.errors import UnavailableError
from tieout.domain.seals import file_hash
from tieout.results.casework.discretion import require_discreet
from tieout.results.casework.files import read_dossier
from tieout.results.errors import ConflictError
from tieout.results.fields import Serial
from tieout.results.outside import commands
from tieout.results.outside.gathered import Attachment, OutsideEvidence, Said
from tieout.results.outside.uploads import MOST_FILES, MOST_REQUESTS, check_content, safe_file_name
from tieout.results.paging import Page, Paging, page_of
from tieout.runtime.service import Context
from tieout.store import attachments, cases
from tieout.store.actions import actions_on, record, record_one
from tieout.store.database import Connection

_PLACE: TypeAdapter[tuple[date, int]] = TypeAdapter(tuple[date, Serial])


class WaitingRequest(BaseModel):
    id: int
    alert_id: str
    to: str
    text: str
    due: date
    by: str


class _Turn(NamedTuple):
    """Nobody else changes the case until it ends."""

    connection: Connection
    actor: Actor
    alert_id: str
    version: int
    gathered: OutsideEvidence

    async def require_discreet(self, typed: Mapping[str, object]) -> None:
        for field, text in typed.items():
            await require_discreet(self.connection, self.actor, [self.alert_id], field, str(text))

    async def record(self, action: str, detail: Mapping[str, object]) -> None:
        deed = Deed("case", self.alert_id, self.version, action, detail)
        self.gathered.apply(await record_one(self.connection, self.actor, deed))


@asynccontextmanager
async def _turn(context: Context, actor: Actor, alert_id: str) -> AsyncIterator[_Turn]:
    version = (await read_dossier(context, alert_id)).working_version
    async with context.database.transaction() as connection:
        if not await cases.lock(connection, [alert_id]):
            raise ConflictError("the case is gone")
        gathered = OutsideEvidence.of(await actions_on(connection, "case", alert_id))
        yield _Turn(connection, actor, alert_id, version, gathered)


async def attach(context: Context, actor: Actor, alert_id: str, upload: commands.Upload, content: bytes) -> Attachment:
    check_content(content)
    sha256 = await asyncio.to_thread(file_hash, content)
    detail = {**upload.model_dump(), "name": safe_file_name(upload.name), "size": len(content), "sha256": sha256}
    async with _turn(context, actor, alert_id) as turn:
        files = turn.gathered.attachments
        if same := next((each for each in files if each.sha256 == sha256 and not each.withdrawn), None):
            if same.model_dump(include={*detail, "by"}) == detail | {"by": actor.name}:
                return same
            raise ConflictError(f"{same.by} has already attached this file, as {same.name}")
        if len(files) >= MOST_FILES:
            raise ConflictError(f"a case can have at most {MOST_FILES} attachments")
        if upload.request is not None:
            turn.gathered.request(upload.request)
        name_in_words = re.sub(r"[\W\d_]+", " ", upload.name).upper()  # as in 2026-sar_final.pdf
        await turn.require_discreet({"name": name_in_words, "text": upload.text})
        await attachments.add(turn.connection, alert_id, sha256, content)
        await turn.record("attach_file", detail)
        return files[-1]


async def act(context: Context, actor: Actor, alert_id: str, command: commands.OutsideCommand) -> OutsideEvidence:
    async with _turn(context, actor, alert_id) as turn:
        if (detail := _to_record(turn.gathered, actor, command)) is not None:
            await turn.require_discreet(typed := command.model_dump(exclude={"action"}))
            await turn.record(command.action, typed | detail)
        return turn.gathered


def _to_record(gathered: OutsideEvidence, actor: Actor, command: commands.OutsideCommand) -> dict[str, object] | None:
    """What the record adds to the command, or None if this very thing was done already."""
    match command:
        case commands.RequestInformation(to=to, text=text, due=due):
            if any((each.to, each.text, each.due) == (to, text, due) for each in gathered.waiting):
                return None
            if len(gathered.requests) >= MOST_REQUESTS:
                raise ConflictError(f"a case can have at most {MOST_REQUESTS} requests")
            return {}
        case commands.WithdrawAttachment():
            file = gathered.attachment(command.attachment)
            if not file.can_be_withdrawn_by(actor):
                raise ForbiddenError("only whoever attached a file, or a supervisor, can withdraw it")
            is_new = _is_new(file.withdrawn, actor, command.reason, "withdrawn the file")
            return {"name": file.name} if is_new else None
    asked = gathered.request(command.request)
    text = command.text if isinstance(command, commands.AnswerRequest) else command.reason
    done = "recorded the answer" if asked.answer else "withdrawn the request"
    return {"to": asked.to} if _is_new(asked.ending, actor, text, done) else None


def _is_new(earlier: Said | None, actor: Actor, text: str, done: str) -> bool:
    if earlier and (earlier.by, earlier.text) != (actor.name, text):
        raise ConflictError(f"{earlier.by} has already {done}: “{earlier.text[:300]}”")
    return earlier is None


async def open_evidence(context: Context, actor: Actor, alert_id: str) -> OutsideEvidence:
    dossier = await read_dossier(context, alert_id)
    viewing = Deed("case", alert_id, dossier.working_version, "view", {"part": "outside evidence"})
    async with context.database.connection() as connection:
        await record(connection, actor, [viewing])
    return OutsideEvidence.of(dossier.actions)


async def open_attachment(context: Context, actor: Actor, alert_id: str, number: int) -> tuple[Attachment, bytes]:
    """If the download cannot be put on record, the person does not get it."""
    dossier = await read_dossier(context, alert_id)
    file = OutsideEvidence.of(dossier.actions).attachment(number)
    if not file.is_open_to(actor):
        raise ForbiddenError("the file was withdrawn, so only a supervisor can get it")
    content = await content_of(context, alert_id, file)
    detail = {"part": "attachment", "name": file.name, "attachment": number}
    async with context.database.connection() as connection:
        await record(connection, actor, [Deed("case", alert_id, dossier.working_version, "export", detail)])
    return file, content


async def content_of(context: Context, alert_id: str, file: Attachment) -> bytes:
    async with context.database.connection() as connection:
        content = await attachments.content_of(connection, alert_id, file.sha256) or b""
    if await asyncio.to_thread(file_hash, content) != file.sha256:
        raise UnavailableError(f"Attachment {file.id} is not the file that was attached, so have the record verified")
    return content


async def waiting_requests(context: Context, paging: Paging) -> Page[WaitingRequest]:
    async with context.database.connection() as connection:
        found = await attachments.open_requests(connection, paging.place(_PLACE), paging.limit + 1)
    return page_of([WaitingRequest(**each._asdict()) for each in found], paging.limit, lambda x: (x.due, x.id))
