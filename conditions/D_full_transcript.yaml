description: All that was said, whatever the experiment's budget.
kind: transcript
budget: none
