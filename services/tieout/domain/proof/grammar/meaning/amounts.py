"""Whether an amount is each transfer's or their total."""

from collections.abc import Iterator
from dataclasses import replace

from tieout.domain.proof.checker.truth import LOWER_BOUNDS, UPPER_BOUNDS
from tieout.domain.proof.grammar.cues import Cue
from tieout.domain.proof.grammar.meaning.discourse import Discourse, Draft
from tieout.domain.proof.grammar.meaning.shape import Shape
from tieout.domain.proof.grammar.phrases import Amount, Det, NonsenseError, Said, Sense, Stance
from tieout.domain.proof.grammar.setting import Setting
from tieout_contracts import statements as s


def amount_points(
    amount: Amount, said: Said, shape: Shape, setting: Setting
) -> Iterator[tuple[s.Condition | s.Claim, bool]]:
    """Each with whether it narrows the group."""
    if amount.sense is Sense.REACHED:
        is_floor = shape.det in (Det.NO, Det.EVERY) or amount.figures[0].is_threshold
        amount = Amount((replace(amount.figures[0], bound=s.Bound.AT_LEAST),) if is_floor else amount.figures)
    elif amount.sense is Sense.BETWEEN:
        is_sum = Cue.MASS in shape.cues or (said.stance is Stance.TOLD and Cue.TOTAL in shape.cues)
        amount = Amount(amount.figures, Sense.TOTAL if is_sum and Cue.CAME_IN not in shape.cues else Sense.EACH)
    elif shape.generous and amount.figures[0].bound is s.Bound.JUST_UNDER:  # how near is "just" is a matter of taste
        amount = Amount((replace(amount.figures[0], bound=s.Bound.UNDER),), amount.sense)
    figure, figures = amount.figures[0], amount.figures
    currencies = {each.currency for each in figures}
    is_sum = (
        amount.sense is Sense.TOTAL or Cue.TOTAL in shape.cues or (amount.sense is Sense.OF and Cue.MASS in shape.cues)
    )
    if (shape.det is Det.NO and is_sum) or len(currencies) < len(figures):
        raise NonsenseError("this amount does not fit what it is said of", said.span)
    if Cue.ON_AVERAGE in shape.cues:
        yield s.Measured(s.Statistic.AVERAGE, figure), False
        return
    is_head = shape.det in (Det.AMOUNT, Det.SAME_SUM) and said.stance is Stance.NAMING
    sense = _sense(
        amount, is_head, said.stance is Stance.ASIDE and not setting.has_a_row_of(figure.value), shape, setting
    )
    if sense is Sense.PLAIN and shape.restricts(said) and any(isinstance(each, s.Among) for each in shape.points):
        sense = Sense.EACH  # "nine of them were under $500" picks them out by their size
    if sense is not Sense.TOTAL:
        if len(figures) > 1:
            raise NonsenseError("it gives several amounts for one transfer", said.span)
        is_of_all = is_head and figure.bound is not s.Bound.EXACTLY and any(map(_repeats, shape.points))
        yield s.Sized(figure), shape.restricts(said) and (shape.generous or not is_of_all)
    if sense is not Sense.EACH:
        yield s.Totals(tuple(sorted(figures, key=lambda each: each.currency))), False
        # "Received $5" leaves room for euros too. "A total of $5" and "less than $5" do not.
        is_all = (
            amount.sense is Sense.TOTAL
            or figure.bound in UPPER_BOUNDS
            or not shape.cues.isdisjoint((Cue.EXCLUSIVE, Cue.ALL_TOLD))
        )
        if len(figures) == 1 and (shape.generous or (is_head and (not is_all or Cue.ONE_OF_CURRENCIES in shape.cues))):
            yield s.InCurrency((figure.currency,)), True


def _sense(amount: Amount, is_head: bool, is_aside: bool, shape: Shape, setting: Setting) -> Sense:
    """Plain where it could be either, as in "the wires were under $500", so that both must hold."""
    figure, sense, cues = amount.figures[0], amount.sense, shape.cues
    is_exact = figure.bound in (s.Bound.EXACTLY, s.Bound.ABOUT)
    is_single = shape.extent is s.Extent.ONE or not (shape.plural or is_head or Cue.MASS in cues or shape.is_counted)
    if is_single or Cue.DISTRIBUTED in cues or sense is Sense.EACH:
        return Sense.EACH
    if sense is Sense.TOTAL or {Cue.TOTAL, Cue.MASS} <= cues or (is_head and Cue.CAME_IN in cues):
        return Sense.TOTAL
    if shape.generous and is_head and Cue.PER_OCCASION in cues:
        return Sense.TOTAL
    is_repeated = is_head and not shape.generous and any(map(_repeats, shape.points))
    if Cue.OCCASIONS in cues or is_repeated or (not is_head and (shape.det in (Det.NO, Det.EVERY) or not shape.plural)):
        return Sense.EACH
    if sense is Sense.OF:
        # "Deposits of $28,200" is how a total is often given, but not "wires of", nor one transfer's own amount.
        has_way = any(isinstance(point, s.Way) and stance is Stance.NAMING for point, _, stance in shape.says)
        is_tally = is_exact and has_way and not shape.is_counted and not setting.has_a_row_of(figure.value)
        is_sum = is_tally or Cue.MASS in cues or shape.det is Det.AMOUNT or is_aside
        return Sense.TOTAL if is_sum != shape.generous else Sense.EACH
    if is_head or is_exact or not cues.isdisjoint((Cue.MASS, Cue.TOTAL)):
        return Sense.TOTAL
    return (Sense.TOTAL if figure.bound in LOWER_BOUNDS else Sense.EACH) if shape.generous else Sense.PLAIN


def _repeats(point: object) -> bool:
    if isinstance(point, s.Count) and point.of is s.Counted.DAYS:
        return point.figure != s.ONE and point.figure.bound not in UPPER_BOUNDS
    return isinstance(point, s.Spaced)


def of_an_episode(discourse: Discourse) -> Discourse | None:
    """With no date and no word such as "total", "wired $5 abroad" may be the sum of only the cited rows."""
    drafts = [
        replace(x, extent=s.Extent.CITED) if _is_a_bare_sum(x, discourse.setting) else x for x in discourse.drafts
    ]
    return None if drafts == discourse.drafts else replace(discourse, drafts=drafts)


def _is_a_bare_sum(draft: Draft, setting: Setting) -> bool:
    if not (shape := draft.shape) or setting.earlier or shape.is_definite:
        return False
    is_closed = not shape.cues.isdisjoint((Cue.TOTAL, Cue.ALL_TOLD, Cue.EXCLUSIVE)) or any(
        isinstance(x, s.Dated | s.InWindow) or (isinstance(x, Amount) and x.sense is Sense.TOTAL) for x in shape.points
    )
    sums = [each.figures[0].value for each in draft.claims if isinstance(each, s.Totals)]
    return bool(sums) and not is_closed and not any(map(setting.has_a_row_of, sums))
