"""The customer's own accounts, and whose something is."""

from dataclasses import replace
from decimal import Decimal

from tieout.domain.proof.grammar.cues import Cue
from tieout.domain.proof.grammar.meaning.discourse import SEVERAL
from tieout.domain.proof.grammar.phrases import (
    Points,
    Says,
)
from tieout.domain.proof.grammar.rules import symbols as g
from tieout.domain.proof.grammar.rules.parties import ACCOUNT, OTHER, party
from tieout.domain.proof.grammar.setting import Setting
from tieout_contracts import statements as s


@g.SOMEONE.rule("<owner> [own] (account | accounts)", "{$1,800|$1,900} was paid into the customer's account.")
def _their_account(owner: Says) -> Points | None:
    if isinstance(point := owner[0].point, s.Party):
        return replace(point, end=OTHER), *[Cue.ANYWHERE] * any(said.point is Cue.THEIRS for said in owner)
    return None if isinstance(point, s.Dated) else owner


@g.SOMEONE.rule(
    f"<owner> [own] {ACCOUNT} <who:account_id>", "The customer sent {$500|$35} to her account {S|E}-{101|500}."
)
def _their_named_account(owner: Says, who: s.Account, setting: Setting) -> Points | None:
    return (*owner, party(who)) if who.id in setting.scene.own else None


@g.SOMEONE.rule(
    "<owner> (other | second) account | another of <owner> [own] accounts"
    " | another account held by the [same] (customer | client)",
    "{$500|$35} went to the customer's other account.",
)
def _other_account(setting: Setting, owner: Says = ()) -> Points | None:
    others = setting.scene.own - {setting.scene.subject.account}
    return (*owner, party(s.Account(min(others)))) if len(others) == 1 else None


@g.SOMEONE.rule(
    "(either | any) of <owner> [own] accounts | <owner> <whole> accounts",
    "Her {two|three} accounts received $28,200 in cash.",
)
def _her_accounts(owner: Says, whole: s.Figure = SEVERAL.figure) -> Points:
    return *owner, party(s.Role.CUSTOMER), s.Has(s.Quantity.ACCOUNTS, whole)


g.SOMEONE.means(
    _her_accounts((), s.Figure(Decimal(2))),
    "either account",
    "The largest credit on either account was {$9,700|$9,500}.",
)


@g.SOMEONE.rule("<all> [of] [<owner> [own]] accounts", "Both of her accounts received {funds|cash}.")
def _all_accounts(all: Says, setting: Setting, owner: Says = ()) -> Points | None:
    own = [s.Account(account) for account in sorted(setting.scene.own)]
    numbers = [s.Has(s.Quantity.ACCOUNTS, said.point.figure) for said in all if isinstance(said.point, s.Count)]
    return (
        (*owner, s.Covers(party(*own)), *numbers, Cue.APIECE)
        if len(own) > 1 and (owner or "accounts" not in setting.rivalled)
        else None
    )


@g.OWNER.rule("<who:holder>")
@g.OWNER.rule("<who> ('s | ')", "{The customer's cash deposits totalled $28,200|C-300's wires totalled $1,200}.")
def _possessive(who: s.Who, setting: Setting) -> Points:
    return (party(who),) if setting.is_own(who) else (s.Party(s.End.SENDER, (who,)), Cue.THEIRS)


@g.OWNER.rule("<period> 's", "{March|April}'s three cash deposits totalled $28,200.")
def _of_a_time(period: s.Period) -> Points:
    return (s.Dated((period,)),)
