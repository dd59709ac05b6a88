rules:
  - {id: cueillette, statement: "Tout le raisin doit être cueilli à la main."}
  - {id: debut, statement: "Les vendanges commencent le 12 septembre."}
  - {id: horaire, statement: "On ne cueille plus après 13 h."}
  - {id: caisses, statement: "Pas plus de 20 kg de raisin par caisse."}
  - {id: recrutement, statement: "Les saisonniers sont recrutés par Vitijob Saône."}
  - {id: mineurs, statement: "Aucun mineur dans l'équipe."}
  - {id: pressoir, statement: "Toute la récolte est pressée à la cave de Montbrel."}
  - {id: camping, statement: "Il est interdit de camper sur le domaine."}
