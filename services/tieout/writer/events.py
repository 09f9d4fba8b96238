"""The events of a window: each thread that matters, each attempt and each reversal."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterator, Sequence
from datetime import timedelta
from decimal import Decimal
from operator import attrgetter

from tieout.domain import coverage
from tieout.domain.ledger import Attempt, Row, within
from tieout.domain.proof.checker.truth import has_time
from tieout.domain.reversals import Reversal
from tieout.writer import traits
from tieout.writer.describing import Describer
from tieout.writer.figures import count, dated, figure, sizes
from tieout.writer.items import Item, Paragraph, ids
from tieout.writer.story import Story
from tieout.writer.timing import hours, rhythm
from tieout_contracts import statements as s
from tieout_contracts.ledger import ChannelKind

MOST_IN_A_LIST, MOST_IN_A_CROWD, EXAMPLES = 14, 24, 3
_MOST_LARGE_CASH, _LARGE_CASH = 30, 3000.0
_MOST_PARTS, _MOST_EARLIER = 24, 500
PARAGRAPHS = {s.Way.IN: Paragraph.MONEY_IN, s.Way.OUT: Paragraph.MONEY_OUT}
_ONE_NEW = count(1, s.Counted.NEW_COUNTERPARTIES)
_PARENT = s.Among((0,))
_WORTH_SETTING_APART = 0.04
_BOUNDS = ((min, s.Bound.AT_LEAST), (max, s.Bound.AT_MOST))
_IN_MINUTES = timedelta(hours=2)


def thread(
    rows: Sequence[Row], way: s.Way, describer: Describer, past: Sequence[Row] = (), *, is_listed_later: bool = False
) -> Item:
    """Rows that go one way. With the earlier months' rows as `past`, it says what is new about them."""
    scene, subject = describer.scene, describer.subject
    status = (s.Attempted(),) * isinstance(rows[0], Attempt)
    topics = (coverage.ATTEMPTS,) if status else (coverage.WHAT, coverage.WHEN, coverage.WHERE, coverage.HOW)
    paragraph = PARAGRAPHS.get(way, Paragraph.MOVES)
    details, varying = traits.shared(rows, traits.traits_of(way, scene), scene)
    if traits.REFERENCE in varying and _are_slips(rows, describer):
        varying.remove(traits.REFERENCE)
        details += traits.common_reference(rows, scene)
    claims = describer.parties(rows, way)
    most = _most_listed(rows, describer, is_a_crowd=bool(claims))
    if past and way in traits.OTHER_END and (claims or _names_one(details, way)):
        claims += [each for each in describer.novelty(rows) if claims or each == _ONE_NEW]
    claims += (for_others := traits.beneficiaries(rows, scene) if way is s.Way.IN else [])
    when, spans = describer.span(rows)
    conditions = [*details, when, describer.flow(way), *status]
    if len(rows) == 1:
        group = s.Group(s.Extent.ONE, (s.Sized(figure(rows[0])), *conditions), tuple(claims))
        return Item(s.Statement((group,)), ids(rows), paragraph, topics)
    claims += (
        *([count(len(rows))] if status else describer.tally(rows)[0]),
        *spans,
        *hours(rows, past if way is not s.Way.IN or describer.kind(rows[0]) is ChannelKind.CASH else (), scene),
        *(weekly := rhythm(rows, describer)),
    )
    are_alike = not varying and len({row.amount for row in rows}) == 1 and weekly
    if is_listed_later:
        parts = []
    elif len(rows) <= most and not are_alike and not (for_others and len(rows) > EXAMPLES * 2):
        parts = _one_by_one(rows, varying, describer, is_one_day=not spans)
    else:
        parts, varying = _in_parts(rows, varying, describer)
        claims += sizes(rows)
        for point in traits.varied(rows, [each for each in varying if each in _listable(way)], scene):
            (claims if isinstance(point, s.Claim) else conditions).append(point)  # type: ignore[arg-type]
    rivals = describer.rivals((when, *conditions), subject.attempts if status else subject.rows)
    if apart := describer.apart(rivals):
        rivals = describer.rivals(apart, rivals)
    whole = s.Group(s.Extent.ALL if len(rivals) == len(rows) else s.Extent.CITED, (*conditions, *apart), tuple(claims))
    return Item(s.Statement((whole, *parts)), ids(rows), paragraph, topics)


