# General English, whatever the subject. docs/scoring.md says what each class does, and
# docs/patterns.md gives the syntax:
#   (a|b) one of   [a] optional   word~ any ending   .. up to four tokens   {a} the words that count
#   @name a list   # a number     =Word this case    ^ and $ no word directly before or after

words:
  be: [is|are|was|were|be|been|being]
  count: [two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|thirteen|fourteen|fifteen|sixteen|seventeen|eighteen|nineteen|twenty|thirty|forty|fifty]
  rejecting:
    - avoid~|reject~|exclude~|forbid~|forbade|forbidden|prohibit~|ban~|bar~|disallow~|outlaw~|proscribe~|veto~|refuse~|decline~|deny~|dismiss~|discard~|disable~|block~|prevent~|preclude~
    - drop~|skip~|omit~|remove~|eliminate~|delete~|purge~|scrap~|axe~|cut|cuts|strike~|struck|strip~|ditch~|abandon~|shelve~|defer~|postpone~|cancel~|revoke~|withdraw~|withdrawn|withhold~|withheld
    - forgo~|forego~|eschew~|shun~|spurn~|resist~|oppose~|discourage~|renounce~|banish~|disqualify~|overrule~|sidestep~|bypass~|obviate~|spare~|ignore~|forget~|stop~|cease~|refrain~|abstain~|waive~|abolish~|blacklist~|blocklist~|denylist~
  leaving: [replace~|supersede~|supplant~|displace~|retire~|decommission~|deprecate~|discontinue~|sunset~|swap~|outgrow~|outgrown|quit~]
  moving: [move~|migrate~|migration~|switch~|shift~|transition~|upgrade~|port~|convert~|change~|rewrite~|rewritten|import~|lower~|raise~|reduce~|increase~|tighten~|shorten~|extend~|revise~|cut|drop~]
  choosing: [choose~|chose|chosen|select~|pick~|prefer~|favour~|favor~|opt~|adopt~|recommend~|decide~|settle~|standardise~|standardize~|(commit~|agree~) to|mandate~|appoint~|win|wins|won]
  weighing: [consider~|evaluate~|assess~|explore~|weigh~|examine~|compare~|debate~|discuss~|investigate~|shortlist~|trial~|try~|prototype~|benchmark~|suggest~|float~|advocate~|lobby~|tempt~|revisit~|reconsider~|pitch~|appraise~|review~ (a|the|several|@count)]
  using:
    - use~|utilise~|utilize~|employ~|leverage~|run~|ran|rely~|depend~|build~|built|write~|written|implement~|deploy~|install~|host~|ship~|target~|operate~|power~|back~|drive~|underpin~|underlie~
    - keep~|kept|hold~|held|store~|save~|persist~|live~|sit~|reside~|stay~|go|goes|going|come~|land~|put~|place~|record~|log~|cache~|queue~
    - send~|sent|carry~|deliver~|serve~|supply~|provide~|handle~|manage~|cover~|route~|forward~|pass~|push~|pull~|fetch~|read~|load~|publish~|feed~|connect~|talk~|travel~|flow~
    - add~|include~|contain~|feature~|introduce~|bring~|take~|get~|give~|make~|follow~|apply~|enable~|issue~|sign~|act~|work~|receive~|book~|buy~|hire~|order~|pay~|paid|govern~|need~|want~|plan~|do|doing
  earlier: [last|previous|prior|earlier|past|recent|initial|first|original]
  period: [time|week|month|quarter|year|season|spring|summer|autumn|fall|winter|night]
  weekday: [monday|tuesday|wednesday|thursday|friday|saturday|sunday]
  talk: [conversation~|discussion~|meeting~|chat~|talk~|workshop~|correspondence|call|calls|exchange~|catch up|kickoff|kick off]
  said: [discussed|agreed|decided|mentioned|said|told|talked|spoke|settled|confirmed|concluded|explained|raised|flagged|promised|shortlisted|established|covered|reviewed|sketched|compared|narrowed|indicated|worked (out|through)|made|(went|gone) (over|through|back)]
  did: ["@said|asked|requested|suggested|proposed|sent|shared|gave|showed|chose|picked|worked|looked|drafted|identified|outlined|described|landed|ruled|left|wrote|had"]
  message: [email~|message~|note|feedback|draft|answer|reply|comments|suggestion~|advice]
  before_now: ["earlier|previously|yesterday|already|before $|last (@period|@weekday)|on @weekday|ago|the other day|this morning|a while back|back (in|then)|together|originally|when we (met|spoke)"]
  timed: [calendar|business|working|full|consecutive|clear]
  requests: ["[api|http] (req|reqs|request~|query~|call~)"]

