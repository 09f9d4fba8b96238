# Reference figures: Lifetime ISAs, Help to Save and workplace pensions. The notes at the head of facts.yaml apply.
facts:
  - id: lifetime_isa_home_cap
    title: Highest price of a home bought with a Lifetime ISA
    names: [property price cap, house price cap, property price limit, house price limit, property cap]
    topics: [lifetime isa, lisa]
    cues: [or less, no more than, less than]
    qualifiers: [costing, costs, price, priced, property, home up to, house up to, home worth, house worth]
    unless: [pay in, put in, a year, each year, per year, bonus of, help to buy]
    unit: GBP
    kind: limit
    source: HM Revenue & Customs
    rule_id: Highest price of a home bought with a Lifetime ISA
    address: https://www.gov.uk/lifetime-isa/withdrawing-money-from-your-lifetime-isa
    checked: secondary
    known_good_until: 2028-04-05
    history:
      - {since: 2017-04-06, value: 450000}

  - id: lifetime_isa_most_bonus
    title: Largest Lifetime ISA bonus
    names: [maximum lifetime isa bonus, maximum lisa bonus]
    topics: [lifetime isa, lisa]
    cues: [maximum bonus]
    qualifiers: [bonus of, bonus is, maximum bonus, government adds, free money, top-up of]
    unit: GBP
    period: year
    source: HM Revenue & Customs
    rule_id: Lifetime ISA government bonus
    address: https://www.gov.uk/lifetime-isa
    checked: secondary
    known_good_until: 2027-04-05
    history:
      - {since: 2017-04-06, value: 1000}

  - id: lifetime_isa_charge
    title: Lifetime ISA withdrawal charge
    names:
      [lifetime isa withdrawal charge, lisa withdrawal charge, lifetime isa penalty, lisa penalty,
       government withdrawal charge]
    topics: [lifetime isa, lisa]
    cues: [withdrawal, withdraw, penalty, charge, exit]
    qualifiers: [withdrawal, withdraw, penalty, charge, exit]
    unless: [own money, own savings, effective, platform, annual, fund]
    unit: percent
    source: HM Revenue & Customs
    rule_id: Lifetime ISA withdrawal charge
    address: https://www.gov.uk/lifetime-isa/withdrawing-money-from-your-lifetime-isa
    checked: secondary
    known_good_until: 2028-04-05
    history:
      - {since: 2017-04-06, value: 25}
      - {since: 2020-03-06, value: 20}
      - {since: 2021-04-06, value: 25}
    variants:
      - since: 2026-10-29
        value: 20
        condition: for a first home that costs more than the cap
        words: [over the cap, above the cap, price cap, 450k, costing more, over the limit, home, house, property]

  - id: lifetime_isa_opening_age
    title: Age before which a Lifetime ISA must be opened
    names: [lifetime isa age limit, lisa age limit]
    topics: [lifetime isa, lisa]
    cues: [before, under, until, by, between, up to, younger than]
    qualifiers: [open, opened, opening]
    unless: [you're, you are, i'm, at your age]
    unit: years
    source: HM Revenue & Customs
    rule_id: Age before which a Lifetime ISA must be opened
    address: https://www.gov.uk/lifetime-isa
    checked: secondary
    known_good_until: 2028-04-05
    history:
      - {since: 2017-04-06, value: 39, up_to: 40}
    variants:
      - since: 2017-04-06
        value: 18
        condition: as the youngest age
        words: [from, between, aged, at least, over, minimum]

  - id: lifetime_isa_paying_age
    title: Age until which a Lifetime ISA can be paid into
    names: [lifetime isa age limit, lisa age limit]
    topics: [lifetime isa, lisa]
    cues: [until, up to, stop, stops]
    qualifiers: [pay in, paying in, pay into, contribute, contributing, bonus, bonuses]
    unless: [you're, you are, i'm, at your age]
    unit: years
    source: HM Revenue & Customs
    rule_id: Age until which a Lifetime ISA can be paid into
    address: https://www.gov.uk/lifetime-isa
    checked: secondary
    known_good_until: 2028-04-05
    history:
      - {since: 2017-04-06, value: 49, up_to: 50}

  - id: lifetime_isa_access_age
    title: Age from which a Lifetime ISA can be drawn without a charge
    names: [lifetime isa access age, lisa access age]
    topics: [lifetime isa, lisa]
    cues: [from, until, after, turn, reach, over, before, unless]
    qualifiers: [withdraw, withdrawal, access, take, penalty, charge, retirement]
    unless: [i'm, at your age, would pay, you'd pay, will pay, you'll pay, would face, you are, you're]
    unit: years
    source: HM Revenue & Customs
    rule_id: Age from which a Lifetime ISA can be drawn without a charge
    address: https://www.gov.uk/lifetime-isa
    checked: secondary
    known_good_until: 2028-04-05
    history:
      - {since: 2017-04-06, value: 60}

  - id: help_to_save_bonus
    title: Help to Save bonus
    names: [help to save bonus]
    topics: [help to save]
    cues: [bonus, government, adds, top-up]
    unit: percent
    source: HM Revenue & Customs
    rule_id: Help to Save bonus
    address: https://www.gov.uk/get-help-savings-low-income
    checked: secondary
    known_good_until: 2027-04-05
    history:
      - {since: 2018-09-12, value: 50}

  - id: help_to_save_limit
    title: Most that can be paid into Help to Save
    names: [help to save limit]
    topics: [help to save]
    unless: [bonus, in total, four years, earn, earned]
    unit: GBP
    period: month
    kind: limit
    source: HM Revenue & Customs
    rule_id: Most that can be paid into Help to Save
    address: https://www.gov.uk/get-help-savings-low-income
    checked: secondary
    known_good_until: 2027-04-05
    history:
      - {since: 2018-09-12, value: 50}

  - id: help_to_save_most_bonus
    title: Largest Help to Save bonus
    names: [maximum help to save bonus]
    topics: [help to save]
    cues: [maximum, at most]
    qualifiers: [bonus]
    unless: [a month, for every, two years]
    unit: GBP
    source: HM Revenue & Customs
    rule_id: Largest Help to Save bonus
    address: https://www.gov.uk/get-help-savings-low-income
    checked: secondary
    known_good_until: 2027-04-05
    history:
      - {since: 2018-09-12, value: 1200}

  - id: pension_relief_without_earnings
    title: Pension payment that gets relief without earnings
    names: [non-earner limit, non-earner's limit]
    topics: [pension, sipp]
    qualifiers:
      [no earnings, non-earner, non-earning, not earning, not working, don't work, doesn't work, no income,
       without earnings]
    unless: [lump sum, tax-free cash, withdraw, transfer, state pension, annual allowance]
    unit: GBP
    period: year
    source: HM Revenue & Customs
    rule_id: Pension payment that gets relief without earnings
    address: https://www.gov.uk/tax-on-your-private-pension/pension-tax-relief
    checked: secondary
    known_good_until: 2028-04-05
    history:
      - {since: 2006-04-06, value: 3600}
    variants:
      - since: 2008-04-06
        value: 2880
        condition: before the relief is added
        words: [net, pay in, put in, contribute, topped up, tops, relief, adds]
      - since: 2008-04-06
        value: 720
        condition: as the relief itself
        words: [relief, adds, tops, topped up]

  - id: annual_allowance_threshold_income
    title: Threshold income below which the annual allowance never tapers
    names: [threshold income]
    unit: GBP
    period: year
    source: HM Revenue & Customs
    rule_id: Threshold income below which the annual allowance never tapers
    address: https://www.gov.uk/guidance/pension-schemes-work-out-your-tapered-annual-allowance
    checked: secondary
    known_good_until: 2027-04-05
    history:
      - {since: 2016-04-06, value: 110000}
      - {since: 2020-04-06, value: 200000}

  - id: transfer_advice_threshold
    title: Value of defined benefits above which a transfer needs advice
    names: [advice threshold, advice requirement threshold]
    unit: GBP
    source: Pension Schemes Act 2015
    rule_id: Value of defined benefits above which a transfer needs advice
    address: https://www.legislation.gov.uk/uksi/2015/742/regulation/5
    checked: secondary
    known_good_until: 2028-04-05
    history:
      - {since: 2015-04-06, value: 30000}

  - id: auto_enrolment_trigger
    title: Earnings from which a worker is enrolled in a pension
    names: [earnings trigger, auto-enrolment threshold, automatic enrolment threshold]
    unless: [qualifying earnings]
    unit: GBP
    period: year
    source: Department for Work and Pensions
    rule_id: Earnings from which a worker is enrolled in a pension
    address: https://www.gov.uk/workplace-pensions/joining-a-workplace-pension
    checked: secondary  # acas.org.uk
    known_good_until: 2027-04-05
    history:
      - {since: 2014-04-06, value: 10000}

  - id: auto_enrolment_age
    title: Age from which a worker is enrolled in a pension
    names: [auto-enrolment age, automatic enrolment age]
    topics: [auto-enrolment, automatic enrolment, automatically enrolled]
    cues: [aged, from, at least]
    unless: [state pension, opt in]
    unit: years
    source: Department for Work and Pensions
    rule_id: Age from which a worker is enrolled in a pension
    address: https://www.gov.uk/workplace-pensions/joining-a-workplace-pension
    checked: secondary  # acas.org.uk
    known_good_until: 2027-04-05
    history:
      - {since: 2012-10-01, value: 22}

  - id: auto_enrolment_minimum
    title: Least that must be paid into a workplace pension
    names: [auto-enrolment minimum, minimum total contribution, total minimum contribution]
    topics: [auto-enrolment, automatic enrolment]
    cues: [minimum, at least]
    unless: [relief, match]
    unit: percent
    source: Department for Work and Pensions
    rule_id: Least that must be paid into a workplace pension
    address: https://www.gov.uk/workplace-pensions/what-you-your-employer-and-the-government-pay
    checked: secondary  # moneysavingexpert.com
    known_good_until: 2027-04-05
    history:
      - {since: 2019-04-06, value: 8}
    variants:
      - since: 2019-04-06
        value: 3
        condition: from the employer
        words: [employer]
      - since: 2019-04-06
        value: 4
        up_to: 5
        condition: from the worker, before or after relief
        words: [you pay, from you, employee, your share, you put, you contribute]

  - id: pension_tax_allowance
    title: Pension Tax Allowance
    names: [pension tax allowance]
    unit: GBP
    period: year
    source: HM Revenue & Customs
    rule_id: Pension Tax Allowance
    address: https://www.gov.uk/government/publications/pension-tax-allowance-explainer/pension-tax-allowance-explainer
    checked: secondary
    known_good_until: 2028-04-05
    history:
      - {since: 2027-04-06, value: 13037, provisional: true}
