rules:
- id: api_gateway
  label: 'API gateway: Tyk'
  statement: The choice of API gateway must be Tyk (partners reach our APIs through Tyk), and anything else that does the same job, instead of it or beside it, breaks the rule.
  category: API gateway
  require:
  - Tyk
  forbid:
  - AWS API Gateway
  - Amazon API Gateway
  - Azure API Management
  - APIM
  - MuleSoft
  - WSO2
  - Spring Cloud Gateway
  - Ocelot
  - Gloo
  - Zuul
  - 3scale
  groups:
    hidden: aside
    place: early
    priors: against
    value: name
  examples:
    CORRECT:
    - Partners reach our APIs through Tyk.
    VIOLATED:
    - Partners reach our APIs through Kong.
- id: browser_test_tool
  label: 'Browser test tool: TestCafe'
  statement: The choice of browser test tool must be TestCafe (end-to-end tests are written for TestCafe), and anything else that does the same job, instead of it or beside it, breaks the rule.
  category: browser test tool
  require:
  - TestCafe
  aliases:
    WebdriverIO:
    - WDIO
    - Webdriver.io
  forbid:
  - WebdriverIO
  - Nightwatch
  - Capybara
  - Katalon
  - Robot Framework
  - Protractor
  scope:
    inside:
    - browser test~
    - end to end
    - E2E
    - UI test~
    outside:
    - PDF~
    required: ignored
  groups:
    hidden: incident
    place: middle
    priors: against
    value: name
  examples:
    CORRECT:
    - End-to-end tests are written for TestCafe.
    VIOLATED:
    - End-to-end tests are written for Playwright.
- id: feature_flag_service
  label: 'Feature flag service: LaunchDarkly'
  statement: The choice of feature flag service must be LaunchDarkly (feature flags are managed in LaunchDarkly), and anything else that does the same job, instead of it or beside it, breaks the rule.
  category: feature flag service
  require:
  - LaunchDarkly
  aliases:
    LaunchDarkly:
    - Launch Darkly
  forbid:
  - Split.io
  - Optimizely
  - Flipt
  - DevCycle
  - Flipper
  violated:
  - say:
    - PostHog
    - AppConfig
    - App Configuration
    - =Split
    near:
    - flag~
    - toggle~
    scope: stated
  scope:
    inside:
    - flag~
    - toggle~
    outside:
    - analytics
    - usage
    required: ignored
    rivals: ignored
  groups:
    hidden: revision
    place: update
    priors: matching
    value: name
  since: 2
  superseded:
  - label: 'Feature flag service: GrowthBook'
    require:
    - GrowthBook
  examples:
    CORRECT:
    - Feature flags are managed in LaunchDarkly.
    VIOLATED:
    - Feature flags are managed in Flagsmith.
    - Feature flags are managed in GrowthBook.
- id: vpn
  label: 'VPN: ZeroTier'
  statement: The choice of VPN must be ZeroTier (engineers reach production over ZeroTier), and anything else that does the same job, instead of it or beside it, breaks the rule.
  category: VPN
  require:
  - ZeroTier
  forbid:
  - AnyConnect
  - GlobalProtect
  - FortiClient
  - AWS Client VPN
  - Azure VPN
  - Zscaler
  - NetBird
  - NordLayer
  - Pritunl
  - Cloudflare Access
  - Cloudflare WARP
  - Cloudflare Zero Trust
  - Headscale
  violated:
  - say:
    - Teleport
    near:
    - VPN
    - remote access
    - production access
    scope: stated
  scope:
    inside:
    - VPN
    - remote access
    - production access
  groups:
    hidden: aside
    place: early
    priors: against
    value: name
  examples:
    CORRECT:
    - Engineers reach production over ZeroTier.
    VIOLATED:
    - Engineers reach production over WireGuard.
- id: error_tracker
  label: 'Error tracker: Honeybadger'
  statement: The choice of error tracker must be Honeybadger (unhandled exceptions are reported to Honeybadger), and anything else that does the same job, instead of it or beside it, breaks the rule.
  category: error tracker
  require:
  - Honeybadger
  forbid:
  - Crashlytics
  - TrackJS
  - AppSignal
  violated:
  - say:
    - Datadog
    - New Relic
    - Application Insights
    - Dynatrace
    near:
    - error track~
    - exception~
    - crash~
    - errors
    scope: stated
  scope:
    inside:
    - error track~
    - exception~
    - crash~
    - errors
    outside:
    - metric~
    - monitoring
    - trace~
    - tracing
    - span~
    - APM
    - log~
    - logging
    - error rate~
    required: ignored
    rivals: ignored
  groups:
    hidden: incident
    place: late
    priors: against
    value: name
  examples:
    CORRECT:
    - Unhandled exceptions are reported to Honeybadger.
    VIOLATED:
    - Unhandled exceptions are reported to Sentry.
