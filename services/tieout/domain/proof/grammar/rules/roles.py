"""Parties who are described or counted, and not named."""

import re

from tieout.domain.proof.grammar.cues import Cue
from tieout.domain.proof.grammar.ends import at
from tieout.domain.proof.grammar.meaning.discourse import ANY_NUMBER, SEVERAL
from tieout.domain.proof.grammar.phrases import (
    UNMARKED,
    Implied,
    Mention,
    PartyIn,
    Points,
    Pronoun,
    Referent,
    Says,
    Tag,
    marked,
)
from tieout.domain.proof.grammar.rules import symbols as g
from tieout.domain.proof.grammar.rules.parties import ANYONE, OTHER, party
from tieout.domain.proof.grammar.rules.symbols import DISTINCT
from tieout.domain.proof.grammar.setting import Setting
from tieout_contracts import statements as s

# A role's noun says which end it is at.
for _end, _one, _several in (
    (
        s.End.SENDER,
        "sender | originator | remitter | payer | source | origin",
        "senders | originators | remitters | payers",
    ),
    (
        s.End.RECEIVER,
        "receiver | recipient | beneficiary | payee | destination",
        "receivers | recipients | beneficiaries | payees",
    ),
    (OTHER, "counterparty | party | account", "counterparties | parties | accounts"),
):
    g.ROLE.means((s.Party(_end, (s.Role.SOMEONE,)),), _one)
    g.ROLES.means((s.Party(_end, (s.Role.SOMEONE,)),), _several)
for _role, _one, _several in (
    (s.Role.THIRD_PARTY, "(outside | external) party", "(outside | external) parties"),
    (s.Role.PERSON, "individual | person", "individuals | people | persons"),
    (s.Role.BUSINESS, "business | company | firm | entity", "businesses | companies | firms | entities"),
):
    g.ROLE.means((party(_role),), _one)
    g.ROLES.means((party(_role),), _several)
_EXTERNAL = (ANYONE, s.Not(party(s.Role.CUSTOMER)))
_THIRD = (party(s.Role.THIRD_PARTY), Pronoun(OTHER, Referent.NOT_THE_LAST))
g.ROLE.means(_THIRD, "third party [account]", "{$1,800|$9,500} came from a third party.")
g.ROLES.means(_THIRD, "third (parties | party accounts)", "The {incoming wires|credits} came from third parties.")


g.SOLE.means(
    (Cue.SOLE,),
    "only | just",
    "The account {wired funds to|received wires from} only one {receiver, D-400|sender, B-200}.",
)


def end_of(role: Says) -> s.End:
    return next(said.point.end for said in role if isinstance(said.point, s.Party))


@g.SOMEONE.rule(
    "(a | an) [<nationality> | <nationality:country_name>] <role>",
    "$1,800 came from {a Mexican account|an individual}.",
)
def _a_party(role: Says, nationality: str = "", number: s.Figure = s.ONE) -> Points | None:
    """The ledger knows where an account is, but nobody's nationality."""
    if nationality and any(said.point in (party(s.Role.PERSON), party(s.Role.BUSINESS)) for said in role):
        return None
    implied = at(end_of(role), marked((Implied(s.Count(s.Counted.COUNTERPARTIES, number)),), UNMARKED))
    return *role, *implied, *([s.InCountry(end_of(role), (nationality,))] if nationality else [])


@g.SOMEONE.rule("[<nationality>] <roles>", "The {incoming|outgoing} wires came from accounts.")
def _parties(roles: Says, setting: Setting, nationality: str = "") -> Points | None:
    others = {account for row in setting.cited for account in (row.sender, row.receiver)} - setting.scene.own
    if len(others) == 2 and _may_miscount(roles, setting):
        return None
    return _a_party(roles, nationality, SEVERAL.figure)


@g.SOMEONE.rule(
    f"[<sole>] (<count> {DISTINCT} (<role> | <role:roles>) | a single <role>)",
    "The incoming wires came from {two|three} senders.",
)
def _counted(role: Says, setting: Setting, count: s.Figure = s.ONE, sole: Says = ()) -> Points | None:
    counts = [] if count == ANY_NUMBER else [s.Count(s.Counted.COUNTERPARTIES, count)]
    if counts and _may_miscount(role, setting):
        return None
    is_sole = re.search(r"(?i)(single|exactly one|precisely one) $", setting.text[: role[0].span[0]])
    return *role, *at(end_of(role), marked(tuple(counts), UNMARKED)), *(sole or [Cue.SOLE] * bool(is_sole))


def _may_miscount(role: Says, setting: Setting) -> bool:
    """Parties are counted by account, which will not do for people if one of them has two."""
    return setting.cites_a_party_twice and "account" not in setting.text[slice(*role[0].span)].lower()


g.ROLE.means((*_EXTERNAL, s.Abroad()), "(overseas | foreign) account", "{$1,800|$1,200} came from a foreign account.")
g.ROLES.means((*_EXTERNAL, s.Abroad()), "(overseas | foreign) accounts", "No {cash|wire} came from foreign accounts.")


@g.SOMEONE.rule(
    "the <role> of <earlier>", "{B|C}-{200|300} sent {$3,000|$1,800}; the account paid $2,000 to the sender of that."
)
def _party_of(role: Says, earlier: Mention) -> Points | None:
    letters = [said.point.letter for said in earlier.says if isinstance(said.point, Tag)]
    is_plain = role[0].point == s.Party(end_of(role), (s.Role.SOMEONE,))
    return (Pronoun(OTHER, PartyIn(end_of(role), "".join(letters))),) if is_plain and len(letters) < 2 else None


@g.SOMEONE.rule("[the] <role> <who>", "{Sender|Beneficiary} C-300 paid $1,800.")
def _in_role(role: Says, who: s.Who) -> Points | None:
    return (*role, party(who)) if end_of(role) is not OTHER else None


@g.SOMEONE.rule(
    "[the] (<nationality> | <nationality:country_name> [based]) <role> <who:account_id>",
    "{Mexican|Cypriot} account C-300 sent $1,800.",
)
def _of_a_country(nationality: str, role: Says, who: s.Who) -> Points | None:
    return (located := _a_party(role, nationality)) and (*located, party(who))


g.ROLES.means(
    (party(s.Role.FELLOW),),
    "other (customers | clients) [of the bank]",
    "{|Wires came from other customers of the bank.}",
)
g.SOMEONE.means(
    (party(s.Role.FELLOW), Implied(s.Count(s.Counted.COUNTERPARTIES, s.ONE)), Pronoun(OTHER, Referent.NOT_THE_LAST)),
    "another (customer | client) [of the bank | 's account]",
    "{|$1,800 came from another customer of the bank.}",
)
g.ROLES.means(
    (s.Party(s.End.SENDER, (s.Role.SOMEONE,)), Cue.ORIGIN),
    "sources",
    "The {incoming wires|credits} came from two sources.",
)