cues:
  denies:
    - not|no|never|neither|nor|none|nothing|nobody|nowhere|zero|no longer|^ (false|off|nil|n / a) $
  lacks:
    - non|without|with (no|zero)|lack~|sans|absence|free (of|from)|devoid of|(that|which) (is|are|do|does) not|(older|earlier) than|(version~|release~|anything) {below|before|prior to|under}
  excepts:
    - except [for]|other than|(apart|aside) from|exception~|save for|barring|besides|outside [of]|(all|any|anything|everything|nothing|every|no) [one|other] {but}
  rejects:
    - "@rejecting"
    - instead of|rather than|in (place|lieu) of|as opposed to|unlike|in contrast (to|with)|versus|vs|(decide~|decision|advise~|recommend~|argue~|vote~|rule~|policy|guard~|protect~|warn~|case|(win~|won) [out]) against|end~ the (practice|use|habit)|why not|in preference to|ahead of|compared (to|with)
    - (rule~|leave~|left|keep~|kept|opt~|cross~|throw~|thrown) (out|off) [of]|(turn~|switch~|vote~|shoot|shot) (off|down)|(set~|put~) aside|pass~ (over|on|up)
    - (steer~|stay~|keep~|kept) (clear|away) [of|from]|(do~|does) away with|rid of|dispense~ with|(give~|gave|given) up|(say~|said) no|(walk~|back~) away
    - "(@choosing|lean~|advantage~|preference) .. .. {over}"
    - (alternative|substitute) (to|for)|beat~|outperform~|independent of|(exempt|free~) .. from|(prefer~|preferable) (it|them|this) {to}
    - (little|no) (sense|point|reason|need|case) (in|for|to)|prohibition~|restriction~|moratorium|embargo|exclusion~|avoidance|removal|elimination|rejection~|refusal|objection~|allergy~|allergic
  rejected:
    - unnecessary|unneeded|needless|superfluous|redundant|pointless|overkill|irrelevant|unused|unwanted|unwelcome|absent|unavailable|unreachable|inaccessible
    - unsupported|unsuitable|unacceptable|unapproved|unauthorised|unauthorized|unwarranted|unjustified|inappropriate|ineligible|inadmissible|impermissible|illegal|unlawful|restricted $|invalid|void|taboo
    - impossible|infeasible|unrealistic|unworkable|unviable|untenable|unattainable|incompatible|inadequate|insufficient|prohibitive|myth|illusion
    - (out of|outside|beyond) [the|our|this] (scope|bounds|question|remit|policy)|off (limits|the (table|menu|list|cards))|(is|are|stay~|remain~) [also|all|both] {out|off}|out of reach|against (policy|the rules)|(fall~|lie~|sit~) (outside|beyond)|no (go|gos|place|role|part)|non (goal~|starter~|compliant|target~)|anti pattern~|red line~|deal breaker~|showstopper~|do nots
    - (rule~|leave~|left|keep~|kept|take~|took|turn~|switch~) .. {out|off|down}
    - free|✗|lose~ (to|out)|lost (to|out)|(fall~|fell) short
  leaves:
    - "@leaving|(phase~|shut~|wind~|wound|tear~|torn) (out|down)|(leave~|left) behind"
    - "@moving .. .. {from|off|out of}"
    - (away|up|down) from|(take~|took|taken) the place of|successor (to|of)|replacement (for|of)|(take~|took|taken) over from|(goodbye|farewell|adieu|an end) to|part~ (ways|company) with|(done|finished) with
  retired:
    - (leave~|left) .. {behind}|thing of the past|@be {history} $|goodbye|farewell|superseded $|out of date|outdated|obsolete|defunct|gone|end of life|eol|lapse~|expired|ended|mothballed|dead|(go|goes|going) away|(give~|gave) way
  old:
    - legacy|old|former|previous|prior|earlier|original|outgoing|incumbent|predecessor|historical|history of|^ history $|ageing|aging|inherited|current|(system|tool|one|process) {(being|we are) (replace~|retire~)}|status quo|^ (as is|before|was|from) $
  past:
    - previously|formerly|historically|originally|initially|ago|used to|(was|were) (going|meant|supposed) to|in the past|until (now|recently|last|#|january|february|march|april|june|july|august|september|october|november|december)|at present|currently|today|so far|for years|for the (last|past) (@count|many) years|after (@count|many) years of|last @period|back (in|when)|lesson~
    - (in|since|during|of|the) {2010|2011|2012|2013|2014|2015|2016|2017|2018|2019|2020|2021|2022|2023|2024|2025}
  asks:
    - whether|question~|tbd|tbc|undecided|unresolved|unconfirmed|unclear|unsure|unknown~|pending $|open $|open (issue~|point~|item~)|to be (decided|determined|confirmed|seen)
    - might|maybe|perhaps|possibly|potentially|someday|one day|not yet|yet to|under (discussion|review|evaluation|consideration|investigation)|(see|check|ask~|know|decide) if|wonder~
    - (not|to) [yet] [been] (decide~|determine~|settle~)|no decision|(choice|decision|choose|decide) between
  supposes:
    - would|could|suppose|imagine|hypothetical|hypothetically|in theory|^ (had|were) (we|it|the|this|there|they)|if .. {had|were}|otherwise
  weighs:
    - "@weighing|look~ (at|into)|(think~|thought) (of|about)|(ask~|push~|argue~|call~|hope~|wish~) for|came up|requested|wanted|offered|insist~|on the table"
    - than|alternative~|option~|candidate~|contender~|runner up|comparison|evaluation|consideration~|pros|cons|trade off~|idea~|suggestion~|temptation|case for|ask $
    - typical|typically|usual|usually|normally|ordinarily|conventional|traditional|traditionally|commonly|often|obvious|habit|competitor~|rival~|elsewhere|^ (many|most|some|several|other|their)|(reach~|fond) (for|of)|default (answer|choice)
  faults:
    - risk~|risky|danger~|dangerous|hazard~|threat~|unsafe|insecure|vulnerable|vulnerability~|fragile|brittle|flaky|unreliable|problem~|problematic|trouble~|pain~|painful|headache~|pitfall~|trap|drawback~|downside~|concern~|weakness~
    - costly|expensive|unaffordable|burden~|overhead|complexity|heavy|heavyweight|slow|slower|poor|bad|worse|wrong|mistake~|liability|lock in|distraction|excessive|too|struggle~|suffer~|regret~
    - fail~|failure~|outage~|incident~|breach~|violate~|violation~|contradict~|conflict~ with|leak~|corrupt~|crash~|broke|lost|loss|caused|complaint~|penalty~|flagged|postmortem|post mortem
  praises:
    - popular|convenient|tempting|attractive|appealing|appeal|fashionable|familiar|mature|excellent|great|good|fine|nice|nicer|better|strong|solid|capable|powerful|polished|elegant|rich|richer|viable|reasonable|ideal
    - simpler|easier|faster|quicker|cheaper|lighter|easy|merit~|strength~|reputation|benefit~|advantage~|flexibility|offer|offers|boast~|promise~|excel~|sound~|seem~|admittedly
  chooses:
    - "@choosing|(go|goes|going|went) with|in (favour|favor) of|stick~ (with|to)|propose~|agreed"
    - choice|decision~|verdict|outcome|status|recommendation|winner|✓|^ (yes|true) $|instead|now|new|from now on|going forward|henceforth
  allows:
    - allow~|permit~|approve~|accept~|acceptable|support~|tolerate~|welcome|available|eligible|require~|necessary|mandatory|in scope|part of|retain~|remain~|continue~|still
    - also|too $|as well|alongside|additionally|optional|optionally|=may|either|fallback|fall~ back|standby|later|phase|only|some
  uses: ["@using"]

# Phrases in which a word that looks like a cue or a conjunction is none.
harmless:
  - not (only|just|merely|simply|least|to mention)|no (matter|doubt|problem|accident|exaggeration|harm|less|reason not|exception~|objection~|choice but)|without (exception|fail)|whether or not|regardless of whether|if not
  - (no|not|nothing|never) (more|less|fewer|longer|later|earlier|older|lower|higher|greater|shorter|slower|worse|bigger|larger|smaller) than
  - (more|less|fewer|longer|later|lower|higher|greater|shorter|slower|faster|older|bigger|larger|smaller) {than} (#|=$|€|£|one|a|half|@count)
  - (not|non) (negotiable|optional|blocking|stop|null)|zero (trust|downtime)|(not|never) [to] exceed~
  - (i|we) {would} (like|commit|aim|keep|define|design|build|run|put|set|use|recommend|choose|propose|suggest|go)
  - (is|are|be|been|being) {used to}
  - (as|so) (long|soon|well) as|(and|or) (later|newer|above|higher|up|earlier|older|below|lower|greater)
  - "{after|before|until} (#|one|@count|a|an)"
  - (days|weeks|months|years) old|(the|a|an|open|cash|wine|status) bar|(is|are|feel) {free} to|the {use} of|(an|any|all|no) {outside}|{now} that|for free|inside out|pick~ up|{drop~} (down|back|in|to)|no (better|simpler|safer) .. .. than|nothing (fancier|else|beyond)|no [good] reason not|cost~ nothing|cut (cost~|down|time)

grammar:
  be: ["@be|am|remain|remains|stay|stays|become|becomes"]
  auxiliary: [will|shall|must|should|can|could|would|=may|=MAY|might|do|does|did|has|have|had]
  verb:
    - "@using|@rejecting|@leaving|@choosing|@weighing"
    - allow~|permit~|accept~|support~|require~|offer~|lack~|fail~|seem~|look~|sound~|cost~|last~|start~|end~|expire~|move~|fall~|meet~|fit~|suit~|mean~|show~|say~|remain~|continue~|rule~|leave~|set~|violate~|suffer~|call~|retry~|reach~|charge~|let~|speak~|spill~|count~|lean~|trust~|join~|check~|open~|close~|return~|finish~|begin~|arrive~|exist~|appear~|agree~|assume~|expect~|protect~|secure~|process~|sync~|upload~|track~|guarantee~|respond~|answer~
  past_tense:
    - was|were|had|did|ran|took|gave|got|went|came|made|lost|broke|fell|left|brought|became|began|sat|found|taught|caught|spent|drove|saw|rose|wrote|grew|led|knew|meant|forgot|threw|stood|chose|won|said|told|thought|bought
  adverb:
    - also|still|now|then|just|only|even|ever|always|already|again|both|all|each|therefore|thus|hence|instead|here|yet|very|quite|far|too|simply|really|actually|likewise|deemed
    - explicitly|deliberately|intentionally|strictly|expressly|specifically|firmly|entirely|completely|fully|largely|clearly|directly|currently|initially|briefly|eventually|ultimately|finally|automatically|normally|usually
  determiner: [a|an|the|our|its|their|your|my|that|every|each|any|all|both|this|these|those|several|some|them]
  pronoun: [we|i|they|you|there, "(^|so|but|and|because|since|as|that|when|if|then|while|although) {it}"]
  refers_back: [it|its|they|them|this|both|these|those|neither|either|the (same|latter|former|idea), "^ (that|none|all)|that $|(one|so) $|that (limit|bound|figure|target|option|route|approach|practice)"]
  refers_ahead: [following|these|below|as follows|what|things|items|options|alternatives|choices|list]
  relative: [which|who|whose, "{that} (@be|has|have|had|would|will|can|do|does|we)"]
  and: [and|plus]
  or: [or|nor|etc]
  towards: [to|into|onto|toward|towards]
  means: [by|with|via|using|through]
  preposition: [of|for|on|in|as|at|per|from|over|under|about|against|across|between|among|inside|within|behind|alongside|beside|around|upon|throughout|outside|beyond|than|without|during|after|before|until]
  examples: [such as|like|e g|eg|i e|including|namely|for (example|instance)|especially|notably|not even|let alone|be it]
  conjunction:
    - because|since|so|now that|thereby|given|(due|owing|thanks) to|in order to|when|whenever|where|wherever|if|unless|until|after|before|in (favour|favor) of|^ (therefore|thus|hence|then)
    - "{as} (it|they|we|there)|, {as} (the|these|all|our|their|its)|{once} (the|it|they|we)"
  contrast: [but|however|^ yet|although|though|while|whilst|whereas|despite|in spite of|nevertheless|nonetheless|unfortunately]

markers:
  before_version: [v|version|ver|at|least|minimum|min|release|major|runtime|from|server]
  version:
    - (version|v|ver|major|release) [is|of|will be|must be|:|=] [>] {#|@count}
    - (pinned|fixed|locked|standardised|standardized) (at|to|on) {#}
    - "{#} (+|or (later|newer|higher|above)) $|{#} as (a|the) (minimum|floor|baseline)"
  bare_version:
    - (run|runs|use|uses|on|but|require|requires|target|targets) {#} ($|@be|remains|still|or (later|newer))
    - (stay~|remain~|pinned|held|stuck) (on|at|to) {#}|with {#} as|run~ under {#}|version {#}|(release|version|anything) from {#}
  below: ["<|under|below|sub|at most|up to|max|maximum|{less|fewer|lower|faster|shorter|smaller|earlier} than|(no|not) (more|longer|greater|higher|slower|bigger|larger|later)|(not|never) [to] exceed~"]
  above: [">|over|above|beyond|exceed~|breach~|cross~|past|surpass~|at least|minimum|{more|greater|higher|longer|slower|bigger|larger|later} .. than|(no|not) (less|fewer|lower|shorter|smaller|earlier)"]
  bounds: [limit~|cap~|ceiling|threshold|bound|budget|target|maximum|minimum|default~|set (to|at)|deadline]
  varies: [raise~|extend~|increase~|relax~|lower~|reduce~|shorten~|cut|override~|exception~|switch~|instead|gets|allowed|(may|can) .. (up to|as (much|many|long) as)]
  percentile:
    - (p|tp) {#}|percentile [:|=] {#} $|^ {#} th $|median
    - "{#} [th|st|nd|rd|%] (percentile~|pct|pctl|ile)|{#} (out of|in|of) [every] (100|a hundred)"
    - "{#} (%|percent|per cent) of [all] .. (request~|call~|response~|query~|operation~|case~|traffic|read~|write~|the time)"
    - "{nine|nineteen} [@requests] (out of|in) (ten|twenty)"
    - "{ninety} [five|fifth|nine|ninth] (percentile|percent of|per cent of|[@requests] (out of|in|of) [a|one|every] hundred)"
  tail:
    - ((no|not) more than|at most|fewer than|less than|under|only) {1|0.1|5|one|five} (%|percent|per cent) of .. .. (exceed~|longer|slower|over|above|more)
    - ((no|not) more than|at most|fewer than|less than|only) {1|one} .. (in|out of) (100|(a|one|every) hundred)
  option: ["^ (option|alternative|approach|candidate|plan) {#|a|b|c|d|one|two|three}"]
  picks:
    - (@choosing|decision|verdict|recommendation|take|use|(go|going|proceed~) with) .. (option|alternative|approach|plan) {#|=A|=B|=C|=D|one|two|three}
    - (@choosing|take) the {first|second|third|fourth}
    - (option|alternative|approach|plan) {#|=A|=B|=C|=D} (wins|@be [the|our] (@choosing|choice|winner))

continuity:
  shared_past:
    # The two of us did or said something.
    - (we|you and i) [have|had] [previously|already|earlier|all|both|last] (discussed|agreed|talked|spoke|chatted|worked out|met (@before_now|$))|you and i @said
    - as (we|you|i) [have|had] [previously|already|earlier|all|both] (@said|noted|stated|specified|outlined|suggested)
    - you [have|had] [previously|already|earlier|also|once] (@said|stressed|emphasised|emphasized|pointed out|convinced|liked|preferred|approved|signed off|wanted|insisted|warned|asked me|were (worried|concerned|keen|clear|right))
    - (we|you|i) [have|had] [previously|already] @did .. .. @before_now|@before_now [,] (we|you|i) [have|had] @did
    - i (promised|told you|sent you|showed you|gave you|owe you)|@said .. with you
    # A formula that leaves out who did.
    - as (previously|already|earlier) @said|as (discussed|agreed|promised) $|as @said (@before_now|on the (call|phone)|(in|during|at|on|over) (our|the (@talk|@earlier)))
    # An earlier meeting or message of ours.
    - (our|your|my) (last|previous|prior|earlier|past|recent) [few|two] [planning|design|phone] (@talk|@message|session~|sync|review|agreement~|work together)|my (first|original|initial) @message
    - (per|following [up on]|further to|from|in|on|during|after|since|continuing|recall~|recap~ [of]) our [@weekday] (@talk|agreement|session|review)
    - (in|from|during|per|following|since|at|on) (the (last|previous|prior|earlier)|yesterday|last @period|@weekday) @talk
    - (our|your|for the) (@talk|@message|time) [from|of] @before_now|(@said|identified|outlined) (in|during|at) [the|a] @earlier (session~|call)
    # Remembering, and meeting again.
    - (i|you [will|may|might]) [still] (recall|remember) (that|from|you|your|we|our|how|$)|remember (when|how) (we|you)|last time (we|you|i|around)|where we (left|stopped|got to)
    - (work~|speak~|talk~|hear~|see|meet~|chat~) [with|to|from] you (again|@before_now)|^ welcome back|(circle~|come~|get~) back to (your|our|what (you|we))|since (we|you) last
  notes:
    - (my|our) [own|saved|earlier|previous|prior|session|handoff] (notes|notebook)
    - (per|according to|based on|^ from|(outlined|recorded|noted|stated|listed|specified|captured) in) the (notes|notebook|transcript)
    - the (saved|earlier|previous|prior|provided|handoff|attached) (notes|notebook|transcript)
    - the (notes|notebook|transcript) (say~|said|state~|record~|list~|specify~|require~|mention~|from)
    - (session|saved) summary
  elsewhere:
    - above|below|section~|chapter|paragraph|introduction|appendix|table|schedule|clause|(this|the|your) (document|proposal|report|brief|prompt|request)|next|upcoming|tomorrow
    - (@said|met|spoken|@talk) [it|this] {with} (the|a|our|their)|our (weekly|monthly|daily|regular)

units:
  time:
    us|µs|microsecond~: 0.001
    ms|msec~|millisecond~|millis: 1
    s|sec~|second~: 1000
    m|min|mins|minute~: 60000
    "[@timed] (h|hr~|hour~)": 3600000
    "[@timed] (d|day~)": 86400000
    "[@timed] (wk~|week~)": 604800000
    fortnight~: 1209600000
    # Twelve months must equal a year, and a year 365 days.
    "[@timed] month~": 2628000000
    "[@timed] (year~|yr~)": 31536000000
  size:
    byte~: 1
    kb|kilobyte~: 1000
    mb|megabyte~: 1000000
    gb|gigabyte~: 1000000000
    tb|terabyte~: 1000000000000
    kib: 1024
    mib|mi: 1048576
    gib|gi: 1073741824
    tib: 1099511627776
  rate:
    rps|qps|tps|@requests (/|per|a|each|every) (s|sec|second): 60
    rpm|@requests (/|per|a|each|every) (min|minute): 1
    "@requests (/|per|an|each|every) (h|hr|hour)": 0.016666666666666666
  share: {"%|percent|per cent|pct": 1}
  dollars: {"=$|usd|[us] dollar~": 1}
  euros: {€|eur|euro~: 1}
  pounds: {"£|gbp|pound~ [sterling]": 1}
  rupees: {₹|inr|rupee~: 1}
  francs: {"chf|[swiss] franc~": 1}
  yen: {¥|jpy|yen: 1}
  distance:
    mm|millimetre~|millimeter~: 0.001
    cm|centimetre~|centimeter~: 0.01
    m|metre~|meter~: 1
    km|kilometre~|kilometer~: 1000
    ft|foot|feet: 0.3048
    mile~: 1609.344
  weight:
    mg|milligram~: 0.001
    g|gram~: 1
    kg|kilo~|kilogram~: 1000
    tonne~: 1000000
    lb~|pound~: 453.59237
  volume:
    ml|millilitre~|milliliter~: 0.001
    l|litre~|liter~: 1
  celsius: {"(°|degree~) [c|celsius|centigrade]|celsius": 1}
  fahrenheit: {"(°|degree~) (f|fahrenheit)|fahrenheit": 1}
  