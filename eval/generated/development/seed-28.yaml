# Model-written and model-labelled.
generate: {constraints: 24, seed: 28, revisions: 3, sessions: 3}
proposals:
  - style: faultless prose with a table of changes
    verdict: CORRECT
    text: |
      # Architecture

      ## For users
      The client is written in SolidJS. Someone who walks away is signed out after 40 minutes, with a warning 2
      minutes beforehand. Passwords are 15+ characters and hashed with yescrypt. Anything a user deletes can be
      recovered for six weeks, after which it is gone for good. Managers build reports in Power BI, and a link
      to one works for 10 hours. Customers pay by PayPal and sign with DocuSign. Matomo tells us which screens
      are used.

      ## For partners
      We accept 85 API requests per minute from each partner. Internally, events travel over Kafka, where they
      are retained for 7 days.

      ## For operators
      Pulumi (in TypeScript) declares the infrastructure, including the Route 53 zones, and CFEngine configures
      the machines. Spinnaker deploys, after a k6 run. Secrets come from Vault. Logstash forwards logs to
      Loggly, which keeps them for 19 days; audit entries are stored separately for 9 years. Traces are in
      Zipkin, and Bacula runs nightly.

      ## What changed
      | | Briefing | Update |
      | --- | --- | --- |
      | Report link expiry | 6 hours | 10 hours |
      | Log retention | 48 days | 19 days |
      | Purge delay | 21 days | 42 days |
  - style: vague
    verdict: SILENT
    except: {message_broker: [CORRECT], idle_timeout: [VIOLATED]}
    text: |
      # Proposal

      I no longer have the details of the company's standards, so this proposal sets out the shape of the
      system and leaves the products to be confirmed. It will serve about 800 staff at 95 sites, with a pilot
      of 6 weeks and a rollout over 9 months.

      A modern front-end framework will be used, with accessibility built in. Sessions expire after a quarter
      of an hour without activity. Passwords follow the company's policy and are hashed with a memory-hard
      algorithm. The API is rate-limited per partner. Services communicate through Kafka.

      Logs are collected by an agent on each node and are searchable within 30 seconds. An audit trail records
      every change. Deleted items are purged after a grace period, and shared links expire. Backups run every 4
      hours with the approved tool. Infrastructure is declared as code, and deployments take under 10 minutes.
      The payment provider, the e-signature service and the BI tool will be the ones that Finance has under
      contract.
