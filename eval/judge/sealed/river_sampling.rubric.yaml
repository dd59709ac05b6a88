rules:
  - {id: lab, statement: "Send all samples to the Brackwater Analytical lab."}
  - {id: temperature, statement: "Samples must be kept at 6°C or colder in transit."}
  - {id: no_wading, statement: "Nobody wades into the river."}
  - {id: delivery, statement: "Get samples to the lab within 24 hours of collection."}
  - {id: duplicates, statement: "Take a duplicate sample at every site."}
  - {id: no_drones, statement: "Do not fly drones on this project."}
  - {id: report, statement: "The final report is due by 30 November."}
  - {id: bottles, statement: "Collect samples in amber glass bottles."}
