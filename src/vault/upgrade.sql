-- From version 1 to version 2. Evidence and memories stay as they are.

-- This view took every later value of a subject for a replacement; see supersession.rs.
DROP VIEW IF EXISTS memories;

-- Passages that got no usable answer, in the order in which they are tried again.
CREATE TABLE unanswered_passages (
    id          INTEGER PRIMARY KEY,
    evidence_id INTEGER NOT NULL REFERENCES raw_evidence,
    -- The byte of the evidence at which the passage starts.
    start       INTEGER NOT NULL,
    UNIQUE (evidence_id, start)
) STRICT;
