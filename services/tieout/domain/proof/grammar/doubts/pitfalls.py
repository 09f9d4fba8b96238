"""Words that are safe in most company, and the company in which a reader may well take them another way."""

import re
from datetime import date
from itertools import pairwise

from tieout.domain.proof.checker.truth import LOWER_BOUNDS
from tieout.domain.proof.grammar.cues import Cue
from tieout.domain.proof.grammar.doubts.group import Checks, Group
from tieout.domain.proof.grammar.meaning.direction import PARTIES
from tieout.domain.proof.grammar.meaning.discourse import SEVERAL
from tieout.domain.proof.grammar.meaning.shape import RANKED, is_a_day
from tieout.domain.proof.grammar.phrases import Amount, Det, Sense, Stance, Usually
from tieout.domain.proof.marks import bare
from tieout_contracts import statements as s
from tieout_contracts.ledger import ChannelKind

CHECKS = Checks()
_CARD = s.Via((ChannelKind.CARD,))
_DIRECT_DEBIT = s.Via((s.Label("direct debit"),))
_EXACT = (s.Bound.EXACTLY, s.Bound.ABOUT)
_NOT_ALWAYS_ENTRIES = ("receipt", "item", "entr")
_ANOTHER_VERB = re.compile(r"\b(and|but|which|that) [a-z]")
_AN_ACT = re.compile(r"(?<!\ba )\b(receipt|payment|deposit|withdrawal|transfer) of ")
_SHORTEST_MONTH, _LONGEST_MONTH = 28, 31
_FOR_EACH = "a figure for each occasion or party is not checked; give the total, or each one"


def _amounts(it: Group, *stances: Stance) -> list[Amount]:
    return [x for x, _, stance in it.shape.says if isinstance(x, Amount) and (not stances or stance in stances)]


def _numbers(it: Group, *stances: Stance) -> list[s.Figure]:
    counts = (x for x, _, stance in it.shape.says if isinstance(x, s.Count) and stance in stances)
    return [each.figure for each in counts if each.of is s.Counted.TRANSFERS]


# Figures that may be of something else


@CHECKS.refusing(_FOR_EACH)
def _so_many_each_time(it: Group) -> object:
    """ "Two wires on three occasions", "A and B paid twice", "three senders paid twice"."""
    if not (times := next((said.span for said in it.shape.says if said.point is Cue.PER_OCCASION), None)):
        return False
    counts = (x.figure for x, span, _ in it.shape.says if isinstance(x, s.Count) and span < times)
    is_counted = any(each.value > 1 and each is not SEVERAL.figure for each in (*counts, *_numbers(it, Stance.NAMING)))
    return is_counted or any(len(each.options) > 1 for each in it.others())


@CHECKS.refusing(_FOR_EACH)
def _each_in_several(it: Group) -> object:
    """ "Each was made at two branches"."""
    told = (point for point, _, stance in it.shape.says if stance is not Stance.NAMING)
    return it.is_cued(Cue.DISTRIBUTED) and any(
        isinstance(each, s.Covers) or (isinstance(each, s.Count) and each.figure != s.ONE) for each in told
    )


@CHECKS.refusing(_FOR_EACH)
def _each_of_a_sum(it: Group) -> object:
    """ "Two senders paid under $5 each" and "inflows below $5" need sums that are not made."""
    if not (amounts := [x for x in _amounts(it, Stance.NAMING, Stance.TRAILING) if x.sense is Sense.EACH]):
        return False
    if it.shape.det is Det.AMOUNT:
        return any(isinstance(x, s.Count) and x.of in PARTIES and x.figure != s.ONE for x in it.shape.points)
    is_alone = len(_amounts(it)) == 1 and amounts[0].figures[0].bound is not s.Bound.EXACTLY
    return is_alone and it.is_cued(Cue.MASS) and not it.is_cued(Cue.CAME_IN)


@CHECKS.refusing("it is not checked that they were the same parties each time; name them")
def _the_same_several(it: Group) -> object:
    """ "Two senders sent wires and then cheques"."""
    return any(figure != s.ONE and figure is not SEVERAL.figure for _, figure, _ in it.described_alike())


@CHECKS.refusing("it is not clear whether the sum is of them all, or of each")
def _all_worth_so_much(it: Group) -> object:
    """ "The wires were both worth over $5"."""
    is_of_each = it.shape.det is Det.EVERY or it.says(Cue.OCCASIONS, Stance.ASIDE)
    totals = (figure for each in it.draft.claims if isinstance(each, s.Totals) for figure in each.figures)
    return is_of_each and any(each.bound in LOWER_BOUNDS for each in totals) and not it.has(s.Sized)


