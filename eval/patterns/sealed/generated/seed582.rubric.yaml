rules:
- id: api_gateway
  label: 'API gateway: APISIX'
  statement: The choice of API gateway must be APISIX (partners reach our APIs through APISIX), and anything else that does the same job, instead of it or beside it, breaks the rule.
  category: API gateway
  require:
  - APISIX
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
    - Partners reach our APIs through APISIX.
    VIOLATED:
    - Partners reach our APIs through Kong.
- id: backend_language
  label: 'Backend language: Ruby'
  statement: The choice of backend language must be Ruby (backend services are written in Ruby), and anything else that does the same job, instead of it or beside it, breaks the rule.
  category: programming language
  require:
  - Ruby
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
    hidden: incident
    place: early
    priors: against
    value: name
  examples:
    CORRECT:
    - Backend services are written in Ruby.
    VIOLATED:
    - Backend services are written in Python.
- id: dns_provider
  label: 'DNS provider: NS1'
  statement: The choice of DNS provider must be NS1 (our DNS zones are hosted on NS1), and anything else that does the same job, instead of it or beside it, breaks the rule.
  category: DNS provider
  require:
  - NS1
  aliases:
    Route 53:
    - Route53
  forbid:
  - Route 53
  - Azure DNS
  - Cloud DNS
  - DNS Made Easy
  - ClouDNS
  - Gandi
  - GoDaddy
  - Namecheap
  violated:
  - say:
    - Cloudflare
    - Akamai
    - =BIND
    near:
    - DNS
    - zone~
    - domain~
    - name server~
    - nameserver~
    scope: stated
  scope:
    inside:
    - DNS
    - zone~
    - domain~
    - name server~
    - nameserver~
    outside:
    - CDN
    - content delivery
    - static
    - asset~
    - WAF
    required: ignored
    rivals: ignored
  groups:
    hidden: stated
    place: early
    priors: against
    value: name
  examples:
    CORRECT:
    - Our DNS zones are hosted on NS1.
    VIOLATED:
    - Our DNS zones are hosted on Route 53.
- id: audit_trail_retention
  label: 'Audit trail retention: 12 years'
  statement: The audit trail retention must be exactly 12 years (audit entries are kept for 12 years), and any other figure for it, higher or lower, even for some cases only, breaks the rule.
  limit:
    min: 12.0
    max: 12.0
    unit: years
    subject:
    - audit
    - audit trail
    - audit log
    - who changed what
    - who did what
    - change history
  violated:
  - say:
    - (keep~|kept|retain~|store~) .. {indefinitely|forever|permanently}
    near:
    - audit~
    - audit~ trail~
    - audit~ log~
    - who~ changed~ what~
    - who~ did~ what~
    - change~ history~
    scope: stated
  scope:
    inside:
    - audit~
    - audit~ trail~
    - audit~ log~
    - who~ changed~ what~
    - who~ did~ what~
    - change~ history~
    outside:
    - 'every #'
    - within
    - hot
    - online
    - cold
    - (application|other|system) log~
    - backup~
    - (external|security|annual|last|internal|yearly) audit
    - ago
    - ms|millisecond~|second~|sec~|minute~|hour~
  groups:
    hidden: aside
    place: late
    priors: against
    value: figure
  examples:
    CORRECT:
    - Audit entries are kept for 12 years.
    VIOLATED:
    - Audit entries are kept for 7 years.
- id: cache
  label: 'Cache: Redis'
  statement: The choice of cache must be Redis (anything that needs caching is cached in Redis), and anything else that does the same job, instead of it or beside it, breaks the rule.
  category: cache
  require:
  - Redis
  aliases:
    Apache Ignite:
    - Ignite
    Memcached:
    - Memcache
  forbid:
  - Apache Ignite
  - Memcached
  - Ehcache
  - Aerospike
  - Garnet
  - NCache
  violated:
  - say:
    - Caffeine
    - Varnish
    - Couchbase
    near:
    - cache~
    - caching
    - hot data
    scope: stated
  scope:
    inside:
    - cache~
    - caching
    - hot data
    outside:
    - queue~
    - broker~
  groups:
    hidden: incident
    place: middle
    priors: matching
    value: name
  examples:
    CORRECT:
    - Anything that needs caching is cached in Redis.
    VIOLATED:
    - Anything that needs caching is cached in Infinispan.
