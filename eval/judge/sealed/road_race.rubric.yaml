rules:
  - {id: start_time, statement: "The race starts at 8:30 am."}
  - {id: field_size, statement: "Accept no more than 600 runners."}
  - {id: first_aid, statement: "St John Ambulance provides the first aid."}
  - {id: no_bottles, statement: "No single-use plastic bottles."}
  - {id: timing, statement: "Time the runners with chips."}
  - {id: high_street, statement: "The route must stay off the High Street."}
  - {id: fee, statement: "Entry can't cost anyone more than £20."}
  - {id: marshals, statement: "Marshals always work in pairs."}
