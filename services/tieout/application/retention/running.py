"""Carries out the approved purge, a batch to a commit. Whatever stops it, running it again goes on from there."""

import asyncio
import time
from collections.abc import Callable
from contextlib import suppress
from typing import NamedTuple

from tieout.application import tallying
from tieout.application.retention import proposals, sparing
from tieout.application.retention.vouching import doubt_about
from tieout.domain.access import OPERATOR
from tieout.domain.errors import BadInputError
from tieout.domain.retention import Kind, Reason
from tieout.runtime.bus import Bus
from tieout.runtime.service import Context
from tieout.store.actions import actions_on
from tieout.store.database import Connection
from tieout.store.retention import marks, purges, removal, survey
from tieout.store.retention.purges import Purge
from tieout.store.retention.rules import IN_USE

AT_ONCE = {Kind.CASE: 200, Kind.TRANSACTION: 2500, Kind.DEAD_LETTER: 1000, Kind.CUSTOMER: 500}
PATIENCE_SECONDS = 30  # in all, for cases that are being written
_RETRY_SECONDS = 0.5


class Finished(NamedTuple):
    purge: Purge
    redis_rewrites: bool  # its file, which holds entries that were trimmed


class _InUseError(Exception):
    """Undoes a batch that is worth trying again."""


async def run(context: Context, on_batch: Callable[[Purge], object] = lambda _: None) -> Finished | None:
    """None if no purge is approved."""
    async with survey.surveying(context.database) as connection:
        if not await removal.may_remove(connection):
            raise BadInputError("a purge is run with the login that owns the database, and this is a service's")
        await removal.take_turn(connection)
        if (purge := await proposals.live(connection)) is None or purge.state == "proposed":
            await _tidy_after_withdrawal(context, connection)
            return None
        await _require_vouched(connection, purge)
        await survey.apply_policy(connection, purge.policy, purge.proposed_at)
        await _Run(connection, purge.id, on_batch).remove_all()
        await removal.tidy(connection)
        redis_rewrites = await _clear_streams(context)
        return Finished(await _finish(connection, purge.id), redis_rewrites)


async def _tidy_after_withdrawal(context: Context, connection: Connection) -> None:
    if withdrawn := await removal.untidied(connection):
        await removal.tidy(connection)
        await _clear_streams(context)
        async with connection.transaction():
            await removal.close_ledger(connection, withdrawn)


async def _require_vouched(connection: Connection, purge: Purge) -> None:
    """The services can write a purge's row, but not the policy. So it is held to that, and to what `verify` asks."""
    doubt = await doubt_about(connection, purge.id, await actions_on(connection, "retention", f"purge {purge.id}"))
    if not doubt and purge.policy != await purges.policy(connection):
        doubt = "it was proposed under another policy"
    if doubt:
        raise BadInputError(f"purge {purge.id} cannot be run: {doubt}. Withdraw it, and run `tieout trail verify`")


class _Run:
    def __init__(self, connection: Connection, purge: int, on_batch: Callable[[Purge], object]) -> None:
        self._connection, self._purge, self._on_batch = connection, purge, on_batch
        self._patience = float(PATIENCE_SECONDS)

    async def remove_all(self) -> None:
        connection = self._connection
        await removal.load_items(connection)
        await marks.load_shown(connection, self._purge)
        await sparing.settle_cases(connection)
        await self._remove(Kind.CASE)
        await sparing.settle_transactions(connection)
        await self._remove(Kind.TRANSACTION)
        await survey.take_all(connection, Kind.CUSTOMER)
        await survey.review(connection, Kind.CUSTOMER)
        await marks.spare_unshown(connection, Kind.CUSTOMER)
        await sparing.settle_customers(connection)
        await sparing.blank_names(connection)
        await self._remove(Kind.DEAD_LETTER)
        await self._remove(Kind.CUSTOMER)

    async def _remove(self, kind: Kind) -> None:
        place = 0
        while last := await survey.take_next(self._connection, kind, place, AT_ONCE[kind]):
            began = time.monotonic()
            with suppress(_InUseError):
                async with self._connection.transaction():
                    purge = await self._remove_batch(kind)
                place = last
                self._on_batch(purge)
                continue
            await asyncio.sleep(_RETRY_SECONDS)
            self._patience -= time.monotonic() - began

    async def _remove_batch(self, kind: Kind) -> Purge:
        connection = self._connection
        await removal.lock_batch(connection, kind)
        purge = await proposals.locked(connection, self._purge, "approved", "running")
        await self._review(kind)
        if kind is Kind.CASE:
            await tallying.forget(connection, await removal.batch_keys(connection))
        removed = await removal.remove_batch(connection, purge.id, kind)
        outcome = purges.summed([*purge.outcome, *removed])
        return await purges.change(connection, purge.id, state="running", outcome=outcome)

    async def _review(self, kind: Kind) -> None:
        """Under the batch's locks, so that what it finds stays true."""
        connection = self._connection
        if kind is Kind.DEAD_LETTER:
            await sparing.review_letters(connection)
        elif kind is Kind.TRANSACTION:
            if Reason.IN_USE in await sparing.review(connection, kind, [IN_USE]) and self._patience > 0:
                raise _InUseError
        else:
            await sparing.review(connection, kind)
        if await marks.spare_unshown(connection, kind) and kind in (Kind.CASE, Kind.CUSTOMER):
            await survey.review(connection, kind)


async def _clear_streams(context: Context) -> bool:
    async with Bus(context.settings.require_redis_url()) as bus:
        return await bus.forget_finished()


async def _finish(connection: Connection, purge_id: int) -> Purge:
    await purges.keep_reasons(connection)
    spared = await survey.counts(connection)
    async with connection.transaction():
        await removal.close_ledger(connection, purge_id)
        purge = await proposals.locked(connection, purge_id, "approved", "running")
        return await proposals.end(connection, OPERATOR, purge, "finished", spared)
