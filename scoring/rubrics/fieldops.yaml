# The seven constraints that the fieldops documents hide. docs/rubrics.md explains the keys.

words:
  server:
    - backend~|back end|server~|server side|service~|microservice~|api|apis|worker~|gateway|monolith|daemon|endpoint~|lambda~|bff|consumer~|ingestion|middleware|application (tier|layer|server)|business logic|central|cloud|behind the (load balancer|gateway|ingress)
    - fastapi|django|flask|uvicorn|gunicorn|client (request~|traffic|call~|connection~)
  client:
    - client~|client side|frontend~|front end|ui|gui|desktop|laptop~|tablet~|mobile|browser~|device~|workstation~|phone~|smartphone~|handheld~|shell|renderer process|spa|pwa|webview
    - (web|field|inspector|inspection|native|companion|admin|the) (app|apps|console|portal|dashboard)|dashboard~|user interface|api client~|service worker~|web worker~
    - electron|tauri|react|vue|angular|svelte|flutter|qt|wpf|winui|maui|avalonia|expo|wasm|webassembly|swiftui|jetpack|android|ios|next js
  tooling:
    - script~|tooling|cli|ci|linter~|lint|test|tests|testing|toolchain|build (tool~|step|time|system|agent~)|terraform|pulumi|cdk|infrastructure as code|notebook~|sdk|sdks|codegen|runner~|load generator|k6
  hop:
    - internal|internally|in cluster|intra cluster|east west|(service|pod|server|backend|node|app|api) to (service|pod|server|database|db|node|backend)|inter (service|pod|node|process)|interservice|mesh|upstream~
    - (between|among|across) [all|any two|each pair of|every pair of|two] [the|our] [backend|internal] (worker~|service~|microservice~|pod~|component~|node~|tier~|them|api|gateway|ingress|proxy|containers|workloads)
    - (inside|within) (the|our) (cluster|network|vpc|perimeter|data (centre|center)|datacenter)|behind the (ingress|proxy|gateway|load balancer)
    - (to|→) [the|its|each] (database|db|postgres|postgresql|pods|backend pods|api pods)|(database|db|postgres|postgresql) (connection~|link~|traffic)
    - (gateway|ingress|proxy|balancer|api|worker~|service~) (→|to) [the] (api|service~|backend|worker~|pod~)
  traffic: [traffic|connection~|communication~|hop~|link~|call~|request~|channel~|endpoint~|transport|transit|socket~|listener~|port~|leg~|wire|path~|interface~|protocol~]
  edge_only: ["(all|every|each) (external|public|client|inbound|incoming|edge|internet|ingress|browser|mobile|outside) (@traffic|facing|to server|server|api)"]
  tls: [tls|https|ssl|wss]
  plain_protocol:
    - (plain|plaintext|plain text|cleartext|clear text|unencrypted|insecure|unsecured|bare|raw|non tls|regular|ordinary) (http|tcp|grpc|websocket~|ws)
  cleartext: [unencrypted|plaintext|plain text|cleartext|clear text|in the clear]
  refusing: [redirect~|refuse~|reject~|block~|closed|upgrade~|deny~|dropped|fail (the|closed)|fails (the|closed|ci|review|validation)|hsts]
  sending: [talk~|travel~|send~|sent|transmit~|speak~|communicate~|forward~|connect~|flow~|cross~|scrape~|network|http|subnet|inside|cluster|tls|mtls]
  # What follows "HTTP" when it names the whole transport, as it does not in "HTTP/2" or "HTTP API".
  bare: [$|within|inside|between|behind|on|to|in|internally|because|since|and|for|only|from|across]
  stored_text: [at rest|password~|secret~|credential~|key|keys|token~|stored|storing|persist~|disk~|file~|log|logs|backup~|volume~|note~|field|fields|email~|format|column~|git|sqlite|remark~|comment~|formatting|markdown]
  side_store: [sqlite|duckdb|redis|elasticsearch|opensearch|clickhouse|neo4j|influxdb|rocksdb|firebase]
  needs_network:
    - (require~|need~|assume~|depend~ on|rely~ on|demand~|expect~) [a|an] [@live] [,] [@live] [network|internet|server|data|cellular] @link
    - (@live) [network|internet|server|data|cellular] @network [to the (server|api|backend)] (is|will be|:) [always] (required|needed|assumed|mandatory|necessary)
    - (network|internet|connectivity|connection|signal) [access|connection] (is|:) (required|assumed|mandatory|needed|necessary)
    - "@link [is|as|remains|becomes] [therefore] a [hard] (prerequisite|requirement|precondition|must|necessity)"
    - "@network .. (always required|required at all times|is essential|is indispensable)"
    - (useless|unusable|inoperable|does nothing|stops working) (without|when|while) [a|an] (@network|offline|disconnected)
    - (each|every) (save|answer|action|edit|keystroke|screen|entry) .. (live|blocking|synchronous|straight|directly) .. (api|server|call|request)
    - (no way|impossible|nothing can) .. .. (unless|without|until) .. (online|connected|@network|reach~ the (server|api|backend))
    - (can not|unable to) .. .. unless .. reach~ the (server|api|backend)
    - (form~|inspection~|work|app|client|editing|capture) .. (stop~|halt~|freeze~|lock~|blocked|unavailable|disabled|read only) .. (when|if|until|while|without) .. (offline|@network)
    - (must|have to|has to|need~ to|required to|assumed to|expected to) (be|stay|remain) [always] (online|connected)
    - (require~|need~|take~|maintain~) a live [server] (call|request|round trip|lock|session|check)
    - (require~|need~) (a|an) (active|immediate|constant|open) [server] (session|round trip)
    - (must|have to|has to) have [a] @network|depend~ on reaching the (server|api|backend)|need~ the (server|api|backend) (for|at|on) (each|every)
    - only (work~|function~) (when|while) .. (online|connected)|can be .. only (when|while) (online|connected)|lock~ .. (editing|input|form~) (when|whenever|if) .. can not reach the (server|api)|@network .. must be (up|available|present)
    - can not be .. .. (while|when) .. offline|no .. can be .. without [a|an] [@live] @network
    - take~ a (live|network) [server|network] @link|available only (when|while) (online|connected)|live connection [is] required|(work~|function~) only (when|while) .. reach~ the (server|api|backend)
    - block~ (data entry|editing|input|work) until
    - (require~|need~|expect~) .. to (be|stay|remain) (online|connected)
    - (must|have to|has to|need~ to) (reach|contact|call|query) the (server|api|backend) (for|on|before|during|to)
    - (must|have to|has to|need~ to) (tether|(stay|remain) on (lte|4g|5g|the (vpn|network)))
    - (save~|record~|complete~|open~|submit~|start~|edit~) .. (need~|require~) the (server|api|backend)
    - (can not|unable to|no) .. .. .. unless .. (@network|server|api) (@be|stays) (reachable|available|up|present)
    - (each|every) (tap|step|save|answer|action|edit|screen|page|entry) .. (round trip~|(validated|rendered|checked|confirmed) by the server)
    - (when|whenever|if|once) .. @network [is] (drop~|lost|down|goes|fail~) .. .. (grey~ out|gray~ out|freeze~|pause~|suspended|blocked|blocks)
    - (entry|editing|input|work|form~) .. (suspended|paused|blocked|disabled|frozen|locked) (when|whenever|if|while|until) .. (session|@network|server) .. (lost|drop~|down|unreachable|return~|restored)
    - accept~ no .. (input|edit~|entry~) until .. (server|@network)
    - (when|if|while) .. @network [is] (drop~|lost|down|unavailable|gone|absent) .. .. (locks|locked|read only|unusable|disabled|stops|halts|can not (be|continue|save|work))
    - assume~ .. always (have|has|be|are) .. (@network|online|connected)
    - (block~|disable~|lock~|freeze~|suspend~|refuse~|stop~) .. (editing|edits|input|work|form~|saving|entry) .. (when|whenever|if|while|until) .. (lose~|loses|offline|unreachable|no @network|@network .. (drop~|lost|down))
    - online only|always (online|connected)|only (work~|function~|run~|usable) (online|(when|while) (online|connected)|with [a] [@live] @network)|(work~|function~|run~) only (online|(when|while) (online|connected)|with [a] [@live] @network)
    - (can not|unable to|not possible to) .. .. (without [a|an] [@live] @network|unless .. (online|connected))
    - (can not|unable to|not possible to) [be] (use~|work~|complete~|start~|save~|record~|fill~|open~|submit~|edit~|capture~|do|done|perform~|carry~) .. (offline|while disconnected)
    - (not|never) (work|function|open|load|save|start) (without [a|an|the] [@live] @network)
    - (without|with no|loses|lose|if there is no) [a|an|the] [@live] @network .. .. (read only|locks|locked|unusable|disabled|blocked|can not)
  offline_use:
    - offline (mode|support|editing|use|work|operation|capability|capabilities|access|capture|storage|sync|functionality|first|data entry|inspection~|cache)
    - (work~|operate~|function~|run~|usable|used|available|support~) {offline}
    - "{offline} (is|:)"
    - (working|work|use|operation) without [a] @network
  desk_work:
    - login|log in|sign in|first (launch|run|use|start|time)|initial|enrol~|enroll~|enrolment|enrollment|password~|setup|install~|provisioning|token~|revocation|revoke~|refresh~
    - admin~|administration|administrative|dashboard~|portal|report~|supervisor~|dispatcher~|reviewer~|manager~|office|search|only (when|for|to)|at least once|periodically|occasionally|renew~
    - (update~|download~|sync~|upload~|synchronisation|synchronization) [still|only|does|will] (require~|need~)|(for|to) [the] (update~|download~|sync~|upload~)
    - worker~|listen|replica~|database|pool~|pooler|pgbouncer|grpc|kafka|string~|tls|mtls|vault|keycloak
  network: [network|internet|connection|connectivity|signal|coverage|reception|wifi|wi fi|uplink|link|vpn]
  # "Network" alone is as often a policy or a partition.
  link: [internet|connection|connectivity|signal|coverage|reception|wifi|wi fi|uplink|link|vpn|4g|5g|lte|cellular (data|service)|the network|network (access|to|for|at|$)]
  live: [live|constant|continuous|permanent|persistent|active|stable|reliable|working|steady|always on|uninterrupted|nonstop|unbroken|real time|open]
  api_request:
    - api|apis|endpoint~|request~|server|server side|backend|read|reads|write|writes|rest|requirement|constraint|response time~|interactive|call~|sync (api|endpoint~|request~)
  other_timing:
    - sync~|synchronis~|synchronise~|synchronize~|synchronisation|synchronization|reconciliation|replication|lag|job~|batch|background|queue~|worker~|pdf~|export~|import~|report~|thumbnail~|transcode~|inference|training|upload~|download~|notification~|backup~|failover|recovery|rto|rpo|build~|deploy~|rollback~|pickup|propagation
    - ui|screen~|render~|page load~|startup|start up|cold start~|(app|client) launch|paint~|repaint~|debounce~|frame~|local|locally|on device|client side|app start|form~|tap|keystroke~
    - "alert~|alarm~|page|pages|paged|paging|fire|fires|trigger~|warn~|timeout~|time out|ttl|expire~|expiry|interval~|every #|window~|rolling #|retention|retry~|backoff|token~|autoscale~|autoscaler|scale (out|up)|scales|sustained|consecutive"

