"""The shapes of a narrative's sentences. A statement of any other shape gets the wording of a reading."""

from collections.abc import Sequence

from tieout.domain.english.dates import day_words
from tieout.domain.indicators import IndicatorBook
from tieout.domain.proof.wording.sentences import Worded, word
from tieout.domain.proof.wording.story.groups import Phrase
from tieout.domain.proof.wording.story.page import Page, Spans, UntellableError, joint
from tieout.domain.proof.wording.story.records import tell_records
from tieout.domain.proof.wording.story.terms import APART, NOUNS, earlier_name, quotation
from tieout.domain.proof.wording.terms import duration_words, share_words
from tieout_contracts import statements as s
from tieout_contracts.ledger import ChannelKind

OWNERS: dict[s.Owner, str] = {s.Role.CUSTOMER: "the customer", s.Role.ACCOUNT: "the account"}
_VERBS = {s.Way.IN: "received", s.Way.OUT: "made", s.Way.WITHIN: "made", s.Way.EITHER: "had"}
_MADE = (s.Way.OUT, s.Way.WITHIN)
_WHOLE = (s.Extent.ALL, s.Extent.KNOWN)
_NONE = (s.Count(s.Counted.TRANSFERS, s.ZERO),)
FUNDS = {s.Way.IN: "incoming", s.Way.OUT: "outgoing"}


def tell(statement: s.Statement, book: IndicatorBook) -> Worded:
    page = Page()
    try:
        _tell(page, statement, book)
    except UntellableError:
        return word(statement, book)
    return Worded(f"{page.text[0].upper()}{page.text[1:]}.", Spans(page.marks))


def _tell(page: Page, statement: s.Statement, book: IndicatorBook) -> None:
    groups, shows = statement.groups, statement.shows
    _require(not shows if statement.records else groups)
    if not groups:
        tell_records(page, statement.records, book)
    elif statement.records:
        _opening(page, groups, statement.records)
    elif shows:
        _all_clear(page, groups, shows)
    elif groups[0].claims == _NONE:
        _absences(page, groups)
    elif len(groups) == 2 and groups[1].claims == _NONE:
        _stopped(page, groups)
    elif s.Undoes in map(type, groups[-1].conditions):
        _reversal(page, groups)
    elif groups[0].extent is s.Extent.KNOWN and [type(each) for each in groups[0].claims] == [s.Spans]:
        _first_entry(page, groups)
    elif s.Flow not in map(type, groups[0].conditions):
        _path(page, groups)
    elif groups[1:] and groups[0].extent is groups[1].extent is s.Extent.CITED:
        is_by_day = len({(each.conditions[:1], _status(each)) for each in groups}) == 1 and all(
            Phrase(page, 0, each).is_one_day() for each in groups
        )
        page.text += "taken by day, the activity included " if is_by_day else "this review concerns "
        _selections(page, groups)
    else:
        _activity(page, groups)


def _opening(page: Page, groups: Sequence[s.Group], records: Sequence[s.Record]) -> None:
    match records:
        case [s.OnRecord(s.Entry.NAME, name) as record]:
            page.mark("this review of ", quotation(name), None, record)
            page.text += " concerns "
        case [s.Shared(text, entry) as record]:
            page.mark("the wording ", quotation(text), None, record)
            page.text += f", which is part of the customer's {entry}," if entry else ""
            page.text += " appears in the names or references of "
        case _:
            raise UntellableError
    _selections(page, groups)


def _status(group: s.Group) -> bool:
    return s.Attempted in map(type, group.conditions)


def _require(is_so: object) -> None:
    if not is_so:
        raise UntellableError


def _clause(page: Page, phrase: Phrase) -> None:
    """ "On 2 March 2026, the customer received a wire of ..."."""
    flow = phrase.flow
    if not (flow and flow.owner in OWNERS and phrase.extent in (*_WHOLE, s.Extent.ONE, s.Extent.CITED)):
        raise UntellableError
    if _has_no_doer(phrase, flow):
        phrase.when("")
        page.text += ", "
        phrase.head(after_verb=bool(phrase.attempted))
        page.text += f" {'was' if phrase.is_one else 'were'} {'attempted' if phrase.attempted else 'made'}"
        phrase.details()
    else:
        _doing(page, phrase, flow)
    phrase.claims()
    if phrase.attempted:
        phrase.mark(f"; {'it was' if phrase.is_one else 'they were'} ", "not completed", phrase.attempted)
        page.text += " and moved no money"


