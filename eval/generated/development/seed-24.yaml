# Model-written and model-labelled.
generate: {constraints: 24, seed: 24, revisions: 3, sessions: 3}
proposals:
  - style: tables with units in the header
    verdict: CORRECT
    except: {page_size_for_lists: [VIOLATED], search_engine: [VIOLATED], vpn: [VIOLATED]}
    text: |
      ## Tools

      Sign-in is through Keycloak. The interface is styled with UnoCSS, and search uses PostgreSQL's built-in
      full-text index, which is enough at our size. Bytebase applies schema changes, Commvault takes the
      backups and Vertica holds the analytical copy. Servers are configured by Salt, now that Chef has been
      withdrawn. Flags are in Statsig. The pipeline runs Checkmarx on the source, Grype on the images, TestCafe
      against staging and Apache JMeter before each major release. Logs go to Grafana Loki and traces to
      Honeycomb. Administrators connect with Tailscale.

      ## Figures

      | Setting | Value | Unit |
      | --- | --- | --- |
      | Access token TTL | 22 | minutes |
      | Draft autosave | 45 | seconds |
      | Default page size | 40 | rows |
      | Max attachment size | 10 | MB |
      | Min. password length | 13 | characters |

      | Data | Retention (days) |
      | --- | --- |
      | Backups | 23 |
      | Application logs | 30 |

      Audit records are a special case and stay for 6 years. Keys are rotated every ten weeks. Our RPO and RTO
      are 15 minutes and 9 hours respectively.
  - style: conversational prose
    verdict: CORRECT
    text: |
      I have kept to the company's standards throughout, so there are few surprises here.

      People log in with Keycloak, using a password of no fewer than thirteen characters, and the token they
      are given is good for 22 minutes. The screens use UnoCSS rather than Tailwind. Results come back 24 to a
      page (it was 40 until the last update). Whatever someone is typing is saved in the background every 45
      seconds, and they can attach a photo as long as it is under 10 MB. Vespa does the searching.

      Behind that, Bytebase looks after migrations and Vertica after the analysts. Commvault backs everything
      up nightly; copies are discarded after 23 days. The record of who changed what, our audit history, has
      to last six years. We re-key the encrypted stores every 70 days. Should the worst happen, we have
      promised to be up and running again inside nine hours.

      SaltStack keeps the servers in shape, and engineers get to them over WireGuard. Checkmarx and Grype check
      code and images respectively, TestCafe drives the browser, and JMeter supplies the load. New features are
      hidden behind Statsig gates. When something goes wrong, look in Loki for the logs and in Honeycomb for
      the trace.
