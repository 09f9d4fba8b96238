"""Transfers that are mentioned side by side are different ones."""

from tieout.domain.proof.grammar.meaning.discourse import NONE, Discourse, Draft
from tieout.domain.proof.grammar.meaning.shape import SINGLES
from tieout_contracts import statements as s


def keep_apart(place: int, earlier: list[int], discourse: Discourse) -> None:
    """ "Three credits and two wires" are five transfers. The checker itself keeps single transfers apart."""
    draft = discourse.drafts[place]
    others = [
        n
        for n in earlier
        if NONE not in discourse.drafts[n].claims
        and not (draft.extent in SINGLES and discourse.drafts[n].extent in SINGLES)
    ]
    if NONE not in draft.claims and (
        overlapping := tuple(n for n in others if not _evidently_apart(draft, discourse.drafts[n], n))
    ):
        apart, span = s.Not(s.Among(overlapping)), min(draft.conditions.values(), default=(0, 0))
        if draft.extent is s.Extent.ONE:
            draft.conditions[apart] = span
        else:
            draft.claims[s.Each(apart)] = span


def _evidently_apart(one: Draft, other: Draft, place: int) -> bool:
    """Whether no transfer could be in both. `place` is the other's."""
    if any(
        isinstance(each, s.Timed) and each.group == place and each.order is not s.Order.SAME_DAY
        for each in one.conditions
    ):
        return True
    if one.way and other.way and one.way is not other.way:
        return True
    return any(
        _exclude(ours, theirs) for ours in one.conditions for theirs in other.conditions if type(ours) is type(theirs)
    )


def _exclude(one: s.Condition, other: s.Condition) -> bool:
    if isinstance(one, s.Dated) and isinstance(other, s.Dated):
        pairs = [(a, b) for x in one.options for y in other.options for a, b in ((x, y), (y, x))]
        return sum(bool(a.last and b.first and a.last < b.first) for a, b in pairs) * 2 == len(pairs)
    if isinstance(one, s.Sized) and isinstance(other, s.Sized):
        return one != other and one.figure.bound is other.figure.bound is s.Bound.EXACTLY
    if isinstance(one, s.Party | s.InCountry | s.Via | s.InCurrency | s.At) and isinstance(other, type(one)):
        both = (*one.options, *other.options)
        is_plain = len(set(map(type, both))) == 1 and not isinstance(both[0], s.Role | s.PartyOf | s.Label)
        same_end = getattr(one, "end", None) is getattr(other, "end", None) is not s.End.EITHER
        return is_plain and same_end and len(set(both)) == len(both)
    return False
