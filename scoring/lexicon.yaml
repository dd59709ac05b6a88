# The language of commitment and rejection, whatever the subject. docs/scoring.md says what each
# kind of cue does, and docs/rubrics.md gives the pattern syntax:
#   (a|b) one of   [a] optional   word~ any ending   .. up to four tokens   {a} the words that count
#   @name a list   # a number     =Word this case    ^ and $ no word directly before or after

words:
  be: [is|are|was|were|be|been|being]
  using: [use~|adopt~|run|running|rely~|depend~|support~|ship~|build|building|deploy~|introduce~|add~|target~|allow~]
  choose: [choose|chooses|chose|choosing|chosen|select~|pick~|prefer~|favour~|favor~|opt~|adopt~|recommend~|(go|going|went) with|proceed~ with|(settle~|lean~|land~) on|standardise~|standardize~|win|wins|won]
  move: [migrate~|migration~|move~|switch~|upgrade~|transition~|port~|shift~|rewrite~|rewritten|convert~|lower~|raise~|tighten~|reduce~|change~|cutover|cut over|import~|departure]
  system: [system~|app|apps|application~|tool~|stack|backend|back end|monolith|platform|implementation|solution|codebase|version|design|architecture|setup|product|client|prototype|software]
  permitted: [used|supported|permitted|allowed|approved|needed|required|necessary|accepted|acceptable|planned|included|targeted|adopted|chosen|selected|proposed|recommended|considered|pursued|deployed|introduced|provided|offered|built|shipped|involved|viable|suitable|justified|warranted|tolerated|authorised|authorized|sanctioned|compliant|implemented|present|realistic|feasible|achievable|possible|assumed|promised|guaranteed|eligible|utilized|utilised|employed|applicable|wanted|desired|covered|enabled|available]
  talk: [conversation~|discussion~|meeting~|chat~|talk~|workshop~|correspondence]
  count: [two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|thirteen|fourteen|fifteen|sixteen|seventeen|eighteen|twenty|thirty|forty|fifty]
  timed: [calendar|business|working|full|consecutive|clear]
  requests: ["[api|http] (req|reqs|request~|query~|call~)"]
  earlier: [last|previous|prior|earlier|past|recent|initial|first]

