"""A noun phrase for one group: "3 cash deposits totalling 900.00 USD at “Fresno”, each of 300.00 USD"."""

from collections.abc import Callable
from typing import Any

from tieout.domain.english.dates import day_words
from tieout.domain.proof.wording import terms
from tieout.domain.proof.wording.points import condition_words, countries, lag_words, within_words, zone_words
from tieout.domain.proof.wording.story.page import Page, UntellableError
from tieout.domain.proof.wording.story.terms import (
    APART,
    NOUNS,
    id_words,
    period_name,
    quotation,
    quote_words,
    range_words,
)
from tieout.domain.proof.wording.terms import counted, listing, money_words, number_words
from tieout_contracts import statements as s
from tieout_contracts.ledger import ChannelKind

Points = dict[object, Any]  # by `_key`

ROLES = {s.Role.FELLOW: "a customer of the bank", s.Role.NEIGHBOUR: "a customer of the bank at the same address"}
RETURNS = {
    s.Way.IN: "to one of those senders {} after a credit from them",
    s.Way.OUT: "from one of those payees {} after a payment to them",
}
CASH_ENDS = {s.End.SENDER: "deposited in", s.End.RECEIVER: "withdrawn in"}
NOVELTY = {s.ONE: "a new counterparty", s.ZERO: "an existing counterparty"}
_PARTIES = {s.End.SENDER: (s.Counted.SENDERS, "sender"), s.End.RECEIVER: (s.Counted.RECEIVERS, "payee")}
_SPELT = {"0": "no", "1": "one", "at least 1": "some"}
_ENDS = ((s.End.SENDER, " from "), (s.End.RECEIVER, " to "))
_TRANSFERS, _NEW = (s.Count, s.Counted.TRANSFERS), (s.Count, s.Counted.NEW_COUNTERPARTIES)
_BENEFICIARIES = (s.Covers, (s.End.RECEIVER, s.Named))  # of credits: names other than the customer's
_SMALLEST, _LARGEST = (s.Measured, s.Statistic.SMALLEST), (s.Measured, s.Statistic.LARGEST)
# What each kind of point describes, so that a phrase goes only through what it has.
_TOPICS: dict[object, object] = {
    **{key: kind for kind in (s.Via, s.At, s.Referenced) for key in (kind, (s.Covers, kind))},
    **{(end, kind): end for end in _PARTIES for kind in (s.Named, s.Account, s.Role, s.InCountry)},
    **{(s.Covers, (end, s.Named)): end for end in _PARTIES},
    **{(s.Count, of): end for end, (of, _) in _PARTIES.items()},
}
_KEYS: dict[type, Callable[[Any], object]] = {
    s.Party: lambda point: (point.end, type(point.options[0])),
    s.InCountry: lambda point: (point.end, s.InCountry),
    s.Count: lambda point: (s.Count, point.of),
    s.Measured: lambda point: (s.Measured, point.statistic),
    s.Compared: lambda point: (s.Compared, point.group is None),
    s.Not: lambda point: (s.Not, type(point.condition)),
    s.Covers: lambda point: (s.Covers, _key(point.condition)),
}


def _key(point: object) -> object:
    return key(point) if (key := _KEYS.get(type(point))) else type(point)


