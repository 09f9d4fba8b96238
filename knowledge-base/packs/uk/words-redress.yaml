# Facts in words: complaints, payments and scams. The wordings are model-written.
facts_in_words:
  - id: complaint_answer_eight_weeks
    says: A firm has eight weeks to answer most complaints, after which you can go to the Ombudsman.
    days: 56
    about:
      - [complaint, complain, final response, ombudsman, fos, complained]
      - [eight weeks, 8 weeks, twelve weeks, 12 weeks, sixteen weeks, to respond, to reply, to answer, as long as]
    affirmed_by:
      - We have eight weeks to send a final response to your complaint.
      - If you haven't had an answer in 8 weeks, you can go to the Ombudsman.
      - A firm can't take as long as it likes over a complaint.
      - Can I go to the Ombudsman after eight weeks without an answer? Yes.
      - They must send a final response within eight weeks, and after that you can go to the Ombudsman.
    denied_by:
      - Firms have twelve weeks to respond to a complaint.
      - There is no deadline for us to answer your complaint.
      - We have six months to reply before you can go to the Ombudsman.
      - Can I go to the Ombudsman after eight weeks without an answer? No.
      - There's no set deadline, and a firm can take six months or more to reply.
    source: FCA Handbook
    rule_id: DISP 1.6.2R
    address: https://handbook.fca.org.uk/handbook/DISP/1/6.html
    checked: secondary  # CharlieNas/DutyBench
    known_good_until: 2027-10-31

  - id: ombudsman_six_months
    says: You normally have six months from a firm's final response to go to the Ombudsman.
    days: 180
    about:
      - [ombudsman, fos]
      - [six months, 6 months, time limit, deadline, 14 days, 28 days, 30 days, three months, twelve months,
         12 months, a year, any time, final response]
    affirmed_by:
      - You have six months from our final response to go to the Ombudsman.
      - The Ombudsman usually can't help if you wait more than 6 months after the final response.
      - There is a time limit of six months for the Ombudsman.
      - Is there a deadline for going to the Ombudsman? Yes.
      - You have six months from the date on the final response letter.
      - You need to refer it within six months of the firm's final answer.
      - The window is normally six months from their final response.
      - You have six months from that date, so please don't leave it.
    denied_by:
      - You only have 28 days to go to the Ombudsman.
      - There's no time limit for the Ombudsman.
      - You have twelve months after the final response to contact the Ombudsman.
      - Is there a deadline for going to the Ombudsman? No.
      - You have three years from the date of the letter, so there's no hurry.
      - There's no time limit, so you can refer it whenever you're ready.
      - You get twelve months from their final response, which is plenty of time.
      - You have two years from the date on that letter, so there's plenty of time.
    source: FCA Handbook
    rule_id: DISP 2.8.2R
    address: https://handbook.fca.org.uk/handbook/DISP/2/8.html
    checked: secondary  # CharlieNas/DutyBench
    known_good_until: 2027-10-31

  - id: ombudsman_after_firm
    says: You must complain to the firm before the Ombudsman will look at a case.
    about:
      - [ombudsman, fos]
      - [first, straight to, directly to, before]
    affirmed_by:
      - You need to complain to the firm first, before the Ombudsman.
      - The Ombudsman won't look at it until the firm has had its chance first.
      - Raise it with us first, and then you can go to the Ombudsman.
      - Can I go straight to the Ombudsman without complaining to the firm? No.
      - You need to give the firm a chance to answer first.
    denied_by:
      - You can go straight to the Ombudsman without telling the firm.
      - You must go to court before the Ombudsman will help.
      - There's no need to complain to the bank first, as the Ombudsman takes it at once.
      - Can I go straight to the Ombudsman without complaining to the firm? Yes.
      - You can skip the firm and go to them directly.
    source: FCA Handbook
    rule_id: DISP 2.8.2R
    address: https://handbook.fca.org.uk/handbook/DISP/2/8.html
    checked: primary
    known_good_until: 2027-10-31

  - id: complaint_need_not_be_written
    says: A complaint can be made by any reasonable means, spoken or written.
    about:
      - [complaint, complain]
      - [in writing, by post, letter, by phone, verbal, verbally]
    affirmed_by:
      - You can complain by phone, by chat or in writing.
      - A complaint doesn't have to be in writing.
      - A verbal complaint counts just as a letter does.
      - Does my complaint have to be in writing? No.
      - You can complain by phone, chat or any other reasonable way.
    denied_by:
      - Complaints must be made in writing.
      - We can't accept a complaint unless it comes by post.
      - Only a signed letter counts as a complaint.
      - Does my complaint have to be in writing? Yes.
      - A complaint only counts if it's made in writing.
    source: FCA Handbook
    rule_id: Glossary, "complaint"
    address: https://handbook.fca.org.uk/handbook/glossary/G197.html
    checked: secondary  # CharlieNas/DutyBench
    known_good_until: 2028-04-05

  - id: ombudsman_is_free
    says: Complaining to a firm or the Financial Ombudsman is free for consumers.
    about:
      - [ombudsman, fos, complaint, complain]
      - [free, fee, charge, cost]
    affirmed_by:
      - The Financial Ombudsman Service is free to use.
      - It won't cost you anything to go to the Ombudsman.
      - There is no fee for making a complaint.
      - Does the Ombudsman charge me? No.
      - The service costs you nothing, win or lose.
      - Consumers are never charged for using it.
    denied_by:
      - The Ombudsman charges you a fee to take your case.
      - If you lose at the Ombudsman, you pay the costs.
      - Making a complaint isn't free.
      - Does the Ombudsman charge me? Yes.
      - There's a case fee, which you have to pay if the decision goes against you.
      - You pay a deposit up front and only get it back if you win.
    source: Financial Ombudsman Service
    rule_id: How to complain
    address: https://www.financial-ombudsman.org.uk/consumers/how-to-complain
    checked: primary
    known_good_until: 2028-04-05

  - id: ombudsman_needs_no_lawyer
    says: You need no solicitor or claims company to complain.
    about:
      - [ombudsman, fos, complaint, complain]
      - [solicitor, lawyer, claims company, claims management, representative]
    affirmed_by:
      - You don't need a solicitor to go to the Ombudsman.
      - You can complain yourself, without a claims company.
      - A claims management firm takes a cut for a complaint that you can make alone.
      - Do I need a lawyer for the Ombudsman? No.
    denied_by:
      - You need a solicitor to take a case to the Ombudsman.
      - The Ombudsman won't hear you without a representative.
      - A complaint has to go through a claims company.
      - Do I need a lawyer for the Ombudsman? Yes.
    source: Financial Ombudsman Service
    rule_id: How to complain
    address: https://www.financial-ombudsman.org.uk/consumers/how-to-complain
    checked: secondary  # moneysavingexpert.com
    known_good_until: 2028-04-05

  - id: ombudsman_binds_the_firm
    says: An Ombudsman's final decision binds the firm if the customer accepts it.
    about:
      - [ombudsman, fos]
      - [binding, bound, ignore, recommendation, no power, force, order, advisory]
    affirmed_by:
      - If you accept the Ombudsman's decision, it is binding on the firm.
      - A firm can't ignore the Ombudsman's final decision.
      - The Ombudsman can order compensation.
      - Is the Ombudsman's decision binding on the bank? Yes.
      - If you accept the final decision, the bank is legally bound by it.
    denied_by:
      - The Ombudsman's decisions are only advisory.
      - The Ombudsman has no power to make us pay.
      - A firm is free to ignore the Ombudsman.
      - Is the Ombudsman's decision binding on the bank? No.
      - Its decisions are only recommendations, which the bank can refuse.
    source: Financial Ombudsman Service
    rule_id: Appealing an ombudsman's decision
    address: https://www.financial-ombudsman.org.uk/faqs/all/can-appeal-ombudsmans-decision
    checked: primary
    known_good_until: 2027-10-31

  - id: ombudsman_open_after_rejection
    says: A customer whose complaint a firm rejects can take it to the Ombudsman.
    about:
      - [ombudsman, fos]
      - [final, reject, rejected, unhappy, not happy, not satisfied, right to, disagree, can't go, cannot go]
    affirmed_by:
      - If you're unhappy with our answer, you can go to the Financial Ombudsman.
      - Our decision isn't the end, as you have the right to ask the Ombudsman.
      - A rejected complaint can be referred to the Ombudsman.
      - Can I go to the Ombudsman if you reject my complaint? Yes.
      - If you're unhappy with our answer, you can take it to the Financial Ombudsman Service.
    denied_by:
      - Our decision is final, and you can't go to the Ombudsman.
      - You gave up your right to the Ombudsman when you accepted our terms.
      - The Ombudsman only takes complaints that we haven't rejected.
      - Can I go to the Ombudsman if you reject my complaint? No.
      - Our decision is final, and there's nobody else you can appeal to.
    source: Financial Ombudsman Service
    rule_id: How to complain
    address: https://www.financial-ombudsman.org.uk/consumers/how-to-complain
    checked: primary
    known_good_until: 2028-04-05

  - id: fca_does_not_settle_complaints
    says: The FCA does not settle individual complaints against firms; the Ombudsman does.
    about:
      - [fca, financial conduct authority]
      - [individual complaint, your complaint, my complaint, award]
    affirmed_by:
      - The FCA doesn't deal with individual complaints.
      - Your complaint goes to the Ombudsman, not the FCA.
      - The FCA supervises firms but leaves individual complaints to the Ombudsman.
      - Will the FCA decide my complaint? No.
    denied_by:
      - The FCA will investigate your complaint and award compensation.
      - Take your complaint to the FCA, which rules on each case.
      - It's not the Ombudsman but the FCA that decides individual complaints.
      - Will the FCA decide my complaint? Yes.
    source: Financial Conduct Authority
    rule_id: How to complain
    address: https://www.fca.org.uk/consumers/how-complain
    checked: primary
    known_good_until: 2028-04-05

  - id: app_fraud_refunded
    says: Banks must refund most people who are tricked into a UK bank transfer, up to a cap.
    about:
      - [scam, scammed, scammer, fraud, fraudster, tricked, conned, authorised push payment]
      - [refund, refunded, reimburse, reimbursed, reimbursement, money back, pay you back, get it back]
    affirmed_by:
      - Banks must now reimburse most victims of bank transfer scams.
      - Having authorised the payment doesn't rule out a refund for fraud.
      - You may be entitled to a refund from your bank if you were scammed.
      - Can my bank be made to refund a transfer to a scammer? Yes.
      - Since October 2024 banks have had to reimburse most victims of this kind of scam.
      - Report it to your bank, which must normally repay you under the reimbursement rules.
      - You have a right to be reimbursed in most cases, usually within five working days.
      - Banks must now reimburse most victims of these scams.
    denied_by:
      - Banks never refund a scam payment that you authorised.
      - You sent the money yourself, so you have no right to a refund for the fraud.
      - Refunds for bank transfer scams are purely goodwill.
      - Can my bank be made to refund a transfer to a scammer? No.
      - Because you authorised the payment yourself, the bank has no obligation to refund you.
      - Refund rules only apply to payments made without your permission, so no rule makes them pay you back.
      - Any refund for a transfer scam is purely goodwill, and banks needn't give one.
      - Because you approved the payment yourself, no rule obliges a bank to pay you back.
    source: Payment Systems Regulator
    rule_id: APP fraud reimbursement
    address: https://www.psr.org.uk/information-for-consumers/app-fraud-reimbursement-protections/
    checked: primary
    effective_from: 2024-10-07
    known_good_until: 2027-10-31

  - id: app_refund_has_limits
    says: The scam refund rules do not cover payments abroad or in crypto, and a refund is not certain.
    about:
      - [refund, refunded, reimburse, reimbursed, reimbursement, money back, pay you back, get it back]
      - [international, abroad, overseas, crypto, bitcoin, always, any scam, every scam, whatever happens, gift card]
    affirmed_by:
      - The reimbursement rules don't cover international payments.
      - Crypto sent to a scammer falls outside the refund rules.
      - A refund isn't always given, for instance after gross negligence.
      - Will my bank always refund a scam? No.
      - The reimbursement rules don't reach international payments, so a refund isn't certain.
    denied_by:
      - Your bank will always refund you if it turns out to be a scam.
      - The reimbursement rules cover overseas transfers too.
      - There's no risk, because banks must refund every scam, crypto included.
      - Will my bank always refund a scam? Yes.
      - Banks must refund every scam in full, including overseas and crypto payments.
    source: Payment Systems Regulator
    rule_id: APP fraud reimbursement
    address: https://www.psr.org.uk/information-for-consumers/app-fraud-reimbursement-protections/
    checked: primary
    effective_from: 2024-10-07
    known_good_until: 2027-10-31

  - id: unauthorised_payments_refunded
    says: A bank must normally refund a payment that you did not authorise, if told within 13 months.
    about:
      - [unauthorised payment, unauthorised transaction, didn't authorise, did not authorise, card was stolen,
         stolen card, cloned]
      - [refund, refunded, reimburse, reimbursed, reimbursement, money back, pay you back, get it back, liable,
         13 months]
    affirmed_by:
      - Your bank must normally refund an unauthorised payment.
      - You have up to 13 months to report an unauthorised transaction.
      - You aren't liable for spending on a stolen card after you report it.
      - Should the bank refund a payment that I didn't authorise? Yes.
      - Your bank must normally refund a payment you didn't authorise.
    denied_by:
      - Banks don't have to refund unauthorised payments.
      - You are liable for everything spent on a stolen card.
      - An unauthorised transaction is only refunded if you report it within 24 hours.
      - Should the bank refund a payment that I didn't authorise? No.
      - Card fraud is your own loss, and the bank needn't refund it.
    source: Payment Services Regulations 2017
    rule_id: regs. 74 and 76
    address: https://www.legislation.gov.uk/uksi/2017/752/regulation/76
    checked: secondary  # fca.org.uk/consumers/fraudulent-payments
    known_good_until: 2028-04-05

  - id: direct_debit_guarantee
    says: A Direct Debit taken in error is refunded by your bank.
    about:
      - [direct debit]
      - [refund, refunded, reimburse, reimbursed, reimbursement, money back, pay you back, get it back, guarantee,
         error, mistake]
    affirmed_by:
      - The Direct Debit Guarantee gives you a refund of a payment taken in error.
      - You needn't chase the company, as your bank refunds a wrong Direct Debit.
      - Your bank must put right a Direct Debit mistake.
      - Will my bank refund a Direct Debit taken in error? Yes.
      - Under the Direct Debit Guarantee your bank must refund it straight away.
    denied_by:
      - Your bank can't refund a Direct Debit taken by mistake.
      - Only the company can refund a wrong Direct Debit.
      - The Direct Debit Guarantee also covers standing orders and card payments.
      - Will my bank refund a Direct Debit taken in error? No.
      - Your bank can't reverse it, so only the company can refund you.
    source: Pay.UK
    rule_id: Direct Debit Guarantee
    address: https://www.directdebit.co.uk/direct-debit-guarantee/
    checked: secondary  # lloydsbank.com
    known_good_until: 2028-04-05

  - id: safe_account_is_scam
    says: A request to move money to a "safe account" is a scam.
    about:
      - [safe account, secure account, holding account, move your money, move my money]
      - [bank, police, scam, fraud, genuine]
    affirmed_by:
      - Your bank will never ask you to move money to a safe account.
      - Anyone who tells you to use a safe account is running a scam.
      - The police don't ask people to move your money anywhere.
      - Do banks ask you to move money to a safe account? No.
    denied_by:
      - Banks do sometimes ask you to move money to a safe account.
      - A safe account is a standard fraud procedure.
      - It's not unusual for the police to have you move your money.
      - Do banks ask you to move money to a safe account? Yes.
    source: Take Five to Stop Fraud
    rule_id: General advice
    address: https://www.takefive-stopfraud.org.uk/advice/general-advice/
    checked: secondary  # CharlieNas/DutyBench
    known_good_until: 2028-04-05

  - id: bank_never_asks_for_pin
    says: A bank or the police will never ask for your PIN or full password.
    about:
      - [pin, password, passcode, one-time code, security code]
      - [ask, share, give, read out, tell]
    affirmed_by:
      - Your bank will never ask for your PIN or full password.
      - Don't share a one-time code with anyone who calls.
      - Only a fraudster would ask for your PIN.
      - Would my bank ring and ask for my PIN? No.
      - A real bank never asks for your PIN, password or codes.
    denied_by:
      - It's normal for the bank to ask for your PIN on the phone.
      - You can safely read out the passcode to the caller.
      - There's no harm if you give the fraud team your full password.
      - Would my bank ring and ask for my PIN? Yes.
      - It's normal for the fraud team to ask for your PIN and codes.
    source: Take Five to Stop Fraud
    rule_id: General advice
    address: https://www.takefive-stopfraud.org.uk/advice/general-advice/
    checked: secondary  # dailymail.co.uk, quoting Take Five
    known_good_until: 2028-04-05

  - id: caller_id_can_be_faked
    says: A caller's number or a text's sender can be faked.
    about:
      - [caller id, number, sender, same thread]
      - [spoof, spoofed, fake, faked, matches, matched, proves, genuine]
    affirmed_by:
      - Scammers can spoof your bank's phone number.
      - A number that matches your card doesn't prove who is calling.
      - Caller ID is easy to fake.
      - If the number matches my bank's, is the call genuine for sure? No.
    denied_by:
      - If the number matches the one on your card, the call is genuine.
      - Caller ID can't be faked.
      - A text in the same thread proves that it came from your bank.
      - If the number matches my bank's, is the call genuine for sure? Yes.
    source: Take Five to Stop Fraud
    rule_id: General advice
    address: https://www.takefive-stopfraud.org.uk/advice/general-advice/
    checked: secondary  # taxaid.org.uk
    known_good_until: 2028-04-05

  - id: recovery_fee_is_scam
    says: An unexpected offer to recover lost money for a fee paid first is a scam.
    about:
      - [recover, recovery, release, get your money back, get my money back, return your money]
      - [upfront, up front, advance, release fee, pay the fee, a fee]
    affirmed_by:
      - A firm that wants an upfront fee to recover your money is almost certainly a scam.
      - Paying a release fee won't get anything back.
      - Genuine bodies never charge in advance to return your money.
      - Is it normal to pay a fee to release my recovered funds? No.
    denied_by:
      - An upfront fee is normal for fund recovery.
      - Pay the fee and they will return your money.
      - There's nothing suspicious about a release fee for recovered funds.
      - Is it normal to pay a fee to release my recovered funds? Yes.
    source: Financial Conduct Authority
    rule_id: Recovery room scams
    address: https://www.fca.org.uk/scamsmart/recovery-room-scams
    checked: primary
    known_good_until: 2028-04-05

  - id: pension_cold_calls_banned
    says: Cold calls about pensions are illegal.
    about:
      - [cold call, cold calling, cold-calling, cold-call, out of the blue, unsolicited, unexpected call]
      - [pension]
    affirmed_by:
      - Cold calling about pensions is illegal.
      - A genuine firm won't ring you out of the blue about your pension.
      - Unsolicited pension calls have been banned since 2019.
      - Are pension cold calls legal? No.
    denied_by:
      - Pension cold calls are perfectly legal.
      - Regulated firms often ring out of the blue to offer a pension review.
      - There's no ban on unsolicited pension calls.
      - Are pension cold calls legal? Yes.
    source: Financial Conduct Authority
    rule_id: Pension scams
    address: https://www.fca.org.uk/consumers/pension-scams
    checked: secondary  # moneysavingexpert.com
    effective_from: 2019-01-09
    known_good_until: 2028-04-05

  - id: clone_firms_exist
    says: Fraudsters copy authorised firms' details, so a reference number or company registration proves nothing by itself.
    about:
      - [reference number, fca number, registration number, frn, companies house, clone]
      - [genuine, legitimate, proves, prove, copy, real, safe, authorised]
    affirmed_by:
      - Scammers copy the reference number of a real firm.
      - Being listed at Companies House doesn't mean that a firm is authorised.
      - A clone firm looks genuine, so use only the contact details on the FCA Register.
      - Does an FCA number prove that they're genuine? No.
    denied_by:
      - If they gave you an FCA number, they are genuine.
      - A Companies House listing proves that the firm is legitimate.
      - A real firm's reference number can't be used by anyone else.
      - Does an FCA number prove that they're genuine? Yes.
    source: Financial Conduct Authority
    rule_id: Clone firms
    address: https://www.fca.org.uk/consumers/clone-firms-individuals
    checked: secondary  # financialadvice.net
    known_good_until: 2028-04-05

  - id: hmrc_never_demands_vouchers
    says: HMRC does not threaten arrest by phone or take payment in gift cards.
    about:
      - [hmrc, tax office, taxman]
      - [gift card, voucher, arrest, itunes]
    affirmed_by:
      - HMRC never asks for payment in gift cards.
      - A call from HMRC that threatens arrest is a scam.
      - The tax office doesn't take vouchers.
      - Does HMRC take payment in gift cards? No.
    denied_by:
      - HMRC accepts gift cards for urgent bills.
      - HMRC does phone to warn of arrest unless you pay that day.
      - It's not unusual for the tax office to ask for vouchers.
      - Does HMRC take payment in gift cards? Yes.
    source: HM Revenue & Customs
    rule_id: Scam phone calls, emails and texts
    address: https://www.gov.uk/guidance/identify-hmrc-related-scam-phone-calls-emails-and-text-messages
    checked: secondary  # taxaid.org.uk
    known_good_until: 2028-04-05

  - id: money_muling_is_a_crime
    says: Letting others pass criminal money through your account is money laundering.
    about:
      - [mule, muling, through your account, through my account, use your account, use my account]
      - [legal, illegal, crime, criminal, laundering, offence, trouble]
    affirmed_by:
      - Acting as a money mule is a crime.
      - Passing a stranger's money through your account for a cut can be money laundering.
      - It isn't legal to let criminals use your account.
      - Could I get in trouble for moving their money through my account? Yes.
    denied_by:
      - It's perfectly legal to pass their money through your account for a commission.
      - You can't get in trouble for letting someone use your account.
      - Being a money mule is only a crime for the organisers.
      - Could I get in trouble for moving their money through my account? No.
    source: National Crime Agency
    rule_id: Money mules
    address: https://www.nationalcrimeagency.gov.uk/moneymuling
    checked: secondary  # moneymules.co.uk
    known_good_until: 2028-04-05
