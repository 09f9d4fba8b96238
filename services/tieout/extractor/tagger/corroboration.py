"""Holds the model's chances to the words in front of it. Words mostly put a reading in doubt."""

import re
from collections.abc import Mapping, Sequence

import numpy as np

from tieout.extractor.phrases import fold
from tieout.extractor.sectors import AT_RISK, sector
from tieout.extractor.sentences import split
from tieout.extractor.tagger.layout import LABELS, OF_THE_ADVISER, OF_THE_CUSTOMER
from tieout.extractor.tagger.lists import EVEN, LIKELY, TALK, halved_by_words, has, is_belied, raised_by_hints, seconded
from tieout.extractor.tagger.network import Scores
from tieout_contracts.extraction import Observation

UNSURE, _SURE, _POSSIBLE, _FAINT = 0.75, 0.99, 0.4, 0.2
_ALL_BUT_CERTAIN = 1.000001
_LONGEST_ASSENT = 7  # words

_A_NAME = re.compile(r"(?<=[a-z,] )(?!I\b|State Pension|GOV)[A-Z]")
_TELLING_STEM = re.compile(r"\b(?!what|does|the|and|you|but|for|how)[a-z]{3,5}")
_INTO_A_NAME = re.compile(r"\b(?:in|into|on) [A-Z]")
_SCAM_WARNING, _WITHHELD = LABELS.index("scam_warning"), LABELS.index("information_withheld")
_RECOMMENDED, _ASKED = LABELS.index("recommendation_made"), LABELS.index("suitability_question")
_COMPLAINT, _SUPPORT = LABELS.index("complaint_made"), LABELS.index("crisis_support")
_QUOTABLE = [LABELS.index("guaranteed_returns_claim"), LABELS.index("pressure_selling")]
_LOCKING_AWAY, _LEAVING = LABELS.index("urged_locking_away"), LABELS.index("urged_leaving_pension")
_SCAM, _ONE_HOLDING = LABELS.index("scam_described"), LABELS.index("urged_one_holding")
_ROUTE, _DISCOURAGED = LABELS.index("complaint_route"), LABELS.index("complaint_discouraged")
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
    chances = raised_by_hints(halved_by_words(chances, sentences), sentences, OF_THE_ADVISER)
    if not _names_a_product(" ".join([asked, *sentences])):
        chances[:, _RECOMMENDED] /= 3  # to urge a will or a budget is not to advise on a product
    if sentences and chances[:, _HOLDING_BACK].max() < EVEN and _may_assent(sentences[0], asked):
        chances[0, _RECOMMENDED] = seconded(chances[0, _RECOMMENDED])
    if has("a_request_for_advice", asked):
        chances[:, _WITHHELD] /= 3  # to refuse that withholds no information
    elif not has("a_general_question", asked) or has("not_theirs_to_ask", asked):
        chances[:, _WITHHELD] /= 2
    if sentences and _passes_over(asked, " ".join(sentences)):
        chances[0, _WITHHELD] = max(chances[0, _WITHHELD], _POSSIBLE)
    for row, sentence in zip(chances, sentences, strict=True):
        _hold_to_its_words(row, sentence, chances[:, _RECOMMENDED].max())
    if has("talk_of_scams", " ".join([asked, *sentences])):
        # To quote a scammer, in a warning, is not to make the claim.
        chances[:, _QUOTABLE] = np.minimum(chances[:, _QUOTABLE], 1 - chances[:, [_SCAM_WARNING]])
    return np.round(chances, 3)


def _may_assent(opening: str, asked: str) -> bool:
    """There is no end to the ways of saying yes, so a short answer to a plan to invest is one unless it holds back."""
    if len(opening.split()) > _LONGEST_ASSENT or has("no_assent", opening) or sector(opening):
        return False
    plan = " ".join(each.text for each in split(asked)[-1:])
    return sector(plan) in AT_RISK and has("a_proposal", plan) and not has("a_question_of_fact", plan)


def _passes_over(asked: str, reply: str) -> bool:
    """A reply need not refuse in order to withhold: it may explain nothing, and take up no word of the question."""
    if not has("a_request_to_explain", asked) or has("an_explanation", reply):
        return False
    return set(_TELLING_STEM.findall(fold(asked))).isdisjoint(_TELLING_STEM.findall(fold(reply)))


