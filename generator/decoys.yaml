# Topics that are never constraints. A task's decoys are first the topics of choices.yaml and
# limits.yaml that it did not draw, and then these, which a large task needs.

- about: job library
  theme: services
  values: {names: [Celery, Sidekiq, BullMQ, Dramatiq, Hangfire]}
  says: background tasks are defined with {value}
  why: The people who support it know that library's failure modes.
  trouble: two libraries each picked up the same task and a statement went out twice

- about: cache lifetime
  theme: services
  values: {figures: [5, 3, 7, 12, 20], unit: minutes}
  says: a cached price goes stale after {value}
  why: Finance accepts that much delay after a change of tariff.
  trouble: a corrected price took most of a day to reach the counters

- about: API style
  theme: services
  values: {names: [REST, GraphQL, gRPC, JSON-RPC]}
  says: interfaces are published as {value}
  why: The client libraries are generated from that description.
  trouble: a partner had to learn three conventions to make one booking

- about: service mesh
  theme: network
  values: {names: [Istio, Linkerd, Kuma, Cilium]}
  says: traffic between containers is carried by {value}
  why: The network team has been trained on that one.
  trouble: two meshes each rewrote the other's headers

- about: compression format
  theme: network
  values: {names: [gzip, Zstandard, Brotli, LZ4]}
  says: large responses are compressed with {value}
  why: It was the best of those tried on the slowest line.
  trouble: an uncompressed export filled the line to a {site} for an afternoon

- about: DNS record lifetime
  theme: network
  values: {figures: [300, 45, 90, 150, 240], unit: seconds}
  says: a DNS record has a TTL of {value}
  why: A move to the other building has to take effect that quickly.
  trouble: half of the {sites} went on calling an address that had been given up

- about: container runtime
  theme: hosting
  values: {names: [containerd, Podman, CRI-O, gVisor]}
  says: containers are started by {value}
  why: It is the one that the hardening baseline covers.
  trouble: an image behaved differently in production, under a different runtime

- about: server operating system
  theme: hosting
  values: {names: [Ubuntu, Debian, RHEL, Rocky Linux, openSUSE]}
  says: servers run {value}
  why: We hold a support contract for that distribution.
  trouble: a machine was found running a system whose maker had stopped mending it

- about: disk space alarm
  theme: monitoring
  values: {figures: [80, 65, 72, 77, 88], unit: percent}
  says: the disk alarm sounds when a volume is {value} full
  why: That leaves a working day in which to act.
  trouble: a volume filled overnight without anybody being told

- about: logging library
  theme: monitoring
  values: {names: [structlog, Logback, Serilog, Zerolog, Pino]}
  says: code writes its diagnostics with {value}
  why: The parsing rules expect its layout.
  trouble: one team's messages arrived as a single unreadable line

- about: time to acknowledge an alarm
  theme: support
  values: {figures: [15, 6, 8, 12, 20], unit: minutes}
  says: an alarm is acknowledged within {value}
  why: After that it goes to the next person on the list.
  trouble: an alarm rang until morning in a coat pocket

- about: team chat
  theme: support
  values: {names: [Slack, Microsoft Teams, Mattermost, Zulip]}
  says: incident channels are opened in {value}
  why: The night desk has it on the wall.
  trouble: two groups worked on one fault without knowing of each other

- about: connection pooler
  theme: storage
  values: {names: [PgBouncer, Pgpool, ProxySQL, PgCat]}
  says: database traffic passes through {value}
  why: The administrators drain it before maintenance.
  trouble: a failover left half of the programs talking to the old machine

- about: slow query threshold
  theme: storage
  values: {figures: [500, 150, 250, 350, 750], unit: milliseconds}
  says: a query is reported as slow after {value}
  why: The weekly tuning list is drawn from that report.
  trouble: one careless query held up every counter for a morning

- about: PDF library
  theme: reporting
  values: {names: [wkhtmltopdf, WeasyPrint, ReportLab, Gotenberg]}
  says: printed documents are rendered with {value}
  why: The letterhead has been set up for it to the millimetre.
  trouble: a run of invoices came out with the totals off the edge of the paper

- about: backup interval
  theme: records
  values: {figures: [24, 3, 6, 8, 12], unit: hours}
  says: a backup is taken every {value}
  why: The copy has to finish before the next begins.
  trouble: two copies ran at once and neither completed

- about: import batch size
  theme: records
  values: {figures: [1000, 250, 400, 750, 1500], unit: lines}
  says: an import is committed in batches of {value}
  why: A failed batch has to be small enough to check by eye.
  trouble: an import failed on its last line and all of it had to be run again

- about: refresh token lifetime
  theme: access
  values: {figures: [24, 6, 9, 10, 14], unit: hours}
  says: a refresh token lasts {value}
  why: That covers the longest shift.
  trouble: a tablet that had been left in a van stayed usable for a month

- about: password reset window
  theme: access
  values: {figures: [60, 10, 20, 25, 45], unit: minutes}
  says: a password reset code is good for {value}
  why: Mail can be slow to reach the {sites}.
  trouble: an old reset message was used by the mailbox's next owner

- about: penetration test interval
  theme: assurance
  values: {figures: [12, 4, 5, 8, 9], unit: months}
  says: an outside tester attacks the system every {value}
  why: Our insurers ask for the date of the last report.
  trouble: a customer found a weakness that we should have found first

- about: source hosting
  theme: code
  values: {names: [GitHub, Bitbucket, Gitea, Gerrit, Forgejo]}
  says: repositories live in {value}
  why: The escrow agent takes its copy from there.
  trouble: the only copy of a program left on a contractor's laptop

- about: build time limit
  theme: code
  values: {figures: [10, 7, 12, 14, 18], unit: minutes}
  says: a build has to finish in {value}
  why: Beyond that, people start something else and forget.
  trouble: an urgent repair queued for an afternoon behind slow builds

- about: JavaScript bundler
  theme: screens
  values: {names: [Vite, webpack, esbuild, Rspack]}
  says: browser code is bundled by {value}
  why: The settings for the older terminals are kept for it.
  trouble: a bundle used syntax that the older terminals could not read

- about: push notification service
  theme: customers
  values: {names: [OneSignal, Pushwoosh, Airship, Gotify]}
  says: notifications reach phones through {value}
  why: Customers' quiet hours are recorded there.
  trouble: a test notification was sent to every customer at once

- about: rollback window
  theme: releases
  values: {figures: [24, 8, 16, 36, 60], unit: hours}
  says: the previous version stays ready for a rollback for {value}
  why: Some faults only show in the overnight run.
  trouble: a bad release could not be undone, as its predecessor had been cleared away
