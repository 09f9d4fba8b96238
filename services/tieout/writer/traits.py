"""What tells one transfer from another: its channel, accounts, names, country, place and reference."""

import re
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache
from itertools import takewhile
from operator import attrgetter
from typing import Any, NamedTuple

from tieout.domain.channels import words_of
from tieout.domain.english.countries import country_words
from tieout.domain.indicators import IndicatorBook
from tieout.domain.ledger import Row
from tieout.domain.proof import Scene
from tieout.domain.proof.wording.terms import RAILS, is_quotable
from tieout.writer.figures import count, quote
from tieout_contracts import statements as s
from tieout_contracts.ledger import ChannelKind

MOST_LISTED, EXAMPLES, _MOST_NAMED, _MOST_REFERENCES, _MOST_COMPARED = 10, 3, 12, 6, 60
_NUMBER = re.compile(r"\S*\d\S*")
_PLAIN_KINDS = (ChannelKind.CASH, ChannelKind.WIRE, ChannelKind.CARD, ChannelKind.CHEQUE)


_but_for_time_and_amount = attrgetter(*[each for each in Row._fields if each not in ("timestamp", "id", "amount")])


class Trait(NamedTuple):
    """`of` gives a row's value, or nothing where there is none to tell. `meets` makes values into a condition."""

    of: Callable[[Row, Scene], Any]
    meets: Callable[[tuple[Any, ...]], s.Listing]


def _channel(row: Row, scene: Scene) -> ChannelKind | s.Label | None:
    return _channel_of(row.channel, row.currency, scene.book)


@lru_cache(maxsize=1024)
def _channel_of(label: str, currency: str, book: IndicatorBook) -> ChannelKind | s.Label | None:
    """A payment system by its name, and any other of the bank's codes by its kind."""
    if (kind := book.kind_of(label)) is None:
        return s.Label(label) if is_quotable(label) else None
    if label == "ach" and currency != "USD":  # elsewhere it is only a code for the local clearing
        return ChannelKind.TRANSFER
    return s.Label(spaced) if kind not in _PLAIN_KINDS and (spaced := label.replace("_", " ")) in RAILS else kind


def _reference(row: Row, scene: Scene) -> s.Quote | None:
    """A cash entry's description often only repeats its channel and its place."""
    if row.location and row.description.endswith(row.location):
        rest = row.description.removesuffix(row.location).strip()
        if not rest or scene.book.kind_of(rest):
            return None
    return quote(row.description) if row.description else None


class End:
    """The traits of the party at one end."""

    def __init__(self, end: s.End) -> None:
        self.counted = s.Counted.SENDERS if end is s.End.SENDER else s.Counted.RECEIVERS
        self._account, self._name, self._country = (Row._fields.index(end + each) for each in ("", "_name", "_country"))
        self.account = Trait(self._account_of, lambda ids: s.Party(end, tuple(map(s.Account, ids))))
        self.name = Trait(self._name_of, lambda names: s.Party(end, tuple(map(s.Named, names))))
        self.role = Trait(self._role_of, lambda roles: s.Party(end, roles))
        self.country = Trait(self._country_of, lambda codes: s.InCountry(end, codes))
        self.party = (self.account, self.name, self.role, self.country)

    def identity(self, row: Any) -> str:
        return str(row[self._account] or row[self._name].casefold())

    def _account_of(self, row: Any, _: Scene) -> str | None:
        return account if is_quotable(account := row[self._account]) else None

    def _name_of(self, row: Any, scene: Scene) -> str | None:
        name = row[self._name] or ((holder := scene.holders.get(row[self._account])) and holder.name)
        return name if name and is_quotable(name) else None

    def _role_of(self, row: Any, scene: Scene) -> s.Role | None:
        holder, customer = scene.holders.get(row[self._account]), scene.subject.customer
        if holder is None or row[self._account] in scene.own or not is_quotable(row[self._account]):
            return None
        address = words_of(holder.address)
        return s.Role.NEIGHBOUR if customer and address and address == words_of(customer.address) else s.Role.FELLOW

    def _country_of(self, row: Any, scene: Scene) -> str | None:
        """Only of money that crosses a border, or where the other end is unknown and this is not the customer's."""
        code, customer = row[self._country], scene.subject.customer
        if not code or row.sender_country == row.receiver_country:
            return None
        is_home = not (row.sender_country and row.receiver_country) and customer and customer.country == code
        return code if not is_home and country_words(code) else None


SENDER, RECEIVER = End(s.End.SENDER), End(s.End.RECEIVER)
CHANNEL = Trait(_channel, s.Via)
PLACE = Trait(lambda row, _: row.location if is_quotable(row.location) else None, s.At)
REFERENCE = Trait(_reference, s.Referenced)
OTHER_END = {s.Way.IN: SENDER, s.Way.OUT: RECEIVER}


def traits_of(way: s.Way | None, scene: Scene) -> tuple[Trait, ...]:
    """Those worth telling of transfers that go this way. None is between other people."""
    if way is s.Way.WITHIN:
        return SENDER.account, RECEIVER.account, REFERENCE
    if way not in OTHER_END:
        return SENDER.account, SENDER.name, RECEIVER.account, RECEIVER.name, CHANNEL
    own = ((RECEIVER if way is s.Way.IN else SENDER).account,) * (len(scene.own) > 1)
    return *OTHER_END[way].party, CHANNEL, *own, PLACE, REFERENCE


