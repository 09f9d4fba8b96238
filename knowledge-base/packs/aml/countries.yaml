# The sources name these patterns and set no counts or periods. Ids, wording and every cut-off are ours.
indicators:
  - id: high_risk_country
    title: A country on the FATF call-for-action list
    description: >-
      A transfer comes from or goes to a country for which the FATF calls for countermeasures or enhanced due diligence.
    plainly: dealings with a country on the FATF's high-risk list
    phrases: [high-risk country exposure, high-risk country, high-risk countries, high-risk jurisdiction]
    keywords:
      [black list, blacklist, blacklisted, call for action, FATF, high-risk geography, listed country, Iran,
       North Korea, DPRK, Myanmar, sanctioned country]
    source: &fintrac FINTRAC, Money laundering and terrorist financing indicators—Financial entities
    address: &fintrac_address https://fintrac-canafe.canada.ca/guidance-directives/transaction-operation/indicators-indicateurs/fin_mltf-eng
    rule_id: Non-Canadian jurisdictions, bullet 4
    known_good_until: 2024-11-16
    checked: primary
    strength: strong
    strength_as_habit: strong
    rule:
      kind: count
      transfers: {country_list: fatf_call_for_action}
      at_least: 1

  - id: monitored_country
    title: A country under increased FATF monitoring
    description: >-
      A transfer worth about 1,000 US dollars or more, other than by card, comes from or goes to a country on the FATF
      grey list. The FATF does not ask for enhanced due diligence on these.
    plainly: dealings with a country under the FATF's increased monitoring
    phrases: [monitored-country exposure, monitored country, monitored jurisdiction]
    keywords:
      [grey list, gray list, greylist, greylisted, increased monitoring, FATF, high-risk country, high-risk countries,
       high-risk jurisdiction, higher-risk jurisdiction, high-risk geography, listed country]
    source: *fintrac
    address: *fintrac_address
    rule_id: Non-Canadian jurisdictions, bullet 2
    known_good_until: 2024-11-16
    checked: primary
    raises_alerts: false
    strength: weak
    rule:
      kind: count
      transfers: {country_list: fatf_increased_monitoring, except_channels: [card], worth: 1000}
      at_least: 1

  - id: frequent_transfers_abroad
    title: Frequent transfers abroad
    description: >-
      At least 6 transfers abroad, other than by card or cash and each worth about 1,000 US dollars or more, fall within
      30 days.
    plainly: frequent transfers abroad
    phrases: [frequent transfers abroad]
    keywords:
      [cross-border, international wires, international transfers, overseas transfers, foreign transfers, offshore,
       sent abroad, sent overseas, remittances]
    source: *fintrac
    address: *fintrac_address
    rule_id: Non-Canadian jurisdictions, bullet 5
    known_good_until: 2024-11-16
    checked: primary
    rule:
      kind: count
      transfers: {direction: out, abroad: true, except_channels: [card, cash], worth: 1000}
      at_least: 6
      within: 30 days

  - id: blocked_attempt
    title: A payment was attempted and stopped
    description: >-
      A payment other than by card was declined or blocked. It moved no money. The source makes an attempt as reportable
      as a completed transaction; the ledger does not say why it was stopped.
    plainly: attempted activity that was not completed
    phrases: [a blocked attempt, blocked attempt]
    keywords:
      [blocked, declined, rejected, stopped, attempted, attempt, sanctions, sanctions hit, sanctions screening,
       sanctions match, OFAC, OFSI, outgoing wire blocked]
    source: Proceeds of Crime (Money Laundering) and Terrorist Financing Act, S.C. 2000, c. 17
    address: https://laws-lois.justice.gc.ca/eng/acts/P-24.501/
    rule_id: s. 7 (transactions that occur or are attempted)
    checked: primary
    strength: weak
    stronger:
      - {strength: moderate, transfers: {worth: 1000}}
      - {strength: moderate, transfers: {abroad: true}}
      - {strength: strong, transfers: {abroad: true, worth: 1000}, at_least: 2}
      - {strength: strong, transfers: {country_list: fatf_call_for_action}}
    strength_as_habit: strong
    rule:
      kind: count
      transfers: {attempted: true, except_channels: [card, fee]}
      at_least: 1

# Checked against several independent transcriptions, not against the FATF's own pages.
# The FATF revises both lists each February, June and October. A transfer is held against the list of its own day.
country_lists:
  - id: fatf_call_for_action
    countries: [IR, KP, MM]
    changes:
      - {day: 2022-10-21, added: [MM]}
    effective_from: 2020-02-21
    source: FATF, High-Risk Jurisdictions subject to a Call for Action
    rule_id: Statements up to 30 October 2026
    address: https://www.fatf-gafi.org/en/publications/High-risk-and-other-monitored-jurisdictions/call-for-action-october-2026.html
    known_good_until: 2027-01-31
    checked: secondary
  - id: fatf_increased_monitoring
    countries: [AO, BA, BO, CM, HT, IQ, KE, KW, LA, LB, NP, PG, SS, SY, VE, VG, VN, YE]
    changes:
      - {day: 2026-10-30, removed: [BG, CD, CI, MC]}
      - {day: 2026-06-19, added: [BA, IQ], removed: [DZ, NA]}
      - {day: 2026-02-13, added: [KW, PG]}
      - {day: 2025-10-24, removed: [BF, MZ, NG, ZA]}
      - {day: 2025-06-13, added: [BO, VG], removed: [HR, ML, TZ]}
    effective_from: 2025-02-21
    source: FATF, Jurisdictions under Increased Monitoring
    rule_id: Statements up to 30 October 2026
    address: https://www.fatf-gafi.org/en/publications/High-risk-and-other-monitored-jurisdictions/increased-monitoring-october-2026.html
    known_good_until: 2027-01-31
    checked: secondary
