# The sources name these patterns and set no counts or periods. Ids, wording and every cut-off are ours.
indicators:
  - id: structuring
    title: Cash deposits just under the reporting threshold
    description: >-
      At least 3 cash deposits, each from 80% of the reporting threshold to just under it, fall within 7 days.
    plainly: repeated cash deposits a little under the reporting threshold
    phrases: [structuring, structured deposits, structured cash deposits, structured]
    keywords:
      [structuring, smurfing, just under, just below, just under the threshold, just below the threshold,
       below the reporting threshold,
       under the reporting threshold, below the reporting limit, under the reporting limit, threshold avoidance,
       CTR avoidance, avoid reporting, avoid a CTR, sub-threshold, slightly under, slightly below]
    source: &fintrac FINTRAC, Money laundering and terrorist financing indicators—Financial entities
    address: &fintrac_address https://fintrac-canafe.canada.ca/guidance-directives/transaction-operation/indicators-indicateurs/fin_mltf-eng
    rule_id: Transactions structured below the reporting or identification requirements, bullet 2
    known_good_until: 2024-11-16
    checked: primary
    stronger: &unless_reported  # someone who also banks reportable sums may not be avoiding the report
      - {strength: strong, without: [large_cash]}
      - {strength: strong, beside: [above_expected_activity]}
      - {strength: strong, beside: [activity_surge]}
    strength_as_habit: strong
    rule:
      kind: count
      transfers: {direction: in, channels: [cash], reporting: under, share_of_threshold: 0.8}
      at_least: 3
      within: 7 days
      others_may_be_cited: true

  - id: structured_withdrawals
    title: Cash withdrawals just under the reporting threshold
    description: >-
      At least 3 cash withdrawals, each from 80% of the reporting threshold to just under it, fall within 7 days.
    plainly: repeated cash withdrawals a little under the reporting threshold
    phrases: [structured withdrawals, structured cash withdrawals]
    keywords:
      [structuring, just under the threshold, just below the threshold, below the reporting threshold,
       under the reporting threshold, below the reporting limit, under the reporting limit, threshold avoidance,
       CTR avoidance, ATM withdrawals, withdrawals just under, withdrawals just below]
    source: &ffiec FFIEC BSA/AML Examination Manual, Appendix F
    address: &ffiec_address https://bsaaml.ffiec.gov/manual/Appendices/07
    rule_id: Other Unusual or Suspicious Customer Activity (cash just under a threshold)
    checked: primary
    stronger: *unless_reported
    strength_as_habit: moderate
    rule:
      kind: count
      transfers: {direction: out, channels: [cash], reporting: under, share_of_threshold: 0.8}
      at_least: 3
      within: 7 days

  - id: split_cash
    title: Cash deposits that together reach the reporting threshold
    description: Cash deposits in one currency, none reportable alone, add up to a reportable amount within 24 hours.
    plainly: smaller cash deposits that together reached the reporting threshold within 24 hours
    phrases: [split cash deposits, split deposits]
    keywords:
      [structuring, smurfing, aggregation, aggregated cash, same-day cash deposits, 24-hour rule, multiple branches,
       CTR avoidance, cash split, split cash, split between accounts, split across accounts]
    source: *fintrac
    address: *fintrac_address
    rule_id: Transactions structured below the reporting or identification requirements, bullet 5
    known_good_until: 2024-11-16
    checked: primary
    stronger:
      - {strength: strong, beside: [cash_burst, above_expected_activity]}
      - {strength: strong, on_accounts: 2, without: [large_cash]}
    rule:
      kind: total
      transfers: {direction: in, channels: [cash], reporting: not_reportable}
      within: 24 hours
      reaches: reporting_threshold

  - id: cash_burst
    title: A run of cash deposits under the reporting threshold
    description: >-
      At least 5 cash deposits, each from 10% of the reporting threshold to just under it, fall within 7 days.
    plainly: frequent cash deposits under the reporting threshold
    phrases: [a cash burst, cash burst]
    keywords:
      [smurfing, sub-threshold, frequent cash deposits, repeated cash deposits, multiple cash deposits, ATM deposits,
       cash intensive, high cash activity, cash volume, cash turnover, cash deposit volume]
    source: *fintrac
    address: *fintrac_address
    rule_id: Transactions structured below the reporting or identification requirements, bullet 5
    known_good_until: 2024-11-16
    checked: primary
    rule:
      kind: count
      transfers: {direction: in, channels: [cash], reporting: under, share_of_threshold: 0.1}
      at_least: 5
      within: 7 days

  - id: large_cash
    title: Cash at a reportable size
    description: >-
      A single cash transaction meets the reporting rule for its currency. Exemptions, such as cash from another bank,
      are not known to the ledger.
    plainly: cash in reportable amounts
    phrases: [large cash activity, reportable cash]
    keywords:
      [large cash, large cash deposit, large cash withdrawal, large cash transaction, high cash activity,
       cash over the threshold, cash above the threshold, currency transaction report, LCTR,
       threshold transaction report, cash volume, cash turnover]
    source: Cash reporting rules of Canada, the United States and Australia
    rule_id: The entry under `thresholds` for the currency
    checked: primary
    cite_threshold: true
    raises_alerts: false
    strength: weak
    rule:
      kind: count
      transfers: {channels: [cash], reporting: reportable}
      at_least: 1

  - id: third_party_cash
    title: Several other people pay cash in
    description: >-
      At least 4 distinct named parties pay cash into the account within 7 days, each deposit worth about 500 US dollars
      or more.
    plainly: cash paid in by several other people
    phrases: [third-party cash deposits, third-party deposits]
    keywords: [third party cash, different depositors, multiple depositors, funnel account, smurfing]
    source: *fintrac
    address: *fintrac_address
    rule_id: Use of third party, bullet 1
    known_good_until: 2024-11-16
    checked: primary
    rule:
      kind: count
      transfers: {direction: in, channels: [cash], worth: 500}
      at_least: 4
      of: counterparties
      within: 7 days

  - id: under_limit
    title: Amounts bunched just under a limit
    description: >-
      At least 3 transfers one way, each worth about 1,500 US dollars or more and just under the same listed limit, fall
      within 21 days. They are at least two thirds of the like transfers in their span that reach half that limit.
    plainly: a run of sums a little under a round figure
    phrases: [amounts bunched under a limit, bunching under a limit, limit avoidance]
    keywords:
      [structuring, smurfing, just under, just below, slightly under, slightly below, just under the threshold,
       just below the threshold, below the reporting threshold, under the reporting threshold, below the reporting limit,
       under the reporting limit, under the limit, below the limit, threshold avoidance, sub-threshold, deposit limit,
       Post Office limit]
    source: *ffiec
    address: *ffiec_address
    rule_id: Other Unusual or Suspicious Customer Activity (amounts just under an identification or reporting limit)
    checked: primary
    stronger: [{strength: strong, transfers: {channels: [cash]}, at_least: 4}]
    strength_as_habit: moderate
    unless_shown_by: [structuring, structured_withdrawals]
    rule:
      kind: bunching
      at_least: 3
      within: 21 days
      share: 0.66
      worth: 1500

  - id: funnel_account
    title: Cash is paid in at many places
    description: >-
      Cash deposits, each worth about 250 US dollars or more, are made within 30 days in at least 3 regions, or in 4 or
      more towns that are not all in one region.
    plainly: cash paid in at several different places
    phrases: [funnel-account activity, a funnel account, funnel account]
    keywords:
      [funnel, funnelling, funneling, out-of-state, out-of-area, out-of-province, out-of-region, interstate, distant branches,
       different cities, multiple cities, several cities, different states, multiple states, different locations,
       multiple locations, geographically dispersed]
    source: FinCEN advisory FIN-2014-A005, on funnel accounts and trade-based money laundering
    address: https://www.fincen.gov/resources/advisories/fincen-advisory-fin-2014-a005
    rule_id: Funnel accounts (cash paid in far from where it is drawn)
    checked: secondary
    stronger: [{strength: strong, transfers: {worth: 1500}, at_least: 4}]
    rule:
      kind: places
      transfers: {direction: in, channels: [cash], worth: 250}
      places: 4
      regions: 3
      within: 30 days
