"""Claims that rest on the customer's record, on the case or on the indicators."""

from collections.abc import Sequence
from datetime import date, timedelta
from functools import lru_cache
from typing import assert_never

from tieout.domain.alerts import days_of
from tieout.domain.channels import words_of
from tieout.domain.indicators.selection import Activity
from tieout.domain.indicators.tracing import Traces
from tieout.domain.ledger import Reach, Relation, Row, Subject, within
from tieout.domain.proof.checker.claims import expected
from tieout.domain.proof.checker.conditions import says
from tieout.domain.proof.checker.truth import Truth, every, fits
from tieout.domain.proof.scene import Scene
from tieout_contracts import statements as s

_INSTANT = timedelta(microseconds=1)
RELATIONS = {s.Entry[relation.name]: relation for relation in Relation}
_AROUND = timedelta(days=31)  # a row can be part of a pattern whose other rows are not cited


def is_on_record(record: s.Record, cited: Sequence[Row], scene: Scene) -> Truth:
    if isinstance(record, s.Flagged):
        return _is_flagged(record.indicator, cited, scene)
    if isinstance(record, s.Shared):
        return _is_shared(record, cited, scene)
    if isinstance(record, s.Holder):
        return _is_holder(record, scene)
    if isinstance(record, s.CaseRecord):
        return _is_of_the_case(record, scene)
    if (customer := scene.subject.customer) is None:
        return None
    match record:
        case s.OnRecord():
            values = entries(record.entry, scene.subject)
            return record.text.casefold() in [value.casefold() for value in values] if values else None
        case s.Happened(event, period):
            day = customer.date_of_birth if event is s.Event.BORN else customer.opened
            return None if day is None else (period.first or day) <= day <= (period.last or day)
        case s.Has(s.Quantity.EXPECTED, figure):
            return next((unit == figure.currency and fits(amount, figure) for amount, unit in expected(scene)), None)
        case s.Has(quantity, figure):
            numbers = [len(set(customer.accounts))] if quantity is s.Quantity.ACCOUNTS else ages(cited, scene)
            outcomes = {fits(number, figure) for number in numbers}
            return outcomes.pop() if len(outcomes) == 1 else None
        case s.IsKind():
            return None if customer.kind is None else customer.kind is record.of
        case s.Exposed():
            return None if customer.pep is None else customer.pep is record.is_so
    assert_never(record)


def _is_flagged(indicator: str, cited: Sequence[Row], scene: Scene) -> Truth:
    shown = set(scene.case.matches.get(indicator, ())) if scene.case else set()
    return scene.book.holds(indicator, scene.subject, [row for row in cited if row.id in shown]) or None


def _is_shared(record: s.Shared, cited: Sequence[Row], scene: Scene) -> Truth:
    if not cited:
        return None
    texts = [(row.description, row.receiver_name if row.sender in scene.own else row.sender_name) for row in cited]
    records = [entries(record.entry, scene.subject)] if record.entry else []
    return all(any(has_words(text, record.text) for text in either) for either in (*texts, *records))


def _is_holder(record: s.Holder, scene: Scene) -> Truth:
    if record.account in scene.own or (holder := scene.holders.get(record.account)) is None:
        return None
    amount, currency = holder.expected_monthly_amount, holder.expected_currency
    on_record = (
        holder.name,
        holder.occupation,
        holder.address,
        holder.opened,
        amount and s.Figure(amount, currency=currency or ""),
    )
    said = (record.name, record.occupation, record.address, record.joined, record.expected)
    return every([each == known if known else None for each, known in zip(said, on_record, strict=True) if each])


def has_words(text: str, words: str) -> bool:
    return not _spaced(words).isspace() and _spaced(words) in _spaced(text)


@lru_cache(maxsize=1024)
def _spaced(text: str) -> str:
    return f" {' '.join(words_of(text))} "


def _is_of_the_case(record: s.Alerted | s.AlertedBefore | s.EarlierAlerts | s.Habitual, scene: Scene) -> Truth:
    if (case := scene.case) is None:
        return None
    zone = scene.subject.zone
    if isinstance(record, s.Alerted):
        is_ours = (record.account, record.period) == (scene.subject.account, days_of(case.since, case.until, zone))
        return (
            is_ours and record.zone in ("", str(zone)) and (record.reason is None or says(case.reason, record.reason))
        )
    if isinstance(record, s.Habitual):
        habit = case.habits.get(record.indicator)
        return (habit.months, habit.of) == (record.months, record.of) if habit else None
    if case.earlier is None:
        return None
    if isinstance(record, s.EarlierAlerts):
        return fits(len(case.earlier), record.figure)
    return any(
        (each.id, days_of(each.since, each.until, zone), each.outcome) == (record.id, record.period, record.outcome)
        and (record.reason is None or says(each.reason, record.reason))
        for each in case.earlier
    )


def entries(entry: s.Entry, subject: Subject) -> Sequence[str]:
    if entry is s.Entry.ACCOUNT:
        return subject.customer.accounts if subject.customer else ()
    if entry in RELATIONS:
        return [each.name for each in subject.related if each.relation is RELATIONS[entry]]
    return [value] if (value := getattr(subject.customer, entry.value, "")) else []


def ages(cited: Sequence[Row], scene: Scene) -> list[int]:
    """At each end of the time that the sentence can be about."""
    born, rows = scene.subject.customer and scene.subject.customer.date_of_birth, cited or scene.history
    moments = [scene.case.since, scene.case.until - _INSTANT] if scene.case else [row.timestamp for row in rows]
    days = [each.astimezone(scene.subject.zone).date() for each in moments[:1] + moments[-1:]]
    return [_age(born, day) for day in days] if born else []


def _age(born: date, day: date) -> int:
    return day.year - born.year - ((day.month, day.day) < (born.month, born.day))


def shows(indicator: str | None, rows: Sequence[Row], scene: Scene) -> Truth:
    if indicator is not None:
        return scene.book.holds(indicator, scene.subject, rows)
    return None if (found := matched(rows, scene)) is None else not found


def matched(rows: Sequence[Row], scene: Scene) -> list[str] | None:
    """The indicators that any of the rows help to show, searching all of the account's rows around them."""
    subject, case, ids = scene.subject, scene.case, {row.id for row in rows}
    if case and (found := [name for name, shown in case.matches.items() if not ids.isdisjoint(shown)]):
        return found
    since, until = (case.since, case.until) if case else (rows[0].timestamp - _AROUND, rows[-1].timestamp + _AROUND)
    searched = within(subject.rows, since, until)
    if not ids <= {row.id for row in searched}:
        return None
    if case:
        # A match lists its best rows, not all that could show it, so only a window with none clears any row.
        return None if case.matches else []
    if scene.links is None:
        return None
    traces, reached = Traces(scene.book.reference.tracer, subject, since, until), dict[Reach, Sequence[Row] | None]()
    for reaches in traces.search(reached):
        reached.update(scene.links(reaches))
    activity, last_day = Activity.between(subject, since, until, traces), scene.day(rows[-1])
    proposed = {
        each.id: scene.book.checks[each.id].find(activity)
        for each in scene.book.pack.indicators
        if each.applies_on(last_day)
    }
    holding = {name: shown for name, shown in proposed.items() if scene.book.holds(name, subject, shown)}
    found = [name for name, shown in holding.items() if any(row.id in ids for row in shown)]
    return found or (None if holding or traces.cut_short or activity.cut_short else [])
