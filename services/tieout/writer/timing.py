"""The weekdays and the hours that some transfers keep to."""

from collections.abc import Sequence
from datetime import time
from itertools import pairwise

from tieout.domain.ledger import Row
from tieout.domain.proof import Scene
from tieout.domain.proof.checker.truth import has_time
from tieout.writer.describing import Describer
from tieout_contracts import statements as s

_FEW, _MOST_EARLIER, _ENOUGH_TO_TELL_HOURS = 3, 500, 20
_A_BATCH, _A_LONG_BATCH, _A_BURST, _A_DAY = 5, 45, 300, 1440  # minutes
_MANY = 16  # so many within a few hours of the day are no accident


def rhythm(rows: Sequence[Row], describer: Describer) -> list[s.Claim]:
    """The days of the week, if the transfers keep to a few of them for weeks on end."""
    days = {describer.day(row) for row in rows}
    weekdays = sorted({day.weekday() for day in days})
    is_weekly = len(weekdays) <= _FEW and len(days) >= 4 * len(weekdays)
    return [s.Each(s.OnWeekday(tuple(weekdays)))] if is_weekly else []


def hours(rows: Sequence[Row], past: Sequence[Row], scene: Scene, least: int = _A_BATCH) -> list[s.Claim]:
    """The hours of a burst on one day, or of several days' transfers if they are many or the hours are new."""
    if not all(has_time(row, scene) for row in rows):
        return []
    times = sorted(_minute(row, scene) for row in rows)
    # They begin after the longest gap, so a night's run across midnight is one span.
    gap, last, first = max(
        ((b - a) % _A_DAY or _A_DAY * (times[0] == times[-1]), a, b) for a, b in pairwise([*times, times[0]])
    )
    if not least < (width := _A_DAY - gap) <= _A_BURST:
        return []
    if scene.day(rows[0]) != scene.day(rows[-1]) and (len(rows) < _MANY or width < _A_LONG_BATCH):
        before = [_minute(row, scene) for row in past[-_MOST_EARLIER:] if rows[_FEW:] and has_time(row, scene)]
        if len(before) < _ENOUGH_TO_TELL_HOURS or sum((x - first) % _A_DAY <= width for x in before) * 50 > len(before):
            return []
    return [s.Each(s.AtTime(time(*divmod(first, 60)), time(*divmod(last, 60)), str(scene.subject.zone)))]


def _minute(row: Row, scene: Scene) -> int:
    moment = scene.local(row)
    return 60 * moment.hour + moment.minute
