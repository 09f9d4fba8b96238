"""One total held against another that differs in one thing: who paid, which way, when or where."""

from tieout.domain.proof.grammar.cues import Cue
from tieout.domain.proof.grammar.meaning.topics import topic
from tieout.domain.proof.grammar.phrases import (
    Actor,
    Amount,
    Det,
    Linked,
    Mention,
    Said,
    Says,
    Stance,
    Versus,
    joined,
    mention,
    taken,
)
from tieout.domain.proof.grammar.rules import symbols as g
from tieout.domain.proof.grammar.rules.nouns import ANY_AMOUNT
from tieout.domain.proof.grammar.rules.symbols import WAS, Noun
from tieout.domain.proof.grammar.setting import Setting
from tieout_contracts import statements as s

_ONE_THING = s.Party | s.InCountry | s.At | s.Dated | s.Via

g.MORE.means(s.Comparison.MORE, "more", "B-200 sent more than {C-300|the customer}.")
g.MORE.means(s.Comparison.LESS, "less", "{C-300|The customer} sent less than B-200.")


def _contrast(
    more: s.Comparison, money: s.Figure, noun: Noun | None, both: Says, one: Says, other: Says
) -> Mention | None:
    """Only of money: "more wires" is by number."""
    if noun and not any(said.point is Cue.MASS for said in noun.says):
        return None
    total = mention(Det.THE, True, *(noun.says if noun else ()), *taken(Stance.NAMING, both), Cue.MASS, Cue.SUMMED)
    if total.has(Amount, s.Claim, Linked):
        return None
    return total.given(*taken(Stance.NAMING, one), Versus(more, money, total.given(*taken(Stance.NAMING, other))))


def _are_parallel(one: Says, other: Says) -> bool:
    is_plain = all(len(each) == 1 and isinstance(each[0].point, _ONE_THING) for each in (one, other))
    return is_plain and topic(one[0]) == topic(other[0])


def _by(subject: Says) -> Says:
    return (Said(Actor(subject), subject[0].span),)


@g.CLAUSE.rule(
    "<subject> <verb> [<money>] <more> [<noun>] than <other:party> [did]",
    "B-200 sent {$2,400|$1,200} more than C-300 did.",
)
def _than_another(
    subject: Says, verb: Says, more: s.Comparison, other: Says, money: s.Figure = ANY_AMOUNT, noun: Noun | None = None
) -> Mention | None:
    return _contrast(more, money, noun, verb, _by(subject), _by(other)) if _are_parallel(subject, other) else None


@g.CLAUSE.rule(
    "<subject> <verb> [<money>] <more> [<noun>] <mod> than <other:mod>",
    "The account received more in {March|April} than in {April|March}.",
)
def _than_elsewhere(
    subject: Says,
    verb: Says,
    more: s.Comparison,
    mod: Says,
    other: Says,
    money: s.Figure = ANY_AMOUNT,
    noun: Noun | None = None,
) -> Mention | None:
    return _contrast(more, money, noun, (*verb, *_by(subject)), mod, other) if _are_parallel(mod, other) else None


@g.CLAUSE.rule(
    "<subject> <verb> [<money>] <more> <noun> than (it | he | she) <other:verb>",
    "The customer {deposited|withdrew} more cash than she {withdrew|deposited}.",
)
def _than_the_other_way(
    subject: Says,
    verb: Says,
    more: s.Comparison,
    noun: Noun,
    other: Says,
    setting: Setting,
    money: s.Figure = ANY_AMOUNT,
) -> Mention | None:
    is_the_customer = (
        len(subject) == 1 and isinstance(who := subject[0].point, s.Party) and setting.is_own(who.options[0])
    )
    return (
        _contrast(more, money, noun, (), (*verb, *_by(subject)), (*other, *_by(subject))) if is_the_customer else None
    )


@g.CLAUSE.rule(
    f"<more> [<noun>] {WAS} <done> (<mod> than <other:mod> | than [was] <undone:done>)",
    "More cash was deposited at {Fresno|Clovis} than at {Clovis|Fresno}.",
)
def _more_was(
    more: s.Comparison, done: Says, noun: Noun | None = None, mod: Says = (), other: Says = (), undone: Says = ()
) -> Mention | None:
    if undone:
        return _contrast(more, ANY_AMOUNT, noun, (), done, undone)
    return _contrast(more, ANY_AMOUNT, noun, done, mod, other) if _are_parallel(mod, other) else None


@g.CLAUSES.rule(
    "<clause> , (compared (with | to) | against | versus) <other:plain>",
    "Cash withdrawals totalled $900, compared with {$28,200|$9,500} in cash deposits.",
)
def _beside_another_total(clause: Mention, other: Mention) -> Mention | None:
    is_of_a_kind = other.has(Amount) and other.has(s.Way) and clause.where(Cue.SUMMED)
    return joined((clause, other.given(Cue.TOTAL)))._replace(plural=False) if is_of_a_kind else None
