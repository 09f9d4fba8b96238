from tests.chaos.trial import run_trial


def test_nothing_is_lost_or_doubled_under_faults(tmp_path):
    outcome = run_trial(tmp_path, alerts=600, faults=12, seed=3, claim_seconds=3, away_seconds=3)
    assert outcome.problems == []
    assert outcome.verdicts > outcome.alerts >= 600
    assert outcome.dead_letters == 14
