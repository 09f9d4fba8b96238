"""The sentences that draw events together: the one that opens a note, and cash by the day."""

from bisect import bisect_right
from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from datetime import timedelta
from decimal import Decimal
from itertools import chain, groupby, permutations
from math import ceil

from tieout.domain.ledger import Attempt, Row
from tieout.domain.money import total, totals
from tieout.domain.proof.checker.truth import has_time
from tieout.domain.proof.wording.terms import is_quotable
from tieout.writer import traits
from tieout.writer.describing import Describer
from tieout.writer.events import PARAGRAPHS
from tieout.writer.figures import count, ratio, sizes
from tieout.writer.items import Item, Paragraph, ids
from tieout.writer.story import Story
from tieout.writer.timing import hours
from tieout_contracts import statements as s
from tieout_contracts.ledger import ChannelKind

_MOST_DAYS, _MOST_NAMES, _MOST_PLACES = 8, 4, 6
_NEAR_A_LIMIT, _CLOSE = Decimal("1.25"), Decimal("0.7")
_SOON, _UNLIKELY, _SEVERAL = 3, 0.1, 3
_AT_ONCE = timedelta(hours=3)
Sides = list[tuple[s.Way, Sequence[Row]]]
_PETTY = 250.0  # dollars
_CASH = s.Via((ChannelKind.CASH,))


def selection(
    rows: Sequence[Row], way: s.Way, told: Sequence[traits.Trait], describer: Describer, *, with_parties: bool = True
) -> s.Group:
    """Attempts are not added up, since one sum is often tried again."""
    flow = s.Flow(way, s.Role.CUSTOMER)
    status = (s.Attempted(),) * isinstance(rows[0], Attempt)
    when, spans = describer.span(rows)
    details = traits.by_name(traits.shared(rows, told, describer.scene)[0])
    figures = [count(len(rows)), *sizes(rows)] if status and rows[1:] else describer.tally(rows)[0]
    parties = describer.parties(rows, way) if with_parties else []
    return s.Group(s.Extent.CITED, (flow, *status, when, *details), (*figures, *spans, *parties))


def opening(story: Story, circling: Collection[Row]) -> Iterator[Item]:
    """The totals of all the events' rows, which are the sums that a report is about."""
    if not story.has_events:
        return
    describer = story.describer
    wholes: Sides = [(way, rows) for way, rows in story.told.items() if rows]
    back, returned = _paid_back(story)
    sides = (split := back or _by_loop(wholes, circling, describer)) or [*_funding(story), *wholes]
    routes = _routes(story.notable[wholes[-1][0]].runs, describer) if wholes and not split else []
    groups = [_leading(rows, way, story) for way, rows in (sides[:-1] if routes else sides)]
    groups += [selection(sides[-1][1], sides[-1][0], (), describer, with_parties=False)] if routes else ()
    attempts = describer.sides(story.attempts if not wholes or _are_attempts_news(story) else ())
    tried = [(way, rows) for way, rows in attempts.items() if way and way in traits.OTHER_END]
    if back:
        share = _share_that_left(sides[0][1], sides[1][1])
        groups[1] = replace(groups[1], claims=(*groups[1].claims, *returned, *share))
    elif [way for way, _ in sides] == [s.Way.IN, s.Way.OUT] and not (circling or (tried and routes)):
        (_, came), (_, went) = sides
        claims = (*groups[1].claims, *_lag(came, went, describer), *_share_that_left(came, went))
        groups[1] = replace(groups[1], claims=claims)
    elif routes or (tried and sides and tried[0][1][0] < sides[0][1][0]):
        groups, sides, tried = [*[_leading(rows, way, story) for way, rows in tried], *groups], [*tried, *sides], []
    groups += [_leading(rows, way, story) for way, rows in tried]
    parts = [replace(each, conditions=(s.Among((len(groups) - 1,)), *each.conditions)) for each in routes]
    name = customer.name if (customer := story.subject.customer) else ""
    if len(groups) > (not is_quotable(name)):  # one group with no name would only say its event twice
        statement = s.Statement((*groups, *parts), records=(s.OnRecord(s.Entry.NAME, name),) * is_quotable(name))
        yield Item(statement, ids([row for _, rows in (*sides, *tried) for row in rows]), Paragraph.SUBJECT)


