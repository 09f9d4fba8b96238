"""Parties, branches and accounts that the ledger does not have, so that a sentence which gives one can be refuted."""

import re
from collections.abc import Collection, Iterator, Mapping, Sequence

from tieout.domain.proof.grammar.engine import Found, Tokens
from tieout.domain.proof.grammar.names import known_words, of_scene
from tieout.domain.proof.grammar.setting import Setting
from tieout_contracts.statements import Account, Named

_NAME = r"[A-ZÀ-Þ][\w'’-]+"
_PARTY = re.compile(rf"(?<=\bfrom |..\bto ){_NAME}(?: (?:& )?{_NAME}){{1,5}}")
_BRANCH = re.compile(rf"(?<=\bthe |\bour ){_NAME}(?: {_NAME})?(?= branch\b)")
_BEFORE_A_TOWN = ("[0-9] in", "[0-9] at", "cash in", "cash at", "made in", "drawn in", "machine in", "ATM in")
_TOWN = re.compile(rf"(?:{'|'.join(f'(?<={words} )' for words in _BEFORE_A_TOWN)}){_NAME}(?: {_NAME})?")
_CASH = re.compile(r"\b(cash|withdr[ae]w|deposit)", re.IGNORECASE)
_COMMON = frozenset(("ltd", "limited", "llc", "inc", "gmbh", "co", "services", "trading", "group", "holdings", "&"))


def with_strangers(tokens: Tokens, setting: Setting) -> Tokens:
    """A name that shares a word with one in the ledger may be the same, spelt another way, and is left alone."""
    starts, ends = ({span[side]: place + side for place, span in enumerate(tokens.spans)} for side in (0, 1))
    terminals = list(tokens.terminals)
    for pattern in (_PARTY, _BRANCH, *([_TOWN] if _CASH.search(setting.text) else [])):
        for match in pattern.finditer(setting.text):
            if (start := starts.get(match.start())) is None or (end := ends.get(match.end())) is None:
                continue
            words = {*tokens.words[start:end]} - _COMMON
            if (
                not any(terminals[start:end])
                and words - known_words()
                and words.isdisjoint(of_scene(setting.scene).words)
            ):
                found = ("name", Named(match[0])) if pattern is _PARTY else ("location", (match[0],))
                terminals[start] = {found[0]: [(found[1], end)]}
    return tokens._replace(terminals=[*_with_mistyped_accounts(tokens.words, terminals, setting.scene.own)])


def _with_mistyped_accounts(
    words: Sequence[str], terminals: Sequence[Mapping[str, Found]], own: Collection[str]
) -> Iterator[Mapping[str, Found]]:
    """The digits of one of the customer's, in another order."""
    for place, (word, found) in enumerate(zip(words, terminals, strict=True)):
        is_one = len(word) > 6 and "account_id" not in found and sorted(word) in map(sorted, own)
        yield {"account_id": [(Account(word), place + 1)]} if is_one and word.isdigit() else found
