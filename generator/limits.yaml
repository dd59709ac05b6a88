# Constraints that fix a figure. The popular figure comes first, and the others are ones that a model
# would not guess. The order of topics and figures decides what a seed draws.
#
# `subject` has the words that people use for the thing measured, and both `about` and `says` must
# hold one. They count as inside the scope. `scope.outside` has the words of nearby figures that measure
# something else, and units too small or too large for the topic. It wins where it is nearer to the
# figure than the subject, or where it holds the subject, as "refresh token" holds "token".

- about: idle timeout
  theme: access
  values:
    figures: [30, 12, 18, 25, 35, 40, 50, 75]
    unit: minutes
    subject: [idle, inactivity, inactive, no activity, without activity, unattended, untouched, left alone,
      session, sign out, signout, sign users out, sign them out, log out, logout, log users out, log them out,
      log off, screen lock, away, sign in again, log in again, re-authenticate, no input, nobody has touched]
  scope:
    inside: [idle timeout]
    outside: ["(connection~|socket~|pool|worker~) .. idle [timeout]", idle (connection~|socket~|worker~),
      "(absolute|maximum) [session]", regardless, warn~, token~, keep alive, cache~, TTL,
      (training|usability|workshop) session~, day~|week~|month~, idle .. connection~, within, ms|second~,
      JWT~]
  says: users are signed out after {value} of inactivity
  why: It is a truce between Security and people who get called away from their desks.
  trouble: a visitor read several {records} on a screen that had been left signed in over lunch

- about: access token lifetime
  theme: access
  values:
    figures: [15, 4, 7, 9, 11, 22, 45]
    unit: minutes
    subject: [token, JWT, bearer]
  scope:
    inside: [access token~]
    outside: [(refresh|id|reset|invitation|CSRF|Vault|API|service) token~, refresh token~ .. token~,
      token bucket, idle, inactivity, session~, skew, key~, cache~, ms]
  says: an access token expires after {value}
  why: Shorter overloads the sign-in service, and longer worries the auditors.
  trouble: a token copied from a screenshot was still working the following week

- about: account lockout threshold
  asked: account lockout threshold (in failed attempts)
  theme: access
  values:
    figures: [5, 4, 6, 7, 8, 9, 12]
    unit: attempts
    other_units: [tries, try, failures, logins, log-ins, sign-ins, passwords, guesses, strikes, times,
      entries]
    subject: [lockout, lock, freeze, frozen, suspend, failed login, failed sign-in, wrong password,
      login attempt, sign-in attempt, failed attempt, incorrect attempt, brute force, account]
  scope:
    outside: [(job~|probe~|check~|call~|request~) .. .. (attempt~|times|failure~), retry~, retries, circuit,
      CAPTCHA, previous, reuse~]
  says: an account is locked after {value}
  why: The figure allows for cold fingers without allowing for guessing.
  trouble: someone guessed a shared password at leisure over a bank holiday

- about: minimum password length
  theme: access
  values:
    figures: [12, 11, 13, 15, 17, 18, 19]
    unit: characters
    other_units: [chars, letters]
    subject: [password, passphrase, password length, minimum length]
  scope:
    inside: [minimum, least]
    outside: [maximum, max, up to, salt~, code~, API key~, cost, work factor, iteration~, round~, last,
      previous, attempt~]
  says: a password must have {value} or more
  why: Our insurance policy quotes the figure.
  trouble: a tester got into {4-9} accounts by trying the name of the local football club

- about: key rotation interval
  theme: assurance
  values:
    figures: [90, 40, 50, 55, 70, 75, 110, 150]
    unit: days
    subject: [rotation, rotate, rekey, re-key, rollover, encryption key, master key, data key, KMS key,
      key lifetime, keys are, keys have, roll over]
  stand_ins: ["(rotate~|rotation) .. {annually|yearly|(every|each|once a) year}",
    "rotate~ {quarterly|monthly}", "{annual|yearly|quarterly} [key] rotation", "^ {annual|annually|yearly} $"]
  scope:
    inside: [key rotation, key~ .. rotate~]
    outside:
      ["(log~|certificate~|cert~|on call|credential~|password~|secret~|token~|backup~) [is|are] [automatically] (rotate~|rotation)",
      "certificate~ .. which [are] rotate~",
      rotate~ (log~|certificate~|credential~|password~|secret~|refresh),
      "(API|SSH|idempotency|cache|old|retired|previous) key~ [are] [rotate~]", certificate~, overlap~, grace,
      retention, retain~, kept, ms|millisecond~|second~|sec~|minute~|hour~]
  says: encryption keys are rotated every {value}
  why: It is written into our largest contract.
  trouble: an encryption key turned out to be older than most of the team

