"""What a point is about, so that two which say the same kind of thing can be told."""

from tieout.domain.proof.grammar.phrases import Amount, Does, Pronoun, Relative, Said, Usually, Within
from tieout_contracts import statements as s

_TIME = s.Dated | s.Spans | s.InWindow | s.OnWeekday | s.AtTime | Relative | Within | s.Timed


def topic(said: Said) -> object:
    point = said.point.condition if isinstance(said.point, s.Covers | s.Not) else said.point
    if isinstance(point, s.Party | s.InCountry | Pronoun):
        return point.end
    if isinstance(point, s.Way | Does | Usually):
        return s.Way
    return (
        "time"
        if isinstance(point, _TIME)
        else "channel"
        if isinstance(point, s.Via)
        else "amount"
        if isinstance(point, Amount | s.Sized)
        else type(point)
    )


def finer_topic(said: Said) -> object:
    """A time of day leaves room for a date."""
    return s.AtTime if isinstance(said.point, s.AtTime) else topic(said)


def is_relative(said: Said) -> bool:
    """ "$5 on Monday and $7 the next day": the first is what the second follows."""
    return isinstance(said.point, Within) or (isinstance(said.point, Relative) and said.point.anchor is None)
