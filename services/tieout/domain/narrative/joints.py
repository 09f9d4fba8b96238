"""The words at which a sentence may be cut, and those that bind it together."""

from tieout.domain.english.doubts import RESCOPING, REVERSING

CONTRASTS = frozenset((";", "but", "although", "though", "whereas", "while", "whilst", "yet"))
JOINERS = CONTRASTS | {"and", "because", "as", "so", ":", "–", "—"}
PREPOSITIONS = frozenset(("in", "on", "at", "to", "from", "for", "by", "with", "via", "into", "through", "during"))
PAUSES = frozenset((",", "(", "–", "—"))
OPENS_A_PHRASE = PREPOSITIONS | PAUSES | {"as", "totalling", "totaling", "between", "over", "across", "and", "."}
NEVER_COLOUR = REVERSING | RESCOPING
ALTERS_A_FIGURE = RESCOPING | frozenset(
    ("or", "any", "each", "per", "a", "apiece", "every", "short", "less", "more", "times", "%", "'s", "of")
)
BEFORE_A_FIGURE = frozenset(("than", "of", "and", "or", "between", "the", "a", "an", "every", "each", "per", "-", "–"))
BEFORE_A_NOUN = frozenset(("a", "an", "the", "his", "her", "its", "their", "these", "those", "this", "that", "another"))
RANKS = frozenset(("first", "last", "but", "other", "next", "latter", "former", "remaining", "further"))
SUBJECTS = frozenset(("he", "she", "it", "they", "we", "i", "there"))
LEADS = frozenset((",", "that", "when", "where", "after", "before", "since"))
AUXILIARIES = frozenset(("is", "are", "was", "were", "has", "have", "had", "been"))
RELATIVES = frozenset(("which", "who", "whom", "whose", "where", "when"))
OPENS_AN_ASIDE = RELATIVES | frozenset(
    ("after", "before", "following", "since", "until", "till", "having", "because", "against", "unlike")
)
BEFORE_AN_ACCOUNT = frozenset(("account", "number", "no", ".", ",", "#", "his", "her", "its", "the", "own", "other"))
_TRANSFERS = """
checks cheques credits debits deposits installments instalments lodgements payments purchases receipts remittances
transactions transfers wires withdrawals
"""
TRANSFERS = frozenset(_TRANSFERS.split())
