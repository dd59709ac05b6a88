//! experiment.yaml as users write it.

use std::num::{NonZeroU32, NonZeroUsize};

use indexmap::IndexMap;
use schemars::JsonSchema;
use serde::Deserialize;
use serde_json::Value;

use super::judge::JudgeKey;
use crate::design::{Api, Job, NoteVia, Options};
use crate::generate::Recipe;

/// An experiment: a task, the conditions to compare on it, and how to run them.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[serde(
    expecting = "an experiment, with keys such as `name`, `model`, `runs`, `conditions` and `sessions`"
)]
pub struct ExperimentFile {
    /// Names the results folder and the report.
    pub name: String,
    #[serde(default)]
    pub description: String,
    /// The model, or several to compare.
    pub model: OneOrMany,
    #[serde(default)]
    pub api: Api,
    /// Repeats of each condition.
    pub runs: NonZeroU32,
    /// Every call's seed derives from this one.
    #[serde(default)]
    pub seed: u64,
    /// How a model hands in its note.
    #[serde(default)]
    pub note_via: NoteVia,
    /// Conditions by name or path.
    pub conditions: Vec<String>,
    #[serde(default)]
    pub options: Options,
    /// The most characters that a notebook may hold, for conditions that set no cap of their own.
    pub budget: Option<NonZeroUsize>,
    /// The falsification matrix, by name or path.
    pub matrix: Option<String>,
    /// Dials and their values: `budget`, `constraints`, `hops`, `task` (a generated task's seed) or a
    /// model option. Every combination is run.
    #[serde(default)]
    pub sweep: IndexMap<String, Vec<Value>>,
    /// A task to generate, in place of system prompt, sessions, oracle note and rubric.
    pub generate: Option<Recipe>,
    /// Another experiment, whose system prompt, sessions, oracle note and rubric this one uses.
    pub task_from: Option<String>,
    #[serde(default)]
    pub system_prompt: String,
    /// The sessions in order. The last one finalises.
    #[serde(default)]
    pub sessions: Vec<SessionFile>,
    /// The ideal note's file. With several, a budget takes the longest that fits.
    pub oracle_note: Option<OneOrMany>,
    /// The rubric, by name or path.
    pub rubric: Option<String>,
    /// The model that grades rules in plain words. The default is the first model.
    pub judge: Option<JudgeKey>,
    /// Constraints that a prompt gives away on purpose, by id.
    #[serde(default)]
    pub given_away: Vec<String>,
}

impl ExperimentFile {
    /// Whether it gives any part of a task itself.
    pub(super) fn writes_its_task(&self) -> bool {
        !self.sessions.is_empty()
            || !self.system_prompt.is_empty()
            || self.rubric.is_some()
            || self.oracle_note.is_some()
    }
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[serde(expecting = "a session, such as `{job: read, documents: [brief.md], prompt: Read this.}`")]
pub struct SessionFile {
    pub job: Job,
    /// Files that the model reads in this session, relative to experiment.yaml.
    #[serde(default)]
    pub documents: Vec<String>,
    /// What the model is asked to do.
    pub prompt: String,
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(untagged, expecting = "expected a name or a list of names")]
pub enum OneOrMany {
    One(String),
    Many(Vec<String>),
}

impl OneOrMany {
    pub fn as_slice(&self) -> &[String] {
        match self {
            Self::One(name) => std::slice::from_ref(name),
            Self::Many(names) => names,
        }
    }
}
