"""Splits a sentence into words, and finds the numbers, dates and names among them. Where they overlap, all are kept."""

import re
from collections.abc import Callable, Collection, Iterator, Sequence
from datetime import date, time
from decimal import Decimal
from itertools import pairwise

from tieout.domain.english.dates import MONTHS, WEEKDAYS
from tieout.domain.english.numbers import NUMBERS, ORDINALS, PARTS, SCALES, SHORT_SCALES, spelt
from tieout.domain.english.trades import FIRM_WORDS
from tieout.domain.ledger import Row
from tieout.domain.proof.grammar import names
from tieout.domain.proof.grammar.engine import SYMBOLS, Found, Span, Tokens
from tieout.domain.proof.grammar.setting import Setting
from tieout.domain.proof.scene import DateOrder, Scene
from tieout.domain.proof.wording.terms import PLAIN_ID
from tieout_contracts.ledger import FIRST_YEAR, LAST_YEAR
from tieout_contracts.statements import Account, Named, Way

Match = tuple[str, object, int]  # a terminal, its value, and the offset at which it ends

_NUMBER = re.compile(
    r"(?:0|[1-9]\d{0,2}(?:(?:,\d\d)*,\d{3}|(?:,\d{3})+|(?:['’]\d{3})+|(?:["
    r" \u00a0\u202f]\d{3})+)|[1-9]\d{0,17})(?:\.\d{1,8})?"
    r"(?![.,'’]?\d)",
    re.ASCII,
)
_CONTINENTAL = re.compile(r"[1-9]\d{0,2}(?:\.\d{3})*,\d\d(?![.,]?\d)|[1-9]\d{0,2}(?:\.\d{3}){2,}(?![.,]?\d)", re.ASCII)
_SCALE = re.compile(rf" ?({'|'.join([*SCALES, *SHORT_SCALES])})s?\b", re.IGNORECASE)
_NTH = re.compile(r"(\d\d?)(st|nd|rd|th)?(?!\d|[:.,/]\d)", re.ASCII | re.IGNORECASE)
_DATE = re.compile(r"(\d{4})-(\d\d)-(\d\d)\b|(\d\d?)([/.-])(\d\d?)\5(\d{4}|\d\d)\b|(\d\d?)/(\d\d?)\b(?!/)", re.ASCII)
_CLOCK = re.compile(r"(\d\d?)(?::(\d\d))?(?: ?([ap])(?:m\b|\.m\.))?", re.ASCII | re.IGNORECASE)
_TABLES = {
    **{"month": MONTHS, "weekday": WEEKDAYS, "ordinal": ORDINALS, "part": PARTS},
    "recurring_day": {f"{name}s": day for name, day in WEEKDAYS.items()},
}
_QUOTED = re.compile(r"“([^“”]{1,200})”|\"([^\"]{1,200})\"")
_HAS_AN_OBJECT = re.compile(r" (?:an? |exact |whole )*multiples?\b")
_ID_START = re.compile(r"[A-Z]{2}-?$")
_CHUNK = re.compile(r"[^\W_][\w/-]*(?<![/-])")


def lex(
    text: str, scene: Scene, cited: Sequence[Row], indicators: Collection[str], order: DateOrder | None = None
) -> tuple[Tokens, Setting]:
    spans = [match.span(1) for match in names.TOKEN.finditer(text) if match[1] != "*" or not _is_emphasis(match)]
    words = [text[start:end].lower().replace("’", "'") for start, end in spans]
    after = {end: place for place, (_, end) in enumerate(spans, 1)}
    strangers = [row for row in cited if scene.own.isdisjoint((row.sender, row.receiver))]
    tables = [names.english(), names.of_book(scene.book), names.of_scene(scene), names.of_rows(strangers, scene)]
    terminals: list[dict[str, Found]] = []
    for place in range(len(words)):
        found: dict[str, Found] = {}
        for terminal, value, end in (
            *_named(text, words, spans, place, tables),
            *_written(text, words, spans, place, scene.date_order or order),
        ):
            if end in after and (value, after[end]) not in found.setdefault(terminal, []):
                found[terminal].append((value, after[end]))
        _find_ids(text, spans[place][0], after, found, scene)
        if "transaction_id" in found:  # "FT2458147" is not a sum in forints
            found.pop("currency_name", None)
        if places := found.get("location"):  # "Dayton branch" is not "Dayton", which has a cash machine too
            found["location"] = [
                each for each in places if len(each[0]) == 1 or each[1] == max(end for _, end in places)
            ]
        if "location" in found and "name" in found:  # the town, and not the firm that is named after it
            longest = max(end for _, end in found["location"])
            found["name"] = [
                x for x in found["name"] if x[1] > longest or len(names.words_in(x[0].name)) == x[1] - place
            ]
        if "customer_name" in found:
            ends = {end for _, end in found["customer_name"]}
            found["name"] = [x for x in found.get("name", ()) if x[1] not in ends or _is_in_play(x[0], text, cited)]
        if any(end > place + 1 for _, end in found.get("currency_name", ())):  # "Australian dollars"
            found.pop("nationality", None)
        terminals.append({terminal: each for terminal, each in found.items() if each})
    return Tokens(words, spans, terminals), _setting(text, scene, cited, indicators, words, terminals)


