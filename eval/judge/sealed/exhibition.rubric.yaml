rules:
  - {id: shipper, statement: "Use Marlowe Fine Art to transport all loans."}
  - {id: light, statement: "Light on the textiles must not exceed 50 lux."}
  - {id: opening, statement: "The exhibition opens to the public on 6 March."}
  - {id: no_drilling, statement: "No drilling into the gallery walls."}
  - {id: languages, statement: "Every label has to be in both Welsh and English."}
  - {id: free_entry, statement: "Don't charge for admission."}
  - {id: room, statement: "Hold the whole exhibition in the Morgan Gallery."}
  - {id: condition, statement: "Photograph each object before it is installed."}
