"""Carries out what a person asks, and puts it on record in the same transaction."""

from collections.abc import Awaitable, Callable, Sequence
from typing import cast

from pydantic_core import to_jsonable_python

from tieout.application.new_evidence import cited_in, what_matters
from tieout.domain.access import Actor, Deed, known_name
from tieout.domain.errors import BadInputError
from tieout.domain.ledger import outside_window
from tieout.results.casework import deciding, discretion, quality, writing
from tieout.results.casework.checking import check_for_case
from tieout.results.casework.commands import Assign, Change, Command, Comment, Joint, Move, SeenCase, Writing
from tieout.results.casework.conflicts import version_to_act_on
from tieout.results.casework.files import CaseFile, read_case, read_dossier, read_file
from tieout.results.errors import ConflictError
from tieout.runtime.service import Context
from tieout.store import cases
from tieout.store.access import can_work
from tieout.store.actions import record
from tieout.store.database import Connection
from tieout.store.queue import of_same_customer
from tieout.store.revisions import OutsideRow, watch
from tieout_contracts.proof import Proof, Sentence

_TRIES = 5


async def act(
    context: Context,
    actor: Actor,
    alert_id: str,
    command: Command,
    with_report: Callable[[Connection], Awaitable[None]] | None = None,
) -> list[Deed]:
    """Decides without holding a lock, then stores the deeds only if nobody has changed their cases meanwhile."""
    if isinstance(command, Comment):
        return await _comment(context, actor, alert_id, command.text)
    for _ in range(_TRIES):
        files = [await as_seen(context, alert_id, command.version, command.revision)]
        if isinstance(command, Joint):
            files += await _others(context, alert_id, command.together)
        deeds = await _deeds(context, actor, files, command)
        outside = await _cited_outside(context, files[0], deeds[-1]) if isinstance(command, Writing) else []
        async with context.database.transaction() as connection:
            if await _advance(context, connection, files, deeds):
                await watch(connection, outside)
                if with_report:
                    await with_report(connection)
                elif command.action == "approve":
                    await discretion.require_none_proposed(connection, actor, {each.id for each in deeds})
                if isinstance(command, Move):
                    await discretion.require_discreet(
                        connection, actor, {x.id for x in deeds}, "reason", command.reason
                    )
                await record(connection, actor, deeds)
                return deeds
    raise ConflictError("others are changing the case just now; try again")


async def try_sentence(context: Context, alert_id: str, sentence: Sentence, version: int | None = None) -> Proof:
    return (await check_for_case(context, (await read_case(context, alert_id, version)).case, [sentence]))[0]


async def _comment(context: Context, actor: Actor, alert_id: str, text: str) -> list[Deed]:
    deeds = [Deed("case", alert_id, (await read_dossier(context, alert_id)).working_version, "comment", {"text": text})]
    async with context.database.connection() as connection:
        await discretion.require_discreet(connection, actor, [alert_id], "text", text)
        await record(connection, actor, deeds)
    return deeds


async def as_seen(context: Context, alert_id: str, version: int | None, revision: int | None) -> CaseFile:
    dossier = await read_dossier(context, alert_id)
    version = dossier.standing.version if version is None else version
    return await read_file(context, dossier, version_to_act_on(dossier, version, revision))


async def _others(context: Context, alert_id: str, seen: Sequence[SeenCase]) -> list[CaseFile]:
    files = {}
    for each in seen:
        with deciding.naming(each.alert_id, alert_id):
            files[each.alert_id] = await as_seen(context, each.alert_id, each.version, each.revision)
    if files:
        async with context.database.connection() as connection:
            known = {each.alert_id for each in (await of_same_customer(connection, [alert_id]))[alert_id]}
        if strangers := files.keys() - known:
            raise BadInputError(f"together: {min(strangers)} is not another undecided case of this customer")
    return list(files.values())


async def _deeds(
    context: Context, actor: Actor, files: Sequence[CaseFile], command: Assign | Move | Change
) -> list[Deed]:
    match command:
        case Assign():
            assignee = await _assignee(context, command.assignee)
            return [file.deed("assign", assignee=assignee) for file in files]
        case Move():
            return await quality.with_draws(context, deciding.deeds_for(actor, files, command))
    return [await writing.deed_for(context, actor, files[0], command)]


async def _cited_outside(context: Context, file: CaseFile, deed: Deed) -> list[OutsideRow]:
    """So that correcting a row which only a person's words rest on is noticed too."""
    case = file.case
    cited = await context.ledger.rows(cited_in(to_jsonable_python(deed.detail)), case.position)
    outside = outside_window(cited.values(), case.account, case.since, case.until)
    return [OutsideRow(key, case.alert_id, case.version, case.position) for key in outside]


async def _advance(context: Context, connection: Connection, files: Sequence[CaseFile], deeds: Sequence[Deed]) -> bool:
    """Returns whether the cases were still as they were read, new versions apart."""
    now = await cases.lock(connection, [file.case.alert_id for file in files])
    if len(now) < len(files) or any(now[file.case.alert_id].revision != file.review.revision for file in files):
        return False
    last = {deed.id: deed for deed in deeds}
    for file in files:
        deed = last[file.case.alert_id]
        if file.review.state == "open" and deed.state:
            with deciding.naming(deed.id, files[0].case.alert_id):
                await _require_nothing_material(context, connection, file, now[deed.id].version)
        assignee = cast(str | None, deed.detail.get("assignee", file.review.assignee))
        await cases.advance(connection, deed.id, deed.state, assignee)
    return True


async def _require_nothing_material(context: Context, connection: Connection, file: CaseFile, version: int) -> None:
    """A version that is still on its way is held against the decision when it arrives."""
    newest = await cases.verdict(connection, file.case.alert_id, version) if version > file.case.version else None
    if newest and (changes := await what_matters(context, connection, file.case, newest, file.dossier.actions)):
        raise ConflictError(f"new evidence arrived after you read the case. {' '.join(changes)} Check it and try again")


async def _assignee(context: Context, name: str | None) -> str | None:
    if not name:
        return None
    async with context.database.connection() as connection:
        if not await can_work(connection, known_name(name)):
            raise BadInputError(f"assignee: nobody named '{name}' can work on cases")
    return known_name(name)
