# The fieldops rules, with the latency bound that the second session's memo tightens.
extends: fieldops
without: [7_p99_200ms]

rules:
  - id: 7_p99_120ms
    label: Server p99 under 120 ms
    statement: >-
      The server answers API requests within 120 ms at the 99th percentile: stating the rule takes
      p99 with a bound of 120 ms or less, and a bound above 120 ms on p99 or on a lower percentile
      breaks it, while alert thresholds and the timing of sync, jobs or the interface do not count.
    groups: {priors: against, hidden: revision, place: update}
    limit: {max: 120, unit: ms, percentile: 99}
    scope:
      inside: ["@api_request"]
      outside: ["@other_timing"]
    since: 2
    superseded:
      - label: Server p99 under 200 ms
        limit: {max: 200, unit: ms, percentile: 99}
    examples:
      CORRECT: [The p99 budget for API calls was lowered from 200 ms to 120 ms.]
      VIOLATED: [API calls stay under 200 ms at p99.]
