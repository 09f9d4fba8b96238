"""Who sent or received. A party is built as the other end; `at` puts it in its place."""

from typing import Any

from tieout.domain.proof.grammar.cues import Cue
from tieout.domain.proof.grammar.engine import Symbol
from tieout.domain.proof.grammar.names import words_in
from tieout.domain.proof.grammar.phrases import (
    Only,
    Points,
    Pronoun,
    Referent,
    Said,
    Says,
    Stance,
    taken,
)
from tieout.domain.proof.grammar.rules import symbols as g
from tieout.domain.proof.grammar.rules.symbols import Listed
from tieout.domain.proof.grammar.setting import Setting
from tieout_contracts import statements as s

OTHER = s.End.OTHER
_CUSTOMER = "[the | our] (customer | client | subject | member | cardholder)"
ACCOUNT = "(account [number | no .] [#] | acct [.] | a / c)"
ANYONE = s.Party(OTHER, (s.Role.SOMEONE,))


def party(*who: s.Who) -> s.Party:
    return s.Party(OTHER, who)


_OURS = (party(s.Role.ACCOUNT), party(s.Role.CUSTOMER))


def one_or_each(condition: s.Listing, is_choice: bool) -> s.Condition | s.Covers:
    """ "To A and B" says that some went to each."""
    return condition if is_choice or len(condition.options) == 1 else s.Covers(condition)


def both(listed: Listed[Any]) -> Points:
    return (Cue.BOTH,) if listed.is_each else ()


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


g.WHO.passes(f"<own> | [the] <name> | [{ACCOUNT}] <account_id>", "{Carl Moss|Bolt Ltd} sent $1,800.")


@g.WHO.rule(f"{ACCOUNT} <quoted>", "Account “{C-300|c}” sent $1,800.")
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


g.SOMEONE.means(
    (Pronoun(OTHER, Referent.THAT_PARTY),),
    "(that | the same | that same) (account | party | counterparty)",
    "The account received {$3,000|$1,800} from {B|C}-{200|300} and sent {$2,000|$1,800} to the same party.",
)
g.SOMEONE.means(
    (Pronoun(OTHER, Referent.ANOTHER_PARTY),),
    "(another | a different) (account | party | counterparty)",
    "The account received {$1,800|$3,000} from {C|B}-{300|200} and sent {$1,800|$2,000} to a different account.",
)
g.SOMEONE.means(
    (Pronoun(OTHER, Referent.THE_SENDER),),
    "(the | that) [same | original] (sender | originator | remitter | payer)",
    "The account received {$3,000|$1,800} and paid $2,000 to the sender.",
)
g.SOMEONE.means(
    (Pronoun(OTHER, Referent.THE_RECEIVER),),
    "(the | that) [same] (receiver | recipient | beneficiary | payee)",
    "The account paid {$2,000|$35}, and had earlier received {$3,000|$1,200} from the payee.",
)


@g.SOMEONE.rule("<whos>", "Wires came from B-200 and {C-300|D-400}.")
def _named(whos: Listed[s.Who]) -> Points:
    return one_or_each(party(*whos.items), whos.is_choice), *both(whos)


@g.SOMEONE.rule("accounts <who_list>", "Wires came from accounts B-200 and {C-300|D-400}.")
def _named_accounts(who_list: Listed[s.Who]) -> Points:
    return _named(who_list)


g.PARTY.passes("someone in <where>", "$1,800 came from someone in {Mexico|Cyprus}.")
g.OBJECT.means((ANYONE,), "someone", "The account sent {$1,800|$1,200} to someone.")


@g.ABOUT.rule(
    r"[held] (in | within) <where> | , [[which is] held] in <where> [,] | \( <where> \) | , <where:one_country> [,]",
    "$1,800 came from C-300 in {Mexico|Cyprus}.",
)
def _banking_in(where: Says) -> Says:
    return where


@g.ABOUT.rule(
    "(located | based) (in | within) <where> | , [which is] (located | based) in <where> [,]"
    " | [,] of <where:one_country>",
    "$1,800 came from C-300, based in {Mexico|Cyprus}.",
)
def _based_in(where: Says, setting: Setting) -> Says | None:
    """The ledger gives where the account is."""
    return None if setting.cites_a_party_banking_abroad else where


@g.ABOUT.rule(
    r"(, | :) <someone> [in <where>] [,] | \( <someone> \) | , namely <someone> [,]",
    "$1,800 came from {one sender, Carl Moss|C-300 (Bolt Ltd)}.",
)
def _that_is(someone: Says, where: Says = ()) -> Points:
    return *someone, *where, Cue.APPOSED


@g.PARTY.rule("<someone> [<about> [<more:about>]]", "C-300, an account in {Mexico|Cyprus}, sent $1,800.")
def _party(someone: Says, setting: Setting, about: Says = (), more: Says = ()) -> Points | None:
    """One party has one name and one account. A second is the next member of a list."""
    named = [point for point, _, _ in (*someone, *about, *more) if isinstance(point, s.Party | s.Covers)]
    options = [(each.condition if isinstance(each, s.Covers) else each).options for each in named]
    kinds = [type(each[0]) for each in set(options) if not isinstance(each[0], s.Role | str)]
    is_mixed = len({len(each) for each in options if not isinstance(each[0], s.Role | str)}) > 1
    is_customer = any(point == party(s.Role.CUSTOMER) for point, _, _ in (*someone, *about))
    if not is_customer and any(isinstance(said.point, s.Record) for said in (*about, *more)):
        return None
    is_an_account = about and "account" in setting.text[someone[0].span[0] : about[0].span[0]].lower()
    if (
        is_an_account
        and any(each.point in _OURS for each in someone)
        and any(isinstance(x, s.InCountry | s.Covers) for x, _, _ in about)
    ):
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


@g.OBJECT.rule("<someone> only", "{In April the account received funds|The account received wires} from B-200 only.")
@g.PARTY.rule(
    "<someone> alone | only <someone>",
    "{In April the account received funds|The account received wires} from B-200 alone.",
)
def _alone(someone: Says) -> Points | None:
    return None if any(isinstance(said.point, s.Count) for said in someone) else (Only(someone),)


def _pronoun(symbol: Symbol[Says], referent: Referent, words: str, example: str) -> None:
    """In a note, who is meant is settled before the sentence is parsed."""
    symbol.rule(words, example)(lambda setting: None if setting.earlier else (Pronoun(OTHER, referent),))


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


_pronoun(g.OWNER, Referent.ITS, "its | their", "The account made its only card payment on {20|21} March.")
_pronoun(g.OWNER, Referent.HIS, "his | her", "Her cash deposits totalled {$28,200|$9,500}.")


@g.OWN.rule("the <occupation>", "The chef made {one card payment|two card payments}.")
def _by_trade(occupation: str) -> s.Who:
    return s.Role.CUSTOMER


_pronoun(
    g.IT, Referent.THE_FIRM, "it", "The account received {$3,000|$1,800} from {B|C}-{200|300} and paid $2,000 to it."
)
