"""How mentions stand to each other: as parts, as what came before or after, as what became of some money."""

from collections.abc import Iterator
from dataclasses import replace

from tieout.domain.proof.checker.truth import UPPER_BOUNDS
from tieout.domain.proof.grammar.cues import Cue
from tieout.domain.proof.grammar.engine import Span
from tieout.domain.proof.grammar.meaning.anchors import doubt_what_looks_out
from tieout.domain.proof.grammar.meaning.apart import keep_apart
from tieout.domain.proof.grammar.meaning.clauses import doubt_remarks, with_asides_last, with_last_date
from tieout.domain.proof.grammar.meaning.dealing import dealt, itemised
from tieout.domain.proof.grammar.meaning.direction import direction
from tieout.domain.proof.grammar.meaning.discourse import NONE, Discourse, Draft, Places
from tieout.domain.proof.grammar.meaning.ordering import (
    after_previous,
    converse,
    is_a_follower,
    is_of_each,
    scope_of,
)
from tieout.domain.proof.grammar.meaning.parties import opened, refuse_an_unclear_who, with_roles
from tieout.domain.proof.grammar.meaning.recalling import recalled
from tieout.domain.proof.grammar.meaning.references import groups_of
from tieout.domain.proof.grammar.meaning.rewriting import add_the_plural, examples, what_became_of, widened
from tieout.domain.proof.grammar.meaning.shape import stands_alone
from tieout.domain.proof.grammar.meaning.topics import topic
from tieout.domain.proof.grammar.phrases import (
    Actor,
    Amount,
    Brief,
    Det,
    Inside,
    Link,
    Linked,
    Mention,
    NonsenseError,
    Nth,
    Pattern,
    Pronoun,
    Referent,
    Relative,
    Said,
    Says,
    Stance,
    Tag,
    UnreadableError,
    Usually,
    Versus,
    Within,
    described,
    taken,
)
from tieout_contracts import statements as s

_OF_ONE_PICK = s.Extent | Nth | Versus | Amount
_INDEFINITE = (Det.A, Det.SOME, Det.AMOUNT, Det.SAME_SUM)


def resolve(whole: Mention, discourse: Discourse) -> Places:
    """Adds the mention's groups to the statement, and gives the places of those that it stands for."""
    whole = widened(whole) if whole.det in (Det.NO, Det.PICK, Det.THE_ONLY) or whole.where(Cue.EXCLUSIVE) else whole
    if discourse.generous:  # "payments" may have come in, and "spending" need not be by card
        usual = [
            said
            for said in whole.says
            if isinstance(said.point, Usually) and (said.stance is Stance.NAMING or isinstance(said.point.point, s.Via))
        ]
        whole = whole._replace(says=tuple(_either_way(said, whole) for said in whole.says if said not in usual))
    elif whole.where(Cue.GENERIC) and whole.where(Cue.THEIRS):
        whole = whole._replace(says=tuple(_either_way(said, whole) for said in whole.says))
    whole = recalled(whole, discourse)
    doubt_what_looks_out(whole, discourse)
    previous, points_back = discourse.previous, whole.det in (Det.THAT, Det.THESE, Det.SAME_SUM)
    whole = whole._replace(says=tuple(each for said in whole.says for each in _anchored(said, whole, discourse)))
    if points_back:  # "that wire equalled the deposit" does not point to the deposit
        discourse.previous = previous or (discourse.previous if whole.det is Det.SAME_SUM else ())
    if whole.det is Det.JOINED:
        return _joined(after_previous(whole, discourse), discourse)
    is_another = any(isinstance(x, Pronoun) and x.referent is Referent.ANOTHER_PARTY for x, _, _ in whole.says)
    if is_another and (span := whole.where(Cue.DISTRIBUTED)):
        raise UnreadableError("give the number of different parties", span)
    known = set(discourse.records)
    whole = whole._replace(says=tuple(_without_records(opened(with_roles(whole, discourse)), discourse)))
    if (span := whole.where(Cue.THEIRS)) and any(
        isinstance(point, s.Way) and stance is Stance.NAMING for point, _, stance in whole.says
    ):
        raise UnreadableError("it is not clear for whom they ran that way; say from whom and to whom", span)
    if whole.has(Pattern) and (whole.det is Det.EVERY or whole.where(Cue.DISTRIBUTED)):
        raise UnreadableError("a pattern is shown by the transfers together, and not by each")
    if span := whole.where(Cue.NONSENSE):
        raise NonsenseError("it names a sender as the receiver, or the reverse", span)
    if whole.det is Det.NOTHING:
        said = direction(whole.says, discourse)
        if said.owner not in (None, s.Role.CUSTOMER) and any(map(_is_personal, discourse.records.keys() - known)):
            raise UnreadableError("that is said of a customer, and not of an account", whole.says[0].span)
        if discourse.others and not said.owner and discourse.records.keys() - known:
            discourse.doubt(
                "it is not clear whose record is meant; say the customer's", max(discourse.records.values())
            )
        if len(said.used) < len(whole.without(Cue.ALSO, Cue.APPOSED, Cue.ANYWHERE).says):
            raise NonsenseError("these words say nothing of the customer's record", whole.says[0].span)
        return ()
    if rewritten := what_became_of(whole, discourse) or itemised(whole, discourse):
        return resolve(rewritten, discourse)
    if some := examples(whole, discourse.setting.text):
        places = resolve(some, discourse)
        add_the_plural(whole, discourse)
        return places
    now, later = _split(after_previous(whole, discourse))
    if is_of_each(whole) and (follower := next((said for said in later if is_a_follower(said)), None)):
        raise UnreadableError("it pairs transfers off, which is not checked; give each pair", follower.span)
    for link in later:
        refuse_an_unclear_who(link, now, discourse)
    earlier, places = list(discourse.foreground()), groups_of(now, discourse)
    if whole.where(Cue.ALSO) and whole.det in _INDEFINITE and not (whole.has(Inside) or discourse.generous):
        keep_apart(places[0], earlier, discourse)
    return _then(places, later, discourse)


