"""What follows a noun or a verb. After a phrase that ends in another transfer, all that follows is said of that one."""

from dataclasses import replace

from tieout.domain.proof.grammar.cues import Cue
from tieout.domain.proof.grammar.ends import at
from tieout.domain.proof.grammar.names import may_be_a_person
from tieout.domain.proof.grammar.phrases import (
    UNMARKED,
    Actor,
    Amount,
    Link,
    Linked,
    Mention,
    Only,
    PartyIn,
    Points,
    Pronoun,
    Said,
    Says,
    Sense,
    Usually,
    Versus,
    marked,
)
from tieout.domain.proof.grammar.rules import symbols as g
from tieout.domain.proof.grammar.rules.figures import IN_ALL
from tieout.domain.proof.grammar.rules.nouns import CARD, CASH, IN, OUT
from tieout.domain.proof.grammar.rules.parties import one_or_each
from tieout.domain.proof.grammar.rules.symbols import BE, HAD, Listed
from tieout.domain.proof.grammar.setting import Setting
from tieout.domain.proof.marks import bare
from tieout_contracts import statements as s
from tieout_contracts.ledger import ChannelKind

g.MOD.passes("<when> | <lag> | <particle>")
g.MOD.passes("[being] <done>", "The $1,800 {received from|sent to} C-300 {came|went} by wire.")


@g.MOD.rule(
    "(from | originating (from | in) | drawn (on | by)) (<party:object> | <party:where>) | out of <party:object>"
    " | from (<party:it> | within <party:where>)",
    "The account received $1,800 from {C-300|D-400}.",
)
def _from(party: Says) -> Says:
    return at(s.End.SENDER, party)


@g.MOD.rule(
    "into <party:object> | to <party:it> | (to | payable to | in (favour | favor) of | favouring | favoring"
    " | (bound | destined | headed) for)"
    " (<party:object> | <party:where>)",
    "The account sent $1,800 to {D-400|C-300}.",
)
def _to(party: Says) -> Says:
    return at(s.End.RECEIVER, party)


g.MOD.means((Usually(IN),), "coming | arriving", "The wire {coming from C-300|arriving on 2 March} was $1,800.")
g.MOD.means((Usually(OUT),), "going", "The {wire|payment} going to D-400 was {$1,800|$35}.")
g.MOD.passes("<inward>", "{$1,800|$35} was moved in on {4|20} March.")


@g.MOD.rule("on to <party>", "The account received {$1,800|$1,200} and wired $1,800 on to D-400.")
def _on_to(party: Says) -> Points:
    return *_to(party), Cue.ONWARD


@g.MOD.rule("(of | for) <on>", "The wire of {2 March|15 April} was $1,200.")
def _of_days(on: Says) -> Says:
    return on


@g.MOD.rule("with <party>", "The account had {three|two} transactions with B-200.")
def _with(party: Says) -> Says:
    return party


@g.MOD.rule("involving (<party> | <party:where>)", "There were {three|two} transactions involving B-200.")
def _involving(party: Says) -> Says | None:
    """Several things said of one party must hold at the same end."""
    if any(isinstance(said.point, s.Count) for said in party):
        return None
    return party if len(party) > 1 else at(s.End.EITHER, party)


@g.MOD.rule("(on | in | for | across) <party>", "There were 11 transactions on {the account|S-101}.")
def _on_account(party: Says, setting: Setting) -> Says | None:
    """Of anyone else's account, these words would not say which end it was."""
    named = [who for said in party if isinstance(each := bare(said.point), s.Party) for who in each.options]
    return (
        at(s.End.EITHER, (said for said in party if said.point is not Cue.APIECE))
        if all(map(setting.is_own, named)) and not any(isinstance(said.point, s.InCountry | s.Count) for said in party)
        else None
    )


@g.MOD.rule("(across | on) the <whole> accounts", "Cash deposits across the {two|three} accounts totalled $28,200.")
def _across_accounts(whole: s.Figure, setting: Setting) -> Points | None:
    own = s.Party(s.End.EITHER, (s.Role.CUSTOMER,)), s.Has(s.Quantity.ACCOUNTS, whole)
    return None if "accounts" in setting.rivalled else own


@g.MOD.rule("by <object>", "$1,800 was {sent|received} by C-300.")
def _by(object: Says) -> Points:
    return (Actor(object),)


g.MOD.means((s.Way.WITHIN,), "to itself", "The account had {no transfers|one transfer} to itself.")
g.MOD.means(
    (s.Way.WITHIN, Cue.OWN_ACCOUNTS),
    "between (its | their | the customer 's) [own] accounts",
    "The customer moved {$500|$900} between the customer's own accounts.",
)


