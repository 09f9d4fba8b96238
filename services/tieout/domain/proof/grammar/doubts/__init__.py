"""Why a statement that the grammar built may not be what a reader takes the words to mean.

The rules combine freely, and most combinations were never thought about. So a sentence is held to more than its
statement: its constructions must be known to go together, and its wary reading must hold too.
"""

from collections.abc import Iterator

from tieout.domain.proof.grammar.doubts import combinations, odd_rows, pitfalls
from tieout.domain.proof.grammar.doubts.group import Group, groups_of
from tieout.domain.proof.grammar.doubts.wary import wary_reading
from tieout.domain.proof.grammar.meaning import Discourse
from tieout.domain.proof.grammar.phrases import UnreadableError

__all__ = ["doubts_about", "wary_reading"]


def doubts_about(discourse: Discourse) -> Iterator[UnreadableError]:
    yield from discourse.doubts
    for group in groups_of((*discourse.drafts, *discourse.remarks), discourse):
        yield from _doubts(group)


def _doubts(group: Group) -> Iterator[UnreadableError]:
    yield from combinations.untried(group)
    for is_fallen_into, why in (*pitfalls.CHECKS, *odd_rows.CHECKS):
        if is_fallen_into(group):
            yield UnreadableError(why, group.span)
