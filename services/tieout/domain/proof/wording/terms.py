"""The words for figures, periods, names and channels."""

import re
from collections.abc import Sequence
from functools import lru_cache

from tieout.domain.english.dates import MONTH_NAMES, day_words, months_span
from tieout.domain.english.numbers import NUMBERS, PARTS
from tieout.domain.money import Money
from tieout_contracts import statements as s
from tieout_contracts.ledger import MAX_NAME_LENGTH, ChannelKind

# Labels that need no quotation marks.
RAILS = {
    name.lower(): name
    for name in (
        *("ACH", "ATM", "Bacs", "CHAPS", "SEPA", "SWIFT", "Fedwire", "Zelle", "Venmo", "POS"),
        *("Vipps", "Swish", "MobilePay", "TWINT", "BLIK", "Bizum", "Pix", "UPI", "PayNow", "Osko"),
        *("direct debit", "direct deposit", "standing order", "Faster Payment"),
    )
}
CHANNELS = {
    ChannelKind.INTERNAL: "internal transfer",
    ChannelKind.INSTANT: "instant payment",
    ChannelKind.TRANSFER: "electronic transfer",
    ChannelKind.ACH: "clearing payment",
    ChannelKind.FEE: "bank fee",
    ChannelKind.INTEREST: "interest posting",
}
# No reader takes these for a word, a number or a date.
PLAIN_ID = re.compile(
    r"[A-Z]{2}[A-Z0-9]*(?:-[A-Z][A-Z0-9]*)?[-_][A-Z]*[0-9][A-Z0-9]*|[A-Z]-[0-9]{2,}|[A-Z]{2}[0-9]{2}[A-Z0-9]{8,}|0[0-9]{5,}"
)
_HEDGES = {
    s.Bound.EXACTLY: "",
    s.Bound.ABOUT: "about ",
    s.Bound.OVER: "more than ",
    s.Bound.UNDER: "less than ",
    s.Bound.AT_LEAST: "at least ",
    s.Bound.AT_MOST: "at most ",
    s.Bound.JUST_OVER: "just over ",
    s.Bound.JUST_UNDER: "just under ",
}
_AGAINST_THRESHOLD = {**_HEDGES, s.Bound.EXACTLY: "exactly ", s.Bound.UNDER: "below ", s.Bound.AT_LEAST: "at or above "}
_SPELT = {value: word for word, value in NUMBERS.items()}
_PARTS = {value: word for word, value in reversed(PARTS.items())}


def is_quotable(text: str) -> bool:
    """Whether text from a record can stand in a sentence."""
    return 0 < len(text) <= MAX_NAME_LENGTH and text.isprintable() and not ("“" in text or "”" in text or '"' in text)


def quoted(text: str) -> str:
    """Ledger text is opaque. In quotes, an account named "cash" cannot be taken for part of the sentence."""
    return f"“{text}”" if is_quotable(text) else f"“{ascii(text[: MAX_NAME_LENGTH // 10])[1:-1]}…”"


def listing(items: Sequence[str], joint: str = "and") -> str:
    return items[0] if len(items) == 1 else f"{', '.join(items[:-1])} {joint} {items[-1]}"


def number_words(figure: s.Figure) -> str:
    return f"{_HEDGES[figure.bound]}{figure.value:,f}"


def counted(figure: s.Figure, one: str, several: str = "") -> str:
    return f"{number_words(figure)} {one if figure == s.ONE else several or one + 's'}"


def money_words(figure: s.Figure) -> str:
    if figure.is_threshold:
        return f"{_AGAINST_THRESHOLD[figure.bound]}the {Money(figure.value, figure.currency)} reporting threshold"
    rounded = figure.bound is s.Bound.ABOUT or not figure.currency
    plain = f"{figure.value:,f} {figure.currency}".strip() if rounded else Money(figure.value, figure.currency)
    return f"{_HEDGES[figure.bound]}{plain}"


def share_words(figure: s.Figure) -> str:
    if figure.per in _PARTS:
        return (
            f"{_HEDGES[figure.bound]}{_SPELT.get(int(figure.value), figure.value)}"
            f" {_PARTS[figure.per]}{'s' * (figure.value > 1)} of"
        )
    return f"{number_words(figure)}{'% of' if figure.per == 100 else ' times'}"


def duration_words(duration: s.Duration) -> str:
    return f"{number_words(duration.figure)} {duration.unit.replace('_', ' ')}{'s' * (duration.figure.value != 1)}"


@lru_cache(maxsize=4096)
def period_words(period: s.Period) -> tuple[str, str]:
    """Its preposition, and its name."""
    first, last = period.first, period.last
    if not (first and last):
        return ("on or after", day_words(first)) if first else ("on or before", day_words(last)) if last else ("", "")
    if first == last:
        return "on", day_words(first)
    if (first, last) == months_span(first.year, first.month, first.month):
        return "in", f"{MONTH_NAMES[first.month - 1]} {first.year}"
    if (first, last) == months_span(first.year, 1, 12):
        return "in", str(first.year)
    if first.month % 3 == 1 and (first, last) == months_span(first.year, first.month, first.month + 2):
        return "in", f"Q{first.month // 3 + 1} {first.year}"
    return "at any time from", f"{day_words(first)} to {day_words(last)}"


@lru_cache(maxsize=4096)
def span_words(first: s.Period, last: s.Period) -> str:
    start, end = first.first, last.last
    if start and end and start == first.last and end == last.first:
        return f"between {day_words(start, start.year != end.year)} and {day_words(end)}"
    return ""


def account_words(account: str) -> str:
    return account if PLAIN_ID.fullmatch(account) else f"account {quoted(account)}"


def channel_words(channel: ChannelKind | s.Label) -> str:
    if isinstance(channel, s.Label):
        return RAILS.get(channel.text) or quoted(channel.text)
    return CHANNELS.get(channel, channel.value)
