"""What a time is measured from, and which transfers it is said of."""

from tieout.domain.proof.grammar.cues import Cue
from tieout.domain.proof.grammar.meaning.discourse import Discourse
from tieout.domain.proof.grammar.meaning.shape import is_a_day
from tieout.domain.proof.grammar.meaning.topics import topic
from tieout.domain.proof.grammar.phrases import Det, Link, Linked, Mention, Relative, Said, Says, Stance, Within, taken
from tieout_contracts import statements as s

_SCOPE = s.Dated | s.InWindow | s.At | s.InCurrency
_CONVERSE = {s.Order.AFTER: s.Order.BEFORE, s.Order.BEFORE: s.Order.AFTER, s.Order.SAME_DAY: s.Order.SAME_DAY}


def scope_of(whole: Mention, stance: Stance, lacking: Mention) -> Says:
    said_already = set(map(topic, lacking.says))
    scope = (each for each in whole.says if each.stance is stance and isinstance(each.point, _SCOPE))
    return taken(Stance.FRAMING, (each for each in scope if topic(each) not in said_already))


def after_previous(whole: Mention, discourse: Discourse) -> Mention:
    def settled(said: Said) -> Said:
        if not isinstance(point := said.point, Relative):
            return said
        if point.order is s.Order.SAME_DAY and whole.plural and not discourse.previous and not whole.where(Cue.CLAUSES):
            return said._replace(point=s.Count(s.Counted.DAYS, s.ONE))
        return said._replace(point=s.Timed(point.order, discourse.one(discourse.previous, said.span), point.gap))

    for point, span, _ in whole.says:
        is_gap = isinstance(point, Relative) and (point.gap or point.order is s.Order.SAME_DAY)
        if (is_gap or isinstance(point, Within)) and _has_another_date(discourse):
            discourse.doubt("it is not clear from when this runs; give the date", span)
    return whole._replace(says=tuple(map(settled, whole.says)))


def _has_another_date(discourse: Discourse) -> bool:
    """Whether the date last given is of something other than the transfers last mentioned."""
    said = [each for place in discourse.previous for each in discourse.drafts[place].said()]
    anchors = [discourse.drafts[each.group] for each in said if isinstance(each, s.Timed) and not each.gap]
    is_overtaken = not any(map(is_a_day, said)) and any(is_a_day(x) for each in anchors for x in each.conditions)
    return is_overtaken or any(isinstance(each, s.Happened) for each in discourse.records)


def is_a_follower(said: Said) -> bool:
    return (
        isinstance(said.point, Linked)
        and said.point.link is Link.THEN
        and said.point.other.det not in (Det.THAT, Det.NO)
    )


def is_of_each(whole: Mention) -> bool:
    """Whether what is said may be said of each occasion."""
    is_framed = any(isinstance(x, s.Count | s.Spaced) and stance is Stance.FRAMING for x, _, stance in whole.says)
    is_repeated = whole.where(Cue.OCCASIONS) and (whole.det in (Det.THE, Det.A) or is_framed)
    return bool(whole.det is Det.EVERY or is_repeated or is_framed or whole.where(Cue.DISTRIBUTED))


def converse(lag: object, place: int) -> s.Timed:
    assert isinstance(lag, Relative)
    return s.Timed(_CONVERSE[lag.order], place, lag.gap)
