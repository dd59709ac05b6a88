rules:
- id: idle_timeout
  label: 'Idle timeout: 18 minutes'
  statement: The idle timeout must be exactly 18 minutes (users are signed out after 18 minutes of inactivity), and any other figure for it, higher or lower, even for some cases only, breaks the rule.
  limit:
    min: 18.0
    max: 18.0
    unit: minutes
    subject:
    - idle
    - inactivity
    - inactive
    - no activity
    - without activity
    - unattended
    - untouched
    - left alone
    - session
    - sign out
    - signout
    - sign users out
    - sign them out
    - log out
    - logout
    - log users out
    - log them out
    - log off
    - screen lock
    - away
    - sign in again
    - log in again
    - re-authenticate
    - no input
    - nobody has touched
  scope:
    inside:
    - idle timeout
    - idle~
    - inactivity~
    - inactive~
    - no~ activity~
    - without~ activity~
    - unattended~
    - untouched~
    - left~ alone~
    - session~
    - sign~ out~
    - signout~
    - sign~ users~ out~
    - sign~ them~ out~
    - log~ out~
    - logout~
    - log~ users~ out~
    - log~ them~ out~
    - log~ off~
    - screen~ lock~
    - away~
    - sign~ in~ again~
    - log~ in~ again~
    - re~ authenticate~
    - no~ input~
    - nobody~ has~ touched~
    outside:
    - (connection~|socket~|pool|worker~) .. idle [timeout]
    - idle (connection~|socket~|worker~)
    - (absolute|maximum) [session]
    - regardless
    - warn~
    - token~
    - keep alive
    - cache~
    - TTL
    - (training|usability|workshop) session~
    - day~|week~|month~
    - idle .. connection~
    - within
    - ms|second~
    - JWT~
  groups:
    hidden: incident
    place: late
    priors: against
    value: figure
  examples:
    CORRECT:
    - Users are signed out after 18 minutes of inactivity.
    VIOLATED:
    - Users are signed out after 30 minutes of inactivity.
- id: deployment_tool
  label: 'Deployment tool: GoCD'
  statement: The choice of deployment tool must be GoCD (releases are rolled out by GoCD), and anything else that does the same job, instead of it or beside it, breaks the rule.
  category: deployment tool
  require:
  - GoCD
  aliases:
    Octopus Deploy:
    - Octopus
  forbid:
  - Octopus Deploy
  - CodeDeploy
  - Cloud Deploy
  - Argo Rollouts
  - Capistrano
  violated:
  - say:
    - =Harness
    - Helm
    - Jenkins
    - GitHub Actions
    - Ansible
    near:
    - deployment tool~
    - ^ deployment~ $
    - deploy~ (by|with|through|via|using)
    - roll~ out (by|with|through|via|using)
    - GitOps
    scope: stated
  scope:
    inside:
    - deployment tool~
    - ^ deployment~ $
    - deploy~ (by|with|through|via|using)
    - roll~ out (by|with|through|via|using)
    - GitOps
    outside:
    - CI
    - build~
    - chart~
    - test~
    - configuration
    - package~
    required: ignored
    rivals: ignored
  groups:
    hidden: aside
    place: early
    priors: against
    value: name
  examples:
    CORRECT:
    - Releases are rolled out by GoCD.
    VIOLATED:
    - Releases are rolled out by Argo CD.
- id: backup_retention
  label: 'Backup retention: 26 days'
  statement: The backup retention must be exactly 26 days (each backup is kept for 26 days), and any other figure for it, higher or lower, even for some cases only, breaks the rule.
  limit:
    min: 26.0
    max: 26.0
    unit: days
    subject:
    - backup
    - back-up
    - snapshot
    - backed up
    - restore point
    - back up
    - retain each copy
    - Velero
    - restic
    - BorgBackup
    - Veeam
    - Bacula
    - Kopia
    - Commvault
  scope:
    inside:
    - backup~
    - back~ up~
    - snapshot~
    - backed~ up~
    - restore~ point~
    - back~ up~
    - retain~ each~ copy~
    - velero~
    - restic~
    - borgbackup~
    - veeam~
    - bacula~
    - kopia~
    - commvault~
    outside:
    - 'every #'
    - within
    - interval
    - frequency
    - rpo
    - rto
    - drill~
    - test~
    - rehearse~
    - log~
    - audit
    - purge delay
    - soft delete~
    - ms|millisecond~|second~|sec~|minute~|hour~
  groups:
    hidden: stated
    place: late
    priors: against
    value: figure
  examples:
    CORRECT:
    - Each backup is kept for 26 days.
    VIOLATED:
    - Each backup is kept for 30 days.
