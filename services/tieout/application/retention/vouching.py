"""Tells a purge from tampering: a removal must be one that one person was shown and another approved."""

from collections.abc import Sequence
from datetime import datetime

from pydantic import BaseModel, Field

from tieout.domain.access import OPERATOR, PERMISSIONS, TIEOUT
from tieout.domain.retention import Count
from tieout.store.actions import Action, actions_on
from tieout.store.database import Connection
from tieout.store.retention import marks

_APPROVED = ["propose_purge", "approve_purge"]
_HISTORIES = (_APPROVED, [*_APPROVED, "finish_purge"], [*_APPROVED, "withdraw_purge"])
_SUPERVISING = {role for role, granted in PERMISSIONS.items() if "supervise" in granted}


class VouchedPurge(BaseModel):
    """A purge that removed something, as the log tells it."""

    id: int
    proposed_by: str
    approved_by: str
    approved_at: datetime
    removed: list[Count] | None = Field(description="Null until it has ended.")
    last_entry: int = Field(description="The `seq` of its latest entry in the log.")

    def is_over_by(self, seq: int) -> bool:
        return self.removed is not None and self.last_entry <= seq

    @property
    def told(self) -> str:
        what = ", ".join(each.told for each in self.removed) if self.removed else "part of what it showed"
        people = f"{self.proposed_by} proposed it, and {self.approved_by} approved it on {self.approved_at:%Y-%m-%d}"
        return f"Purge {self.id} removed {what}: {people}. Only their hashes remain."


async def check_purges(connection: Connection) -> tuple[list[VouchedPurge], list[str]]:
    """The purges that account for their removals, and what is wrong with any other."""
    vouched, problems = [], []
    for purge, within_shown in await marks.every_removal(connection):
        try:
            entries = await actions_on(connection, "retention", f"purge {purge}")
            doubt = await doubt_about(connection, purge, entries)
            if not (doubt or within_shown):
                doubt = "more was removed than it showed"
            if not doubt:
                vouched.append(_as_told(purge, entries))
        except ValueError:
            doubt = "its entries in the log cannot be read"
        if doubt:
            problems.append(f"records were removed in the name of purge {purge}, but {doubt}")
    return vouched, problems


async def doubt_about(connection: Connection, purge: int, entries: Sequence[Action]) -> str | None:
    if [each.action for each in entries] not in _HISTORIES:
        return "the log does not hold one proposal and then one approval of it"
    proposal, approval, *ending = entries
    people = {each.actor for each in (proposal, approval) if each.role in _SUPERVISING} - {OPERATOR.name, TIEOUT.name}
    if len(people) < 2:
        return "two people did not agree to it"
    shown = await marks.digest_of(connection, "purge_marks", purge)
    if not proposal.detail.get("shown") == approval.detail.get("shown") == shown:
        return "its list is not the one that was proposed and approved"
    if ending and ending[0].detail.get("removed") != await marks.digest_of(connection, "removals", purge):
        return "they are not those that it had removed when it ended"
    return None


def _as_told(purge: int, entries: Sequence[Action]) -> VouchedPurge:
    proposal, approval, *ending = entries
    counts = [Count.model_validate(each) for each in ending[0].detail.get("counts", ())] if ending else None
    return VouchedPurge(
        id=purge,
        proposed_by=proposal.actor,
        approved_by=approval.actor,
        approved_at=approval.at,
        removed=counts and [each for each in counts if not each.reason],
        last_entry=entries[-1].seq,
    )
