"""What the members of "A and B" share."""

from collections.abc import Sequence

from tieout.domain.proof.grammar.cues import Cue
from tieout.domain.proof.grammar.meaning.shape import is_a_day
from tieout.domain.proof.grammar.meaning.topics import finer_topic, is_relative, topic
from tieout.domain.proof.grammar.phrases import Amount, Det, Link, Linked, Mention, Pronoun, Said, Sense, Stance, Within
from tieout_contracts import statements as s
from tieout_contracts.ledger import ChannelKind

_CASH = s.Via((ChannelKind.CASH,))
_CARRIED = ("channel", s.End.SENDER, s.End.RECEIVER, "time", s.At, s.Abroad, s.Referenced)


def shared(parts: Sequence[Mention]) -> Mention:
    """ "$5 in cash on Monday and $7 on Tuesday at Fresno": in a parallel list, the odd words are said of all."""
    if spread := _noun_spread(parts):
        return spread
    *earlier, last = parts
    if any(map(_after_noun, earlier)):
        for place in reversed(range(len(earlier))):  # "$5 to A, and $7 and $9 to B"
            if earlier[place].det is Det.AMOUNT and not _after_noun(earlier[place]):
                earlier[place] = earlier[place].given(
                    *[each for each in _after_noun([*earlier, last][place + 1]) if not is_relative(each)]
                )
    theirs = {finer_topic(said) for part in earlier for said in _after_noun(part)}
    trailing = _after_noun(last)
    parallel = [place for place, said in enumerate(trailing) if finer_topic(said) in theirs]
    odd = trailing[parallel[-1] + 1 :] if parallel else trailing
    if theirs and not parallel:
        odd = [said for said in odd if topic(said) == "time" or said.stance is Stance.ASIDE]
    if any(part.det is Det.NO for part in earlier):
        odd = [said for said in odd if topic(said) == "time" and (last.det is Det.NO or not is_a_day(said.point))]
    if last.det is not Det.AMOUNT:
        # "A wire and a cheque for $500" prices only the cheque.
        odd = [
            said for said in odd if not (isinstance(said.point, Amount) and said.point.sense in (Sense.OF, Sense.PLAIN))
        ]
    is_own_total = any(
        said.point is Cue.SUMMED or isinstance(said.point, Amount) for part in earlier for said in _after_noun(part)
    )
    common = [
        said
        for said in odd
        if (not is_relative(said) or (isinstance(said.point, Within) and len(parts) > 2))
        and not (is_own_total and topic(said) == "amount" and said.stance is not Stance.ASIDE)
    ]
    members = [*earlier, last._replace(says=tuple(said for said in last.says if said not in common))]
    currencies = {
        said.point.figures[0].currency for part in members for said in part.says if isinstance(said.point, Amount)
    }
    common += [Said(Cue.ONE_OF_CURRENCIES, last.says[0].span)] if len(currencies) > 1 else []
    if len(currencies) == 1 and all(each.det is Det.AMOUNT and len(each.says) == 1 for each in members):
        common.append(Said(Cue.SELECTION, last.says[0].span))  # "$5 and $7 in May" cannot each be May's total
    return Mention(Det.JOINED, True, tuple(common), (members[0], *(_carried(members[0], each) for each in members[1:])))


def _noun_spread(parts: Sequence[Mention]) -> Mention | None:
    """ "Wires of $5 from A and $7 from B" are a wire of each."""
    first, *rest = parts
    price = next(
        (n for n, said in enumerate(first.says) if isinstance(said.point, Amount) and said.point.sense is Sense.OF),
        None,
    )
    counts = [said.point for said in first.says if isinstance(said.point, s.Count)]
    is_plural = (
        first.plural and first.det in (Det.SOME, Det.THE) and all(each.figure.value == len(parts) for each in counts)
    )
    if price is None or not is_plural or any(each.det is not Det.AMOUNT for each in rest):
        return None
    members = shared(
        [
            Mention(Det.AMOUNT, False, (first.says[price]._replace(stance=Stance.NAMING), *first.says[price + 1 :])),
            *rest,
        ]
    )
    members = members._replace(parts=tuple(each._replace(det=Det.A) for each in members.parts))
    noun = first._replace(says=first.says[:price])
    if counts or first.det is Det.THE:
        return noun.given(Said(Linked(Link.COMPRISES, members), first.says[price].span))
    return members.given(*noun.says)


def _carried(first: Mention, later: Mention) -> Mention:
    """A later member with no noun of its own repeats the words that the first began with."""
    if later.det is Det.SOME and not later.has(s.Count):  # "her April credits and debits"
        before = [
            said
            for said in first.says
            if said.stance is Stance.NAMING
            and (isinstance(said.point, s.Condition | Pronoun) or _is_an_adjective(said, first))
        ]
        return later.given(
            *[
                said
                for said in before
                if topic(said) not in map(topic, later.says) and (topic(said) != "channel" or later.has(s.Way))
            ]
        )
    if later.det is not Det.AMOUNT and not later.where(Cue.ELLIPTIC):
        return later
    topics, leading = {topic(said) for said in _after_noun(later)}, _after_noun(first)
    if any(said.point == _CASH for said in later.says):  # which names no party
        leading = [said for said in leading if not isinstance(topic(said), s.End)]
    end = next((place for place, said in enumerate(leading) if topic(said) in topics), 0 if topics else len(leading))
    carried = [said for said in leading[:end] if topic(said) in _CARRIED]
    return later.given(*carried)


def _is_an_adjective(way: Said, whole: Mention) -> bool:
    """ "Outgoing" is, and the direction that "deposits" gives is not."""
    return isinstance(way.point, s.Way) and any(x.stance is Stance.NAMING and x.span > way.span for x in whole.says)


def _after_noun(part: Mention) -> list[Said]:
    return [said for said in part.says if said.stance is not Stance.NAMING]