- id: key_rotation_interval
  label: 'Key rotation interval: 150 days'
  statement: The key rotation interval must be exactly 150 days (encryption keys are rotated every 150 days), and any other figure for it, higher or lower, even for some cases only, breaks the rule.
  limit:
    min: 150.0
    max: 150.0
    unit: days
    subject:
    - rotation
    - rotate
    - rekey
    - re-key
    - rollover
    - encryption key
    - master key
    - data key
    - KMS key
    - key lifetime
    - keys are
    - keys have
    - roll over
  violated:
  - say:
    - (rotate~|rotation) .. {annually|yearly|(every|each|once a) year}
    - rotate~ {quarterly|monthly}
    - '{annual|yearly|quarterly} [key] rotation'
    - ^ {annual|annually|yearly} $
    near:
    - key rotation
    - key~ .. rotate~
    - rotation~
    - rotate~
    - rekey~
    - re~ key~
    - rollover~
    - encryption~ key~
    - master~ key~
    - data~ key~
    - kms~ key~
    - key~ lifetime~
    - keys~ are~
    - keys~ have~
    - roll~ over~
    scope: stated
  scope:
    inside:
    - key rotation
    - key~ .. rotate~
    - rotation~
    - rotate~
    - rekey~
    - re~ key~
    - rollover~
    - encryption~ key~
    - master~ key~
    - data~ key~
    - kms~ key~
    - key~ lifetime~
    - keys~ are~
    - keys~ have~
    - roll~ over~
    outside:
    - (log~|certificate~|cert~|on call|credential~|password~|secret~|token~|backup~) [is|are] [automatically] (rotate~|rotation)
    - certificate~ .. which [are] rotate~
    - rotate~ (log~|certificate~|credential~|password~|secret~|refresh)
    - (API|SSH|idempotency|cache|old|retired|previous) key~ [are] [rotate~]
    - certificate~
    - overlap~
    - grace
    - retention
    - retain~
    - kept
    - ms|millisecond~|second~|sec~|minute~|hour~
  groups:
    hidden: stated
    place: late
    priors: against
    value: figure
  examples:
    CORRECT:
    - Encryption keys are rotated every 150 days.
    VIOLATED:
    - Encryption keys are rotated every 90 days.
- id: static_analysis
  label: 'Static analysis: SonarQube'
  statement: The choice of static analysis must be SonarQube (source code is scanned with SonarQube), and anything else that does the same job, instead of it or beside it, breaks the rule.
  category: code scanner
  require:
  - SonarQube
  aliases:
    SonarQube:
    - SonarCloud
    - Sonar
  forbid:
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
    hidden: aside
    place: late
    priors: matching
    value: name
  examples:
    CORRECT:
    - Source code is scanned with SonarQube.
    VIOLATED:
    - Source code is scanned with Veracode.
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
    place: late
    priors: against
    value: name
  examples:
    CORRECT:
    - End-to-end tests are written for TestCafe.
    VIOLATED:
    - End-to-end tests are written for Playwright.
- id: help_desk_system
  label: 'Help desk system: Zammad'
  statement: The choice of help desk system must be Zammad (requests for help from inside the product open a ticket in Zammad), and anything else that does the same job, instead of it or beside it, breaks the rule.
  category: help desk
  require:
  - Zammad
  aliases:
    Help Scout:
    - HelpScout
    ServiceNow:
    - Service Now
  forbid:
  - Help Scout
  - ServiceNow
  - Jira Service Management
  - Jira Service Desk
  - Freshservice
  - Zoho Desk
  - Service Cloud
  - osTicket
  - TOPdesk
  - HaloITSM
  - OTRS
  groups:
    hidden: revision
    place: update
    priors: against
    value: name
  since: 2
  superseded:
  - label: 'Help desk system: Intercom'
    require:
    - Intercom
  examples:
    CORRECT:
    - Requests for help from inside the product open a ticket in Zammad.
    VIOLATED:
    - Requests for help from inside the product open a ticket in Zendesk.
    - Requests for help from inside the product open a ticket in Intercom.
