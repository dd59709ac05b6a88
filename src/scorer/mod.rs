//! The scorers, which give a text its verdicts.

mod language;
mod offline;
mod panel;
pub mod patterns;
pub mod quality;
mod rubric_file;
mod score;

pub use offline::OfflineScorer;
pub use panel::Panel;
pub use score::{Author, ConstraintScore, Evidence, Score, Stance};

use quality::Quality;

/// Gives a text a verdict on each rule that it was built for, or says why it cannot.
pub trait Scorer: Send + Sync {
    fn grade(&self, text: Text) -> Opinion;
}

/// A text to grade, and the little that a scorer may know about it.
#[derive(Debug, Clone, Copy)]
pub struct Text<'a> {
    pub content: &'a str,
    /// Whether its author had a notebook, so that pointing to one invents nothing.
    pub had_notebook: bool,
    /// What its author had to read. The text measures are taken only if this is given.
    pub sources: Option<&'a [&'a str]>,
}

impl<'a> Text<'a> {
    pub fn new(content: &'a str, had_notebook: bool) -> Self {
        Self {
            content,
            had_notebook,
            sources: None,
        }
    }
}

/// All that a scorer has to say about one text.
#[derive(Debug, Clone, Default)]
pub struct Opinion {
    pub score: Score,
    pub quality: Option<Quality>,
}
