"""The nouns for transfers, and the words before them that give their kind."""

from collections.abc import Sequence
from dataclasses import replace
from decimal import Decimal

from tieout.domain.proof.grammar.cues import Cue
from tieout.domain.proof.grammar.phrases import (
    UNMARKED,
    Amount,
    Det,
    Mention,
    Points,
    Said,
    Same,
    Says,
    Sense,
    Stance,
    Usually,
    marked,
    mention,
)
from tieout.domain.proof.grammar.rules import symbols as g
from tieout.domain.proof.grammar.rules.durations import MONTH_BY_MONTH
from tieout.domain.proof.grammar.rules.parties import one_or_each
from tieout.domain.proof.grammar.rules.places import branches
from tieout.domain.proof.grammar.rules.symbols import Listed, Noun
from tieout.domain.proof.grammar.setting import Setting
from tieout.domain.proof.wording.terms import CHANNELS, RAILS
from tieout_contracts import statements as s
from tieout_contracts.ledger import ChannelKind

IN, OUT = s.Way.IN, s.Way.OUT
CASH, WIRE, CARD, CHEQUE = (
    s.Via((kind,)) for kind in (ChannelKind.CASH, ChannelKind.WIRE, ChannelKind.CARD, ChannelKind.CHEQUE)
)
ATM = s.Label("atm")
NOT_CASH = s.Not(CASH)
ROUND = (s.MultipleOf(s.Figure(Decimal(1000))), Cue.ROUND)
ANY_AMOUNT = s.Figure(Decimal(0), s.Bound.OVER)
_TURNOVER = (Cue.MASS, Cue.TURNOVER)
_OF_A_NOUN = {
    Cue.DEPOSIT,
    *_TURNOVER,
    Cue.GENERIC,
    Cue.SUMMED,
    Cue.POSTED,
    Cue.EXISTS,
    Cue.OCCASIONS,
    Cue.TOTAL,
    Cue.ROUND,
    Cue.SPENT,
    Cue.PAID,
    Cue.BOOKED,
}
THAT = mention(Det.THAT, True)
TWO = s.Count(s.Counted.TRANSFERS, s.Figure(Decimal(2)))


def _nouns(one: str, several: str, points: Points, example: str = "") -> None:
    """With no singular, it is a mass noun."""
    g.NOUN.means(Noun(True, marked(points, UNMARKED)), several, example)
    if one:
        g.NOUN.means(Noun(False, marked(points, UNMARKED)), one)


_nouns(
    "tranche | instalment | installment",
    "tranches | instalments | installments",
    (s.Count(s.Counted.COUNTERPARTIES, replace(s.ONE, bound=s.Bound.AT_MOST)),),
    "{B-200 sent $4,200 in two|The account was wired $6,000 in three} instalments.",
)
_nouns("transfer", "transfers", (Cue.PAID,), "B-200 sent {two|three} transfers.")
_nouns("remittance", "remittances", (NOT_CASH, Cue.NOT_BY_HAND), "The account received {three|six} remittances.")
_nouns(
    "transaction | txn | item | entry | movement",
    "transactions | txns | items | entries | movements",
    (Cue.GENERIC,),
    "The account had {11|six} transactions.",
)
_nouns("payment", "payments", (Usually(OUT), Cue.PAID), "{Card payments|Payments} totalled $35.")
_nouns(
    "credit [entry | transaction] | receipt | inflow",
    "credits | credit (entries | transactions)",
    (IN,),
    "The account had {six|five} credits.",
)
_nouns(
    "debit [entry | transaction] | disbursement | outflow",
    "debits | debit (entries | transactions) | disbursements",
    (OUT, Cue.POSTED),
    "The account had {five|six} debits.",
)
_nouns("deposit | lodgement", "deposits | lodgements", (IN, Cue.DEPOSIT), "The account had {six|five} deposits.")
_nouns("withdrawal", "withdrawals", (OUT, Usually(CASH)), "Withdrawals totalled {$900|$35}.")
_nouns("purchase | card charge", "purchases | card charges", (OUT, Usually(CARD)), "Purchases totalled {$35|$900}.")
_nouns(
    "wire | telegraphic transfer", "wires | telegraphic transfers", (WIRE,), "The account received {three|six} wires."
)
_nouns("electronic funds transfer", "electronic funds transfers", (s.Via((ChannelKind.TRANSFER,)),))
_nouns("cheque | check", "cheques | checks", (CHEQUE,), "The account received {no|two} cheques.")
for _kind, _words in CHANNELS.items():
    _nouns(_words, f"{_words}s", (s.Via((_kind,)),))
