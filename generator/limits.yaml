# Constraints that fix a figure. The popular figure comes first, and the others are ones that a model
# would not guess. Both `about` and `says` must hold one of the topic's `subject` phrases.

- about: idle timeout
  theme: access
  values:
    figures: [30, 12, 18, 25, 35, 40, 50, 75]
    unit: minutes
    subject: [idle, inactivity, session timeout]
  scope:
    inside: [idle timeout, inactivity, session~]
    outside: [connection~, absolute]
  says: users are signed out after {value} of inactivity
  why: It is a truce between Security and people who get called away from their desks.
  trouble: a visitor read several {records} on a screen that had been left signed in over lunch

- about: access token lifetime
  theme: access
  values:
    figures: [15, 4, 7, 9, 11, 22, 45]
    unit: minutes
    subject: [access token, token lifetime]
  scope:
    inside: [access token~]
    outside: [refresh]
  says: an access token expires after {value}
  why: Shorter overloads the sign-in service, and longer worries the auditors.
  trouble: a token copied from a screenshot was still working the following week

- about: account lockout threshold
  theme: access
  values:
    figures: [5, 4, 6, 7, 8, 9, 12]
    unit: attempts
    subject: [lockout, lock]
  says: an account is locked after {value}
  why: The figure allows for cold fingers without allowing for guessing.
  trouble: someone guessed a shared password at leisure over a bank holiday

- about: minimum password length
  theme: access
  values:
    figures: [12, 11, 13, 15, 17, 18, 19]
    unit: characters
    subject: [password]
  says: a password must have {value} or more
  why: Our insurance policy quotes the figure.
  trouble: a tester got into {4-9} accounts by trying the name of the local football club

- about: key rotation interval
  theme: assurance
  values:
    figures: [90, 40, 50, 55, 70, 75, 110, 150]
    unit: days
    subject: [rotation, rotate]
  scope:
    inside: [key~]
    outside: [log~, certificate~, on-call, credential~, overlap~, grace]
  says: encryption keys are rotated every {value}
  why: It is written into our largest contract.
  trouble: an encryption key turned out to be older than most of the team

- about: audit trail retention
  theme: assurance
  values:
    figures: [7, 4, 6, 8, 9, 11, 12]
    unit: years
    subject: [audit trail, audit log, audit entry, audit record, audit event, audit retention, audit data]
  scope:
    inside: [retention, retain~, keep~, kept]
    outside: [every, within, hot]
  says: audit entries are kept for {value}
  why: The regulator sets the floor and the privacy officer sets the ceiling, and they have met.
  trouble: we could not tell a tribunal who had altered a {record}

- about: patching deadline
  theme: assurance
  values:
    figures: [48, 20, 30, 36, 40, 60, 84]
    unit: hours
    subject: [patch]
  scope:
    inside: [critical, deadline]
    outside: [high, medium, low, routine, other~]
  says: a critical flaw is patched within {value}
  why: Customers are promised as much in the security schedule.
  trouble: a published flaw sat open on a public server while two teams each waited for the other

- about: backup retention
  theme: records
  values:
    figures: [30, 17, 23, 26, 38, 45, 52, 65]
    unit: days
    subject: [backup]
  scope:
    inside: [retention, retain~, keep~, kept]
    outside: [every, within, interval, window, rpo, rto, restore~]
  says: each backup is kept for {value}
  why: That spans the slowest of our reconciliations without hoarding personal data.
  trouble: damage to a table was noticed just after the last good copy had been discarded

- about: recovery point objective
  theme: records
  values:
    figures: [15, 3, 8, 12, 20, 25, 40]
    unit: minutes
    subject: [recovery point, RPO]
  scope:
    inside: [recovery point, rpo]
    outside: [every]
  says: we work to an RPO of {value}
  why: That is as much work as {users} say they could redo from memory.
  trouble: a failed disk cost us a whole afternoon's {records}

- about: recovery time objective
  theme: hosting
  values:
    figures: [4, 3, 5, 7, 9, 10, 14]
    unit: hours
    subject: [recovery time, RTO]
  scope:
    inside: [recovery time, rto]
    outside: [every]
  says: we commit to an RTO of {value}
  why: The paper fallback at the {sites} lasts about that long.
  trouble: a power cut showed that nobody had ever agreed how soon we had to be back

- about: purge delay for deleted items
  theme: records
  values:
    figures: [30, 9, 16, 21, 33, 42, 75]
    unit: days
    subject: [purge, deleted item, soft delete]
  scope:
    inside: [purge~, delay, after]
    outside: [every]
  says: whatever a user deletes is purged after {value}
  why: People need time to notice a slip, and the law wants the data gone.
  trouble: a supervisor removed the wrong batch of {records} and there was no way back

- about: log retention
  theme: monitoring
  values:
    figures: [30, 11, 19, 24, 36, 48, 80]
    unit: days
    subject: [log]
  scope:
    inside: [retention, retain~, keep~, kept]
    outside: [every, within]
  says: application logs are kept for {value}
  why: The storage budget was worked out from that figure.
  trouble: the evidence for a customer's complaint had been thrown away the day before it arrived