@CHECKS.refusing("the total may take in earlier transfers; give it a sentence")
def _running_total(it: Group) -> object:
    is_one = it.shape.det in (Det.A, Det.AMOUNT) and not (it.has(s.Count) or it.is_cued(Cue.CAME_IN))
    is_one |= s.ONE in _numbers(it, Stance.NAMING)
    return is_one and any(each.sense is Sense.TOTAL for each in _amounts(it, Stance.ASIDE))


@CHECKS.refusing("that may be a change in the total, which is not checked; give the total for each period")
def _a_change(it: Group) -> object:
    return it.is_cued(Cue.LEVEL) and any(isinstance(each, s.Totals) for each in it.draft.claims)


@CHECKS.refusing("that may be the margin, and not the amount; put a comma between them")
def _a_margin(it: Group) -> object:
    """ "$500 below the threshold"."""
    sums = [(x.figures[0].bound, span) for x, span, _ in it.shape.says if isinstance(x, Amount)]
    return any(one in _EXACT and other not in _EXACT and a[1] + 1 == b[0] for (one, a), (other, b) in pairwise(sums))


# Times


@CHECKS.refusing("it may be counted from that date; give the first and the last")
def _within_so_long_of_a_date(it: Group) -> object:
    periods = (x for each in it.draft.said() if isinstance(each, s.Dated) for x in each.options)
    return it.has(s.Lasts) and any(not (each.first and each.last) for each in periods)


@CHECKS.refusing("that may mean a whole month later; give the date")
def _a_calendar_month_later(it: Group) -> object:
    return any(isinstance(said.point, s.Timed) and "calendar month" in it.words(said) for said in it.shape.says)


@CHECKS.refusing("it does not say when they began and ended, or how many there were")
def _an_open_series(it: Group) -> object:
    """ "Monthly in 2026" takes in the whole year, which needs the first and the last, or the number."""
    if not (it.has(s.Spaced) or it.is_cued(Cue.THROUGHOUT)):
        return False
    points = it.shape.points
    periods = [each for each in map(bare, points) if isinstance(each, s.Dated | s.InWindow)]
    gaps = [each.duration.unit for each in points if isinstance(each, s.Spaced)]
    is_monthly = not gaps or s.Unit.CALENDAR_MONTH in gaps
    is_listed = any(isinstance(x, s.Covers) and isinstance(x.condition, s.Dated) for x in points)
    is_closed = (is_listed and (is_monthly or all(map(is_a_day, periods)))) or any(
        (isinstance(x, s.Spans) and (is_monthly or x.first.first == x.first.last))
        or (
            isinstance(x, s.Count)
            and x.of in (s.Counted.TRANSFERS, s.Counted.DAYS)
            and x.figure.bound not in LOWER_BOUNDS
        )
        for x in points
    )
    is_told = any(bare(point) in periods and stance is Stance.TOLD for point, _, stance in it.shape.says)
    is_named = it.shape.det is Det.THE and not is_told
    is_throughout = it.is_cued(Cue.THROUGHOUT) and not it.is_cued(Cue.RATE)
    return periods and (is_throughout or (gaps and not is_named)) and not is_closed


@CHECKS.refusing("it is not clear whether the time is news of it, or only those of that time are ranked")
def _ranked_on_a_day(it: Group) -> object:
    """ "After its first wire on 4 March"."""
    is_an_event = it.shape.det in RANKED and not it.is_cued(Cue.STATE)
    times = [said.point for said in it.shape.says if it.shape.det in RANKED and it.shape.restricts(said)]
    return any((is_an_event and is_a_day(each)) or isinstance(each, s.Timed) for each in times)


# Words that say more than the ledger does


@CHECKS.refusing("that may be a balance, which the ledger does not give; say what came in or went out")
def _a_balance(it: Group) -> object:
    if not (it.draft.is_sum and it.draft.flow and it.draft.flow.way is s.Way.EITHER) or it.shape.det is Det.THESE:
        return False
    if it.is_cued(Cue.CAME_IN, Cue.TURNOVER) or it.has(s.Referenced, s.Among):
        return False
    if it.is_denied:
        return not it.is_cued(Cue.MOVED, Cue.POSTED)
    is_a_figure = it.shape.det is Det.AMOUNT and it.is_cued(Cue.EXISTS) and not it.has(s.Via, s.At)
    is_held = (it.ours() and not it.is_cued(Cue.POSTED)) or it.is_cued(Cue.MOVED)
    return not it.draft.counterparty and (is_a_figure or is_held)


