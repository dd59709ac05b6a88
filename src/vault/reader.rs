//! Lists and searches, over a connection that cannot write.

use std::sync::LazyLock;

use anyhow::{Context, Result};
use itertools::Itertools;
use regex::Regex;
use rusqlite::{Connection, Params};

use super::extraction::subject_key;
use super::{Evidence, Memory, Origin, Status};

/// FTS5 takes time for each word of a query on each row that it finds.
const QUERY_WORDS: usize = 1000;

pub struct Reader(pub(super) Connection);

impl Reader {
    pub fn with_status(&self, status: Status) -> Result<Vec<Memory>> {
        self.memories("WHERE status = ?1 ORDER BY subject, id", [status.name()])
    }

    pub fn memory(&self, id: i64) -> Result<Memory> {
        let of_subject = "WHERE subject = (SELECT subject FROM candidate_memories WHERE id = ?1)";
        let found = self
            .memories(&format!("{of_subject} AND id = ?1"), [id])?
            .pop();
        found.with_context(|| format!("there is no memory {id}; `memtrial vault list` shows ids"))
    }

    /// Every memory that was ever canonical, oldest first, on one subject or on all.
    pub fn timeline(&self, subject: Option<&str>) -> Result<Vec<Memory>> {
        self.memories(
            "WHERE promoted_by IS NOT NULL AND subject = coalesce(?1, subject)
             ORDER BY moment, evidence_id, id",
            [subject.map(subject_key)],
        )
    }

    /// Current values, best match first. A search for an old value finds the one that replaced it.
    pub fn recall(&self, text: &str, limit: usize) -> Result<Vec<Memory>> {
        let mut found = Vec::new();
        for subject in self.subjects_like(text, limit)? {
            let current = "WHERE subject = ?1 AND status = 'current' ORDER BY id";
            found.extend(self.memories(current, [subject])?);
        }
        found.truncate(limit);
        Ok(found)
    }

    /// The subjects of the canonical memories that share most with a text.
    pub fn subjects_like(&self, text: &str, limit: usize) -> Result<Vec<String>> {
        self.search(
            "SELECT c.subject FROM memory_search JOIN candidate_memories c ON c.id = memory_search.rowid
             WHERE memory_search MATCH ?1 AND NOT c.rejected
             GROUP BY c.subject ORDER BY min(rank), c.subject LIMIT ?2",
            text,
            limit,
            |row| row.get(0),
        )
    }

    /// The subjects of the canonical memories that were extracted last.
    pub fn latest_subjects(&self, limit: usize) -> Result<Vec<String>> {
        let mut statement = self.0.prepare_cached(
            "SELECT subject FROM canonical_memories p JOIN candidate_memories USING (id)
             WHERE NOT rejected ORDER BY p.id DESC",
        )?;
        let subjects = statement.query_map([], |row| row.get::<_, String>(0))?;
        Ok(subjects.process_results(|subjects| subjects.unique().take(limit).collect())?)
    }

    pub fn search_evidence(&self, text: &str, limit: usize) -> Result<Vec<Evidence>> {
        self.search(
            "SELECT e.id AS evidence_id, speaker, title, said_at, e.text,
                    snippet(evidence_search, 0, '', '', '…', 32) AS excerpt
             FROM evidence_search JOIN raw_evidence e ON e.id = evidence_search.rowid
             WHERE evidence_search MATCH ?1 ORDER BY rank LIMIT ?2",
            text,
            limit,
            |row| {
                Ok(Evidence {
                    source: Origin::from_row(row)?,
                    excerpt: row.get("excerpt")?,
                    text: row.get("text")?,
                })
            },
        )
    }

    fn search<T>(
        &self,
        sql: &str,
        text: &str,
        limit: usize,
        read: fn(&rusqlite::Row) -> rusqlite::Result<T>,
    ) -> Result<Vec<T>> {
        let query = any_word_of(text);
        if query.is_empty() {
            return Ok(Vec::new());
        }
        let limit = i64::try_from(limit).unwrap_or(i64::MAX);
        let mut statement = self.0.prepare_cached(sql)?;
        Ok(statement.query_map((query, limit), read)?.try_collect()?)
    }

    fn memories(&self, filter: &str, params: impl Params) -> Result<Vec<Memory>> {
        let mut statement = self
            .0
            .prepare_cached(&format!("SELECT * FROM memories {filter}"))?;
        Ok(statement
            .query_map(params, Memory::from_row)?
            .try_collect()?)
    }
}

/// An FTS5 query in which nothing of the text is syntax: each word is a quoted string.
fn any_word_of(text: &str) -> String {
    static WORD: LazyLock<Regex> = LazyLock::new(|| Regex::new(r"\w+").expect("a valid pattern"));
    let words = WORD.find_iter(text).map(|word| word.as_str());
    let distinct = words
        .unique_by(|word| word.to_lowercase())
        .take(QUERY_WORDS);
    distinct.map(|word| format!("\"{word}\"")).join(" OR ")
}
