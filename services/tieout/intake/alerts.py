"""Accepts alerts: each new one becomes the first version of a case."""

from collections.abc import Sequence
from typing import Any
from zoneinfo import ZoneInfo

from tieout.application.revisions import current_pack
from tieout.domain.errors import BadInputError
from tieout.intake.clock import PlacedAlert, placed
from tieout.intake.outcome import Outcome
from tieout.intake.zone import fixed_zone
from tieout.runtime.service import Context, Refusal
from tieout.store import alerts as store
from tieout.store import purged, work
from tieout.store.database import Connection
from tieout.store.earlier_alerts import feed_position
from tieout.store.ledger import current_position
from tieout.store.locks import lock_cases_to_open
from tieout_contracts.base import Step
from tieout_contracts.casework import OpenedCase
from tieout_contracts.ledger import Alert

FIRST_CAUSE = "The alert was accepted."


async def accept_alerts(context: Context, alerts: Sequence[Alert]) -> Outcome:
    """Commits the new alerts and their cases together. Give it a few thousand at most."""
    reporting = await fixed_zone(context)
    pack = await current_pack(context)
    zone = reporting.zone
    offered = {}
    refusals = []
    for place, alert in enumerate(alerts):
        try:
            reporting.refuse_local(alert.start, "start")
            reporting.refuse_local(alert.end, "end")
            offered[place] = placed(alert, zone)
        except BadInputError as error:
            refusals.append(Refusal(place, str(error)))
    if not offered:
        return Outcome(0, 0, refusals)
    firsts = {each.alert.id: place for place, each in reversed(offered.items())}
    async with context.database.transaction() as connection:
        await lock_cases_to_open(connection)
        candidates = [offered[place] for place in sorted(firsts.values())]
        lost = await purged.losses(connection, [(x.alert.id, x.alert.account, x.since) for x in candidates])
        whole = [each for each in candidates if each.alert.id not in lost]
        new = await _open_cases(connection, whole, zone, pack) if whole else set()
        opened = {firsts[alert_id] for alert_id in new}
        repeats = {place: x.alert for place, x in offered.items() if place not in opened and x.alert.id not in lost}
        refusals += await _conflicts(connection, repeats)
    refusals += _without_evidence(offered, lost, zone)
    return Outcome(len(new), len(alerts) - len(new) - len(refusals), sorted(refusals))


async def _open_cases(connection: Connection, alerts: Sequence[PlacedAlert], zone: ZoneInfo, pack: str) -> set[str]:
    position = await current_position(connection)
    new = await store.add(connection, alerts, position, zone.key)
    pins: dict[str, Any] = {"position": position, "feed_position": await feed_position(connection), "pack": pack}
    trail = (Step(service="intake", action="accepted", detail={"position": position}),)
    cases = [
        OpenedCase(**each._asdict(), **pins, zone=zone.key, cause=FIRST_CAUSE, trail=trail)
        for each in alerts
        if each.alert.id in new
    ]
    await work.accept(connection, cases)
    return new


def _without_evidence(offered: dict[int, PlacedAlert], lost: dict[str, purged.Loss], zone: ZoneInfo) -> list[Refusal]:
    """An alert whose own case was purged is a repeat. A case on any other would misstate its window."""
    return [
        Refusal(
            place, f"start: the customer's transactions up to {loss.rows_until.astimezone(zone).date()} were purged"
        )
        for place, each in offered.items()
        if (loss := lost.get(each.alert.id)) and loss.rows_until and not loss.own_case
    ]


async def _conflicts(connection: Connection, repeats: dict[int, Alert]) -> list[Refusal]:
    if not repeats:
        return []
    stored = await store.read(connection, [alert.id for alert in repeats.values()])
    refusals = []
    for place, alert in repeats.items():
        if differing := [name for name, value in alert if value != getattr(stored[alert.id], name)]:
            reason = f"{', '.join(differing)}: conflict with the alert already stored under this id; give it a new id"
            refusals.append(Refusal(place, reason))
    return refusals
