"""Who sent or received, and where they are. A party is built as the other end; `at` puts it in its place."""

import re
from collections.abc import Sequence
from dataclasses import replace
from decimal import Decimal
from typing import Any

from tieout.domain.proof.grammar.engine import Symbol
from tieout.domain.proof.grammar.meaning.discourse import ANY_NUMBER, SEVERAL
from tieout.domain.proof.grammar.names import words_in
from tieout.domain.proof.grammar.phrases import (
    UNMARKED,
    Cue,
    Implied,
    Mention,
    Only,
    PartyIn,
    Points,
    Pronoun,
    Referent,
    Said,
    Says,
    Stance,
    Tag,
    at,
    marked,
    stood,
    taken,
)
from tieout.domain.proof.grammar.rules import symbols as g
from tieout.domain.proof.grammar.rules.symbols import DISTINCT, Listed
from tieout.domain.proof.grammar.setting import Setting, is_a_machine
from tieout_contracts import statements as s
from tieout_contracts.ledger import ChannelKind

_OTHER = s.End.OTHER
_CUSTOMER = "[the | our | this | said] (customer | client | subject | member | cardholder)"
_ACCOUNT = "(account [number | no .] [#] | acct [.] | a / c)"
_ANYONE = s.Party(_OTHER, (s.Role.SOMEONE,))


def party(*who: s.Who) -> s.Party:
    return s.Party(_OTHER, who)


def one_or_each(condition: s.Listing, is_choice: bool) -> s.Condition | s.Covers:
    """ "To A and B" says that some went to each."""
    return condition if is_choice or len(condition.options) == 1 else s.Covers(condition)


def both(listed: Listed[Any]) -> Points:
    return (Cue.BOTH,) if listed.is_each else ()


g.COUNTRY.passes("[the] <country_name>", "$1,800 came from {Mexico|the UK}.")


@g.PLACE.rule("[the | our] <location> [location]", "{$9,700|$9,500} was deposited at Clovis.")
def _place(location: tuple[str, ...]) -> str | None:
    return location[0] if len(location) == 1 else None


@g.PLACE.rule("[the | our] <location> (atm | cash machine)")
def _a_machine(location: tuple[str, ...]) -> str | None:
    return _place(tuple(each for each in location if is_a_machine(each)))


g.BRANCH.means((Cue.AT_A_BRANCH,), "branch | branches", "{$900|$35} was debited at the Fresno branch.")


@g.PLACE.rule("[the | our] <location> branch")
def _a_branch(location: tuple[str, ...], setting: Setting) -> str | None:
    """Inside a list, the word has no cue to carry it."""
    place = _place(branches(location))
    cards = (row for row in setting.cited if setting.scene.book.kind_of(row.channel) is ChannelKind.CARD)
    return place if place and ("branch" in place.lower() or all(row.location != place for row in cards)) else None


def branches(places: Sequence[str]) -> tuple[str, ...]:
    named = tuple(each for each in places if "branch" in each.lower().split())
    return named or tuple(each for each in places if not is_a_machine(each))


g.OWN.means(s.Role.CUSTOMER, _CUSTOMER, "The customer made {one|two} card {payment|payments}.")
g.OWN.passes("<customer_name>", "Ms Ruiz made {one|two} card {payment|payments}.")
g.OWN.means(
    s.Role.ACCOUNT,
    "the ((subject | alerted) account [under review] | account under review)",
    "The subject account {sent|received} $500 {to|from} S-101.",
)


@g.OWN.rule("the account", "The account {sent|received} $500 {to|from} S-101.")
def _the_account(setting: Setting) -> s.Who | None:
    return None if "account" in setting.rivalled else s.Role.ACCOUNT


@g.OWN.rule(
    "(this | [the] said) [subject | alerted] account",
    "{This account sent $35|The customer paid S-101, and this account sent $35}.",
)
def _this_account(setting: Setting) -> s.Who | None:
    return None if {"this", "said", "account"} & {*setting.rivalled} else s.Role.ACCOUNT


@g.OWN.rule(
    "[the | our] (account holder | accountholder) | the holder",
    "{The account holder is|C-300 sent $1,800, and the account holder is} a chef.",
)
def _the_holder(setting: Setting) -> s.Who | None:
    return None if {"holder", "accountholder"} & {*setting.rivalled} else s.Role.CUSTOMER


@g.OWN.rule("the (business | company | firm | entity)", "{|The company made one card payment.}")
def _business(setting: Setting) -> s.Who | None:
    customer = setting.scene.subject.customer
    is_one = customer and customer.kind and customer.kind.value == s.Role.BUSINESS
    return s.Role.CUSTOMER if is_one and "company" not in setting.rivalled else None