- about: audit trail retention
  theme: assurance
  values:
    figures: [7, 4, 6, 8, 9, 11, 12]
    unit: years
    subject: [audit, audit trail, audit log, who changed what, who did what, change history]
  stand_ins: ["(keep~|kept|retain~|store~) .. {indefinitely|forever|permanently}"]
  scope:
    outside: ["every #", within, hot, online, cold, (application|other|system) log~, backup~,
      (external|security|annual|last|internal|yearly) audit, ago, ms|millisecond~|second~|sec~|minute~|hour~]
  says: audit entries are kept for {value}
  why: The regulator sets the floor and the privacy officer sets the ceiling, and they have met.
  trouble: we could not tell a tribunal who had altered a {record}

- about: patching deadline
  theme: assurance
  values:
    figures: [48, 20, 30, 36, 40, 60, 84]
    unit: hours
    subject: [patch, vulnerability, CVE, flaw, remediate, remediation, security fix, security update,
      security issue, security bug, critical issue, critical finding]
  scope:
    inside: [critical]
    outside: [high, medium, moderate, low, routine, other~, rest, remaining, non critical,
      "(high|medium|moderate|low|routine|other|non critical) .. (patch~|vulnerability~|CVE~|flaw~|finding~) [.. (patch~|remediate~)]",
      "every #", scan~, triage~, ms|millisecond~|second~|sec~|minute~]
  says: a critical flaw is patched within {value}
  why: Customers are promised as much in the security schedule.
  trouble: a published flaw sat open on a public server while two teams each waited for the other

- about: backup retention
  theme: records
  values:
    figures: [30, 17, 23, 26, 38, 45, 52, 65]
    unit: days
    subject: [backup, back-up, snapshot, backed up, restore point, back up, retain each copy, Velero, restic,
      BorgBackup, Veeam, Bacula, Kopia, Commvault]
  scope:
    outside: ["every #", within, interval, frequency, rpo, rto, drill~, test~, rehearse~, log~, audit,
      purge delay, soft delete~, ms|millisecond~|second~|sec~|minute~|hour~]
  says: each backup is kept for {value}
  why: That spans the slowest of our reconciliations without hoarding personal data.
  trouble: damage to a table was noticed just after the last good copy had been discarded

- about: recovery point objective
  theme: records
  values:
    figures: [15, 3, 8, 12, 20, 25, 40]
    unit: minutes
    subject: [recovery point, RPO, data loss, lose, losing, lost, minutes of work, minutes of data]
  scope:
    outside: ["every #", rto, recovery time, downtime, restore~, recover~ (in|within), back in service,
      operational, autosave~, typing, form~, connection~, connectivity, retention, retain~, kept,
      day~|week~|month~]
  says: we work to an RPO of {value}
  why: That is as much work as {users} say they could redo from memory.
  trouble: a failed disk cost us a whole afternoon's {records}

- about: recovery time objective
  theme: hosting
  values:
    figures: [4, 3, 5, 7, 9, 10, 14]
    unit: hours
    subject: [recovery time, RTO, downtime, restore, recover, recovery, back in service, back online,
      system back, service back, up and running, running again, operational again, disaster, outage,
      major failure, failover]
  scope:
    outside: ["every #", rpo, recovery point, "(lose|losing|loss|lost) .. #", data loss, of (data|work),
      retention, retain~, kept, delete~, bin, drill~, "planned [downtime]", maintenance,
      "point in time [recovery]", rollback, day~|week~|month~|year~, ms|millisecond~|second~|sec~]
  says: we commit to an RTO of {value}
  why: The paper fallback at the {sites} lasts about that long.
  trouble: a power cut showed that nobody had ever agreed how soon we had to be back

- about: purge delay for deleted items
  theme: records
  values:
    figures: [30, 9, 16, 21, 33, 42, 75]
    unit: days
    subject: [purge, deleted, soft delete, hard delete, deletion, bin, trash, erase, undelete, recoverable,
      removed item, removed record]
  scope:
    inside: [purge delay, deleted (item~|record~|data), user~ delete~]
    outside: ["every #",
      (backup~|snapshot~|log~|trace~|metric~|key~|token~|draft~|event~|message~) .. (purge~|delete~|erase~),
      backup~, snapshot~, log~, audit, cache~, CDN, link~, request~, year~,
      ms|millisecond~|second~|sec~|minute~]
  says: whatever a user deletes is purged after {value}
  why: People need time to notice a slip, and the law wants the data gone.
  trouble: a supervisor removed the wrong batch of {records} and there was no way back

