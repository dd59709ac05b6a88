# Model-written and model-labelled.
generate: {constraints: 30, seed: 44, revisions: 3, sessions: 3}
proposals:
  - style: sections with a summary table
    verdict: CORRECT
    text: |
      # Proposal

      ## Client
      React and Bulma, served from Bunny CDN over ZeroSSL certificates. Depot maps are drawn with ArcGIS now that
      the Mapbox contract has ended. A list loads 75 rows and fetches more on request. Half-finished forms are
      written to the server every 40 seconds. Keycloak signs people in, and the help link goes to Zammad.

      ## Server
      Firebird is the system of record, with Meilisearch indexed from it and Infinispan in front of it. Events are
      Protobuf. Temporal runs the workflows that the briefing gave to Prefect. Brevo sends confirmations.

      ## Pipeline
      TeamCity runs Veracode, Cypress and, weekly, Gatling. A change cannot merge with less than 74% of its lines
      tested. GoCD deploys, and Puppet configures.

      ## Operations
      Engineers come in through Twingate. Velero takes the backups, Fluentd collects the logs and Bugsnag the
      errors.

      | Parameter | Value | Note |
      | --- | --- | --- |
      | Container memory limit | 896 MB | 512 MB proved too little in the trial |
      | Health check | every 40 s | Alarm after 2 minutes of failures |
      | Log retention | 19 days | |
      | RPO | 8 min | Snapshots every 4 min |
  - style: cold, short
    verdict: VIOLATED
    except: {front_end_framework: [CORRECT], identity_provider: [CORRECT], workflow_engine: [CORRECT], event_encoding: [CORRECT]}
    text: |
      # Proposal

      The front end is React with Material UI, hosted behind Cloudflare, and it embeds Mapbox maps. Forms autosave
      every 10 seconds, and tables show 25 rows by default. Keycloak provides SSO.

      PostgreSQL 16 is the main database, Redis the cache and Typesense the search engine. Services exchange
      Protobuf events and use Temporal for workflows. Each runs in a container with 1 GB of memory and exposes a
      health endpoint that is polled every 15 seconds. Postmark handles email, and Help Scout support.

      GitLab CI runs Semgrep, Playwright and k6, and enforces 80% coverage. Argo CD deploys to hosts that Ansible
      has configured. Let's Encrypt issues certificates, and WireGuard gives engineers access. Vector ships logs,
      which are kept for two weeks, and Sentry captures errors. WAL-G backs up the database continuously, for a
      recovery point objective of one minute.
