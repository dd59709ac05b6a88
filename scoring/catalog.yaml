# Things to choose from, by category. The choices of a category exclude each other, and the popular
# one comes first. An entry is a name and then its aliases; `=` marks a spelling whose letter case
# matters, because it is also an ordinary word. No name may be in two categories. Where two names
# overlap in a text, the longer wins. docs/patterns.md shows how rules use this file.
categories:
  programming language:
    - Python, CPython, =Py
    - Node.js, NodeJS, =Node
    - =Go, Golang
    - =Java, =JAVA, =java
    - =Rust
    - C#, .NET, dotnet, CSharp, ASP.NET
    - Kotlin
    - =Ruby
    - PHP
    - Elixir
    - Scala
    - C++
    - TypeScript
    - JavaScript
    - Erlang
    - Clojure
    - Haskell
    - OCaml
    - Perl
    - =Swift
    - =Dart
    - Deno
    - =Bun
    - Zig
    - F#
  web framework:
    - FastAPI
    - Django
    - =Flask
    - =Express, Express.js, ExpressJS
    - Spring Boot, Spring Framework, Spring WebFlux
    - NestJS, Nest.js
    - =Rails, Ruby on Rails
    - Laravel
    - Fastify
    - =Gin
    - Actix, Actix Web
    - Axum
    - Quarkus
    - Micronaut
    - Ktor
    - Symfony
    - Litestar
    - Sanic
    - =Phoenix
  database:
    - PostgreSQL, Postgres, PG, pgsql, Aurora PostgreSQL, Aurora Postgres, Azure Database for PostgreSQL
    - MySQL, Aurora MySQL
    - MongoDB, Mongo, MongoDB Atlas
    - MariaDB
    - SQL Server, MSSQL, MS SQL, Azure SQL
    - Oracle Database, Oracle DB, Oracle RAC, Oracle 19c
    - DynamoDB, Dynamo DB
    - CockroachDB, Cockroach DB
    - Cassandra
    - ScyllaDB, Scylla
    - CouchDB
    - Couchbase
    - Cosmos DB, CosmosDB
    - Firestore
    - =Spanner, Cloud Spanner
    - YugabyteDB, Yugabyte
    - TiDB
    - Db2
    - Firebird
    - DocumentDB
    - RavenDB
    - RethinkDB
    - ArangoDB
    - SurrealDB
    - FoundationDB
    - FaunaDB
    - PlanetScale
    - Vitess
    - SingleStore
    - HBase
    - Bigtable
  embedded database:
    - SQLite, SQLCipher, sqlite3
    - RocksDB
    - LevelDB
    - LMDB
    - DuckDB
    - IndexedDB
    - PouchDB
    - WatermelonDB
    - RxDB
    - Couchbase Lite
    - ObjectBox
    - MongoDB Realm, Realm DB
  time-series database:
    - InfluxDB
    - TimescaleDB, Timescale
    - QuestDB
    - Timestream
    - TDengine
    - OpenTSDB
  graph database: [Neo4j, Amazon Neptune, JanusGraph, Memgraph, TigerGraph, Dgraph]
  vector database: [Pinecone, Weaviate, Qdrant, Milvus, pgvector, LanceDB]
  data warehouse: [=Snowflake, BigQuery, Redshift, Databricks, ClickHouse, Teradata, Vertica]
  search engine:
    - Elasticsearch, Elastic Search
    - OpenSearch
    - Solr
    - Meilisearch
    - Typesense
    - Algolia
    - Vespa
  cache:
    - Redis, ElastiCache, Redis Streams, Redis Cache, Upstash
    - Memcached
    - Valkey
    - Hazelcast
    - KeyDB
    - DragonflyDB, =Dragonfly
    - Infinispan
    - Apache Ignite
  message broker:
    - Kafka, =MSK, Confluent Cloud, Confluent Platform
    - RabbitMQ, Rabbit MQ, CloudAMQP
    - Amazon SQS, SQS, AWS SQS, Simple Queue Service
    - =NATS, JetStream
    - ActiveMQ, Amazon MQ
    - =Pulsar
    - Google Pub/Sub, Cloud Pub/Sub, GCP Pub/Sub, Google Cloud Pub/Sub, Google PubSub
    - Azure Service Bus, =Service Bus
    - Redpanda
    - Kinesis
    - Amazon SNS, SNS, AWS SNS
    - EventBridge
    - Azure Event Hubs, Event Hubs, Event Grid
    - Azure Queue Storage, Azure Storage Queues
    - Cloud Tasks, Google Cloud Tasks
    - IBM MQ
    - RocketMQ
    - ZeroMQ
    - NSQ
    - Beanstalkd
    - Mosquitto
    - EMQX
    - HiveMQ
    - Solace
  job library: [Celery, Sidekiq, BullMQ, Dramatiq, Hangfire, Resque, Huey, =Procrastinate, Oban]
  workflow engine: [Airflow, =Temporal, Prefect, Dagster, Argo Workflows, Camunda, Step Functions]
  stream processor: [Flink, Spark Streaming, Apache Beam, Apache Storm, Samza, RisingWave]
  object store:
    - Amazon S3, AWS S3, =S3, S3 Glacier, Amazon Glacier
    - Google Cloud Storage, GCS, GCP Cloud Storage
    - Azure Blob Storage, Azure Blob, Azure Storage
    - MinIO
    - Ceph
    - Cloudflare R2, R2 bucket
    - Backblaze B2, Backblaze
    - Wasabi
    - DigitalOcean Spaces
    - SeaweedFS
    - OpenStack Swift
    - Firebase Storage
    - Supabase Storage
    - Cloudinary
    - Tigris
    - Vercel Blob
  identity provider:
    - Auth0
    - Okta
    - Keycloak
    - Entra ID, Entra, Azure AD, Azure Active Directory, microsoftonline, AzureAD, =AAD, Microsoft Identity Platform, Microsoft 365 SSO, Office 365 SSO
    - Cognito, AWS Cognito, Amazon Cognito
    - Google Workspace, G Suite, Google Identity, Google SSO, Google Sign-In, Google OAuth, Google Cloud Identity, Cloud Identity, Google login, Google account
    - Firebase Authentication, Firebase Auth
    - Ping Identity, PingOne, PingFederate
    - OneLogin
    - JumpCloud
    - FusionAuth
    - Authentik
    - Authelia
    - Zitadel
    - Ory, Ory Kratos
    - =Clerk
    - WorkOS
    - Stytch
    - Descope
    - Frontegg
    - Kinde
    - Supabase Auth
    - SuperTokens
    - ForgeRock
    - IAM Identity Center, AWS SSO
    - Duo SSO, Duo Security
    - LoginRadius
  secrets manager:
    - HashiCorp Vault, =Vault, hvac
    - AWS Secrets Manager
    - Azure Key Vault, Key Vault, KeyVault
    - Google Secret Manager, GCP Secret Manager, Google Cloud Secret Manager
    - Doppler
    - Infisical
    - CyberArk, Conjur
    - 1Password
    - Parameter Store, AWS SSM
    - Sealed Secrets, SealedSecret, SealedSecrets
    - =SOPS
    - Akeyless
    - OpenBao
    - Bitwarden
    - Ansible Vault
    - Delinea
  container registry:
    - Docker Hub, DockerHub, docker.io
    - Amazon ECR, ECR, AWS ECR, Elastic Container Registry
    - GHCR, GitHub Container Registry, GitHub Packages
    - Artifactory, JFrog
    - Google Artifact Registry, =Artifact Registry, GCR, Google Container Registry, pkg.dev
    - Azure Container Registry, =ACR, azurecr
    - =Quay, quay.io
    - =Harbor
    - =Nexus
    - GitLab Container Registry, GitLab Registry, registry.gitlab.com
    - Cloudsmith
    - Fly.io registry, registry.fly.io
    - DigitalOcean Container Registry
    - mcr.microsoft.com, Microsoft Container Registry
  cloud provider:
    - AWS, Amazon Web Services
    - Azure
    - Google Cloud, GCP
    - Hetzner
    - DigitalOcean
    - OVHcloud, OVH
    - Scaleway
    - Linode
    - Oracle Cloud
    - IBM Cloud
  container orchestrator: ["Kubernetes, K8s", =Nomad, Docker Swarm, "Amazon ECS, ECS", Mesos, Cloud Foundry]
  container runtime: [containerd, Podman, CRI-O, gVisor, Kata Containers, Firecracker]
  service mesh: [Istio, Linkerd, Consul Connect, =Kuma, Cilium, App Mesh]
  reverse proxy: [NGINX, Traefik, HAProxy, =Envoy, =Caddy, Apache httpd]
  API gateway: [=Kong, Apigee, Tyk, KrakenD, Gravitee, APISIX]
  API style: [=REST, GraphQL, gRPC, =SOAP, JSON-RPC, =Thrift]
  serialisation format: ["Protobuf, Protocol Buffers", Avro, MessagePack, CBOR, FlatBuffers, Cap'n Proto]
  content delivery network: [Cloudflare, CloudFront, Fastly, Akamai, Bunny CDN, KeyCDN]
  DNS provider: [Route 53, NS1, PowerDNS, DNSimple, Infoblox, UltraDNS]
  certificate authority: [Let's Encrypt, DigiCert, Sectigo, GlobalSign, ZeroSSL, Smallstep]
  VPN: [WireGuard, OpenVPN, Tailscale, ZeroTier, strongSwan, Twingate]
  infrastructure as code: [Terraform, Pulumi, CloudFormation, OpenTofu, Crossplane, =Bicep]
  configuration management: [Ansible, =Puppet, =Chef, SaltStack, CFEngine]
  CI system:
    - GitHub Actions
    - GitLab CI
    - Jenkins
    - CircleCI
    - Buildkite
    - TeamCity
    - Azure Pipelines
    - Tekton
    - Travis CI
    - Woodpecker CI
  deployment tool: ["Argo CD, ArgoCD", "Flux CD, FluxCD, =Flux", Spinnaker, Octopus Deploy, GoCD, Kamal]
  source hosting: [GitHub, GitLab, Bitbucket, Gitea, Gerrit, Forgejo, SourceHut]
  build system: [Gradle, =Maven, Bazel, CMake, =Meson, Buck2]
  metrics system: [Prometheus, Datadog, New Relic, VictoriaMetrics, Zabbix, Dynatrace, =Graphite]
  log store: [Loki, Splunk, Graylog, Sumo Logic, Papertrail, Loggly, CloudWatch Logs]
  log shipper: ["Fluent Bit, FluentBit", Fluentd, Logstash, Filebeat, Promtail, rsyslog]
  logging library:
    - structlog
    - loguru
    - Log4j, Log4j2
    - Logback
    - SLF4J
    - =Winston, winston.js
    - Pino
    - Serilog
    - NLog
    - Zerolog
    - Logrus
    - =Bunyan
    - python-json-logger
    - picologging
    - logzero
    - spdlog
    - Lograge
    - log4net
    - =Monolog
    - Semantic Logger
    - tslog
    - klog
    - glog
    - coloredlogs
    - env_logger
    - Microsoft.Extensions.Logging
  tracing system: [Jaeger, Zipkin, "Grafana Tempo, =Tempo", =Honeycomb, AWS X-Ray, Lightstep, SigNoz]
  error tracker: [=Sentry, Rollbar, Bugsnag, Raygun, GlitchTip, Honeybadger, Airbrake]
  paging service: [PagerDuty, Opsgenie, VictorOps, Squadcast, xMatters, Zenduty]
  business intelligence tool: [=Tableau, Power BI, =Looker, Metabase, Apache Superset, Redash, Qlik]
  product analytics: [Google Analytics, Mixpanel, =Amplitude, PostHog, Matomo, Pendo]
  feature flag service: [LaunchDarkly, =Unleash, Flagsmith, GrowthBook, ConfigCat, Statsig]
  front-end framework: ["=React, ReactJS", "Vue, VueJS", =Angular, Svelte, SolidJS, Preact, Ember.js, htmx]
  CSS framework: [=Tailwind, =Bootstrap, Bulma, Material UI, Chakra UI, UnoCSS]
  JavaScript bundler: [Vite, webpack, esbuild, =Rollup, =Parcel, Rspack]
  JavaScript package manager: [npm, =Yarn, pnpm]
  desktop framework: [=Electron, Tauri, "Qt, PyQt, PySide", GTK, Avalonia, JavaFX, =Wails, wxWidgets]
  mobile framework: [React Native, Flutter, =Ionic, Xamarin, .NET MAUI, NativeScript, Kotlin Multiplatform]
  operating system:
    - =Windows, Win11, Win10, windows-latest
    - macOS, Mac OS, OS X, OSX, =Mac, Macs, MacBook, MacBooks, Apple Silicon, iMac
    - Linux
    - Android
    - iOS, iPhone, iPhones, iPad, iPads, iPadOS
    - ChromeOS, Chrome OS, Chromebook, Chromebooks
    - FreeBSD
  Linux distribution:
    - Ubuntu
    - Debian
    - RHEL, Red Hat Enterprise Linux, Red Hat Linux
    - Fedora
    - CentOS
    - Rocky Linux
    - AlmaLinux
    - openSUSE, SUSE, SLES
    - Arch Linux
    - Alpine Linux, =Alpine
    - Linux Mint
    - Amazon Linux
    - NixOS
    - Manjaro
  ORM: [SQLAlchemy, Prisma, =Hibernate, Entity Framework, Sequelize, TypeORM, Peewee, jOOQ]
  schema migration tool: [Flyway, Liquibase, Alembic, Sqitch, dbmate, Bytebase]
  connection pooler: [PgBouncer, Pgpool, ProxySQL, PgCat, HikariCP]
  backup tool: [Velero, restic, BorgBackup, Veeam, Bacula, Kopia, Commvault]
  browser test tool: [=Playwright, =Cypress, =Selenium, Puppeteer, WebdriverIO, TestCafe]
  load test tool: [k6, JMeter, Gatling, =Locust, =Artillery, Vegeta]
  code scanner: [SonarQube, Semgrep, CodeQL, Checkmarx, Veracode, Coverity]
  image scanner: [Trivy, Snyk, Grype, Clair, Anchore, Docker Scout]
  policy engine: ["Open Policy Agent, OPA", Kyverno, Casbin, OpenFGA, SpiceDB, Cerbos]
  password hash: [bcrypt, "Argon2, Argon2id", scrypt, PBKDF2, yescrypt]
  compression format: [gzip, "Zstandard, zstd", Brotli, LZ4, bzip2, =Snappy]
  payment provider: [=Stripe, PayPal, Adyen, Braintree, Mollie, Worldpay, GoCardless]
  email service: [SendGrid, Mailgun, "Amazon SES, AWS SES", =Postmark, SparkPost, Mailjet, Brevo]
  SMS provider: [Twilio, Vonage, MessageBird, Plivo, Sinch, Telnyx]
  push notification service: ["Firebase Cloud Messaging, FCM", OneSignal, Pushwoosh, =Airship, ntfy, Gotify]
  map provider: [Google Maps, Mapbox, OpenStreetMap, ArcGIS, TomTom, MapTiler]
  PDF library: [wkhtmltopdf, WeasyPrint, ReportLab, iText, PDFKit, Gotenberg]
  content management system: [WordPress, Contentful, Strapi, Drupal, Directus, Wagtail]
  issue tracker: [Jira, YouTrack, Redmine, Asana, Trello, Bugzilla, OpenProject, GitHub Issues, GitLab Issues, =Linear, Azure Boards, ClickUp]
  team chat: [=Slack, Microsoft Teams, Mattermost, =Discord, Zulip, Rocket.Chat]
  wiki: [Confluence, =Notion, MediaWiki, BookStack, DokuWiki, XWiki]
  help desk: [Zendesk, Freshdesk, =Intercom, Zammad, Help Scout, ServiceNow]
  CRM: [Salesforce, HubSpot, Pipedrive, Zoho CRM, SugarCRM, Dynamics 365]
  e-signature service: [DocuSign, Adobe Sign, Dropbox Sign, PandaDoc, Yousign, Documenso]
  translation platform: [Crowdin, Lokalise, Transifex, Weblate, Smartling, Tolgee]

# What the choices of a category deal with. A name that is not listed above is a rival where a
# sentence gives it this role, as in "bugs are logged in Acme".
roles:
  database: [(primary|main) (store|datastore|data store)|system of record]
  cache: [caching]
  message broker: [messaging|(message|event) (bus|queue)]
  workflow engine: [workflows|(scheduled|multi step) jobs]
  search engine: ["[full text] search"]
  data warehouse: [warehouse|warehousing]
  object store: [object storage|attachments|photos|photographs]
  identity provider: [idp|single sign on|sso|authentication|identity|logins]
  secrets manager: [secrets|secret~ management]
  container registry: [container images|image registry]
  content delivery network: [cdn|static assets]
  DNS provider: ["dns [zones|records|hosting]"]
  certificate authority: ["[tls] certificates"]
  CI system: [ci|continuous integration]
  metrics system: [metrics]
  log store: [logs|log (storage|aggregation)]
  tracing system: [tracing|traces]
  error tracker: [error tracking|exceptions|crash reports]
  paging service: [paging|on call (alerts|paging)]
  business intelligence tool: [business intelligence|bi]
  product analytics: [usage (analytics|events)]
  feature flag service: [feature flags]
  schema migration tool: [(schema|database) (migrations|changes)]
  browser test tool: [(browser|end to end|e2e) (tests|testing)]
  load test tool: [load (tests|testing)]
  code scanner: [static analysis|code scanning]
  image scanner: [image scanning]
  password hash: [password hashing]
  payment provider: ["[card] payments"]
  email service: [(transactional|outgoing|outbound) (email~|mail)]
  SMS provider: [sms|text messages]
  map provider: [maps|map tiles|geocoding]
  issue tracker: [bugs|issue tracking|backlog]
  help desk: [support (tickets|requests)|helpdesk]
  e-signature service: [(e|electronic) signatures]
  translation platform: [translations]

# Words that may stand before a name. After any other capitalised word, a name that is marked with
# `=` is taken for a part of another name, as in "North Java".
makers:
  - adobe|amazon|apache|apple|cncf|eclipse|github|google|grafana|hashicorp|ibm|microsoft|ms|oracle
  - red hat|salesforce|sonatype|vmware|project|modern|enterprise|managed|corporate|lts|async|api|ha|aws|oss

# Phrases that hold or resemble a name, and are no choice of any category.
homonyms:
  - ^ go (to|through|into|back|ahead|offline|online|beyond|straight|directly|via|out|down|up|over|with)|go live|go [/] no go|on the go|go to market
  - rust (and|or) (corrosion|cracks|leaks)|rust (spot~|stain~|patch~|damage|detection|belt)|(surface|corrosion and|corrosion or) rust
  - mac (address~|layer|filter~|tag~|verification|key~)
  - (maintenance|time|sync|deployment|release|upgrade|change|backup|retention|browser|sliding|rolling|connectivity|batch) windows|windows of
  - node (pool~|group~|affinity|selector~|exporter|failure~|count|local|level|drain~|autoscaler|autoscaling|port|pressure|disk~|id)|(worker|cluster|edge|kubernetes|single|each|per|every|primary|replica|standby|gpu) node
  - (records|document|evidence|bank|physical|paper|archive|glacier|backup|data|credential|password|utility|transformer) vault
  - (amazon|aws) s3 (compatible|compatibility|api|protocol|style|interface|sdk|like)
  - s3 (programming model|compatible|compatibility|api~|protocol|style|interface|sdk|like|client~|semantics|endpoint|gateway)|sse s3|compatible with [the] [amazon|aws] s3|(speak~|implement~|expose~) s3
  - (postgres|postgresql|mysql|mongodb|mongo|redis|kafka) (compatible|wire|style|like)|snowflake (style|id|ids)
  - windows (credential manager|hello|dpapi|certificate store)|safe harbor|swift (response|action|recovery)
  - debian (format|style|package~|packaging|based|installer)|windows (installer|style)
  - exactly once (a|per|every|each) (day|week|month|quarter|year|shift|season|visit)
  - local time (out|outs)
  - cisco ios
  - java (island|sea|plant|site)|ruby (red|laser)
  - (minio|internal|self hosted|on prem|on premises) s3
  # Standards, formats and hosts, which go with any choice.
  - opentelemetry|otel|openid connect|oauth|active directory|docker|helm|git|grafana|alertmanager|markdown|parquet
  - "[amazon|aws] (rds|aurora)|cloud sql|patroni"
