# Facts in words: ISAs. The wordings are model-written.
facts_in_words:
  - id: isa_allowance_not_carried_forward
    says: Unused ISA allowance cannot be carried forward to a later tax year.
    about:
      - [isa]
      - [unused, carry, carried, roll, rolled, rollover, lose it, lost, last year, last year's, next year, reset,
         didn't use, expire, catch up, leftover, added on, wasted, haven't used]
    affirmed_by:
      - The ISA allowance is use it or lose it.
      - Whatever ISA allowance you didn't use last year has gone.
      - You can't roll leftover ISA allowance into next year.
      - Can I carry forward my unused ISA allowance? No.
      - Each April the allowance resets, and anything you hadn't used by then is gone for good.
      - It expires at the end of the tax year, and you start again with a fresh allowance.
      - Earlier years' allowances can't be reclaimed, so only the current one is open to you.
      - Sadly it has, as the allowance is use it or lose it each tax year.
      - Any of this year's allowance that's unused on 5 April is lost.
    denied_by:
      - Unused ISA allowance rolls over, so you can add it to this year's.
      - You can catch up on the ISA allowance that you missed in earlier years.
      - Last year's ISA allowance isn't lost, and you can still pay it in.
      - Can I carry forward my unused ISA allowance? Yes.
      - It simply rolls into the following year, so nothing is wasted.
      - You can go back and mop up the unused amounts, because they build up from year to year.
      - Nothing's wasted, because whatever you didn't use rolls into the next year and sits on top of the new allowance.
      - Any allowance left on 5 April carries into next year, so you'd have two years' worth available.
    source: HM Revenue & Customs
    rule_id: How ISAs work
    address: https://www.gov.uk/individual-savings-accounts/how-isas-work
    checked: secondary  # fidelity.co.uk
    known_good_until: 2028-04-05

  - id: isa_allowance_is_shared
    says: One yearly allowance covers all of a person's adult ISAs together.
    about:
      - [isa]
      - [each isa, per isa, each type, per account, each provider, per provider, across, combined, separate allowance,
         own allowance, in each, into each, split, shared, separate limit, each kind]
    affirmed_by:
      - The allowance is shared across all your ISAs.
      - You don't get a separate allowance for each ISA.
      - You can split one allowance between a cash ISA and a stocks and shares ISA.
      - Do I get the full allowance for each ISA? No.
      - The limit belongs to you rather than to the account, so both draw on the same one.
      - Anything you've paid into any ISA since 6 April counts towards the same allowance.
    denied_by:
      - Each ISA has its own allowance.
      - You can put the full amount into each type of ISA every year.
      - The ISA limit isn't shared, as it applies per provider.
      - Do I get the full allowance for each ISA? Yes.
      - The limit applies provider by provider, so a second bank gives you a fresh one.
      - What you paid in elsewhere is irrelevant, since every provider gives you a full allowance.
    source: HM Revenue & Customs
    rule_id: How ISAs work
    address: https://www.gov.uk/individual-savings-accounts/how-isas-work
    checked: secondary  # nerdwallet.com/uk
    known_good_until: 2028-04-05

  - id: isa_several_of_one_type
    says: An adult may pay into several cash ISAs, or several stocks and shares ISAs, in one tax year.
    about:
      - [cash isa, shares isa, same type, each type, one isa]
      - [more than one, several, multiple, two, second, only one, only pay into one, only open one, as many,
         one cash isa, one of each]
    affirmed_by:
      - You can pay into more than one cash ISA in the same tax year.
      - You're no longer limited to only one ISA of each type.
      - Since April 2024 you may hold and fund several ISAs of the same type.
      - Can I pay into two cash ISAs this year? Yes.
      - The one-of-each-type rule ended in April 2024, so you're free to fund a second cash ISA.
      - You can pay into as many as you like, provided the total stays within your allowance.
    denied_by:
      - You can only pay into one cash ISA each tax year.
      - Paying into two ISAs of the same type in a year breaks HMRC's rules.
      - You aren't allowed a second stocks and shares ISA until next April.
      - Can I pay into two cash ISAs this year? No.
      - HMRC only lets you subscribe to a single cash ISA per tax year, so you'd have to wait until April.
      - New money can go to just one provider each year, and a second account would be voided.
    source: HM Revenue & Customs
    rule_id: How ISAs work
    address: https://www.gov.uk/individual-savings-accounts/how-isas-work
    checked: secondary  # comparebanks.co.uk
    effective_from: 2024-04-06
    known_good_until: 2028-04-05

  - id: isa_free_of_income_tax_and_cgt
    says: Interest, dividends and gains in an ISA are free of UK income tax and capital gains tax.
    about:
      - [isa]
      - [tax-free, tax free, taxed, taxable, income tax, capital gains, cgt, dividend tax, pay tax, no tax,
         free of tax, profit, gain]
    affirmed_by:
      - Interest and gains inside an ISA are tax-free.
      - You pay no capital gains tax on investments held in an ISA.
      - Withdrawals from an ISA aren't taxed.
      - Do I pay tax on my ISA interest? No.
      - There's no capital gains tax on anything sold inside an ISA, however large the profit.
      - Withdrawals are tax-free, and so are the interest and dividends earned along the way.
      - Dividends and gains inside an ISA are ignored altogether for tax.
    denied_by:
      - ISA withdrawals are taxed as income.
      - You pay capital gains tax when you sell funds inside an ISA.
      - Dividends in an ISA aren't tax-free.
      - Do I pay tax on my ISA interest? Yes.
      - Profits above the annual exemption are taxed when you sell, even inside the ISA.
      - What you take out is added to your income for the year and taxed at your usual rate.
      - The ISA shelters dividends but not profits, so gains on a sale are liable to capital gains tax.
    source: HM Revenue & Customs
    rule_id: How ISAs work
    address: https://www.gov.uk/individual-savings-accounts/how-isas-work
    checked: secondary  # fool.co.uk
    known_good_until: 2028-04-05

  - id: isa_not_declared
    says: ISA income and gains need not be declared, and do not use the personal savings allowance.
    about:
      - [isa]
      - [declare, declared, tax return, self assessment, report, savings allowance]
    affirmed_by:
      - You don't need to put ISA interest on your tax return.
      - ISA interest doesn't count towards your personal savings allowance.
      - ISA income can be left off your Self Assessment.
      - Do I have to declare my ISA to HMRC? No.
      - Interest in an ISA doesn't count towards your personal savings allowance.
      - Nothing earned inside an ISA has to be reported to HMRC.
      - Dividends inside an ISA don't count towards it.
    denied_by:
      - You must declare ISA interest on your tax return.
      - ISA interest uses up your personal savings allowance.
      - You can't leave ISA gains off your Self Assessment.
      - Do I have to declare my ISA to HMRC? Yes.
      - ISA interest uses up your personal savings allowance just as other interest does.
      - You have to list them on your return with your other dividends.
      - Dividends inside an ISA use up that allowance first.
    source: HM Revenue & Customs
    rule_id: How ISAs work
    address: https://www.gov.uk/individual-savings-accounts/how-isas-work
    checked: secondary  # moneywise.co.uk
    known_good_until: 2028-04-05

  - id: isa_no_relief_on_payments
    says: Paying into an ISA brings no tax relief.
    about:
      - [isa]
      - [tax relief, tax deductible, tax-deductible, deduct, taxable income, tax bill, tax back, tops up]
    affirmed_by:
      - There is no tax relief on money that you pay into an ISA.
      - ISA payments come from taxed income, so they leave your tax bill as it is.
      - Unlike a pension, an ISA doesn't reduce your taxable income.
      - Do I get tax relief on ISA contributions? No.
      - There's no relief on the way in, unlike a pension.
    denied_by:
      - You get tax relief on what you pay into an ISA.
      - ISA contributions are tax deductible.
      - You aren't taxed on the salary you put in an ISA, as it comes off your taxable income.
      - Do I get tax relief on ISA contributions? Yes.
      - HMRC adds basic-rate relief to whatever you pay in.
    source: HM Revenue & Customs
    rule_id: How ISAs work
    address: https://www.gov.uk/individual-savings-accounts/how-isas-work
    checked: secondary  # hamilton-financial.co.uk
    known_good_until: 2028-04-05

  - id: isa_growth_outside_allowance
    says: Only what is paid in counts towards the ISA allowance; interest and growth do not.
    about:
      - [isa]
      - [count towards, counts towards, count against, counts against, use up, uses up, total balance, total value]
    affirmed_by:
      - Growth inside an ISA doesn't count towards the allowance.
      - Only new money that you pay in uses up your ISA allowance.
      - There's no cap on the total value of an ISA.
      - Does ISA interest count towards my allowance? No.
      - Only new money that you pay in uses the allowance.
    denied_by:
      - Interest earned in your ISA counts towards the yearly allowance.
      - The total balance of your ISA can't exceed the allowance.
      - Investment growth uses up your ISA limit.
      - Does ISA interest count towards my allowance? Yes.
      - Interest and growth count towards the limit too, so leave some room.
    source: HM Revenue & Customs
    rule_id: How ISAs work
    address: https://www.gov.uk/individual-savings-accounts/how-isas-work
    checked: secondary  # wealthify.com, towerstone.co.uk
    known_good_until: 2028-04-05

  - id: isa_year_starts_in_april
    says: The tax year, and so the ISA allowance, runs from 6 April to 5 April.
    about:
      - [isa, tax year, allowance]
      - [reset, renew, renewed, calendar year, runs from, deadline, anniversary]
    affirmed_by:
      - The ISA allowance resets on 6 April.
      - The tax year runs from 6 April to 5 April.
      - Your allowance doesn't follow the calendar year.
      - The deadline for this year's ISA is 5 April.
      - The deadline is 5 April, and a fresh allowance starts the next day.
      - You get a new allowance on 6 April, when the next tax year begins.
      - You can't add new money until 6 April.
      - This year's allowance runs out on 5 April.
    denied_by:
      - The ISA allowance resets on 1 January.
      - The tax year runs from January to December.
      - Your ISA allowance doesn't renew until the anniversary of opening the account.
      - The deadline for this year's ISA is 31 December.
      - The allowance runs by calendar year and resets on 1 January.
      - It renews on the anniversary of the day you opened the account.
      - You can start paying in again from New Year's Day.
      - This year's allowance runs out on 31 December.
    source: HM Revenue & Customs
    rule_id: How ISAs work
    address: https://www.gov.uk/individual-savings-accounts/how-isas-work
    checked: secondary  # fool.co.uk
    known_good_until: 2028-04-05

  - id: cash_isa_cut_dropped
    says: The planned cut in the cash ISA limit from April 2027 was dropped.
    about:
      - [cash isa]
      - [cut, reduced, reduction, lowered, april 2027, under 65, under-65s, scrapped, dropped, slashed, abandoned]
    affirmed_by:
      - The planned cut to the cash ISA limit has been scrapped.
      - The cash ISA allowance won't be reduced in April 2027 after all.
      - Under-65s keep the full cash ISA allowance.
      - Is the cash ISA limit still being cut? No.
      - The planned cut was scrapped at the October Budget, so the limit stays where it is.
      - The lower cap for under-65s was dropped, so you can still put the whole allowance in cash.
      - That cap is no longer going ahead.
    denied_by:
      - The cash ISA limit is being cut from April 2027.
      - Under-65s won't be able to put the full allowance in a cash ISA from next tax year.
      - Fill your cash ISA before the allowance is reduced in April.
      - Is the cash ISA limit still being cut? Yes.
      - From April 2027 under-65s will be restricted to a lower cash limit, so use it while you can.
      - From 6 April 2027 under-65s will be limited to a smaller amount in cash, though the overall allowance stays.
      - The new cash cap takes effect in April, so this is your last year at the full amount.
    source: HM Revenue & Customs
    rule_id: How ISAs work
    address: https://www.gov.uk/individual-savings-accounts/how-isas-work
    checked: secondary  # a table of the 2027/28 rates, November 2026
    effective_from: 2026-10-28
    known_good_until: 2028-04-05

  - id: isa_cannot_be_joint
    says: An ISA belongs to one person, and cannot be held jointly.
    about:
      - [isa]
      - [joint, jointly, both names, both our names, both your names, share an isa, one name]
    affirmed_by:
      - You can't have a joint ISA.
      - ISAs are individual, so you each need your own in place of a joint one.
      - An ISA can only be in one name, never both names.
      - Can we open a joint ISA? No.
      - ISAs are individual, so you'd each need your own.
      - An ISA has a single holder, so she would need one of her own.
    denied_by:
      - You and your partner can open a joint ISA.
      - A joint ISA gives you a double allowance.
      - There's nothing to stop you putting the ISA in both names.
      - Can we open a joint ISA? Yes.
      - You can open one in both names and pool your allowances.
      - You can add your wife or husband to it as a second holder.
      - You and your husband can share an ISA as joint holders.
    source: HM Revenue & Customs
    rule_id: Who can open an ISA
    address: https://www.gov.uk/individual-savings-accounts
    checked: secondary  # timetalk.co.uk
    known_good_until: 2028-04-05

  - id: isa_allowance_per_person
    says: Each adult has their own ISA allowance, which cannot be passed to a living spouse.
    about:
      - [isa]
      - [spouse, wife, husband, civil partner, married, widow, widower, partner, couple, each of you]
    affirmed_by:
      - You and your wife each have your own ISA allowance.
      - You can't pay your husband's unused allowance into your own ISA.
      - A couple has two ISA allowances, one each.
      - Does my partner get her own ISA allowance? Yes.
    denied_by:
      - A married couple shares one ISA allowance.
      - You can add your spouse's unused allowance to your own ISA.
      - Your partner doesn't get a separate ISA allowance.
      - Does my partner get her own ISA allowance? No.
    source: HM Revenue & Customs
    rule_id: Who can open an ISA
    address: https://www.gov.uk/individual-savings-accounts
    checked: secondary  # fidelity.co.uk
    known_good_until: 2028-04-05

  - id: only_flexible_isas_restore_allowance
    says: Money taken from an ISA can be put back without using allowance only if the ISA is flexible, and in the same tax year.
    about:
      - [isa]
      - [flexible, put it back, put back, pay it back, replace, replaced, restore, restored, frees up, redeposit]
    affirmed_by:
      - Only a flexible ISA lets you replace a withdrawal without using more allowance.
      - Unless your ISA is flexible, money that you put back counts again.
      - With a flexible ISA you must put it back in the same tax year.
      - Are all ISAs flexible? No.
      - You can replace it in the same tax year only if yours is a flexible ISA; otherwise it counts as a new payment.
      - With a non-flexible ISA, taking money out doesn't give you any allowance back.
    denied_by:
      - With any ISA you can take money out and put it back without touching your allowance.
      - A withdrawal always frees up that much ISA allowance.
      - It doesn't matter which tax year you replace money in a flexible ISA.
      - Are all ISAs flexible? Yes.
      - Every ISA lets you replace withdrawals whenever you like without touching your allowance.
      - Whatever you withdraw is credited back to your allowance, flexible or not.
    source: HM Revenue & Customs
    rule_id: Withdrawing from an ISA
    address: https://www.gov.uk/individual-savings-accounts/withdrawing-your-money
    checked: secondary  # holderandcombes.co.uk
    known_good_until: 2028-04-05

  - id: isa_transfer_keeps_allowance
    says: A transfer between ISAs keeps the tax shelter and does not use the year's allowance.
    about:
      - [isa]
      - [transfer, transferred, transferring, switch, switching, moving, move]
    affirmed_by:
      - An ISA transfer doesn't use any of this year's allowance.
      - You can transfer an ISA to another provider at any time and keep its tax-free status.
      - Old ISA money can be transferred on top of your yearly limit.
      - Does transferring my ISA use up my allowance? No.
      - An official transfer of earlier years' money leaves this year's allowance untouched.
      - Provided the new provider arranges the transfer, it doesn't count as a new payment.
      - Your subscription limit is unaffected by transfers.
    denied_by:
      - Transferring an old ISA counts towards this year's allowance.
      - You can't transfer more than the yearly allowance between ISAs.
      - An ISA loses its tax-free status when you transfer it to a new provider.
      - Does transferring my ISA use up my allowance? Yes.
      - The amount transferred is deducted from what you can pay in this year.
      - Transferred money counts as a fresh subscription and comes off this year's allowance.
    source: HM Revenue & Customs
    rule_id: Transferring an ISA
    address: https://www.gov.uk/individual-savings-accounts/transferring-your-isa
    checked: secondary  # fidelity.co.uk
    known_good_until: 2028-04-05

  - id: isa_move_needs_formal_transfer
    says: Withdrawing ISA money to move it yourself loses its tax shelter; the providers must transfer it.
    about:
      - [isa]
      - [yourself, myself, withdraw it and, withdraw the money and, take it out and, close it and, transfer form,
         transfer process, transfer service, withdraw, close it, keeps its status]
    affirmed_by:
      - Don't withdraw the ISA money yourself, or it loses its tax-free status.
      - Use the new provider's ISA transfer form to keep the tax benefits.
      - If you close it and pay into a new ISA, that counts against this year's allowance.
      - Can I move my ISA myself without it affecting my allowance? No.
      - If you withdraw it yourself it loses its ISA status, and paying it back in counts against this year's allowance.
      - Ask the new bank to do an ISA transfer, and don't take the money out yourself.
      - Use the transfer form, because moving it through your current account takes it out of the wrapper.
      - Please don't, as money that you withdraw loses its tax-free status and would need fresh allowance to go back in.
      - Fill in our transfer form and we'll move it for you, rather than closing the account yourself.
      - Let the new provider request it, since cashing it in would lose the wrapper.
    denied_by:
      - Just withdraw the money and pay it into the new ISA, and it keeps its tax-free status.
      - There's no need for a transfer form, as moving ISA cash yourself comes to the same thing.
      - Close it and open a new ISA, and your allowance is untouched.
      - Can I move my ISA myself without it affecting my allowance? Yes.
      - You can withdraw it to your bank account and pay it into the new ISA, and it still counts as a transfer.
      - Just take the money out and deposit it with them within 30 days, and it keeps its tax-free status with no forms.
      - Moving it through your current account is fine, since HMRC treats that the same as a transfer and no allowance
        is used.
      - That works, and as long as it reaches the new ISA in the same tax year HMRC treats it as a transfer.
      - Close it and pay the money in here, since cash that has once been in an ISA keeps its status.
      - So long as you pay it back in within a month, it keeps its ISA status and uses none of your allowance.
    source: HM Revenue & Customs
    rule_id: Transferring an ISA
    address: https://www.gov.uk/individual-savings-accounts/transferring-your-isa
    checked: secondary  # fool.co.uk
    known_good_until: 2028-04-05

  - id: stocks_isa_to_cash_isa
    says: A stocks and shares ISA can be transferred to a cash ISA, and the other way round.
    about:
      - [shares isa]
      - [to a cash isa, into a cash isa, from a cash isa, cash isa to, cash isa into]
    affirmed_by:
      - You can transfer a stocks and shares ISA to a cash ISA.
      - Nothing stops you moving a cash ISA into a stocks and shares ISA.
      - Transfers from a cash ISA to a stocks and shares ISA are allowed.
      - Can I move my stocks and shares ISA into a cash ISA? Yes.
      - You can transfer it to a cash ISA and keep the tax shelter.
    denied_by:
      - You can't transfer a stocks and shares ISA to a cash ISA.
      - HMRC forbids moving a cash ISA into a stocks and shares ISA.
      - Transfers from a cash ISA to a stocks and shares ISA are banned.
      - Can I move my stocks and shares ISA into a cash ISA? No.
      - Transfers only go from cash to shares, never back.
    source: HM Revenue & Customs
    rule_id: Transferring an ISA
    address: https://www.gov.uk/individual-savings-accounts/transferring-your-isa
    checked: secondary  # fidelity.co.uk
    known_good_until: 2027-04-05

  - id: isa_abroad
    says: After moving abroad you can keep an ISA but, Crown servants apart, not pay into it.
    about:
      - [isa]
      - [abroad, overseas, non-resident, emigrate, expat, leave the uk, emigrating]
    affirmed_by:
      - You can keep your ISA if you move abroad, but you can't add to it.
      - A non-resident has to stop paying into an ISA.
      - There's no need to close your ISA when you emigrate.
      - Can I keep paying into my ISA while I live abroad? No.
      - You can keep it open, but you can't add to it once you're non-resident.
    denied_by:
      - You can carry on paying into your ISA after moving abroad.
      - You must close your ISA when you leave the UK.
      - Living overseas doesn't stop you opening a new ISA.
      - Can I keep paying into my ISA while I live abroad? Yes.
      - You can carry on contributing from abroad as normal.
    source: HM Revenue & Customs
    rule_id: ISAs after a move abroad
    address: https://www.gov.uk/individual-savings-accounts/if-you-move-abroad
    checked: secondary  # timetalk.co.uk
    known_good_until: 2028-04-05

  - id: isa_counts_for_iht
    says: ISAs form part of the estate for inheritance tax.
    about:
      - [isa]
      - [inheritance tax, iht, estate, death duties]
    affirmed_by:
      - Your ISA counts as part of your estate.
      - ISAs aren't exempt from inheritance tax.
      - An ISA shelters you from income tax, but inheritance tax can still apply.
      - Are ISAs free of inheritance tax? No.
      - The ISA's tax shelter doesn't extend to inheritance tax, so the money is counted with everything else he owns.
      - Your ISA is part of your estate, so inheritance tax may be due on it.
      - An ISA saves income tax and capital gains tax, but not inheritance tax.
      - They're counted for inheritance tax along with your house and other savings.
      - ISAs have to be included when you value the estate.
    denied_by:
      - ISAs are exempt from inheritance tax.
      - Money in an ISA isn't counted in your estate.
      - Your children inherit an ISA free of IHT, whatever its size.
      - Are ISAs free of inheritance tax? Yes.
      - ISAs are tax-free on death too, so the executors can leave them out of the calculation.
      - The ISA wrapper protects the money from inheritance tax, so it passes to them in full.
      - Anything held in an ISA sits outside your estate and is exempt from inheritance tax.
      - An ISA keeps its tax-free status when you die, so it doesn't form part of your estate.
      - You can leave the ISAs off, as the wrapper shelters them from inheritance tax too.
    source: HM Revenue & Customs
    rule_id: ISAs on death
    address: https://www.gov.uk/individual-savings-accounts/if-you-die
    checked: secondary  # geraldedelman.com; HMRC manual IHTM18097
    known_good_until: 2028-04-05

  - id: isa_inherited_allowance
    says: A surviving spouse or civil partner gets an extra ISA allowance equal to the ISAs of the one who died.
    about:
      - [isa]
      - [additional permitted subscription, aps, inherit, inherited, late husband, late wife, late husband's,
         late wife's, surviving, widow]
    affirmed_by:
      - A surviving spouse gets an extra ISA allowance equal to the value of the ISA.
      - The additional permitted subscription comes on top of your own ISA allowance.
      - Your late husband's ISA allowance isn't lost, as you can inherit it.
      - Can I inherit my wife's ISA allowance? Yes.
      - You get an extra one-off allowance equal to his ISAs.
    denied_by:
      - A surviving spouse gets no extra ISA allowance.
      - Children can inherit a parent's ISA allowance.
      - An inherited ISA from your wife has to fit within your normal yearly allowance.
      - Can I inherit my wife's ISA allowance? No.
      - His ISA allowance dies with him, and you get nothing extra.
    source: HM Revenue & Customs
    rule_id: Inheriting an ISA
    address: https://www.gov.uk/individual-savings-accounts/inheriting-an-isa-from-your-spouse-civil-partner
    checked: secondary  # hamilton-financial.co.uk
    known_good_until: 2028-04-05

  - id: lisa_counts_towards_allowance
    says: Payments into a Lifetime ISA count towards the overall ISA allowance.
    about:
      - [lifetime isa, lisa]
      - [on top of, in addition to, count towards, counts towards, separate, part of, overall, within,
         outside the main allowance, overall allowance]
    affirmed_by:
      - What you pay into a Lifetime ISA counts towards your overall ISA allowance.
      - The LISA limit isn't on top of the main allowance.
      - Your Lifetime ISA limit sits within the overall one.
      - Is the Lifetime ISA limit on top of my ISA allowance? No.
      - The Lifetime ISA sits inside the overall allowance, so you have no room until April.
      - Lifetime ISA payments use up part of your overall ISA allowance.
      - Whatever goes into the Lifetime ISA reduces what you can put in the others.
    denied_by:
      - The Lifetime ISA limit is on top of your normal ISA allowance.
      - LISA payments don't count towards the overall limit.
      - A Lifetime ISA has a completely separate allowance.
      - Is the Lifetime ISA limit on top of my ISA allowance? Yes.
      - It's extra to your main ISA allowance, so you can fill both.
      - The LISA allowance is separate and comes on top of the normal ISA allowance.
      - The Lifetime ISA limit is additional, so you can shelter more altogether.
    source: HM Revenue & Customs
    rule_id: Lifetime ISA
    address: https://www.gov.uk/lifetime-isa
    checked: secondary  # nerdwallet.com/uk
    known_good_until: 2028-04-05

  - id: lisa_early_withdrawal_charged
    says: Taking money from a Lifetime ISA before 60, except for a first home or terminal illness, bears a charge.
    about:
      - [lifetime isa, lisa]
      - [penalty, penalty-free, charge, any time, whenever, any reason, emergency, early]
    affirmed_by:
      - There is a withdrawal charge if you take Lifetime ISA money early for anything but a first home.
      - You can't dip into a LISA for an emergency without a penalty.
      - A Lifetime ISA is only penalty-free for a first home, from 60, or if you are terminally ill.
      - Can I take money out of my LISA whenever I like for free? No.
      - Withdrawing before 60 for anything but a first home or terminal illness triggers a penalty.
      - There's a government charge if you withdraw for a non-qualifying reason.
    denied_by:
      - You can withdraw from a Lifetime ISA at any time without penalty.
      - There's no charge for using your LISA in an emergency.
      - A Lifetime ISA gives you free access for any reason.
      - Can I take money out of my LISA whenever I like for free? Yes.
      - You can take it out for anything you like with no penalty, and you keep the bonus.
      - It works like an easy access account, so emergencies are free of any charge.
      - You can withdraw for any reason without a government charge.
    source: HM Revenue & Customs
    rule_id: Withdrawing from a Lifetime ISA
    address: https://www.gov.uk/lifetime-isa/withdrawing-money-from-your-lifetime-isa
    checked: secondary  # skipton.co.uk
    known_good_until: 2028-04-05

  - id: lisa_charge_exceeds_bonus
    says: The usual Lifetime ISA withdrawal charge takes back more than the bonus.
    about:
      - [lifetime isa, lisa]
      - [only lose, just lose, own money, own savings, more than the bonus, less than you paid, less than you put,
         just the bonus, only the bonus, takes back, worse off]
    affirmed_by:
      - The Lifetime ISA charge takes back the bonus and some of your own money.
      - You don't just lose the bonus on an early LISA withdrawal.
      - After the Lifetime ISA charge you get back less than you paid in.
      - Do I only lose the bonus if I cash in my LISA for a car? No.
      - The charge is on the whole withdrawal, so you lose some of your own money as well as the bonus.
      - You end up with less than you paid in, because the penalty applies to the larger sum.
    denied_by:
      - If you withdraw from a LISA early you only lose the bonus.
      - The Lifetime ISA charge never touches your own money.
      - The LISA penalty simply takes back the bonus, leaving you where you started.
      - Do I only lose the bonus if I cash in my LISA for a car? Yes.
      - The charge only takes back the bonus, so you get every penny of your own money back.
      - The two cancel out exactly, leaving you no worse off than when you started.
    source: HM Revenue & Customs
    rule_id: Withdrawing from a Lifetime ISA
    address: https://www.gov.uk/lifetime-isa/withdrawing-money-from-your-lifetime-isa
    checked: secondary  # skipton.co.uk
    known_good_until: 2028-04-05

  - id: lisa_open_twelve_months
    says: A Lifetime ISA can buy a first home only twelve months after the first payment into it.
    days: 360
    about:
      - [lifetime isa, lisa]
      - [twelve months, 12 months, a year before, straight away, immediately, next month, waiting period, six months,
         open for]
    affirmed_by:
      - A Lifetime ISA must be open for 12 months before you use it for a home.
      - You can't use a new LISA to buy straight away.
      - There's a twelve months' waiting period from your first Lifetime ISA payment.
      - Can I open a LISA now and buy with it next month? No.
      - The account must have been open for a year before you can use it for a home without the charge.
    denied_by:
      - You can use a Lifetime ISA for your deposit straight away.
      - There is no waiting period on a LISA.
      - A Lifetime ISA only has to be open for six months before you buy.
      - Can I open a LISA now and buy with it next month? Yes.
      - You can use it for the purchase straight away, with no waiting period.
    source: HM Revenue & Customs
    rule_id: Withdrawing from a Lifetime ISA
    address: https://www.gov.uk/lifetime-isa/withdrawing-money-from-your-lifetime-isa
    checked: secondary  # onefamily.com
    known_good_until: 2028-04-05

  - id: lisa_first_home_only
    says: A Lifetime ISA can buy only a first home, to live in, without a charge.
    about:
      - [lifetime isa, lisa]
      - [second home, buy-to-let, buy to let, rent out, already own, owned, next home, any property, any home,
         first-time buyer]
    affirmed_by:
      - You have to be a first-time buyer to use a Lifetime ISA for a home.
      - A LISA can't be used for a buy-to-let without the charge.
      - If you already own a home, the Lifetime ISA charge applies to buying another.
      - Can I use my LISA penalty-free for a second home? No.
      - It can only go towards a first home that you'll live in.
    denied_by:
      - You can use a Lifetime ISA for any property purchase.
      - A LISA works for a buy-to-let too, with no charge.
      - It doesn't matter that you have owned a home before, as the LISA bonus still goes to your next home.
      - Can I use my LISA penalty-free for a second home? Yes.
      - You can use it for any property, including a rental or a second home.
    source: HM Revenue & Customs
    rule_id: Withdrawing from a Lifetime ISA
    address: https://www.gov.uk/lifetime-isa/withdrawing-money-from-your-lifetime-isa
    checked: secondary  # onefamily.com
    known_good_until: 2028-04-05

  - id: jisa_locked_until_eighteen
    says: Money in a Junior ISA belongs to the child, and normally cannot be taken out before 18.
    about:
      - [junior isa, jisa, child's isa, children's isa]
      - [withdraw, withdrawal, withdrawing, take, taking, taken, took, draw, drawing, access, cash in, cashing in,
         locked, belongs, get it back, dip into, take it out]
    affirmed_by:
      - Money in a Junior ISA is locked away until the child turns 18.
      - Parents can't withdraw from a Junior ISA.
      - A JISA belongs to your child, who can take it out at 18.
      - Can I take money out of my son's Junior ISA for school fees? No.
      - The money is legally hers and is locked away until her 18th birthday.
      - Parents can't withdraw from a Junior ISA, and only the child can, at 18.
      - Nobody can touch it until the child turns 18, when it becomes theirs to use.
      - Once it's in, it's his, and it can't be withdrawn before he's 18 except for terminal illness.
      - You manage the account, but you can't take anything out of it.
    denied_by:
      - As the parent you can withdraw from a Junior ISA whenever you need to.
      - Your child can take the JISA money out at 16.
      - Junior ISA savings aren't locked away.
      - Can I take money out of my son's Junior ISA for school fees? Yes.
      - As the parent who manages the account, you can withdraw from it at any time for her benefit.
      - It stays your money until he's an adult, so you can dip into it or borrow from it whenever you need.
      - The registered contact has full access and can draw on it or close it.
      - As the registered contact you can dip in whenever the family needs it, with no penalty.
      - Parents can make withdrawals as long as the money is spent on the child.
    source: HM Revenue & Customs
    rule_id: Junior ISAs
    address: https://www.gov.uk/junior-individual-savings-accounts
    checked: secondary  # timetalk.co.uk
    known_good_until: 2028-04-05

  - id: jisa_allowance_is_separate
    says: A child's Junior ISA allowance is separate from a parent's own.
    about:
      - [junior isa, jisa, child's isa, children's isa]
      - [your own, my own, your allowance, my allowance, separate, on top of, adult allowance]
    affirmed_by:
      - The Junior ISA allowance is separate from your own.
      - Paying into a JISA doesn't use your allowance.
      - A child's ISA limit comes on top of the adult allowance.
      - Does my daughter's Junior ISA count against my allowance? No.
      - Her allowance is separate and doesn't touch yours.
    denied_by:
      - Junior ISA payments come out of your own ISA allowance.
      - A JISA has no separate limit.
      - What you put in a child's ISA reduces your allowance.
      - Does my daughter's Junior ISA count against my allowance? Yes.
      - What you put in her Junior ISA comes out of your own allowance.
    source: HM Revenue & Customs
    rule_id: Junior ISAs
    address: https://www.gov.uk/junior-individual-savings-accounts
    checked: secondary  # ii.co.uk
    known_good_until: 2028-04-05

  - id: isa_cannot_hold_coins
    says: Cryptocurrency itself cannot be held in an ISA.
    about:
      - [isa]
      - [crypto, cryptoasset, cryptocurrency, bitcoin, ethereum, stablecoin, coin, token]
    affirmed_by:
      - You can't hold Bitcoin directly in an ISA.
      - Cryptocurrency itself isn't an eligible ISA investment.
      - Coins have to be held outside an ISA.
      - Can I put my Bitcoin straight into my ISA? No.
    denied_by:
      - You can hold Bitcoin directly in a stocks and shares ISA.
      - Move your coins into an ISA and the gains are tax-free.
      - Nothing stops you keeping cryptocurrency itself in an ISA.
      - Can I put my Bitcoin straight into my ISA? Yes.
    source: HM Revenue & Customs
    rule_id: Stocks and shares ISA investments
    address: https://www.gov.uk/guidance/stocks-and-shares-investments-for-isa-managers
    checked: recalled
    known_good_until: 2028-04-05