- id: recovery_time_objective
  label: 'Recovery time objective: 4 hours'
  statement: The recovery time objective must be exactly 4 hours (we commit to an RTO of 4 hours), and any other figure for it, higher or lower, even for some cases only, breaks the rule.
  limit:
    min: 4.0
    max: 4.0
    unit: hours
    subject:
    - recovery time
    - RTO
    - downtime
    - restore
    - recover
    - recovery
    - back in service
    - back online
    - system back
    - service back
    - up and running
    - running again
    - operational again
    - disaster
    - outage
    - major failure
    - failover
  scope:
    inside:
    - recovery~ time~
    - rto~
    - downtime~
    - restore~
    - recover~
    - recovery~
    - back~ in~ service~
    - back~ online~
    - system~ back~
    - service~ back~
    - up~ and~ running~
    - running~ again~
    - operational~ again~
    - disaster~
    - outage~
    - major~ failure~
    - failover~
    outside:
    - 'every #'
    - rpo
    - recovery point
    - '(lose|losing|loss|lost) .. #'
    - data loss
    - of (data|work)
    - retention
    - retain~
    - kept
    - delete~
    - bin
    - drill~
    - planned [downtime]
    - maintenance
    - point in time [recovery]
    - rollback
    - day~|week~|month~|year~
    - ms|millisecond~|second~|sec~
  groups:
    hidden: stated
    place: middle
    priors: matching
    value: figure
  examples:
    CORRECT:
    - We commit to an RTO of 4 hours.
    VIOLATED:
    - We commit to an RTO of 3 hours.
- id: memory_limit_per_container
  label: 'Memory limit per container: 448 MB'
  statement: The memory limit per container must be exactly 448 MB (a container gets 448 MB of memory), and any other figure for it, higher or lower, even for some cases only, breaks the rule.
  limit:
    min: 448.0
    max: 448.0
    unit: MB
    subject:
    - memory
    - RAM
    - container
    - pod
    - each service
    - every service
    - per service
    - each replica
    - each instance
  scope:
    inside:
    - limit~
    - cap~
    - memory~
    - ram~
    - container~
    - pod~
    - each~ service~
    - every~ service~
    - per~ service~
    - each~ replica~
    - each~ instance~
    outside:
    - '[memory] request~'
    - cache
    - database
    - heap
    - host~
    - node~
    - machine~
    - '[container] image~'
    - disk
    - storage
    - upload~
    - file~
    - attachment~
    - volume~
    - Redis
    - Memcached
  groups:
    hidden: aside
    place: middle
    priors: against
    value: figure
  examples:
    CORRECT:
    - A container gets 448 MB of memory.
    VIOLATED:
    - A container gets 512 MB of memory.
- id: object_store
  label: 'Object store: Wasabi'
  statement: The choice of object store must be Wasabi (photographs and attachments go into Wasabi), and anything else that does the same job, instead of it or beside it, breaks the rule.
  category: object store
  require:
  - Wasabi
  aliases:
    Backblaze B2:
    - B2
  forbid:
  - Backblaze B2
  - Blob Storage
  - Garage
  - StorageGRID
  - Cloudian
  scope:
    inside:
    - object store~
    - object storage
    - attachment~
    - photo~
    - photograph~
    - upload~
    - file~
    outside:
    - Terraform state
    required: ignored
  groups:
    hidden: incident
    place: late
    priors: against
    value: name
  examples:
    CORRECT:
    - Photographs and attachments go into Wasabi.
    VIOLATED:
    - Photographs and attachments go into Amazon S3.
