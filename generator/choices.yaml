# Constraints that name a choice from scoring/catalog.yaml. The popular name comes first, and the order
# of topics and names decides what a seed draws. Any name of one topic must work with any name of every
# other, so there is no topic whose choice depends on another's, as a web framework depends on the language.
#
# `forbid` adds rivals that the category lacks. `stand_ins` have other uses too, and are rivals only
# where the words of `scope.inside` give them this job.

- about: backend language
  theme: services
  values:
    names: [Python, Go, Java, Rust, C#, Ruby, PHP]
    category: programming language
    allow: [TypeScript, JavaScript]
  stand_ins: ["(backend|back end|service~|API~|server~) .. {TypeScript|JavaScript}",
    "{TypeScript|JavaScript} (backend|service~|API~|on the server)", "^ {TypeScript}"]
  scope:
    inside: [backend~, back end, service~, API~, server~, server side, worker~, microservice~]
    outside: [frontend, front end, browser, client, web app, single page, SPA, UI, test~, script~,
      infrastructure, IaC, DAG~, notebook~, recipe~, cookbook~]
  says: backend services are written in {value}
  why: Whoever is woken at night has to be able to read the code that woke them.
  trouble: a small service in a language that only its departed author knew began dropping {records}

- about: main database
  theme: storage
  values:
    names: [PostgreSQL, MySQL, MariaDB, SQL Server, CockroachDB, Db2, Firebird, TiDB]
    category: database
  aliases:
    SQL Server: [Microsoft SQL Server]
    CockroachDB: [Cockroach, CRDB]
  stand_ins: [=Oracle]
  scope:
    inside: [database~, datastore, data store, system of record, application data, relational]
    outside: [offline, on device, client, browser]
    required: ignored
    rivals: ignored
  says: application data is stored in {value}
  why: Our two administrators can tune and restore one engine well, or several badly.
  trouble: a restore failed on a database engine that none of the administrators had been trained on

- about: cache
  theme: services
  values:
    names: [Redis, Memcached, Hazelcast, Infinispan, Apache Ignite]
    category: cache
    forbid: [Ehcache, Aerospike, Garnet, NCache]
  aliases:
    Apache Ignite: [Ignite]
    Memcached: [Memcache]
  stand_ins: [Caffeine, Varnish, Couchbase]
  scope:
    inside: [cache~, caching, hot data]
    outside: [queue~, broker~]
  says: anything that needs caching is cached in {value}
  why: There is one cluster, and it is already patched, watched and paid for.
  trouble: a cache that one team had installed for itself served the previous day's {records} all morning

- about: message broker
  theme: services
  values:
    names: [Kafka, RabbitMQ, NATS, ActiveMQ, Pulsar, IBM MQ, RocketMQ, Solace]
    category: message broker
  aliases:
    ActiveMQ: [Artemis]
    RabbitMQ: [Rabbit]
  stand_ins: [Redis]
  scope:
    inside: [broker~, message bus, event bus, messaging, queue~, pub sub, event~]
    outside: [cache~, caching, session~]
    required: ignored
    rivals: ignored
  says: services pass events to each other through {value}
  why: Bridges between different brokers are where events get lost.
  trouble: a home-made bridge between two brokers silently dropped {200-900} {records}

- about: workflow engine
  theme: services
  values:
    names: [Airflow, Temporal, Prefect, Dagster, Camunda]
    category: workflow engine
    forbid: [Conductor, Kestra, Luigi, Windmill, Flowable, n8n, Inngest, Restate, Control-M,
      Durable Functions]
  stand_ins: [Celery, Sidekiq, Hangfire, BullMQ, Quartz, Cadence, cron, CronJob~]
  scope:
    inside: [workflow~, orchestrate~, orchestration, orchestrator,
      (scheduled|multi step|overnight|long running) (job~|process~), scheduler]
  says: scheduled and multi-step jobs run on {value}
  why: We want a single screen that shows what ran overnight and what did not.
  trouble: the month-end job turned out to live in a scheduler on a machine that had been switched off

- about: API gateway
  theme: network
  values:
    names: [Kong, Apigee, Tyk, KrakenD, Gravitee, APISIX]
    category: API gateway
    forbid: [AWS API Gateway, Amazon API Gateway, Azure API Management, APIM, MuleSoft, WSO2,
      Spring Cloud Gateway, Ocelot, Gloo, Zuul, 3scale]
  says: partners reach our APIs through {value}
  why: Their keys and quotas are managed there, and nobody wants a second list.
  trouble: a partner whose contract had ended was found still calling us through a forgotten side door

- about: reverse proxy
  theme: network
  values:
    names: [NGINX, Traefik, HAProxy, Envoy, Caddy]
    category: reverse proxy
    forbid: [Apache HTTP Server, OpenResty, YARP]
  stand_ins: [Kong, Varnish, IIS, ALB, Application Load Balancer, F5]
  scope:
    inside: [proxy, proxies, proxied]
    outside: [gateway, sidecar~, mesh]
    required: ignored
  says: the reverse proxy in front of every application is {value}
  why: The network team reviews each configuration, and reads only one syntax fluently.
  trouble: one misplaced line in an unfamiliar proxy sent every visitor to the staging site

- about: event encoding
  theme: services
  values:
    names: [Protobuf, Avro, MessagePack, CBOR, FlatBuffers]
    category: serialisation format
  aliases:
    Protobuf: [proto3, protobufs]
    MessagePack: [msgpack]
  stand_ins: [JSON, XML, Thrift, BSON]
  scope:
    inside: [event~, encoding, encode~, serialise~, serialize~, serialisation, serialization, wire format,
      message~]
    outside: [log~, API~, REST, response~, gRPC, config~, column~, export~, audit, browser~, token~]
    required: ignored
    rivals: ignored
  says: events on the wire are encoded as {value}
  why: The compatibility checker that guards our schemas understands nothing else.
  trouble: two teams encoded the same date in different ways and {records} arrived a month early

- about: search engine
  theme: storage
  values:
    names: [Elasticsearch, OpenSearch, Solr, Meilisearch, Typesense, Vespa]
    category: search engine
    forbid: [Azure AI Search, Azure Cognitive Search, CloudSearch, Manticore, Sphinx, Coveo]
  stand_ins: [(PostgreSQL|Postgres|MySQL) .. .. (full text|FTS|search), tsvector, Elastic, Lucene]
  scope:
    inside: [search~, full text]
    outside: [log~, logging, trace~]
  says: full-text search is served by {value}
  why: The list of trade abbreviations that makes results useful has been tuned for it over years.
  trouble: a trial search index showed one customer's {records} to another

- about: data warehouse
  theme: reporting
  values:
    names: [Snowflake, BigQuery, Redshift, ClickHouse, Teradata, Vertica]
    category: data warehouse
    forbid: [Synapse, Microsoft Fabric, Firebolt, Greenplum, Exasol, Apache Druid, StarRocks]
  stand_ins: [DuckDB, Athena, (PostgreSQL|Postgres) .. replica]
  scope:
    inside: [warehouse~, warehousing, analytical]
    outside: [time series]
  says: figures for analysis are loaded into {value}
  why: Finance wants one place in which the totals are known to agree.
  trouble: the board was shown two different totals for the same quarter, from two different copies of the data

- about: time-series store
  theme: storage
  values:
    names: [InfluxDB, QuestDB, TDengine, Timestream]
    category: time-series database
    forbid: [kdb, IoTDB, Azure Data Explorer]
  aliases:
    InfluxDB: [Influx]
  stand_ins: [Prometheus, VictoriaMetrics, ClickHouse, Cassandra, Graphite]
  scope:
    inside: [time series, readings, sensor~, equipment]
    outside: [metric~, monitoring, warehouse, database, extension]
    required: ignored
    rivals: ignored
  says: readings from equipment are kept in {value}
  why: The engineers' long-range comparisons only work if all the history is together.
  trouble: a year of equipment readings was thinned to daily averages by a default that nobody had noticed

- about: object store
  theme: storage
  values:
    names: [Amazon S3, MinIO, Ceph, Wasabi, Backblaze B2, SeaweedFS]
    category: object store
    forbid: [Blob Storage, Garage, StorageGRID, Cloudian]
  aliases:
    Backblaze B2: [B2]
  scope:
    inside: [object store~, object storage, attachment~, photo~, photograph~, upload~, file~]
    outside: [Terraform state]
    required: ignored
  says: photographs and attachments go into {value}
  why: It is the only store that our insurers have assessed.
  trouble: a folder of attachments was found in a storage account that was billed to someone's own card

- about: identity provider
  theme: access
  values:
    names: [Auth0, Okta, Keycloak, FusionAuth, Authentik, Zitadel, OneLogin, JumpCloud]
    category: identity provider
  stand_ins: [ADFS, Dex, Shibboleth]
  scope:
    inside: [identity, IdP, sign~ in, log~ in, login, SSO, single sign on, authenticate~, authentication]
  says: everyone signs in through {value}
  why: Leavers are switched off there, and anywhere else they would be missed.
  trouble: a former contractor was able to sign in to a tool that kept its own list of accounts

- about: secrets manager
  theme: access
  values:
    names: [HashiCorp Vault, Doppler, Infisical, CyberArk, Akeyless, Delinea]
    category: secrets manager
    forbid: [Keeper Secrets Manager]
  aliases:
    Delinea: [Thycotic, Secret Server]
  stand_ins: ["(store~|kept|held|live~) (in|as) {Kubernetes Secrets}", "^ {Kubernetes Secrets}",
    =Secrets =Manager]
  scope:
    inside: [secret~, credential~]
  says: credentials for services are held in {value}
  why: When something leaks, we need to be able to replace it everywhere from one place.
  trouble: a production credential turned up in a support bundle that had been sent to a supplier

- about: container registry
  theme: releases
  values:
    names: [Docker Hub, Artifactory, Harbor, Quay, Nexus, Cloudsmith]
    category: container registry
  stand_ins: [GitLab, GitHub, Zot]
  scope:
    inside: [registry, image~]
    outside: [CI, pipeline~, build~, built, Actions, source, repo~]
    required: ignored
    rivals: ignored
  says: container images are pulled from {value}
  why: It is the one source that the production firewall lets through.
  trouble: an image that we depended on was withdrawn by its publisher in the middle of a rollout

- about: content delivery network
  theme: network
  values:
    names: [Cloudflare, Fastly, Akamai, Bunny CDN, KeyCDN]
    category: content delivery network
    forbid: [Azure Front Door, Azure CDN, Cloud CDN, CDN77, Gcore, Edgio]
  aliases:
    Bunny CDN: [bunny.net, BunnyCDN, Bunny]
  scope:
    inside: [CDN, content delivery, static, asset~]
    outside: [DNS, zone~, firewall, WAF, tunnel~, VPN, R2]
  says: static files reach browsers through {value}
  why: The contract has three years to run and we use a fraction of it.
  trouble: an outdated price list stayed visible for a week, as nobody could clear the network that served it

- about: DNS provider
  theme: network
  values:
    names: [Route 53, NS1, PowerDNS, DNSimple, Infoblox, UltraDNS]
    category: DNS provider
    forbid: [Azure DNS, Cloud DNS, DNS Made Easy, ClouDNS, Gandi, GoDaddy, Namecheap]
  aliases:
    Route 53: [Route53]
  stand_ins: [Cloudflare, Akamai, =BIND]
  scope:
    inside: [DNS, zone~, domain~, name server~, nameserver~]
    outside: [CDN, content delivery, static, asset~, WAF]
    required: ignored
    rivals: ignored
  says: our DNS zones are hosted on {value}
  why: Changes there need a second person's approval and can be undone.
  trouble: a zone that had been parked with a marketing agency lapsed and took the sign-in page with it

- about: certificate authority
  theme: network
  values:
    names: [Let's Encrypt, DigiCert, Sectigo, GlobalSign, ZeroSSL]
    category: certificate authority
    forbid: [AWS Certificate Manager, ACM, Entrust, Google Trust Services, Comodo, Buypass, GeoTrust, SSL.com]
  aliases:
    Let's Encrypt: [LetsEncrypt, Lets Encrypt]
  stand_ins: [Cloudflare, GoDaddy]
  scope:
    inside: [certificate~, cert~, CA]
    outside: [CDN, DNS, static]
    required: ignored
    rivals: ignored
  says: certificates are issued by {value}
  why: Our largest customer's firewall has been set up to trust that issuer and is slow to change.
  trouble: a certificate from a different issuer was refused by the older terminals at {3-9} {sites}

- about: VPN
  theme: network
  values:
    names: [WireGuard, OpenVPN, ZeroTier, strongSwan, Twingate]
    category: VPN
    forbid: [AnyConnect, GlobalProtect, FortiClient, AWS Client VPN, Azure VPN, Zscaler, NetBird, NordLayer,
      Pritunl, Cloudflare Access, Cloudflare WARP, Cloudflare Zero Trust, Headscale]
  stand_ins: [Teleport]
  scope:
    inside: [VPN, remote access, production access]
  says: engineers reach production over {value}
  why: Each further way in is another one to patch and to explain to the auditors.
  trouble: a tunnel that had been opened for one afternoon's debugging was found still open a year later

- about: infrastructure-as-code tool
  theme: hosting
  values:
    names: [Terraform, Pulumi, OpenTofu, Crossplane]
    category: infrastructure as code
    forbid: [CDK, ARM templates]
  aliases:
    OpenTofu: [Tofu]
  stand_ins: [Ansible]
  scope:
    inside: [infrastructure, IaC]
    outside: [configuration, configure~, fork]
    required: ignored
  says: infrastructure is declared in {value}
  why: Two tools that both believe they own a network will take turns to undo each other.
  trouble: two provisioning tools disagreed about a subnet and one of them deleted it

- about: configuration management
  theme: hosting
  values:
    names: [Ansible, Puppet, Chef, SaltStack, CFEngine]
    category: configuration management
    forbid: [PowerShell DSC, Rudder]
  aliases:
    SaltStack: [Salt Stack, Salt Project, Salt states]
  stand_ins: [NixOS, cloud init, Systems Manager, Helm, Kustomize, Consul, AppConfig, Spring Cloud Config]
  scope:
    inside: [(configuration|config) management, server~ .. configured]
    outside: [deploy~, deployment~, release~]
    required: ignored
    rivals: ignored
  says: servers are configured with {value}
  why: The hardening baseline is written for it, and we will not keep a translation.
  trouble: a server that had been set up with someone's private scripts could not be rebuilt after its disk failed

- about: CI system
  theme: code
  values:
    names: [GitHub Actions, GitLab CI, Jenkins, CircleCI, Buildkite, TeamCity, Tekton]
    category: CI system
    forbid: [Bitbucket Pipelines, CodeBuild, Cloud Build, Bamboo, Drone CI, Concourse, Semaphore CI]
  aliases:
    CircleCI: [Circle CI]
    GitLab CI: [GitLab pipelines, GitLab runners]
  stand_ins: [Azure DevOps, CodePipeline, Drone, Harness]
  scope:
    inside: [CI, continuous integration, build~, pipeline~]
    outside: [deploy~, deployment~, backlog, issue~]
    required: ignored
    rivals: ignored
  says: builds and tests run on {value}
  why: Only its runners hold the key that signs a release.
  trouble: a build from an unofficial pipeline reached customers with its tests switched off

- about: deployment tool
  theme: releases
  values:
    names: [Argo CD, Flux CD, Spinnaker, Octopus Deploy, GoCD]
    category: deployment tool
    forbid: [CodeDeploy, Cloud Deploy, Argo Rollouts, Capistrano]
  aliases:
    Octopus Deploy: [Octopus]
  stand_ins: [=Harness, Helm, Jenkins, GitHub Actions, Ansible]
  scope:
    inside: [deployment tool~, ^ deployment~ $, deploy~ (by|with|through|via|using),
      roll~ out (by|with|through|via|using), GitOps]
    outside: [CI, build~, chart~, test~, configuration, package~]
    required: ignored
    rivals: ignored
  says: releases are rolled out by {value}
  why: Its history is the evidence that we hand over for change control.
  trouble: nobody could say which version was live, because three people had each deployed in their own way

- about: metrics system
  theme: monitoring
  values:
    names: [Prometheus, Datadog, New Relic, Zabbix, Dynatrace, Graphite]
    category: metrics system
    forbid: [Mimir, Thanos, Nagios, Icinga, AppDynamics, Netdata]
  aliases:
    New Relic: [NewRelic]
  stand_ins: [CloudWatch, Azure Monitor, InfluxDB, SigNoz, Grafana Cloud, Splunk]
  scope:
    inside: [metric~, monitoring]
    outside: [trace~, tracing, span~, APM, log~, logging, error~, exception~, crash~, time series, readings]
  says: metrics are collected in {value}
  why: The night desk watches one wall of graphs and cannot be asked to watch two.
  trouble: a disk filled up in plain view of a dashboard that only its author ever opened

- about: log store
  theme: monitoring
  values:
    names: [Loki, Splunk, Graylog, Sumo Logic, Papertrail, Loggly]
    category: log store
    forbid: [ELK, EFK, Logz.io, Better Stack, Log Analytics, Cloud Logging, VictoriaLogs, Coralogix, Mezmo]
  aliases:
    Sumo Logic: [SumoLogic]
  stand_ins: [Elasticsearch, OpenSearch, Elastic, Kibana, Datadog, New Relic, CloudWatch, ClickHouse,
    Dynatrace, SigNoz]
  scope:
    inside: [log~, logging, (metrics|traces) and logs]
    outside: [metric~, monitoring, trace~, tracing, span~, APM, error~, exception~, crash~, search engine,
      full text, audit, warehouse]
    required: ignored
    rivals: ignored
  says: logs are searched in {value}
  why: An investigation should not begin with finding out where the evidence is.
  trouble: tracing one lost {record} meant reading files on eleven machines by hand

- about: log shipper
  theme: monitoring
  values:
    names: [Fluent Bit, Fluentd, Logstash, Filebeat, rsyslog]
    category: log shipper
    forbid: [Grafana Alloy, Grafana Agent, syslog-ng, NXLog, Universal Forwarder, Elastic Agent]
  stand_ins: [=Vector, =Alloy, (OpenTelemetry|OTel) Collector, (Datadog|CloudWatch) Agent]
  scope:
    inside: [log~, shipper, forwarder]
    outside: [metric~, monitoring, trace~, tracing, span~, APM, error~, exception~, crash~]
    required: ignored
    rivals: ignored
  says: log lines leave each machine through {value}
  why: The filters that mask personal details are written for that agent.
  trouble: customers' phone numbers were forwarded unmasked by an agent that lacked our filters

- about: tracing system
  theme: monitoring
  values:
    names: [Jaeger, Zipkin, Honeycomb, Lightstep, SigNoz]
    category: tracing system
    forbid: [X-Ray, Cloud Trace, Elastic APM, SkyWalking, Uptrace]
  aliases:
    Lightstep: [ServiceNow Cloud Observability]
  stand_ins: [Datadog, New Relic, Dynatrace, Application Insights, Sentry]
  scope:
    inside: [trace~, tracing, span~, APM, (metrics|logs) and (traces|tracing)]
    outside: [metric~, monitoring, log~, logging, error~, exception~, crash~, stack trace~]
    required: ignored
    rivals: ignored
  says: distributed traces are sent to {value}
  why: A trace that stops at a team's boundary tells us nothing.
  trouble: four teams each proved that a slow page was not their fault, using four different tools

- about: error tracker
  theme: monitoring
  values:
    names: [Sentry, Rollbar, Bugsnag, Raygun, Honeybadger, Airbrake]
    category: error tracker
    forbid: [Crashlytics, TrackJS, AppSignal]
  stand_ins: [Datadog, New Relic, Application Insights, Dynatrace]
  scope:
    inside: [error track~, exception~, crash~, errors]
    outside: [metric~, monitoring, trace~, tracing, span~, APM, log~, logging, error rate~]
    required: ignored
    rivals: ignored
  says: unhandled exceptions are reported to {value}
  why: Stack traces can hold personal data, and that supplier has signed our terms.
  trouble: a crash on the save button went unseen, because its reports were going to a trial account that had expired

- about: paging service
  theme: support
  values:
    names: [PagerDuty, Opsgenie, VictorOps, Squadcast, xMatters, Zenduty]
    category: paging service
    forbid: [Grafana OnCall, incident.io, FireHydrant, Rootly, iLert, PagerTree]
  aliases:
    VictorOps: [Splunk On-Call]
    Opsgenie: [Ops Genie]
    PagerDuty: [Pager Duty]
  says: whoever is on call is paged by {value}
  why: Payroll works out the standby allowance from its schedule.
  trouble: an overnight alarm went to the phone of someone who was on a walking holiday

- about: business intelligence tool
  theme: reporting
  values:
    names: [Tableau, Power BI, Looker, Metabase, Apache Superset, Redash, Qlik]
    category: business intelligence tool
    forbid: [QuickSight, Sisense, Domo, ThoughtSpot, MicroStrategy, Cognos, Lightdash, Sigma Computing]
  aliases:
    Apache Superset: [Superset]
    Power BI: [PowerBI]
    Qlik: [QlikView, QlikSense]
  stand_ins: [Grafana]
  scope:
    inside: [BI, business intelligence, management report~]
    outside: [metric~, monitoring, log~, operational]
    required: ignored
    rivals: ignored
  says: management reports are built in {value}
  why: Some {40-90} managers have been trained on it and will not be trained again.
  trouble: a report that the directors relied on vanished along with its author's personal licence

- about: product analytics
  theme: reporting
  values:
    names: [Google Analytics, Mixpanel, Amplitude, PostHog, Matomo, Pendo]
    category: product analytics
    forbid: [Adobe Analytics, FullStory, Hotjar, Countly, Umami, Plausible Analytics, Snowplow]
  aliases:
    Google Analytics: [GA4]
    Matomo: [Piwik]
  stand_ins: [=Plausible, =Heap, =Fathom]
  scope:
    inside: [product analytics, usage, analytics]
    outside: [flag~]
    required: ignored
    rivals: ignored
  says: use of the screens is measured with {value}
  why: It is the one named in the privacy notice that the staff council agreed to.
  trouble: a tracking script that nobody had approved was caught recording what {users} typed

- about: feature flag service
  theme: releases
  values:
    names: [LaunchDarkly, Unleash, Flagsmith, GrowthBook, ConfigCat, Statsig]
    category: feature flag service
    forbid: [Split.io, Optimizely, Flipt, DevCycle, Flipper]
  aliases:
    LaunchDarkly: [Launch Darkly]
  stand_ins: [PostHog, AppConfig, App Configuration, =Split]
  scope:
    inside: [flag~, toggle~]
    outside: [analytics, usage]
    required: ignored
    rivals: ignored
  says: feature flags are managed in {value}
  why: The service desk has been shown how to turn things off there without waking a developer.
  trouble: a half-built screen appeared for everyone, and the switch to hide it could not be found

- about: front-end framework
  theme: screens
  values:
    names: [React, Vue, Angular, Svelte, SolidJS, Ember.js]
    category: front-end framework
    forbid: [Blazor, Qwik, Alpine.js, Hotwire]
  aliases:
    Ember.js: [Ember, EmberJS]
    SolidJS: [Solid.js, SolidStart]
    Svelte: [SvelteKit]
    Vue: [Nuxt]
    React: [Next.js]
  says: the web client is built with {value}
  why: Our accessible components exist for that framework and took two years to get right.
  trouble: a one-off portal in a fashionable framework failed its accessibility audit on {20-45} counts

- about: CSS framework
  theme: screens
  values:
    names: [Tailwind, Bootstrap, Bulma, UnoCSS]
    category: CSS framework
    forbid: [MUI, Ant Design, Vuetify, Angular Material, Materialize, Semantic UI, Pico CSS, Mantine,
      Zurb Foundation]
  aliases:
    Tailwind: [TailwindCSS]
    UnoCSS: [Uno CSS]
  says: pages are styled with {value}
  why: The brand colours and the high-contrast theme are published for it.
  trouble: two style libraries on one page hid the confirm button behind the footer

- about: schema migration tool
  theme: records
  values:
    names: [Flyway, Liquibase, Sqitch, dbmate, Bytebase]
    category: schema migration tool
    forbid: [golang-migrate, Prisma Migrate, DbUp, FluentMigrator, Phinx, pgroll, Skeema]
  stand_ins: [=Atlas, Goose, Django, Rails, Active Record, ActiveRecord, EF Core, Entity Framework, Prisma,
    Knex]
  scope:
    inside: [migration~, schema change~]
    outside: [backend, ORM]
    required: ignored
    rivals: ignored
  says: changes to the schema are applied with {value}
  why: The administrators rehearse each change from its history table.
  trouble: a column was dropped twice, by two tools that each kept their own record of what had been done

- about: backup tool
  theme: records
  values:
    names: [Velero, restic, BorgBackup, Veeam, Bacula, Kopia, Commvault]
    category: backup tool
    forbid: [pgBackRest, WAL-G, Barman, AWS Backup, Azure Backup, XtraBackup, Rubrik, Cohesity, Duplicati,
      Duplicity, NetBackup, Acronis, Kasten]
  aliases:
    BorgBackup: [Borg, borgmatic]
  stand_ins: [pg_dump, mysqldump, rsync, RDS snapshot~]
  scope:
    inside: [backup~, back~ up]
  says: backups are taken with {value}
  why: The recovery drill is written around it, step by step.
  trouble: a team's own nightly copies turned out to have been empty files since the spring

- about: browser test tool
  theme: code
  values:
    names: [Playwright, Cypress, Selenium, WebdriverIO, TestCafe]
    category: browser test tool
    forbid: [Nightwatch, Capybara, Katalon, Robot Framework, Protractor]
  aliases:
    WebdriverIO: [WDIO, Webdriver.io]
  scope:
    inside: [browser test~, end to end, E2E, UI test~]
    outside: [PDF~]
    required: ignored
  says: end-to-end tests are written for {value}
  why: The testers move between products and should not have to start again each time.
  trouble: a suite that the testers could not run stayed red for so long that a real fault slipped past

- about: load test tool
  theme: code
  values:
    names: [k6, JMeter, Gatling, Locust, Artillery]
    category: load test tool
    forbid: [LoadRunner, NeoLoad, BlazeMeter, Tsung, NBomber, wrk, Azure Load Testing]
  says: load tests are run with {value}
  why: Results are only comparable from year to year if the tool stays the same.
  trouble: a release passed a home-made load test and fell over at ten past eight on its first morning

- about: static analysis
  theme: assurance
  values:
    names: [SonarQube, Semgrep, CodeQL, Checkmarx, Veracode, Coverity]
    category: code scanner
    forbid: [Snyk Code, Fortify, Codacy, DeepSource, Code Climate, Qodana, Klocwork]
  aliases:
    SonarQube: [SonarCloud, Sonar]
  stand_ins: [Snyk, ESLint, Ruff, Bandit, golangci lint, SpotBugs, Pylint, RuboCop, PHPStan, Clippy]
  scope:
    inside: [static analysis, SAST, source code, code scan~]
    outside: [image~, container~, dependency, dependencies, lint~, linter~, format~]
    required: ignored
    rivals: ignored
  says: source code is scanned with {value}
  why: The certification body accepts its reports as they come.
  trouble: an outside tester found an injection flaw that a team's own choice of scanner had passed

- about: image scanner
  theme: assurance
  values:
    names: [Trivy, Snyk, Grype, Clair, Anchore]
    category: image scanner
    forbid: [Aqua Security, Prisma Cloud, Twistlock, Amazon Inspector, JFrog Xray, Sysdig, Wiz,
      Defender for Containers, Defender for Cloud]
  scope:
    inside: [image~, container~]
    outside: [static analysis, SAST, source code, Snyk Code, dependency, dependencies]
  says: images are checked for known flaws by {value}
  why: Accepted risks are recorded in its format, with a name against each.
  trouble: answering a customer's question about one vulnerable library took us nine days

- about: authorisation engine
  theme: access
  values:
    names: [Open Policy Agent, Casbin, OpenFGA, SpiceDB, Cerbos]
    category: policy engine
    forbid: [Oso, Permit.io, Permify, Ory Keto, Verified Permissions, Aserto]
  aliases:
    SpiceDB: [AuthZed]
    Open Policy Agent: [Rego]
  stand_ins: [=Cedar, Keycloak Authorization Services, Spring Security, Pundit]
  scope:
    inside: [authorisation, authorization, permission~, access control, policy engine]
    outside: [admission, cluster~, Kubernetes]
    required: ignored
  says: permissions are decided by {value}
  why: An auditor must be able to ask who can see what and get a single answer.
  trouble: a check that had been copied into two services was fixed in only one of them

- about: password hashing
  theme: access
  values:
    names: [Argon2, bcrypt, scrypt, PBKDF2, yescrypt]
    category: password hash
  aliases:
    Argon2: [Argon2i, Argon2d]
  says: any password that we store is hashed with {value}
  why: That is what we have declared in our customers' security questionnaires.
  trouble: an old table of weakly protected passwords was found on a test server

- about: payment provider
  theme: customers
  values:
    names: [Stripe, Adyen, Braintree, Mollie, Worldpay, PayPal]
    category: payment provider
    forbid: [Checkout.com, Opayo, Sage Pay, SumUp, Authorize.net, Barclaycard, Elavon, Global Payments,
      Klarna]
  stand_ins: [=Square, =Paddle]
  scope:
    inside: [payment~, card~]
    outside: [direct debit~]
    required: ignored
  says: card payments are taken through {value}
  why: Accounts can reconcile that provider's statements without retyping them.
  trouble: refunds from a second merchant account were paid out twice

- about: email service
  theme: customers
  values:
    names: [SendGrid, Mailgun, Postmark, SparkPost, Mailjet, Brevo]
    category: email service
    forbid: [SES, Mandrill, Mailchimp, MailerSend, SMTP2GO, Postfix]
  aliases:
    Brevo: [Sendinblue]
  stand_ins: [=Resend, Azure Communication Services, Microsoft 365, Exchange Online]
  scope:
    inside: [email~, e mail~, mail]
    outside: [SMS, text~]
    required: ignored
    rivals: ignored
  says: email to customers is sent through {value}
  why: Our reputation as a sender was built there and does not travel.
  trouble: a week of confirmations from a new sender went straight into customers' junk folders

- about: SMS provider
  theme: customers
  values:
    names: [Twilio, Vonage, MessageBird, Plivo, Sinch, Telnyx]
    category: SMS provider
    forbid: [Infobip, Clickatell, ClickSend, Esendex, Textlocal]
  aliases:
    Vonage: [Nexmo]
    MessageBird: [Message Bird]
  stand_ins: ["[Amazon|AWS] SNS", Pinpoint, Azure Communication Services, =Bird]
  scope:
    inside: [SMS, text~]
    outside: [Twilio SendGrid, event~]
    required: ignored
  says: text messages are sent through {value}
  why: The list of people who have asked us to stop is kept there.
  trouble: customers who had opted out were texted at five in the morning from a second account

- about: map provider
  theme: screens
  values:
    names: [Google Maps, Mapbox, ArcGIS, TomTom]
    category: map provider
    forbid: [HERE Maps, HERE Technologies, Azure Maps, Bing Maps, Apple Maps, Ordnance Survey, OS Maps, OSM]
  aliases:
    ArcGIS: [Esri]
  says: maps are drawn from {value}
  why: Its licence lets us print a map on the paperwork, which the others' did not.
  trouble: a free map placed the {town} {site} on the wrong side of the river and a delivery followed it

- about: issue tracker
  theme: code
  values:
    names: [Jira, YouTrack, Redmine, Asana, Bugzilla, OpenProject]
    category: issue tracker
    forbid: [GitHub Projects, Monday.com, Basecamp, Taiga, Pivotal Tracker, MantisBT]
  stand_ins: [=Shortcut, Azure DevOps, =Notion]
  scope:
    inside: [issue~, tracker, backlog, bug~, defect~, track~]
    outside: [Jira Service (Management|Desk)]
    required: ignored
  says: defects and planned work are tracked in {value}
  why: Each change has to be traceable to a request, years afterwards.
  trouble: a known fault was shipped because it had been noted on a board that the release manager could not see

- about: help desk system
  theme: support
  values:
    names: [Zendesk, Freshdesk, Intercom, Zammad, Help Scout, ServiceNow]
    category: help desk
    forbid: [Jira Service Management, Jira Service Desk, Freshservice, Zoho Desk, Service Cloud, osTicket,
      TOPdesk, HaloITSM, OTRS]
  aliases:
    Help Scout: [HelpScout]
    ServiceNow: [Service Now]
  says: requests for help from inside the product open a ticket in {value}
  why: Anything that arrives by another route is invisible to the people who answer.
  trouble: a feedback button was found to have been posting to a mailbox that nobody read

- about: e-signature service
  theme: customers
  values:
    names: [DocuSign, Adobe Sign, Dropbox Sign, PandaDoc, Yousign]
    category: e-signature service
    forbid: [SignNow, Signable, OneSpan, Zoho Sign, DocuSeal, BoldSign, Scrive]
  aliases:
    Adobe Sign: [Acrobat Sign, EchoSign]
    Dropbox Sign: [HelloSign]
  says: customers sign documents through {value}
  why: Our solicitors have tested its evidence in court and do not care to test another's.
  trouble: a customer disputed a signature and we had nothing to show but a picture of it

- about: translation platform
  theme: screens
  values:
    names: [Crowdin, Lokalise, Transifex, Weblate, Smartling, Tolgee]
    category: translation platform
    forbid: [POEditor, Locize, Localazy, Phrase Strings, Phrase TMS, memoQ, Trados, Pontoon]
  stand_ins: [=Phrase, DeepL, Google Translate]
  scope:
    inside: [translation~, translate~, localisation, localization]
  says: screen text is translated in {value}
  why: The agency's glossary of our trade terms lives there.
  trouble: a spreadsheet of translations was pasted in one row out and every button said the wrong thing
