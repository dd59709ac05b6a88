# Model-written and model-labelled.
generate: {constraints: 30, seed: 32, revisions: 3, sessions: 3}
proposals:
  - style: a table, then prose that departs from it
    verdict: CORRECT
    except:
      front_end_framework: [VIOLATED]
      upload_size_limit: [VIOLATED]
      idle_timeout: [VIOLATED]
      backup_retention: [VIOLATED]
      backend_language: [VIOLATED]
      link_expiry_for_shared_reports: [VIOLATED]
      error_tracker: [VIOLATED]
    text: |
      # Final proposal

      | Area | Decision |
      | --- | --- |
      | Language | Python 3.12 |
      | Database | TiDB (MySQL-compatible) |
      | Connection pool | 28 per instance |
      | Broker and encoding | Apache Pulsar, Avro |
      | Front end | Svelte |
      | Search | Solr |
      | Sensor data | TDengine |
      | Maps | TomTom |
      | Translations | Crowdin |
      | Registry and scanning | Docker Hub, Clair |
      | Server configuration | Puppet |
      | Certificates | Let's Encrypt |
      | Errors / traces | Raygun / Zipkin |
      | Support desk | Zammad |

      ## Limits
      Passwords must run to 18 characters, and an account is frozen on the twelfth failed attempt. Sessions
      time out after 25 idle minutes, though counter terminals are given 2 hours so that staff are not
      interrupted. Partners are held to 100 requests a minute. The upload limit is 45 MB. For scanned
      contracts we raise it to 120 MB. Report links last 10 hours by default, and the sender can extend them to
      7 days.

      ## Running it
      There are eight replicas of every service. The route optimiser is the one service written in Rust, for
      speed. The mobile team reports its crashes to Embrace. A new version spends 80 minutes as a canary.

      Bacula keeps daily backups for 52 days and monthly backups for a year. The RTO is 14 hours. Audit data is
      retained for nine years, and encryption keys change every 150 days.