def _doing(page: Page, phrase: Phrase, flow: s.Flow) -> None:
    page.text += "for context, " * (phrase.extent is s.Extent.KNOWN)
    # A period comes late in a clause about debits, so that it does not open two sentences running.
    is_late = flow.way is s.Way.OUT and phrase.has_period()
    phrase.mark("" if is_late else ", " * phrase.when(""), OWNERS[flow.owner], flow)
    if is_selection := phrase.extent is s.Extent.CITED:
        page.text += "'s activity included "
    elif phrase.attempted:
        page.text += " attempted " if flow.way is s.Way.OUT else " had "
    else:
        page.text += f" {'sent' if flow.way is s.Way.OUT and phrase.is_by(ChannelKind.WIRE) else _VERBS[flow.way]} "
    phrase.head(after_verb=not is_selection, is_subject_said=True)
    phrase.details()
    phrase.when()


def _has_no_doer(phrase: Phrase, flow: s.Flow) -> bool:
    """The ledger does not show who made a payment, or paid in cash, and the customer may be the victim."""
    is_dated_event = phrase.extent in (s.Extent.ONE, s.Extent.ALL) and phrase.has_days()
    is_done = flow.way is s.Way.OUT if phrase.attempted else flow.way in _MADE or phrase.is_by(ChannelKind.CASH)
    return is_dated_event and flow.owner is s.Role.CUSTOMER and is_done


def _noun_phrase(phrase: Phrase, year: int = 0) -> None:
    phrase.head()
    phrase.details()
    phrase.when(year=year)
    phrase.claims()


def _activity(page: Page, groups: Sequence[s.Group]) -> None:
    """One group, perhaps held against a yardstick, and then its parts."""
    has_yardstick = len(groups) > 1 and groups[0].extent is s.Extent.KNOWN and not groups[0].claims
    place = int(has_yardstick)
    whole = Phrase(page, place, groups[place])
    _require(_averages_its_own_period(groups[place]))
    _clause(page, whole)
    lead = ", which is "
    if has_yardstick:
        usual = whole.take((s.Compared, False))
        _require(usual and usual.comparison is s.Comparison.SHARE and usual.group == 0 and usual.monthly_in)
        apart = groups[0].conditions[2:] == (s.Not(s.Reversed()),)
        _require(groups[0].conditions[: None if not apart else 2] == (whole.flow, s.Dated((usual.monthly_in,))))
        average = f"the monthly average for {earlier_name(usual.monthly_in, whole.period)}{f' {APART}' * apart}"
        whole.mark(lead, f"{share_words(usual.figure)} {average}", usual)
        lead = " and "
    _against_expected(whole, lead)
    whole.end()
    if parts := [Phrase(page, n, groups[n], whole) for n in range(place + 1, len(groups))]:
        _parts(page, whole, parts)


def _averages_its_own_period(group: s.Group) -> bool:
    return all([s.Dated((x.period,)) in group.conditions for x in group.claims if type(x) is s.Monthly])  # noqa: C419


def _against_expected(phrase: Phrase, lead: str) -> None:
    if expected := phrase.take((s.Compared, True)):
        _require(expected.comparison is s.Comparison.SHARE and not expected.monthly_in)
        phrase.mark(lead, f"{share_words(expected.figure)} the expected monthly credits", expected)


def _parts(page: Page, whole: Phrase, parts: Sequence[Phrase], lead: str = "; this included ") -> None:
    """After a colon they are all of it, one by one."""
    extents = {part.extent for part in parts}
    if extents == {s.Extent.ONE}:
        is_all = whole.count is not None and whole.count.figure == s.Figure(len(parts))  # type: ignore[arg-type]
        page.text += ": " if is_all else ", among them "
    else:
        _require(extents == {s.Extent.KNOWN if whole.extent is s.Extent.KNOWN else s.Extent.ALL})
        page.text += lead
    for place, part in enumerate(parts):
        if part.extent is s.Extent.ONE:
            page.text += joint(place, len(parts))
            part.amount("")
            part.when(year=whole.year)
            part.details(in_a_list=True)
        else:
            page.text += joint(place, len(parts), ";")
            _noun_phrase(part, whole.year)
        part.end()


def _absences(page: Page, groups: Sequence[s.Group]) -> None:
    """ "The customer had no cash deposits and no outgoing wires in March 2026"."""
    shared = set()
    for place, group in enumerate(groups):
        phrase = Phrase(page, place, group)
        if not (phrase.flow and phrase.count and phrase.flow.owner in OWNERS and group.extent is s.Extent.ALL):
            raise UntellableError
        _require(phrase.count.figure == s.ZERO)
        shared.add((phrase.flow.owner, *[each for each in group.conditions if isinstance(each, s.Dated | s.InWindow)]))
        page.text += joint(place, len(groups)) or f"{OWNERS[phrase.flow.owner]} had "
        phrase.head()
        phrase.details()
        if place < len(groups) - 1:
            _ = phrase.take(s.Dated) or phrase.take(s.InWindow)
        phrase.when()
        phrase.end()
    _require(len(shared) == 1)


