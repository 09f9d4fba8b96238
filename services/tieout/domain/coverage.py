"""What a note must cover. A note of true sentences can still mislead by what it leaves out.

It goes by the facts that the verifier proved, and never by what a writer says that it covered.
"""

import re
from collections import defaultdict
from collections.abc import Mapping, Sequence
from datetime import datetime
from typing import NamedTuple

from tieout.domain.alerts import usual_period
from tieout.domain.ledger import Row, Subject, within
from tieout.domain.proof.wording.terms import is_quotable
from tieout_contracts.casework import Case, CheckedSentence, MatchedCase, Strength
from tieout_contracts.proof import Fact

WHO, WHAT, WHEN, WHERE, HOW, NONE_MATCHED = "who", "what", "when", "where", "how", "why (no indicator matched)"
ALERT, USUAL, HABITS, EARLIER_ALERTS = "the alert", "what is usual", "habits", "earlier alerts"
ATTEMPTS, REVERSALS = "attempts", "reversals"
_MOST_HABITS = 2
_PARTIES = re.compile("distinct .*(senders|receivers|parties|countries)")
Shown = Mapping[str, set[str]]  # by check, the rows that its facts are about


class Matched(NamedTuple):
    id: str
    habit: None = None
    strength: None = None
    is_routine: bool = False


class Unalerted(NamedTuple):
    """Stands in for the case, where a note is checked with none."""

    since: datetime
    until: datetime
    indicators: Sequence[Matched]


Scope = MatchedCase | Case | Unalerted


def why(indicator: str) -> str:
    return f"why ({indicator})"


def red_flags(case: Scope) -> list[str]:
    """The matches that are worth reporting, the strongest first. It would mislead to put a label on the rest."""
    telling = [
        match
        for match in case.indicators
        if match.strength is Strength.STRONG or not (match.strength is Strength.WEAK or match.habit or match.is_routine)
    ]
    return [match.id for match in sorted(telling, key=lambda match: match.strength is not Strength.STRONG)]


def habits(case: Scope) -> set[str]:
    """Those that a note must tell. Beside a red flag another habit would seem to excuse it, and a long list accuses."""
    flags, usual = red_flags(case), [match for match in case.indicators if match.habit]
    usual.sort(key=lambda match: match.strength is Strength.WEAK)
    return {match.id for match in usual if match.id in flags} if flags else {match.id for match in usual[:_MOST_HABITS]}


def omissions(
    case: Scope, subject: Subject, proven: Sequence[CheckedSentence], *, has_earlier_alerts: bool = False
) -> tuple[str, ...]:
    """The topics that the proven sentences leave out. A note from before there were paragraphs is held to its own."""
    is_story = not isinstance(case, Case) or any(each.paragraph for each in case.narrative)
    rows = within(subject.rows if is_story else subject.history, case.since, case.until)
    if not (rows or within(subject.attempts, case.since, case.until)):
        return ()
    shown = _shown(proven)
    # Money moved between the customer's own accounts is neither in nor out.
    standing = [row for row in rows if not (row.id in subject.reversed_ids or subject.is_own_move(row))]
    covered = {
        WHO: _says_who(subject, proven),
        WHAT: shown["amount"].issuperset([row.id for row in standing]),
        WHEN: shown["date"].issuperset([row.id for row in (*standing[:1], *standing[-1:])]),
        WHERE: _says_where(subject, proven) or not _has_counterparty(standing, subject),
        HOW: bool(shown["channel"]) or not _have_channels(standing, subject),
    }
    if not case.indicators:
        covered[NONE_MATCHED] = _has_a_lead(proven) or shown["unmatched"].issuperset([row.id for row in standing])
    covered.update((why(name), why(name) in shown) for name in red_flags(case))
    if is_story:
        had_them = isinstance(case, Case) and any(map(_tells_of_earlier_alerts, case.narrative))
        covered |= _story(case, subject, rows, proven, shown)
        covered[EARLIER_ALERTS] = not (has_earlier_alerts or had_them) or "earlier" in shown
    return tuple([topic for topic, is_covered in covered.items() if not is_covered])


