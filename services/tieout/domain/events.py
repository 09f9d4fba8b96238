"""What other systems are told: ids and outcomes, and never a word from the ledger or from a person."""

from collections.abc import Mapping
from enum import Enum, auto
from typing import NamedTuple

from tieout.domain.access import Deed
from tieout_contracts.audit import Audit
from tieout_contracts.casework import Case

FIRST_RETRY_SECONDS, LONGEST_RETRY_SECONDS = 2, 3600
MOST_ATTEMPTS = 180  # a week of them


class Audience(Enum):
    """Whether the receiver may learn of reports."""

    OUTSIDER = auto()
    INSIDER = auto()


class Event(NamedTuple):
    type: str
    data: Mapping[str, object]


def of_verdict(verdict: Case | Audit) -> Event:
    if isinstance(verdict, Audit):
        run = verdict.run
        ids = {"run_id": run.id, "version": run.version, "campaign_id": run.campaign}
        return Event("audit.verdict", {**ids, "pillars": verdict.scorecard.pillars})
    outcome = {"status": verdict.status, "recommendation": verdict.recommendation.action, "score": verdict.risk.score}
    return Event("case.verdict", {"alert_id": verdict.alert_id, "version": verdict.version, **outcome})


def of_deed(deed: Deed, seq: int, audience: Audience) -> Event | None:
    """`seq` is its place in the record, by which a receiver puts decisions in order."""
    if deed.kind == "case" and deed.state:
        told = {"state": deed.state, "action": deed.action} if audience is Audience.INSIDER else _veiled(deed)
        return Event("case.decision", {"alert_id": deed.id, "version": deed.version, "seq": seq, **told})
    if deed.kind == "audit" and deed.state:
        subject = {name: deed.detail[name] for name in ("flag_id", "pillar") if name in deed.detail}
        ids = {"run_id": deed.id, "version": deed.version, "seq": seq}
        return Event("audit.decision", {**ids, "action": deed.action, **subject, "state": deed.state})
    if (deed.kind, deed.action) == ("campaign", "cancel"):
        return of_campaign(deed.id, "cancelled")
    return None


def _veiled(deed: Deed) -> dict[str, str]:
    """An approved escalation is all but a decision to report, so it looks like a closure that took two people."""
    if deed.state == "open" or (deed.state == "closed" and deed.action != "confirm_close"):
        return {"state": deed.state}
    return {"state": "decided" if deed.state in ("closed", "escalated") else "pending"}


def of_campaign(campaign_id: str, state: str) -> Event:
    return Event("campaign.finished", {"campaign_id": campaign_id, "state": state})


def retry_seconds(attempts: int) -> int | None:
    """After that many have failed. None once it is time to give up."""
    return None if attempts >= MOST_ATTEMPTS else min(FIRST_RETRY_SECONDS << (attempts - 1), LONGEST_RETRY_SECONDS)
