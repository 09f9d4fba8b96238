"""What comes before a clause, and is said of all of it."""

from tieout.domain.proof.grammar.cues import Cue
from tieout.domain.proof.grammar.phrases import (
    Link,
    Linked,
    Mention,
    Points,
    Pronoun,
    Relative,
    Said,
    Says,
    Stance,
    Within,
    taken,
)
from tieout.domain.proof.grammar.rules import symbols as g
from tieout.domain.proof.grammar.rules.nouns import THAT, as_earlier
from tieout_contracts import statements as s

_FRAMES = (s.Dated | s.Spans | s.InWindow | s.OnWeekday | s.AtTime | s.Covers | s.HasId | s.InCurrency | s.Party) | (
    s.Count | s.Via | s.At | s.Lasts | s.Spaced | s.Has | Pronoun | Relative | Within
)
_FRAMING_CUES = (
    Cue.TOTAL,
    Cue.ALL_TOLD,
    Cue.CAME_IN,
    Cue.EVER,
    Cue.SINCE,
    Cue.BOTH,
    Cue.OCCASIONS,
    Cue.PER_OCCASION,
    Cue.THROUGHOUT,
    Cue.BY_VALUE,
    Cue.BY_NUMBER,
    Cue.AGAIN,
    Cue.APIECE,
    Cue.ON_AVERAGE,
)


@g.FRONT.rule(
    "<mod> [<more:front>] | <mod> , <more:front> | <mod:open> , [<more:front>]", "On {4|2} March, C-300 sent $1,800."
)
def _front(mod: Says, more: Says = ()) -> Says | None:
    is_frame = all(isinstance(said.point, _FRAMES) or said.point in _FRAMING_CUES for said in mod)
    repeats = (
        more
        and any(isinstance(said.point, s.Dated) for said in mod)
        and any(isinstance(said.point, s.Dated) for said in more)
    )
    return (*taken(Stance.FRAMING, mod), *more) if is_frame and not repeats else None


@g.FRONT.rule("having <actions> ,", "Having {spent $35|withdrawn $900}, the customer {withdrew $900|spent $35}.")
def _having(actions: Mention) -> Points:
    return (Relative(s.Order.AFTER, None, actions.given(Said(Cue.SAME_ACTOR, (0, 0)))),)


@g.FRONT.rule("[out] of <whole:one> ,", "Of the three cash deposits, {two were|one was} at Fresno.")
def _of(whole: Mention) -> Points:
    return (Linked(Link.PART_OF, as_earlier(whole) or whole),)


g.FRONT.means(
    (Linked(Link.PART_OF, THAT),), "thereof", "B-200 sent $4,200 in all; thereof {$1,200|$1,800} came in March."
)


@g.FRONT.rule("at <amount>", "At {$9,700|$9,500}, the Clovis deposit was the largest credit.")
def _at_amount(amount: Says) -> Says:
    return taken(Stance.ASIDE, amount)


g.FRONT.means((Cue.TOTAL, Cue.ALL_TOLD), "taken together", "Taken together, B-200 sent {$4,200|$1,200}.")


@g.FRONT.rule(
    "taking <party> together ,", "Taking both of her accounts together, the largest credit was {$9,700|$3,000}."
)
def _taking_together(party: Says) -> Points | None:
    numbers = [said for said in party if isinstance(said.point, s.Has)]
    return (s.Party(s.End.EITHER, (s.Role.CUSTOMER,)), *numbers) if numbers else None
