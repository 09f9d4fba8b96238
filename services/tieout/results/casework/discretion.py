"""Where work on a case meets its reports. Someone who may not know of them is refused nothing here."""

import re
from collections.abc import Iterable

from tieout.domain.access import Actor
from tieout.domain.errors import BadInputError
from tieout.results.errors import ConflictError
from tieout.store import reports
from tieout.store.database import Connection

# SAR after a figure is the Saudi riyal, and STR-1 is an id.
_NAMES = "SARs?|STRs?|DAML|UKFIU|(?i:FinCEN|goAML|suspicious (activity|transaction|matter) reports?)"
_TELLING = re.compile(rf"(?<!\d )\b({_NAMES})\b(?![-/]\w)")


def telling_words(text: str) -> str | None:
    """The usual names of a report. No list could catch every way of giving one away."""
    return found[0] if (found := _TELLING.search(text)) else None


async def require_discreet(
    connection: Connection, actor: Actor, alert_ids: Iterable[str], field: str, text: str
) -> None:
    """For text that goes in the trail of these cases."""
    if actor.may("report") and (words := telling_words(text)) and await reports.of_cases(connection, alert_ids):
        raise BadInputError(f"{field}: people who may not know of reports read this, so leave out “{words}”")


async def require_none_proposed(connection: Connection, actor: Actor, alert_ids: Iterable[str]) -> None:
    """Before an escalation is approved by itself, so that nobody takes its report for approved too."""
    for each in await reports.of_cases(connection, alert_ids) if actor.may("report") else ():
        if each.state is reports.State.PROPOSED:
            raise ConflictError(f"a report was proposed with {each.alert_id}: read it, and approve or send back that")