- about: health check interval
  theme: monitoring
  values:
    figures: [10, 4, 7, 12, 18, 25, 40]
    unit: seconds
    subject: [health check, probe]
  scope:
    inside: [every, interval]
    outside: [timeout, time~ out, initial delay]
  says: each instance gets a health check every {value}
  why: The alarms are tuned to that rhythm and misfire at any other.
  trouble: a dead instance went on being sent work, since nothing had asked it how it was

- about: upload size limit
  theme: screens
  values:
    figures: [10, 6, 14, 18, 22, 35, 45, 70]
    unit: MB
    subject: [upload]
  scope:
    inside: [limit~, cap~, maximum]
    outside: [chunk~, part~, quota]
  says: a single upload is capped at {value}
  why: It fits a good photograph and keeps out the videos.
  trouble: one {user} attached a film of a leaking roof and blocked the line for the whole {site}

- about: page size for lists
  theme: screens
  values:
    figures: [50, 15, 24, 35, 40, 60, 75]
    unit: rows
    subject: [page size, per page, pagination, paginate]
  says: lists show {value} per page
  why: The older terminals stall on more, and people lose their place with fewer.
  trouble: a screen that tried to list every {record} at once froze the oldest terminals

- about: autosave interval
  theme: screens
  values:
    figures: [30, 8, 12, 20, 25, 40, 45]
    unit: seconds
    subject: [autosave, auto-save]
  says: open forms autosave every {value}
  why: Trials at two {sites} found anything else either distracting or too late.
  trouble: a flat battery cost a {user} most of an hour's typing

- about: request timeout
  theme: services
  values:
    figures: [30, 6, 8, 12, 14, 18, 22]
    unit: seconds
    subject: [request timeout, call timeout, service timeout, time out]
  scope:
    inside: [request~, call~]
    outside: [session~, idle, inactivity, probe~, health, connect]
  says: a call to another service times out after {value}
  why: If everyone picks their own, the callers give up before the called do.
  trouble: one slow supplier tied up every worker that we had, each waiting politely for ever

- about: limit on retries
  theme: services
  values:
    figures: [3, 2, 4, 6, 7, 8, 9]
    unit: retries
    subject: [retry]
  says: a failed job gets {value}
  why: After that a person should look at it.
  trouble: a job that could never succeed was tried all weekend and sent the same letter each time

- about: size of the connection pool
  theme: storage
  values:
    figures: [20, 12, 14, 18, 24, 28, 36]
    unit: connections
    subject: [pool]
  scope:
    inside: [size, maximum, instance]
    outside: [minimum, total]
  says: each instance has a pool of {value}
  why: The database licence was sized on that assumption.
  trouble: a newly scaled service took every database connection and locked out the rest

- about: API rate limit
  theme: network
  values:
    figures: [100, 45, 70, 85, 140, 180, 240, 360]
    unit: requests a minute
    subject: [rate limit, rate-limit, throttle]
  scope:
    inside: [limit~, throttle~]
    outside: [burst~]
  says: each partner is throttled at {value}
  why: The figure is printed in the partner agreement.
  trouble: a partner's script asked for the same {record} all night and slowed everyone else to a crawl

- about: replica count
  theme: hosting
  values:
    figures: [3, 4, 5, 6, 7, 8]
    unit: replicas
    subject: [replica]
  scope:
    inside: [service~, replica count]
    outside: [database, cluster, read, broker, cache]
  says: every service runs as {value}
  why: That lets us lose a rack during maintenance and still carry the morning peak.
  trouble: routine maintenance took down the only copy of a service that everything else relied on

- about: memory limit per container
  theme: hosting
  values:
    figures: [512, 320, 384, 448, 640, 768, 896]
    unit: MB
    subject: [memory]
  scope:
    inside: [limit~, container~]
    outside: [request~, cache, database]
  says: a container gets {value} of memory
  why: The machines divide evenly at that size.
  trouble: one leaking process squeezed everything else off its machine

- about: canary period
  theme: releases
  values:
    figures: [30, 20, 25, 35, 40, 50, 80]
    unit: minutes
    subject: [canary]
  says: a release runs as a canary for {value}
  why: Most of our past faults would have shown by then.
  trouble: a release went to every {site} at once with a fault that took a little while to appear

- about: test coverage gate
  theme: code
  values:
    figures: [80, 66, 72, 74, 78, 83, 87]
    unit: percent
    subject: [coverage]
  says: a build needs {value} coverage to pass
  why: The figure was argued over at length, and nobody wants the argument again.
  trouble: a rounding change went out in a module that no test had ever touched

- about: link expiry for shared reports
  theme: reporting
  values:
    figures: [24, 6, 10, 16, 30, 40, 60]
    unit: hours
    subject: [link expiry, link]
  scope:
    inside: [report~, share~]
    outside: [reset, invitation, upload~, download~]
  says: a link to a shared report expires after {value}
  why: Customers forward these things more freely than they realise.
  trouble: a confidential report was opened from an email that had been forwarded three times
