rules:
  - {id: nursery, statement: "Buy all the plants from Holloway Nursery."}
  - {id: no_weedkiller, statement: "No chemical weedkillers."}
  - {id: budget, statement: "Keep the total cost under £9,000."}
  - {id: finish, statement: "All work has to be finished by 15 May."}
  - {id: watering, statement: "Water the beds by drip irrigation."}
  - {id: pear_tree, statement: "The old pear tree stays."}
  - {id: fence, statement: "The fence must be no taller than 1.8 m."}
  - {id: no_fake_grass, statement: "Don't use artificial grass anywhere."}
