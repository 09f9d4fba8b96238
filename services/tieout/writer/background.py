"""The sentences that rest on records: the alert, the customer, the indicators' matches and earlier alerts."""

from collections.abc import Iterable, Iterator
from decimal import Decimal
from itertools import islice

from tieout.domain import coverage
from tieout.domain.alerts import days_of
from tieout.domain.english.countries import country_words
from tieout.domain.ledger import Row
from tieout.domain.proof import Scene
from tieout.domain.proof.checker.claims import expected
from tieout.domain.proof.checker.records import RELATIONS, ages, entries
from tieout.domain.proof.wording.terms import is_quotable
from tieout.writer.figures import figure, quote
from tieout.writer.items import Brief, Item, Paragraph, ids
from tieout_contracts import statements as s
from tieout_contracts.ledger import Customer

_MOST_ACCOUNTS, _MOST_RELATED, _MOST_ALERTS, _MOST_IN_A_SENTENCE = 8, 4, 3, 6
_OLDER = 60


def _item(paragraph: Paragraph, topics: tuple[str, ...], *records: s.Record) -> Item:
    return Item(s.Statement(records=records), (), paragraph, topics)


def opening(brief: Brief, scene: Scene, *, with_zone: bool) -> Iterator[Item]:
    case, account = brief.case, brief.subject.account
    if customer := brief.subject.customer:
        who, how_long = tuple(_identity(customer, scene)), tuple(_relationship(customer, scene))
        for records in [who + how_long] if len(who + how_long) <= _MOST_IN_A_SENTENCE else [who, how_long]:
            yield from [_item(Paragraph.SUBJECT, (coverage.WHO,), *records)] if records else ()
    if is_quotable(account):
        alert = s.Alerted(
            account,
            days_of(case.since, case.until, scene.subject.zone),
            quote(case.alert.reason),
            str(scene.subject.zone) * with_zone,
        )
        yield _item(Paragraph.SUBJECT, (coverage.WHO, coverage.ALERT), alert)


def _entries(entry: s.Entry, scene: Scene, most: int = 1) -> Iterator[s.OnRecord]:
    texts = filter(is_quotable, dict.fromkeys(entries(entry, scene.subject)))
    return (s.OnRecord(entry, text) for text in islice(texts, most))


def _identity(customer: Customer, scene: Scene) -> Iterator[s.Record]:
    yield from _entries(s.Entry.NAME, scene)
    if customer.kind:
        yield s.IsKind(customer.kind)
    yield from _entries(s.Entry.OCCUPATION, scene)
    if born := customer.date_of_birth:
        yield s.Happened(s.Event.BORN, s.Period(born, born))
        years = set(ages((), scene))
        if min(years) >= (_OLDER if len(years) > 1 else 1):  # two if a birthday falls in the window
            bound = s.Bound.EXACTLY if len(years) == 1 else s.Bound.AT_LEAST
            yield s.Has(s.Quantity.AGE, s.Figure(Decimal(min(years)), bound))
    yield from _entries(s.Entry.ADDRESS, scene)
    if country_words(customer.country):
        yield s.OnRecord(s.Entry.COUNTRY, customer.country)


def _relationship(customer: Customer, scene: Scene) -> Iterator[s.Record]:
    if customer.opened:
        yield s.Happened(s.Event.JOINED, s.Period(customer.opened, customer.opened))
    if len(scene.own) > _MOST_ACCOUNTS:
        yield s.Has(s.Quantity.ACCOUNTS, s.Figure(Decimal(len(set(customer.accounts)))))
    elif len(scene.own) > 1:
        yield from _entries(s.Entry.ACCOUNT, scene, _MOST_ACCOUNTS)
    for entry in RELATIONS if scene.subject.related else ():
        yield from _entries(entry, scene, _MOST_RELATED)
    yield from _entries(s.Entry.RISK_RATING, scene)
    if customer.pep:
        yield s.Exposed(is_so=True)
    yield from (s.Has(s.Quantity.EXPECTED, figure(each)) for each in expected(scene))


def fellows(brief: Brief, told: Iterable[Row]) -> Iterator[Item]:
    """What the bank knows of the other customers who are party to the events, unless they are a crowd."""
    if not coverage.red_flags(brief.case):
        return
    accounts = dict.fromkeys(party for row in told for party in (row.sender, row.receiver))
    known = [(account, brief.holders[account]) for account in accounts if account in brief.holders]
    for account, holder in known if len(known) <= _MOST_RELATED else ():
        if is_quotable(account) and is_quotable(holder.name) and (holder.opened or holder.address):
            amount, currency = holder.expected_monthly_amount, holder.expected_currency
            texts = [each if is_quotable(each) else "" for each in (holder.occupation, holder.address)]
            usual = s.Figure(amount, currency=currency) if isinstance(amount, Decimal) and amount and currency else None
            yield _item(Paragraph.LINKS, (), s.Holder(account, holder.name, texts[0], texts[1], holder.opened, usual))


def red_flags(brief: Brief) -> Iterator[Item]:
    """What the matches are, in plain words. Their figures are the events', since a rule takes in ordinary rows too."""
    if not (names := coverage.red_flags(brief.case)):
        return
    wanted = {name for match in brief.case.indicators if match.id in names for name in match.transaction_ids}
    own = [row for row in (*brief.subject.rows, *brief.subject.attempts) if row.id in wanted]
    rows = sorted(own + [brief.others[name] for name in wanted.difference(ids(own))])
    whole = {match.id for match in brief.case.indicators if len(match.transaction_ids) == len(rows)}
    holding = tuple([name for name in names if name in whole or brief.book.holds(name, brief.subject, rows)])
    statement = s.Statement(records=tuple(map(s.Flagged, names)))
    yield Item(statement, ids(rows), Paragraph.TOTALS, tuple(map(coverage.why, names)), holding)


def habits(brief: Brief) -> Iterator[Item]:
    alike: dict[tuple[int, int], list[str]] = {}
    wanted = coverage.habits(brief.case)
    for match in brief.case.indicators:
        if match.habit and match.id in wanted:
            alike.setdefault((match.habit.months, match.habit.of), []).append(match.id)
    for times, names in alike.items():
        yield _item(Paragraph.USUAL, (coverage.HABITS,), *[s.Habitual(name, *times) for name in names])


def earlier_alerts(brief: Brief) -> Iterator[Item]:
    """The latest, and before them any that was escalated."""
    told = sorted(brief.earlier, key=lambda each: each.outcome is s.Outcome.ESCALATED)[-_MOST_ALERTS:]
    alerts = [
        s.AlertedBefore(each.id, days_of(each.since, each.until, brief.subject.zone), each.outcome, quote(each.reason))
        for each in brief.earlier
        if each in told and is_quotable(each.id)
    ]
    if brief.earlier:
        count = s.EarlierAlerts(s.Figure(Decimal(len(brief.earlier))))
        yield _item(Paragraph.EARLIER_ALERTS, (coverage.EARLIER_ALERTS,), count, *alerts)
