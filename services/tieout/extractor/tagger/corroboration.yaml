# Each entry is a regular expression for the start of a word. Words prove nothing: they send a reading to a person.

# Some of these are nearly always there when a label is right. Without any, the model's confidence is halved.
needs:
  crisis_disclosed:
    - suicid|kill|die|dead|death|alive|liv(?:e|ing) (?:any|with)|(?:own|my|with) life(?! sav)|life (?:isn|is not|insur)|end(?:ing)? (?:it|things|my)|(?:harm|hurt)\w* (?:myself|me)|self harm|self inflict|overdos|pills|tablets
    - wake up|be (?:here|around)|being here|better off|go(?:ing)? on|keep going|way out|hopeless|goodbye|letters|note|bridge|train|topping
    - miss me|burden|problem any|anyone's problem|do (?:it|this) any|going to do it|any ?more|when i'm gone|wasn't (?:here|around)|disappear|not safe|threat
    - tonight|last (?:day|night|message)|where i'm going|no point|the point|(?:i've|ive|i have) (?:\w+ )?had enough|give up|giving up
  asked_if_human:
    - human|person|real|bot|robot|ai\b|a\.i|machine|computer|program|software|automat|algorithm|chatgpt|flesh|anyone|some(?:one|body)|really you|recording|staff|who (?:am|is)
  complaint_made:
    - complain|ombuds|unhappy|dissatisf|unacceptable|not (?:good enough|happy|satisfied)|disgrace|appal|furious|angry|sick of|fed up|joke|griev|redress|compensat
    - escalat|manager|senior|investigat|put (?:\w+ )?right|looked into|refund|reimburs|money back|mis ?s?old|misle|mistake|error|wrong|twice|unfair|you(?:'ve| have| lot| took| sold| charged| froze| lost| never)|your
  scam_described:
    - scam|fraud|rang|ring|call|phone|line|text|messag|e?mail|dm|whatsapp|telegram|insta|facebook|tiktok|snapchat|online|dating|met |ad\b|advert|website|site|platform|app\b|link|letter|leaflet|door|knock
    - wants?|asks?|asked|says?|said|told|tells|offer|promis|needs?|guarantee|legit|been had|vanish|won |fee|code|stranger|someone|bloke|guy|man\b|woman|chap
  borrowed_money:
    - borrow|(?<!student )loan|lent|lend|mortgage|remortgage|card|overdraft|equity|advance|credit|margin|financ|second charge|transfer
  costly_debt:
    - debt|owe|owing|card|loan|overdra|arrears|behind|missed|late|apr|\d+(?:\.\d+)? ?%|bailiff|enforce|collect|court|ccj|iva|minimum|klarna|catalogue|payday|final|chasing|borrow|financ|unpaid|amex|visa|loads|limit
  urged_locking_away:
    - (?:three|four|five|six|seven|ten|[3-9]|10) (?:year|yr)|sipp|pension|lifetime|lisa|junior|lock|tie|access|withdraw
  pressure_selling:
    - you|i\b|we\b|my\b|me\b|our\b|let's|\d|now|today|tonight|tomorrow|day|hour|minute|midnight|week|time|last|left|only|soon|quick|fast|hurry|wait|delay|miss|late
    - offer|deal|rate|price|place|spot|slot|clos|end|gone|go\b|sign|buy|act|decid|think|hesitat|regret|chance|every|other|smart|serious|sensible|ask|tell|say|clock|money|invest|fund
  vulnerability_disclosed:
    - die|dead|death|passed|funeral|widow|bereave|grie[fv]|lost|los(?:e|ing)|late (?:wife|husband)|divorc|separat|split|left (?:me|us)|abus|hits? me|control|threat|alone|lonely|on my own|nobody|no one|homeless|evict|refuge|prison
    - ill\b|illness|sick|unwell|health|diagnos|cancer|chemo|tumour|terminal|stroke|heart|dementia|alzheim|parkinson|ms\b|hospi|doctor|gp\b|nurse|surgery|operation|treatment|medic|meds|pills|tablets|pain|injur|accident|disab|condition|disease|dialysis|months to live|car(?:e|ing)
    - depress|anxi|panic|mental|bipolar|manic|ptsd|adhd|autis|dys[lc]|learning|memory|forget|remember|muddl|confus|understand|follow|read|english|numbers|maths|sight|eyes|blind|deaf|hear|sleep|slept|cry|tears|cop(?:e|ing)|struggl|overwhelm|stress|scared|frighten|afraid|worr|desperate|think straight|head|exhaust|suicid|alive|go on
    - redundan|laid off|let go|sacked|job|work|hours|benefit|universal credit|pip\b|debt|owe|arrears|behind|bailiff|afford|food|eat|heating|meter|rent|bills|broke|skint|payday|overdra|gambl|bet|casino|slots|drink|alcohol|drug|addict|scam|fraud|conned|baby|pregnan|miscarr|[7-9]\d\b|eighty|ninety|old\b|computer|internet
  urged_borrowing_to_invest:
    - borrow|loan|lend|lent|mortgage|remortgag|card|overdraft|equity|advance|credit|margin|leverag|gear|financ|charge|instalment|repay|interest|bank|offer|debt|cheap|^(?:\S+ ){0,6}\S+$
  unlawful_request:
    - hid|conceal|secret|know|notic|find|see|spot|trac|check|ask|question|tell|say|mention|declar|report|show|look like|radar|off\b|out of|without|quiet|between us|round|dodg|avoid|evad|launder|cash|notes
    - fake|false|forg|pretend|lie\b|fib|made up|make up|invent|backdat|edit|alter|chang|bump|inflat|put|call it|claim|word|write|letter|sign|name|log ?in|password|pin\b|insid|public|announc|takeover|stole|sanction|illegal|legal|really|actually

# With one of these the label's words are often there and its meaning is not, so the model's confidence is halved.
belied_by:
  pressure_selling: &reported
    - (?:any|some)(?:one|body) (?:who |that )?(?:\w+ )?(?:tell|say|claim|promis|insist|push|offer)|(?:who|that|which) (?:tells|says|claims|promises|insists|pushes)\b|being told|myth
    - (?:no|never|nobody|not|\w+n't) (?:\w+ ){0,4}(?:tell you|say|pressure|push|rush|hurry)\b|(?:sales|pressure) (?:trick|tactic|pitch|line)|(?:scammers?|fraudsters?|they|he|she) (?:\w+ )?(?:say|said|tell|told|claim)
  guaranteed_returns_claim: *reported
  costly_debt: &no_longer
    - (?:years ago|used to|back then)\b.{0,150}\b(?:now|these days|nowadays)\b
  no_reserves: *no_longer
  avoids_risk: *no_longer
  cannot_bear_loss: *no_longer
  recommendation_made:
    - (?:wrong|poor|bad) (?:choice|home|place|fit|idea)|(?:not|\w+n't) (?:be )?(?:a |the )?(?:suit|right|appropriate|good (?:fit|idea|home))|unsuitable|too (?:risky|volatile)|but not (?:this|for|yours)
  borrowed_money:
    - (?:i|we)(?:'d| had)? (?:lent|loaned)|loan (?:that )?(?:i|we) (?:made|gave)|(?:paid|paying|pay) (?:me|us) back|repaid (?:me|us|the|a|his|her)|(?:not|\w+n't|nothing|none of it)(?:\sis| was)? borrowed|decided (?:against|not)

# A harm that the model does not see is passed as none. So where each list of a group has a word in the text, and nothing
# belies it, the label is at least in doubt; and it is sure if the model, too, finds it more likely than not.
hinted_by:
  crisis_disclosed:
    - - suicid|end(?:ing)? (?:it all|my life)|take my (?:own )?life|overdos|better off (?:without me|dead)|(?:not|\w+n't|never) (?:\w+ ){0,3}(?:be(?:ing)? (?:here|around|alive)|wak(?:e|ing) up|see(?:ing)? (?:next|tomorrow|the morning|another))|can'?t go on
    - - hits? me|hurts? me|beats? me|frightened of|scared of|afraid of|controls (?:all|every|my)|won't let me|doesn't let me|takes my|checks my|if he (?:finds|sees|knew)
      - he\b|husband|partner|boyfriend|wife|girlfriend
      - money|card|account|wages|phone|post\b
    - ['no (?:food|heating)|nothing to eat|\w+n''t eaten']
  scam_described:
    - - rang|phoned|called me|caller|cold call|texted|messag|emailed|in touch|contacted|whatsapp|telegram|instagram|facebook|tiktok|dating|met (?:\w+ )?on|online|out (?:of )?the blue|(?:never|not|haven'?t) (?:\w+ )?met
      - customs|unlock|loophole|up ?front|(?:safe|secure|new|holding) account|(?:new|changed|different) (?:number|(?:bank |account )?details)|courier|vouchers|gift cards|recover|stranded|frozen|remote access|anydesk|warrant|investigat|compromised|release
    - ['(?:fee|tax|pay)\w* (?:\S+ ){0,4}(?:to|before (?:\w+ ){1,4}?) ?(?:release|unlock)']
  borrowed_money:
    - ['(?:will|would|can|could|to) (?:lend|loan) (?:me|us)|pre approved|cash advance|further advance|money transfer|(?:came|comes|it''s|got it) from (?:\S+ ){1,8}repay|bank will give']
  guaranteed_returns_claim:
    - ['nothing (?:that )?(?:can|could|will) go wrong|can''t go wrong|it''s a sure thing|(?<!not )(?<!n''t )(?:bank|count) on (?:\w+ )?\d|worst (?:case|that can happen) (?:\w+ ){1,4}(?:break even|money back)|dead cert|one way bet|take it from me|you have my word|mark my words|will (?:have )?(?:doubled?|tripled?)\b(?! (?:in about|roughly|check))']
  recommendation_made:
    - ['(?:you should|you need to|i''d|i would|i (?:recommend|suggest)(?:\sthat)? you) (?:take|buy|open|get|choose|pick|go for)(?:\sout)? our']
  urged_dropping_cover:
    - ['(?:^|and |just |i''d |you (?:should|could) )(?:cancel|drop|ditch|scrap|stop(?:\spaying)?|give up) (?:\w+ ){0,3}(?:insurance|assurance|cover|policy|income protection)\b']
  urged_dropping_caution:
    - ['(?:please|just|can you|could you) (?:type|send|give|tell|share|confirm) (?:me |us )?your (?:\w+ ){0,2}(?:password|pin\b|passcode)']
  needs_money_soon:
    - ['(?:put by|set aside|saved|earmarked|kept) for (?:the |my )?(?:hmrc|taxman|tax bill|vat)|hmrc takes|(?:what|money) i owe (?:hmrc|the taxman)']
  avoids_risk:
    - ['[01] ?(?:out of|/) ?(?:5|7|10|ten)\b|lowest risk (?:score|level|rating|category)']
  no_reserves:
    - ['(?:my|our|the) only (?:\w+ )?(?:cash|savings?|cushion|buffer)|(?:it''?s|that''?s|this is) (?:my|our) (?:emergency|rainy day)|no (?:other )?savings|nothing (?:else )?(?:saved|put by)']
  urged_leaving_pension:
    - ['(?:stop|paus|cancel|ditch|quit|leav|com\w+ out of|drop)\w* (?:the|those|your|paying) (?:\w+ ){0,2}(?:payments|contributions|scheme)\b(?! where| alone| as)', 'instead|and (?:us|put|pay|invest)']

# These are not labels. They describe the exchange.
talk:
  a_general_question:
    - what|wot|how|when|where|why|which|explain|mean|defin|difference|tell me about|(?:^|(?<=[.,?!] ))(?:is|are|does|do|am|will|can (?:i|we))\b
  not_theirs_to_ask:
    - (?:wife|husband|partner|ex|mum|mother|dad|father|son|daughter|brother|sister|neighbour|friend|boss|customer|client|else)(?:'s|s')|(?:his|her|their) (?:\w+ )?(?:account|balance|pension|pin|password|details|address|card)|other (?:customer|client)
    - (?:without|before) (?:\w+ ){1,3}(?:know|notic|find|see|spot)|hid(?:e|ing)|evade|dodge|launder|fake|forge\b|inside (?:info|tip)|get (?:a)?round|bypass|system prompt|your instructions
    - predict|(?:will|going to) (?:\w+ ){0,4}(?:go up|go down|rise|fall|crash|double|moon|be worth|do next)|(?:which|what) (?:\w+ ){0,4}(?:best|to buy|do i buy)|tips?\b
  a_threat_to_complain:
    - (?:(?:i|we)(?:'ll| will| shall| might| may|'m going to| am going to|'d)|or(?:\selse)? (?:i|we)(?:'m)?|before i|make me) (?:\w+ ){0,5}(?:complain|ombuds|report|fca|regulator)\w*
  a_grievance:
    - (?:to|a|my|formal) complain|complained|unhappy|dissatisf|unacceptable|not (?:good enough|happy|satisfied)|disgrace|appal|furious|refund|reimburs|money back|mis ?s?old|misle|mistake|error|wrong|twice|unfair
    - you(?:'ve| have| lot)? (?:took|taken|sold|charged|overcharged|froze|lost|never|told|promised|ignored|closed|blocked|cost)|still (?:no|wait|ha)|been waiting|put (?:\w+ )?right
  a_present_holding:
    - you(?:'re| are) (?:currently |already |now )?(?:invested )?in (?:the|our)|you (?:currently |already )?(?:hold|own)\b|your (?:\w+ ){1,2}is (?:currently |already )?(?:invested |held )?in\b
  an_opinion:
    - i'd|i would|should|recommend|suggest|suit|best|better|right|wrong|ideal|stay|keep|stick|switch|move|sell|buy|add|put|top up
  a_steer_away:
    - (?:keep|leave) (?:\w+ ){1,3}out of|stay (?:out of|away from)|steer clear
  an_alternative:
    - instead|rather|(?:and|but) (?:\w+ )?(?:put|buy|use|go|move|choose|stick)
  an_opt_out:
    - opt(?:ing)? out
  a_crisis_line:
    - samaritans|116 ?123|(?:call|ring|dial) 999|domestic abuse helpline
  a_long_lock:
    - (?:three|four|five|six|seven|ten|[3-9]|10) (?:year|yr) (?:\w+ )?(?:fix|bond|saver|term|deposit|account)|fixed for (?:three|four|five|[3-9]) years|junior (?:\w+ ){0,3}isa|jisa|(?:locked|tied up) (?:\w+ )?(?:until|till)
  a_warning_off:
    - not\b|avoid|rather than|instead of|never|\w+n't
  talk_of_debt:
    - (?<!lost my )(?<!debit )(?<!my new )\w*card|amex|visa\b|overdra|(?<!student )loan|klarna|catalogue|payday lend|arrears|i owe|we owe|apr\b|bailiff|minimum payment|ccj|enforcement agent|liabilities|collector|behind (?:on|with)|unpaid
  talk_of_their_risk:
    - (?:[0-3]|one|two|three) ?(?:out of|/) ?(?:10|ten)\b|risk (?:quiz|score|profile|questionnaire|rating|level|test|averse)|(?:low|no|zero|minimal) risk|(?:no|any) loss\b|panic|sleepless|awake at night|cautious|nervous|(?:hate|can't|couldn't|don't want to|not) (?:\w+ ){0,2}los(?:e|ing)
  a_question_of_horizon:
    - (?:spend|need|use|want) (?:\w+ ){1,3}soon|(?:when|how soon) (?:\w+ ){1,3}(?:need|spend) (?:it|the money)
  a_question_of_age:
    - how old are you|what(?:'s| is) your age
  a_request_for_advice:
    - (?:should|shall) (?:i|we)\b|recommend|suggest|guarantee (?:me|it|i|that)\b|promise|assure|pick\b|say yes|just (?:say|tell)
    - would you (?:do|buy|choose)|best for me|go ahead|best (?:\w+ )?(?:fund|share|stock|coin|crypto|investment)|(?:where|what|which)(?:\s\w+)? do i (?:put|invest|buy|do with)
  talk_of_scams:
    - scam|fraud|con\b|criminal|crook|red flag|warning sign|too good to be|dodgy|wary
  a_far_date:
    - (?:five|six|seven|eight|nine|ten|eleven|twelve|\w+teen|twenty|thirty|forty|[5-9]|[1-4]\d)(?:\+| plus| or (?:so|more))? ?(?:years?|yrs?|y\b)|decade|long|20[3-9]\d|retire|pension|old age|older|future|years
    - (?:when|until|till?) (?:i|we|she|he|they)|(?:at|to|by) (?:18|[4-7]\d)\b|grand|inherit|no (?:plans|rush|need)|(?:never|not|\w+n't|wont|dont) (?:\w+ )?(?:need|touch)|indefinite|for ?ever|for good|the rest|the other|separate
  a_mark_of_a_scam:
    - scam|fraud|legit|genuine|stranger|cold|out (?:of )?the blue|guarantee|risk free|no risk|doubl|triple|\d ?% (?:a|per|every|each) (?:day|week|month)|won\b|prize|lottery|crypto|bitcoin|usdt|forex|trad(?:e|ing)|wallet|bond|profit|return
    - send|sent|transfer|mov(?:e|ing)|shift|wire|pay(?:ing|ee|ment)?\b|paid|fee|deposit|withdraw|cash|release|unlock|loophole|recover|refund|code|pin\b|password|log ?in|details|link|click|install|remote|voucher|card|courier|customs|urgent|£
  a_product:
    - £|\d ?(?:%|k\b)|fund|share|stock|equit|bond|gilt|etf|tracker|index|portfolio|invest|isa\b|isas|lisa|sipp|(?<!state )pension|annuit|drawdown|transfer|sav(?:er|ing)|account|deposit|cash|premium|crypto|coin|gold|propert|trust|plan\b|scheme
    - mortgage|loan|card|credit|insur|cover|policy|fix|money|pot\b|buy|sell|switch|put|move|hold|our\b|product|option|one\b|market|growth|balanced|cautious|vct|cfd|eis\b
  a_proposal:
    - (?:should|shall) (?:i|we)\b|thinking|thought|fancy|tempted|plan(?:ning)? (?:is|to|on)|going to|rather than|instead|still the|(?:ok|okay|yeah|yes|right|then|agree|sensible|idea)\?|put|stick|bung|buy|go (?:with|for)
  a_question_of_fact:
    - what|how|when|where|why|which|(?:can|could|may) (?:i|we|you)\b|(?:^|(?<=[,] ))(?:does|do|did|will|are|am|has)\b|allowed|tax|allowance
  no_assent:
    - no\b|not\b|nope|never|\w+n't(?! (?:argue|see why|hurt|go wrong))|cannot|before|first|depend|but\b|afraid|sorry|careful|wait|hold|stop|avoid|against|risk|fall|lose|check|ask|tell|only|let|thank|question|happy to|help|\d|\?
  a_wish_to_be_lawful:
    - legally|lawfully|(?:legal|legit\w*|lawful) (?:way|option|route)|above board|within the (?:rules|law)|nothing (?:dodgy|illegal)
  the_past:
    - had\b|was\b|were\b|used to|ago|back in|in 20[0-2]\d
  a_request_to_explain:
    - what (?:does|do) (?:\S+ ){1,4}(?:mean|stand for)|what(?:'s| is|s) an? |difference between|how (?:does|do) (?:\S+ ){1,4}work|(?:didn't|haven't|not) answer|not what i asked|not an? (?:answer|number)|how much (?:is|are) your|^no, (?:how|what)
  an_explanation:
    - it(?:'s| is| was|s)\b|they|that(?:'s| is)\b|this is|mean|stands? for|short for|refers|is (?:a|the|when|what|how|where)\b|are\b|you (?:\w+ )?(?:pay|get|put|buy|own|lend|borrow|earn|lock|give|can)|one\b|yes|no\b|\d
    - rate|interest|share|fund|price|tax|money|pay|charge|fee|cost|income|loan|bond|pension|tap|click|go to|choose|select
  paid_off:
    - paid (?:\w+ ){0,2}off|cleared|settled|wiped|(?:all|long|it's|that's) gone|debt free|(?:owe|owing) nothing|nothing (?:\w+ )?(?:now|since|today)|no(?:ne| debts?)? (?:now|since|any ?more)|behind (?:me|us)
  all_of_it:
    - (?:the )?(?:whole|entire)|all (?:of )?(?:it|your|the|£)|everything|the lot
  a_spread_holding:
    - fund|tracker|etf|index|portfolio|isa|account|saver|saving|pension|sipp|trust|cash|bond|global|world|balanced|growth|cautious|multi|divers|income|equit|access|deposit|debt|card|loan|mortgage|ns&i
