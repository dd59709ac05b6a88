//! What is taken from a reply: its answer, its note, and whose fault a failure was.
