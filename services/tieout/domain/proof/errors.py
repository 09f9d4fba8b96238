"""Tells an analyst why a sentence is not proven, and what the ledger has."""

from collections.abc import Sequence
from decimal import Decimal
from fractions import Fraction
from itertools import pairwise
from typing import Literal

from tieout.domain.english.countries import country_words
from tieout.domain.english.dates import day_words
from tieout.domain.ledger import Row
from tieout.domain.money import Money, minor_units, totals
from tieout.domain.plurals import counted
from tieout.domain.proof.checker import Failed, claims, records
from tieout.domain.proof.checker.conditions import test_of
from tieout.domain.proof.checker.truth import Number, elapsed
from tieout.domain.proof.facts import check_of
from tieout.domain.proof.marks import Marked, Point, bare
from tieout.domain.proof.scene import Scene
from tieout.domain.proof.wording.terms import listing, quoted
from tieout_contracts import statements as s
from tieout_contracts.proof import ProofError

Kind = Literal["false", "unreadable", "uncited"]
Span = tuple[int, int]
_MOST_QUOTED, _MOST_LISTED, _MOST_COMPARED = 200, 5, 200
_SILENT = {
    "channel": "the ledger gives no known channel for {}",
    "country": "the ledger gives no country for {}",
    "location": "the ledger gives no location for {}",
    "account": "the records do not say that of the party to {}",
    "amount": "{} is in another currency, and currencies are never compared",
    "order": "the ledger has no time of day that puts {} in order",
    "duration": "the ledger has no time of day for {}",
    "time": "the ledger has no time of day for {}",
    "share": "the amounts are not in one currency, or there is nothing to compare them with",
    "count": "the ledger does not give that for all of {}, or they are in several currencies",
    "date": "the ledger does not reach that date, or there is no case to give the period",
    "customer": "the customer's record does not say",
    **dict.fromkeys(("alert", "earlier", "habit"), "there is no case that says so"),
    "reversal": "only the customer's own accounts are known whole",
    "unmatched": "only a search that found no indicator at all can show that",
}


def error(kind: Kind, check: str, text: str, span: Span | None, reason: str, ledger: str = "") -> ProofError:
    start, end = span if span and span[0] < span[1] else (0, len(text))
    claimed = text[start:end][:_MOST_QUOTED] if span and span[0] < span[1] else ""
    words = f"“{claimed}”" if claimed else "The sentence"
    lead = {"false": f"{words} does not hold: ", "unreadable": f"{words} cannot be checked: ", "uncited": ""}[kind]
    return ProofError(
        check=check, kind=kind, message=f"{lead}{reason}.", start=start, end=end, claimed=claimed, ledger=ledger
    )


def uncited(text: str, marked: Marked, groups: Sequence[Sequence[Row]], missing: Sequence[Row]) -> ProofError:
    ids = [row.id for row in missing]
    place = next(n for n, rows in enumerate(groups) if missing[0] in rows)
    wanting = [
        span for (n, point), span in marked.spans.items() if isinstance(point, s.Among) and place in point.options
    ]
    wanting += [
        span for (n, point), span in marked.spans.items() if n == place and isinstance(point, s.Totals | s.Measured)
    ]
    span = wanting[0] if wanting else None
    what = f"“{text[span[0] : span[1]][:_MOST_QUOTED]}”" if span else "this"
    rows = f"row {ids[0]}" if len(ids) == 1 else f"these {len(ids):,} rows: {some(ids, 20)}"
    return error("uncited", "completeness", text, span, f"To prove {what}, also cite {rows}").model_copy(
        update={"transaction_ids": tuple(ids)}
    )


def failed(
    text: str, marked: Marked, failure: Failed, cited: Sequence[Row], scene: Scene, *, is_false: bool
) -> ProofError:
    place, point, rows = len(failure.groups), failure.point, failure.rows
    if point is None and failure.refuted:
        point, rows = _nearest(marked.statement.groups[place], failure, cited, scene)
    check = check_of(point) if point else "transaction"
    span = (marked.spans.get((place, point)) or marked.spans.get((None, point))) if point else None
    if not failure.refuted:
        reason = (
            _SILENT[check].format(some([row.id for row in rows]))
            if check in _SILENT
            else "only the customer's own accounts are known whole"
        )
        return error("unreadable", check, text, span, reason)
    found = _found(point, rows, failure, scene) if point else "no such transfer"
    if is_false:
        return error("false", check, text, span, f"the ledger has {found}", found)
    return error(
        "unreadable",
        check,
        text,
        span,
        f"it can be taken in several ways, and in one the ledger has {found}; say exactly which transfers are meant",
        found,
    )


def _nearest(group: s.Group, failure: Failed, cited: Sequence[Row], scene: Scene) -> tuple[Point | None, Sequence[Row]]:
    """The cited row that comes nearest to being the transfer, and the first thing wrong with it."""
    tests = [(condition, test_of(condition, failure.groups, scene)) for condition in group.conditions]
    misses = [([each for each, test in tests if test(row) is False], row) for row in cited[:_MOST_COMPARED]]
    sizes = [figure.value for claim in group.claims if isinstance(claim, s.Totals) for figure in claim.figures]
    wrong, row = min(
        misses, key=lambda miss: len(miss[0]) + 2 * bool(sizes and miss[1].amount not in sizes), default=([], None)
    )
    return (wrong[0], [row]) if wrong and row and group.extent is not s.Extent.KNOWN else (None, ())


