"""Whole clauses about the customer's record."""

from collections.abc import Callable

from tieout.domain.proof.grammar.phrases import Det, Does, Mention, Points, Says, mention
from tieout.domain.proof.grammar.rules import symbols as g
from tieout.domain.proof.grammar.rules.customer import (
    accounts_held,
    born,
    expects,
    is_named,
    joined_in,
    lives_at,
    may_have_changed,
    rated,
    resident,
)
from tieout.domain.proof.grammar.rules.symbols import BE, EXPECTED, MONTHLY, TURNOVER, Listed
from tieout.domain.proof.grammar.setting import Setting
from tieout_contracts import statements as s

_PROFILE = "(the | our | <owner>) ([customer | kyc] profile | (customer | kyc) (record | records | file))"
_ON_RECORD = "[on (record | file)]"


def _of_customer(*says: Says) -> Mention:
    return mention(Det.NOTHING, False, *(said for each in says for said in each), Does.BE)


@g.ACTION.rule(
    f"{BE} <profile> | (works | worked | operates | trades) as <profile>"
    " | (holds | has | maintains | owns | carries) <profile:holdings>",
    "{Ana Ruiz|Carl Moss} works as a chef.",
)
def _is(profile: Says) -> Mention:
    return _of_customer(profile)


@g.ACTION.rule("(lives | resides) (in <country> | at <address>)", "The customer lives {at 1 Elm St|in Mexico}.")
def _lives(country: str = "", address: str = "") -> Mention:
    return mention(Det.NOTHING, False, *(resident(country) if country else lives_at(address)), Does.BE)


@g.ACTION.rule(
    "((has | have) ((banked | been) with (us | the bank) | (banked | held accounts) here) since"
    " | (became a (customer | client | member) | joined the bank) (on | in)) <period>",
    "Ana Ruiz has banked with us since {2019|2020}.",
)
def _has_banked(period: s.Period) -> Mention:
    return mention(Det.NOTHING, False, *joined_in(period), Does.BE)


@g.CLAUSE.rule(
    "(the [banking | customer] relationship (was (opened | established) | began) | <own> was opened"
    " | <owner> account was opened) (on | in) <period>",
    "The {relationship began|account was opened} on 1 February 2019.",
)
def _opened(period: s.Period, setting: Setting, own: s.Who | None = None, owner: Says = ()) -> Mention | None:
    """The record has one date, which is an account's only if there is no other."""
    is_of_one_of_several = (own or owner) and len(setting.scene.own) > 1
    return None if is_of_one_of_several else mention(Det.NOTHING, False, *owner, *joined_in(period))


@g.ACTION.rule(
    "(opened (the | an | his | her | its | their) account [with (us | the bank)] (on | in) | opened <who>"
    " (on | in) | (has | have) (held | maintained) (an account | <who>) [here | with (us | the bank)] since) <period>"
    " [[,] with <holding>]",
    "{|The customer opened the account in 2019.}",
)
def _opened_it(period: s.Period, setting: Setting, who: s.Who | None = None, holding: Says = ()) -> Mention | None:
    held = accounts_held(setting, whos=Listed((who,))) if who else ()
    is_clear = held is not None and len(setting.scene.own) == 1
    is_clear &= not may_have_changed(holding)
    return mention(Det.NOTHING, False, *held or (), *joined_in(period), *holding, Does.BE) if is_clear else None


@g.CLAUSE.rule(
    "(customer | client | subject | name | account holder) : <full_name> [[,] <profile>]",
    "Customer: Ana Ruiz, {chef|a PEP}.",
)
def _labelled(full_name: str, profile: Says = ()) -> Mention:
    return mention(Det.NOTHING, False, *is_named(full_name), *profile)


@g.CLAUSE.rule(
    f"[according to {_PROFILE} ,] [a] monthly {TURNOVER} of <money> (is | was) {EXPECTED}",
    "A monthly turnover of {$5,000|$500} is expected.",
)
def _is_expected(money: s.Figure, owner: Says = ()) -> Mention:
    return mention(Det.NOTHING, False, *owner, *expects(money))


@g.CLAUSE.rule(
    f"(the (holder | owner) of <whos> {BE} | <whos> {BE} (held | owned) by | <whos> (belongs | belong) to) <profile>",
    "The holder of account {A-100|B-200} is Ana Ruiz.",
)
def _held_by(whos: Listed[s.Who], profile: Says, setting: Setting) -> Mention | None:
    held = accounts_held(setting, whos=whos)
    return mention(Det.NOTHING, False, *held, *profile) if held else None


def _entry(pattern: str, symbol: str, build: Callable[..., Points], example: str = "") -> None:
    @g.CLAUSE.rule(
        f"[the | <owner>] [recorded | stated | declared] {pattern} {_ON_RECORD}"
        f" ({BE} [(recorded | listed | given) as] | :)"
        f" {symbol}",
        example,
    )
    def _is_recorded(value: object, owner: Says = ()) -> Mention:
        return mention(Det.NOTHING, False, *owner, *build(value))

    g.ENTRY.rule(
        f"[recorded | stated | declared] {pattern} {_ON_RECORD} {BE} [(recorded | listed | given) as] {symbol}"
    )(lambda value: build(value))


_entry(
    "(occupation | line of business)",
    "<value:occupation>",
    lambda text: (s.OnRecord(s.Entry.OCCUPATION, text),),
    "{Her|Carl Moss's} occupation is chef.",
)
_entry("address", "<value:address>", lives_at, "{Her address on file|Carl Moss's address} is 1 Elm St.")
_entry("risk rating", "(<value:risk_rating> | <value:level>)", rated, "Her risk rating is {low|high}.")
_entry("date of birth", "<value:day>", born, "Her date of birth is {4 May|5 April} 1980.")
_entry("country [of residence]", "<value:country>", resident, "Her country of residence is {the US|Mexico}.")
_entry(MONTHLY, "<value:money>", expects, "Expected monthly credits are {$5,000|$500}.")


@g.CLAUSE.rule(
    f"{_PROFILE} (lists | shows | records | states | gives) <holdings>",
    "Her profile lists expected monthly credits of {$5,000|$500}.",
)
def _profile_lists(holdings: Says, owner: Says = ()) -> Mention:
    return mention(Det.NOTHING, False, *owner, *holdings)


@g.CLAUSE.rule(
    f"{_PROFILE} (anticipates | expects | provides for | allows for | anticipated | expected)"
    f" ([{TURNOVER} of] <money> (a | per | /) month | monthly {TURNOVER} of <money>)"
    f" | [the | <owner>] {EXPECTED} {TURNOVER} {_ON_RECORD} ({BE} | :) <money> (a | per | /) month",
    "Her profile anticipates about {$5,000|$6,000} a month.",
)
def _profile_expects(money: s.Figure, owner: Says = ()) -> Mention:
    return mention(Det.NOTHING, False, *owner, *expects(money))


@g.CLAUSE.rule(
    f"{_PROFILE} (lists | shows | records | describes) <object> as <profile>",
    "The profile lists her as {a chef|a PEP}.",
)
def _profile_describes(object: Says, profile: Says, owner: Says = ()) -> Mention:
    return mention(Det.NOTHING, False, *owner, *object, *profile)