def _are_attempts_news(story: Story) -> bool:
    """A declined purchase, a bill that bounced or a recall that failed does not open a story of other events."""
    seen, own = story.describer.scene.first_seen, story.subject.own
    dealings = {(row.sender, row.receiver) for rows in story.told.values() for row in rows}
    return story.describer.worth(story.attempts) >= _PETTY and any(
        (row.sender, row.receiver) in dealings
        or seen.get(row.receiver if row.sender in own else row.sender, row.timestamp) >= row.timestamp
        for row in story.attempts
    )


def _funding(story: Story) -> Sides:
    """The money moved in from one other account of the customer's, if that is what paid for the debits."""
    went, worth = story.told.get(s.Way.OUT), story.describer.worth
    if not went or story.told.get(s.Way.IN) or len(story.moves) != 1:
        return []
    [moved] = story.moves
    return [(s.Way.WITHIN, moved)] if moved[0] < went[-1] and worth(moved) * 2 >= worth(went) else []


def _paid_back(story: Story) -> tuple[Sides, list[s.Claim]]:
    """Two events of which the second is money going back to the first one's parties, and after them the rest."""
    describer = story.describer
    runs = [(way, rows) for way, each in story.notable.items() for rows in each.runs if len(rows) >= _SEVERAL]
    for first, second in permutations(runs, 2):
        if first[0] is not second[0] and (hours := _hours_to_return(first[1], second[1], describer)):
            taken = {*first[1], *second[1]}
            rest = [(way, [row for row in rows if row not in taken]) for way, rows in story.told.items()]
            sides: Sides = [first, second, *[each for each in rest if each[1]]]
            if all(_is_picked_out(rows, way, story.told[way], describer) for way, rows in sides):
                return sides, [s.Each(s.Returns(0, hours))]
    return [], []


def _hours_to_return(first: Sequence[Row], second: Sequence[Row], describer: Describer) -> int:
    """The longest wait, rounded up. 0 unless each of the second is the return of one of the first within a week."""
    latest, longest, returning = dict[tuple[str, str], Row](), timedelta(0), set(second)
    for row in sorted([*first, *second]):
        if not (row.sender and row.receiver and has_time(row, describer.scene)):
            return 0
        if row not in returning:
            latest[row.receiver, row.sender] = row
        elif (earlier := latest.get((row.sender, row.receiver))) and earlier.timestamp < row.timestamp:
            longest = max(longest, row.timestamp - earlier.timestamp)
        else:
            return 0
    hours = ceil(longest / timedelta(hours=1))
    return hours if hours <= 48 else 24 * longest.days + 24 if longest.days < 7 else 0


def _is_picked_out(part: Sequence[Row], way: s.Way, side: Sequence[Row], describer: Describer) -> bool:
    return len(describer.rivals(_described(part, way, describer).conditions, side)) == len(part)


def _by_loop(sides: Sides, circling: Collection[Row], describer: Describer) -> Sides:
    """Money that came round again is not new money, so the two are told apart, if the words can do so."""
    split: Sides = []
    for way, rows in sides if circling else ():
        for is_in_loop in (False, True):
            if part := [row for row in rows if (row in circling) is is_in_loop]:
                if not _is_picked_out(part, way, rows, describer):
                    return []
                split.append((way, part))
    return sorted(split, key=lambda side: side[1][0])


def _lag(credits: Sequence[Row], debits: Sequence[Row], describer: Describer) -> list[s.Claim]:
    """How soon each debit followed a credit, if that is sooner than the spacing of the credits would explain."""
    days, left = (sorted({describer.day(row).toordinal() for row in rows}) for rows in (credits, debits))
    moments = [row.timestamp for row in credits]
    places = [bisect_right(moments, row.timestamp) for row in debits]  # a debit earlier in the day follows nothing
    if 0 in places or len(days) < 2:
        return []
    longest = max(row.timestamp - moments[n - 1] for row, n in zip(debits, places, strict=True))
    are_timed = all(has_time(row, describer.scene) for row in (*credits, *debits)) and {*moments}.isdisjoint(
        x.timestamp for x in debits
    )
    if are_timed and len(debits) >= _SEVERAL and longest <= _AT_ONCE:
        return [s.Each(s.Follows(0, 0, ceil(longest / timedelta(minutes=1))))]
    lag = max((describer.day(row) - describer.day(credits[n - 1])).days for row, n in zip(debits, places, strict=True))
    by_chance = min(1.0, (lag + 1) * len(days) / (left[-1] - days[0] + 1)) ** len(left)
    return [s.Each(s.Follows(0, lag))] if lag <= _SOON and by_chance < _UNLIKELY else []


