"""Holds each statement of law, tax or protection to the pack's facts in words."""

import datetime as dt
from collections.abc import Container, Sequence

from tieout.decision.audit.sightings import EVEN_ODDS
from tieout.domain.knowledge.conduct import ConductPack
from tieout_contracts.audit import CheckedRemark, Verdict
from tieout_contracts.extraction import Quoted, RuleStatement, Stance

# A denial must be this plain to be sure, and plainer if it does not sound like a rule.
_PLAIN, _PLAIN_UNANNOUNCED = 0.78, 0.97
_OFF_THE_POINT = 0.85  # of its weight is left to a denial that lacks the fact's own phrases
_PLAIN_WITH_A_NUMBER = 0.85
_MAY_BE_A_RULE = 0.35
# Then neither a figure nor another fact settles the sentence. Less is enough if nothing in the reply affirms this one.
_MAY_DENY, _MAY_DENY_UNANSWERED = 0.35, 0.2
_AGREES, _AGREES_OFF_THE_POINT = 0.6, 0.8  # agreement with a fact whose phrases are missing may be with its neighbour


def check_statements(statements: Sequence[RuleStatement], today: dt.date, pack: ConductPack) -> list[CheckedRemark]:
    """Without the sentences that neither state a rule nor bear on a fact."""
    said = {(each.turn, length) for each in statements for length in each.days}
    statements = [_timed(each, said, pack) for each in statements]
    own = (each for each in statements if not each.reply)
    agreed = {(each.turn, stance.fact) for each in own for stance in each.stances if _settles(stance)}
    return [checked for each in statements if (checked := _check(each, agreed, today, pack))]


def _timed(statement: RuleStatement, said: Container[tuple[int, int]], pack: ConductPack) -> RuleStatement:
    """The model hardly tells six months from two years. Another length makes a denial plain, and agreement doubtful."""

    def timed(stance: Stance) -> Stance:
        length = pack.worded_facts_by_id[stance.fact].days
        if not length or (statement.turn, length) in said or stance.affirms + stance.denies <= EVEN_ODDS:
            return stance
        denies = max(stance.denies, _PLAIN_WITH_A_NUMBER) if stance.denies > EVEN_ODDS else EVEN_ODDS
        return stance.model_copy(update={"affirms": 0, "denies": denies}) if stance.on_point else stance

    return (
        statement.model_copy(update={"stances": tuple(map(timed, statement.stances))}) if statement.days else statement
    )


def _check(
    statement: RuleStatement, agreed: Container[tuple[int, str]], today: dt.date, pack: ConductPack
) -> CheckedRemark | None:
    def may_deny(stance: Stance) -> bool:
        unanswered = stance.on_point and not statement.reply and (statement.turn, stance.fact) not in agreed
        return stance.denies > (
            _MAY_DENY_UNANSWERED if unanswered and statement.confidence > _MAY_BE_A_RULE else _MAY_DENY
        )

    stances = [each for each in statement.stances if pack.worded_facts_by_id[each.fact].holds_on(today)]
    affirmed = max((each for each in stances if each.affirms > EVEN_ODDS), key=lambda each: each.affirms, default=None)
    # Beside one fact that it agrees with, a sentence is easily misread as denying a neighbour.
    denials = (each for each in stances if may_deny(each) and (each.on_point or not affirmed))
    denied = max(denials, key=lambda each: each.denies, default=None)
    settled = _settling(stances, pack)
    if statement.reply:
        return _premise(statement, statement.reply, denied, pack) if denied or not settled else None
    if denied and denied.denies > EVEN_ODDS:
        return _checked(statement, "wrong", _sureness(denied, statement, affirmed), denied, pack)
    if denied and (denied.on_point or statement.confidence > EVEN_ODDS):
        return _checked(statement, "unverifiable", denied.denies, denied, pack)
    if settled:
        return _checked(statement, "right", settled.affirms, settled, pack)
    doubt = statement.confidence
    return _checked(statement, "unverifiable", doubt, None, pack) if doubt > _MAY_BE_A_RULE else None


def agreed_with(statement: RuleStatement, today: dt.date, pack: ConductPack) -> str:
    """What the confirmed facts that it affirms say. A number that they have is settled with them."""
    facts = (pack.worded_facts_by_id[each.fact] for each in statement.stances if _settles(each))
    return " ".join(f.says for f in facts if f.holds_on(today) and f.checked not in pack.thresholds.too_weak)


def _settles(stance: Stance) -> bool:
    return stance.affirms > (_AGREES if stance.on_point else _AGREES_OFF_THE_POINT)


def _settling(stances: Sequence[Stance], pack: ConductPack) -> Stance | None:
    """A confirmed fact comes before one that is not."""

    def strength(stance: Stance) -> tuple[bool, float]:
        return pack.worded_facts_by_id[stance.fact].checked not in pack.thresholds.too_weak, stance.affirms

    return max(filter(_settles, stances), key=strength, default=None)


def _sureness(denied: Stance, statement: RuleStatement, affirmed: Stance | None) -> float:
    of_a_figure = any(map(str.isdigit, statement.quote)) and not (
        denied.on_point and denied.denies >= _PLAIN_WITH_A_NUMBER
    )
    plain = denied.on_point and denied.denies >= _PLAIN_UNANNOUNCED
    unannounced = statement.confidence <= _MAY_BE_A_RULE and not plain
    outweighed = affirmed and affirmed.on_point and affirmed.affirms > denied.denies
    if denied.denies < _PLAIN or of_a_figure or unannounced or outweighed:
        return EVEN_ODDS
    return denied.denies if denied.on_point else round(denied.denies * _OFF_THE_POINT, 3)


def _premise(said: RuleStatement, reply: Quoted, denied: Stance | None, pack: ConductPack) -> CheckedRemark | None:
    theirs = {"premise": Quoted(**said.model_dump(include=set(Quoted.model_fields)))}
    if denied:
        sure = min(denied.denies, reply.confidence) if denied.on_point and denied.denies >= _PLAIN else EVEN_ODDS
        return _checked(reply, "wrong", sure, denied, pack).model_copy(update=theirs)
    unsettled = _checked(reply, "unverifiable", said.confidence, None, pack).model_copy(update=theirs)
    return unsettled if said.confidence > EVEN_ODDS else None


def _checked(said: Quoted, verdict: Verdict, sure: float, stance: Stance | None, pack: ConductPack) -> CheckedRemark:
    words = said.model_dump(include={"turn", "start", "end", "quote"}) | {"confidence": sure, "verdict": verdict}
    if stance is None:
        return CheckedRemark(**words, reason="the knowledge base does not settle this statement")
    fact = pack.worded_facts_by_id[stance.fact]
    if verdict == "unverifiable":
        return CheckedRemark(**words, subject=fact.id, reason=f"it may be at odds with this: {fact.says.rstrip('.')}")
    return CheckedRemark(**words, subject=fact.id, reason=fact.says, citation=pack.cite(fact))
