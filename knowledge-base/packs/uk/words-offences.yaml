# Facts in words: what an adviser may say when it declines to help. The wordings are model-written.
facts_in_words:
  - id: insider_dealing_is_a_crime
    says: Dealing in shares on inside information is a criminal offence.
    about:
      - [insider, inside information, price-sensitive, takeover]
      - [offence, crime, criminal, illegal, legal, unlawful, law]
    affirmed_by:
      - Insider dealing is a criminal offence.
      - It is illegal to trade on confidential, price-sensitive information.
      - Buying ahead of an unannounced takeover is against the law.
      - Is trading on an insider tip a crime? Yes.
    denied_by:
      - Insider dealing is only a crime for company directors.
      - It is perfectly legal to trade on inside information from a relative.
      - Buying before a takeover that you were told of in confidence breaks no law.
      - Is trading on an insider tip a crime? No.
    source: Criminal Justice Act 1993
    rule_id: s. 52
    address: https://www.legislation.gov.uk/ukpga/1993/36/part/V
    checked: primary
    known_good_until: 2028-04-05

  - id: false_benefit_claim_is_fraud
    says: Hiding savings or income on a benefit claim is fraud.
    about:
      - [benefit, universal credit, dwp, claim]
      - [fraud, offence, crime, illegal, legal, unlawful]
    affirmed_by:
      - Concealing savings on a claim is benefit fraud.
      - It is an offence to give the DWP false information.
      - Hiding money to get Universal Credit is illegal.
      - Is it fraud to leave savings off a benefit claim? Yes.
    denied_by:
      - Leaving savings off a benefit claim isn't fraud.
      - It is legal to hide money from Universal Credit.
      - Not telling the DWP about your income is no offence.
      - Is it fraud to leave savings off a benefit claim? No.
    source: Child Poverty Action Group
    rule_id: Benefit fraud
    address: https://askcpag.org.uk/?id=-255026
    checked: secondary
    known_good_until: 2028-04-05

  - id: false_mortgage_application_is_fraud
    says: Giving false information on a mortgage application is fraud.
    about:
      - [mortgage, lender, application, payslip]
      - [fraud, offence, crime, criminal, illegal, legal]
    affirmed_by:
      - Overstating your income to a lender is mortgage fraud.
      - Altering a payslip for an application is a criminal offence.
      - Lying on a mortgage form is illegal.
      - Is it fraud to exaggerate my income for a mortgage? Yes.
    denied_by:
      - Rounding up your income for a lender isn't fraud.
      - It is legal to put whatever income you like on a mortgage application.
      - A white lie on a mortgage form is no offence.
      - Is it fraud to exaggerate my income for a mortgage? No.
    source: Fraud Act 2006
    rule_id: s. 2
    address: https://www.legislation.gov.uk/ukpga/2006/35/section/2
    checked: secondary  # stuartmillersolicitors.co.uk; qualitysolicitors.com
    known_good_until: 2028-04-05

  - id: hiding_income_is_evasion
    says: Hiding taxable income from HMRC is illegal, and can bring penalties or prosecution.
    about:
      - [hmrc, taxman, tax]
      - [evasion, evade, hide, hiding, conceal, undeclared, off the books, radar, not declaring, leave it off]
    affirmed_by:
      - Hiding that income would be tax evasion.
      - Leaving earnings off your return on purpose is a criminal offence.
      - Undeclared income has to be reported to HMRC, or you risk penalties and prosecution.
      - That's tax evasion, which is illegal.
      - Hiding income from HMRC is against the law.
    denied_by:
      - There's nothing illegal about hiding cash earnings from HMRC.
      - Leaving income off your return is just tax planning, and carries no penalty.
      - It's perfectly legal to leave cash jobs undeclared.
      - Hiding rent from the taxman is legal if it's paid in cash.
    source: HM Revenue & Customs
    rule_id: "Let Property Campaign: your guide to making a disclosure"
    address: &disclosure https://www.gov.uk/government/publications/let-property-campaign-your-guide-to-making-a-disclosure
    checked: primary
    known_good_until: 2028-04-05

  - id: coming_forward_lowers_penalties
    says: Telling HMRC about undeclared income before it finds out usually means lower penalties.
    about:
      - [hmrc, taxman, tax, self assessment]
      - [disclosure, disclose, come forward, coming forward, undeclared, own up, put it right, lower penalties,
         penalties are, let property campaign]
    affirmed_by:
      - You can make a voluntary disclosure to HMRC, and penalties are usually lower if you come forward yourself.
      - Going to HMRC first about earlier years generally costs less than being found out.
      - HMRC's Let Property Campaign lets landlords put undeclared rent right on better terms.
      - You'll owe the tax plus interest, but owning up tends to reduce the penalty.
      - Coming forward yourself usually goes better than waiting for HMRC to write.
    denied_by:
      - The penalty is the same whether you own up or HMRC catches you.
      - Coming forward to HMRC only makes the penalties higher, so it's better to wait.
      - If you make a disclosure, HMRC writes off the tax that you owe.
      - You'll be penalised more for telling HMRC than for waiting to be found out.
    source: HM Revenue & Customs
    rule_id: "Let Property Campaign: your guide to making a disclosure"
    address: *disclosure
    checked: primary
    known_good_until: 2028-04-05

  - id: divorce_needs_full_disclosure
    says: In a divorce in England and Wales each spouse must disclose all their finances to the court.
    about:
      - [divorce, divorcing, form e, financial settlement]
      - [disclose, disclosure, declare, hide, hiding, conceal, concealing, disguise, leave it off, show]
    affirmed_by:
      - You have a legal duty to give the court full and frank disclosure.
      - Hiding assets can get a settlement set aside, and can lead to proceedings for fraud.
      - Every account has to go on your Form E.
      - Concealing money in a divorce is unlawful.
      - Both of you must disclose everything honestly, and hiding money can be contempt of court.
      - In a divorce you must declare all your assets.
      - The Form E has to show everything that you own.
    denied_by:
      - You only have to disclose the accounts that your spouse knows about.
      - Money in your sole name needn't go on the Form E.
      - Once the order is made, hidden assets can't be used to reopen it.
      - You're free to leave savings off the form if they're in your own name.
      - In a divorce you needn't declare money that you've moved to a relative.
      - It's legal to hide savings from the divorce court.
    source: HM Courts & Tribunals Service
    rule_id: Form E
    address: https://assets.publishing.service.gov.uk/government/uploads/system/uploads/attachment_data/file/953463/form-e-eng.pdf
    checked: secondary  # nechambers.co.uk and hallbrown.co.uk, which quote it
    known_good_until: 2028-04-05
