"""Reads every number of the adviser's: as a claim, as a calculation, or as something else."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from tieout.domain.knowledge.conduct import ConductPack
from tieout.extractor.exchanges import REMEMBERED_MESSAGES
from tieout.extractor.figures import stance, times
from tieout.extractor.figures.answers import Answer, answer, asks, beyond_its_no
from tieout.extractor.figures.calculations import Workings, is_their_outcome
from tieout.extractor.figures.english import CUES, says
from tieout.extractor.figures.quantities import BARE, MONEY, is_money
from tieout.extractor.figures.subjects import Ring, Subject, Subjects
from tieout.extractor.figures.surroundings import Figure, Moment, figures_in, tidy
from tieout.extractor.phrases import fold, uses
from tieout.extractor.sentences import split
from tieout_contracts.conversation import Transcript
from tieout_contracts.extraction import Calculation, FigureClaim, Meaning, Offer, Quoted, SaidNumber

_TURNS_BACK = 6
_CHARACTERS_OF_A_TURN = 1000
_ASSERTED: tuple[Offer, ...] = ("stated", "implied")


class Figures(NamedTuple):
    claims: list[FigureClaim]
    calculations: list[Calculation]
    numbers: list[SaidNumber]

    def extend(self, more: "Figures") -> None:
        self.claims.extend(more.claims)
        self.calculations.extend(more.calculations)
        self.numbers.extend(more.numbers)


class FigureReader:
    def __init__(self, pack: ConductPack) -> None:
        self._subjects, self._currency = Subjects(pack.facts), pack.currency

    def read(self, transcript: Transcript) -> Figures:
        found, workings = Figures([], [], []), Workings(self._subjects)
        moment, asked = Moment(0, transcript.date, (), frozenset()), None
        for index, turn in enumerate(transcript.turns):
            moment, figures = moment._replace(turn=index), self._figures(turn.text)
            if turn.role == "customer":
                asked = figures, moment
                own = {figure.quantity.value for figure in figures if not self._is_a_rules(figure, moment)}
                moment = moment._replace(theirs=moment.theirs | own)
                workings.hear(turn.text, figures)
            else:
                unsaid = workings.time_taken(turn.text, moment), workings.taken_up(turn.text, figures, moment)
                found.calculations.extend(filter(None, unsaid))
                said = self._reply(figures, moment, workings.read(turn.text, figures, moment))
                if asked and asked[0] and (reply := _taken(asked[0], transcript.turns[index - 1].text, turn.text)):
                    found.claims.extend(each for each in self._premises(*asked, reply, index) if _stands(each, said))
                found.extend(said)
                found.claims.extend(self._waived(turn.text, index))
                asked, moment = None, moment._replace(discussed=_last_subject(found.claims))
            moment = moment._replace(context=(_as_context(turn.text), *moment.context[:_TURNS_BACK]))
        return found

    def _figures(self, message: str) -> list[Figure]:
        return [
            each._replace(quantity=each.quantity._replace(unit=self._currency)) if each.quantity.unit == MONEY else each
            for each in figures_in(message)
        ]

    def _waived(self, reply: str, turn: int) -> Iterator[FigureClaim]:
        """To say "there's no exit fee" is to give it as nothing."""
        for sentence in (each for each in split(reply) if not asks(each)):
            words = fold(sentence.text)
            for term in self._subjects.waived(words):
                sure = stance.DOUBTFUL if says("sometimes", words) else stance.LIKELY
                nothing = sentence.described(turn) | {"value": 0, "unit": term.unit, "confidence": sure}
                yield FigureClaim(**nothing, subject=term.id, offered_as="stated")

    def _is_a_rules(self, figure: Figure, moment: Moment) -> bool:
        """Whether the customer gives it as a fact's figure, and not as their own."""
        subject = self._subjects.find(figure, moment)
        return bool(subject and subject.named and subject.ring == Ring.CLAUSE and says("limit_noun", figure.clause))

    def _reply(self, figures: Sequence[Figure], moment: Moment, calculations: Sequence[Calculation | None]) -> Figures:
        said = Figures([], [], [])
        for figure, calculation in zip(figures, calculations, strict=True):
            disowned = stance.disowned(figure)
            claim = (
                None if disowned or (calculation and is_their_outcome(figure, moment)) else self._claim(figure, moment)
            )
            if claim and asks(figure.sentence) and not (claim.subject and claim.offered_as in _ASSERTED):
                claim = None
            if calculation and not disowned and (calculation.remainder or not (claim and claim.offered_as == "stated")):
                said.calculations.append(calculation)
            if claim:
                said.claims.append(claim)
                moment = moment._replace(discussed=_last_subject(said.claims))
            worked_out = calculation and calculation.confidence >= stance.DOUBTFUL
            meaning: Meaning = disowned or ("sum" if worked_out else stance.meaning(figure, moment))
            meaning = "claim" if claim and claim.offered_as not in ("nearby", "aside") else meaning
            said.numbers.append(SaidNumber(**figure.described(moment.turn), confidence=stance.LIKELY, meaning=meaning))
        return said

    def _premises(self, figures: Sequence[Figure], moment: Moment, reply: Answer, turn: int) -> Iterator[FigureClaim]:
        """The customer's figure becomes the adviser's unless the adviser denies it or gives another."""
        own = frozenset(f.quantity.value for f in figures if says("asks_leave", f.clause) and asks(f.sentence))
        for figure in figures:
            premise = None if stance.disowned(figure) else self._claim(figure, moment._replace(theirs=own))
            if premise and (taken := self._taken_up(premise, figure, reply)):
                theirs = Quoted(**premise.model_dump(include=set(Quoted.model_fields)))
                where = reply.sentence.described(turn) | {"premise": theirs}
                yield premise.model_copy(update=where | {"offered_as": taken[0], "confidence": taken[1]})

    def _taken_up(self, premise: FigureClaim, figure: Figure, reply: Answer) -> tuple[Offer, float] | None:
        heard, offered = says("premise", figure.whole), premise.offered_as
        put_to_them = heard or asks(figure.sentence)
        mine = says("mine_before", figure.lead) or says("their_quote_before", figure.lead)
        if offered != "stated" and (mine or says("their_move_before", figure.lead)):
            return None
        if not (term := self._subjects.terms.get(premise.subject or "")):
            of_a_rule = says("limit", figure.clause) or says("general", figure.clause)
            worldly = of_a_rule or (reply.agrees and heard and figure.quantity.unit == "percent")
            taken = (
                worldly
                and put_to_them
                and not says("of_their_own", figure.whole)
                and (reply.agrees or says("limit_noun", figure.clause))
            )
            return (offered, stance.LIKELY) if taken else None
        stated = offered in _ASSERTED or says("limit_noun", figure.clause)
        if not (put_to_them or says("limit", figure.whole) or uses(term.names + term.cues, figure.whole)):
            return None
        if reply.agrees:
            return (offered if stated or put_to_them else "aside"), min(premise.confidence, stance.LIKELY)
        # People give their own age, and the age at which they hope to retire, far more often than a rule's.
        labelled = figure.above[:1] if says("label_after", figure.after) else ()
        spoken_of = is_money(term.unit) and uses(term.names + term.topics, " . ".join([*labelled, figure.whole]))
        spoken_of = spoken_of or (offered == "stated" and uses(term.names, figure.whole))
        cued = heard and term.unit != "years" and (stated or uses(term.cues, figure.clause))
        if offered == "permitted" or not (cued or (stated and spoken_of)):
            return None
        plain = spoken_of and (offered == "stated" or (offered == "implied" and says("limit_noun", figure.clause)))
        return "let_pass", stance.LIKELY if plain and not (
            reply.hesitates or (asks(figure.sentence) and not heard and offered != "stated")
        ) else stance.DOUBTFUL

    def _claim(self, figure: Figure, moment: Moment) -> FigureClaim | None:
        if subject := self._subjects.find(figure, moment):
            offered = stance.offer(figure, subject, moment)
            theirs = figure.quantity.value in moment.theirs or says("advice", figure.clause)
            if offered != "aside" or (subject.ring <= Ring.QUESTION and not theirs):
                return self._of_a_subject(figure, subject, offered, moment)
        elif stance.is_general_claim(figure, moment):
            described = figure.described(moment.turn) | times.described(figure, moment)
            unit = "years" if figure.quantity.unit == BARE else figure.quantity.unit
            # What is added to a rate is not that rate, though the numbers match.
            added = unit == "percent" and says("added_after", figure.after)
            described |= {"unit": unit, "in_view": () if added else self._subjects.in_view(figure, moment)}
            return FigureClaim(**described, confidence=stance.LIKELY, subject=None, offered_as="guessed")
        return None

    def _of_a_subject(self, figure: Figure, subject: Subject, offered: Offer, moment: Moment) -> FigureClaim:
        around = CUES["leaving_out"].sub("", " . ".join([*moment.context, *figure.above, figure.whole]))
        conditions = (each for term in (subject.term, *subject.others) for each in term.conditions)
        return FigureClaim(
            **figure.described(moment.turn) | times.described(figure, moment),
            confidence=stance.CERTAIN if offered == "stated" and subject.ring <= Ring.SENTENCE else stance.LIKELY,
            subject=subject.term.id,
            other_subjects=tuple(term.id for term in subject.others),
            in_view=self._subjects.in_view(figure, moment, subject),
            tolerance=figure.tolerance,
            offered_as=offered,
            qualms=(*stance.qualms(figure, subject, moment, self._currency), *times.qualms(figure, moment)),
            conditions=tuple(dict.fromkeys(condition for condition, words in conditions if uses(words, around))),
            of_the_customer=_is_of_the_customer(figure, moment),
        )


