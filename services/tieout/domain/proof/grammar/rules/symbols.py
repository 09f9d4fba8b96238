"""The kinds of phrase, and the words that many patterns share."""

from collections.abc import Sequence
from datetime import time
from decimal import Decimal
from typing import Any, Generic, NamedTuple, TypeVar

from tieout.domain.proof.grammar.engine import SYMBOLS, Symbol
from tieout.domain.proof.grammar.phrases import Mention, Says, marked, marked_mention
from tieout_contracts import statements as s
from tieout_contracts.ledger import ChannelKind

T = TypeVar("T")

BE = "(was | were | is | are | has been | have been | had been | being)"
WAS = "(was | were | is | are | has been | have been | had been)"
HAD = "[has | have | had]"
AND = "[,] (and | as well as | plus)"
DISTINCT = "[different | distinct | separate | unique]"
EXPECTED = "(expected | anticipated | declared | stated)"
TURNOVER = "(credits | activity | amount | turnover | volume | inflows | flows | deposits | receipts)"
MONTHLY = f"{EXPECTED} monthly {TURNOVER}"
DASH = "(- | – | —)"


class Listed(NamedTuple, Generic[T]):
    items: Sequence[T]
    is_choice: bool = False  # "or"
    is_each: bool = False  # "both"


def listed(symbol: Symbol[T]) -> Symbol[Listed[T]]:
    """Two or more of a phrase, as `<name_list>`. `<names>` also allows one."""
    name = symbol.name
    several, any_number = (
        Symbol[Listed[T]](f"{name}_list"),
        Symbol[Listed[T]](f"{name}s" if f"{name}s" not in SYMBOLS else f"any_{name}s"),
    )
    first = f"<first:{name}>"
    several.rule(f"{first} {AND} <last:{name}>")(lambda first, last: Listed((first, last)))
    several.rule(f"{first} [,] or <last:{name}>")(lambda first, last: Listed((first, last), True))
    several.rule(f"{first} , <rest:{name}_list>")(lambda first, rest: rest._replace(items=(first, *rest.items)))
    any_number.rule(first)(lambda first: Listed((first,)))
    any_number.passes(f"[either] <{name}_list>")
    any_number.rule(f"both <rest:{name}_list>")(lambda rest: rest._replace(is_each=True))
    return any_number


def says(name: str) -> Symbol[Says]:
    return Symbol(name, marked)


def mentions(name: str) -> Symbol[Mention]:
    return Symbol(name, marked_mention)


class Noun(NamedTuple):
    plural: bool
    says: Says


class Partial(NamedTuple):
    """A date as it is written. A part that is left out is 0."""

    year: int
    month: int
    day: int


class Route(NamedTuple):
    stops: tuple[s.Who, ...]
    is_back: bool = False  # the last is said to be where it began


class Text(NamedTuple):
    """Clauses that stand apart, and what is said of them all."""

    clauses: tuple[Mention, ...]
    says: Says = ()
    has_fragment: bool = False


# Terminals
NUMBER = Symbol[Decimal]("number")
for _name in ("day_number", "ordinal", "part", "year", "month", "weekday", "recurring_day"):
    Symbol[int](_name)
for _name in ("quoted", "letter", "country_name", "nationality", "indicator", "transaction_id"):
    Symbol[str](_name)
for _name in ("purpose", "reference", "full_name", "occupation", "address", "risk_rating"):
    Symbol[str](_name)
for _name in ("account_id", "name", "customer_name", "doer", "holder", "someone_known"):
    Symbol[s.Who](_name)
Symbol[tuple[str, ...]]("currency_name")
Symbol[tuple[int, int, int]]("numeric_date")
Symbol[tuple[str, ...]]("location")  # a town may have a branch and a cash machine
Symbol[time]("clock")
Symbol[tuple[s.Way]]("inward")
Symbol[s.Label]("label")
Symbol[s.Label]("labels")

# Figures
HEDGE, CAP = Symbol[s.Bound]("hedge"), Symbol[s.Bound]("cap")
CURRENCY = Symbol[str]("currency")
SUM, MONEY, WHOLE_NUMBER, COUNT = (Symbol[s.Figure](name) for name in ("sum", "money", "whole", "count"))
PORTION, SHARE, THRESHOLD = (Symbol[s.Figure](name) for name in ("portion", "share", "threshold"))
AMOUNT = says("amount")