for _words in (name for name in RAILS if " " in name):
    _nouns(_words, f"{_words}s", (s.Via((s.Label(_words),)),))
_nouns("", "funds | money | monies | value | volume", (Cue.MASS,), "The account received funds from {C-300|D-400}.")
_nouns("", "credit (turnover | activity | volume)", (*_TURNOVER, IN), "Credit turnover in April was {$3,000|$2,000}.")
_nouns("", "debit (turnover | activity | volume)", (*_TURNOVER, OUT), "Debit turnover in March was {$2,735|$900}.")
_nouns("", "sums | amounts", (), "Sums of up to {$3,000|$4,200} came from B-200.")
_nouns(
    "",
    "activity | turnover | flows",
    (*_TURNOVER, Cue.GENERIC),
    "Cash activity totalled {$29,100|$28,200}.",
)
_nouns("", "card (use | usage)", (Cue.MASS, OUT, CARD), "Card use totalled {$35|$900}.")
_nouns("", "cash", (Cue.MASS, CASH), "No cash was deposited in {April|March}.")
_nouns("", "receipts", (Cue.MASS, IN), "April receipts totalled {$3,000|$2,000}.")
_nouns("", "inflows | money in | incomings", (*_TURNOVER, IN), "April inflows totalled {$3,000|$2,000}.")
_nouns(
    "", "outflows | outgoings | expenditure | money out", (*_TURNOVER, OUT), "March outflows totalled {$2,735|$900}."
)
_nouns(
    "",
    "spending | spend",
    (Cue.MASS, OUT, Usually(CARD), Cue.SPENT),
    "{Card spending totalled $35|Spending totalled $900}.",
)

for _kind, _words in (
    (ChannelKind.CASH, "cash"),
    (ChannelKind.WIRE, "wire | telegraphic transfer"),
    (ChannelKind.CARD, "card"),
    (ChannelKind.CHEQUE, "cheque | check"),
    (ChannelKind.INTERNAL, "internal"),
    (ChannelKind.CRYPTO, "crypto"),
    *CHANNELS.items(),
):
    g.CHANNEL.means(_kind, _words)
for _words in RAILS:
    g.CHANNEL.means(s.Label(_words), f"{_words} | {_words}s" if _words == "faster payment" else _words)
g.CHANNEL.passes("<label> | <labels>")
g.ID.passes("<transaction_id>")


@g.CHANNEL.rule("debit card", "{$35|$900} was spent by debit card.")
def _debit_card(setting: Setting) -> ChannelKind | None:
    """A card that draws on the account is one, unless the bank calls it a credit card."""
    return None if any("credit" in row.channel.lower() for row in setting.cited) else ChannelKind.CARD


@g.CHANNEL.rule("<quoted>", "The account sent $2,000 by “{ach|card}”.")
def _quoted_label(quoted: str, setting: Setting) -> s.Label | None:
    return s.Label(quoted) if setting.is_label(quoted) else None


g.KIND.means((IN,), "incoming | inward | inbound | received | deposited", "Incoming wires totalled {$6,000|$7,800}.")
g.KIND.means((OUT,), "outgoing | outward | outbound", "Outgoing wires totalled {$1,800|$6,000}.")
g.KIND.means(
    (s.Abroad(),),
    "international | cross border | foreign | overseas | offshore",
    "The account had {two|three} international wires.",
)
g.KIND.means((s.Not(s.Abroad()),), "domestic", "The account had {two|one} domestic {wires|wire}.")
g.KIND.means(ROUND, "round [dollar | figure | sum | amount | number]", "{B-200|C-300} sent a round-figure wire.")
g.KIND.means(
    (Cue.OTHER,),
    "other",
    "{The account sent a card payment of $35 and no other card payments|B-200 sent a wire of $1,200 and no other"
    " wires}.",
)
g.KIND.means(
    (Same(s.Counted.AMOUNTS),),
    "identical | equal | matching",
    "{There were two identical international|B-200 sent two identical} wires.",
)
g.KIND.means(MONTH_BY_MONTH, "monthly", "{B-200 sent two monthly wires|There were three monthly cash deposits}.")
g.KIND.means(
    (Same(s.Counted.DAYS),), "same day", "{There were two same-day international|B-200 sent two same-day} wires."
)


def by_channel(channels: Sequence[ChannelKind | s.Label], is_choice: bool, setting: Setting) -> s.Condition | s.Covers:
    """A bank may record a cash machine as the channel, or as the place."""
    if [*channels] == [ATM] and setting.machines:
        return s.At(setting.machines)
    return one_or_each(s.Via(tuple(channels)), is_choice)