@g.MOD.rule(
    "between ((his | her) [own] [<whole>] | (its | their | the customer 's) [own] <whole>) accounts",
    "The customer moved $500 between her {two|three} accounts.",
)
def _between_hers(setting: Setting, whole: s.Figure | None = None) -> Points | None:
    """Unless the sentence names someone else whose they may be."""
    payers = {row.sender_name for row in setting.cited if row.sender not in setting.scene.own}
    if any(name and name in setting.text and may_be_a_person(name) for name in payers):
        return None
    return s.Way.WITHIN, Cue.OWN_ACCOUNTS, *([s.Has(s.Quantity.ACCOUNTS, whole)] if whole else [])


g.MOD.means((s.Via((ChannelKind.INTERNAL,)),), "internally", "{$500|$2,000} was transferred internally.")
g.MOD.means((CASH,), "in currency", "The customer deposited {$9,500|$1,200} in currency.")
g.MOD.means((s.PaidIn(),), "paid in by the holder", "There were {three|six} cash credits paid in by the holder.")


@g.MOD.rule(
    "(by | via | through | using | by (way | means) of | in | as | of) <channels> [transfer | payment]",
    "C-300 sent $1,800 {by wire|in cash}.",
)
def _via(channels: Listed[ChannelKind | s.Label]) -> Points:
    return (one_or_each(s.Via(tuple(channels.items)), channels.is_choice),)


@g.MOD.rule("[denominated] in <currencys> [funds]", "Every credit was in {dollars|euros}.")
def _in_currency(currencys: Listed[str]) -> Points:
    return (one_or_each(s.InCurrency(tuple(currencys.items)), currencys.is_choice),)


g.MOD.means(
    (Cue.RESPECTIVELY,), "[,] respectively", "B-200 and C-300 sent {$1,200|$1,800} and {$1,800|$1,200}, respectively."
)
g.MOD.means((Cue.TOTAL, Cue.ALL_TOLD), IN_ALL, "B-200 sent {$4,200|$1,200} by wire in all.")
g.MOD.means((Cue.IN_FULL,), "in full", "The account received {$1,800|$1,200} and sent it in full to D-400.")
g.MOD.means((Cue.ON_AVERAGE,), "on average", "The cash deposits were {$9,400|$9,500} on average.")
g.MOD.passes("<by>")
g.BY.means(
    (Cue.BY_VALUE,),
    "by (value | amount)",
    "Half of the {international wires went to D-400|wires from B-200 came in April} by value.",
)
g.BY.means((Cue.BY_NUMBER,), "by (number | count)", "{50|82}% of the credits were cash by number.")
g.MOD.means((Cue.SELECTION,), "among (others | the cited rows)", "B-200 sent one wire among the cited rows.{ [T1]|}")
g.MOD.means((Cue.RUN,), "in one run", "There were two cash deposits in one run. [T4 {T5|T6}]")
g.MOD.means((Cue.ONE_OR_ALL,), "singly or in all", "B-200 sent under {$2,000|$1,000} singly or in all.")

g.PARTICLE.means((OUT,), "out | away", "{$1,800|$1,200} was wired out.")
g.PARTICLE.means(
    (Cue.BACK,), "back", "The account received {$3,000|$1,800} from {B|C}-{200|300} and sent {$2,000|$1,800} back."
)
g.PARTICLE.means(
    (Cue.ONWARD, Usually(OUT)), "onward | onwards", "The account received {$1,800|$1,200} and sent $1,800 onward."
)


@g.MOD.rule(
    "((split | shared | divided | spread) (between | among | across) | spread over) <party>",
    "The incoming wires were split between {two|three} senders.",
)
def _split_between(party: Says) -> Points:
    return *party, Cue.SHARED_OUT


@g.MOD.rule(
    "(only | solely | exclusively | entirely | wholly) <mod>",
    "{In April the account received funds|The account was funded} only by wire.",
)
def _only(mod: Says) -> Points | None:
    return (Only(mod),) if all(isinstance(said.point, s.Condition | s.Covers) for said in mod) else None


@g.MOD.rule(
    "(by | in) <channels> (only | alone) | (only | solely | exclusively | entirely) with <channels>",
    "In April the account was funded by {wire|cash} alone.",
)
def _only_by(channels: Listed[ChannelKind | s.Label]) -> Points:
    return (Only(marked(_via(channels), UNMARKED)),)


