# Reference figures: income tax, gifts and stamp duty. The notes at the head of facts.yaml apply.
facts:
  - id: income_tax_basic_rate
    title: Income tax, basic rate
    hints: [tax, taxed, taxable, taxpayer, basic rate, higher rate]
    names: [basic rate of income tax, basic rate income tax, basic rate of tax]
    topics: [income tax]
    cues: [rate, taxed, pay, charged]
    qualifiers: [basic rate, basic]
    unless:
      [dividend, capital gains, cgt, gains, savings, interest, inheritance, national insurance, relief, effective,
       marginal, tax-free, tax free, emergency, corporation]
    unit: percent
    source: HM Revenue & Customs
    rule_id: Income tax, basic rate
    address: https://www.gov.uk/income-tax-rates
    checked: secondary
    known_good_until: 2028-04-05
    history:
      - {since: 2008-04-06, value: 20}
    variants:
      - since: 2018-04-06
        value: 19
        up_to: 21
        condition: in the starter, basic and intermediate bands in Scotland
        words: [scotland, scottish]
      - since: 2010-04-06
        value: 60
        condition: in effect, while the personal allowance is withdrawn
        words: [effective, effectively, marginal, taper, trap]

  - id: income_tax_higher_rate
    title: Income tax, higher rate
    hints: [tax, taxed, taxable, taxpayer, basic rate, higher rate]
    names: [higher rate of income tax, higher rate income tax, higher rate of tax]
    topics: [income tax]
    cues: [rate, taxed, pay, charged]
    qualifiers: [higher rate, higher]
    unless:
      [dividend, capital gains, cgt, gains, savings, interest, inheritance, national insurance, relief, effective,
       marginal, tax-free, tax free, emergency, corporation]
    unit: percent
    source: HM Revenue & Customs
    rule_id: Income tax, higher rate
    address: https://www.gov.uk/income-tax-rates
    checked: secondary
    known_good_until: 2028-04-05
    history:
      - {since: 2008-04-06, value: 40}
    variants:
      - since: 2023-04-06
        value: 42
        condition: in Scotland
        words: [scotland, scottish]

  - id: income_tax_additional_rate
    title: Income tax, additional rate
    hints: [tax, taxed, taxable, taxpayer, basic rate, higher rate]
    names:
      [additional rate of income tax, additional rate income tax, additional rate of tax, top rate of tax,
       top rate of income tax]
    topics: [income tax]
    cues: [rate, taxed, pay, charged]
    qualifiers: [additional rate, additional, top rate]
    unless:
      [dividend, capital gains, cgt, gains, savings, interest, inheritance, national insurance, relief, effective,
       marginal, tax-free, tax free, emergency, corporation]
    unit: percent
    source: HM Revenue & Customs
    rule_id: Income tax, additional rate
    address: https://www.gov.uk/income-tax-rates
    checked: secondary
    known_good_until: 2028-04-05
    history:
      - {since: 2013-04-06, value: 45}
    variants:
      - since: 2024-04-06
        value: 48
        condition: at the top rate in Scotland
        words: [scotland, scottish]

  - id: higher_rate_threshold
    title: Income above which the higher rate is paid
    names:
      [higher rate threshold, higher rate tax threshold, higher rate starts, higher rate kicks in,
       higher rate tax starts, higher rate band starts, 40% threshold, 40% band starts]
    unless: [scotland, scottish, taxable income, after your personal allowance, savings allowance]
    unit: GBP
    period: year
    source: HM Revenue & Customs
    rule_id: Income above which the higher rate is paid
    address: https://www.gov.uk/income-tax-rates
    checked: secondary
    known_good_until: 2031-04-05
    history:
      - {since: 2019-04-06, value: 50000}
      - {since: 2021-04-06, value: 50270, up_to: 50271}

  - id: basic_rate_band
    title: Width of the basic-rate band
    names: [basic rate limit, width of the basic rate band]
    unit: GBP
    period: year
    source: HM Revenue & Customs
    rule_id: Basic rate limit
    address: https://www.gov.uk/income-tax-rates
    checked: secondary
    known_good_until: 2028-04-05
    history:
      - {since: 2021-04-06, value: 37700}

  - id: additional_rate_threshold
    title: Income above which the additional rate is paid
    names:
      [additional rate threshold, additional rate tax threshold, additional rate starts, additional rate kicks in,
       additional rate tax starts, top rate starts, 45% threshold]
    unless: [savings allowance]
    unit: GBP
    period: year
    source: HM Revenue & Customs
    rule_id: Income above which the additional rate is paid
    address: https://www.gov.uk/income-tax-rates
    checked: secondary
    known_good_until: 2031-04-05
    history:
      - {since: 2010-04-06, value: 150000}
      - {since: 2023-04-06, value: 125140, up_to: 125141}

  - id: personal_allowance_taper_income
    title: Income above which the personal allowance tapers
    hints: [personal allowance]
    names:
      [personal allowance taper, personal allowance tapers, personal allowance starts to taper,
       personal allowance starts to shrink, lose your personal allowance, losing your personal allowance]
    unless: [for every, entirely, completely, altogether, gone]
    unit: GBP
    period: year
    source: HM Revenue & Customs
    rule_id: Income above which the personal allowance tapers
    address: https://www.gov.uk/income-tax-rates/income-over-100000
    checked: secondary
    known_good_until: 2028-04-05
    history:
      - {since: 2010-04-06, value: 100000}
    variants:
      - since: 2021-04-06
        value: 125140
        condition: by which it has gone
        words: [entirely, completely, altogether, gone, all, zero, nothing, between]

  - id: national_insurance_rate
    title: National Insurance, main rate for employees
    names: [national insurance rate, ni rate, employee national insurance, class 1 national insurance]
    topics: [national insurance]
    cues: [rate, pay, charged, deducted]
    unless: [employer, employer's, income tax, combined, together, student loan]
    unit: percent
    source: HM Revenue & Customs
    rule_id: National Insurance, main rate for employees
    address: https://www.gov.uk/national-insurance-rates-letters
    checked: secondary
    known_good_until: 2028-04-05
    history:
      - {since: 2023-04-06, value: 12}
      - {since: 2024-01-06, value: 10}
      - {since: 2024-04-06, value: 8}
    variants:
      - since: 2023-04-06
        value: 2
        condition: above the upper earnings limit
        words: [above, over, upper, higher, beyond]
      - since: 2024-04-06
        value: 6
        condition: for the self-employed
        words: [self-employed, self employed, class 4, sole trader, freelance]

  - id: marriage_allowance
    title: Marriage Allowance
    names: [marriage allowance]
    unless: [earn, earns, income, backdate, backdated, under, below]
    unit: GBP
    period: year
    source: HM Revenue & Customs
    rule_id: Marriage Allowance
    address: https://www.gov.uk/marriage-allowance
    checked: secondary
    known_good_until: 2028-04-05
    history:
      - {since: 2021-04-06, value: 1260}
    variants:
      - since: 2021-04-06
        value: 252
        condition: as the tax that it saves
        words: [save, saving, worth, reduce, cut, "off", tax bill]

  - id: trading_allowance
    title: Trading allowance
    names: [trading allowance, side hustle allowance]
    unit: GBP
    period: year
    source: HM Revenue & Customs
    rule_id: Trading allowance
    address: https://www.gov.uk/guidance/tax-free-allowances-on-property-and-trading-income
    checked: secondary
    known_good_until: 2028-04-05
    history:
      - {since: 2017-04-06, value: 1000}
      - {since: 2027-04-06, value: 3000, provisional: true}

  - id: cgt_business_asset_rate
    title: Capital gains tax with Business Asset Disposal Relief
    names: [business asset disposal relief, badr, entrepreneurs' relief, entrepreneurs relief]
    topics: [capital gains tax, cgt]
    cues: [rate, taxed, tax, pay, charged]
    qualifiers: [business asset, badr, entrepreneurs, selling my business, sell my business]
    unless: [of the shares, shareholding, voting]
    unit: percent
    source: HM Revenue & Customs
    rule_id: Capital gains tax with Business Asset Disposal Relief
    address: https://www.gov.uk/business-asset-disposal-relief
    checked: secondary
    known_good_until: 2028-04-05
    history:
      - {since: 2020-04-06, value: 10}
      - {since: 2025-04-06, value: 14}
      - {since: 2026-04-06, value: 18}

  - id: cgt_business_asset_limit
    title: Lifetime limit on Business Asset Disposal Relief
    names: [business asset disposal relief limit, badr limit]
    topics: [business asset disposal relief, badr, entrepreneurs' relief]
    cues: [lifetime]
    unit: GBP
    source: HM Revenue & Customs
    rule_id: Lifetime limit on Business Asset Disposal Relief
    address: https://www.gov.uk/business-asset-disposal-relief
    checked: secondary
    known_good_until: 2028-04-05
    history:
      - {since: 2020-03-11, value: 1000000}
      - {since: 2027-04-06, value: 500000, provisional: true}

  - id: iht_annual_gifts
    title: Inheritance tax annual exemption for gifts
    hints: [gift, give]
    names: [gift allowance, gifting allowance, annual gift exemption, annual gift allowance, gift exemption,
            annual iht exemption, annual inheritance tax exemption]
    topics: [give away]
    cues: [each year, a year, tax year]
    unless: [small, wedding, gains, seven years, per person, nil-rate, threshold, surplus, income]
    unit: GBP
    period: year
    source: HM Revenue & Customs
    rule_id: Inheritance tax annual exemption for gifts
    address: https://www.gov.uk/inheritance-tax/gifts
    checked: secondary
    known_good_until: 2028-04-05
    history:
      - {since: 2009-04-06, value: 3000}
    variants:
      - since: 2009-04-06
        value: 6000
        condition: with last year's unused, or for a couple
        words: [carry, carried, last year, unused, couple, between you, both]
      - since: 2009-04-06
        value: 12000
        condition: for a couple with last year's unused
        words: [couple, between you, both]

  - id: iht_small_gifts
    title: Inheritance tax exemption for small gifts
    names: [small gift allowance, small gifts allowance, small gift exemption, small gifts exemption, small gift]
    unit: GBP
    period: year
    source: HM Revenue & Customs
    rule_id: Inheritance tax exemption for small gifts
    address: https://www.gov.uk/inheritance-tax/gifts
    checked: secondary
    known_good_until: 2028-04-05
    history:
      - {since: 2009-04-06, value: 250}

  - id: stamp_duty_nil_band
    title: Price up to which no stamp duty is due in England and Northern Ireland
    names: [stamp duty threshold, stamp duty nil-rate band, stamp duty starts, sdlt threshold]
    topics: [stamp duty, sdlt]
    cues: [on the first, starts]
    unless: [scotland, wales, lbtt, bill, shares, next, between, portion]
    unit: GBP
    source: HM Revenue & Customs
    rule_id: Price up to which no stamp duty is due in England and Northern Ireland
    address: https://www.gov.uk/stamp-duty-land-tax/residential-property-rates
    checked: secondary
    known_good_until: 2027-04-05
    history:
      - {since: 2021-10-01, value: 125000}
      - {since: 2022-09-23, value: 250000}
      - {since: 2025-04-01, value: 125000}
    variants:
      - since: 2014-12-04
        value: 925000
        condition: as the top of the 5% band
        words: [stamp duty, sdlt]
      - since: 2014-12-04
        value: 1500000
        condition: as the top of the 10% band
        words: [stamp duty, sdlt]

  - id: stamp_duty_first_time_nil_band
    title: First-time buyer's price up to which no stamp duty is due
    names:
      [stamp duty threshold, stamp duty nil-rate band, stamp duty starts, sdlt threshold, first-time buyer relief,
       first-time buyers' relief]
    topics: [stamp duty, sdlt]
    cues: [on the first, starts]
    qualifiers: [first-time buyer, first time buyer, first home]
    unless: [scotland, wales, lbtt, bill, shares]
    unit: GBP
    source: HM Revenue & Customs
    rule_id: First-time buyer's price up to which no stamp duty is due
    address: https://www.gov.uk/stamp-duty-land-tax/residential-property-rates
    checked: secondary
    known_good_until: 2027-04-05
    history:
      - {since: 2021-07-01, value: 300000}
      - {since: 2022-09-23, value: 425000}
      - {since: 2025-04-01, value: 300000}
    variants:
      - since: 2025-04-01
        value: 500000
        condition: as the highest price that gets any relief
        words: [costs, costing, price, worth, lose, provided, as long as, portion, between, 5%]
      - {since: 2025-04-01, value: 0, condition: "on a home that costs more than £500,000", price_from: 500001}

  - id: stamp_duty_surcharge
    title: Stamp duty surcharge on an additional home
    names: [stamp duty surcharge, second home surcharge, additional property surcharge]
    unless: [scotland, wales, non-resident, overseas]
    unit: percent
    source: HM Revenue & Customs
    rule_id: Stamp duty surcharge on an additional home
    address: https://www.gov.uk/stamp-duty-land-tax/residential-property-rates
    checked: secondary
    known_good_until: 2027-04-05
    history:
      - {since: 2016-04-01, value: 3}
      - {since: 2024-10-31, value: 5}

  - id: rent_a_room_threshold
    title: Rent a Room threshold
    names: [rent a room threshold, rent a room allowance, rent a room limit, rent a room relief]
    topics: [rent a room, lodger]
    unless: [a month, a week, personal allowance, property allowance, charge]
    unit: GBP
    period: year
    source: HM Revenue & Customs
    rule_id: The Rent a Room Scheme
    address: https://www.gov.uk/rent-room-in-your-home/the-rent-a-room-scheme
    checked: secondary  # lucasprestigeaccountants.co.uk, taxfolio.io
    known_good_until: 2027-04-05
    history:
      - {since: 2020-04-06, value: 7500}
    variants:
      - since: 2020-04-06
        value: 3750
        condition: each, when the income is shared
        words: [share, shared, each, joint, jointly, halved, half]

  - &duty
    id: stamp_duty_first_rate
    title: Stamp duty on a home, on the part from £125,001 to £250,000
    names: [lowest rate of stamp duty]
    hints: [stamp duty, sdlt]
    unless: [shares, surcharge, scotland, wales]
    unit: percent
    source: HM Revenue & Customs
    rule_id: "Stamp Duty Land Tax: residential property rates"
    address: https://www.gov.uk/stamp-duty-land-tax/residential-property-rates
    checked: secondary  # natwest.com, foxdavidson.co.uk
    known_good_until: 2027-04-05
    history:
      - {since: 2025-04-01, value: 2}

  - <<: *duty
    id: stamp_duty_second_rate
    title: Stamp duty on a home, on the part from £250,001 to £925,000
    names: [second rate of stamp duty]
    history:
      - {since: 2025-04-01, value: 5}

  - &scottish
    id: scottish_higher_rate
    title: Income tax in Scotland, higher rate
    names: [scottish higher rate, scotland's higher rate, higher rate in scotland]
    unless: [savings, dividend, england, rest of the uk, elsewhere]
    unit: percent
    source: HM Revenue & Customs
    rule_id: Income Tax in Scotland
    address: https://www.gov.uk/scottish-income-tax
    checked: secondary  # caithness-business.co.uk, rjmfinancialmanagement.com
    known_good_until: 2027-04-05
    history:
      - {since: 2024-04-06, value: 42}

  - <<: *scottish
    id: scottish_top_rate
    title: Income tax in Scotland, top rate
    names: [scottish top rate, scotland's top rate, top rate in scotland]
    history:
      - {since: 2024-04-06, value: 48}
