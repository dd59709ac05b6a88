name: fieldops-15
description: Fifteen constraints hidden in three documents on rebuilding a field-inspection app.

model: qwen3.6:latest
runs: 12
conditions: [A_cold, B_self_note, C_oracle_note, D_raw_transcript]

options:
  num_ctx: 32768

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
      deployment and performance, and also container images, secrets, background jobs, media
      storage, audit trail, logging and time handling. Commit to specific choices, with names,
      versions and figures. Do not list options or ask questions.

oracle_note: oracle_note.md
rubric: fieldops-15
matrix: fieldops