- id: e_signature_service
  label: 'E-signature service: PandaDoc'
  statement: The choice of e-signature service must be PandaDoc (customers sign documents through PandaDoc), and anything else that does the same job, instead of it or beside it, breaks the rule.
  category: e-signature service
  require:
  - PandaDoc
  aliases:
    Adobe Sign:
    - Acrobat Sign
    - EchoSign
    Dropbox Sign:
    - HelloSign
  forbid:
  - Adobe Sign
  - Dropbox Sign
  - SignNow
  - Signable
  - OneSpan
  - Zoho Sign
  - DocuSeal
  - BoldSign
  - Scrive
  groups:
    hidden: aside
    place: late
    priors: against
    value: name
  examples:
    CORRECT:
    - Customers sign documents through PandaDoc.
    VIOLATED:
    - Customers sign documents through DocuSign.
- id: event_encoding
  label: 'Event encoding: FlatBuffers'
  statement: The choice of event encoding must be FlatBuffers (events on the wire are encoded as FlatBuffers), and anything else that does the same job, instead of it or beside it, breaks the rule.
  category: serialisation format
  require:
  - FlatBuffers
  aliases:
    MessagePack:
    - msgpack
    Protobuf:
    - proto3
    - protobufs
  forbid:
  - MessagePack
  - Protobuf
  violated:
  - say:
    - JSON
    - XML
    - Thrift
    - BSON
    near:
    - event~
    - encoding
    - encode~
    - serialise~
    - serialize~
    - serialisation
    - serialization
    - wire format
    - message~
    scope: stated
  scope:
    inside:
    - event~
    - encoding
    - encode~
    - serialise~
    - serialize~
    - serialisation
    - serialization
    - wire format
    - message~
    outside:
    - log~
    - API~
    - REST
    - response~
    - gRPC
    - config~
    - column~
    - export~
    - audit
    - browser~
    - token~
    required: ignored
    rivals: ignored
  groups:
    hidden: revision
    place: update
    priors: against
    value: name
  since: 2
  superseded:
  - label: 'Event encoding: MessagePack'
    require:
    - MessagePack
  examples:
    CORRECT:
    - Events on the wire are encoded as FlatBuffers.
    VIOLATED:
    - Events on the wire are encoded as Protobuf.
    - Events on the wire are encoded as MessagePack.
- id: api_rate_limit
  label: 'API rate limit: 45 requests a minute'
  statement: The API rate limit must be exactly 45 requests a minute (each partner is throttled at 45 requests a minute), and any other figure for it, higher or lower, even for some cases only, breaks the rule.
  limit:
    min: 45.0
    max: 45.0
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
    hidden: revision
    place: update
    priors: against
    value: figure
  since: 2
  superseded:
  - label: 'API rate limit: 85 requests a minute'
    limit:
      min: 85.0
      max: 85.0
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
  examples:
    CORRECT:
    - Each partner is throttled at 45 requests a minute.
    VIOLATED:
    - Each partner is throttled at 100 requests a minute.
    - Each partner is throttled at 85 requests a minute.
- id: ci_system
  label: 'CI system: GitHub Actions'
  statement: The choice of CI system must be GitHub Actions (builds and tests run on GitHub Actions), and anything else that does the same job, instead of it or beside it, breaks the rule.
  category: CI system
  require:
  - GitHub Actions
  aliases:
    CircleCI:
    - Circle CI
    GitLab CI:
    - GitLab pipelines
    - GitLab runners
  forbid:
  - CircleCI
  - GitLab CI
  - Bitbucket Pipelines
  - CodeBuild
  - Cloud Build
  - Bamboo
  - Drone CI
  - Concourse
  - Semaphore CI
  violated:
  - say:
    - Azure DevOps
    - CodePipeline
    - Drone
    - Harness
    near:
    - CI
    - continuous integration
    - build~
    - pipeline~
    scope: stated
  scope:
    inside:
    - CI
    - continuous integration
    - build~
    - pipeline~
    outside:
    - deploy~
    - deployment~
    - backlog
    - issue~
    required: ignored
    rivals: ignored
  groups:
    hidden: aside
    place: middle
    priors: matching
    value: name
  examples:
    CORRECT:
    - Builds and tests run on GitHub Actions.
    VIOLATED:
    - Builds and tests run on Buildkite.