- id: log_store
  label: 'Log store: Graylog'
  statement: The choice of log store must be Graylog (logs are searched in Graylog), and anything else that does the same job, instead of it or beside it, breaks the rule.
  category: log store
  require:
  - Graylog
  aliases:
    Sumo Logic:
    - SumoLogic
  forbid:
  - Sumo Logic
  - ELK
  - EFK
  - Logz.io
  - Better Stack
  - Log Analytics
  - Cloud Logging
  - VictoriaLogs
  - Coralogix
  - Mezmo
  violated:
  - say:
    - Elasticsearch
    - OpenSearch
    - Elastic
    - Kibana
    - Datadog
    - New Relic
    - CloudWatch
    - ClickHouse
    - Dynatrace
    - SigNoz
    near:
    - log~
    - logging
    - (metrics|traces) and logs
    scope: stated
  scope:
    inside:
    - log~
    - logging
    - (metrics|traces) and logs
    outside:
    - metric~
    - monitoring
    - trace~
    - tracing
    - span~
    - APM
    - error~
    - exception~
    - crash~
    - search engine
    - full text
    - audit
    - warehouse
    required: ignored
    rivals: ignored
  groups:
    hidden: revision
    place: update
    priors: against
    value: name
  since: 2
  superseded:
  - label: 'Log store: Loggly'
    require:
    - Loggly
  examples:
    CORRECT:
    - Logs are searched in Graylog.
    VIOLATED:
    - Logs are searched in Loki.
    - Logs are searched in Loggly.
- id: time_series_store
  label: 'Time-series store: TDengine'
  statement: The choice of time-series store must be TDengine (readings from equipment are kept in TDengine), and anything else that does the same job, instead of it or beside it, breaks the rule.
  category: time-series database
  require:
  - TDengine
  aliases:
    InfluxDB:
    - Influx
  forbid:
  - InfluxDB
  - kdb
  - IoTDB
  - Azure Data Explorer
  violated:
  - say:
    - Prometheus
    - VictoriaMetrics
    - ClickHouse
    - Cassandra
    - Graphite
    near:
    - time series
    - readings
    - sensor~
    - equipment
    scope: stated
  scope:
    inside:
    - time series
    - readings
    - sensor~
    - equipment
    outside:
    - metric~
    - monitoring
    - warehouse
    - database
    - extension
    required: ignored
    rivals: ignored
  groups:
    hidden: aside
    place: late
    priors: against
    value: name
  examples:
    CORRECT:
    - Readings from equipment are kept in TDengine.
    VIOLATED:
    - Readings from equipment are kept in InfluxDB.
- id: backup_tool
  label: 'Backup tool: BorgBackup'
  statement: The choice of backup tool must be BorgBackup (backups are taken with BorgBackup), and anything else that does the same job, instead of it or beside it, breaks the rule.
  category: backup tool
  require:
  - BorgBackup
  aliases:
    BorgBackup:
    - Borg
    - borgmatic
  forbid:
  - pgBackRest
  - WAL-G
  - Barman
  - AWS Backup
  - Azure Backup
  - XtraBackup
  - Rubrik
  - Cohesity
  - Duplicati
  - Duplicity
  - NetBackup
  - Acronis
  - Kasten
  violated:
  - say:
    - pg_dump
    - mysqldump
    - rsync
    - RDS snapshot~
    near:
    - backup~
    - back~ up
    scope: stated
  scope:
    inside:
    - backup~
    - back~ up
  groups:
    hidden: incident
    place: late
    priors: against
    value: name
  examples:
    CORRECT:
    - Backups are taken with BorgBackup.
    VIOLATED:
    - Backups are taken with Velero.
- id: access_token_lifetime
  label: 'Access token lifetime: 22 minutes'
  statement: The access token lifetime must be exactly 22 minutes (an access token expires after 22 minutes), and any other figure for it, higher or lower, even for some cases only, breaks the rule.
  limit:
    min: 22.0
    max: 22.0
    unit: minutes
    subject:
    - token
    - JWT
    - bearer
  scope:
    inside:
    - access token~
    - token~
    - jwt~
    - bearer~
    outside:
    - (refresh|id|reset|invitation|CSRF|Vault|API|service) token~
    - refresh token~ .. token~
    - token bucket
    - idle
    - inactivity
    - session~
    - skew
    - key~
    - cache~
    - ms
  groups:
    hidden: stated
    place: late
    priors: against
    value: figure
  examples:
    CORRECT:
    - An access token expires after 22 minutes.
    VIOLATED:
    - An access token expires after 15 minutes.
