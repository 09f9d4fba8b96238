"""Names, codes and addresses that tie an event to another, to a regular payee or to the customer."""

import re
from collections.abc import Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from tieout.domain.channels import words_of
from tieout.domain.ledger import Row
from tieout.domain.proof.checker.records import has_words
from tieout.domain.proof.wording.terms import is_quotable
from tieout.writer import traits
from tieout.writer.describing import Describer
from tieout.writer.figures import count
from tieout.writer.items import Item, Paragraph, ids
from tieout_contracts import statements as s

_MOST_LINKS, _MOST_LINKED, _MOST_THREADS, _MOST_ROWS = 3, 4, 30, 60
_SHORTEST_SURNAME, _SHORTEST_BRAND = 4, 5
# An invoice or contract number, as against a year, a month or a short count.
_CODE = re.compile(r"\b(?:\d{2,}[/-]\d{3,}(?<![/-]20\d\d)|[A-Z]{2,}-?\d{3,}(?<!20\d\d))\b")


class Thread(NamedTuple):
    way: s.Way
    rows: Sequence[Row]
    name: str
    text: str  # all its names and references
    is_event: bool


def _thread(way: s.Way, rows: Sequence[Row], *, is_event: bool) -> Thread:
    names = dict.fromkeys([row.sender_name if way is s.Way.IN else row.receiver_name for row in rows])
    text = " | ".join([*names, *dict.fromkeys([row.description for row in rows[:_MOST_ROWS]])])
    return Thread(way, rows, "" if len(names) > 1 else next(iter(names)), text, is_event)


def links(
    events: Sequence[tuple[s.Way, Sequence[Row]]], rest: Sequence[tuple[s.Way, Sequence[Row]]], describer: Describer
) -> Iterator[Item]:
    """`rest` is the window's other threads."""
    threads = [_thread(way, rows, is_event=True) for way, rows in events]
    if not any(each.text.strip(" |") for each in threads):
        return
    threads += [_thread(way, rows, is_event=False) for way, rows in rest[:_MOST_THREADS]]
    found = {words_of(shared.text): shared for shared in reversed([*_shared(threads, describer)])}
    items = (_told(shared, threads, describer) for shared in reversed(found.values()) if is_quotable(shared.text))
    yield from islice(filter(None, items), _MOST_LINKS)


def _shared(threads: Sequence[Thread], describer: Describer) -> Iterator[s.Shared]:
    events, customer = [each for each in threads if each.is_event], describer.subject.customer
    address = customer.address if customer else ""
    if customer and customer.date_of_birth and len(surname := customer.name.rpartition(" ")[2]) >= _SHORTEST_SURNAME:
        names = [each.name or each.text for each in events if words_of(each.name) != words_of(customer.name)]
        yield from [s.Shared(surname, s.Entry.NAME)] * any(has_words(name, surname) for name in names)
    for part in address.split(",")[:-1]:
        if len(part.split()) > 1 and any(has_words(each.text, part) for each in events):
            yield s.Shared(part.strip(), s.Entry.ADDRESS)
    for one in threads:
        others = [each for each in events if each.name != one.name or not one.name]
        if len(words := one.name.split()) > 1 and len(words[-1]) >= _SHORTEST_SURNAME:
            forms = (f"{words[0][0]} {words[-1]}", f"{words[0]} {words[-1]}")
            yield from [s.Shared(words[-1])] * any(has_words(each.text, form) for each in others for form in forms)
        if not one.is_event:
            continue
        if len(words) > 2 and len(words[0]) >= _SHORTEST_BRAND and not has_words(address, words[0]):
            starts = (" ".join(words[:size]) for size in range(len(words), 0, -1))
            yield from islice((s.Shared(x) for x in starts if any(has_words(each.text, x) for each in others)), 1)
        codes = dict.fromkeys(_CODE.findall(one.text))
        yield from (s.Shared(code) for code in codes if any(x is not one and has_words(x.text, code) for x in others))


def _told(shared: s.Shared, threads: Sequence[Thread], describer: Describer) -> Item | None:
    """None unless the words for each thread pick out just its rows. Only a thread that is no event needs its total."""
    linked = []
    for each in threads:
        name = traits.OTHER_END[each.way].name
        if has_words(each.text, shared.text) and (each.is_event or shared.entry is not s.Entry.NAME):
            texts = (
                (row, (row.description, row.sender_name if each.way is s.Way.IN else row.receiver_name))
                for row in each.rows
            )
            rows = [row for row, either in texts if any(has_words(text, shared.text) for text in either)]
            linked += [(each, rows, name)] if rows else []
    cited, groups = sorted(row for _, rows, _ in linked for row in rows), []
    for each, rows, name in linked[: _MOST_LINKED + 1]:
        status = [s.Attempted()] * (rows[0].id in describer.scene.attempts)
        conditions = [
            describer.flow(each.way),
            *status,
            *traits.shared(rows, (name, traits.CHANNEL), describer.scene)[0],
        ]
        claims: list[s.Claim] = [count(len(rows))]
        if not each.name and (party := traits.parties_by_name(rows, each.way, describer.scene)) and party.options[1:]:
            conditions.append(party)
            claims.append(s.Covers(party))
        if not each.is_event:
            conditions += traits.common_reference(rows, describer.scene)
            claims = describer.tally(rows)[0]
        if len(describer.rivals(conditions, cited)) != len(rows):
            return None
        groups.append(s.Group(s.Extent.CITED, tuple(conditions), tuple(claims)))
    is_a_link = (shared.entry or groups[1:]) and 0 < len(groups) <= _MOST_LINKED and describer.subject.customer
    return Item(s.Statement(tuple(groups), records=(shared,)), ids(cited), Paragraph.LINKS) if is_a_link else None
