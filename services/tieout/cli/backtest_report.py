"""What `tieout backtest` prints."""

from collections.abc import Sequence

from tieout.cli.output import out, print_json, print_table, printable
from tieout.domain.backtest import Comparison, Setup, Shift, Summary
from tieout.domain.plurals import counted

_MOST_LISTED = 20
_HEADINGS = {Shift.LOST: "Lost", Shift.GAINED: "Gained", Shift.OTHER_INDICATORS: "Other indicators", Shift.SAME: "Same"}


class Report:
    def __init__(self, in_use: Setup, proposed: Setup, limits: Sequence[str], as_json: bool) -> None:
        self.summary = Summary()
        self._setups, self._limits, self._as_json = {"in_use": in_use, "proposed": proposed}, limits, as_json
        self._listed: dict[str, list[Comparison]] = {
            title: [] for title in ("Missed", "Missed already", "Lost", "Gained")
        }

    def add(self, case: Comparison) -> None:
        self.summary.add(case)
        if self._as_json:
            if case.shift is not Shift.SAME or case.missed_already:
                print_json({"record": "case", **case.model_dump()})
            return
        title = "Missed" if case.missed else "Missed already" if case.missed_already else _HEADINGS[case.shift]
        if title in self._listed and (case.missed or len(self._listed[title]) < _MOST_LISTED):
            self._listed[title].append(case)

    def finish(self) -> None:
        summary = self.summary
        shifts = {name: [numbers[each] for each in _HEADINGS] for name, numbers in summary.shifts.items()}
        if self._as_json:
            setups = {name: each._asdict() for name, each in self._setups.items()}
            numbers = {name: dict(zip(_HEADINGS, row, strict=True)) for name, row in shifts.items()}
            misses = {"missed": summary.missed, "missed_already": summary.missed_already, "limits": self._limits}
            print_json({"record": "summary", **setups, "cases": summary.cases, **numbers, **misses})
            return
        for name, each in self._setups.items():
            out.print(
                printable(f"{name.replace('_', ' ').capitalize()}: {each.pack} with {each.model}"), soft_wrap=True
            )
        out.print()
        print_table(["People", *_HEADINGS.values()], ([name, *(f"{x:,}" for x in row)] for name, row in shifts.items()))
        self._print_cases()
        out.print(printable("\n".join(["", self._verdict(), *self._limits])), soft_wrap=True)

    def _print_cases(self) -> None:
        for title, cases in self._listed.items():
            if cases:
                is_cut = title != "Missed" and len(cases) == _MOST_LISTED
                out.print(
                    f"\n{title}{f' (the first {_MOST_LISTED}; --json gives all)' if is_cut else ''}", style="bold"
                )
                out.print(printable("\n".join(map(_line, cases))), soft_wrap=True)

    def _verdict(self) -> str:
        summary = self.summary
        if not (escalated := summary.shifts["escalated"].total()):
            return "None of these cases was escalated, so this says nothing about what would be missed."
        already = f" Whether or not it is made, {summary.missed_already:,} would be let go." * bool(
            summary.missed_already
        )
        return f"The change would miss {summary.missed or 'none'} of {counted(escalated, 'escalated case')}.{already}"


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
