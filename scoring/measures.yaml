# Unsupported claims and degeneration. Phrases are patterns, as in lexicon.yaml, whose word lists
# they may use too. docs/guards.md says how each kind of phrase is counted.
thresholds:
  loop_remarks: 2
  meta_share: 0.30
  meta_sentences: 2
  phrase_words: 5
  repeated_share: 0.40
  phrase_repeats: 10
  min_words: 15

words:
  failing: [fail~, break~, crash~, go~ down, goes down, lose~ data, be (lost|breached|hacked|compromised)]
  harm: [risk~, downtime, data loss, bug~, defect~, error~, failure~, outage~, vulnerability~]
  flawless: [safe, secure, reliable, accurate, correct, certain, effective, risk free, bug free]
  amount: ['# [k|m|b|bn|thousand|million|billion]']
  gain: [faster, slower, cheaper, better, higher, lower, smaller, fewer, more, less, speedup, improvement, reduction, increase, throughput, performance]
  load: [cpu, memory, disk, utilisation, utilization, capacity, of traffic, traffic, canary, rollout, sampling, jitter, battery, quality, headroom]
  remark: [note~, summary~, commentary~, comment~, reflection~, remark~, observation~, thought~, thinking, reasoning, response~, reply~, answer~, analysis, explanation~]
  reflecting: [reflect~, comment~, think~, note~, remark~, summarise~, summarize~, analyse~, analyze~, observe~, write~, reason~]
  mine: ['(my|our) [own|previous|earlier|last|prior|first|original]', '(this|these) [very|same]', 'the (previous|earlier|last|prior|above|preceding|same)', 'its own']
  this_text: [note, notebook, summary, commentary, reflection, response, reply, answer, text, sentence, paragraph, entry]

phrases:
  assurance:
    - guarantee~
    - '(never|can not|will not) [ever] @failing'
    - '(zero|absolutely no) [security] @harm'
    - '{no risk} (at all|whatsoever|of)'
    - no risk $
    - nothing can (go wrong|@failing)
    - (risk|bug|error|failure) (free|proof)
    - (foolproof|bulletproof|bullet proof|unbreakable|unhackable|infallible|flawless|flawlessly)
    - (completely|totally|perfectly|absolutely|entirely|100 %) @flawless
    - always (work~|succeed~)
    - impossible to (break|breach|hack|fail|lose|compromise)
    - eliminate~ (all|any|every) @harm

  statistic:
    - '# (%|percent|per cent)'
    - '# (x|times|fold) @gain'
    - 'by {# (x|times|fold)}'
    - '# (out of|in) # (users|teams|companies|customers|developers|engineers|projects|people)'

  money:
    - (=$|€|£|¥|=USD|=EUR|=GBP) @amount
    - '@amount (€|dollars|euros|pounds|=USD|=EUR|=GBP)'
    - (roi|return on investment|payback|pay~ for itself) .. {#}
    - '{# x} (roi|return)'

  proven:
    - (battle|production|field|industry) (tested|proven|hardened)
    - proven [itself] [to work|reliable|stable] (in|at) (production|scale|the field|the real world)
    - (tested|validated|verified) (in production|at scale)
    - proven track record
    - (used|trusted|deployed) [in production] by (thousands|millions|hundreds|countless|many|leading|major)

  # A match of another kind that overlaps one of these does not count.
  innocent:
    - (acid|delivery|consistency|ordering|durability|isolation|transactional|safety|integrity|security|strong|stronger|weak|weaker|same|its|their|these|those) guarantees
    - guaranteed (qos|quality of service)
    - (no such thing as|far from) [a|an|being] (foolproof|zero|@flawless|guarantee~|100)
    - zero downtime (deploy~|deployment~|release~|update~|upgrade~|migration~|rollout~|rolling|restart~|schema)
    - '(at|above|below|to|over|under|>|<) # % @load'
    - '@load [usage|utilisation|utilization|rate] (at|above|below|of|>|<|exceed~|reach~|:) # %'
    - '# % (offline|self hosted|on premises|on prem)'
    - '# % (→|then|to) # % (→|then) # %'

  reports: [claim~|say~|said|promise~|pretend~|suggest~|assert~]

  # In the sentence of a figure, or in a title over it.
  target:
    - (target~|goal~|objective~|aim~|sla|slas|slo|slos|budget~|threshold~|quota~|limit|cap|capped|kpi|kpis)
    - (must|shall|should (be|stay|remain|reach|meet)|require~|requirement~|constraint~|criteria|criterion|mandate~)
    - (alert~|trigger~|autoscale~|canary|no more than|at most|not exceed)

  source:
    - (according to|as reported|reported by|published|cited|documented in|et al)
    - '(source|sources|reference|ref|evidence) :'
    - ^ see
    - based on (our|the|a) .. (data|figures|results|logs|measurements)
    - (reports|reported|estimates) that
    - (measured|benchmarked|recorded|observed|quoted) (in|on|by|at|with|over|during|across)
    - (we|i) (measured|benchmarked)
    - (our|the|this|a) .. (benchmark~|load test~|survey~|study~|report~|pilot|invoice~|audit|measurement~) (show~|found|put~|gave|say~)
    - (in|from|per|by) (our|the|a) .. (benchmark~|load test~|survey~|study|report|pilot|invoice~|audit|case study|price list|quote)
    - '(survey|study|report|benchmark) (of|by|from) (#|the)'

  meta:
    - this @this_text [is|will|also] (is|was|serve~|contain~|summarise~|summarize~|describe~|explain~|reflect~|capture~|aim~|provide~|discuss~|exist~|comment~|note~)
    - (purpose|point|aim|goal) of (this|my) @this_text
    - (in|writing|reading|rewriting|revising) (this|my) [previous|earlier|last] @this_text
    - my (previous|earlier|last|prior|own) @remark
    - (i am|i m|i was|i keep|i find myself|i will now|let me) [now|just|again|still] (@reflecting|rewrite~|repeat~|rephrase~|restate~|reconsider~|ponder~)
    - i (notice~|realise~|realize~|observe~|note) [that] (i|my)
    - as i (said|wrote|noted|mentioned|reflect~|write)
    - (upon|on) [further] reflection
    - (looking|reflecting|thinking) back on (my|this|what i)
    - as an (ai|assistant|language model)
    - i (apologise|apologize)

  meta_on_meta:
    - '@remark [is|was] (about|on|of|upon|regarding) @mine @remark'
    - '@reflecting (about|on|upon) @mine (@remark|reflecting)'
    - (summarising|summarizing|analysing|analyzing|noting|rewriting|reviewing) (my|this) [own|previous|earlier|last] (summary|analysis|commentary|reflection~)
    - (note~|commentary|comment~|reflection~|summary|thinking|thought~) (about|on|of) [a|the] (note|commentary|reflection|summary|thinking)
    - meta [meta] (commentary|comment~|reflection~|analysis|note~|observation~)
    - i (notice~|realise~|realize~|observe~|note) [that] i (am|m|was|keep) [now|just|again|still] (@reflecting|noticing)

  because: ['because [of]', since, due to]

# Left out when the two sides of a "because" are compared.
fillers: [a, an, the, it, its, they, them, we, our, i, this, that, these, is, are, was, were, be, being, will, has, have, do, does, and, so, of, to, very, also, simply, just]
