//! A task: the sessions that a model goes through, and the rubric that its last reply is held to.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::design::Rubric;
use crate::util::words::count;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Task {
    pub system_prompt: String,
    /// At least two. The last one, and no other, finalises.
    pub sessions: Vec<SessionPlan>,
    /// Versions of the ideal note, so that a budget can choose one and never cut it.
    pub oracle_notes: Vec<String>,
    pub rubric: Rubric,
}

impl Task {
    /// How much there is of it, for messages.
    pub fn outline(&self) -> String {
        let documents = || self.sessions.iter().flat_map(|session| &session.documents);
        let words = documents().map(|document| document.text.split_whitespace().count());
        format!(
            "{}, {} ({} words), {}",
            count(self.sessions.len(), "session"),
            count(documents().count(), "document"),
            words.sum::<usize>(),
            count(self.rubric.rules.len(), "constraint"),
        )
    }

    /// The fullest oracle note within the budget.
    pub fn oracle_note(&self, budget: Option<usize>) -> Option<&str> {
        let notes = self.oracle_notes.iter().map(String::as_str);
        notes
            .filter(|note| budget.is_none_or(|budget| note.chars().count() <= budget))
            .max_by_key(|note| note.len())
    }
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct SessionPlan {
    pub job: Job,
    pub documents: Vec<Document>,
    pub prompt: String,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum Job {
    /// Read the documents, and hand the notebook on.
    Read,
    /// Write what the prompt asks for, and then hand the notebook on.
    Draft,
    /// Write the proposal that is graded.
    #[serde(alias = "finalize")]
    Finalise,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Document {
    /// The file's name without its folder, so that the design's hash does not depend on paths.
    pub name: String,
    pub text: String,
}
