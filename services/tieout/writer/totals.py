"""A period's credits or debits as a whole, with their main sources or destinations."""

from bisect import bisect_left
from collections.abc import Collection, Iterable, Iterator, Sequence
from fractions import Fraction
from itertools import chain, pairwise

from tieout.domain import coverage
from tieout.domain.ledger import Row
from tieout.domain.money import Money, totals
from tieout.domain.proof.checker.claims import expected
from tieout.domain.proof.marks import bare
from tieout.domain.proof.wording.terms import is_quotable
from tieout.writer import traits
from tieout.writer.describing import Describer
from tieout.writer.figures import count, monthly, ratio, sizes
from tieout.writer.items import Item, Paragraph, ids
from tieout.writer.story import Story, Stretch
from tieout.writer.threads import CASH, Key, Side, by_month, families, has_party, is_abroad
from tieout.writer.timing import rhythm
from tieout_contracts import statements as s
from tieout_contracts.ledger import ChannelKind

Kind = tuple[s.Way, s.Condition]

_MOST_STOPPED, _LONG_ENOUGH, _MONTHLY = 3, 3, 35  # threads, months and days
_MOST_CITED = 1000  # more earlier rows than this are given as context, without citations
_LEAST_SHARE = 0.02
_LEAST_SHARE_STOPPED = {s.Way.IN: 0.5, s.Way.OUT: 0.15}  # one of several buyers may well miss a month
_AT_PLACES = (ChannelKind.CASH, ChannelKind.CARD)
_TWO_NEW = count(2, s.Counted.NEW_COUNTERPARTIES)
_PARTIES = (s.Counted.SENDERS, s.Counted.RECEIVERS)
_ABOUT_A_MONTH = (Fraction(9, 10), Fraction(11, 10))


def usual(side: Side, stretch: Stretch, main: Sequence[Sequence[Row]], describer: Describer) -> Item:
    """What came in or went out in the earlier months, with its `main` parts."""
    claims, total = describer.tally(side.rows)
    is_cited = len(side.rows) <= _MOST_CITED
    extent = s.Extent.ALL if is_cited else s.Extent.KNOWN
    if total and len(side.rows) > 1 and stretch.months > _ABOUT_A_MONTH[1]:
        claims.append(monthly(total, stretch.period))
    alike, parts = _breakdown(side, main, s.Group(extent, (s.Among((0,)),)), describer)
    whole = s.Group(extent, _conditions(side.way, stretch, describer), (*claims, *alike))
    return Item(s.Statement((whole, *parts)), ids(side.rows) if is_cited else (), Paragraph.USUAL, (coverage.USUAL,))


def summary(side: Side, main: Sequence[Sequence[Row]], story: Story) -> Item:
    """What came in or went out in the window, with its `main` parts."""
    stretch, describer, told = story.now, story.describer, story.notable[side.way].keys
    before = None if story.is_plain else story.before
    claims, total = describer.tally(side.rows)
    groups: list[s.Group] = []
    if total and total.amount:
        if stretch.months > 1 == stretch.months.denominator and isinstance(stretch.when, s.Dated) and side.rows[1:]:
            claims.append(monthly(total, stretch.period))
        if before and (usual := _against(total, _average(before, side.way, total.currency), stretch)):
            groups.append(s.Group(s.Extent.KNOWN, _conditions(side.way, before, describer)))
            claims.append(s.Compared(s.Comparison.SHARE, usual, 0, before.period))
        for amount, currency in expected(describer.scene) if side.way is s.Way.IN else ():
            if currency == total.currency and (share := _against(total, Fraction(amount), stretch)):
                claims.append(s.Compared(s.Comparison.SHARE, share, None))
    part = s.Group(s.Extent.ALL, (s.Among((len(groups),)),))
    alike, parts = _breakdown(side, main, part, describer, has_past=bool(before and before.sides), told=told)
    if len(told) < len(side.threads) and not _events_say_where(story):
        _say_how_and_where(side, alike, parts, part, describer)
    groups += [s.Group(s.Extent.ALL, _conditions(side.way, stretch, describer), (*claims, *alike)), *parts]
    topics = (coverage.WHAT, coverage.WHEN, coverage.WHERE, coverage.HOW)
    return Item(s.Statement(tuple(groups)), ids(side.rows), Paragraph.TOTALS, topics)


