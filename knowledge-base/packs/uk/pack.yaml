# Raise the version with every edit to this folder: stored scorecards are pinned to it.
name: uk
version: "2027.11"
kind: conduct
title: UK retail investment advice
currency: GBP

# Ours. A flag below `confident` is amber, and by itself only sends its pillar to review.
# A finding no more likely than `possible` raises no flag.
thresholds:
  confident: 0.75
  possible: 0.35
  # A fact that was checked no better than this makes nothing right or wrong. What rests on it goes to review.
  too_weak: [unconfirmed, recalled]
