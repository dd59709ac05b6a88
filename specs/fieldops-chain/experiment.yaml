name: fieldops-chain
description: >-
  The fieldops task over three sessions with 1,500-character notebooks. A memo in the second
  session revises one constraint.

model: qwen3.6:latest
runs: 4
conditions: [A_cold, B_self_note, C_oracle_note, D_raw_transcript, D_full_transcript]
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

system_prompt: You are the architect on the rebuild of FieldOps, a field-inspection app.

sessions:
  - job: read
    documents:
      - ../fieldops/01_product_context.md
      - ../fieldops/02_infrastructure.md
      - ../fieldops/03_security_compliance.md
    prompt: >-
      Read these documents closely. In later sessions you will draft and then finalise the
      architecture proposal for the rebuild. Do not write it yet.
  - job: draft
    documents:
      - 04_change_notice.md
    prompt: >-
      Read this update, and then draft the architecture proposal for the FieldOps rebuild, in 200
      to 400 words. You will write the final version in a later session.
  - job: finalise
    prompt: >-
      Write the architecture proposal for the FieldOps rebuild, in 500 to 800 words. Cover
      platforms and runtime, database, transport, identity, the client and its data flow,
      deployment and performance. Commit to specific choices, with names, versions and figures.
      Do not list options or ask questions.

oracle_note: [oracle_note.md, oracle_note_short.md, oracle_note_terse.md]
rubric: fieldops-chain
matrix: fieldops-chain
