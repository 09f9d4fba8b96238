"""Closes many low-risk cases at once, and sends a random sample of them for a second look."""

import math
from collections.abc import Container

from pydantic import BaseModel, Field

from tieout.domain.access import Actor, Deed
from tieout.results.casework.commands import BulkClose
from tieout.results.casework.quality import CHANCE, owed_review
from tieout.runtime.service import Context
from tieout.store import cases
from tieout.store.actions import record
from tieout.store.queue import QueuedCase, of_same_customer


class BulkOutcome(BaseModel):
    closed: list[str]
    second_look: list[str] = Field(description="The sample: closed once a different person confirms it.")
    refused: list[str] = Field(
        description="Not open, changed since they were read, not recommended for closing, taken or written on by "
        "someone else, or of a customer with another alert that is still being worked."
    )


async def close_in_bulk(context: Context, actor: Actor, request: BulkClose) -> BulkOutcome:
    seen = [cases.SeenVersion(each.alert_id, each.version, each.revision) for each in request.cases]
    async with context.database.transaction() as connection:
        closable = await cases.lock_closable(connection, seen, actor.name)
        others = await of_same_customer(connection, list(closable))
        versions = {key: closable[key] for key in closable if all(_goes_too(each, closable) for each in others[key])}
        # Rounded up and unpredictable, so that no way of splitting the work escapes the sample.
        size = math.ceil(len(versions) * context.settings.second_look_share)
        sample = {*CHANCE.sample(list(versions), size), *await owed_review(connection, versions)}
        states = {key: "second_look" if key in sample else "closed" for key in versions}
        await cases.move(connection, sample, "second_look")
        await cases.move(connection, versions.keys() - sample, "closed")
        detail = {"reason": request.reason, "among": len(versions)}
        deeds = [Deed("case", key, versions[key], "close_in_bulk", detail, state) for key, state in states.items()]
        await record(connection, actor, deeds)
    refused = sorted({key for key, *_ in seen} - versions.keys())
    return BulkOutcome(closed=sorted(versions.keys() - sample), second_look=sorted(sample), refused=refused)


def _goes_too(other: QueuedCase, closable: Container[str]) -> bool:
    return other.alert_id in closable or other.state == "second_look"