def _is_in_play(relative: Named, text: str, cited: Sequence[Row]) -> bool:
    """Whether "Ms Ruiz" could be this other Ruiz: one in the cited rows, whom the sentence does not name in full."""
    name = relative.name.casefold()
    is_cited = any(name in (row.sender_name.casefold(), row.receiver_name.casefold()) for row in cited)
    return is_cited and name not in text.casefold()


def _is_emphasis(match: re.Match[str]) -> bool:
    return "**" in match.string[max(match.start(1) - 1, 0) : match.end(1) + 1]


def _setting(
    text: str,
    scene: Scene,
    cited: Sequence[Row],
    indicators: Collection[str],
    words: Sequence[str],
    found: Sequence[dict[str, Found]],
) -> Setting:
    def values(terminal: str, wanted: Callable[[int], bool] = lambda _: True) -> list[object]:
        return [value for place, each in enumerate(found) for value, _ in each.get(terminal, ()) if wanted(place)]

    def dates_something(place: int) -> bool:
        before = words[max(place - 4, 0) : place]
        return any(word in MONTHS for word in before) and not {"born", "since", "opened"} & {
            *words[max(place - 8, 0) : place]
        }

    years = {year for year in values("year", dates_something) if isinstance(year, int)}
    months = {month for month in values("month") if isinstance(month, int)}
    codes = {codes[0] for codes in values("currency_name") if isinstance(codes, tuple) and len(codes) == 1}
    rivalled = set()
    for place, word in enumerate(words):
        if word in ("this", "said", "holder", "accountholder", "accounts"):
            before = values("account_id", place.__gt__)
            is_described = any(
                each == "account" and {"a", "an"} & {*words[max(n - 2, 0) : n]} for n, each in enumerate(words[:place])
            )
            is_described |= word.endswith("holder") and _tells_of_another_account(words[:place])
            rivalled |= {word} if is_described and word != "accounts" else set()
            rivalled |= (
                {word}
                if any(isinstance(x, Account) and (word == "this" or x.id not in scene.own) for x in before)
                else set()
            )
        elif word in FIRM_WORDS and place and words[place - 1] == "the":
            is_described = any(a in FIRM_WORDS and b != "the" for b, a in pairwise(words[:place]))
            is_first = not any(a == "the" and b in FIRM_WORDS for a, b in pairwise(words[: place - 1]))
            is_described |= is_first and not _takes_an_object(words[place - 2]) and bool(values("name", place.__gt__))
            is_described &= not (words[place - 2] == "," and any(each.endswith("ing") for each in words[:4]))
            rivalled |= {"company"} if is_described else set()
    return Setting(text, scene, cited, {*indicators, *map(str, values("indicator"))}, years, months, codes, rivalled)


def _takes_an_object(word: str) -> bool:
    return word in ("to", "from", "by", "into", "of", "with") or word in SYMBOLS["verb"].first


def _named(
    text: str, words: Sequence[str], spans: Sequence[Span], place: int, tables: Sequence[names.Names]
) -> Iterator[Match]:
    for table in tables:
        for last in range(place, min(place + table.longest.get(words[place], 0), len(words))):
            for terminal, value, exact in table.phrases.get(tuple(words[place : last + 1]), ()):
                written = text[spans[place][0] : spans[last][1]]
                is_plain_words = terminal in ("name", "customer_name", "location") and written.islower()
                if exact in ("", written) and not (
                    is_plain_words and names.known_words().issuperset(words[place : last + 1])
                ):
                    yield terminal, value, spans[last][1]


