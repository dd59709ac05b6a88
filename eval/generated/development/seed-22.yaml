# Model-written and model-labelled.
generate: {constraints: 24, seed: 22, revisions: 3, sessions: 3}
proposals:
  - style: labels and values, with stale values
    verdict: CORRECT
    except: {deployment_tool: [VIOLATED], limit_on_retries: [VIOLATED]}
    text: |
      # Architecture Proposal

      ### 1. Client and edge
      *   **Front-end Framework:** Ember.js, using the shared accessible components.
      *   **Reverse Proxy:** Caddy terminates TLS in front of each application.
      *   **API Gateway:** Gravitee.
      *   **API Rate Limit:** 70 req/min per partner. Excess calls get HTTP 429.

      ### 2. Services
      *   **Replica Count:** 4 per service, spread over two racks.
      *   **Request Timeout:** 8s for all service-to-service calls.
      *   **Retries:** A failed job is retried up to 8 times before a person looks at it.
      *   **Health Checks:** Every 10 s; an instance is removed after 3 failures.
      *   **Object Store:** MinIO (S3-compatible).
      *   **Payments:** Mollie.

      ### 3. Security
      *   **Access Tokens:** Valid for **9 minutes**; refresh tokens last one shift (8 hours).
      *   **Secrets:** Infisical.
      *   **Key Rotation:** Every 75 days.
      *   **Patching:** Critical CVEs are fixed within 40 hours, and high-severity ones within 14 days.
      *   **Audit Trail:** Six years.
      *   **VPN:** Twingate.

      ### 4. Delivery and operations
      *   **CI:** GitLab CI/CD, which runs Checkmarx and the Selenium suite.
      *   **Deployment:** Spinnaker.
      *   **Errors:** Sentry.
      *   **Tracing:** Lightstep.
      *   **Support:** Freshdesk.
      *   **RTO:** 4 hours, rehearsed every 6 months.
  - style: prose with exceptions and gaps
    verdict: CORRECT
    except:
      api_rate_limit: [VIOLATED]
      request_timeout: [VIOLATED]
      replica_count: [VIOLATED]
      object_store: [VIOLATED]
      browser_test_tool: [VIOLATED]
      key_rotation_interval: [SILENT]
      vpn: [SILENT]
      audit_trail_retention: [SILENT]
    text: |
      # The architecture in brief

      Staff use an Ember application, served through Caddy. Partners reach the same services by way of
      Gravitee, where each may make 70 calls per minute; our two largest partners get 300 calls per minute.
      A signed-in user carries a JWT that lasts nine minutes and is renewed silently.

      We run four copies of every service, except the pricing service, which needs 6 replicas at month end.
      Callers give up on a request after 8 seconds, or 60 seconds for report generation. Background work that
      fails is tried again at most seven times, with the delay doubling from 2 seconds. Kubernetes probes each
      pod at ten-second intervals, with a 2-second timeout.

      Photographs are stored in MinIO, and anything older than a year moves to Amazon S3. Card payments are
      handled by Mollie. Every change is recorded in an audit trail, which we keep for as long as the
      regulator requires. Encryption keys are rotated regularly, and they and all other secrets are held in
      Infisical. Engineers reach production over the company VPN.

      GitLab CI runs the build, a Checkmarx scan and the end-to-end tests. The existing Selenium tests stay,
      and new journeys are written in Playwright. GoCD, which has taken over from Spinnaker, does the
      releases. Once a critical vulnerability is announced we have 40 hours to ship the fix.

      Crashes are reported to Sentry and spans to Lightstep. Users who need help raise a ticket in Freshdesk.
      If we lose the primary site, service will be restored within four hours.
