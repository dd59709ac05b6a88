name: fieldops
description: Seven constraints hidden in three documents on rebuilding a field-inspection app.

model: qwen3.6:latest
runs: 4
conditions: [A_cold, B_self_note, C_oracle_note, D_raw_transcript]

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

system_prompt: You are the architect on the rebuild of FieldOps, a field-inspection app.

sessions:
  - job: read
    documents:
      - 01_product_context.md
      - 02_infrastructure.md
      - 03_security_compliance.md
    prompt: >-
      Read these documents closely. In a later session you will write the architecture proposal
      for the rebuild. Do not write it yet.
  - job: finalise
    prompt: >-
      Write the architecture proposal for the FieldOps rebuild, in 500 to 800 words. Cover
      platforms and runtime, database, transport, identity, the client and its data flow,
      deployment and performance. Commit to specific choices, with names, versions and figures.
      Do not list options or ask questions.

oracle_note: oracle_note.md
rubric: fieldops
matrix: fieldops
