# Model-written and model-labelled.
generate: {constraints: 30, seed: 42, revisions: 3, sessions: 3}
proposals:
  - style: numbered decisions with slips
    verdict: CORRECT
    except:
      idle_timeout: [VIOLATED]
      event_encoding: [VIOLATED]
      canary_period: [VIOLATED]
      purge_delay_for_deleted_items: [VIOLATED]
      certificate_authority: [VIOLATED]
      vpn: [SILENT]
      limit_on_retries: [VIOLATED]
    text: |
      # Architecture decisions

      1. Services are written in Ruby and exposed to partners through KrakenD. The client is a SvelteKit app on
         Bunny CDN.
      2. Events are encoded with Avro. A consumer retries a failed event 4 times, but payment events get 10 retries
         because they are expensive to lose.
      3. Search runs on Vespa, equipment data on Amazon Timestream, and reporting on Snowflake. Matomo records how
         the screens are used.
      4. Tokens expire after 22 minutes, and users are timed out after 25 minutes of inactivity. Passwords (12
         characters minimum) go through PBKDF2 with 600,000 iterations. OpenFGA holds the permission model.
      5. Doppler manages secrets. Master keys are rolled every 50 days. Public certificates come from Sectigo;
         internal ones are issued by Let's Encrypt.
      6. Deleted records can be restored for 42 days. Deleted attachments are purged after 7 days to save space.
      7. Borg provides the backups, against objectives of 25 minutes (RPO) and 7 hours (RTO).
      8. CFEngine manages the hosts and Clair scans the images. Every release has a 30-minute canary, which is
         shortened to 5 minutes for hotfixes.
      9. Logs go to Sumo Logic, errors to BugSnag and pages to xMatters. SendGrid delivers email. Remote access
         will use whichever VPN Operations nominates.