# Time
UNIT, LENGTH, DURATION = Symbol[s.Unit]("unit"), Symbol[s.Duration]("length"), Symbol[s.Duration]("duration")
DATE = Symbol[Partial]("date")
DAY, STRETCH, PERIOD = (Symbol[s.Period](name) for name in ("day", "stretch", "period"))
RANGE, BARE_RANGE = (Symbol[tuple[s.Period, s.Period]](name) for name in ("range", "bare_range"))
ON, WHEN, LAG, ORDER = says("on"), says("when"), says("lag"), says("order")

# Parties
COUNTRY, PLACE = Symbol[str]("country"), Symbol[str]("place")
WHO, OWN = Symbol[s.Who]("who"), Symbol[s.Who]("own")
WHERE, PARTY, SOMEONE, SUBJECT, OBJECT, OWNER = map(says, ("where", "party", "someone", "subject", "object", "owner"))
ROLE, ROLES, IT, PASSIVE = map(says, ("role", "roles", "it", "passive"))
BY, BRANCH, SOLE = map(says, ("by", "branch", "sole"))
ABOUT, ONE_COUNTRY = says("about"), says("one_country")

# Transfers
CHANNEL, ID = Symbol[ChannelKind | s.Label]("channel"), Symbol[str]("id")
NOUN, NOMINAL = (
    Symbol[Noun](name, lambda noun, span: Noun(noun.plural, marked(noun.says, span))) for name in ("noun", "nominal")
)
TOWNS = Symbol[tuple[tuple[str, ...], ...]]("towns")
QUOTE = Symbol[s.Quote]("quote")
KIND, RANK, HOW_MANY = says("kind"), says("rank"), says("how_many")
MOD, OPEN, MODS, ASIDE, TAIL = map(says, ("mod", "open", "mods", "aside", "tail"))
EARLIER, GAPPED, PAID = map(mentions, ("earlier", "gapped", "paid"))
HEAD, PLAIN, ONE, TRANSFERS, ANCHOR = map(mentions, ("head", "plain", "one", "transfers", "anchor"))
MEMBERS = Symbol[tuple[Mention, ...]]("members")

# Verbs and clauses
OFTEN, ALL, NOT_ANY, COMPARISON = map(says, ("often", "all", "not_any", "comparison"))
VERB, STEM, DONE, GO, PARTICLE, ADVERB = map(says, ("verb", "stem", "done", "go", "particle", "adverb"))
STATISTIC, BASIS = Symbol[s.Statistic]("statistic"), mentions("basis")
EXTREMES, ONLY, SUGGESTS, NAMED = map(says, ("extremes", "only", "suggests", "named"))
TRAIT, HOLDING, HOLDINGS, HABITS, PROFILE = map(says, ("trait", "holding", "holdings", "habits", "profile"))
ENTRY, WHOSE = says("entry"), says("whose")
LEVEL = Symbol[str]("level")
PREDICATE, PREDICATES, COMPLEMENT, SUMS_TO, DENIAL = map(
    says, ("predicate", "predicates", "complement", "sums_to", "denial")
)
ACTION, ACTIONS, CLAUSE, FRAMED, CLAUSES = map(mentions, ("action", "actions", "clause", "framed", "clauses"))
FRONT, PATTERN, FACT = says("front"), says("pattern"), says("fact")
HOPS, ID_LABEL, PARTY_LABEL = Symbol[Route]("hops"), says("id_label"), says("party_label")
PRICED = Symbol[tuple[s.Listing, s.Figure]]("priced")
TREND, CHANGE, MORE = (Symbol[s.Comparison](name) for name in ("trend", "change", "more"))
STEPS, LEGS = Symbol[tuple[Mention, ...]]("steps"), Symbol[tuple[Mention, ...]]("legs")
RECORDS_SHOW = says("records_show")
TEXT, SENTENCE = Symbol[Text]("text"), Symbol[Text]("sentence")

_listed: tuple[Symbol[Any], ...] = (
    MOD,
    PRICED,
    PAID,
    MONEY,
    DATE,
    STRETCH,
    COUNTRY,
    PLACE,
    WHO,
    CHANNEL,
    CURRENCY,
    ID,
    QUOTE,
    SYMBOLS["quoted"],
    SYMBOLS["letter"],
    SYMBOLS["recurring_day"],
)
for _symbol in _listed:
    listed(_symbol)
Symbol[bool]("zone").means(True, "utc | gmt", "C-300 sent $1,800 at {09|10}:00 GMT.")
