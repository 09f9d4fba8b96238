"""How transfers are picked out: by an article, a number, an amount or an id."""

from dataclasses import replace

from tieout.domain.proof.grammar.cues import Cue
from tieout.domain.proof.grammar.meaning.discourse import JUST_ONE, NONE, SEVERAL
from tieout.domain.proof.grammar.phrases import (
    Amount,
    Det,
    Mention,
    Only,
    Points,
    Says,
    Sense,
    Stance,
    Tag,
    joined,
    mention,
    taken,
)
from tieout.domain.proof.grammar.rules import symbols as g
from tieout.domain.proof.grammar.rules.nouns import THAT, TWO
from tieout.domain.proof.grammar.rules.parties import one_or_each
from tieout.domain.proof.grammar.rules.symbols import DISTINCT, Listed, Noun
from tieout_contracts import statements as s


@g.HOW_MANY.rule(f"<count> {DISTINCT}", "B-200 sent {two separate wires|one wire}.")
def _how_many(count: s.Figure) -> Points:
    return (s.Count(s.Counted.TRANSFERS, count),)


@g.HOW_MANY.rule(
    f"(only | just) [the] <whole> {DISTINCT} | [only | just] a single",
    "{C-300 sent only one wire|B-200 sent only one wire, of $1,200}.",
)
def _only_so_many(whole: s.Figure = s.ONE) -> Points:
    return s.Count(s.Counted.TRANSFERS, whole), Cue.EXCLUSIVE


@g.HOW_MANY.rule("a total of <count>", "B-200 sent a total of {two|three} wires.")
def _so_many_in_all(count: s.Figure) -> Points:
    return s.Count(s.Counted.TRANSFERS, count), Cue.TOTAL


@g.HOW_MANY.rule(
    "<whole> (more | further | additional) | (a further | an additional | another) <whole>",
    "{The customer deposited $9,500 and then made two more cash deposits|C-300 sent one more wire}.",
)
def _so_many_more(whole: s.Figure) -> Points:
    return s.Count(s.Counted.TRANSFERS, whole), Cue.ANOTHER


def _is_one(how_many: Says) -> bool:
    return any(isinstance(said.point, s.Count) and said.point.figure == s.ONE for said in how_many)


@g.HEAD.rule("(a | an) <nominal>", "{C-300|D-400} sent a wire.")
def _a(nominal: Noun) -> Mention | None:
    return None if nominal.plural else mention(Det.A, False, *nominal.says)


@g.PLAIN.rule("<nominal> [<mods>]", "Following receipt of {$1,800|$3,000}, the account sent $1,800.")
def _terse(nominal: Noun, mods: Says = ()) -> Mention | None:
    """Notes leave out the article before a transfer that they price."""
    one = None if nominal.plural else mention(Det.A, False, *nominal.says, *taken(Stance.TRAILING, mods))
    return one if one and mods and isinstance(mods[0].point, Amount) and mods[0].point.sense is Sense.OF else None


@g.HEAD.rule("[a] recurring <nominal>", "{B-200|C-300} sent a recurring wire.")
def _recurring(nominal: Noun) -> Mention:
    """With one party at most, on several days."""
    one_party = s.Count(s.Counted.COUNTERPARTIES, replace(s.ONE, bound=s.Bound.AT_MOST))
    return mention(
        Det.SOME, True, *nominal.says, SEVERAL, replace(SEVERAL, of=s.Counted.DAYS), one_party, Cue.OCCASIONS
    )


@g.HEAD.rule(
    "(the same | an identical) (amount | sum) (of <sum> | , <sum> ,)",
    "The account received {$1,800|$1,200} and sent the same amount of $1,800.",
)
def _same_amount(sum: s.Figure) -> Mention:
    return mention(Det.SAME_SUM, False, Amount((sum,)))


@g.HEAD.rule("(another | a further | an additional) <nominal>", "B-200 sent another wire of {$3,000|$1,200}.")
def _another(nominal: Noun) -> Mention | None:
    return None if nominal.plural else mention(Det.A, False, *nominal.says, Cue.ANOTHER)


@g.HEAD.rule("[<how_many>] <nominal>", "{B-200|C-300} sent wires.")
def _some(nominal: Noun, how_many: Says = ()) -> Mention | None:
    if nominal.plural == _is_one(how_many):
        return None
    if any(said.point == NONE for said in how_many):
        return denied(nominal)
    return mention(
        Det.SOME,
        nominal.plural,
        *how_many,
        *(said for said in nominal.says if not (how_many and said.point is Cue.MASS)),
    )


