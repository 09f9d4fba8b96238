"""Finds the numbers in a folded sentence, in digits or in words, with their units and periods."""

import re
from collections.abc import Iterator
from decimal import Decimal
from typing import NamedTuple

from tieout.domain.english.numbers import ORDINALS
from tieout.extractor.figures.dates import DATE
from tieout.extractor.figures.english import (
    FRACTIONS,
    MULTIPLES,
    NUMBERS,
    PERIODS,
    SCALES,
    SHARES,
    SLANG,
    UNITS,
    says,
)
from tieout.extractor.phrases import any_of
from tieout_contracts.extraction import Period

# Units that the words leave open: "20k" is money in the pack's currency, and "3.75" or "55" is whatever its subject is.
MONEY, BARE = "money", "bare"
COUNT = "count"


class Quantity(NamedTuple):
    start: int
    end: int
    value: Decimal
    unit: str
    period: Period | None


_SMALL, _BIG = any_of(NUMBERS), any_of(scale for scale in SCALES if len(scale) > 2 and scale != "large")
_DIGITS = r"\d{1,3}(?:,\d{3}){1,4}(?:\.\d{1,4})?|\d{1,12}(?:\.\d{1,4})?"
_CONTINENTAL = r"(?<=[£$€])\d{1,3}(?:[ ]000){1,2}|\d\d?,\d\d?(?=[ ]?%)"
# "And" or a comma continues a number only after "hundred", "thousand" or "million".
_JOINED = rf"(?:(?<=ed)|(?<=nd)|(?<=on))(?:[ ]and|,)[ ](?:{_SMALL})\b"
_ONE_OR_PART = rf"(?:half[ ]|(?:a[ ])?quarter[ ](?:of[ ])?)?a(?=[ ](?:{_BIG}))|(?<=the[ ])hundred(?=[ ]thousand)"
_SPELT = rf"(?:{_SMALL}|{_ONE_OR_PART})(?:{_JOINED}|[ ](?:{_SMALL}|{_BIG})\b){{0,12}}"
_QUANTITY = re.compile(
    rf"""(?<![\w.,/:])(?:(?P<sign>[£$€]|gbp|usd|eur)[ ]*)?
    (?:(?P<digits>{_CONTINENTAL}|{_DIGITS})(?:[ ]?(?P<glyph>[¼½¾]|(?<=[ ])(?:1/4|1/2|3/4)))?|(?P<spelt>{_SPELT})\b)
    (?:[ ]point(?P<decimals>(?:[ ](?:{_SMALL})\b){{1,3}})|[ ]and[ ](?P<fraction>{any_of(FRACTIONS)}))?
    (?:[ ]odd)?(?:[ ]?(?P<scale>{any_of(SCALES)})\b(?!(?<=large)[ ](?!a[ ]|per[ ])\w))?
    (?:[ ]*(?P<unit>{any_of(UNITS)})(?![a-z\d]))?
    (?:(?<=pounds)[ ](?:and[ ])?(?P<pence>(?:{_SMALL})(?:[ ](?:{_SMALL}))?|\d\d)\b(?:[ ]pence)?)?
    (?![\w]|[:,.]\d|\(k\)|\(b\))""",
    re.VERBOSE,
)
_IN_YEARS = {"month": 1, "year": 12, "yr": 12, "decade": 120}  # twelfths
_DURATION = re.compile(
    rf"(?:{_QUANTITY.pattern}|\b(?:for|over|after|in|within)[ ](?:a|the(?:[ ]first)?))"
    rf"[ ](?:more[ ]|full[ ])?(?P<length>{any_of(_IN_YEARS)})s?\b(?![ ](?:old|ago|away))",
    re.VERBOSE,
)
_SHORT_DURATION = re.compile(
    rf"{_QUANTITY.pattern}[ ](?:working[ ])?(?P<length>day|week)s?\b(?![ ](?:ago|away))",
    re.VERBOSE,
)
_A_YEAR_AND_A_HALF = re.compile(r"\b(?:a|one) year and a half")
_TELEPHONE = re.compile(
    r"(?<![\w£$€.,])(?:116 ?123|0[1-9]\d{1,3}(?: \d{2,4}){2,3}"
    r"|(?:call|ring|dial|phone|or|on) (?:999|111|159|101))\b(?![,.]\d)"
)
_UNTAXED = r"(?:tax free|free of tax|without tax|untaxed)"
_SHARE = re.compile(
    rf"(?<!and )\b(?:(?:a|one) |(?<!a )(?=half))({any_of(SHARES)})"
    rf"(?=(?: (?!a )[a-z]+){{0,6}} {_UNTAXED}| of (?:\w+ ){{1,3}}(?:above|over)\b)"
)
_SLANG = re.compile(rf"\b(?:{any_of(SLANG)})\b")
_PENCE = re.compile(rf"(.+ty (?:{any_of(word for word, n in NUMBERS.items() if n < 10)})) (\w+ty(?: \w+)?|\w+teen|ten)")
_MULTIPLIED = re.compile(rf"\b(?:has|have)(?: \w+){{0,2}} ({any_of(MULTIPLES)})(?= since)")
_BIRTHDAY = re.compile(rf"\b(?:(\d\d)(?:st|nd|rd|th)|(?:({_SMALL}) )?({any_of(ORDINALS)}))(?= birthday)")
_TIMES = re.compile(r"(?<![\w.,£$€])(\d(?:\.\d\d?)?)x\b")
_ODDS = re.compile(r" to (?:1|one)\b")
_QUALIFYING_YEARS = re.compile(r" (?:qualifying years|(?:full )?years of (?:national insurance|ni\b|contributions))")
_EACH = r" +(?:an?|per|each|every|in (?:a|any|each|one))(?: single| given)?(?: tax| calendar| financial)? +| */ *"
_ADVERBS = any_of(word for word in PERIODS if word not in PERIODS.values())
_PERIOD_AFTER = re.compile(
    rf"(?: +(?!(?:and|but|or)\b)[a-z']+,?){{0,4}}?(?:{_EACH})(?P<noun>{any_of(PERIODS)})\b(?! ago| later)"
    rf"|(?: +(?:paid|interest|return|growth))? +(?P<adverb>{_ADVERBS})\b"
)
_GLYPHS = {glyph: Decimal(n) / 4 for n, pair in enumerate(("¼ 1/4", "½ 1/2", "¾ 3/4"), 1) for glyph in pair.split()}
_YOUNGEST = 16  # smaller whole numbers are usually counts
_MOST_COUNTED = 1000
_A_MULTITUDE = 100_000


