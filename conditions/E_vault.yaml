description: The built-in vault. The model extracts memories with quotes, and recalls current values.
kind: vault
