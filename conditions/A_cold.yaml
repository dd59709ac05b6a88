description: Nothing is carried. The baseline.
kind: cold
