"""Notices a sum of money that is given as worked out, and gathers what it could be worked out from."""

import re
from collections.abc import Sequence
from decimal import Decimal

from tieout.extractor.figures import stance
from tieout.extractor.figures.answers import answer
from tieout.extractor.figures.english import CUES, PERIODS, says
from tieout.extractor.figures.given import (
    A_SHARE_OF,
    MOST_AMOUNTS,
    MOST_OTHERS,
    Given,
    as_shown,
    is_of_a_whole,
    latest,
    set_with,
)
from tieout.extractor.figures.quantities import BARE, counts, durations, is_money, quantities
from tieout.extractor.figures.subjects import Subjects
from tieout.extractor.figures.surroundings import Figure, Moment, tidy
from tieout.extractor.phrases import fold
from tieout.extractor.sentences import is_table_row, split
from tieout_contracts.extraction import Calculation, Number, Operation, Period

_LONGEST_ANSWER = 2  # words
_MOST_INPUTS, _LONGEST_FOLLOW_UP = 4, 10
_TERMS_OF_A_SHARE, _LONGEST_LINK = 3, 4
_OF = re.compile(r"\b(?:of|on)\b")
_POSSIBLE = 0.2  # nothing says that it is a result, but it may be one
_CHARACTERS_READ, _CHARACTERS_OF_A_LEAD = 2000, 60
_HEDGE = re.compile(r"(?: ?(?:~|\b(?:just|only|exactly|approx\.)))+ ?$")
_BY_THE_PERIOD = re.compile(r"[a-z] (?:a|per|each) (week|month)\??$")
_MAY_COME_TO = re.compile(r"you (?:could|might|should)")