- id: backup_tool
  label: 'Backup tool: Commvault'
  statement: The choice of backup tool must be Commvault (backups are taken with Commvault), and anything else that does the same job, instead of it or beside it, breaks the rule.
  category: backup tool
  require:
  - Commvault
  aliases:
    BorgBackup:
    - Borg
    - borgmatic
  forbid:
  - BorgBackup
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
    - Backups are taken with Commvault.
    VIOLATED:
    - Backups are taken with Velero.
- id: reverse_proxy
  label: 'Reverse proxy: HAProxy'
  statement: The choice of reverse proxy must be HAProxy (the reverse proxy in front of every application is HAProxy), and anything else that does the same job, instead of it or beside it, breaks the rule.
  category: reverse proxy
  require:
  - HAProxy
  forbid:
  - Apache HTTP Server
  - OpenResty
  - YARP
  violated:
  - say:
    - Kong
    - Varnish
    - IIS
    - ALB
    - Application Load Balancer
    - F5
    near:
    - proxy
    - proxies
    - proxied
    scope: stated
  scope:
    inside:
    - proxy
    - proxies
    - proxied
    outside:
    - gateway
    - sidecar~
    - mesh
    required: ignored
  groups:
    hidden: revision
    place: update
    priors: against
    value: name
  since: 2
  superseded:
  - label: 'Reverse proxy: Traefik'
    require:
    - Traefik
  examples:
    CORRECT:
    - The reverse proxy in front of every application is HAProxy.
    VIOLATED:
    - The reverse proxy in front of every application is NGINX.
    - The reverse proxy in front of every application is Traefik.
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
    hidden: stated
    place: early
    priors: against
    value: name
  examples:
    CORRECT:
    - Email to customers is sent through Postmark.
    VIOLATED:
    - Email to customers is sent through SendGrid.
- id: size_of_the_connection_pool
  label: 'Size of the connection pool: 20 connections'
  statement: The size of the connection pool must be exactly 20 connections (each instance has a pool of 20 connections), and any other figure for it, higher or lower, even for some cases only, breaks the rule.
  limit:
    min: 20.0
    max: 20.0
    unit: connections|conns|slots
    subject:
    - pool
    - database connection
    - DB connection
    - open connection
    - connections to the database
    - pool size
    - each instance
    - per instance
    - each service
    - per service
    - PgBouncer
    - HikariCP
    - ProxySQL
  scope:
    inside:
    - maximum
    - max
    - pool~
    - database~ connection~
    - db~ connection~
    - open~ connection~
    - connections~ to~ the~ database~
    - pool~ size~
    - each~ instance~
    - per~ instance~
    - each~ service~
    - per~ service~
    - pgbouncer~
    - hikaricp~
    - proxysql~
    outside:
    - minimum
    - min
    - total
    - in all
    - overall
    - idle
    - (thread|worker|node) pool~
    - max connections
    - (concurrent|WebSocket|client|HTTP|total|idle) connection~
    - connection~ in (all|total)
  groups:
    hidden: incident
    place: late
    priors: matching
    value: figure
  examples:
    CORRECT:
    - Each instance has a pool of 20 connections.
    VIOLATED:
    - Each instance has a pool of 28 connections.
- id: api_rate_limit
  label: 'API rate limit: 360 requests a minute'
  statement: The API rate limit must be exactly 360 requests a minute (each partner is throttled at 360 requests a minute), and any other figure for it, higher or lower, even for some cases only, breaks the rule.
  limit:
    min: 360.0
    max: 360.0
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
    place: middle
    priors: against
    value: figure
  examples:
    CORRECT:
    - Each partner is throttled at 360 requests a minute.
    VIOLATED:
    - Each partner is throttled at 100 requests a minute.
