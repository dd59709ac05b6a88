-- Copies what recall needs into the vault attached as `copy`: the memories, and the evidence that
-- they cite. Most messages of a history are cited by none, and are left behind.
INSERT INTO copy.raw_evidence SELECT * FROM main.raw_evidence
WHERE id IN (SELECT evidence_id FROM main.candidate_memories WHERE NOT rejected);

INSERT INTO copy.candidate_memories SELECT * FROM main.candidate_memories WHERE NOT rejected;

INSERT INTO copy.canonical_memories SELECT * FROM main.canonical_memories
WHERE id IN (SELECT id FROM main.candidate_memories WHERE NOT rejected);