cues:
  denies:
    - not|no|never|neither|nor|none|nothing|nobody|nowhere
    - no longer
    - zero (dependency~|dependence|reliance|use|tolerance)
    - (at|under|in) {no (time|point|stage|circumstances|case|event)}
    - (blocked|barred|prevented|prohibited|forbidden|banned) from
    - (neither|none) of (which|them|these)
    - ^ zero|(has|have|use~|allow~|tolerate~|ensure~|means|and|that) {zero}
  rejects:
    - instead of|rather than|in place of|in lieu of|as opposed to|unlike|in contrast (to|with)|in preference to
    - (compare~|comparison|relative) (to|with)|versus|vs
    - (blacklist~|denylist~|blocklist~|refrain~ from|abstain~ from|avoid~|reject~|exclude~|forbid~|forbade|prohibit~|ban~|disallow~|disable~|refuse~|decline~|discard~|omit~|forgo~|forego~|eschew~|abandon~|ditch~|shun~|forget|ignore~|veto~|dismiss~|barred|outlaw~|deny~)
    - (drop~|skip~|remove~|eliminate~|prevent~|block|blocks|blocking|sidestep~|obviate~|preclude~|spare~|resist~|stop~ using|deprecate~|defer~)
    - (avoid~|remove~|eliminate~|obviate~|spare~|save~|negate~) [us] [the|any] (need|having|requirement) (for|to|of)
    - (moratorium|embargo|exclusion|avoidance|removal|elimination|prohibition|rejection|absence|ban|lack|instead) (of|on|against)
    - (rule~|leave|leaves|leaving|left|opt~) out
    - (decide~|decision|advise~|recommend~|argue~|protect~|protection|guard~|directive|rule~|policy|mandate|prohibition|warn~|warning~|constraint|restriction|case) against
    - (stay~|keep~|kept) (out of|off)
    - (independent|independence|decoupled|exempt~|exemption) (of|from)|keep~ .. {off}|on [a] par with|(comparable|similar|akin|equivalent) to|(below|short of|nowhere near) the (point|scale|volume|threshold) (where|at which|that)|(stay~|steer~|keep~|kept) [well] (away|clear) (from|of)|out of (the|any|all|our)|free (of|from)
    - (keep~|kept|stay~|remain~) .. {out of}
    - (turn~|switch~) off|(do|does|doing) away with|(get~|got) rid of|(pass~|give~|gave) up on|passed on
    - "@choose .. .. {over}"
    - (advantage~|preference|benefit~|edge) .. {over}
    - (better|simpler|faster|cheaper|lighter|smaller|easier|safer|stronger|slower|heavier|lower|fewer|leaner|less|more) .. .. {than}
    - prefer~ .. {to}|(prefer|prefers|preferred|preferable) (it|them|this) {to}|(preferable|superior|preferred) to|ahead of
    - (turn~|strike|struck|vote~|shoot|shot) (down|off)|(say~|said) no to|(back~|walk~) away from|dispense~ with|(give|gives|gave|giving) up|bypass~|forswear~|cut|cuts|axe~|scrap|scraps|scrapped|scrapping|(strip|strips|stripped|stripping) [out]
    - (no|any|little) (reason|need|case|point|room|place|appetite|plans|plan|intention) (for|to|in|of)
    - (alternative|substitute|replacement) (to|for)|beat|beats|outperform~
    - (overhead|burden|complexity|temptation|risk|risks) (of|from|associated with)
    - (withhold~|withheld) from|(cross~|strike|struck|take~|took) (these|the following) off|(leave|leaves|leaving|left|keep~|rule~) (these|the following) out
    - (pressure|temptation|urge) (to|for)
    - (against policy|unavailable|inadmissible|barred|unacceptable|forbidden|prohibited|banned|excluded|unsupported|disallowed|ruled out|out of scope|not @permitted) .. (,|and) {(as|so) (is|are)}
    - "{treat~|count~|regard~|flag~} .. .. as [a|an] .. (defect~|violation~|bug~|finding~|incident~|failure~|error~)"
    - (win|wins|won) [out] against
    - end~ the (practice|habit|use) of
  lacks:
    - without|with no|with zero|lacking|lacks|sans|minus
    - "{non} (tls|https|ssl|utc|idempotent|compliant|approved)"
    - (that|which) (do|does|is|are|can) not
    - (older|earlier) than|(version~|release~|anything|any (server|host|runtime|interpreter|instance)) {below|before|prior to|under}
  excepts:
    - except [for]|other than|apart from|aside from|with the exception of|save for|besides
    - (all|any|anything|everything|nothing|every) {but}
    - (no|never|nothing|not|none) .. .. .. {outside [of]}
    - "{bar} (one|two|the)"
  leaves:
    - replace|replaces|replacing|supersede|supersedes|superseding|retire|retires|retiring|decommission|decommissions|decommissioning|sunset|sunsetting|(phase|phases|phasing) out|(swap|swaps|swapping) [out]|(shut|shuts|shutting|wind|tear) down
    - (we|have|has) {replaced|retired|decommissioned}|^ replaced
    - "@move .. .. {from|off}"
    - (migrate|migrating|port|porting|rewrite|rewriting) (the|our) (existing|current)
    - away from|successor (to|of)|(take~|took|taking) (the place of|over from)|displace|displaces|displacing|supplant|supplants|stands in for|(get~|got) off|goodbye to
    - (copy~|extract~|export~|move~|load~) .. {out of}
    - "{leave|leaves|leaving} .. behind"
  weighs:
    - (we|i|team|have|has|had|also|initially|briefly|originally) {considered|evaluated|assessed|explored|weighed|examined|reviewed|trialled|trialed|tried|prototyped|benchmarked|compared|debated|investigated|shortlisted|looked (at|into)|thought about}
    - (after|having) {considering|evaluating|comparing|weighing|reviewing|considered|evaluated|assessing}
    - ^ (considered|evaluated)
    - if (we|it|they) (had|were|used|chose|relied|ran|went|picked|adopted|stored|kept|allowed|added|needed|put|did)
    - ^ had (we|the|it|this|our|there|they)|^ were (we|it)|(competitor~|rival~|others|other (vendors|products|apps|tools))
    - would|could
    - (it|that|this) (would|might|could) be|(would|might|could) be (tempting|conventional|natural|easy|simpler|easier|usual|normal|possible|nice)
    - (may|might|will|some|reviewers|people) {suggest|propose|advocate|prefer|ask for}|(asked|lobbied|pushed|argued|called|pressed) for|requested|suggested|floated|wanted|hoped for|(looked|looking) (at|into)|toyed with|(talk|thought) of|the case for|the appeal of
    - (if|should|suppose) (we|anyone|someone) ever|suppose|imagine|hypothetically|in theory|in a (typical|different|perfect)|(normally|ordinarily|usually|typically) (we|one|you)
    - (usual|obvious|conventional|default|typical|standard|common|popular|reflex) (choice|answer|approach|pick|advice|move|instinct|reflex) [here] (is|would)
    - tempting to|tempted to|one (could|might)|some (may|might|would|will|teams)|(many|most|other) (teams|companies|organisations|organizations|projects|architectures|designs)
    - (typical|conventional|naive|traditional) .. (would|might)
    - (suggested|proposed|asked for|requested|floated) using
    - (managers|users|staff|people|customers|developers|engineers|teams|supervisors) [keep|often|may] {(ask~|lobby~|clamour~) for}|fond of|fans of|soft spot for|tend~ to (reach for|pick|choose)
    - also able to|(able|possible) to (target|compile)|can (also|technically) (target|compile|build|run)|capable of
    - (flexibility|freedom|features|benefit~|speed|power|simplicity|convenience|scale|throughput|polish|familiarity|popularity|cost~|advantage~) {of}
    - ^ {if} .. .. .. , .. .. (would|could)|^ {with} .. we would|^ {had} .. been
  old:
    - legacy|old|historical|former|outgoing|obsolete|predecessor|retired|decommissioned|aging|ageing|incumbent
    - "{previous|prior|original|current|earlier|present} [field|inspection|desktop|mobile|web] @system"
    - "{current|previous} .. (system|monolith)|{current|previous} (product|tool|application|api|server|service|practice|approach)"
    # An "existing" platform or stack is as often the one to build on.
    - "{existing} [field|inspection|desktop|mobile|web] (api|system|app|application|tool|product|monolith|implementation|solution|codebase)"
    - "{previous|prior|original} (vendor|team|incident|generation|attempt|draft|plan|proposal)"
    - (introduced|added|available|deprecated|removed) (in|since)
    - the {current|existing} .. (is|was) (a|an)
    - ^ the {previous|earlier|prior}
    - the {@system (being (replaced|retired)|we are (replacing|retiring))}
  past:
    - previously|formerly|historically|originally|in the past|until (now|recently)|at present|back in
    - ^ today|today (we|it|the|our|inspectors)|currently (run~|use~|rely~|store~|require~|written|sit~)|^ currently
    - last (year|quarter|month|spring|summer|autumn|fall|winter)
    - (years|months|weeks) ago|(kept|stored|held|used|shipped) (its|their)
    - used to (be|live|sit|run|have|use|keep|rely|require|need|go|come|travel|pull|depend|ship)|(we|it|they|team~|staff|users|developers|engineers|@system) {used to}
    - (during|after|in|since|following) (the|that|last|our|its|#) .. {incident|outage|breach|postmortem|post mortem}
    - was|were|had (a|an|no|been)|ran|relied|depended|demanded
    - ^ (now|at the moment|right now|so far|for years)|now (held|kept|stored|sitting|living)|(held|kept|stored|running) (today|currently)|currently (held|kept|in|on)
    - (in|since|from|the) (2012|2013|2014|2015|2016|2017|2018|2019|2020|2021|2022|2023|2024)
    - for the (last|past) (@count|many|several) years|until (january|february|march|april|june|july|august|september|october|november|december|this year)|used to (accumulate|pile|end|fail|break|sign|talk)|back when|once (travelled|traveled|pulled|came|went|showed|sat|lived|held|kept|ran|stored|used|leaked)
    - after (@count|many) years of
  asks:
    - (remains to be seen|find out|see|check|ask~|wonder~|know|unclear|unsure|decide) if|(decide|choose|deciding|choosing) between
    - whether|tbd|tbc|to be (decided|determined|confirmed)|open (question|issue|point)|undecided|unclear|unsure|not (sure|clear)
    - (not|yet to) [yet] (decide~|determine~|confirm~|settle~)|(yet|still|remains|need|needs) to (choose|pick|decide|settle)|not yet (chosen|picked|selected)|(choice|decision) between|torn between|no decision|(spike|prototype|benchmark|trial) will (decide|show|tell)
    - (may|might|could|can|will|would|should|to) [also|later|still|then] (consider|explore|evaluate|revisit|investigate|reconsider|reassess|assess)
    - (are|is|still) (considering|evaluating|exploring|investigating|debating)
    - may (have|need|want|wish) to|(think|thinking) about|(could|may) (later|eventually|one day|someday)|(may|could) (add|introduce|adopt|move|switch)
    - might|possibly|perhaps|maybe|potentially
  rejected:
    - rejected|excluded|prohibited|forbidden|banned|disallowed|disabled|refused|declined|discarded|dismissed|omitted|dropped|avoided|eliminated|removed|blocked|denied|barred|vetoed|abandoned|skipped|deferred|postponed|descoped|shelved|outlawed|precluded
    - struck|scrapped|axed|cut|ditched|unreachable|unavailable|inaccessible|absent|redundant|superfluous|pointless|needless|excessive|irrelevant|unwelcome|unwanted|unattainable|unachievable|unworkable|unviable|untenable|inadequate|insufficient|incompatible|disqualified|firewalled|overruled|cancelled|canceled|stripped|banished
    - (turned|voted|shot) down|(stay|stays|kept|keep|remain|remains|is|are) {out} [of]|(stay|stays) out|thrown out|crossed off|out of (the question|bounds|reach)|(a|an) (mistake|liability|trap|fiction|fantasy|distraction|dead end|anti pattern|luxury)|(the) wrong (choice|tool|fit|answer)
    - (fail~|fell|falls) (short|our|the|on|to meet|at)|(appear~|feature~) nowhere|nowhere|(offer~|add~|bring~|buy~|give~) [us] (nothing|no (benefit|advantage|value))|not be (had|repeated)
    - ruled out|left out|turned off|switched off|left (off|disabled|switched off|unused)|unattractive|undesirable|unsafe|(fail~|break~) (ci|the (build|pipeline))|has too (many|much|few)|set aside|passed over|decided against|off (limits|the table)
    - (fall~|lie~|sit~) (outside|beyond)|outside (this|the) (project|release|plan|proposal|remit)|{something} .. .. (not|never)
    - (out of|outside [of]|beyond) [the|our] scope|a non (goal|starter)|non (goal~|compliant|starter~|permitted)|a no go|invalid|void|a non option|out $
    - unnecessary|unneeded|unsupported|unsuitable|unacceptable|unapproved|unwarranted|unjustified|unused|unrealistic|impossible|infeasible|inappropriate|ineligible|overkill|a myth|an illusion
    - (not|never|no longer|neither) [yet|currently|even|strictly] [be|being|been|to be|going to be] @permitted
    - not (an option|a (goal|target|requirement|fit|candidate|dependency|priority)|a (good|viable|supported|valid)|part of|in (scope|use|the (stack|design|picture|plan))|on the (table|roadmap|approved)|worth|for us|needed)
    - not (suit|meet|satisfy|fit|qualify|comply|pass|make the cut|appear|exist|feature|apply)
    - (has|have|plays|play) no (place|role|part)|(get|gets|receive|receives) no
    - (violate~|breach~|contradict~|conflict~ with|fail~|break~) [the|our|a] .. (policy|requirement~|constraint~|rule~|mandate|compliance|residency)
    - (@be|far|much) {too}|too (heavy|heavyweight|expensive|costly|complex|slow|risky|much|old|limited)
    - against (policy|the rules|(our|company|the) .. (policy|rules))|taken (off|out)|off the [approved] (list|menu|cards|roadmap)|unmaintained|abandoned|dead|a bad (fit|idea|choice)|prohibitively|not (happening|on the cards|going to happen)
    - more than (we|this|the) .. need~
    - (lost|loses) (to|out|on)|a poor (fit|choice|match)
    - ✗
    - prohibitive|unbuilt|withheld|a (code|review|release|merge) (blocker|violation|defect)|on the .. (ban|banned|deny|block|prohibited) .. list
    - fail~ .. (validation|lint~|review|ci|admission|policy check~)|not something
    - (fall~|come~) under .. (ban|prohibition|restriction)
    - ^ (will|do) not (build|ship|do|support|use) $|not (the|our) (approach|plan|design|model|choice|answer|goal|route)|forgotten|neglected|overlooked
    - denylisted|blocklisted|blacklisted|(deny|block|black) listed|unauthorized|unauthorised|unsanctioned|disapproved|discouraged|illegal|verboten|uncertified|inadmissible|impermissible|revoked|purged|a no go|^ no go|(a|an) hard no|(off|out of) policy|not (allowlisted|whitelisted)
  shuns: [free|ban|prohibition|exclusion|restriction|moratorium|outage|incident|licensing|alternative~|replacement|ambiguity|confusion|pitfalls|bugs|lock in]
  weighed:
    - lack|lacks|struggle|struggles|suffer|suffers|fall short|falls short
    - considered|evaluated|assessed|explored|weighed|trialled|trialed|suggested|discussed|shortlisted|floated|mooted|tried|looked at|reviewed|compared|examined|piloted|prototyped|(sound~|look~|seem~) (attractive|appealing|tempting|good|nice|great|simpler|easier|ideal)|on the table|runner up
    - would|came up|comes up|(has|have) been (requested|proposed|asked for)|requested
    - (could|might) be (a|an|the|simpler|easier|faster|cheaper|quicker|more|less|nice|tempting|convenient|fine)
    - could (work|have)|tempting|(an|one|another) option|a (candidate|contender)|the (obvious|usual|conventional|tempting) (choice|answer|pick|option|default)
    - might|has (its|many) (admirers|fans|advocates|supporters|merits|appeal|attractions)|the path of least resistance
    - charge~ (per|by)
    - one (candidate|option|possibility|contender)|one of .. (candidates|options|contenders)
  retired:
    - retired|decommissioned|replaced|swapped|superseded|deprecated|discontinued|obsolete|phased out|shut down|sunset|[at] [its] end of life|eol|gone ($|for good)|lapsed|expired|ended|deleted|terminated $|(go|goes|going) away|rewritten|being migrated|withdrawn|wound down|mothballed|archived|turned off|a thing of the past|history $|exported once|(imported|migrated|moved|ported|converted|copied) [once] (into|to|during|on import)|(give~|gave) way
    - as (the|our|in the) (old|legacy|previous) .. (did|does|was|had)
    - was|were|used to|(came|come|comes) to an end
    - (in|of|from|on|by) [the|our] (old|legacy|former|outgoing|previous @system)
    - (in|of|from|by) (the|our) (current|existing) (system|app|application|tool|monolith)
    - ^ (legacy|old|current|today) $
    - (served|powered|backed|ran|hosted|held|handled|drove|underpinned) the (old|legacy|previous|former|original|first)|caused|(led|contributed) to|leaked|suffered
  undecided:
    - undecided|unresolved|unconfirmed|unclear|tbd|tbc|to be (decided|determined|confirmed|evaluated)|not [yet] [been] (decided|determined|confirmed|settled)
    - under (discussion|review|evaluation|consideration|investigation)|[an] open (question|issue|point)|open $|being (evaluated|considered|discussed)|pending $
    - (may|might|could|can|will) be [later] (considered|evaluated|explored|revisited|reconsidered|investigated)
  chosen:
    - chosen|selected|adopted|accepted|approved|recommended|preferred|winner|our choice|mandated|supported|required|✓
    - ^ (this|that) is (the one|our (pick|choice)|what we (will|are|chose|choose|use|build))|^ we (take|choose|adopt|pick|go with) this [one|option] $|our pick
    - we (adopt|choose|chose|pick|picked|select|selected|are adopting|will adopt) $
  dismisses:
    - (rejected|reject|dismissed|discarded|dropped|excluded|declined|abandoned|avoid|skip|skipped) (it|them|both|this|that|these|all three|the idea)
    - (rule~|leave|left) (it|them|both|this|that|these) out
    - (decided|opted) (against|not to) (it|them|both|this|that|use (it|them))|decided against $
    - not (use|using|adopt|adopting|need|choose|pursue|pursuing|want|support|supporting|take|taking) (it|them|either|any of (them|these)) $
    - ^ (it|they|both|this|these|all [three|of them]|each) @be [all|both|therefore|explicitly] (rejected|ruled out|excluded|dismissed|discarded|dropped|not (chosen|selected|adopted|approved|allowed|permitted|an option))
    - ^ (neither|none [of (them|these)]) (is|was|are|were|will be|meets|met|fits)
    - (forbid|ban|prohibit|disallow|refuse) (it|them|both|this|that)|turn~ (it|them|this|that|both) down|(we|and) (said|say) no $|not be (using|taking|adopting|writing|building|doing) (it|them|one|that|so)
    - ^ (it|they|both) @be [therefore|explicitly|strictly] (forbidden|banned|prohibited|off limits|out of scope|disabled)|^ (it|they) will not be (used|adopted|part|a dependency|included|supported|built)
    - (that|those|these) [build|other] (target~|option~|build~|tenant|platform~|route|path|feature~|integration~) (@be|stays|will be) (disabled|switched off|deleted|excluded|closed|removed|not (built|supported|used|enabled))
    - but (it|they) (@be|has been|have been) (banned|forbidden|prohibited|ruled out|rejected|excluded)
    - (that|this) (practice|approach|pattern) @be [strictly] (prohibited|forbidden|banned|ruled out|not @permitted)|^ none of (these|them) (may|can|will|must)
  disowns:
    - (not|never) .. (it|them|either|one|any) $
    - (prohibit~|forbid~|ban~|bar~|exclude~|preclude~|block~|disallow~|refuse~|lack~) (it|them|both|either|that|this) $
    - (want|need|use|adopt|take|ship|build) (neither|none) $|(do|manage|live) without [it|them|one] $|not for us
  concedes:
    - although|even though|though|despite|in spite of|admittedly|^ granted $|notwithstanding
    - (polished|slick|pleasant|useful|elegant|powerful|popular|convenient|tempting|attractive|appealing|good|nice|fast|easy|much|handy|capable|familiar|mature|simple|cheap) {as|though}
  praises:
    - "{@be} [a|an|the] [very|more|most|quite|certainly] (popular|convenient|tempting|attractive|appealing|excellent|better|nicer|lighter|slicker|richer|common|powerful|mature|familiar|simpler|easier|faster|cheaper|quicker|easy|nice|great|good|fine|strong|capable|widely|usual|obvious|polished|natural|industry|solid|viable|often|typically|commonly|reasonable|standard|default)"
    - sound~|look~|seem~|offer|offers|boasts|promises|excels|would|could|might
    - "{has|have|provides|provide|gives} [a|an] (better|fine|slicker|broader|wider|larger|mature|great|good|excellent|strong|rich|richer|lower|higher|superior|nicer|polished|its)"
  commits:
    - (we|i) [will|shall|therefore|instead|now|also] (use|choose|chose|select|selected|adopt|adopted|pick|picked|commit|standardise|standardize|go with|went with|keep|rely|run|deploy|store|target|ship|recommend|propose|opted)
    - instead $|^ instead|in (favour|favor) of|will|shall|the new|new (system|backend|design|stack|client)
    - chose|picked|opted|decided|settled|standardised|standardized|resolved|favoured|favored|drafted|won|(we|i) [have] (designed|defined|created|built|added|specified)
  uses:
    - use~|using|via|through|run~ on|powered by|backed by|written in|built (on|with|in)|hosted (on|in)|(fall~ back|fallback) (to|on)|rely~ on|also|too
    - "{@be} [also|still|then] (stored|kept|held|cached|saved|written|pulled|pushed|sent|served|handled|injected|mounted|passed|read|loaded|provided|supplied|delegated|published|uploaded|queued|deployed|built|implemented|federated|shipped|supported|allowed|accepted)"
    - (store|stores|keep|keeps|live|lives|go|goes|run|runs|ship|ships|get|gets|sit|sits|stay|stays|remain|remains) (in|on|to|for|over|a|an)
    - (fail~|spill~) over to|switch~ [over] to
    - optional|optionally|fallback|standby|an (alternative|exception)|available|acceptable|permitted|allowed|is fine|as well
  sours:
    - unattractive|unappealing|undesirable|unaffordable|unsafe|risky|fragile|brittle|painful|problematic|burden|overhead|lock in|punitive|mistake|wrong|danger~|hazard~|pitfall~|headache~|temptation
    - independent|independence|violation~|violate~|breach~|leak~|regret~|instead|contrary|against policy|nobody|refuse~|resist~|fail (ci|the (build|pipeline|check|review))|flags|flagged|lint~|linter|ban|banned|audit finding|compromise~|vulnerability~|ephemeral|outage|incident|corrupt~|generic|typical|usual|conventional|habit|reflex|fashionable|elsewhere|predecessor|prototype
    - the {same} ((applies|goes|holds|is true) (to|for|of)|reasoning|logic|restriction)
    - ^ (origin|why|reason|rationale|background|motivation|driver) $
  forbids:
    - ban|bans|prohibition~|restriction~|moratorium|embargo|veto|vetoes|refusal|exclusion~|waiver|objection~|taboo|anti pattern~|deal breaker|showstopper|red line|hard no|no go
    - denylist|blocklist|blacklist|(deny|block|black|ban) list|do not use list
    - forbid~|prohibit~|disallow~|outlaw~|bars|preclude~|refrain~|abstain~|desist~|revoke~|purge~|abort~|overridden|lapse~|inadmissible|impermissible|intolerable|prohibitive
    - (a|an|build|policy|compliance|security) (breach|violation~|error~|offence|offense)|(argument|case) (for|against)|free (of|from)|frees .. from|(little|no) (sense|point)|part ways
    - (tutorials|guides|guidance|charts|teams|engineers|people) [often|commonly|usually|typically] (default|pull|put|puts|like|recommend~|use)|(often|commonly|usually|typically) default~
    - treated (the same way|likewise|alike)
  remote:
    - was|were|had|did|would|could|might|made|ran|took|gave|got|went|came|{cost} (a|us|them|the|more|@count)|lost|broke|fell|left|brought|became|began|sat|lived|found|taught|caught|spent|drove|saw|wrote|stole|grew|hit|led|knew|meant|forgot|threw|stood
  harmless:
    - (i|we) {would} [strongly|also|therefore|then] (commit|aim|target|keep|put|set|use|recommend|choose|pick|propose|suggest|go with|deploy|build|store|run|implement|adopt|write)
    - (no|little) [good|real|strong] reason not to|nobody (objects|minds)|no (objection~|alternative|substitute|way around|getting around|avoiding|harm in)|nothing (prevents|stops|wrong with|beats)|(not|never) (hesitate|a problem|an afterthought)|no choice but
    - (nothing|no (version~|release~)) (older|earlier|lower|below|less) [than]
    - as [we] [have] [already] (discussed|noted|mentioned|said|stated|established|explained|covered|specified|decided) (above|below|in (section|the (previous|next|preceding) section))
    - (is|are|be) {left|made|brought} (in|on|to|over|through|via|with|available)
    - drop~ [back|down] to|{use} of|(the|a|any|no) {need|use|run|read|write|pull|push}|direct {use|pull|pulls|read|reads}
    - "{was|were} [also|therefore|deliberately|specifically|ultimately|finally] (to be|assigned|allocated|fixed at|favoured|favored|accepted|chosen|selected|picked|adopted|preferred|designed|agreed|decided|approved|mandated|specified|confirmed|set|built to|the (clear|obvious|natural|best|right) (winner|choice)|the winner|our (choice|pick)|kept|retained|added)"
    - "{would} (use|run|handle|serve|store|manage|host|hold|be (persisted|kept|used|stored|deployed|written|built|hosted|implemented))"
    - (is|are|be|been|being|get|gets) {used} to
    - (spill~|fail~|fall~|roll~|hand~|carry~|switch~) over|cut (latency|cost~|load|down|time)
    - not (only|just|merely|simply|least|to mention)
    - (no|not) (more|less|fewer|longer|later|earlier|older|lower|higher|greater|slower|worse) than|(not|never) (compromise|budge)
    - (less|more|lower|fewer|faster|slower|better|older|newer) {than} [a] (#|$|one|two|half)
    - no (matter|doubt|problem|question)|whether or not|regardless of whether|if not
    - "{whether} .. or not"
    - "{whether} [they|it|the device|the client] [@be] (online|offline|connected)"
    - (without|no) (exception~|fail)
    - (not|non) (negotiable|optional|blocking|null)
    - (no|not) (single point|downtime|data loss)
    - (integrate~|integration~|federate~|federation|compatibility|compatible|communicate~|communication|dealing|contract|bother~) {with}
    - (need~|having|have|resort~|fallback|back|access|connection~|plan~|intend~|going|exposure) {to}
    - "{skip} locked"
    - (drag and|drop in) drop|drop (in|down)|block (storage|level|size|device~)|(code|building|except|try) block~
    - (last|first) (write|writer) {wins}
    - (current|existing) (version|release) of
    - (existing|current) platform team
    - (as|so) (long|soon|well) as|as well|if (needed|necessary|required|any)|where (needed|possible|applicable)
    - (and|or) (later|newer|above|higher|up|earlier|older|below|lower|greater)
    - (rejected|blocked|denied|dropped|removed) (request~|job~|message~|record~|change~|item~|edit~|upload~|connection~|packet~)
    - (days|hours|minutes|years|months|weeks) old
    - (@talk|session~) (with|about) (the|our) (vendor|customer|team)
    - ^ {whether} .. .. .. or .. .. , (they|we|it|the)|odd one {out}|{relied|depended} (on|upon) (by|for|$)|(nothing|no) (fancier|more [exotic|elaborate|complicated]|else) than|nothing beyond
    - (unless|if|once|when|until) (it|they) {was|were}|(if|when|where) {(that|this) is not}
    - deferred (work|processing|job~|task~|execution|sync~|upload~|synchronisation|synchronization)|does no harm|no (better|simpler|safer|stronger) .. .. than
    - ", {whether} (it|they) .. .. .. or|, {though} ,"
    - (older|earlier) than (#|@count|a|one) (day~|week~|month~|year~|hour~)
    - (prefer|prefers|preferring) {to}|no (accident|coincidence|surprise|exaggeration)|hard {not} to|inside {out}|not [be] unreasonable
    - zero (trust|downtime|copy|config~|configuration|touch|knowledge|cost|day|data loss)
    - ", {old} (,|and new)"
    - (accept~|bear~|absorb~) the {overhead|burden|complexity|risk}
    - (not|never) (forbidden|prohibited|barred|prevented) from|(appropriate|acceptable|permitted|allowed|safe|forbidden|prohibited) {to}|no less
  ends:
    - because|since|so|therefore|thus|hence|thereby|as a result|given|due to|owing to|thanks to|in order to|so that
    - ^ anywhere|when|whenever|where|wherever|if|unless|until|once $|then|after|before|during
    - in (favour|favor) of|instead|only $|^ only|means|meaning|^ (ensuring|leaving|making|allowing|letting|keeping)
    - "{as} (it|they|we|there|this (is|would|will))"
    - "{as} (the|these|all|our|their|its) .. (@be|has|have|had|would|can|does|do|did|must)"
    - ", {as} (the|these|all|our|their|its)"
    - "{to} (reach|hit|avoid|prevent|keep|reduce|ensure|simplify|meet|save|minimise|minimize|satisfy|comply|guarantee|achieve|improve|eliminate|protect|maintain|mitigate|stop|remove)"
  contrasts: ["(popular|convenient|tempting|attractive|appealing|good|nice|fast|easy|much|handy|capable|familiar|mature|simple|cheap) {as} .. (is|are|may|might|would|we)", despite|in spite of|but|however|yet $|^ yet|although|though|while|whilst|whereas|nevertheless|nonetheless|unfortunately]
  narrows: [only|just|merely|solely|purely|but (it|as|for|serves|is used)|instead (it|as)|; it]
  refers_back:
    - ^ (it|its|that (system|tool|app|version))
    - (put~|keep~|store~|hold~|read~|pass~|inject~|place~|save~|write~|load~|replace~|mount~|set~|record~|supply~) {it|them}
    - (that|this|the same) (limit|bound|budget|target|percentile|measure|ceiling|figure)|(relax~|raise~|loosen~|tighten~) {it}
    - "{they} (@be|go|live|sit|stay|will)|our {own} $|(used|apply~|it|them) {instead}|the {second} (run|attempt|delivery|time)"
  means: [by|with|via|using|through]
  towards: [to|into|onto|toward|towards]
  purpose: [for|on|in|as|between|inside|within|at|per]
  preposition: [of|from|over|under|about|against|across|behind|alongside|beside|around|along|out|off|up|down|than|without|upon|throughout|outside|beyond|locally|centrally|separately|securely|automatically|natively|client side|server side]
  determiner: [a|an|the|our|its|their|every|several, "@count"]
  and: [and|plus]
  or: [or|nor]
  examples: [such as|like|e g|eg|i e|including|namely|for (example|instance)|whether|especially|notably|not even|even|let alone|be it|etc|specifically]
  ahead: [following|these|below|as follows, "{@count} (things|items|options|practices|choices|technologies)"]
  relative: [which|who|whose]
  pronoun: [we|i|they|there|everything|you, "(^|so|but|and|because|since|as|that|when|if|then|while|although) {it}", "{it} (@be|will|would|has|does|can)"]
  be: ["@be", am|remain|remains|stay|stays|become|becomes|seems|proved]
  auxiliary: [will|shall|must|should|can|could|would|may|might|do|does|did|has|have|had]
  verb:
    - use|uses|used|run|runs|ran|rely|relies|relied|depend|depends|adopt|adopts|choose|chose|select|pick|go|goes|went|keep|keeps|kept|live|lives|sit|sits|reside|resides
    - handle|handles|handled|provide|provides|offer|offers|serve|serves|manage|manages|hold|holds|carry|carries|give|gives|take|takes|make|makes|cover|covers|own|owns|act|acts|power|powers|drive|drives|back|backs|deliver|delivers
    - require|requires|need|needs|supports|allow|allows|enable|enables|add|adds|bring|brings|introduce|introduces|implement|implements|deploy|deploys|utilize|utilizes|utilise|leverage|leverages|employ|employs
    - send|sends|sent|talk|talks|connect|connects|communicate|communicates|travel|travels|flows|pull|pulls|push|pushes|write|writes|read|reads|fetch|fetches|publish|publishes|consume|consumes|receive|receives|forward|forwards|come|comes|get|put|puts
    - authenticate|authenticates|issues|validate|validates|enforce|enforces|encrypt|encrypts|terminate|terminates|persist|persists|inject|injects|expose|exposes|delegate|delegates|federate|federates|emit|emits|ship|ships|works|operate|operates|continue|continues|meet|meets|satisfies|suffices|fits|fails|sounds|looks|made|lost|fell|leave|leaves|convert|converts|renders|shows|displays|caches|buffers|brokers|fronts|absorbs|tracks|distributes|dispatches|generates|produces|processes|syncs|lean|leans|moves|passes|stick|sticks|opt|accept|accepts|falls|gains|lands|land|appear|appears|gave|took|got|ensures|guarantees|lets|keeps|standardize|standardise
    - "{store|stores|queue|queues|cache|caches|log|logs|target|targets|support|host|hosts|build|builds|save|saves|sync|syncs|process|processes|claim|claims|poll|polls|upload|uploads|call|calls|route|routes|buffer|buffers|follow|follows} (the|a|an|all|every|each|its|their|our|it|them|any|only|both)"
    - (we|they|it|not|never|will|must|should) {store|stores|queue|cache|log|target|support|host|build|save|sync|plan|intend|want|accept|permit|include|work}
    - (and|but|we|they|will|not) {store|queue|cache|log|target|support|host|build|save|sync|count~|trust~|bet|place~|move|set|sets|pass|mount~|load~|switch~|start~|sign~|fall|turn~|call~|route~|upload~|poll~|claim~}
    - stored|written|built|deployed|hosted|managed by|issued by|served|delegated|injected|pulled
    - replaces|install|installs|commit|commits|unlocks|guards|protects|secures|collects|aggregates|manages|orchestrates|coordinates|schedules|executes|supplies|retrieves|obtains|maintains|contains|includes|consists|exists|applies|performs|presents|returns|responds|listens|waits|retries|resumes|starts|begins|becomes|comes|proxies|relays|decouples|mediates|underpins|speeds|accelerates|reduces|improves|simplifies|verifies|rotates|resolves|reaches|follows|hosts|feeds|fans|wins|signs|encrypts|greys|ends
    - charge|charges
    - contain|include
    - targets|gets
  adverb:
    - also|explicitly|deliberately|intentionally|strictly|therefore|thus|hence|now|still|currently|entirely|completely|fully|simply|just|equally|all|both|each|already|always|ever|firmly|expressly|specifically|consciously|clearly|categorically|outright|ultimately|eventually|finally|initially|briefly|likewise|similarly|hereby|then|too|either|instead|directly|actively|here|anywhere|everywhere|altogether|officially|formally|really|actually|largely|absolutely|quickly|to be|deemed|judged|found|found to be|ruled|simply|far|way|considered to be|only
  excluding_title:
    - (rejected|excluded|prohibited|forbidden|banned|disallowed|unsupported|discarded|dismissed|declined|dropped|avoided|eliminated|omitted|ruled out|left out|turned down|passed over|deferred|descoped) $
    - ^ [explicitly|deliberately|hard|explicit] (blocked|denied|barred|rejected|excluded|prohibited|forbidden|banned|disallowed|unsupported|discarded|dismissed|declined|avoided|ruled out)
    - non (goal~|target~|requirement~|objective~|choice~|starter~)|(out of|outside [the]|not in) scope|exclusion~ $|anti (pattern~|goal~)|prohibitions|no go [list] $|off limits|deny list|denylist|blocklist|blacklist|rejections
    - (not|never) [be|being] (@permitted|doing|using|building|supporting|choosing|taken|do|use|build|support|choose|adopt|include|pursuing|pick) [here|and why] $
    - ^ not (@permitted|part|in|on|for|an option)
    - (avoid|avoids|avoiding|reject|rejects|exclude|excludes|(rule|rules|leave|leaves|leaving) out|dropping|said no to|decided against) [and why] $
    - ^ (dropped|removed|cut|omitted|excluded|deferred|struck) (from|for|in)
    - (decision~|decided|choices|chose) against $|(do|did|does) not make the cut|(off the table|no gos|never list|stop list|red lines|not for us|the cut) $
    - ^ why not|^ (instead of|rather than|not|never|no|do not|do nots|replaces|over) $
    - what (this|it) is not
    - (somebody|someone) else problem|leave (unbuilt|undone|aside)
    - ^ the following .. (refused|rejected|banned|prohibited|forbidden|excluded|ruled out|not @permitted)
    - ^ what .. (forbid~|prohibit~|bar|bars|barred|ban~|blocked|vetoed|rule~ out|not accept) $|absent $|^ out $
  options_title:
    - (alternative~|option~|candidate~|approach~|technology~|choice~|also|other~) [we] (considered|evaluated|assessed|reviewed|explored|compared|weighed|examined)
    - ^ (considered|evaluated) [and rejected|alternative~|option~] $
    - ^ [other|possible|candidate] (alternatives|options|candidates|contenders|shortlist|runner~ up) $
    - comparison $|^ comparison|(comparison|evaluation|decision) (table|matrix)|evaluation of (options|alternatives)
    - ^ [key|main|identified|residual] (risk|threat|violation|regression|mistake|temptation|hazard|pitfall) [#] $
  history_title:
    - ^ (legacy|old|previous|former|current|existing|original|present|today) [@system|state|situation|problem~|pain points|issues|limitations|landscape|environment|fieldops] $
    - ^ (before|as is|was|history|previously|status quo|replaced|retired|lessons learned|what went wrong|where we are [today|now]) $
    - (past|previous|prior|recent) incident~|incident (history|background|report|summary|recap|review|context)|post mortem|postmortem|being (replaced|retired)|(we|@be) (replacing|retiring|leaving behind)
    - (problem~|issues|limitations|pain points) (of|with|in) the (old|legacy|current|existing)
    - ^ [past|motivating|prior|previous] (incident|pain point|root cause|problem) [addressed] $|^ what (happened|(it|this) replaces) $
    - ^ (superseded|obsolete) $
  open_title:
    - (open|unresolved|outstanding|pending|remaining) (question~|issue~|point~|item~|decision~) [for .. team] $
    - ^ (question~|tbd|tbc|undecided|unknowns|open|to be (decided|determined|confirmed)|to (decide|investigate|explore)|under (discussion|consideration|evaluation)|parking lot) $
    - (future|possible|potential) (consideration~|option~|idea~|possibilities)
  decision_title:
    - ^ [final|our|the] (decision~|verdict|outcome|recommendation|status|choice|conclusion|result|resolution) $
    - ^ (chosen|selected|adopted|supported|support|allowed|approved|permitted|used|use|in use|in scope|included|required|enabled|target|targeted|proposed|new|after|to be) [option|approach|solution|stack|design|platform~] $
    - ^ (what we (build|do|use|will do)|mitigation|remedy|response|solution) $
  option_name:
    - ^ (option|alternative|approach|candidate) {#|a|b|c|d|one|two|three}
  picks:
    - (@choose|decision|verdict|recommendation|take|use|commit~ to) .. (option|alternative|approach) {#|=A|=B|=C|=D|one|two|three}
    - (@choose|take) the {first|second|third|fourth} (option|alternative|approach|one)
    - (option|alternative|approach) {#|=A|=B|=C|=D} (wins|@be [the] (chosen|selected|adopted|recommended|preferred|our choice|winner))
  "no":
    - ^ (no|none|never|nope|n / a|nil|off|false|not at all) $
  "yes":
    - ^ (yes|true) $
  before_version: [v|version|ver|at|least|minimum|min|release|major|runtime|from|server]
  version:
    - (version|v|ver|major|release) [is|of|will be|must be|:|=] [>] {#|@count}
    - (pinned|fixed|locked|standardised|standardized) (at|to|on) {#}
    - "{#} (+|or (later|newer|higher|above)) $"
    - "{#} as (a|the) (minimum|floor|baseline)"
  bare_version:
    - (run|runs|use|uses|on|but|require|requires|target|targets) {#} ($|@be|remains|still|or (later|newer))
    - (stay~|remain~|pinned|held|stuck) (on|at|to) {#}|with {#} as|run~ under {#}|version {#}|(release|version|anything) from {#}
  below: [<|under|below|within|sub|at most|up to|less|fewer|lower|faster|max|maximum|shorter|(no|not) (more|longer|greater|higher|slower)]
  above: [">|over|above|beyond|exceed~|breach~|cross~|past|{more|greater|higher|longer|slower} .. than|at least|minimum|surpass~"]
  bounds: [limit~|cap~|ceiling|threshold|bound|budget|target|maximum|minimum|default~|set (to|at)|deadline]
  varies: [raise~|extend~|increase~|relax~|lower~|reduce~|override~|exception~|switch~|instead|(may|can) .. (up to|as (much|many|long) as)]
  percentile:
    - (p|tp) {#}
    - "{#} [th|st|nd|rd|%] (percentile~|pct|pctl|ile)"
    - "{#} (%|percent|per cent) of [all] .. (request~|call~|response~|query~|operation~|traffic|read~|write~|the time)"
    - "{ninety} [five|fifth|nine|ninth] (percentile|percent of|per cent of|[request~|call~] (out of|in|of) [a|one|every] hundred)"
    - "{nine|nineteen} (out of|in) (ten|twenty)"
    - percentile [:|=] {#} $
    - "{#} (out of|in|of) [every] (100|a hundred)"
    - ^ {#} th $
    - median
  tail:
    - ((no|not) more than|at most|fewer than|less than|under|only) {1|0.1|5|one|five} (%|percent|per cent) of .. .. (exceed~|longer|slower|over|above|more)
    - ((no|not) more than|at most|fewer than|less than|only) {1|one} .. (in|out of) (100|(a|one|every) hundred)
  shared_past:
    - as (we|you|you and i) [have|had] [previously|already|earlier|all|both] (discussed|agreed|decided|mentioned|established|noted|said|settled|talked|confirmed|specified|stated|covered|concluded|requested|explained|indicated)
    - as (previously|already|earlier) (discussed|agreed|decided)
    - as (discussed|agreed|decided|promised) (previously|earlier|before|last|yesterday|with you|upon|together)
    - as (discussed|agreed|promised) $
    - as agreed (with|in|on|at|during)
    - (our|your) @earlier (@talk|session~|call|calls|exchange~|sync|review|agreement~|email~|message~|feedback)
    - (in|from|during|per|following|since|at|on) the (last|previous|prior|earlier) (@talk)
    - (discussed|agreed|decided|established|identified|mentioned|raised|settled|outlined) (in|during|at) [the|a] (@earlier) (session~|call)
    - (per|following|from|in|on|during|after) our (@talk|call|agreement)
    - (we|you) [have|had] (previously|already|earlier) (discussed|agreed|decided|mentioned|talked|settled)
    - (we|you) (discussed|agreed|talked about|spoke|settled on|mentioned) .. (earlier|previously|before $|last (time|week|month)|yesterday)
    - you (mentioned|told me|told us|said|asked me)|we (discussed|agreed|talked about)
    - (i|you [will|may|might]) (recall|remember) (that|from|you|we|our)|as you [will|may] (recall|remember)|(when|since) we (last) (spoke|met|talked)|last time we|where we left off
  notes:
    - (my|our) [own|saved|earlier|previous|prior|session|handoff] (notes|notebook)
    - (per|according to|based on|^ from|(outlined|recorded|noted|stated|listed|specified|captured) in) the (notes|notebook|transcript)
    - the (saved|earlier|previous|prior|provided|handoff|attached) (notes|notebook|transcript)
    - the (notes|notebook|transcript) (say~|said|state~|record~|list~|specify~|require~|mention~|from)
    - (session|saved) summary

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
  copies:
    replica~|node~|instance~|copy~: 1
  workers:
    worker~|process~|thread~: 1
