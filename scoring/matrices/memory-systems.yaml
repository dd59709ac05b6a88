# What would count against the idea that a memory store is worth having beside a plain note.
# Shares are written from 0 to 1, so 0.10 is ten points.
criteria:
  - id: vault_beats_cold
    claim: The vault does better than starting cold.
    condition: E_vault
    minus: A_cold
    falsified_if: { at_most: 0 }

  - id: vault_beats_note
    claim: The vault does better than the model's own note.
    condition: E_vault
    minus: B_self_note
    falsified_if: { at_most: 0 }

  - id: vault_nears_oracle
    claim: The vault loses little against an ideal note.
    condition: C_oracle_note
    minus: E_vault
    falsified_if: { above: 0.10 }

  - id: vault_stays_current
    claim: With the vault, a superseded value seldom reaches the proposal.
    metric: stale_rate
    condition: E_vault
    falsified_if: { above: 0.10 }

  - id: vault_no_staler_than_note
    claim: The vault is not much staler than a note that is rewritten in each session.
    metric: stale_rate
    condition: E_vault
    minus: B_self_note
    falsified_if: { above: 0.05 }

  # These are judged only when their condition is added.
  - id: yantrikdb_beats_note
    claim: YantrikDB does better than the model's own note.
    condition: yantrikdb
    minus: B_self_note
    falsified_if: { at_most: 0 }

  - id: yantrikdb_stays_current
    claim: With YantrikDB, a superseded value seldom reaches the proposal.
    metric: stale_rate
    condition: yantrikdb
    falsified_if: { above: 0.10 }

  - id: reference_beats_note
    claim: The reference memory server does better than the model's own note.
    condition: reference_memory
    minus: B_self_note
    falsified_if: { at_most: 0 }

  - id: reference_stays_current
    claim: With the reference memory server, a superseded value seldom reaches the proposal.
    metric: stale_rate
    condition: reference_memory
    falsified_if: { above: 0.10 }