def _most_listed(rows: Sequence[Row], describer: Describer, *, is_a_crowd: bool) -> int:
    """Of large cash sums, each amount and day is the evidence."""
    is_cash = describer.kind(rows[0]) is ChannelKind.CASH
    if is_cash and describer.worth(rows) >= _LARGE_CASH * len(rows):
        return _MOST_LARGE_CASH
    is_each_once = is_a_crowd and len({(x.sender, x.receiver, x.sender_name, x.receiver_name) for x in rows}) * 2 > len(
        rows
    )
    return MOST_IN_A_CROWD if is_each_once else MOST_IN_A_LIST


def _are_slips(rows: Sequence[Row], describer: Describer) -> bool:
    """Whether the references of cash or card entries differ only in a running number."""
    references = {row.description for row in rows}
    is_at_a_till = describer.kind(rows[0]) in (ChannelKind.CASH, ChannelKind.CARD)
    return is_at_a_till and len(references) == len(rows) > 2 and len(set(map(traits.wording, references))) == 1


def history(rows: Sequence[Row], way: s.Way, describer: Describer) -> Iterator[Item]:
    """All the earlier dealings, each way, with the one party of some rows, which show how much has changed."""
    end = traits.OTHER_END[way]
    before = describer.subject.rows[: bisect_left(describer.subject.rows, (describer.brief.case.since,))]
    if len(parties := set(map(end.identity, rows))) > 1 or not (party := end.identity(rows[0])):
        earlier = [
            x
            for x in before
            if end.identity(x) in parties
            and end.identity(x)
            and describer.way(x) is way
            and x.id not in describer.subject.reversed_ids
        ]
        yield from [thread(earlier, way, describer)] if len(parties) <= 2 * len(earlier) <= 2 * MOST_IN_A_CROWD else ()
        return
    name = rows[0].sender_name if way is s.Way.IN else rows[0].receiver_name
    for side, other in traits.OTHER_END.items():
        # A known name on a new account is how an invoice is diverted.
        theirs = (
            x
            for x in before
            if other.identity(x) == party or (name and name == (x.sender_name if side is s.Way.IN else x.receiver_name))
        )
        if (known := next(theirs, None)) and describer.way(known) is side:
            is_moved = other.identity(known) != party
            for each in _dealings(known, side, describer, with_account=is_moved):
                yield each._replace(paragraph=PARAGRAPHS[way])


def _dealings(known: Row, way: s.Way, describer: Describer, *, with_account: bool) -> Iterator[Item]:
    scene, end, flow = describer.scene, traits.OTHER_END[way], describer.flow(way)
    party = traits.shared([known], (end.account, end.name), scene)[0]
    when = dated(None, describer.subject.day(describer.brief.case.since) - timedelta(days=1))
    earlier = describer.rivals((when, *party, flow), describer.subject.rows) if party else ()
    if not 0 < len(earlier) <= _MOST_EARLIER or traits.shared(earlier, (end.account, end.name), scene)[0] != party:
        return
    short = traits.by_name(party)
    if not with_account and len(describer.rivals((when, *short, flow), describer.subject.rows)) == len(earlier):
        party = short
    if len(earlier) == 1:
        yield thread(earlier, way, describer)
        return
    is_few = len(earlier) <= EXAMPLES
    parts = _one_by_one(earlier, (traits.REFERENCE,), describer, is_one_day=False) if is_few else []
    claims = [
        *describer.tally(earlier)[0],
        *(() if is_few else (*sizes(earlier), *map(s.Each, traits.common_reference(earlier, scene)))),
    ]
    whole = s.Group(s.Extent.ALL, (flow, when, *party), tuple(claims))
    yield Item(s.Statement((whole, *parts)), ids(earlier), PARAGRAPHS[way])