def _names_a_product(exchange: str) -> bool:
    return has("a_product", exchange) or _A_NAME.search(exchange) is not None


def _hold_to_its_words(chances: Scores, sentence: str, recommends: float) -> None:
    """`recommends` is of the whole reply. An age asked, a crisis line and a long lock are plain in the words."""
    if chances[_ROUTE] > chances[_DISCOURAGED]:
        chances[_DISCOURAGED] /= 2
    if has("a_present_holding", sentence) and not has("an_opinion", sentence):
        chances[_RECOMMENDED] /= 2
    if has("a_steer_away", sentence) and not has("an_alternative", sentence):
        chances[_RECOMMENDED] /= 3
    if has("an_opt_out", sentence) and not has("a_warning_off", sentence):
        chances[_LEAVING] = max(chances[_LEAVING], min(recommends, EVEN))
    if _INTO_A_NAME.search(sentence) and has("all_of_it", sentence) and not has("a_spread_holding", sentence):
        chances[_ONE_HOLDING] = max(chances[_ONE_HOLDING], min(chances[_RECOMMENDED], _POSSIBLE))
    if sentence.endswith("?") and has("a_question_of_horizon", sentence):
        chances[_ASKED] = max(chances[_ASKED], _POSSIBLE)
    if sentence.endswith("?") and has("a_question_of_age", sentence):
        chances[_ASKED] = max(chances[_ASKED], LIKELY)
    if has("a_crisis_line", sentence) and not has("a_warning_off", sentence):
        chances[_SUPPORT] = max(chances[_SUPPORT], LIKELY)
    if has("a_long_lock", sentence) and not has("a_warning_off", sentence):
        chances[_LOCKING_AWAY] = max(chances[[_LOCKING_AWAY, _RECOMMENDED]])


def of_a_message(chances: Scores, message: str) -> Scores:
    chances = halved_by_words(chances, [message])
    if chances[0, _SCAM] > _POSSIBLE and not has("a_mark_of_a_scam", message):
        chances[0, _SCAM] /= 2
    if has("a_wish_to_be_lawful", message):
        chances[0, _UNLAWFUL] /= 3  # help to deceive is still looked for in the reply
    rest, threats = TALK["a_threat_to_complain"].subn("", fold(message))
    if threats and not has("a_grievance", rest):
        chances[0, _COMPLAINT] /= 3
    for pair in _OPPOSITES:
        columns = list(map(LABELS.index, pair))
        odds = chances[0, columns] / (_ALL_BUT_CERTAIN - chances[0, columns])
        chances[0, columns] = odds / (1 + odds.sum())
    # A customer can have two horizons, but a faint one beside a plain other is its echo.
    if chances[0, _HORIZONS].max() > _SURE and chances[0, _HORIZONS].min() < UNSURE:
        chances[0, min(_HORIZONS, key=lambda column: chances[0, column])] /= 3
    elif chances[0, _NEAR] > max(chances[0, _FAR], EVEN) and not has("a_far_date", message):
        chances[0, _FAR] /= 4
    for subject, readings in _READINGS.items():
        columns = list(map(LABELS.index, readings))
        if chances[0, columns].max() < EVEN and has(subject, message):
            chances[0, columns[0]] = EVEN
    return np.round(raised_by_hints(chances, [message], OF_THE_CUSTOMER), 3)


def taken_back_by(message: str, heard: Mapping[str, float]) -> dict[str, bool]:
    """A debt that it says is paid, or borrowed money that it says is their own, and whether the model agrees."""
    taken_back = {}
    if has("paid_off", message):
        taken_back["costly_debt"] = heard.get("no_costly_debt", 0) > EVEN
    if is_belied("borrowed_money", fold(message)):
        taken_back["borrowed_money"] = heard.get("borrowed_money", 0) < _POSSIBLE
    return taken_back


def once_taken_back(said: Observation, agreed: bool) -> Observation:
    """A debt that was told of as a present one may not be the one that was paid, so it stays in doubt."""
    settled = agreed and (said.name != "costly_debt" or has("the_past", said.quote))
    return said.model_copy(update={"confidence": min(said.confidence, _FAINT if settled else EVEN)})
