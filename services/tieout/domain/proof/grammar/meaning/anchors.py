"""What a mention is measured against is resolved before it, so words in there cannot see the rest of their clause."""

from collections.abc import Iterator

from tieout.domain.proof.grammar.meaning.discourse import Discourse
from tieout.domain.proof.grammar.meaning.pronouns import could_be_a_person
from tieout.domain.proof.grammar.phrases import (
    Actor,
    Link,
    Linked,
    Mention,
    Only,
    PartyIn,
    Pronoun,
    Referent,
    Relative,
    Said,
    Same,
    Says,
    Stance,
    Versus,
)
from tieout.domain.proof.marks import bare
from tieout_contracts import statements as s

_OF_PEOPLE = (Referent.HE, Referent.HIM, Referent.HIS)
_SOMEONE_ELSE = (Referent.NOT_THE_LAST, Referent.ANOTHER_PARTY)


def doubt_what_looks_out(whole: Mention, discourse: Discourse) -> None:
    """In "B paid $5 before it wired $7", "it" may be B. So too with "another customer" and "the same day"."""
    for said in whole.says:
        if not (anchor := _anchor(said)):
            continue
        rest = whole._replace(says=tuple(each for each in whole.says if each is not said))
        for inner in _within(anchor):
            if isinstance(inner.point, Pronoun) and _has_a_rival(inner, inner.point, said, rest, discourse):
                discourse.doubt("it is not clear who is meant; give the name or the account", inner.span)
        if isinstance(said.point, Relative) and said.stance is not Stance.FRAMING:
            for inner in filter(_is_the_same_as_something, anchor.says):
                discourse.doubt("it is not clear what this is held against; give the date or the amount", inner.span)


def _anchor(said: Said) -> Mention | None:
    match said.point:
        case Relative(anchor=Mention() as other) | Versus(other=Mention() as other):
            return other
        case Linked(Link.IS | Link.OUTSIDE | Link.PART_OF | Link.AMONG, other):
            return other
    return None


def _within(whole: Mention) -> Iterator[Said]:
    yield from _opened(whole.says)
    for each in (*whole.parts, *filter(None, map(_anchor, whole.says))):
        yield from _within(each)


def _opened(says: Says) -> Iterator[Said]:
    for said in says:
        yield said
        if isinstance(point := said.point, Actor | Only):
            yield from _opened(point.party if isinstance(point, Actor) else point.says)


def _has_a_rival(said: Said, pronoun: Pronoun, link: Said, rest: Mention, discourse: Discourse) -> bool:
    """A party who stands before it, or is the subject. "Someone else" is set against any that are not its own parts."""
    referent, says = pronoun.referent, [*_within(rest)]
    if isinstance(referent, PartyIn) or (referent in _SOMEONE_ELSE and isinstance(link.point, Linked)):
        return False
    subjects = [each for point, _, _ in says if isinstance(point, Actor) for each in point.party]
    near = (each.point for each in says if referent in _SOMEONE_ELSE or each.span < said.span or each in subjects)
    others = (who for x in map(bare, near) if isinstance(x, s.Party) for who in x.options)
    return any(
        referent not in _OF_PEOPLE or could_be_a_person(who, discourse.setting.scene)
        for who in others
        if not discourse.setting.is_own(who)
    )


def _is_the_same_as_something(said: Said) -> bool:
    point = said.point
    return (isinstance(point, Relative) and not point.anchor) or (
        point == Same(s.Counted.AMOUNTS) and said.stance is not Stance.NAMING
    )
