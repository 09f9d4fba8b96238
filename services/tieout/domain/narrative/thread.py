"""What a checked sentence leaves for later ones to refer to."""

import re
from collections.abc import Collection, Iterable, Sequence
from dataclasses import replace

from tieout.domain.ledger import Row
from tieout.domain.proof.checker import Held
from tieout.domain.proof.grammar.earlier import Earlier, Told
from tieout.domain.proof.grammar.meaning import Discourse
from tieout.domain.proof.marks import Point, bare, references
from tieout.domain.proof.scene import Scene
from tieout_contracts import statements as s

_MOST_SENTENCES = 12  # that "the deposits" can reach back over
_OF_ALL = frozenset(("all", "each", "every", "none"))
_TURNS_AWAY = re.compile(r"(separately|in addition|additionally|overall|elsewhere) (, )?the \w+est\b")
_ELABORATES = re.compile(r"for (example|instance)|e \. g|specifically|in particular|namely|(one|another|some) ")


def after(earlier: Earlier, discourse: Discourse, held: Held, wrong: Sequence[Point] = ()) -> Earlier:
    """`wrong` are the points that the rows do not bear out."""
    told: dict[int, Told] = {place: each for each, place in discourse.recalled.items()}
    for place, (draft, rows) in enumerate(zip(discourse.drafts, held.groups, strict=True)):
        if rows and place not in told and draft.extent is not s.Extent.KNOWN:
            parents = [each.options for each in draft.conditions if isinstance(each, s.Among)]
            whole = told.get(parents[0][0]) if parents and len(parents[0]) == 1 else None
            if whole and [*whole.rows] == [*rows]:
                told[place] = whole
                continue
            own = [each for each in draft.conditions if not references(each) and each not in wrong]
            described = tuple(dict.fromkeys((*(whole.described if whole else ()), *own)))
            told[place] = Told(
                rows, described, discourse.setting.scene, draft.flow, draft.counterparty, draft.is_sum, whole
            )
    if not discourse.drafts:
        return earlier
    previous = tuple(dict.fromkeys(told[place] for place in discourse.previous if place in told))
    if len(previous) > 1:  # "$5 on Monday and $7 on Tuesday" are "these", and the second is what "a day later" follows
        told[-1] = together(previous)
        previous = (told[-1],)
    fresh = tuple(dict.fromkeys(each for place, each in told.items() if place not in discourse.recalled.values()))
    wholes = [told[place] for place in discourse.whole if place in told]
    whole = wholes[0] if len(wholes) == 1 else together(wholes) if wholes else _several(previous)
    periods = [
        point.options[0]
        for draft in discourse.drafts
        for point in map(bare, (*draft.conditions, *draft.claims))
        if isinstance(point, s.Dated) and len(point.options) == 1 and point not in wrong
    ]
    return replace(
        earlier,
        previous=previous,
        whole=whole,
        told=(fresh, *earlier.told)[:_MOST_SENTENCES] if fresh else earlier.told,
        is_crowded=bool(discourse.apart_from(discourse.previous)) and len({each.whole or each for each in fresh}) > 1,
        period=periods[-1] if periods else earlier.period,
    )


def on_to(earlier: Earlier, rows: Sequence[Row], scene: Scene) -> Earlier:
    """After a sentence that was not read, and is plainly about these rows."""
    told = Told(rows, (), scene, is_sum=len(rows) > 1)
    return replace(earlier, previous=(told,), whole=_several([told]), told=((told,), *earlier.told), is_crowded=False)


def ended(earlier: Earlier, rows: Collection[Row]) -> Earlier:
    """As a sentence about these rows leaves it.

    After "he wired $5 on Friday, having deposited $7 on Monday", the next day is not Tuesday.
    """
    last = earlier.previous[-1] if earlier.previous else None
    if last and not last.whole and any(row.timestamp > last.rows[-1].timestamp for row in rows):
        return replace(earlier, previous=())
    return earlier


def _several(previous: Sequence[Told]) -> Told | None:
    return previous[0] if len(previous) == 1 and len(previous[0].rows) > 1 else None


def together(parts: Sequence[Told]) -> Told:
    rows, first = sorted({row for each in parts for row in each.rows}), parts[0]
    shared = tuple(each for each in first.described if all(each in part.described for part in parts))
    flow = first.flow if all(each.flow == first.flow for each in parts) else None
    return Told(rows, shared, first.scene, flow, is_sum=True)


def broken(earlier: Earlier, words: Iterable[str]) -> Earlier:
    """After words about money that were not read, nobody can say what "they" or "the next day" goes on from."""
    unread = frozenset(word.removesuffix("s") for word in words)
    return replace(earlier, previous=(), whole=None, told=(unread, *earlier.told)[:_MOST_SENTENCES])


def paused(earlier: Earlier) -> Earlier:
    """After an unread sentence "the deposits" still means something, but "they" and "the next day" do not."""
    return replace(earlier, previous=(), whole=None)


def before(earlier: Earlier, words: Sequence[str]) -> Earlier:
    """As a sentence's first words leave it. After "two of them were …", "all" could be the two or the whole."""
    if _TURNS_AWAY.match(" ".join(words[:6])):
        return broken(earlier, words)
    is_a_part = any(each.whole and len(each.whole.rows) > len(each.rows) for each in earlier.previous)
    return paused(earlier) if is_a_part and _OF_ALL.intersection(words[:1]) else earlier


def elaborated(earlier: Earlier, words: Sequence[str]) -> Sequence[Row] | None:
    """The transfers that a sentence must be about, if it begins as an example of the last."""
    opening = " ".join(words[:3])
    return earlier.whole.rows if earlier.whole and _ELABORATES.match(opening) else None
