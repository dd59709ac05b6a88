//! Has a model read the evidence passage by passage, and files what it found as candidates.

use anyhow::{Context, Result};
use itertools::Itertools;
use rusqlite::{Connection, OptionalExtension, TransactionBehavior, params};

use super::extraction::{self, Claim};
use super::{Origin, Vault};
use crate::chat::{Prompt, Reminded, Reply, with_reminders};

/// About 1,500 tokens, which leaves room for the reply in a window of 4,096.
const PASSAGE_BYTES: usize = 6000;

const UNREAD: &str = "FROM raw_evidence e LEFT JOIN compile_progress p ON p.evidence_id = e.id
     WHERE coalesce(p.bytes, 0) < octet_length(e.text)";

pub struct Compiler(pub(super) Connection);

/// The evidence to compile. The default is all of it.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Scope {
    pub(super) after_id: i64,
}

/// A message, or as much of a long one as fits a call. As it has a single speaker, a model
/// cannot pass off the assistant's words under a quote from the user.
#[derive(Debug, Clone)]
pub struct Passage {
    pub source: Origin,
    pub text: String,
    /// The byte of the message at which the passage starts.
    start: i64,
}

pub struct CompileJob<'a> {
    pub scope: Scope,
    pub instructions: &'a str,
    /// The name that is stored with each memory.
    pub model: &'a str,
    /// How many times a passage is put again to a model whose answer cannot be read.
    pub reminders: u8,
    /// The most passages to read.
    pub limit: Option<usize>,
}

/// What became of one passage.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Outcome {
    /// Whether the model gave a list of memories, which may be empty.
    pub is_answered: bool,
    pub is_cut_off: bool,
    pub candidates: usize,
    /// Claims that were dropped because the passage does not hold their quote.
    pub unsupported: usize,
    pub promoted: usize,
}

impl Vault {
    /// Extracts memories from the unread evidence, and promotes those that need no review.
    ///
    /// `ask` gets a prompt and the number of times that it has been asked already. Passages that
    /// an earlier compile got no answer for come last, so that they cannot hold up the others.
    pub async fn compile(
        &self,
        job: CompileJob<'_>,
        mut ask: impl AsyncFnMut(Prompt, bool) -> Result<Reply>,
        mut report: impl FnMut(&Passage, Outcome),
    ) -> Result<()> {
        let (mut compiler, promoter, searcher) =
            (self.compiler()?, self.promoter()?, self.searcher()?);
        let mut scope = job.scope;
        let mut unanswered = compiler.unanswered(scope)?.into_iter();
        for _ in 0..job.limit.unwrap_or(usize::MAX) {
            let next = compiler.next_unread(&mut scope)?;
            let Some((evidence_id, start)) = next.or_else(|| unanswered.next()) else {
                break;
            };
            let passage = compiler.passage(evidence_id, start)?;
            let prompt = extraction::prompt(job.instructions, &passage, &searcher)?;
            let extract = async |failed: Option<&Reply>| {
                let reply = ask(prompt.clone(), failed.is_some()).await?;
                let claims = extraction::claims(&reply.content);
                Ok((reply, claims))
            };
            let Reminded {
                found: claims,
                is_cut_off,
            } = with_reminders(job.reminders, extract).await?;
            let filed = compiler.file(&passage, claims.as_deref(), job.model)?;
            // Promoting at once lets the next passage's prompt name these subjects.
            let promoted = promoter.promote_stated()?;
            report(
                &passage,
                Outcome {
                    is_cut_off,
                    promoted,
                    ..filed
                },
            );
        }
        Ok(())
    }
}

impl Compiler {
    /// The number of messages with a passage that is unread or got no usable answer.
    pub fn unread(&self) -> Result<i64> {
        let count = format!(
            "SELECT count(*) FROM (SELECT e.id {UNREAD} UNION SELECT evidence_id FROM unanswered_passages)"
        );
        Ok(self.0.query_row(&count, [], |row| row.get(0))?)
    }

    /// The evidence id and start of the first unread passage. The scope moves up to it, so that the
    /// next search does not pass over the same messages again.
    fn next_unread(&self, scope: &mut Scope) -> Result<Option<(i64, i64)>> {
        let next = format!(
            "SELECT e.id, coalesce(p.bytes, 0) {UNREAD} AND e.id > ?1 ORDER BY e.id LIMIT 1"
        );
        let found = self
            .0
            .query_row(&next, [scope.after_id], |row| row.try_into());
        let found: Option<(i64, i64)> = found.optional()?;
        scope.after_id = found.map_or(i64::MAX, |(id, _)| id - 1);
        Ok(found)
    }

    /// The evidence id and start of each unanswered passage, the one that has waited longest first.
    fn unanswered(&self, scope: Scope) -> Result<Vec<(i64, i64)>> {
        let mut statement = self.0.prepare(
            "SELECT evidence_id, start FROM unanswered_passages WHERE evidence_id > ?1 ORDER BY id",
        )?;
        let places = statement.query_map([scope.after_id], |row| row.try_into())?;
        Ok(places.try_collect()?)
    }

    fn passage(&self, evidence_id: i64, start: i64) -> Result<Passage> {
        let (source, ahead): (_, Vec<u8>) = self.0.query_row(
            "SELECT id AS evidence_id, speaker, title, said_at,
                    substr(CAST(text AS BLOB), ?2 + 1, ?3) AS ahead
             FROM raw_evidence WHERE id = ?1",
            [evidence_id, start, PASSAGE_BYTES as i64 + 1],
            |row| Ok((Origin::from_row(row)?, row.get("ahead")?)),
        )?;
        let text = first_passage(&ahead).context("the vault holds text that is not UTF-8")?;
        Ok(Passage {
            source,
            text: text.to_owned(),
            start,
        })
    }

    /// Files the claims whose quote is in the passage, and moves on. Without an answer, the passage
    /// goes to the end of the queue of those to try again.
    fn file(
        &mut self,
        passage: &Passage,
        claims: Option<&[Claim]>,
        model: &str,
    ) -> Result<Outcome> {
        let transaction = self
            .0
            .transaction_with_behavior(TransactionBehavior::Immediate)?;
        let evidence_id = passage.source.evidence_id;
        let mut outcome = Outcome {
            is_answered: claims.is_some(),
            ..Outcome::default()
        };
        for claim in claims.unwrap_or_default() {
            let Some(quote) = extraction::locate(&claim.quote, &passage.text) else {
                outcome.unsupported += 1;
                continue;
            };
            outcome.candidates += transaction.execute(
                "INSERT INTO candidate_memories (evidence_id, subject, value, quote, model)
                 VALUES (?1, ?2, ?3, ?4, ?5)",
                params![evidence_id, claim.subject, claim.value, quote, model],
            )?;
        }
        let queue = match claims {
            Some(_) => "DELETE FROM unanswered_passages WHERE evidence_id = ?1 AND start = ?2",
            None => "REPLACE INTO unanswered_passages (evidence_id, start) VALUES (?1, ?2)",
        };
        transaction.execute(queue, [evidence_id, passage.start])?;
        transaction.execute(
            "INSERT INTO compile_progress VALUES (?1, ?2) ON CONFLICT DO UPDATE SET bytes = max(bytes, ?2)",
            [evidence_id, passage.start + passage.text.len() as i64],
        )?;
        transaction.commit()?;
        Ok(outcome)
    }
}

/// Cuts a long text at a paragraph, line, sentence or word in its second half, in that order of
/// preference, so that the model can quote whole sentences.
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