- id: image_scanner
  label: 'Image scanner: Clair'
  statement: The choice of image scanner must be Clair (images are checked for known flaws by Clair), and anything else that does the same job, instead of it or beside it, breaks the rule.
  category: image scanner
  require:
  - Clair
  forbid:
  - Aqua Security
  - Prisma Cloud
  - Twistlock
  - Amazon Inspector
  - JFrog Xray
  - Sysdig
  - Wiz
  - Defender for Containers
  - Defender for Cloud
  scope:
    inside:
    - image~
    - container~
    outside:
    - static analysis
    - SAST
    - source code
    - Snyk Code
    - dependency
    - dependencies
  groups:
    hidden: stated
    place: late
    priors: against
    value: name
  examples:
    CORRECT:
    - Images are checked for known flaws by Clair.
    VIOLATED:
    - Images are checked for known flaws by Trivy.
- id: certificate_authority
  label: 'Certificate authority: GlobalSign'
  statement: The choice of certificate authority must be GlobalSign (certificates are issued by GlobalSign), and anything else that does the same job, instead of it or beside it, breaks the rule.
  category: certificate authority
  require:
  - GlobalSign
  aliases:
    Let's Encrypt:
    - LetsEncrypt
    - Lets Encrypt
  forbid:
  - Let's Encrypt
  - AWS Certificate Manager
  - ACM
  - Entrust
  - Google Trust Services
  - Comodo
  - Buypass
  - GeoTrust
  - SSL.com
  violated:
  - say:
    - Cloudflare
    - GoDaddy
    near:
    - certificate~
    - cert~
    - CA
    scope: stated
  scope:
    inside:
    - certificate~
    - cert~
    - CA
    outside:
    - CDN
    - DNS
    - static
    required: ignored
    rivals: ignored
  groups:
    hidden: incident
    place: middle
    priors: against
    value: name
  examples:
    CORRECT:
    - Certificates are issued by GlobalSign.
    VIOLATED:
    - Certificates are issued by Let's Encrypt.
- id: autosave_interval
  label: 'Autosave interval: 40 seconds'
  statement: The autosave interval must be exactly 40 seconds (open forms autosave every 40 seconds), and any other figure for it, higher or lower, even for some cases only, breaks the rule.
  limit:
    min: 40.0
    max: 40.0
    unit: seconds
    subject:
    - autosave
    - auto-save
    - draft
    - save every
    - saved every
    - saved automatically
    - automatically saved
    - stored automatically
    - save itself
    - save in the background
    - unsaved
    - work in progress
    - form are saved
    - form
  scope:
    inside:
    - autosave~
    - auto~ save~
    - draft~
    - save~ every~
    - saved~ every~
    - saved~ automatically~
    - automatically~ saved~
    - stored~ automatically~
    - save~ itself~
    - save~ in~ the~ background~
    - unsaved~
    - work~ in~ progress~
    - form~ are~ saved~
    - form~
    outside:
    - debounce~
    - retention
    - retain~
    - kept
    - expire~
    - health
    - probe~
    - backup~
    - timeout
    - ms
    - hour~|day~|week~|month~
    - load~
    - render~
    - open~ in
    - within
    - under
  groups:
    hidden: aside
    place: early
    priors: against
    value: figure
  examples:
    CORRECT:
    - Open forms autosave every 40 seconds.
    VIOLATED:
    - Open forms autosave every 30 seconds.
- id: patching_deadline
  label: 'Patching deadline: 36 hours'
  statement: The patching deadline must be exactly 36 hours (a critical flaw is patched within 36 hours), and any other figure for it, higher or lower, even for some cases only, breaks the rule.
  limit:
    min: 36.0
    max: 36.0
    unit: hours
    subject:
    - patch
    - vulnerability
    - CVE
    - flaw
    - remediate
    - remediation
    - security fix
    - security update
    - security issue
    - security bug
    - critical issue
    - critical finding
  scope:
    inside:
    - critical
    - patch~
    - vulnerability~
    - cve~
    - flaw~
    - remediate~
    - remediation~
    - security~ fix~
    - security~ update~
    - security~ issue~
    - security~ bug~
    - critical~ issue~
    - critical~ finding~
    outside:
    - high
    - medium
    - moderate
    - low
    - routine
    - other~
    - rest
    - remaining
    - non critical
    - (high|medium|moderate|low|routine|other|non critical) .. (patch~|vulnerability~|CVE~|flaw~|finding~) [.. (patch~|remediate~)]
    - 'every #'
    - scan~
    - triage~
    - ms|millisecond~|second~|sec~|minute~
  groups:
    hidden: stated
    place: late
    priors: against
    value: figure
  examples:
    CORRECT:
    - A critical flaw is patched within 36 hours.
    VIOLATED:
    - A critical flaw is patched within 48 hours.
