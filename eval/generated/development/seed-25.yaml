# Model-written and model-labelled.
generate: {constraints: 24, seed: 25, revisions: 3, sessions: 3}
proposals:
  - style: half remembered, with rivals outside the catalog
    verdict: CORRECT
    except:
      access_token_lifetime: [VIOLATED]
      event_encoding: [VIOLATED]
      issue_tracker: [VIOLATED]
      schema_migration_tool: [VIOLATED]
      css_framework: [VIOLATED]
      log_retention: [VIOLATED]
      workflow_engine: [VIOLATED]
      vpn: [VIOLATED]
      health_check_interval: [VIOLATED]
    text: |
      # Final architecture

      **Front end.** The CSS framework is Open Props. Static assets are served from Fastly and cached for 7
      days. Tables are paginated, 24 entries per page.

      **Services.** Each is deployed as five pods. Liveness and readiness probes fire every 15 seconds. Events
      are serialised as JSON, which is easy to debug. Multi-step jobs are orchestrated with Hatchet, with a
      maximum of 6 retries. The public API allows 240 requests/minute per key, and access tokens expire after
      seven minutes. Attachments go to S3, and Sinch delivers our text messages.

      **Data.** Schema migrations are managed with Atlas. Logs are retained for 48 days, apart from debug logs,
      which are dropped after 3 days. Audit logs are retained for 11 years.

      **Delivery.** Work is tracked in Linear. Buildkite builds the images and pushes them to Harbor, from
      where Flux deploys them. Flagsmith controls what is switched on.

      **Operations.** Graphite stores the metrics, Sentry collects the errors, and HashiCorp Vault holds the
      secrets. VPN: Nebula.
  - style: terse list
    verdict: CORRECT
    text: |
      - token lifetime 11 min (revised from 7)
      - rate limit 240 rpm per partner
      - retention: audit 11 yrs, logs 48 d
      - health check 40 s
      - max retries = 6
      - replicas: 5
      - page size: 24
      - Buildkite, Harbor, Flux CD, Flagsmith, dbmate
      - Fastly, Bulma, Protocol Buffers, Amazon S3, Camunda, Sinch
      - Sentry, Graphite, Vault, OpenVPN
      - YouTrack (not Redmine any more)