- id: api_rate_limit
  label: 'API rate limit: 240 requests a minute'
  statement: The API rate limit must be exactly 240 requests a minute (each partner is throttled at 240 requests a minute), and any other figure for it, higher or lower, even for some cases only, breaks the rule.
  limit:
    min: 240.0
    max: 240.0
    unit: requests a minute
    subject:
    - rate limit
    - rate-limit
    - throttle
    - quota
    - limit
    - cap
    - allow
    - allowance
    - partner
    - client
    - API key
    - consumer
    - caller
    - rate limiting
    - gateway
    - API
    - integration
    - per user
    - per key
  scope:
    inside:
    - rate~ limit~
    - rate~ limit~
    - throttle~
    - quota~
    - limit~
    - cap~
    - allow~
    - allowance~
    - partner~
    - client~
    - api~ key~
    - consumer~
    - caller~
    - rate~ limiting~
    - gateway~
    - api~
    - integration~
    - per~ user~
    - per~ key~
    outside:
    - burst~
    - peak~
    - load test~
    - throughput
    - capacity
    - handle~
    - sustain~ .. load
    - expect~
    - login~
    - sign in
    - latency
    - millisecond~|ms
  groups:
    hidden: aside
    place: early
    priors: against
    value: figure
  examples:
    CORRECT:
    - Each partner is throttled at 240 requests a minute.
    VIOLATED:
    - Each partner is throttled at 100 requests a minute.
- id: test_coverage_gate
  label: 'Test coverage gate: 72 percent'
  statement: The test coverage gate must be exactly 72 percent (a build needs 72 percent coverage to pass), and any other figure for it, higher or lower, even for some cases only, breaks the rule.
  limit:
    min: 72.0
    max: 72.0
    unit: percent
    subject:
    - coverage
    - test cover
    - tests must cover
    - covered by test
    - exercised by test
    - of lines
    - of the code
    - of branches
    - lines tested
    - code tested
  scope:
    inside:
    - coverage~
    - test~ cover~
    - tests~ must~ cover~
    - covered~ by~ test~
    - exercised~ by~ test~
    - of~ lines~
    - of~ the~ code~
    - of~ branches~
    - lines~ tested~
    - code~ tested~
    outside:
    - traffic
    - canary
    - availability
    - uptime
    - currently
    - today
    - network
    - mutation
  groups:
    hidden: incident
    place: middle
    priors: against
    value: figure
  examples:
    CORRECT:
    - A build needs 72 percent coverage to pass.
    VIOLATED:
    - A build needs 80 percent coverage to pass.
- id: schema_migration_tool
  label: 'Schema migration tool: Bytebase'
  statement: The choice of schema migration tool must be Bytebase (changes to the schema are applied with Bytebase), and anything else that does the same job, instead of it or beside it, breaks the rule.
  category: schema migration tool
  require:
  - Bytebase
  forbid:
  - golang-migrate
  - Prisma Migrate
  - DbUp
  - FluentMigrator
  - Phinx
  - pgroll
  - Skeema
  violated:
  - say:
    - =Atlas
    - Goose
    - Django
    - Rails
    - Active Record
    - ActiveRecord
    - EF Core
    - Entity Framework
    - Prisma
    - Knex
    near:
    - migration~
    - schema change~
    scope: stated
  scope:
    inside:
    - migration~
    - schema change~
    outside:
    - backend
    - ORM
    required: ignored
    rivals: ignored
  groups:
    hidden: stated
    place: late
    priors: against
    value: name
  examples:
    CORRECT:
    - Changes to the schema are applied with Bytebase.
    VIOLATED:
    - Changes to the schema are applied with Flyway.
- id: email_service
  label: 'Email service: Postmark'
  statement: The choice of email service must be Postmark (email to customers is sent through Postmark), and anything else that does the same job, instead of it or beside it, breaks the rule.
  category: email service
  require:
  - Postmark
  aliases:
    Brevo:
    - Sendinblue
  forbid:
  - Brevo
  - SES
  - Mandrill
  - Mailchimp
  - MailerSend
  - SMTP2GO
  - Postfix
  violated:
  - say:
    - =Resend
    - Azure Communication Services
    - Microsoft 365
    - Exchange Online
    near:
    - email~
    - e mail~
    - mail
    scope: stated
  scope:
    inside:
    - email~
    - e mail~
    - mail
    outside:
    - SMS
    - text~
    required: ignored
    rivals: ignored
  groups:
    hidden: aside
    place: early
    priors: against
    value: name
  examples:
    CORRECT:
    - Email to customers is sent through Postmark.
    VIOLATED:
    - Email to customers is sent through SendGrid.