def _either_way(said: Said, whole: Mention) -> Said:
    """ "B's payments" may be those to B."""
    if isinstance(said.point, s.Party) and said.span == whole.where(Cue.THEIRS):
        return said._replace(point=s.Party(s.End.OTHER, said.point.options))
    return said


def _without_records(says: Says, discourse: Discourse) -> Iterator[Said]:
    for said in says:
        if isinstance(said.point, s.Record):
            discourse.records.setdefault(said.point, said.span)
        else:
            yield said


def _anchored(said: Said, whole: Mention, discourse: Discourse) -> Iterator[Said]:
    """Transfers that this mention is measured against come before it in the statement."""
    match said.point:
        case Relative(order, gap, Mention() as anchor):
            if anchor.where(Cue.SAME_ACTOR):
                anchor = anchor.given(*[each for each in whole.says if isinstance(each.point, Actor)][-1:])
            if is_of_each(anchor) or (is_of_each(whole) and anchor.det is Det.A):
                raise UnreadableError("it pairs transfers off, which is not checked; give each pair", said.span)
            if (
                gap
                and gap.figure.bound not in UPPER_BOUNDS
                and anchor.det is not Det.THAT
                and not anchor.has(s.Spans, Within)
            ):
                anchor = anchor.given(Said(Brief(7), said.span))  # or it is not clear from which of them the gap runs
            if discourse.generous and anchor.plural:
                anchor = anchor.given(Said(Cue.SELECTION, said.span))
            yield said._replace(point=s.Timed(order, discourse.one(resolve(anchor, discourse), said.span), gap))
        case Versus(comparison, figure, Mention() as other, is_net):
            if other.has(s.Covers) or other.where(Cue.APIECE):
                discourse.doubt("it is not clear whether each in the list is compared, or all together", said.span)
            if whole.det is other.det is Det.PICK and other.where(Cue.ELLIPTIC) and not whole.where(Cue.ELLIPTIC):
                kind = [x for x in whole.says if x.stance is Stance.NAMING and not isinstance(x.point, _OF_ONE_PICK)]
                other = other.without(Cue.ELLIPTIC).given(*kind)  # "the second wire was larger than the first"
            lags = [each for each in other.says if isinstance(each.point, Relative) and not each.point.anchor]
            if is_net:
                other = other.given(
                    *[each for each in whole.says if not isinstance(each.point, Versus | s.Way | s.Spans)]
                )
            elif whole.plural and other.det not in (Det.NOTHING, Det.THAT):
                # "In May, credits exceeded debits" and "credits exceeded debits in May" are about May's of both.
                yield from scope_of(other, Stance.TRAILING, lacking=whole) if other.plural else ()
                other = other if other.has(Amount) else other.given(*scope_of(whole, Stance.FRAMING, lacking=other))
                if other.plural and not other.has(Amount, s.Count) and not discourse.generous:
                    other = other.given(
                        *(x for x in scope_of(whole, Stance.NAMING, lacking=other) if topic(x) == "time")
                    )
            other = other._replace(says=tuple(each for each in other.says if each not in lags))
            places = resolve(described(other), discourse)
            # "Half of what came the day before": this, in turn, came the day after that.
            yield from (each._replace(point=converse(each.point, discourse.one(places, each.span))) for each in lags)
            yield said._replace(point=Versus(comparison, figure, Inside(places)))
        case Linked(Link.IS, other):
            other = other.given(Said(Cue.ALL_TOLD, said.span)) if stands_alone(other) else other
            yield Said(s.Among(resolve(other, discourse)), said.span, Stance.ASIDE)
        case Linked(Link.OUTSIDE, other):
            yield said._replace(point=s.Not(s.Among(resolve(other, discourse))))
        case Linked(Link.PART_OF | Link.AMONG as link, other):
            # "In March, two of the wires" are two of March's.
            frame = [
                each
                for each in whole.says
                if each.stance is Stance.FRAMING and isinstance(each.point, s.Dated | s.InWindow | s.Spans)
            ]
            other = (
                other.given(*frame)
                if frame and other.plural and other.det is not Det.THAT and not other.has(s.Dated)
                else other
            )
            is_same_whole = (
                link is Link.PART_OF
                and other.det is Det.THAT
                and not other.where(Cue.JUST_BEFORE)
                and discourse.is_part(discourse.previous)
            )
            discourse.whole = discourse.whole if is_same_whole else resolve(described(other), discourse)
            yield Said(Inside(discourse.whole, link is Link.PART_OF), said.span)
        case _:
            yield said


