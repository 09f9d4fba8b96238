"""Places and lifts legal holds, on the record."""

from tieout.domain.access import Actor, Deed
from tieout.domain.errors import BadInputError
from tieout.domain.retention import HoldKind
from tieout.store.actions import record
from tieout.store.database import Database
from tieout.store.retention import holds
from tieout.store.retention.holds import Hold

LONGEST_REASON = 5000


async def place(database: Database, actor: Actor, kind: HoldKind, subject: str, reason: str) -> Hold:
    """Once this returns, nothing more of the subject's is removed, even by a purge that is running."""
    actor.require("supervise")
    subject, reason = subject.strip(), _checked(reason)
    async with database.transaction() as connection:
        await holds.lock(connection)
        # A hold on a mistyped id would keep nothing, and seem to.
        if not (subject.isprintable() and subject and await holds.is_known(connection, kind, subject)):
            raise BadInputError(f"subject: there is no {kind} {subject[:200]!r}")
        hold = await holds.place(connection, kind, subject, reason, actor.name)
        await record(connection, actor, [_deed(hold, "place_hold", reason)])
    return hold


async def lift(database: Database, actor: Actor, hold_id: int, reason: str) -> Hold:
    actor.require("supervise")
    reason = _checked(reason)
    async with database.transaction() as connection:
        if (hold := await holds.lift(connection, hold_id, reason, actor.name)) is None:
            raise BadInputError(f"there is no hold {hold_id} that stands")
        await record(connection, actor, [_deed(hold, "lift_hold", reason)])
    return hold


def _checked(reason: str) -> str:
    if not (0 < len(reason.strip()) <= LONGEST_REASON and "".join(reason.split()).isprintable()):
        raise BadInputError(f"reason: say why, in up to {LONGEST_REASON:,} printable characters")
    return reason.strip()


def _deed(hold: Hold, action: str, reason: str) -> Deed:
    return Deed("retention", f"{hold.kind} {hold.subject}", 0, action, {"hold": hold.id, "reason": reason})
