"""Says of each pattern found how strong it is, whether it is a habit, and which figures it turns on."""

from collections.abc import Mapping, Sequence

from tieout.domain.currency_deals import is_one_deal
from tieout.domain.indicators import IndicatorBook
from tieout.domain.indicators.figures import figures_of
from tieout.domain.indicators.habits import Habits
from tieout.domain.indicators.payees import goes_to_strangers
from tieout.domain.indicators.selection import Activity, Selection
from tieout.domain.knowledge.aml import Stronger
from tieout.domain.knowledge.aml_rules import TotalRule
from tieout.domain.ledger import Row, Subject
from tieout.indicators.matching import PatternFound, WindowReport
from tieout_contracts.casework import Habit, IndicatorMatch, Strength

MOST_ROWS_LISTED = 500
_RANK = list(Strength).index


class Describer:
    def __init__(self, book: IndicatorBook) -> None:
        self._book = book
        indicators = book.pack.indicators
        self._citations = {each.id: book.pack.cite(each) for each in indicators}
        self._stronger = {
            each.id: [(step, Selection(step.transfers, book.reference)) for step in each.stronger]
            for each in indicators
        }

    def matches(self, report: WindowReport) -> list[IndicatorMatch]:
        window, earlier = report.activity, Habits(self._book, report.activity, report.since)
        habits = {each.indicator.id: earlier.of(each.indicator.id, each.rows) for each in report.found}
        # Months of activity that the customer's record does not account for excuse nothing.
        may_excuse = not any(map(_is_above_profile, report.found))
        unusual = {name: not (habit and may_excuse) for name, habit in habits.items()}
        return [
            self._match(each, window, self._strength(each, window, unusual), habits[each.indicator.id], earlier)
            for each in report.found
        ]

    def _match(
        self, finding: PatternFound, window: Activity, strength: Strength, habit: Habit | None, earlier: Habits
    ) -> IndicatorMatch:
        indicator, rows = finding
        listed = self._excerpt(finding, window.subject) if len(rows) > MOST_ROWS_LISTED else rows
        threshold = self._book.reference.thresholds.get(rows[0].currency) if indicator.cite_threshold else None
        figures = figures_of(indicator, rows, window, self._book)
        limit = figures.limit if figures and figures.limit and figures.limit > max(row.amount for row in rows) else None
        is_routine = not habit and (earlier.straddles(rows, limit) if limit else earlier.is_routine(indicator.id, rows))
        is_routine |= indicator.rule.kind == "cycle" and len(rows) == 2 and is_one_deal(rows[0], rows[1])
        return IndicatorMatch(
            id=indicator.id,
            title=indicator.title,
            transaction_ids=tuple([row.id for row in listed]),
            citation=self._book.pack.cite(threshold) if threshold else self._citations[indicator.id],
            found=None if listed is rows else len(rows),
            strength=min(strength, Strength.MODERATE, key=_RANK) if is_routine else strength,
            habit=habit,
            is_routine=is_routine,
            figures=figures,
        )

    def _strength(self, finding: PatternFound, window: Activity, unusual: Mapping[str, bool]) -> Strength:
        """`unusual` says of every match whether it is more than a habit."""
        indicator, subject = finding.indicator, window.subject
        steps = [(step, select) for step, select in self._stronger[indicator.id] if _applies(step, subject, unusual)]
        if any(step.to_strangers for step, _ in steps) and not goes_to_strangers(window, self._book.reference):
            steps = [(step, select) for step, select in steps if not step.to_strangers]
        shown = Activity(subject, finding.rows if steps else ())
        reached = (step.strength for step, select in steps if _are_enough(select(shown), step, subject))
        strength = max((indicator.strength, *reached), key=_RANK)
        return strength if unusual[indicator.id] else min(strength, indicator.strength_as_habit, key=_RANK)

    def _excerpt(self, finding: PatternFound, subject: Subject) -> Sequence[Row]:
        """The first rows, or the first of each direction, if they show the pattern by themselves. Otherwise all."""
        own = Activity(subject, finding.rows)
        half = MOST_ROWS_LISTED // 2
        excerpts = (finding.rows[:MOST_ROWS_LISTED], sorted(own.credits[:half] + own.debits[:half]))
        return next((rows for rows in excerpts if self._book.holds(finding.indicator.id, subject, rows)), finding.rows)


def _applies(step: Stronger, subject: Subject, unusual: Mapping[str, bool]) -> bool:
    is_pep = subject.customer is not None and bool(subject.customer.pep)
    return all(map(unusual.get, step.beside)) and step.without.isdisjoint(unusual) and (is_pep or not step.pep)


def _are_enough(rows: Sequence[Row], step: Stronger, subject: Subject) -> bool:
    accounts = subject.own.intersection(party for row in rows for party in (row.sender, row.receiver))
    return len(rows) >= step.at_least and len(accounts) >= step.on_accounts


def _is_above_profile(finding: PatternFound) -> bool:
    rule = finding.indicator.rule
    return isinstance(rule, TotalRule) and rule.reaches == "expected_monthly_amount"
