criteria:
  - {id: helps, condition: B_self_note, minus: A_cold, falsified_if: {at_most: 0}}
