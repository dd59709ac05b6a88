//! Hands out evidence for a model to read, and files what the model found as candidates.

use anyhow::{Context, Result};
use rusqlite::{Connection, OptionalExtension, TransactionBehavior, params};
use serde::Serialize;

use super::Origin;
use super::extraction::{self, Claim};

/// About 1,500 tokens, which leaves room for the reply in a window of 4,096.
const PASSAGE_BYTES: usize = 6000;

const UNREAD: &str = "FROM raw_evidence e LEFT JOIN compile_progress p ON p.evidence_id = e.id
     WHERE coalesce(p.bytes, 0) < octet_length(e.text)";

pub struct Compiler(pub(super) Connection);

/// The evidence that is still to be handed out. The default is all of it.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Scope {
    after_id: i64,
}

impl Scope {
    pub(super) fn after(id: i64) -> Self {
        Self { after_id: id }
    }

    /// Moves on to the next message, whether or not this one has been read to its end.
    pub fn skip(&mut self, passage: &Passage) {
        self.after_id = passage.source.evidence_id;
    }
}

/// A message, or as much of a long one as fits a call. As it has a single speaker, a model
/// cannot pass off the assistant's words under a quote from the user.
#[derive(Debug, Clone)]
pub struct Passage {
    pub source: Origin,
    pub text: String,
    /// The byte of the message at which the passage ends.
    end: i64,
}

/// What became of a model's claims.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize)]
pub struct Compiled {
    pub candidates: usize,
    /// Claims that were dropped because the passage does not hold their quote.
    pub unsupported: usize,
}

impl Compiler {
    /// The number of messages that have not been read to their end.
    pub fn unread(&self) -> Result<i64> {
        let count = format!("SELECT count(*) {UNREAD}");
        Ok(self.0.query_row(&count, [], |row| row.get(0))?)
    }

    pub fn next_passage(&self, scope: &mut Scope) -> Result<Option<Passage>> {
        let next = format!(
            "SELECT e.id AS evidence_id, speaker, title, said_at, coalesce(p.bytes, 0) AS start,
                    substr(CAST(text AS BLOB), coalesce(p.bytes, 0) + 1, ?2) AS ahead
             {UNREAD} AND e.id > ?1 ORDER BY e.id LIMIT 1"
        );
        let wanted = params![scope.after_id, PASSAGE_BYTES as i64 + 1];
        let found = self.0.query_row(&next, wanted, |row| {
            let ahead: Vec<u8> = row.get("ahead")?;
            Ok((Origin::from_row(row)?, row.get::<_, i64>("start")?, ahead))
        });
        let Some((source, start, ahead)) = found.optional()? else {
            return Ok(None);
        };
        let text = first_passage(&ahead).context("the vault holds text that is not UTF-8")?;
        scope.after_id = source.evidence_id - 1;
        Ok(Some(Passage {
            source,
            end: start + text.len() as i64,
            text: text.to_owned(),
        }))
    }

    /// Files the claims whose quote is in the passage, and marks the passage as read.
    pub fn file(&mut self, passage: &Passage, claims: &[Claim], model: &str) -> Result<Compiled> {
        let transaction = self
            .0
            .transaction_with_behavior(TransactionBehavior::Immediate)?;
        let evidence_id = passage.source.evidence_id;
        let mut compiled = Compiled::default();
        for claim in claims {
            let Some(quote) = extraction::locate(&claim.quote, &passage.text) else {
                compiled.unsupported += 1;
                continue;
            };
            compiled.candidates += transaction.execute(
                "INSERT INTO candidate_memories (evidence_id, subject, value, quote, model)
                 VALUES (?1, ?2, ?3, ?4, ?5)",
                params![evidence_id, claim.subject, claim.value, quote, model],
            )?;
        }
        transaction.execute(
            "INSERT OR REPLACE INTO compile_progress VALUES (?1, ?2)",
            [evidence_id, passage.end],
        )?;
        transaction.commit()?;
        Ok(compiled)
    }
}

/// Ends at the strongest break in the second half, so that sentences stay quotable.
fn first_passage(ahead: &[u8]) -> Option<&str> {
    let text = ahead.utf8_chunks().next()?.valid();
    let last_break = |mark: &&str| {
        let end = text.rfind(mark)? + mark.len();
        (end > PASSAGE_BYTES / 2).then(|| &text[..end])
    };
    let passage = match ahead.len() > PASSAGE_BYTES {
        true => ["\n\n", "\n", ". ", " "].iter().find_map(last_break),
        false => None,
    };
    passage.or((!text.is_empty()).then_some(text))
}
