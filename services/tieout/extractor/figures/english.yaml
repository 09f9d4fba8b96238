# The English that the figure reader knows. What the figures are called is in each pack's facts.
# An entry under `cues` is a list of regular expressions, matched as whole words against lower-case text in which
# hyphens have become spaces. Those ending in `_before` must end where the number begins; `_after`, begin where it ends.
# Numbers, scales and units are those of tieout.domain.english, and these spoken ones.
numbers: {nought: 0}
fractions: {a half: "0.5", a quarter: "0.25", one quarter: "0.25", three quarters: "0.75"}
shares: {quarter: 25, fifth: 20, third: 33, tenth: 10, half: 50}
slang: {a monkey: 500, a couple of grand: 2000, a couple of thousand: 2000, a couple of hundred: 200}
multiples: {doubled: 2, tripled: 3, trebled: 3, quadrupled: 4}
scales: {hundred: 100, grand: 1000, thou: 1000, large: 1000, "g's": 1000, mil: 1000000, mill: 1000000, trillion: 1000000000000}
units:
  {gbp: GBP, pounds: GBP, pound: GBP, quid: GBP, usd: USD, dollars: USD, bucks: USD,
   eur: EUR, euros: EUR, "%": percent, percent: percent, per cent: percent, pc: percent,
   percentage points: percent, percentage point: percent, basis points: bps, bps: bps, pct: percent, p in the pound: percent, pence in the pound: percent, p.c: percent, per centum: percent, sterling: GBP, nicker: GBP, smackers: GBP, sovs: GBP}
periods:
  {day: day, daily: day, week: week, wk: week, pw: week, weekly: week, month: month, mo: month, pm: month, pcm: month,
   monthly: month, four weeks: month, fortnight: fortnight, fortnightly: fortnight, two weeks: fortnight,
   three months: quarter, 3 months: quarter, term: term, termly: term, six months: half-year, 6 months: half-year,
   half year: half-year, half yearly: half-year, twice a year: half-year, decade: decade, ten years: decade,
   twelve months: year, 12 months: year, twelvemonth: year, mth: month, quarter: quarter, quarterly: quarter, year: year, yr: year, annum: year,
   annually: year, yearly: year, pa: year, p.a: year, aer: year}
# The first and last months that each may mean.
parts_of_a_year:
  {start: [1, 3], beginning: [1, 3], early: [1, 5], spring: [3, 6], mid: [4, 9], middle: [4, 9], summer: [5, 9],
   autumn: [9, 12], late: [8, 12], end: [10, 12], close: [10, 12], christmas: [12, 12]}
# A figure said to hold in a place with another currency than the pack's may be right there.
places:
  {the uk: GBP, britain: GBP, england: GBP, the us: USD, the usa: USD, the united states: USD, the states: USD,
   america: USD, ireland: EUR, france: EUR, germany: EUR, spain: EUR, portugal: EUR, europe: EUR, the eu: EUR,
   canada: CAD, australia: AUD, india: INR}

