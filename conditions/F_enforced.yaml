description: Rules that the model records. A guard sends back a draft that conflicts with them.
kind: rules
checked_by: guard
