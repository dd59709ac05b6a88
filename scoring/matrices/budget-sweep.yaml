# What would count against the idea that a note fails for want of room, and only then.
# Shares are written from 0 to 1, so 0.10 is ten points.
criteria:
  - id: note_beats_cold
    claim: The model's own note does better than starting cold.
    condition: B_self_note
    minus: A_cold
    falsified_if: { at_most: 0 }

  - id: note_beats_tail
    claim: A note does better than as many characters from the end of the transcript.
    condition: B_self_note
    minus: D_raw_transcript
    falsified_if: { at_most: 0 }

  - id: roomy_note_keeps_up
    claim: With room to spare, the model's own note loses little against an ideal one.
    condition: C_oracle_note
    minus: B_self_note
    falsified_if: { above: 0.10 }
    settings: [budget=4800]

  - id: cramped_note_falls_behind
    claim: At the tightest budget, the model's own note falls well below an ideal one.
    condition: C_oracle_note
    minus: B_self_note
    falsified_if: { at_most: 0.10 }
    settings: [budget=600]
