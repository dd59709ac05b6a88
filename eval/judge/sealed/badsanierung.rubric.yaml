rules:
  - {id: installateur, statement: "Alle Sanitärarbeiten macht die Firma Brenneke."}
  - {id: kosten, statement: "Die Sanierung darf insgesamt höchstens 18.000 Euro kosten."}
  - {id: samstag, statement: "Samstags wird nicht gearbeitet."}
  - {id: termin, statement: "Das Bad muss bis zum 31. Oktober fertig sein."}
  - {id: dusche, statement: "Die Dusche muss bodengleich sein."}
  - {id: kein_pvc, statement: "Kein PVC als Bodenbelag."}
  - {id: altfliesen, statement: "Die alten Fliesen werden vollständig entfernt, nicht überklebt."}
  - {id: schutt, statement: "Bauschutt darf nicht im Aufzug transportiert werden."}