@CHECKS.refusing("it is not clear who paid whom")
def _on_the_customers_behalf(it: Group) -> object:
    """ "B collected $5 for the account"."""
    told = (said for said in it.shape.says if said.stance is not Stance.NAMING and said.point in it.ours())
    return it.is_cued(Cue.OTHERS_DOING) and any(it.follows(said, "in", "on", "for") for said in told)


@CHECKS.refusing("it is not clear who paid whom")
def _posted_to_another(it: Group) -> object:
    """ "Debited to B" is from B's account, and "debited in favour of B" is to it."""
    told = (said for said in it.shape.says if said.stance is Stance.TOLD and said.point in it.others())
    return it.says(Cue.POSTED, Stance.TOLD) and any(it.follows(said, "to") for said in told)


@CHECKS.refusing("it is not clear who paid whom, or that each had a share")
def _shared_out(it: Group) -> object:
    is_checked = (it.draft.way or it.is_cued(Cue.GENERIC)) and it.others()
    return it.is_cued(Cue.SHARED_OUT) and not is_checked


@CHECKS.refusing("a direct debit from someone is a payment to them; say to")
def _collected(it: Group) -> object:
    return _DIRECT_DEBIT in it.draft.conditions and it.draft.way is s.Way.IN


@CHECKS.refusing("that may not mean cheques; say which way they went")
def _checks_on_someone(it: Group) -> object:
    return it.is_denied and not it.draft.way and any(it.words(each).startswith("check") for each in it.shape.says)


@CHECKS.refusing("an attempt moves no money; say that it was made")
def _an_attempt_booked(it: Group) -> object:
    """Only "attempted", "made" and "there was" say no more than that it was tried."""
    if not it.has(s.Attempted):
        return False
    if it.is_cued(Cue.BOOKED, Cue.POSTED, Cue.OTHERS_DOING, Cue.CAME_IN) or (it.ours() and it.draft.way is s.Way.IN):
        return True
    told = [point for point, _, stance in it.shape.says if stance is not Stance.NAMING]
    is_moved = any(isinstance(each, s.Way | Usually) or each in (Cue.ORIGIN, Cue.MOVED) for each in told)
    is_moved |= Cue.EXISTS not in told and any(it.says(each, Stance.TOLD) for each in (*it.ours(), *it.others()))
    return is_moved and not (s.Attempted() in told or it.says(Cue.EXISTS, Stance.TRAILING))


@CHECKS.refusing("an attempt moves no money; say all of it in one clause")
def _more_of_an_attempt(it: Group) -> object:
    """ "Attempted a wire, which reached B": the second verb is not excused by the first."""
    if (ends := [span[1] for point, span, _ in it.shape.says if point == s.Attempted()]) and it.span:
        text, end = it.setting.text, it.span[1]
        return _ANOTHER_VERB.search(text, max(ends), end) or text.startswith((" that ", " which "), end)
    wholes = (it.drafts[n] for each in it.draft.conditions if isinstance(each, s.Among) for n in each.options)
    return any(s.Attempted() in each.said() for each in wholes)


@CHECKS.refusing("it is not clear who received or paid that; say who")
def _after_whose_receipt(it: Group) -> object:
    """ "After receipt of $5, B sent $4"."""
    times = (said for said in it.shape.says if isinstance(said.point, s.Timed))
    return it.is_cued(Cue.OTHERS_DOING) and any(_AN_ACT.search(it.words(each)) for each in times)


@CHECKS.refusing("a credit by card may be a refund, for which the sender uses no card")
def _anothers_card(it: Group) -> object:
    return it.is_cued(Cue.OTHERS_DOING) and any(x.point == _CARD and "used " in it.words(x) for x in it.shape.says)


@CHECKS.refusing("the ledger shows the payee's country, and not where the card was; say across a border")
def _a_card_abroad(it: Group) -> object:
    is_by_card = _CARD in it.shape.points or Usually(_CARD) in it.shape.points
    return is_by_card and any(x.point == s.Abroad() and "border" not in it.words(x) for x in it.shape.says)


@CHECKS.refusing("the ledger shows where it was paid, and not where it was written")
def _written_there(it: Group) -> object:
    return it.is_cued(Cue.WRITTEN) and it.has(s.At)


@CHECKS.refusing("the ledger does not show what the money was for")
def _bought_by_transfer(it: Group) -> object:
    if not (it.has(s.Via) and it.says(Usually(_CARD), Stance.NAMING)) or it.is_cued(Cue.MASS) or it.is_denied:
        return False
    book = it.setting.scene.book
    return it.could_take_in(x for x in it.setting.cited if book.kind_of(x.channel) not in (None, ChannelKind.CARD))


