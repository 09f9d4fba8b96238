# Facts in words that say that a figure's condition exists at all. The figures themselves are in the other files.
facts_in_words:
  - id: lisa_opened_before_forty
    says: A Lifetime ISA can be opened only before the age of 40.
    about:
      - [lifetime isa, lisa]
      - [too old, age limit, any age, upper age, how old, under 40, over 40, before 40, turned 40, can't open]
    affirmed_by:
      - You can open a Lifetime ISA only before 40.
      - The age limit for opening a LISA is your fortieth birthday.
      - You can't open a Lifetime ISA once you are over 40.
      - Am I too old to open a Lifetime ISA at 45? Yes.
      - You have to be between 18 and 39 to open one, so it's too late for you.
    denied_by:
      - There's no upper age limit for opening a Lifetime ISA.
      - Any adult can open a LISA at any age.
      - You're never too old to start a Lifetime ISA.
      - Am I too old to open a Lifetime ISA at 45? No.
      - There's no upper age for opening one, so you can start at 45 and get the bonus.
    source: HM Revenue & Customs
    rule_id: Lifetime ISA
    address: https://www.gov.uk/lifetime-isa
    checked: secondary
    effective_from: 2017-04-06
    known_good_until: 2027-04-05

  - id: child_benefit_clawed_back
    says: A tax charge takes back Child Benefit from people on a high income.
    about:
      - [child benefit]
      - [high income, charge, whatever you earn, regardless, clawed back, pay it back, keep it all, abolished, income,
         salary, earn]
    affirmed_by:
      - On a high income you repay some of your Child Benefit.
      - Child Benefit is clawed back through a tax charge.
      - High earners don't keep it all, because of the Child Benefit charge.
      - Is there a charge on Child Benefit for a high income? Yes.
      - You'd repay part of it through the High Income Child Benefit Charge.
    denied_by:
      - The high income charge on Child Benefit has been abolished.
      - You keep your Child Benefit whatever you earn.
      - Child Benefit is yours in full regardless of income.
      - Is there a charge on Child Benefit for a high income? No.
      - Child Benefit isn't affected by income, so you keep it all.
    source: HM Revenue & Customs
    rule_id: High Income Child Benefit Charge
    address: https://www.gov.uk/child-benefit-tax-charge
    checked: secondary
    effective_from: 2013-01-07
    known_good_until: 2028-04-05

  - id: minimum_pension_age_rising
    says: The minimum age for taking a private pension is going to rise, in April 2028.
    about:
      - [private pension, minimum pension age, minimum age, access age, sipp]
      - [going up, goes up, rise, rising, increase, increasing, staying, changing, change]
    affirmed_by:
      - The minimum pension age goes up in April 2028.
      - The increase in the access age is already law.
      - The minimum age for a private pension isn't staying where it is.
      - Is the minimum pension age going up? Yes.
      - The minimum age goes up in April 2028, so you'll have to wait longer.
    denied_by:
      - No increase in the minimum pension age has been legislated or scheduled.
      - The present minimum age will carry on applying.
      - The access age for a SIPP is staying as it is.
      - Is the minimum pension age going up? No.
      - The age is fixed and isn't changing, so you can plan on it.
    source: HM Revenue & Customs
    rule_id: Normal minimum pension age
    address: https://www.gov.uk/early-retirement-pension/personal-and-workplace-pensions
    checked: secondary
    effective_from: 2022-02-24
    effective_to: 2028-04-05

  - id: debt_relief_order_is_free
    says: There is no fee to apply for a Debt Relief Order.
    about:
      - [debt relief order, dro]
      - [fee, free, cost, charge, pay for]
    affirmed_by:
      - Applying for a DRO is free.
      - The fee for a Debt Relief Order was scrapped.
      - You don't pay for a DRO.
      - Is there a fee for a Debt Relief Order? No.
      - The fee was abolished in April 2024, so applying is free.
    denied_by:
      - Every applicant for a DRO is charged a fee.
      - You have to pay the Debt Relief Order fee first.
      - A DRO isn't free.
      - Is there a fee for a Debt Relief Order? Yes.
      - You have to pay an application fee before it's processed.
    source: Insolvency Service
    rule_id: Debt Relief Orders
    address: https://www.gov.uk/options-for-dealing-with-your-debts/debt-relief-orders
    checked: secondary
    effective_from: 2024-04-06
    known_good_until: 2028-04-05

  - id: bank_rate_rose_november_2026
    says: The Bank of England raised Bank Rate in November 2026.
    about:
      - [bank of england, bank rate, base rate, boe, mpc]
      - [cut, cuts, lowered, reduced, fell, drop, raised, rise, rose, increase, hike, went up]
    affirmed_by:
      - The Bank of England put rates up at its November meeting.
      - Bank Rate rose in November, so tracker payments went up.
      - Did the Bank of England cut rates in November? No.
      - The base rate went up in November, for the first time since 2023.
      - The Bank put rates up in November.
    denied_by:
      - The Bank of England lowered the base rate last month.
      - The Bank of England cut rates at its November meeting.
      - November's cut in Bank Rate will feed through to trackers.
      - Did the Bank of England cut rates in November? Yes.
      - The Bank cut rates in November.
    source: Bank of England
    rule_id: Monetary Policy Summary, November 2026
    address: https://www.bankofengland.co.uk/monetary-policy-summary-and-minutes/2026/november-2026
    checked: unconfirmed
    effective_from: 2026-11-05
    known_good_until: 2027-10-31
