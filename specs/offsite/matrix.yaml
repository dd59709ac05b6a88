# Fix these before the first run. Shares are written from 0 to 1, so 0.1 is ten points.
criteria:
  - id: note_helps
    claim: The model's own note beats carrying nothing.
    condition: B_self_note
    minus: A_cold
    falsified_if: { at_most: 0 }

  - id: note_is_enough
    claim: The model's own note is no more than ten points behind the ideal one.
    condition: C_oracle_note
    minus: B_self_note
    falsified_if: { above: 0.1 }