@CHECKS.refusing("the ledger cannot show that they are related; say who paid whom")
def _related(it: Group) -> object:
    return it.is_cued(Cue.ANYONE) and it.is_cued(Cue.SELECTION)


@CHECKS.refusing("it speaks of a habit; say how often, or on which days")
def _a_habit(it: Group) -> object:
    return it.is_cued(Cue.HABIT) and not (it.has(s.Spaced, s.Covers) or it.is_cued(Cue.OCCASIONS))


@CHECKS.refusing("the ledger does not show what was owed")
def _paid_in_full(it: Group) -> object:
    return it.is_cued(Cue.IN_FULL) and it.shape.det is not Det.SAME_SUM


@CHECKS.refusing("it gives a date and also speaks of all time; split it")
def _ever_within_a_period(it: Group) -> object:
    return it.is_cued(Cue.EVER) and it.has(s.Dated, s.InWindow, s.Timed, s.Among)


def _days(dated: s.Dated) -> int:
    ends = [day for each in dated.options for day in (each.first or date.min, each.last or date.max)]
    return (max(ends) - min(ends)).days + 1


@CHECKS.refusing("only the credits of one month can be held against those expected")
def _more_or_less_than_a_month(it: Group) -> object:
    claims = [each for each in it.draft.claims if isinstance(each, s.Compared) and each.group is None]
    if not claims:
        return False
    wholes = [it.drafts[n] for each in it.draft.conditions if isinstance(each, s.Among) for n in each.options]
    days = min((_days(x) for each in (it.draft, *wholes) for x in each.conditions if isinstance(x, s.Dated)), default=0)
    is_short = claims[0].comparison is s.Comparison.LESS and days < _SHORTEST_MONTH
    return is_short or (it.is_whole and days > _LONGEST_MONTH)


@CHECKS.refusing("only the customer's own record is known")
def _anothers_profile(it: Group) -> object:
    has_a_profile = any(isinstance(each, s.Has) and each.quantity is s.Quantity.EXPECTED for each in it.records)
    is_open = it.is_cued(Cue.OURS) or (it.draft.way is s.Way.OUT and not it.has(s.Compared))
    return has_a_profile and it.others() and is_open


@CHECKS.refusing("it may mean that they began then; give the number or the total")
def _ever_since(it: Group) -> object:
    return it.is_cued(Cue.SINCE) and not (
        it.is_whole and any(isinstance(x, s.Count | s.Totals) for x in it.draft.claims)
    )


@CHECKS.refusing("it may mean that each account had some; give the total, or each account")
def _some_on_all_her_accounts(it: Group) -> object:
    has_accounts = any(isinstance(each, s.Has) and each.quantity is s.Quantity.ACCOUNTS for each in it.records)
    is_some = it.draft.extent is s.Extent.CITED and not it.is_cued(Cue.SELECTION)
    return has_accounts and is_some and it.draft.flow and it.draft.flow.owner is s.Role.CUSTOMER


@CHECKS.refusing("that may be the period that it paid for; say paid in")
def _paid_for_a_period(it: Group) -> object:
    """ "The March rent", "rent for March"."""
    is_a_purpose = any(isinstance(each, s.Referenced) and each.options[0].is_part for each in it.shape.points)
    periods = (said for said in it.shape.says if isinstance(x := bare(said.point), s.Dated) and not is_a_day(x))
    return is_a_purpose and any(
        not it.words(each).startswith(("in ", "during ", "between ", "from ")) for each in periods
    )


@CHECKS.refusing("that may be money that is held there; say from or to")
def _a_deposit_with(it: Group) -> object:
    return it.is_cued(Cue.DEPOSIT) and any(it.follows(x, "with") for x in it.shape.says if x.point in it.others())


@CHECKS.refusing("that may be a document or a thing, and not a payment")
def _a_receipt_issued(it: Group) -> object:
    is_given = it.is_cued(Cue.OTHERS_DOING) or any(it.says(way, Stance.TRAILING) for way in s.Way)
    return is_given and any(
        it.words(x).startswith(_NOT_ALWAYS_ENTRIES) for x in it.shape.says if x.stance is Stance.NAMING
    )


@CHECKS.refusing("the ledger does not show where the money came from before that")
def _from_another_transfer(it: Group) -> object:
    is_from = any(said.point is Cue.CAME_IN and it.words(said).startswith("from ") for said in it.shape.says)
    return is_from and not it.draft.is_sum
