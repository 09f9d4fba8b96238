"""Transfers that are said to show an indicator."""

from tieout.domain.proof.grammar.cues import Cue
from tieout.domain.proof.grammar.phrases import Det, Does, Mention, Pattern, Points, Says, mention
from tieout.domain.proof.grammar.rules import symbols as g
from tieout_contracts import statements as s

_INDICATOR = (
    "[possible | potential] [a | an | the] <indicator>"
    " [activity | pattern | indicator | behavior | behaviour | typology]"
)


@g.PATTERN.rule(
    f"(consistent with | in (keeping | line) with | (indicative | suggestive | characteristic) of) {_INDICATOR}",
    "{There were three cash deposits, consistent with structuring. [T4 T5 T6]|B-200 sent two wires, consistent"
    " with structuring.}",
)
def _consistent_with(indicator: str) -> Points:
    return (Pattern(indicator),)


@g.SUGGESTS.rule(
    "([may] (indicate | suggest) | indicates | suggests | (point | points) to | (align | aligns) with"
    " | (look | looks) like"
    " | (bear | bears) the hallmarks of"
    " | (fit | fits | satisfy | satisfies | meet | meets | met | match | matches | matched"
    " | trigger | triggers | triggered) [the (criteria | definition) (for | of)] | form | forms | formed"
    f" | exhibit | exhibits | exhibited | display | displays | displayed | show | shows | showed) {_INDICATOR}",
    "The {three cash deposits meet the structuring indicator. [T4 T5 T6]|two wires from B-200 form a cycle.}",
)
def _suggests(indicator: str) -> Points:
    return (Pattern(indicator),)


g.SUGGESTS.means(
    (Pattern(None),),
    "(matched | match | triggered) no (indicator | indicators)"
    " | did not (match | trigger) any (indicator | indicators)",
    "{|The three cash deposits matched no indicator.}",
)
g.HEAD.means(
    mention(Det.THESE, True, Cue.MASS),
    "(this | the) pattern | this",
    "This pattern is consistent with structuring. [T4 T5{ T6|}]",
)


@g.ACTION.rule("<suggests>", "The account exhibits {structuring. [T4 T5 T6]|a fan-in pattern.}")
def _exhibits(suggests: Says) -> Mention | None:
    return None if suggests[0].point == Pattern(None) else mention(Det.THESE, True, *suggests, Cue.MASS, Does.HAVE)


@g.CLAUSE.rule("no (indicator | indicators) (matched | (was | were) (matched | triggered))", "{|No indicator matched.}")
def _none_matched() -> Mention:
    return mention(Det.THE, True, s.InWindow(), Pattern(None), Cue.MASS, Cue.GENERIC)


g.NAMED.rule(_INDICATOR, "There were three cash deposits, {suggesting structuring. [T4 T5 T6]|forming a cycle.}")(
    _consistent_with
)