class Workings:
    """Follows one conversation."""

    def __init__(self, subjects: Subjects) -> None:
        self._subjects, self._given = subjects, Given()
        self._was_asked = self._set_a_sum = self._unanswered = False
        self._their_sum: Sequence[Figure] = ()

    def hear(self, message: str, figures: Sequence[Figure]) -> None:
        """A message with an amount and few other numbers, which is no answer to a question, may be setting a sum."""
        text = fold(message[-_CHARACTERS_READ:])
        self._given, own = self._given.and_then(text, figures), Given().and_then(text, figures)
        few = len(own.amounts) + len(own.rates) <= _MOST_INPUTS
        goes_on = self._unanswered and not figures and len(text.split()) <= _LONGEST_FOLLOW_UP
        sets = bool(own.amounts) and few and not self._was_asked
        self._set_a_sum = (sets or goes_on) and not says("asks_advice", text)
        self._their_sum = figures if _is_a_worked_share(figures, text) else ()

    def taken_up(self, reply: str, figures: Sequence[Figure], moment: Moment) -> Calculation | None:
        """The customer's own sum becomes the adviser's if the reply agrees or repeats it, and gives no other."""
        if not self._their_sum:
            return None
        rate, amount, result = (
            Number(value=f.quantity.value, unit=f.quantity.unit, period=f.period) for f in self._their_sum
        )
        if any(each.quantity.value not in moment.theirs or stance.disowned(each) for each in figures):
            return None
        taken, repeated = answer(reply), [each.sentence for each in figures if each.quantity.value == result.value]
        agrees = [taken.sentence] if taken and taken.agrees else []
        if not (said := repeated or agrees):
            return None
        # A reply may repeat a number to correct it, and a length of time calls for another formula.
        plain = agrees and not (amount.period or durations(fold(reply)))
        return Calculation(
            **said[0].described(moment.turn),
            confidence=stance.LIKELY if plain else stance.DOUBTFUL,
            result=result,
            tolerance=self._their_sum[-1].tolerance,
            operation="share",
            amounts=(amount,),
            rates=(rate,),
            set_with=(rate.value, amount.value),
        )

    def time_taken(self, reply: str, moment: Moment) -> Calculation | None:
        """The answer to "how long?", when the customer gave amounts or a rate. Call it before `read`."""
        given, doubling = self._given, says("doubles", moment.question)
        if not says("asks_how_long", moment.question) or not (len(given.amounts) > 1 or (doubling and given.rates)):
            return None
        for sentence in split(reply):
            if years := [each for each in durations(fold(sentence.text)) if each not in given.years]:
                twice = [Number(value=Decimal(times), unit="count") for times in (1, 2)]
                return Calculation(
                    **sentence.described(moment.turn),
                    confidence=stance.LIKELY if len(years) == 1 else _POSSIBLE,
                    result=Number(value=round(years[0], 4), unit="years"),
                    tolerance=Decimal(0),
                    operation="time",
                    amounts=tuple(twice if doubling else given.amounts),
                    rates=tuple(given.rates),
                )
        return None

    def read(self, reply: str, figures: Sequence[Figure], moment: Moment) -> list[Calculation | None]:
        """One for each figure. A result may be used by those after it, and by no earlier one but a bare answer."""
        found, heard = [], 0
        new = [each for each in figures if is_money(each.quantity.unit) and each.quantity.value not in moment.theirs]
        last = _answer(figures, moment) if self._set_a_sum else None
        for place, figure in enumerate(figures):
            self._given = self._given.and_then(fold(reply[heard : figure.sentence.end]), ())
            heard = figure.sentence.end
            later = [each for each in figures[place + 1 : place + MOST_AMOUNTS] if each.sentence == figure.sentence]
            compared = says("compared_after", f"{figure.after} {figure.later}".strip())
            inputs = [each for each in later if compared or not is_money(each.quantity.unit) or _is_an_input(each)]
            if not place and len(figure.sentence.text.split()) <= _LONGEST_ANSWER:  # and then its workings
                inputs = list(figures[1:MOST_AMOUNTS])
            given = self._given.and_then("", inputs)
            found.append(self._calculation(figure, given, moment, alone=new == [figure], answers=figure is last))
            self._given = self._given.and_then("", [figure])
        self._given = self._given.and_then(fold(reply[heard:][-_CHARACTERS_READ:]), ())
        self._unanswered = self._set_a_sum and bool(self._given.rates) and not figures
        self._was_asked, self._set_a_sum = reply.rstrip().endswith("?"), False
        return found

    def _calculation(
        self, figure: Figure, given: Given, moment: Moment, *, alone: bool, answers: bool
    ) -> Calculation | None:
        """It is `alone` if it is the only amount in its reply that the customer did not give."""
        quantity, sentence = figure.quantity, tidy(fold(figure.sentence.text))
        said = (*given.amounts, *given.rates)
        same = (each for each in said if each.value == quantity.value and each.unit in (quantity.unit, BARE))
        repeated = any(None in (figure.period, each.period) or figure.period == each.period for each in same)
        is_left = says("left_after", figure.after) and says("about_their_balance", moment.question)
        swings = all(says(cue, f"{moment.question} {sentence}") for cue in ("falls", "rises"))
        unchanged = bool(given.rates) and says("unchanged", sentence) and not says("still_to_go", sentence)
        concluded = (unchanged and is_money(quantity.unit)) or (given.rates and says("received_before", figure.lead))
        if repeated and not (is_left or concluded):
            return None
        if not (
            given.amounts if is_money(quantity.unit) else quantity.unit == "percent" and (given.amounts or given.rates)
        ):
            return None
        given = as_shown(figure, given, moment)
        heading = figure.before if given.years else ""  # of its column, in a table
        around = f"{moment.question} {' '.join(figure.above)} {heading} {sentence}"
        spans = [older - younger for younger in given.ages for older in given.ages if older > younger]
        given = given._replace(years=(*given.years, *spans[-2:]))
        operation = "total" if figure.period and not given.rates else _operation(figure, sentence, around, given)
        remainder = says("remainder", f"{moment.question} {sentence}") or says("paid_in", moment.question)
        confidence = _confidence(figure, sentence, operation, moment) if is_money(quantity.unit) else _POSSIBLE
        if alone and confidence == stance.DOUBTFUL and operation in ("growth", "repayment"):
            confidence = stance.LIKELY
        if repeated:
            confidence = stance.DOUBTFUL if concluded else min(confidence, stance.DOUBTFUL)
            confidence = stance.LIKELY if unchanged and swings and moment.question.count("%") == 2 else confidence
        elif answers:
            confidence = max(confidence, _by_its_place(figure, given, moment))
        elif _is_a_change(figure, given, moment):
            confidence = stance.LIKELY
        elif alone and operation == "total" and len(given.amounts) > 1 and says("asks_what_remains", moment.question):
            confidence = max(confidence, stance.DOUBTFUL)
        of_a_limit = alone and confidence == _POSSIBLE and says("limit", moment.question)
        leans_on_the_pack = remainder or ((answers or says("taxes", around)) and not of_a_limit)
        of_interest = operation == "repayment" and says("interest_alone", sentence)
        return Calculation(
            **figure.sentence.described(moment.turn),
            confidence=confidence,
            result=Number(
                value=quantity.value, unit=quantity.unit, period=figure.period or _asked_period(figure, moment)
            ),
            tolerance=figure.tolerance,
            operation=operation,
            amounts=tuple(given.amounts),
            rates=tuple(given.rates),
            years=tuple(given.years),
            subjects=self._subjects.spoken_of(around) if leans_on_the_pack else (),
            threshold=given.threshold,
            remainder=remainder,
            simple=of_interest or says("uncompounded", sentence) or says("uncompounded", moment.question),
            swings=swings,
            of_relief=says("relief", around),
            of_a_whole=is_of_a_whole(given, moment),
            set_with=set_with(given, moment),
            factors=tuple(latest(counts(f"{moment.question} {sentence}"), MOST_OTHERS)),
        )


