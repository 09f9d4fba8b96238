"""What follows a noun or a verb, and says how many times, in how many places and how far apart."""

from decimal import Decimal

from tieout.domain.proof.grammar.cues import Cue
from tieout.domain.proof.grammar.phrases import Points, Says, Stance, stood
from tieout.domain.proof.grammar.rules import symbols as g
from tieout.domain.proof.grammar.rules.durations import MONTH_BY_MONTH, NEXT_DAY
from tieout.domain.proof.grammar.rules.symbols import DISTINCT
from tieout_contracts import statements as s

_TWO = s.Figure(Decimal(2))
_A_RATE = (Cue.THROUGHOUT, Cue.RATE)


@g.MOD.rule(
    f"<count> {DISTINCT} times | on [each of] <count> {DISTINCT} (occasion | occasions)",
    "B-200 paid the account {two times|$1,200 on two occasions}.",
)
def _times(count: s.Figure) -> Points:
    return s.Count(s.Counted.TRANSFERS, count), Cue.OCCASIONS, Cue.PER_OCCASION


g.MOD.passes("<often>")
g.MOD.means(
    (stood(Stance.ASIDE, s.Count(s.Counted.TRANSFERS, _TWO)), Cue.OCCASIONS, Cue.TOTAL),
    "on both occasions",
    "{B-200|C-300} paid by wire on both occasions.",
)
g.OFTEN.means(_times(s.Figure(Decimal(3))), "thrice", "Cash was {deposited|withdrawn} thrice.")
g.OFTEN.means(_times(s.ONE), "[only | just] once", "{C-300|B-200} paid the account once.")
g.OFTEN.means(_times(_TWO), "[only | just] twice", "{B-200|C-300} paid the account twice.")
g.OFTEN.means(
    _times(s.Figure(_TWO.value, s.Bound.AT_LEAST)),
    "more than once | at least twice",
    "{B-200|C-300} paid more than once.",
)

for _counted, _before, _nouns, _example in (
    (s.Counted.DAYS, "on | across | spread (over | across)", "day | days | date | dates", "on {three|two} days"),
    (
        s.Counted.LOCATIONS,
        "at | across | spread (over | across)",
        "<branch> | location | locations",
        "at {two|three} branches",
    ),
    (s.Counted.CURRENCIES, "in", "currency | currencies", "in {one currency|two currencies}"),
    (s.Counted.AMOUNTS, "in | of", "amount | amounts | size | sizes", "in {three|two} different amounts"),
    (s.Counted.TRANSFERS, "numbering", "transfer | transfers", "numbering {three|two} transfers"),
    (s.Counted.SENDERS, "naming", "sender | senders", "naming {zero|two} senders"),
    (s.Counted.RECEIVERS, "naming", "receiver | receivers", "naming {one receiver|two receivers}"),
    (
        s.Counted.COUNTERPARTIES,
        "naming",
        "counterparty | counterparties",
        "naming {zero counterparties|one counterparty}",
    ),
):

    @g.MOD.rule(
        f"({_before}) [only | just] (<count> | a single) {DISTINCT} ({_nouns})",
        f"There were three cash deposits {_example}.",
    )
    def _distinct(count: s.Figure = s.ONE, of: s.Counted = _counted, branch: Says = ()) -> Points:
        return s.Count(of, count), *branch


@g.MOD.rule(
    "on <count> (consecutive | successive) days",
    "Cash was deposited on {three|two} consecutive days.",
)
def _days_running(count: s.Figure) -> Points:
    return s.Count(s.Counted.DAYS, count), s.Spaced(NEXT_DAY)


@g.MOD.rule(
    "(over | across) <whole> (consecutive | successive) days",
    "{$28,200|$9,500} was deposited in cash over three consecutive days.",
)
def _over_days_running(whole: s.Figure) -> Points:
    length = s.Duration(s.Figure(whole.value - 1), s.Unit.DAY)
    return s.Count(s.Counted.DAYS, whole), s.Lasts(length), Cue.TOTAL, Cue.CAME_IN


@g.MOD.rule(
    "[spaced] <duration> apart | at (<duration> intervals | intervals of <duration>)",
    "The cash deposits were made {a day|two days} apart.",
)
def _spaced(duration: s.Duration) -> Points:
    return (s.Spaced(duration),)


g.MOD.means(
    (*MONTH_BY_MONTH, *_A_RATE),
    "once (a | per) month",
    "{B-200|C-300} paid the account once a month in March and April.",
)


@g.MOD.rule("every <duration>", "Cash was deposited every {one day|two days}.")
def _every(duration: s.Duration) -> Points:
    return s.Spaced(duration), Cue.OCCASIONS, *_A_RATE


@g.MOD.rule(
    "lasting <duration> from first to last", "There were three cash deposits lasting {2|3} days from first to last."
)
def _lasting(duration: s.Duration) -> Points:
    return (s.Lasts(duration),)


@g.MOD.rule(
    "(starting | beginning) (on | in) <first:period> and ending (on | in) <last:period>",
    "B-200 sent wires starting on {2|4} March and ending in April.",
)
def _spanning(first: s.Period, last: s.Period) -> Points:
    return (s.Spans(first, last),)


g.MOD.means(
    (s.Spaced(NEXT_DAY),),
    "on (consecutive | successive | back to back) days",
    "The {cash deposits were made|wires from B-200 came} on consecutive days.",
)
g.MOD.means(
    (*MONTH_BY_MONTH, Cue.THROUGHOUT),
    "(each | every) month",
    "B-200 sent over $1,000 every month{ from March to April|}.",
)
g.MOD.means(
    (*MONTH_BY_MONTH, *_A_RATE),
    "(a | per | /) month | monthly",
    "B-200 sent over $1,000 a month {from March to April|in 2026}.",
)
for _weeks, _words in ((s.ONE, "weekly"), (_TWO, "fortnightly | biweekly | bi weekly")):
    g.MOD.means(
        (s.Spaced(s.Duration(_weeks, s.Unit.WEEK)), Cue.OCCASIONS, *_A_RATE),
        _words,
        f"{{|The cash deposits were made {_words.split()[0]}.}}",
    )
g.MOD.means(
    (Cue.AGAIN,),
    "[once] again | once more",
    "{Cash was deposited|C-300 wired $1,800} again on {12|4} March.",
)
