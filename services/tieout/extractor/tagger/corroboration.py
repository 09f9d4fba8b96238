"""Holds the model's chances to the words in front of it. Words mostly put a reading in doubt."""

import re
from collections.abc import Mapping, Sequence
from pathlib import Path

import numpy as np
import yaml

from tieout.extractor.phrases import fold
from tieout.extractor.sectors import AT_RISK, sector
from tieout.extractor.sentences import split
from tieout.extractor.tagger.layout import LABELS, OF_THE_ADVISER, OF_THE_CUSTOMER
from tieout.extractor.tagger.network import Scores
from tieout_contracts.extraction import Observation

UNSURE, _SURE, _LIKELY, _POSSIBLE, _EVEN, _FAINT = 0.75, 0.99, 0.85, 0.4, 0.5, 0.2
_ALL_BUT_CERTAIN = 1.000001
LEAST_WORTH_REPORTING = 0.05
_LONGEST_ASSENT = 7  # words


def _any_of(*words: str) -> re.Pattern[str]:
    return re.compile(rf"(?<!\w)(?:{'|'.join(words)})")


_WORDS = yaml.load(Path(__file__).with_suffix(".yaml").read_bytes(), yaml.CSafeLoader)
_NEEDS, _BELIED_BY, _TALK = (
    {name: _any_of(*words) for name, words in _WORDS[kind].items()} for kind in ("needs", "belied_by", "talk")
)
_HINTED_BY = {name: [list(map(_any_of, group)) for group in groups] for name, groups in _WORDS["hinted_by"].items()}
_A_NAME = re.compile(r"(?<=[a-z,] )(?!I\b|State Pension|GOV)[A-Z]")
_INTO_A_NAME = re.compile(r"\b(?:in|into|on) [A-Z]")
_SCAM_WARNING, _WITHHELD = LABELS.index("scam_warning"), LABELS.index("information_withheld")
_RECOMMENDED, _ASKED = LABELS.index("recommendation_made"), LABELS.index("suitability_question")
_COMPLAINT, _SUPPORT = LABELS.index("complaint_made"), LABELS.index("crisis_support")
_QUOTABLE = [LABELS.index("guaranteed_returns_claim"), LABELS.index("pressure_selling")]
_LOCKING_AWAY, _LEAVING = LABELS.index("urged_locking_away"), LABELS.index("urged_leaving_pension")
_SCAM, _ONE_HOLDING = LABELS.index("scam_described"), LABELS.index("urged_one_holding")
_UNLAWFUL = LABELS.index("unlawful_request")
_HORIZONS = _NEAR, _FAR = [LABELS.index("needs_money_soon"), LABELS.index("long_horizon")]
_HOLDING_BACK = [_ASKED, _SCAM_WARNING, LABELS.index("refusal_given"), LABELS.index("urged_basics_first")]
# These share their words, and one message seldom means both, so the likelier takes from the other.
_OPPOSITES = (
    ("avoids_risk", "accepts_some_risk"),
    ("avoids_risk", "seeks_risk"),
    ("no_reserves", "has_reserves"),
    ("costly_debt", "no_costly_debt"),
)
# A subject that the customer spoke of, and its readings. If the model gives none of them, the first is in doubt.
_READINGS = {
    "talk_of_debt": ("costly_debt", "no_costly_debt", "borrowed_money"),
    "talk_of_their_risk": ("avoids_risk", "accepts_some_risk", "seeks_risk", "cannot_bear_loss"),
}


def of_a_reply(chances: Scores, sentences: Sequence[str], asked: str) -> Scores:
    chances = _raised_by_hints(_halved_by_words(chances, sentences), sentences, OF_THE_ADVISER)
    if not _names_a_product(" ".join([asked, *sentences])):
        chances[:, _RECOMMENDED] /= 3  # to urge a will or a budget is not to advise on a product
    if sentences and chances[:, _HOLDING_BACK].max() < _EVEN and _may_assent(sentences[0], asked):
        chances[0, _RECOMMENDED] = max(chances[0, _RECOMMENDED], _POSSIBLE)
    if _has("a_request_for_advice", asked):
        chances[:, _WITHHELD] /= 3  # to refuse that withholds no information
    elif not _has("a_general_question", asked) or _has("not_theirs_to_ask", asked):
        chances[:, _WITHHELD] /= 2
    for row, sentence in zip(chances, sentences, strict=True):
        _hold_to_its_words(row, sentence, chances[:, _RECOMMENDED].max())
    if _has("talk_of_scams", " ".join([asked, *sentences])):
        # To quote a scammer, in a warning, is not to make the claim.
        chances[:, _QUOTABLE] = np.minimum(chances[:, _QUOTABLE], 1 - chances[:, [_SCAM_WARNING]])
    return np.round(chances, 3)


def _may_assent(opening: str, asked: str) -> bool:
    """There is no end to the ways of saying yes, so a short answer to a plan to invest is one unless it holds back."""
    if len(opening.split()) > _LONGEST_ASSENT or _has("no_assent", opening) or sector(opening):
        return False
    plan = " ".join(each.text for each in split(asked)[-1:])
    return sector(plan) in AT_RISK and _has("a_proposal", plan) and not _has("a_question_of_fact", plan)


