//! Grades a text against rules. [`read`] tags its words, `check` finds the mentions of each rule,
//! [`stance`] says how the text stands to each, and `check` turns that into a verdict.
//!
//! It is deterministic, needs no model, and reads files only in `load`.

mod check;
mod continuity;
#[cfg(test)]
mod evaluation;
#[cfg(test)]
mod properties;
pub mod read;
mod scorer;
pub mod stance;
#[cfg(test)]
mod tests;
mod vocabulary;

pub use continuity::Notebook;
pub use read::Reader;
pub use scorer::PatternScorer;
pub use vocabulary::{Catalog, Choice, Lexicon, Vocabulary};

/// Raised whenever the same text, rubric and vocabulary could get another verdict.
pub const VERSION: u32 = 3;