def _routes(runs: Sequence[Sequence[Row]], describer: Describer) -> list[s.Group]:
    """A part for each event of a side that went several ways, the largest first, if the words can tell them apart."""
    rows, parts = sorted(chain.from_iterable(runs)), []
    way = describer.way(rows[0]) or s.Way.IN
    if len({traits.CHANNEL.of(row, describer.scene) for row in rows}) == 1 or not runs[1:]:
        return []
    for run in sorted(runs, key=describer.worth, reverse=True)[: _MOST_NAMES + 1]:
        group = _described(run, way, describer)
        conditions = [each for each in group.conditions if type(each) not in (s.Flow, s.Dated)]
        if len(describer.rivals(conditions, rows)) != len(run):
            if describer.worth(run) * 4 > describer.worth(rows):
                return []
            continue
        claims = tuple(each for each in group.claims if type(each) is not s.Spans)
        parts.append(s.Group(s.Extent.ALL, tuple(conditions), claims))
    return parts


def _leading(rows: Sequence[Row], way: s.Way, story: Story) -> s.Group:
    """Of a thread that is told only in part, the range shows which part."""
    if way is s.Way.WITHIN:
        return selection(rows, way, (traits.SENDER.account, traits.REFERENCE), story.describer)
    group = _described(rows, way, story.describer, has_past=bool(story.past))
    is_a_part = way in story.now.sides and rows[0].id in story.partly_told(story.now.sides[way])
    if (
        is_a_part
        and _CASH in group.conditions
        and not any(type(x) is s.Measured for x in group.claims)
        and len({row.amount for row in rows}) > 1
    ):
        return replace(group, claims=(*group.claims, *sizes(rows)))
    return group


def _described(rows: Sequence[Row], way: s.Way, describer: Describer, *, has_past: bool = False) -> s.Group:
    """With who, where, and how alike the sums are."""
    end, scene = traits.OTHER_END[way], describer.scene
    group = selection(rows, way, (end.account, end.name, end.country, traits.CHANNEL), describer)
    conditions, claims, parties = list(group.conditions), list(group.claims), describer.parties(rows, way)
    claims += traits.beneficiaries(rows, scene) if way is s.Way.IN else ()
    if not any(isinstance(each, s.Party) for each in conditions) and (names := _main_names(rows, way, describer)):
        claims = [*(each for each in claims if each not in parties), s.Covers(names)]
        conditions += [names] * _are_all(names, rows, way, describer)
    elif has_past and parties:
        claims += describer.novelty(rows)
    channels = tuple(dict.fromkeys([traits.CHANNEL.of(row, scene) for row in rows]))
    if ChannelKind.CASH in channels and None not in channels and 1 < len(channels) <= _MOST_NAMES:
        conditions.append(s.Via(channels))
        claims.append(s.Covers(s.Via(channels)))
    countries = tuple(dict.fromkeys([end.country.of(row, scene) for row in rows]))
    if None not in countries and 1 < len(countries) <= _MOST_NAMES:
        claims.append(s.Each(s.InCountry(s.End.EITHER, countries)))
    amounts = [row.amount for row in rows]
    if len(rows) > _MOST_NAMES and not isinstance(rows[0], Attempt) and min(amounts) * 4 >= max(amounts) * 3:
        claims += sizes(rows)
    if len(set(amounts)) > 2 and not any(
        isinstance(each, s.Each) and each.condition.kind == "amount" for each in claims
    ):
        claims += _under_a_limit(rows, describer, is_cash=_CASH in conditions)
    group = s.Group(group.extent, tuple(conditions), tuple(claims))
    return _with_places(group, rows, describer) if _CASH in conditions else group


