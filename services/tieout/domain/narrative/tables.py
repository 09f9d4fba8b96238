"""A table's row as a sentence. Its headings say what each cell is, and a cell that they do not explain is left out."""

import re
from collections.abc import Callable, Iterator, Sequence
from enum import Enum
from itertools import pairwise
from typing import NamedTuple

from tieout.domain.narrative.layout import Span, TableRow, Wording


class _Column(Enum):
    """The words of a heading, and the words that bring in its cell. The first that fits is taken."""

    UNKNOWN = r"balance|running|cumulative|share|%|percent|expected|change|note|comment|remark|details", ()
    PURPOSE = r"purpose", ("for {}", "with the reference “{}”")
    ID = r"\b(id|txn)\b", ("under reference {}",)
    DATE = r"date|day|when|posted|month|period|quarter|week", ("on {}", "in {}", "over {}")
    TIME = r"time", ("at {}",)
    COUNT = r"count\b(?<!account)|number|\bno\b|#|items|transactions", ()
    CURRENCY = r"^(currency|ccy)$", ()
    COUNTRY = r"^(countr\w+|jurisdiction)$", ("involving {}",)
    FROM = (
        r"from|origin\w*|sending|sender|payer|payor|remitter|originator|source|drawer|depositor",
        ("from {}", "from the {}"),
    )
    TO = r"\bto\b|destination|receiving|payee|beneficiar|recipient|receiver|merchant|supplier|vendor", ("to {}",)
    PARTY = r"party|name|employee", ("with {}",)
    ACCOUNT = r"account", ("on {}",)
    PLACE = r"branch|location|place|atm|town|city|where", ("at {}", "at the {} branch")
    KIND = r"channel|type|method|rail|direction|in ?/ ?out|dr ?/ ?cr|instrument", ("{}", "by {}", "being {}")
    REFERENCE = r"\bref|description|memo|narrat", ("with the reference “{}”", "with the reference {}")
    AMOUNT = r"amount|value|total|sum\b", ()


# What else a heading may say without changing what its cells mean.
_PLAIN = re.compile(
    r"\b(of|the|and|or|by|for|on|transactions?|txn|transfers?|payments?|name|account|number|no|id|date|time|value"
    r"|booking|posting|country|bank|type|city|location|branch|counterparty|party|utc|ref|reference|s)\b|[\W_]",
    re.IGNORECASE,
)
_CURRENCY = re.compile(r"\b[A-Z]{3}\b|[A-Z]{0,2}[$€£¥₹]")
_NUMBER = re.compile(r"\d[\d,.'’ \u00a0\u202f]*")
_MONEY = re.compile(rf"(?:{_CURRENCY.pattern}|Rs?\.?)? ?{_NUMBER.pattern}(?:[A-Z]{{3}}|€)?")
_ANY_TRANSFERS = ("", "transactions", "items", "payments", "transfers")
_NOTHING = re.compile(r"[-–—]?|n/?a", re.IGNORECASE)
_WAYS = {
    **dict.fromkeys(("in", "paid in", "money in", "credit", "received", "deposited", "cr"), "credits"),
    **dict.fromkeys(("out", "paid out", "money out", "debit", "sent", "paid", "withdrawn", "dr"), "debits"),
}


class _Cell(NamedTuple):
    text: str
    start: int
    heading: str
    column: _Column | None

    def in_words(self, form: str) -> list["str | _Cell"]:
        before, _, after = form.partition("{}")
        return [before, self, after]


Words = list[str | _Cell]


def worded(row: TableRow, text: str, reads: Callable[[str], bool], currency: str) -> Wording:
    """`reads` says whether the grammar can read a sentence, and `currency` is the only one that there is, if any."""
    cells = [_cell(text, span, heading) for span, heading in zip(row.cells, row.headings, strict=False)]
    cells = [cell for cell in cells if not _NOTHING.fullmatch(cell.text)]
    cells = [cell._replace(column=_Column.DATE) if _is_a_date(cell, reads) else cell for cell in cells]
    is_labelled = len(row.cells) == len(cells) == 2 and cells[0].column in (None, _Column.REFERENCE, _Column.UNKNOWN)
    if is_labelled and not _is_total(cells[0]) and reads(f"{cells[0].text}: {cells[1].text}"):
        return _joined([cells[0], ": ", cells[1]])
    amounts = [cell for cell in cells if _is_an_amount(cell, cells)]
    counts = [
        cell for cell in cells if cell.text.isdigit() and cell not in amounts and cell.column in (_Column.COUNT, None)
    ]
    clauses: Words = []
    for cell in amounts:
        place = cells.index(cell)
        count = next((each for each in counts if cells.index(each) == place - 1 or len(amounts) == 1), None)
        count = count if count and _counts_it(count, cell) else None
        if clause := _clause(cell, cells, count, currency, reads):
            details = [each for other in _beside(cell, cells) for each in _detail(other, reads)]
            details.sort(key=lambda each: isinstance(each, str) and each.startswith(", being a "))
            clauses += ["; " * bool(clauses), *clause, *details]
    return _joined(clauses)


