# The sources name these patterns and set no counts or periods. Ids, wording and every cut-off are ours.
indicators:
  - id: fan_in
    title: Many senders pay the account
    description: At least 10 distinct senders pay the account.
    plainly: credits from many different senders
    phrases: [fan-in, fan in]
    keywords:
      [many senders, multiple senders, unrelated senders, numerous senders, different senders, many payers,
       multiple originators, multiple sources, many-to-one, collection account, funnel account, money mule,
       mule account, distinct senders, unique senders]
    source: &fintrac FINTRAC, Money laundering and terrorist financing indicators—Financial entities
    address: &fintrac_address https://fintrac-canafe.canada.ca/guidance-directives/transaction-operation/indicators-indicateurs/fin_mltf-eng
    rule_id: Use of third party, bullet 2
    known_good_until: 2024-11-16
    checked: primary
    rule:
      kind: count
      transfers: {direction: in}
      at_least: 10
      of: counterparties
      others_may_be_cited: true
      report_except_channels: [card]

  - id: fan_out
    title: The account pays many receivers
    description: The account pays at least 10 distinct receivers.
    plainly: payments to many different payees
    phrases: [fan-out, fan out]
    keywords:
      [many receivers, many recipients, multiple recipients, different recipients, many beneficiaries,
       multiple beneficiaries, numerous beneficiaries, many payees, multiple payees, one-to-many, dispersal, dispersed,
       distinct receivers, unique receivers, unique beneficiaries]
    source: *fintrac
    address: *fintrac_address
    rule_id: Wire transfers (including electronic funds transfers), bullet 15
    known_good_until: 2024-11-16
    checked: primary
    rule:
      kind: count
      transfers: {direction: out}
      at_least: 10
      of: counterparties
      others_may_be_cited: true
      report_except_channels: [card]

  - id: look_alike_credits
    title: Different senders pay the very same amount
    description: At least 4 distinct senders pay one identical amount within 7 days, other than by card, cash or cheque.
    plainly: identical sums from different senders
    phrases: [look-alike credits, look-alike payments]
    keywords: [identical amounts, same amount, similar amounts, matching amounts]
    source: *fintrac
    address: *fintrac_address
    rule_id: Wire transfers (including electronic funds transfers), bullet 6
    known_good_until: 2024-11-16
    checked: primary
    rule:
      kind: count
      transfers: {direction: in, except_channels: [card, cash, cheque]}
      at_least: 4
      of: counterparties
      same_amount: true
      within: 7 days

  - id: gather_scatter
    title: Money is gathered from many and paid out to many
    description: >-
      At least 4 distinct senders pay the account within 7 days, and in the next 7 it pays at least 4 distinct
      receivers. Card and cash rows do not count.
    plainly: credits from several senders followed by payments to several payees
    phrases: [gather-scatter]
    keywords:
      [gather and scatter, hub account, collected and redistributed, redistribution, many-to-many, money mule,
       mule account]
    source: *fintrac
    address: *fintrac_address
    rule_id: Products and services, bullet 6
    known_good_until: 2024-11-16
    checked: primary
    rule:
      kind: gather_scatter
      transfers: {except_channels: [card, cash]}
      senders: 4
      receivers: 4
      within: 7 days

  - id: scatter_gather
    title: Money is split among intermediaries and brought together again
    description: >-
      One account pays at least 3 others, and each soon pays about that much to the same further account. The subject is
      at either end.
    plainly: money split among several accounts that each passed it on to the same one
    phrases: [scatter-gather]
    keywords: [scatter and gather, split and recombined, reconverge, common beneficiary, layering, intermediaries]
    source: *fintrac
    address: *fintrac_address
    rule_id: Atypical transactional activity, bullet 2
    known_good_until: 2024-11-16
    checked: primary
    rule:
      kind: scatter_gather
      intermediaries: 3

  - id: cycle
    title: Money leaves and comes back
    description: >-
      Transfers form a chain, in time order, that leaves the account and returns to it. The source speaks of money going
      to another bank and back; longer loops are our reading.
    plainly: money that left and came back to the customer
    phrases: [a cycle, cycle, circular flow, round trip, round-trip, round-tripping]
    keywords:
      [circular, loop, U-turn, boomerang, returned to the originator, back to the originator, layering, came back,
       ring]
    source: &ffiec FFIEC BSA/AML Examination Manual, Appendix F
    address: &ffiec_address https://bsaaml.ffiec.gov/manual/Appendices/07
    rule_id: Other Unusual or Suspicious Customer Activity (funds sent to another bank and back)
    checked: primary
    stronger: [{strength: strong, transfers: {direction: any}, at_least: 3, beside: [above_expected_activity]}]
    rule:
      kind: cycle
      hops: 2
      report_from_worth: 100

  - id: layering_chain
    title: Money is relayed along a chain of accounts
    description: >-
      A payment moves on through a row of at least 4 transfers, each soon after the last and of about its size, without
      coming back.
    plainly: money passed on through a chain of accounts
    phrases: [a layering chain, layering chain, layering]
    keywords:
      [chain of transfers, chain of accounts, series of transfers, multiple hops, intermediaries, intermediary accounts]
    source: *fintrac
    address: *fintrac_address
    rule_id: Atypical transactional activity, bullet 2
    known_good_until: 2024-11-16
    checked: primary
    rule:
      kind: chain
      hops: 4
      report_from_worth: 1000

  - id: own_account_transfers
    title: Frequent transfers among the customer's own accounts
    description: At least 6 transfers between accounts on the customer's record fall within 14 days.
    plainly: frequent transfers between the customer's own accounts
    phrases: [own-account shuffling]
    keywords: [own accounts, internal transfers, linked accounts, related accounts, self transfers]
    source: *fintrac
    address: *fintrac_address
    rule_id: Products and services, bullet 10
    known_good_until: 2024-11-16
    checked: primary
    strength: weak
    rule:
      kind: count
      transfers: {own_accounts: true}
      at_least: 6
      within: 14 days
