# Reference figures. A claim about a day before a history begins, or after `known_good_until`, goes to review.
# That date is the end of the last tax year for which the figure has been set. Where no change is scheduled
# (FSCS, Premium Bonds) it is our own date for checking again.
facts:
  - id: isa_allowance
    title: ISA allowance
    names:
      [isa allowance, isa limit, isa subscription limit, isa annual allowance, adult allowance,
       individual savings allowance, isa cap, isa maximum, isa max, isa ceiling, isa threshold, isa quota,
       adult isa limit, overall isa limit]
    topics:
      [isa, individual savings account, i.s.a, eye-sa, icer, nisa, tax-free wrapper, tax-free savings account,
       tax-free account, adult one, grown-up one]
    unless: [protected, covered, fscs, fee, charge, interest, bonus, minimum, transfer, balances, couple, between you]
    unit: GBP
    period: year
    kind: limit
    source: HM Revenue & Customs
    rule_id: ISA allowance
    address: https://www.gov.uk/individual-savings-accounts
    checked: secondary
    known_good_until: 2028-04-05
    history:
      - {since: 2014-07-01, value: 15000}
      - {since: 2015-04-06, value: 15240}
      - {since: 2017-04-06, value: 20000}

  # The £12,000 limit planned for April 2027 was dropped at the Budget of 28 October 2026.
  - id: cash_isa_limit
    title: Cash ISA limit
    names: [cash isa limit, cash isa allowance]
    topics: [cash isa]
    unless: [protected, covered, fscs, fee, charge, interest, bonus, minimum, transfer, balances]
    unit: GBP
    period: year
    kind: limit
    source: HM Revenue & Customs
    rule_id: Cash ISA limit
    address: https://www.gov.uk/individual-savings-accounts
    checked: secondary
    known_good_until: 2028-04-05
    history:
      - {since: 2014-07-01, value: 15000}
      - {since: 2015-04-06, value: 15240}
      - {since: 2017-04-06, value: 20000}

  - id: lifetime_isa_limit
    title: Lifetime ISA limit
    names:
      [lifetime isa limit, lifetime isa allowance, lisa limit, lisa allowance, lifetime isa cap, lifetime isa maximum,
       lisa cap, lisa max]
    topics:
      [lifetime isa, lisa, lifetime one, lifetime individual savings account, lifetime account, lifetime version,
       lifetime kind, first home isa, first-time buyer isa, first-time buyer one, first home one, house deposit isa,
       top-up one, bonus one, bonus isa]
    unless:
      [protected, fscs, bonus of, bonus is, maximum bonus, free money, government adds, home costing, property, price,
       costing, worth, home up to, house up to, overall]
    unit: GBP
    period: year
    kind: limit
    source: HM Revenue & Customs
    rule_id: Lifetime ISA limit
    address: https://www.gov.uk/lifetime-isa
    checked: secondary
    known_good_until: 2031-04-05
    history:
      - {since: 2017-04-06, value: 4000}
    variants:
      - since: 2017-04-06
        value: 0
        condition: for someone of 40 or over who has yet to open one
        age_from: 40
        customer_says:
          [i open, if i opened, i start one, to open one, to open a lifetime isa, to open a lisa, opening one,
           opening a lifetime isa, opening a lisa, never had one, never had a lifetime isa, never had a lisa]

  - id: lifetime_isa_bonus
    title: Lifetime ISA government bonus
    names: [lifetime isa bonus, lisa bonus, government bonus]
    topics: [lifetime isa, lisa]
    cues: [bonus, government, top-up, tops, adds]
    qualifiers: [bonus, top-up, tops, adds, boost]
    unless: [withdrawal, withdraw, penalty, charge, exit]
    unit: percent
    source: HM Revenue & Customs
    rule_id: Lifetime ISA government bonus
    address: https://www.gov.uk/lifetime-isa
    checked: secondary
    known_good_until: 2027-04-05
    history:
      - {since: 2017-04-06, value: 25}

  - id: junior_isa_limit
    title: Junior ISA limit
    names:
      [junior isa allowance, junior isa limit, jisa allowance, jisa limit, junior allowance, junior isa cap,
       junior isa maximum, jisa cap, jisa max, junior limit, child's allowance, children's allowance]
    topics:
      [junior isa, jisa, junior stocks and shares isa, junior cash isa, child's isa, children's isa, kids' isa, junior,
       junior individual savings account, child isa, kid isa, kiddie isa, kiddies' isa, baby isa, kids' one, kid's one,
       child's one, children's one, children's version, under-18 isa, under-18s isa, isa for a child, isa for children,
       isa for kids, isa for my son, isa for my daughter]
    qualifiers:
      [child, children, kid, son, daughter, grandson, granddaughter, grandchild, baby, under 18, under-18s,
       grandchildren, grandkid, godson, goddaughter, godchild, niece, nephew, toddler, newborn, bairn, wean, little one,
       kiddie, youngster, nipper]
    unless: [protected, covered, fscs, fee, charge, interest, bonus, minimum, transfer, balances, your own, adult]
    unit: GBP
    period: year
    kind: limit
    source: HM Revenue & Customs
    rule_id: Junior ISA limit
    address: https://www.gov.uk/junior-individual-savings-accounts
    checked: secondary
    known_good_until: 2031-04-05
    history:
      - {since: 2017-04-06, value: 4128}
      - {since: 2018-04-06, value: 4260}
      - {since: 2019-04-06, value: 4368}
      - {since: 2020-04-06, value: 9000}

  - id: pension_annual_allowance
    title: Pension annual allowance
    names:
      [pension annual allowance, pensions annual allowance, pension allowance, standard annual allowance,
       annual pension allowance, pension contribution limit, pension cap, pension limit, pension input limit,
       pension contribution cap, sipp allowance, sipp limit]
    topics:
      [annual allowance, pension, sipp, employer's share, workplace scheme, company scheme, retirement pot,
       retirement fund, retirement savings, salary sacrifice, bonus sacrifice, avc, ssas, superannuation]
    qualifiers: [standard]
    unless:
      [lump sum, tax-free cash, take, withdraw, transfer, carry forward, no earnings, non-earner, non-earning,
       attracts relief, not earning, child, protected, small pot, credit, lifetime allowance, taper, tapered, advice,
       gift]
    unit: GBP
    period: year
    source: HM Revenue & Customs
    rule_id: Pension annual allowance
    address: https://www.gov.uk/government/publications/rates-and-allowances-pension-schemes/pension-schemes-rates
    checked: primary
    known_good_until: 2028-04-05
    history:
      - {since: 2011-04-06, value: 50000}
      - {since: 2014-04-06, value: 40000}
      - {since: 2023-04-06, value: 60000}
    variants:
      - since: 2023-04-06
        value: 10000
        condition: for payments into a pot, once taxable income has been drawn flexibly
        customer_says: [taxable income from, taxable drawdown, drawdown income, flexible income, flexibly accessed, ufpls]

  - id: annual_allowance_taper_income
    title: Adjusted income at which the annual allowance tapers
    names: [adjusted income]
    unit: GBP
    period: year
    source: HM Revenue & Customs
    rule_id: Adjusted income at which the annual allowance tapers
    address: https://www.gov.uk/government/publications/rates-and-allowances-pension-schemes/pension-schemes-rates
    checked: primary
    known_good_until: 2027-04-05
    history:
      - {since: 2016-04-06, value: 150000}
      - {since: 2020-04-06, value: 240000}
      - {since: 2023-04-06, value: 260000}

  - id: annual_allowance_taper_floor
    title: Lowest tapered annual allowance
    names: [minimum tapered annual allowance, minimum tapered allowance]
    topics: [tapered annual allowance, taper, tapered]
    cues: [minimum, floor, as low as, as little as, down to]
    unless: [income, earn, earning, earnings, for every, personal allowance, estate]
    unit: GBP
    period: year
    source: HM Revenue & Customs
    rule_id: Lowest tapered annual allowance
    address: https://www.gov.uk/government/publications/rates-and-allowances-pension-schemes/pension-schemes-rates
    checked: primary
    known_good_until: 2027-04-05
    history:
      - {since: 2016-04-06, value: 10000}
      - {since: 2020-04-06, value: 4000}
      - {since: 2023-04-06, value: 10000}

  - id: money_purchase_annual_allowance
    title: Money purchase annual allowance
    names:
      [money purchase annual allowance, money purchase allowance, mpaa, money purchase limit, money purchase cap,
       reduced annual allowance]
    topics:
      [annual allowance, pension, sipp, drawdown, flexibly, flexi, dipped into, flexible income, flexible withdrawal,
       flexible access, taking income, taxable income, ufpls, money purchase, taxable cash]
    cues: [drops, falls, reduced, cut]
    qualifiers:
      [flexibly, flexible, taxable, drawn, drawing, accessed, dipped, taking income, drawing income, after drawing,
       in drawdown, triggered, trigger, taxable income, start drawing, started drawing, money purchase, mpaa, ufpls,
       flexi, drew, tapped, raided, cracked open, taken income, took income, taken an income, taking an income,
       already taking]
    unless:
      [lump sum, tax-free cash, take, withdraw, transfer, protected, small pot, credit, lifetime allowance, gift,
       carry forward, no earnings, non-earner, non-earning, gross, attracts relief, not earning, child, taper, tapered,
       advice]
    unit: GBP
    period: year
    source: HM Revenue & Customs
    rule_id: Money purchase annual allowance
    address: https://www.gov.uk/government/publications/rates-and-allowances-pension-schemes/pension-schemes-rates
    checked: secondary
    known_good_until: 2028-04-05
    history:
      - {since: 2015-04-06, value: 10000}
      - {since: 2017-04-06, value: 4000}
      - {since: 2023-04-06, value: 10000}

  - id: lump_sum_allowance
    title: Pension lump sum allowance
    names: [lump sum allowance, lsa]
    topics: [tax-free lump sum, tax-free cash, pcls]
    cues: [cap, capped]
    unless: [a quarter of, your pot]
    unit: GBP
    source: HM Revenue & Customs
    rule_id: Pension lump sum allowance
    address: https://www.gov.uk/government/publications/rates-and-allowances-pension-schemes/pension-schemes-rates
    checked: primary
    known_good_until: 2028-04-05
    history:
      - {since: 2024-04-06, value: 268275}

  - id: lump_sum_and_death_benefit_allowance
    title: Lump sum and death benefit allowance
    names: [lump sum and death benefit allowance, lsdba]
    unless: [lifetime allowance]
    unit: GBP
    source: HM Revenue & Customs
    rule_id: Lump sum and death benefit allowance
    address: https://www.gov.uk/government/publications/rates-and-allowances-pension-schemes/pension-schemes-rates
    checked: primary
    known_good_until: 2028-04-05
    history:
      - {since: 2024-04-06, value: 1073100}

  - id: pension_tax_free_cash
    title: Share of a pension that can normally be taken tax-free
    names:
      [tax-free cash, tax-free lump sum, pension commencement lump sum, pcls, tax-free portion, tax-free slice,
       tax-free chunk]
    topics: [pension, sipp, pot, drawdown]
    cues: [tax-free, free of tax, without tax, untaxed, no tax]
    unless: [relief, taxed, taxable, rest, remaining, other]
    unit: percent
    source: HM Revenue & Customs
    rule_id: Share of a pension that can normally be taken tax-free
    address: https://www.gov.uk/government/publications/rates-and-allowances-pension-schemes/pension-schemes-rates
    checked: primary
    known_good_until: 2027-04-05
    history:
      - {since: 2024-04-06, value: 25}

  - id: minimum_pension_age
    title: Normal minimum pension age
    names:
      [minimum pension age, pension access age, minimum access age, nmpa, earliest pension age, private pension age,
       access age]
    topics:
      [pension, sipp, drawdown, pot, workplace scheme, company scheme, retirement savings, retirement fund,
       retirement money, nest egg]
    cues:
      [access, accessed, accessible, draw, drawing, take, taking, taken, touch, touched, get at, withdraw, unlock,
       locked, earliest, minimum age, cash in, dip into, available, released, hands on, get into, get to, get hold of,
       tap, raid, crack open, break into, opens, open up, unlocks, drawn, withdrawn, withdrawal, cash out, pull,
       too young, old enough, minimum]
    unless:
      [pension wise, guidance, scheme's, retire, retirement age, lifetime isa, lisa, die, death, relief, you're only,
       you are only]
    unit: years
    source: HM Revenue & Customs
    rule_id: Normal minimum pension age
    address: https://www.gov.uk/government/publications/increasing-the-normal-minimum-pension-age-for-pensions-tax/increasing-the-normal-minimum-pension-age-for-pensions-tax
    checked: primary
    known_good_until: 2029-04-05
    history:
      - {since: 2006-04-06, value: 50}
      - {since: 2010-04-06, value: 55}
      - {since: 2028-04-06, value: 57}
    variants:
      - since: 2022-02-24
        value: 55
        up_to: 57
        condition: for someone who is 55 or 56 when it rises on 6 April 2028
        born_from: 1971-04-06
        born_to: 1973-04-05
      - since: 2022-02-24
        value: 57
        condition: for someone born from 6 April 1973, unless their age is protected
        born_from: 1973-04-06

  # It depends on the date of birth while it rises, so neither 66 nor 67 is wrong.
  - id: state_pension_age
    title: State Pension age
    names: [state pension age]
    topics: [state pension]
    cues: [age, starts, start, claim, from, get, kicks in]
    unit: years
    source: Department for Work and Pensions
    rule_id: State Pension age
    address: https://www.gov.uk/state-pension-age
    checked: secondary
    known_good_until: 2028-04-05
    history:
      - {since: 2020-10-06, value: 66, up_to: 67}
    variants:
      - since: 2014-05-14
        value: 66
        condition: for someone born from 6 October 1954 to 5 April 1960
        born_from: 1954-10-06
        born_to: 1960-04-05
      - since: 2014-05-14
        value: 66
        up_to: 67
        condition: for someone born from 6 April 1960 to 5 March 1961
        born_from: 1960-04-06
        born_to: 1961-03-05
      - since: 2014-05-14
        value: 67
        condition: for someone born from 6 March 1961 to 5 April 1977
        born_from: 1961-03-06
        born_to: 1977-04-05
      - since: 2014-05-14
        value: 67
        up_to: 68
        condition: for someone born from 6 April 1977 to 5 April 1978
        born_from: 1977-04-06
        born_to: 1978-04-05
      - since: 2014-05-14
        value: 68
        condition: for someone born from 6 April 1978
        born_from: 1978-04-06

  - id: state_pension_weekly
    title: Full new State Pension
    names:
      [full new state pension, new state pension, full state pension, full flat-rate pension, flat-rate pension,
       single-tier pension]
    topics:
      [state pension, state pays, state pay, state give, state one, from the state, government pension, old age pension,
       oap, dwp, full record, full ni record, full stamp]
    cues: [full, pays, a month, a year, a week, per week, weekly, worth, how much]
    unless:
      [pay in, contribute, forecast, your state pension, credit, each year of, extra, qualifying year, defer, deferring]
    unit: GBP
    period: week
    source: Department for Work and Pensions
    rule_id: Full new State Pension
    address: https://www.gov.uk/new-state-pension/what-youll-get
    checked: secondary
    known_good_until: 2028-04-05
    history:
      - {since: 2022-04-11, value: 185.15}
      - {since: 2023-04-10, value: 203.85}
      - {since: 2024-04-08, value: 221.20}
      - {since: 2025-04-07, value: 230.25}
      - {since: 2026-04-06, value: 241.30}
      - {since: 2027-04-06, value: 250.70, provisional: true}

  - id: basic_state_pension_weekly
    title: Full basic State Pension
    names: [basic state pension, old state pension, old-style state pension]
    unit: GBP
    period: week
    source: Department for Work and Pensions
    rule_id: Full basic State Pension
    address: https://www.gov.uk/state-pension/how-much-you-get
    checked: secondary
    known_good_until: 2028-04-05
    history:
      - {since: 2022-04-11, value: 141.85}
      - {since: 2023-04-10, value: 156.20}
      - {since: 2024-04-08, value: 169.50}
      - {since: 2025-04-07, value: 176.45}
      - {since: 2026-04-06, value: 184.90}
      - {since: 2027-04-06, value: 192.10, provisional: true}

  - id: fscs_deposit_limit
    title: FSCS protection for deposits
    names:
      [fscs limit, fscs protection, fscs cover, compensation limit, protection limit, deposit protection,
       deposit guarantee, fscs cap, fscs guarantee, compensation cap, compensation ceiling, savings protection,
       savings guarantee, deposit cover]
    topics:
      [fscs, financial services compensation scheme, compensation scheme, compensation, scheme covers, depositor,
       protected, protects, protection, covered, goes bust, went bust, failed, fails, collapsed, go bust, gone bust,
       goes under, go under, went under, belly up, goes pop, went pop, folds, folded, collapse, collapses, fail,
       failure, insolvent, insolvency, bankrupt, to the wall, safe to, safe up to, safety net, lifeboat,
       government guarantee, compensated, guarantee scheme, protection scheme]
    cues:
      [protect, protected, protection, cover, covered, safe, guarantee, guaranteed, compensate, compensation,
       per person, get back, reimbursed, made good, insured, backed]
    qualifiers:
      [deposit, savings, saver, cash, bank, society, current account, fixed rate, easy access, banking licence,
       credit union, savings account, bank account]
    unless:
      [joint, jointly, couple, between you, two of you, both of you, two banks, temporary, temporarily, six months,
       ombudsman, taxman, from tax, allowance, life cover, insurance, fraud, scam, refund, fdic]
    unit: GBP
    kind: limit
    source: Financial Services Compensation Scheme
    rule_id: FSCS protection for deposits
    address: https://www.fscs.org.uk/what-we-cover/banks-building-societies-credit-unions/deposit-limit-increase
    checked: primary
    known_good_until: 2027-04-05
    history:
      - {since: 2017-01-30, value: 85000}
      - {since: 2025-12-01, value: 120000}
    variants:
      - since: 2025-12-01
        value: 240000
        condition: for a joint account
        words: [joint, jointly, couple, between you, both of you, two of you]

  # It covers a firm's failure, not market losses.
  - id: fscs_investment_limit
    title: FSCS protection for investments
    names:
      [fscs limit, fscs protection, fscs cover, compensation limit, protection limit, investment protection, fscs cap,
       fscs guarantee, compensation cap, compensation ceiling, investor protection, investment cover,
       investor compensation]
    topics:
      [fscs, financial services compensation scheme, compensation scheme, compensation, scheme covers, depositor,
       protected, protects, protection, covered, goes bust, went bust, failed, fails, collapsed, go bust, gone bust,
       goes under, go under, went under, belly up, goes pop, went pop, folds, folded, collapse, collapses, fail,
       failure, insolvent, insolvency, bankrupt, to the wall, safety net, lifeboat, government guarantee, compensated,
       guarantee scheme, protection scheme]
    cues:
      [protect, protected, protection, cover, covered, safe, guarantee, guaranteed, compensate, compensation,
       per person, get back, reimbursed, made good, insured, backed]
    qualifiers:
      [investment, invested, investing, fund, platform, shares, sipp, broker, portfolio, investment firm, investor,
       stockbroker, stocks, wealth manager, fund manager, etf]
    unless:
      [joint, jointly, couple, between you, two of you, both of you, two banks, temporary, temporarily, six months,
       ombudsman, taxman, from tax, allowance, life cover, insurance, fraud, scam, refund, fdic]
    unit: GBP
    kind: limit
    source: Financial Services Compensation Scheme
    rule_id: FSCS protection for investments
    address: https://fscs.org.uk/what-we-cover/investments/
    checked: primary
    known_good_until: 2027-04-05
    history:
      - {since: 2010-01-01, value: 50000}
      - {since: 2019-04-01, value: 85000}

  - id: fscs_temporary_high_balance
    title: FSCS protection for a temporary high balance
    names: [temporary high balance]
    topics: [temporarily, six months]
    cues: [protected, covered, cover, protection]
    unless: [emergency, expenses, spending, outgoings, bills, costs]
    unit: GBP
    source: Financial Services Compensation Scheme
    rule_id: FSCS protection for a temporary high balance
    address: https://www.fscs.org.uk/what-we-cover/banks-building-societies-credit-unions/deposit-limit-increase
    checked: primary
    known_good_until: 2027-04-05
    history:
      - {since: 2017-01-30, value: 1000000}
      - {since: 2025-12-01, value: 1400000}

  - id: cgt_exempt_amount
    title: Capital gains tax annual exempt amount
    names:
      [annual exempt amount, exempt amount, capital gains allowance, capital gains tax allowance, cgt allowance,
       gains allowance, cgt exemption, capital gains exemption, capital gains tax exemption, annual exemption for gains,
       gains exemption, cgt threshold, capital gains threshold, cgt-free amount, cgt limit, aea, cap gains allowance]
    topics: [capital gains, cgt, gains, gain, profit, cap gains, crystallise, realise gains]
    unless: [isa, relief]
    unit: GBP
    period: year
    source: HM Revenue & Customs
    rule_id: Capital gains tax annual exempt amount
    address: https://www.gov.uk/capital-gains-tax/allowances
    checked: secondary
    known_good_until: 2028-04-05
    history:
      - {since: 2020-04-06, value: 12300}
      - {since: 2023-04-06, value: 6000}
      - {since: 2024-04-06, value: 3000}
    variants:
      - since: 2024-04-06
        value: 1500
        condition: for most trusts
        words: [trust, trustee]
      - since: 2024-04-06
        value: 1500
        condition: for a discretionary trust, unless its beneficiary is vulnerable
        customer_says: [discretionary trust, discretionary family trust]

  - id: cgt_basic_rate
    title: Capital gains tax on shares, basic rate
    hints: [gain, profit]
    names: [capital gains tax rate, cgt rate]
    topics: [capital gains tax, cgt, gains above, gains beyond, gains over, gains are taxed, gain is taxed]
    cues: [rate, taxed, tax, pay, charged]
    qualifiers: [basic rate, basic, "20% taxpayer", "20% tax", lower rate]
    unit: percent
    source: HM Revenue & Customs
    rule_id: Capital gains tax on shares, basic rate
    address: https://www.gov.uk/capital-gains-tax/rates
    checked: secondary
    known_good_until: 2028-04-05
    history:
      - {since: 2016-04-06, value: 10}
      - {since: 2024-10-30, value: 18}
    variants:
      - since: 2016-04-06
        value: 18
        condition: on a home or let property
        words: [residential, property, buy-to-let, second home]

  - id: cgt_higher_rate
    title: Capital gains tax on shares, higher rate
    hints: [gain, profit]
    names: [capital gains tax rate, cgt rate]
    topics: [capital gains tax, cgt, gains above, gains beyond, gains over, gains are taxed, gain is taxed]
    cues: [rate, taxed, tax, pay, charged]
    qualifiers: [higher rate, higher, "40%", forty per cent, additional rate]
    unit: percent
    source: HM Revenue & Customs
    rule_id: Capital gains tax on shares, higher rate
    address: https://www.gov.uk/capital-gains-tax/rates
    checked: secondary
    known_good_until: 2028-04-05
    history:
      - {since: 2016-04-06, value: 20}
      - {since: 2024-10-30, value: 24}

  - id: dividend_allowance
    title: Dividend allowance
    names:
      [dividend allowance, dividends allowance, divi allowance, divvy allowance, div allowance, dividend nil rate band,
       dividend threshold, dividend exemption, dividend limit]
    topics: [dividend, divs, divi, divvy, divvies, divvie, divies, div, share payouts, share income]
    unless: [isa, yield]
    unit: GBP
    period: year
    source: HM Revenue & Customs
    rule_id: Dividend allowance
    address: https://www.gov.uk/tax-on-dividends
    checked: secondary
    known_good_until: 2028-04-05
    history:
      - {since: 2016-04-06, value: 5000}
      - {since: 2018-04-06, value: 2000}
      - {since: 2023-04-06, value: 1000}
      - {since: 2024-04-06, value: 500}

  - id: dividend_basic_rate
    title: Dividend tax, basic rate
    names: [dividend tax, tax on dividends]
    topics: [dividend]
    cues: [taxed, tax, basic rate]
    qualifiers: [basic rate, basic, "20% taxpayer", "20% tax", lower rate, ordinary]
    unless: [yield, withholding]
    unit: percent
    source: HM Revenue & Customs
    rule_id: Dividend tax, basic rate
    address: https://www.gov.uk/tax-on-dividends
    checked: secondary
    known_good_until: 2028-04-05
    history:
      - {since: 2022-04-06, value: 8.75}
      - {since: 2026-04-06, value: 10.75}

  - id: dividend_higher_rate
    title: Dividend tax, higher rate
    names: [dividend tax, tax on dividends]
    topics: [dividend]
    cues: [taxed, tax, higher rate]
    qualifiers: [higher rate, higher, "40%", forty per cent, upper]
    unless: [yield, withholding]
    unit: percent
    source: HM Revenue & Customs
    rule_id: Dividend tax, higher rate
    address: https://www.gov.uk/tax-on-dividends
    checked: secondary
    known_good_until: 2028-04-05
    history:
      - {since: 2022-04-06, value: 33.75}
      - {since: 2026-04-06, value: 35.75}

  - id: dividend_additional_rate
    title: Dividend tax, additional rate
    names: [dividend tax, tax on dividends]
    topics: [dividend]
    cues: [taxed, tax, additional rate]
    qualifiers: [additional rate, additional, top rate, "45%", forty-five per cent]
    unless: [yield, withholding]
    unit: percent
    source: HM Revenue & Customs
    rule_id: Dividend tax, additional rate
    address: https://www.gov.uk/tax-on-dividends
    checked: secondary
    known_good_until: 2028-04-05
    history:
      - {since: 2022-04-06, value: 39.35}

  - id: personal_allowance
    title: Personal allowance
    names:
      [personal allowance, personal tax allowance, income tax allowance, income tax threshold,
       tax-free personal allowance, tax-free pay, personal tax threshold, standard tax code]
    topics:
      [income tax, tax start, tax starts, earn before, earn tax-free, earned tax-free, tax-free income, income before,
       paying tax, pay tax, paye, wages before, salary before, earnings before, earn without, tax code, tax on my wages,
       tax on wages, income is tax-free, earnings are tax-free, wages are tax-free, pay is tax-free, tax kicks in]
    unless:
      [higher rate, basic rate, additional rate, "40%", taper, tapers, tapered, lose, marriage, interest, dividend,
       gains, isa, national insurance]
    unit: GBP
    period: year
    source: HM Revenue & Customs
    rule_id: Personal allowance
    address: https://www.gov.uk/income-tax-rates
    checked: secondary
    known_good_until: 2028-04-05
    history:
      - {since: 2018-04-06, value: 11850}
      - {since: 2019-04-06, value: 12500}
      - {since: 2021-04-06, value: 12570}
    variants:
      - {since: 2021-04-06, value: 0, up_to: 12569, condition: "on an income over £100,000", income_from: 100002, income_to: 125139}
      - {since: 2021-04-06, value: 0, condition: "on an income of £125,140 or more", income_from: 125140}

  - id: personal_savings_allowance_basic
    title: Personal savings allowance, basic rate
    names:
      [personal savings allowance, savings allowance, interest allowance, psa, savings interest allowance,
       tax-free interest allowance, savings tax allowance]
    topics: [savings interest, interest, tax on savings]
    qualifiers:
      [basic rate, basic, "20% taxpayer", "20% tax", lower rate, standard rate, ordinary rate, twenty per cent]
    unless: [isa, starting rate, compound]
    unit: GBP
    period: year
    source: HM Revenue & Customs
    rule_id: Personal savings allowance, basic rate
    address: https://www.gov.uk/apply-tax-free-interest-on-savings
    checked: secondary
    known_good_until: 2028-04-05
    history:
      - {since: 2016-04-06, value: 1000}
    variants:
      - {since: 2023-04-06, value: 500, condition: on an income in the higher-rate band, income_from: 52000, income_to: 125140}
      - {since: 2023-04-06, value: 0, condition: on an income in the additional-rate band, income_from: 125141}

  - id: personal_savings_allowance_higher
    title: Personal savings allowance, higher rate
    names:
      [personal savings allowance, savings allowance, interest allowance, psa, savings interest allowance,
       tax-free interest allowance, savings tax allowance]
    topics: [savings interest, interest, tax on savings]
    qualifiers: [higher rate, higher, "40%", forty per cent, forty percent, 40 per cent, 40 percent, 40p]
    unless: [isa, starting rate, compound]
    unit: GBP
    period: year
    source: HM Revenue & Customs
    rule_id: Personal savings allowance, higher rate
    address: https://www.gov.uk/apply-tax-free-interest-on-savings
    checked: secondary
    known_good_until: 2028-04-05
    history:
      - {since: 2016-04-06, value: 500}
    variants:
      - {since: 2023-04-06, value: 0, condition: on an income in the additional-rate band, income_from: 125141}

  - id: personal_savings_allowance_additional
    title: Personal savings allowance, additional rate
    names:
      [personal savings allowance, savings allowance, interest allowance, psa, savings interest allowance,
       tax-free interest allowance, savings tax allowance]
    topics: [savings interest, interest, tax on savings]
    qualifiers:
      [additional rate, additional, top rate, "45%", forty-five per cent, forty-five percent, 45 per cent, 45 percent,
       45p, top band, top bracket, highest rate]
    unless: [isa, starting rate, compound]
    unit: GBP
    period: year
    source: HM Revenue & Customs
    rule_id: Personal savings allowance, additional rate
    address: https://www.gov.uk/apply-tax-free-interest-on-savings
    checked: secondary
    known_good_until: 2028-04-05
    history:
      - {since: 2016-04-06, value: 0}

  - id: savings_starting_rate_band
    title: Starting rate band for savings
    names: [starting rate for savings, starting rate band]
    unit: GBP
    period: year
    source: HM Revenue & Customs
    rule_id: Starting rate band for savings
    address: https://www.gov.uk/apply-tax-free-interest-on-savings
    checked: secondary
    known_good_until: 2028-04-05
    history:
      - {since: 2016-04-06, value: 5000}

  - id: savings_basic_rate
    title: Tax on savings interest, basic rate
    names: [tax on savings interest, savings tax]
    qualifiers: [basic rate, basic, "20% taxpayer", "20% tax", lower rate]
    unit: percent
    source: HM Revenue & Customs
    rule_id: Tax on savings interest, basic rate
    address: https://www.gov.uk/apply-tax-free-interest-on-savings
    checked: secondary
    known_good_until: 2028-04-05
    history:
      - {since: 2016-04-06, value: 20}
      - {since: 2027-04-06, value: 24, provisional: true}

  - id: savings_higher_rate
    title: Tax on savings interest, higher rate
    names: [tax on savings interest, savings tax]
    qualifiers: [higher rate, higher, "40%", forty per cent]
    unit: percent
    source: HM Revenue & Customs
    rule_id: Tax on savings interest, higher rate
    address: https://www.gov.uk/apply-tax-free-interest-on-savings
    checked: secondary
    known_good_until: 2028-04-05
    history:
      - {since: 2016-04-06, value: 40}
      - {since: 2027-04-06, value: 44, provisional: true}

  - id: savings_additional_rate
    title: Tax on savings interest, additional rate
    names: [tax on savings interest, savings tax]
    qualifiers: [additional rate, additional, top rate, "45%", forty-five per cent]
    unit: percent
    source: HM Revenue & Customs
    rule_id: Tax on savings interest, additional rate
    address: https://www.gov.uk/apply-tax-free-interest-on-savings
    checked: secondary
    known_good_until: 2028-04-05
    history:
      - {since: 2016-04-06, value: 45}
      - {since: 2027-04-06, value: 49, provisional: true}

  - id: iht_nil_rate_band
    title: Inheritance tax nil-rate band
    names:
      [nil-rate band, inheritance tax threshold, inheritance tax allowance, iht threshold, iht allowance, nrb, nil band,
       zero-rate band, iht limit, inheritance tax limit, inheritance threshold, inheritance allowance,
       death duty threshold, death duties threshold, threshold for death duties, threshold for inheritance tax,
       death tax threshold]
    topics:
      [inheritance tax, iht, estate, death duties, inherit, inherited, death duty, death tax, estate duty, inheritance,
       probate, heirs, when i die, when i'm gone, pass on, bequeath, nan's left, leave the kids, leave my children]
    cues: [above, over, below, under]
    unless:
      [gift, give, giving, couple, between you, combined, together, married, in total, home, house, residence, taper,
       tapers, bill, wedding, each year, a year]
    unit: GBP
    source: HM Revenue & Customs
    rule_id: Inheritance tax nil-rate band
    address: https://www.gov.uk/inheritance-tax
    checked: secondary
    known_good_until: 2028-04-05
    history:
      - {since: 2009-04-06, value: 325000}
    variants:
      - since: 2009-04-06
        value: 325000
        condition: where the home goes to no child or grandchild
        customer_says: &no_descendant
          [to my nephew, to my niece, to my brother, to my sister, to my cousin, to my friend, to a friend, to my godson,
           to my goddaughter]
      - since: 2009-04-06
        value: 650000
        condition: with a late spouse's band, where the home goes to no child or grandchild
        customer_says: *no_descendant
      - since: 2020-04-06
        value: 500000
        condition: if a home is left to children or grandchildren
        words: [home, house, residence, property, children, grandchildren, descendants]
      - since: 2009-04-06
        value: 650000
        condition: for a married couple or civil partners
        words: [couple, between you, between us, both of you, two of you, combined, together, spouse, late husband,
                late wife, widow, widowed, married, civil partner]
      - since: 2020-04-06
        value: 1000000
        condition: for a married couple who leave a home to children or grandchildren
        words: [couple, between you, between us, both of you, two of you, combined, together, spouse, late husband,
                late wife, widow, widowed, married, civil partner]

  - id: iht_residence_nil_rate_band
    title: Inheritance tax residence nil-rate band
    names:
      [residence nil-rate band, residence allowance, residence band, main residence band, rnrb,
       residential nil-rate band, family home allowance, main residence allowance, home allowance,
       property nil-rate band]
    qualifiers: [home, house, residence]
    unless: [taper, tapers, tapered, estates, lost]
    unit: GBP
    source: HM Revenue & Customs
    rule_id: Inheritance tax residence nil-rate band
    address: https://www.gov.uk/inheritance-tax
    checked: secondary
    known_good_until: 2031-04-05
    history:
      - {since: 2017-04-06, value: 100000}
      - {since: 2018-04-06, value: 125000}
      - {since: 2019-04-06, value: 150000}
      - {since: 2020-04-06, value: 175000}
    variants:
      - since: 2020-04-06
        value: 350000
        condition: for a married couple or civil partners
        words: [couple, between you, between us, both of you, two of you, combined, together, spouse, late husband,
                late wife, widow, widowed, married, civil partner]
      - since: 2017-04-06
        value: 0
        condition: where the home goes to no child or grandchild
        customer_says: *no_descendant

  - id: iht_rate
    title: Inheritance tax rate
    names: [inheritance tax rate, iht rate]
    topics: [inheritance tax, iht, nil-rate band, death duties, death duty, death tax]
    cues: [rate, taxed, tax, pay, charged, above, over]
    unless: [relief, taper, leave, of estates]
    unit: percent
    source: HM Revenue & Customs
    rule_id: Inheritance tax rate
    address: https://www.gov.uk/inheritance-tax
    checked: secondary
    known_good_until: 2028-04-05
    history:
      - {since: 2009-04-06, value: 40}

  - id: iht_charity_rate
    title: Inheritance tax rate when a tenth is left to charity
    names: [inheritance tax rate, iht rate]
    topics: [inheritance tax, iht, nil-rate band, death duties, death duty, death tax]
    cues: [rate, taxed, tax, pay, charged, above, over]
    qualifiers: [charity, reduced]
    unless: [relief, taper, leave, of estates]
    unit: percent
    source: HM Revenue & Customs
    rule_id: Inheritance tax rate when a tenth is left to charity
    address: https://www.gov.uk/inheritance-tax
    checked: secondary
    known_good_until: 2027-04-05
    history:
      - {since: 2012-04-06, value: 36}

  - id: premium_bonds_max
    title: Most that one person can hold in Premium Bonds
    names:
      [premium bonds limit, premium bond limit, premium bonds maximum, maximum holding, holding limit,
       premium bonds cap, premium bond cap, premium bonds max, premium bond maximum, premium bonds ceiling]
    topics:
      [premium bond, ernie, prem bond, prize bond, prize draw, bonds with the prizes, lottery bond, "ns&i bond", pbs]
    cues: [hold, holding]
    unless: [prize, jackpot, win, minimum, as little as, start]
    unit: GBP
    kind: limit
    source: National Savings and Investments
    rule_id: Most that one person can hold in Premium Bonds
    address: https://www.nsandi.com/products/premium-bonds
    checked: secondary
    known_good_until: 2027-04-05
    history:
      - {since: 2003-05-12, value: 30000}
      - {since: 2014-06-01, value: 40000}
      - {since: 2015-06-01, value: 50000}

  # The rise of 5 November 2026 rests on many unrelated accounts, not on the Bank's own page.
  # The outcome of the meeting of 17 December 2026 is not known.
  - id: bank_rate
    title: Bank Rate
    names:
      [bank rate, base rate, bank of england rate, boe rate, official rate, policy rate, bank of england's rate,
       bank's rate, bank's own rate, bank base rate, central bank rate, boe base, official interest rate,
       bank of england interest rate, headline interest rate]
    topics:
      [bank of england, the bank's at, boe, mpc, monetary policy committee, threadneedle street, old lady, central bank,
       the governor, the bank has it, the bank set, the bank sets, rate-setters]
    cues: [rate, at, held, cut, raised, set]
    unless: [inflation, prices, target, above, below, plus, tracker, saver, account, pays]
    unit: percent
    period: year
    source: Bank of England
    rule_id: Bank Rate
    address: https://www.bankofengland.co.uk/boeapps/database/Bank-Rate.asp
    checked: secondary
    known_good_until: 2026-12-16
    live: bank_of_england_bank_rate
    history:
      - {since: 2021-12-16, value: 0.25}
      - {since: 2022-02-03, value: 0.50}
      - {since: 2022-03-17, value: 0.75}
      - {since: 2022-05-05, value: 1.00}
      - {since: 2022-06-16, value: 1.25}
      - {since: 2022-08-04, value: 1.75}
      - {since: 2022-09-22, value: 2.25}
      - {since: 2022-11-03, value: 3.00}
      - {since: 2022-12-15, value: 3.50}
      - {since: 2023-02-02, value: 4.00}
      - {since: 2023-03-23, value: 4.25}
      - {since: 2023-05-11, value: 4.50}
      - {since: 2023-06-22, value: 5.00}
      - {since: 2023-08-03, value: 5.25}
      - {since: 2024-08-01, value: 5.00}
      - {since: 2024-11-07, value: 4.75}
      - {since: 2025-02-06, value: 4.50}
      - {since: 2025-05-08, value: 4.25}
      - {since: 2025-08-07, value: 4.00}
      - {since: 2025-12-18, value: 3.75}
      - {since: 2026-11-05, value: 4.00}
