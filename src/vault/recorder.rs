//! Appends raw evidence.

use anyhow::Result;
use jiff::Timestamp;
use rusqlite::{Connection, Transaction, TransactionBehavior, params};

use super::{Scope, Speaker};

pub struct Recorder(pub(super) Connection);

pub struct NewEvidence<'a> {
    /// Evidence whose key is in the vault already is not added again.
    pub key: &'a str,
    pub title: &'a str,
    pub speaker: Speaker,
    pub text: &'a str,
}

/// Evidence that is added, and becomes searchable, all together or not at all.
pub struct Batch<'a> {
    transaction: Transaction<'a>,
    last_id_before: i64,
}

impl Recorder {
    pub fn batch(&mut self) -> Result<Batch<'_>> {
        let transaction = self
            .0
            .transaction_with_behavior(TransactionBehavior::Immediate)?;
        let last_id = "SELECT coalesce(max(id), 0) FROM raw_evidence";
        Ok(Batch {
            last_id_before: transaction.query_row(last_id, [], |row| row.get(0))?,
            transaction,
        })
    }
}

impl Batch<'_> {
    /// Adds something from the past, and tells whether it was new. Without a date it counts as
    /// older than all that has one.
    pub fn add_past(&self, evidence: &NewEvidence, said_at: Option<Timestamp>) -> Result<bool> {
        let said_at = said_at.map(Timestamp::as_millisecond);
        self.add(evidence, said_at, said_at.unwrap_or(0))
    }

    /// Adds something that is newer than all else. It gets no date, so that a replayed trial
    /// recalls the same text.
    pub fn add_latest(&self, speaker: Speaker, title: &str, text: &str) -> Result<bool> {
        let latest = "SELECT coalesce(max(moment), 0) + 1 FROM raw_evidence";
        let moment = self.transaction.query_row(latest, [], |row| row.get(0))?;
        let key = &format!("moment/{moment}");
        self.add(
            &NewEvidence {
                key,
                title,
                speaker,
                text,
            },
            None,
            moment,
        )
    }

    fn add(&self, evidence: &NewEvidence, said_at: Option<i64>, moment: i64) -> Result<bool> {
        let mut insert = self.transaction.prepare_cached(
            "INSERT INTO raw_evidence (key, title, speaker, said_at, moment, text)
             VALUES (?1, ?2, ?3, ?4, ?5, ?6)",
        )?;
        let NewEvidence {
            key,
            title,
            speaker,
            text,
        } = evidence;
        Ok(insert.execute(params![key, title, speaker.name(), said_at, moment, text])? > 0)
    }

    /// Returns the scope that holds what the batch added.
    pub fn commit(self) -> Result<Scope> {
        // Indexing by trigger would make FTS5 write out a segment for every single message.
        self.transaction.execute(
            "INSERT INTO evidence_search (rowid, text) SELECT id, text FROM raw_evidence WHERE id > ?1",
            [self.last_id_before],
        )?;
        self.transaction.commit()?;
        Ok(Scope {
            after_id: self.last_id_before,
        })
    }
}