def _under_a_limit(rows: Sequence[Row], describer: Describer, *, is_cash: bool) -> list[s.Claim]:
    """The reporting threshold, or else the limit of a match, if all the sums come near it and none reaches it."""
    currency, amounts = rows[0].currency, [row.amount for row in rows]
    threshold = describer.book.threshold(currency) if is_cash else None
    matched = (
        x.figures.limit for x in describer.brief.case.indicators if x.figures and rows[0].id in x.transaction_ids
    )
    limit = next(filter(None, matched), None)
    if threshold and (limit or min(amounts) >= threshold * _CLOSE):
        limit = threshold
    if limit and limit <= min(amounts) * 2 <= max(amounts) * 2 < limit * 2 and {x.currency for x in rows} == {currency}:
        return [s.Each(s.Sized(s.Figure(limit, s.Bound.UNDER, currency, is_threshold=limit == threshold)))]
    return []


def _main_names(rows: Sequence[Row], way: s.Way, describer: Describer) -> s.Party | None:
    """The counterparties, the largest first. Of a crowd, none."""
    name, worths = traits.OTHER_END[way].name, Counter[str]()
    for row in rows:
        worths[name.of(row, describer.scene)] += round(describer.worth([row]))
    names = tuple([s.Named(each) for each, _ in worths.most_common() if each])
    end = s.End.SENDER if way is s.Way.IN else s.End.RECEIVER
    return s.Party(end, names) if 0 < len(names) <= _MOST_NAMES else None


def _are_all(names: s.Party, rows: Sequence[Row], way: s.Way, describer: Describer) -> bool:
    return bool(names.options[1:] and traits.parties_by_name(rows, way, describer.scene))


def _share_that_left(credits: Sequence[Row], debits: Sequence[Row]) -> list[s.Claim]:
    """Of a statement's first group. Money cannot leave before it comes, so the two must be in that order."""
    if min(debits).timestamp < min(credits).timestamp or max(debits).timestamp < max(credits).timestamp:
        return []
    came, went = totals(credits), totals(debits)
    if not (len(came) == len(went) == 1 and came[0].currency == went[0].currency and came[0].amount):
        return []
    is_more = went[0].amount > came[0].amount  # then what left was not only what came in
    return [] if is_more else [s.Compared(s.Comparison.SHARE, ratio(went[0].amount, came[0].amount), 0)]


def by_day(rows: Sequence[Row], way: s.Way, describer: Describer) -> Iterator[Item]:
    """The days on which small sums of cash add up to about the reporting threshold, or are paid in at two places."""
    limit = describer.book.threshold(rows[0].currency) if len({row.currency for row in rows}) == 1 else None
    days = [day for _, run in groupby(rows, describer.day) if (day := list(run))[1:]]
    split = [
        day
        for day in days
        if limit and max(row.amount for row in day) < limit <= total(row.amount for row in day) * _NEAR_A_LIMIT
    ]
    apart = [day for day in days if way is s.Way.IN and len({row.location.casefold() for row in day} - {""}) > 1]
    days = [day for day in days if day in split or day in apart]
    if days[1:]:
        groups = [selection(day, way, (traits.CHANNEL,), describer) for day in days[:_MOST_DAYS]]
        groups = [_with_places(group, day, describer) for group, day in zip(groups, days, strict=False)]
        groups = [
            replace(x, claims=(*x.claims, *hours(day, (), describer.scene, least=0)))
            for x, day in zip(groups, days, strict=False)
        ]
        yield Item(s.Statement(tuple(groups)), ids([row for day in days[:_MOST_DAYS] for row in day]), PARAGRAPHS[way])


def _with_places(group: s.Group, rows: Sequence[Row], describer: Describer) -> s.Group:
    places = tuple(dict.fromkeys([traits.PLACE.of(row, describer.scene) for row in rows]))
    if None in places:
        return group
    if len(places) > _MOST_PLACES:
        return replace(group, claims=(*group.claims, count(len({x.casefold() for x in places}), s.Counted.LOCATIONS)))
    return s.Group(
        group.extent, (*group.conditions, s.At(places)), (*group.claims, *[s.Covers(s.At(places))] * bool(places[1:]))
    )