def _is_a_date(cell: _Cell, reads: Callable[[str], bool]) -> bool:
    """Under a heading such as "Paid out"."""
    return cell.heading.lower() in _WAYS and not _MONEY.fullmatch(cell.text) and reads(f"a transfer on {cell.text}")


def _counts_it(count: _Cell, amount: _Cell) -> bool:
    """The number of senders is not that of their payments."""
    counted, summed = (_subject(each).lower() for each in (count, amount))
    return not summed or counted in _ANY_TRANSFERS or not {*counted.split()}.isdisjoint(summed.split())


def _beside(amount: _Cell, cells: Sequence[_Cell]) -> Sequence[_Cell]:
    """A row with several dates tells of several transfers, each from its date to the next."""
    dates = [place for place, cell in enumerate(cells) if cell.column is _Column.DATE]
    edges = [0, *dates[1:], len(cells)]
    return next(cells[a:b] for a, b in pairwise(edges) if amount in cells[a:b])


def _is_an_amount(cell: _Cell, cells: Sequence[_Cell]) -> bool:
    """A small whole number beside sums of money is a count."""
    if cell.column is _Column.UNKNOWN or not (_MONEY.fullmatch(cell.text) and _NUMBER.search(cell.text)):
        return False
    is_priced = _CURRENCY.search(cell.heading) or not _NUMBER.fullmatch(cell.text)
    return bool(is_priced) or cell.column is _Column.AMOUNT or (cell.column is None and not cell.text.isdigit())


def _cell(text: str, span: Span, heading: Span) -> _Cell:
    written, title = text[slice(*span)], text[slice(*heading)].strip()
    column = next((each for each in _Column if re.search(each.value[0], title, re.IGNORECASE)), None)
    return _Cell(written.strip(), span[0] + len(written) - len(written.lstrip()), title, column)


def _is_total(cell: _Cell) -> bool:
    return says_total(cell.text)


def says_total(text: str) -> bool:
    return text.strip().lower().rstrip(":") in ("total", "totals", "grand total", "sum")


def filled(row: TableRow, text: str) -> list[Span]:
    return [span for span in row.cells if not _NOTHING.fullmatch(text[slice(*span)].strip())]


def _detail(cell: _Cell, reads: Callable[[str], bool]) -> Iterator[str | _Cell]:
    if not cell.column or _is_total(cell) or _CURRENCY.search(cell.heading) or (more := _implied(cell)) is None:
        return
    for form in cell.column.value[1]:
        if reads(f"a transfer {form.format(cell.text)}") or reads(f"a transfer, {form.format(cell.text)}"):
            yield from (", " if form.startswith("being") else " ", *cell.in_words(form), more)
            return


def _implied(cell: _Cell) -> str | None:
    """What else its heading says of the row, as "Date received" does. None if that is not known."""
    assert cell.column
    own = rf"(?i)\w*({cell.column.value[0]})\w*"
    rest = " ".join(_PLAIN.sub(" ", re.sub(own, " ", cell.heading)).lower().split())
    return f", being a {_WAYS[rest].removesuffix('s')}" if rest in _WAYS else None if rest else ""


def _clause(
    cell: _Cell, cells: Sequence[_Cell], count: _Cell | None, currency: str, reads: Callable[[str], bool]
) -> Words:
    """What one of the row's amounts says."""
    given: Words = [*_CURRENCY.findall(cell.heading), *(each for each in cells if each.column is _Column.CURRENCY)]
    if _NUMBER.fullmatch(cell.text):
        money: Words = [given[0] if given else currency, " ", cell]
    else:
        money = [cell, *(part for unit in given if _is_a_code(unit) for part in (" in ", unit))]
    name = _subject(cell) or (_subject(count) if count else "")
    is_a_day = any(each.column is _Column.DATE and reads(f"a transfer on {each.text}") for each in cells)
    is_a_sum = "total" in cell.heading.lower()
    for noun in dict.fromkeys(
        (_WAYS.get(name.lower(), name or "transactions"), f"transactions {name}", f"{name} transactions")
    ):
        one, form = re.sub(r"s\b", "", noun, count=1), list[str | _Cell]()
        if any(map(_is_total, cells)):
            form = [f"these {noun} totalled ", *money]
        elif count:
            form = [count, f" {one if count.text == '1' else noun} totalling ", *money]
        elif is_a_day and not is_a_sum:
            form = [f"a {one} of ", *money]
        else:
            form = [f"{noun} totalled ", *money] if name else ["a total of " * is_a_sum, *money]
        if reads(_joined(form).text):
            return form
    return []


def _is_a_code(unit: str | _Cell) -> bool:
    return (unit if isinstance(unit, str) else unit.text).isalpha()


def _subject(cell: _Cell) -> str:
    """What its heading says the figure is of."""
    return re.sub(
        r"(?i)[()]|\b(amount|value|total|sum|number|count|no\b\.?)( of\b)?|#", "", _CURRENCY.sub("", cell.heading)
    ).strip()


def _joined(words: Words) -> Wording:
    return Wording.of(*(each if isinstance(each, str) else (each.text, each.start) for each in words))