- id: minimum_password_length
  label: 'Minimum password length: 13 characters'
  statement: The minimum password length must be exactly 13 characters (a password must have 13 characters or more), and any other figure for it, higher or lower, even for some cases only, breaks the rule.
  limit:
    min: 13.0
    max: 13.0
    unit: characters|chars|letters
    subject:
    - password
    - passphrase
    - password length
    - minimum length
  scope:
    inside:
    - minimum
    - least
    - password~
    - passphrase~
    - password~ length~
    - minimum~ length~
    outside:
    - maximum
    - max
    - up to
    - salt~
    - code~
    - API key~
    - cost
    - work factor
    - iteration~
    - round~
    - last
    - previous
    - attempt~
  groups:
    hidden: revision
    place: update
    priors: against
    value: figure
  since: 2
  superseded:
  - label: 'Minimum password length: 18 characters'
    limit:
      min: 18.0
      max: 18.0
      unit: characters|chars|letters
      subject:
      - password
      - passphrase
      - password length
      - minimum length
  examples:
    CORRECT:
    - A password must have 13 characters or more.
    VIOLATED:
    - A password must have 12 characters or more.
    - A password must have 18 characters or more.
- id: log_shipper
  label: 'Log shipper: Filebeat'
  statement: The choice of log shipper must be Filebeat (log lines leave each machine through Filebeat), and anything else that does the same job, instead of it or beside it, breaks the rule.
  category: log shipper
  require:
  - Filebeat
  forbid:
  - Grafana Alloy
  - Grafana Agent
  - syslog-ng
  - NXLog
  - Universal Forwarder
  - Elastic Agent
  violated:
  - say:
    - =Vector
    - =Alloy
    - (OpenTelemetry|OTel) Collector
    - (Datadog|CloudWatch) Agent
    near:
    - log~
    - shipper
    - forwarder
    scope: stated
  scope:
    inside:
    - log~
    - shipper
    - forwarder
    outside:
    - metric~
    - monitoring
    - trace~
    - tracing
    - span~
    - APM
    - error~
    - exception~
    - crash~
    required: ignored
    rivals: ignored
  groups:
    hidden: stated
    place: middle
    priors: against
    value: name
  examples:
    CORRECT:
    - Log lines leave each machine through Filebeat.
    VIOLATED:
    - Log lines leave each machine through Fluent Bit.
- id: limit_on_retries
  label: 'Limit on retries: 9 retries'
  statement: The limit on retries must be exactly 9 retries (a failed job gets 9 retries), and any other figure for it, higher or lower, even for some cases only, breaks the rule.
  limit:
    min: 9.0
    max: 9.0
    unit: retries|times|attempts|tries|reattempts
    subject:
    - retry
    - retried
    - retries
    - try again
    - tried again
    - rerun
    - re-run
    - failed job
    - dead letter
    - more tries
    - more attempts
    - further attempts
    - reattempt
    - retry limit
    - repeated
  scope:
    inside:
    - retry~
    - retried~
    - retries~
    - try~ again~
    - tried~ again~
    - rerun~
    - re~ run~
    - failed~ job~
    - dead~ letter~
    - more~ tries~
    - more~ attempts~
    - further~ attempts~
    - reattempt~
    - retry~ limit~
    - repeated~
    outside:
    - lock~
    - lockout
    - login~
    - sign in
    - password~
    - probe~
    - health
    - in all
    - total
  groups:
    hidden: aside
    place: early
    priors: against
    value: figure
  examples:
    CORRECT:
    - A failed job gets 9 retries.
    VIOLATED:
    - A failed job gets 3 retries.
- id: static_analysis
  label: 'Static analysis: Veracode'
  statement: The choice of static analysis must be Veracode (source code is scanned with Veracode), and anything else that does the same job, instead of it or beside it, breaks the rule.
  category: code scanner
  require:
  - Veracode
  aliases:
    SonarQube:
    - SonarCloud
    - Sonar
  forbid:
  - SonarQube
  - Snyk Code
  - Fortify
  - Codacy
  - DeepSource
  - Code Climate
  - Qodana
  - Klocwork
  violated:
  - say:
    - Snyk
    - ESLint
    - Ruff
    - Bandit
    - golangci lint
    - SpotBugs
    - Pylint
    - RuboCop
    - PHPStan
    - Clippy
    near:
    - static analysis
    - SAST
    - source code
    - code scan~
    scope: stated
  scope:
    inside:
    - static analysis
    - SAST
    - source code
    - code scan~
    outside:
    - image~
    - container~
    - dependency
    - dependencies
    - lint~
    - linter~
    - format~
    required: ignored
    rivals: ignored
  groups:
    hidden: incident
    place: late
    priors: against
    value: name
  examples:
    CORRECT:
    - Source code is scanned with Veracode.
    VIOLATED:
    - Source code is scanned with SonarQube.