def _events_say_where(story: Story) -> bool:
    has_a_place = any(all(is_quotable(row.location) for row in rows) for rows in story.told.values() if rows)
    return has_a_place or any(has_party(key) for each in story.notable.values() for key in each.keys)


def absences(stretch: Stretch, kinds: Iterable[Kind], paragraph: Paragraph, describer: Describer) -> list[Item]:
    """Those of the kinds of transfer that the stretch certainly has none of."""
    groups = []
    for way, condition in kinds:
        if not describer.rivals((flow := describer.flow(way), condition), stretch.rows):
            groups.append(s.Group(s.Extent.ALL, (flow, stretch.when, condition), (count(0),)))
    return [Item(s.Statement(tuple(groups)), (), paragraph)] if groups else []


def stopped(story: Story) -> Iterator[Item]:
    """Payments that were made every month, and not at all in the window or since."""
    if story.before and story.before.months >= _LONG_ENOUGH and story.now.months >= _ABOUT_A_MONTH[0]:
        for side in story.before.sides.values():
            yield from _stopped(side, story.before, story.now, story.describer)


def _stopped(side: Side, before: Stretch, now: Stretch, describer: Describer) -> Iterator[Item]:
    later = describer.subject.rows[bisect_left(describer.subject.rows, (describer.brief.case.since,)) :]
    current = now.sides[side.way].threads if side.way in now.sides else {}
    keys = [key for key in side.threads if key not in current and has_party(key)]
    keys = [key for key in keys if describer.kind(side.threads[key][0]) is not ChannelKind.CARD]
    least = _LEAST_SHARE_STOPPED[side.way] * sum(side.worths.values())
    for rows in families(side, keys, describer)[:_MOST_STOPPED]:
        if describer.worth(rows) < least or len(by_month(rows, describer)) < int(before.months):
            continue
        alike = [row for row in now.rows if row.description == rows[-1].description != ""]
        if describer.worth(alike) * 2 * before.months > describer.worth(rows) * now.months:
            continue  # others are paid for the same thing
        if max((b.timestamp - a.timestamp).days for a, b in pairwise(rows)) > _MONTHLY:
            continue
        flow, named = describer.flow(side.way), traits.parties_by_name(rows, side.way, describer.scene)
        is_whole = named and len(describer.rivals((named, flow), before.rows)) == len(rows) <= _MOST_CITED
        if named and is_whole and not describer.rivals((named, flow), later):
            covers = (s.Covers(named),) if named.options[1:] else ()
            references = map(s.Each, traits.common_reference(rows, describer.scene))
            then = s.Group(s.Extent.ALL, (flow, before.when, named), (*describer.tally(rows)[0], *covers, *references))
            none = s.Group(s.Extent.ALL, (flow, now.when, named), (count(0),))
            yield Item(s.Statement((then, none)), ids(rows), Paragraph.LINKS)


def _conditions(way: s.Way, stretch: Stretch, describer: Describer) -> tuple[s.Condition, ...]:
    flow = describer.flow(way)
    apart = describer.apart(describer.rivals((flow,), stretch.rows)) if describer.subject.reversed_ids else ()
    return flow, stretch.when, *apart


def _average(before: Stretch, way: s.Way, currency: str) -> Fraction | None:
    sums: list[Money] = totals(before.sides[way].rows) if way in before.sides else []
    return Fraction(sums[0].amount) / before.months if len(sums) == 1 and sums[0].currency == currency else None


def _against(total: Money, a_month: Fraction | None, stretch: Stretch) -> s.Figure | None:
    """Only a window of about a month is held against one, or a shorter one that has far more."""
    if not a_month or stretch.months > _ABOUT_A_MONTH[1]:
        return None
    return ratio(total.amount, a_month) if stretch.months >= _ABOUT_A_MONTH[0] or total.amount > 2 * a_month else None


