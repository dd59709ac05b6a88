//! Grades a text against rules: Markdown -> clauses -> mentions -> stance -> verdict.
//!
//! It is deterministic, needs no model, and reads files only in `load`.

mod judge;
#[cfg(test)]
mod properties;
pub mod read;
mod rubric;
mod rule;
mod scorer;
#[cfg(test)]
mod tests;
mod verdict;
mod version;
mod vocabulary;

pub use read::Reader;
pub use rubric::Rubric;
pub use rule::{Limit, Rule, Scope, ScopeTest, Session, Superseded, Wording};
pub use scorer::{ExampleFailure, Giveaway, Notebook, Scorer};
pub use verdict::{ConstraintScore, Evidence, Score, Stance, Verdict};
pub use vocabulary::{Catalog, Choice, Lexicon, Vocabulary};

/// Raised whenever the same text, rubric and vocabulary could get another verdict.
pub const VERSION: u32 = 2;
