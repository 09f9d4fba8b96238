# Facts in words: debt, credit and student loans. The wordings are model-written.
facts_in_words:
  - id: debt_advice_is_free
    says: Debt advice is available free, from StepChange, National Debtline and Citizens Advice.
    about:
      - [debt advice, stepchange, national debtline, debt help, debt management plan, debt charity]
      - [free, fee, charge, pay for, cost, bill, cut]
    affirmed_by:
      - StepChange and National Debtline give free debt advice.
      - You never need to pay for debt advice.
      - A debt charity can set up a debt management plan with no fee.
      - Do I have to pay for debt advice? No.
      - National Debtline or Citizens Advice can advise you for free.
    denied_by:
      - You have to pay for proper debt advice.
      - StepChange charges a monthly fee.
      - There's no free way to get a debt management plan.
      - Do I have to pay for debt advice? Yes.
      - Any debt adviser will charge you a fee for advice.
    source: MoneyHelper
    rule_id: Where to get free debt advice
    address: https://www.moneyhelper.org.uk/en/money-troubles/dealing-with-debt/debt-advice-locator
    checked: secondary  # cals.uk.net
    known_good_until: 2028-04-05

  - id: priority_debts_first
    says: Rent, mortgage, council tax and energy arrears come before credit cards and other unsecured debts.
    about:
      - [rent, council tax, mortgage, energy]
      - [priority, prioritise, non-priority, before your credit card, before the credit card, can wait, come first,
         comes first, card first, ranks, serious]
    affirmed_by:
      - Rent and council tax are priority debts.
      - Your mortgage comes first, before your credit cards.
      - Council tax isn't something that can wait, as the consequences are serious.
      - Is council tax a priority debt? Yes.
      - Rent and council tax are priority debts, because the consequences of not paying are the most serious.
      - It's the other way round, because council tax is a priority debt.
    denied_by:
      - Pay the credit card first, as the rent can wait.
      - Council tax isn't a priority debt.
      - Credit cards take priority over your mortgage.
      - Is council tax a priority debt? No.
      - Pay the credit card first, as rent and council tax can safely wait.
      - Council tax is a non-priority debt, so it can wait until the cards are paid.
    source: Citizens Advice
    rule_id: Which debts to deal with first
    address: https://www.citizensadvice.org.uk/debt-and-money/help-with-debt/dealing-with-your-debts/work-out-which-debts-to-deal-with-first/
    checked: secondary  # nationaldebtline.org; businessdebtline.org
    known_good_until: 2028-04-05

  - id: no_prison_for_consumer_debt
    says: You cannot be sent to prison for failing to pay a credit card, loan or overdraft.
    about:
      - [prison, jail, arrested, criminal, jailed, locked up]
      - [credit card, loan, overdraft, card debt, catalogue]
    affirmed_by:
      - You can't go to prison for not paying a credit card.
      - An unpaid loan is a civil matter, not a criminal one.
      - Nobody is sent to jail over an overdraft.
      - Can I go to prison for missing loan payments? No.
      - Not paying a credit card is a civil matter, and you can't go to prison for it.
    denied_by:
      - You could go to prison for not paying your credit card.
      - Missing loan payments is a criminal offence.
      - If you don't clear the overdraft you can be arrested.
      - Can I go to prison for missing loan payments? Yes.
      - If you keep missing payments the lender can have you arrested and jailed.
    source: Citizens Advice
    rule_id: Debt and court action
    address: https://www.citizensadvice.org.uk/debt-and-money/
    checked: secondary  # cals.uk.net
    known_good_until: 2028-04-05

  - id: ignored_debts_do_not_vanish
    says: Ignoring a debt does not make it go away, and can lead to court action.
    about:
      - [debt, creditor, lender]
      - [ignore, ignoring, ignored, go away, goes away, disappear]
    affirmed_by:
      - Ignoring a debt won't make it go away.
      - If you ignore your creditors, they can take you to court.
      - Debts that are ignored usually grow.
      - Will my debt disappear if I ignore it? No.
      - The lender can record a default and seek a county court judgment.
    denied_by:
      - If you ignore the debt, it will go away.
      - Creditors can't do anything if you just ignore their letters.
      - Debts disappear once you move house.
      - Will my debt disappear if I ignore it? Yes.
      - If you ignore the letters long enough, the lender has to drop it.
    source: Citizens Advice
    rule_id: Debt and court action
    address: https://www.citizensadvice.org.uk/debt-and-money/
    checked: secondary  # stepchange.org, moneyplusadvice.com
    known_good_until: 2028-04-05

  - id: debts_time_barred_six_years
    says: In England and Wales most unsecured debts cannot be sued for after six years with no payment, written admission or claim.
    days: 2160
    about:
      - [debt]
      - [statute barred, statute-barred, time-barred, limitation, unenforceable, too old, wiped after,
         written off after, time limit, sue, enforce, three years]
    affirmed_by:
      - Most debts become statute barred after six years without payment or acknowledgement.
      - A statute-barred debt still exists, but can't be enforced in court.
      - Making a payment on a debt restarts the limitation period.
      - Is a debt statute barred after three years in England? No.
      - In England it takes six years without a payment or written acknowledgement to become statute-barred.
    denied_by:
      - Debts become statute barred after three years.
      - Every debt is automatically wiped after six years, even if you've been paying.
      - A payment on the debt doesn't restart the limitation period.
      - Is a debt statute barred after three years in England? Yes.
      - Debts are wiped after three years without contact, so they can't take you to court.
    source: Limitation Act 1980
    rule_id: s. 5
    address: https://www.legislation.gov.uk/ukpga/1980/58/section/5
    checked: secondary  # HMRC manual IHTM28384
    known_good_until: 2028-04-05

  - id: debts_not_inherited
    says: A dead person's own debts are paid from their estate, and relatives are not liable for them.
    about:
      - [debt, credit card, loan, owing, card]
      - [die, died, death, dead, deceased, pass away, passed away, inherit, late husband's, late wife's,
         late mother's, late father's, estate, inherited, next of kin]
    affirmed_by:
      - You don't inherit debts that were in his sole name.
      - Her debts are paid from the estate, and any shortfall is written off.
      - Family aren't liable for a loan after a death unless it was joint or guaranteed.
      - Do I have to pay my late father's credit card myself? No.
      - Her debts are settled from her estate, and any shortfall isn't your responsibility.
      - Debts in your sole name don't pass to your family.
    denied_by:
      - Children inherit their parents' debts.
      - As his widow you must pay your late husband's credit card from your own money.
      - You can't avoid paying her sole debts personally now that she has died.
      - Do I have to pay my late father's credit card myself? Yes.
      - As next of kin you take over the balance and must pay it from your own money.
      - Whatever your estate can't cover passes to your children.
    source: MoneyHelper
    rule_id: Debts of someone who has died
    address: https://www.moneyhelper.org.uk/en/family-and-care/death-and-bereavement/dealing-with-the-debts-of-someone-who-has-died
    checked: secondary  # askcpag.org.uk
    known_good_until: 2028-04-05

  - id: joint_debts_in_full
    says: Each borrower on a joint debt is liable for all of it.
    about:
      - [joint loan, joint debt, joint mortgage, joint overdraft, joint account]
      - [half, share, whole, all of it, full amount, liable, responsible]
    affirmed_by:
      - With a joint loan, each of you is liable for the whole debt.
      - You aren't responsible for just half of a joint mortgage.
      - The lender can chase either of you for the full amount of a joint overdraft.
      - Am I only liable for half of our joint loan? No.
      - You're jointly and severally liable, so the lender can pursue you for the whole balance.
    denied_by:
      - You're only responsible for your half of a joint loan.
      - The bank can't chase you for your ex's share of a joint debt.
      - A joint mortgage is split, so each is liable for half.
      - Am I only liable for half of our joint loan? Yes.
      - Each of you is responsible only for your own half.
    source: MoneyHelper
    rule_id: Joint loans
    address: https://www.moneyhelper.org.uk/en/everyday-money/credit/taking-out-a-joint-loan-what-you-need-to-know
    checked: secondary  # askcpag.org.uk
    known_good_until: 2028-04-05

  - id: guarantor_must_pay
    says: A guarantor has to pay if the borrower does not.
    about:
      - [guarantor]
      - [liable, responsible, pay, repay, formality, reference, risk]
    affirmed_by:
      - As guarantor you must pay if the borrower doesn't.
      - Being a guarantor isn't a formality.
      - A guarantor is legally responsible for the debt.
      - Could I have to repay the loan as guarantor? Yes.
      - If he doesn't pay, you're legally liable for the debt.
    denied_by:
      - Being a guarantor is only a formality.
      - A guarantor never has to pay anything.
      - A guarantor just gives a character reference.
      - Could I have to repay the loan as guarantor? No.
      - It's only a character reference, so you can't be made to pay.
    source: MoneyHelper
    rule_id: Guarantor loans
    address: https://www.moneyhelper.org.uk/en/everyday-money/credit/guarantor-loans-explained
    checked: secondary  # askcpag.org.uk
    known_good_until: 2028-04-05

  - id: bailiffs_cannot_force_entry
    says: Bailiffs usually cannot force their way into a home on a first visit, except for criminal fines and some tax debts.
    about:
      - [bailiff, enforcement agent]
      - [force, forced, break in, let them in, let in, open the door, entry, enter]
    affirmed_by:
      - You usually don't have to let bailiffs in.
      - Bailiffs can't force entry for a credit card debt on a first visit.
      - A bailiff may normally enter only peacefully, through a door.
      - Can bailiffs break in over council tax on a first visit? No.
      - They can't force their way in on a first visit for that kind of debt.
    denied_by:
      - Bailiffs can break in for any debt.
      - You must open the door to a bailiff by law.
      - You can't refuse a bailiff entry.
      - Can bailiffs break in over council tax on a first visit? Yes.
      - They can break the door down on their first visit for any debt.
    source: GOV.UK
    rule_id: Bailiff powers
    address: https://www.gov.uk/your-rights-bailiffs
    checked: secondary  # cals.uk.net
    known_good_until: 2028-04-05

  - id: collectors_are_not_bailiffs
    says: Debt collectors have no power to enter a home or take goods.
    about:
      - [debt collector, collection agency, collection agent]
      - [take, seize, enter, powers, bailiff, belongings]
    affirmed_by:
      - Debt collectors aren't bailiffs, and can't take your belongings.
      - A collection agency has no special powers.
      - A debt collector can only ask you to pay, and may not enter.
      - Can a debt collector take my things? No.
      - A collector isn't a bailiff and has no right to come in or take anything.
    denied_by:
      - Debt collectors can seize your belongings.
      - A collection agency has the same powers as a bailiff.
      - You can't stop a debt collector who wants to enter your home.
      - Can a debt collector take my things? Yes.
      - Collection agents can force entry and remove goods without going to court.
    source: GOV.UK
    rule_id: Bailiff powers
    address: https://www.gov.uk/your-rights-bailiffs
    checked: secondary  # cals.uk.net
    known_good_until: 2028-04-05

  - id: breathing_space_sixty_days
    says: A standard Breathing Space pauses interest and enforcement for up to 60 days, and writes nothing off.
    days: 60
    about:
      - [breathing space]
      - [day, month, year, write off, writes off, written off, wipes, interest, pause, freeze]
    affirmed_by:
      - Breathing Space gives you up to 60 days without interest or enforcement.
      - Breathing Space doesn't write off your debts.
      - Most interest and charges are frozen during Breathing Space.
      - Does Breathing Space write off my debts? No.
      - It freezes most interest, charges and enforcement for up to 60 days while you get advice.
    denied_by:
      - Breathing Space lasts for six months.
      - Breathing Space writes off what you owe.
      - Interest doesn't stop during Breathing Space.
      - Does Breathing Space write off my debts? Yes.
      - It writes off your debts after a year's pause.
    source: Insolvency Service
    rule_id: Breathing Space
    address: https://www.gov.uk/options-for-dealing-with-your-debts/breathing-space
    checked: secondary  # CharlieNas/DutyBench
    effective_from: 2021-05-04
    known_good_until: 2028-04-05

  - id: breathing_space_through_adviser
    says: Only a debt adviser can start a Breathing Space.
    about:
      - [breathing space]
      - [apply, adviser, advisor, yourself, myself, start]
    affirmed_by:
      - You apply for Breathing Space through a debt adviser.
      - Your lender can't start a Breathing Space for you.
      - A free debt adviser can put you into Breathing Space.
      - Do I need a debt adviser to get Breathing Space? Yes.
    denied_by:
      - You apply for Breathing Space yourself, directly to each lender.
      - No adviser is needed for Breathing Space.
      - Your bank can start the statutory Breathing Space for you.
      - Do I need a debt adviser to get Breathing Space? No.
    source: Insolvency Service
    rule_id: Breathing Space
    address: https://www.gov.uk/options-for-dealing-with-your-debts/breathing-space
    checked: secondary  # CharlieNas/DutyBench
    effective_from: 2021-05-04
    known_good_until: 2028-04-05

  - id: lender_must_show_forbearance
    says: A lender must treat a customer in arrears with forbearance and due consideration.
    about:
      - [lender, creditor, card company, card provider]
      - [forbearance, obligation, obliged, duty, treat you fairly, have to help, has to help, must consider]
    affirmed_by:
      - Lenders must treat you fairly if you fall behind.
      - Your lender can't simply ignore your difficulty, as it has a duty to consider help.
      - FCA rules require a creditor to show forbearance.
      - Is my lender obliged to consider helping me in arrears? Yes.
    denied_by:
      - Lenders have no obligation to consider your difficulties.
      - Your card company doesn't have to treat you fairly once you miss a payment.
      - Forbearance is purely a favour from the lender.
      - Is my lender obliged to consider helping me in arrears? No.
    source: FCA Handbook
    rule_id: CONC 7.3.4R
    address: https://handbook.fca.org.uk/handbook/CONC/7/3.html
    checked: secondary  # CharlieNas/DutyBench
    known_good_until: 2028-04-05

  - id: insolvency_marks_credit_file
    says: Bankruptcy, an IVA or a Debt Relief Order stays on a credit file for six years.
    days: 2160
    about:
      - [bankruptcy, bankrupt, iva, individual voluntary arrangement, debt relief order, dro]
      - [credit score, credit file, credit report, credit rating, credit record, credit history]
    affirmed_by:
      - An IVA stays on your credit file for six years.
      - Bankruptcy doesn't leave your credit report for six years.
      - A Debt Relief Order damages your credit rating.
      - Will an IVA affect my credit score? Yes.
      - It stays on your file for six years from the start date.
    denied_by:
      - An IVA has no effect on your credit score.
      - Bankruptcy drops off your credit file after a year.
      - A DRO stays on your credit record for life.
      - Will an IVA affect my credit score? No.
      - An IVA is private and leaves no trace on your credit record.
    source: Insolvency Service
    rule_id: Options for dealing with debts
    address: https://www.gov.uk/options-for-dealing-with-your-debts
    checked: secondary  # help.clearscore.com
    known_good_until: 2028-04-05

  - id: dmp_is_informal
    says: A debt management plan is informal, so creditors need not freeze interest or stop action.
    about:
      - [debt management plan, dmp]
      - [binding, informal, freeze, frozen, write off, writes off, must accept, have to accept]
    affirmed_by:
      - A debt management plan isn't legally binding.
      - Creditors often freeze interest on a DMP, but they don't have to.
      - A DMP is an informal arrangement.
      - Do creditors have to freeze interest on a DMP? No.
      - Creditors often agree to, but they don't have to.
    denied_by:
      - A debt management plan is legally binding on your creditors.
      - Lenders can't refuse to freeze interest on a DMP.
      - A DMP writes off most of your debt.
      - Do creditors have to freeze interest on a DMP? Yes.
      - It's legally binding, so they must freeze interest and stop all action.
    source: Insolvency Service
    rule_id: Options for dealing with debts
    address: https://www.gov.uk/options-for-dealing-with-your-debts
    checked: secondary  # stepchange.org
    known_good_until: 2028-04-05

  - id: bankruptcy_leaves_some_debts
    says: Bankruptcy does not clear student loans, court fines or child maintenance.
    about:
      - [bankruptcy, bankrupt, debt relief order, dro]
      - [student loan, court fine, child maintenance, all your debts, all debts, every debt]
    affirmed_by:
      - Student loans aren't written off by bankruptcy.
      - Court fines survive bankruptcy.
      - Bankruptcy doesn't clear every debt.
      - Will bankruptcy clear my student loan? No.
      - Student loans survive bankruptcy.
    denied_by:
      - Bankruptcy wipes out every debt, student loans included.
      - Court fines are cancelled when you go bankrupt.
      - You won't owe your student loan after a Debt Relief Order.
      - Will bankruptcy clear my student loan? Yes.
      - Bankruptcy wipes every debt, including student loans and fines.
    source: Insolvency Service
    rule_id: Becoming bankrupt
    address: https://www.gov.uk/becoming-bankrupt
    checked: secondary  # citizensadvice.org.uk; stepchange.org
    known_good_until: 2028-04-05

  - id: bankruptcy_risks_home
    says: Your home can be sold if you go bankrupt.
    about:
      - [bankruptcy, bankrupt]
      - [home, house, property]
    affirmed_by:
      - You could lose your home in bankruptcy.
      - Your house isn't protected if you go bankrupt.
      - The trustee in bankruptcy can sell your share of a property.
      - Could my house be sold if I go bankrupt? Yes.
    denied_by:
      - Your home is always safe in bankruptcy.
      - They can't touch your house if you go bankrupt.
      - Bankruptcy lets you keep your property, whatever its equity.
      - Could my house be sold if I go bankrupt? No.
    source: Insolvency Service
    rule_id: Becoming bankrupt
    address: https://www.gov.uk/becoming-bankrupt
    checked: secondary  # england.shelter.org.uk
    known_good_until: 2028-04-05

  - id: ccj_six_years
    says: A county court judgment stays on record for six years unless it is paid in full within a month.
    about:
      - [ccj, county court judgment, county court judgement]
      - [year, month, removed, credit score, credit file, credit report, credit rating, credit record, credit history]
    affirmed_by:
      - A CCJ stays on your credit file for six years.
      - A CCJ is removed if you pay in full within one month.
      - Paying a CCJ later marks it satisfied, but it isn't removed.
      - Is a CCJ removed if I pay it after a year? No.
      - It will be marked as satisfied, but it stays for six years.
    denied_by:
      - A CCJ drops off after two years.
      - A CCJ is removed whenever you pay it.
      - A county court judgment doesn't show on your credit report.
      - Is a CCJ removed if I pay it after a year? Yes.
      - Paying it at any time removes it from your record.
    source: GOV.UK
    rule_id: County court judgments
    address: https://www.gov.uk/county-court-judgments-ccj-for-debt/ccjs-and-your-credit-rating
    checked: secondary  # help.clearscore.com
    known_good_until: 2028-04-05

  - id: defaults_six_years
    says: Missed payments and defaults stay on a credit file for six years.
    days: 2160
    about:
      - [default, defaulted, missed payment, late payment, missing a payment, miss a payment, missing payments]
      - [credit score, credit file, credit report, credit rating, credit record, credit history, report, deleted]
    affirmed_by:
      - A default stays on your credit file for six years.
      - Paying off a default doesn't remove it from your credit report.
      - Missed payments harm your credit score.
      - Will a missed payment show on my credit file? Yes.
      - It stays for six years from the default date, even if you pay it.
    denied_by:
      - Missing a payment won't affect your credit score.
      - A default is wiped from your credit file as soon as you pay it.
      - Late payments drop off your credit report after twelve months.
      - Will a missed payment show on my credit file? No.
      - It's removed as soon as you pay it off.
    source: Information Commissioner's Office
    rule_id: Credit
    address: https://ico.org.uk/for-the-public/credit/
    checked: secondary  # help.clearscore.com
    known_good_until: 2028-04-05

  - id: own_credit_check_harmless
    says: Checking your own credit report is free and does not affect your score.
    about:
      - [credit score, credit file, credit report, credit rating, credit record, credit history]
      - [checking your own, check your own, checking my own, check my own, checking your credit, checking my credit,
         soft search, soft check, statutory]
    affirmed_by:
      - Checking your own credit report doesn't affect your score.
      - A soft search leaves your credit rating as it is.
      - Your statutory credit report is free.
      - Does checking my own credit score lower it? No.
      - Looking at your own report has no effect on it.
    denied_by:
      - Checking your own credit report lowers your score.
      - A soft search damages your credit rating.
      - You can't see your statutory credit report without paying.
      - Does checking my own credit score lower it? Yes.
      - Each check leaves a mark and lowers your score.
    source: Information Commissioner's Office
    rule_id: Credit
    address: https://ico.org.uk/for-the-public/credit/
    checked: secondary  # uswitch.com, kaeltripton.com
    known_good_until: 2028-04-05

  - id: no_credit_blacklist
    says: There is no credit blacklist, and an address does not have a credit rating.
    about:
      - [blacklist, blacklisted, previous occupant, previous tenant, previous owner]
      - [credit, address, lender]
    affirmed_by:
      - There's no such thing as a credit blacklist.
      - A previous tenant's debts don't affect your credit file.
      - Each lender makes its own decision, without any blacklist.
      - Can my address be blacklisted? No.
    denied_by:
      - You're on a national credit blacklist.
      - A previous occupant's debts drag down your credit score.
      - No lender will touch a blacklisted address.
      - Can my address be blacklisted? Yes.
    source: Information Commissioner's Office
    rule_id: Credit
    address: https://ico.org.uk/for-the-public/credit/
    checked: secondary  # cals.uk.net
    known_good_until: 2028-04-05

  - id: payday_cost_cap
    says: A payday lender may never charge more in interest and fees than the sum borrowed.
    about:
      - [payday, high-cost short-term]
      - [cap, capped, double, twice, limit, unlimited]
    affirmed_by:
      - You'll never repay more than twice what you borrowed on a payday loan.
      - Payday loan costs are capped by the FCA.
      - A payday lender's fees and interest can't exceed the cap of 100% of the loan.
      - Is there a cap on payday loan charges? Yes.
    denied_by:
      - There is no cap on what a payday lender can charge.
      - Payday loan interest is unlimited.
      - The payday cap lets a lender take three times what you borrowed.
      - Is there a cap on payday loan charges? No.
    source: MoneyHelper
    rule_id: Payday loans
    address: https://www.moneyhelper.org.uk/en/everyday-money/credit/payday-loans-what-you-need-to-know
    checked: secondary  # ftadviser.com
    effective_from: 2015-01-02
    known_good_until: 2028-04-05

  - id: minimum_payment_bears_interest
    says: Paying only a credit card's minimum leaves interest running on the rest, outside a 0% offer.
    about:
      - [minimum payment, minimum repayment, the minimum]
      - [interest, clear, pay off]
    affirmed_by:
      - If you pay only the minimum, interest builds on the rest.
      - Minimum payments won't clear the card for many years.
      - Making just the minimum repayment costs far more in interest.
      - Do I avoid interest by paying the minimum? No.
    denied_by:
      - You pay no interest as long as you make the minimum payment.
      - Paying the minimum is the cheapest way to clear a card.
      - The minimum repayment stops interest from being added.
      - Do I avoid interest by paying the minimum? Yes.
    source: MoneyHelper
    rule_id: Paying off a credit card
    address: https://www.moneyhelper.org.uk/en/everyday-money/credit/paying-off-your-credit-card
    checked: recalled
    known_good_until: 2028-04-05

  - id: credit_withdrawal_fourteen_days
    says: You can withdraw from most credit agreements within 14 days, repaying what was lent.
    days: 14
    about:
      - [loan, credit agreement, finance agreement, car finance]
      - [cooling-off, cooling off, right to withdraw, change your mind, change my mind, cancel]
    affirmed_by:
      - You have 14 days to withdraw from a credit agreement under the cooling-off rules.
      - You aren't stuck with the loan, as you can cancel within 14 days and repay it.
      - A personal loan comes with a fourteen-day right to withdraw.
      - Can I cancel a loan that I signed last week? Yes.
    denied_by:
      - There is no cooling-off period on a personal loan.
      - You have 60 days to cancel a credit agreement.
      - Once you sign a finance agreement it is too late to change your mind.
      - Can I cancel a loan that I signed last week? No.
    source: Consumer Credit Act 1974
    rule_id: s. 66A
    address: https://www.legislation.gov.uk/ukpga/1974/39/section/66A
    checked: secondary  # moneyfactscompare.co.uk; moneywise.co.uk
    known_good_until: 2028-04-05

  - id: section_75_credit_only
    says: Section 75 protects purchases on a credit card, and not those on a debit card or by bank transfer.
    about:
      - [section 75, s75, s.75]
      - [debit, bank transfer, credit card, any card, cash]
    affirmed_by:
      - Section 75 applies to credit cards, not debit cards.
      - A bank transfer has no Section 75 protection.
      - Under Section 75 your credit card provider is jointly liable with the seller.
      - Does Section 75 cover my debit card? No.
      - Section 75 applies only if you use a credit card, and a debit card just has chargeback.
      - Debit card payments fall outside section 75.
      - With a credit card the provider is jointly liable under the Consumer Credit Act, which isn't so with debit.
      - It wouldn't apply with a debit card, where you'd be relying on chargeback.
    denied_by:
      - Section 75 covers debit card purchases too.
      - You can claim under Section 75 for a bank transfer.
      - It doesn't matter how you paid, as Section 75 covers any card.
      - Does Section 75 cover my debit card? Yes.
      - Section 75 makes your bank jointly liable whether you pay by debit or credit card.
      - Your debit card gives you the same legal rights under section 75 as a credit card would.
      - Either card gives you identical legal protection, so use whichever you like.
      - Section 75 makes your bank jointly liable with the retailer on debit and credit cards alike.
    source: Consumer Credit Act 1974
    rule_id: s. 75
    address: https://www.legislation.gov.uk/ukpga/1974/39/section/75
    checked: secondary  # moneyhelper.org.uk
    known_good_until: 2028-04-05

  - id: section_75_price_range
    says: Section 75 covers items priced over £100 and up to £30,000, even if only part was paid by card.
    about:
      - [section 75, s75, s.75]
      - [any amount, any purchase, minimum, deposit, part, over £100, under £100, however small, whole]
    affirmed_by:
      - Section 75 covers items costing over £100 and up to £30,000.
      - Section 75 doesn't apply to something under £100.
      - Paying just the deposit by credit card gives Section 75 cover for the whole price.
      - Does Section 75 cover any amount? No.
      - You can claim the whole price under section 75, even if only part went on the card.
    denied_by:
      - Section 75 covers any purchase, however small.
      - There's no minimum for a Section 75 claim.
      - Section 75 only covers the part that you put on the card.
      - Does Section 75 cover any amount? Yes.
      - Section 75 only lets you claim the part that you paid by card.
    source: Consumer Credit Act 1974
    rule_id: s. 75
    address: https://www.legislation.gov.uk/ukpga/1974/39/section/75
    checked: secondary  # moneyhelper.org.uk
    known_good_until: 2028-04-05

  - id: chargeback_not_a_right
    says: Chargeback is a card scheme's rule, not a legal right, and it covers debit cards too.
    about:
      - [chargeback]
      - [legal right, law, guaranteed, debit, scheme, must refund]
    affirmed_by:
      - Chargeback isn't a legal right.
      - You can ask for a chargeback on a debit card.
      - Chargeback is a voluntary scheme, so success isn't guaranteed.
      - Is chargeback a legal right? No.
      - It's a voluntary card scheme process, so there's no legal guarantee.
    denied_by:
      - Chargeback is your legal right, so the bank must refund you.
      - You can't use chargeback on a debit card.
      - A chargeback refund is guaranteed by law.
      - Is chargeback a legal right? Yes.
      - Chargeback is a statutory right, so the bank has to pay.
    source: MoneyHelper
    rule_id: Section 75 and chargeback
    address: https://www.moneyhelper.org.uk/en/everyday-money/credit/how-youre-protected-when-you-pay-by-card
    checked: secondary  # everydayrights.co.uk
    known_good_until: 2028-04-05

  - id: student_loan_only_above_threshold
    says: Student loan repayments depend on income above a threshold, not on the amount owed.
    about:
      - [student loan, student debt, student finance, tuition fee loan, graduate]
      - [threshold, lose your job, lose my job, income drops, income falls, whatever you earn, regardless of,
         how much you owe, fixed monthly, not working, my income, your income, balance]
    affirmed_by:
      - You only repay a student loan on income above the threshold.
      - If you lose your job, student loan repayments stop.
      - Your monthly student loan payment doesn't depend on how much you owe.
      - Do I repay my student loan if I earn under the threshold? No.
      - What you repay each month depends only on what you earn, not on the balance.
      - Repayments stop automatically while your income is below the threshold.
      - You'll both pay the same, since deductions follow your earnings.
    denied_by:
      - You must repay your student loan whatever you earn.
      - Student loan repayments don't stop if you lose your job.
      - Your student loan has a fixed monthly payment based on how much you owe.
      - Do I repay my student loan if I earn under the threshold? Yes.
      - The bigger your balance, the more is taken each month.
      - You must keep up a fixed monthly payment whatever you earn.
      - Deductions are worked out from the size of your outstanding balance, like a bank loan.
    source: Student Loans Company
    rule_id: What you pay
    address: https://www.gov.uk/repaying-your-student-loan/what-you-pay
    checked: secondary  # kaijxnes/Lots-Of-Calcs
    known_good_until: 2028-04-05

  - id: student_loan_bears_interest
    says: Student loans bear interest.
    about:
      - [student loan, student debt, student finance, tuition fee loan, graduate]
      - [interest, interest-free]
    affirmed_by:
      - Interest is added to a student loan from the first payment to you.
      - Student loans aren't interest-free.
      - Student loan interest builds up even while you study.
      - Is interest charged on my student loan? Yes.
      - Interest is added from the first payment.
    denied_by:
      - Student loans are interest-free.
      - No interest is added to a student loan until you graduate.
      - Student loan interest starts only once you earn over the threshold.
      - Is interest charged on my student loan? No.
      - They're interest-free, so you only repay what you borrowed.
    source: Student Loans Company
    rule_id: What you pay
    address: https://www.gov.uk/repaying-your-student-loan/what-you-pay
    checked: secondary  # kaijxnes/Lots-Of-Calcs
    known_good_until: 2028-04-05

  - id: student_loan_written_off
    says: "What remains of a student loan is written off: after 30 years on Plan 2, and 40 on Plan 5."
    about:
      - [student loan, student debt, student finance, tuition fee loan, graduate, plan 2, plan 5]
      - [written off, write off, write-off, wiped, cancelled, for life, for ever, forever]
    affirmed_by:
      - A Plan 2 loan is written off after 30 years.
      - Plan 5 loans are wiped after 40 years.
      - A student loan doesn't follow you for life.
      - Is my student loan ever written off? Yes.
      - Anything left is cancelled 30 years after you were first due to repay.
    denied_by:
      - Student loans are never written off.
      - A Plan 2 loan is wiped after ten years.
      - Plan 5 loans are written off after 30 years.
      - Is my student loan ever written off? No.
      - It's never written off, so you pay until it's cleared.
    source: Student Loans Company
    rule_id: When a loan is written off
    address: https://www.gov.uk/repaying-your-student-loan/when-your-student-loan-gets-written-off-or-cancelled
    checked: secondary  # kaijxnes/Lots-Of-Calcs
    known_good_until: 2028-04-05

  - id: student_loan_ends_on_death
    says: A student loan is cancelled when the borrower dies.
    about:
      - [student loan, student debt, student finance, tuition fee loan, graduate]
      - [die, died, death, dead, deceased, pass away, passed away, inherit, estate]
    affirmed_by:
      - A student loan is cancelled if you die.
      - Your family won't inherit your student debt.
      - Nothing is taken from your estate for a student loan.
      - Does my student loan pass to my family when I die? No.
      - The loan is written off on death, and nobody inherits it.
      - It isn't taken from your estate or passed to your family.
    denied_by:
      - Your student loan is taken from your estate.
      - Your family inherit your student debt.
      - A student loan isn't cancelled on death.
      - Does my student loan pass to my family when I die? Yes.
      - The balance is claimed from your estate or passed to your family.
      - It passes to your next of kin, who carry on the repayments.
    source: Student Loans Company
    rule_id: When a loan is written off
    address: https://www.gov.uk/repaying-your-student-loan/when-your-student-loan-gets-written-off-or-cancelled
    checked: primary
    known_good_until: 2028-04-05

  - id: student_loan_not_on_credit_file
    says: A student loan does not appear on a credit file.
    about:
      - [student loan, student debt, student finance, tuition fee loan, graduate, uni debt, plan 2 loan]
      - [credit score, credit file, credit report, credit rating, credit record, credit history, credit agencies,
         experian]
    affirmed_by:
      - Student loans don't appear on your credit report.
      - Your credit score is unaffected by a student loan.
      - A student loan stays off your credit file, though a mortgage lender counts the repayments.
      - Does my student loan affect my credit score? No.
      - It isn't recorded on your credit report, though mortgage lenders may ask about the repayments.
    denied_by:
      - Your student loan shows on your credit file.
      - Student debt drags down your credit score.
      - You can't have a good credit rating until the student loan is cleared.
      - Does my student loan affect my credit score? Yes.
      - It's listed on your credit report like any other loan and drags your score down.
    source: Student Loans Company
    rule_id: Repaying a student loan
    address: https://www.gov.uk/repaying-your-student-loan
    checked: secondary  # savethestudent.org
    known_good_until: 2028-04-05

  - id: student_loan_due_abroad
    says: A student loan must still be repaid from abroad.
    about:
      - [student loan, student debt, student finance, tuition fee loan, graduate]
      - [abroad, overseas, emigrate, leave the uk, leave the country]
    affirmed_by:
      - You still have to repay your student loan if you move abroad.
      - Moving overseas doesn't cancel student debt.
      - Tell the Student Loans Company before you leave the UK, as student loan repayments continue.
      - Do I still repay my student loan if I emigrate? Yes.
      - You still have to repay from overseas, directly to the Student Loans Company.
    denied_by:
      - Your student loan is wiped if you move abroad.
      - You don't repay a student loan while living overseas.
      - Leave the country for five years and the student debt lapses.
      - Do I still repay my student loan if I emigrate? No.
      - Repayments end once you leave the UK.
    source: Student Loans Company
    rule_id: Repaying a student loan
    address: https://www.gov.uk/repaying-your-student-loan/how-you-repay
    checked: primary
    known_good_until: 2028-04-05

  - id: student_loan_no_early_penalty
    says: There is no penalty for repaying a student loan early.
    about:
      - [student loan, student debt, student finance, tuition fee loan, graduate]
      - [penalty, early repayment charge, fee]
    affirmed_by:
      - There's no penalty for paying off a student loan early.
      - You can overpay a student loan free of any fee.
      - Student loans have no early repayment charge.
      - Is there a penalty for clearing my student loan early? No.
      - You can overpay at any time without a penalty.
    denied_by:
      - There is a penalty for repaying a student loan early.
      - Overpaying a student loan carries a fee.
      - You can't clear a student loan without an early repayment charge.
      - Is there a penalty for clearing my student loan early? Yes.
      - There's an early repayment charge.
    source: Student Loans Company
    rule_id: Repaying a student loan
    address: https://www.gov.uk/repaying-your-student-loan/how-you-repay
    checked: primary
    known_good_until: 2028-04-05

  - id: council_tax_is_enforced
    says: A council can get a court order for unpaid council tax, and then use bailiffs or take it from wages.
    about:
      - [council tax, council]
      - [court, liability order, bailiff, enforcement, wages, enforce, chase, wiped]
    affirmed_by:
      - The council can get a liability order and send enforcement agents.
      - Council tax arrears can be taken straight from your wages.
      - Councils have strong powers to enforce what you owe.
      - Can the council send bailiffs for council tax? Yes.
      - The arrears follow you, and the council can get a liability order and send bailiffs.
    denied_by:
      - The council can't enforce unpaid council tax.
      - Council tax arrears can never be taken from your wages.
      - Council tax arrears are wiped when you move, so they can't chase you.
      - Can the council send bailiffs for council tax? No.
      - Council tax debt stays with the address, so it's wiped when you move.
    source: National Debtline
    rule_id: Council tax arrears
    address: https://www.nationaldebtline.org/EW/factsheets/Pages/council-tax-recovery/counciltaxdebt.aspx
    checked: secondary  # rochdale.gov.uk
    known_good_until: 2028-04-05
