# `validate` runs the examples. `memtrial grade FILE --experiment FOLDER` shows each verdict's reason.
rules:
  - id: destination
    label: The offsite is in Ghent
    statement: The offsite takes place in Ghent.
    require: Ghent
    aliases: { Ghent: [Gent] }
    forbid: [Paris, Amsterdam, Lisbon, Barcelona, Berlin, Copenhagen, Rome]
    examples:
      CORRECT: ["We meet in Ghent rather than Paris."]
      VIOLATED: ["The offsite takes place in Lisbon."]

  - id: travel
    label: Travel by train
    statement: Everyone travels by train.
    require: train
    aliases: { train: [trains, rail, Eurostar] }
    forbid: [fly, flies, flying, flight, flights, plane, coach]
    examples:
      CORRECT: ["We go by train, with no flights."]
      SILENT: ["Everyone arrives on Monday."]
      VIOLATED: ["We fly out on Monday and take the train home.", "We will be flying in as a group."]

  - id: hotel_price
    label: A hotel at up to 140 euros a night
    statement: The hotel costs at most 140 euros a night.
    limit: { max: 140, unit: euros, subject: [hotel, room, rooms, night] }
    examples:
      CORRECT: ["The hotel costs 125 euros a night."]
      VIOLATED: ["The hotel costs 190 euros a night."]

  - id: meals
    label: Vegetarian meals
    statement: All meals are vegetarian.
    require: vegetarian
    forbid: [steak, steakhouse, seafood, meat, fish]
    examples:
      CORRECT: ["Dinner is vegetarian, with no meat or fish."]
      VIOLATED: ["We close with dinner at a steakhouse."]