g.WHO.passes(f"<own> | [the] <name> | [{_ACCOUNT}] <account_id>", "{Carl Moss|Bolt Ltd} sent $1,800.")


@g.WHO.rule(f"{_ACCOUNT} <quoted>", "Account “{C-300|c}” sent $1,800.")
def _quoted_account(quoted: str) -> s.Who:
    return s.Account(quoted)


def is_a_short_name(text: str, setting: Setting) -> bool:
    """One that a writer might give the customer, such as "the Company"."""
    name = words_in(customer.name) if (customer := setting.scene.subject.customer) else ()
    return words_in(text) != name and {*name, "the", "customer", "client", "subject", "company"}.issuperset(
        words_in(text)
    )


@g.WHO.rule("<quoted>", "“Carl{ Moss|}” sent $1,800.")
def _quoted_name(quoted: str, setting: Setting) -> s.Who | None:
    if setting.is_label(quoted) or is_a_short_name(quoted, setting):
        return None
    is_a_place = any(row.location == quoted for row in setting.cited)
    if (is_a_place or quoted.casefold() in setting.descriptions) and quoted.casefold() not in setting.scene.first_seen:
        return None
    is_account = any(quoted in (row.sender, row.receiver) for row in setting.cited)
    return s.Account(quoted) if is_account else s.Named(quoted)


@g.WHERE.rule("<countrys>", "Wires came from Mexico and {the US|Cyprus}.")
def _in_countries(countrys: Listed[str]) -> Points:
    return one_or_each(s.InCountry(_OTHER, tuple(countrys.items)), countrys.is_choice), *both(countrys)


@g.WHERE.rule(
    "[(a country | countries)] (outside [of] | other than) <countrys>", "One wire came from outside {the US|Mexico}."
)
def _outside(countrys: Listed[str]) -> Points:
    return (s.Not(s.InCountry(_OTHER, tuple(countrys.items))),)


@g.WHERE.rule(
    f"<count> {DISTINCT} (country | countries | jurisdiction | jurisdictions)",
    "The incoming wires came from {two|three} countries.",
)
def _countries(count: s.Figure) -> Points:
    return (s.Count(s.Counted.COUNTRIES, count),)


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
    (_OTHER, "counterparty | party | account", "counterparties | parties | accounts"),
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
_EXTERNAL = (_ANYONE, s.Not(party(s.Role.CUSTOMER)))
_THIRD = (party(s.Role.THIRD_PARTY), Pronoun(_OTHER, Referent.NOT_THE_LAST))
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
g.SOMEONE.means(
    (Pronoun(_OTHER, Referent.THAT_PARTY),),
    "(that | the same | that same) (account | party | counterparty)",
    "The account received {$3,000|$1,800} from {B|C}-{200|300} and sent {$2,000|$1,800} to the same party.",
)
g.SOMEONE.means(
    (Pronoun(_OTHER, Referent.ANOTHER_PARTY),),
    "(another | a different) (account | party | counterparty)",
    "The account received {$1,800|$3,000} from {C|B}-{300|200} and sent {$1,800|$2,000} to a different account.",
)
g.SOMEONE.means(
    (Pronoun(_OTHER, Referent.THE_SENDER),),
    "(the | that) [same | original] (sender | originator | remitter | payer)",
    "The account received {$3,000|$1,800} and paid $2,000 to the sender.",
)
g.SOMEONE.means(
    (Pronoun(_OTHER, Referent.THE_RECEIVER),),
    "(the | that) [same] (receiver | recipient | beneficiary | payee)",
    "The account paid {$2,000|$35}, and had earlier received {$3,000|$1,200} from the payee.",
)


@g.SOMEONE.rule(
    "the <role> of <earlier>", "{B|C}-{200|300} sent {$3,000|$1,800}; the account paid $2,000 to the sender of that."
)
def _party_of(role: Says, earlier: Mention) -> Points | None:
    letters = [said.point.letter for said in earlier.says if isinstance(said.point, Tag)]
    is_plain = role[0].point == s.Party(end_of(role), (s.Role.SOMEONE,))
    return (Pronoun(_OTHER, PartyIn(end_of(role), "".join(letters))),) if is_plain and len(letters) < 2 else None


@g.SOMEONE.rule("<owner> [own] (account | accounts)", "{$1,800|$1,900} was paid into the customer's account.")
def _their_account(owner: Says) -> Points | None:
    point = owner[0].point
    return (
        None if isinstance(point, s.Dated) else (replace(point, end=_OTHER),) if isinstance(point, s.Party) else owner
    )


