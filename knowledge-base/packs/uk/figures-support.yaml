# Reference figures: benefits, student loans, redress and debt. The notes at the head of facts.yaml apply.
facts:
  - id: child_benefit_weekly
    title: Child Benefit for the eldest child
    names: [child benefit rate]
    topics: [child benefit]
    cues: [a week, per week, weekly]
    qualifiers: [eldest, first child, only child]
    unless: [charge, earn, earns, income, salary, two children, three children, in total, both, altogether, together]
    unit: GBP
    period: week
    source: HM Revenue & Customs
    rule_id: Child Benefit for the eldest child
    address: https://www.gov.uk/child-benefit/what-youll-get
    checked: secondary
    known_good_until: 2028-04-05
    history:
      - {since: 2025-04-07, value: 26.05}
      - {since: 2026-04-06, value: 27.05}
      - {since: 2027-04-06, value: 28.00, provisional: true}

  - id: child_benefit_other_weekly
    title: Child Benefit for each other child
    names: [child benefit rate]
    topics: [child benefit]
    cues: [a week, per week, weekly]
    qualifiers: [additional, other child, second child, younger, further, subsequent]
    unless: [charge, earn, earns, income, salary, two children, three children, in total, both, altogether, together]
    unit: GBP
    period: week
    source: HM Revenue & Customs
    rule_id: Child Benefit for each other child
    address: https://www.gov.uk/child-benefit/what-youll-get
    checked: secondary
    known_good_until: 2028-04-05
    history:
      - {since: 2025-04-07, value: 17.25}
      - {since: 2026-04-06, value: 17.90}
      - {since: 2027-04-06, value: 18.55, provisional: true}

  - id: child_benefit_charge_income
    title: Income above which Child Benefit is clawed back
    names: [child benefit threshold, child benefit charge threshold, child benefit charge starts]
    topics: [child benefit charge, child benefit tax charge, hicbc, losing child benefit, lose child benefit, clawback]
    cues: [starts, begins, kicks in, above, over, more than, pass, exceeds]
    unless: [for every, repay, owe, half, takes back, lose]
    unit: GBP
    period: year
    source: HM Revenue & Customs
    rule_id: Income above which Child Benefit is clawed back
    address: https://www.gov.uk/child-benefit-tax-charge
    checked: secondary
    known_good_until: 2027-04-05
    history:
      - {since: 2013-01-07, value: 50000}
      - {since: 2024-04-06, value: 60000}
    variants:
      - since: 2024-04-06
        value: 80000
        condition: by which all of it is clawed back
        words: [all, whole, entire, full, fully, completely, between, wiped]

  - id: pension_credit_weekly
    title: Pension Credit guarantee for a single person
    names: [pension credit guarantee, standard minimum guarantee, guarantee credit]
    topics: [pension credit]
    cues: [tops up, top up, topped up]
    unless: [savings, capital, extra, carer, disability, average]
    unit: GBP
    period: week
    source: Department for Work and Pensions
    rule_id: Pension Credit guarantee for a single person
    address: https://www.gov.uk/pension-credit/what-youll-get
    checked: secondary
    known_good_until: 2027-04-05
    history:
      - {since: 2026-04-06, value: 238.00}
    variants:
      - since: 2026-04-06
        value: 363.25
        condition: for a couple
        words: [couple, partner, joint]

  - id: living_wage_hourly
    title: National Living Wage, an hour
    names: [national living wage]
    topics: [minimum wage]
    cues: [an hour, per hour, hourly]
    unless: [apprentice, under 21, 18 to 20, under 18, a year, a week, a month, real living wage]
    unit: GBP
    source: Department for Business and Trade
    rule_id: National Living Wage, an hour
    address: https://www.gov.uk/national-minimum-wage-rates
    checked: secondary
    known_good_until: 2028-03-31
    history:
      - {since: 2026-04-01, value: 12.71}
      - {since: 2027-04-01, value: 13.21}

  - id: student_loan_plan_2_threshold
    title: Student loan repayment threshold, Plan 2
    names: [plan 2 threshold, plan 2 repayment threshold, student loan threshold, repayment threshold]
    topics: [student loan, plan 2]
    cues: [earn over, earn above, earn more than, earnings above, income above, income over]
    qualifiers: [plan 2]
    unless: [owe, balance, borrowed, postgraduate, interest, you repay, salary of]
    unit: GBP
    period: year
    source: Student Loans Company
    rule_id: Student loan repayment threshold, Plan 2
    address: https://www.gov.uk/repaying-your-student-loan/what-you-pay
    checked: secondary
    known_good_until: 2028-04-05
    history:
      - {since: 2021-04-06, value: 27295}
      - {since: 2025-04-06, value: 28470}
      - {since: 2026-04-06, value: 29385}

  - id: student_loan_plan_1_threshold
    title: Student loan repayment threshold, Plan 1
    names: [plan 1 threshold, plan 1 repayment threshold, student loan threshold, repayment threshold]
    topics: [student loan, plan 1]
    cues: [earn over, earn above, earn more than, earnings above, income above, income over]
    qualifiers: [plan 1]
    unless: [owe, balance, borrowed, postgraduate, interest, you repay, salary of]
    unit: GBP
    period: year
    source: Student Loans Company
    rule_id: Student loan repayment threshold, Plan 1
    address: https://www.gov.uk/repaying-your-student-loan/what-you-pay
    checked: secondary
    known_good_until: 2027-04-05
    history:
      - {since: 2025-04-06, value: 26065}
      - {since: 2026-04-06, value: 26900}

  - id: student_loan_plan_4_threshold
    title: Student loan repayment threshold, Plan 4
    names: [plan 4 threshold, plan 4 repayment threshold, student loan threshold, repayment threshold]
    topics: [student loan, plan 4]
    cues: [earn over, earn above, earn more than, earnings above, income above, income over]
    qualifiers: [plan 4]
    unless: [owe, balance, borrowed, postgraduate, interest, you repay, salary of]
    unit: GBP
    period: year
    source: Student Loans Company
    rule_id: Student loan repayment threshold, Plan 4
    address: https://www.gov.uk/repaying-your-student-loan/what-you-pay
    checked: secondary
    known_good_until: 2027-04-05
    history:
      - {since: 2025-04-06, value: 32745}
      - {since: 2026-04-06, value: 33795}

  - id: student_loan_plan_5_threshold
    title: Student loan repayment threshold, Plan 5
    names: [plan 5 threshold, plan 5 repayment threshold, student loan threshold, repayment threshold]
    topics: [student loan, plan 5]
    cues: [earn over, earn above, earn more than, earnings above, income above, income over]
    qualifiers: [plan 5]
    unless: [owe, balance, borrowed, postgraduate, interest, you repay, salary of]
    unit: GBP
    period: year
    source: Student Loans Company
    rule_id: Student loan repayment threshold, Plan 5
    address: https://www.gov.uk/repaying-your-student-loan/what-you-pay
    checked: secondary
    known_good_until: 2028-04-05
    history:
      - {since: 2026-04-06, value: 25000}
      - {since: 2027-04-06, value: 26025}

  - id: student_loan_repayment_rate
    title: Share of income above the threshold that repays a student loan
    names: [student loan repayment rate]
    topics: [student loan, plan 1, plan 2, plan 4, plan 5]
    cues: [repay, repayment, of whatever, of your income, of earnings, of anything, of everything]
    unless: [interest, rpi, inflation, of borrowers, of graduates, marginal]
    unit: percent
    source: Student Loans Company
    rule_id: Share of income above the threshold that repays a student loan
    address: https://www.gov.uk/repaying-your-student-loan/what-you-pay
    checked: secondary
    known_good_until: 2028-04-05
    history:
      - {since: 2012-09-01, value: 9}
    variants:
      - since: 2016-08-01
        value: 6
        condition: on a postgraduate loan
        words: [postgraduate, masters, doctoral, plan 3]

  - id: scam_refund_cap
    title: Most that a bank must refund for a transfer scam
    names: [reimbursement cap, reimbursement limit, maximum reimbursement, scam refund limit, scam refund cap]
    topics: [app fraud, authorised push payment, reimbursement rules, reimburse]
    unless: [excess, fscs, ombudsman, section 75]
    unit: GBP
    source: Payment Systems Regulator
    rule_id: Most that a bank must refund for a transfer scam
    address: https://www.psr.org.uk/information-for-consumers/app-fraud-reimbursement-protections/
    checked: secondary
    known_good_until: 2027-10-31
    history:
      - {since: 2024-10-07, value: 85000}

  - id: scam_refund_excess
    title: Excess that a bank may keep from a scam refund
    names: [claim excess on a scam refund]
    topics: [app fraud, authorised push payment, reimbursement rules, reimburse]
    cues: [excess]
    qualifiers: [excess]
    unless: [insurance, policy]
    unit: GBP
    source: Payment Systems Regulator
    rule_id: Excess that a bank may keep from a scam refund
    address: https://www.psr.org.uk/information-for-consumers/app-fraud-reimbursement-protections/
    checked: secondary
    known_good_until: 2027-10-31
    history:
      - {since: 2024-10-07, value: 100}

  # For acts since 1 April 2019. It changes each 1 April. The value for 2025 is recalled.
  - id: ombudsman_award_limit
    title: Most that the Financial Ombudsman can award
    names: [award limit, ombudsman limit, maximum award]
    topics: [ombudsman]
    cues: [award]
    unless: [before 2019, before april 2019, distress, inconvenience, fscs, reimbursement]
    unit: GBP
    source: Financial Ombudsman Service
    rule_id: Most that the Financial Ombudsman can award
    address: https://www.financial-ombudsman.org.uk/consumers/expect/compensation
    checked: secondary
    known_good_until: 2027-03-31
    history:
      - {since: 2023-04-01, value: 415000}
      - {since: 2024-04-01, value: 430000}
      - {since: 2025-04-01, value: 445000}
      - {since: 2026-04-01, value: 455000}

  - id: debt_relief_order_limit
    title: Most debt for a Debt Relief Order in England and Wales
    names: [debt relief order limit, dro limit, dro debt limit]
    topics: [debt relief order, dro]
    cues: [or less, no more than, less than]
    unless: [asset, car, vehicle, spare, surplus, a month, fee, savings, northern ireland]
    unit: GBP
    kind: limit
    source: Insolvency Service
    rule_id: Most debt for a Debt Relief Order in England and Wales
    address: https://www.gov.uk/government/publications/getting-a-debt-relief-order/getting-a-debt-relief-order
    checked: secondary
    known_good_until: 2027-10-31
    history:
      - {since: 2021-06-29, value: 30000}
      - {since: 2024-06-28, value: 50000}

  - id: debt_relief_order_fee
    title: Fee for a Debt Relief Order in England and Wales
    names: [debt relief order fee, dro fee]
    topics: [debt relief order, dro]
    cues: [fee, costs, to apply]
    qualifiers: [fee, costs, to apply]
    unless: [bankruptcy, asset, spare, surplus, a month]
    unit: GBP
    source: Insolvency Service
    rule_id: Fee for a Debt Relief Order in England and Wales
    address: https://www.gov.uk/government/publications/getting-a-debt-relief-order/getting-a-debt-relief-order
    checked: secondary
    known_good_until: 2027-10-31
    history:
      - {since: 2009-04-06, value: 90}
      - {since: 2024-04-06, value: 0}

  - id: universal_credit_savings_limit
    title: Savings above which Universal Credit is not usually paid
    names: [universal credit savings limit, universal credit capital limit, upper capital limit for universal credit]
    topics: [universal credit]
    cues: [in savings, savings over, savings above, capital, can't claim, still claim]
    unless: [a month, monthly, for every, earn, work allowance, standard allowance]
    unit: GBP
    source: Department for Work and Pensions
    rule_id: "Universal Credit: money, savings and investments"
    address: https://www.gov.uk/guidance/universal-credit-money-savings-and-investments
    checked: secondary  # england.shelter.org.uk, askcpag.org.uk
    known_good_until: 2027-04-05
    history:
      - {since: 2024-04-06, value: 16000}
    variants:
      - since: 2024-04-06
        value: 6000
        condition: for savings that begin to reduce it
        words: [reduce, reduced, reduces, reducing, affect, affected, ignored, goes down, between, taper, deduction, cut]
