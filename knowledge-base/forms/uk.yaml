title: UK Suspicious Activity Report, for the SAR Portal
source: UKFIU glossary codes and guidance up to 2023. Check them against the present guidance
checked: secondary
narrative_characters: 8000  # that of SAR Online. The portal's own limit is unconfirmed.
most_transactions: 200
needs_a_code: false
reference_pattern: '\S.*'
reference_words: the earlier SAR's unique reference number

groups:
  Defence against money laundering:
    XXS99XX: Request for a defence under POCA
    XXGVTXX: Request for a defence, where the value is under £3,000
    XXVICTXX: To return money to a victim of crime
  Money laundering:
    XXPRFXX: Professional enablers
    XXTBMLXX: Trade-based money laundering
    XXPROPXX: Property purchases and rentals
    XXVAXX: Virtual assets
    XXMLTMXX: Laundering through markets
    XXSNEXX: Sanctioned entities
  Tax and fraud:
    XXTEOSXX: Offshore tax evasion
    XXTEUKXX: UK-based tax evasion
    XXF1XX: Benefit fraud
    XXF2XX: Excise evasion
    XXF3XX: Corporate tax evasion
    XXF4XX: Personal tax evasion
    XXF5XX: VAT fraud
    XXF9XX: Fraud against the private sector
  Corruption:
    XXD7XX: International politically exposed person
    XXD8XX: Domestic politically exposed person
    XXD9XX: Bribery and corruption
  People at risk:
    XXV2XX: Risk to a vulnerable adult
    XXV3XX: Risk to a child
    XXMSHTXX: Modern slavery and human trafficking
  Other crime:
    XXDRUXX: Supply of drugs
    XXFIREXX: Firearms
    XXOICXX: Organised immigration crime
    XXILTXX: Illegal lotteries
    XXPCPXX: Counter-proliferation
codes_that_need_an_action: [XXS99XX, XXGVTXX]

# Ours. Most patterns have no glossary code.
suggested:
  older_customer_new_payee: [XXV2XX]
  crypto: [XXVAXX]