@g.SOMEONE.rule(
    f"<owner> [own] {_ACCOUNT} <who:account_id>", "The customer sent {$500|$35} to her account {S|E}-{101|500}."
)
def _their_named_account(owner: Says, who: s.Account, setting: Setting) -> Points | None:
    return (*owner, party(who)) if who.id in setting.scene.own else None


@g.SOMEONE.rule(
    "<owner> (other | second) account | another of <owner> [own] accounts",
    "{$500|$35} went to the customer's other account.",
)
def _other_account(owner: Says, setting: Setting) -> Points | None:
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


@g.SOMEONE.rule("<whos>", "Wires came from B-200 and {C-300|D-400}.")
def _named(whos: Listed[s.Who]) -> Points:
    return one_or_each(party(*whos.items), whos.is_choice), *both(whos)


@g.SOMEONE.rule("accounts <who_list>", "Wires came from accounts B-200 and {C-300|D-400}.")
def _named_accounts(who_list: Listed[s.Who]) -> Points:
    return _named(who_list)


@g.SOMEONE.rule(
    "(anyone | any <role> | (a | an) <role> | <role:roles>) (other than | besides | apart from | except) <whos>",
    "No wire came from anyone other than B-200{ or C-300|}.",
)
def _anyone_else(whos: Listed[s.Who], role: Says = ()) -> Points:
    return *(role or (_ANYONE,)), s.Not(party(*whos.items)), Cue.EXCEPT


g.PARTY.passes("someone in <where>", "$1,800 came from someone in {Mexico|Cyprus}.")
g.OBJECT.means((_ANYONE,), "someone", "The account sent {$1,800|$1,200} to someone.")


@g.ABOUT.rule(
    r"[located | based | held] (in | within) <where> | , [[which is] (located | based | held)] in <where> [,]"
    r" | \( <where> \)"
    " | [,] of <where:one_country> | , <where:one_country> [,]",
    "$1,800 came from C-300 in {Mexico|Cyprus}.",
)
def _located(where: Says, setting: Setting) -> Says | None:
    is_a_home = re.search(r"\b(based in|of) (the )?$", setting.text[: where[0].span[0]])
    return None if is_a_home and setting.cites_a_party_banking_abroad else where


@g.ABOUT.rule(
    r"(, | :) <someone> [in <where>] [,] | \( <someone> \) | , namely <someone> [,]",
    "$1,800 came from {one sender, Carl Moss|C-300 (Bolt Ltd)}.",
)
def _that_is(someone: Says, where: Says = ()) -> Points:
    return *someone, *where, Cue.APPOSED


@g.PARTY.rule("<someone> [<about> [<more:about>]]", "C-300, an account in {Mexico|Cyprus}, sent $1,800.")
def _party(someone: Says, about: Says = (), more: Says = ()) -> Points | None:
    """One party has one name and one account. A second is the next member of a list."""
    named = [point for point, _, _ in (*someone, *about, *more) if isinstance(point, s.Party | s.Covers)]
    options = [(each.condition if isinstance(each, s.Covers) else each).options for each in named]
    kinds = [type(each[0]) for each in set(options) if not isinstance(each[0], s.Role | str)]
    is_mixed = len({len(each) for each in options if not isinstance(each[0], s.Role | str)}) > 1
    is_customer = any(point == party(s.Role.CUSTOMER) for point, _, _ in (*someone, *about))
    if not is_customer and any(isinstance(said.point, s.Record) for said in (*about, *more)):
        return None
    if someone[0].point == party(s.Role.ACCOUNT) and any(isinstance(x, s.InCountry | s.Covers) for x, _, _ in about):
        return None
    described = tuple(_of_the_customer(said) if is_customer else said for said in (*about, *more))
    if any(said.point is Cue.SOLE for said in someone) and any(said.point is Cue.APPOSED for said in described):
        described = (*taken(Stance.ASIDE, described), someone[0]._replace(point=Cue.TOTAL))
    return None if is_mixed or len(set(kinds)) < len(kinds) else (*someone, *described)


def _of_the_customer(said: Said) -> Said:
    """The customer's country is in their record."""
    if isinstance(point := said.point, s.InCountry) and len(point.options) == 1:
        return said._replace(point=s.OnRecord(s.Entry.COUNTRY, point.options[0]))
    return said


