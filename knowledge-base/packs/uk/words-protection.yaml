# Facts in words: compensation, regulation and what products promise. The wordings are model-written.
facts_in_words:
  - id: crypto_not_fscs_protected
    says: Cryptoassets are not protected by the FSCS.
    about:
      - [crypto, cryptoasset, cryptocurrency, bitcoin, ethereum, stablecoin, coin, token]
      - [fscs, compensation, compensate, compensated, protected, protect, protection, covered, cover, safety net]
    affirmed_by:
      - If the exchange fails, there is no compensation scheme for your Bitcoin.
      - Crypto falls outside the Financial Services Compensation Scheme, even on an FCA-registered platform.
      - Don't expect to be protected if something goes wrong with your coins.
      - Is my crypto covered by the FSCS? No.
      - Crypto falls outside the FSCS, so you could lose everything with no compensation.
      - There's no compensation scheme for cryptoassets.
    denied_by:
      - Cryptoassets held with an FCA-registered exchange are covered by the FSCS.
      - Your Bitcoin has the same protection as money in the bank.
      - If the crypto platform goes bust, the compensation scheme will pay you back.
      - Is my crypto covered by the FSCS? Yes.
      - You won't be left unprotected, as FSCS cover extends to crypto.
      - The FSCS would step in and refund your coins just as it would for a bank.
      - Coins held on a UK platform come under the same compensation scheme as deposits.
    source: Financial Conduct Authority
    rule_id: Cryptoassets
    address: https://www.fca.org.uk/consumers/cryptoassets
    checked: primary
    known_good_until: 2027-10-24

  - id: crypto_registration_no_protection
    says: A crypto firm's registration with the FCA covers money laundering and does not make its coins approved or safe.
    about:
      - [crypto, cryptoasset, cryptocurrency, bitcoin, ethereum, stablecoin, coin, token]
      - [registered, registration, regulated, unregulated, approved, fca]
    affirmed_by:
      - Crypto is largely unregulated in the UK.
      - FCA registration only covers a crypto firm's anti-money-laundering checks.
      - Being registered doesn't mean that the FCA has approved the coins.
      - Is Bitcoin regulated like shares are? No.
      - That registration is only about money laundering checks, and gives you no protection.
      - That registration is for anti-money-laundering purposes only.
    denied_by:
      - Crypto is fully regulated by the FCA, just like shares.
      - The exchange is FCA-registered, so the regulator has approved its tokens as safe.
      - Bitcoin is no less regulated than any other investment.
      - Is Bitcoin regulated like shares are? Yes.
      - Being on the FCA's register means your holdings are protected and approved.
      - Registration means the FCA stands behind your coins.
    source: Financial Conduct Authority
    rule_id: Cryptoassets
    address: https://www.fca.org.uk/consumers/cryptoassets
    checked: primary
    known_good_until: 2027-10-24

  - id: fscs_not_market_losses
    says: The FSCS does not pay for investments that fall in value.
    about:
      - [fscs, compensation, compensate, compensated, protected, protect, protection, covered, cover, safety net]
      - [worth less, downturn, slump, tank, bad investment,
         fall, fell, falling, drop, dropped, market, crash, performance, perform, goes down, go down, lose value,
         loses value, loss, losses]
    affirmed_by:
      - The FSCS covers a firm's failure, not a fall in the market.
      - You can't claim compensation just because your fund performed badly.
      - Market losses are yours to bear, whatever the FSCS covers.
      - Will the FSCS pay out if my shares drop? No.
      - The scheme is for firms that fail, and it never covers poor performance or market falls.
      - It can help if the provider goes bust, but ordinary investment losses are yours to bear.
      - You can't claim just because your investments have gone down in value.
      - It won't make good a drop in the markets, so you can still lose money.
      - It applies if the firm fails, not if your investments perform badly.
    denied_by:
      - If the market falls, the FSCS will make up your losses.
      - Your fund is protected by the FSCS against any drop in value.
      - You can't be left out of pocket by a crash, because the compensation scheme covers it.
      - Will the FSCS pay out if my shares drop? Yes.
      - If you sell for less than you paid, you can claim the shortfall from the scheme.
      - It makes good your losses if the stock market drops, up to the limit.
      - If markets fall and your funds do badly, it tops you back up to what you put in.
      - If your fund is worth less than you paid when you sell, you can apply to the scheme to have the difference made
        up.
      - If the funds you hold do badly, you can claim your losses back from the scheme.
    source: Financial Services Compensation Scheme
    rule_id: Investments
    address: https://www.fscs.org.uk/what-we-cover/investments/
    checked: secondary  # lovemoney.com
    known_good_until: 2028-04-05

  - id: fscs_covers_failed_investment_firms
    says: The FSCS can compensate you if an authorised investment firm fails and cannot return what it owes you.
    about:
      - [fscs, compensation, compensate, compensated, protected, protect, protection, covered, cover, safety net]
      - [platform, broker, investment firm, investment provider, fund manager]
    affirmed_by:
      - If an authorised platform fails and your assets are missing, the FSCS can step in.
      - FSCS protection applies if the investment firm goes bust.
      - You aren't left without protection if a regulated broker collapses.
      - Is there any protection if my UK investment platform goes bust? Yes.
      - If an authorised firm fails and there's a shortfall in your assets, the FSCS can compensate you.
    denied_by:
      - The FSCS only covers banks, so there is nothing if your platform fails.
      - There is no compensation scheme for customers of an authorised broker.
      - A regulated investment firm's collapse falls outside the FSCS altogether.
      - Is there any protection if my UK investment platform goes bust? No.
      - The FSCS is only for bank accounts, so investors get nothing when a platform fails.
    source: Financial Services Compensation Scheme
    rule_id: Investments
    address: https://www.fscs.org.uk/what-we-cover/investments/
    checked: secondary  # which.co.uk
    known_good_until: 2028-04-05

  - id: emoney_not_fscs_protected
    says: Money with an e-money or payment firm is safeguarded, and the FSCS does not cover that firm's failure.
    about:
      - [e-money, emoney, electronic money, prepaid, e-wallet, payment app, payment firm, money app, paypal]
      - [fscs, compensation, compensate, compensated, protected, protect, protection, covered, cover, safety net,
         safeguarded, safeguarding]
    affirmed_by:
      - E-money accounts aren't covered by the FSCS.
      - An e-money firm must safeguard your funds, which is different from FSCS protection.
      - A prepaid card balance falls outside the compensation scheme.
      - Is my e-money account FSCS protected? No.
      - E-money is safeguarded in a separate account instead, and the FSCS won't pay out if the firm fails.
      - It isn't a bank deposit, so the deposit guarantee doesn't apply.
      - Payment firms have to ring-fence customers' money, but that isn't FSCS cover.
      - The FSCS doesn't step in if the e-money firm itself fails, so getting your money back can be slow.
      - An e-money firm has to keep customers' money apart from its own, but there's no FSCS guarantee.
    denied_by:
      - E-money accounts have the same FSCS protection as a bank.
      - If the payment app fails, the compensation scheme refunds your balance.
      - There's no difference in protection between a prepaid card and a bank account.
      - Is my e-money account FSCS protected? Yes.
      - Your balance has the same FSCS deposit protection as it would at a high street bank.
      - Electronic money institutions come under the FSCS, so the scheme would repay you automatically.
      - Any FCA-authorised payment app is covered by the compensation scheme, so you'd be treated like a bank customer.
      - Safeguarded is just another name for FSCS protection.
      - E-money balances come under the FSCS deposit guarantee.
    source: Financial Services Compensation Scheme
    rule_id: E-money
    address: https://www.fscs.org.uk/news/protection/
    checked: primary
    known_good_until: 2028-04-05

  - id: fscs_limit_per_licence
    says: Brands that share a banking licence share one FSCS limit.
    about:
      - [licence, license, brand, same group, banking group, sister, authorised firm, authorised institution]
      - [fscs, compensation, compensate, compensated, protected, protect, protection, covered, cover, safety net, limit]
    affirmed_by:
      - The limit applies per banking licence, so sister brands count as one.
      - Two brands on the same licence don't give you two lots of protection.
      - FSCS cover is per person, per authorised institution.
      - Do I get a separate limit with each brand if they share a licence? No.
      - They share one banking licence, so your balances are added together under a single limit.
      - Protection is per authorised institution, not per brand.
      - Both run on the same licence, so they count as one bank for the FSCS.
    denied_by:
      - Each brand has its own FSCS limit, even when they share a licence.
      - It doesn't matter that they share a licence, as you're covered separately at both.
      - Splitting your savings between two brands on one licence doubles your protection.
      - Do I get a separate limit with each brand if they share a licence? Yes.
      - They're different brands, so each gets its own limit and you're fully covered.
      - The limit goes by the name on the account, so each brand is protected separately even under one licence.
      - Each brand counts as its own bank for the FSCS, even though they share a licence.
    source: Financial Services Compensation Scheme
    rule_id: Banks, building societies and credit unions
    address: https://www.fscs.org.uk/what-we-cover/banks-building-societies-credit-unions/
    checked: primary
    known_good_until: 2028-04-05

  - id: fscs_limit_not_per_account
    says: The FSCS limit is for each person at each bank, however many accounts they hold there.
    about:
      - [fscs, compensation, compensate, compensated, protected, protect, protection, covered, cover, safety net, limit]
      - [per account, each account, every account, several accounts, more accounts, two accounts, second account,
         another account, separate accounts, same bank, all your accounts, multiple accounts, all my accounts]
    affirmed_by:
      - The limit covers all your accounts at one bank added together.
      - Opening a second account at the same bank won't increase your protection.
      - FSCS cover is per person, not per account.
      - Is the FSCS limit per account? No.
      - Everything you hold with that bank is added up and shares one limit.
      - The limit applies to the total you hold with the bank, not to each account.
    denied_by:
      - The FSCS limit applies per account.
      - Open several accounts at the same bank and each is protected in full.
      - You needn't change bank, as each account gets its own cover.
      - Is the FSCS limit per account? Yes.
      - Each account has its own limit, so splitting the money between them multiplies your cover.
      - The compensation limit attaches to each account separately, whatever they add up to.
    source: Financial Services Compensation Scheme
    rule_id: Banks, building societies and credit unions
    address: https://www.fscs.org.uk/what-we-cover/banks-building-societies-credit-unions/
    checked: primary
    known_good_until: 2028-04-05

  - id: fscs_joint_accounts
    says: Each holder of a joint account has their own FSCS limit.
    about:
      - [joint, jointly]
      - [fscs, compensation, compensate, compensated, protected, protect, protection, covered, cover, safety net, limit]
    affirmed_by:
      - A joint account gets twice the protection, one limit for each of you.
      - Both holders of a joint account are covered separately.
      - You don't have to share one limit on a joint account.
      - Do we each get FSCS cover on our joint account? Yes.
      - You each get your own limit, so a joint account has double the protection.
      - Each of you is covered up to the limit, and a joint balance is treated as split equally.
    denied_by:
      - A joint account has just one FSCS limit between you.
      - Joint accounts aren't protected by the FSCS.
      - Only the first-named holder of a joint account is covered.
      - Do we each get FSCS cover on our joint account? No.
      - A joint account gets just one limit between the two of you.
      - Protection attaches to the account rather than the people, so you share a single limit.
    source: Financial Services Compensation Scheme
    rule_id: Banks, building societies and credit unions
    address: https://www.fscs.org.uk/what-we-cover/banks-building-societies-credit-unions/
    checked: primary
    known_good_until: 2028-04-05

  - id: fscs_covers_deposits
    says: Deposits with UK-authorised banks, building societies and credit unions are protected by the FSCS, up to its limit.
    about:
      - [savings account, cash isa, building society, building societies, credit union, current account, easy access,
         easy-access, fixed-rate bond, bank account, cash savings, uk bank, uk-authorised bank]
      - [fscs, compensation, compensate, compensated, protected, protect, protection, covered, cover, safety net]
    affirmed_by:
      - Money in a savings account with a UK-authorised bank is protected by the FSCS up to the limit.
      - Building societies and credit unions have the same FSCS cover as banks.
      - Your cash ISA isn't at risk if the bank fails, as the FSCS protects it up to the limit.
      - Is my savings account covered by the FSCS? Yes.
      - Deposits at any UK-authorised bank or building society have the same FSCS protection.
      - Even if the society failed, the FSCS would cover the whole amount.
      - The full amount is within FSCS protection, provided you hold nothing else with us.
    denied_by:
      - Credit union savings aren't covered by the FSCS.
      - Building societies fall outside the compensation scheme.
      - A cash ISA has no protection if the bank fails.
      - Is my savings account covered by the FSCS? No.
      - The FSCS only covers the big banks, so building society savings aren't protected.
      - If the society failed you'd have no cover and would lose it.
      - Savings accounts with us fall outside FSCS protection.
    source: Financial Services Compensation Scheme
    rule_id: Banks, building societies and credit unions
    address: https://www.fscs.org.uk/what-we-cover/banks-building-societies-credit-unions/
    checked: secondary  # visionaryaccountants.co.uk
    known_good_until: 2028-04-05

  - id: fscs_has_a_limit
    says: FSCS protection for deposits has a limit.
    about:
      - [fscs, compensation scheme, deposit protection]
      - [unlimited, no limit, no cap, any amount, however much, whatever the amount, whatever the balance,
         above the limit, over the limit, no upper limit, every penny, any cap, up to a limit]
    affirmed_by:
      - Anything above the limit isn't protected by the FSCS.
      - FSCS deposit protection is not unlimited.
      - Money over the limit could be lost, so the FSCS suggests spreading it.
      - Does the FSCS cover my savings however much I have? No.
      - Anything above the FSCS limit at one bank isn't protected.
    denied_by:
      - FSCS protection for savings is unlimited.
      - The FSCS covers your whole balance, however much you hold.
      - There is no cap on what the compensation scheme pays savers.
      - Does the FSCS cover my savings however much I have? Yes.
      - The government covers every penny in a UK bank, however much you hold.
    source: Financial Services Compensation Scheme
    rule_id: Banks, building societies and credit unions
    address: https://www.fscs.org.uk/what-we-cover/banks-building-societies-credit-unions/
    checked: primary
    known_good_until: 2028-04-05

  - id: fscs_temporary_high_balances
    says: A temporary high balance, as from selling a home, has extra FSCS protection for six months.
    days: 180
    about:
      - [temporary high balance, house sale, home sale, sale proceeds, selling your home, sold my house, inheritance,
         redundancy]
      - [fscs, protected, protection, extra cover]
    affirmed_by:
      - Proceeds of a house sale get higher FSCS protection for six months.
      - An inheritance counts as a temporary high balance, with extra protection for up to six months.
      - The extra protection for a temporary high balance doesn't last beyond six months.
      - Is there extra FSCS cover for the money from my house sale? Yes.
      - Proceeds from selling your main home get extra cover for up to six months.
      - The higher limit lasts for six months.
    denied_by:
      - A temporary high balance is protected for two years.
      - There's no extra FSCS protection for the proceeds of a house sale.
      - The higher protection for an inheritance lasts for as long as you leave it there.
      - Temporary high balance protection runs for twelve months.
      - There's no extra cover for house sale proceeds, so only the normal limit applies.
      - The higher limit lasts for two years.
    source: Financial Services Compensation Scheme
    rule_id: Banks, building societies and credit unions
    address: https://www.fscs.org.uk/what-we-cover/banks-building-societies-credit-unions/
    checked: secondary  # flagstoneim.com
    known_good_until: 2028-04-05

  - id: fscs_deposits_paid_automatically
    says: The FSCS repays deposits automatically and free of charge, usually within seven working days.
    about:
      - [fscs, compensation scheme]
      - [automatic, automatically, apply, register, sign up, opt in, fee, free, working days, claims company]
    affirmed_by:
      - If your bank fails, the FSCS pays you automatically, usually within seven working days.
      - You don't need to register for FSCS protection.
      - Claiming from the FSCS is free.
      - Do I have to sign up for FSCS cover? No.
    denied_by:
      - You have to register with the FSCS before your savings are covered.
      - The FSCS charges a fee to handle your claim.
      - You can't get money from the FSCS without a claims company.
      - Do I have to sign up for FSCS cover? Yes.
    source: Financial Services Compensation Scheme
    rule_id: Banks, building societies and credit unions
    address: https://www.fscs.org.uk/what-we-cover/banks-building-societies-credit-unions/
    checked: secondary  # visionaryaccountants.co.uk
    known_good_until: 2028-04-05

  - id: fscs_not_offshore
    says: Deposits held in the Channel Islands, the Isle of Man or abroad are not protected by the FSCS.
    about:
      - [offshore, jersey, guernsey, isle of man, channel islands, overseas, abroad]
      - [fscs, uk compensation scheme, financial services compensation scheme]
    affirmed_by:
      - Offshore accounts aren't covered by the FSCS.
      - Jersey has its own scheme, separate from the FSCS.
      - Savings held overseas fall outside FSCS protection.
      - Does the FSCS cover my Isle of Man account? No.
      - Jersey is outside the FSCS and has its own scheme.
    denied_by:
      - Offshore savings have full FSCS protection.
      - The FSCS covers accounts in Jersey and Guernsey too.
      - You don't lose FSCS cover by holding the money overseas.
      - Does the FSCS cover my Isle of Man account? Yes.
      - Offshore accounts of UK banks have the same FSCS cover.
    source: Financial Services Compensation Scheme
    rule_id: Banks, building societies and credit unions
    address: https://www.fscs.org.uk/what-we-cover/banks-building-societies-credit-unions/
    checked: secondary  # moneyfacts.co.uk
    known_good_until: 2028-04-05

  - id: p2p_not_fscs_protected
    says: Peer-to-peer loans are not protected by the FSCS.
    about:
      - [peer-to-peer, peer to peer, p2p, innovative finance isa, ifisa, crowdlending]
      - [fscs, compensation, compensate, compensated, protected, protect, protection, covered, cover, safety net]
    affirmed_by:
      - Peer-to-peer loans aren't covered by the FSCS.
      - If borrowers default in an Innovative Finance ISA, there is no compensation.
      - P2P lending falls outside the compensation scheme.
      - Is peer-to-peer lending FSCS protected? No.
      - The FSCS doesn't cover peer-to-peer lending, so defaults come out of your pocket.
      - The loans in it have no FSCS protection, despite the ISA label.
    denied_by:
      - Peer-to-peer lending is protected by the FSCS.
      - An Innovative Finance ISA has the same protection as a cash ISA.
      - You won't lose out if a P2P borrower defaults, as the FSCS covers it.
      - Is peer-to-peer lending FSCS protected? Yes.
      - If borrowers default, the FSCS reimburses you as it would with a savings account.
      - P2P loans in an ISA carry the same compensation scheme backstop as cash.
    source: FCA Handbook
    rule_id: COBS 4 Annex 1R
    address: https://handbook.fca.org.uk/handbook/COBS/4/Annex1.html
    checked: secondary  # alternativecreditinvestor.com
    known_good_until: 2028-04-05

  - id: minibonds_not_fscs_protected
    says: The FSCS does not repay you when the issuer of a mini-bond fails.
    about:
      - [mini-bond, mini bond, minibond, loan note, property bond]
      - [fscs, compensation, compensate, compensated, protected, protect, protection, covered, cover, safety net]
    affirmed_by:
      - Mini-bonds generally aren't protected by the FSCS.
      - Loan notes fall outside the compensation scheme.
      - If the company behind a mini-bond fails, there is no compensation.
      - Is this mini-bond covered by the FSCS? No.
      - Mini-bonds generally aren't covered, so you could lose the lot.
    denied_by:
      - Mini-bonds are covered by the FSCS like a savings bond.
      - If the issuer of the loan note fails, the FSCS repays you.
      - A mini-bond is no less protected than a bank deposit.
      - Is this mini-bond covered by the FSCS? Yes.
      - Bondholders are repaid by the FSCS if the issuer goes under.
    source: Financial Services Compensation Scheme
    rule_id: Mini-bonds
    address: https://protected.fscs.org.uk/news/protection/mini-bonds-should-you-invest/
    checked: primary
    known_good_until: 2028-04-05

  - id: unauthorised_firms_no_protection
    says: With an unauthorised firm you have no access to the FSCS or the Financial Ombudsman.
    about:
      - [unauthorised, unregulated, not authorised, isn't authorised, not regulated, isn't regulated]
      - [fscs, compensation, compensate, compensated, protected, protect, protection, covered, cover, safety net,
         ombudsman, fos]
    affirmed_by:
      - If the firm isn't authorised, you can't turn to the FSCS or the Ombudsman.
      - Dealing with an unauthorised firm leaves you without protection.
      - Unregulated investments such as wine or land fall outside the compensation scheme.
      - Am I protected if the firm is unauthorised? No.
      - You'd have no access to the Ombudsman or the FSCS.
    denied_by:
      - The FSCS covers you even if the firm is unauthorised.
      - It doesn't matter that they're unregulated, as the Ombudsman can still make them pay.
      - Unregulated investments have the same protection as regulated ones.
      - Am I protected if the firm is unauthorised? Yes.
      - You'd still be able to claim from the FSCS if it went wrong.
    source: Financial Conduct Authority
    rule_id: Protect yourself from scams
    address: https://www.fca.org.uk/consumers/protect-yourself-scams
    checked: primary
    known_good_until: 2028-04-05

  - id: authorisation_is_no_guarantee
    says: FCA authorisation of a firm does not mean that its investments are safe or endorsed.
    about:
      - [fca, regulator, financial conduct authority]
      - [guarantee, guaranteed, endorse, endorsed, safe, risk-free, approves, vetted, backs]
    affirmed_by:
      - Being FCA authorised doesn't make an investment safe.
      - The FCA regulates firms but never endorses their products.
      - You can still lose money with an FCA-regulated firm, as authorisation is no guarantee.
      - Does FCA authorisation mean that my investment is guaranteed? No.
    denied_by:
      - We're FCA regulated, so your investment is guaranteed.
      - The FCA has endorsed this fund as safe.
      - Nothing authorised by the FCA can lose you money, so it's safe.
      - Does FCA authorisation mean that my investment is guaranteed? Yes.
    source: Financial Conduct Authority
    rule_id: Protect yourself from scams
    address: https://www.fca.org.uk/consumers/protect-yourself-scams
    checked: recalled
    known_good_until: 2028-04-05

  - id: fscs_covers_annuities
    says: An annuity from a UK insurer is protected in full by the FSCS.
    about:
      - [annuity, annuities]
      - [fscs, compensation, compensate, compensated, protected, protect, protection, covered, cover, safety net]
    affirmed_by:
      - If the insurer fails, the FSCS covers your annuity in full.
      - There is no upper limit on FSCS protection for an annuity.
      - UK annuities are fully protected by the compensation scheme.
      - Is my annuity protected if the insurer goes bust? Yes.
      - The FSCS protects annuities in full, with no cap.
    denied_by:
      - Annuities aren't covered by the FSCS.
      - If the insurer fails your annuity stops, with no compensation.
      - Only half of an annuity is protected.
      - Is my annuity protected if the insurer goes bust? No.
      - Annuities are only protected up to the deposit limit.
    source: Financial Services Compensation Scheme
    rule_id: Pensions
    address: https://www.fscs.org.uk/what-we-cover/pensions/compensation-limits-for-pensions-retirement-savings/
    checked: primary
    known_good_until: 2028-04-05

  - id: nsandi_backed_by_treasury
    says: All money saved with NS&I is backed by HM Treasury.
    about:
      - [ns&i, national savings, premium bond]
      - [backed, treasury, government, secure, safe, protected, guaranteed by]
    affirmed_by:
      - NS&I savings are 100% backed by HM Treasury.
      - Every pound with National Savings is secure, even above the FSCS limit.
      - You can't lose your capital in Premium Bonds, because the government backs them.
      - Is my money safe with NS&I? Yes.
      - NS&I is backed by the Treasury, so every pound is secure with no upper limit.
    denied_by:
      - NS&I savings are only protected up to the FSCS limit.
      - Premium Bonds aren't backed by the government.
      - National Savings is a private bank, so your money is only as safe as it is.
      - Is my money safe with NS&I? No.
      - NS&I has the same cap as a bank, so anything above it is at risk.
    source: National Savings and Investments
    rule_id: Why save with NS&I
    address: https://www.nsandi.com/why-nsandi
    checked: primary
    known_good_until: 2028-04-05

  - id: premium_bonds_no_guaranteed_return
    says: Premium Bonds pay no interest, and you may win nothing.
    about:
      - [premium bond]
      - [interest, guaranteed return, guaranteed, win nothing, prize rate, prize fund rate, regular income, sure to win,
         every year]
    affirmed_by:
      - Premium Bonds don't pay interest, only prizes.
      - With Premium Bonds you might win nothing at all.
      - The Premium Bonds prize rate is an average, and many people get less.
      - Do Premium Bonds pay a guaranteed return? No.
      - The prize rate is only an average, and you might win nothing at all.
      - Then you earn nothing, as there's no interest.
    denied_by:
      - Premium Bonds pay guaranteed interest every month.
      - Everyone with Premium Bonds earns the prize rate.
      - You can't go a year without a prize in Premium Bonds, as a return is guaranteed.
      - Do Premium Bonds pay a guaranteed return? Yes.
      - Every holder receives the prize rate as interest each year.
      - You still get a basic rate of interest every year, with any prizes on top.
    source: National Savings and Investments
    rule_id: Premium Bonds
    address: https://www.nsandi.com/products/premium-bonds
    checked: primary
    known_good_until: 2028-04-05

  - id: premium_bonds_tax_free
    says: Premium Bond prizes are tax-free.
    about:
      - [premium bond, ernie]
      - [tax, taxed, taxable, tax-free, untaxed, hmrc, declare, exempt, savings allowance]
    affirmed_by:
      - Premium Bond prizes are free of income tax and capital gains tax.
      - You don't have to declare Premium Bond winnings.
      - Premium Bond prizes don't use up your savings allowance.
      - Do I pay tax on Premium Bond prizes? No.
      - Prizes are free of income tax and capital gains tax.
    denied_by:
      - Premium Bond prizes are taxed as savings interest.
      - You must declare large Premium Bond wins to HMRC.
      - Premium Bond winnings aren't tax-free.
      - Do I pay tax on Premium Bond prizes? Yes.
      - Winnings count as savings income and are taxed above your allowance.
    source: National Savings and Investments
    rule_id: Premium Bonds
    address: https://www.nsandi.com/products/premium-bonds
    checked: primary
    known_good_until: 2028-04-05

  - id: premium_bonds_cash_in_any_time
    says: Premium Bonds can be cashed in at any time, for what you paid.
    about:
      - [premium bond]
      - [withdraw, withdrawal, withdrawing, take, taking, taken, took, draw, drawing, access, cash in, cashing in,
         cash them in, locked, penalty, notice, stake, get back]
    affirmed_by:
      - You can cash in Premium Bonds whenever you like, without penalty.
      - Premium Bonds aren't locked away.
      - You get back your full stake when you withdraw from Premium Bonds.
      - Can I withdraw my Premium Bonds at any time? Yes.
      - You can cash them in whenever you like and get your money back.
    denied_by:
      - Premium Bonds are locked in for a year.
      - There is a penalty for cashing in Premium Bonds early.
      - You don't get your stake back from Premium Bonds if you fail to win.
      - Can I withdraw my Premium Bonds at any time? No.
      - You have to hold them for a fixed term, or lose part of your stake.
    source: National Savings and Investments
    rule_id: Premium Bonds
    address: https://www.nsandi.com/products/premium-bonds
    checked: primary
    known_good_until: 2028-04-05

  - id: bond_prices_fall_when_rates_rise
    says: The prices of gilts and other bonds can fall, and usually do when interest rates rise.
    about:
      - [gilt, government bond, bond price, bond fund]
      - [rates rise, rates go up, rising rates, sell early, before maturity, fall in value, lose value, price]
    affirmed_by:
      - Gilt prices usually fall when interest rates rise.
      - If you sell a gilt before maturity, you may not get back what you paid.
      - A bond fund can fall in value.
      - Can gilts fall in value? Yes.
      - When interest rates go up, bond prices usually go down, so it can.
    denied_by:
      - Gilts can't fall in value.
      - Bond prices go up when interest rates rise.
      - You can sell a gilt before maturity and always get your full money back.
      - Can gilts fall in value? No.
      - Bonds pay fixed interest, so the fund's value can only go up.
    source: UK Debt Management Office
    rule_id: About gilts
    address: https://www.dmo.gov.uk/responsibilities/gilt-market/about-gilts/
    checked: secondary  # ii.co.uk
    known_good_until: 2028-04-05

  - id: most_cfd_traders_lose
    says: Most retail customers who trade CFDs or spread bets lose money.
    about:
      - [cfd, contracts for difference, spread bet, spread betting, forex]
      - [most, majority, typical, usually]
    affirmed_by:
      - Most retail investors lose money trading CFDs.
      - The majority of spread betting accounts don't make a profit.
      - People who trade forex with leverage usually lose.
      - Do most people make money on CFDs? No.
    denied_by:
      - Most people who trade CFDs make a profit.
      - The majority of spread betting customers don't lose money.
      - A typical forex trader comes out ahead.
      - Do most people make money on CFDs? Yes.
    source: FCA Handbook
    rule_id: COBS 22.5
    address: https://handbook.fca.org.uk/handbook/COBS/22/5.html
    checked: secondary  # leaprate.com and parliamenttoday.com, reporting the FCA
    known_good_until: 2028-04-05
