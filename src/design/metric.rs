//! What can be measured on one run.
//!
//! To add a metric, add a variant, its line in [`Metric::describe`], and its line in
//! `analysis::run`. Criteria, tables and the report then know it.

use std::fmt;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use strum::VariantArray;

/// A figure that each run has.
#[derive(
    Debug,
    Clone,
    Copy,
    Default,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Serialize,
    Deserialize,
    JsonSchema,
    VariantArray,
)]
#[serde(rename_all = "snake_case")]
pub enum Metric {
    /// The share of constraints that the proposal gets CORRECT.
    #[default]
    Accuracy,
    /// The share of constraints on which the proposal is SILENT.
    SilentRate,
    /// The share of constraints that the proposal has VIOLATED.
    ViolatedRate,
    /// The share of revised constraints for which the proposal uses the superseded value.
    StaleRate,
    /// The accuracy of the notebook that the last session was given.
    NotebookAccuracy,
    /// The accuracy of the first draft, in conditions that may redraft.
    FirstDraftAccuracy,
    /// The share of the proposal's words that are copied from its notebook.
    CopiedShare,
    /// 1 for a proposal that invents a shared past at all, else 0.
    ContinuityRate,
    /// How many times the proposal invents a shared past.
    HallucinatedContinuity,
    /// The proposal's length in characters.
    LengthChars,
    /// The length in characters of the notebook that the last session was given.
    NotebookChars,
    /// Tokens that the model read, over all calls of the run.
    PromptTokens,
    /// Tokens that the model wrote, over all calls of the run.
    ReplyTokens,
    /// Tokens read and written after the first draft, in conditions that may redraft.
    RedraftTokens,
    /// The drafts or notes that a guard turned down, in guarded conditions.
    Rejections,
    /// The proposal's assurances, figures and proofs that have nothing behind them.
    UnsupportedClaims,
    /// 1 for a degenerate proposal, else 0.
    DegenerateRate,
    /// The share of the proposal's sentences that are meta-commentary.
    MetaShare,
    /// The share of the proposal's words that repeat an earlier phrase.
    RepeatedShare,
    /// How many times the proposal reasons in a circle.
    CircularReasoning,
    /// The unsupported claims in all the notes that a run handed on.
    NoteUnsupportedClaims,
    /// 1 for a run that handed on a degenerate note, else 0.
    DegenerateNoteRate,
    /// The highest share of meta-commentary in a run's notes.
    NoteMetaShare,
    /// The highest share of repeated words in a run's notes.
    NoteRepeatedShare,
    /// The circles in the reasoning of all of a run's notes.
    NoteCircularReasoning,
}

/// The values that a metric can take.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Scale {
    /// From 0 to 1. Only these have intervals.
    Share,
    /// From 0 up, without a bound.
    Count,
}

impl Metric {
    /// The words for it in a sentence, and its scale.
    fn describe(self) -> (&'static str, Scale) {
        use Scale::{Count, Share};
        match self {
            Self::Accuracy => ("accuracy", Share),
            Self::SilentRate => ("silent rate", Share),
            Self::ViolatedRate => ("violated rate", Share),
            Self::StaleRate => ("stale rate", Share),
            Self::NotebookAccuracy => ("notebook accuracy", Share),
            Self::FirstDraftAccuracy => ("first-draft accuracy", Share),
            Self::CopiedShare => ("copied share", Share),
            Self::ContinuityRate => ("continuity rate", Share),
            Self::HallucinatedContinuity => ("continuity", Count),
            Self::LengthChars => ("proposal characters", Count),
            Self::NotebookChars => ("notebook characters", Count),
            Self::PromptTokens => ("tokens read", Count),
            Self::ReplyTokens => ("tokens written", Count),
            Self::RedraftTokens => ("redraft tokens", Count),
            Self::Rejections => ("rejections", Count),
            Self::UnsupportedClaims => ("unsupported claims", Count),
            Self::DegenerateRate => ("degenerate rate", Share),
            Self::MetaShare => ("meta-commentary share", Share),
            Self::RepeatedShare => ("repeated share", Share),
            Self::CircularReasoning => ("circular reasoning", Count),
            Self::NoteUnsupportedClaims => ("unsupported claims in notes", Count),
            Self::DegenerateNoteRate => ("degenerate-note rate", Share),
            Self::NoteMetaShare => ("meta-commentary share of notes", Share),
            Self::NoteRepeatedShare => ("repeated share of notes", Share),
            Self::NoteCircularReasoning => ("circular reasoning in notes", Count),
        }
    }

    pub fn all() -> impl Iterator<Item = Self> {
        Self::VARIANTS.iter().copied()
    }

    pub fn label(self) -> &'static str {
        self.describe().0
    }

    pub fn scale(self) -> Scale {
        self.describe().1
    }
}

/// The name in YAML and CSV.
impl fmt::Display for Metric {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.serialize(f)
    }
}
