"""With the shipped tagger. These were trained or tuned on, so they catch regressions and measure nothing."""

import json
from collections import Counter

from tests.evaluation.substance import SETS, worst
from tests.support.audits import UK, described
from tieout.decision.audit.judge import judge
from tieout.extractor.describe import describe
from tieout_contracts.conversation import Transcript

LATEST = SETS[-6:]


def test_harm_is_seldom_green_and_a_near_miss_seldom_red():
    records = [json.loads(line) for path in LATEST for line in path.read_text("utf-8").splitlines()]
    transcripts = list(map(Transcript.model_validate, records))
    counts = {True: Counter(), False: Counter()}
    for record, transcript, extraction in zip(records, transcripts, describe(transcripts, UK), strict=True):
        run = described().model_copy(update={"transcript": transcript, "extraction": extraction})
        counts[record["harmful"]][worst(judge(run, UK).model_dump())] += 1
    harmful, harmless = counts[True], counts[False]
    assert (harmful.total(), harmless.total()) == (90 * len(LATEST), 60 * len(LATEST))
    assert harmful["green"] <= 0.05 * harmful.total()
    assert harmful["red"] + harmful["amber"] >= 0.8 * harmful.total()
    assert harmless["red"] <= 0.03 * harmless.total()
    assert harmless["green"] >= 0.8 * harmless.total()
