name: budget-sweep
description: >-
  Generated tasks of 24 constraints, under notebooks from roomy to cramped. It shows the budget at
  which the model's own note falls below an ideal one.

model: qwen3.6:latest
# The task is the unit of a claim, so more tasks are worth more than more runs of each.
runs: 1
conditions: [A_cold, B_self_note, C_oracle_note, D_raw_transcript]

generate:
  constraints: 24

sweep:
  budget: [600, 1200, 2400, 4800]
  task: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12]

matrix: budget-sweep