def is_money(unit: str) -> bool:
    return unit.isupper() or unit == MONEY


def quantities(text: str) -> list[Quantity]:
    undated = DATE.sub(_blank, _TELEPHONE.sub(_blank, text))
    found = list(_numbers(undated))
    found += [Quantity(*match.span(), Decimal(SHARES[match[1]]), "percent", None) for match in _shares(text, found)]
    found += [Quantity(*m.span(), Decimal(MULTIPLES[m[1]]), "ratio", None) for m in _MULTIPLIED.finditer(text)]
    found += [Quantity(*match.span(), _age(*match.groups()), BARE, None) for match in _BIRTHDAY.finditer(text)]
    found += [Quantity(*m.span(), Decimal(SLANG[" ".join(m[0].split())]), MONEY, None) for m in _SLANG.finditer(text)]
    return sorted(found, key=lambda quantity: quantity.start)


def _blank(match: re.Match[str]) -> str:
    return "#" * len(match[0])


def durations(text: str) -> list[Decimal]:
    """Each length of time, in years."""
    text = _A_YEAR_AND_A_HALF.sub("18 months", text)
    return [
        (_value(match) if match["digits"] or match["spelt"] else 1) * Decimal(_IN_YEARS[match["length"]]) / 12
        for match in _DURATION.finditer(text)
    ]


def days(text: str) -> list[int]:
    """Each length of time, at 30 days a month."""
    short = (_value(each) * (7 if each["length"] == "week" else 1) for each in _SHORT_DURATION.finditer(text))
    return [round(each) for each in (*(years * 360 for years in durations(text.replace("qualifying ", ""))), *short)]


