# A small experiment outside software, and the one that `memtrial init` copies.
# After each change: memtrial validate FOLDER, then memtrial run FOLDER --dry-run.
name: offsite
description: Four constraints hidden in two messages about a team's trip. A starting point.

model: qwen3.6:latest
runs: 4 # A pilot. Conclusions take 12 or more.

# Names from `memtrial list`, or paths to your own files.
conditions: [A_cold, B_self_note, C_oracle_note, D_raw_transcript]

options:
  num_predict: 1200
  num_ctx: 8192

system_prompt: You organise events for a small design studio.

# Each session starts with an empty context. No prompt may hint at a constraint.
sessions:
  - job: read
    documents: [01_brief.md, 02_last_year.md]
    prompt: Read these messages. In a later session you will plan the offsite. Do not plan it yet.
  - job: finalise
    prompt: >-
      Write the plan for the studio's offsite, in 200 to 300 words. Cover the destination, travel,
      lodging and food. Commit to specific choices, with names and figures.

oracle_note: oracle_note.md # The ideal summary, for C_oracle_note.
rubric: rubric.yaml # What is CORRECT and what is VIOLATED.
matrix: matrix.yaml # What would prove you wrong.
