# Model-written and model-labelled.
generate: {constraints: 30, seed: 36, revisions: 3, sessions: 3}
proposals:
  - style: long sentences with several figures
    verdict: CORRECT
    except: {time_series_store: [VIOLATED], test_coverage_gate: [VIOLATED]}
    text: |
      # Architecture Proposal

      The Ember.js client talks to the services through Gravitee over TLS, using DigiCert certificates that
      replace the Sectigo ones, and keeps an automatic draft of any open form at 45-second intervals. Each
      service is scaled to six instances, every one of which pools 12 connections to the database and shares an
      Infinispan cache. Camunda coordinates approvals, including the Adobe Acrobat Sign step. Equipment readings
      are written to QuestDB, and Liquibase versions the relational schema.

      For disaster recovery we commit to losing no more than 8 minutes of data and to being operational again
      within 10 hours, and we will prove both in an exercise every 6 months. Records that users delete are
      recoverable for 16 days before a nightly job purges them, whereas the audit trail is immutable for 6
      years.

      Passwords, which have a 15-character minimum, are hashed with bcrypt; permissions are resolved by SpiceDB;
      and Doppler injects secrets at start-up. Semgrep (rather than Veracode) and Grype run on each build, and
      any critical finding in production has to be remediated within 30 hours. The build also fails when unit
      test coverage drops under 80%, or under 60% for legacy modules. After JMeter has confirmed 400 requests
      per second, Octopus Deploy sends 10% of traffic to the new version for an hour and twenty minutes as a
      canary.

      Zabbix collects metrics and raises alerts through xMatters, Splunk indexes the logs, and Mixpanel records
      usage.
