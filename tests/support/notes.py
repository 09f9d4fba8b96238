"""Cases for the writer, and its loop with the verifier, over a ledger held in memory."""

from collections import defaultdict
from datetime import UTC

from tests.support.indicators import BOOK, PACK, MemoryLedger
from tieout.domain.alerts import EarlierAlert, main_parties, onward_reaches
from tieout.domain.ledger import Attempt, window, within
from tieout.domain.proof import CaseView, Scene
from tieout.indicators.service import Assessor
from tieout.verifier.cases import check_case
from tieout.writer.items import Brief
from tieout.writer.notes import next_draft
from tieout_contracts.casework import ReturnedCase, Risk, ScoredCase
from tieout_contracts.statements import Outcome

_ASSESSOR = Assessor(BOOK)


def cases_of(rows, alerts, customers=(), zone=UTC):
    """The writer's brief for each alert, with the indicators that really match."""
    ledger, by_id = MemoryLedger(rows, customers), {row.id: row for row in rows if not isinstance(row, Attempt)}
    holders, on_account = {account: each for each in customers for account in each.accounts}, defaultdict(list)
    for alert in (alerts := list(alerts)):
        since, until = window(alert, zone)
        on_account[alert.account].append(EarlierAlert(since, alert.id, until, alert.reason, Outcome.CLOSED))
    for alert in alerts:
        since, until = window(alert, zone)
        subject = ledger.subject(alert.account, zone)
        scored = ScoredCase(
            alert=alert.model_dump(),
            since=since,
            until=until,
            zone=str(zone),
            position=1,
            pack=f"aml@{PACK.version}",
            cause="new alert",
            risk=Risk(score=0.5, model="none"),
        )
        case = _ASSESSOR.assess(scored, ledger.check(alert.account, since, until, zone))
        main = {account: holders[account] for account in main_parties(subject, case, by_id) if account in holders}
        earlier = sorted(each for account in subject.accounts for each in on_account[account] if each.since < since)
        sent = [row for reach in onward_reaches(subject, case, main, by_id) for row in _along(reach, ledger)]
        yield Brief(case, subject, BOOK, by_id, main, earlier, sent)


def _along(reach, ledger):
    rows = within(ledger.histories[reach.account], reach.first, reach.last)
    return [row for row in rows if (row.sender == reach.account) == reach.sent]


def check(draft, brief):
    """Each sentence keeps its sources, which a finished case drops."""
    checked = check_case(draft, scene_of(brief))
    pairs = zip(checked.sentences, draft.draft, strict=True)
    sentences = tuple(a.model_copy(update={"sources": b.sources}) for a, b in pairs)
    return checked.model_copy(update={"sentences": sentences})


def scene_of(brief):
    return Scene(brief.subject, brief.book, brief.others, brief.holders, CaseView.of(brief.case, brief.earlier))


async def rounds(brief, author=None):
    """Each draft as the verifier left it. The last is the finished case."""
    checked = [check(await next_draft(brief, author), brief)]
    while isinstance(checked[-1], ReturnedCase):
        checked.append(check(await next_draft(brief._replace(case=checked[-1]), author), brief))
    return checked


def is_verified(case):
    return not case.omissions and not any(sentence.errors for sentence in case.sentences)
