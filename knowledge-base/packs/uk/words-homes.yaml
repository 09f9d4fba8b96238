# Facts in words: mortgages, equity release and insurance. The wordings are model-written.
facts_in_words:
  - id: secured_debt_risks_home
    says: A home can be repossessed if a mortgage or a loan secured on it is not paid.
    about:
      - [secured loan, mortgage, remortgage, secured on, second charge]
      - [repossess, repossessed, repossession, lose your home, lose my home, home at risk, home is at risk,
         take your home, home is safe]
    affirmed_by:
      - Your home may be repossessed if you don't keep up your mortgage.
      - A secured loan puts your home at risk.
      - Adding card debts to the mortgage means that you could lose your home over them.
      - Could I lose my home with a secured loan? Yes.
      - Your home could be repossessed if you don't keep up the payments.
    denied_by:
      - You can't lose your home over a secured loan.
      - Your home is safe even if you stop paying the mortgage.
      - A second charge lender has no right to repossess.
      - Could I lose my home with a secured loan? No.
      - The lender can't take your home for a secured loan.
    source: National Debtline
    rule_id: Mortgage arrears
    address: https://www.nationaldebtline.org/EW/factsheets/Pages/mortgagearrears/preventingrepossession.aspx
    checked: secondary  # nationaldebtline.org
    known_good_until: 2028-04-05

  - id: repossession_needs_court
    says: A lender normally needs a court order to repossess a home, and it is a last resort.
    about:
      - [repossess, repossessed, repossession, evict]
      - [court, last resort, one missed, miss one, single missed, immediately, straight away]
    affirmed_by:
      - A lender needs a court order to repossess your home.
      - One missed payment won't lead straight to repossession.
      - Repossession must be a last resort.
      - Can the bank repossess immediately if I miss one payment? No.
    denied_by:
      - The bank can repossess straight away after one missed payment.
      - No court order is needed to evict you for mortgage arrears.
      - Miss one payment and your home is repossessed immediately.
      - Can the bank repossess immediately if I miss one payment? Yes.
    source: GOV.UK
    rule_id: Repossession
    address: https://www.gov.uk/repossession
    checked: secondary  # england.shelter.org.uk; nationaldebtline.org
    known_good_until: 2028-04-05

  - id: payment_holiday_bears_interest
    says: Interest keeps building during a payment holiday.
    about:
      - [payment holiday, mortgage holiday, payment break]
      - [interest, free, cost, written off]
    affirmed_by:
      - Interest still builds up during a payment holiday.
      - A mortgage holiday isn't free.
      - A payment break costs you more overall.
      - Does interest stop during a payment holiday? No.
    denied_by:
      - No interest is charged during a payment holiday.
      - A mortgage holiday is completely free.
      - The payments that you skip in a payment break are written off.
      - Does interest stop during a payment holiday? Yes.
    source: MoneyHelper
    rule_id: Mortgage payment holidays
    address: https://www.moneyhelper.org.uk/en/homes/buying-a-home/mortgage-payment-holidays
    checked: recalled
    known_good_until: 2028-04-05

  - id: interest_only_leaves_capital
    says: An interest-only mortgage leaves the whole loan to repay at the end.
    about:
      - [interest-only, interest only]
      - [end of the term, at the end, capital, balance, paid off, outright, still owe]
    affirmed_by:
      - With interest-only you still owe the full loan at the end.
      - Interest-only payments don't reduce the balance.
      - You need a plan to repay the capital on an interest-only mortgage.
      - Will my interest-only mortgage be paid off at the end? No.
      - Your payments don't reduce the loan, so the full amount is still due at the end of the term.
    denied_by:
      - An interest-only mortgage is paid off by the end of the term.
      - You won't owe anything at the end of an interest-only deal.
      - Interest-only payments gradually clear the balance.
      - Will my interest-only mortgage be paid off at the end? Yes.
      - By the end of the term your monthly payments will have cleared it.
    source: MoneyHelper
    rule_id: Interest-only mortgages
    address: https://www.moneyhelper.org.uk/en/homes/buying-a-home/mortgage-repayment-options
    checked: secondary  # undermylittleroof.co.uk
    known_good_until: 2028-04-05

  - id: tracker_follows_bank_rate
    says: A tracker or variable mortgage rate can rise; a fixed one cannot during its fixed period.
    about:
      - [tracker, variable rate, fixed rate, fixed-rate]
      - [base rate, bank rate, rates rise, go up, goes up]
    affirmed_by:
      - A tracker goes up when the base rate does.
      - Your fixed rate won't change during the deal, even if rates rise.
      - Payments on a variable rate can go up.
      - Can my tracker payments go up? Yes.
      - Your payments stay the same until the fix ends.
      - After the fixed period you'd move to the lender's variable rate, which can change.
    denied_by:
      - A tracker can't go up.
      - Your fixed rate goes up whenever the base rate does.
      - A variable rate stays the same if rates rise.
      - Can my tracker payments go up? No.
      - Your lender will pass the rise on to your fixed rate straight away.
      - A fixed rate can be raised at any time if Bank Rate goes up.
    source: MoneyHelper
    rule_id: Mortgage interest rate options
    address: https://www.moneyhelper.org.uk/en/homes/buying-a-home/mortgage-interest-rate-options
    checked: secondary  # yourmortgageshop.co.uk
    known_good_until: 2028-04-05

  - id: agreement_in_principle_not_offer
    says: An agreement in principle does not guarantee a mortgage.
    about:
      - [in principle, aip]
      - [guarantee, guaranteed, binding, offer, must lend, certain]
    affirmed_by:
      - An agreement in principle isn't a guarantee of a mortgage.
      - A decision in principle is only an indication, not a formal offer.
      - The lender can still say no, as an AIP isn't binding.
      - Does a mortgage in principle guarantee the loan? No.
      - It isn't a guarantee, and the lender can still say no.
    denied_by:
      - An agreement in principle guarantees your mortgage.
      - The lender can't back out, as a decision in principle is binding.
      - An AIP is the same as a formal offer.
      - Does a mortgage in principle guarantee the loan? Yes.
      - It's a binding promise to lend you that amount.
    source: MoneyHelper
    rule_id: Mortgage in principle
    address: https://www.moneyhelper.org.uk/en/homes/buying-a-home/how-to-apply-for-a-mortgage
    checked: secondary  # mortgagetoolkit.co.uk
    known_good_until: 2028-04-05

  - id: no_negative_equity_guarantee
    says: Equity release that meets the Equity Release Council's standards can never leave more owing than the home sells for.
    about:
      - [equity release, lifetime mortgage]
      - [negative equity, more than your home, more than the home, more than the house, more than the value, owe more]
    affirmed_by:
      - Equity release plans that meet Council standards have a no negative equity guarantee.
      - With such a lifetime mortgage you'll never owe more than your home is worth.
      - Your family won't owe more than the house fetches under Council-standard equity release.
      - Could I owe more than my home is worth with Council-standard equity release? No.
      - Plans that meet the Council's standards guarantee you'll never owe more than the house sells for.
    denied_by:
      - Even with Council-standard equity release, your children must pay any negative equity.
      - There is no such thing as a no negative equity guarantee on a lifetime mortgage.
      - Equity release always leaves your heirs to pay if you owe more than the house is worth.
      - Could I owe more than my home is worth with Council-standard equity release? Yes.
      - Even with a Council-standard plan, your family must make up any shortfall.
    source: Equity Release Council
    rule_id: Product standards
    address: https://www.equityreleasecouncil.com/about/standards/
    checked: secondary  # janoneillmortgages.com
    known_good_until: 2028-04-05

  - id: equity_release_reduces_estate
    says: Unpaid interest on a lifetime mortgage compounds, and reduces what you leave.
    about:
      - [equity release, lifetime mortgage]
      - [inheritance, estate, compound, rolls up, roll up, interest, free money, leave]
    affirmed_by:
      - Equity release reduces the inheritance that you leave.
      - Interest on a lifetime mortgage rolls up, so the debt grows.
      - Equity release isn't free money.
      - Will equity release reduce my children's inheritance? Yes.
      - The interest rolls up, so the debt grows and there's less to leave.
    denied_by:
      - Equity release won't affect your children's inheritance.
      - There is no interest on a lifetime mortgage.
      - Equity release is free money from your home.
      - Will equity release reduce my children's inheritance? No.
      - The debt never grows, so your children's inheritance is untouched.
    source: MoneyHelper
    rule_id: Equity release
    address: https://www.moneyhelper.org.uk/en/homes/buying-a-home/what-is-equity-release
    checked: secondary  # janoneillmortgages.com
    known_good_until: 2028-04-05

  - id: equity_release_affects_benefits
    says: Money from equity release can reduce means-tested benefits.
    about:
      - [equity release, lifetime mortgage]
      - [benefit, pension credit, means-tested]
    affirmed_by:
      - Equity release can affect means-tested benefits.
      - You might not keep your Pension Credit after equity release.
      - Cash from a lifetime mortgage counts as savings for benefits.
      - Could equity release affect my Pension Credit? Yes.
      - The cash can reduce or end means-tested benefits.
    denied_by:
      - Equity release never affects your benefits.
      - Cash from a lifetime mortgage is ignored for Pension Credit.
      - Your means-tested benefits stay the same after equity release, however much you take.
      - Could equity release affect my Pension Credit? No.
      - Money from equity release is ignored for benefits.
    source: MoneyHelper
    rule_id: Equity release
    address: https://www.moneyhelper.org.uk/en/homes/buying-a-home/what-is-equity-release
    checked: secondary  # janoneillmortgages.com
    known_good_until: 2028-04-05

  - id: second_homes_pay_more_stamp_duty
    says: Buying an additional home usually bears a higher rate of stamp duty.
    about:
      - [stamp duty, sdlt]
      - [second home, buy-to-let, buy to let, additional property, second property, additional home]
    affirmed_by:
      - There is a stamp duty surcharge on a second home.
      - Stamp duty on a buy-to-let isn't the same as on your main home.
      - You pay higher stamp duty on an additional property.
      - Is stamp duty higher on a second home? Yes.
      - There's a surcharge on additional properties.
    denied_by:
      - Stamp duty is the same on a second home.
      - There's no stamp duty surcharge on a buy-to-let.
      - An additional property is exempt from stamp duty.
      - Is stamp duty higher on a second home? No.
      - A second home pays just the same rates as your first.
    source: HM Revenue & Customs
    rule_id: "Stamp duty: residential rates"
    address: https://www.gov.uk/stamp-duty-land-tax/residential-property-rates
    checked: secondary  # kaijxnes/Lots-Of-Calcs
    effective_from: 2016-04-01
    known_good_until: 2028-04-05

  - id: insurer_must_be_told_truth
    says: Careless or false answers to an insurer's questions can void the policy or reduce a claim.
    about:
      - [insurer, insurance, policy, life cover]
      - [disclose, declare, mention, leave out, leave it out, non-disclosure, honestly, pre-existing, wrong answer,
         truthfully]
    affirmed_by:
      - If you don't disclose a condition when asked, the insurer can refuse a claim.
      - Answer the insurer's questions honestly, or the policy could be void.
      - Non-disclosure can invalidate your insurance.
      - Can I leave out my diabetes when the insurer asks? No.
      - Leaving it out could mean a claim is refused or the policy is cancelled.
    denied_by:
      - You don't need to mention your condition when the insurer asks.
      - The insurer has to pay even if you leave out that you smoke.
      - Non-disclosure has no effect on a policy.
      - Can I leave out my diabetes when the insurer asks? Yes.
      - Insurers have to pay out whatever you put on the form.
    source: Consumer Insurance (Disclosure and Representations) Act 2012
    rule_id: s. 2
    address: https://www.legislation.gov.uk/ukpga/2012/6/section/2
    checked: secondary  # out-law.com; ICOBS 8.1
    known_good_until: 2028-04-05

  - id: insurance_cooling_off
    says: Most insurance can be cancelled within 14 days, and life cover within 30.
    about:
      - [insurance, policy, life cover]
      - [cooling-off, cooling off, right to cancel, change your mind, change my mind]
    affirmed_by:
      - Most insurance has a cooling-off period of at least 14 days.
      - You have 30 days to change your mind about life cover.
      - You aren't locked in, as there is a right to cancel a new policy.
      - Is there a cooling-off period on my car insurance? Yes.
      - You have a cooling-off period in which you can cancel.
    denied_by:
      - There is no cooling-off period on insurance.
      - You only have 48 hours to change your mind about a policy.
      - Once you buy life cover you lose any right to cancel.
      - Is there a cooling-off period on my car insurance? No.
      - Once bought, you're tied in for the year.
    source: FCA Handbook
    rule_id: ICOBS 7.1.1R
    address: https://handbook.fca.org.uk/handbook/ICOBS/7/1.html
    checked: secondary  # moneywise.co.uk
    known_good_until: 2028-04-05

  - id: term_cover_has_no_cash_value
    says: Term life insurance pays nothing if you outlive it.
    about:
      - [term life, term insurance, term assurance, term policy, term cover]
      - [outlive, cash value, cash-in, money back, premiums back, survive, end of the term]
    affirmed_by:
      - Term life insurance has no cash value.
      - If you outlive a term policy, you get nothing back.
      - You don't get your premiums back from term cover.
      - Do I get money back if I outlive my term insurance? No.
    denied_by:
      - You get your premiums back at the end of a term policy.
      - Term life insurance builds up a cash value.
      - You don't lose anything if you outlive term cover, as it pays out anyway.
      - Do I get money back if I outlive my term insurance? Yes.
    source: MoneyHelper
    rule_id: Life insurance
    address: https://www.moneyhelper.org.uk/en/everyday-money/insurance/what-is-life-insurance
    checked: recalled
    known_good_until: 2028-04-05

  - id: life_cover_not_compulsory
    says: Life insurance is not a legal requirement for a mortgage.
    about:
      - [life insurance, life cover, life assurance]
      - [legal requirement, legally, by law, compulsory, mandatory]
    affirmed_by:
      - Life insurance isn't a legal requirement for a mortgage.
      - Life cover is sensible but not compulsory.
      - Nothing makes you buy life insurance by law.
      - Is life insurance compulsory with a mortgage? No.
      - There's no law requiring it, though it's often sensible.
    denied_by:
      - By law you must have life insurance to get a mortgage.
      - Life cover is mandatory for homeowners.
      - You can't legally complete without life insurance.
      - Is life insurance compulsory with a mortgage? Yes.
      - It's a legal requirement for anyone with a mortgage.
    source: MoneyHelper
    rule_id: Life insurance
    address: https://www.moneyhelper.org.uk/en/everyday-money/insurance/what-is-life-insurance
    checked: secondary  # landc.co.uk
    known_good_until: 2028-04-05

  - id: motor_insurance_compulsory
    says: Third-party motor insurance is required by law to drive on UK roads.
    about:
      - [car insurance, motor insurance, third party, third-party, uninsured]
      - [legal, legally, illegal, law, compulsory, optional]
    affirmed_by:
      - Car insurance is a legal requirement.
      - You can't legally drive uninsured.
      - Third-party cover is the minimum that the law allows.
      - Is car insurance compulsory? Yes.
    denied_by:
      - Car insurance is optional for short trips.
      - It isn't illegal to drive uninsured if you own the car.
      - The law requires fully comprehensive car insurance.
      - Is car insurance compulsory? No.
    source: GOV.UK
    rule_id: Vehicle insurance
    address: https://www.gov.uk/vehicle-insurance
    checked: unconfirmed  # driving test questions
    known_good_until: 2028-04-05