def in_amounts(proven: Sequence[CheckedSentence]) -> set[str]:
    """The transfers that some amount or total takes in."""
    return _shown(proven)["amount"]


def _shown(proven: Sequence[CheckedSentence]) -> Shown:
    shown: dict[str, set[str]] = defaultdict(set)
    for sentence in proven:
        ids = sentence.transaction_ids
        whole: set[str] = set()  # the checks that are about all its rows, so that their parts add nothing
        for fact in sentence.facts:
            if (check := _topic(fact) if fact.working else fact.check) not in whole:
                shown[check].update(ids if fact.rows is None else map(ids.__getitem__, fact.rows))
                whole.update([check] * (fact.rows is None))
    return shown


def _topic(fact: Fact) -> str:
    """Where the amounts are too many to give, counting their currencies stands in for them."""
    if fact.check == "indicator":
        return why(fact.working)
    return "amount" if fact.check == "count" and "currencies" in fact.working else fact.check


def _story(
    case: Scope, subject: Subject, rows: Sequence[Row], proven: Sequence[CheckedSentence], shown: Shown
) -> dict[str, bool]:
    wanted = habits(case)
    told = {fact.working for each in proven for fact in each.facts if fact.check == "habit"} if wanted else set()
    return {
        ALERT: "alert" in shown or not is_quotable(subject.account),
        USUAL: usual_period(subject, case.since) is None or _says_what_is_usual(rows, proven),
        ATTEMPTS: shown["attempt"].issuperset([row.id for row in within(subject.attempts, case.since, case.until)]),
        REVERSALS: not any(
            shown["reversal"].isdisjoint((original.id, undoing.id))
            for original, undoing, _ in subject.reversals
            if case.since <= original.timestamp < case.until or case.since <= undoing.timestamp < case.until
        ),
        HABITS: wanted <= told,
    }


def _says_what_is_usual(window: Sequence[Row], proven: Sequence[CheckedSentence]) -> bool:
    """Some sentence counts or totals the transfers of another period."""
    inside = {row.id for row in window}
    return any(
        inside.isdisjoint(each.transaction_ids)
        and not each.indicators
        and any(fact.check == "count" or fact.working.startswith("sum") for fact in each.facts)
        and any(fact.check == "date" for fact in each.facts)
        for each in proven
    )


def _has_a_lead(proven: Sequence[CheckedSentence]) -> bool:
    """A sentence that gives the customer and the sums at issue has said why the note was written."""
    return any({"customer", "amount"} <= {fact.check for fact in each.facts} for each in proven)


def _tells_of_earlier_alerts(sentence: CheckedSentence) -> bool:
    return {fact.check for fact in sentence.facts} == {"earlier"}


def _says_who(subject: Subject, proven: Sequence[CheckedSentence]) -> bool:
    names = [subject.account, subject.customer.name if subject.customer else ""]
    return all(any(name in sentence.text for sentence in proven) for name in names if is_quotable(name))


def _says_where(subject: Subject, proven: Sequence[CheckedSentence]) -> bool:
    """A counterparty, a count of them, a place or a country."""
    return any(
        fact.check in ("country", "location")
        or (fact.check == "count" and _PARTIES.search(fact.working) is not None)
        or (fact.check == "account" and sentence.text[fact.start : fact.end].strip("“”") not in subject.own)
        for sentence in proven
        for fact in sentence.facts
    )


def _has_counterparty(rows: Sequence[Row], subject: Subject) -> bool:
    return any(not subject.is_own_move(row) and is_quotable(row.sender) and is_quotable(row.receiver) for row in rows)


def _have_channels(rows: Sequence[Row], subject: Subject) -> bool:
    labels = {row.channel for row in rows if not subject.is_own_move(row)}
    return bool(labels) and all(map(is_quotable, labels))