def main_parts(side: Side, told: Collection[Key], most: int, describer: Describer) -> list[Sequence[Row]]:
    keys = [key for key in side.threads if key not in told]
    least = _LEAST_SHARE * sum(map(side.worths.__getitem__, keys))
    return [rows for rows in families(side, keys, describer)[:most] if describer.worth(rows) >= least]


def _breakdown(
    side: Side,
    main: Sequence[Sequence[Row]],
    part: s.Group,
    describer: Describer,
    *,
    has_past: bool = False,
    told: Collection[Key] = (),
) -> tuple[list[s.Claim], list[s.Group]]:
    """What all the rows have alike if they are one family, or else a group for each main one."""
    scene, end, parts = describer.scene, traits.OTHER_END[side.way], []
    wanted = (end.account, end.name, end.country, traits.CHANNEL, traits.PLACE)
    for rows in main:
        details = traits.shared(rows, wanted, scene)[0]
        references = traits.common_reference(rows, scene)
        claims = describer.parties(rows, side.way)
        claims += describer.novelty(rows) if claims and has_past else ()
        if rows[0] is side.threads.get(CASH, [None])[0]:
            claims += sizes(rows) + rhythm(rows, describer)
        if describer.kind(rows[0]) in _AT_PLACES and rows[0].location and s.At not in map(type, details):
            claims += [x for x in traits.varied(rows, [traits.PLACE], scene) if isinstance(x, s.Covers | s.Count)]
        if len(rows) == len(side.rows):
            return [*map(s.Each, (*traits.by_name(details), *references)), *claims], []
        # Payees abroad, a pair of new ones, and the like of an event's party, are named and not only counted.
        ways = (
            list(_ways_to_pick(rows, side.way, details, references, describer))
            if claims
            and (is_abroad(rows[0]) or _TWO_NEW in claims or any((end.identity(row), "") in told for row in rows))
            else []
        )
        for conditions in chain(ways[2:], _ways_to_pick(rows, side.way, details, references, describer)):
            if len(describer.rivals(conditions, side.rows)) == len(rows):
                covers = [s.Covers(x) for x in conditions if isinstance(x, s.Party) and x.options[1:]]
                said = (*describer.tally(rows)[0], *(covers or claims))
                parts.append(s.Group(part.extent, (*part.conditions, *conditions), said))
                break
    return [], parts


def _say_how_and_where(
    side: Side, claims: list[s.Claim], parts: list[s.Group], part: s.Group, describer: Describer
) -> None:
    """Adds a channel and a counterparty where the breakdown has none."""
    end, scene = traits.OTHER_END[side.way], describer.scene
    said = {
        type(bare(each))
        for each in (*claims, *(x for group in parts for x in (*group.conditions, *_party_counts(group))))
    }
    if s.Via not in said and (
        channels := [x for x in dict.fromkeys(traits.CHANNEL.of(row, scene) for row in side.rows) if x]
    ):
        claims.append(s.Covers(s.Via(tuple(channels[: traits.EXAMPLES]))))
    if said.isdisjoint((s.Party, s.Count)) and (
        account := next(filter(None, (end.account.of(rows[0], scene) for rows in side.threads.values())), None)
    ):
        party = end.account.meets((account,))
        rows = describer.rivals((party,), side.rows)
        about = traits.shared(rows, (end.name, traits.REFERENCE), scene)[0]
        parts.append(s.Group(part.extent, (*part.conditions, party, *about), tuple(describer.tally(rows)[0])))


def _party_counts(group: s.Group) -> list[s.Claim]:
    return [each for each in group.claims if isinstance(each, s.Count) and each.of in _PARTIES]


def _ways_to_pick(
    rows: Sequence[Row], way: s.Way, details: list[s.Condition], references: list[s.Condition], describer: Describer
) -> Iterator[list[s.Condition]]:
    """The shortest first."""
    yield (short := [*traits.by_name(details), *references])
    yield details + references
    if not any(isinstance(each, s.Party) for each in details) and (
        named := traits.parties_by_name(rows, way, describer.scene)
    ):
        yield [named, *short]