def _joined(whole: Mention, discourse: Discourse) -> Places:
    if not whole.plural:
        doubt_remarks(whole, discourse)
    parts, together = dealt(with_asides_last(whole) if discourse.generous else with_last_date(whole))
    if together and (span := whole.where(Cue.BOTH)):
        discourse.doubt("it is not clear whether that is said of each, or of both together", span)
    places: list[int] = []
    introduced: list[int] = []
    for part in parts:
        found = resolve(part, discourse)
        places += found
        if not (discourse.generous or whole.where(Cue.LOOSELY) or whole.where(Cue.STATE)) and all(
            each.det in _INDEFINITE for each in part.parts or (part,)
        ):
            for place in found:
                keep_apart(place, introduced, discourse)
            introduced += found
    if all(NONE in discourse.drafts[place].claims for place in places):
        together = tuple(said for said in together if not isinstance(said.point, s.Spans | s.Covers))
    now, later = _split(Mention(Det.JOINED, True, taken(Stance.ASIDE, together)))
    if now.says:
        discourse.previous = ()
        union = groups_of(now.given(Said(Inside(tuple(places)), now.says[0].span)), discourse)
        return _then(union, later, discourse)
    if len(places) > 1 and not discourse.is_part(tuple(places)):
        discourse.whole = tuple(places)
    return _then(tuple(places), later, discourse, tuple(places) if whole.plural else discourse.previous)


def _split(whole: Mention) -> tuple[Mention, Says]:
    """What needs the mention's own groups comes after them."""
    later = tuple(
        said
        for said in whole.says
        if isinstance(said.point, Linked | Pattern) or (isinstance(said.point, Tag) and whole.det is not Det.THAT)
    )
    return whole._replace(says=tuple(said for said in whole.says if said not in later)), later


def _then(places: Places, later: Says, discourse: Discourse, previous: Places | None = None) -> Places:
    discourse.previous = previous or places or discourse.previous
    for point, span, _ in later:
        match point:
            case Tag(letter):
                discourse.tags[letter] = places
            case Pattern(indicator):
                discourse.shows[s.Shows(indicator, tuple(sorted(places)))] = span
            case Linked(Link.THEN, other):
                discourse.previous = places
                discourse.whole = places
                resolve(other, discourse)
            case Linked(link, other):
                discourse.previous, discourse.whole = (), places
                parts = _parts(other, places, span, discourse)
                is_closed = link is Link.COMPRISES and not (discourse.generous and other.where(Cue.LOOSELY))
                if is_closed and not _all_listed(places, parts, discourse):
                    left_over: dict[s.Condition, tuple[int, int]] = {s.Among(places): span, s.Not(s.Among(parts)): span}
                    discourse.add(Draft(s.Extent.ALL, left_over, {NONE: span}))
                discourse.previous = places
    return places


def _parts(other: Mention, places: Places, span: Span, discourse: Discourse) -> Places:
    """ "Including its largest credit" means the largest of all, and says that it is one of these."""
    if not stands_alone(other):
        return resolve(other.given(Said(Inside(places), span)), discourse)
    discourse.whole = ()
    parts = resolve(described(other), discourse)
    for part in parts:
        discourse.drafts[part].claims[s.Each(s.Among(tuple(sorted(places))))] = span
        discourse.drafts[part].is_backdrop = False
    discourse.whole = places
    return parts


def _all_listed(whole: Places, parts: Places, discourse: Discourse) -> bool:
    singles = all(discourse.drafts[place].extent is s.Extent.ONE for place in parts)
    return (
        singles
        and len(whole) == 1
        and replace(s.ONE, value=s.ONE.value * len(parts)) in discourse.drafts[whole[0]].counts()
    )


def _is_personal(record: s.Record) -> bool:
    is_of_accounts = isinstance(record, s.Has) and record.quantity is s.Quantity.EXPECTED
    return not (is_of_accounts or (isinstance(record, s.OnRecord) and record.entry is s.Entry.RISK_RATING))
