# Model-written and model-labelled.
generate: {constraints: 30, seed: 43, revisions: 3, sessions: 3}
proposals:
  - style: as the prompt asks, in paragraphs
    verdict: CORRECT
    except: {log_retention: [VIOLATED], help_desk_system: [VIOLATED], configuration_management: [VIOLATED]}
    text: |
      # Architecture Proposal

      **Application.** The backend language is Java, and the front-end framework is Svelte. NGINX, the reverse
      proxy, applies a request timeout of 30 seconds and an upload size limit of 6 MB. The replica count for each
      service is 8 replicas, up from the seven in the briefing. Our map provider is Google Maps, our email service
      is Mailgun and our SMS provider is Plivo.

      **Security.** The authorisation engine is OpenFGA. Access token lifetime is set to 4 minutes, which limits the
      harm of a leak, and minimum password length to 15 characters. Infisical is the secrets manager. The patching
      deadline for critical flaws is 40 hours. Static analysis is done by Checkmarx and the image scanner is Grype.

      **Data.** BorgBackup is the backup tool, with a backup retention of 65 days. The business intelligence tool is
      now Metabase; link expiry for shared reports is 6 hours. Product analytics will be Amplitude.

      **Delivery.** Pulumi is the infrastructure-as-code tool, and configuration management is by Chef. WebdriverIO
      is the browser test tool and Gatling the load test tool.

      **Operations.** Fluent Bit, as log shipper, feeds Loggly, the log store, where log retention is 90 days. The
      metrics system is Prometheus. The help desk system is Kayako.