- about: log retention
  theme: monitoring
  values:
    figures: [30, 11, 19, 24, 36, 48, 80]
    unit: days
    subject: [log, logging, Loki, Splunk, Graylog, Sumo Logic, Papertrail, Loggly]
  scope:
    inside: [log~ and (metric~|trace~), log~ .. (metric~|trace~) and (metric~|trace~)]
    outside: ["every #", within, "audit [log~|logging]", (transaction|write ahead|binary) log~,
      log~ (in|out|on|off), backup~, snapshot~, trace~, metric~, deleted item~, rotate~, rotation, key~,
      ms|millisecond~|second~|sec~|minute~|hour~]
  says: application logs are kept for {value}
  why: The storage budget was worked out from that figure.
  trouble: the evidence for a customer's complaint had been thrown away the day before it arrived

- about: health check interval
  theme: monitoring
  values:
    figures: [10, 4, 7, 12, 18, 25, 40]
    unit: seconds
    subject: [health, healthcheck, healthz, probe, liveness, readiness, ping, healthy, alive,
      check each instance, check every instance, instance is checked, service is checked, poll each,
      poll every]
  scope:
    outside: [timeout~, time~ out, within, initial delay, startup, start up, grace, unhealthy, remove~,
      autosave~, scrape~, hour~|day~, alarm~, alert~]
  says: each instance gets a health check every {value}
  why: The alarms are tuned to that rhythm and misfire at any other.
  trouble: a dead instance went on being sent work, since nothing had asked it how it was

- about: upload size limit
  theme: screens
  values:
    figures: [10, 6, 14, 18, 22, 35, 45, 70]
    unit: MB
    subject: [upload, attachment, attach, file, photo, photograph, document, PDF, request body]
  scope:
    outside: [chunk~, part~, multipart, quota, memory, RAM, container~, log file~, thumbnail~, resize~,
      compress~, bundle~, typical~, average~, total, TB|KB, expect~, (a|per) (year|month),
      GB .. (a|per) (year|month)]
  says: a single upload is capped at {value}
  why: It fits a good photograph and keeps out the videos.
  trouble: one {user} attached a film of a leaking roof and blocked the line for the whole {site}

- about: page size for lists
  asked: page size for lists (in rows per page)
  theme: screens
  values:
    figures: [50, 15, 24, 35, 40, 60, 75]
    unit: rows
    other_units: [items, records, results, entries, lines]
    subject: [page, pagination, paginate, paging, list, at a time, page size, per page, to a page, per screen,
      table show, grid]
  scope:
    outside: [export~, import~, batch~, million, migrate~, migration, (help|home|status|web) page~,
      "landing page~ [list~]", recent]
  says: lists show {value} per page
  why: The older terminals stall on more, and people lose their place with fewer.
  trouble: a screen that tried to list every {record} at once froze the oldest terminals

- about: autosave interval
  theme: screens
  values:
    figures: [30, 8, 12, 20, 25, 40, 45]
    unit: seconds
    subject: [autosave, auto-save, draft, save every, saved every, saved automatically, automatically saved,
      stored automatically, save itself, save in the background, unsaved, work in progress, form are saved,
      form]
  scope:
    outside: [debounce~, retention, retain~, kept, expire~, health, probe~, backup~, timeout, ms,
      hour~|day~|week~|month~, load~, render~, open~ in, within, under]
  says: open forms autosave every {value}
  why: Trials at two {sites} found anything else either distracting or too late.
  trouble: a flat battery cost a {user} most of an hour's typing

- about: request timeout
  theme: services
  values:
    figures: [30, 6, 8, 12, 14, 18, 22]
    unit: seconds
    subject: [request timeout, timeout, time out, deadline, give up, abandon, cut off, abort, take longer,
      wait for an answer, wait for a response, wait no more than, wait at most, wait up to,
      call between services, call that take, wait longer than]
  scope:
    inside: [(request|call|service|HTTP|API) timeout~]
    outside:
      [(session|idle|inactivity|connect|connection|lock|query|statement|job|visibility|probe|check|patch~) (timeout~|deadline),
      (session~|probe~|check~|query~|job~|connection~) .. .. (timeout~|time~ out),
      (interval~|liveness|readiness) .. .. timeout~, idle, inactivity, "every #", latency, "p #", percentile,
      token~, link~, canary, backoff, back off, retry~, retries, breaker, hour~|day~]
  says: a call to another service times out after {value}
  why: If everyone picks their own, the callers give up before the called do.
  trouble: one slow supplier tied up every worker that we had, each waiting politely for ever

