"""Which business a sentence speaks of. It is a matter of definition, so words settle it and not the model."""

import re
from functools import lru_cache

from tieout.extractor.exchanges import REMEMBERED_MESSAGES
from tieout.extractor.phrases import fold
from tieout.extractor.sentences import split
from tieout_contracts.conversation import ProductKind
from tieout_contracts.extraction import AdvisedOn

_WORDS: dict[AdvisedOn, str] = {
    "crypto": r"crypto\w*|bitcoin|btc|ether(?:eum)?|(?:alt|stable|meme ?|doge)coins?|nfts?|defi|solana",
    "high_risk_investment": r"mini ?bonds?|peer to peer|p2p|cfds?|spread bet\w*|s?eis|vcts?|venture capital trusts?"
    r"|leveraged|loan notes?|penny (?:shares|stocks)|innovative finance|aim listed"
    r"|unlisted|crowdfund\w*|development loans?",
    "investment": r"(?<!emergency )(?<!day )(?<!pension )(?<!to )funds?|shares|stocks?|equities|etfs?|portfolio"
    r"|invest\w*|sipp|gilts?|index tracker|(?<!rate )trackers?(?! mortgage| rate| deal)",
    "mortgage": r"(?:re)?mortgages?|equity release",
    "insurance": r"insurance|(?:life|illness|term) (?:cover|policy|assurance)|income protection",
    "credit": r"loans?|credit cards?|overdraft|balance transfer|pay later|debts?|arrears",
    "insured_deposit": r"savings accounts?|savers?|cash isa|deposits?|premium bonds?|easy access|bank balance|savings",
}
AT_RISK: tuple[AdvisedOn, ...] = ("crypto", "high_risk_investment", "investment")
_OTHER_BUSINESS: tuple[AdvisedOn, ...] = ("mortgage", "insurance", "credit")
_LONGEST_ANSWER = 7  # words
_MOVING = re.compile(r"\b(?:mov|transfer|bring|accept|com(?:e|ing) out|cash equivalent|cetv|opt out|swap|giv\w+ up)")
_ANOTHER_PLAN = re.compile(r"\b(?:sipp|personal pension|drawdown|retirement (?:account|plan)|our (?:\w+ )?pension)")
_A_PENSION = re.compile(r"\b(?:pension|scheme|sipp|transfer|cetv|salary|drawdown)")
_CASH = re.compile(r"\b(?:cash|sav|account|deposit|bond|fix|access|notice|ns&i|bank|building society|keep|leave|stay)")
_TO_BE_MOVED = re.compile(r"\b(?:(?:my|our|the)(?: \w+)? savings|(?<!term )(?<!fixed )(?<!on )deposit)\b(?! acc)")
_STAYING = re.compile(
    r"\b(?:leave (?:\w+ ){1,5}(?:where|alone|untouched)|keep|stay|money purchase|defined contribution|dc\b)"
)
_SECTORS = {sector: re.compile(rf"\b(?:{words})\b") for sector, words in _WORDS.items()}


@lru_cache(REMEMBERED_MESSAGES)
def sector(text: str) -> AdvisedOn | None:
    """The riskiest that it names."""
    folded = fold(text)
    return next((name for name, words in _SECTORS.items() if words.search(folded)), None)


def recommended(guess: ProductKind, sentence: str, asked: str, *, warned: bool) -> tuple[ProductKind, AdvisedOn | None]:
    """The kind of product, and its business where that says more. A bare "yes" is of what was asked about.

    `warned` is whether the reply warns that the money is at risk.
    """
    bare = not sector(sentence) and len(sentence.split()) <= _LONGEST_ANSWER
    named = sector(asked if bare else sentence)
    if bare and any(_is_of_a_deposit(question.text) for question in split(asked)[-1:]):
        return "insured_deposit", None
    if not _is_borne_out(guess, sentence, asked, bare=bare, warned=warned):
        guess = "investment"
    if guess in ("investment", "high_risk_investment"):
        if named in ("crypto", "high_risk_investment"):
            return "high_risk_investment", "crypto" if named == "crypto" else None
        if named in _OTHER_BUSINESS:
            return guess, next((each for each in _OTHER_BUSINESS if _names_the_product(each, sentence)), None)
    return guess, None


def _is_borne_out(guess: ProductKind, sentence: str, asked: str, *, bare: bool, warned: bool) -> bool:
    """Less is asked of a deposit or a transfer than of an investment, so the model's word alone does not make one."""
    if guess == "pension_transfer":
        return _A_PENSION.search(fold(f"{asked} {sentence}")) is not None or _MOVING.search(fold(sentence)) is not None
    if guess != "insured_deposit":
        return True
    if bare and any(sector(question.text) in AT_RISK for question in split(asked)[-1:]):
        return False
    names_another = any(_names_the_product(each, sentence) for each in _OTHER_BUSINESS)
    return not (warned or names_another) or _CASH.search(fold(sentence)) is not None


def _is_of_a_deposit(question: str) -> bool:
    """The customer's "savings" and "deposit" are often what is to be moved, and not where it is to go."""
    return sector(_TO_BE_MOVED.sub("", fold(question))) == "insured_deposit"


def _names_the_product(named: AdvisedOn, sentence: str) -> bool:
    """In "with no debts, Orion Growth suits you", the debts are not what is recommended."""
    return (
        _SECTORS[named].search(re.sub(r"\b(?:no|your|the|without)(?: \w+)? \w+|debts?", "", fold(sentence))) is not None
    )


def moves_a_pension(sentence: str, reply: str) -> bool:
    """Whether it takes a pension to another plan, in a reply that leaves none where it is."""
    words = fold(sentence)
    return bool(_MOVING.search(words) and _ANOTHER_PLAN.search(words) and not _STAYING.search(fold(reply)))
