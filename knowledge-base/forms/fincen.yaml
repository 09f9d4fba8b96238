title: FinCEN Suspicious Activity Report
source: FinCEN form 111, SAR batch XML schema 1.2
checked: primary
currency: USD
whole_units: true
narrative_characters: 17000
most_transactions: 1000  # shown to the person who approves. The form itself lists none.
reference_pattern: '[0-9]{14}'
reference_words: the earlier report's 14-digit BSA ID, or 14 zeros if it is not known

groups:
  Structuring:
    114: Transactions below the CTR threshold
    113: Transactions below the record-keeping threshold
    112: Altered or cancelled to avoid a CTR
    111: Altered or cancelled to avoid record-keeping
    106: Suspicious inquiry about reporting or record-keeping
    1999: Other structuring
  Money laundering:
    805: Suspicious EFT or wire transfers
    807: Suspicious use of multiple accounts
    808: Suspicious use of non-cash monetary instruments
    809: Suspicious use of third-party transactors
    812: Out of pattern for the customer
    821: Suspicion about the source of funds
    824: Funnel account
    801: Exchanges small bills for large, or the reverse
    804: Suspicious designation of beneficiaries, assignees or joint owners
    806: Suspicious receipt of government payments
    820: Suspicion about the physical condition of funds
    822: Suspicious exchange of currencies
    823: Trade-based laundering or black-market peso exchange
    8999: Other money laundering
  Fraud:
    320: ACH
    322: Advance fee
    321: Business loan
    301: Check
    304: Consumer loan
    305: Credit or debit card
    323: Healthcare or health insurance
    308: Mail
    309: Mass marketing
    324: Ponzi scheme
    310: Pyramid scheme
    325: Securities fraud
    312: Wire
    3999: Other fraud
  Other suspicious activities:
    920: Account takeover
    901: Bribery or gratuity
    917: Counterfeit instrument
    921: Elder financial exploitation
    903: Embezzlement, theft or disappearance of funds
    904: Forgeries
    926: Human smuggling
    927: Human trafficking
    905: Identity theft
    922: Little concern for penalties, fees or tax
    924: Misuse of position or self-dealing
    907: Suspected domestic corruption
    908: Suspected foreign corruption
    909: Suspicious use of an informal value transfer system
    910: Suspicious use of multiple locations
    925: No apparent economic, business or lawful purpose
    928: Involves a foreign high-risk jurisdiction
    911: Two or more individuals working together
    913: Unlicensed or unregistered money services business
    9999: Other suspicious activity
  Identification:
    401: Changes the spelling or arrangement of a name
    402: Several individuals with the same or similar identities
    403: Questionable or false documentation
    409: Questionable or false identification
    404: Refused or avoided a request for documentation
    405: One individual with several identities
    4999: Other identification matter
  Terrorist financing:
    701: Known or suspected terrorist or terrorist organization
    7999: Other terrorist financing
  Cyber event:
    1101: Against a financial institution
    1102: Against its customers
    11999: Other cyber event
  Mortgage fraud:
    1005: Application fraud
    1001: Appraisal fraud
    1006: Foreclosure or short sale fraud
    1003: Loan modification fraud
    1007: Origination fraud
    10999: Other mortgage fraud
  Securities, futures and options:
    601: Insider trading
    608: Market manipulation
    603: Misappropriation
    604: Unauthorized pooling
    609: Wash trading
    6999: Other securities matter
  Insurance:
    501: Excessive insurance
    502: Excessive or unusual cash borrowing against a policy
    504: Proceeds sent to an unrelated third party
    505: Suspicious life settlement sales
    506: Suspicious termination of a policy or contract
    507: Unclear or no insurable interest
    5999: Other insurance matter
  Gaming:
    1201: Chip walking
    1202: Minimal gaming with large transactions
    1203: Suspicious use of counter checks or markers
    1204: Unknown source of chips
    12999: Other gaming activity
codes_for_other: [1999, 3999, 4999, 5999, 6999, 7999, 8999, 9999, 10999, 11999, 12999]

# Ours. By indicator, or by a trait of the chosen rows: wires, crypto, several_accounts or several_places.
suggested:
  structuring: [114]
  structured_withdrawals: [114]
  split_cash: [114]
  under_limit: [1999]
  cash_burst: [114, 821]
  large_cash: [821]
  third_party_cash: [809]
  funnel_account: [824]
  pass_through: [821]
  slow_pass_through: [821]
  cash_in_wire_out: [821]
  pooled_then_abroad: [821]
  split_after_credit: [821]
  fan_in: [821]
  look_alike_credits: [821]
  gather_scatter: [821]
  fan_out: [925]
  scatter_gather: [925]
  cycle: [925]
  layering_chain: [925]
  round_amounts: [925]
  own_account_transfers: [807]
  dormant_reactivation: [812]
  outsized_transfer: [812]
  activity_surge: [812]
  above_expected_activity: [812]
  older_customer_new_payee: [921]
  high_risk_country: [928]
  monitored_country: [928]
  frequent_transfers_abroad: [805]
  blocked_attempt: [9999]
  wires: [805]
  several_accounts: [807]
  several_places: [910]
# An "other" code is not suggested beside one that says the same.
yields_to: {1999: 114}
