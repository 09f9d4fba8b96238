"""Clauses joined by "and": which of the last one's words may be said of them all."""

from tieout.domain.proof.grammar.cues import Cue
from tieout.domain.proof.grammar.engine import Span
from tieout.domain.proof.grammar.meaning.discourse import Discourse
from tieout.domain.proof.grammar.meaning.topics import finer_topic, topic
from tieout.domain.proof.grammar.phrases import (
    Amount,
    Det,
    Does,
    Link,
    Linked,
    Mention,
    Pronoun,
    Referent,
    Said,
    Same,
    Sense,
    Stance,
    Within,
)
from tieout_contracts import statements as s

_OF_SEVERAL = (Cue.ALL_OF_THEM, Cue.EACH_OF_THEM)
_TALLIED = {
    **{s.Counted.DAYS: "time", s.Counted.MONTHS: "time", s.Counted.LOCATIONS: s.At},
    **{s.Counted.CURRENCIES: s.InCurrency, s.Counted.TRANSFERS: None, s.Counted.AMOUNTS: None},
}  # the rest are of parties
_TO_THE_SAME_PARTY = (Pronoun(s.End.RECEIVER, Referent.HIM), Pronoun(s.End.RECEIVER, Referent.THAT_PARTY))


def doubt_remarks(clauses: Mention, discourse: Discourse) -> None:
    if span := _said_of_all(clauses):
        discourse.doubt("it is not clear how many of the clauses this is said of; split the sentence", span)


def _said_of_all(clauses: Mention) -> Span | None:
    """A remark after the last of several clauses may be about them all, unless each has such a remark of its own."""
    *earlier, last = clauses.parts
    while last.parts and not last.plural:
        *earlier, last = *earlier, *last.parts
    are_summed = all(any(x.stance is Stance.ASIDE and _is_of_several(x.point) for x in part.says) for part in earlier)
    is_several = last.plural or last.has(s.Covers) or last.where(Cue.CAME_IN)
    are_timed = len(earlier) < 2 or any("time" in map(topic, each.says) for each in earlier[1:])
    for point, span, stance in last.says:
        if stance is Stance.ASIDE and _is_of_several(point) and not (are_summed and is_several):
            return span
        if _is_a_pick(point) and not (are_summed and is_several):
            return span
        if point is Cue.ALL_OF_THEM or (isinstance(point, Within | Same) and not are_timed):
            return span
        if stance is not Stance.NAMING and any(_is_left_open(point, part, last) for part in earlier):
            return span
    return None


def _is_left_open(point: object, part: Mention, last: Mention) -> bool:
    """ "Paid this in and took that out on one day", where the earlier clause has no word on the matter."""
    if part.det in (Det.NO, Det.NOTHING) or last.det is Det.THAT or not (matter := _matter(point)):
        return False
    said = {_matter(each.point) or topic(each) for each in _flat(part)}
    if matter is not s.End:
        return matter not in said
    one, other = ({x for x, _, _ in each.says if isinstance(x, Does)} for each in (part, last))
    return one == other and said.isdisjoint((s.End, *s.End))


def _matter(point: object) -> object:
    if isinstance(point, s.Count):
        return _TALLIED.get(point.of, s.End)
    return "time" if isinstance(point, s.Lasts) else None


def _is_of_several(point: object) -> bool:
    is_total = isinstance(point, Amount) and point.sense is Sense.TOTAL
    return is_total or point in _OF_SEVERAL or isinstance(point, s.Measured | s.Lasts | s.Spaced | s.Count)


def _is_a_pick(point: object) -> bool:
    return isinstance(point, Linked) and point.link is Link.THEN and point.other.det in (Det.NO, Det.PICK, Det.SOME)


def with_last_date(whole: Mention) -> Mention:
    """ "$5 came in and $7 went out on Monday" may give the day of both."""
    *earlier, last = whole.parts
    days = [
        said
        for said in _flat(last)
        if isinstance(said.point, s.Dated | s.At) and said.stance in (Stance.TRAILING, Stance.TOLD)
    ]
    others = [
        *whole.says,
        *(said for part in earlier for said in _flat(part)),
        *(said for said in _flat(last) if said not in days),
    ]
    is_later = last.det is Det.SAME_SUM or any(
        point in (Cue.BACK, Cue.ONWARD, Cue.ANOTHER, Cue.AGAIN) or point in _TO_THE_SAME_PARTY
        for point, _, _ in _flat(last)
    )
    is_event = not is_later and all(
        part.det not in (Det.NOTHING, Det.NO) and not part.where(Cue.STATE) for part in earlier
    )
    unsaid = [
        day
        for day in days
        if not any(finer_topic(said) == topic(day) or isinstance(said.point, Linked) for said in others)
    ]
    return (
        whole._replace(parts=(*(part.given(*unsaid) for part in earlier), last))
        if is_event and not (whole.plural or whole.where(Cue.LOOSELY))
        else whole
    )


def _flat(whole: Mention) -> list[Said]:
    return [*whole.says, *(said for part in whole.parts for said in _flat(part))]


def with_asides_last(whole: Mention) -> Mention:
    """ "A wire and a cheque, on Monday" may date only the cheque."""
    asides = [said for said in whole.says if said.stance is Stance.ASIDE and isinstance(said.point, s.Condition)]
    says = tuple(said for said in whole.says if said not in asides)
    return whole._replace(says=says, parts=(*whole.parts[:-1], whole.parts[-1].given(*asides)))