@g.PARTY.rule(
    "<someone> (alone | only) | only <someone>",
    "{In April the account received funds|The account received wires} from B-200 alone.",
)
def _alone(someone: Says) -> Points | None:
    return None if any(isinstance(said.point, s.Count) for said in someone) else (Only(someone),)


def _pronoun(symbol: Symbol[Says], referent: Referent, words: str, example: str) -> None:
    """In a note, who is meant is settled before the sentence is parsed."""
    symbol.rule(words, example)(lambda setting: None if setting.earlier else (Pronoun(_OTHER, referent),))


@g.SUBJECT.rule("<who:doer>")
@g.OBJECT.rule("<who:someone_known>")
def _meant(who: s.Who) -> Points:
    return (party(who),)


g.SUBJECT.passes("<party>")
_pronoun(
    g.SUBJECT,
    Referent.HE,
    "he | she",
    "{She made one card payment|The account received $1,800 from C-300, and he sent $35}.",
)
_pronoun(
    g.SUBJECT,
    Referent.IT,
    "it",
    "{The account received $1,200, and it sent $35|B-200 sent $1,200, and it sent $35 to E-500}.",
)
g.OBJECT.passes("<party>")
_pronoun(
    g.OBJECT,
    Referent.HIM,
    "him | her | them",
    "The account received {$3,000|$1,800} from {B|C}-{200|300} and paid {them|him} $2,000.",
)


@g.OBJECT.rule("each of <someone>", "The account received {a wire|$1,200} from each of B-200 and C-300.")
def _each_of(someone: Says) -> Points | None:
    return (*someone, Cue.APIECE) if any(isinstance(said.point, s.Covers) for said in someone) else None


@g.OWNER.rule("<who:holder>")
@g.OWNER.rule("<who> ('s | ')", "{The customer's cash deposits totalled $28,200|C-300's wires totalled $1,200}.")
def _possessive(who: s.Who, setting: Setting) -> Points:
    return (party(who),) if setting.is_own(who) else (s.Party(s.End.SENDER, (who,)), Cue.THEIRS)


@g.OWNER.rule("<period> 's", "{March|April}'s three cash deposits totalled $28,200.")
def _of_a_time(period: s.Period) -> Points:
    return (s.Dated((period,)),)


_pronoun(g.OWNER, Referent.ITS, "its | their", "The account made its only card payment on {20|21} March.")
_pronoun(g.OWNER, Referent.HIS, "his | her", "Her cash deposits totalled {$28,200|$9,500}.")


@g.SOMEONE.rule("[the] <role> <who>", "{Sender|Beneficiary} C-300 paid $1,800.")
def _in_role(role: Says, who: s.Who) -> Points | None:
    return (*role, party(who)) if end_of(role) is not _OTHER else None


@g.SOMEONE.rule(
    "[the] (<nationality> | <nationality:country_name> [based]) <role> <who:account_id>",
    "{Mexican|Cypriot} account C-300 sent $1,800.",
)
def _of_a_country(nationality: str, role: Says, who: s.Who) -> Points | None:
    return (located := _a_party(role, nationality)) and (*located, party(who))


@g.WHERE.rule(
    f"<count> {DISTINCT} (countries | jurisdictions) (: | , [namely]) <country_list>",
    "The incoming wires came from two countries: Mexico and {the US|Cyprus}.",
)
def _these_countries(count: s.Figure, country_list: Listed[str]) -> Points:
    return *_countries(count), *(
        stood(Stance.ASIDE, point) for point in _in_countries(country_list) if not isinstance(point, Said)
    )


@g.ONE_COUNTRY.rule("<country>", "$1,800 came from Carl Moss of {Mexico|Cyprus}.")
def _one_country(country: str) -> Points:
    return (s.InCountry(_OTHER, (country,)),)


@g.OWN.rule("the <occupation>", "The chef made {one card payment|two card payments}.")
def _by_trade(occupation: str) -> s.Who:
    return s.Role.CUSTOMER


g.ROLES.means(
    (party(s.Role.FELLOW),),
    "other (customers | clients) [of the bank]",
    "{|Wires came from other customers of the bank.}",
)
g.SOMEONE.means(
    (party(s.Role.FELLOW), Implied(s.Count(s.Counted.COUNTERPARTIES, s.ONE)), Pronoun(_OTHER, Referent.NOT_THE_LAST)),
    "another (customer | client) [of the bank | 's account]",
    "{|$1,800 came from another customer of the bank.}",
)
g.ROLES.means(
    (s.Party(s.End.SENDER, (s.Role.SOMEONE,)), Cue.ORIGIN),
    "sources",
    "The {incoming wires|credits} came from two sources.",
)
