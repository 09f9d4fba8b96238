"""The policy, and a purge up to its approval. Nothing here removes anything."""

from collections.abc import AsyncIterator, Iterable
from contextlib import asynccontextmanager
from datetime import datetime
from typing import NamedTuple

from tieout.application.retention import sparing
from tieout.domain.access import OPERATOR, Actor, Deed, ForbiddenError, require_second_person
from tieout.domain.errors import BadInputError
from tieout.domain.retention import Count, Kind, Policy
from tieout.store.actions import record
from tieout.store.database import Connection, Database
from tieout.store.retention import holds, marks, purges, survey
from tieout.store.retention.purges import Purge, State

REMOVED_IN_TURN = (Kind.CASE, Kind.TRANSACTION, Kind.DEAD_LETTER, Kind.CUSTOMER)
SECOND_PERSON = "a purge is approved by someone other than the person who proposed it"


class Plan(NamedTuple):
    connection: Connection  # whose `items` are its list
    policy: Policy
    as_of: datetime
    counts: list[Count]


async def set_policy(database: Database, policy: Policy) -> Purge | None:
    """Returns the purge that this withdrew, since it was shown under another policy."""
    async with database.transaction() as connection:
        await holds.lock(connection)
        if policy == await purges.policy(connection):
            return None
        await purges.set_policy(connection, policy)
        await record(connection, OPERATOR, [Deed("retention", "policy", 0, "set_policy", policy.model_dump())])
        purge = await live(connection)
        return purge and await end(connection, OPERATOR, purge, "withdrawn")


@asynccontextmanager
async def planning(database: Database) -> AsyncIterator[Plan]:
    """What a purge would do now. It stores nothing."""
    async with database.connection() as connection:
        policy, as_of = await purges.policy(connection), await purges.now(connection)
    if not policy.removes_anything:
        raise BadInputError("no retention period is set, so everything is kept; see `tieout retention set-policy`")
    async with survey.surveying(database) as connection:
        await survey.apply_policy(connection, policy, as_of)
        for kind in REMOVED_IN_TURN:
            await survey.add_due(connection, kind)
        await sparing.settle_cases(connection)
        await sparing.settle_transactions(connection)
        await sparing.settle_customers(connection)
        await survey.drop_undue(connection)
        yield Plan(connection, policy, as_of, purges.summed(await survey.counts(connection)))


async def propose(database: Database, actor: Actor) -> Purge:
    actor.require("supervise")
    if actor == OPERATOR:
        raise ForbiddenError("a purge is proposed by a person, so that another can approve it")
    async with database.connection() as connection:
        await _require_none_live(connection)
    async with planning(database) as (connection, policy, as_of, counts), connection.transaction():
        if all(each.reason for each in counts):
            raise BadInputError(
                "there is nothing to remove" + (": all that is due is spared" if known_to(actor, counts) else "")
            )
        await connection.lock("tieout proposing")
        await _require_none_live(connection)
        purge = await purges.add(connection, actor, policy, as_of, counts)
        for kind in REMOVED_IN_TURN:
            await survey.take_all(connection, kind)
            await marks.take(connection, kind)
            await marks.keep_shown(connection, purge.id)
        shown = await marks.digest_of(connection, "purge_marks", purge.id)
        detail = {"shown": shown, "policy": policy, "counts": _in_the_log(counts)}
        await record(connection, actor, [deed(purge, "propose_purge", **detail)])
    return purge


async def approve(database: Database, actor: Actor, purge_id: int) -> Purge:
    actor.require("supervise")
    async with database.transaction() as connection:
        purge = await locked(connection, purge_id, "proposed")
        require_second_person(actor, [purge.proposer], SECOND_PERSON)
        shown = await marks.digest_of(connection, "purge_marks", purge.id)
        await record(connection, actor, [deed(purge, "approve_purge", shown=shown)])
        approval = {"approved_by": actor.name, "approved_at": await purges.now(connection)}
        return await purges.change(connection, purge.id, state="approved", **approval)


def objection_to(actor: Actor, purge: Purge) -> str | None:
    """Why this person may not approve it."""
    try:
        require_second_person(actor, [purge.proposer], SECOND_PERSON)
    except ForbiddenError as error:
        return str(error)
    return None


async def withdraw(database: Database, actor: Actor, purge_id: int) -> Purge:
    """One that is running stops after its present batch."""
    actor.require("supervise")
    async with database.transaction() as connection:
        purge = await locked(connection, purge_id, "proposed", "approved", "running")
        return await end(connection, actor, purge, "withdrawn")


async def end(connection: Connection, actor: Actor, purge: Purge, state: State, spared: Iterable[Count] = ()) -> Purge:
    """Its last entry in the record fixes what it removed, so that nothing can be added to that."""
    outcome = purges.summed([*purge.outcome, *spared])
    detail = {"removed": await marks.digest_of(connection, "removals", purge.id), "counts": _in_the_log(outcome)}
    await record(
        connection, actor, [deed(purge, "finish_purge" if state == "finished" else "withdraw_purge", **detail)]
    )
    if state == "withdrawn":
        await purges.drop_items(connection)
    return await purges.change(
        connection, purge.id, state=state, outcome=outcome, ended_at=await purges.now(connection)
    )


async def live(connection: Connection) -> Purge | None:
    return next((each for each in await purges.newest(connection, 1) if not each.ended_at), None)


async def locked(connection: Connection, purge_id: int, *states: State) -> Purge:
    """It stays in its state until the transaction ends."""
    await holds.lock(connection)
    if (purge := await purges.find(connection, purge_id)) is None:
        raise BadInputError(f"there is no purge {purge_id}")
    if purge.state not in states:
        raise BadInputError(f"purge {purge_id} is {purge.state}")
    return purge


def deed(purge: Purge, action: str, **detail: object) -> Deed:
    return Deed("retention", f"purge {purge.id}", 0, action, detail)


def known_to(actor: Actor, counts: Iterable[Count]) -> list[Count]:
    return [each for each in counts if actor.may("report") or not each.is_confidential]


def seen_by(actor: Actor, purge: Purge) -> Purge:
    return purge.model_copy(update={"shown": known_to(actor, purge.shown), "outcome": known_to(actor, purge.outcome)})


def _in_the_log(counts: Iterable[Count]) -> list[Count]:
    return known_to(OPERATOR, counts)


async def _require_none_live(connection: Connection) -> None:
    if purge := await live(connection):
        raise BadInputError(f"purge {purge.id} is {purge.state}; it must be run or withdrawn first")
