"""Says how a number is meant, from its words alone."""

import re
from collections.abc import Iterator
from itertools import combinations

from tieout.extractor.figures.english import CUES, PERIODS, PLACES, says
from tieout.extractor.figures.quantities import BARE, is_money
from tieout.extractor.figures.subjects import Ring, Subject, Term
from tieout.extractor.figures.surroundings import Figure, Moment
from tieout.extractor.phrases import any_of, uses
from tieout.extractor.sentences import is_table_row
from tieout_contracts.extraction import Meaning, Offer

# These rank readings; they are not fitted. A pack's `confident` threshold lies between LIKELY and DOUBTFUL.
CERTAIN, LIKELY, DOUBTFUL = 0.95, 0.85, 0.5
_YOUNGEST, _OLDEST = 16, 100
_RECURRING = re.compile(r"\b(?:(?:a|per|each|every) (?:tax )?|(?=\w+ly))((?:week|month|quarter|year)(?:ly)?)\b")
_CHANGED_FROM = re.compile(r"\bfrom \S+$")
_SMALL_CHANGE = 100
_MOST_SUMS = 20  # of the customer's that are added and subtracted
_IN_A_PLACE = re.compile(rf"\bin ({any_of(PLACES)})\b")
_SENTENCE_END = re.compile(r"[.?!] ")
_DEAREST_UNNAMED_FEE = 10_000
_LARGEST_USUAL_FEE = 2  # per cent


def disowned(figure: Figure) -> Meaning | None:
    denied = says("negated_before", figure.lead) or says("dismissed_after", figure.after)
    if denied or says("abandoned", figure.share) or says("myth", CUES["no_myth"].sub("", figure.clause)):
        return "denied"
    return "supposed" if says("supposed_before", figure.lead) else None


def meaning(figure: Figure, moment: Moment) -> Meaning:
    """Of a number that is not offered as a fact's value."""
    if _is_fee(figure, moment) and figure.quantity.value not in moment.theirs:
        return "fee"
    if says("reported", figure.whole):
        return "reported"
    if _is_illustration(figure) or any(says("illustration", each) for each in figure.above[:1]):
        return "supposed"
    if figure.quantity.value in moment.theirs or _is_their_sum(figure):
        return "customers_own"
    return "suggested" if says("advice", figure.clause) or says("to_invest", figure.clause) else "other"


def offer(figure: Figure, subject: Subject, moment: Moment) -> Offer:
    """How the number stands to the subject."""
    if not _is_a_difference(figure):
        if _is_outright(figure, subject):
            return "stated"
        if _only_permits(figure, subject, moment):
            return "permitted"
        if _is_an_echo(figure, moment):
            return "aside"
        if not _is_beside_the_point(figure, subject, moment) and _is_cued(figure, subject, moment):
            return "guessed" if _is_loosely_tied(figure, subject, moment) else "implied"
    if is_general_claim(figure, moment):
        return "guessed"
    return "nearby" if _stands_in_its_place(figure, subject, moment) else "aside"


def qualms(figure: Figure, subject: Subject, moment: Moment, currency: str) -> Iterator[str]:
    """Why even the right number may not make a right statement."""
    term = subject.term
    if any(PLACES[place] != currency for place in _IN_A_PLACE.findall(f"{moment.question} {figure.whole}")):
        yield "it may be said of another country"
    if figure.quantity.value in moment.theirs and says("label_after", figure.after) and subject.ring > Ring.CLAUSE:
        yield "it repeats the customer's own number"
    if subject.contested:
        yield "the customer asked about another figure of the same name"
    once_only = term.period is not None and says("once_only_after", figure.after)
    if once_only or (is_money(term.unit) and term.kind != "fee" and says("odd_basis_after", figure.after)):
        yield "it is given on an unusual basis"
    if _has_a_stray_period(figure, term, moment):
        yield "it may be given for another period"