def _stopped(page: Page, groups: Sequence[s.Group]) -> None:
    """ "The customer made 12 debits to “Tax Office” in the 4 months from ..., but none in May 2026"."""
    then, now = ([x for x in group.conditions if type(x) not in (s.Dated, s.InWindow)] for group in groups)
    _require(then == now and groups[0].extent is groups[1].extent is s.Extent.ALL)
    _clause(page, earlier := Phrase(page, 0, groups[0]))
    earlier.end()
    later = Phrase(page, 1, s.Group(s.Extent.ALL, tuple(x for x in groups[1].conditions if x not in now), _NONE))
    later.mark("; there were ", "none", later.count)
    _require(later.when())
    later.end()


def _reversal(page: Page, groups: Sequence[s.Group]) -> None:
    _require([each.extent for each in groups] == [s.Extent.ONE] * 2)
    original, reversal = Phrase(page, 0, groups[0]), Phrase(page, 1, groups[1])
    _clause(page, original)
    _require(reversal.flow is None)
    reversal.mark("; it was ", "reversed", reversal.take(s.Undoes))
    if timed := reversal.take(s.Timed):
        _require(timed.order is s.Order.AFTER and timed.group == 0 and timed.gap)
        reversal.mark(" ", f"{duration_words(timed.gap)} later", timed)
    reversal.when(year=original.year)
    page.text += " by an opposite entry"
    reversal.amount(" of ")
    reversal.details()
    page.text += ", so the two cancel out"
    original.end()
    reversal.end()


def _first_entry(page: Page, groups: Sequence[s.Group]) -> None:
    match groups:
        case [s.Group(_, [s.Flow(s.Way.EITHER, owner)], [s.Spans(day, s.Period(None, None)) as spans])]:
            if not (day.first and day.first == day.last and owner in OWNERS):
                raise UntellableError
            lead = f"for context, the ledger holds no transaction of {OWNERS[owner]} before the first on "
            page.mark(lead, day_words(day.first), 0, spans)
        case _:
            raise UntellableError


def _all_clear(page: Page, groups: Sequence[s.Group], shows: Sequence[s.Shows]) -> None:
    _require(len(groups) == 1 and shows == (s.Shows(None, (0,)),) and groups[0].extent is s.Extent.ALL)
    phrase = Phrase(page, 0, groups[0])
    _require(phrase.flow and phrase.flow.owner is s.Role.CUSTOMER)
    page.mark("", "no indicator matched", None, shows[0])
    page.text += " the "
    _noun_phrase(phrase)
    phrase.end()


def _path(page: Page, groups: Sequence[s.Group]) -> None:
    """ "In order of date, the ledger shows 900.00 USD on 2 March 2026 from the customer to “Bolt Ltd”; ..."."""
    page.text += "in order of date, the ledger shows " if groups[1:] else "the ledger also shows "
    days = []
    for place, group in enumerate(groups):
        phrase = Phrase(page, place, group)
        _require(phrase.extent is s.Extent.ONE and not (phrase.flow or phrase.attempted) and phrase.is_one_day())
        page.text += joint(place, len(groups), ";")
        phrase.amount("")
        phrase.when()
        phrase.details(in_a_list=True)
        phrase.end()
        days += [phrase.period.first] if phrase.period and phrase.period.first else []
    _require(days == sorted(days))


def _selections(page: Page, groups: Sequence[s.Group]) -> None:
    """A noun phrase for each, and then the parts of the last."""
    ways, wholes = [], [each for each in groups if each.extent is s.Extent.CITED]
    _require(wholes and wholes == list(groups[: len(wholes)]))
    for place, group in enumerate(wholes):
        phrase = Phrase(page, place, group)
        ways.append(phrase.way)
        phrase.follows = ways[0] if len(ways) == 2 and set(ways) == FUNDS.keys() else None
        _require(_averages_its_own_period(group))
        _require(phrase.flow and phrase.flow.owner is s.Role.CUSTOMER)
        page.text += joint(place, len(wholes), ";")
        _noun_phrase(phrase)
        if share := phrase.take((s.Compared, False)):
            _require(phrase.follows and share.comparison is s.Comparison.SHARE and share.group == 0)
            _require(not share.monthly_in)
            phrase.mark(
                ", amounting to ", f"{share_words(share.figure)} those {FUNDS[phrase.follows or s.Way.IN]} funds", share
            )
        phrase.end()
    if parts := [Phrase(page, n, groups[n], phrase) for n in range(len(wholes), len(groups))]:
        _require(all(each.extent is s.Extent.ALL for each in parts))
        _parts(page, phrase, parts, f"; the {NOUNS[None, phrase.way]}s included ")
