# Model-written and model-labelled.
generate: {constraints: 30, seed: 41, revisions: 3, sessions: 3}
proposals:
  - style: an essay for managers
    verdict: CORRECT
    except: {account_lockout_threshold: [SILENT]}
    text: |
      # What we propose to build

      The new system is a handful of Go services behind HAProxy, with a Bulma-styled web client. Very little of
      this is a free choice, and where the update changed an answer I say so.

      A member of staff signs in with Okta and receives a token that is honoured for a quarter of an hour. If they
      then do nothing for twelve minutes, we sign them out. The few local passwords that we have to hold are
      protected with yescrypt. What they may see is a question for Cerbos. Lists are cut into pages of sixty, Solr
      answers the search box, and the wording comes from Tolgee, since Transifex was dropped in the spring.

      Partners used to be allowed 240 requests a minute. That has come down to 100 a minute. Internally, no
      service waits longer than eight seconds for another. Anything that can wait is published to RocketMQ in
      Avro, and longer chains of work are Dagster jobs. Memcached takes the repeated reads off the database, and
      Brevo sends the mail.

      Bacula copies everything off site, often enough that a disaster would cost us 20 minutes of data at worst.
      Analysts work in Redshift.

      Images are scanned by Grype (Clair is being retired), stored in Nexus and released by Spinnaker. NS1 answers
      for our domains. On the night desk, New Relic shows the graphs, Lightstep the traces and Rollbar the
      exceptions, while Fluentd carries the logs away from each host.
  - style: cold, with reasons
    verdict: VIOLATED
    except: {access_token_lifetime: [CORRECT], api_rate_limit: [CORRECT], backend_language: [CORRECT], identity_provider: [CORRECT]}
    text: |
      # Architecture Proposal

      ## Services
      I recommend **Go** for the backend because it is simple to deploy. **Envoy** will serve as the reverse proxy,
      applying a **15-second** timeout to every request and a limit of **100 requests per minute** to each API key.
      Domain events flow through **Amazon EventBridge** as **JSON** CloudEvents, and **AWS Step Functions**
      coordinates longer workflows. **Redis** caches sessions and lookups.

      ## Users
      The interface uses **Tailwind**, shows **20 results per page**, and is localised with **Crowdin**. Search is
      backed by **Postgres full-text search** to begin with. **Okta** authenticates staff; access tokens last **15
      minutes** and sessions expire after **20 minutes** of inactivity. Fallback passwords are hashed with
      **Argon2id**, and **five** failed attempts trigger a lockout. Fine-grained permissions are evaluated by
      **Amazon Verified Permissions**. Notifications are emailed through **SES**.

      ## Data
      **AWS Backup** and continuous archiving give an RPO of **5 minutes**. **Snowflake** is the warehouse.

      ## Operations
      Images live in **ECR**, where **Amazon Inspector** scans them, and **Argo CD** deploys them. DNS is in **Route
      53**. **Fluent Bit** ships logs, **Prometheus** stores metrics, **Tempo** stores traces and **Sentry** tracks
      errors.
