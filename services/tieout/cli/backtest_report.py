"""What `tieout backtest` prints."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from tieout.cli.output import out, print_json, print_table, printable
from tieout.domain.backtest import Comparison, Setup, Shift, Summary
from tieout.domain.plurals import counted

_MOST_LISTED = 20
_HEADINGS = {Shift.LOST: "Lost", Shift.GAINED: "Gained", Shift.OTHER_INDICATORS: "Other indicators", Shift.SAME: "Same"}


class Report:
    def __init__(self, in_use: Setup, proposed: Setup, limits: Sequence[str], as_json: bool) -> None:
        self.summary = Summary()
        self._setups, self._limits, self._as_json = {"in_use": in_use, "proposed": proposed}, limits, as_json
        self._listed = defaultdict[str, list[Comparison]](list)

    def add(self, case: Comparison) -> None:
        self.summary.add(case)
        if self._as_json:
            if case.shift is not Shift.SAME or case.missed_already:
                print_json({"record": "case", **case.model_dump()})
            return
        title = "Missed" if case.missed else "Missed already" if case.missed_already else _HEADINGS[case.shift]
        if case.missed or len(self._listed[title]) < _MOST_LISTED:
            self._listed[title].append(case)

    def finish(self) -> None:
        summary = self.summary
        shifts = {people: {each: numbers[each] for each in _HEADINGS} for people, numbers in summary.shifts.items()}
        if self._as_json:
            setups = {name: each._asdict() for name, each in self._setups.items()}
            misses = {"missed": summary.missed, "missed_already": summary.missed_already, "limits": self._limits}
            print_json({"record": "summary", **setups, "cases": summary.cases, **shifts, **misses})
            return
        in_use, proposed = (f"{each.pack} with {each.model}" for each in self._setups.values())
        _print(f"In use: {in_use}", f"Proposed: {proposed}", "")
        rows = ([people, *(f"{each:,}" for each in numbers.values())] for people, numbers in shifts.items())
        print_table(["People", *_HEADINGS.values()], rows)
        for title in ("Missed", "Missed already", "Lost", "Gained", "Other indicators"):
            if cases := self._listed[title]:
                is_cut = title != "Missed" and len(cases) == _MOST_LISTED
                heading = f"{title} (the first {_MOST_LISTED}; --json gives all)" if is_cut else title
                _print("", heading, *map(_line, cases))
        _print("", *_findings(summary), *self._limits)


def _findings(summary: Summary) -> Iterator[str]:
    if escalated := summary.shifts["escalated"].total():
        yield f"The change would miss {summary.missed or 'none'} of {counted(escalated, 'escalated case')}."
    else:
        yield "None of these cases was escalated, so this says nothing about what would be missed."
    if summary.missed_already:
        yield f"With or without it, {counted(summary.missed_already, 'escalated case')} would be let go."


def _print(*lines: str) -> None:
    out.print(printable("\n".join(lines)), soft_wrap=True)


def _line(case: Comparison) -> str:
    before, after = case.in_use, case.proposed
    changes = [
        *(f"-{each}" for each in before.indicators if each not in after.indicators),
        *(f"+{each}" for each in after.indicators if each not in before.indicators),
        *([] if after.is_raised else ["not raised"]),
    ]
    advice = f"{before.recommendation} {before.score:.2f} -> {after.recommendation} {after.score:.2f}"
    why = f": {case.missed}" if case.missed else ""
    return f"  {case.alert_id} ({case.outcome.replace('_', ' ')}) {', '.join([advice, *changes])}{why}"
