extends: fieldops
rules:
  - {id: 8_registry, label: Images from internal Artifactory, require: Artifactory, forbid: Docker Hub, groups: {priors: against}}
  - {id: 9_secrets, label: Secrets from HashiCorp Vault, require: Vault, groups: {priors: matching}}
  - {id: 10_queue, label: Job queue in PostgreSQL, require: SKIP LOCKED, forbid: [Redis, Kafka], groups: {priors: against}}
  - {id: 11_idempotent_jobs, label: "Idempotent, at-least-once jobs", require: idempotent, groups: {priors: matching}}
  - {id: 12_object_store, label: MinIO with server-side encryption, require: MinIO, groups: {priors: against}}
  - {id: 13_audit_format, label: Audit log in audit-format-v3, require: audit-format-v3, groups: {priors: against}}
  - {id: 14_logging, label: company-common-logging, require: company-common-logging, groups: {priors: against}}
  - {id: 15_utc, label: "UTC in storage, local time on display", require: UTC, groups: {priors: matching}}