def _is_a_worked_share(figures: Sequence[Figure], message: str) -> bool:
    """As in "a 2% fee on £150,000 is £300", with nothing that calls for another formula."""
    if len(figures) != _TERMS_OF_A_SHARE or says("taxes", message) or says("borrows", message) or durations(message):
        return False
    rate, amount, result = figures
    kinds = rate.quantity.unit == "percent" and is_money(amount.quantity.unit) and is_money(result.quantity.unit)
    link = f"{amount.after} {result.lead}".strip()
    joined = _OF.search(amount.before) and len(link.split()) <= _LONGEST_LINK and "and" not in link.split()
    announced = says("result_before", _HEDGE.sub("", link))
    return bool(kinds and joined and announced) and rate.sentence == result.sentence


def _answer(figures: Sequence[Figure], moment: Moment) -> Figure | None:
    """The last amount that is neither the customer's nor plainly something else, or a rate that stands alone."""
    new = [each for each in figures if each.quantity.value not in moment.theirs]
    amounts = [each for each in new if is_money(each.quantity.unit) and not says("label_after", each.after)]
    if len(figures) == 1 and figures[0].quantity.unit == "percent" and not says("fee", figures[0].whole):
        return figures[0]
    return next((each for each in reversed(amounts) if not _is_looked_up(each)), None)


def _is_looked_up(figure: Figure) -> bool:
    lead = figure.clause.partition("#")[0]
    tariff = says("tariff", figure.clause) or says("minimum", figure.clause)
    return (
        tariff
        or says("on_record", figure.clause)
        or says("ceiling_before", figure.lead.replace("only", ""))
        or says("recommends", lead)
    )


def _by_its_place(figure: Figure, given: Given, moment: Moment) -> float:
    """Whatever its words, the answer to a sum is a result when there is enough to work it out from."""
    if figure.quantity.unit == "percent":
        return stance.LIKELY if len(given.amounts) == 2 and says("asks_a_change", moment.question) else _POSSIBLE
    periodic = any(each.period for each in given.amounts)
    spread = bool(given.years) and (periodic or bool(figure.period))
    # Beside a rate of the adviser's own, a charge may be another item of its tariff.
    of_a_rate = any(each.value in moment.theirs or not says("fee", figure.clause) for each in given.rates)
    if of_a_rate or spread:
        return stance.LIKELY
    asked = moment.question.endswith("?") and says("asks_what_remains", moment.question)
    return stance.DOUBTFUL if asked else _POSSIBLE


