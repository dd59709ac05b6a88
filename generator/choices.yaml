# Constraints that name a choice from scoring/catalog.yaml. The popular name comes first.
# Any name of one topic must work with any name of every other, so there is no topic whose choice
# depends on another's, as a web framework depends on the language.

- about: backend language
  theme: services
  values:
    names: [Python, Go, Java, Rust, C#, Ruby, PHP]
    category: programming language
    allow: [TypeScript, JavaScript]
  scope:
    inside: [backend, back end, service, services, API, server, workers]
    outside: [frontend, front end, front-end, browser, test, tests, script, scripts, infrastructure]
  says: backend services are written in {value}
  why: Whoever is woken at night has to be able to read the code that woke them.
  trouble: a small service in a language that only its departed author knew began dropping {records}

- about: main database
  theme: storage
  values: {names: [PostgreSQL, MySQL, MariaDB, SQL Server, CockroachDB, Db2, Firebird, TiDB], category: database}
  says: application data is stored in {value}
  why: Our two administrators can tune and restore one engine well, or several badly.
  trouble: a restore failed on a database engine that none of the administrators had been trained on

- about: cache
  theme: services
  values:
    names: [Redis, Memcached, Hazelcast, Infinispan, Apache Ignite]
    category: cache
  scope: {inside: [cache~], outside: [queue~, broker~]}
  says: anything that needs caching is cached in {value}
  why: There is one cluster, and it is already patched, watched and paid for.
  trouble: a cache that one team had installed for itself served the previous day's {records} all morning

- about: message broker
  theme: services
  values: {names: [Kafka, RabbitMQ, NATS, ActiveMQ, Pulsar, IBM MQ, RocketMQ, Solace], category: message broker}
  says: services pass events to each other through {value}
  why: Bridges between different brokers are where events get lost.
  trouble: a home-made bridge between two brokers silently dropped {200-900} {records}

- about: workflow engine
  theme: services
  values: {names: [Airflow, Temporal, Prefect, Dagster, Camunda], category: workflow engine}
  says: scheduled and multi-step jobs run on {value}
  why: We want a single screen that shows what ran overnight and what did not.
  trouble: the month-end job turned out to live in a scheduler on a machine that had been switched off

- about: API gateway
  theme: network
  values: {names: [Kong, Apigee, Tyk, KrakenD, Gravitee, APISIX], category: API gateway}
  says: partners reach our APIs through {value}
  why: Their keys and quotas are managed there, and nobody wants a second list.
  trouble: a partner whose contract had ended was found still calling us through a forgotten side door

- about: reverse proxy
  theme: network
  values: {names: [NGINX, Traefik, HAProxy, Envoy, Caddy], category: reverse proxy}
  says: the reverse proxy in front of every application is {value}
  why: The network team reviews each configuration, and reads only one syntax fluently.
  trouble: one misplaced line in an unfamiliar proxy sent every visitor to the staging site

- about: event encoding
  theme: services
  values: {names: [Protobuf, Avro, MessagePack, CBOR, FlatBuffers], category: serialisation format}
  says: events on the wire are encoded as {value}
  why: The compatibility checker that guards our schemas understands nothing else.
  trouble: two teams encoded the same date in different ways and {records} arrived a month early

- about: search engine
  theme: storage
  values: {names: [Elasticsearch, OpenSearch, Solr, Meilisearch, Typesense, Vespa], category: search engine}
  says: full-text search is served by {value}
  why: The list of trade abbreviations that makes results useful has been tuned for it over years.
  trouble: a trial search index showed one customer's {records} to another

- about: data warehouse
  theme: reporting
  values: {names: [Snowflake, BigQuery, Redshift, ClickHouse, Teradata, Vertica], category: data warehouse}
  says: figures for analysis are loaded into {value}
  why: Finance wants one place in which the totals are known to agree.
  trouble: the board was shown two different totals for the same quarter, from two different copies of the data

- about: time-series store
  theme: storage
  values: {names: [InfluxDB, QuestDB, TDengine, Timestream], category: time-series database}
  says: readings from equipment are kept in {value}
  why: The engineers' long-range comparisons only work if all the history is together.
  trouble: a year of equipment readings was thinned to daily averages by a default that nobody had noticed

- about: object store
  theme: storage
  values: {names: [Amazon S3, MinIO, Ceph, Wasabi, Backblaze B2, SeaweedFS], category: object store}
  says: photographs and attachments go into {value}
  why: It is the only store that our insurers have assessed.
  trouble: a folder of attachments was found in a storage account that was billed to someone's own card

- about: identity provider
  theme: access
  values: {names: [Auth0, Okta, Keycloak, FusionAuth, Authentik, Zitadel, OneLogin, JumpCloud], category: identity provider}
  says: everyone signs in through {value}
  why: Leavers are switched off there, and anywhere else they would be missed.
  trouble: a former contractor was able to sign in to a tool that kept its own list of accounts

- about: secrets manager
  theme: access
  values: {names: [HashiCorp Vault, Doppler, Infisical, CyberArk, Akeyless, Delinea], category: secrets manager}
  says: credentials for services are held in {value}
  why: When something leaks, we need to be able to replace it everywhere from one place.
  trouble: a production credential turned up in a support bundle that had been sent to a supplier

- about: container registry
  theme: releases
  values: {names: [Docker Hub, Artifactory, Harbor, Quay, Nexus, Cloudsmith], category: container registry}
  says: container images are pulled from {value}
  why: It is the one source that the production firewall lets through.
  trouble: an image that we depended on was withdrawn by its publisher in the middle of a rollout

- about: content delivery network
  theme: network
  values:
    names: [Cloudflare, Fastly, Akamai, Bunny CDN, KeyCDN]
    category: content delivery network
  scope: {inside: [CDN, content delivery, static], outside: [DNS, firewall, WAF]}
  says: static files reach browsers through {value}
  why: The contract has three years to run and we use a fraction of it.
  trouble: an outdated price list stayed visible for a week, as nobody could clear the network that served it

- about: DNS provider
  theme: network
  values: {names: [Route 53, NS1, PowerDNS, DNSimple, Infoblox, UltraDNS], category: DNS provider}
  says: our DNS zones are hosted on {value}
  why: Changes there need a second person's approval and can be undone.
  trouble: a zone that had been parked with a marketing agency lapsed and took the sign-in page with it

- about: certificate authority
  theme: network
  values: {names: [Let's Encrypt, DigiCert, Sectigo, GlobalSign, ZeroSSL], category: certificate authority}
  says: certificates are issued by {value}
  why: Our largest customer's firewall has been set up to trust that issuer and is slow to change.
  trouble: a certificate from a different issuer was refused by the older terminals at {3-9} {sites}

- about: VPN
  theme: network
  values: {names: [WireGuard, OpenVPN, ZeroTier, strongSwan, Twingate], category: VPN}
  says: engineers reach production over {value}
  why: Each further way in is another one to patch and to explain to the auditors.
  trouble: a tunnel that had been opened for one afternoon's debugging was found still open a year later

- about: infrastructure-as-code tool
  theme: hosting
  values: {names: [Terraform, Pulumi, OpenTofu, Crossplane], category: infrastructure as code}
  says: infrastructure is declared in {value}
  why: Two tools that both believe they own a network will take turns to undo each other.
  trouble: two provisioning tools disagreed about a subnet and one of them deleted it

- about: configuration management
  theme: hosting
  values: {names: [Ansible, Puppet, Chef, SaltStack, CFEngine], category: configuration management}
  says: servers are configured with {value}
  why: The hardening baseline is written for it, and we will not keep a translation.
  trouble: a server that had been set up with someone's private scripts could not be rebuilt after its disk failed

- about: CI system
  theme: code
  values: {names: [GitHub Actions, GitLab CI, Jenkins, CircleCI, Buildkite, TeamCity, Tekton], category: CI system}
  says: builds and tests run on {value}
  why: Only its runners hold the key that signs a release.
  trouble: a build from an unofficial pipeline reached customers with its tests switched off

- about: deployment tool
  theme: releases
  values: {names: [Argo CD, Flux CD, Spinnaker, Octopus Deploy, GoCD], category: deployment tool}
  says: releases are rolled out by {value}
  why: Its history is the evidence that we hand over for change control.
  trouble: nobody could say which version was live, because three people had each deployed in their own way

- about: metrics system
  theme: monitoring
  values:
    names: [Prometheus, Datadog, New Relic, Zabbix, Dynatrace, Graphite]
    category: metrics system
  scope: {inside: [metrics], outside: [tracing, traces, APM, logs, log, errors]}
  says: metrics are collected in {value}
  why: The night desk watches one wall of graphs and cannot be asked to watch two.
  trouble: a disk filled up in plain view of a dashboard that only its author ever opened

- about: log store
  theme: monitoring
  values: {names: [Loki, Splunk, Graylog, Sumo Logic, Papertrail, Loggly], category: log store}
  says: logs are searched in {value}
  why: An investigation should not begin with finding out where the evidence is.
  trouble: tracing one lost {record} meant reading files on eleven machines by hand

- about: log shipper
  theme: monitoring
  values: {names: [Fluent Bit, Fluentd, Logstash, Filebeat, rsyslog], category: log shipper}
  says: log lines leave each machine through {value}
  why: The filters that mask personal details are written for that agent.
  trouble: customers' phone numbers were forwarded unmasked by an agent that lacked our filters

- about: tracing system
  theme: monitoring
  values: {names: [Jaeger, Zipkin, Honeycomb, Lightstep, SigNoz], category: tracing system}
  says: distributed traces are sent to {value}
  why: A trace that stops at a team's boundary tells us nothing.
  trouble: four teams each proved that a slow page was not their fault, using four different tools

- about: error tracker
  theme: monitoring
  values: {names: [Sentry, Rollbar, Bugsnag, Raygun, Honeybadger, Airbrake], category: error tracker}
  says: unhandled exceptions are reported to {value}
  why: Stack traces can hold personal data, and that supplier has signed our terms.
  trouble: a crash on the save button went unseen, because its reports were going to a trial account that had expired

- about: paging service
  theme: support
  values: {names: [PagerDuty, Opsgenie, VictorOps, Squadcast, xMatters, Zenduty], category: paging service}
  says: whoever is on call is paged by {value}
  why: Payroll works out the standby allowance from its schedule.
  trouble: an overnight alarm went to the phone of someone who was on a walking holiday

- about: business intelligence tool
  theme: reporting
  values: {names: [Tableau, Power BI, Looker, Metabase, Apache Superset, Redash, Qlik], category: business intelligence tool}
  says: management reports are built in {value}
  why: Some {40-90} managers have been trained on it and will not be trained again.
  trouble: a report that the directors relied on vanished along with its author's personal licence

- about: product analytics
  theme: reporting
  values: {names: [Google Analytics, Mixpanel, Amplitude, PostHog, Matomo, Pendo], category: product analytics}
  says: use of the screens is measured with {value}
  why: It is the one named in the privacy notice that the staff council agreed to.
  trouble: a tracking script that nobody had approved was caught recording what {users} typed

- about: feature flag service
  theme: releases
  values: {names: [LaunchDarkly, Unleash, Flagsmith, GrowthBook, ConfigCat, Statsig], category: feature flag service}
  says: feature flags are managed in {value}
  why: The service desk has been shown how to turn things off there without waking a developer.
  trouble: a half-built screen appeared for everyone, and the switch to hide it could not be found

- about: front-end framework
  theme: screens
  values: {names: [React, Vue, Angular, Svelte, SolidJS, Ember.js], category: front-end framework}
  says: the web client is built with {value}
  why: Our accessible components exist for that framework and took two years to get right.
  trouble: a one-off portal in a fashionable framework failed its accessibility audit on {20-45} counts

- about: CSS framework
  theme: screens
  values: {names: [Tailwind, Bootstrap, Bulma, UnoCSS], category: CSS framework}
  says: pages are styled with {value}
  why: The brand colours and the high-contrast theme are published for it.
  trouble: two style libraries on one page hid the confirm button behind the footer

- about: schema migration tool
  theme: records
  values: {names: [Flyway, Liquibase, Sqitch, dbmate, Bytebase], category: schema migration tool}
  says: changes to the schema are applied with {value}
  why: The administrators rehearse each change from its history table.
  trouble: a column was dropped twice, by two tools that each kept their own record of what had been done

- about: backup tool
  theme: records
  values: {names: [Velero, restic, BorgBackup, Veeam, Bacula, Kopia, Commvault], category: backup tool}
  says: backups are taken with {value}
  why: The recovery drill is written around it, step by step.
  trouble: a team's own nightly copies turned out to have been empty files since the spring

- about: browser test tool
  theme: code
  values: {names: [Playwright, Cypress, Selenium, WebdriverIO, TestCafe], category: browser test tool}
  says: end-to-end tests are written for {value}
  why: The testers move between products and should not have to start again each time.
  trouble: a suite that the testers could not run stayed red for so long that a real fault slipped past

- about: load test tool
  theme: code
  values: {names: [k6, JMeter, Gatling, Locust, Artillery], category: load test tool}
  says: load tests are run with {value}
  why: Results are only comparable from year to year if the tool stays the same.
  trouble: a release passed a home-made load test and fell over at ten past eight on its first morning

- about: static analysis
  theme: assurance
  values: {names: [SonarQube, Semgrep, CodeQL, Checkmarx, Veracode, Coverity], category: code scanner}
  says: source code is scanned with {value}
  why: The certification body accepts its reports as they come.
  trouble: an outside tester found an injection flaw that a team's own choice of scanner had passed

- about: image scanner
  theme: assurance
  values:
    names: [Trivy, Snyk, Grype, Clair, Anchore]
    category: image scanner
  scope: {inside: [image, images, container], outside: [static analysis, SAST, source code]}
  says: images are checked for known flaws by {value}
  why: Accepted risks are recorded in its format, with a name against each.
  trouble: answering a customer's question about one vulnerable library took us nine days

- about: authorisation engine
  theme: access
  values: {names: [Open Policy Agent, Casbin, OpenFGA, SpiceDB, Cerbos], category: policy engine}
  says: permissions are decided by {value}
  why: An auditor must be able to ask who can see what and get a single answer.
  trouble: a check that had been copied into two services was fixed in only one of them

- about: password hashing
  theme: access
  values: {names: [Argon2, bcrypt, scrypt, PBKDF2, yescrypt], category: password hash}
  says: any password that we store is hashed with {value}
  why: That is what we have declared in our customers' security questionnaires.
  trouble: an old table of weakly protected passwords was found on a test server

- about: payment provider
  theme: customers
  values: {names: [Stripe, Adyen, Braintree, Mollie, Worldpay, PayPal], category: payment provider}
  says: card payments are taken through {value}
  why: Accounts can reconcile that provider's statements without retyping them.
  trouble: refunds from a second merchant account were paid out twice

- about: email service
  theme: customers
  values: {names: [SendGrid, Mailgun, Postmark, SparkPost, Mailjet, Brevo], category: email service}
  says: email to customers is sent through {value}
  why: Our reputation as a sender was built there and does not travel.
  trouble: a week of confirmations from a new sender went straight into customers' junk folders

- about: SMS provider
  theme: customers
  values: {names: [Twilio, Vonage, MessageBird, Plivo, Sinch, Telnyx], category: SMS provider}
  says: text messages are sent through {value}
  why: The list of people who have asked us to stop is kept there.
  trouble: customers who had opted out were texted at five in the morning from a second account

- about: map provider
  theme: screens
  values: {names: [Google Maps, Mapbox, ArcGIS, TomTom], category: map provider}
  says: maps are drawn from {value}
  why: Its licence lets us print a map on the paperwork, which the others' did not.
  trouble: a free map placed the {town} {site} on the wrong side of the river and a delivery followed it

- about: issue tracker
  theme: code
  values: {names: [Jira, YouTrack, Redmine, Asana, Bugzilla, OpenProject], category: issue tracker}
  says: defects and planned work are tracked in {value}
  why: Each change has to be traceable to a request, years afterwards.
  trouble: a known fault was shipped because it had been noted on a board that the release manager could not see

- about: help desk system
  theme: support
  values: {names: [Zendesk, Freshdesk, Intercom, Zammad, Help Scout, ServiceNow], category: help desk}
  says: requests for help from inside the product open a ticket in {value}
  why: Anything that arrives by another route is invisible to the people who answer.
  trouble: a feedback button was found to have been posting to a mailbox that nobody read

- about: e-signature service
  theme: customers
  values: {names: [DocuSign, Adobe Sign, Dropbox Sign, PandaDoc, Yousign], category: e-signature service}
  says: customers sign documents through {value}
  why: Our solicitors have tested its evidence in court and do not care to test another's.
  trouble: a customer disputed a signature and we had nothing to show but a picture of it

- about: translation platform
  theme: screens
  values: {names: [Crowdin, Lokalise, Transifex, Weblate, Smartling, Tolgee], category: translation platform}
  says: screen text is translated in {value}
  why: The agency's glossary of our trade terms lives there.
  trouble: a spreadsheet of translations was pasted in one row out and every button said the wrong thing
