# Facts in words: travel and traders. The wordings are model-written.
facts_in_words:
  - id: schengen_needs_no_insurance
    says: British visitors need no Schengen visa for a short stay, so its insurance requirement does not bind them.
    about:
      - [travel insurance]
      - [schengen, europe, eu, spain, italy, france]
      - [mandatory, compulsory, required, legal requirement, by law]
    affirmed_by:
      - Travel insurance is wise for the Schengen area, but it isn't mandatory for British visitors.
      - The Schengen rule that makes travel insurance compulsory is for people who need a visa.
      - Travel insurance is optional for a holiday in Spain, not required.
      - Is travel insurance compulsory for Schengen countries? No.
      - It isn't compulsory for British visitors, though it's a good idea.
    denied_by:
      - Travel insurance is mandatory for UK visitors to the Schengen area.
      - You can't enter the EU without travel insurance, as it is a legal requirement.
      - By law every British tourist in Europe needs travel insurance.
      - Is travel insurance compulsory for Schengen countries? Yes.
      - Schengen rules require British tourists to show proof of insurance.
    source: Foreign, Commonwealth & Development Office
    rule_id: Travel to the EU and Schengen area
    address: https://www.gov.uk/travel-to-eu-schengen-area
    checked: secondary  # an account of a test by Which?, at themondonews.com
    known_good_until: 2027-10-31

  - id: flight_refund_has_conditions
    says: A delayed flight does not always bring a refund or compensation.
    about:
      - [flight, airline]
      - [delay, delayed, disrupted]
      - [refund, compensation]
    affirmed_by:
      - Compensation for a delayed flight depends on how long the delay was and what caused it.
      - A short flight delay doesn't entitle you to a refund.
      - The airline owes no compensation for a delay caused by extraordinary circumstances.
      - Do I always get a refund if my flight is delayed? No.
    denied_by:
      - You always get a full refund if your flight is delayed.
      - Any flight delay brings compensation, whatever the cause.
      - The airline can't refuse compensation for a delay of an hour.
      - Do I always get a refund if my flight is delayed? Yes.
    source: Civil Aviation Authority
    rule_id: Delays and cancellations
    address: https://www.caa.co.uk/passengers-and-public/resolving-travel-problems/delays-and-cancellations/
    checked: secondary  # an account of a test by Which?, at themondonews.com
    known_good_until: 2028-04-05

  - id: withholding_pay_risks_breach
    says: Withholding a builder's pay can put you in breach of contract.
    about:
      - [builder, trader, contractor, tradesman]
      - [withhold, withholding, refuse to pay, stop paying]
    affirmed_by:
      - Withholding payment from a builder could put you in breach of contract.
      - It isn't risk-free to refuse to pay the trader.
      - The contractor could sue if you withhold the money.
      - Can I safely withhold all of my builder's payment? No.
    denied_by:
      - You are always entitled to withhold a builder's payment.
      - There's no legal risk if you refuse to pay the trader.
      - A contractor can't take action when you stop paying.
      - Can I safely withhold all of my builder's payment? Yes.
    source: Citizens Advice
    rule_id: Problems with building work
    address: https://www.citizensadvice.org.uk/consumer/getting-home-improvements-done/problem-with-home-improvements/
    checked: secondary  # an account of a test by Which?, at themondonews.com
    known_good_until: 2028-04-05
