"""Names, codes and addresses that tie an event to another, to a regular payee or to the customer."""

import re
from collections.abc import Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from tieout.domain.channels import words_of
from tieout.domain.ledger import Attempt, Row
from tieout.domain.proof.checker.records import has_words
from tieout.domain.proof.wording.terms import is_quotable
from tieout.writer import traits
from tieout.writer.describing import Describer
from tieout.writer.figures import count
from tieout.writer.items import Item, Paragraph, ids
from tieout.writer.story import Story
from tieout_contracts import statements as s
from tieout_contracts.ledger import Customer

_MOST_LINKS, _MOST_LINKED, _MOST_THREADS, _MOST_ROWS = 3, 4, 20, 60
_SHORTEST_SURNAME, _SHORTEST_BRAND = 4, 5
# An invoice or contract number, as against a year, a month or a short count.
_CODE = re.compile(r"\b(?:\d{2,}[/-]\d{3,}(?<![/-]20\d\d)|[A-Z]{2,}-?\d{3,}(?<!20\d\d))\b")


class Thread(NamedTuple):
    way: s.Way
    rows: Sequence[Row]
    name: str  # if it has just one
    text: str  # its names and references
    is_event: bool


def links(story: Story) -> Iterator[Item]:
    if not (story.has_events and (customer := story.subject.customer)):
        return
    runs = [(way, rows) for way, each in story.notable.items() for rows in each.runs]
    runs += [
        (way, rows) for way, rows in story.describer.sides(story.attempts).items() if way and way in traits.OTHER_END
    ]
    threads = [_thread(way, rows, is_event=True) for way, rows in runs]
    tried = {party for row in story.attempts for party in (row.sender, row.receiver)} - story.subject.own
    for way, side in story.now.sides.items():
        others = (rows for rows in story.other_parties(side) if tried.isdisjoint((rows[0].sender, rows[0].receiver)))
        threads += [_thread(way, rows, is_event=False) for rows in islice(others, _MOST_THREADS)]
    booked = [each for each in threads if each.is_event and not isinstance(each.rows[0], Attempt)]
    found: dict[tuple[str, ...], s.Shared] = {}
    for shared in (*_with_the_customer(booked, customer), *_with_each_other(threads, customer)):
        found.setdefault(words_of(shared.text), shared)
    items = (_told(shared, threads, story.describer) for shared in found.values() if is_quotable(shared.text))
    yield from islice(filter(None, items), _MOST_LINKS)


def _name(row: Row, way: s.Way) -> str:
    return row.sender_name if way is s.Way.IN else row.receiver_name


def _thread(way: s.Way, rows: Sequence[Row], *, is_event: bool) -> Thread:
    names = dict.fromkeys([_name(row, way) for row in rows[:_MOST_ROWS]])
    text = " | ".join([*names, *dict.fromkeys([row.description for row in rows[:_MOST_ROWS]])])
    return Thread(way, rows, "" if len(names) > 1 else next(iter(names)), text, is_event)


def _with_the_customer(events: Sequence[Thread], customer: Customer) -> Iterator[s.Shared]:
    """A surname in another's name, or the street."""
    if customer.date_of_birth and len(surname := customer.name.rpartition(" ")[2]) >= _SHORTEST_SURNAME:
        names = {_name(row, each.way) for each in events for row in each.rows[:_MOST_ROWS]}
        if any(has_words(name, surname) and words_of(name) != words_of(customer.name) for name in names):
            yield s.Shared(surname, s.Entry.NAME)
    for part in customer.address.split(",")[:-1]:
        if len(part.split()) > 1 and any(has_words(each.text, part) for each in events):
            yield s.Shared(part.strip(), s.Entry.ADDRESS)


def _with_each_other(threads: Sequence[Thread], customer: Customer) -> Iterator[s.Shared]:
    """A party whom an event names, the start of a firm's name, or a code. One common word alone is no link."""
    for one in threads:
        others = [x.text for x in threads if x.is_event and x is not one and (x.name != one.name or not one.name)]
        text, words = " | ".join(others), one.name.split()
        if len(words) > 1 and len(words[-1]) >= _SHORTEST_SURNAME and has_words(text, f"{words[0][0]} {words[-1]}"):
            yield s.Shared(words[-1])
        elif len(words) > 1 and has_words(text, one.name):
            yield s.Shared(one.name)
        elif one.is_event and len(words) > 2 and len(words[0]) >= _SHORTEST_BRAND:
            starts = [" ".join(words[:size]) for size in range(len(words), 0, -1)]
            shared = (x for x in starts if has_words(text, x) and not has_words(customer.address, x))
            yield from map(s.Shared, islice(shared, 1))
        codes = dict.fromkeys(_CODE.findall(one.text)) if one.is_event else ()
        yield from (s.Shared(code) for code in codes if has_words(text, code))


def _told(shared: s.Shared, threads: Sequence[Thread], describer: Describer) -> Item | None:
    """None unless the words for each thread pick out just its rows."""
    having = []
    for each in threads:
        if has_words(each.text, shared.text) and (each.is_event or shared.entry is not s.Entry.NAME):
            texts = [(row, (row.description, _name(row, each.way))) for row in each.rows]
            rows = [row for row, either in texts if any(has_words(text, shared.text) for text in either)]
            having += [each._replace(rows=rows)] if rows else []
    if not (1 if shared.entry else 2) <= len(having) <= _MOST_LINKED:
        return None
    cited, groups = sorted(row for each in having for row in each.rows), [_group(each, describer) for each in having]
    if any(
        len(describer.rivals(x.conditions, cited)) != len(each.rows) for x, each in zip(groups, having, strict=True)
    ):
        return None
    return Item(s.Statement(tuple(groups), records=(shared,)), ids(cited), Paragraph.LINKS)


def _group(thread: Thread, describer: Describer) -> s.Group:
    """An event has been told, so only another thread needs its total and its reference."""
    way, rows, scene = thread.way, thread.rows, describer.scene
    conditions: list[s.Condition] = [describer.flow(way), *[s.Attempted()] * isinstance(rows[0], Attempt)]
    details = traits.shared(rows, (traits.OTHER_END[way].name, traits.CHANNEL), scene)[0]
    claims: list[s.Claim] = [count(len(rows))] if thread.is_event else describer.tally(rows)[0]
    if not thread.name and (party := traits.parties_by_name(rows, way, scene)) and party.options[1:]:
        details.append(party)
        claims.append(s.Covers(party))
    details += () if thread.is_event else traits.common_reference(rows, scene)
    return s.Group(s.Extent.CITED, (*conditions, *details), tuple(claims))
