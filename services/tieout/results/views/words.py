"""How names, states, amounts and times are put to people."""

from collections.abc import Iterable
from datetime import UTC, date, datetime, timedelta, tzinfo
from typing import NamedTuple

from tieout.domain import money
from tieout.domain.ledger import Row
from tieout.domain.plurals import counted


class Badge(NamedTuple):
    """Each has words and a shape of its own, so that nothing depends on its colour."""

    text: str
    tone: str
    icon: str


BADGES = {
    "open": Badge("Open", "plain", "circle"),
    "pending_approval": Badge("Awaiting approval", "info", "clock"),
    "second_look": Badge("Second look", "info", "eye"),
    "escalated": Badge("Escalated", "bad", "up"),
    "closed": Badge("Closed", "plain", "done"),
    "draft": Badge("Draft", "plain", "pen"),
    "proposed": Badge("Awaiting approval", "info", "clock"),
    "approved": Badge("Ready to file", "warn", "up"),
    "overtaken": Badge("Case reopened", "bad", "warning"),
    "filed": Badge("Filed", "good", "check"),
    "withdrawn": Badge("Withdrawn", "plain", "minus"),
    "verified": Badge("Verified", "good", "check"),
    "manual_review": Badge("Manual review", "warn", "warning"),
    "escalate": Badge("Escalate", "bad", "up"),
    "investigate": Badge("Investigate", "warn", "search"),
    "close": Badge("Close", "plain", "done"),
    "green": Badge("Green", "good", "check"),
    "amber": Badge("Amber", "warn", "warning"),
    "red": Badge("Red", "bad", "stop"),
    "review_required": Badge("Review required", "info", "eye"),
    "not_evaluated": Badge("Not evaluated", "plain", "minus"),
    "running": Badge("Running", "info", "clock"),
    "cancelled": Badge("Cancelled", "warn", "minus"),
    "complete": Badge("Complete", "plain", "done"),
    "right": Badge("Right", "good", "check"),
    "wrong": Badge("Wrong", "bad", "stop"),
    "unverifiable": Badge("Unverifiable", "info", "eye"),
    "met": Badge("Met", "good", "check"),
    "breached": Badge("Breached", "bad", "stop"),
    "doubtful": Badge("Doubtful", "info", "eye"),
    "not_applicable": Badge("Did not apply", "plain", "minus"),
    "confirmed": Badge("Confirmed", "plain", "done"),
    "overridden": Badge("Overridden", "info", "pen"),
    "worse": Badge("Worse", "bad", "up"),
    "better": Badge("Better", "good", "check"),
    "no_clear_change": Badge("No clear change", "plain", "minus"),
    "active": Badge("Active", "good", "check"),
    "invited": Badge("No password yet", "info", "clock"),
    "disabled": Badge("Disabled", "plain", "minus"),
    "to_run": Badge("Approved", "warn", "check"),
    "revoked": Badge("Revoked", "plain", "minus"),
}