def _written(
    text: str, words: Sequence[str], spans: Sequence[Span], place: int, order: DateOrder | None
) -> Iterator[Match]:
    word, (start, end) = words[place], spans[place]
    if word[0] in "0123456789":
        yield from _in_digits(text, start, order)
    elif word in NUMBERS:
        yield from (("number", Decimal(value), spans[last - 1][1]) for value, last in spelt(words, place))
    elif quoted := _QUOTED.match(text, start):
        yield "quoted", quoted[1] or quoted[2], quoted.end()
    for terminal, table in _TABLES.items():
        if word in table:
            yield terminal, table[word], end
    if word == "in" and not _HAS_AN_OBJECT.match(text, end):
        yield "inward", (Way.IN,), end
    if re.fullmatch("[A-Z]{1,2}", text[start:end]):
        yield "letter", word, end


def _in_digits(text: str, start: int, order: DateOrder | None) -> Iterator[Match]:
    for pattern, mark in ((_NUMBER, "."), (_CONTINENTAL, ",")):
        if match := pattern.match(text, start):
            first = pattern.match(text[start : match.end()].split()[0])
            for digits in {match[0], first[0] if first else match[0]}:
                value = Decimal(re.sub(rf"[^0-9{mark}]", "", digits).replace(",", "."))
                yield "number", value, start + len(digits)
                if scale := _SCALE.match(text, start + len(digits)):
                    yield (
                        "number",
                        Decimal(f"{(value * (SCALES | SHORT_SCALES)[scale[1].lower()]).normalize():f}"),
                        scale.end(),
                    )
                is_in_an_id = _ID_START.search(text, max(start - 3, 0), start)
                if len(digits) == 4 and digits.isdigit() and FIRST_YEAR <= value <= LAST_YEAR and not is_in_an_id:
                    yield "year", int(value), start + 4
    if (nth := _NTH.match(text, start)) and 0 < int(nth[1]) <= 31:
        yield "day_number", int(nth[1]), nth.end()
        yield from [("ordinal", int(nth[1]), nth.end())] if nth[2] else []
    if (numeric := _DATE.match(text, start)) and (day := _numeric_date(numeric, order)):
        yield "numeric_date", day, numeric.end()
    if (clock := _CLOCK.match(text, start)) and (clock[2] or clock[3]):
        hour, minute, half = int(clock[1]), int(clock[2] or 0), (clock[3] or "").lower()
        if minute < 60 and (0 < hour <= 12 if half else hour < 24):
            yield "clock", time(hour % 12 + 12 * (half == "p") if half else hour, minute), clock.end()


def _numeric_date(match: re.Match[str], order: DateOrder | None) -> tuple[int, int, int] | None:
    """The year, or 0, the month and the day. With no order set, only one way round may give a date."""
    if match[1]:
        return int(match[1]), int(match[2]), int(match[3])
    one, other, year = int(match[4] or match[8]), int(match[6] or match[9]), int(match[7] or 0)
    year += 2000 * (len(match[7] or "") == 2)
    readings = {"dmy": (year, other, one), "mdy": (year, one, other)}
    real = {each for name, each in readings.items() if order in (None, name) and _is_date(each[0] or 2000, *each[1:])}
    return real.pop() if len(real) == 1 else None


def _is_date(year: int, month: int, day: int) -> bool:
    try:
        return bool(date(year, month, day))
    except ValueError:
        return False


def _find_ids(text: str, start: int, after: dict[int, int], found: dict[str, Found], scene: Scene) -> None:
    if (start and text[start - 1].isalnum()) or not (chunk := _CHUNK.match(text, start)) or chunk.end() not in after:
        return
    if scene.knows(chunk[0]):
        found["transaction_id"] = [(chunk[0], after[chunk.end()])]
    elif PLAIN_ID.fullmatch(chunk[0]) and "account_id" not in found:
        # So that an account which the ledger does not have is read, and refuted.
        found["account_id"] = [(Account(chunk[0]), after[chunk.end()])]


def _tells_of_another_account(words: Sequence[str]) -> bool:
    """Any but a plain "the account": "B's account", "his account", "the account of B"."""
    triples = zip(words, words[1:], words[2:], strict=False)
    return any(word in ("account", "accounts") and (a != "the" or b in ("of", "held", "in")) for a, word, b in triples)
