-- The rules that hold for every connection, whichever program opens the file.
-- These are the tables of version 1. upgrade.sql adds to them.

CREATE TABLE raw_evidence (
    id      INTEGER PRIMARY KEY,
    -- Names the message in its source, so that a second import finds it again.
    key     TEXT NOT NULL UNIQUE,
    title   TEXT NOT NULL,
    speaker TEXT NOT NULL CHECK (speaker IN ('user', 'document', 'assistant')),
    -- Milliseconds since 1970, where the source tells.
    said_at INTEGER,
    -- Orders all evidence, dated or not. Equal moments are ordered by id.
    moment  INTEGER NOT NULL,
    text    TEXT NOT NULL
) STRICT;
CREATE INDEX evidence_in_order ON raw_evidence (moment);

CREATE TABLE candidate_memories (
    id          INTEGER PRIMARY KEY,
    evidence_id INTEGER NOT NULL REFERENCES raw_evidence,
    subject     TEXT NOT NULL CHECK (subject <> ''),
    value       TEXT NOT NULL CHECK (value <> ''),
    quote       TEXT NOT NULL CHECK (quote <> ''),
    model       TEXT NOT NULL,
    rejected    INTEGER NOT NULL DEFAULT 0 CHECK (rejected IN (0, 1)),
    UNIQUE (subject, evidence_id, value)
) STRICT;

-- A memory keeps its candidate's id, and has no text of its own that could differ from it.
CREATE TABLE canonical_memories (
    id          INTEGER PRIMARY KEY REFERENCES candidate_memories,
    promoted_by TEXT NOT NULL CHECK (promoted_by IN ('rule', 'review'))
) STRICT;

-- How many bytes of each piece of evidence the model has read.
CREATE TABLE compile_progress (
    evidence_id INTEGER PRIMARY KEY REFERENCES raw_evidence,
    bytes       INTEGER NOT NULL
) STRICT;

CREATE VIRTUAL TABLE evidence_search USING fts5 (
    text, content = raw_evidence, content_rowid = id,
    tokenize = 'porter unicode61 remove_diacritics 2'
);
CREATE VIRTUAL TABLE memory_search USING fts5 (
    subject, value, quote, content = '',
    tokenize = 'porter unicode61 remove_diacritics 2'
);

-- INSERT OR REPLACE deletes without firing delete triggers, so each table ignores a repeat.
CREATE TRIGGER evidence_is_added_once BEFORE INSERT ON raw_evidence
WHEN EXISTS (SELECT 1 FROM raw_evidence WHERE key = new.key OR id = new.id)
BEGIN SELECT raise(IGNORE); END;
CREATE TRIGGER evidence_is_never_changed BEFORE UPDATE ON raw_evidence
BEGIN SELECT raise(ABORT, 'raw evidence is append-only'); END;
CREATE TRIGGER evidence_is_never_deleted BEFORE DELETE ON raw_evidence
BEGIN SELECT raise(ABORT, 'raw evidence is append-only'); END;

CREATE TRIGGER candidates_are_added_once BEFORE INSERT ON candidate_memories
BEGIN
    SELECT raise(ABORT, 'the quote is not in the cited evidence') WHERE NOT EXISTS (
        SELECT 1 FROM raw_evidence WHERE id = new.evidence_id AND instr(text, new.quote) > 0
    );
    SELECT raise(IGNORE) FROM candidate_memories WHERE id = new.id
        OR (subject = new.subject AND evidence_id = new.evidence_id AND value = new.value);
END;
CREATE TRIGGER candidates_are_never_changed
BEFORE UPDATE OF id, rowid, oid, _rowid_, evidence_id, subject, value, quote, model
ON candidate_memories
BEGIN SELECT raise(ABORT, 'a memory is never overwritten'); END;
CREATE TRIGGER candidates_are_never_deleted BEFORE DELETE ON candidate_memories
BEGIN SELECT raise(ABORT, 'a memory is never deleted'); END;

CREATE TRIGGER promotion_is_earned BEFORE INSERT ON canonical_memories
BEGIN
    SELECT raise(ABORT, 'only a candidate can be promoted')
    WHERE NOT EXISTS (SELECT 1 FROM candidate_memories WHERE id = new.id AND NOT rejected);
    SELECT raise(IGNORE) FROM canonical_memories WHERE id = new.id;
    SELECT raise(ABORT, 'what the assistant said needs a review')
    FROM candidate_memories c JOIN raw_evidence e ON e.id = c.evidence_id
    WHERE c.id = new.id AND e.speaker = 'assistant' AND new.promoted_by <> 'review';
END;
CREATE TRIGGER promotion_is_indexed AFTER INSERT ON canonical_memories
BEGIN
    INSERT INTO memory_search (rowid, subject, value, quote)
    SELECT id, subject, value, quote FROM candidate_memories WHERE id = new.id;
END;
CREATE TRIGGER promotions_are_never_changed BEFORE UPDATE ON canonical_memories
BEGIN SELECT raise(ABORT, 'a memory is never overwritten'); END;
CREATE TRIGGER promotions_are_never_deleted BEFORE DELETE ON canonical_memories
BEGIN SELECT raise(ABORT, 'a memory is never deleted'); END;
