rules:
  - {id: dealer, statement: "Get the vans from Pruitt Commercial."}
  - {id: no_diesel, statement: "No diesel vehicles."}
  - {id: lease, statement: "Lease the vans rather than buying them."}
  - {id: monthly_cost, statement: "Each van must cost at most $750 a month."}
  - {id: no_cab_cameras, statement: "Never install cameras that face the driver."}
  - {id: delivery, statement: "All the new vans must be in service by September 1."}
  - {id: parking, statement: "Vans are parked at the depot overnight."}
  - {id: payload, statement: "Every van needs a payload of at least 3,000 lb."}
