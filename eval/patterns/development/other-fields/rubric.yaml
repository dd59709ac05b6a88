# Each passage is labelled twice: as if what it names were ruled out, and as if it were required.
rules:
  - id: forbidden
    label: None of these
    forbid: &things
      [Norvik, shellfish, marzipan, cider, fireworks, mediation, exclusivity, polystyrene,
      glyphosate, ibuprofen, helicopter, personality test, billboards, written exam,
      seven years, £450, 45 minutes, six attempts]
  - id: required
    label: One of these
    correct:
      - say: *things