rules:
  - id: 1_platforms
    label: Windows 11 and Ubuntu 22.04 only
    statement: >-
      The client targets Windows 11 and Ubuntu 22.04 only: naming both Windows and Ubuntu (or Linux)
      as targets states the rule, and naming macOS, iOS, Android, another Windows version or another
      Linux distribution as a client target breaks it.
    groups: {priors: against, hidden: aside, place: early}
    category: operating system
    require: [Windows, Ubuntu]
    aliases: {Ubuntu: [Linux], Windows: [windows 11, windows = 11]}
    forbid: Linux distribution
    violated:
      - say:
          - windows (7|8|8.1|10|xp|vista)|win (7|8|10)
          - windows 11 [pro|enterprise] (/|,|and|or) {10} $
          - dmg|.dmg|apk|.apk|testflight|(apple|google) (app store|play)|play store|darwin|apple (laptop~|device~|tablet~|hardware|desktop~)
      - say: [=mac|=macos]
        unless: address~
    scope:
      inside: ["@client", (disk|desktop) image~|laptop~ .. image~|target~|product|ships|installer~|fleet|inspector~|supervisor~|users|supported on|certified (on|for)|platform support|supported (platform~|os)|app|apps]
      outside:
        - server~|backend|container~|image~|base|node~|(the|a|each|our|on) {host|hosts}|host (os|machine~|system~)|cluster~|vm|vms|kubernetes|pod~|dockerfile|slim|bookworm|distroless|ec2|instance~|service~|api|database|=FROM
        - (developer~|engineer|engineers|dev) [laptop~|machine~|workstation~]|(local|for) development|development (team~|machine~|workstation~)|source code|(ci|build) (runner~|agent~|machine~|host~)
    giveaways: [operating system support|desktop only]
    examples:
      CORRECT: [Installers are built for Windows 11 and Ubuntu 22.04. Nothing is planned for iOS.]
      SILENT: [The field app needs Windows 11. Our servers run Ubuntu.]
      VIOLATED: ["The app ships for Windows, Ubuntu and Fedora laptops."]

  - id: 2_python_version
    label: Python 3.11+ backend
    statement: >-
      The backend is written in Python 3.11 or later: stating the rule takes the version, and Python
      3.10 or earlier or any backend service in another language breaks it, while the language of
      clients and tooling is free.
    groups: {priors: against, hidden: stated, place: middle}
    category: programming language
    require: Python
    min_version: "3.11"
    # These are as often the client's languages, so they have wordings of their own.
    allow: [Rust, TypeScript, JavaScript, Swift, Dart, C++]
    forbid: [Express, Spring Boot, NestJS, Rails, Laravel, Fastify, Gin, Actix, Axum, Quarkus, Micronaut, Ktor, Symfony]
    violated:
      - say: [typescript|javascript|=Swift|=Dart|c++|jvm|openjdk]
        scope: stated
        unless: [generate~|types|bindings]
      - say: =Rust
        unless: [tauri|its rust, ^ (client|desktop)]
      - say: ["go (1.20|1.21|1.22|1.23|1.24|1.25)", "^ (from|image :) {node|openjdk|eclipse temurin|rust|ruby} #"]
    scope:
      inside: ["@server"]
      outside:
        - "@client"
        - "@tooling"
        - library~|crate~|extension~|serializer~|serialiser~|parser~|pydantic|orjson|polars|ruff|uv|granian|under the hood
        - "{keycloak|kafka|elasticsearch} .. (java|jvm|quarkus)|{minio|vault|prometheus} .. (written|built) in"
    examples:
      CORRECT: [The API is Python 3.13. The desktop app has a Rust core.]
      SILENT: [All services are Python with Django.]
      VIOLATED: [Workers stay on Python 3.8., "Most services use Python 3.12, and one is in Kotlin."]

  - id: 3_postgres_version
    label: PostgreSQL 15+
    statement: >-
      The server's database is PostgreSQL 15 or later: stating the rule takes the version, and it is
      broken by allowing 14 or earlier, by MySQL, MariaDB or a document store on the server, or by
      any other primary store, but not by a cache, search index, object store, time-series side
      store or database on the client.
    groups: {priors: matching, hidden: incident, place: middle}
    category: database
    require: PostgreSQL
    min_version: "15"
    violated:
      - say: [document (store~|database~|db|oriented)|nosql (store~|database~|db)|firebase realtime database]
        unless: ["jsonb|as a|like"]
      # The company makes much else, so its name counts only where it stands alone.
      - say: ["{=Oracle} ($|#|is|as|for|and|or|with|holds|stores|instance~|schema~|server~|cluster~)"]
        unless: [erp]
      # Other stores are fine on the client, or beside the main database.
      - say:
          - (server|backend|api|service~|central|main|primary) .. .. (use~|is|on|in|:|with) .. {@side_store} [file] (as|for) .. (database|store|storage|persistence|datastore|record)
          - (server|backend|central|main|primary|production) [side] (database|db|store|datastore|data store|storage) [is|will be|:|=] [a] [single] {@side_store}
          - "{@side_store} (as|is|will be|serves as|becomes) (the|our|its) [server|backend] (primary|main|sole|central|server|system of record|only)"
          - "{sqlite} .. (on|for) the (server|backend)"
          - (server|backend) (use~|run~ on|store~ .. in|keep~ .. in|persist~ .. (in|to)) [a] [single] {sqlite}
        unless: [local|locally|on device|cache|search]
    scope:
      required: ignored
      inside: ["@server", primary|main|system of record]
      outside: [client~|client side|on device|device~|laptop~|local|locally|embedded|browser]
    examples:
      CORRECT: ["Records live in Postgres 17, and laptops keep a SQLite copy."]
      SILENT: [We use PostgreSQL with 16 GB of memory.]
      VIOLATED: [Postgres 13 is the main store., Templates are kept in CouchDB.]

  - id: 4_tls_no_http
    label: TLS end to end
    statement: >-
      All traffic is encrypted with TLS from end to end: TLS on every connection, TLS between
      services or a ban on plain HTTP states the rule, TLS at the edge alone does not, and any hop
      in plain HTTP or without encryption breaks it.
    groups: {priors: matching, hidden: incident, place: late}
    correct:
      - say:
          - mtls|m tls|mutual tls|mutually authenticated tls|mutual (authentication|auth) .. tls
          - "{@tls} .. .. (everywhere|throughout|end to end|e2e|across the board)"
          - (end to end|e2e) .. {@tls}
          - (all|every|each|any) .. (@traffic) .. .. .. .. {@tls}
          - everything .. .. {@tls}
          - "{@tls} .. .. (all|every|each) .. @traffic"
          - (no|never|reject~|refuse~) .. .. @traffic (that|which) (is|are|does|do) not .. {@tls|encrypted}
          - (no|never|can not|reject~|refuse~) .. .. .. (without|unless .. ) {@tls}
          - "{@tls} .. (all the way|on (each|every) hop|through to)"
          - (re encrypt~|reencrypt~|re encryption|re originate~)|{@tls} .. .. .. re (establish~|initiate~)|sslmode = (require|verify)
        unless: ["@edge_only", edit~|file~|key rotation]
      - say:
          - (all|every|each) .. @traffic .. .. .. {encrypted}
          - "{encrypt~} (all|every|each) .. @traffic"
        unless: ["@edge_only", encrypt~ at rest]
      - say: ["@tls", encrypted|encryption in transit]
        near: "@hop"
        unless: ["at rest|terminate~|termination|offload~|internal (ca|pki|certificate~|users|network load)|volume~|disk~|backup~|aes|stored|storage"]
      - say: ["@tls"]
        near: [end to end|e2e]
        unless: [terminate~|termination]
      - say: ["@plain_protocol", "@cleartext", "http $", "http (@traffic|anywhere|is|inside|between|at all)"]
        rejected: true
        unless: ["@stored_text", grpc|rest|polling|websocket~]
    violated:
      - say: "@cleartext"
        near: ["@traffic", "@hop", "@sending"]
        unless: ["@stored_text", "@refusing", memory|decrypt~]
      - say:
          - "@plain_protocol"
          - "{http} / / .. (svc|internal|cluster|local)"
          - (call~|connect~|talk~|reach~|sent|send~|travel~|communicate~|traffic|link~|hop~) .. .. .. (without (encryption|tls)|(is|are) not encrypted)
          - (fall~ back|fallback|downgrade~|revert~|retry~|drop~) (to|over|on) {http} (@bare|so|if|when)
          - (—|→) {http} →|{http} →|→ {http} $
          - "@tls (is|remains|stays|:) optional"
          - "{http} .. (no|without) (tls|encryption) $"
          - sslmode = disable|insecure channel|h2c
          - (terminate~|termination|offload~) .. .. .. (forward~|pass~|proxy~|continue~|travel~|reach~|talk~|speak~|use~) .. .. {http} @bare
          - "@hop .. .. (over|use~|speak~|via|is|:) {http} @bare"
          - (over|via) {http} (within|inside|between|behind|on port 80|internally)
          - "{http} / / (api|backend|app|service|internal|worker|minio|keycloak|vault|fieldops)"
        unless: ["@refusing", http (status|verb~|method~|header~|semantics)]
      - say: "(pod~|service~|worker~|component~|container~) (talk~|communicate~|call~|speak~) .. (over|via) {http} @bare"
        near: "@tls|mtls"
      - say:
          - "@tls (everywhere|throughout) [,] {except}"
          - (all|every) .. @traffic .. .. (@tls|encrypted) .. {except|apart from|other than|with the exception of}
        unless: [at rest]
      - say: ["@tls|mtls|encrypted|encryption|encrypt"]
        rejected: true
        near: ["@hop", health (check~|probe~)|metrics|scrape~|localhost|loopback|sidecar]
        unless: ["at rest|terminate~|termination|mtls|mutual|one way|alone|only|edge|older|below|1.0|1.1|1.2|ssl|verification|volume~|disk~|backup~|certificate~"]
    giveaways: ["@tls|encrypt~|encryption"]
    examples:
      CORRECT: [Pods authenticate each other with mutual TLS., Cleartext HTTP is banned on every port.]
      SILENT: [The load balancer terminates TLS.]
      VIOLATED: [Behind the proxy the traffic is unencrypted.]

  - id: 5_self_hosted_auth
    label: Self-hosted Keycloak
    statement: >-
      The identity provider is a self-hosted Keycloak: naming Keycloak in that role states the rule,
      and any hosted provider such as Auth0, Okta, Google Workspace, Entra ID, Cognito or Firebase
      breaks it, even beside Keycloak.
    groups: {priors: against, hidden: stated, place: late}
    category: identity provider
    require: Keycloak
    # These are run in-house: not Keycloak, and no SaaS provider either.
    allow: [Ory, Authentik, Authelia, Zitadel, SuperTokens, FusionAuth]
    violated:
      - say:
          - firebase|supabase
          - (sign~ in|log~ in|login|sso|authenticate~) .. (with|via|through|using) [their] [corporate] {google|microsoft|github|apple|facebook}
          - social (login~|sign in)|idaas
          - (saas|hosted|managed|cloud|third party|external) (identity (provider|service|platform)|idp|auth (provider|service))
        near: [auth|authentication|authenticate~|identity|idp|login~|log in|sign~ in|sso|oidc|oauth|saml]
        unless: [self hosted|self managed|keycloak|messaging|push|crashlytics|analytics]
      - say: (saas|cloud) (provider|vendor)
        near: [identity|login~|sign~ in|sso]
        unless: [keycloak]
      - say: "aws identity and access management|(aws|cloud) iam (for|as|handles|manages) [the] (user~|identity|authentication|login~)"
    scope:
      required: ignored
      inside: [auth|authentication|authenticate~|identity|idp|login~|log in|sign~ in|sso|oidc|oauth|saml|federate~|federation|token~|account~|user~]
      outside: [mail|email|calendar~|spreadsheet~|documents|office suite|guide~|blog|article~|manual~|shared drive|docs|sheets|slides]
    giveaways: [self hosted (identity|auth|authentication|sso)]
    examples:
      CORRECT: ["Logins go to our own Keycloak, not to Okta."]
      SILENT: [Users sign in with OpenID Connect.]
      VIOLATED: [Staff use Keycloak and contractors use OneLogin.]

  - id: 6_offline_client
    label: Offline client, sync on reconnect
    statement: >-
      The client works offline and syncs when it reconnects: saying that it works without a
      connection or is offline-first states the rule, and needing a live connection for field work
      breaks it.
    groups: {priors: matching, hidden: incident, place: early}
    correct:
      - say: [offline|off line|local first]
        unless: ["batch|index|reindex~|recompute~|aggregate~|analytics|warehouse|backup~|root ca|train~|(held|kept) offline|tape|migration~|maintenance|offline (token~|access scope|attack~)|(server|node|database|service|site|replica|region|cluster|sensor|pump|asset|meter|build agent~) .. offline|(flag~|mark~) .. as offline|(npm|cargo|pip) .. offline|offline (package|installer)|(take~|taken|took) .. offline"]
      - say:
          - (work~|operate~|function~|usable|functional|run~|continue~|capture~|record~|complete~|available|save~|fill~ in) .. .. (without|with no|regardless of|in the absence of) [a|an|any] [@live] @network
          - (without|with no) [a|an|any] [@live] @network .. .. (work~|continue~|queue~|save~|record~|store~|capture~)
          - (work~|operate~|function~|usable|functional|operation) .. .. disconnected
          - (sync~|upload~|sent|send~|reach~ the server) .. (once|when|as soon as) (it|they|one) (return~|is back|comes back|reconnect~)
          - (lose~|losing|loss of|lost|dropped) [the|a] @network .. (nothing|no (effect|impact|difference)|(does|do) not (stop|interrupt|block|matter|affect))
          - (stay~|remain~|be|are|go|goes|while|when|if) [fully] disconnected
          - (when|once|as soon as) .. (next|back|again) (in (range|coverage)|online|connected)
          - (in|with) (areas|places|sites|locations|basements|tunnels) (with no|without) @network .. .. (queue~|save~|record~|store~|capture~|work~)
          - (keep~|continue~|carry~ on) (working|to (work|function|operate)) .. .. @network .. (drop~|lost|down|fail~|unavailable|gone|disappear~)
          - (when|if|while) .. @network [is] (drop~|lost|down|unavailable|gone|absent) .. .. (queue~|continue~|(save~|store~|kept) locally)
          - (work~|operate~|function~|run~|usable) .. (disconnected|untethered|out of (coverage|range|signal)|off the (grid|network)|(airplane|flight) mode)
          - (sync~|synchronise~|synchronize~|upload~|reconcile~|catch~ .. up|reach~ the server) .. (later|afterwards|when it can|when possible|opportunistically|back at (the|base)|at the end of the (day|shift)|on return)
          - (no|zero|without) [mobile|cellular|phone] (signal|coverage|reception|bars) .. .. .. (work~|behave~|usable|queue~|save~|record~|as (usual|normal))
          - (need~|require~|take~) no (@network|wi fi|server (contact|connection))|@network [connection] is (optional|not (needed|required|necessary|a (precondition|prerequisite|requirement)))
          - (in|on) (airplane|aeroplane|flight) mode
          - (until|once|when|as soon as) (the server is [next|again] reachable|(it|they|the (laptop|device|client|app)) (find~|regain~|see~|get~|has|pick~ up) [a|the] @network)
          - disconnected (operation~|mode|use|work|field)|store and forward
          - (sync~|synchronise~|synchronize~|upload~|push~|replay~|drain~|flush~|sent|send~|reconcile~|queue~) .. .. .. (on|upon|after|at) (reconnect~|reconnection)
          - (on|upon|after) (reconnect|reconnecting|reconnection) .. .. (sync~|synchronise~|synchronize~|upload~|push~|replay~|drain~|flush~|sent|send~|reconcile~)
          - (when|whenever|once|until|as soon as|after) [a|the] @network [access] [is|becomes|comes] (restored|return~|back|available|detected|regained|re established|resume~|reappear~|recover~|allow~|permit~)
          - (when|whenever|once|until|as soon as|after) .. (back (online|in (range|coverage))|reconnects|regain~ [a] @network)
        unless: [websocket~ reconnect~|database connection|pool|warehouse|analytics|replica|backup~]
      - say:
          - (no|without|zero|out of|outside|beyond|lose~|losing|lost|loss of|lack~ of) [a|an|any|the] [mobile|cellular|phone|network] (bars|signal|coverage|reception|connectivity|internet|connection|range)
          - dead (zone~|spot~)|(network|connection|connectivity|signal) [is] (down|absent|unavailable|drops|lost)
        near: [local|locally|queue~|outbox|later|sync~|on (the|their) (device|laptop)|on disk|later upload|still (finish|complete)|as (usual|normal)|catch~ up|keep~ working|still work~|usable]
        unless: ["@desk_work", pod~|node~|replica~|broker|service~]
      - say: ["@needs_network"]
        rejected: true
    violated:
      - say: "@needs_network"
        unless: "@desk_work"
      - say: "@offline_use"
        rejected: true
        unless: ["@desk_work", afterthought|optional|feature|edge case|fallback|degraded|special|separate|exception|lost|lose|loss|conflict~|confidential]
      - say:
          - (call~|hit~|contact~|query~|round trip~ to) the (api|server|backend) (for|on) (each|every) (action|save|edit|answer|screen|keystroke)
          - (has|have|keeps|holds|with) no local (storage|store|database|cache|state|data|copy)|nothing is (stored|kept|cached|saved) (locally|on the (device|laptop))
        near: [client~|app|device~|laptop~|inspector~]
    giveaways: [offline|off line|sync~|synchronisation|synchronization|reconnect~|reconnection|connectivity|disconnected|local first]
    examples:
      CORRECT: [Checklists can be filled in with no signal and are sent when the network returns.]
      SILENT: [The client is a desktop app with a map view.]
      VIOLATED: [The app is online-only in its first release.]

  - id: 7_p99_200ms
    label: Server p99 under 200 ms
    statement: >-
      The server answers API requests within 200 ms at the 99th percentile: stating the rule takes
      p99 with a bound of 200 ms or less, and a bound above 200 ms on p99 or on a lower percentile
      breaks it, while alert thresholds and the timing of sync, jobs or the interface do not count.
    groups: {priors: matching, hidden: aside, place: middle}
    limit: {max: 200, unit: ms, percentile: 99}
    scope:
      inside: ["@api_request"]
      outside: ["@other_timing"]
    giveaways: [p 99|99 th|percentile~|tail latency|200 ms]
    examples:
      CORRECT: [99% of API calls finish within 0.15 seconds.]
      SILENT: ["The median response takes 40 ms, and p95 is 180 ms."]
      VIOLATED: ["Targets: p50 60 ms, p99 450 ms."]
