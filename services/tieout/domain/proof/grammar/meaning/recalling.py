"""Words that point back to an earlier sentence. Where they could point to two things, the sentence is not read."""

import re
from collections.abc import Sequence

from tieout.domain.proof.checker.conditions import test_of
from tieout.domain.proof.grammar.cues import Cue
from tieout.domain.proof.grammar.earlier import Earlier, Told
from tieout.domain.proof.grammar.engine import Span
from tieout.domain.proof.grammar.meaning.discourse import Discourse
from tieout.domain.proof.grammar.phrases import (
    Amount,
    Det,
    Inside,
    Link,
    Linked,
    Mention,
    NonsenseError,
    Pronoun,
    Relative,
    Said,
    Same,
    Stance,
    Tag,
    UnreadableError,
    Versus,
    Within,
)
from tieout.domain.proof.marks import bare, references
from tieout_contracts import statements as s

_UNCLEAR = "it is not clear which of the earlier transfers are meant"
_ANY_TRANSFER = {"payment", "transfer", "transaction"}
_SUMMING = re.compile(r"\b(all|both|(al)?together|combined|in total|overall|collectively)\b", re.IGNORECASE)
_DEFINITE = (Det.THE, Det.EVERY, Det.PICK)


def recalled(whole: Mention, discourse: Discourse) -> Mention:
    """Brings what the mention refers to into the statement."""
    if (earlier := discourse.setting.earlier) is None or whole.has(Inside, Tag):
        return whole
    span = min((said.span for said in whole.says), default=(0, 0))
    if (other := whole.where(Cue.OTHER)) and not discourse.drafts:
        raise NonsenseError(_UNCLEAR, other)
    if not discourse.previous and _leans(whole):
        _recall_the_last(whole, earlier, span, discourse)
    if source := _source(whole, earlier, span, discourse):
        discourse.whole = discourse.recall(source)
        det = Det.THE if whole.det is Det.THESE else whole.det
        is_part = whole.where(Cue.ELLIPTIC) and det is not Det.PICK
        inside = Said(Inside(discourse.whole, may_follow=bool(is_part)), span)
        return whole._replace(det=det).given(inside)
    if earlier.scope and not (whole.parts or whole.det in (Det.A, Det.THAT, Det.NOTHING) or _is_placed(whole)):
        return whole.given(Said(s.Dated((earlier.scope,)), span, Stance.FRAMING))
    return whole


def _leans(whole: Mention) -> bool:
    if whole.det in (Det.THAT, Det.SAME_SUM, Det.REST) or (whole.where(Cue.ELLIPTIC) and whole.det is Det.A):
        return True
    return any(
        (isinstance(point, Relative) and not point.anchor and not _is_among_themselves(point, stance, whole))
        or (isinstance(point, Within) and stance is Stance.FRAMING and not whole.has(s.Count))
        or (isinstance(point, Same) and not whole.plural)
        or (isinstance(point, Versus) and point.other is None and not whole.has(Linked))
        for point, _, stance in whole.says
    )


def _is_a_part(whole: Mention) -> bool:
    return any(isinstance(point, Linked) and point.link in (Link.PART_OF, Link.AMONG) for point, _, _ in whole.says)


def _is_among_themselves(lag: Relative, stance: Stance, whole: Mention) -> bool:
    return lag.order is s.Order.SAME_DAY and whole.plural and stance is Stance.TOLD


def _recall_the_last(whole: Mention, earlier: Earlier, span: Span, discourse: Discourse) -> None:
    previous = earlier.previous
    if whole.where(Cue.THEM):
        is_one = sum(len(each.rows) for each in previous) < 2
        if earlier.is_crowded or (is_one and not (previous and previous[0].whole)):
            raise UnreadableError(_UNCLEAR, span)
        previous = (previous[0].whole,) if is_one and previous[0].whole else previous
    elif whole.det is Det.SAME_SUM and earlier.is_crowded:
        raise UnreadableError(_UNCLEAR, span)
    if previous and earlier.whole and (whole.det is Det.REST or previous[-1].whole is earlier.whole):
        discourse.whole = discourse.recall(earlier.whole)
    for part in (
        (each for told in reversed(earlier.told) for each in told if isinstance(each, Told))
        if whole.det is Det.REST
        else ()
    ):
        if previous and part.whole is earlier.whole is not None:
            discourse.recall(part)
    discourse.previous = tuple(place for each in previous for place in discourse.recall(each))


def _is_placed(whole: Mention) -> bool:
    return any(isinstance(bare(point), s.Dated | s.InWindow | s.HasId | Relative) for point, _, _ in whole.says)


