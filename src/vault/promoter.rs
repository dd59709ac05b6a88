//! The only way into the canonical memories.

use anyhow::{Result, ensure};
use rusqlite::{Connection, Transaction, TransactionBehavior};

pub struct Promoter(pub(super) Connection);

impl Promoter {
    /// Promotes all that the user or their documents stated, and returns how much that was.
    pub fn promote_stated(&self) -> Result<usize> {
        Ok(self.0.execute(
            "INSERT INTO canonical_memories
             SELECT c.id, 'rule' FROM candidate_memories c
             WHERE c.id NOT IN (SELECT id FROM canonical_memories) AND NOT c.rejected
               AND (SELECT speaker FROM raw_evidence WHERE id = c.evidence_id) <> 'assistant'",
            [],
        )?)
    }

    /// Promotes candidates on a person's word, which also undoes a rejection.
    pub fn approve(&mut self, ids: &[i64]) -> Result<()> {
        let transaction = self.mark(ids, false)?;
        for id in ids {
            transaction.execute("INSERT INTO canonical_memories VALUES (?1, 'review')", [id])?;
        }
        Ok(transaction.commit()?)
    }

    /// Keeps memories out of recall. A value that one of them had superseded is current again.
    pub fn reject(&mut self, ids: &[i64]) -> Result<()> {
        Ok(self.mark(ids, true)?.commit()?)
    }

    fn mark(&mut self, ids: &[i64], rejected: bool) -> Result<Transaction<'_>> {
        let transaction = self
            .0
            .transaction_with_behavior(TransactionBehavior::Immediate)?;
        for id in ids {
            let update = "UPDATE candidate_memories SET rejected = ?2 WHERE id = ?1";
            ensure!(
                transaction.execute(update, (id, rejected))? == 1,
                "there is no memory {id}, so nothing was changed; `memtrial vault pending` shows ids"
            );
        }
        Ok(transaction)
    }
}