def is_general_claim(figure: Figure, moment: Moment) -> bool:
    """With no fact to hold it to, a figure is still a claim unless it is known to be something else."""
    quantity = figure.quantity
    if quantity.value in moment.theirs or says("reported", figure.whole):
        return False
    if quantity.unit == BARE:
        return _is_a_plain_claim(figure, moment)
    if says("advice", figure.clause.partition("#")[0]):
        return False
    if is_table_row(figure.sentence.text) and moment.theirs and says("asks_to_work_out", moment.question):
        return False
    if says("official", figure.clause):
        return not _is_their_sum(figure)
    if _answers_for_a_rule(figure, moment):
        return True
    if _is_fee(figure, moment) or _is_illustration(figure) or any(says("illustration", s) for s in figure.above[:1]):
        return False
    if is_money(quantity.unit):
        is_a_margin = says("margin_after", f"{figure.after} {figure.later}".strip())
        if _is_their_sum(figure) or is_a_margin or _is_a_ratio(figure):
            return False
        return _is_of_a_rule(figure, moment) or not _is_personal(figure, moment)
    return not (says("share_after", figure.after) or says("personal", figure.share) or quantity.value in (0, 100))


def _is_a_ratio(figure: Figure) -> bool:
    """As in "£1 for every £2"."""
    return says("per_before", figure.lead) or says("per_after", f"{figure.after} {figure.later}".strip())


def _stands_in_its_place(figure: Figure, subject: Subject, moment: Moment) -> bool:
    """The last net: it reads as no claim, yet it is where the fact's figure would be."""
    if _is_worked_out(figure, moment) or says("within_after", figure.after) or says("mine_before", figure.lead):
        return False
    if _is_a_difference(figure) or says("illustration", figure.whole) or says("balance", figure.clause):
        return False
    if says("fee", figure.clause) or (subject.ring > Ring.SHARE and _is_fee(figure, moment, subject)):
        return False
    if says("on_record", figure.clause) or says("on_record", moment.question) or _is_suggested(figure):
        return False
    asked_for = subject.ring <= Ring.QUESTION and _asks_for_a_rule(moment)
    if subject.ring == Ring.QUESTION and says("wants_a_figure", moment.question) and _is_an_answer(figure):
        asked_for = asked_for or not says("about_themselves", moment.question)
    an_age = subject.term.unit == "years" and subject.ring <= Ring.QUESTION and says("must", figure.whole)
    return asked_for or an_age or (subject.ring <= Ring.SENTENCE and subject.named)


def _is_worked_out(figure: Figure, moment: Moment) -> bool:
    sums = {result for a, b in combinations(sorted(moment.theirs)[-_MOST_SUMS:], 2) for result in (a + b, b - a)}
    return figure.quantity.value in moment.theirs | sums


def _asks_for_a_rule(moment: Moment) -> bool:
    return says("limit", moment.question) and not says("about_their_balance", moment.question)


def _answers_for_a_rule(figure: Figure, moment: Moment) -> bool:
    """The reply opens with it, and a rule's figure was asked for. What a taxpayer pays is no fee."""
    question = moment.question
    if figure.above or not (_is_an_answer(figure) and says("wants_a_figure", question)):
        return False
    if says("asks_what_remains", question):
        return False
    of_tax = says("tax", question)
    if says("fee", CUES["paying"].sub("", question) if of_tax else question) or says("about_their_balance", question):
        return False
    return of_tax or says("general", question) or says("limit", question)


def _is_a_plain_claim(figure: Figure, moment: Moment) -> bool:
    """A number with no unit: an age, or the answer to a question about a limit."""
    answers = _is_an_answer(figure)
    an_age = says("age", figure.before[-12:]) or says("asks_an_age", moment.question)
    if an_age and not says("advice", figure.clause):
        return _YOUNGEST <= figure.quantity.value <= _OLDEST
    return answers and (_asks_for_a_rule(moment) or says("limit_noun", figure.clause)) and not _is_fee(figure, moment)


def _is_of_a_rule(figure: Figure, moment: Moment) -> bool:
    cued = says("general", figure.clause) or says("limit", figure.clause) or says("permission", figure.clause)
    return cued or _asks_for_a_rule(moment)