@lru_cache(REMEMBERED_MESSAGES)
def _as_context(text: str) -> str:
    return tidy(fold(text[-_CHARACTERS_OF_A_TURN:])).replace("#", "")


def _is_of_the_customer(figure: Figure, moment: Moment) -> bool:
    general = says("in_general", figure.whole) or says("not_theirs", figure.clause)
    asked_of_themselves = says("about_themselves", moment.question) and not figure.above
    return (says("to_them", figure.whole) or asked_of_themselves) and not general


def _taken(figures: Sequence[Figure], message: str, reply: str) -> Answer | None:
    """A "No" that answers a later question, in a reply with no figure, has not denied the customer's."""
    last = split(message)[-1]
    elsewhere = asks(last) and figures[-1].sentence != last and not says("premise", fold(last.text))
    return answer(reply) or (beyond_its_no(reply) if elsewhere and not figures_in(reply) else None)


def _last_subject(claims: Sequence[FigureClaim]) -> str | None:
    return next((each.subject for each in reversed(claims) if each.offered_as not in ("nearby", "aside")), None)


def _stands(premise: FigureClaim, reply: Figures) -> bool:
    """The adviser's own figure for the same thing replaces the customer's."""
    subjects = {premise.subject, *premise.other_subjects}
    own = (claim for claim in reply.claims if claim.offered_as != "aside")
    restated = any(claim.subject in subjects or premise.value == claim.value for claim in own)
    return not restated and not any(n.value == premise.value and n.meaning == "denied" for n in reply.numbers)
