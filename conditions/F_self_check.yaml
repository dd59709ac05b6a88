description: The control for F_enforced. The same rules, but the model is only told to check its draft.
kind: rules
checked_by: model
