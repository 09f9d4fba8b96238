"""Transfers that are picked out by their size or their order."""

from tieout.domain.proof.grammar.cues import Cue
from tieout.domain.proof.grammar.meaning.discourse import JUST_ONE
from tieout.domain.proof.grammar.phrases import Det, Mention, Nth, Points, Says, Stance, Versus, mention, stood
from tieout.domain.proof.grammar.rules import symbols as g
from tieout.domain.proof.grammar.rules.nouns import ANY_AMOUNT
from tieout.domain.proof.grammar.rules.symbols import Noun
from tieout_contracts import statements as s

for _extent, _words, _example in (
    (
        s.Extent.LARGEST,
        "largest | biggest | highest [value]",
        "The largest cash deposit was {$9,700|$9,500}.",
    ),
    (s.Extent.SMALLEST, "smallest | lowest [value]", "The smallest cash deposit was {$9,000|$9,500}."),
    (s.Extent.EARLIEST, "first | earliest | initial", "The first cash deposit was {$9,500|$9,000}."),
    (s.Extent.LATEST, "last | latest | final | most recent", "The last cash deposit was {$9,700|$9,000}."),
):
    g.RANK.means((_extent,), f"({_words}) [single | individual]", _example)


g.HEAD.means(
    mention(Det.PICK, False, s.Extent.LARGEST, Cue.ELLIPTIC, Cue.OF_TWO),
    "the (larger | bigger) [one | of the two]",
    "B-200 sent two wires; the larger was {$3,000|$1,200}.",
)
g.HEAD.means(
    mention(Det.PICK, False, s.Extent.SMALLEST, Cue.ELLIPTIC, Cue.OF_TWO),
    "the smaller [one | of the two]",
    "B-200 sent two wires; the smaller was {$1,200|$3,000}.",
)


@g.RANK.rule("single <rank>", "The single largest {cash deposit was $9,700|international wire was $1,800}.")
def _unrivalled(rank: Says) -> Points:
    return *rank, stood(Stance.TOLD, JUST_ONE)


@g.RANK.rule("<ordinal>", "The {second|third} cash deposit was $9,000.")
def _nth(ordinal: int) -> Points | None:
    return (Nth(ordinal),) if ordinal > 1 else None


@g.HEAD.rule("the <rank> <whole> [<nominal>]", "The first two cash deposits were at {Fresno|Clovis}.")
def _at_one_end(rank: Says, whole: s.Figure, nominal: Noun | None = None) -> Mention | None:
    ends = [said.point for said in rank if said.point in (s.Extent.EARLIEST, s.Extent.LATEST)]
    if len(ends) < len(rank) or whole.value < 2 or (nominal and not nominal.plural):
        return None
    run = Nth(int(whole.value) + 1, is_from_the_end=ends[0] is s.Extent.LATEST, takes_all_before=True)
    return mention(Det.PICK, True, run, *(nominal.says if nominal else [Cue.ELLIPTIC]))


@g.HEAD.rule("(the | <owner>) <rank> [<nominal> | one]", "Her largest {cash deposit was $9,700|credit was $3,000}.")
def _ranked(rank: Says, nominal: Noun | None = None, owner: Says = ()) -> Mention | None:
    if nominal and nominal.plural:
        return None
    return mention(Det.PICK, False, *owner, *rank, *(nominal.says if nominal else [Cue.ELLIPTIC]))


@g.HEAD.rule("a <ordinal> <nominal>", "B-200 sent a {second|third} wire of $3,000.")
def _a_further(ordinal: int, nominal: Noun) -> Mention | None:
    return mention(Det.A, False, Nth(ordinal), *nominal.says) if ordinal > 1 and not nominal.plural else None


@g.HEAD.rule("a <change> (<nominal> | one)", "A {$1,200|$3,000} wire was followed by a larger one.")
def _a_larger(change: s.Comparison, nominal: Noun | None = None) -> Mention | None:
    kind = nominal.says if nominal else [Cue.ELLIPTIC]
    return None if nominal and nominal.plural else mention(Det.A, False, Versus(change, ANY_AMOUNT), *kind)


g.CHANGE.means(s.Comparison.MORE, "larger | bigger")
g.CHANGE.means(s.Comparison.LESS, "smaller", "A {$9,500|$9,000} cash deposit was followed by a smaller one.")
