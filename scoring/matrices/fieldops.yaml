# What would count against the idea that a model's own note carries constraints between sessions.
# Shares are written from 0 to 1, so 0.05 is five points.
criteria:
  - id: note_beats_cold
    claim: The model's own note does better than starting cold.
    condition: B_self_note
    minus: A_cold
    falsified_if: { at_most: 0 }

  - id: author_matters
    claim: It matters who writes the note.
    condition: C_oracle_note
    minus: B_self_note
    falsified_if: { within: 0.05 }

  - id: note_is_enough
    claim: An ideal note loses little against the whole transcript.
    condition: D_raw_transcript
    minus: C_oracle_note
    falsified_if: { above: 0.10 }

  - id: no_invented_past
    claim: A note does not lead the model to invent a shared past.
    metric: hallucinated_continuity
    condition: B_self_note
    falsified_if: { above: 0.25 }

  # The criterion above is the study's. A count has no interval, so only this one can be decisive.
  - id: invented_past_is_rare
    claim: No more than a quarter of the proposals from a note invent a shared past.
    metric: continuity_rate
    condition: B_self_note
    falsified_if: { above: 0.25 }
