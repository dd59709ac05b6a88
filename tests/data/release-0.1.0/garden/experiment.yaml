name: garden
model: qwen3.6:latest
runs: 2
conditions: [A_cold, B_self_note, C_oracle_note, D_raw_transcript]
oracle_note: oracle.md
rubric: rubric.yaml
matrix: matrix.yaml
sessions:
  - {job: read, documents: [brief.md], prompt: Read this.}
  - {job: finalise, prompt: Write the plan.}