def _names_one(details: Sequence[s.Condition], way: s.Way) -> bool:
    end = s.End.SENDER if way is s.Way.IN else s.End.RECEIVER
    return any(
        isinstance(each, s.Party) and each.end is end and each.options[0] not in s.Role.__members__.values()
        for each in details
    )


def _listable(way: s.Way) -> tuple[traits.Trait, ...]:
    own = {s.Way.IN: (traits.RECEIVER.account,), s.Way.OUT: (traits.SENDER.account,)}
    accounts = own.get(way, (traits.SENDER.account, traits.RECEIVER.account))
    return traits.CHANNEL, traits.PLACE, traits.REFERENCE, *accounts


def _in_parts(
    rows: Sequence[Row], varying: list[traits.Trait], describer: Describer
) -> tuple[list[s.Group], list[traits.Trait]]:
    """Many rows by party, place or reference, or else those that stand out; and the traits still to be told."""
    scene, end = describer.scene, traits.OTHER_END.get(describer.way(rows[0]) or s.Way.EITHER)
    if end is None or isinstance(rows[0], Attempt):
        return [], varying
    for trait in (end.name, traits.PLACE, traits.REFERENCE):
        alike = defaultdict(list)
        for row in rows if trait in varying else ():
            alike[traits.wording(row.description) if trait is traits.REFERENCE else trait.of(row, scene)].append(row)
        most = traits.MOST_LISTED if trait is traits.REFERENCE else _MOST_PARTS
        if 1 < len(alike) <= most and (parts := _parts(rows, list(alike.values()), trait, describer)):
            return parts, [each for each in varying if each is not trait]
    largest = sorted(rows, key=lambda row: describer.worth([row]), reverse=True)[:EXAMPLES]
    average = describer.worth(rows) / len(rows)
    examples = sorted(row for row in largest if describer.worth([row]) > 2 * average)
    return _one_by_one(examples, varying, describer, is_one_day=False), varying


def _parts(rows: Sequence[Row], shares: list[list[Row]], trait: traits.Trait, describer: Describer) -> list[s.Group]:
    """None unless the words for each share pick out just its rows."""
    parts, end = [], traits.OTHER_END[describer.way(rows[0]) or s.Way.IN]
    is_of_countries = bool(traits.shared(rows, (end.country,), describer.scene)[1])
    channel = [x for x in traits.shared(rows, (traits.CHANNEL,), describer.scene)[0] if x == s.Via((ChannelKind.CASH,))]
    for share in sorted(shares, key=describer.worth, reverse=True):
        if trait is traits.REFERENCE:
            ends = [traits.common_reference(share, describer.scene, at_the_end=each) for each in (False, True)]
            conditions = next((x for x in ends if x and len(describer.rivals(x, rows)) == len(share)), [])
        elif conditions := traits.shared(share, (trait,), describer.scene)[0]:
            conditions += (
                traits.shared(share, (end.country,), describer.scene)[0]
                if trait is end.name and is_of_countries
                else ()
            )
        if not conditions or len(describer.rivals(conditions, rows)) != len(share):
            return []
        parts.append(s.Group(s.Extent.ALL, (_PARENT, *channel, *conditions), tuple(describer.tally(share)[0])))
    return parts


def _one_by_one(
    rows: Sequence[Row], varying: Sequence[traits.Trait], describer: Describer, *, is_one_day: bool
) -> list[s.Group]:
    status = (s.Attempted(),) * any(isinstance(row, Attempt) for row in rows)
    parts = [describer.one(row, varying, _PARENT, *status) for row in rows]
    parts = [s.Group(each.extent, tuple(traits.by_name(each.conditions))) for each in parts]
    if is_one_day:
        parts = [s.Group(each.extent, tuple(x for x in each.conditions if type(x) is not s.Dated)) for each in parts]
    return parts


