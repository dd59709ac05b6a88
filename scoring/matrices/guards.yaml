# What would count against the idea that checking, and not remembering, cures forgetting.
criteria:
  - id: note_beats_cold
    claim: The task needs memory. The model's own note does better than starting cold.
    condition: B_self_note
    minus: A_cold
    falsified_if: { at_most: 0 }

  - id: rules_beat_note
    claim: Enforced rules do better than a note.
    condition: F_enforced
    minus: B_self_note
    falsified_if: { at_most: 0 }

  - id: guard_beats_self_check
    claim: The guard's findings do more than a chance to redraft.
    condition: F_enforced
    minus: F_self_check
    falsified_if: { at_most: 0 }

  - id: guard_stops_violations
    claim: Enforced rules leave almost no constraint violated.
    metric: violated_rate
    condition: F_enforced
    falsified_if: { above: 0.05 }

  - id: notes_degenerate
    claim: Unguarded notes degenerate, so the note guard has something to cure.
    metric: degenerate_note_rate
    condition: B_self_note
    falsified_if: { at_most: 0 }

  - id: guarded_note_beats_note
    claim: Rejecting degenerate notes makes the proposal more accurate.
    condition: G_guarded_note
    minus: B_self_note
    falsified_if: { at_most: 0 }
