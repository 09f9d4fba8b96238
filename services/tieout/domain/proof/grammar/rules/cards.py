"""Card charges and fees, which are told from the side of the merchant or the bank."""

from tieout.domain.proof.grammar.phrases import (
    Amount,
    Det,
    Does,
    Mention,
    Says,
    Sense,
    Stance,
    mention,
    stood,
    taken,
)
from tieout.domain.proof.grammar.rules import symbols as g
from tieout.domain.proof.grammar.rules.actions import unspecified
from tieout.domain.proof.grammar.rules.nouns import CARD
from tieout.domain.proof.grammar.rules.symbols import WAS
from tieout_contracts import statements as s
from tieout_contracts.ledger import ChannelKind

_A_FEE = "a (<sum> [bank] fee | [bank] fee of <sum>)"


@g.CLAUSE.rule(
    f"<owner> card {WAS} charged <head> by <who> [<mods>] | <who> charged <head> to (<owner> card | <own>) [<mods>]",
    "Her card was charged {$35|$900} by Elm Store on 20 March.",
)
def _card_charged(
    head: Mention, who: s.Who, owner: Says = (), own: s.Who | None = None, mods: Says = ()
) -> Mention | None:
    payer = [s.Party(s.End.SENDER, (own,))] if own else owner
    charge = head.given(*payer, CARD, s.Way.OUT, s.Party(s.End.RECEIVER, (who,)), *taken(Stance.TRAILING, mods))
    return charge if head.det is Det.AMOUNT else None


@g.ACTION.rule("used (a | <owner>) card <mods> [<tail>]", "The customer used her card {once|twice} at Elm Store.")
def _used_a_card(mods: Says, owner: Says = (), tail: Says = ()) -> Mention:
    return unspecified(*taken(Stance.TRAILING, mods), *tail).given(*owner, CARD, stood(Stance.TRAILING, Does.SEND))


@g.CLAUSE.rule(f"<owner> card {WAS} used <mods>", "Her card was used at Elm Store on 20 March for {$35|$900}.")
def _card_used(owner: Says, mods: Says) -> Mention:
    return unspecified(*taken(Stance.TRAILING, mods)).given(*owner, CARD, s.Way.OUT)


@g.CLAUSE.rule(
    f"{_A_FEE} {WAS} charged [to <own>] [<when>] | <own> {WAS} charged {_A_FEE} [<when>]",
    "{|The account was charged a $35 fee.}",
)
def _a_fee_was_charged(sum: s.Figure, own: s.Who | None = None, when: Says = ()) -> Mention:
    payer = [s.Party(s.End.SENDER, (own,))] if own else []
    fee = mention(Det.A, False, s.Way.OUT, s.Via((ChannelKind.FEE,)), Amount((sum,), Sense.EACH))
    return fee.given(*payer, *taken(Stance.TRAILING, when))