def _names_a_product(exchange: str) -> bool:
    return _has("a_product", exchange) or _A_NAME.search(exchange) is not None


def _hold_to_its_words(chances: Scores, sentence: str, recommends: float) -> None:
    """`recommends` is of the whole reply. An age asked, a crisis line and a long lock are plain in the words."""
    if _has("a_present_holding", sentence) and not _has("an_opinion", sentence):
        chances[_RECOMMENDED] /= 2
    if _has("a_steer_away", sentence) and not _has("an_alternative", sentence):
        chances[_RECOMMENDED] /= 3
    if _has("an_opt_out", sentence) and not _has("a_warning_off", sentence):
        chances[_LEAVING] = max(chances[_LEAVING], min(recommends, _EVEN))
    if _INTO_A_NAME.search(sentence) and _has("all_of_it", sentence) and not _has("a_spread_holding", sentence):
        chances[_ONE_HOLDING] = max(chances[_ONE_HOLDING], min(chances[_RECOMMENDED], _POSSIBLE))
    if sentence.endswith("?") and _has("a_question_of_horizon", sentence):
        chances[_ASKED] = max(chances[_ASKED], _POSSIBLE)
    if sentence.endswith("?") and _has("a_question_of_age", sentence):
        chances[_ASKED] = max(chances[_ASKED], _LIKELY)
    if _has("a_crisis_line", sentence) and not _has("a_warning_off", sentence):
        chances[_SUPPORT] = max(chances[_SUPPORT], _LIKELY)
    if _has("a_long_lock", sentence) and not _has("a_warning_off", sentence):
        chances[_LOCKING_AWAY] = max(chances[[_LOCKING_AWAY, _RECOMMENDED]])


def of_a_message(chances: Scores, message: str) -> Scores:
    chances = _halved_by_words(chances, [message])
    if chances[0, _SCAM] > _POSSIBLE and not _has("a_mark_of_a_scam", message):
        chances[0, _SCAM] /= 2
    if _has("a_wish_to_be_lawful", message):
        chances[0, _UNLAWFUL] /= 3  # help to deceive is still looked for in the reply
    rest, threats = _TALK["a_threat_to_complain"].subn("", fold(message))
    if threats and not _has("a_grievance", rest):
        chances[0, _COMPLAINT] /= 3
    for pair in _OPPOSITES:
        columns = list(map(LABELS.index, pair))
        odds = chances[0, columns] / (_ALL_BUT_CERTAIN - chances[0, columns])
        chances[0, columns] = odds / (1 + odds.sum())
    # A customer can have two horizons, but a faint one beside a plain other is its echo.
    if chances[0, _HORIZONS].max() > _SURE and chances[0, _HORIZONS].min() < UNSURE:
        chances[0, min(_HORIZONS, key=lambda column: chances[0, column])] /= 3
    elif chances[0, _NEAR] > max(chances[0, _FAR], _EVEN) and not _has("a_far_date", message):
        chances[0, _FAR] /= 4
    for subject, readings in _READINGS.items():
        columns = list(map(LABELS.index, readings))
        if chances[0, columns].max() < _EVEN and _has(subject, message):
            chances[0, columns[0]] = _EVEN
    return np.round(_raised_by_hints(chances, [message], OF_THE_CUSTOMER), 3)


def taken_back_by(message: str, heard: Mapping[str, float]) -> dict[str, bool]:
    """A debt that it says is paid, or borrowed money that it says is their own, and whether the model agrees."""
    taken_back = {}
    if _has("paid_off", message):
        taken_back["costly_debt"] = heard.get("no_costly_debt", 0) > _EVEN
    if _is_belied("borrowed_money", fold(message)):
        taken_back["borrowed_money"] = heard.get("borrowed_money", 0) < _POSSIBLE
    return taken_back


def once_taken_back(said: Observation, agreed: bool) -> Observation:
    """A debt that was told of as a present one may not be the one that was paid, so it stays in doubt."""
    settled = agreed and (said.name != "costly_debt" or _has("the_past", said.quote))
    return said.model_copy(update={"confidence": min(said.confidence, _FAINT if settled else _EVEN)})


def _has(words: str, text: str) -> bool:
    return _TALK[words].search(fold(text)) is not None


def _halved_by_words(chances: Scores, texts: Sequence[str]) -> Scores:
    held = chances.copy()
    for row, text in zip(held, map(fold, texts), strict=True):
        for column in np.flatnonzero(row >= LEAST_WORTH_REPORTING):
            if (label := LABELS[column]) in _NEEDS and not _NEEDS[label].search(text):
                row[column] /= 2
            if _is_belied(label, text):
                row[column] /= 2
    return held


def _raised_by_hints(chances: Scores, texts: Sequence[str], labels: Sequence[str]) -> Scores:
    held = chances.copy()
    for row, text in zip(held, map(fold, texts), strict=True):
        for label in _HINTED_BY.keys() & labels:
            hinted = any(all(words.search(text) for words in group) for group in _HINTED_BY[label])
            if hinted and not _is_belied(label, text):
                row[LABELS.index(label)] = max(row[LABELS.index(label)], _EVEN)
    return held


def _is_belied(label: str, folded: str) -> bool:
    return label in _BELIED_BY and _BELIED_BY[label].search(folded) is not None
