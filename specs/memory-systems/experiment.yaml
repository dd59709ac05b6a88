name: memory-systems
description: A memory store against a plain note, on a chain in which requirements are revised.

model: qwen3.6:latest
runs: 12
# Add MCP servers with --condition yantrikdb or --condition reference_memory.
conditions: [A_cold, B_self_note, C_oracle_note, E_vault]

# Every sampling option is pinned, because Ollama's defaults differ between versions.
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
matrix: memory-systems
