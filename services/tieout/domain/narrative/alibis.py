"""Other ways in which words that failed may be true. Any one of them leaves the words unchecked, not contradicted."""

from collections.abc import Collection, Sequence
from itertools import chain

from tieout.domain.ledger import Row
from tieout.domain.money import Money, totals
from tieout.domain.narrative.slips import Slips
from tieout.domain.narrative.verdicts import Contradicted
from tieout.domain.proof.grammar.engine import Tokens
from tieout.domain.proof.grammar.setting import Setting
from tieout_contracts import statements as s


def has_an_alibi(verdict: Contradicted, tokens: Tokens, setting: Setting, recent: Sequence[Collection[Row]]) -> bool:
    """`recent` are the rows that the last few sentences seemed to be about, the latest first."""
    readings, fault = verdict
    groups, refers = fault.held.groups if fault.held else (), bool(readings.discourse.recalled)
    for place, point in fault.keys:
        rows = groups[place] if groups and place is not None else ()
        match point:
            case s.Lasts(s.Duration(figure, s.Unit.DAY)):  # "over four days" need not be four together
                return figure.value == len(set(map(setting.scene.day, rows)))
            case s.Compared(group=int(other)) if groups:  # nobody compares some transfers with themselves
                return [*rows] == [*groups[other]]
            case s.Totals((figure,)) if refers:  # "the two payments" may be those that went unread
                sums = (totals({*chain(*recent[: size + 1])}) for size in range(len(recent)))
                return [Money(figure.value, figure.currency)] in sums
    is_a_detail = refers and fault.error.check in ("date", "account", "location")
    return is_a_detail and Slips(tokens, setting, ()).bears_out((fault.error.start, fault.error.end))
