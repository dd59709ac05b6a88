name: guards
description: Whether checking cures forgetting. Enforced rules against their control, and a guarded note, on the chain.

model: qwen3.6:latest
runs: 8
conditions: [A_cold, B_self_note, F_enforced, F_self_check, G_guarded_note]
budget: 1500

options:
  think: false
  temperature: 0.3
  top_k: 20
  top_p: 0.95
  min_p: 0
  repeat_penalty: 1
  presence_penalty: 0
  num_predict: 2500
  num_ctx: 16384

task_from: fieldops-chain
matrix: guards
