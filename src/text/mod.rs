//! Reads English and Markdown into tokens, sentences and values, and finds phrases among them.
//! It knows nothing of rules.

mod automaton;
pub mod calendar;
mod document;
mod figure;
mod layout;
mod matcher;
mod number;
mod pattern;
mod token;

pub use document::{Document, HORIZON};
pub use figure::{Figure, Unit, UnitNames, Units};
pub use layout::{Block, Sentence};
pub use matcher::Matcher;
pub use number::Number;
pub use pattern::{Pattern, WordLists};
pub use token::{Case, Kind, Token, Word, tokens_of};

/// A range of tokens.
pub type Span = std::ops::Range<usize>;
