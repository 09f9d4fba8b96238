"""Injects faults into the default writer's notes, and measures what reaches a reader with and without the verifier.

python -m tests.evaluation.faults [--ledger FILE --alerts FILE] [--every N]
"""

import argparse
import asyncio
import sys
from collections import Counter
from datetime import timedelta
from itertools import chain, cycle, islice
from pathlib import Path

from tests.support.notes import cases_of, is_verified, rounds
from tests.support.oracle import Oracle
from tests.support.stories import STORIES, stories
from tieout.domain.synthetic import generate
from tieout.intake.files import read_alerts, read_rows
from tieout.writer.default import DEFAULT, worded
from tieout.writer.faults.author import FaultyWriter
from tieout.writer.faults.kinds import KINDS
from tieout.writer.outline import outline

RATES = (0.3, 0.6)


class Trial:
    """One rate over many cases. `problems` lists every escape, false flag and disagreement with the oracle."""

    def __init__(self, rate):
        self.author, self.counts, self.kinds, self.problems = FaultyWriter(rate), Counter(), Counter(), []

    async def run(self, brief):
        if not (items := outline(brief)):
            return
        drafts, oracle, false_texts = await rounds(brief, self.author), Oracle(brief), set()
        for before, draft in zip([None, *drafts], drafts, strict=False):
            seen_by_writer = brief._replace(case=before) if before else brief
            for place, checked in _newly_written(draft, before):
                fault = None if checked.author == DEFAULT else self.author.fault(place, items, seen_by_writer)
                if fault:
                    false_texts.add((checked.text, checked.transaction_ids))
                    self._score_fault(fault, checked, oracle, worded(items[place], brief))
                else:
                    self._score_clean(items[place], checked, oracle)
        unverified, shown = drafts[0].sentences, [each for each in drafts[-1].sentences if not each.errors]
        for name, note in (("without", unverified), ("with", shown)):
            false = sum((each.text, each.transaction_ids) in false_texts for each in note)
            self.counts.update({f"shown {name}": len(note), f"false {name}": false, f"misleading {name}": bool(false)})
        self.counts.update(cases=1, verified=is_verified(drafts[-1]))

    def _score_fault(self, fault, checked, oracle, clean):
        said_the_same = (checked.text, checked.transaction_ids) == (clean.text, clean.transaction_ids)
        if said_the_same or oracle.judge(fault.item, fault.aside) != "false":
            self.problems.append(f"not confirmed false ({fault.kind}): {checked.text}")
            return
        self.counts.update(faults=1, caught=bool(checked.errors))
        self.kinds[fault.kind] += 1
        if not checked.errors:
            self.problems.append(f"escaped ({fault.kind}): {checked.text} | true: {clean.text}")

    def _score_clean(self, item, checked, oracle):
        self.counts.update(clean=1, flagged=bool(checked.errors))
        if oracle.judge(item) != "true":
            self.problems.append(f"not confirmed true: {checked.text}")
        if checked.errors:
            self.problems.append(f"false flag: {checked.text} | {checked.errors[0].message}")


def _newly_written(draft, before):
    """The sentences that this round wrote, each with its place in the outline."""
    kept = {(each.text, each.transaction_ids) for each in before.sentences if not each.errors} if before else set()
    return [(each.sources[0], each) for each in draft.sentences if (each.text, each.transaction_ids) not in kept]


async def evaluate(cases, rates=RATES):
    trials = {rate: Trial(rate) for rate in rates}
    for brief in cases:
        for trial in trials.values():
            await trial.run(brief)
    return trials


def _share(part, whole):
    return f"{part:,} ({part / max(whole, 1):.1%})"


ROWS = {
    "Cases": lambda n: f"{n['cases']:,}",
    "Faults injected and confirmed false": lambda n: f"{n['faults']:,}",
    "Caught": lambda n: _share(n["caught"], n["faults"]),
    "Clean sentences": lambda n: f"{n['clean']:,}",
    "Falsely flagged": lambda n: _share(n["flagged"], n["clean"]),
    "Cases verified": lambda n: _share(n["verified"], n["cases"]),
    "Cases sent to review": lambda n: _share(n["cases"] - n["verified"], n["cases"]),
    "False sentences shown": lambda n: _share(n["false with"], n["shown with"]),
    "False sentences shown, with no verifier": lambda n: _share(n["false without"], n["shown without"]),
    "Notes with one or more, with no verifier": lambda n: _share(n["misleading without"], n["cases"]),
}


def report(trials):
    print("| Fault rate |", " | ".join(f"{rate:.0%}" for rate in trials), "|\n|---|" + "---|" * len(trials))
    for name, figure in ROWS.items():
        print(f"| {name} |", " | ".join(figure(trial.counts) for trial in trials.values()), "|")
    kinds = sum((trial.kinds for trial in trials.values()), Counter())
    print("\nFaults by kind:", ", ".join(f"{kind} {kinds[kind]:,}" for kind in KINDS))
    problems = [problem for trial in trials.values() for problem in trial.problems]
    print(f"{len(problems)} problems", *problems[:50], sep="\n")
    return not problems


def generated_cases():
    """A generated ledger, and a second with what that lacks: mixed currencies, foreign parties and long silences."""
    plain = generate(accounts=400, periods=3, seed=5, pattern_share=0.06)
    yield from cases_of(plain.rows, plain.alerts, plain.customers)
    other = generate(accounts=200, periods=2, seed=6, pattern_share=0.06)
    alerts, abroad = other.alerts[200:], cycle([("EUR", "DE"), ("JPY", "JP"), ("KWD", "KW"), ("USD", "IR")])
    rows = [
        row._replace(timestamp=row.timestamp - timedelta(200 * (row.timestamp.date() < alerts[0].start)))
        for row in other.rows
    ]
    for place, (currency, country) in zip(range(0, len(rows), 4), abroad, strict=False):
        rows[place] = rows[place]._replace(currency=currency, sender_country=country)
    yield from cases_of(rows, alerts, other.customers)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--ledger", type=Path, help="Without it, the stories and a generated ledger are used.")
    parser.add_argument("--alerts", type=Path)
    parser.add_argument("--every", type=int, default=1, help="Take every Nth alert.")
    arguments = parser.parse_args()
    if arguments.ledger:
        cases = cases_of(read_rows(arguments.ledger), read_alerts(arguments.alerts)[:: arguments.every])
    else:
        cases = chain(
            *[stories(each.name).values() for each in sorted(STORIES.iterdir())],
            islice(generated_cases(), 0, None, arguments.every),
        )
    return report(asyncio.run(evaluate(cases)))


if __name__ == "__main__":
    sys.exit(not main())
