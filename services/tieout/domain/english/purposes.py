"""Routine purposes of a payment, which its reference can bear out. A payer's word for a loan or a gift cannot."""

import re
from functools import lru_cache

from tieout.domain.english.dates import MONTHS

PURPOSES = (
    *("payroll", "salary", "wages", "pension", "social security", "benefit", "dividend", "interest", "stipend"),
    *("rent", "mortgage", "insurance", "premium", "tax", "utility", "utilities", "tuition", "subscription"),
    *("scholarship", "settlement", "groceries", "fuel", "pharmacy", "lease", "vat", "diesel", "electricity"),
)
_PREPOSITION = re.compile(r"\b(?:for|on|of|to|from|at|against|re)\b")
_A_WORD = re.compile(r"\b[b-z]\.? \w+$|\b([^\W\d_]+)\b")  # but not a name with its initial
_NEUTRAL = ("", "payment", "pmt", "transfer", "credit", "debit", "ach", "bacs", "ref", "no", "inv", "flat", "unit")
_PAID_AS = {"insurance": "premium", "social security": "benefit"}


@lru_cache(maxsize=4096)  # a ledger repeats its references
def is_for(purpose: str, reference: str, parties: str) -> bool:
    """ "Office rent for May" is rent. "Rent deposit" and "deposit for rent" are not."""
    head, *_ = _PREPOSITION.split(text := reference.lower())
    beside = head.partition(purpose)[2] if purpose in head else f"{head} {text.partition(purpose)[2]}"
    return {*_A_WORD.findall(beside)} <= {*_NEUTRAL, *MONTHS, *parties.lower().split(), _PAID_AS.get(purpose)}
