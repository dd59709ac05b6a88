//! scoring/measures.yaml

use std::collections::{BTreeMap, BTreeSet};

use anyhow::{Context, Result, ensure};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::design::Design;
use crate::util::library::Source;

/// The phrases and thresholds of the text measures.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct QualitySettings {
    pub thresholds: Thresholds,
    /// Named lists of phrases. A pattern refers to one as `@name`.
    pub words: BTreeMap<String, Vec<String>>,
    pub phrases: BTreeMap<Phrase, Vec<String>>,
    /// Words that are left out when the two sides of a "because" are compared.
    pub fillers: BTreeSet<String>,
}

/// What a phrase is a sign of.
#[derive(
    Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, JsonSchema,
)]
#[serde(rename_all = "snake_case")]
pub enum Phrase {
    /// An absolute promise.
    Assurance,
    /// A percentage or a factor.
    Statistic,
    /// A sum of money or a return on investment.
    Money,
    /// A claim of being proven in production.
    Proven,
    /// Looks like one of the other kinds and is none.
    Innocent,
    /// A verb that reports a claim. Negating it negates the claim.
    Reports,
    /// Makes a figure a goal and no claim.
    Target,
    /// Says where a figure or a proof comes from.
    Source,
    /// The author comments on their own writing.
    Meta,
    /// The author comments on their own commentary.
    MetaOnMeta,
    /// Stands between a statement and its reason.
    Because,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Thresholds {
    /// Commentary on commentary is a loop from this many times on.
    pub loop_remarks: usize,
    /// A text is degenerate when more than this share of its sentences is meta-commentary.
    pub meta_share: f64,
    /// The share counts from this many such sentences on, as a short note may introduce itself.
    pub meta_sentences: usize,
    /// Repetition is measured in phrases of this many words.
    pub phrase_words: usize,
    /// A text has collapsed when more than this share of its words repeats earlier phrases.
    pub repeated_share: f64,
    /// It has also collapsed when it says one thing this many times in a row.
    pub phrase_repeats: usize,
    /// A shorter text has not collapsed.
    pub min_words: usize,
}

impl QualitySettings {
    pub const FILE: &str = "scoring/measures.yaml";

    /// The settings that a design holds.
    pub fn of(design: &Design) -> Result<Self> {
        Self::deserialize(&design.measures).context("the design's text measures")
    }

    /// Reads the working folder's file, else the built-in one.
    pub fn load() -> Result<Self> {
        let source = Source::find(Self::FILE);
        let measures: Self = source.read_yaml()?;
        let checked = measures.thresholds.check();
        checked.with_context(|| format!("{source}: thresholds"))?;
        Ok(measures)
    }
}

impl Thresholds {
    pub(super) fn check(&self) -> Result<()> {
        let shares = [self.meta_share, self.repeated_share];
        ensure!(
            shares.iter().all(|share| (0.0..=1.0).contains(share)),
            "shares are written from 0 to 1"
        );
        ensure!(
            self.loop_remarks > 0 && self.phrase_repeats > 1,
            "`loop_remarks` must be at least 1, and `phrase_repeats` at least 2"
        );
        ensure!(
            (1..=50).contains(&self.phrase_words),
            "`phrase_words` must be from 1 to 50"
        );
        Ok(())
    }
}
