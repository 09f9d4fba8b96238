"""The way that money took through other people's accounts, step by step."""

from collections.abc import Iterator, Sequence, Set
from typing import NamedTuple

from tieout.domain.ledger import Row
from tieout.writer import traits
from tieout.writer.describing import Describer
from tieout.writer.items import Item, Paragraph, ids
from tieout.writer.story import Story
from tieout_contracts import statements as s

_MOST_STEPS, _SHORTEST_LAP, _LONGEST_LAP = 20, 3, 7
_LEAST_STEP = 0.1  # of the customer's largest transfer in the events
_WITH_AN_OUTSIDER = 2.5
_CUSTOMER = {end: s.Party(end, (s.Role.CUSTOMER,)) for end in (s.End.SENDER, s.End.RECEIVER)}


class Path(NamedTuple):
    steps: Sequence[Row] = ()  # in time order
    circling: frozenset[Row] = frozenset()  # the customer's transfers with those accounts, if they go both ways


def path_of(story: Story) -> Path:
    """The transfers among the accounts that were followed, and the large ones by which money reached or left them."""
    brief, told, own, worth = story.brief, story.told, story.subject.own, story.describer.worth
    if not brief.onward:
        return Path()
    others = {row for row in brief.onward if own.isdisjoint((row.sender, row.receiver))}
    matched = others.intersection(brief.others.get(x) for match in brief.case.indicators for x in match.transaction_ids)
    parties = {party for rows in told.values() for row in rows for party in (row.sender, row.receiver)} - {""}
    least = _LEAST_STEP * max([worth([row]) for rows in told.values() for row in rows], default=0)
    sources = parties | {row.sender for row in story.now.rows if row.sender}  # such as the customer's employer
    linking = matched | {x for x in others if x.sender in sources and x.receiver in parties and worth([x]) >= least}
    members = {party for row in linking for party in (row.sender, row.receiver)} - {""}
    ours = [row for rows in told.values() for row in rows if not members.isdisjoint((row.sender, row.receiver))]
    is_a_loop = {row.sender in own for row in ours} == {True, False}
    near = [row for row in (others if matched or is_a_loop else linking) if members & {row.sender, row.receiver}]
    theirs = [row for row in near if row in matched or worth([row]) >= least * _bar(row, members)]
    theirs.sort(key=lambda row: (row not in matched, not {row.sender, row.receiver} <= members, -worth([row]), row))
    listed = ours if len(ours) * 2 <= _MOST_STEPS else []
    return (
        Path(sorted(listed + theirs[: _MOST_STEPS - len(listed)]), frozenset(ours if is_a_loop else ()))
        if theirs
        else Path()
    )


def _bar(row: Row, members: Set[str]) -> float:
    """Those accounts have their own trade too, so a transfer with an outsider must be larger."""
    return 1 if {row.sender, row.receiver} - {""} <= members else _WITH_AN_OUTSIDER


def in_order(path: Path, describer: Describer) -> Iterator[Item]:
    """A sentence for each lap, which begins when the customer pays."""
    laps: list[list[Row]] = []
    for row in path.steps:
        is_a_start = row.sender in describer.subject.own and laps and len(laps[-1]) >= _SHORTEST_LAP
        if not laps or is_a_start or len(laps[-1]) == _LONGEST_LAP:
            laps.append([])
        laps[-1].append(row)
    for lap in laps:
        yield Item(s.Statement(tuple(_step(row, describer) for row in lap)), ids(lap), Paragraph.LINKS)


def _step(row: Row, describer: Describer) -> s.Group:
    told, ends = [traits.PLACE, traits.REFERENCE], []
    for end, party, account in (
        (s.End.SENDER, traits.SENDER, row.sender),
        (s.End.RECEIVER, traits.RECEIVER, row.receiver),
    ):
        if account in describer.subject.own:
            ends.append(_CUSTOMER[end])
        else:
            told += [party.account, party.name] if party.identity(row) else [traits.CHANNEL]
    group = describer.one(row, told)
    return s.Group(group.extent, (*traits.by_name(group.conditions), *ends))
