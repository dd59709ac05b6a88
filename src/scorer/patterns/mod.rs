//! Grades a text against rules: Markdown -> clauses -> mentions -> stance -> verdict.
//!
//! It is deterministic, needs no model, and reads files only in `load`.

mod check;
#[cfg(test)]
mod properties;
pub mod read;
mod scorer;
#[cfg(test)]
mod tests;
mod vocabulary;

pub use read::Reader;
pub use scorer::{ExampleFailure, Giveaway, Notebook, PatternScorer};
pub use vocabulary::{Catalog, Choice, Lexicon, Vocabulary};

/// Raised whenever the same text, rubric and vocabulary could get another verdict.
pub const VERSION: u32 = 3;