def shared(rows: Sequence[Row], traits: Sequence[Trait], scene: Scene) -> tuple[list[s.Condition], list[Trait]]:
    """A condition for each trait that all the rows have alike, and the traits in which they differ."""
    conditions, varying = list[s.Condition](), list[Trait]()
    # Rows that differ only in time and amount have the same traits.
    first, *rest = dict(zip(map(_but_for_time_and_amount, rows), rows, strict=True)).values() if rows[1:] else rows
    for trait in traits:
        of = trait.of
        value = of(first, scene)
        for row in rest:
            if of(row, scene) != value:
                varying.append(trait)
                break
        else:
            conditions += (_condition(trait, value),) if value else ()
    return conditions, varying


@lru_cache(maxsize=16384)
def _condition(trait: Trait, value: object) -> s.Condition:
    return trait.meets((value,))


def varied(rows: Sequence[Row], traits: Sequence[Trait], scene: Scene) -> Iterator[s.Condition | s.Claim]:
    """The values that the rows have between them: all, or else the commonest."""
    for trait in traits:
        values = Counter([trait.of(row, scene) for row in rows])
        is_whole = None not in values
        values.pop(None, None)
        if is_whole and len(values) <= (_MOST_REFERENCES if trait is REFERENCE else MOST_LISTED):
            yield (listing := trait.meets(tuple(values)))
            yield s.Covers(listing)
        elif trait is REFERENCE:
            yield from [s.Covers(trait.meets(telling))] if (telling := _telling(values)) else ()
        elif trait in (CHANNEL, PLACE):
            yield s.Covers(trait.meets(tuple([value for value, _ in values.most_common(EXAMPLES)])))
            if trait is PLACE and is_whole:
                yield count(len({place.casefold() for place in values}), s.Counted.LOCATIONS)


def _telling(references: Counter[s.Quote]) -> tuple[s.Quote, ...]:
    """The few that between them have the most different words, so that the odd one is not lost among the usual."""
    fresh = {each: set(wording(each.text)) for each, _ in references.most_common(_MOST_COMPARED) if not each.is_part}
    chosen: list[s.Quote] = []
    while fresh and len(chosen) < _MOST_REFERENCES:
        chosen.append(best := max(fresh, key=lambda each: len(fresh[each]) if chosen else 0))
        seen = fresh.pop(best)
        fresh = {each: words - seen for each, words in fresh.items() if words - seen}
    return tuple(chosen)


def beneficiaries(rows: Sequence[Row], scene: Scene) -> list[s.Claim]:
    """The names, other than the customer's, for which some credits were meant."""
    names = [name for name in dict.fromkeys([row.receiver_name for row in rows]) if is_quotable(name)]
    if not (names and scene.subject.customer):
        return []
    holders = (scene.subject.customer.name, *[each.name for each in scene.subject.related])
    known = {word[:size] for each in holders for word in words_of(each) for size in (1, len(word))}
    others = tuple(s.Named(name) for name in names if not known.issuperset(words_of(name)))
    return [s.Covers(s.Party(s.End.RECEIVER, others[:_MOST_NAMED]))] if others else []


def by_name(conditions: Sequence[s.Condition]) -> list[s.Condition]:
    """Without the account of a party that has a name, which is enough for a second mention or a minor one."""
    named = {each.end for each in conditions if isinstance(each, s.Party) and isinstance(each.options[0], s.Named)}
    return [
        each
        for each in conditions
        if not (named and isinstance(each, s.Party) and each.end in named and not isinstance(each.options[0], s.Named))
    ]


def parties_by_name(rows: Sequence[Row], way: s.Way, scene: Scene) -> s.Party | None:
    """All the counterparties, if each has a name and they are few enough to list."""
    name = OTHER_END[way].name
    names = dict.fromkeys([name.of(row, scene) for row in rows])
    party = None if None in names or len(names) > _MOST_NAMED else name.meets(tuple(names))
    return party if isinstance(party, s.Party) else None


def wording(reference: str) -> tuple[str, ...]:
    """Its words without those that hold a digit, which are mostly dates and running numbers."""
    return tuple(_NUMBER.sub("", reference).casefold().split())


def common_reference(rows: Sequence[Row], scene: Scene, *, at_the_end: bool = False) -> list[s.Condition]:
    """The reference that all the rows have, or else the words that all theirs begin with, or end with."""
    references = {row.description for row in rows}
    if len(references) == 1:
        return shared(rows[:1], (REFERENCE,), scene)[0]
    step = -1 if at_the_end else 1
    columns = zip(min(split := [each.split(" ")[::step] for each in references]), max(split), strict=False)
    words = " ".join([word for word, _ in takewhile(lambda pair: pair[0] == pair[1], columns)][::step]).strip(" ,-/")
    return [s.Referenced((s.Quote(words, is_part=True),))] if len(words) > 2 and is_quotable(words) else []
