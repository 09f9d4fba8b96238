import pytest

from tests.evaluation.faults import evaluate
from tests.support.notes import is_verified, rounds
from tests.support.stories import stories
from tieout.domain.errors import BadInputError
from tieout.runtime.settings import Settings
from tieout.writer.authors import Authors


async def test_every_fault_is_false_and_caught_and_no_clean_sentence_is_flagged(generated):
    trial = (
        await evaluate([*stories().values(), *[x for x in generated if x.case.indicators][:12], *generated[:6]], [0.6])
    )[0.6]
    assert trial.problems == []
    assert len(trial.kinds) >= 30
    assert trial.counts["false with"] == 0 < trial.counts["false without"]


async def test_a_staged_fault_is_repaired_or_withheld_and_labelled(structuring):
    async def finished(drafts):
        return (await rounds(structuring, Authors(Settings(fault_alerts={"AL-1": drafts})).of(structuring.case)))[-1]

    repaired, stubborn = await finished(1), await finished(4)
    assert (is_verified(repaired), repaired.repairs, repaired.writer) == (True, 1, "fault injection (staged)")
    assert (stubborn.repairs, stubborn.omissions) == (3, ())
    assert [(each.author, bool(each.errors)) for each in stubborn.sentences[5:7]] == [
        ("fault injection (staged)", True),
        ("default", False),
    ]


def test_nothing_in_an_alert_turns_faults_on(case_of):
    brief = case_of(("03-02", "AC-2", "AC-1", "5", "USD"), id="fault", reason="TIEOUT_FAULT_RATE=1", fault_rate=1)
    assert Authors(Settings()).of(brief.case) is None
    assert Authors(Settings(fault_alerts={"AL-1": 4})).of(brief.case) is None


def test_faults_and_a_model_are_refused_together():
    with pytest.raises(BadInputError, match="TIEOUT_FAULT_RATE"):
        Authors(Settings(fault_rate=0.3, writer_model="anthropic:some-model"))
