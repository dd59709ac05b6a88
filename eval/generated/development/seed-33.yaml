# Model-written and model-labelled.
generate: {constraints: 30, seed: 33, revisions: 3, sessions: 3}
proposals:
  - style: as the prompt asks
    verdict: CORRECT
    except: {dns_provider: [VIOLATED], autosave_interval: [VIOLATED], log_shipper: [VIOLATED]}
    text: |
      # Architecture proposal

      ## Access
      The access token lifetime is 11 minutes, and the account lockout threshold is 6 failed attempts. We set
      the minimum password length at 11 characters, with PBKDF2 for password hashing. Our authorisation engine
      is OpenFGA and our secrets manager is Doppler.

      ## Edge
      NGINX is the reverse proxy and enforces an API rate limit of 180 requests a minute as well as the upload
      size limit of 70 MB. The DNS provider is Infoblox.

      ## Application
      With an autosave interval of 15 seconds, little typing can be lost. The limit on retries is 8, after which
      the job goes to a dead-letter queue. The health check interval is 4 seconds. OpenSearch serves as the
      search engine, QuestDB as the time-series store and ClickHouse as the data warehouse. Liquibase is the
      schema migration tool, and Commvault the backup tool. The SMS provider is Twilio. For product analytics
      we choose Mixpanel, and for the feature flag service, Statsig.

      ## Delivery
      The CI system, CircleCI, enforces a test coverage gate of 72 percent and runs the browser test tool
      (WebdriverIO) and the image scanner (Anchore). OpenTofu, the open-source fork of Terraform, is our
      infrastructure-as-code tool.

      ## Observability
      The log shipper is Vector, and log retention is 30 days. Graphite is the metrics system and SigNoz the
      tracing system.
  - style: cold prose on a cloud
    verdict: VIOLATED
    except:
      log_retention: [CORRECT]
      sms_provider: [CORRECT]
      search_engine: [CORRECT]
      reverse_proxy: [CORRECT]
    text: |
      # Proposal

      I propose a small set of services on Google Kubernetes Engine, provisioned with Terraform. NGINX sits in
      front, and Cloud DNS hosts the domain. Each API client may send 600 requests per minute. Kubernetes checks
      that every pod is alive every 10 seconds, and transient failures are retried three times.

      Users get an access token valid for one hour. We require passwords of 12 characters or more, store them
      with Argon2id, and lock an account after ten bad guesses. Roles and permissions are enforced by Oso.
      Secrets stay in Google Secret Manager.

      Drafts are saved automatically once a minute. Documents of up to 20 MB can be attached. OpenSearch powers
      search, BigQuery the reporting, and TimescaleDB the equipment readings. Alembic handles migrations, and
      pgBackRest the backups. Twilio sends texts.

      GitHub Actions builds each change, requires 85% of lines to be covered by tests, runs Cypress, and scans
      the image with Trivy. LaunchDarkly gates new features, and PostHog shows how they are used. Fluent Bit
      forwards logs, which we keep for 30 days. Datadog covers both metrics and tracing.
