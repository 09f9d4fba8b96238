"""A party is built as the other end of a transfer, until a verb or a preposition says which."""

from collections.abc import Iterable
from dataclasses import replace

from tieout.domain.proof.grammar.cues import Cue
from tieout.domain.proof.grammar.phrases import Implied, Only, Point, Pronoun, Said, Says
from tieout_contracts import statements as s

_COUNTED_AT = {
    (s.Counted.COUNTERPARTIES, s.End.SENDER): s.Counted.SENDERS,
    (s.Counted.COUNTERPARTIES, s.End.RECEIVER): s.Counted.RECEIVERS,
    (s.Counted.COUNTRIES, s.End.SENDER): s.Counted.SENDING_COUNTRIES,
    (s.Counted.COUNTRIES, s.End.RECEIVER): s.Counted.RECEIVING_COUNTRIES,
}


def at(end: s.End, party: Iterable[Said]) -> Says:
    """A party is built as the other end. This puts it at the end that a verb or a preposition gives."""
    return tuple([each._replace(point=_at(end, each.point)) for each in party])


def _at(end: s.End, point: Point) -> Point:
    match point:
        case s.Party(s.End.OTHER) | s.InCountry(s.End.OTHER) | Pronoun(s.End.OTHER):
            return replace(point, end=end)
        case s.Party(its) if {its, end} == {s.End.SENDER, s.End.RECEIVER}:
            return Cue.NONSENSE
        case s.Covers() | s.Not():
            return replace(point, condition=_at(end, point.condition))  # type: ignore[arg-type]
        case s.Count():
            return replace(point, of=_COUNTED_AT.get((point.of, end), point.of))
        case Implied(count):
            return Implied(replace(count, of=_COUNTED_AT.get((count.of, end), count.of)))
        case Only():
            return Only(at(end, point.says))
    return point
