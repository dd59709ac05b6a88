description: The model's own note, saved with the tool save_session_summary.
kind: note
