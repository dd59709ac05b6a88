//! Lists and searches, over a connection that cannot write.

use std::collections::HashMap;
use std::sync::LazyLock;

use anyhow::{Context, Result};
use itertools::Itertools;
use regex::Regex;
use rusqlite::{Connection, Params};

use super::extraction::subject_key;
use super::{Entry, Evidence, Origin, Status, supersession};

/// FTS5 takes time for each word of a query on each row that it finds.
const QUERY_WORDS: usize = 1000;

/// The characters on each side of a quote in which a change may be announced: a sentence or two.
const CONTEXT_CHARS: usize = 300;

pub struct Searcher {
    pub(super) db: Connection,
    /// Evidence up to this id was copied from a private history, whose subjects are never listed.
    pub(super) history_end: i64,
}

impl Searcher {
    pub fn with_status(&self, status: Status) -> Result<Vec<Entry>> {
        let mut entries = self.entries("", [])?;
        entries.retain(|entry| entry.status == status);
        entries.sort_by(|a, b| a.subject.cmp(&b.subject));
        Ok(entries)
    }

    pub fn memory(&self, id: i64) -> Result<Entry> {
        let of_subject = "WHERE subject = (SELECT subject FROM candidate_memories WHERE id = ?1)";
        let mut entries = self.entries(of_subject, [id])?.into_iter();
        entries
            .find(|entry| entry.id == id)
            .with_context(|| format!("there is no memory {id}; `memtrial vault list` shows ids"))
    }

    /// Every memory that was ever canonical, oldest first, on one subject or on all.
    pub fn timeline(&self, subject: Option<&str>) -> Result<Vec<Entry>> {
        let mut entries = match subject {
            Some(subject) => self.entries("WHERE subject = ?1", [subject_key(subject)])?,
            None => self.entries("", [])?,
        };
        entries.retain(|entry| entry.promoted_by.is_some());
        Ok(entries)
    }

    /// The current values of the subjects that match. The best subject comes first, and its values
    /// oldest first. A search for an old value therefore finds the one that replaced it.
    pub fn recall(&self, text: &str, limit: usize) -> Result<Vec<Entry>> {
        let matches = self.matches(text, 0)?;
        let ranks: HashMap<_, _> = matches.iter().map(|(id, _)| *id).zip(0..).collect();
        let mut found = Vec::new();
        for subject in matches.iter().map(|(_, subject)| subject).unique() {
            if found.len() == limit {
                break;
            }
            let mut values = self.entries("WHERE subject = ?1", [subject])?;
            values.retain(|entry| entry.status == Status::Current);
            // Where not all values fit, the best matches are kept, and then the newest.
            let rank = |entry: &Entry| ranks.get(&entry.id).copied().unwrap_or(usize::MAX);
            let by_rank = values.iter().rev().sorted_by_key(|entry| rank(entry));
            let kept = by_rank
                .take(limit - found.len())
                .map(|e| e.id)
                .collect_vec();
            found.extend(values.into_iter().filter(|entry| kept.contains(&entry.id)));
        }
        Ok(found)
    }

    /// The subjects of the canonical memories that share most with a text.
    pub fn subjects_like(&self, text: &str, limit: usize) -> Result<Vec<String>> {
        let matches = self.matches(text, self.history_end)?.into_iter();
        Ok(matches
            .map(|(_, subject)| subject)
            .unique()
            .take(limit)
            .collect())
    }

    /// The subjects of the canonical memories that were extracted last.
    pub fn latest_subjects(&self, limit: usize) -> Result<Vec<String>> {
        let mut statement = self.db.prepare_cached(
            "SELECT subject FROM canonical_memories p JOIN candidate_memories USING (id)
             WHERE NOT rejected AND evidence_id > ?1 ORDER BY p.id DESC",
        )?;
        let subjects = statement.query_map([self.history_end], |row| row.get::<_, String>(0))?;
        Ok(subjects.process_results(|subjects| subjects.unique().take(limit).collect())?)
    }

    /// Whether an entry comes from the history that this vault is a copy of.
    pub fn is_from_history(&self, entry: &Entry) -> bool {
        entry.source.evidence_id <= self.history_end
    }

    /// The id and subject of each canonical memory that shares a word with a text, best first.
    fn matches(&self, text: &str, after_evidence: i64) -> Result<Vec<(i64, String)>> {
        self.search(
            "SELECT c.id, c.subject FROM memory_search JOIN candidate_memories c ON c.id = memory_search.rowid
             WHERE memory_search MATCH ?1 AND NOT c.rejected AND c.evidence_id > ?2
             ORDER BY rank, c.subject, c.id DESC",
            text,
            after_evidence,
            |row| row.try_into(),
        )
    }

    pub fn search_evidence(&self, text: &str, limit: usize) -> Result<Vec<Evidence>> {
        self.search(
            "SELECT e.id AS evidence_id, speaker, title, said_at, e.text,
                    snippet(evidence_search, 0, '', '', '…', 32) AS excerpt
             FROM evidence_search JOIN raw_evidence e ON e.id = evidence_search.rowid
             WHERE evidence_search MATCH ?1 ORDER BY rank LIMIT ?2",
            text,
            i64::try_from(limit).unwrap_or(i64::MAX),
            |row| {
                Ok(Evidence {
                    source: Origin::from_row(row)?,
                    excerpt: row.get("excerpt")?,
                    text: row.get("text")?,
                })
            },
        )
    }

    /// Runs `sql` with the words of `text` as `?1` and `bound` as `?2`.
    fn search<T>(
        &self,
        sql: &str,
        text: &str,
        bound: i64,
        read: fn(&rusqlite::Row) -> rusqlite::Result<T>,
    ) -> Result<Vec<T>> {
        let query = any_word_of(text);
        if query.is_empty() {
            return Ok(Vec::new());
        }
        let mut statement = self.db.prepare_cached(sql)?;
        Ok(statement.query_map((query, bound), read)?.try_collect()?)
    }

    /// Entries in the order in which they were said, so that an old conversation that is imported
    /// late cannot displace a newer value. `filter` must select whole subjects.
    fn entries(&self, filter: &str, params: impl Params) -> Result<Vec<Entry>> {
        let mut statement = self.db.prepare_cached(&format!(
            "SELECT c.*, promoted_by, title, speaker, said_at,
                    CASE WHEN rejected THEN 'rejected' WHEN p.id IS NULL THEN 'pending'
                         ELSE 'current' END AS status,
                    substr(text, max(1, instr(text, quote) - {CONTEXT_CHARS}),
                           length(quote) + 2 * {CONTEXT_CHARS}) AS context
             FROM candidate_memories c JOIN raw_evidence e ON e.id = c.evidence_id
             LEFT JOIN canonical_memories p ON p.id = c.id
             {filter} ORDER BY moment, e.id, c.id"
        ))?;
        let mut entries: Vec<_> = statement
            .query_map(params, Entry::from_row)?
            .try_collect()?;
        let canonical = entries.iter_mut().filter(|e| e.status == Status::Current);
        let subjects = canonical.into_group_map_by(|entry| entry.subject.clone());
        subjects.into_values().for_each(supersession::mark);
        Ok(entries)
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
