# The sources name these patterns and set no counts or periods. Ids, wording and every cut-off are ours.
indicators:
  - id: round_amounts
    title: Round amounts
    description: There are at least 3 transfers, all multiples of 1,000.
    plainly: transfers in round thousands
    phrases:
      [round amounts, round amount, round-dollar, round-figure, round figures, round sums, round-number, round numbers]
    keywords: [rounded amounts, round value, even amounts, whole thousands]
    source: FFIEC BSA/AML Examination Manual, Appendix F
    address: https://bsaaml.ffiec.gov/manual/Appendices/07
    rule_id: Funds Transfers (many transfers in large, round amounts)
    checked: primary
    strength: weak
    rule:
      kind: count
      transfers: {direction: any, multiple_of: 1000}
      at_least: 3
      report_except_channels: [card, cash]

  - id: dormant_reactivation
    title: A dormant account wakes
    description: The account transacts after at least 180 days with no transaction.
    plainly: new use of a long-idle account
    phrases: [dormant-account reactivation, dormant account, dormancy]
    keywords: [dormant, inactive, inactivity, reactivated, reactivation, idle account]
    source: &fintrac FINTRAC, Money laundering and terrorist financing indicators—Financial entities
    address: &fintrac_address https://fintrac-canafe.canada.ca/guidance-directives/transaction-operation/indicators-indicateurs/fin_mltf-eng
    rule_id: Change in account activity, bullet 2
    known_good_until: 2024-11-16
    checked: primary
    rule:
      kind: dormancy
      idle: 180 days

  - id: outsized_transfer
    title: A transfer far larger than any before it
    description: >-
      A transfer worth about 5,000 US dollars or more is at least 10 times the largest of the customer's earlier rows in
      that currency, of which there are at least 20.
    plainly: a transfer many times larger than any before it
    phrases: [an outsized transfer, outsized transfer]
    keywords:
      [unusually large, large transfer, large wire, high value transaction, high value transfer, outlier,
       out of character, large international wire, large incoming wire, large outgoing wire, large credit,
       large deposit, large payment]
    source: *fintrac
    address: *fintrac_address
    rule_id: Person/entity profile, bullet 8
    known_good_until: 2024-11-16
    checked: primary
    rule:
      kind: outlier
      transfers: {worth: 5000}
      times: 10
      earlier_transfers: 20

  - id: activity_surge
    title: Credits surge
    description: >-
      At least 3 credits within 7 days, each worth about 500 US dollars or more, add up to twice all the credits in that
      currency of the 90 days before.
    plainly: a sharp rise in credits
    phrases: [an activity surge, activity surge]
    keywords:
      [spike, surge, sudden increase, sudden change, change in behaviour, change in behavior, unusual volume,
       out of character]
    source: *fintrac
    address: *fintrac_address
    rule_id: Change in account activity, bullet 5
    known_good_until: 2024-11-16
    checked: primary
    rule:
      kind: total
      transfers: {direction: in, worth: 500}
      at_least: 3
      within: 7 days
      reaches: earlier_total
      history: 90 days
      times: 2

  - id: above_expected_activity
    title: Credits far above the customer's profile
    description: Credits within 30 days add up to at least 3 times the monthly amount on the customer's record.
    plainly: credits far above the amount expected for the customer
    phrases: [above-profile activity]
    keywords:
      [expected activity, expected turnover, declared income, stated income, customer profile, KYC profile,
       inconsistent with profile, unusual volume, turnover deviation, exceeds profile, above profile, declared turnover,
       exceeds expected]
    source: *fintrac
    address: *fintrac_address
    rule_id: Person/entity profile, bullet 1
    known_good_until: 2024-11-16
    checked: primary
    stronger:
      - {strength: strong, pep: true}
      - {strength: strong, at_least: 10, beside: [pass_through], to_strangers: true}
    rule:
      kind: total
      transfers: {direction: in}
      at_least: 1
      within: 30 days
      reaches: expected_monthly_amount
      times: 3

  - id: older_customer_new_payee
    title: An older customer pays large sums to a new or rarely used payee
    description: >-
      A customer aged 60 or more pays a total worth about 3,000 US dollars or more to a payee who, until 90 days earlier,
      had had no more than a tenth of that and had paid them less. It is more than went to familiar payees in the 30
      days before. The source speaks of debits that are out of character; a new payee is our sign of that.
    plainly: large sums paid to new or rarely used payees
    phrases: [possible elder financial exploitation, elder financial exploitation, elder exploitation]
    keywords:
      [elder, elderly, elder abuse, older customer, older adult, senior, pensioner, vulnerable adult, vulnerable customer,
       new payee, new beneficiary, caregiver, carer]
    source: FinCEN advisory FIN-2011-A003, on reports of elder financial exploitation
    address: https://www.fincen.gov/resources/advisories/fincen-advisory-fin-2011-a003
    rule_id: Erratic or unusual banking transactions (debits inconsistent for the elder; uncharacteristic large wires)
    checked: secondary
    stronger:
      - {strength: strong, transfers: {worth: 1000}, at_least: 3}
      - {strength: strong, transfers: {worth: 10000}, at_least: 2}
    strength_as_habit: moderate
    rule:
      kind: new_payee
      from_age: 60
      worth: 3000
      new_for: 90 days
      history: 30 days
