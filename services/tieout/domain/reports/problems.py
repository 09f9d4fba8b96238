"""Collects what is wrong with a report, and fits text to a form without ever changing it silently."""

import re
import unicodedata
from collections.abc import Sequence

from tieout_contracts.reports import Problem, ProblemKind

_MOST_NAMED = 5
_PLAIN_PUNCTUATION = str.maketrans({"“": '"', "”": '"', "‘": "'", "’": "'", "–": "-", "—": "-", "…": "..."})
_SPACE_IN_A_LINE = re.compile(r"[^\S\n]+")


def listed(names: Sequence[str], most: int = _MOST_NAMED) -> str:
    """'A, B and C', with a count in place of the rest."""
    shown = [*names[:most], f"{len(names) - most:,} more"] if len(names) > most else names
    return f"{', '.join(shown[:-1])} and {shown[-1]}" if len(shown) > 1 else "".join(shown)


class Problems:
    def __init__(self, *, ascii_only: bool = False) -> None:
        self._ascii_only = ascii_only
        self._found: dict[Problem, None] = {}

    @property
    def found(self) -> tuple[Problem, ...]:
        return tuple(self._found)

    def block(self, field: str, kind: ProblemKind, message: str) -> None:
        self._found[Problem(field=field, kind=kind, message=message, blocks=True)] = None

    def mention(self, field: str, kind: ProblemKind, message: str) -> None:
        self._found[Problem(field=field, kind=kind, message=message, blocks=False)] = None

    def line(self, field: str, text: str, most: int | None = None) -> str:
        """On one line. One that is too long is left out, since a cut name or number would be another."""
        text = " ".join(self.paragraphs(field, text).split())
        return text if most is None or self.fits(field, text, most) else ""

    def needed(self, field: str, text: str, most: int | None = None) -> str:
        if not text.strip():
            self.block(field, ProblemKind.MISSING, "The form needs it.")
        return self.line(field, text, most)

    def fits(self, field: str, text: str, most: int) -> bool:
        if len(text) > most:
            self.block(field, ProblemKind.TOO_LONG, f"It has {len(text):,} characters, and the form takes {most:,}.")
        return len(text) <= most

    def paragraphs(self, field: str, text: str) -> str:
        text = _SPACE_IN_A_LINE.sub(" ", "\n".join(text.translate(_PLAIN_PUNCTUATION).splitlines())).strip()
        if replaced := {each: self._in_place_of(each) for each in sorted(set(text)) if not self._is_carried(each)}:
            changes = [f"U+{ord(old):04X} is written as '{new}'" for old, new in replaced.items()]
            spoils_a_name = field.endswith("name") and any(
                old.isalpha() and new == "?" for old, new in replaced.items()
            )
            note = self.block if spoils_a_name else self.mention
            note(field, ProblemKind.CHARACTERS, f"The form cannot carry some characters: {listed(changes)}.")
        return text.translate(str.maketrans(replaced)) if replaced else text

    def _is_carried(self, character: str) -> bool:
        return character == "\n" or (character.isprintable() and (character.isascii() or not self._ascii_only))

    @staticmethod
    def _in_place_of(character: str) -> str:
        if unicodedata.category(character) == "Cf":  # invisible, such as a soft hyphen
            return ""
        bare = unicodedata.normalize("NFKD", character).encode("ascii", "ignore").decode()
        return bare if bare and bare.isprintable() else "?"