@g.MOD.rule("(that | which) [together] <sums_to>", "B-200 sent two wires that together came to {$4,200|$3,000}.")
def _that_came_to(sums_to: Says) -> Says | None:
    return None if any(isinstance(said.point, Versus) for said in sums_to) else sums_to


@g.MOD.rule("not <mod>", "There were {three|two} credits not in cash.")
def _not(mod: Says) -> Points | None:
    mod = tuple(said for said in mod if said.point is not Cue.WEEK_AFTER_WEEK)
    point = mod[0].point
    if isinstance(point, Amount) and len(point.figures) == 1 and point.sense is not Sense.TOTAL:
        point = s.Sized(point.figures[0])
    if len(mod) == 1 and isinstance(point, Pronoun) and isinstance(point.referent, PartyIn):
        return (replace(point, is_denied=True),)
    return (s.Not(point),) if len(mod) == 1 and isinstance(point, s.Simple) else None


@g.MOD.rule(
    "[that | which] <subject> [has | have] [<adverb>] <verb>",
    "The wire that the account sent to D-400 was {$1,800|$1,200}.",
)
def _that_someone(subject: Says, verb: Says, adverb: Says = ()) -> Points:
    return *verb, Actor(subject), *adverb


@g.MOD.rule("(that | which) left <own>", "Wires made up about {34|44}% of the money that left the account.")
def _that_left(own: s.Who) -> Points:
    return (s.Party(s.End.SENDER, (own,)),)


@g.MOD.rule(f"(that | which) ({BE} <done> | {HAD} <done:go>)", "The wire that {came from|went to} C-300 was $1,800.")
def _that_was(done: Says) -> Says:
    return tuple(said for said in done if said.point is not Cue.EXISTS)


@g.MOD.rule(
    "outside <earlier>", "{B-200 sent a wire of $1,200; B-200|C-300 sent a wire; C-300} sent one wire outside that."
)
def _outside(earlier: Mention) -> Points:
    return (Linked(Link.OUTSIDE, earlier),)


@g.MOD.rule("inside <earlier>", "B-200 sent two wires; the account received {$1,200|$1,800} inside those.")
def _inside(earlier: Mention) -> Points:
    return (Linked(Link.IS, earlier),)


@g.MODS.rule(
    "<mod_list> [<mods>]", "The account received {$1,800|$9,000} and {$9,000|$1,800} by wire and in cash, respectively."
)
def _alternatives(mod_list: Listed[Says], mods: Says = ()) -> Points | None:
    """ "By wire and in cash" is a list like "by wire and card"."""
    points = [each[0].point for each in mod_list.items]
    kinds = {(type(point), getattr(point, "end", None)) for point in points}
    if len(kinds) > 1 or any(len(each) > 1 for each in mod_list.items) or not isinstance(first := points[0], s.Listing):
        return None
    options = tuple(option for point in points if isinstance(point, s.Listing) for option in point.options)
    merged = replace(first, options=options)  # type: ignore[arg-type]
    span = (mod_list.items[0][0].span[0], mod_list.items[-1][0].span[1])
    is_each = isinstance(first, s.Dated | s.At) and not mod_list.is_choice  # "twice in March and in April"
    return Said(one_or_each(merged, mod_list.is_choice), span), *[Said(Cue.BOTH, span)] * is_each, *mods


@g.MODS.rule("<mod> and <other:mod>", "Cash was deposited on three occasions and at {two|three} locations.")
def _both_counts(mod: Says, other: Says) -> Says | None:
    counted = [each[0].point.of for each in (mod, other) if isinstance(each[0].point, s.Count)]
    return (*mod, *other) if len(set(counted)) == 2 else None


@g.MODS.rule("<mod> [<mods>] | <mod:open>", "B-200 sent $1,200 by wire on {2|4} March.")
def _mods(mod: Says, mods: Says = ()) -> Says | None:
    """ "In all" straight after an amount is part of it, and "twice weekly" is a rate, which is not checked."""
    if (
        mods
        and [said.point for said in mod] == [OUT]
        and isinstance(x := mods[0].point, Amount)
        and x.sense is Sense.OF
    ):
        return None  # "out of $5" is a part
    if mods and mod and mod[-1].point is Cue.PER_OCCASION and isinstance(mods[0].point, s.Spaced):
        return None
    return (
        None
        if mod
        and mods
        and isinstance(mod[-1].point, Amount)
        and mods[0].point is Cue.TOTAL
        and mod[-1].point.sense is not Sense.TOTAL
        else (*mod, *mods)
    )


g.MOD.means((CARD,), "(using | with) (a | his | her) card", "The customer paid Elm Store {$35|$900} using her card.")
