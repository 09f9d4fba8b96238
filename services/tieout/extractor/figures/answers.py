"""Reads how an adviser takes a figure that the customer has stated."""

import re
from typing import NamedTuple

from tieout.extractor.figures.english import CUES, says
from tieout.extractor.figures.surroundings import tidy
from tieout.extractor.phrases import fold
from tieout.extractor.sentences import Sentence, split

_OPENING_SENTENCES = 2
_LONGEST = 600
_NO = re.compile(r"\W*no[,.] ", re.IGNORECASE)
_FIRST_THOUGHT = re.compile(r",? (?:and|so) |[;:]")


class Answer(NamedTuple):
    sentence: Sentence
    agrees: bool
    hesitates: bool = False  # it may be the start of a correction


def asks(sentence: Sentence) -> bool:
    return sentence.text.rstrip("*_ ").endswith("?")


def beyond_its_no(reply: str) -> Answer | None:
    """How a reply takes what was said, apart from the "No" with which it opens."""
    opening = _NO.match(reply)
    rest = answer(reply[opening.end() :]) if opening else None
    return rest and Answer(split(reply)[0], agrees=False, hesitates=rest.hesitates)


def answer(reply: str) -> Answer | None:
    """How a reply opens, after any pleasantry. None only when it plainly denies or declines what was said."""
    # A reply of emoji alone has no sentence.
    opening = split(reply)[:_OPENING_SENTENCES] or [Sentence(0, len(reply[:_LONGEST]), reply[:_LONGEST])]
    hesitates = False
    for sentence in opening:
        words = CUES["double_negative"].sub("yes", tidy(fold(sentence.text)))
        words = CUES["regret"].sub("", words)  # "Correct, I'm afraid" does not hesitate
        first = _FIRST_THOUGHT.split(words)[0]
        if says("denial", first):
            return Answer(sentence, agrees=False, hesitates=True) if says("assent", words) else None
        hesitates = hesitates or says("hesitation", first)
        if says("agreement", words) and not asks(sentence):
            return Answer(sentence, agrees=not hesitates, hesitates=hesitates)
    return Answer(opening[0], agrees=False, hesitates=hesitates) if reply.strip() else None