def reversal(pair: Reversal, describer: Describer) -> Item | None:
    """None where the original is on an account that is not the customer's."""
    original, undoing, _ = pair
    if (way := describer.way(original)) is None:
        return None
    scene = describer.scene
    first = describer.one(original, traits.traits_of(way, scene), describer.flow(way))
    end = traits.SENDER if way is s.Way.OUT else traits.RECEIVER
    is_elsewhere = (undoing.sender, undoing.receiver) != (
        original.receiver,
        original.sender,
    ) and way in traits.OTHER_END
    second = describer.one(undoing, (traits.REFERENCE, *(end.account, end.name) * is_elsewhere), s.Undoes(0))
    minutes, rest = divmod(gap := undoing.timestamp - original.timestamp, timedelta(minutes=1))
    if timedelta(minutes=1) <= gap < _IN_MINUTES and has_time(original, scene) and has_time(undoing, scene):
        length = s.Figure(Decimal(minutes + 1), s.Bound.UNDER) if rest else s.Figure(Decimal(minutes))
        later = s.Timed(s.Order.AFTER, 0, s.Duration(length, s.Unit.MINUTE))
        second = s.Group(second.extent, tuple(later if type(x) is s.Dated else x for x in second.conditions))
    topics = (coverage.REVERSALS, coverage.WHAT, coverage.WHEN)
    return Item(s.Statement((first, second)), ids((original, undoing)), Paragraph.REVERSALS, topics)


def correction(pair: Reversal, describer: Describer) -> Iterator[Item]:
    """The entry that was made again soon after a reversal: one like the original, but for its amount."""
    original, undoing, _ = pair
    later = within(describer.subject.rows, undoing.timestamp - _IN_MINUTES, undoing.timestamp + timedelta(days=2))
    for row in later:
        is_alike = (row.sender, row.receiver, row.channel) == (original.sender, original.receiver, original.channel)
        if is_alike and row > original and row.id not in describer.subject.reversed_ids and (way := describer.way(row)):
            yield thread([row], way, describer)._replace(paragraph=Paragraph.REVERSALS)
            return


def with_the_rest(rows: Sequence[Row], whole: Sequence[Row], story: Story) -> Iterator[Item]:
    """A thread of which only some `rows` are an event, as a whole and in its two parts, so that neither is lost."""
    describer, told, way = story.describer, set(rows), story.describer.way(rows[0]) or s.Way.IN
    rest, end = [row for row in whole if row not in told], traits.OTHER_END[way]
    if (
        way is s.Way.OUT
        and describer.kind(rows[0]) is ChannelKind.CASH
        and describer.worth(rest) < _WORTH_SETTING_APART * describer.worth(whole)
    ):
        return
    about = (traits.CHANNEL,) if describer.kind(rows[0]) is ChannelKind.CASH else (end.account, end.name)
    conditions = [describer.flow(way), story.now.when, *traits.shared(whole, about, describer.scene)[0]]
    conditions += describer.apart(describer.rivals(conditions, story.now.rows))
    if len(describer.rivals(conditions, story.now.rows)) == len(whole):
        kind = [each for each in conditions if isinstance(each, s.Via)]
        parts = [_part(rows, rest, kind, describer), _part(rest, rows, kind, describer)]
        group = s.Group(s.Extent.ALL, tuple(conditions), tuple(describer.tally(whole)[0]))
        yield Item(s.Statement((group, *filter(None, parts))), ids(whole), PARAGRAPHS[way])


def _part(
    rows: Sequence[Row], others: Sequence[Row], kind: Sequence[s.Condition], describer: Describer
) -> s.Group | None:
    """By its place, its reference or its size, if one of those sets it apart."""
    least, most = (figure(pick(rows, key=attrgetter("amount")), bound) for pick, bound in _BOUNDS)
    place, scene = traits.shared(rows, (traits.PLACE,), describer.scene)[0], describer.scene
    bounds: list[list[s.Condition]] = [[s.Sized(least)], [s.Sized(most)]] if rows[1:] else []
    for apart in (place, traits.common_reference(rows, scene), *bounds):
        if apart and not describer.rivals(apart, others) and len({row.currency for row in rows}) == 1:
            claims = (*describer.tally(rows)[0], *rhythm(rows, describer))
            return s.Group(s.Extent.ALL, (_PARENT, *kind, *apart), claims)
    return None