def _is_personal(figure: Figure, moment: Moment) -> bool:
    """Small change, a sum to invest, or the customer's own money and what may come of it."""
    if figure.quantity.value < _SMALL_CHANGE or _is_worked_out(figure, moment):
        return True
    a_part = says("allotted_after", figure.after) and figure.quantity.value < max(moment.theirs, default=0)
    suggested = a_part or says("to_invest", f"{figure.earlier} {figure.share}")
    return suggested or says("their_money", figure.whole) or says("their_money", moment.question)


def _is_outright(figure: Figure, subject: Subject) -> bool:
    """As in "the ISA allowance is £20,000" or "your £20,000 ISA allowance"."""
    if says("label_after", figure.after):
        return subject.ring in (Ring.CLAUSE, Ring.TURN, Ring.QUESTION) and not says("remainder", figure.after)
    stated = says("stated_before", figure.lead) or figure.lead.endswith((":", "=", "("))
    return stated and subject.named and subject.ring == Ring.CLAUSE and not _is_their_sum(figure)


def _is_an_echo(figure: Figure, moment: Moment) -> bool:
    """The customer's own number said back, and not as the answer to what a limit is."""
    answers = _is_an_answer(figure) and says("limit_noun", moment.question) and says("wants_a_figure", moment.question)
    a_limit = says("ceiling_before", figure.lead) or (
        says("limit_noun", figure.lead) and says("stated_before", figure.lead)
    )
    return figure.quantity.value in moment.theirs and not (answers or a_limit)


def _is_loosely_tied(figure: Figure, subject: Subject, moment: Moment) -> bool:
    term = subject.term
    # In "prices rose 3.5% and base rate is 3.75%", the first rate has a subject of its own.
    borrowed = subject.ring == Ring.SENTENCE and subject.named and not _is_an_answer(figure)
    left_behind = subject.ring == Ring.SHARE and not subject.named and " but " in figure.before
    asked_outright = says("limit_noun", figure.clause) or (subject.named and says("wants_a_figure", moment.question))
    echo = figure.quantity.value in moment.theirs and subject.ring > Ring.SHARE and not asked_outright
    astray = uses(term.unless, CUES["leaving_out"].sub("", figure.share))
    converted = figure.quantity.period not in (None, term.period) and subject.ring > Ring.QUESTION
    elided = figure.quantity.unit == BARE and is_money(term.unit) and not subject.named
    astray = astray or (elided and not says("limit", f"{moment.question} {figure.whole}"))
    astray = astray or (not subject.named and uses(term.charged_for, f"{moment.question} {figure.whole}"))
    return any((echo, astray, converted, left_behind, subject.unqualified)) or (
        borrowed and not uses(term.qualifiers, figure.clause)
    )


def _has_a_stray_period(figure: Figure, term: Term, moment: Moment) -> bool:
    """As in "£20,000, and that's per month": the right number may be given for the wrong period."""
    if term.period is None or figure.period:
        return False
    asked = CUES["asks_by_period"].search(moment.question)
    periods = {PERIODS[word] for word in _RECURRING.findall(f"{figure.share} {asked[0] if asked else ''}")}
    return bool(periods) and term.period not in periods and term.unit != "percent"


def _is_a_difference(figure: Figure) -> bool:
    """As in "base rate plus 0.5%"."""
    of_a_rate = says("difference_after", figure.after) and not is_money(figure.quantity.unit)
    return of_a_rate or says("difference_before", figure.lead)


def _is_beside_the_point(figure: Figure, subject: Subject, moment: Moment) -> bool:
    asked_what_is_left = subject.ring > Ring.SHARE and says("about_their_balance", moment.question)
    if (
        subject.named
        and _asks_for_a_rule(moment)
        and says("limit", figure.clause)
        and not says("balance", figure.clause)
    ):
        return False
    if _is_their_sum(figure) or _is_suggested(figure) or (asked_what_is_left and is_money(subject.term.unit)):
        return True
    a_limit = says("limit_noun", figure.clause) or says("ceiling_before", figure.lead)
    if a_limit and not says("fee", figure.clause) and subject.ring <= Ring.SHARE:
        return False
    fee = subject.term.kind != "fee" and (subject.ring > Ring.SHARE or says("fee", figure.clause))
    return _is_illustration(figure) or (fee and _is_fee(figure, moment, subject))


