"""A statement in the making, and what a later word can refer back to."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from decimal import Decimal
from typing import TypeVar

from tieout.domain.proof.grammar.earlier import Told
from tieout.domain.proof.grammar.engine import Span
from tieout.domain.proof.grammar.meaning.shape import Shape
from tieout.domain.proof.grammar.phrases import UNMARKED, NonsenseError, UnreadableError
from tieout.domain.proof.grammar.setting import Setting
from tieout.domain.proof.marks import Key, Marked, references
from tieout_contracts import statements as s

T = TypeVar("T")
Places = tuple[int, ...]
MOST_GROUPS = 24
NONE, JUST_ONE = s.Count(s.Counted.TRANSFERS, s.ZERO), s.Count(s.Counted.TRANSFERS, s.ONE)
SEVERAL = s.Count(s.Counted.TRANSFERS, s.Figure(Decimal(2), s.Bound.AT_LEAST))
ANY_NUMBER = s.Figure(Decimal(1), s.Bound.AT_LEAST)


@dataclass
class Draft:
    extent: s.Extent
    conditions: dict[s.Condition, Span] = field(default_factory=dict)
    claims: dict[s.Claim, Span] = field(default_factory=dict)
    flow: s.Flow | None = None  # its own, or that of the group that it is part of
    counterparty: s.End | None = None  # the end at which it mentions someone else
    is_sum: bool = False  # it was spoken of as money, more than as transfers
    is_existential: bool = False  # all that is said of it holds of any larger set too
    is_backdrop: bool = False  # nothing is said of it but that there were several
    is_ours_unsaid: bool = False  # the words that pick them out do not say that the customer was a party
    shape: Shape | None = None  # the words that it came from, if it is not only taken for granted

    @property
    def way(self) -> s.Way | None:
        return self.flow.way if self.flow and self.flow.way in (s.Way.IN, s.Way.OUT) else None

    def said(self) -> list[s.Condition]:
        """All that is said of each of its transfers."""
        return [*self.conditions, *(claim.condition for claim in self.claims if isinstance(claim, s.Each))]

    def has_words_at(self, span: Span) -> bool:
        return self.shape is not None and any(said.span == span for said in self.shape.says)

    def counts(self) -> list[s.Figure]:
        return [each.figure for each in self.claims if isinstance(each, s.Count) and each.of is s.Counted.TRANSFERS]


@dataclass
class Discourse:
    setting: Setting
    owner: s.Owner  # whose transfers are meant, where the words do not say
    generous: bool = False  # takes the weakest reading, which decides only whether a sentence is called false
    drafts: list[Draft] = field(default_factory=list)
    records: dict[s.Record, Span] = field(default_factory=dict)
    shows: dict[s.Shows, Span] = field(default_factory=dict)
    tags: dict[str, Places] = field(default_factory=dict)
    previous: Places = ()
    whole: Places = ()  # the last several transfers, which "the largest" and "the rest" are taken from
    actor: s.Who | None = None  # the subject of the last verb
    others: list[s.Who] = field(default_factory=list)  # whom a pronoun could also mean
    meant: dict[Span, s.Who] = field(default_factory=dict)  # by each pronoun, which a list may share out
    recalled: dict[Told, int] = field(default_factory=dict)  # the places of those from earlier sentences
    remarks: list[Draft] = field(default_factory=list)  # whose claims were added to an earlier group's
    doubts: list[UnreadableError] = field(default_factory=list)
    has_unknown_referent: bool = False  # "the five wires", in a note, may be some that were not read
    owner_was_named: bool = False
    owner_was_assumed: bool = False

    @property
    def actor_is_other(self) -> bool:
        return self.actor is not None and not self.setting.is_own(self.actor)

    def doubt(self, why: str, span: Span | None) -> None:
        """The words make a statement, but may not mean it."""
        self.doubts.append(UnreadableError(why, span))

    def add(self, draft: Draft) -> Places:
        if len(self.drafts) == MOST_GROUPS:
            raise UnreadableError(
                f"it speaks of more than {MOST_GROUPS} transfers or sets of them; split it", check="limit"
            )
        self.drafts.append(draft)
        return (len(self.drafts) - 1,)

    def recall(self, told: Told) -> Places:
        if told not in self.recalled:
            conditions = dict.fromkeys(told.conditions, UNMARKED)
            conditions |= (
                {s.Among((self.recalled[told.whole],)): UNMARKED} if told.whole in self.recalled and told.whole else {}
            )
            extent = s.Extent.ALL if len(told.rows) > 1 else s.Extent.ONE
            (self.recalled[told],) = self.add(Draft(extent, conditions, {}, told.flow, told.counterparty, told.is_sum))
        return (self.recalled[told],)

    def one(self, places: Places, span: Span) -> int:
        """The group that is all of them."""
        if not places:
            raise NonsenseError("it refers to a transfer that the sentence has not mentioned", span)
        if len(places) == 1:
            return places[0]
        among = s.Among(tuple(sorted(places)))
        known = (
            n for n, each in enumerate(self.drafts) if each.extent is s.Extent.ALL and [*each.conditions] == [among]
        )
        flows = {self.drafts[place].flow for place in places}
        found = next(known, None)
        union = Draft(s.Extent.ALL, {among: span}, flow=flows.pop() if len(flows) == 1 else None, is_sum=True)
        return self.add(union)[0] if found is None else found

    def owner_of(self, named: s.Owner | None, inherited: s.Flow | None) -> s.Owner:
        """Once a sentence has said whose transfers it means, the rest of it means theirs."""
        scene = self.setting.scene
        if named and (named == self.actor or scene.subject.account in scene.accounts(named)):
            self.owner, self.owner_was_named = named, True
        self.owner_was_assumed |= not (named or inherited or self.owner_was_named)
        return named or (inherited.owner if inherited else self.owner)

    def way(self, places: Places) -> s.Way | None:
        ways = {self.drafts[place].way for place in places}
        return ways.pop() if len(ways) == 1 else None

    def is_part(self, places: Places) -> bool:
        """Whether they were taken from the current whole."""
        return bool(places) and all(s.Among(self.whole) in self.drafts[place].conditions for place in places)

    def apart_from(self, places: Places) -> list[int]:
        """The transfers mentioned so far that are not these, nor parts of them, nor what they are part of."""
        family = set(places)
        for place in (*reversed(range(len(self.drafts))), *range(len(self.drafts))):
            wholes = {n for each in self.drafts[place].said() if isinstance(each, s.Among) for n in each.options}
            family |= {place, *wholes} if place in family or wholes & family else set()
        return [n for n in self.foreground() if n not in family and NONE not in self.drafts[n].claims]

    def last(self, way: s.Way | None) -> Places:
        """What was last mentioned going that way."""
        if self.previous and self.way(self.previous) is way:
            return self.previous
        return tuple(place for place in self.foreground() if self.drafts[place].way is way)[-1:]

    def foreground(self) -> Places:
        return tuple(place for place, each in enumerate(self.drafts) if each.extent is not s.Extent.KNOWN)

    def rivals(self) -> list[s.PartyOf]:
        """The parties mentioned so far who are not the customer."""
        return [s.PartyOf(n, end) for n in self.foreground() if (end := self.drafts[n].counterparty)]

    def settle_citations(self) -> None:
        """A group needs all its rows cited only if a figure rests on them."""
        for place, draft in enumerate(self.drafts):
            users = [
                (each, point)
                for each in self.drafts
                for point in (*each.conditions, *each.claims)
                if place in references(point)
            ]
            parts = [each for each, point in users if point == s.Among((place,))]
            if len(parts) < len(users) or draft.extent is not s.Extent.ALL:
                continue
            if draft.is_existential and all(each.extent in (s.Extent.ONE, s.Extent.ONE_OR_ALL) for each in parts):
                draft.extent = s.Extent.CITED
            elif (
                draft.is_backdrop
                and parts
                and not any(each.extent in (s.Extent.LARGEST, s.Extent.SMALLEST) for each in parts)
            ):
                draft.extent = s.Extent.KNOWN

    def finished(self) -> Marked:
        groups, spans = [], dict[Key, Span]()
        for place, draft in enumerate(self.drafts):
            conditions, claims = self._tidied(draft)
            groups.append(s.Group(draft.extent, in_order(conditions), in_order(claims)))
            spans |= {(place, point): span for point, span in (conditions | claims).items()}
        spans |= {(None, point): span for point, span in (self.records | self.shows).items()}
        return Marked(s.Statement(tuple(groups), in_order(self.shows), in_order(self.records)), spans)

    def _tidied(self, draft: Draft) -> tuple[dict[s.Condition, Span], dict[s.Claim, Span]]:
        """Without what its other points already say, so that one meaning has one form."""
        conditions, claims = dict(draft.conditions), dict(draft.claims)
        for claim in draft.claims if draft.extent is s.Extent.ONE else ():
            conditions |= {claim.condition: claims.pop(claim)} if isinstance(claim, s.Each) else {}
        parents = {self.drafts[n].flow for each in conditions if isinstance(each, s.Among) for n in each.options}
        named = {each.end for each in conditions if isinstance(each, s.Party) and each.options != (s.Role.SOMEONE,)}
        implied: set[object] = {
            *(parents if len(parents) == 1 else ()),
            *(s.Party(end, (s.Role.SOMEONE,)) for end in named),
        }
        implied |= {s.Each(each) for each in conditions} | (
            {SEVERAL} if any(each.value > 1 and each.bound is s.Bound.EXACTLY for each in draft.counts()) else set()
        )
        return (
            {each: span for each, span in conditions.items() if each not in implied},
            {each: span for each, span in claims.items() if each not in implied},
        )


def in_order(points: Iterable[T]) -> tuple[T, ...]:
    """One order, so that two readings that say the same are equal. A flow comes first, since it narrows most."""
    return tuple(sorted(points, key=lambda point: (not isinstance(point, s.Flow), repr(point))))