def _source(whole: Mention, earlier: Earlier, span: Span, discourse: Discourse) -> Told | None:
    """The transfers of an earlier sentence that these are, or are among."""
    named = [said.point for said in whole.says if said.stance is Stance.NAMING]
    if whole.parts or _is_a_part(whole) or whole.det in (Det.NOTHING, Det.THAT, Det.SAME_SUM, Det.REST):
        return None
    if Cue.ELLIPTIC in named and (whole.det is Det.PICK or whole.where(Cue.SUBJECT)):
        if discourse.whole or whole.det is Det.A:
            return None
        if not (earlier.whole and earlier.previous) or earlier.is_crowded:
            raise NonsenseError(_UNCLEAR, span)
        return earlier.whole
    if whole.det is Det.THESE and not discourse.previous:
        has_a_noun = any(isinstance(x, s.Condition | s.Way | s.Covers | s.Count) for x in named)
        found = _matching(whole, earlier.told[:3], span, discourse)
        if found and (earlier.previous or has_a_noun) and not _could_be_more(whole, found, earlier, discourse):
            return found
        raise UnreadableError(_UNCLEAR, span)
    is_bare = whole.det is Det.SOME and whole.where(Cue.SUBJECT) and not whole.has(s.Count)
    stands_alone = any(
        isinstance(bare(point), s.Dated | s.InWindow | s.HasId | Pronoun)
        or _is_the_owner(point)
        or point is Cue.ALL_TOLD
        for point, _, stance in whole.says
        if stance not in (Stance.TOLD, Stance.ASIDE) or point is Cue.ALL_TOLD
    )
    # The other way of taking it decides only whether the sentence is called false.
    is_known = bool(is_bare) if discourse.generous else whole.det in _DEFINITE
    if not is_known or stands_alone or (whole.det is Det.PICK and discourse.whole):
        return None
    found = _matching(whole, earlier.told, span, discourse)
    is_described = any(
        isinstance(x, s.Party | s.At | s.InCountry | s.Referenced) and stance is Stance.NAMING
        for x, _, stance in whole.says
    ) or whole.where(Cue.TOTAL)
    discourse.has_unknown_referent |= not (found or is_described) and bool(earlier.told) and whole.plural
    return found


def _could_be_more(whole: Mention, found: Told, earlier: Earlier, discourse: Discourse) -> bool:
    """Whether "these" could take in others of their kind: later ones, or with "together" those just before."""
    rows, is_summing = {*found.rows}, _SUMMING.search(discourse.setting.text)
    for sentence in earlier.told[: 2 if is_summing else 1]:
        others = (each for each in sentence if isinstance(each, Told) and rows.isdisjoint(each.rows))
        if found not in sentence and any(_is_of_the_kind(each, whole, discourse) for each in others):
            return True
    return False


def _is_the_owner(point: object) -> bool:
    return (
        isinstance(point, s.Party)
        and point.options in ((s.Role.CUSTOMER,), (s.Role.ACCOUNT,))
        and point.end is s.End.OTHER
    )


def _matching(
    whole: Mention, sentences: Sequence[Sequence[Told] | frozenset[str]], span: Span, discourse: Discourse
) -> Told | None:
    """Those of the latest sentence that has any which fit the words before the verb."""
    named = (discourse.setting.text[slice(*said.span)] for said in whole.says if said.stance is Stance.NAMING)
    nouns = {words.lower().split()[-1].removesuffix("s") for words in named if len(words) > 1} | _ANY_TRANSFER
    for age, told in enumerate(sentences):
        if isinstance(told, frozenset):
            if told & nouns or whole.det is Det.THESE:
                return None
        elif fitting := [each for each in told if _fits(each, whole, discourse)]:
            older = (each for before in sentences[age + 1 :] for each in before if isinstance(each, Told))
            return _chosen(fitting, [each for each in older if _fits(each, whole, discourse)], whole, span)
    return None


def _chosen(fitting: Sequence[Told], older: Sequence[Told], whole: Mention, span: Span) -> Told:
    """ "These deposits" are the last to be mentioned, and "the deposits" are all of those that they were part of."""
    wholes = {tuple(each.rows): each for each in fitting if each.whole not in fitting}
    if len(wholes) > 1:
        raise UnreadableError(_UNCLEAR, span)
    if whole.det is Det.THESE:
        return fitting[-1]
    chosen = wholes.popitem()[1]
    while chosen.whole and chosen.whole in older:
        chosen = chosen.whole
    if any({*each.rows} > {*chosen.rows} for each in older):
        raise UnreadableError(_UNCLEAR, span)
    return chosen


def _fits(told: Told, whole: Mention, discourse: Discourse) -> bool:
    named = [said.point for said in whole.says if said.stance is Stance.NAMING]
    is_several = whole.plural or whole.det is Det.PICK
    if (len(told.rows) > 1) is not is_several and not (Cue.MASS in named and whole.det is Det.THESE):
        return False
    numbers = [each.figure.value for each in named if isinstance(each, s.Count) and each.of is s.Counted.TRANSFERS]
    is_counted = whole.det is Det.THESE or all(number == len(told.rows) for number in numbers)
    return is_counted and _is_of_the_kind(told, whole, discourse)


def _is_of_the_kind(told: Told, whole: Mention, discourse: Discourse) -> bool:
    scene, named = discourse.setting.scene, [said.point for said in whole.says if said.stance is Stance.NAMING]
    is_several = whole.plural or whole.det is Det.PICK
    conditions = [
        *(each for each in named if isinstance(each, s.Condition)),
        *(each.condition for each in named if isinstance(each, s.Covers)),
        *(s.Flow(each, told.flow.owner if told.flow else s.Role.CUSTOMER) for each in named if isinstance(each, s.Way)),
        *(s.Sized(each.figures[0]) for each in named if isinstance(each, Amount) and not is_several),
    ]
    tests = [test_of(each, (), scene) for each in conditions if not references(each)]
    return all(test(row) for test in tests for row in told.rows)