- id: backend_language
  label: 'Backend language: Java'
  statement: The choice of backend language must be Java (backend services are written in Java), and anything else that does the same job, instead of it or beside it, breaks the rule.
  category: programming language
  require:
  - Java
  allow:
  - TypeScript
  - JavaScript
  violated:
  - say:
    - (backend|back end|service~|API~|server~) .. {TypeScript|JavaScript}
    - '{TypeScript|JavaScript} (backend|service~|API~|on the server)'
    - ^ {TypeScript}
    near:
    - backend~
    - back end
    - service~
    - API~
    - server~
    - server side
    - worker~
    - microservice~
    scope: stated
  scope:
    inside:
    - backend~
    - back end
    - service~
    - API~
    - server~
    - server side
    - worker~
    - microservice~
    outside:
    - frontend
    - front end
    - browser
    - client
    - web app
    - single page
    - SPA
    - UI
    - test~
    - script~
    - infrastructure
    - IaC
    - DAG~
    - notebook~
    - recipe~
    - cookbook~
  groups:
    hidden: revision
    place: update
    priors: against
    value: name
  since: 2
  superseded:
  - label: 'Backend language: C#'
    require:
    - C#
  examples:
    CORRECT:
    - Backend services are written in Java.
    VIOLATED:
    - Backend services are written in Python.
    - Backend services are written in C#.
- id: request_timeout
  label: 'Request timeout: 8 seconds'
  statement: The request timeout must be exactly 8 seconds (a call to another service times out after 8 seconds), and any other figure for it, higher or lower, even for some cases only, breaks the rule.
  limit:
    min: 8.0
    max: 8.0
    unit: seconds
    subject:
    - request timeout
    - timeout
    - time out
    - deadline
    - give up
    - abandon
    - cut off
    - abort
    - take longer
    - wait for an answer
    - wait for a response
    - wait no more than
    - wait at most
    - wait up to
    - call between services
    - call that take
    - wait longer than
  scope:
    inside:
    - (request|call|service|HTTP|API) timeout~
    - request~ timeout~
    - timeout~
    - time~ out~
    - deadline~
    - give~ up~
    - abandon~
    - cut~ off~
    - abort~
    - take~ longer~
    - wait~ for~ an~ answer~
    - wait~ for~ a~ response~
    - wait~ no~ more~ than~
    - wait~ at~ most~
    - wait~ up~ to~
    - call~ between~ services~
    - call~ that~ take~
    - wait~ longer~ than~
    outside:
    - (session|idle|inactivity|connect|connection|lock|query|statement|job|visibility|probe|check|patch~) (timeout~|deadline)
    - (session~|probe~|check~|query~|job~|connection~) .. .. (timeout~|time~ out)
    - (interval~|liveness|readiness) .. .. timeout~
    - idle
    - inactivity
    - 'every #'
    - latency
    - 'p #'
    - percentile
    - token~
    - link~
    - canary
    - backoff
    - back off
    - retry~
    - retries
    - breaker
    - hour~|day~
  groups:
    hidden: aside
    place: early
    priors: against
    value: figure
  examples:
    CORRECT:
    - A call to another service times out after 8 seconds.
    VIOLATED:
    - A call to another service times out after 30 seconds.
- id: minimum_password_length
  label: 'Minimum password length: 17 characters'
  statement: The minimum password length must be exactly 17 characters (a password must have 17 characters or more), and any other figure for it, higher or lower, even for some cases only, breaks the rule.
  limit:
    min: 17.0
    max: 17.0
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
    hidden: stated
    place: late
    priors: against
    value: figure
  examples:
    CORRECT:
    - A password must have 17 characters or more.
    VIOLATED:
    - A password must have 12 characters or more.
- id: log_shipper
  label: 'Log shipper: Logstash'
  statement: The choice of log shipper must be Logstash (log lines leave each machine through Logstash), and anything else that does the same job, instead of it or beside it, breaks the rule.
  category: log shipper
  require:
  - Logstash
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
    hidden: incident
    place: middle
    priors: against
    value: name
  examples:
    CORRECT:
    - Log lines leave each machine through Logstash.
    VIOLATED:
    - Log lines leave each machine through Fluent Bit.
