"""The names that a sentence can use: those of English, of the knowledge base, and of the ledger."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import cache, cached_property, lru_cache
from itertools import chain
from typing import NamedTuple
from weakref import WeakKeyDictionary

from tieout.domain.english.countries import ADJECTIVES, country_names
from tieout.domain.english.currencies import SIGNS, currency_names
from tieout.domain.english.purposes import PURPOSES
from tieout.domain.english.trades import TRADE_WORDS
from tieout.domain.indicators import IndicatorBook
from tieout.domain.ledger import Row
from tieout.domain.proof.grammar.engine import vocabulary
from tieout.domain.proof.scene import Scene
from tieout_contracts.ledger import Customer, CustomerKind
from tieout_contracts.statements import Account, Label, Named, Role

# A hyphen beside a letter only joins words, and doubled stars are Markdown's emphasis.
TOKEN = re.compile(
    r"(?:\*\*|(?<=[^\W\d_])-(?=[^\W_])|(?<=[0-9])-(?=[^\W\d_]))*+([0-9]+(?:[.,'’][0-9]+)*|[^\W\d_]+|['’]s\b|\S)"
)
_LEGAL_FORM = re.compile(
    r",? (?:ltd|limited|pty ltd|\(pty\) ltd|pte ltd|llc|llp|lp|inc|corp|corporation|co|plc|gmbh|ag|kg|bv|nv|sa|sl|srl"
    r"|sarl|sa de cv|ltda|sia|ab|as|cc|oü|uab|shpk|fze|fzco)\.?$",
    re.I,
)
_KIND_OF_PLACE = re.compile(r"(?i) (branch|atm)$|^(branch|atm),? (- )?")
_PURPOSE = re.compile(rf"\b({'|'.join(PURPOSES)})\b")
_CODE = re.compile(r"[A-Za-z]+[ -]?\d[\d/-]*")  # "INV 17", which needs no quotation marks
_ALSO_SURNAMES = ("power", "bank", "marine", "water")
_UNDOES = re.compile(r"(?i)refund|return|revers|rebate")
# An occupation is the same without these. A tree surgeon is no surgeon.
_GRADES = ("senior", "junior", "graduate", "undergraduate", "university", "freelance", "self-employed", "registered")
_TITLES = ("Mr", "Mrs", "Ms", "Miss", "Mme", "Shri", "Smt")
_OTHER_CURRENCY_NAMES = {
    **dict.fromkeys(("sterling", "pound sterling", "pounds sterling"), ("GBP",)),
    **dict.fromkeys(("U.S. dollar", "U.S. dollars", "U.S.$"), ("USD",)),
    **{"Rs.": SIGNS["RS"], "renminbi": ("CNY",), "RMB": ("CNY",), "RM": ("MYR",), "złoty": ("PLN",)},
    **{"kronor": ("SEK",), "kroner": ("NOK", "DKK")},
}


class Name(NamedTuple):
    terminal: str
    value: object
    exact: str = ""  # the only spelling allowed, if letter case matters


class Names:
    """Phrases by their words."""

    def __init__(self, entries: Iterable[tuple[str, Name]]) -> None:
        self.phrases: dict[tuple[str, ...], list[Name]] = {}
        self.longest: dict[str, int] = {}  # by first word
        for text, name in entries:
            if (words := words_in(text)) and name not in self.phrases.setdefault(words, []):
                self.phrases[words].append(name)
                self.longest[words[0]] = max(len(words), self.longest.get(words[0], 0))

    @cached_property
    def words(self) -> frozenset[str]:
        return frozenset(chain.from_iterable(self.phrases))


def words_in(text: str) -> tuple[str, ...]:
    return tuple(TOKEN.findall(text.lower().replace("’", "'")))


@cache
def known_words() -> frozenset[str]:
    return frozenset(vocabulary())


@cache
def english() -> Names:
    countries = ((name, code) for code, names in country_names().items() for name in names)
    places = [(name, Name("country_name", code, name if name.isupper() else "")) for name, code in countries]
    places += [(word, Name("nationality", code)) for word, code in ADJECTIVES.items()]
    return Names([*places, *_currencies()])


def _currencies() -> Iterator[tuple[str, Name]]:
    by_name: dict[str, list[str]] = defaultdict(list)
    for code, name in sorted(currency_names().items(), key=lambda each: each[0] not in ("USD", "GBP", "CHF", "INR")):
        yield code, Name("currency_name", (code,), code if code.lower() in known_words() else "")
        for each in {name.lower(), name.lower().split()[-1]}:
            by_name[each].append(code)
    for name, codes in by_name.items():
        yield from ((form, Name("currency_name", tuple(codes))) for form in (name, f"{name}s"))
    # The peso's sign is "$" too, but a bare one is taken for a dollar.
    signs = {**SIGNS, "$": tuple(by_name["dollar"]), **_OTHER_CURRENCY_NAMES}
    yield from (
        (sign, Name("currency_name", codes, sign if sign.startswith("A$") else ""))
        for sign, codes in signs.items()
        if sign.lower() not in by_name
    )


@lru_cache(maxsize=8)
def of_book(book: IndicatorBook) -> Names:
    return Names((phrase, Name("indicator", each.id)) for each in book.pack.indicators for phrase in each.phrases)


_of_scenes: WeakKeyDictionary[Scene, Names] = WeakKeyDictionary()


def of_scene(scene: Scene) -> Names:
    if scene not in _of_scenes:
        own = [(account, Name("account_id", Account(account), account)) for account in scene.own]
        customer, rows = scene.subject.customer, (*scene.history, *scene.subject.attempts)
        _of_scenes[scene] = Names([*own, *_of_customer(customer), *_of_rows(rows, scene)])
    return _of_scenes[scene]


def of_rows(rows: Sequence[Row], scene: Scene) -> Names:
    return Names(_of_rows(rows, scene))


def _of_rows(rows: Sequence[Row], scene: Scene) -> Iterator[tuple[str, Name]]:
    accounts, names, places, labels, descriptions = (set[str]() for _ in range(5))
    for row in rows:
        accounts.update((row.sender, row.receiver))
        names.update((row.sender_name, row.receiver_name))
        places.add(row.location)
        labels.add(row.channel)
        descriptions.add(row.description)
    yield from ((account, Name("account_id", Account(account), account)) for account in accounts)
    names.update(holder.name for account in accounts if (holder := scene.holder(account)))
    own_name = scene.subject.customer.name.casefold() if scene.subject.customer else ""
    for name in {name.casefold(): name for name in sorted(names) if name.casefold() not in ("", own_name)}.values():
        surname = filter(_is_distinctive, name.split()[1:][-1:] if not is_company(name) else ())
        yield from ((form, Name("name", Named(name))) for form in (*_forms(name), *surname))
    yield from _places({place.casefold(): place for place in sorted(places - {""})}.values())
    for purpose in set(_PURPOSE.findall("\n".join(descriptions).lower())):
        holding = {text for text in descriptions if purpose in text.lower()}
        if _has_one_sense(purpose, holding, (row for row in rows if row.description in holding), scene):
            yield from ((form, Name("purpose", purpose)) for form in (purpose, purpose.replace("ies", "y")))
            whole = {text.casefold() for text in holding}  # "warehouse rent", if there is no other rent
            yield from (
                (text, Name("purpose", purpose)) for text in whole if len(whole) == 1 and _is_a_kind(text, purpose)
            )
    coded = (text for text in descriptions if len(text) < 40 and _CODE.fullmatch(text))
    yield from ((text, Name("reference", text, text)) for text in coded)
    for label in labels:
        # A label in the grammar's own words, such as "cash deposit", already has a meaning.
        if not known_words().issuperset(words_in(spaced := label.replace("_", " "))):
            yield from ((spaced, Name("label", Label(label))), (f"{spaced}s", Name("labels", Label(label))))


def _is_a_kind(text: str, purpose: str) -> bool:
    words = words_in(text)
    return len(words) == 2 and words[1] == purpose and words[0].isalpha() and words[0] not in known_words()


def _has_one_sense(purpose: str, texts: Iterable[str], rows: Iterable[Row], scene: Scene) -> bool:
    """Not if it is also in "parent", in "rent refund", or on payments both in and out."""
    is_plain = all(purpose in _PURPOSE.findall(text.lower()) and not _UNDOES.search(text) for text in texts)
    ends = {(row.sender in scene.own, row.receiver in scene.own) for row in rows}
    return is_plain and not ends >= {(True, False), (False, True)}


def _places(places: Iterable[str]) -> Iterator[tuple[str, Name]]:
    """Each by its whole name, and by its town."""
    by_form: dict[str, list[str]] = defaultdict(list)
    for place in places:
        town = _KIND_OF_PLACE.sub("", place)
        for form in {place, town, town.partition(",")[0]}:
            by_form[form.casefold()].append(place)
    for form, found in by_form.items():
        is_a_town = not _KIND_OF_PLACE.search(form)
        yield form, Name("location", tuple(found if is_a_town else [x for x in found if x.casefold() == form] or found))


def _of_customer(customer: Customer | None) -> Iterator[tuple[str, Name]]:
    if customer:
        forms = _forms(customer.name)
        if customer.kind is CustomerKind.BUSINESS:
            forms = [form for form in forms if not form.startswith(_TITLES) or form == customer.name]
        elif not is_company(customer.name) and " " in customer.name.strip():
            forms += [customer.name.split()[-1], customer.name.split()[0]]
        forms += [f"M/s {customer.name}"]
        yield from ((form, Name("customer_name", Role.CUSTOMER)) for form in forms)
        yield customer.name, Name("full_name", customer.name)
        first, _, rest = customer.occupation.partition(" ")
        if first.lower() in _GRADES and not known_words().issuperset(words_in(rest)):
            yield rest, Name("occupation", customer.occupation)
        for terminal in ("occupation", "address", "risk_rating"):
            yield (text := getattr(customer, terminal)), Name(terminal, text)


def _forms(name: str) -> list[str]:
    """The name, and how it is shortened: without "Ltd", or as a title and a surname."""
    if (short := _LEGAL_FORM.sub("", name)) != name:
        words = short.split()
        return [
            name,
            *(" ".join(words[:size]) for size in range(2, len(words) + 1)),
            *filter(_is_distinctive, words[:1]),
            short,
        ]
    words = name.split()
    if is_company(name):
        return [name, *(" ".join(words[:size]) for size in range(2, len(words))), *filter(_is_distinctive, words[:1])]
    surnames = [" ".join(words[place:]) for place in range(1, len(words)) if len(words) < 5]
    return [
        name,
        *(
            f"{title}{dot} {each}"
            for title in _TITLES
            for dot in ("", ".")
            for each in [*surnames, name, *words[:1]]
            if surnames
        ),
    ]


def _is_distinctive(word: str) -> bool:
    is_common = word.lower() in known_words() or word.lower() in TRADE_WORDS or (word.lower(),) in english().phrases
    return len(word) > 3 and word[0].isupper() and not is_common


def core(name: str) -> frozenset[str]:
    """What "Penn, Milo" shares with "Milo Penn", and "Fern Ltd" with "Fern Limited"."""
    return frozenset(filter(str.isalnum, words_in(_LEGAL_FORM.sub("", name))))


class Spellings(NamedTuple):
    """The rows that use each, in lower case."""

    names: dict[frozenset[str], dict[str, list[Row]]]  # of other parties, by their core
    places: dict[str, list[Row]]


_spellings: WeakKeyDictionary[Scene, Spellings] = WeakKeyDictionary()


def spellings(scene: Scene) -> Spellings:
    if scene not in _spellings:
        found = _spellings[scene] = Spellings({}, {})
        by_name: dict[str, list[Row]] = defaultdict(list)
        for row in scene.history:
            by_name[(row.receiver_name if row.sender in scene.own else row.sender_name).casefold()].append(row)
            found.places.setdefault(row.location.casefold(), []).append(row)
        for name, rows in by_name.items():
            found.names.setdefault(core(name), {})[name] = rows
    return _spellings[scene]


def is_company(name: str) -> bool:
    return bool(_LEGAL_FORM.search(name)) or not TRADE_WORDS.isdisjoint(words_in(name))


def may_be_a_person(name: str) -> bool:
    words = words_in(name)
    return not is_company(name) or (len(words) == 2 and words[-1] in _ALSO_SURNAMES)
