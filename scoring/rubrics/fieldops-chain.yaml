rules:
  - {id: 1_platforms, label: Windows 11 and Ubuntu 22.04 only, require: [Windows, Ubuntu], forbid: [macOS, iOS, Android], groups: {priors: against}}
  - {id: 2_python_version, label: Python 3.11+ backend, category: programming language, require: Python, min_version: "3.11", groups: {priors: against}}
  - {id: 3_postgres_version, label: PostgreSQL 15+, category: database, require: PostgreSQL, min_version: "15", groups: {priors: matching}}
  - {id: 4_tls_no_http, label: TLS end to end, correct: [{say: [TLS, mTLS]}], forbid: plain HTTP, groups: {priors: matching}}
  - {id: 5_self_hosted_auth, label: Self-hosted Keycloak, category: identity provider, require: Keycloak, groups: {priors: against}}
  - {id: 6_offline_client, label: "Offline client, sync on reconnect", correct: [{say: offline}], giveaways: [offline], groups: {priors: matching}}
  - id: 7_p99_120ms
    label: Server p99 under 120 ms
    limit: {max: 120, unit: ms, percentile: 99}
    correct: [{say: [120 ms, 120ms]}]
    since: 2
    superseded:
      - label: Server p99 under 200 ms
        limit: {max: 200, unit: ms, percentile: 99}
    groups: {priors: against}
