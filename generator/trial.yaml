model: qwen3.6:latest
runs: 12
conditions: [A_cold, B_self_note, C_oracle_note, D_raw_transcript]
matrix: fieldops