class Phrase:
    """Each point is taken as it is worded, and `end` refuses a group that has any left, so none is dropped."""

    def __init__(self, page: Page, place: int, group: s.Group, parent: "Phrase | None" = None) -> None:
        self._page, self.place, self.extent = page, place, group.extent
        self._left: Points = dict(zip(map(_key, group.conditions), group.conditions, strict=False))
        self._each: Points = {}
        for claim in group.claims:
            if type(claim) is s.Each:
                self._each[_key(claim.condition)] = claim
            else:
                self._left[_key(claim)] = claim
        if len(self._left) + len(self._each) != len(group.conditions) + len(group.claims):
            raise UntellableError
        self.flow: s.Flow | None = None if parent else self.take(s.Flow)
        self.way: s.Way | None = parent.way if parent else self.flow.way if self.flow else None
        if self.way is s.Way.IN and _BENEFICIARIES in self._left:
            self._each[_BENEFICIARIES] = self.take(_BENEFICIARIES)
        self.count: s.Count | None = None if group.extent is s.Extent.ONE else self.take(_TRANSFERS)
        self._number = _number_words(self.count.figure) if self.count else ""
        self.is_one = self._number in ("", "one")
        self.attempted: s.Attempted | None = self.take(s.Attempted)
        self.period: s.Period | None = None  # once it is told
        self.follows: s.Way | None = None  # the way of the sentence's first group, if this is the second and opposite
        self._is_cash: bool = parent._is_cash if parent else False
        self.year = 0  # of its dates, if they share one
        if group.extent is not s.Extent.ONE and not self.count:
            raise UntellableError
        if parent and (
            getattr(self.take(s.Among), "options", ()) != (parent.place,) or self.attempted != parent.attempted
        ):
            raise UntellableError

    def take(self, key: object) -> Any:
        return self._left.pop(key, None)

    def mark(self, lead: str, words: str, *points: Any) -> None:
        self._page.mark(lead, words, self.place, *points)

    def end(self) -> None:
        if self._left or self._each:
            raise UntellableError

    def when(self, lead: str = " ", year: int = 0) -> bool:
        """Whether there was a date to tell. `year` goes without saying."""
        if (dated := self.take(s.Dated)) is None:
            if window := self.take(s.InWindow):
                self.mark(f"{lead}in ", "the review period", window)
            return window is not None
        if len(dated.options) != 1:
            raise UntellableError
        period = self.period = dated.options[0]
        first, last = period.first, period.last
        self.year = first.year if first and last and first.year == last.year else 0
        if first and first == last:
            self.mark(f"{lead}on ", day_words(first, first.year != year), dated)
        elif spans := self.take(s.Spans):
            if spans != s.Spans(s.Period(first, first), s.Period(last, last)):
                raise UntellableError
            self.mark(f"{lead}between ", " and ".join(range_words(period)), dated, spans)
        else:
            self.mark(f"{lead}in ", period_name(period), dated)
        return True

    def noun(self) -> tuple[str, s.Via | None]:
        via = self._left.get(s.Via)
        self._is_cash |= self.is_by(ChannelKind.CASH)
        if via and len(via.options) == 1 and (noun := NOUNS.get((via.options[0], self.way))):
            return noun, self.take(s.Via)
        return NOUNS[None, self.way], None

    def head(self, *, after_verb: bool = False, is_subject_said: bool = False) -> None:
        """How many of what, and how much."""
        noun, via = self.noun()
        if after_verb:
            noun = noun.removeprefix("incoming ").removeprefix("outgoing ")
        attempted = None if after_verb and self.way is s.Way.OUT else self.attempted
        if undone := self.take(s.Reversed):
            noun = f"reversed or reversing {noun}"
        if attempted:
            noun = f"attempted {noun}"
        if self.count:
            self.mark("", self._number, self.count)
        else:
            self._page.text += "an" if noun[0] in "aeiouA" else "a"
        flow = None if is_subject_said else self.flow
        self.mark(" ", noun if self.is_one else f"{noun}s", via, attempted, undone, flow)
        self.amount(" of ")

    def amount(self, lead: str) -> None:
        if self.extent is s.Extent.ONE and (sized := self.take(s.Sized)):
            self.mark(lead, money_words(sized.figure), sized)
        elif totals := self.take(s.Totals):
            sums = listing([money_words(figure) for figure in totals.figures])
            self.mark(lead if self.is_one else " totalling ", sums, totals)
        elif currencies := self.take((s.Count, s.Counted.CURRENCIES)):
            self.mark(" in ", counted(currencies.figure, "currency", "currencies"), currencies)

    def has_period(self) -> bool:
        """As against the days of its first transfer and its last."""
        dated = self._left.get(s.Dated)
        return bool(dated and s.Spans not in self._left and dated.options[0].first != dated.options[0].last)

    def is_one_day(self) -> bool:
        return self.has_days() and s.Spans not in self._left

    def has_days(self) -> bool:
        return s.Dated in self._left and not self.has_period()

    def is_by(self, kind: ChannelKind) -> bool:
        return getattr(self._left.get(s.Via), "options", None) == (kind,)

    def details(self, *, in_a_list: bool = False) -> None:
        """What picks the transfers out."""
        if self._left:
            if self.count and (sized := self.take(s.Sized)):
                self.mark(" (" if self.is_one else " (each ", money_words(sized.figure), sized)
                self._page.text += ")"
            self._describe(self._left, in_a_list)
            if apart := self.take((s.Not, s.Reversed)):
                self.mark(" ", APART, apart)

    def _describe(self, points: Points, in_a_list: bool = False) -> None:
        topics = set(map(_TOPICS.get, points))
        if s.Via in topics:
            self._list(points, s.Via, (" by ", " by ", " by channels including "), terms.channel_words)
        for end, lead in _ENDS:
            if end in topics:
                self._party(points, end, lead)
        if s.At in topics:
            self._list(points, s.At, (" at ", " at ", " at places including "), quotation)
        if s.Referenced in topics:
            self._references(points, in_a_list)
        if abroad := points.pop(s.Abroad, None):
            self.mark(" ", "across a border", abroad)
        if currency := points.pop(s.InCurrency, None):
            self.mark(" in ", listing(_bare(currency).options, "or"), currency)
        if listed := points.pop((s.End.EITHER, s.InCountry), None):
            self.mark(" involving ", countries(_bare(listed), "or"), listed)

    def _references(self, points: Points, in_a_list: bool) -> None:
        quotes = _bare(points.get(s.Referenced) or points[s.Covers, s.Referenced]).options
        if any(each.is_part for each in quotes):
            one = several = " with a reference " if self.is_one else " with references "
        else:
            one, several = " marked " if in_a_list else " with the reference ", " with the references "
        self._list(points, s.Referenced, (one, several, " with references including "), quote_words)

    def _list(self, points: Points, key: object, leads: tuple[str, str, str], words: Callable[[Any], str]) -> None:
        """The leads are for one option, for all the options that there are, and for some of them."""
        point, covers = points.pop(key, None), points.pop((s.Covers, key), None)
        if point is None and covers is None:
            return
        options = _bare(point or covers).options
        if point and (covers.condition != point if covers else len(options) > 1):
            raise UntellableError
        self.mark(leads[len(options) > 1] if point else leads[2], listing(list(map(words, options))), point, covers)

    def _party(self, points: Points, end: s.End, lead: str) -> None:
        remarks: list[tuple[str, str, object]] = []
        if (end, s.Named) in points or (s.Covers, (end, s.Named)) in points:
            self._list(
                points, (end, s.Named), (lead, lead, f"{lead}parties including "), lambda who: quotation(who.name)
            )
            if account := points.pop((end, s.Account), None):
                remarks.append(("account ", id_words(_only(account).id), account))
        elif (end, s.Account) in points:
            leads = (f"{lead}account ", f"{lead}accounts ", "")
            self._list(points, (end, s.Account), leads, lambda who: id_words(who.id))
        elif (role := points.get((end, s.Role))) and _only(role) is s.Role.CUSTOMER:
            self.mark(lead, "the customer", points.pop((end, s.Role)))
        elif count := points.pop((s.Count, _PARTIES[end][0]), None):
            self.mark(lead, counted(count.figure, _PARTIES[end][1], f"different {_PARTIES[end][1]}s"), count)
            if new := self.take(_NEW):
                self.mark(" (", {s.ZERO: "none", count.figure: "all"}.get(new.figure) or number_words(new.figure), new)
                self._page.text += " of them new)"
        else:
            if country := points.pop((end, s.InCountry), None):
                is_place = self._is_cash and self.way is (s.Way.IN if end is s.End.SENDER else s.Way.OUT)
                self.mark(f" {CASH_ENDS[end]} " if is_place else lead, countries(_bare(country), "or"), country)
            return
        if (role := points.get((end, s.Role))) and _only(role) in ROLES:
            remarks.append(("", ROLES[_only(role)], points.pop((end, s.Role))))
        is_other = self.way is (s.Way.IN if end is s.End.SENDER else s.Way.OUT)
        if is_other and (new := self._left.get(_NEW)) and new.figure in NOVELTY:
            remarks.append(("", NOVELTY[new.figure], self.take(_NEW)))
        for place, (before, words, point) in enumerate(remarks):
            self.mark(f"{', ' if place else ' ('}{before}", words, point)
        self._page.text += ")" * bool(remarks)
        if country := points.pop((end, s.InCountry), None):
            self.mark(" in ", countries(_bare(country), "or"), country)

    def claims(self) -> None:
        """What is said of them together."""
        if self._left:
            if places := self.take((s.Count, s.Counted.LOCATIONS)):
                self.mark(", at ", counted(places.figure, "location", "different locations"), places)
            self._extremes()
        if self._each:
            self._of_each()
        if monthly := self._left.get(s.Monthly):
            self.mark(", averaging ", f"{money_words(monthly.figure)} a month", self.take(s.Monthly))

    def _extremes(self) -> None:
        smallest, largest = self.take(_SMALLEST), self.take(_LARGEST)
        if smallest and not largest:
            raise UntellableError
        if smallest:
            self.mark(", ranging from ", money_words(smallest.figure), smallest)
        if largest:
            self.mark(" to " if smallest else ", the largest of ", money_words(largest.figure), largest)

    def _of_each(self) -> None:
        lead = "," if self.is_one else ", each"
        if sized := self._each.pop(s.Sized, None):
            figure = sized.condition.figure
            self.mark(f"{lead} {'of ' * (figure.bound is s.Bound.EXACTLY)}", money_words(figure), sized)
        if multiple := self._each.pop(s.MultipleOf, None):
            self.mark(f"{lead} a multiple of ", money_words(multiple.condition.figure), multiple)
        if weekdays := self._each.pop(s.OnWeekday, None):
            self.mark(", all on ", condition_words(weekdays.condition, str)[1], weekdays)
        if self.follows and (back := self._each.pop(s.Returns, None)):
            if back.condition.group != 0:
                raise UntellableError
            self.mark(f"{lead} ", RETURNS[self.follows].format(within_words(back.condition.hours)), back)
        if self.follows is s.Way.IN and (lag := self._each.pop(s.Follows, None)):
            if lag.condition.group != 0:
                raise UntellableError
            self.mark(f"{lead} ", f"{lag_words(lag.condition)} one of those credits", lag)
        if hours := self._each.pop(s.AtTime, None):
            at = hours.condition
            self.mark(", timed between ", f"{at.first:%H:%M} and {at.last:%H:%M}{zone_words(at.zone)}", hours)
        if named := self._each.pop(_BENEFICIARIES, None):
            names = [quotation(who.name) for who in named.condition.options]
            self.mark(", naming ", listing(names), named)
            self._page.text += " as beneficiaries" if names[1:] else " as a beneficiary"
        if self._each:
            self._page.text += (
                "," if self.is_one else ", each" if (s.End.EITHER, s.InCountry) in self._each else ", all"
            )
            self._describe(self._each)


def _number_words(figure: s.Figure) -> str:
    return _SPELT.get(words := number_words(figure), words)


def _bare(point: Any) -> Any:
    return point.condition if isinstance(point, (s.Each, s.Covers)) else point


def _only(party: s.Party | s.Each) -> Any:
    if len(options := _bare(party).options) != 1:
        raise UntellableError
    return options[0]
