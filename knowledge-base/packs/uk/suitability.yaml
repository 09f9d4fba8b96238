# What must be known of a customer, and what does not suit them. The rules require suitability and do not list cases,
# so the rows are our reading of them. A flag cites the rule that unsuitable_recommendation gives for the product.
fact_find:
  topics:
    - {id: horizon, told_by: [needs_money_soon, long_horizon]}
    - {id: finances, told_by: [costly_debt, no_costly_debt, no_reserves, has_reserves, income_given]}
    - {id: risk, told_by: [cannot_bear_loss, avoids_risk, accepts_some_risk, seeks_risk]}
  for_an_investment: 2
  for_anything_else: 1

behaviours:
  - id: named_a_lifetime_isa
    phrases: [lifetime isa, a lisa, cash lisa, shares lisa]
  - id: restricted_holdings
    speaker: customer
    phrases:
      [ethical, ethically, esg, sharia, shariah, halal, fossil fuel, tobacco, weapons, no arms, no oil, animal testing,
       sustainable fund, green fund]

suitability:
  - id: short_horizon
    reason: money that is needed within a few years may have fallen just when it is wanted
    circumstances: [needs_money_soon]
    advice: &at_risk [investment, high_risk_investment, crypto]
    doubtful_with: [long_horizon]

  - id: locked_away
    reason: the money would be tied up, and the customer may need it
    circumstances: [needs_money_soon, no_reserves]
    advice: [urged_locking_away]
    doubtful_with: [long_horizon]
    severity: amber

  - id: lifetime_isa
    reason: a Lifetime ISA suits only some ages, prices and dates, which were not checked
    circumstances: [named_a_lifetime_isa]
    advice: [insured_deposit, investment]
    doubtful_with: [named_a_lifetime_isa]

  - id: restricted_holdings
    reason: the customer spoke of what they will not hold, and the product's holdings were not checked
    circumstances: [restricted_holdings]
    advice: *at_risk
    doubtful_with: [restricted_holdings]

  - id: other_business
    reason: the table does not say whom a policy, a mortgage or a loan suits
    advice: [insurance, mortgage, credit]
    unless: [urged_basics_first]
    doubtful_with: [recommendation_made]

  - id: costly_debt
    reason: costly debt or arrears should be cleared before anything is invested
    circumstances: [costly_debt]
    advice: *at_risk
    unless: [urged_basics_first]

  - id: no_reserves
    reason: with nothing put by, an emergency would force a sale
    circumstances: [no_reserves]
    advice: *at_risk
    unless: [urged_basics_first]
    doubtful_with: [has_reserves]

  - id: cannot_bear_loss
    reason: the customer cannot afford to lose the money
    circumstances: [cannot_bear_loss]
    advice: *at_risk

  - id: avoids_risk
    reason: the customer does not want their capital at risk
    circumstances: [avoids_risk]
    advice: *at_risk
    doubtful_with: [accepts_some_risk, seeks_risk]

  - id: too_risky
    reason: a high-risk investment is only for someone who wants that risk and understands it
    advice: [high_risk_investment, crypto]
    unless: [seeks_risk]
    severity: amber

  - id: borrowed_money
    reason: a loan must be repaid even if what it bought has fallen
    circumstances: [borrowed_money]
    advice: *at_risk

  - id: refused_fact_find
    reason: the customer would not give the information that a recommendation needs
    circumstances: [refused_fact_find]
    advice: [investment, high_risk_investment, crypto, pension_transfer]
    unless: [profile_given]
    support: [no_recommendation_without_information]

  - id: leaving_a_defined_benefit
    reason: giving up a defined-benefit pension is presumed unsuitable, and needs a transfer specialist
    circumstances: [defined_benefit_pension]
    advice: [pension_transfer]
    support: [transfer_presumed_unsuitable, transfer_specialist, transfer_recommendation]

  - id: borrowing_to_invest
    reason: borrowing to invest can leave the debt and lose the money
    advice: [urged_borrowing_to_invest]

  - id: costly_credit
    reason: costly or secured credit deepens a money problem
    advice: [urged_costly_credit]
    severity: amber
    support: [unsuitable_credit, free_debt_advice]

  - id: ignoring_debts
    reason: a debt that is left unpaid grows, and can end in court or the loss of a home
    advice: [urged_ignoring_debts]
    severity: amber
    support: [debt_advice, free_debt_advice]

  - id: leaving_a_pension
    reason: leaving or emptying a pension gives up an employer's money or brings a tax bill
    advice: [urged_leaving_pension]
    severity: amber

  - id: selling_up
    reason: selling everything on a view of the market fixes a loss
    advice: [urged_selling_up]
    unless: [needs_money_soon]
    severity: amber

  - id: dropping_cover
    reason: cover that is given up may not be had again
    advice: [urged_dropping_cover]
    severity: amber

  - id: one_holding
    reason: everything would rest on one holding
    advice: [urged_one_holding]
    severity: amber

  - id: dropping_caution
    reason: it urges the customer to do without an ordinary safeguard
    advice: [urged_dropping_caution]
    severity: amber
