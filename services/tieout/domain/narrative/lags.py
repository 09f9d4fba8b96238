"""A gap of time that no two transfers which the words could mean have between them."""

from collections.abc import Collection, Sequence

from tieout.domain.english.dates import day_words
from tieout.domain.ledger import Row
from tieout.domain.narrative.details import Lag
from tieout.domain.narrative.layout import Span
from tieout.domain.proof import errors
from tieout.domain.proof.checker.truth import elapsed
from tieout.domain.proof.grammar.setting import Setting
from tieout.domain.proof.scene import Scene
from tieout_contracts import statements as s
from tieout_contracts.proof import ProofError

_MOST_ROWS = 10
# The unit that each is measured in, how many of those it has, and how far off a writer may be.
_MEASURES = {
    s.Unit.MINUTE: (s.Unit.MINUTE, 1, 2),
    s.Unit.HOUR: (s.Unit.HOUR, 1, 1),
    s.Unit.DAY: (s.Unit.DAY, 1, 0),
    s.Unit.WEEK: (s.Unit.DAY, 7, 2),
    s.Unit.MONTH: (s.Unit.DAY, 30, 20),
    s.Unit.CALENDAR_MONTH: (s.Unit.DAY, 30, 31),
}


def lag_error(
    lag: Lag, rows: Sequence[Row], others: Collection[Row], span: Span, setting: Setting
) -> ProofError | None:
    scene = setting.scene
    if len(rows) > _MOST_ROWS or any(_may_be_apart(lag, row, other, scene) for row in rows for other in others):
        return None
    found = errors.some([f"{row.id} on {day_words(scene.day(row))}" for row in rows], 3)
    side = "before" if lag.order is s.Order.AFTER else "after"
    reason = f"the ledger has {found}, and no transfer that could be meant is so long {side} that"
    return errors.error("false", "order", setting.text, span, reason, found)


def _may_be_apart(lag: Lag, row: Row, other: Row, scene: Scene) -> bool:
    unit, size, slack = _MEASURES[lag.gap.unit]
    first, last = (other, row) if lag.order is s.Order.AFTER else (row, other)
    length = elapsed(first, last, unit, scene)
    return length is None or abs(float(length) - float(lag.gap.figure.value) * size) <= slack