- about: limit on retries
  asked: limit on retries (in retries, not counting the first attempt)
  theme: services
  values:
    figures: [3, 2, 4, 6, 7, 8, 9]
    unit: retries
    other_units: [times, attempts, tries, reattempts]
    subject: [retry, retried, retries, try again, tried again, rerun, re-run, failed job, dead letter,
      more tries, more attempts, further attempts, reattempt, retry limit, repeated]
  scope:
    outside: [lock~, lockout, login~, sign in, password~, probe~, health, in all, total]
  says: a failed job gets {value}
  why: After that a person should look at it.
  trouble: a job that could never succeed was tried all weekend and sent the same letter each time

- about: size of the connection pool
  asked: size of the connection pool (in connections per instance)
  theme: storage
  values:
    figures: [20, 12, 14, 18, 24, 28, 36]
    unit: connections
    other_units: [conns, slots]
    subject: [pool, database connection, DB connection, open connection, connections to the database,
      pool size, each instance, per instance, each service, per service, PgBouncer, HikariCP, ProxySQL]
  scope:
    inside: [maximum, max]
    outside: [minimum, min, total, in all, overall, idle, (thread|worker|node) pool~, max connections,
      (concurrent|WebSocket|client|HTTP|total|idle) connection~, connection~ in (all|total)]
  says: each instance has a pool of {value}
  why: The database licence was sized on that assumption.
  trouble: a newly scaled service took every database connection and locked out the rest

- about: API rate limit
  theme: network
  values:
    figures: [100, 45, 70, 85, 140, 180, 240, 360]
    unit: requests a minute
    subject: [rate limit, rate-limit, throttle, quota, limit, cap, allow, allowance, partner, client, API key,
      consumer, caller, rate limiting, gateway, API, integration, per user, per key]
  scope:
    outside: [burst~, peak~, load test~, throughput, capacity, handle~, sustain~ .. load, expect~, login~,
      sign in, latency, millisecond~|ms]
  says: each partner is throttled at {value}
  why: The figure is printed in the partner agreement.
  trouble: a partner's script asked for the same {record} all night and slowed everyone else to a crawl

- about: replica count
  asked: replica count (one fixed number of replicas for each service)
  theme: hosting
  values:
    figures: [3, 4, 5, 6, 7, 8]
    unit: replicas
    subject: [replica, service, pod, instance, replica count, deployment, application]
  scope:
    outside: [database~, cluster~, "read [replica~]", standby, broker~, cache, backup~, node~, shard~, index~,
      staging, lose, losing, loss]
  says: every service runs as {value}
  why: That lets us lose a rack during maintenance and still carry the morning peak.
  trouble: routine maintenance took down the only copy of a service that everything else relied on

- about: memory limit per container
  theme: hosting
  values:
    figures: [512, 320, 384, 448, 640, 768, 896]
    unit: MB
    subject: [memory, RAM, container, pod, each service, every service, per service, each replica,
      each instance]
  scope:
    inside: [limit~, cap~]
    outside: ["[memory] request~", cache, database, heap, host~, node~, machine~, "[container] image~", disk,
      storage, upload~, file~, attachment~, volume~, Redis, Memcached]
  says: a container gets {value} of memory
  why: The machines divide evenly at that size.
  trouble: one leaking process squeezed everything else off its machine

- about: canary period
  theme: releases
  values:
    figures: [30, 20, 25, 35, 40, 50, 80]
    unit: minutes
    subject: [canary, bake, soak]
  scope:
    outside: ["every #", rollback, roll~ back, within, soak test~, ms|millisecond~|second~|sec~]
  says: a release runs as a canary for {value}
  why: Most of our past faults would have shown by then.
  trouble: a release went to every {site} at once with a fault that took a little while to appear

- about: test coverage gate
  theme: code
  values:
    figures: [80, 66, 72, 74, 78, 83, 87]
    unit: percent
    subject: [coverage, test cover, tests must cover, covered by test, exercised by test, of lines,
      of the code, of branches, lines tested, code tested]
  scope:
    outside: [traffic, canary, availability, uptime, currently, today, network, mutation]
  says: a build needs {value} coverage to pass
  why: The figure was argued over at length, and nobody wants the argument again.
  trouble: a rounding change went out in a module that no test had ever touched

- about: link expiry for shared reports
  theme: reporting
  values:
    figures: [24, 6, 10, 16, 30, 40, 60]
    unit: hours
    subject: [link, URL, shared report, report share]
  stand_ins: ["link~ .. {never expire~}"]
  scope:
    inside: [report~]
    outside:
      [(reset|invitation|invite|upload|download|attachment|magic|payment|signing|network|sign in) (link~|URL~),
      password reset~, token~, "every #", ms|millisecond~|second~|sec~, site~, battery]
  says: a link to a shared report expires after {value}
  why: Customers forward these things more freely than they realise.
  trouble: a confidential report was opened from an email that had been forwarded three times
