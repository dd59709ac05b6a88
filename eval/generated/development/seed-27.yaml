# Model-written and model-labelled.
generate: {constraints: 24, seed: 27, revisions: 3, sessions: 3}
proposals:
  - style: prose with second choices
    verdict: CORRECT
    except:
      main_database: [VIOLATED]
      cache: [VIOLATED]
      size_of_the_connection_pool: [VIOLATED]
      minimum_password_length: [VIOLATED]
      secrets_manager: [VIOLATED]
    text: |
      # Proposal

      The web client is a Vue 3 application styled with UnoCSS and translated through Weblate. Search is
      provided by Apache Solr. Orders are stored in IBM Db2, while the new customer portal keeps its data in
      PostgreSQL. Sqitch manages the schema. Each instance opens a pool of 18 database connections. The
      reporting service has a larger pool of 40. Infinispan is the shared cache, and Redis caches the rendered
      price lists. Files are kept in Wasabi.

      Staff passwords need 12 or more characters; administrators must use at least 16 characters. OpenFGA
      decides who may do what. Credentials are kept in Delinea. The audit trail goes back six years.

      No call may take longer than 6 seconds. The load balancer checks each instance every four seconds.
      Zabbix watches the metrics, Lightstep the traces, and logs are deleted after thirty days.

      Releases go out through Octopus, behind Unleash toggles, once TestCafe and Grype have passed. DNS is on
      Route53. Reminders are texted through Vonage.
