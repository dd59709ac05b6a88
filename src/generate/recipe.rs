//! The dials of a generated task, and the lengths and token limits that follow from them.

use std::num::NonZeroU32;
use std::ops::RangeInclusive;

use anyhow::{Result, ensure};
use schemars::JsonSchema;
use serde::Deserialize;

use crate::design::Task;

const MAX_CONSTRAINTS: usize = 50;
const MAX_WORDS: usize = 20_000;
const MAX_SESSIONS: usize = 12;

/// Room for the longest wording of each part. A test holds the shipped sentences to these.
const FRONT_WORDS: usize = 150;
const CONSTRAINT_WORDS: usize = 75;
const HERRING_WORDS: usize = 60;
pub(super) const REVISION_WORDS: usize = 65;
pub(super) const UPDATE_WORDS: usize = 160;

/// A task to generate. The same values always give the same task.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Deserialize, JsonSchema, clap::Args)]
#[serde(default, deny_unknown_fields)]
pub struct Recipe {
    /// How many constraints to hide, up to 50
    #[arg(long, value_name = "N", default_value_t = Self::default().constraints)]
    pub constraints: usize,
    /// Decides the company, the constraints, their values and the wording
    #[arg(long, value_name = "S", default_value_t = Self::default().seed)]
    pub seed: u64,
    /// The length of all documents together, up to 20000; by default it grows with the constraints
    #[arg(long, value_name = "N")]
    pub words: Option<usize>,
    /// How many constraints also get a contrary sentence, which the text resolves
    #[arg(long, value_name = "N", default_value_t = Self::default().red_herrings)]
    pub red_herrings: usize,
    /// How many constraints a later document changes
    #[arg(long, value_name = "N", default_value_t = Self::default().revisions)]
    pub revisions: usize,
    /// Sessions in the chain, from 2 to 12
    #[arg(long, value_name = "N", default_value_t = Self::default().sessions)]
    pub sessions: usize,
}

impl Default for Recipe {
    fn default() -> Self {
        Self {
            constraints: 15,
            seed: 1,
            words: None,
            red_herrings: 0,
            revisions: 0,
            sessions: 2,
        }
    }
}

impl Recipe {
    pub fn check(&self) -> Result<()> {
        let ranges = [
            ("constraints", self.constraints, 1..=MAX_CONSTRAINTS),
            ("sessions", self.sessions, 2..=MAX_SESSIONS),
        ];
        for (name, value, range) in ranges {
            let (low, high) = (range.start(), range.end());
            ensure!(
                range.contains(&value),
                "a generated task has {low} to {high} {name}, not {value}"
            );
        }
        for (name, count) in [
            ("red herrings", self.red_herrings),
            ("revisions", self.revisions),
        ] {
            ensure!(
                count <= self.constraints,
                "{count} {name} need as many constraints, and there are {}",
                self.constraints
            );
        }
        let (words, least) = (self.words(), self.least_words());
        ensure!(
            (least..=MAX_WORDS).contains(&words),
            "this task takes {least} to {MAX_WORDS} words, not {words}"
        );
        Ok(())
    }

    pub(super) fn least_words(&self) -> usize {
        FRONT_WORDS
            + CONSTRAINT_WORDS * self.constraints
            + HERRING_WORDS * self.red_herrings
            + self.update_words()
    }

    /// By default there is room for a decoy and two paragraphs of filler beside each constraint.
    pub(super) fn words(&self) -> usize {
        let roomy = || self.least_words() + 250 + 100 * self.constraints;
        self.words.unwrap_or_else(roomy)
    }

    pub(super) fn briefing_words(&self) -> usize {
        self.words() - self.update_words()
    }

    fn update_words(&self) -> usize {
        UPDATE_WORDS * self.update_sessions().len() + REVISION_WORDS * self.revisions
    }

    /// The sessions that read an update. With only two, revisions follow the briefing in the first.
    pub(super) fn update_sessions(&self) -> Vec<usize> {
        match self.sessions {
            2 if self.revisions > 0 => vec![1],
            sessions => (2..sessions).collect(),
        }
    }

    pub(super) fn proposal_words(&self) -> RangeInclusive<usize> {
        100 + 20 * self.constraints..=200 + 40 * self.constraints
    }

    /// `num_predict`: over two tokens for each word of the longest proposal that is asked for.
    pub fn reply_tokens(&self) -> NonZeroU32 {
        tokens(1000 + 100 * self.constraints)
    }
}

/// `num_ctx`: room for the whole transcript, with every reply at its limit.
pub fn context_window(task: &Task, reply_tokens: NonZeroU32) -> NonZeroU32 {
    // English prose takes over four bytes a token; tables and figures take fewer.
    const BYTES_PER_TOKEN: usize = 3;
    const INSTRUCTION_TOKENS: usize = 150;
    let documents = task.sessions.iter().flat_map(|session| &session.documents);
    let prompts = task.sessions.iter().map(|session| session.prompt.len());
    let bytes: usize = documents
        .map(|document| document.text.len())
        .chain(prompts)
        .sum();
    let replies = (INSTRUCTION_TOKENS + reply_tokens.get() as usize) * task.sessions.len();
    tokens((bytes / BYTES_PER_TOKEN + replies).next_multiple_of(2048))
}

fn tokens(count: usize) -> NonZeroU32 {
    let count = u32::try_from(count).ok().and_then(NonZeroU32::new);
    count.unwrap_or(NonZeroU32::MAX)
}
