"""The verifier's rate on one core, by CPU time, and how its time grows.

python -m tests.benchmarks.verifier
"""

import gc
import time
from datetime import UTC, datetime, timedelta
from decimal import Decimal

from tests.benchmarks.figures import Figure, report
from tests.evaluation.claims import SETS, load
from tests.support.example_ledger import proof_of, scene_of, sentence
from tieout.domain.ledger import Row
from tieout.domain.proof import prove
from tieout_contracts.proof import Claim

START = datetime(2026, 1, 1, tzinfo=UTC)
HOSTILE = [
    "B-200 paid " * 100_000,
    "Credits" + ", including credits" * 200,
    "B-200 paid $1,200" + " by wire in March and $1,800" * 140,
    "B-200 paid $1,200" + " by wire" * 490,
    "A wire" + " after a wire" * 300,
    "The account received " + "a wire, " * 480 + "and a wire",
    "The account received " + "a credit, " * 9 + "and a debit",
    "B-200 sent $1,200" + " on 2 March, $1,200" * 60 + " and $1,200 by wire",
    "On 2 March, B-200 sent $1,200 by wire" + ", then $1,200" * 20 + " and $1,200",
    "B-200 sent wires of " + "$1,200, " * 100 + "and $1,200 in March",
    "1 " * 2000,
    "(" * 4000,
]


def best_seconds(work):
    times = []
    for _ in range(5):
        gc.collect()
        gc.disable()  # The services collect rarely, and so should this.
        started = time.process_time()
        work()
        times.append(time.process_time() - started)
        gc.enable()
    return min(times)


def free_text():
    """Nothing is remembered from one sentence to the next, so each pass reads them afresh."""
    claims = [(verifier, Claim(**each)) for verifier, records in map(load, SETS) for each in records[::4]]
    seconds = best_seconds(lambda: [verifier.check(claim) for verifier, claim in claims])
    return Figure("free-text sentences", len(claims) / seconds, "a second", at_least=300)


def hostile():
    slowest = max(best_seconds(lambda text=text: proof_of(text)) for text in HOSTILE)
    return Figure("the slowest hostile sentence", slowest * 1000, "ms", at_most=50)


def credits(count):
    return [Row(START + timedelta(minutes=n), f"T{n}", f"S{n}", "A1", Decimal(n + 1), "USD") for n in range(count)]


def total_of(count):
    text = f"The account received {count:,} credits totalling {count * (count + 1) // 2:,} USD from {count:,} senders."
    scene = scene_of(credits(count), (), account="A1")
    cited = sentence(text, scene)
    assert prove(cited, scene).proven
    return best_seconds(lambda: prove(cited, scene))


def measure():
    return [
        free_text(),
        hostile(),
        Figure("a total of 50,000 cited rows", (large := total_of(50_000)) * 1000, "ms"),
        Figure("time for ten times the citations", large / total_of(5_000), "times", at_most=20),
    ]


if __name__ == "__main__":
    report(measure())