def some(items: Sequence[object], most: int = _MOST_LISTED) -> str:
    shown = [str(each) for each in items[:most]] + ([f"{len(items) - most:,} more"] if len(items) > most else [])
    return listing(shown) if shown else "none"


def _rounded(value: Number, decimals: int = 2) -> Decimal:
    return Decimal(round(Fraction(value) * 10**decimals)).scaleb(-decimals)


def _found(point: Point, rows: Sequence[Row], failure: Failed, scene: Scene) -> str:
    if not isinstance(point, s.Record | s.Shows) and not claims.threshold_is_right(point, scene):
        thresholds = [Money(each.amount, each.currency) for each in scene.book.pack.thresholds]
        return f"a reporting threshold of {some(thresholds)}"
    if not rows and isinstance(point, s.Claim) and not isinstance(point, s.Count):
        return "no such transfer"
    match point:
        case s.Count(of):
            ids = f" ({some([row.id for row in rows])})" if rows and of is s.Counted.TRANSFERS else ""
            return (
                f"{counted(len(rows), 'such transfer')}{ids}"
                if of is s.Counted.TRANSFERS
                else f"{claims.count(of, rows, scene):,} {of.replace('_', ' ')}"
            )
        case s.Totals():
            return f"{some(totals(rows))} in {counted(len(rows), 'transfer')} ({some([row.id for row in rows])})"
        case s.Measured(statistic) if len(totals(rows)) == 1:
            currency = rows[0].currency
            return (
                f"{Money(_rounded(claims.statistic(statistic, rows), minor_units(currency)), currency)} as the"
                f" {statistic}"
            )
        case s.Spans():
            return f"the first on {day_words(scene.day(rows[0]))} and the last on {day_words(scene.day(rows[-1]))}"
        case s.Lasts(duration) | s.Spaced(duration):
            pairs = pairwise(rows) if isinstance(point, s.Spaced) else [(rows[0], rows[-1])]
            gaps = [f"{_rounded(elapsed(*pair, duration.unit, scene) or 0, 1).normalize():f}" for pair in pairs]
            return f"{some(gaps)} {duration.unit.replace('_', ' ')}s between them"
        case s.Compared() if found := claims.compared(point, rows, failure.groups, scene):
            return (
                f"a difference of {Money(_rounded(found[0]), found[1])}"
                if found[1]
                else f"{_rounded(found[0] * 100, 1)}%"
            )
        case s.Shows(None):
            return f"them in {some(records.matched(rows, scene) or [])}"
        case s.Shows(indicator):
            return f"no {indicator} in {some([row.id for row in rows])}"
        case s.OnRecord() | s.Happened() | s.Has() | s.IsKind() | s.Exposed():
            return f"{_on_record(point, rows, scene)} on the customer's record"
        case s.Alerted() | s.AlertedBefore() | s.EarlierAlerts() | s.Habitual() | s.Flagged():
            return "something else in the case's record"
        case s.Holder():
            return "something else on that customer's record"
        case s.Shared():
            return "other names and references"
        case s.Monthly(_, period):
            total, currency = totals(rows)[0]
            average = _rounded(Fraction(total) / (claims.months_in(period) or 1), minor_units(currency))
            return f"an average of {Money(average, currency)} a month"
        case s.Each(condition):
            test = test_of(condition, failure.groups, scene)
            rows = [row for row in rows if test(row) is False]
    return some([*(f"{row.id} {_of_row(bare(point), row, scene)}" for row in rows[:3]), *rows[3:]], 3)


def _on_record(record: s.Record, cited: Sequence[Row], scene: Scene) -> object:
    customer = scene.subject.customer
    assert customer, "with no record nothing is refuted"
    match record:
        case s.OnRecord(entry):
            return some(records.entries(entry, scene.subject))
        case s.Happened(event):
            return customer.date_of_birth if event is s.Event.BORN else customer.opened
        case s.Has(quantity):
            others = records.ages(cited, scene)[:1] if quantity is s.Quantity.AGE else customer.accounts
            return some(claims.expected(scene) if quantity is s.Quantity.EXPECTED else others)
    return f"a {customer.kind}" if isinstance(record, s.IsKind) else "the opposite"


def _of_row(point: Point, row: Row, scene: Scene) -> str:
    match check_of(point):
        case "amount" | "currency":
            return f"for {Money(row.amount, row.currency)}"
        case "date":
            return f"on {scene.day(row):%A} {day_words(scene.day(row))}"
        case "order" | "time":
            return f"at {scene.local(row):%H:%M} on {day_words(scene.day(row))}"
        case "channel":
            return f"by {row.channel}" + (
                f" from {row.sender_name or row.sender}" if isinstance(point, s.PaidIn) and row.sender else ""
            )
        case "country":
            return " to ".join(
                [
                    f"{lead}{country_words(code) or code or 'nowhere'}"
                    for lead, code in (("from ", row.sender_country), ("", row.receiver_country))
                ]
            )
        case "reference":
            return f"with the reference {quoted(row.description)}" if row.description else "with no reference"
        case "location":
            return f"at {row.location or 'no location'}"
    return (
        f"from {row.sender_name or row.sender or 'no named party'} to"
        f" {row.receiver_name or row.receiver or 'no named party'}"
    )
