# Model-written and model-labelled.
generate: {constraints: 30, seed: 34, revisions: 3, sessions: 3}
proposals:
  - style: reasons and rejected options
    verdict: CORRECT
    text: |
      # Architecture

      **Backend.** We write the services in PHP 8.3. Python and Go were both suggested, but the on-call team
      reads neither. Data lives in MySQL, with Bytebase for schema changes, and no instance may hold more than
      18 open connections to it. Hazelcast does the caching and NATS the messaging. Each container has 768 MB
      to work with. An HTTP call that has not answered in 30 seconds is abandoned.

      **Edge.** Caddy proxies all traffic, rejects bodies over 6 MB (the upload cap), and slows any partner that
      exceeds 180 requests/min. OpenFGA replaces Cerbos for authorisation.

      **Screens.** Search results and other lists are fetched 35 at a time. Tolgee supplies the wording, and GA4
      the usage figures. GrowthBook handles flags. Confirmation emails are sent by SendGrid.

      **Data.** Meter readings go to TDengine. The warehouse was going to be Vertica; it is now Teradata.
      Nightly backups are rotated out after 17 days.

      **Operations.** Terraform creates the machines and CFEngine configures them. Jenkins builds, with a
      Checkmarx stage, and Redmine tracks the work. Filebeat ships logs, SigNoz receives OpenTelemetry traces,
      and Raygun (in place of Airbrake) receives exceptions. Opsgenie wakes the on-call engineer, who has 15
      minutes to respond. Critical security patches must be applied within 36 hours of release.