@g.HEAD.rule("[the | <owner>] (total | combined | aggregate) <nominal>", "Total cash deposits were {$28,200|$9,500}.")
def _total(nominal: Noun, owner: Says = ()) -> Mention:
    return mention(Det.THE, True, *owner, *nominal.says, Cue.TOTAL, Cue.MASS)


@g.HEAD.rule(
    "(the | <owner>) [<how_many>] <nominal>",
    "The two {wires from B-200 totalled $4,200|cash deposits totalled $18,500}.",
)
def _the(nominal: Noun, owner: Says = (), how_many: Says = ()) -> Mention | None:
    if how_many and nominal.plural == _is_one(how_many):
        return None
    return mention(Det.THE_ONLY if _is_one(how_many) else Det.THE, nominal.plural, *owner, *how_many, *nominal.says)


@g.HEAD.rule(
    "(these | those | this | that | the said) [<how_many>] <nominal>",
    "These three deposits totalled $28,200. [T4 T5{ T6|}]",
)
def _these(nominal: Noun, how_many: Says = ()) -> Mention:
    return mention(Det.THESE, nominal.plural, *how_many, *nominal.says)


@g.HEAD.rule("(these | those) <how_many>", "B-200 sent two wires, and these {two|three} totalled $4,200.")
def _these_so_many(how_many: Says) -> Mention:
    return THAT.given(*how_many, Cue.THEM)


@g.HEAD.rule(
    "(each | every | each and every | individual) <nominal> | all [<how_many>] <nominal>",
    "Every {cash deposit|wire} was in March.",
)
def _every(nominal: Noun, how_many: Says = ()) -> Mention:
    return mention(Det.EVERY, True, *how_many, *nominal.says, *([] if nominal.plural else [Cue.DISTRIBUTED]))


@g.HEAD.rule(
    "both [of] [the | <owner>] <nominal>", "Both {wires from B-200 were domestic|cash deposits were at Fresno}."
)
def _both(nominal: Noun, owner: Says = ()) -> Mention | None:
    return mention(Det.THE, True, *owner, *nominal.says, TWO, Cue.OCCASIONS) if nominal.plural else None


@g.HEAD.rule(
    "(no | not (a single | one)) [single | individual] <nominal>", "No {cash|wire} was {deposited|received} in April."
)
def denied(nominal: Noun) -> Mention:
    return mention(Det.NO, True, *nominal.says)


@g.HEAD.rule(
    "(the | <owner>) (only | sole) [<how_many>] <nominal>", "The only cash {withdrawal|deposit} was {$900|$9,500}."
)
def _the_only(nominal: Noun, owner: Says = (), how_many: Says = ()) -> Mention:
    return mention(Det.THE_ONLY, nominal.plural, *owner, *how_many, *nominal.says)


@g.HEAD.rule("only <nominal>", "The account {sent only domestic payments in April|received only wires}.")
def _only_of_a_kind(nominal: Noun) -> Mention | None:
    kind = tuple(said for said in nominal.says if isinstance(said.point, s.Condition | s.Covers))
    kind += tuple(said for said in nominal.says if kind and isinstance(said.point, s.Way))
    rest = [said for said in nominal.says if said not in kind]
    return mention(Det.SOME, True, *rest, Only(kind or tuple(rest)), Cue.SUMMED) if nominal.plural and kind else None


@g.HEAD.rule("[(the | a | an) (sum | amount) of] <amount>", "C-300 sent the sum of {$1,800|$1,200}.")
def _an_amount(amount: Says) -> Mention | None:
    point = amount[0].point
    if len(amount) > 1 or not isinstance(point, Amount):
        return None
    if point.sense is not Sense.TOTAL:
        return mention(Det.AMOUNT, False, *amount) if len(point.figures) == 1 else None
    sums = joined(
        mention(Det.AMOUNT, False, amount[0]._replace(point=Amount((each,), point.sense))) for each in point.figures
    )
    return sums.given(Cue.ONE_OF_CURRENCIES) if sums.parts else sums


@g.HEAD.rule("(only | just) <sum>", "{C|B}-{300|200} sent only {$1,800|$1,200}.")
def _only_an_amount(sum: s.Figure) -> Mention:
    return mention(Det.AMOUNT, False, Amount((sum,)), Cue.EXCLUSIVE)


