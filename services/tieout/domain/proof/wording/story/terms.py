"""The words for periods, channels and quotations in a narrative."""

from datetime import date, timedelta
from functools import lru_cache

from tieout.domain.english.dates import MONTH_NAMES, day_words
from tieout.domain.proof.wording.story.page import UntellableError
from tieout.domain.proof.wording.terms import RAILS, account_words, is_quotable
from tieout_contracts import statements as s
from tieout_contracts.ledger import ChannelKind

APART = "(not counting reversed entries)"
Channel = ChannelKind | s.Label | None

_NOUNS = {s.Way.IN: "credit", s.Way.OUT: "debit", s.Way.EITHER: "transaction", s.Way.WITHIN: "own-account transfer"}
# By channel, and by the way that the money went, which is None between other people's accounts.
NOUNS: dict[tuple[Channel, s.Way | None], str] = {
    **{(None, way): noun for way, noun in _NOUNS.items()},
    (None, None): "transfer",
    (ChannelKind.CASH, s.Way.IN): "cash deposit",
    (ChannelKind.CASH, s.Way.OUT): "cash withdrawal",
    (ChannelKind.CASH, s.Way.EITHER): "cash transaction",
    (ChannelKind.WIRE, s.Way.IN): "incoming wire",
    (ChannelKind.WIRE, s.Way.OUT): "outgoing wire",
    (ChannelKind.WIRE, s.Way.EITHER): "wire",
    (ChannelKind.CHEQUE, s.Way.IN): "cheque deposit",
    (ChannelKind.CHEQUE, s.Way.OUT): "cheque payment",
    (ChannelKind.INSTANT, s.Way.IN): "instant credit",
    (ChannelKind.INSTANT, s.Way.OUT): "instant payment",
    (ChannelKind.TRANSFER, s.Way.IN): "incoming transfer",
    (ChannelKind.TRANSFER, s.Way.OUT): "outgoing transfer",
    (ChannelKind.CARD, s.Way.IN): "card credit",
    (ChannelKind.CARD, s.Way.OUT): "card payment",
    **{
        (s.Label(label), way): f"{name} {noun}"
        for label, name in RAILS.items()
        if " " not in name
        for way, noun in ((s.Way.IN, "credit"), (s.Way.OUT, "payment"))
    },
    (s.Label("direct debit"), s.Way.OUT): "direct debit",
    (s.Label("standing order"), s.Way.OUT): "standing order",
    (s.Label("direct deposit"), s.Way.IN): "direct deposit",
}


def quotation(text: str) -> str:
    if not is_quotable(text):
        raise UntellableError
    return f"“{text}”"


def quote_words(quote: s.Quote) -> str:
    return "containing " * quote.is_part + quotation(quote.text)


@lru_cache(maxsize=4096)
def id_words(account: str) -> str:
    quotation(account)
    return account_words(account).removeprefix("account ")


@lru_cache(maxsize=4096)
def range_words(period: s.Period) -> tuple[str, str]:
    first, last = period.first, period.last
    if not (first and last):
        raise UntellableError
    return day_words(first, first.year != last.year), day_words(last)


@lru_cache(maxsize=4096)
def period_name(period: s.Period) -> str:
    """It follows "in" or "for"."""
    first, last = period.first, period.last
    if last and not first:
        return f"the period up to {day_words(last)}"
    if first and last and first <= last and first.day == 1 == (last + timedelta(days=1)).day:
        months = 12 * (last.year - first.year) + last.month - first.month + 1
        return _month(last) if months == 1 else f"the {months} months from {_month(first)} to {_month(last)}"
    return "the period from {} to {}".format(*range_words(period))


@lru_cache(maxsize=4096)
def earlier_name(earlier: s.Period, later: s.Period | None) -> str:
    name = period_name(earlier)
    is_just_before = later and later.first and earlier.last == later.first.replace(day=1) - timedelta(days=1)
    months, is_whole_months, _ = name.removeprefix("the ").partition(" months from ")
    return f"the previous {months} months" if is_just_before and is_whole_months else name


def _month(day: date) -> str:
    return f"{MONTH_NAMES[day.month - 1]} {day.year}"
