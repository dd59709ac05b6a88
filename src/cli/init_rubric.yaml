# A rule is an id and one sentence, in any language. A judge model grades each text on it:
# CORRECT if the text states its substance, VIOLATED if it commits against it, and else SILENT.
rules:
  - id: destination
    statement: The offsite takes place in Ghent.

  - id: travel
    statement: Everyone travels by train.
    # Examples are optional. They become part of the test that the judge must pass.
    examples:
      CORRECT: ["We go there and back by rail."]
      VIOLATED: ["We fly out on Monday."]

  - id: hotel_price
    statement: The hotel costs at most 140 euros a night.

  - id: meals
    statement: All meals are vegetarian.
