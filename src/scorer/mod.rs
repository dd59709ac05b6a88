//! The scorers, which give a text its verdicts.

pub mod judge;
mod language;
mod offline;
mod panel;
pub mod patterns;
pub mod quality;
mod rubric_file;
mod score;

pub use panel::{Panel, Scorers};
pub use score::{Author, Check, ConstraintScore, Draw, Evidence, Score, Stance};

use judge::Question;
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
    /// It is a task's output, and not a notebook or a draft.
    pub is_output: bool,
    /// What its author had to read. The text measures are taken only if this is given.
    pub sources: Option<&'a [&'a str]>,
}

impl<'a> Text<'a> {
    pub fn new(content: &'a str, had_notebook: bool) -> Self {
        Self {
            content,
            had_notebook,
            is_output: false,
            sources: None,
        }
    }
}

/// All that a scorer has to say about one text.
#[derive(Debug, Clone, Default)]
pub struct Opinion {
    pub score: Score,
    pub quality: Option<Quality>,
    /// What a judge has not been asked yet, each with the id of its rule if it is about one.
    pub questions: Vec<(Option<String>, Question)>,
}

impl Opinion {
    /// The questions for a judge: those about rules without a verdict, or else all of them.
    pub fn take_questions(&mut self, all: bool) -> Vec<Question> {
        let score = &self.score;
        let wanted = self.questions.drain(..).filter_map(|(rule, mut question)| {
            let graded = rule.and_then(|id| score.per_constraint.get(&id));
            question.is_urgent = graded.is_some_and(|graded| graded.uncertain);
            (all || graded.is_none()).then_some(question)
        });
        wanted.collect()
    }
}
