"""The year, the month and the period under review, which a note gives once."""

import re
from dataclasses import replace

from tieout.domain.proof.grammar.earlier import Earlier
from tieout.domain.proof.grammar.engine import Parser, Tokens
from tieout.domain.proof.grammar.rules.symbols import BARE_RANGE, PERIOD
from tieout.domain.proof.grammar.setting import Setting
from tieout.domain.proof.scene import DateOrder
from tieout_contracts.statements import Period

_REVIEWS = re.compile(
    r"(review|alert|look-?back) (period|window)|period (under review|reviewed)|\b(review|report|note) cover"
    r"|\breviewed\b",
    re.IGNORECASE,
)
_ANOTHER_REVIEW = re.compile(
    r"\b(previous(ly)?|prior|last|earlier|former(ly)?|next)( \w+)? (review|alert|report|look)"
    r"|\breviewed (in|on|previously|earlier)\b",
    re.IGNORECASE,
)
_DEFINES = re.compile(r"(period|window)( under review)?( is| was| runs| ran|:)|\b(review|report|note) cover", re.I)
_IN_FIGURES = re.compile(r"(?<![\w/.-])(\d\d?)([/.-])(\d\d?)\2(?:\d\d){1,2}\b")
_MOVES_ON = frozenset(("week", "weeks", "month", "months", "year", "years"))


def order_in(note: str) -> DateOrder | None:
    """How it writes dates in figures, if some can only be one way round and none the other."""
    pairs = [(int(match[1]), int(match[3])) for match in _IN_FIGURES.finditer(note)]
    is_dmy, is_mdy = any(b <= 12 < a <= 31 for a, b in pairs), any(a <= 12 < b <= 31 for a, b in pairs)
    return None if is_dmy is is_mdy else "dmy" if is_dmy else "mdy"


def dated(earlier: Earlier, tokens: Tokens, setting: Setting) -> Earlier:
    months = {value for found in tokens.terminals for value, _ in found.get("month", ())}
    years = {value for found in tokens.terminals for value, _ in found.get("year", ())}
    window = earlier.window
    is_open = window is None or _DEFINES.search(setting.text)
    if is_open and _REVIEWS.search(setting.text) and not _ANOTHER_REVIEW.search(setting.text):
        stretches = [each for each in periods_in(tokens, setting) if each.first != each.last]
        window = stretches[0] if stretches else window
    month = earlier.month if _MOVES_ON.isdisjoint(tokens.words) else None
    ends = (earlier.period.first, earlier.period.last) if earlier.period else ()
    is_left_behind = months and months.isdisjoint(day.month for day in ends if day)
    of_the_ledger = years.intersection(replace(setting, years=()).possible_years)
    return replace(
        earlier,
        years=frozenset(setting.years or of_the_ledger or earlier.years),
        month=months.pop() if len(months) == 1 else None if months else month,
        period=None if is_left_behind else earlier.period,
        window=window,
    )


def periods_in(tokens: Tokens, setting: Setting) -> tuple[Period, ...]:
    """Wherever they stand, whether or not the words around them can be read."""
    parser, found, place = Parser(tokens, setting), list[Period](), 0
    while place < len(tokens.words):
        ranges = [(end, Period(a.first, b.last)) for (a, b), end in parser.prefixes(BARE_RANGE, place)]
        whole = [(end, each) for each, end in parser.prefixes(PERIOD, place) if _names_a_time(tokens, place, end)]
        place, period = max([*ranges, *whole], key=lambda each: each[0], default=(place + 1, None))
        found += [period] if period else []
    return tuple(found)


def _names_a_time(tokens: Tokens, start: int, end: int) -> bool:
    """A bare number is no day."""
    return any({"month", "year", "numeric_date"} & {*found} for found in tokens.terminals[start:end])
