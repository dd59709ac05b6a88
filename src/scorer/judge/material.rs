//! scoring/judge.yaml: what a judge is told, and what it is tested on.

use anyhow::Result;
use indexmap::IndexMap;
use serde::Deserialize;

use super::{Question, Sentences};
use crate::chat::{Message, Role};
use crate::design::Verdict;
use crate::util::library::Source;

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Material {
    instructions: String,
    example: Example,
    pub continuity: String,
    pub(super) unrelated: String,
    pub(super) test: Vec<TestText>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
struct Example {
    text: String,
    answers: Vec<Answer>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
struct Answer {
    rule: String,
    replies: Vec<String>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct TestText {
    pub text: String,
    /// The right verdict on each statement.
    pub verdicts: IndexMap<String, Verdict>,
}

impl Material {
    /// Reads the working folder's file, else the built-in one.
    pub fn load() -> Result<Self> {
        Source::find("scoring/judge.yaml").read_yaml()
    }

    /// The instructions, and the example as turns of the very conversation that a question has.
    pub fn prompt(&self) -> Vec<Message> {
        let text = Sentences::of(&self.example.text);
        let mut messages = vec![Message::new(Role::System, &self.instructions)];
        for Answer { rule, replies } in &self.example.answers {
            let question = Question::new(&text, rule);
            let (turns, ..) = question.turns(replies);
            match messages.len() {
                1 => messages.extend(question.with_text("", turns)),
                _ => messages.extend(turns),
            }
        }
        messages
    }
}
