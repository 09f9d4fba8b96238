"""What a model is told. All that varies comes last, so that a server can cache the rest."""

from collections.abc import Iterable, Mapping, Sequence
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple

import yaml

from tieout.runtime.chat import ChatMessage
from tieout.writer.default import worded
from tieout.writer.items import Brief, Item
from tieout_contracts.casework import CheckedSentence
from tieout_contracts.proof import ProofError

MOST_ERRORS_SENT = 3
_PROBLEMS = {
    "false": "is contradicted by the ledger",
    "unreadable": "cannot be checked; use the fact's own words",
    "uncited": "rests on transfers that are not in the fact",
}


class Instructions(NamedTuple):
    system: str
    examples: tuple[ChatMessage, ...]

    @classmethod
    def named(cls, name: str) -> "Instructions":
        fixed = yaml.safe_load(Path(__file__).with_name(f"{name}.yaml").read_bytes())
        return cls(fixed["system"], tuple(ChatMessage(**example) for example in fixed["examples"]))

    @property
    def version(self) -> str:
        """Raise the number when the layout of the facts changes; the digest follows the fixed text by itself."""
        return "3-" + sha256(repr(tuple(self)).encode()).hexdigest()[:8]


LINES, PROSE, RESTATING = map(Instructions.named, ("prompt", "prose", "restating"))

Facts = Mapping[int, str]  # by place in the outline


def facts_of(items: Sequence[Item], brief: Brief) -> Facts:
    """Only those about transfers that quote nothing, so that no name, reference or reason can instruct the model."""
    texts = {
        place: worded(item, brief).text for place, item in enumerate(items) if item.cited and item.statement.groups
    }
    return {place: text for place, text in texts.items() if "“" not in text}


def for_draft(facts: Facts) -> str:
    return "\n".join(_numbered(facts, facts))


def for_prose(facts: Facts, note: str = "", problems: Sequence[str] = ()) -> str:
    again = ["Your note:", note, "Rejected:", *problems, "Write the whole note again."] if problems else []
    return "\n".join(["Facts:", *facts.values(), *again])


def for_repair(facts: Facts, rejected: Sequence[CheckedSentence]) -> str:
    lines = []
    for sentence in rejected:
        problems = "; ".join(map(_problem, sentence.errors[:MOST_ERRORS_SENT]))
        lines += [*_numbered(sentence.sources, facts), f"Rejected: {sentence.text}", f"Problem: {problems}"]
    handles = ", ".join("+".join(f"F{place + 1}" for place in each.sources) for each in rejected)
    return "\n".join([*lines, f"Write {handles} again."])


def _problem(error: ProofError) -> str:
    """The verifier's own message may quote the ledger, so only the model's words go back."""
    return f"{f'“{error.claimed}”' if error.claimed else 'the sentence'} {_PROBLEMS[error.kind]}"


def _numbered(places: Iterable[int], facts: Facts) -> list[str]:
    return [f"F{place + 1} {facts[place]}" for place in places if place in facts]
