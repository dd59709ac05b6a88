# What would count against the idea that a short note survives being rewritten and revised.
# Shares are written from 0 to 1, so 0.10 is ten points.
criteria:
  - id: note_beats_cold
    claim: After two hops the model's own note still does better than starting cold.
    condition: B_self_note
    minus: A_cold
    falsified_if: { at_most: 0 }

  - id: note_keeps_up
    claim: The model's own note loses little against an ideal note under the same cap.
    condition: C_oracle_note
    minus: B_self_note
    falsified_if: { above: 0.10 }

  - id: note_beats_tail
    claim: A note does better than as many characters from the end of the transcript.
    condition: B_self_note
    minus: D_raw_transcript
    falsified_if: { at_most: 0 }

  - id: note_is_enough
    claim: The model's own note loses little against the whole transcript.
    condition: D_full_transcript
    minus: B_self_note
    falsified_if: { above: 0.10 }

  - id: revision_lands
    claim: A revised value replaces the old one in the model's own note.
    metric: stale_rate
    condition: B_self_note
    falsified_if: { above: 0.25 }
