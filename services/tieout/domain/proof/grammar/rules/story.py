"""The shapes of a note's own sentences about transfers, as `wording/story/sentences.py` tells them."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import date, timedelta
from decimal import Decimal
from typing import Literal, NamedTuple

from tieout.domain.proof.grammar.engine import Symbol
from tieout.domain.proof.grammar.rules import story_groups as t
from tieout.domain.proof.grammar.rules.story_groups import NO_YEAR, Points, Told
from tieout.domain.proof.wording.story.sentences import OWNERS
from tieout_contracts import statements as s


class Clause(NamedTuple):
    owner: s.Owner
    told: Told
    extent: s.Extent | None = None  # where it has words of its own


class Yardstick(NamedTuple):
    ratio: s.Figure
    period: s.Period | int  # or so many months just before
    apart: Points = ()


STORY, CLAUSE, OWNER = Symbol[s.Statement]("story"), Symbol[Clause]("told_clause"), Symbol[s.Owner]("told_owner")
PHRASES, MATCHES, PARTS = (Symbol[tuple[Told, ...]](f"told_{name}") for name in ("phrases", "matches", "parts"))
EXPECTED, SHARE, APART = (Symbol[Points](f"told_{name}") for name in ("expected", "share", "apart"))
YARDSTICK, VERB = Symbol[Yardstick]("told_yardstick"), Symbol[tuple[s.Way, ...]]("told_verb")
Part = Literal[s.Entry.NAME, s.Entry.ADDRESS]
PART = Symbol[Part]("told_part")

_JOINT = "(, | and | , and | ; | ; and)"


def _group(told: Told, extent: s.Extent, *more: s.Condition, year: int = NO_YEAR) -> s.Group:
    points = [_in_year(each, year) for each in told.points]
    period = next((each.options[0] for each in points if isinstance(each, s.Dated)), s.Period(None, None))
    conditions = [each for each in points if isinstance(each, s.Condition)]
    claims = [replace(x, period=period) if isinstance(x, s.Monthly) else x for x in points if isinstance(x, s.Claim)]
    return s.Group(extent if told.is_counted else s.Extent.ONE, (*more, *conditions), tuple(claims))


def _in_year(point: s.Condition | s.Claim, year: int) -> s.Condition | s.Claim:
    match point:
        case s.Dated([s.Period(date() as day, _)]) if day.year == NO_YEAR:
            return s.Dated((s.Period(full := t.in_year(day.day, day.month, year) or day, full),))
    return point


def _period_of(group: s.Group) -> s.Period:
    return next((each.options[0] for each in group.conditions if isinstance(each, s.Dated)), s.Period(None, None))


def _year_of(group: s.Group) -> int:
    return last.year if (last := _period_of(group).last) else NO_YEAR


def _of_clause(clause: Clause, more: Points = ()) -> s.Group:
    owner, told, extent = clause
    flow = s.Flow(told.way or s.Way.EITHER, owner)
    return _group(told._replace(points=(*told.points, *more)), extent or s.Extent.ALL, flow)


for _owner, _words in OWNERS.items():
    OWNER.means(_owner, _words)
VERB.means((s.Way.IN,), "received")
VERB.means((s.Way.OUT, s.Way.WITHIN), "made | sent | attempted")
VERB.means(tuple(s.Way), "had")
PART.means(s.Entry.NAME, "name")
PART.means(s.Entry.ADDRESS, "address")


@CLAUSE.rule("[<when:told_when> ,] <owner:told_owner> <ways:told_verb> <told:told_phrase>")
def _clause(owner: s.Owner, ways: Sequence[s.Way], told: Told, when: Points = ()) -> Clause | None:
    return Clause(owner, told._replace(points=(*when, *told.points))) if told.way in ways else None


@CLAUSE.rule(
    "<when:told_when> , <told:told_phrase>",
    "On 21 March 2026, a cash withdrawal of {900|800}.00 USD was made at “Fresno”.",
)
def _with_no_doer(when: Points, told: Told) -> Clause:
    return Clause(s.Role.CUSTOMER, told._replace(points=(*when, *told.points)))


@CLAUSE.rule(
    "[<when:told_when> ,] <owner:told_owner> 's activity included <told:told_phrase>",
    "In March 2026, the account's activity included 2 cash deposits totalling {18,500|18,700}.00 USD. [T4 T5]",
)
def _selection(owner: s.Owner, told: Told, when: Points = ()) -> Clause:
    return Clause(owner, told._replace(points=(*when, *told.points)), s.Extent.CITED)


@CLAUSE.rule(
    "for context , <clause:told_clause>", "For context, in April 2026, the customer received {one credit|2 credits}. []"
)
def _context(clause: Clause) -> Clause:
    return clause._replace(extent=s.Extent.KNOWN)


EXPECTED.rule("<ratio:told_ratio> the expected monthly credits")(
    lambda ratio: (s.Compared(s.Comparison.SHARE, ratio, None),)
)
SHARE.rule("<ratio:told_ratio> those (incoming | outgoing) funds")(
    lambda ratio: (s.Compared(s.Comparison.SHARE, ratio, 0),)
)
APART.means((s.Not(s.Reversed()),), r"\( not counting reversed entries \)")


@YARDSTICK.rule(
    "<ratio:told_ratio> the monthly average for (<period:told_period> | the previous <number> months)"
    " [<apart:told_apart>]",
    "In April 2026, the customer received one credit, which is about {9.6|12}% of the monthly average for March 2026.",
)
def _yardstick(
    ratio: s.Figure, period: s.Period | None = None, number: Decimal = Decimal(0), apart: Points = ()
) -> Yardstick:
    return Yardstick(ratio, period or int(number), apart)


PHRASES.rule(f"<first:told_phrase> [{_JOINT} <more:told_phrases>]")(lambda first, more=(): (first, *more))


@PARTS.rule(f"<sum:told_sum> [<when:told_when>] [<traits:told_traits>] [{_JOINT} <more:told_parts>]")
def _parts(sum: s.Figure, when: Points = (), traits: Points = (), more: tuple[Told, ...] = ()) -> tuple[Told, ...]:
    return Told(None, False, (s.Sized(sum), *when, *traits)), *more


DECLINED = Symbol[Points]("told_declined")
DECLINED.means((s.Attempted(),), "; (it was | they were) not completed and moved no money")


@STORY.rule(
    "<clause:told_clause> [<declined:told_declined>]"
    " [, which is (<usual:told_yardstick> [and <expected:told_expected>] | <expected:told_expected>)]"
    " [(: | , among them) <parts:told_parts> | ; this included <parts:told_phrases>] .",
    "In March 2026, the customer received 2 wires: 1,200.00 USD on {2|3} March and 1,800.00 USD on 4 March.",
)
def _activity(
    clause: Clause,
    declined: Points = (),
    usual: Yardstick | None = None,
    expected: Points = (),
    parts: Sequence[Told] = (),
) -> s.Statement | None:
    whole = _of_clause(clause, tuple(each for each in (*declined, *expected) if each not in clause.told.points))
    groups = [whole]
    if usual:
        if not (period := _earlier(usual.period, _period_of(whole))):
            return None
        basis = _group(Told(None, True, (s.Dated((period,)), *usual.apart)), s.Extent.KNOWN, whole.conditions[0])
        groups = [basis, replace(whole, claims=(*whole.claims, s.Compared(s.Comparison.SHARE, usual.ratio, 0, period)))]
    within: tuple[s.Condition, ...] = (s.Among((len(groups) - 1,)), *([s.Attempted()] if declined else []))
    extent = s.Extent.KNOWN if whole.extent is s.Extent.KNOWN else s.Extent.ALL
    return s.Statement((*groups, *[_group(part, extent, *within, year=_year_of(whole)) for part in parts]))


def _earlier(period: s.Period | int, later: s.Period) -> s.Period | None:
    if isinstance(period, s.Period):
        return period
    if not (later.first and 0 < period < 120):
        return None
    year, month = divmod(12 * later.first.year + later.first.month - 1 - period, 12)
    return s.Period(date(year, month + 1, 1), later.first.replace(day=1) - timedelta(days=1)) if year > 0 else None


@STORY.rule(
    "<owner:told_owner> had <first:told_phrase> (, | and) <more:told_phrases> .",
    "The customer had no cheque deposits and no {cheque payments|cash withdrawals} in March 2026.",
)
def _absences(owner: s.Owner, first: Told, more: Sequence[Told]) -> s.Statement:
    when = tuple(each for each in more[-1].points if isinstance(each, s.Dated | s.InWindow))
    groups = [_of_clause(Clause(owner, told), when) for told in (first, *more[:-1])]
    return s.Statement((*groups, _of_clause(Clause(owner, more[-1]))))


@STORY.rule(
    "<clause:told_clause> ; it was reversed (<gap:told_figure> (minute | minutes) later | <when:told_when>)"
    " by an opposite entry of <sum:told_sum> [<traits:told_traits>]"
    " , so the two cancel out .",
    "{|On 4 March 2026, the customer received a wire of 1,800.00 USD; it was reversed on 4 March by an opposite entry"
    " of 1,800.00 USD, so the two cancel out.}",
)
def _reversal(
    clause: Clause, sum: s.Figure, gap: s.Figure | None = None, when: Points = (), traits: Points = ()
) -> s.Statement:
    original = _of_clause(clause)
    later = (s.Timed(s.Order.AFTER, 0, s.Duration(gap, s.Unit.MINUTE)),) if gap else when
    undoing = Told(None, False, (s.Sized(sum), *later, *traits))
    return s.Statement((original, _group(undoing, s.Extent.ONE, s.Undoes(0), year=_year_of(original))))


@STORY.rule(
    "for context , the ledger holds no transaction of <owner:told_owner> before the first on <day:told_day> .",
    "For context, the ledger holds no transaction of the customer before the first on {2|4} March 2026.",
)
def _first_entry(owner: s.Owner, day: date) -> s.Statement:
    begins = s.Spans(s.Period(day, day), s.Period(None, None))
    return s.Statement((s.Group(s.Extent.KNOWN, (s.Flow(s.Way.EITHER, owner),), (begins,)),))


@STORY.rule(
    "no indicator matched the <told:told_phrase> .", "{|No indicator matched the 8 transactions in March 2026.}"
)
def _all_clear(told: Told) -> s.Statement:
    return s.Statement((_of_clause(Clause(s.Role.CUSTOMER, told)),), (s.Shows(None, (0,)),))


@MATCHES.rule(f"<first:told_phrase> [, amounting to <share:told_share>] [{_JOINT} <more:told_matches>]")
def _matches(first: Told, share: Points = (), more: tuple[Told, ...] = ()) -> tuple[Told, ...]:
    return first._replace(points=(*first.points, *share)), *more


@STORY.rule(
    "<clause:told_clause> ; there were none <when:told_when> .",
    "In March 2026, the customer received one credit from “{Carl Moss|Bolt Ltd}”; there were none in April 2026.",
)
def _stopped(clause: Clause, when: Points) -> s.Statement:
    earlier = _of_clause(clause)
    same = tuple(each for each in earlier.conditions if not isinstance(each, s.Dated | s.InWindow))
    none = Told(None, True, (*when, s.Count(s.Counted.TRANSFERS, s.ZERO)))
    return s.Statement((earlier, _group(none, s.Extent.ALL, *same)))


@STORY.rule(
    "(this review [of <name:quoted>] concerns | taken by day , the activity included) <matches:told_matches>"
    " [; the (credits | debits) included <parts:told_phrases>] .",
    "This review of “Ana Ruiz” concerns 2 cash deposits totalling {18,500|18,700}.00 USD. [T4 T5]",
)
def _selections(matches: Sequence[Told], name: str = "", parts: Sequence[Told] = ()) -> s.Statement:
    groups = (*_selected(matches), *[_group(each, s.Extent.ALL, s.Among((len(matches) - 1,))) for each in parts])
    return s.Statement(groups, records=(s.OnRecord(s.Entry.NAME, name),) * bool(name))


def _selected(matches: Sequence[Told]) -> tuple[s.Group, ...]:
    return tuple(_group(each, s.Extent.CITED, s.Flow(each.way or s.Way.EITHER, s.Role.CUSTOMER)) for each in matches)


@STORY.rule(
    "the wording <text:quoted> [, which is part of the customer 's <entry:told_part> ,]"
    " appears in the names or references of <matches:told_phrases> .",
    "The wording “{Bolt|Delta}” appears in the names or references of one incoming wire from “Bolt Ltd”. [T1]",
)
def _shared(text: str, matches: Sequence[Told], entry: Part | None = None) -> s.Statement:
    return s.Statement(_selected(matches), records=(s.Shared(text, entry),))


@STORY.rule(
    "(in order of date , the ledger | the ledger also) shows <parts:told_parts> .",
    "The ledger also shows {1,200|1,300}.00 USD on 2 March 2026 from “Bolt Ltd” to the customer.",
)
def _path(parts: Sequence[Told]) -> s.Statement:
    return s.Statement(tuple(_group(part, s.Extent.ONE) for part in parts))
