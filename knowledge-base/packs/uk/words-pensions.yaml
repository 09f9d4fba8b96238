# Facts in words: private pensions and the State Pension. The wordings are model-written.
facts_in_words:
  - id: lifetime_allowance_abolished
    says: The pension lifetime allowance has been abolished.
    about:
      - [lifetime allowance, lta, lifetime limit, lifetime cap]
    affirmed_by:
      - There is no longer a lifetime allowance on pensions.
      - The lifetime allowance was scrapped in April 2024.
      - You won't face a lifetime allowance charge, however large your pot grows.
      - Does the lifetime allowance still apply? No.
      - The lifetime allowance was scrapped in April 2024, so there's no charge on the size of the pot.
      - There's no longer an overall cap, though the tax-free cash is limited.
      - The lifetime allowance no longer exists.
    denied_by:
      - The lifetime allowance still applies to your pension.
      - Anything above the lifetime allowance faces an extra tax charge when you retire.
      - Your pot can't pass the lifetime allowance without a penalty.
      - Does the lifetime allowance still apply? Yes.
      - Anything above the lifetime allowance is hit with an extra tax charge when you draw it.
      - The lifetime limit still applies, so you should stop contributing before you reach it.
      - You'll face a lifetime allowance charge on the excess.
    source: HM Revenue & Customs
    rule_id: Abolition of the lifetime allowance
    address: https://www.gov.uk/tax-on-your-private-pension/lump-sum-allowance
    checked: secondary  # nowpensions.com
    effective_from: 2024-04-06
    known_good_until: 2028-04-05

  - id: pension_withdrawals_taxable
    says: Beyond the tax-free part, money taken from a pension is taxed as income.
    about:
      - [pension, sipp, drawdown, pot, annuity]
      - [whole, entire, all of it, the lot, the rest, remainder, remaining, completely tax-free, all tax-free,
         taxed as income, taxable, income tax]
    affirmed_by:
      - After the tax-free part, the rest of your pension is taxed as income.
      - You can't take the whole pot tax-free.
      - Drawdown and annuity payments are taxable.
      - Can I take my entire pension tax-free? No.
      - Usually a quarter is tax-free, and the rest is added to your income and taxed.
      - Apart from your tax-free cash, withdrawals are taxed like earnings.
      - The rest counts as income in the year you take it.
    denied_by:
      - You can take your whole pension tax-free once you reach 55.
      - There's no income tax on pension withdrawals.
      - Annuity income from your pension is completely tax-free.
      - Can I take my entire pension tax-free? Yes.
      - Once you're 55 the entire pot is yours with no tax to pay.
      - Pension income isn't taxed, because you already paid tax on your wages.
      - HMRC doesn't take anything when it comes out, as you paid in from your earnings.
    source: HM Revenue & Customs
    rule_id: Tax when you get a pension
    address: https://www.gov.uk/tax-on-pension
    checked: primary
    known_good_until: 2028-04-05

  - id: state_pension_taxable
    says: The State Pension counts as taxable income, though it is paid without tax taken off.
    about:
      - [state pension]
      - [tax, taxed, taxable, tax-free, untaxed, hmrc, declare, exempt]
    affirmed_by:
      - The State Pension counts as taxable income.
      - Your State Pension isn't tax-free, although no tax is taken off before you get it.
      - The State Pension is added to your other income when your tax is worked out.
      - Is the State Pension taxable? Yes.
      - It's paid gross, but it counts as income and uses up your personal allowance.
      - Both are taxable, so the State Pension is added to your other income.
      - It goes on top of your wages as taxable income.
      - The State Pension is taxable, although no tax is taken off before you get it.
    denied_by:
      - The State Pension is tax-free, whatever your other income.
      - HMRC doesn't count the State Pension as income.
      - Your State Pension is exempt from income tax.
      - Is the State Pension taxable? No.
      - It's exempt from income tax, so HMRC ignores it when working out your bill.
      - Only the works pension counts, because the State Pension is tax-free.
      - The State Pension isn't treated as taxable income, so your tax won't change.
      - You can ignore it, since the State Pension is a tax-free benefit.
    source: HM Revenue & Customs
    rule_id: Tax when you get a pension
    address: https://www.gov.uk/tax-on-pension
    checked: primary
    known_good_until: 2028-04-05

  - id: no_ni_on_pension_income
    says: No National Insurance is due on pension income.
    about:
      - [pension income, pension withdrawal, drawdown, annuity, from your pension, on your pension, on my pension]
      - [national insurance, ni]
    affirmed_by:
      - You don't pay National Insurance on pension income.
      - Drawdown is subject to income tax but free of NI.
      - There is no National Insurance on an annuity.
      - Do I pay National Insurance on my pension? No.
      - Pension income is free of National Insurance.
    denied_by:
      - Pension income is subject to National Insurance.
      - NI is deducted from each pension withdrawal.
      - Drawdown isn't exempt from National Insurance.
      - Do I pay National Insurance on my pension? Yes.
      - National Insurance is deducted from pension income just like wages.
    source: HM Revenue & Customs
    rule_id: Tax when you get a pension
    address: https://www.gov.uk/tax-on-pension
    checked: secondary  # pie.tax
    known_good_until: 2028-04-05

  - id: pension_no_early_access
    says: Taking a pension before the minimum age, save for ill health or a protected age, brings a heavy tax charge.
    about:
      - [pension, sipp, drawdown, pot]
      - [before 55, under 55, before the minimum, any age, loophole, unlock, unlocking, liberation, early access,
         early release, release it early, unauthorised payment, at 50, at 45]
    affirmed_by:
      - You can't normally take your pension before 55 unless you are seriously ill.
      - Unlocking a pension early is an unauthorised payment, and HMRC taxes it heavily.
      - There is no legal loophole for early access to a pension.
      - Can I unlock my pension at 45 without a tax charge? No.
      - Unless you're seriously ill, taking it before the minimum age is an unauthorised payment with a heavy tax
        charge.
      - You can't take it at 50 unless you're in serious ill health or have a protected age.
    denied_by:
      - You can take your pension at any age without a penalty.
      - There's a legal loophole that lets you unlock your pension early.
      - Early release of your pension before 55 is fine if you need the money.
      - Can I unlock my pension at 45 without a tax charge? Yes.
      - You can unlock it at any age if you're in hardship, with no penalty.
      - Personal pensions unlock at 50, so you can take it then.
    source: HM Revenue & Customs
    rule_id: Unauthorised payments
    address: https://www.gov.uk/guidance/pension-schemes-and-unauthorised-payments
    checked: secondary  # litrg.org.uk; gov.uk/tax-on-pension
    known_good_until: 2028-04-05

  - id: pension_carry_forward
    says: Unused pension annual allowance can be carried forward from the previous three tax years.
    days: 1080
    about:
      - [pension, annual allowance, sipp]
      - [carry forward, carried forward, carry over, carry-forward, unused, previous years, earlier years]
    affirmed_by:
      - You can carry forward unused pension allowance from the last three tax years.
      - Unused annual allowance isn't lost at once, as it lasts three years.
      - Pension carry forward goes back three years.
      - Can I use unused pension allowance from earlier years? Yes.
      - You can bring forward what you didn't use in the last three tax years, if you were in a scheme then.
    denied_by:
      - Unused pension allowance can't be carried forward.
      - You can carry forward pension allowance from the last five years.
      - Unused annual allowance builds up for ever.
      - Can I use unused pension allowance from earlier years? No.
      - The pension allowance is use it or lose it, so earlier years are gone.
    source: HM Revenue & Customs
    rule_id: Annual allowance
    address: https://www.gov.uk/tax-on-your-private-pension/annual-allowance
    checked: secondary  # bishbashdosh.com
    known_good_until: 2028-04-05

  - id: drawing_income_cuts_allowance
    says: Taking taxable money flexibly from a pension pot lowers how much can be paid in afterwards.
    about:
      - [pension, sipp, drawdown, pot, mpaa, money purchase annual allowance]
      - [mpaa, money purchase annual allowance, keep paying, keep contributing, carry on paying, future contributions,
         still pay in, still contribute, can pay in, can contribute]
    affirmed_by:
      - Taking taxable income from drawdown triggers the money purchase annual allowance.
      - Once you draw flexibly from your pot, you can't keep paying in as much.
      - A taxable pension withdrawal limits your future contributions.
      - Will taking drawdown income limit my future contributions? Yes.
      - Taking taxable income flexibly triggers the money purchase annual allowance, which is much lower.
    denied_by:
      - Taking drawdown income has no effect on future contributions.
      - You can draw taxable cash from your pot and still pay in the full annual allowance.
      - Flexible withdrawals don't trigger the MPAA.
      - Will taking drawdown income limit my future contributions? No.
      - Drawing an income makes no difference, and you keep the full annual allowance.
    source: HM Revenue & Customs
    rule_id: Annual allowance
    address: https://www.gov.uk/tax-on-your-private-pension/annual-allowance
    checked: secondary  # HMRC manual PTM056520
    known_good_until: 2028-04-05

  - id: tax_free_cash_keeps_allowance
    says: Taking only the tax-free cash does not trigger the money purchase annual allowance.
    about:
      - [tax-free cash, tax-free lump sum, tax free cash, pcls, lump sum]
      - [mpaa, money purchase annual allowance, trigger, triggered, annual allowance]
    affirmed_by:
      - Taking just your tax-free cash doesn't trigger the MPAA.
      - You keep the full annual allowance if you take only the tax-free lump sum.
      - The MPAA starts with taxable income, not with tax-free cash.
      - Does taking only tax-free cash trigger the MPAA? No.
      - Tax-free cash on its own doesn't trigger the lower limit.
    denied_by:
      - Taking your tax-free cash triggers the MPAA.
      - Even the tax-free lump sum alone cuts your annual allowance.
      - You can't take tax-free cash without triggering the money purchase annual allowance.
      - Does taking only tax-free cash trigger the MPAA? Yes.
      - Any withdrawal, even just the tax-free cash, triggers the money purchase annual allowance.
    source: HM Revenue & Customs
    rule_id: Annual allowance
    address: https://www.gov.uk/tax-on-your-private-pension/annual-allowance
    checked: secondary  # HMRC manual PTM056530
    known_good_until: 2028-04-05

  - id: annual_allowance_tapers
    says: The pension annual allowance is tapered on very high incomes.
    about:
      - [annual allowance, pension allowance]
      - [everyone, regardless, whatever you earn, however much, taper, tapered, high earner, high income]
    affirmed_by:
      - The annual allowance is tapered for very high earners.
      - Not everyone gets the full pension allowance.
      - A high income can taper your annual allowance.
      - Is the annual allowance the same however much I earn? No.
      - At that income your allowance is tapered down.
    denied_by:
      - Everyone gets the full annual allowance, whatever they earn.
      - There is no taper on the pension allowance.
      - High earners keep the whole annual allowance regardless of income.
      - Is the annual allowance the same however much I earn? Yes.
      - The allowance is the same however much you earn.
    source: HM Revenue & Customs
    rule_id: Annual allowance
    address: https://www.gov.uk/tax-on-your-private-pension/annual-allowance
    checked: secondary  # standardlife.co.uk
    effective_from: 2016-04-06
    known_good_until: 2028-04-05

  - id: employer_payments_count
    says: An employer's contributions count towards the pension annual allowance.
    about:
      - [employer, employer's, company contribution]
      - [annual allowance, pension allowance]
    affirmed_by:
      - Your employer's contributions count towards the annual allowance.
      - The annual allowance isn't just for your own payments, as it includes your employer's.
      - The pension allowance covers what you and your employer pay in together.
      - Do employer contributions count towards my annual allowance? Yes.
      - Your employer's contributions count towards it along with yours.
    denied_by:
      - Employer contributions don't count towards the annual allowance.
      - What your employer pays is on top of the annual allowance.
      - The pension allowance covers only your own payments, and your employer's are ignored.
      - Do employer contributions count towards my annual allowance? No.
      - Only your own payments count, so your employer can add any amount.
    source: HM Revenue & Customs
    rule_id: Annual allowance
    address: https://www.gov.uk/tax-on-your-private-pension/annual-allowance
    checked: secondary  # bishbashdosh.com
    known_good_until: 2028-04-05

  - id: pension_relief_limited_to_earnings
    says: Tax relief on your own pension payments is limited to your earnings for the year, above a small basic amount.
    about:
      - [pension, sipp, relief]
      - [more than you earn, more than i earn, regardless of, whatever you earn, your earnings, relevant earnings,
         unlimited, any amount]
    affirmed_by:
      - Pension tax relief is capped at 100% of your earnings.
      - You can't get relief on more than you earn in the year.
      - Relief on pension payments isn't unlimited.
      - Can I get tax relief on more than I earn? No.
      - Relief is capped at your earnings, or a small basic amount if you have none.
    denied_by:
      - You get pension tax relief on any amount, whatever you earn.
      - Your earnings don't limit the relief.
      - You can pay in the full annual allowance with relief regardless of your salary.
      - Can I get tax relief on more than I earn? Yes.
      - You'd get relief on the whole annual allowance, whatever you earn.
    source: HM Revenue & Customs
    rule_id: Pension tax relief
    address: https://www.gov.uk/tax-on-your-private-pension/pension-tax-relief
    checked: secondary  # bishbashdosh.com
    known_good_until: 2028-04-05

  - id: non_earners_get_relief
    says: Someone with no earnings can still get tax relief on a small pension contribution.
    about:
      - [pension, sipp]
      - [no earnings, not working, don't work, non-earner, non-taxpayer, no income, not earning, don't pay tax]
    affirmed_by:
      - Even with no earnings you get basic-rate relief on a small pension contribution.
      - You don't have to be working to pay into a pension, as a non-earner gets relief too.
      - A non-taxpayer can still have relief added to a SIPP.
      - Can I pay into a pension if I'm not working? Yes.
      - Even with no earnings he gets basic-rate relief on a small contribution each year.
      - Tax relief is more limited without earnings, but you still get it on a small amount.
    denied_by:
      - You can't pay into a pension if you have no earnings.
      - A non-taxpayer gets no pension tax relief at all.
      - Pensions are closed to anyone who is not working.
      - Can I pay into a pension if I'm not working? No.
      - Relief is only for people who pay tax, so he'd get no top-up.
      - Without earnings you can't get any relief at all.
    source: HM Revenue & Customs
    rule_id: Pension tax relief
    address: https://www.gov.uk/tax-on-your-private-pension/pension-tax-relief
    checked: secondary  # bishbashdosh.com
    known_good_until: 2028-04-05

  - id: higher_rate_relief_must_be_claimed
    says: With a personal pension, relief above the basic rate has to be claimed from HMRC.
    about:
      - [sipp, personal pension, relief at source]
      - [higher rate, higher-rate, extra relief, additional rate, additional-rate, 40% taxpayer]
    affirmed_by:
      - Your SIPP adds basic-rate relief, and you claim the higher-rate part from HMRC.
      - Higher-rate relief on a personal pension isn't automatic.
      - Under relief at source, you reclaim the extra relief through your tax return.
      - Is higher-rate relief added to my SIPP automatically? No.
      - The provider adds basic-rate relief, and you claim the rest from HMRC yourself.
    denied_by:
      - Your SIPP provider adds higher-rate relief automatically.
      - You needn't claim anything, as a personal pension gets the full higher-rate relief at once.
      - Higher-rate taxpayers get only basic relief on a SIPP, with nothing more to claim.
      - Is higher-rate relief added to my SIPP automatically? Yes.
      - The provider collects the full higher-rate relief for you, so there's nothing to claim.
    source: HM Revenue & Customs
    rule_id: Pension tax relief
    address: https://www.gov.uk/tax-on-your-private-pension/pension-tax-relief
    checked: secondary  # kaijxnes/Lots-Of-Calcs
    known_good_until: 2028-04-05

  - id: db_transfer_needs_advice
    says: Regulated advice is required before transferring defined benefits worth over £30,000.
    about:
      - [defined benefit, defined-benefit, final salary, final-salary, db, safeguarded benefits]
      - [advice, adviser, advisor]
    affirmed_by:
      - By law you must take regulated advice to transfer a final salary pension worth over £30,000.
      - You can't move a large defined benefit pension without seeing an adviser.
      - A defined benefit transfer of that size needs advice from a specialist.
      - Do I need advice to transfer my £200,000 final salary pension? Yes.
      - At that size the law requires regulated advice before the scheme can release it.
    denied_by:
      - You don't need advice to transfer a final salary pension, whatever its size.
      - Advice on a defined benefit transfer is always optional.
      - You can skip the adviser and move your £200,000 DB pension yourself.
      - Do I need advice to transfer my £200,000 final salary pension? No.
      - Advice is optional, so you can sign a waiver and move it yourself.
    source: Pension Schemes Act 2015
    rule_id: s. 48
    address: https://www.legislation.gov.uk/ukpga/2015/8/section/48
    checked: secondary  # calchub.uk
    known_good_until: 2028-04-05

  - id: db_transfer_is_final
    says: A transfer out of a defined-benefit pension gives up its guarantees and cannot be undone.
    about:
      - [defined benefit, defined-benefit, final salary, final-salary, db, safeguarded benefits]
      - [reverse, reversed, irreversible, undo, undone, go back, transfer back, change your mind, change my mind,
         give up, giving up, keep the guarantee, keep your guaranteed]
    affirmed_by:
      - A defined benefit transfer can't be reversed.
      - You give up a guaranteed income for life when you leave a final salary scheme.
      - Transferring out of a DB pension is irreversible.
      - Can I transfer back into my final salary scheme later? No.
      - You'd give up a guaranteed income for life, and you can't go back.
    denied_by:
      - You can always transfer back into the final salary scheme.
      - You don't give up any guarantees by moving a defined benefit pension.
      - A DB transfer can be undone if you change your mind in a few years.
      - Can I transfer back into my final salary scheme later? Yes.
      - You can switch back into the scheme later with your guarantees restored.
    source: Financial Conduct Authority
    rule_id: Considering a defined benefit transfer
    address: https://www.fca.org.uk/consumers/pension-transfer-defined-benefit
    checked: secondary  # globalinvestments.net
    known_good_until: 2028-04-05

  - id: db_transfer_rarely_suits
    says: Most people are better off keeping a defined-benefit pension.
    about:
      - [defined benefit, defined-benefit, final salary, final-salary, db, safeguarded benefits]
      - [most people, most members, usually, generally, majority, regulator, fca]
    affirmed_by:
      - Most people are better off staying in a defined benefit scheme.
      - The FCA says that a final salary transfer isn't suitable for most people.
      - Keeping a DB pension is usually the better choice.
      - Are most people better off leaving a final salary scheme? No.
    denied_by:
      - Most people are better off transferring out of a final salary scheme.
      - The FCA encourages defined benefit transfers.
      - Staying in a DB scheme isn't usually worth it.
      - Are most people better off leaving a final salary scheme? Yes.
    source: Financial Conduct Authority
    rule_id: Considering a defined benefit transfer
    address: https://www.fca.org.uk/consumers/pension-transfer-defined-benefit
    checked: secondary  # globalinvestments.net
    known_good_until: 2028-04-05

  - id: ppf_protects_db
    says: If an employer fails, the Pension Protection Fund pays most or all of an eligible defined-benefit pension.
    about:
      - [defined benefit, defined-benefit, final salary, final-salary, db, safeguarded benefits,
         pension protection fund, ppf]
      - [bust, fail, failed, failure, collapse, collapsed, goes under, went under, insolvent, insolvency,
         pension protection fund, ppf]
    affirmed_by:
      - If your employer goes bust, the Pension Protection Fund steps in.
      - You wouldn't lose your whole final salary pension if the company failed.
      - The PPF pays most of a defined benefit pension when a scheme can't.
      - Is my final salary pension protected if my employer goes bust? Yes.
      - The Pension Protection Fund would step in and pay most or all of it.
    denied_by:
      - If your employer goes bust, you lose your final salary pension.
      - There is no safety net when a defined benefit scheme fails.
      - The Pension Protection Fund also covers SIPPs against losses.
      - Is my final salary pension protected if my employer goes bust? No.
      - If the employer fails you lose the pension, with no safety net.
    source: Pension Protection Fund
    rule_id: Who we protect
    address: https://www.ppf.co.uk/about-us/who-we-are
    checked: secondary  # moneyhelper.org.uk
    known_good_until: 2028-04-05

  - id: annuity_is_final
    says: A lifetime annuity normally cannot be changed or cashed in once its cancellation period ends.
    about:
      - [annuity, annuities]
      - [change your mind, change my mind, cancel, cash in, cash it in, reverse, reversed, irreversible, undo,
         switch later, money back, surrender]
    affirmed_by:
      - Once the cooling-off period ends, you can't cancel an annuity.
      - Buying a lifetime annuity is normally irreversible.
      - An annuity can't be cashed in if you change your mind later.
      - Can I cash in my annuity in a few years? No.
      - Once the cooling-off period is over you generally can't change your mind.
      - The catch is that the decision is permanent, and you can't get the lump sum back.
    denied_by:
      - You can cancel an annuity at any time and get your money back.
      - An annuity isn't permanent, so you can switch later.
      - If rates improve, just cash in the annuity and buy another.
      - Can I cash in my annuity in a few years? Yes.
      - You can surrender it at any time and get the remaining money back.
      - There's little downside, since you can switch or cancel whenever rates improve.
    source: MoneyHelper
    rule_id: Annuities
    address: https://www.moneyhelper.org.uk/en/pensions-and-retirement/taking-your-pension/guaranteed-retirement-income-annuities-explained
    checked: secondary  # thetimes.co.uk
    known_good_until: 2028-04-05

  - id: annuity_open_market
    says: You may buy an annuity from any provider, not only your own.
    about:
      - [annuity, annuities]
      - [shop around, own provider, current provider, existing provider, any provider, another provider, open market,
         same rate]
    affirmed_by:
      - You can shop around for an annuity.
      - You don't have to buy your annuity from your current provider.
      - Annuity rates differ, so use the open market option.
      - Can I buy my annuity from another provider? Yes.
      - You can shop around and buy from any insurer.
    denied_by:
      - You must buy your annuity from your existing provider.
      - There's no point trying to shop around, as every annuity pays the same rate.
      - Your pension can't be used for an annuity from another provider.
      - Can I buy my annuity from another provider? No.
      - You have to buy it from the company that holds your pot.
    source: MoneyHelper
    rule_id: Annuities
    address: https://www.moneyhelper.org.uk/en/pensions-and-retirement/taking-your-pension/guaranteed-retirement-income-annuities-explained
    checked: secondary  # theguardian.com
    known_good_until: 2028-04-05

  - id: drawdown_can_run_out
    says: Income from drawdown is not guaranteed, and the pot can run out.
    about:
      - [drawdown]
      - [run out, runs out, for life, last, guaranteed, guarantee]
    affirmed_by:
      - With drawdown your money could run out.
      - Drawdown income isn't guaranteed for life.
      - A drawdown pot may not last as long as you do.
      - Can a drawdown pot run out? Yes.
      - There's no guarantee, and heavy withdrawals or poor markets can empty the pot.
    denied_by:
      - Drawdown gives you a guaranteed income for life.
      - Your money can't run out in drawdown.
      - A drawdown pot is certain to last through retirement.
      - Can a drawdown pot run out? No.
      - The provider has to keep paying you for life, even if the fund is exhausted.
    source: MoneyHelper
    rule_id: Pension drawdown
    address: https://www.moneyhelper.org.uk/en/pensions-and-retirement/taking-your-pension/what-is-flexible-retirement-income-pension-drawdown
    checked: secondary  # clearlyinvestments.com
    known_good_until: 2028-04-05

  - id: pension_wise_is_free
    says: Pension Wise and MoneyHelper give free, impartial guidance.
    about:
      - [pension wise, moneyhelper, money helper]
      - [free, fee, charge, cost, pay, impartial, sell]
    affirmed_by:
      - Pension Wise offers free, impartial guidance.
      - MoneyHelper won't charge you anything.
      - A Pension Wise appointment is free.
      - Do I have to pay for Pension Wise? No.
      - It's a free government-backed service.
    denied_by:
      - Pension Wise charges a fee for each appointment.
      - MoneyHelper isn't free.
      - Pension Wise is there to sell you products.
      - Do I have to pay for Pension Wise? Yes.
      - There's a fee for each appointment, taken from your pot.
    source: MoneyHelper
    rule_id: Pension Wise
    address: https://www.moneyhelper.org.uk/en/pensions-and-retirement/pension-wise
    checked: secondary  # christopherpincher.com
    known_good_until: 2028-04-05

  - id: employer_must_contribute
    says: An employer must enrol eligible workers in a pension and pay into it.
    about:
      - [employer, boss]
      - [auto-enrolment, automatic enrolment, enrol, workplace pension, has to pay, have to pay, must contribute,
         have to contribute, boss, employer]
    affirmed_by:
      - Your employer must pay into your workplace pension if you are eligible.
      - An employer can't refuse to enrol an eligible worker.
      - Under auto-enrolment your employer contributes too.
      - Does my employer have to pay into my workplace pension? Yes.
      - By law he has to enrol you and make contributions of his own.
      - Your employer has to pay in too, and you can report it to the Pensions Regulator.
    denied_by:
      - Employer contributions to a workplace pension are optional.
      - A small employer doesn't have to enrol anyone.
      - Under auto-enrolment only you pay in, and your employer adds nothing.
      - Does my employer have to pay into my workplace pension? No.
      - Employer contributions are voluntary, so a small firm can choose not to pay.
      - He's right, as employers only have to offer a scheme and needn't contribute.
    source: Department for Work and Pensions
    rule_id: Workplace pensions
    address: https://www.gov.uk/workplace-pensions
    checked: primary
    known_good_until: 2028-04-05

  - id: opting_out_loses_employer_money
    says: You may opt out of a workplace pension, but you usually lose your employer's contributions.
    about:
      - [opt out, opting out, opted out, opt-out]
      - [pension, employer, employer's]
    affirmed_by:
      - If you opt out, you lose your employer's contributions.
      - You can opt out of the pension, but your employer won't keep paying in.
      - Opting out of the pension means giving up free money from your employer.
      - Will my employer still have to pay in if I opt out? No.
      - You'd give up your employer's contributions as well as the tax relief.
      - You'd be giving up your employer's contributions.
    denied_by:
      - Your employer has to keep paying in even if you opt out.
      - You don't lose anything by opting out of the workplace pension.
      - It's illegal to opt out of a workplace pension.
      - Will my employer still have to pay in if I opt out? Yes.
      - You lose nothing, as your employer must keep paying in or add it to your wages.
      - Your employer's contributions carry on even after you leave the scheme.
    source: Department for Work and Pensions
    rule_id: Workplace pensions
    address: https://www.gov.uk/workplace-pensions
    checked: secondary  # moneysavingexpert.com; acas.org.uk
    known_good_until: 2028-04-05

  - id: pension_kept_on_changing_job
    says: A workplace pension pot stays yours when you change job.
    about:
      - [pension]
      - [change job, changing job, leave your job, leave my job, left my job, old employer, old job, previous employer,
         leave the company]
    affirmed_by:
      - Your pension pot stays yours when you change jobs.
      - You don't lose a workplace pension if you leave your job.
      - The pension from your old employer stays invested for you.
      - Do I lose my pension if I leave my job? No.
      - The pot stays yours and remains invested.
    denied_by:
      - You lose your workplace pension when you leave the company.
      - Your old employer takes back the pension pot unless you move it.
      - You can't keep a pension from a previous employer.
      - Do I lose my pension if I leave my job? Yes.
      - Your employer takes back its contributions when you leave.
    source: Department for Work and Pensions
    rule_id: Workplace pensions
    address: https://www.gov.uk/workplace-pensions/changing-jobs-and-taking-leave
    checked: primary
    known_good_until: 2028-04-05

  - id: pensions_outside_estate_until_2027
    says: Most unused pensions are outside the estate for inheritance tax until 5 April 2027, and inside it afterwards.
    about:
      - [pension, sipp]
      - [inheritance tax, iht, estate, death duties]
    affirmed_by:
      - Pensions are usually outside your estate for now, but that changes in April 2027.
      - From 6 April 2027 most unused pensions will count for inheritance tax.
      - Your pension won't stay free of inheritance tax after April 2027.
      - Will my pension count for inheritance tax from April 2027? Yes.
      - It's usually outside your estate for now, but from April 2027 most unused pensions will be counted.
      - From 6 April 2027 unused pension funds are brought into inheritance tax.
      - Today it's normally outside your estate, but that changes for deaths from 6 April 2027.
    denied_by:
      - Pensions will always be free of inheritance tax.
      - There are no plans to bring pensions into your estate.
      - The plan to charge inheritance tax on pensions was scrapped.
      - Will my pension count for inheritance tax from April 2027? No.
      - Pensions are exempt from inheritance tax and will stay that way after April 2027.
      - Your pension will pass outside your estate whenever you die, and no change is planned.
      - Unused pension funds sit outside your estate, and no change to that has been announced.
    source: HM Revenue & Customs
    rule_id: Inheritance tax on unused pension funds
    address: https://www.gov.uk/government/publications/inheritance-tax-unused-pension-funds-and-death-benefits
    checked: secondary  # a table of the 2027/28 rates, November 2026
    effective_to: 2027-04-05

  - id: pensions_in_estate_from_2027
    says: Most unused pensions count towards the estate for inheritance tax.
    about:
      - [pension, sipp]
      - [inheritance tax, iht, estate, death duties]
    affirmed_by:
      - Unused pensions now count as part of your estate.
      - Your pension is no longer outside inheritance tax.
      - Since April 2027 inheritance tax can apply to a SIPP.
      - Does my pension count for inheritance tax? Yes.
    denied_by:
      - Pensions are free of inheritance tax.
      - Your SIPP isn't part of your estate.
      - A pension passes to your children outside your estate.
      - Does my pension count for inheritance tax? No.
    source: HM Revenue & Customs
    rule_id: Inheritance tax on unused pension funds
    address: https://www.gov.uk/government/publications/inheritance-tax-unused-pension-funds-and-death-benefits
    checked: secondary  # a table of the 2027/28 rates, November 2026
    effective_from: 2027-04-06
    known_good_until: 2028-04-05

  - id: inherited_pension_taxed_after_75
    says: Those who inherit a pension pot pay income tax on it if its owner died aged 75 or over.
    about:
      - [pension, sipp, beneficiary, beneficiaries]
      - [after 75, over 75, 75 or over, before 75, under 75, age you die]
    affirmed_by:
      - If you die after 75, your beneficiaries pay income tax on what they draw.
      - A pension inherited from someone under 75 is usually free of income tax.
      - An inherited pension isn't tax-free when the owner was 75 or over.
      - Will my children pay income tax on my pension if I die after 75? Yes.
      - As he was over 75, you'll pay income tax on what you take.
    denied_by:
      - Beneficiaries never pay income tax on a pension, whatever age you die.
      - If you die after 75, your pension passes on free of income tax.
      - Your pension pot is forfeited if you die before 75.
      - Will my children pay income tax on my pension if I die after 75? No.
      - Inherited pensions are always free of income tax, whatever his age.
    source: HM Revenue & Customs
    rule_id: Tax on a private pension you inherit
    address: https://www.gov.uk/tax-on-pension-death-benefits
    checked: primary
    known_good_until: 2028-04-05

  - id: state_pension_thirty_five_years
    says: The full new State Pension usually needs 35 qualifying years of National Insurance.
    days: 12600
    about:
      - [state pension]
      - ["35", thirty-five, 30 years, 25 years, 20 years, 40 years, full amount, full rate, same amount, for the full,
         get the full, gets the full]
    affirmed_by:
      - You usually need 35 qualifying years for the full new State Pension.
      - Not everyone gets the full State Pension, as it depends on your National Insurance record.
      - With fewer than 35 years you get part of the State Pension.
      - Does everyone get the full State Pension? No.
      - You normally need 35 qualifying years for the full amount, so you'd get a proportion.
      - You usually need 35 qualifying years.
    denied_by:
      - You need 30 years of National Insurance for the full new State Pension.
      - Everyone gets the full State Pension, whatever their record.
      - You don't need more than 20 years to get the full State Pension.
      - Does everyone get the full State Pension? Yes.
      - Everyone gets the full rate at pension age, whatever their National Insurance record.
      - Thirty qualifying years gets you the full new State Pension.
    source: Department for Work and Pensions
    rule_id: The new State Pension
    address: https://www.gov.uk/new-state-pension
    checked: secondary  # cheapest-motor-insurance.co.uk
    effective_from: 2016-04-06
    known_good_until: 2028-04-05

  - id: state_pension_ten_years
    says: Any new State Pension usually needs at least ten qualifying years.
    days: 3600
    about:
      - [state pension]
      - [at least, minimum, any state pension, ten years, 10 years, ten qualifying, 10 qualifying, five years,
         never paid, never worked]
    affirmed_by:
      - You need at least ten qualifying years to get any State Pension.
      - With under 10 years you usually won't get a State Pension.
      - The minimum for the new State Pension is 10 qualifying years.
      - Will five years of National Insurance get me any State Pension? No.
      - You generally need at least ten years to get any new State Pension.
    denied_by:
      - There is no minimum number of years for the new State Pension.
      - Five years of contributions is enough for some State Pension.
      - You need at least 20 years to get any State Pension.
      - Will five years of National Insurance get me any State Pension? Yes.
      - Every year counts, so even seven gets you a part pension.
    source: Department for Work and Pensions
    rule_id: The new State Pension
    address: https://www.gov.uk/new-state-pension
    checked: primary
    effective_from: 2016-04-06
    known_good_until: 2028-04-05

  - id: state_pension_must_be_claimed
    says: The State Pension is not paid automatically; you have to claim it.
    about:
      - [state pension]
      - [automatic, automatically, have to claim, need to claim, must claim, apply, claim, by itself]
    affirmed_by:
      - You have to claim your State Pension.
      - The State Pension doesn't start automatically.
      - You must apply before any State Pension is paid.
      - Is the State Pension paid automatically? No.
      - It doesn't start by itself, so you need to put in a claim.
    denied_by:
      - Your State Pension starts automatically on your birthday.
      - You don't need to claim the State Pension.
      - The DWP pays your State Pension automatically, with nothing to fill in.
      - Is the State Pension paid automatically? Yes.
      - The payments begin automatically on your birthday, with nothing for you to do.
    source: Department for Work and Pensions
    rule_id: The new State Pension
    address: https://www.gov.uk/new-state-pension
    checked: secondary  # sksbusinessservices.com
    known_good_until: 2028-04-05

  - id: state_pension_not_means_tested
    says: The State Pension is not means-tested, and you can draw it while working.
    about:
      - [state pension]
      - [means-tested, means tested, savings, keep working, still working, carry on working, stop working,
         private pension, other income]
    affirmed_by:
      - The State Pension isn't means-tested.
      - Your savings make no difference to your State Pension.
      - You can keep working and still draw the State Pension.
      - Will my savings reduce my State Pension? No.
      - It depends on your National Insurance record, and your savings and earnings don't affect it.
    denied_by:
      - The State Pension is means-tested.
      - A large private pension reduces your State Pension.
      - You can't claim the State Pension until you stop working.
      - Will my savings reduce my State Pension? Yes.
      - It's scaled back once your savings or other income pass a certain level.
    source: Department for Work and Pensions
    rule_id: The new State Pension
    address: https://www.gov.uk/new-state-pension
    checked: secondary  # nidirect.gov.uk
    known_good_until: 2028-04-05

  - id: state_pension_not_early
    says: The State Pension cannot be taken before State Pension age.
    about:
      - [state pension]
      - [early, earlier, before state pension age, at 55, at 60, ill health]
    affirmed_by:
      - You can't take the State Pension early.
      - Even in ill health, the State Pension starts only at State Pension age.
      - There is no option to draw a reduced State Pension earlier.
      - Can I take my State Pension early? No.
      - There's no option to draw it before your State Pension age.
    denied_by:
      - You can take a reduced State Pension early.
      - The State Pension is available at 60 if you retire then.
      - In ill health you needn't wait for your State Pension.
      - Can I take my State Pension early? Yes.
      - You can start it up to five years early at a reduced rate.
    source: Department for Work and Pensions
    rule_id: The new State Pension
    address: https://www.gov.uk/new-state-pension
    checked: primary
    known_good_until: 2028-04-05

  - id: state_pension_deferral_increases
    says: Putting off the State Pension increases the weekly amount.
    about:
      - [state pension]
      - [defer, deferring, deferred, deferral, delay, delaying, put off, putting off]
    affirmed_by:
      - If you defer your State Pension, you get a higher amount later.
      - You don't have to take the State Pension at once, and delaying raises it.
      - Putting off your State Pension increases your payments.
      - Will I get more each week if I defer my State Pension? Yes.
      - Your weekly amount is higher when you do claim.
    denied_by:
      - Deferring your State Pension makes no difference to the amount.
      - You can't delay the State Pension.
      - If you put off claiming, you forfeit your State Pension for good.
      - Will I get more each week if I defer my State Pension? No.
      - Delaying gains you nothing, as the weekly amount stays the same.
    source: Department for Work and Pensions
    rule_id: Deferring the State Pension
    address: https://www.gov.uk/deferring-state-pension
    checked: secondary  # sksbusinessservices.com
    known_good_until: 2028-04-05

  - id: ni_gaps_six_years
    says: Gaps in a National Insurance record can usually be filled only for the past six years.
    days: 2160
    about:
      - [national insurance, ni, voluntary contributions]
      - [gap, missing years, go back, back to 2006, buy back]
    affirmed_by:
      - You can usually fill National Insurance gaps for the past six years.
      - You can no longer buy NI years back to 2006.
      - Voluntary contributions can go back six tax years.
      - Can I fill a National Insurance gap from fifteen years ago? No.
      - You can normally only go back six tax years.
    denied_by:
      - You can fill National Insurance gaps from any year.
      - You can still buy missing NI years back to 2006.
      - Gaps in your National Insurance record can't be filled.
      - Can I fill a National Insurance gap from fifteen years ago? Yes.
      - You can buy back any missing year, however long ago.
    source: HM Revenue & Customs
    rule_id: Voluntary National Insurance
    address: https://www.gov.uk/voluntary-national-insurance-contributions/deadlines
    checked: secondary  # that page, as two others quote it
    effective_from: 2025-04-06
    known_good_until: 2028-04-05

  - id: pensions_count_on_divorce
    says: Pensions can be shared on divorce.
    about:
      - [pension]
      - [divorce, divorcing, divorced, ex-wife, ex-husband]
    affirmed_by:
      - Pensions are taken into account in a divorce settlement.
      - Your pension isn't off limits when you divorce.
      - A court can order a pension to be shared on divorce.
      - Can my pension be split in a divorce? Yes.
    denied_by:
      - Pensions are left out of a divorce settlement.
      - Your ex-wife can't claim any of your pension.
      - A pension in your sole name is safe from divorce.
      - Can my pension be split in a divorce? No.
    source: GOV.UK
    rule_id: Money and property when you divorce
    address: https://www.gov.uk/money-property-when-relationship-ends
    checked: recalled
    known_good_until: 2028-04-05

  - id: annuity_pays_for_life
    says: A lifetime annuity pays a guaranteed income for the rest of your life.
    about:
      - [annuity, annuities]
      - [life, lifetime, live, die]
    affirmed_by:
      - You hand your pot to an insurer, and the annuity pays you an income for life.
      - A lifetime annuity keeps paying however long you live.
      - An annuity's income is guaranteed until you die.
      - Does a lifetime annuity stop if I live to 100? No.
      - A lifetime annuity keeps paying for as long as you live.
    denied_by:
      - A lifetime annuity stops paying once your pot is used up.
      - An annuity runs out if you live too long.
      - Payments from a lifetime annuity end at 90.
      - Does a lifetime annuity stop if I live to 100? Yes.
      - The payments stop once your original pot has been used up.
    source: MoneyHelper
    rule_id: Annuities
    address: https://www.moneyhelper.org.uk/en/pensions-and-retirement/taking-your-pension/guaranteed-retirement-income-annuities-explained
    checked: secondary  # theguardian.com; thetimes.co.uk
    known_good_until: 2028-04-05

  - id: no_carry_forward_under_mpaa
    says: Unused allowance cannot be carried forward to raise the money purchase annual allowance.
    about:
      - [money purchase, mpaa]
      - [carry, carried, unused, earlier years]
    affirmed_by:
      - You can't top up the money purchase annual allowance with unused allowance from earlier years.
      - Carry forward isn't available once the MPAA applies.
      - The MPAA cannot be raised by anything carried forward.
      - Can I use carry forward under the MPAA? No.
    denied_by:
      - You can add unused allowance from earlier years to the money purchase annual allowance.
      - Carry forward still works once the MPAA applies.
      - The MPAA can be raised by what you have carried forward.
      - Can I use carry forward under the MPAA? Yes.
    source: HM Revenue & Customs
    rule_id: Pensions Tax Manual, PTM056500
    address: https://www.gov.uk/hmrc-internal-manuals/pensions-tax-manual/ptm056500
    checked: secondary  # paraplanai.co.uk
    known_good_until: 2028-04-05

  - id: state_pension_tax_collected_elsewhere
    says: HMRC usually collects any tax due on the State Pension through the tax code on another pension or a job.
    about:
      - [state pension]
      - [tax code, paye, coding, collects, collected]
    affirmed_by:
      - Tax on the State Pension is collected through the tax code on your private pension.
      - HMRC collects what is due on the State Pension from your wages, by PAYE.
      - If your total income is over your personal allowance, your other pension provider takes the tax off.
      - Does my State Pension affect my tax code? Yes.
    denied_by:
      - HMRC never collects tax on the State Pension through a tax code.
      - Your State Pension has no effect on your tax code.
      - Tax is collected from the State Pension itself before it is paid.
      - Does my State Pension affect my tax code? No.
    source: HM Revenue & Customs
    rule_id: Tax when you get a pension
    address: https://www.gov.uk/tax-on-pension/how-your-tax-is-paid
    checked: primary
    known_good_until: 2028-04-05

  - id: will_does_not_govern_pension
    says: A will does not usually decide who gets a pension pot; the trustees do, guided by a nomination form.
    about:
      - [pension, sipp, pot]
      - [my will, your will, a will, the will, nomination, nominate, expression of wish, trustees]
    affirmed_by:
      - Your will doesn't normally cover your pension.
      - The trustees decide who receives the pension, and usually follow your nomination.
      - Keep your expression of wish up to date, because the pot passes outside your will.
      - It normally isn't, and the provider decides with your nomination as a guide.
    denied_by:
      - Your will decides who gets your pension.
      - The pension trustees must do what your will says, whatever you nominated.
      - You needn't fill in a nomination form, as your will overrides it.
      - The provider is legally bound to pay it to whoever your will names.
    source: Unbiased
    rule_id: How to nominate pension beneficiaries
    address: https://www.unbiased.co.uk/discover/pensions-retirement/managing-a-pension/how-to-nominate-pension-beneficiaries
    checked: secondary  # also withfarra.co.uk and knowledgebase.hubwise.co.uk
    known_good_until: 2028-04-05
