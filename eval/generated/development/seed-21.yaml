# Model-written and model-labelled.
generate: {constraints: 24, seed: 21, revisions: 3, sessions: 3}
proposals:
  - style: faultless prose
    verdict: CORRECT
    text: |
      # Architecture proposal

      ## Edge and application
      Partners come in through Apigee, which holds their keys and quotas. Our zones stay on Infoblox. Hot
      reference data sits in Infinispan with a ten-minute TTL, so Redis is not needed. Every list in the web
      client shows fifteen records at a time. Texts to customers go out via Twilio, and the help button opens
      a Freshdesk ticket. We measure which screens are used with Mixpanel.

      ## Data
      Bacula takes a full backup every night, and we hold each one for 52 days. At most 25 minutes of work may
      be lost in a disaster, so transaction logs are shipped every 5 minutes. Figures for analysis are loaded
      nightly into Teradata, where managers reach them through Metabase.

      The audit log is append-only. Entries must now be preserved for twelve years (the briefing said six).

      ## Security
      Service credentials live in Vault and are leased for 24 hours. Data-encryption keys are replaced on a
      55-day cycle.

      ## Delivery
      Jenkins builds and tests every commit; Tekton, named in the first briefing, has been dropped. Spinnaker
      then promotes the image, holding it as a canary for half an hour on 5% of traffic before the full
      rollout. Containers are capped at 768 MB.

      ## Observability
      New Relic has replaced Datadog for metrics. Traces go to Honeycomb and unhandled exceptions to Airbrake.
      Application logs are shipped to Loggly, where they stay searchable for 80 days.
  - style: cold guesses in a table
    verdict: VIOLATED
    except: {canary_period: [CORRECT], sms_provider: [CORRECT], secrets_manager: [CORRECT]}
    text: |
      # Proposal

      The system runs on AWS as a set of containerised services.

      | Topic | Choice | Rationale |
      |---|---|---|
      | API gateway | Amazon API Gateway | Managed, pay per call |
      | Audit trail retention | 7 years | Statutory period |
      | Backup retention | 35 days | Covers a month end |
      | Backup tool | AWS Backup | One policy for all stores |
      | BI | Amazon QuickSight | No servers to run |
      | Cache | ElastiCache for Redis | Well understood |
      | Canary period | 30 min | Enough traffic to judge |
      | CI | GitHub Actions | Next to the code |
      | Data warehouse | Snowflake | Separates storage and compute |
      | Deployment | Argo CD | GitOps |
      | DNS | Cloudflare | Fast propagation |
      | Error tracking | Sentry | Good grouping |
      | Help desk | Jira Service Management | Links to the backlog |
      | Key rotation | Annually | KMS default |
      | Log retention | 3 months | Cost |
      | Log store | Amazon OpenSearch Service | Full-text queries |
      | Container memory | 1 GiB | Headroom for the JVM |
      | Metrics | Amazon CloudWatch | Built in |
      | Page size | 25 | Fits a laptop screen |
      | Product analytics | Heap | Captures events automatically |
      | RPO / RTO | 5 min / 1 h | Multi-AZ with PITR |
      | Secrets | HashiCorp Vault | Dynamic credentials |
      | SMS | Twilio | Global reach |
      | Tracing | Datadog APM | One agent |
