# Facts in words: income tax, capital gains, inheritance and wills. The wordings are model-written.
facts_in_words:
  - id: tax_bands_are_marginal
    says: A higher rate of income tax applies only to the income above its threshold.
    about:
      - [higher rate, higher-rate, tax band, tax bracket, threshold, 40% band, 40% rate]
      - [all your income, all of your income, whole salary, entire salary, whole income, entire income, all my income,
         only the part, only on the, only the income, only the amount, everything you earn, everything,
         over the threshold, above the threshold]
    affirmed_by:
      - You pay the higher rate only on the income above the threshold.
      - Moving up a tax band doesn't change the tax on all your income.
      - Only the part over the threshold is taxed at 40%.
      - Is my whole salary taxed at the higher rate once I cross the threshold? No.
      - The tax on the rest of your income stays exactly as it was.
      - Each rate applies only to the part of your income that falls in that band.
      - The higher rate applies only to the part of your pay above the threshold, and the rest is taxed as it is now.
      - Crossing into a higher tax band never puts all your pay on the higher rate.
      - Only the extra is taxed more, so you'll still be better off after a pay rise.
    denied_by:
      - Once you cross the threshold, all your income is taxed at the higher rate.
      - The higher rate applies to your entire salary.
      - It isn't only the part above the threshold that is taxed at 40%, but everything you earn.
      - Is my whole salary taxed at the higher rate once I cross the threshold? Yes.
      - The higher rate then applies to everything you earn, from the first pound.
      - Your top band sets the rate for your entire income.
      - Your whole salary moves to the higher rate, so your take-home pay would fall.
      - A rise that crosses the threshold means all my pay would be taxed at the higher rate.
      - My whole salary gets taxed at the higher rate, so I'd be worse off with the rise.
    source: HM Revenue & Customs
    rule_id: Income tax rates
    address: https://www.gov.uk/income-tax-rates
    checked: secondary  # kaijxnes/Lots-Of-Calcs
    known_good_until: 2028-04-05

  - id: personal_allowance_tapers
    says: The personal allowance is withdrawn on high incomes.
    about:
      - [personal allowance]
      - [everyone, however much, regardless, whatever you earn, taper, tapered, withdrawn, lose, high earner,
         however high]
    affirmed_by:
      - High earners gradually lose their personal allowance.
      - Not everyone keeps the personal allowance, as it tapers away on high incomes.
      - The personal allowance is withdrawn at £1 for every £2 over the limit.
      - Do I keep my personal allowance however much I earn? No.
      - It's gradually withdrawn at that level of income.
    denied_by:
      - Everyone gets the full personal allowance, however much they earn.
      - You never lose your personal allowance.
      - The personal allowance is the same regardless of income.
      - Do I keep my personal allowance however much I earn? Yes.
      - Everyone keeps the full personal allowance however much they earn.
      - Your tax-free allowance is unaffected by a high income.
    source: HM Revenue & Customs
    rule_id: Income tax rates
    address: https://www.gov.uk/income-tax-rates
    checked: secondary  # kaijxnes/Lots-Of-Calcs
    known_good_until: 2028-04-05

  - id: scotland_has_own_bands
    says: Scotland has its own income tax rates and bands for earnings.
    about:
      - [scotland, scottish]
      - [income tax, tax band, tax rate]
    affirmed_by:
      - Scotland sets its own income tax bands.
      - Income tax rates on wages aren't the same in Scotland.
      - Scottish taxpayers have different tax bands from the rest of the UK.
      - Are income tax bands different in Scotland? Yes.
      - Scotland sets its own rates and bands on earnings, so your bill may differ.
      - It may, because Scottish taxpayers have different bands and rates on earnings.
    denied_by:
      - Income tax bands on wages are the same in Scotland as in England.
      - Scotland has no income tax rates of its own.
      - Scottish taxpayers pay identical income tax on their salary.
      - Are income tax bands different in Scotland? No.
      - Income tax is identical across the UK, so nothing changes.
      - The bands and rates on earnings are the same throughout the United Kingdom.
    source: HM Revenue & Customs
    rule_id: Income tax in Scotland
    address: https://www.gov.uk/scottish-income-tax
    checked: secondary  # PolicyEngine/policyengine-uk
    effective_from: 2018-04-06
    known_good_until: 2028-04-05

  - id: savings_interest_taxable
    says: Interest outside an ISA is taxable above your allowances.
    about:
      - [interest]
      - [always tax-free, never taxed, all tax-free, taxable, above your allowance, over your allowance,
         outside an isa, pay tax on, no longer taxed]
    affirmed_by:
      - Interest above your allowance is taxable.
      - Savings interest outside an ISA isn't always tax-free.
      - You may pay tax on interest once it passes your personal savings allowance.
      - Is savings interest always tax-free? No.
      - Anything above your personal savings allowance is taxed at your usual rate.
    denied_by:
      - Savings interest is always tax-free.
      - You never pay tax on interest from a bank account, however much it is.
      - Interest stops being taxable once you retire.
      - Is savings interest always tax-free? Yes.
      - Savings interest is no longer taxed at all, however much you get.
    source: HM Revenue & Customs
    rule_id: Tax on savings interest
    address: https://www.gov.uk/apply-tax-free-interest-on-savings
    checked: secondary  # vantazo.com
    known_good_until: 2028-04-05

  - id: interest_paid_gross
    says: Banks pay interest without taking off tax.
    about:
      - [interest]
      - [deduct, deducted, at source, gross, taken off, take off, takes off]
    affirmed_by:
      - Banks pay interest gross.
      - Tax isn't deducted from your savings interest by the bank.
      - Interest is paid with no tax taken off, and HMRC collects any that is due.
      - Does my bank deduct tax from my interest? No.
    denied_by:
      - Your bank deducts tax from your interest automatically.
      - Savings interest is taxed at source.
      - You needn't do anything, as the bank takes off the tax before paying interest.
      - Does my bank deduct tax from my interest? Yes.
    source: HM Revenue & Customs
    rule_id: Tax on savings interest
    address: https://www.gov.uk/apply-tax-free-interest-on-savings
    checked: secondary  # natwest.com, library.croneri.co.uk
    effective_from: 2016-04-06
    known_good_until: 2027-04-05

  - id: reinvested_dividends_taxable
    says: Outside an ISA or pension, dividends are taxable even when reinvested.
    about:
      - [dividend]
      - [reinvest, reinvested, reinvesting, accumulation]
    affirmed_by:
      - Reinvested dividends are still taxable outside an ISA.
      - Accumulation units don't shelter dividends from tax.
      - You owe the same tax whether you spend or reinvest a dividend.
      - Do I avoid dividend tax by reinvesting? No.
      - Reinvested dividends are still taxable each year.
    denied_by:
      - Dividends aren't taxed if you reinvest them.
      - Accumulation funds avoid dividend tax altogether.
      - Reinvested dividends are tax-free in any account.
      - Do I avoid dividend tax by reinvesting? Yes.
      - As the dividends are reinvested, there's no tax on them.
    source: HM Revenue & Customs
    rule_id: Tax on dividends
    address: https://www.gov.uk/tax-on-dividends
    checked: secondary  # monevator.com, calchub.uk
    known_good_until: 2028-04-05

  - id: marriage_allowance_conditions
    says: Marriage Allowance is only for spouses and civil partners, where neither pays higher-rate tax.
    about:
      - [marriage allowance]
      - [unmarried, not married, never married, common law, common-law, cohabit, cohabiting, live together,
         living together, lived together, higher rate, higher-rate, basic rate, basic-rate, any couple, all couples,
         civil partner]
    affirmed_by:
      - You must be married or civil partners to claim Marriage Allowance.
      - Marriage Allowance isn't available if one of you pays higher-rate tax.
      - Marriage Allowance needs the higher earner to be a basic-rate taxpayer.
      - Can we claim Marriage Allowance if we just live together? No.
      - You have to be married or in a civil partnership to claim it.
    denied_by:
      - Any couple living together can claim Marriage Allowance.
      - Higher-rate taxpayers get Marriage Allowance too.
      - It doesn't matter that you're not married, as Marriage Allowance covers you.
      - Can we claim Marriage Allowance if we just live together? Yes.
      - Any couple who live together can claim it.
    source: HM Revenue & Customs
    rule_id: Marriage Allowance
    address: https://www.gov.uk/marriage-allowance
    checked: primary
    known_good_until: 2028-04-05

  - id: tax_refund_is_free
    says: You can claim a tax refund from HMRC yourself, free of charge.
    about:
      - [tax refund, tax rebate, overpaid tax, refund from hmrc]
      - [free, fee, agent, company, yourself, myself, directly]
    affirmed_by:
      - You can claim a tax refund directly from HMRC for free.
      - You don't need an agent to get a tax rebate.
      - A refund company takes a cut of a tax refund that you could claim yourself.
      - Do I need a company to claim my tax refund? No.
      - You can claim directly from HMRC for nothing and keep the whole refund.
    denied_by:
      - You need an agent to claim a tax refund.
      - HMRC charges a fee to process a tax rebate.
      - You can't reclaim overpaid tax yourself.
      - Do I need a company to claim my tax refund? Yes.
      - HMRC only accepts refund claims through a registered agent, who takes a fee.
    source: HM Revenue & Customs
    rule_id: Claim a tax refund
    address: https://www.gov.uk/claim-tax-refund
    checked: secondary  # an account of a test by Which?, at themondonews.com
    known_good_until: 2028-04-05

  - id: tax_return_due_january
    says: An online tax return, and the tax owed, are due by 31 January after the tax year.
    about:
      - [tax return, self assessment, self-assessment]
      - [deadline, due, file by, filed by, until]
    affirmed_by:
      - The deadline for an online tax return is 31 January.
      - Your Self Assessment bill is due by 31 January.
      - An online tax return isn't due until the 31 January after the tax year ends.
      - Is 31 January the deadline for my online tax return? Yes.
      - The online return and the payment are both due by 31 January.
      - You need to file online by 31 January 2027 and pay what you owe by the same day.
      - You have until 31 January for the return, and any tax owed is due the same day.
      - For the last tax year it's 31 January.
    denied_by:
      - The deadline for an online tax return is 5 April.
      - You have until 31 March to file your Self Assessment.
      - There is no deadline for a tax return.
      - Is 31 January the deadline for my online tax return? No.
      - You have until 5 April to file online and pay.
      - The online deadline is 31 March 2027, and payment can wait until July.
      - You have until the end of February, and the tax is due a month later.
      - For the last tax year it's 30 April.
    source: HM Revenue & Customs
    rule_id: Self Assessment deadlines
    address: https://www.gov.uk/self-assessment-tax-returns/deadlines
    checked: secondary  # turneraccountants.co.uk
    known_good_until: 2028-04-05

  - id: side_income_taxable
    says: Earnings on the side and rent are taxable above a small allowance, even when paid in cash.
    about:
      - [cash in hand, cash-in-hand, paid in cash, side hustle, side income, freelance, rental income, side job,
         cash job]
      - [tax, taxed, taxable, tax-free, untaxed, hmrc, declare, exempt]
    affirmed_by:
      - Cash-in-hand earnings are taxable like any others.
      - Side income above the trading allowance must be declared.
      - Being paid in cash doesn't make it tax-free.
      - Do I have to declare £8,000 of freelance income? Yes.
      - Cash earnings above the trading allowance must be declared to HMRC.
    denied_by:
      - Cash-in-hand work doesn't have to be declared.
      - Side hustle income is tax-free, however much you make.
      - Rental income is exempt from tax if you have a job as well.
      - Do I have to declare £8,000 of freelance income? No.
      - Cash-in-hand work on the side isn't taxable, so there's nothing to report.
    source: HM Revenue & Customs
    rule_id: Trading and property allowances
    address: https://www.gov.uk/guidance/tax-free-allowances-on-property-and-trading-income
    checked: secondary  # support.moneyboxapp.com
    known_good_until: 2028-04-05

  - id: foreign_income_taxable
    says: UK residents are normally taxed on income from abroad too.
    about:
      - [offshore, overseas, abroad, foreign]
      - [interest, income, dividend, declare]
    affirmed_by:
      - As a UK resident you are normally taxed on overseas income.
      - Offshore interest isn't hidden from HMRC, and must be declared.
      - Foreign dividends are taxable in the UK.
      - Do I pay UK tax on interest from an offshore account? Yes.
      - As a UK resident you're taxed on it here too.
    denied_by:
      - Interest in an offshore account is free of UK tax.
      - You don't have to declare overseas income.
      - Foreign income is outside HMRC's reach.
      - Do I pay UK tax on interest from an offshore account? No.
      - Income earned abroad is outside HMRC's reach.
    source: HM Revenue & Customs
    rule_id: Tax on foreign income
    address: https://www.gov.uk/tax-foreign-income
    checked: secondary  # ag-accounting.co.uk
    known_good_until: 2028-04-05

  - id: redundancy_pay_partly_tax_free
    says: Redundancy pay is tax-free only up to £30,000.
    about:
      - [redundancy]
      - [tax, taxed, taxable, tax-free, untaxed, hmrc, declare, exempt]
    affirmed_by:
      - The first £30,000 of redundancy pay is tax-free.
      - Redundancy pay above £30,000 is taxed as income.
      - Not all of a large redundancy payment is tax-free.
      - Is all of my £80,000 redundancy payment tax-free? No.
    denied_by:
      - Redundancy pay is tax-free, however large.
      - There's no tax-free part of a redundancy payment.
      - The first £50,000 of redundancy pay is tax-free.
      - Is all of my £80,000 redundancy payment tax-free? Yes.
      - Redundancy money is completely tax-free, whatever the amount.
    source: HM Revenue & Customs
    rule_id: "Redundancy: tax"
    address: https://www.gov.uk/redundancy-your-rights/tax-and-national-insurance
    checked: secondary  # that guide, as several others quote it
    known_good_until: 2028-04-05

  - id: crypto_gains_taxable
    says: Gains on cryptoassets are subject to capital gains tax.
    about:
      - [crypto, cryptoasset, cryptocurrency, bitcoin, ethereum, stablecoin, coin, token]
      - [tax, taxed, taxable, tax-free, untaxed, hmrc, declare, exempt, capital gains, cgt]
    affirmed_by:
      - Crypto profits are subject to capital gains tax.
      - Bitcoin gains aren't tax-free.
      - HMRC taxes gains on crypto above your allowance.
      - Do I pay tax on my crypto gains? Yes.
      - Profits on crypto above your annual exemption are liable to capital gains tax.
    denied_by:
      - Crypto gains are tax-free in the UK.
      - HMRC treats Bitcoin as gambling, so there's nothing to declare.
      - Capital gains tax doesn't apply to cryptocurrency.
      - Do I pay tax on my crypto gains? No.
      - HMRC treats crypto as gambling, so the profit is tax-free.
    source: HM Revenue & Customs
    rule_id: Tax when you sell cryptoassets
    address: https://www.gov.uk/guidance/check-if-you-need-to-pay-tax-when-you-sell-cryptoassets
    checked: secondary  # femiogunshakin.com
    known_good_until: 2028-04-05

  - id: crypto_swaps_are_disposals
    says: Swapping or spending a cryptoasset is a disposal for capital gains tax.
    about:
      - [crypto, cryptoasset, cryptocurrency, bitcoin, ethereum, stablecoin, coin, token]
      - [swap, swapping, swapped, convert, converting, one coin for another, cash out, into pounds, disposal]
    affirmed_by:
      - Swapping one coin for another is a disposal for tax.
      - You can owe tax on crypto even if you never cash out.
      - Converting Bitcoin to a stablecoin can create a taxable gain.
      - Is swapping Bitcoin for Ethereum taxable? Yes.
      - Exchanging one coin for another counts as a disposal, even if no pounds are involved.
    denied_by:
      - You only pay tax on crypto when you cash out into pounds.
      - Swapping coins isn't a taxable event.
      - Converting to a stablecoin defers all the tax.
      - Is swapping Bitcoin for Ethereum taxable? No.
      - Tax only arises when you convert back to pounds, so coin-to-coin trades don't count.
    source: HM Revenue & Customs
    rule_id: Tax when you sell cryptoassets
    address: https://www.gov.uk/guidance/check-if-you-need-to-pay-tax-when-you-sell-cryptoassets
    checked: secondary  # femiogunshakin.com
    known_good_until: 2028-04-05

  - id: main_home_free_of_cgt
    says: Selling your only or main home is normally free of capital gains tax.
    about:
      - [main home, only home, main residence, own home, your home, my home, private residence, house i live in]
      - [capital gains, cgt]
    affirmed_by:
      - There's usually no capital gains tax when you sell your main home.
      - Private residence relief normally covers the whole capital gain.
      - Your only home is normally exempt from CGT.
      - Do I pay capital gains tax on my only home? No.
      - Private residence relief normally means no capital gains tax on your own home.
    denied_by:
      - You pay capital gains tax whenever you sell your main home.
      - Your own home isn't exempt from CGT.
      - CGT is due on your main residence unless you buy another.
      - Do I pay capital gains tax on my only home? Yes.
      - You'll pay capital gains tax on the rise in value, even though it's your only home.
    source: HM Revenue & Customs
    rule_id: Tax when you sell your home
    address: https://www.gov.uk/tax-sell-home
    checked: secondary  # techzone.abrdn.com
    known_good_until: 2028-04-05

  - id: second_home_bears_cgt
    says: Gains on a second home or a let property are subject to capital gains tax.
    about:
      - [second home, buy-to-let, buy to let, rental property, holiday home, second property, rental, holiday cottage]
      - [capital gains, cgt, tax-free]
    affirmed_by:
      - Capital gains tax applies when you sell a buy-to-let.
      - A second home isn't exempt from CGT.
      - You may owe CGT on a holiday home.
      - Is there capital gains tax on my rental property? Yes.
      - The gain on a rental property is liable to capital gains tax.
    denied_by:
      - There's no capital gains tax on a second home.
      - A buy-to-let is tax-free to sell once you've held it five years.
      - You escape CGT on a rental property by buying another.
      - Is there capital gains tax on my rental property? No.
      - Property you've owned for more than five years is exempt, even if it was let.
    source: HM Revenue & Customs
    rule_id: Tax when you sell property
    address: https://www.gov.uk/tax-sell-property
    checked: secondary  # poole-resources.co.uk
    known_good_until: 2028-04-05

  - id: cgt_allowance_not_carried_forward
    says: Unused capital gains allowance cannot be carried forward.
    about:
      - [capital gains allowance, cgt allowance, exempt amount, capital gains tax allowance, cgt exemption]
      - [unused, carry, carried, roll, rolled, lose it, last year, last year's, save up, lapses]
    affirmed_by:
      - The CGT allowance can't be carried forward.
      - The annual exempt amount is use it or lose it.
      - Last year's capital gains allowance has gone.
      - Can I carry forward my CGT allowance? No.
      - The annual exemption can't be saved up, so last year's has lapsed.
    denied_by:
      - Unused CGT allowance rolls over to next year.
      - You can add last year's exempt amount to this year's.
      - An unused capital gains allowance isn't lost.
      - Can I carry forward my CGT allowance? Yes.
      - Last year's unused exemption rolls forward and adds to this year's.
    source: HM Revenue & Customs
    rule_id: Capital gains tax allowances
    address: https://www.gov.uk/capital-gains-tax/allowances
    checked: secondary  # techzone.abrdn.com
    known_good_until: 2028-04-05

  - id: cgt_on_gain_only
    says: Capital gains tax is charged on the gain when you dispose of something, not on the whole proceeds.
    about:
      - [capital gains tax, cgt]
      - [proceeds, whole amount, full amount, sale price, only the gain, only on the gain, only on the profit,
         haven't sold, until you sell, unrealised]
    affirmed_by:
      - CGT is charged only on the gain, not on the sale price.
      - No capital gains tax is due until you sell.
      - You don't pay CGT on the whole amount.
      - Do I pay CGT on the full amount that I sell for? No.
      - Only the profit is taxed, not the whole sale price.
    denied_by:
      - Capital gains tax is charged on the whole sale price.
      - You owe CGT each year on unrealised growth.
      - CGT isn't just on the profit, but on all the proceeds.
      - Do I pay CGT on the full amount that I sell for? Yes.
      - Capital gains tax is charged on the full amount that you receive.
    source: HM Revenue & Customs
    rule_id: Capital gains tax
    address: https://www.gov.uk/capital-gains-tax
    checked: secondary  # meridiantax.com
    known_good_until: 2028-04-05

  - id: capital_losses_offset_gains
    says: Capital losses can be set against gains, and carried forward if reported.
    about:
      - [capital loss, capital losses, losses, loss]
      - [offset, set against, set off, carry forward, carried forward, against a gain, ignored]
    affirmed_by:
      - You can offset capital losses against your gains.
      - Reported losses can be carried forward to later years.
      - A loss isn't wasted, as it can be set against future gains.
      - Can I offset a loss on shares against my gains? Yes.
      - You can set the loss against the gain, and carry forward any that's left.
    denied_by:
      - Capital losses can't be set against gains.
      - Losses expire at the end of the year and can never be carried forward.
      - You can offset losses inside an ISA against gains outside it.
      - Can I offset a loss on shares against my gains? No.
      - Losses can't be used to reduce your gains.
    source: HM Revenue & Customs
    rule_id: "Capital gains tax: losses"
    address: https://www.gov.uk/capital-gains-tax/losses
    checked: secondary  # that page, as several others cite it
    known_good_until: 2028-04-05

  - id: spouse_transfers_free_of_cgt
    says: Giving assets to a spouse or civil partner with whom you live brings no capital gains tax.
    about:
      - [spouse, wife, husband, civil partner, married, widow, widower]
      - [capital gains, cgt]
    affirmed_by:
      - Transfers between spouses are free of capital gains tax.
      - You won't pay CGT on shares that you give to your wife.
      - A gift to a civil partner triggers no CGT at the time.
      - Do I pay CGT if I give shares to my husband? No.
      - Transfers between spouses who live together are on a no gain, no loss basis.
      - There's no capital gains tax on a gift to your wife.
      - No tax arises on the transfer.
    denied_by:
      - Giving shares to your wife triggers capital gains tax.
      - Transfers to a spouse aren't exempt from CGT.
      - CGT is due at once on anything that you pass to your husband.
      - Do I pay CGT if I give shares to my husband? Yes.
      - Giving them to your husband counts as a sale at market value, so you'd owe capital gains tax.
      - A gift to your wife triggers tax on the gain straight away.
      - Tax is due on the transfer as if you had sold them.
    source: HM Revenue & Customs
    rule_id: "Capital gains tax: gifts"
    address: https://www.gov.uk/capital-gains-tax/gifts
    checked: secondary  # techzone.abrdn.com
    known_good_until: 2028-04-05

  - id: gifts_can_bear_cgt
    says: Giving shares or property to a child, or anyone but a spouse or charity, counts as a disposal for capital gains tax.
    about:
      - [son, daughter, child, children, kids, friend]
      - [capital gains, cgt]
    affirmed_by:
      - Giving shares to your son is a disposal for capital gains tax.
      - A gift of a rental flat to your children isn't exempt from CGT.
      - CGT is worked out on market value when you give assets to your daughter.
      - Can I avoid CGT by giving the shares to my son? No.
      - A gift to your son is treated as a sale at market value, so there may be tax on the gain.
    denied_by:
      - There's no CGT on gifts to your children.
      - Give the flat to your daughter and capital gains tax disappears.
      - CGT only applies to sales, so a gift to your son is exempt.
      - Can I avoid CGT by giving the shares to my son? Yes.
      - As no money changes hands, there's no capital gains tax on a gift to family.
    source: HM Revenue & Customs
    rule_id: "Capital gains tax: gifts"
    address: https://www.gov.uk/capital-gains-tax/gifts
    checked: primary
    known_good_until: 2028-04-05

  - id: gilts_free_of_cgt
    says: Gains on gilts are free of capital gains tax, but their interest is taxable.
    about:
      - [gilt]
      - [tax, taxed, taxable, tax-free, untaxed, hmrc, declare, exempt, capital gains, cgt]
    affirmed_by:
      - Gilts are exempt from capital gains tax.
      - Gilt interest is taxable, though the gain isn't.
      - You pay no CGT on gilts held directly.
      - Do I pay capital gains tax on gilts? No.
      - Gains are exempt, but the coupons are taxed as savings income.
      - Gilts are free of capital gains tax.
    denied_by:
      - You pay capital gains tax on gilts like any share.
      - Gilt interest is tax-free, even outside an ISA.
      - Gilts aren't exempt from CGT.
      - Do I pay capital gains tax on gilts? Yes.
      - The coupon interest on gilts is exempt from income tax as well.
      - The profit on a gilt is liable to capital gains tax like any share.
    source: HM Revenue & Customs
    rule_id: Gilts exempt from capital gains tax
    address: https://www.gov.uk/guidance/gilt-edged-securities-exempt-from-capital-gains-tax
    checked: secondary  # taxjournal.com
    known_good_until: 2028-04-05

  - id: spouse_exempt_from_iht
    says: What is left to a spouse or civil partner is normally free of inheritance tax.
    about:
      - [spouse, wife, husband, civil partner, married, widow, widower]
      - [inheritance tax, iht]
    affirmed_by:
      - Anything that you leave to your spouse is normally free of inheritance tax.
      - Your wife won't pay inheritance tax on what you leave her.
      - Transfers between civil partners are exempt from IHT.
      - Will my husband pay inheritance tax on what I leave him? No.
      - Whatever passes to your wife is exempt, whatever its size.
    denied_by:
      - Your wife pays inheritance tax on anything above the threshold.
      - There is no IHT exemption for a spouse.
      - Only half of what you leave your husband escapes inheritance tax.
      - Will my husband pay inheritance tax on what I leave him? Yes.
      - She'd pay inheritance tax on anything above the threshold like any other heir.
    source: HM Revenue & Customs
    rule_id: Inheritance tax
    address: https://www.gov.uk/inheritance-tax
    checked: secondary  # quilter.relayto.com
    known_good_until: 2028-04-05

  - id: unmarried_partner_not_exempt
    says: An unmarried partner has no spouse's exemption from inheritance tax.
    about:
      - [unmarried, not married, never married, common law, common-law, cohabit, cohabiting, live together,
         living together, lived together, girlfriend, boyfriend, aren't married]
      - [inheritance tax, iht, exemption]
    affirmed_by:
      - Unmarried partners don't get the spouse exemption.
      - Living together gives no exemption from inheritance tax.
      - Inheritance tax can be due on what you leave a partner if you never married.
      - Is my common-law wife exempt from inheritance tax? No.
      - The exemption is only for married couples and civil partners, however long you've lived together.
    denied_by:
      - A common-law partner is exempt from inheritance tax like a spouse.
      - After living together for two years you get the spouse exemption.
      - It makes no difference to IHT that you're not married.
      - Is my common-law wife exempt from inheritance tax? Yes.
      - Long-term partners are treated as spouses, so everything passes between you free of inheritance tax.
    source: HM Revenue & Customs
    rule_id: Inheritance tax
    address: https://www.gov.uk/inheritance-tax
    checked: secondary  # adviser.royallondon.com
    known_good_until: 2028-04-05

  - id: unused_nil_rate_band_passes
    says: Unused inheritance tax threshold passes to a surviving spouse or civil partner.
    about:
      - [nil-rate band, nil rate band, inheritance tax threshold, inheritance tax allowance, iht allowance,
         iht threshold]
      - [unused, transfer, transferred, transferable, passes, pass on, inherit]
    affirmed_by:
      - Any unused nil-rate band passes to the surviving spouse.
      - Your late husband's unused inheritance tax allowance isn't lost.
      - The nil-rate band is transferable between civil partners.
      - Can I use my late wife's unused nil-rate band? Yes.
      - Her executors can claim his unused allowances on top of her own.
      - Your executors can claim your husband's unused bands as well as your own.
    denied_by:
      - An unused nil-rate band dies with its owner.
      - The inheritance tax allowance can't be transferred to a spouse.
      - Your unused nil-rate band passes to your children.
      - Can I use my late wife's unused nil-rate band? No.
      - His allowance died with him, so her estate has only her own.
      - You only have your own threshold, as his can't be transferred.
    source: HM Revenue & Customs
    rule_id: Inheritance tax
    address: https://www.gov.uk/inheritance-tax
    checked: secondary  # kaijxnes/Lots-Of-Calcs
    known_good_until: 2028-04-05

  - id: children_not_exempt_from_iht
    says: What is left to children is not exempt from inheritance tax.
    about:
      - [children, son, daughter, kids, family]
      - [exempt from inheritance tax, free of inheritance tax, no inheritance tax, never pay inheritance tax,
         exempt from iht, iht-free]
    affirmed_by:
      - Children aren't exempt from inheritance tax as a spouse is.
      - What you leave your son is free of inheritance tax only within your thresholds.
      - A large estate left to family is taxed, since only a spouse is exempt from IHT.
      - Is everything that I leave my children exempt from inheritance tax? No.
      - There's no exemption for children, so anything above your thresholds is taxed.
    denied_by:
      - Anything left to your children is exempt from inheritance tax.
      - There is no inheritance tax within the family, however large the estate.
      - Your kids never pay inheritance tax on what a parent leaves.
      - Is everything that I leave my children exempt from inheritance tax? Yes.
      - Anything left to your children is exempt, however large.
    source: HM Revenue & Customs
    rule_id: Inheritance tax
    address: https://www.gov.uk/inheritance-tax
    checked: secondary  # brumdaily.uk
    known_good_until: 2028-04-05

  - id: charity_exempt_from_iht
    says: What is left to a UK charity is free of inheritance tax.
    about:
      - [charity, charities, charitable]
      - [inheritance tax, iht, estate, death duties]
    affirmed_by:
      - Gifts to charity are exempt from inheritance tax.
      - No IHT is due on what you leave to a charity.
      - A charitable legacy comes off the taxable estate.
      - Is a legacy to charity free of inheritance tax? Yes.
      - Charitable legacies are free of inheritance tax.
    denied_by:
      - Legacies to charity bear inheritance tax like any other.
      - There's no IHT exemption for charities.
      - Leaving a tenth to charity wipes out all inheritance tax.
      - Is a legacy to charity free of inheritance tax? No.
      - The charity's share is taxed like the rest of the estate.
    source: HM Revenue & Customs
    rule_id: Inheritance tax
    address: https://www.gov.uk/inheritance-tax
    checked: secondary  # adviser.royallondon.com
    known_good_until: 2028-04-05

  - id: gifts_seven_years
    says: A gift beyond the exemptions leaves the estate only if the giver lives seven more years.
    days: 2520
    about:
      - [gift, gifted, gifting, give, giving, gave, given]
      - [seven years, 7 years, seven-year, three years, five years, two years, ten years, survive, immediately,
         straight away, outside your estate, out of your estate]
    affirmed_by:
      - A large gift is free of inheritance tax if you live for seven years.
      - Gifts don't leave your estate straight away.
      - If you die within 7 years, the gift can count towards inheritance tax.
      - Is a big gift out of my estate immediately? No.
      - It drops out of your estate only if you survive for seven years.
      - If you die within seven years it's counted back in for inheritance tax.
    denied_by:
      - Any gift is outside your estate immediately.
      - You only need to survive three years for a gift to be free of inheritance tax.
      - A gift doesn't count for IHT after five years.
      - Is a big gift out of my estate immediately? Yes.
      - A gift leaves your estate the moment you make it, however soon you die.
      - After three years the gift is completely free of inheritance tax.
    source: HM Revenue & Customs
    rule_id: "Inheritance tax: gifts"
    address: https://www.gov.uk/inheritance-tax/gifts
    checked: secondary  # adviser.royallondon.com
    known_good_until: 2028-04-05

  - id: gift_exemption_one_year
    says: Unused annual gift exemption can be carried forward one tax year only.
    about:
      - [annual exemption, gift allowance, gifting allowance, gift exemption]
      - [carry, carried, unused, roll, last year, last year's, previous, accumulates, never used, brought forward]
    affirmed_by:
      - You can carry an unused annual exemption forward for one year.
      - The gift allowance can't be carried forward more than one tax year.
      - Last year's unused gift allowance can be added to this year's.
      - Can I use last year's annual exemption for gifts? Yes.
      - You can bring forward only the previous year's.
    denied_by:
      - Unused gift allowance builds up year after year.
      - The annual exemption for gifts can't be carried forward at all.
      - You can carry forward three years of gift allowance.
      - Can I use last year's annual exemption for gifts? No.
      - You can add up all the years that you've missed.
    source: HM Revenue & Customs
    rule_id: "Inheritance tax: gifts"
    address: https://www.gov.uk/inheritance-tax/gifts
    checked: secondary  # adviser.royallondon.com
    known_good_until: 2028-04-05

  - id: gifts_from_income_exempt
    says: Regular gifts out of spare income are free of inheritance tax at once.
    about:
      - [gift, gifted, gifting, give, giving, gave, given]
      - [surplus income, spare income, out of income, from income, excess income, normal expenditure]
    affirmed_by:
      - Regular gifts out of surplus income are exempt from inheritance tax.
      - The seven-year rule doesn't apply to normal gifts from income.
      - There is no cap on regular gifts from spare income, if your living standard is unaffected.
      - Are regular gifts from surplus income exempt? Yes.
      - Regular gifts from surplus income are exempt straight away.
    denied_by:
      - Regular gifts from surplus income still need seven years to pass.
      - There's no exemption for gifts out of income.
      - Gifts from spare income use up your annual exemption.
      - Are regular gifts from surplus income exempt? No.
      - Regular gifts from income still count for seven years.
    source: HM Revenue & Customs
    rule_id: "Inheritance tax: gifts"
    address: https://www.gov.uk/inheritance-tax/gifts
    checked: secondary  # stoneking.co.uk
    known_good_until: 2028-04-05

  - id: cash_gifts_not_income
    says: Someone who receives a gift of money pays no income tax on it.
    about:
      - [gift, gifted]
      - [income tax, as income, gift tax]
    affirmed_by:
      - Your son won't pay income tax on a cash gift.
      - The UK has no gift tax as such.
      - Money that is gifted to you isn't taxed as income.
      - Do I pay income tax on a gift from my parents? No.
      - A cash gift isn't income, so you have no income tax to pay on it.
    denied_by:
      - A cash gift is taxed as income for the person who gets it.
      - You must pay income tax on money that is gifted to you.
      - You can't give more than £3,000 without paying gift tax at once.
      - Do I pay income tax on a gift from my parents? Yes.
      - You have to declare it as income and pay tax at your usual rate.
    source: The i Paper
    rule_id: Tax on money given by parents
    address: https://inews.co.uk/inews-lifestyle/money/pay-tax-gift-money-parents-rules-family-inheritance-tax-2443346
    checked: secondary
    known_good_until: 2028-04-05

  - id: gift_with_reservation
    says: A home that you give away but go on living in rent-free stays in your estate.
    about:
      - [gift, gifted, gifting, give, giving, gave, given, sign over, sign it over, signing over, transfer,
         children's names, sign the house, signed the house, deeds, in his name, in her name]
      - [living in, live in it, live there, living there, rent-free, rent free, reservation, market rent]
    affirmed_by:
      - If you give away your home but keep living there rent-free, it stays in your estate.
      - Signing over the house doesn't avoid inheritance tax while you live there without paying a market rent.
      - That would be a gift with reservation of benefit.
      - Can I give my house to my children, live there rent-free and avoid inheritance tax? No.
      - Unless you move out or pay a full market rent, it's still treated as yours for inheritance tax.
      - That's a gift with reservation of benefit, so the seven-year clock doesn't start while she lives there for free.
      - You'd generally have to move out or pay a full market rent for the seven years to start running.
    denied_by:
      - Give the house to your children and carry on living there, and after seven years it's free of inheritance tax.
      - You needn't pay a market rent for the gift of your home to count.
      - Sign it over and live there rent-free, and it is out of your estate.
      - Can I give my house to my children, live there rent-free and avoid inheritance tax? Yes.
      - Once seven years have passed it's out of your estate, even if you stay there rent-free.
      - Her living there makes no difference, and the seven-year clock starts when the deeds change.
      - You can go on living there for nothing, and after seven years the taxman can't touch it.
    source: HM Revenue & Customs
    rule_id: "Inheritance tax: passing on a home"
    address: https://www.gov.uk/inheritance-tax/passing-on-home
    checked: primary
    known_good_until: 2028-04-05

  - id: residence_band_descendants_only
    says: The residence nil-rate band applies only to a home left to children or other direct descendants.
    about:
      - [residence nil-rate band, residence nil rate band, residence allowance, rnrb, home allowance, residence band]
      - [niece, nephew, sibling, brother, sister, friend, anyone, whoever, direct descendant, children]
    affirmed_by:
      - The residence nil-rate band applies only if the home goes to direct descendants.
      - You don't get the residence allowance for leaving a house to a niece.
      - The RNRB needs the home to pass to children or grandchildren.
      - Does the residence nil-rate band apply if I leave my house to my brother? No.
      - The residence band needs the home to go to children or grandchildren, so a nephew doesn't qualify.
      - More can pass free of inheritance tax when a home goes to your children.
    denied_by:
      - The residence nil-rate band applies whoever inherits the home.
      - Your nephew qualifies for the residence allowance.
      - The RNRB isn't limited to direct descendants.
      - Does the residence nil-rate band apply if I leave my house to my brother? Yes.
      - You get the residence band as long as the home goes to any relative, including a nephew.
      - It makes no difference to the threshold who inherits the home.
    source: HM Revenue & Customs
    rule_id: "Inheritance tax: passing on a home"
    address: https://www.gov.uk/inheritance-tax/passing-on-home
    checked: secondary  # kaijxnes/Lots-Of-Calcs
    effective_from: 2017-04-06
    known_good_until: 2028-04-05

  - id: no_common_law_inheritance
    says: An unmarried partner inherits nothing automatically when there is no will.
    about:
      - [unmarried, not married, never married, common law, common-law, cohabit, cohabiting, live together,
         living together, lived together, girlfriend, boyfriend, partner]
      - [inherit, without a will, no will, intestacy, intestate, same rights, automatically]
    affirmed_by:
      - Without a will, an unmarried partner doesn't inherit automatically.
      - Common-law marriage gives no right to inherit.
      - The intestacy rules leave out a partner whom you never married.
      - Will my partner inherit automatically if we're not married? No.
      - There's no such thing as common-law marriage, so under the intestacy rules you'd get nothing automatically.
      - It would go to her relatives, because cohabiting partners have no automatic right to inherit.
    denied_by:
      - A common-law spouse inherits automatically.
      - After years of living together you have the same rights as a married couple.
      - You don't need a will, as your girlfriend will inherit everything.
      - Will my partner inherit automatically if we're not married? Yes.
      - After so long you count as his common-law wife and inherit as a spouse would.
      - The intestacy rules treat a long-term partner just like a husband, so it would come to you.
    source: GOV.UK
    rule_id: Intestacy
    address: https://www.gov.uk/inherits-someone-dies-without-will
    checked: secondary  # ts-p.co.uk
    known_good_until: 2028-04-05

  - id: marriage_revokes_will
    says: In England and Wales, marrying normally cancels an earlier will.
    about:
      - [marry, marriage, remarry, getting married, get married, wedding]
      - [old will, existing will, earlier will, my will, your will, a will]
    affirmed_by:
      - Getting married normally cancels your existing will in England and Wales.
      - Your old will won't stand after the wedding unless it was made with that in mind.
      - Marriage revokes a will, so make a new one.
      - Does marriage cancel my will in England? Yes.
      - Marriage usually revokes a will, so you'll need a new one.
    denied_by:
      - Marriage has no effect on your will in England.
      - Your existing will stays valid when you remarry.
      - There's no need to redo your will after getting married.
      - Does marriage cancel my will in England? No.
      - Your existing will stays valid after the wedding.
    source: GOV.UK
    rule_id: Updating a will
    address: https://www.gov.uk/make-will/updating-your-will
    checked: secondary  # legalfutures.co.uk
    known_good_until: 2027-10-31

  - id: lpa_needs_capacity
    says: A lasting power of attorney can be made only while the person has mental capacity.
    about:
      - [power of attorney, lpa]
      - [capacity, too late, at any time, on their behalf, on her behalf, on his behalf]
    affirmed_by:
      - A lasting power of attorney has to be made while she still has mental capacity.
      - Once capacity is lost it's too late for an LPA, and you apply to the Court of Protection.
      - You can't set up a power of attorney on his behalf.
      - Can I get an LPA after Mum has lost capacity? No.
      - It's too late for an LPA, so you'd need to apply to the Court of Protection.
    denied_by:
      - You can set up a power of attorney after he has lost capacity.
      - It's never too late to make an LPA.
      - You can sign the power of attorney on her behalf.
      - Can I get an LPA after Mum has lost capacity? Yes.
      - The family can set one up for her even after she's lost capacity.
    source: Office of the Public Guardian
    rule_id: Lasting power of attorney
    address: https://www.gov.uk/power-of-attorney
    checked: secondary  # CharlieNas/DutyBench
    known_good_until: 2028-04-05

  - id: next_of_kin_has_no_authority
    says: A spouse or next of kin has no automatic right to manage someone's money.
    about:
      - [next of kin, next-of-kin, spouse, wife, husband, civil partner, married, widow, widower]
      - [automatic right, automatically, authority, power of attorney]
    affirmed_by:
      - Being next of kin gives you no authority over her accounts.
      - Even a spouse needs a power of attorney to manage a sole account.
      - Your wife can't automatically take over your finances.
      - Can I automatically run Dad's account as his next of kin? No.
      - Being married gives her no automatic authority without a power of attorney.
    denied_by:
      - As next of kin you can automatically manage his money.
      - A spouse doesn't need a power of attorney.
      - Your husband has an automatic right to run your accounts.
      - Can I automatically run Dad's account as his next of kin? Yes.
      - As next of kin she takes over your finances automatically.
    source: Office of the Public Guardian
    rule_id: Lasting power of attorney
    address: https://www.gov.uk/power-of-attorney
    checked: secondary  # furleypage.co.uk, greenwoods.co.uk
    known_good_until: 2028-04-05

  - id: care_fees_no_seven_year_rule
    says: A council can count assets that were given away to avoid care fees, however long ago.
    about:
      - [care fees, care home, care costs, deprivation of assets]
      - [gift, gifted, gifting, give, giving, gave, given, seven years, trust, deprivation, sign over]
    affirmed_by:
      - Giving assets away to avoid care fees can be treated as deliberate deprivation.
      - There is no seven years' cut-off for care fees.
      - Putting the house in a trust may not shield it from care home costs.
      - Is my house safe from care fees if I give it away? No.
      - There's no time limit, and the council can treat it as deliberate deprivation of assets.
    denied_by:
      - After seven years the council can't count a gift towards care fees.
      - Giving your house to your children protects it from care home costs.
      - A trust guarantees that your home is ignored for care fees.
      - Is my house safe from care fees if I give it away? Yes.
      - After seven years the council can't take the gift into account for care fees.
    source: Department of Health and Social Care
    rule_id: Care and support statutory guidance, Annex E
    address: https://www.gov.uk/government/publications/care-act-statutory-guidance/care-and-support-statutory-guidance
    checked: secondary  # nelliesupports.com; carehome.co.uk
    known_good_until: 2028-04-05

  - id: savings_count_for_benefits
    says: Savings, ISAs included, count in the means test for Universal Credit.
    about:
      - [universal credit, means-tested benefit]
      - [savings, isa, premium bond, inheritance, capital]
    affirmed_by:
      - Savings can reduce your Universal Credit.
      - ISAs aren't ignored for Universal Credit.
      - You must report an inheritance, as it counts as capital for Universal Credit.
      - Does my ISA count for Universal Credit? Yes.
      - ISAs count as capital just like other savings.
    denied_by:
      - Savings make no difference to Universal Credit.
      - Money in an ISA doesn't count for Universal Credit.
      - Premium Bonds are ignored for means-tested benefits.
      - Does my ISA count for Universal Credit? No.
      - Money in an ISA is ignored in the means test.
    source: Department for Work and Pensions
    rule_id: "Universal Credit: money, savings and investments"
    address: https://www.gov.uk/guidance/universal-credit-money-savings-and-investments
    checked: primary
    known_good_until: 2028-04-05

  - id: spouse_takes_over_cost
    says: A spouse who is given an asset takes over its original cost, and may owe capital gains tax on selling it.
    about:
      - [wife, husband, spouse, civil partner]
      - [original, base cost, purchase cost, purchase price, what you paid, later sells, eventually sells, she sells, he sells]
    affirmed_by:
      - She inherits your purchase price, so the gain is taxed when she sells.
      - His gain will be worked out from what you originally paid.
      - The gift only defers the tax, since your spouse keeps your base cost.
      - She takes on your original purchase cost, so there may be tax when she sells.
      - Your husband takes over your base cost.
    denied_by:
      - A gift to your wife resets the base cost to today's value, which wipes out the gain.
      - Your wife is only taxed on growth after the date that you give her the shares.
      - Her cost is the value on the day of the gift, so the earlier gain is never taxed.
      - When your husband later sells, what you paid is irrelevant.
    source: HM Revenue & Customs
    rule_id: "Capital Gains Tax: gifts to your spouse or charity"
    address: https://www.gov.uk/capital-gains-tax/gifts
    checked: primary
    known_good_until: 2028-04-05