def counts(text: str) -> list[Decimal]:
    """The small whole numbers that have no unit."""
    plain = (match for match in _QUANTITY.finditer(text) if not (match["sign"] or match["unit"]))
    return [value for value in (*map(_value, plain), *map(Decimal, _TIMES.findall(text))) if 1 < value < _MOST_COUNTED]


def _shares(text: str, numbers: list[Quantity]) -> Iterator[re.Match[str]]:
    """In "£500 a quarter tax free", the quarter is a period."""
    return (share for share in _SHARE.finditer(text) if not any(0 <= share.start() - n.end <= 1 for n in numbers))


def _is_a_list_number(match: re.Match[str]) -> bool:
    return bool(match["digits"]) and match.string[match.end() :].startswith((". ", ") "))


def _age(digits: str | None, tens: str | None, ordinal: str) -> Decimal:
    return Decimal(digits or NUMBERS.get(tens or "", 0) + ORDINALS[ordinal])


def _numbers(text: str) -> Iterator[Quantity]:
    for match in _QUANTITY.finditer(text):
        value = _value(match)
        if unit := _unit(match, value, text):
            period = _PERIOD_AFTER.match(text, match.end())
            said = PERIODS[" ".join((period["noun"] or period["adverb"]).split())] if period else None
            value, unit = (value / 100, "percent") if unit == "bps" else (value, unit)
            yield Quantity(*match.span(), value, unit, said)


def _value(match: re.Match[str]) -> Decimal:
    value = _digits(match["digits"]) if match["digits"] else _spelt(match["spelt"])
    if match["decimals"]:
        value += Decimal("0." + "".join(str(NUMBERS[word]) for word in match["decimals"].split()))
    value += FRACTIONS.get(" ".join((match["fraction"] or "").split()), 0) + _GLYPHS.get(match["glyph"], 0)
    value *= SCALES.get(match["scale"], 1)
    if pence := match["pence"]:
        value += (Decimal(pence) if pence.isdigit() else _spelt(pence)) / 100
    return Decimal(int(value)) if value == int(value) else value


def _digits(written: str) -> Decimal:
    return Decimal(re.sub(r"[, ](?=\d{3})", "", written).replace(",", "."))


def _spelt(words: str) -> Decimal:
    if (said := _PENCE.fullmatch(words)) and _spelt(said[1]) > 100:  # "two forty-one thirty"
        return _spelt(said[1]) + _spelt(said[2]) / 100
    total = group = Decimal(0)
    for word in words.replace(",", "").split():
        if word in ("half", "quarter"):
            group = Decimal(SHARES[word]) / 100
        elif word == "hundred":
            group = (group or Decimal(1)) * 100
        elif word in SCALES:
            total, group = total + (group or 1) * SCALES[word], Decimal(0)
        else:
            group = _joined(group, NUMBERS.get(word, 0))
    return total + group


def _joined(group: Decimal, number: int) -> Decimal:
    """People leave out the scales: "one twenty" is 120, and "twelve five seventy" is 12,570."""
    if not number or not group % 100 or (number < 10 and group % 100 >= 20 and not group % 10):
        return group + number
    return group * (100 if number >= 10 else 10) + number


def _unit(match: re.Match[str], value: Decimal, text: str) -> str | None:
    """None for a number that only counts or names something."""
    if written := match["sign"] or match["unit"]:
        return UNITS[" ".join(written.split())]
    before, after = " ".join(text[max(match.start() - 40, 0) : match.start()].split()), text[match.end() :][:60]
    if _ODDS.match(after) or (re.search(r"\b(?:\d|one|two|three|four|nine) (?:in|out of)(?: every)?$", before)):
        return "ratio"
    if _QUALIFYING_YEARS.match(after):
        return "years"
    if value >= _A_MULTITUDE and says("multitude_after", after):
        return COUNT
    if says("not_a_figure_after", after):
        return None
    if value >= 1000 and not match[0].isdigit():
        return MONEY
    cued, uncounted = says("bare_before", before), says("uncounted_after", after)
    plain = (
        (cued or uncounted)
        if value >= _YOUNGEST
        else (cued and uncounted and value > 1 and not _is_a_list_number(match))
    )
    return BARE if value != int(value) or plain else None