@g.HEAD.rule("(another | a further | an additional) <money>", "B-200 sent a further {$3,000|$1,200}.")
def _a_further_amount(money: s.Figure) -> Mention:
    return mention(Det.AMOUNT, False, Amount((money,)), Cue.ANOTHER)


@g.HEAD.rule("the [full | entire | whole] <sum>", "The $1,800 from C-300 came {by wire|in cash}.")
def _the_amount(sum: s.Figure) -> Mention:
    return mention(Det.AMOUNT, False, Amount((sum,)), Cue.DEFINITE)


@g.HEAD.rule(
    "[[our | payment | transaction] (reference | ref [.]) | ledger entry | [the] <nominal>] <ids>",
    "{T2|T1} was a wire from C-300.",
)
def _by_id(ids: Listed[str], nominal: Noun | None = None) -> Mention | None:
    several = len(ids.items) > 1
    says = nominal.says if nominal else ()
    return (
        None
        if ids.is_choice or (nominal and nominal.plural != several)
        else mention(Det.THE, several, one_or_each(s.HasId(tuple(ids.items)), False), *taken(Stance.ASIDE, says))
    )


@g.HEAD.rule(
    "<how_many>", "The account received {two wires|one wire} from {B|C}-{200|300} and one from {C|B}-{300|200}."
)
def _so_many(how_many: Says) -> Mention:
    return mention(Det.SOME, not _is_one(how_many), *how_many, Cue.ELLIPTIC)


@g.HEAD.rule("another [one] | (a | an) <kind> one", "B-200 sent a wire of $1,200 and another of {$3,000|$1,800}.")
def _another_one(kind: Says = ()) -> Mention:
    return mention(Det.A, False, *kind, Cue.ELLIPTIC)


g.HEAD.means(
    mention(Det.REST, False, JUST_ONE, Cue.ELLIPTIC),
    "the other [one]",
    "Of the {two wires from B-200|three incoming wires}, one was $1,200 and the other $3,000.",
)


g.HEAD.means(
    mention(Det.SAME_SUM, False, Cue.ONWARD),
    "it [all] | all of it | (that | this) (sum | amount | money)"
    " | the whole of it | the (money | funds | (full | entire | whole) (amount | sum)) | (these | those) funds",
    "The account received {$1,800|$1,200} and wired it to Cyprus.",
)
g.HEAD.means(
    mention(Det.SAME_SUM, False),
    "(the same | that same | an identical | an equal | a like) (amount | sum)",
    "The account received {$1,800|$1,200} and sent the same amount to D-400.",
)


@g.HEAD.rule(
    "the (rest | remainder | others | (remaining | other) (<how_many> [<nominal>] | <sum> | <nominal>))",
    "{Two of the three cash deposits were at Fresno, and the rest at Clovis|The account received $3,000, paid"
    " $2,000 and sent the remaining $500 to S-101}.",
)
def _the_rest(how_many: Says = (), nominal: Noun | None = None, sum: s.Figure | None = None) -> Mention:
    amount = [Amount((sum,))] if sum else []
    return mention(Det.REST, True, *how_many, *(nominal.says if nominal else ()), *amount)


g.PLAIN.means(
    THAT.given(Cue.THEM, Cue.TOTAL, Cue.MASS),
    "(the | their | this | that) total",
    "B-200 sent two wires; their total was {$4,200|$3,000}.",
)


@g.EARLIER.rule(
    "that | those | (group | groups) <letters>",
    "{B-200 sent $1,200 (group A); C-300 sent $1,800; $35 was spent|$35 was spent (group A); C-300 sent $1,800}"
    " after group A.",
)
def _earlier(letters: Listed[str] | None = None) -> Mention:
    return THAT.given(*map(Tag, letters.items if letters else ()), Cue.JUST_BEFORE)


@g.HEAD.rule("<owner> <sum>", "{Carl Moss|Bolt Ltd}'s $1,800 arrived on 4 March.")
def _their_amount(owner: Says, sum: s.Figure) -> Mention | None:
    is_theirs = any(said.point is Cue.THEIRS for said in owner)
    return _the_amount(sum).given(*owner) if is_theirs else None


@g.HEAD.rule("all <sum>", "All {$18,500|$9,500} deposited at Fresno was cash.")
def _all_of_an_amount(sum: s.Figure) -> Mention:
    return _the_amount(sum).given(Cue.TOTAL)
