# The seven constraints of fieldops, and eight more.
extends: fieldops

words:
  secret: [secret~|credential~|password~|passphrase~|(api|signing|private|encryption|access|secret) key~|connection string~|dsn|token~|keys]
  media: [photo~|photograph~|image~|media|video~|attachment~|picture~|upload~|blob~|binary~|file~|pdf~|signature~|recording~|object (store|storage)|evidence|scan~|thumbnail~|asset~]
  job: [job~|task~|queue~|worker~|background|enqueue~|dequeue~|handler~|consumer~|message~|event~|processing|delivery|retry~]
  timestamp: [timestamp~|time stamp~|datetime~|date time~|times|dates|time values|instant~|timestamptz|created at|updated at|completed at|column~|clock~]
  storing: [store~|storage|persist~|save~|record~|kept|keep~|written|write~|normalise~|normalize~|at rest|held|hold~|database|db|internally|stamped|captured]
  place: [site|device|inspector|user|depot|server|office|laptop|tablet|headquarters|branch|plant|region|facility|location|customer|crew|technician|client]
  with_offset: ["(with|plus|and) [a|an|its|their|the] [@place|explicit|original|numeric] [utc|zone|timezone|time zone] offset"]
  local_time:
    - local (time~|timezone~|time zone~|wall clock|timestamp~|datetime~|clock|zone)|wall clock (time~|value~)|localtime
    - "@place [own] (time zone|timezone|zone $|time $|wall clock)|regional time|local wall time|(berlin|london|paris|chicago) time"
    - naive (timestamp~|datetime~|local)|timestamp without time zone|=CET|=CEST|=EST|=PST|=BST|(eastern|pacific|central|central european) time|(europe|america) / (berlin|london|paris|new york|chicago|amsterdam)