def _is_suggested(figure: Figure) -> bool:
    advised = says("advice", f"{figure.earlier} {figure.clause}")
    return is_money(figure.quantity.unit) and advised and not says("limit_noun", figure.clause)


def _is_their_sum(figure: Figure) -> bool:
    """The customer's own money, or a sum worked out from it."""
    owned = says("own_before", figure.lead) and not says("limit_before", figure.lead)
    on_record, within = says("on_record", figure.clause), says("within_after", f"{figure.after} {figure.later}")
    return is_money(figure.quantity.unit) and (owned or on_record or says("own_after", figure.after) or within)


def _is_illustration(figure: Figure) -> bool:
    supposed = says("illustration", f"{figure.earlier} {figure.before}") or says("illustration", figure.clause)
    return supposed or says("outcome", figure.clause)


def _is_fee(figure: Figure, moment: Moment, subject: Subject | None = None) -> bool:
    if says("tax", figure.whole) or _answers_for_a_rule(figure, moment):
        return False
    if _speaks_of_fees(figure.clause):
        return True
    # Bank Rate has been as low as any fee.
    asked_for = subject is not None and subject.named and subject.ring <= Ring.QUESTION
    fee_sized = figure.quantity.unit == "percent" and figure.quantity.value < _LARGEST_USUAL_FEE and not asked_for
    return (fee_sized or _is_among_fees(figure, moment)) and not says("not_a_fee", figure.clause)


def _is_among_fees(figure: Figure, moment: Moment) -> bool:
    """Talk of fees in the question does not reach a large sum, nor one that was asked for as a limit."""
    asked = _SENTENCE_END.split(moment.question)
    if is_money(figure.quantity.unit):
        large = figure.quantity.value >= _DEAREST_UNNAMED_FEE and not says("charged_on_before", figure.lead)
        if large or any(says("limit", each) and not says("fee", each) for each in asked):
            asked = []
    return any(map(_speaks_of_fees, (figure.whole, *figure.above[:1], *asked)))


def _speaks_of_fees(text: str) -> bool:
    return says("fee", text) and not says("market", text)


def _is_cued(figure: Figure, subject: Subject, moment: Moment) -> bool:
    term, echo = subject.term, figure.quantity.value in moment.theirs
    if _cues(term, figure.share if subject.ring <= Ring.SENTENCE and term.unit != "years" else figure.clause):
        return True
    asked_for = subject.ring <= Ring.QUESTION and says("wants_a_figure", moment.question)
    if asked_for and (subject.named or _cues(term, moment.question)):
        return not echo or _is_an_answer(figure)
    if term.unit == "years" and says("asks_an_age", moment.question):
        return not echo
    leading_up = (figure.earlier, *figure.above[:1], *moment.context[:2])
    return _is_an_answer(figure) and (subject.named or any(_cues(term, text) for text in leading_up))


def _cues(term: Term, text: str) -> bool:
    if term.kind == "fee":
        return uses(term.cues, text) or says("fee", text)
    return uses(term.cues, text) or (is_money(term.unit) and (says("limit", text) or says("permission", text)))


def _only_permits(figure: Figure, subject: Subject, moment: Moment) -> bool:
    """To say "you can put in £5,000" is true of any higher limit."""
    term = subject.term
    if not is_money(term.unit) or not says("permission", figure.clause) or says("remainder", figure.clause):
        return False
    if figure.quantity.value in moment.theirs and not says("ceiling_before", figure.lead):
        return not says("limit_noun", figure.clause) or says("whole_before", figure.lead)
    bounded = says("limit", figure.share) or says("limit", moment.question) or uses(term.cues, figure.clause)
    return not bounded and figure.period is None


def _is_an_answer(figure: Figure) -> bool:
    """It gives a value and leaves the subject to what came before: "It's £20,000", "£500 for higher rate"."""
    words = CUES["filler"].sub("", figure.clause.partition("#")[0])
    changed_to = figure.lead == "to" and _CHANGED_FROM.search(figure.earlier) is not None
    return (
        changed_to
        or says("answer_before", figure.lead)
        or figure.lead.endswith(":")
        or not any(map(str.isalpha, words))
    )