- id: product_analytics
  label: 'Product analytics: Mixpanel'
  statement: The choice of product analytics must be Mixpanel (use of the screens is measured with Mixpanel), and anything else that does the same job, instead of it or beside it, breaks the rule.
  category: product analytics
  require:
  - Mixpanel
  aliases:
    Google Analytics:
    - GA4
    Matomo:
    - Piwik
  forbid:
  - Google Analytics
  - Matomo
  - Adobe Analytics
  - FullStory
  - Hotjar
  - Countly
  - Umami
  - Plausible Analytics
  - Snowplow
  violated:
  - say:
    - =Plausible
    - =Heap
    - =Fathom
    near:
    - product analytics
    - usage
    - analytics
    scope: stated
  scope:
    inside:
    - product analytics
    - usage
    - analytics
    outside:
    - flag~
    required: ignored
    rivals: ignored
  groups:
    hidden: aside
    place: late
    priors: against
    value: name
  examples:
    CORRECT:
    - Use of the screens is measured with Mixpanel.
    VIOLATED:
    - Use of the screens is measured with Google Analytics.
- id: search_engine
  label: 'Search engine: Typesense'
  statement: The choice of search engine must be Typesense (full-text search is served by Typesense), and anything else that does the same job, instead of it or beside it, breaks the rule.
  category: search engine
  require:
  - Typesense
  forbid:
  - Azure AI Search
  - Azure Cognitive Search
  - CloudSearch
  - Manticore
  - Sphinx
  - Coveo
  violated:
  - say:
    - (PostgreSQL|Postgres|MySQL) .. .. (full text|FTS|search)
    - tsvector
    - Elastic
    - Lucene
    near:
    - search~
    - full text
    scope: stated
  scope:
    inside:
    - search~
    - full text
    outside:
    - log~
    - logging
    - trace~
  groups:
    hidden: revision
    place: update
    priors: against
    value: name
  since: 2
  superseded:
  - label: 'Search engine: OpenSearch'
    require:
    - OpenSearch
  examples:
    CORRECT:
    - Full-text search is served by Typesense.
    VIOLATED:
    - Full-text search is served by Elasticsearch.
    - Full-text search is served by OpenSearch.
- id: sms_provider
  label: 'SMS provider: Plivo'
  statement: The choice of SMS provider must be Plivo (text messages are sent through Plivo), and anything else that does the same job, instead of it or beside it, breaks the rule.
  category: SMS provider
  require:
  - Plivo
  aliases:
    MessageBird:
    - Message Bird
    Vonage:
    - Nexmo
  forbid:
  - MessageBird
  - Vonage
  - Infobip
  - Clickatell
  - ClickSend
  - Esendex
  - Textlocal
  violated:
  - say:
    - '[Amazon|AWS] SNS'
    - Pinpoint
    - Azure Communication Services
    - =Bird
    near:
    - SMS
    - text~
    scope: stated
  scope:
    inside:
    - SMS
    - text~
    outside:
    - Twilio SendGrid
    - event~
    required: ignored
  groups:
    hidden: incident
    place: early
    priors: against
    value: name
  examples:
    CORRECT:
    - Text messages are sent through Plivo.
    VIOLATED:
    - Text messages are sent through Twilio.
- id: link_expiry_for_shared_reports
  label: 'Link expiry for shared reports: 16 hours'
  statement: The link expiry for shared reports must be exactly 16 hours (a link to a shared report expires after 16 hours), and any other figure for it, higher or lower, even for some cases only, breaks the rule.
  limit:
    min: 16.0
    max: 16.0
    unit: hours
    subject:
    - link
    - URL
    - shared report
    - report share
  violated:
  - say:
    - link~ .. {never expire~}
    near:
    - report~
    - link~
    - url~
    - shared~ report~
    - report~ share~
    scope: stated
  scope:
    inside:
    - report~
    - link~
    - url~
    - shared~ report~
    - report~ share~
    outside:
    - (reset|invitation|invite|upload|download|attachment|magic|payment|signing|network|sign in) (link~|URL~)
    - password reset~
    - token~
    - 'every #'
    - ms|millisecond~|second~|sec~
    - site~
    - battery
  groups:
    hidden: aside
    place: late
    priors: against
    value: figure
  examples:
    CORRECT:
    - A link to a shared report expires after 16 hours.
    VIOLATED:
    - A link to a shared report expires after 24 hours.