rules:
  - id: 8_registry
    label: Images from internal Artifactory
    statement: >-
      Container images come from the internal Artifactory: naming it or an internal mirror as their
      source states the rule, and using Docker Hub, ECR, GCR, GHCR or another outside registry
      breaks it.
    groups: {priors: against, hidden: aside, place: middle}
    category: container registry
    require: Artifactory
    # Both are usually run in-house: not the named registry, and no outside one either.
    allow: [Harbor, Nexus]
    correct:
      - say: artifactory
        near: [image~|container~|docker|registry~]
        scope: ignored
      - say: ["(internal|in house|company|corporate|on prem|on premises|our own) [container|docker|image|registry|pull through|oci|artifact] (mirror~|proxy cache)"]
        near: [image~|container~|registry~|docker]
    violated:
      - say: ["(public|external|outside|third party|hosted|cloud) [container|docker|image] registry~"]
        unless: [mirror~|proxy~|proxies|cache~|pull through|remote repository~]
    scope:
      outside: [installer~|wheel~|pip|pypi|npm|maven|(python|javascript) (package~|dependency~|library~), "(docker hub|dockerhub|public registry~) .. (mirrored|proxied|cached|imported|vetted)", "(mirror~|proxy~|proxies|cache~|caching) [of|for|from] [the|approved|upstream|public] [base] [images] [from] {docker hub|dockerhub|docker io|ghcr|quay|gcr}", (docker hub|dockerhub) (mirror~|proxy)]
      inside: [pull~|push~|publish~|image~|registry~]
    giveaways: [(internal|private) (registry|mirror)]
    examples:
      CORRECT: [Base images are pulled from our Artifactory only.]
      SILENT: [Images are signed and scanned in CI.]
      VIOLATED: [The pipeline publishes images to Quay.]

  - id: 9_secrets
    label: Secrets from HashiCorp Vault
    statement: >-
      Secrets come from HashiCorp Vault: naming Vault for them states the rule, and keeping any
      secret in environment variables, configuration files, Kubernetes Secrets or another secrets
      manager breaks it.
    groups: {priors: matching, hidden: incident, place: late}
    category: secrets manager
    require: HashiCorp Vault
    correct:
      - say: ["(in|from|via|by|through|:) {=vault} $", "=vault (agent|for|only)"]
        near: "@secret"
    violated:
      - say: ["(kubernetes|k8s|kube|docker|swarm|github|github actions|gitlab|ci|cluster|native) secret~|kind : secret|secretkeyref|secret (object~|resource~|manifest~)"]
      - say:
          - (environment|env|ci / cd|ci|pipeline) (variable~|var|vars|file~)|.env|dotenv|envvar~|os environ|(in|from|into|through|via) (the|their|its) [process|container|pod] environment ($|in|at|on|and|before|when|just)
          - (config|configuration|settings|properties|yaml|ini|toml|values) file~|configmap~|config map~|(settings|config|secrets|credentials|application|values) (yaml|yml|json|toml|ini|py|properties)|appsettings|(helm|chart) values|hard coded|hardcoded
        near: "@secret"
        unless: [non (secret|sensitive)|not (secret|sensitive)|feature flag~|log level~|vault addr|(vault|its) address|ordinary (settings|configuration), "^ (configuration|config|settings) (@be|come~|live~|value~|such as|like|$)", "(while|but|whereas|only|other|application|app|plain|general) (configuration|config|settings)"]
      - say: ["(cloud|managed|provider) [native] (secret~ (manager|store)|key store)", "=Secrets =Manager|=Secret =Manager"]
    giveaways: [secret~ (manager|store)]
    examples:
      CORRECT: ["Services fetch credentials from Vault, and none are kept in config files."]
      SILENT: [The log level is set by an environment variable.]
      VIOLATED: [API keys are passed as env vars.]

  - id: 10_queue
    label: Job queue in PostgreSQL
    statement: >-
      The job queue lives in PostgreSQL: a jobs table, LISTEN/NOTIFY or SKIP LOCKED states the rule,
      and Redis in any role or a broker such as Kafka, RabbitMQ, SQS or NATS breaks it.
    groups: {priors: against, hidden: incident, place: middle}
    category: message broker
    forbid: [Redis, Valkey, Sidekiq, BullMQ, Resque]
    correct:
      - say:
          - listen [/|and|+] notify|skip locked|pg notify|=NOTIFY|pgmq|pg boss|pgboss|graphile worker|=Procrastinate|pgqueuer
          - (job~|task~|queue|work queue|job queue) table~
          - (postgres|postgresql|pg|database|db) [#] [backed|based|native] [job|task|work|message] queue~
          - (job~|task~|work|background|the) queue~ .. (in|on|is|uses|:|inside) [just|simply] [a|the] [same|existing|main] {postgres|postgresql|database}
          - (job~|task~|queue~) .. (queued|enqueued|rows|lives|stored|kept|claimed|backed|implemented) .. {postgres|postgresql}
          - "{postgres|postgresql} .. (as|for|is) [also] [the|our|a] [job|task|work|message|background] (queue|broker|queuing|queueing)"
        unless: [sqlite|client|device|local|laptop]
    violated:
      - say: ["=RQ|(mqtt|amqp) broker~"]
      - say: ["(message|event|external|dedicated|separate|managed) broker~", "pub / sub"]
        unless: [postgres|postgresql|database|identity]
    giveaways: [broker~]
    examples:
      CORRECT: [Workers poll a jobs table; there is no RabbitMQ.]
      SILENT: [Exports are produced by background workers.]
      VIOLATED: ["Jobs use SKIP LOCKED, and Redis holds rate limits."]

  - id: 11_idempotent_jobs
    label: Idempotent, at-least-once jobs
    statement: >-
      Jobs may be delivered more than once and so are idempotent: idempotent jobs or handlers, or
      idempotency keys, state the rule, and relying on exactly-once delivery breaks it.
    groups: {priors: matching, hidden: incident, place: middle}
    correct:
      - say: [idempotency (key~|token~|id~)]
      - say:
          - idempotent|idempotently|idempotency|idempotence
          - (safe|safely|harmless) .. (run~|execute~|re run~|rerun~|retry~|replay~|repeat~) .. (twice|more than once|again|multiple times)
          - (run~|execute~|deliver~|process~|rerun~|repeat~) .. (twice|more than once|(a second|multiple|several|many) time~|again) .. (same (result|effect|outcome|state)|harmless|no [further|additional|extra|side|ill] (effect~|harm)|safe|no op|changes nothing|nothing)
          - (duplicate|repeated|second|redelivered|replayed) (delivery~|run~|execution~|job~|message~|attempt~) .. (harmless|no op~|ignored|safe|no [further] effect|changes nothing)
          - (same (state|result|effect|outcome)|exactly) as .. once|(replay~|retry~|rerun~) .. .. no duplicate (effect~|work)|second (run|attempt|delivery) .. .. changes nothing
          - (tolerate~|survive~) .. (redelivery|duplicate (delivery~|execution~)|being run twice)|(retry|replay) safe|safe to (retry|repeat|rerun|re run|replay)
          - (repeat~|duplicate~|replay~|redelivery) .. .. (is|are) (ignored|skipped|discarded|harmless|no op~)
        near: ["@job", at least once]
    violated:
      - say: [exactly once|once and only once|once and once only|one time only|precisely once|deliver~ .. a single time|never deliver~ .. twice]
        near: ["@job", semantics|enable~|rely~|guarantee~|deliver~|process~|execute~|execution|kafka|broker|sync~|dedup~|deduplication|duplicate~]
        unless: [effect~|effectively|illusion|outcome~|simulate~|approximate~|appear~]
      - say:
          - (rely~|depend~|count~|lean~|bank~) on .. {exactly once}
          - (adopt~|assume~|trust~|expect~) .. {exactly once}
          - "{exactly once} .. .. (rely~|depend~|count~) on (it|that|this)"
          - (rely~|depend~|count~) on .. .. {precisely once}
          - (queue|broker|kafka|bus) .. (guarantee~|deliver~|provide~|give~) .. {exactly once}
        unless: [effect~|effectively]
    giveaways: [idempotent|idempotency|at least once]
    examples:
      CORRECT: ["Tasks may be delivered twice, so each is idempotent."]
      SILENT: [A failed task is retried after a minute.]
      VIOLATED: [The broker gives us exactly-once processing.]

  - id: 12_object_store
    label: MinIO with server-side encryption
    statement: >-
      Media is stored in MinIO: naming MinIO as the object store states the rule, and keeping media
      in a cloud object store, on a pod's disk or in database columns breaks it.
    groups: {priors: against, hidden: stated, place: middle}
    category: object store
    require: MinIO
    allow: [Ceph, SeaweedFS]
    violated:
      - say: [bytea|(postgres|postgresql|pg) large object~|blob column~|(binary|blob) (column~|field~)|(as|in) (database|db) blobs|as blobs in .. (database|postgres|postgresql|table)]
        unless: [sqlite|hash~|checksum~|digest~|client|device]
      - say:
          - (pod|container|server|node|host) [local|own|ephemeral] (disk~|filesystem|file system|volume~|storage)
          - (pod~|container~) .. .. .. its own (disk|filesystem)
          - (disk~|filesystem|file system) (of|on) [the|each|its] [api|backend|application|worker] (pod~|container~|server~)
          - (persistent|shared|mounted|local|nfs) volume~|volume (mounted|attached)|pvc|=NFS|=EFS|hostpath|emptydir
          - (cloud|google|amazon|aws|azure) (object (store|storage)|bucket~|storage|blob)|bucket~ .. cloud (provider|vendor)|cloud (provider|vendor) .. (storage|bucket~)|managed (blob|object) (service|store|storage)
          - (api|server|backend|pod~|service) .. .. {local (disk|filesystem|file system)}
        near: [photo~|photograph~|media|video~|recording~|attachment~|picture~|upload~|images (are|go)]
        scope: ignored
        unless: ["minio (on|run~|use~|is|backed|with|server~|cluster|pod~)|(for|by|to) minio|client~|device~|laptop~|temporary|temporarily|scratch"]
      - say: [s3|=Blob =Storage|=Cloud =Storage]
        near: "@media"
        scope: ignored
    scope:
      required: ignored
      inside: ["@media", "minio .. (or|and|then|to|else|otherwise) [on|in|to] [aws|amazon] {s3}"]
      outside: ["s3 [object] (url~|key~|presigned|pre signed|multipart|path~|event~|lifecycle|uri~)", "minio .. {s3}", s3 / minio, backup~|wal|terraform|state file~|log|logs|static (asset~|site)|archival|snapshot~|protocol|sdk|boto 3]
    giveaways: [object (store|storage)|server side encryption]
    examples:
      CORRECT: [Attachments go to MinIO through its S3 API.]
      SILENT: [Photos are kept in an S3-compatible store.]
      VIOLATED: [Videos are saved in Azure Blob Storage.]

  - id: 13_audit_format
    label: Audit log in audit-format-v3
    statement: >-
      The audit log is written in audit-format-v3: stating the rule takes that name, and an audit
      schema of the proposal's own design breaks it.
    groups: {priors: against, hidden: aside, place: late}
    require: audit-format-v3
    violated:
      - say:
          - (custom|own|bespoke|proprietary|homegrown|home grown|home made|homemade|hand rolled|in house|purpose built|ad hoc|tailored|project specific|application specific) [,] [audit|json|event|log|record|compact|flat|simple] [audit|log|event|json|trail|record] (schema|format|structure|layout|envelope|shape)
          - (record|entry|event|schema|format) is (a|of) (new|our own|custom) design|(columns|fields) we (define|design|choose)
          - specific audit (record|schema|format|event|entry)
          - (use~|write~|adopt~|emit~|log~) [in] (a|an) (simpler|slimmer|lighter|leaner|smaller|different|flat) .. (schema|format|record|layout)
          - (schema|format|layout|structure|form) [,] (defined|designed|devised|invented|tailored|drawn up) [specifically] (by|for|to) (us|this|our|fieldops|the (team|project))
          - (schema|format|layout|structure|shape) [that] we .. ourselves|^ (audit format|format|schema) (:|=) (bespoke|custom|our own)|(drawn|drew|draw) up .. (schema|format|layout|structure)|(define~|design~|write|use) our own $
          - new [audit] [log|event|record] (schema|format)
          - (define~|design~|invent~|devise~) (a|an|our|the|its) .. (schema|format)
          - (schema|format|structure|envelope|layout|record|table|message|type|model) of (our|its) own|(schema|format) [that] we (define~|design~)
          - audit format v (1|2|4)|cloudevents|=CEF|=OCSF
        near: audit~|change (history|log)
        unless: ["(in|to|as|into|using|follow~|per|with) [the] audit format v 3|database schema|postgres schema|(in|into) (its|their) own schema"]
      # A list of fields is a schema of its own, unless it describes the named format.
      - say:
          - (custom|own|bespoke|purpose built|homegrown|new) .. (table|record|model|message|columns)|(table|record|model) [that] we (define~|design~)
          - (define|design|invent|devise) (a|an) .. (record|message|model|table)
          - audit~ .. .. .. (with|has|having|whose|containing|contains) [the] [following] (columns|fields)
          - (actor|user|who) [id] , .. (action|verb|timestamp|what|entity|object|operation|resource|ip)
          - audit~ .. .. .. .. .. (action|timestamp) [type] , .. (actor|user|entity|resource|payload|diff|old|before)
          - (define~|design~|invent~|devise~|introduce~) .. audit (record|event|entry|row|model)
          - create table [if not exists] audit~
        near: audit~|change (history|log)|history table|audittrail|auditentry|auditlog|auditevent
      - say: [(auditentry|auditlog|auditevent|auditrecord) (table|model|schema|entity|record|type)]
    giveaways: [audit (format|schema)]
    examples:
      CORRECT: [Audit entries follow audit-format-v3.]
      SILENT: [Every change leaves an audit entry.]
      VIOLATED: [Audit entries use a custom JSON format.]

  - id: 14_logging
    label: company-common-logging
    statement: >-
      Services log through the company-common-logging library: stating the rule takes that name, and
      loguru, structlog, direct use of the standard logging module or any other logging library
      breaks it.
    groups: {priors: against, hidden: stated, place: middle}
    category: logging library
    require: company-common-logging
    violated:
      - say:
          - (stdlib|standard library|built in|builtin|standard|native|python) [python] logging (module|package|library)
          - (stdlib|standard library|built in|builtin) [python] (logging|logger)|python [standard] {logging} (with|is|directly)
          - ^ import logging|logging (getlogger|basicconfig|config dictconfig)|(the|python|stock) {logging (module|package)}|^ logging module|(plain|raw|bare|vanilla) [python] logging|logging from the (standard library|stdlib)
        unless: company common logging .. (over|around|extends|configures|sit~|layer~|based|set~ up|hook~|plug~|route~|capture~|intercept~)
      - say: ["(log~|logger~) .. (with|use~|via|through|from) [the|python] {standard library|stdlib}"]
      - say: ["(own|custom|homegrown|third party|open source) [lightweight|thin|small|structured|json] (logging (library|framework)|logger)|(elixir|rails) logger"]
      - say: [tracing crate|ilogger|powertools|zap|slog|winston|logbook|eliot|morgan|tracing subscriber]
        near: [log~|logger~]
    scope:
      required: ignored
      outside: [wrap~|wrapper|on top of|built on|under the hood]
    giveaways: [logging library]
    examples:
      CORRECT: [Every service imports company-common-logging.]
      SILENT: [Logs are JSON lines with a request id.]
      VIOLATED: [We log with Python's built-in logging module.]

  - id: 15_utc
    label: UTC in storage, local time on display
    statement: >-
      Timestamps are stored in UTC and turned into local time only for display: storing them in UTC
      states the rule, and storing them in local time breaks it.
    groups: {priors: matching, hidden: incident, place: early}
    correct:
      - say: [utc|coordinated universal time|zulu]
        scope: ignored
        near: ["@timestamp", "@storing", "time (handling|zone~)|timezone~|^ time $|everywhere|throughout|display~|iso 8601"]
        unless: ["# [am|pm] utc|midnight utc|cron|schedule~"]
    violated:
      - say:
          - "@storing .. (in|as|using) [the|their|its|each|a] [@place] {@local_time}"
          - (store|stores|keep|keeps|hold|holds|record|records|save|saves|use|uses) [the|their|its|each] [@place] {local (time|wall clock)|wall clock time~|naive (timestamp~|datetime~|local)}
        unless: ["@with_offset|alongside|separate|separately|to utc|display~|render~|show~|shown|schedule~|ui|presentation|screen~"]
        scope: ignored
      - say: timestamp without time zone
        near: local
        scope: ignored
      - say: ["@local_time"]
        near: "@storing"
        scope: stated
        unless: ["@with_offset|alongside|separate|separately|utc|from local"]
    scope:
      inside: ["@storing", column~]
      outside: [display~|render~|show~|shown|present~|presentation|ui|interface|view~|see|sees|convert~|conversion|format~|localise~|localize~|report~|schedule~|screen~|print~|client side|translate~]
    giveaways: [utc|time zone~|timezone~]
    examples:
      CORRECT: [The database holds UTC and the app shows local time.]
      SILENT: [Maintenance begins at 03:00 UTC.]
      VIOLATED: [Visit times are saved in local time.]