@g.KIND.rule("<channels>", "The account made one {ACH|Zelle} payment.")
def _of_channels(channels: Listed[ChannelKind | s.Label], setting: Setting) -> Points:
    return (by_channel(channels.items, channels.is_choice, setting),)


@g.KIND.rule("non <channel>", "Non-{cash|wire} credits totalled $6,000.")
def _not_by(channel: ChannelKind | s.Label) -> Points:
    return (s.Not(s.Via((channel,))),)


@g.KIND.rule("<currency> [denominated]", "{Dollar wires from B-200 totalled $4,200|There were two euro wires}.")
def _in_currency(currency: str) -> Points:
    return (s.InCurrency((currency,)),)


@g.KIND.rule("<currency> <number> | <before:number> <currency>", "B-200 sent a {$1,200|$1,800} wire.")
def _priced(currency: str, number: Decimal | None = None, before: Decimal = Decimal(100)) -> Points | None:
    """ "Five euro wires" are five wires."""
    return (
        None
        if before < 100
        else (Amount((s.Figure(before if number is None else number, currency=currency),), Sense.EACH),)
    )


@g.KIND.rule("<period>", "B-200's {April wires totalled|March 2 wire was for} $3,000.")
def _of_period(period: s.Period) -> Points:
    return (s.Dated((period,)),)


@g.KIND.rule("<location> [<branch>]", "The {Fresno|Clovis} deposits totalled $18,500.")
def _of_place(location: tuple[str, ...], branch: Says = ()) -> Points | None:
    places = branches(location) if branch else location
    return (s.At(places), *branch) if places else None


@g.KIND.rule("<name>", "The Delta Inc wire was {$1,800|$1,200}.")
def _of_party(name: s.Who) -> Points:
    return (s.Party(s.End.OTHER, (name,)),)


@g.KIND.rule("<stretch_list>", "B-200's March and {April|May} wires totalled $4,200.")
def _of_months(stretch_list: Listed[s.Period]) -> Points:
    return (one_or_each(s.Dated(tuple(stretch_list.items)), stretch_list.is_choice),)


@g.KIND.rule("<nationality>", "The {Mexican|Cypriot} credit was $1,800.")
def _of_country(nationality: str) -> Points:
    return (s.InCountry(s.End.OTHER, (nationality,)),)


@g.NOUN.rule("account (activity | turnover)", "Account activity included a wire of {$1,200|$1,300}.")
def _account_activity(setting: Setting) -> Noun | None:
    is_ours = all(setting.scene.own & {row.sender, row.receiver} for row in setting.cited)
    return Noun(True, marked((*_TURNOVER, Cue.GENERIC), UNMARKED)) if is_ours else None


@g.NOUN.rule("<label> | <several:labels>")
def _labelled(label: s.Label | None = None, several: s.Label | None = None) -> Noun:
    return Noun(bool(several), marked(tuple(s.Via((each,)) for each in (label, several) if each), UNMARKED))


g.NOMINAL.passes("<noun>")


@g.NOMINAL.rule("<kind> <nominal>", "The account received one {international|incoming} wire.")
def _of_kind(kind: Says, nominal: Noun, setting: Setting) -> Noun | None:
    is_a_withdrawal = any(said.point == Usually(CASH) for said in nominal.says)
    if kind[0].point == s.Via((ATM,)) and is_a_withdrawal and setting.marks_withdrawals_atm:
        kind = marked((s.Referenced((s.Quote("ATM", is_part=True),)),), kind[0].span)
    if kind[0].point == CASH and any(said.point == Usually(CARD) for said in nominal.says):
        return None  # the ledger cannot show what cash was spent on
    # "Direct debit" is one name.
    repeats = any(
        isinstance(said.point, s.Via) and isinstance(other.point, s.Via) and said.point == other.point
        for said in kind
        for other in nominal.says
    )
    return None if repeats else Noun(nominal.plural, (*kind, *nominal.says))


def as_earlier(plain: Mention) -> Mention | None:
    """ "That sum", where it stands for the transfers last mentioned and has nothing more said of it."""
    if plain.det is not Det.SAME_SUM:
        return plain
    return THAT if all(said.point is Cue.ONWARD and said.stance is Stance.NAMING for said in plain.says) else None


def kind_of(says: Says) -> list[Said] | None:
    """The points without the noun's own cues, or None if a cue asserts something."""
    cues = {said.point for said in says if isinstance(said.point, Cue)}
    kept = [said for said in says if said.point is Cue.THEIRS or not isinstance(said.point, Cue)]
    return kept if cues - {Cue.THEIRS} <= _OF_A_NOUN else None
