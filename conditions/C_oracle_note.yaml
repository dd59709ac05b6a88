description: The ideal note, written by the experiment's author.
kind: oracle