DEEDS = {
    "assign": "changed the assignee",
    "comment": "commented",
    "write_note": "edited the narrative",
    "add_sentence": "added a sentence",
    "edit_sentence": "edited a sentence",
    "remove_sentence": "removed a sentence",
    "settle_withheld": "settled a withheld sentence",
    "refuse_sentence": "offered a sentence that was not proven",
    "add_finding": "added a finding",
    "remove_finding": "removed a finding",
    "share_finding": "brought a finding from another of the customer's cases",
    "attach_file": "attached a file",
    "withdraw_attachment": "withdrew a file",
    "request_information": "recorded a request for information",
    "answer_request": "recorded the answer to a request",
    "withdraw_request": "withdrew a request",
    "prove_again": "proved the edited note again",
    "check_findings": "checked the findings again",
    "change_status": "gave the queue the edited note's status",
    "bring_back": "brought the case back",
    "start_afresh": "noted that work on earlier versions stays with them",
    "escalate": "proposed escalation",
    "approve": "approved the escalation",
    "send_back": "sent the escalation back",
    "close": "closed the case",
    "close_in_bulk": "closed the case in bulk",
    "confirm_close": "confirmed the closure",
    "uphold": "upheld the closure in quality review",
    "overturn": "overturned the closure in quality review",
    "reopen": "reopened the case",
    "view": "viewed",
    "export": "exported",
    "export_oversight": "exported the team's figures",
    "request": "started it",
    "cancel": "cancelled it",
    "regrade": "asked for a regrade",
    "confirm_flag": "confirmed the flag",
    "override_flag": "overrode the flag",
    "settle_pillar": "settled the pillar",
    "sign_in": "signed in",
    "sign_out": "signed out",
    "fail_sign_in": "failed to sign in",
    "set_password": "set a password",
    "add_user": "added a user",
    "change_user": "changed a user",
    "create_link": "made a sign-in link",
    "create_emergency_link": "made an emergency sign-in link",
    "create_key": "created a key",
    "lower_key": "lowered a key",
    "revoke_key": "revoked a key",
    "set_policy": "set the retention policy",
    "place_hold": "placed a legal hold",
    "lift_hold": "lifted a legal hold",
    "propose_purge": "proposed the purge",
    "approve_purge": "approved the purge",
    "withdraw_purge": "withdrew the purge",
    "finish_purge": "finished the purge",
    "export_customer": "exported the customer",
}

FORMATS = {"fincen": "FinCEN SAR", "goaml": "goAML report", "uk": "UK SAR"}
KINDS = {"initial": "Initial", "amendment": "Amendment", "continuing": "Continuing activity"}

REPORT_DEEDS = {
    "start": "started it",
    "choose": "changed what it holds",
    "propose": "proposed it",
    "approve": "approved it",
    "send_back": "made it a draft again",
    "withdraw": "withdrew it",
    "file": "recorded its filing",
    "correct_filing": "corrected the record of its filing",
    "end_review": "ended its continuing review",
    "follow": "recorded the filing of one that follows it",
    "view": "viewed it",
    "download": "downloaded it",
}

# Each kind of finding: its heading, and what it tells.
FINDINGS = {
    "suspicion": ("Suspicion", "what you suspect, and why"),
    "research": ("Research", "what you looked up"),
    "contact": ("Contact", "what the customer said, or that they were not asked"),
    "action": ("Action", "what the bank has done or will do"),
    "unknown": ("Unknown", "what could not be found out"),
}


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def spoken(name: str) -> str:
    return capital(name.replace("_", " "))


def percent(share: float) -> str:
    """Never rounded to none or all."""
    return "<1%" if 0 < share < 0.01 else ">99%" if 0.99 < share < 1 else f"{share:.0%}"


def amount(entry: Row) -> str:
    """Without its currency, and otherwise as a note would give it."""
    return str(money.Money(entry.amount, entry.currency)).partition(" ")[0]


def totals(entries: Iterable[Row]) -> list[str]:
    """One for each currency, since different currencies are never added."""
    return [str(total) for total in money.totals(entries)]


def day(moment: datetime, zone: tzinfo) -> str:
    local = moment.astimezone(zone)
    return f"{local.day} {local:%b %Y}"


def minute(moment: datetime, zone: tzinfo) -> str:
    return f"{day(moment, zone)}, {moment.astimezone(zone):%H:%M}"


def period(since: datetime, until: datetime, zone: tzinfo) -> str:
    first, last = day(since, zone), day(until - timedelta(microseconds=1), zone)
    return first if first == last else f"{first} – {last}"


def age(moment: datetime) -> str:
    """How far a moment is from now, in either direction."""
    minutes = round(abs(datetime.now(UTC) - moment) / timedelta(minutes=1))
    if minutes < 60:
        return f"{minutes} min"
    return f"{minutes // 60} h" if minutes < 24 * 60 else counted(round(minutes / (24 * 60)), "day")


def days_until(due: date, zone: tzinfo) -> int:
    return (due - datetime.now(zone).date()).days


def urgency(due: datetime) -> str:
    left = due - datetime.now(UTC)
    return "overdue" if left < timedelta(0) else "soon" if left < timedelta(days=7) else "later"