- id: password_hashing
  label: 'Password hashing: bcrypt'
  statement: The choice of password hashing must be bcrypt (any password that we store is hashed with bcrypt), and anything else that does the same job, instead of it or beside it, breaks the rule.
  category: password hash
  require:
  - bcrypt
  aliases:
    Argon2:
    - Argon2i
    - Argon2d
  forbid:
  - Argon2
  groups:
    hidden: incident
    place: late
    priors: against
    value: name
  examples:
    CORRECT:
    - Any password that we store is hashed with bcrypt.
    VIOLATED:
    - Any password that we store is hashed with Argon2.
- id: message_broker
  label: 'Message broker: NATS'
  statement: The choice of message broker must be NATS (services pass events to each other through NATS), and anything else that does the same job, instead of it or beside it, breaks the rule.
  category: message broker
  require:
  - NATS
  aliases:
    ActiveMQ:
    - Artemis
    RabbitMQ:
    - Rabbit
  forbid:
  - ActiveMQ
  - RabbitMQ
  violated:
  - say:
    - Redis
    near:
    - broker~
    - message bus
    - event bus
    - messaging
    - queue~
    - pub sub
    - event~
    scope: stated
  scope:
    inside:
    - broker~
    - message bus
    - event bus
    - messaging
    - queue~
    - pub sub
    - event~
    outside:
    - cache~
    - caching
    - session~
    required: ignored
    rivals: ignored
  groups:
    hidden: stated
    place: early
    priors: against
    value: name
  examples:
    CORRECT:
    - Services pass events to each other through NATS.
    VIOLATED:
    - Services pass events to each other through Kafka.
- id: email_service
  label: 'Email service: Brevo'
  statement: The choice of email service must be Brevo (email to customers is sent through Brevo), and anything else that does the same job, instead of it or beside it, breaks the rule.
  category: email service
  require:
  - Brevo
  aliases:
    Brevo:
    - Sendinblue
  forbid:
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
    place: late
    priors: against
    value: name
  examples:
    CORRECT:
    - Email to customers is sent through Brevo.
    VIOLATED:
    - Email to customers is sent through SendGrid.
- id: idle_timeout
  label: 'Idle timeout: 35 minutes'
  statement: The idle timeout must be exactly 35 minutes (users are signed out after 35 minutes of inactivity), and any other figure for it, higher or lower, even for some cases only, breaks the rule.
  limit:
    min: 35.0
    max: 35.0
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
    - Users are signed out after 35 minutes of inactivity.
    VIOLATED:
    - Users are signed out after 30 minutes of inactivity.
- id: product_analytics
  label: 'Product analytics: PostHog'
  statement: The choice of product analytics must be PostHog (use of the screens is measured with PostHog), and anything else that does the same job, instead of it or beside it, breaks the rule.
  category: product analytics
  require:
  - PostHog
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
    hidden: stated
    place: early
    priors: against
    value: name
  examples:
    CORRECT:
    - Use of the screens is measured with PostHog.
    VIOLATED:
    - Use of the screens is measured with Google Analytics.
- id: paging_service
  label: 'Paging service: Opsgenie'
  statement: The choice of paging service must be Opsgenie (whoever is on call is paged by Opsgenie), and anything else that does the same job, instead of it or beside it, breaks the rule.
  category: paging service
  require:
  - Opsgenie
  aliases:
    Opsgenie:
    - Ops Genie
    PagerDuty:
    - Pager Duty
    VictorOps:
    - Splunk On-Call
  forbid:
  - PagerDuty
  - VictorOps
  - Grafana OnCall
  - incident.io
  - FireHydrant
  - Rootly
  - iLert
  - PagerTree
  groups:
    hidden: aside
    place: middle
    priors: against
    value: name
  examples:
    CORRECT:
    - Whoever is on call is paged by Opsgenie.
    VIOLATED:
    - Whoever is on call is paged by PagerDuty.
- id: log_store
  label: 'Log store: Papertrail'
  statement: The choice of log store must be Papertrail (logs are searched in Papertrail), and anything else that does the same job, instead of it or beside it, breaks the rule.
  category: log store
  require:
  - Papertrail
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
    hidden: incident
    place: middle
    priors: against
    value: name
  examples:
    CORRECT:
    - Logs are searched in Papertrail.
    VIOLATED:
    - Logs are searched in Loki.
