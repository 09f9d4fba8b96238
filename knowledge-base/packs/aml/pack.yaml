# Raise the version with every edit to this folder: stored cases are pinned to it.
name: aml
version: "2027.15"
kind: aml
title: Money-laundering indicators

# Escalate on a strong match, or on another from escalate_score. Closing takes a score under close_score, and more:
# see docs/scoring.md. Only a person disposes of a case.
policy:
  source: Tieout default triage policy
  rule_id: triage
  checked: ours
  escalate_score: 0.5
  close_score: 0.05
  deadline_days: 30

# Ours. When a transfer is taken to carry on the one before it, in cycles, chains and scatter-gather.
tracing:
  within: 10 days
  large_within: 21 days
  large_from_worth: 25000
  keeps_at_least: 0.75
  keeps_at_most: 1.25
  returns_at_least: 0.25
  exchange_slack: 0.2
  except_channels: [card, cash]
  sole_payment_from_worth: 1000
  busy_above: 200
  max_hops: 14
  max_steps: 10000

# Ours. A pattern is the customer's habit if at_least of the whole calendar months before the window had the like,
# and the window's is no more than this many times their size.
habits:
  months: 4
  at_least: 3
  times: 2
