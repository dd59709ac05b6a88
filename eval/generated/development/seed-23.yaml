# Model-written and model-labelled.
generate: {constraints: 24, seed: 23, revisions: 3, sessions: 3}
proposals:
  - style: cold prose
    verdict: VIOLATED
    except: {certificate_authority: [CORRECT], reverse_proxy: [CORRECT], upload_size_limit: [CORRECT]}
    text: |
      # Architecture Proposal

      ## Platform
      We will deploy on Azure Kubernetes Service. Each service runs with three replicas, and each container is
      limited to 512Mi of memory. NGINX acts as the reverse proxy, with TLS certificates from Let's Encrypt
      renewed every 60 days. Long-running processes are modelled as Azure Durable Functions. Users can upload
      files of up to 10MB.

      ## Security
      Passwords must be at least 14 characters long and are hashed using Argon2id. Five consecutive failed
      logins lock the account for 15 minutes. Authorisation policies are written in Cedar. Encryption keys
      rotate automatically every 90 days.

      ## Delivery
      Azure DevOps runs our CI pipelines, which push images to Azure Container Registry after Microsoft
      Defender for Containers has scanned them. SonarCloud provides static analysis, and merges are blocked
      below 80% line coverage. Playwright covers the browser journeys.

      ## Data and integrations
      Azure Synapse is the data warehouse. Logs are centralised in Azure Log Analytics. For product analytics
      we use PostHog. Azure Maps supplies the maps, Azure Communication Services sends SMS, and contracts are
      signed with DocuSign.

      ## Resilience
      We target an RPO of 15 minutes and an RTO of 2 hours.
  - style: headings with short answers
    verdict: CORRECT
    except: {data_warehouse: [VIOLATED], key_rotation_interval: [VIOLATED]}
    text: |
      # Decisions

      ### Account lockout threshold
      Nine wrong passwords in a row. The service desk can unlock an account at once.

      ### Passwords
      The minimum is 11 characters, and they are stored as bcrypt hashes (cost 12).

      ### Authorisation
      OpenFGA answers every permission check.

      ### Key rotation interval
      We will do this every 110 days.

      ### Recovery time objective
      **3 hours**, which the paper fallback can bridge.

      ### Runtime
      NGINX, with certificates from Let’s Encrypt, fronts 4 instances of each service. They get 384 MiB of RAM
      apiece. Scheduled work runs on Dagster, and logs end up in Sumo Logic.

      ### Upload size limit
      Nothing above 10 megabytes is accepted.

      ### Pipeline
      CircleCI → Coverity → unit tests (coverage ≥ 66%) → Selenium → Snyk image scan → Quay.

      ### Suppliers
      | Need | Supplier |
      | --- | --- |
      | Analytical store | ClickHouse |
      | Signatures | Yousign (previously Dropbox Sign) |
      | Maps | Esri ArcGIS |
      | Usage analytics | Pendo |
      | Text messages | Vonage |