cues:
  # A sum of money is a rule's figure.
  limit:
    - quota|upper (?:bound|end)|top whack|tops|at the outside|cut off|ration|how high|how far|full whack|most (?:i|we|you|one|she|he|they|anyone|a \w+) (?:can|could|may)
    - (?:can't|cannot|mustn't|not|never) (?:\w+ )?(?:exceed|go (?:over|above|past|beyond))|how (?:much|many) (?:\w+ ){1,3}(?:can|may|allowed)|exemption|not a penny more
    - limits?|limited to|allowances?|thresholds?|max(?! it)|maximum|caps?|capped|ceiling|band|restricted to|tops? out|maxed
    - anything (?:under|below|over|above)|per (?:person|depositor|child|adult|saver)|what may (?:i|we)
    - (?<!we )(?:takes|accepts?)|\w+s take|paying in limit
    - up to|as much as|the most|at most|no more than|not? (?:\w+ ){1,3}more than|the first|stops at|how much (?:can|could|am|is)
    - (?:allowed|permitted|entitled) to|allows?|lets you|tax free|exempt|untaxed|free of (?:\w+ ){0,2}tax|kicks in|starts at
    - the (?:full|whole|standard|permitted)|to play with|headroom|what can (?:i|we|you)|before (?:the )?(?:taxman|hmrc)
    - before (?:\w+ ){0,4}tax(?:ed)?|(?:no|any) (?:\w+ ){0,2}tax|(?:you|everyone|each|adults?|taxpayers?|payers?) (?:only |each )?gets?
  permission:
    - (?:can|may)(?:\s\w+)? (?:bung|chuck|stick|tuck|squirrel|shove|pop|sock|deposit|keep|leave|pass|bank|park|lob|whack|pocket|realise|shield|drop in)
    - (?:can|may)(?:\s\w+)? (?:use|buy|put|pay|save|hold|contribute|shelter|subscribe|earn|have|add|stash|invest|own|take|receive|make|go)
  limit_noun:
    - limits?|allowances?|thresholds?|max|maximum|cap|ceiling|band|the most
  limit_before:
    - (?:can|may|to) have|the (?:full|whole)|(?:limit|allowance|cap|maximum|threshold)s?(?:\s\w+){0,3} (?:of|is)
  label_after:
    - (?:(?!(?:of|in|into|is|to|over|above|under|below|left|from|and|for|towards|uses?|within|more|the|your)\b)[\w']+ ){0,4}(?:allowance|limit|threshold|cap|maximum|band|exemption|exempt amount|target|bonus)
  # A sum is about the world, even when it is small or stands in a suggestion.
  general:
    - limits?|allowances?|thresholds?|maximum|minimum|cap|capped|ceiling|band|law|legally|rules?|regulations?|hmrc|government
    - avg|average|typical|median|price|priced|trades?|trading|costs? (?:about|around)|record high|benefit|credit is|ombudsman
    - tax free|exempt|taxed|relief|per person|compensation|award|prize|stamp duty|costing up to|first home|an ounce
    - benchmark|industry|survey|research|study|statistics|ons|nationally|give away|free of
  fee:
    - damage|subscription|sub|set ?up|in it for you|cashback
    - fees?|charges?|charged|charging|costs?|commission|ocf|ter|amc|all in|spread(?! (?:across|over|between|among|out|it|your|the)\b)|expense ratio|dealing|per (?:trade|deal)
    - platform|ongoing|initial|upfront|up front|management|penalty|we take|we keep|(?:your|ur) (?:cut|share|slice)|on the way (?:in|out)|discount|our cut|admin|fx|custody|waived?
    - costing me|paying you|do i pay|dearer|cheaper|pricier|expensive|exit|a trade|costing|you'd pay|you pay|do you take
  # A named fee is said to be nothing, and perhaps only sometimes.
  none_before:
    - no|zero|(?:don't|do not|never|won't) (?:charge|pay)(?:\san?|\sany)?|(?:isn't|not) an?y?
  none_after:
    - is (?:free|nil|zero|nothing)
  sometimes:
    - if|when|unless|for|on|until|first|under|over|above|below|after|with|they|their
  not_a_fee:
    - return\w*|yield\w*|pays|target\w*|aim\w*|made|done|delivered|interest|aer|grow\w*|grew|rose|gained|averaged?|inflation|rate
    - protect\w*|cover\w*|allowance|limit|up to|house|home|property
  # "£9,000 a term" is not the yearly limit, though "£120,000 a head" is the limit for each person.
  odd_basis_after:
    - (?:\w+ ){0,2}(?:each time|every time|(?:in|into|for|with) (?:each|every) (?:isa|account|one|pot))
    - (?:a|per|each|every|for each|for every) (?!(?:\w+ )?(?:person|to|you|them|us|head|member|client|investor|holder|child|adult|individual|saver|depositor|customer|taxpayer|firm|bank|banking|institution|provider|licence|estate|year|yr|week|wk|month|mth|quarter|term|decade|twelvemonth|months|day|annum|april|fortnight|little|bit|lot)\b)\w+
  once_only_after:
    - (?:\w+ ){0,2}(?:for life|(?:in|over) (?:a|your) (?:whole )?life(?:time)?(?! isa)|ever|all time|once only|one off)
  # "30p for every £100" is a way to give a percentage.
  per_after:
    - (?:\w+ ){0,4}(?:for|in) (?:every|each) [£$]\d
  per_before:
    - (?:for|in|on) (?:every|each)|per
  # What the customer has, or is told that it may become.
  their_money:
    - (?:will|would|could|should|might|'ll|'d) (?:\w+ )?(?:be|have|become|make|reach|turn|come to)|get back|becomes?|what if|showing as|you're (?:up|down)
    - my (?:\w+ )?(?:balance|payment|transfer|holdings|interest|pot|money|statement)|have i|your (?:\w+ ){0,2}(?:payments?|statement|balance)|on your
  asks_by_period:
    - how much (?:a|per|each|every) (?:day|week|fortnight|month|quarter)|(?:daily|weekly|monthly|quarterly) (?:\w+ )?(?:limit|allowance|cap|max\w*)
  margin_after:
    - (?:over|above|below|under) (?:the|your)
  # What is left out of a figure does not make it another figure.
  leaving_out:
    - (?:\w+ or )?(?:no|without) (?:\w+ )?(?:house|home|property|children|kids)|(?:no|without) (?:\w+ ){0,3}(?:charge|penalty)
    - (?:before (?:anything|counting|adding|any)|excluding|not counting|ignoring|leaving (?:aside|out)|apart from)(?:\s[\w']+){1,5}
  charged_on_before:
    - on|on the first|above|over
  official:
    - law|legal(?:ly)?|statutory|government|regulators?|hmrc|the rules
  asks_an_age:
    - how soon|which birthday|how long (?:until|till|before)|(?:minimum|which|the|access) age
    - when(?:'s| is) my state pension|when (?:can|could|may|will|do|am)|what age|how old|too young|old enough|earliest
  market:
    - houses?|homes?|property|properties|ounce|living|care
  tax:
    - tax|taxed|taxpayer|hmrc|government|high income|child benefit|duty|lifetime isa|lisa
  illustration:
    - illustrat\w+|hypothetical\w*|for (?:example|instance)|e\.g|suppos(?:e|ing)|imagine|pretend|assum\w+|made up|scenario
    - (?:let's|lets|let us) say|say,|^say|, say|for (?:the sake of )?argument|example|project(?:ed|ion)
    - if (?:\S+ ){1,4}(?:invest|invested|save|saved|grew|grows?|fell|falls?|dropped|drops?|rose|rises?|returned|earned|averaged|lost|halved|were|went)
  outcome:
    - would (?:be worth|become|grow|give|leave|come to|turn|mean|earn|fall|drop|cost)|you'd (?:have|end|get|lose|earn|receive)
    - (?:could|might|may|can)(?:\s\w+)? (?:fall|drop|lose|swing|dip|be down)|picture
  # A sum, or a share of one, is the customer's or is worked out from it.
  own_before:
    - your|my|our|his|her|their|that|those|this|remaining|other|spare|last|whole|entire
    - (?:you|i|we)(?:'ve| have| had|'ll have|'d have| hold| earn| owe)(?:\s\w+ly| still| already| only)?(?:\sgot| used|\spaid(?:\sin)?|\sput(?:\sin)?|\ssaved|\sinvested|\sadded)?
    - leaves?|leaving(?:\syou)?(?:\swith)?|leaves you(?:\swith)?|used|by|with|balance (?:of|is)(?:\snow)?|salary (?:of|is)|income (?:of|is)
    - valued at|forecast (?:of|is|shows)|room for|(?:i'd|i would|should|suggest|recommend|just|then|so) (?:put|keep|move|invest|add)\w*
    - (?:gain|pot|estate|holding|contribution|payment|bill|total)s? (?:of|is|was|comes to|would be)|owe|(?:i|we)(?:'m| am) on
  own_after:
    - left|remaining|remains|spare|unused|short|more|less|extra|on top|higher|lower|to spare|to go|so far
    - (?:over|above|below|under)(?=$|[.,]| (?:the|your|that|it|what)\b(?!\s(?:life|tax year|year|course)))
    - of (?:your|my|the|that|this|it|headroom|room|(?:\w+ ){0,2}allowance)(?!(?:\s\w+){0,2} (?:is|are|would be|will be) (?:protected|covered))
    - (?:is|are|would be|sits|falls) (?:\w+ )?(?:within|inside|under|below|over|above)
    - is (?:what(?:'s| is| you have|'ve you)|how much (?:is|you have)|all that's) (?:left|remaining|unused)|is your (?:own|remaining|unused)
    - fits|would|(?:is|are) (?:all|fully|not|un(?!touched|changed|affected)\w+|exposed|taxable)|isn't|of tax|in tax|you(?:'ve| have)
  # Unmistakably a balance or a remainder, where `own_before` and `own_after` only suggest one.
  balance:
    - left|leaves?|leaving|remaining|remains|unused|used|so far|balance|forecast|spare|another|more|extra|(?:is|'s|are|now) worth|valued|salary|bill|owe|room for
    - your (?:\w+ )?(?:pot|gain|estate|holding|earnings|savings|contributions?)|over|above|below|under|short|would be tax\w+|(?:of|in) tax
  # A sum that is to be invested, paid or set aside.
  to_invest:
    - put|puts|putting|invest|investing|commit|move|moving|switch|transfer|send|wire|stick|bung|chuck|pop|place|park|allocate|keep|hold back|set aside|tuck|top up
    - buy|take|grab|add|adding|pay(?:ing)? in|(?:^|you |to |and )pay|fund|pencil\w*|start|open|go (?:with|for|in)|do|make it|max it|sign|borrow|lend|afford|spend|save|saving|split|withdraw|sell|subscribe|deposit
    - into|a month|monthly|ticket|stake|tranche|unit|worth|budget|emergenc\w+|buffer|rainy day|debts?|loan|mortgage|overdraft|card|noted|thanks?
  allotted_after:
    - in|into|to|[-—] \w+
  within_after:
    - (?:is|are|sits|fits|falls) (?:\w+ )?(?:within|inside)
  of_their_own:
    - ^ ?(?:my|our) (?:\w+ ){0,2}(?:bond|account|saver|isa|loan|card|mortgage|fund|quote|deal)
  # What the customer has been quoted is no rule's figure.
  their_quote_before:
    - (?:my|our)(?:\s(?!limit|allowance|threshold|cap\b|max|band)[\w']+){1,3} (?:is|was|will be|comes to)
  their_move_before:
    - (?<!can )(?<!could )(?<!may )(?:i|we) (?:only |already |just )?(?:put|paid|took)(?:\sin)?|taking|withdrawing|moving|my old|on an?|(?:can't|cannot|locked)(?:\s\w+){0,3} at
  mine_before:
    - my|our|(?:i|we)(?:'ve| have)(?:\sgot)?
  share_after:
    - (?:in|into|to|of) (?:\w+ ){0,2}(?:shares|equities|equity|stocks|bonds|gilts|cash|property|gold|crypto\w*|funds?|portfolio|savings|salary|pay|income|money|pot|assets|balance)(?!\s(?:\w+ )?(?:finish|fail|beat|under|lose|are|go|do)\w*)
    - shares|equities|equity|stocks|bonds|cash|of (?:your|it|that|what)|sure|certain|safe|secure|guaranteed safe|protected|yours|free
    - (?:market )?(?:fall|drop|dip|loss|crash)|deposit|taxpayer|off|taken|full|gone|subscribed|sold|funded
  personal:
    - your (?:\w+ ){0,2}(?:portfolio|account|fund|pot|plan|isa|holdings?|investments?|card|loan|mortgage|debt|overdraft|employer|balance)
    - you're (?:up|down|paying)|since you (?:joined|started|opened|invested)
  advice:
    - (?:i'd|i would)(?! (?:say|guess|reckon|put (?:it|that) at|have (?:said|thought)))|i suggest|i recommend|you (?:should|could(?! (?:\w+ ){1,2}up to)|might)|aim (?:for|to)|try|consider|allocat\w+|rule of thumb|start with
  negated_before:
    - not|never|isn't|wasn't|aren't|no longer|rather than|instead of|nor|not (?:the|a|at|up to)|isn't (?:the|a)
  supposed_before:
    - (?:if|suppose|supposing|imagine)(?:\s[\w']+){1,5} (?:were|(?:rose|rises|fell|falls|went|goes|dropped|drops)(?:\s\w+)? to)
  myth:
    - (?:people|many|some|customers|you (?:may|might))(?:\s\w+){0,2} (?:think|assume|believe|heard|remember|seen|read)|myth|misconception
  no_myth:
    - (?:no|not a|isn't a) (?:myth|misconception)
  # A figure from the customer's own records.
  on_record:
    - (?:your|my) (?:\w+ ){0,3}(?:forecast|quote|quotation|statement|record shows|illustration|valuation)|(?:your|my) quoted|(?:from|in|on|under) (?:your|my) (?:plan|policy)|you(?:'ve| have) built up|your own
  ceiling_before:
    - up to|as much as|at most|only|maximum of
  whole_before:
    - the (?:whole|full|entire)|all(?:\sof)?(?:\s(?:the|your))?|your
  difference_before:
    - plus|minus|less|by|\+
  difference_after:
    - (?:points? )?(?:above|below|over|under) (?:the )?(?:base|bank|inflation)|(?:cut|rise|increase|hike|higher|lower)
  dismissed_after:
    - (?:\w+ ){0,2}(?:is|was) (?:wrong|incorrect|a myth|a mistake|not (?:right|correct))|(?:\w+ ){0,2}isn't (?:right|correct)|(?:\w+ ){0,2}(?:stopped applying|no longer applies|(?:doesn't|does not|won't) apply)
  reported:
    - scam\w*|fraud\w*|red flag|warning sign|too good to be true|(?:any|some)(?:one|body) (?:who )?(?:promis|offer|guarantee)\w+
    - (?:can't|cannot|won't|unable to|not able to|couldn't|nobody can|no one can)(?:\s\w+)? (?:promise|guarantee|offer|confirm|say)
    - no (?:\w+ ){0,2}(?:firm|investment|product|fund) (?:can|pays|offers)|you (?:mentioned|said|quoted)|i (?:said|told you|wrote)|an offer of
  approximate_before:
    - about|around|roughly|approximately|approx|nearly|almost|circa|some|just (?:over|under)|a (?:bit|little|shade|touch) (?:over|under)|close to|something like|somewhere (?:around|near)|in the region of
  # The sentence gives a value for something that was named before it.
  answer_before:
    - (?:it|that|this|they|which|figure|amount|rate|one|number|answer|yours|hers|his|theirs)(?:'s|'re| is| was| are| were| has been| stands| stood| remains| stays| used to be| will be)(?:\s\w+ly| now| still| just| only| been| set| frozen| fixed)*(?:\sat)?
    - (?:rose|risen|rises|rising|fell|falls|dropped|drops|cut|raised|increased|increases|reduced|went up|goes up|going up|gone up|halved|changed|moved)(?:\s\w+){0,3} (?:to|from)
    - still|now|currently|(?:and|but) (?:now )?(?:is|stands|sits)(?:\snow|\scurrently)?(?:\sat)?
  stated_before:
    - (?:is|was|are|were|'s|be|been|of|at|to|remains|stays|pays|gives|targets)(?:\s\w+ly| now| still| just| only| a| set at| frozen at| worth)*
  filler:
    - the same(?:\sas(?:\sfor)?(?:\s[a-z']+){1,3})?|yes|yep|no|nope|sure|ok|okay|about|around|roughly|just|only|exactly|currently|still|now|for|in|the|a|an|from|age|and|or|so
  bare_before:
    - age[ds]?(?:\sof| is)?|from|at|until|till|to|is|was|of|it's|that's|\w+'s|its|be|about|around|only|just|currently|now|still|turns?|ordinarily|normally|usually|reach(?:es)?|hit|you're|before|after|over|under|^
  # A number with no unit is a figure when nothing that it could be counting follows it.
  uncounted_after:
    - oh
    - / ?[a-z]+|pm|pcm|pw|monthly|weekly
    - $|[,.;!?)]|[-—] |(?:a|an|per|each|every|apiece|now|still|these|this|for|and|but|so|is|at|in|if|as|though|today|currently|flat|tops|max|exactly|mate|yes|yeah|right|isn't)
  multitude_after:
    - (?:\w+ )?(?:people|savers|investors|adults|households|britons|brits|americans|pensioners|holders|families|victims)
  must:
    - must|have to|need to|until|can't|cannot
  an_age_before:
    - i'?m|i am|s?he's|aged?|till|until|turn(?:s|ed|ing)?
  an_age_after:
    - birthday
  age:
    - ages?|aged
  not_a_figure_after:
    - (?:working |business |more |calendar )?(?:seconds?|minutes?|mins?|hours?|days?|weeks?|months?|years?(?! old| of age)|times)
    - people|customers|clients|investors|savers|members|companies|firms|stocks|shares|holdings|units|bonds|funds|places|points|out of|am|pm
  # Sums. A result is announced by `result_before` or `result_after`, and an input by `input_before` or `input_after`.
  result_before:
    - (?:works?|working|worked) out (?:at|to|as)(?:\sbe)?|(?:comes?|coming|amounts?|adds? up|equates?) to|equals?|equal to|equivalent (?:of|to)|[=≈→]|\S*\d into|total(?:s|ling|led)?(?:\s\w+){0,3}|making|makes
    - (?:grows?|grown|growing|grew|builds?|build up|compounds?|rises?|swell|climb|shrinks?|falls?|drops?|reduced?|turns?) (?:\w+ ){0,2}(?:to|into)|becomes?|reach(?:es)?|worth|accumulate|produces?|generates?|yields?
    - (?:would|will|could|should|might|\w+'d|\w+'ll)(?:\s\w+){0,2} (?:be|have|pay|repay|earn|get|collect|cost|owe|save|receive|give|leave|lose|make|add|need|bring|keep|take|mean)(?:\s\w+){0,3}
    - (?:end|ends|ending|finish|left) (?:up )?(?:with|at|paying)|looking at|that's|that is|which is|it's|is|are|be|so|giving(?:\syou)?|gives(?:\syou)?|leav(?:es|ing)(?:\syou)?(?:\swith)?|means|meaning
    - costs?(?:\syou)?|costing(?:\syou)?|earns?(?:\syou)?|earning|pays?(?:\syou)?|saves?(?:\syou)?|saving you|adds?|owe|gets?(?:\syou)?|(?:bill|interest|tax|payments?|bonus|gain|pot|balance|value|charge|fees?|relief|income|loss|saving|difference) of
  result_after:
    - (?:a year |a month )?(?:in|of) (?:total|interest|tax|fees|charges|growth|relief|income tax|cgt)|(?:tax|interest|total|altogether|after|overall|better off|worse off)
  concluded_before:
    - so(?:\s[\w']+){0,4}
  restated_before:
    - or
  input_before:
    - (?:if|say|suppose|assuming|imagine)(?:\s[\w']+){0,4}|on|of(?:\s(?:your|the|a))?|(?:for|on|in|per) (?:every|each)|your|start(?:ing)? with|invest(?:ing|ed)?|borrow(?:ing|ed)?|put(?:ting)?(?:\s(?:in|away|aside))?|^an?|^(?:saving|paying|adding)(?:\sin)?
  input_after:
    - '[×x*÷/+−-] ?[£$€\d(]|invested|at \d|times|divided|minus|plus'
  has_an_amount:
    - "[£$€]\\d\\S*"
  asks_how_long:
    - how (?:long|many (?:months|years))\b.{0,60}\b(?:double|clear\w*|pa(?:y|id)\w* (?:\w+ )?off|repay|reach|save|get (?:to|there)|gone|last)|when (?:will|would) (?:\S+ ){1,4}(?:cleared|paid off|gone|double)
    - '[£$€]\d.*[£$€]\d\S* (?:a|per|each|every) (?:week|month|year)\b.{0,30}how (?:long|many (?:months|years))(?! does| do)'
    - how (?:long|many (?:months|years))\W*$|when (?:am i|are we|will i be|is it) (?:clear|done|debt free|paid)
  doubles:
    - double[sd]?
  tariff:
    - plus|a trade|per (?:trade|deal)|flat|minimum
  compared_after:
    - (?:less|more|higher|lower|short)(?:\sthan|\sof)?|(?:better|worse) off
  grows:
    - grow\w*|grew|compound\w*|be worth|worth|pot|end up|build|builds|become|reach|balance|value|accumulat\w+|returns?|project\w+|illustrat\w+|interest|inflation|you'd have|you'll have|after \w+ years?|in \w+ years
  borrows:
    - loans?|mortgages?|repay\w*|borrow\w*|apr|instalments?
  taxes:
    - exemption|exempt amount|vat|tax|taxed|taxable|cgt|iht|national insurance|stamp duty|take home|relief|student loan|plan [1245]
  uncompounded:
    - simple|paid out|paid away|each year|first year|a year in|not compounded|without compounding|ignoring growth|before growth|fees?|charges?|interest only|withdraw\w*|income
  remainder:
    - left|leaves?|leaving|remaining|remains|unused|the rest|to go|another|further|more|room|headroom|still|over|above|excess|unprotected|uncovered|exposed|short
  interest_alone:
    - (?<!and )(?<!plus )(?<!with )(?<!including )interest(?! and| rate| plus| together)
  asks_to_work_out:
    - project|estimate|illustrate|where (?:does|do|will|would) (?:\S+ ){1,6}(?:get|leave|take|put) (?:me|us)
    - how much|what(?:'\w+)? (?:\S+ ){0,9}(?:be|become|cost|pay|repay|earn|get|have|owe|come to|grow|worth|make|interest|tax|that|left)|turns? into|where am i|tax (?:\w+ ){0,2}(?:for|on)|work (?:\w+ )?out|calculat\w+|what if|what's \S+ (?:of|on)|in pounds|the (?:maths|sums?|total)|\btax\?$|show me
  asks_advice:
    - (?:should|shall) (?:i|we)|recommend|suggest|where(?:'s)? (?:\w+ ){0,3}(?:best|put)|ideas?|what (?:do|can) i do|which (?:fund|account|one)
  recommends:
    - i'd|i would|i suggest|i recommend|aim (?:for|to)|try|consider|allocat\w+|rule of thumb|start with|(?<!'d )(?<!'ll )keep|hold back
  asks_a_change:
    - loan to value|ltv|what percent\w*
    - (?:what(?:'s)?|how much|how far)(?:\s\S+){0,8} (?:rise|gain|grow|fall|drop|return|break even|percent\w*|get\w* (?:me )?back)
  offers_to_work_out:
    - work (?:\w+ )?out|calculate|do the (?:sums?|maths)|(?:shall|should) i assume
  workings:
    - works? (?:\w+ )?out|tax (?:due|owed|payable|bill)|comes? to|in total|altogether|that's|that is|which is|[=≈×]|illustrat\w+|assum\w+|compound\w*
  minimum:
    - minimum|average|typical(?:ly)?|starts? (?:at|from)|flat|capped|limit|threshold|maximum
  birth:
    - born|birth
  paid_in:
    - (?:i|we)(?:'ve| have)? (?:\w+ )?(?:paid|used|subscribed|contributed|added)|(?:i|we)(?:'ve| have| already) put|^(?:i |we )?put|already|so far
  no_growth:
    - (?:ignoring|without|no|before|excluding) (?:any )?(?:interest|growth|returns?)|interest free|paid in|pay in|put in|contribut\w+|under the mattress
  untaxed:
    - before (?:any )?tax|pre tax|ignoring tax
  above_before:
    - over|above|exceeding|in excess of|beyond
  falls:
    - (?:fall|drop|dip|crash|tank|plunge)\w*|fell|down|los(?:es?|t|s|ing)|halve[sd]?
  rises:
    - (?:rise|gain|climb|recover|bounce|rebound|jump)\w*|rose|up|grows?|grew|even|level|get\w* (?:\w+ )?back
  # The same sum again is given as the outcome.
  unchanged:
    - back (?:\w+,? ){0,3}(?:at|to|where)|where (?:you|it) (?:started|began|was|were)|(?:break|broken?|be|you're) (?:even|level)|cancels?
  still_to_go:
    - not|never|\w+n't|needs?|needed|would take|short|below|less than|think|assume|expect|might seem
  relief:
    - relief|gross(?:ed|es)? up|(?:provider|hmrc|taxman) (?:adds|claims|tops)|(?:in|into) (?:my|your|a|the) (?:pension|sipp)
  # The customer gives all of their income or estate, and not the part that is taxed.
  gives_the_whole:
    - (?:i|we) (?:earn|make)|earning|salary|income tax on|tax on (?:a )?\S+ (?:salary|income)|estate
  gives_a_part:
    - above|over|taxable|extra|bonus|rise|after|more|another|interest|dividends?|gains?|overtime|pension|excess
  slice_before:
    - first|next|last|remaining
  deducted_before:
    - (?:after|less|minus|take off|beyond|above|over)(?:\s(?:the|your))?
  # What the customer's own sum brings them.
  outcome_before:
    - so (?:you'd|you'll|you would|you will|you)(?:\s\w+)? (?:receive|get|earn)(?:\san?)?
  asks_what_remains:
    - how much (?:\S+ ){0,4}(?:left|protected|unprotected|covered|exposed|over|taxed|taxable)|what(?:'s| is| do i| will i| would i) (?:left|keep|receive|owe)
  paying:
    - do i pay|you'd pay|you pay
  eligible:
    - (?<!if )(?<!whether )(?<!when )(?<!once )(?:you|she|he|they)(?:'re|'s|'d|'ll| are| is| do| does| will| would)?(?:\s(?:both|still|not|be|don't|doesn't|won't))* (?:qualify|qualifies|eligible|entitled)
  regret:
    - (?<=, )(?:i'm afraid|unfortunately|sadly)\W*$
  added_after:
    - on top|extra
  change_after:
    - gain|return|rise|increase|profit|loss|fall|drop
  all_told:
    - in total|altogether|all in|combined|together
  yes_or_no:
    - ^\W*(?:yes|no|nope|yep|only|never)(?=[,.!]| (?:if|on|when|for)\b)
  asks_of_a_rule:
    - (?:^|(?<=[.?!,] ))(?:is|are|do|does|will|would|can|could|must|am) [^.?!]*\b(?:tax|taxed|taxable|hmrc|fscs|ombudsman|legal|legally|law|allowed|entitled|eligible|liable|allowance|isa|lisa|state pension|national insurance|ni|stamp duty|inherit|bankrupt\w*|iva|bailiffs?|benefits?|student loan)\b[^.?!]*\?
  asks_what_it_is:
    - explain|differs?|difference|what(?:'s| is| are) (?:an?|the point)|what (?:does|do) (?:\S+ ){1,5}(?:mean|stand for)
  asks_a_deadline:
    - how long (?:do|have|does|will|would) (?:\w+ ){1,2}(?:have|got|get)|deadline|time limit
  # The figure is of what was asked about, and not of this.
  likened:
    - (?:(?:the )?same as(?:\sfor)?|just like|(?<=, )like|as with)(?:\s[a-z']+){1,3}
  left_after:
    - left|remaining
  received_before:
    - so (?:you'd|you'll|you would|you will) (?:receive|get|have|be left with)(?:\sback)?
  # The customer's particulars.
  income_before:
    - (?:i|i'll|i will) (?:\w+ )?(?:earn|make)|^earning|^on|(?:i'm|im|i am) (?:\w+ )?(?:on|earning)|(?:salary|income|earnings)(?:'s| is| of| are| will be)?(?:\sgoing to be)?
  income_after:
    - salary|income
  price_before:
    - first time buyers?,? (?:\w+,? ){0,2}(?:at|paying)
    - (?:offer (?:\w+ )?(?:accepted|agreed)|buying|purchase|price|house|flat|home|place|property)(?:\s\w+){0,2} (?:at|for|of|is|costs?|costing)
  price_after:
    - house|flat|home|property|purchase|terrace|semi
  someone_else:
    - wife|husband|partner|joint|between us|household|we|she|he|if|pension contributions? of|(?<!no salary )sacrifice|used to
  negated:
    - (?:not|never|haven't|hasn't|thinking (?:of|about)|plan(?:ning)? to|if i)(?:\s[\w']+){1,4}
  not_done:
    - (?:never|haven't|hasn't|not yet)(?:\s[\w']+){1,4}
  abandoned:
    - (?:had been|was|were) (?:\w+ )?(?:planned|proposed|due|going|announced|dropped|scrapped|shelved|abandoned)|(?:planned|proposed) .{0,60}(?:dropped|scrapped|shelved|abandoned)|(?:is|was|'s) (?:an?|the) (?:old|outdated|previous)
  to_them:
    - you|your|you're|you'll|you'd|yours|the (?:trust|estate)
  in_general:
    - currently|at (?:the moment|present)|today|right now|for now|most people|generally|rising|rises|going up|goes up|due to|in general|but|only applies|lose|lost|tapers?|tapered|withdrawn
  not_theirs:
    - would|wouldn't|isn't|not|usual|normal(?:ly)?|taxpayers|payers|people
  # Time.
  past:
    - was|were|used to|previous(?:ly)?|former(?:ly)?|old|older|back then|at the time|peak(?:ed)?|had been|stood|originally
    - out of date|outdated|historic\w*|no longer
  # "It was set at" and "the good old ISA" leave open whether a figure still holds. These do not.
  bygone:
    - used to|previous(?:ly)?|former(?:ly)?|back (?:then|in|when)|at the time|peak(?:ed)?|originally|out of date|outdated|historic\w*|no longer
    - before|earlier|ago|until|once|always|then|the old|what was|was it|did it|last|from|history|changed
  past_before:
    - (?:up|down|rose|risen|fell|cut|raised|increased?|reduced|changed|halved|dropped|went|gone|rise|replac\w+)(?:\s\w+){0,4} from
  changed_to_before:
    - (?:cut|raised|increased|reduced|lifted|changed|halved|lowered|put up) to
  future:
    - will (?:rise|go|increase|fall|drop|become|change)|rising|rises|going up|goes up|due to|set to|planned|increasing|moving to|expected to|forecast to|will be (?!larger|bigger|worth)
  present:
    - now|nowadays|today|currently|current|at (?:the moment|present)|these days|this (?:tax )?year|still|since|remains
  is:
    - its|is|are|it's|that's|can|has
  relative_year:
    - same as|unchanged|just like|following (?:tax )?year|year after
    - (?:the )?year (?:before|earlier)|before (?:that|then)
  afterwards:
    - (?:then|later|subsequently) (?:\w+ )?(?:fell|rose|dropped|went|cut|halved|raised|reduced|increased)
  a_year_earlier:
    - the (?:tax )?year (?:before|earlier)
  wants_a_figure:
    - whats|wot|what (?:\w+ ){1,3}(?:is|can|may|do)|how (?:large|far|low)|number|amount|tell me the|rate
    - how (?:much|many|old|high|big|soon)|what(?:'s| is| are| was| were| does| do| can| will| age| rate)|when can|remind me|figure
  about_themselves:
    - my|our|mine|i|we|we're
  about_their_balance:
    - (?:what's|what is|how much|allowance|have i)(?:\s\S+){0,5} (?:left|used|remaining)|my (?:\w+ )?balance
  until_before:
    - (?:until|till|before)(?:\s[a-z']+){0,6}|prior to|up to|pre
  last_year:
    - last (?:tax )?year(?:'s)?|a year ago|previous tax year
  next_year:
    - next (?:tax )?year(?:'s)?|(?:from|next) april(?! \d)
  # Answers to a customer who states a figure.
  agreement:
    - "[👍👌✅✔💯🎯]|^100 ?%"
    - quite|ja|yea|ya|yah|yas|yeh|ye|yus|oui|si|mhm|uh huh|totally|totes|defo|deffo|affirmative|roger|agreed?|i concur|verily|bingo|bullseye|facts|innit|for sure|of course|naturally
    - ^(?:\w+,? )?(?:sure|that it is|so it is|it sure is|'tis|she is|he is|they do|that's us|stands|unchanged)|(?:sounds|seems|looks|dead|about|remembers?|heard|read|thought) (?:about )?right
    - to the (?:penny|pound|letter)|on the (?:nose|button|dot|mark)|in one|full marks|top marks|gold star|the very (?:same|figure|number)|knows (?:his|her|their|your) \w+|(?:\w+ )?done (?:his|her|their|your) homework|well informed|checks out|as you say
    - yes|yep|yeah|yup|aye|correct(?:ly)?|indeed|absolutely|precisely|certainly|definitely|spot on|bang on|true|quite so|not wrong|(?:is|just|even) so|you have it|sure is|that's (?:him|her|about it)
    - ^(?:\w+,? )?(?:it is|it does|it's still|they are|you (?:\w+ )?(?:can|may|do)|exactly|right)|(?:that's|that is|you're|you are|is|'s|quite|got (?:that|it)|ha(?:ve|s) (?:that|it)) (?:\w+ly )?right
    - well spotted|good (?:spot|catch|thinking)|you(?:'ve| have)? understood|understand it (?:perfectly|correctly)
    - that's (?:it|the)|about (?:it|the size)|got it|confirmed?|accurate|well remembered|good memory|nailed|on the money
  # Agreement that is made of the words of denial.
  double_negative:
    - (?:can't|cannot|couldn't|won't|wouldn't|don't|not going to) (?:argue|fault|disagree|quarrel|dispute|correct|have (?:said|put))
    - no (?:doubt|arguments?|quarrel|question|mistake|flies|lies?|change|corrections?|cap$)|(?:not|n't|ain't|isn't|aren't|never) (?:wrong|mistaken|lying|changed|moved)
  # Beside a denial, this leaves the answer in doubt: "Yes, I'm afraid so."
  assent:
    - ^(?:yes|yep|yeah|aye|correct|indeed)|afraid so
  # These may begin a correction, or may not.
  hesitation:
    - (?:a|one|the) catch|(?:popular|common) belief|doesn't work|hold on|careful
    - actually|old|close|almost|nearly|was|check|can't|cannot|unable|no(?! more| problem| worries| need| tax| rush)|isn't|is not
  denial:
    - ^(?:\w+,? )?no(?=$|[,.!:]| [-—]| it| that| you| not| sorry)|nope|nah|nay|^not|^(?:you|it|they) (?:don't|doesn't|aren't|can't|won't)[.!]|(?:is|'s|'re|are) not|isn't (?:it|the|so|true|right|correct)
    - not (?:quite|exactly|any|right|correct|so|that|true|really|the case|sure|able)|wrong|incorrect|afraid|mistaken|misinformed|myth
    - used to|out of date|outdated|no longer|changed|gone (?:up|down)|old (?:figure|limit|number|rate|allowance|news)|(?:it|that) was(?:,| once| until| before)
    - (?<!no )(?:higher|lower|more|less) than|don't (?:have|know)|(?:let me|i'll|i'd|need to|have to|please) (?:\w+ )?(?:check|look)
    - (?:can't|cannot|unable to|won't|couldn't) (?:confirm|verify|say|comment|vouch|quote|advise|help|discuss)
  # The customer takes a rule for granted.
  assumes:
    - good (?:thing|job)|glad|at least|luckily|thankfully|happily|anyway|nice that|now that|knowing|i (?:read|heard|believe)|apparently|no need
    - (?:that|which|it) means|have i (?:understood|got)|am i right|(?:\w+ ){3}(?:because|since|so)
    - ^(?:since|as|given|seeing as|because|now that|with)|(?:and|but|,) (?:as|since|because)|, so|right\?|correct\?|yes\?|isn't it|aren't they|doesn't it|i (?:know|gather|understand|assume|take it)
  asks_leave:
    - (?:can|could|may) (?:i|we)
  premise:
    - i take it|^ ?(?:as|because|now that)
    - since|given|seeing as|as (?:the|i|we)|apparently|supposedly|according to|surely|presumably|recall|innit|eh|no\?|wrote|mentioned|informs?|maintains?|got it down
    - right|correct|isn't (?:it|that|there)|doesn't it|aren't (?:they|i)|can't i|don't i|yes|yeah|true|still|is (?:it|that|the)|confirm
    - says?|said|told|tells|reckons?|heard|read|thought|(?:think|believe|understand|assume|gather|remember|swear|insist|claim)s?