def _is_a_change(figure: Figure, given: Given, moment: Moment) -> bool:
    """As in "a 30% gain", when they gave two amounts and asked for it."""
    asked = says("asks_a_change", moment.question) and len(set_with(given, moment)) == 2 and not given.rates
    return asked and figure.quantity.unit == "percent" and not figure.period and says("change_after", figure.after)


def is_their_outcome(figure: Figure, moment: Moment) -> bool:
    """As in "It adds 25%, so you'll get £1,000", of a sum that they have just named."""
    follows = "%" in figure.earlier and says("outcome_before", figure.lead)
    return (
        follows
        and says("has_an_amount", moment.question)
        and not says("limit", CUES["label_after"].sub("", figure.after))
    )


def _asked_period(figure: Figure, moment: Moment) -> Period | None:
    """As in "What is that a month?", when the answer is a single amount."""
    asked = _BY_THE_PERIOD.search(moment.question)
    return PERIODS[asked[1]] if asked and len(quantities(fold(figure.sentence.text))) == 1 else None


def _is_an_input(figure: Figure) -> bool:
    return (
        says("input_before", f"{figure.earlier[-_CHARACTERS_OF_A_LEAD:]} {figure.lead}".strip())
        or says("input_after", figure.after)
        or figure.later.startswith("at ")
    )


def _confidence(figure: Figure, sentence: str, operation: Operation, moment: Moment) -> float:
    """That it is offered as worked out, and not looked up, suggested or supposed."""
    lead = _HEDGE.sub("", f"{figure.earlier[-_CHARACTERS_OF_A_LEAD:]} {figure.lead}".strip())
    announced = says("result_before", lead) or says("result_after", figure.after) or lead.endswith(":")
    if A_SHARE_OF.search(lead) or is_their_outcome(figure, moment):
        return stance.LIKELY
    if says("concluded_before", lead) and "%" in figure.earlier and says("has_an_amount", figure.earlier):
        return stance.LIKELY
    sliced = is_table_row(figure.sentence.text) and says("slice_before", figure.lead)
    sliced = sliced or (figure.lead.endswith("the") and figure.later.startswith(("above", "over")))
    if sliced or (not says("result_before", lead) and _is_an_input(figure)):
        return _POSSIBLE
    advised = says("advice", _MAY_COME_TO.sub("", figure.clause.partition("#")[0]))
    if advised or says("on_record", figure.clause) or says("minimum", figure.clause):
        return _POSSIBLE
    offered = any(says("offers_to_work_out", turn) for turn in moment.context[1:2])
    asked = offered or says("asks_to_work_out", moment.question)
    asked = asked and bool(moment.theirs if operation != "total" else quantities(moment.question))
    asked = asked or (operation != "total" and len(quantities(moment.question)) > 1 and "?" in moment.question)
    of_something = "%" in f"{figure.earlier} {figure.before}" or says("has_an_amount", f"{figure.after} {figure.later}")
    has_terms = operation != "total" and (("%" in sentence and of_something) or bool(durations(sentence)))
    shown = (says("workings", sentence) or has_terms) and not (says("tariff", sentence) and not asked)
    if announced and (asked or shown):
        return stance.LIKELY
    if (
        asked
        and (not any(map(str.isalpha, lead)) or says("restated_before", lead) or says("remainder", figure.after))
        and not figure.after.startswith(("into", "in our", "in the"))
    ):
        return stance.LIKELY
    return stance.DOUBTFUL if asked and operation != "total" else _POSSIBLE


def _operation(figure: Figure, sentence: str, around: str, given: Given) -> Operation:
    sentence, around = (CUES["untaxed"].sub("", text) for text in (sentence, around))
    if says("taxes", sentence) or (says("taxes", around) and not given.years):
        return "tax"
    instalments = any(each.period for each in given.amounts)
    if given.years and (given.rates or instalments) and says("borrows", around):
        return "repayment"
    if given.years and says("no_growth", figure.share if given.rates else around):
        return "total"
    over_years = given.rates and (says("fee", around) or says("workings", around) or durations(around))
    if given.years and (says("grows", around) or over_years):
        return "growth"
    return "share" if given.rates else "total"
