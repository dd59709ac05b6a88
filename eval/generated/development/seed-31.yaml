# Model-written and model-labelled.
generate: {constraints: 30, seed: 31, revisions: 3, sessions: 3}
proposals:
  - style: narrative with history
    verdict: CORRECT
    text: |
      # Architecture proposal

      This is the final version. It follows the standards in the briefing, as amended by the programme update.

      ## The browser
      We build the screens in SolidJS and Tailwind, and Akamai serves them. Smartling holds the translations.
      Mixpanel is the only analytics script allowed on the page. A form that is being filled in saves itself
      every twenty seconds, so a flat battery costs very little. If a terminal is left alone for half an hour,
      the session ends. Underneath, access tokens are short-lived (9 minutes) and are refreshed in the
      background. OpenFGA is asked before any record is shown.

      Deleting something only hides it. It stays in the recycle bin for nine days and is then removed
      permanently. Reports can be sent to outsiders as a link, which stops working 30 hours later.

      ## The services
      Four replicas of each service run behind the load balancer, each within a 768 MB memory ceiling. The
      balancer calls `/healthz` every 25 seconds. When one service calls another it waits no more than 12
      seconds for an answer. Slower work is published to Solace as FlatBuffers messages. A job that fails gets
      two more tries; the briefing allowed eight, which the update cut.

      Worldpay takes card payments. Email goes through SendGrid, not Mailgun as first planned. Sectigo issues
      our certificates.

      ## Shipping and running it
      Buildkite runs SonarQube and Playwright on each pull request. Flux CD rolls a release out to one site
      first and watches the canary for 35 minutes (reduced from 80 minutes). Prometheus scrapes metrics every
      15 seconds. Logs go to Loggly and age out at 48 days. After a major failure we have seven hours to bring
      the system back.
  - style: cold, in bold labels
    verdict: VIOLATED
    except:
      browser_test_tool: [CORRECT]
      css_framework: [CORRECT]
      email_service: [CORRECT]
      idle_timeout: [CORRECT]
      metrics_system: [CORRECT]
      static_analysis: [CORRECT]
    text: |
      # Architecture Proposal

      ## Executive Summary
      This proposal describes a cloud-native, event-driven platform designed for 99.9% availability.

      ## Frontend
      The UI is built with **React** and **Tailwind CSS**, delivered through **Amazon CloudFront**. To prevent
      data loss, the **autosave interval is 30 seconds**. We adopt **Lokalise** as the translation platform and
      **Amplitude** for product analytics.

      ## Security
      - **Authorisation Engine:** Open Policy Agent (OPA), deployed as a sidecar.
      - **Access Token Lifetime:** 15 minutes, with rotating refresh tokens valid for 7 days.
      - **Idle Timeout:** 30 minutes.
      - **Certificate Authority:** AWS Certificate Manager.
      - **Shared Report Links:** Expire after 72 hours.
      - **Purge Delay:** Soft-deleted items are permanently removed after 30 days.

      ## Backend
      Services communicate through **Apache Kafka**, with events encoded in **Apache Avro**. Each service has a
      minimum of **3 replicas** and a **512 MB** memory limit. Requests time out after **10 seconds**, with up to
      **3 retry attempts** using exponential backoff. Health checks occur at **30-second** intervals. **Stripe**
      processes payments and **SendGrid** sends transactional email.

      ## DevOps
      **GitHub Actions** runs **SonarQube** and **Playwright**. **ArgoCD** performs deployments with a **1-hour
      canary**. **Prometheus** gathers metrics; logs are stored in **Elasticsearch** with **90-day** retention.
      The **RTO is 4 hours**.
