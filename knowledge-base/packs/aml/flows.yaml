# The sources name these patterns and set no counts or periods. Ids, wording and every cut-off are ours.
indicators:
  - id: pass_through
    title: Money passes straight through
    description: >-
      At least 90% of what came in leaves within 48 hours of arriving, counting all the account's rows in that currency
      over the span.
    plainly: sums paid out soon after they arrived
    phrases: [pass-through activity, pass-through, pass through, passthrough, flow-through]
    keywords:
      [rapid movement, rapid movement of funds, in and out, conduit, transit account, money mule, mule account, mule,
       quick turnaround, immediately transferred, moved out quickly, velocity of funds, layering, high velocity,
       velocity, in/out]
    source: &fintrac FINTRAC, Money laundering and terrorist financing indicators—Financial entities
    address: &fintrac_address https://fintrac-canafe.canada.ca/guidance-directives/transaction-operation/indicators-indicateurs/fin_mltf-eng
    rule_id: Atypical transactional activity, bullet 13
    known_good_until: 2024-11-16
    checked: primary
    stronger:
      - {strength: strong, transfers: {direction: in}, at_least: 3, beside: [activity_surge], to_strangers: true}
      - {strength: strong, transfers: {direction: in}, at_least: 3, beside: [above_expected_activity], to_strangers: true}
      - {strength: strong, beside: [above_expected_activity, pooled_then_abroad]}
    rule:
      kind: flow
      share: 0.9
      within: 48 hours
      report_from_worth: 500
      report_up_to_times: 1.5

  - id: cash_in_wire_out
    title: Cash is paid in and wired out
    description: At least 80% of the cash paid in is matched by wires out in the same currency within 3 days.
    plainly: cash deposits followed within days by outgoing wires
    phrases: [cash-to-wire activity, cash-to-wire, cash-in wire-out]
    keywords:
      [cash in wire out, cash followed by wires, cash deposits followed by wires,
       cash deposit followed by outgoing wire, cash then wire]
    source: *fintrac
    address: *fintrac_address
    rule_id: Atypical transactional activity, bullet 12
    known_good_until: 2024-11-16
    checked: primary
    stronger: [{strength: strong, transfers: {direction: in}, at_least: 3, beside: [above_expected_activity]}]
    rule:
      kind: flow
      credits: {channels: [cash]}
      debits: {channels: [wire]}
      share: 0.8
      within: 3 days
      report_from_worth: 1000
      report_up_to_times: 1.5

  - id: pooled_then_abroad
    title: Credits are pooled and sent abroad
    description: >-
      At least 3 distinct senders pay in, and at least 80% of that is matched by transfers abroad within 7 days.
    plainly: credits from several senders followed within a week by transfers abroad
    phrases: [pooling for transfer abroad, pool-and-export]
    keywords: [pooled, consolidated, funnel account, sent abroad, sent overseas, sent offshore]
    source: *fintrac
    address: *fintrac_address
    rule_id: Wire transfers, bullet 10
    known_good_until: 2024-11-16
    checked: primary
    rule:
      kind: flow
      debits: {abroad: true, except_channels: [card, cash]}
      senders: 3
      share: 0.8
      within: 7 days
      report_from_worth: 1000
      report_up_to_times: 1.5

  - id: split_after_credit
    title: Money arrives and is soon split among many
    description: At least 80% of what came in leaves within 3 days, in payments to at least 5 distinct receivers.
    plainly: incoming money paid on to several payees within days
    phrases: [rapid dispersal]
    keywords: [dispersal, dispersed, split into smaller payments, broken up, distributed after receipt]
    source: *fintrac
    address: *fintrac_address
    rule_id: Use of third party, bullet 4
    known_good_until: 2024-11-16
    checked: primary
    stronger: [{strength: strong, beside: [outsized_transfer, fan_out], to_strangers: true}]
    rule:
      kind: flow
      debits: {except_channels: [card]}
      receivers: 5
      share: 0.8
      within: 3 days
      report_from_worth: 1000
      report_up_to_times: 1.5

  - id: slow_pass_through
    title: Large sums are passed on within days
    description: >-
      Of the transfers in that are each worth about 10,000 US dollars or more, at least 85% leaves within 15 days in
      transfers each worth about 5,000 or more, in the same currency or another. Card and cash rows do not count.
    plainly: large sums that arrived and were paid out again
    phrases: [conduit activity, slow pass-through]
    keywords:
      [pass-through, pass through, passthrough, flow-through, conduit, transit account, layering, shell company, ring,
       rapid movement, rapid movement of funds, in and out]
    source: *fintrac
    address: *fintrac_address
    rule_id: Products and services, bullet 6
    known_good_until: 2024-11-16
    checked: primary
    stronger:
      - {strength: strong, beside: [cycle]}
      - {strength: strong, transfers: {direction: in}, at_least: 2, beside: [above_expected_activity]}
    unless_shown_by: [pass_through]
    rule:
      kind: flow
      credits: {except_channels: [card, cash], worth: 10000}
      debits: {except_channels: [card, cash], worth: 5000}
      share: 0.85
      within: 15 days
      across_currencies: true
      report_share_of_credits: 0.75
      report_up_to_times: 1.2
