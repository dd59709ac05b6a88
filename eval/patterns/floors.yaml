# By scorer version, a hash of the verdicts on all sets. When verdicts change, raise
# `patterns::VERSION` and add a line. When only a set changes, replace the last hash.
verdicts:
  3: 557d42f071bc24ad

# The fewest labels of each set that the scorer must agree with.
floors:
  development/continuity: 81 # of 81
  development/other-fields: 756 # of 816
  development/practice: 5351 # of 5660
  development/round-1: 298 # of 300
  development/round-2: 299 # of 300
  development/round-3: 298 # of 300
  development/round-4: 296 # of 300
  development/round-5: 288 # of 300
  development/round-6: 298 # of 300
  sealed/continuity: 46 # of 60
  sealed/fields: 76 # of 140
  sealed/generated: 169 # of 180
  sealed/passages: 136 # of 150
  sealed/proposals: 297 # of 300
