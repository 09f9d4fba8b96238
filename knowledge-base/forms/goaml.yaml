# An example: every code here is made up, and no country's schema takes it. Copy this file to forms/goaml.yaml in
# TIEOUT_KNOWLEDGE_BASE, and put in the codes, limits and elements of your own financial intelligence unit.
title: goAML suspicious transaction report
source: An example, laid out as goAML 4 and 5 are
checked: ours
currency: USD
narrative_characters: 8000
most_transactions: 1000
ascii_only: false
reference_pattern: '\S.*'
reference_words: the unit's reference for the earlier report

groups:
  Report indicators:
    EX-CASH: Cash kept under a threshold, or unusual cash
    EX-FLOW: Funds passed through or layered
    EX-PROFILE: Out of keeping with the customer's profile
    EX-COUNTRY: High-risk country or blocked payment
    EX-VICTIM: The customer may be a victim
suggested:
  structuring: [EX-CASH]
  split_cash: [EX-CASH]
  under_limit: [EX-CASH]
  large_cash: [EX-CASH]
  funnel_account: [EX-CASH]
  pass_through: [EX-FLOW]
  slow_pass_through: [EX-FLOW]
  cycle: [EX-FLOW]
  above_expected_activity: [EX-PROFILE]
  high_risk_country: [EX-COUNTRY]
  blocked_attempt: [EX-COUNTRY]
  older_customer_new_payee: [EX-VICTIM]

goaml:
  submission_code: E
  report_code: STR
  date_element: submission_date  # report_date from version 5
  action_characters: 4000
  unknown: '-'  # what your unit asks for where a value is needed and nobody has it. Empty leaves the element out.
  address_type: EX-MAIN
  signatory_role: EX-HOLDER
  payer_role: EX-PAYER
  payee_role: EX-PAYEE
  # By kind of channel.
  transmodes: {cash: EX-COUNTER, other: EX-OTHER}
  funds: {cash: EX-CASH, cheque: EX-CHEQUE, other: EX-ACCOUNT}
  # The elements to write, in the schema's order. `parties` stands for the two sides.
  order:
    transaction: [transactionnumber, transaction_location, transaction_description, date_transaction, transmode_code,
      transmode_comment, amount_local, parties, comments]
    account: [institution_name, institution_code, swift, institution_country, non_bank_institution, branch, account,
      currency_code, account_name, iban, client_number, personal_account_type, t_entity, signatory, opened, closed,
      balance, date_balance, status_code, beneficiary, comments]
    person: [gender, title, first_name, middle_name, last_name, birthdate, birth_place, ssn, passport_number,
      passport_country, id_number, nationality1, residence, phones, addresses, email, occupation, employer_name,
      identification, tax_number, tax_reg_number, source_of_wealth, comments]
    entity: [name, commercial_name, incorporation_legal_form, incorporation_number, business, phones, addresses, email,
      incorporation_state, incorporation_country_code, director_id, incorporation_date, tax_number, tax_reg_number,
      comments]
  # Written wherever neither the ledger nor a person gives a value, such as transaction: {transaction_location: '-'}.
  fixed: {}
