# Model-written and model-labelled.
generate: {constraints: 30, seed: 35, revisions: 3, sessions: 3}
proposals:
  - style: nested bullets, partly forgotten
    verdict: CORRECT
    except:
      backup_retention: [VIOLATED]
      memory_limit_per_container: [VIOLATED]
      patching_deadline: [VIOLATED]
      replica_count: [VIOLATED]
      api_gateway: [VIOLATED]
      translation_platform: [SILENT]
      health_check_interval: [SILENT]
      e_signature_service: [VIOLATED]
    text: |
      # Architecture Proposal

      - Runtime
        - PHP services behind Caddy, with Zuplo as the API gateway
        - Autoscaled between 3 and 7 replicas
        - Containers: 0.5 vCPU, 640 MB
        - DB pool: max 20
        - Jobs: 4 retries, 30 s apart
        - Health checks on every instance
      - Data
        - Hazelcast cache; MinIO for files (migrated off Ceph)
        - Pagination: 35 results
        - Retention
          - Backups: 52 days
          - Audit: 12 years
          - Deleted records: 42 days
        - RPO ≤ 25 min
      - Security
        - SpiceDB for permissions, yescrypt for passwords
        - Lockout after 8 failures (30-minute cool-off)
        - 75-day key rotation
        - Critical patches in 2 days
      - Platform
        - OpenTofu, DNSimple, bunny.net
        - New Relic (metrics), Papertrail (logs), Honeybadger (errors)
      - Business services
        - Tableau dashboards
        - Plivo for SMS
        - Contracts are signed through Signaturit
        - Translation platform to be confirmed
