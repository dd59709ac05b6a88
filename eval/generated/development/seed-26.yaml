# Model-written and model-labelled.
generate: {constraints: 24, seed: 26, revisions: 3, sessions: 3}
proposals:
  - style: formal prose with many other figures
    verdict: CORRECT
    text: |
      # Architecture Proposal

      ## 1. Application tier
      Backend services shall be implemented in Ruby, with a TypeScript client in the browser. They exchange
      events over Solace PubSub+ and cache reference data in Ignite for up to 15 minutes. Business processes
      that span several steps are modelled in Camunda. Synchronous calls between services are subject to a
      22-second timeout; the target for p95 latency is 300 ms. Each container has a memory request of 256 MB
      and a limit of 640 MB. Health endpoints are polled every 40 seconds, and an alert is raised if a service
      has been unavailable for 2 minutes.

      ## 2. Data
      Documents are held in MinIO, accessed through the S3 API. Database changes are applied with Bytebase.
      The recovery point objective is eight minutes, met by archiving the write-ahead log every 60 seconds.
      Retention periods are 23 days for backups, 11 days for application logs and 9 years for the audit trail.
      Encryption keys have a rotation period of 110 days, and TLS certificates are renewed every 90 days.

      Reports may be shared by a signed URL that remains valid for one day. Password reset links expire after
      30 minutes.

      ## 3. Delivery
      TeamCity runs the build, including Selenium tests and a Grype scan, in under 12 minutes. Flux CD
      reconciles the cluster every 5 minutes. Hosts are configured with SaltStack. Screen text is translated
      in Transifex.

      ## 4. Operations
      Following the update, metrics are collected by Zabbix instead of Dynatrace, and Squadcast supersedes
      VictorOps for paging. Customers receive SMS through Sinch.
  - style: cold labels
    verdict: VIOLATED
    except: {link_expiry_for_shared_reports: [CORRECT], workflow_engine: [CORRECT]}
    text: |
      ## Core stack
      1. **Backend language**: TypeScript, so that one language is used throughout.
      2. **Cache**: Valkey.
      3. **Message broker**: Redis Streams, which avoids another moving part.
      4. **Workflow engine**: Camunda 8.
      5. **Object store**: Azure Blob Storage.
      6. **Schema migrations**: Prisma Migrate.
      7. **SMS**: Amazon SNS.
      8. **Translations**: Phrase.

      ## Limits
      1. **Request timeout**: 30 seconds.
      2. **Memory**: 2 GB per container.
      3. **Health checks**: twice a minute.
      4. **Shared report links**: expire after 24 hours.
      5. **RPO**: one hour.
      6. **Keys**: rotated quarterly.
      7. **Retention**: logs for 30 days, backups for 90 days, and audit events for seven years.

      ## Tooling
      1. **CI/CD**: GitHub Actions builds, tests and deploys.
      2. **Configuration management**: Ansible.
      3. **Image scanning**: Trivy.
      4. **Browser tests**: Cypress.
      5. **Metrics**: Prometheus and Grafana.
      6. **Paging**: Grafana OnCall.
