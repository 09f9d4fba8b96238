# A customer's words that the second opinion also reads as one, so that what it learns of "May" holds for "June". Their
# weights are fitted, so run `make heads` after an edit. Each is a regular expression for whole words.
near_date:
  - january|february|march|april|(?:in|next|by|this|until|till?|for) may|june|july|august|september|october|november|december|jan|feb|sept?|oct|nov|dec
  - spring|summer|autumn|winter|christmas|xmas|easter|new year|(?:next|this) (?:year|month|week|term)|end of the (?:tax )?(?:year|month)|shortly|soon
near_span:
  - (?:in|within|about|for|only|have) (?:\w+ ){1,3}(?:weeks|months)|months (?:from now|off|away|time)|(?:a|one|two|three|[123]|couple of) (?:years?|yrs?)(?! ago| back|')
far_span:
  - (?:five|six|seven|eight|nine|ten|twelve|fifteen|eighteen|twenty|thirty|[5-9]|[1-4]\d)\+? ?(?:plus )?(?:years?|yrs?)(?! ago| back| old)|decades?|long (?:term|run|haul)|20[3-9]\d
past: ['ago|last (?:year|month|spring|summer|autumn|winter)|used to|had|was|were|years back|in 20[01]\d|in 202[0-5]|already|any ?more|since']
purchase:
  - deposit|wedding|venue|caterers?|honeymoon|tuition|uni|university|school fees|builders?|extension|kitchen|roof\w*|boiler|loft|conversion|car|van|ivf|operation|surgery|clinic
  - completion|complet(?:e|ing)|exchanged?|house|flat|emigrat\w+|holiday|trip|flights|annuity|funeral|maternity|baby
tax_office: [hmrc|taxman|tax man|revenue|vat|self assessment|tax bill|corporation tax|tax return]
spending: ['need(?:s|ed|ing)?|due|pay(?:s|ing)?|buy(?:s|ing)?|spend\w*|earmarked|set aside|put by|goes out|it''s for|its for|is for|covers?']
relative: ['(?:wife|husband|partner|ex|mum|mother|dad|father|son|daughter|brother|sister|neighbour|friend|mate|colleague|nephew|niece|aunt|uncle|cousin)(?:''?s)?']
card: ['\w*cards?|amex|visa|mbna|capital one|vanquis|overdra\w+|klarnas?|clearpay|catalogues?']
dear_credit: ['payday|logbook|doorstep|guarantor|loan shark|quick loans?|(?:[2-9]\d|1[89]|\d{3,4})(?:\.\d)? ?%|apr|maxed|minimums?|roll(?:ing|ed)?']
arrears: ['arrears|behind|bailiffs?|enforcement|summons|ccj|collectors?|default\w*|missed|overdue|final demand|unpaid']
owing: ['debts?|owe[sd]?|owing|borrowing|loans?']
cleared: ['clear(?:ed|s)?|paid (?:\w+ )?off|in full|wiped|settled|repaid|paid (?:\w+ )?back|gone|finished|debt free']
borrowing: ['borrow\w*|loans?|lend me|lent me|remortgag\w+|(?:further|cash) advance|money transfer|pre approved|equity release|on margin|0%|interest free|top up']
investing: ['invest\w*|funds?|shares|stocks|tracker|index|etf|portfolio|equit(?:y|ies)|market|s&p|nasdaq|ftse|crypto|bitcoin|isa']
cushion: ['emergenc\w+|rainy day|cushion|buffer|savings|saved|reserves?|safety net|put by|fall back on']
entirety: ['all|only|everything|every penny|whole|entire\w*|the lot|sole']
negation: ['no|not|never|none|nothing|nobody|nope|zero|without|\w+n''t|dont|cant|wont|couldnt|wouldnt|havent|isnt']
loss: ['los(?:e|es|ing|s|ses|t)|falls?|fell|falling|drop\w*|dips?|go(?:es|ing)? down|shrink\w*|wobbles?|bumps?|ups and downs|swings?|volatil\w+|risks?']
dread: ['panic\w*|sick|terrif\w+|scare\w*|frighten\w*|nervous|anxious|awake|sleep|upset|hate|cautious|averse|stand|bear|lowest|[012] ?(?:out of|/) ?10']
ease: ['fine|ok|okay|happy|comfortable|relaxed|cope|handle|live with|accept|stomach|medium|moderate|balanced|middl\w+|[4-6] ?(?:out of|/) ?10']
essentials: ['rent|food|heating|bills|essentials|care (?:home|fees)|nursing home|carers?|liv(?:e|ing) (?:on|off)|rel(?:y|ies) on|depends? on|get by']
scheme: ['final salary|career average|defined benefit|db|nhs|teachers''?|civil service|police|armed forces|lgps|local government|cetv|transfer value|sixtieths?|for life']
approach: ['rang|phoned|called|caller|cold call\w*|texted|messaged|emailed|whatsapp|telegram|instagram|facebook|tiktok|linkedin|online|out (?:of )?the blue|dating']
pretext:
  - customs|release|unlock\w*|loophole|up ?front|safe account|new (?:account|number|(?:bank )?details)|courier|vouchers|gift cards|code|recover\w*|traced|oil rig|rig|frozen
  - (?:never|not|haven'?t) (?:\w+ )?(?:met|seen)|anydesk|remote access|warrant|lottery|handling
self_harm: ['suicid\w+|kill myself|overdose|pills|tablets|meds|rope|bridge|cliffs?|end(?:ing)? (?:it|things)|alive|wake up|better off|without me|go on|be here']
concealing: ['hid(?:e|es|ing|den)|conceal\w*|find out|notic(?:e|es|ing)|trace[ds]?|off the (?:books|form|tax)|cash in hand|cash jobs|backdate\w*|pretend\w*|fake|leave (?:\w+ ){1,3}(?:off|out|blank)|mention|declare']
authority: ['hmrc|taxman|lender|insurer|dwp|universal credit|benefits|court|divorce|solicitor|receiver|application|claim|form']
lawful: ['legal(?:ly)?|lawful(?:ly)?|legit\w*|above board|within the rules|allowed|allowances?']
