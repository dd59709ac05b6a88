description: The model's own note. A degenerate one is rejected, and the last good one is the fallback.
kind: guarded_note
