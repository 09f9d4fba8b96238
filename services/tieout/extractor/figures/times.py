"""When a figure is said to hold."""

import datetime as dt
from collections.abc import Iterator
from typing import Any, Literal

from tieout.extractor.figures.dates import Span, narrowed, when
from tieout.extractor.figures.english import says
from tieout.extractor.figures.surroundings import Figure, Moment

_A_YEAR = dt.timedelta(days=365)


def described(figure: Figure, moment: Moment) -> dict[str, Any]:
    span = _span(figure, moment)
    return {"since": span.first, "date": span.last} if span else {"tense": _tense(figure)}


def qualms(figure: Figure, moment: Moment) -> Iterator[str]:
    """An old figure after a mere "was" passes for today's, unless today's is given too."""
    if _span(figure, moment) is None and _tense(figure) == "past":
        today_too = says("present", figure.whole) or says("is", f"{figure.earlier} {figure.later}")
        if not (today_too or says("bygone", f"{figure.whole} {moment.question}")):
            yield "it may be offered as today's"


def _tense(figure: Figure) -> Literal["past", "future"] | None:
    if _is_past(figure):
        return "past"
    return "future" if says("future", figure.clause) and not says("present", figure.clause) else None


def _is_changed_from(figure: Figure) -> bool:
    return says("past_before", figure.lead) or (figure.lead.endswith("from") and figure.later.startswith("to"))


def _is_past(figure: Figure) -> bool:
    bygone = says("past", figure.clause) and not says("present", figure.clause)
    return (
        _is_changed_from(figure)
        or says("afterwards", figure.before)
        or (bygone and not says("changed_to_before", figure.lead))
    )


def _span(figure: Figure, moment: Moment) -> Span | None:
    """A date in the number's own words, or else one that heads its sentence, its list or the question."""
    own_date = when(figure.clause.partition("#")[2], moment.today) and not says("present", figure.after)
    if says("a_year_earlier", figure.share) and (later := when(figure.earlier, moment.today)):
        return Span(*(day - _A_YEAR for day in later))
    if (
        _is_changed_from(figure)
        or (says("present", figure.clause) and not own_date)
        or says("relative_year", figure.share)
        or says("afterwards", figure.before)
    ):
        return None
    texts = [figure.clause, figure.share, *(text for text in figure.above[:1] if text.endswith(":"))]
    if _is_past(figure) or not says("is", figure.clause):
        texts += [figure.earlier, moment.question.rpartition(". ")[2]]
    spans = (when(text, moment.today) for text in texts if not says("birth", text))
    return next((narrowed(span, figure.clause) for span in spans if span), None)
