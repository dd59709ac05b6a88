//! The design of a trial: all that is fixed, stored and hashed before the first call.

mod amend;
mod condition;
mod criteria;
mod judge;
mod metric;
mod options;
mod pattern_keys;
mod rubric;
mod rule;
mod stores;
mod task;
mod verdict;
mod version;

use std::fmt;
use std::sync::Arc;

use indexmap::IndexMap;
use itertools::{Itertools, iproduct};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use sha2::{Digest, Sha256};

pub use amend::MORE_RUNS;
pub use condition::*;
pub use criteria::{Criterion, Matrix, Threshold};
pub use judge::Judge;
pub use metric::{Metric, Scale};
pub use options::Options;
pub use pattern_keys::*;
pub use rubric::Rubric;
pub use rule::{Rule, SessionNumber, Superseded, is_default};
pub use stores::{McpSettings, ToolLimits, VaultSettings};
pub use task::{Document, Job, SessionPlan, Task};
pub use verdict::{Tally, Verdict};
pub use version::Version;

/// Raised whenever the words that memtrial itself puts into prompts change.
pub const WORDING_VERSION: u32 = 1;

/// It holds no path, host or line-ending, so that its hash can be published and checked elsewhere.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Design {
    pub name: String,
    pub description: String,
    pub models: Vec<String>,
    pub api: Api,
    /// Repeats of each cell.
    pub runs: u32,
    pub seed: u64,
    pub note_via: NoteVia,
    pub conditions: Vec<Condition>,
    /// The points of the sweep. Without a sweep there is one, with an empty name.
    pub settings: Vec<Setting>,
    pub matrix: Matrix,
    /// The pattern scorer's lexicon and catalog. They are kept as plain JSON, so that a design
    /// stays readable whatever later versions of the scorer make of them.
    pub vocabulary: Value,
    /// The settings of the text measures, kept as plain JSON for the same reason.
    pub measures: Value,
    pub scorer_version: u32,
    pub wording_version: u32,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub judge: Option<Judge>,
    /// With a stopping rule, `runs` is only the cap.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub stopping: Option<Stopping>,
}

#[derive(
    Debug,
    Clone,
    Copy,
    Default,
    PartialEq,
    Eq,
    Serialize,
    Deserialize,
    JsonSchema,
    strum::EnumMessage,
    strum::VariantArray,
)]
#[serde(rename_all = "lowercase")]
pub enum Api {
    /// Ollama's own API
    #[default]
    Ollama,
    /// The OpenAI-compatible API of llama-server, vLLM and SGLang
    Openai,
}

#[derive(
    Debug,
    Clone,
    Copy,
    Default,
    PartialEq,
    Eq,
    Serialize,
    Deserialize,
    JsonSchema,
    strum::EnumMessage,
    strum::VariantArray,
)]
#[serde(rename_all = "lowercase")]
pub enum NoteVia {
    /// A tool call
    #[default]
    Tool,
    /// Schema-constrained JSON, for models without tools
    Json,
}

/// Each condition stops once every criterion that names it has closed.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Stopping {
    /// A criterion also closes once it is shown to lie this close to its threshold.
    pub resolution: f64,
}

/// One point of a sweep.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Setting {
    /// The dials in words, such as `budget=600 task=2`.
    pub name: String,
    /// `budget`, `constraints`, `hops`, an option's name, or [`Setting::TASK_DIAL`].
    pub dials: IndexMap<String, Value>,
    pub options: Options,
    /// The cap in characters for conditions that set none of their own.
    pub budget: Option<usize>,
    pub task: Arc<Task>,
}

impl Setting {
    /// The seed of a generated task. Settings that differ only in it are samples of one kind of task.
    pub const TASK_DIAL: &str = "task";
}

/// A dial's value without JSON's quotes.
pub fn dial_text(value: &Value) -> String {
    value
        .as_str()
        .map_or_else(|| value.to_string(), str::to_owned)
}

/// A model, a setting and a condition. A run is one repeat of a cell.
#[derive(Debug, Clone, Copy)]
pub struct Cell<'a> {
    pub design: &'a Design,
    pub model: &'a str,
    pub setting: &'a Setting,
    pub condition: &'a Condition,
}

impl Cell<'_> {
    pub fn budget(&self) -> Option<usize> {
        match self.condition.budget {
            Some(Budget::Characters(cap)) => Some(cap.get()),
            Some(Budget::None) => None,
            None => self.setting.budget,
        }
    }

    /// Why the cell is not run: an oracle note is never cut to fit.
    pub fn why_left_out(&self) -> Option<String> {
        let (task, budget) = (&self.setting.task, self.budget()?);
        let shortest = task
            .oracle_notes
            .iter()
            .map(|note| note.chars().count())
            .min()?;
        (self.condition.carries() == Carries::OracleNote && shortest > budget).then(|| {
            format!("the oracle note cannot fit in {budget} characters; its shortest form has {shortest}")
        })
    }

    pub fn run_id(&self, run: u32) -> RunId {
        RunId {
            model: self.model.to_owned(),
            setting: self.setting.name.clone(),
            condition: self.condition.name.clone(),
            run,
        }
    }
}

#[derive(Debug, Clone, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct RunId {
    /// Empty in imported results that name none.
    #[serde(default)]
    pub model: String,
    /// Empty without a sweep.
    #[serde(default)]
    pub setting: String,
    pub condition: String,
    /// Counted from 0.
    pub run: u32,
}

impl RunId {
    /// A name for the run's own files. Models and settings can hold any character, so they are hashed.
    pub fn folder_name(&self) -> String {
        let cell = hex::encode(&digest(&(&self.model, &self.setting, &self.condition))[..6]);
        format!("{}-{cell}-{}", self.condition, self.run)
    }
}

impl fmt::Display for RunId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} run {}", self.condition, self.run)?;
        if !self.setting.is_empty() {
            write!(f, " ({})", self.setting)?;
        }
        Ok(())
    }
}

/// A call's place in its run.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Step {
    /// Counted from 1.
    pub session: u32,
    pub turn: u32,
    /// Above 0 when the model is asked for the same thing again.
    pub attempt: u32,
}

impl Design {
    /// Every cell, also those that are [left out](Cell::why_left_out).
    pub fn cells(&self) -> impl Iterator<Item = Cell<'_>> {
        iproduct!(&self.models, &self.settings, &self.conditions).map(
            |(model, setting, condition)| Cell {
                design: self,
                model,
                setting,
                condition,
            },
        )
    }

    /// The cells that are run.
    pub fn runnable_cells(&self) -> impl Iterator<Item = Cell<'_>> {
        self.cells().filter(|cell| cell.why_left_out().is_none())
    }

    pub fn planned_runs(&self) -> usize {
        self.runnable_cells().count() * self.runs as usize
    }

    /// Each dial of the sweep, with the values that it takes.
    pub fn dials(&self) -> IndexMap<String, Vec<Value>> {
        let mut dials = IndexMap::<_, Vec<_>>::new();
        let turned = self.settings.iter().flat_map(|setting| &setting.dials);
        for (dial, value) in turned.unique() {
            dials.entry(dial.clone()).or_default().push(value.clone());
        }
        dials
    }

    pub fn setting(&self, name: &str) -> Option<&Setting> {
        self.settings.iter().find(|setting| setting.name == name)
    }

    pub fn condition(&self, name: &str) -> Option<&Condition> {
        self.conditions
            .iter()
            .find(|condition| condition.name == name)
    }

    pub fn has_private_condition(&self) -> bool {
        self.conditions
            .iter()
            .any(|condition| condition.kind.profile().is_private)
    }

    pub fn needs_judge(&self) -> bool {
        self.settings
            .iter()
            .any(|setting| setting.task.rubric.needs_judge())
    }

    /// Whether a condition's runs see a private history.
    pub fn is_private(&self, condition: &str) -> bool {
        self.condition(condition)
            .is_some_and(|found| found.kind.profile().is_private)
    }

    pub fn plans(&self, id: &RunId) -> bool {
        (id.run < self.runs || self.stopping.is_some())
            && self.models.contains(&id.model)
            && self.setting(&id.setting).is_some()
            && self.condition(&id.condition).is_some()
    }

    /// SHA-256 of the design as compact JSON.
    pub fn hash(&self) -> String {
        hex::encode(digest(self))
    }

    /// The seed of one call, whatever the order of execution. Ollama passes seeds through a float,
    /// so they stay below 2^31.
    pub fn seed_for(&self, id: &RunId, step: Step) -> u32 {
        let Step {
            session,
            turn,
            attempt,
        } = step;
        let place = (
            self.seed,
            &id.model,
            &id.setting,
            &id.condition,
            id.run,
            session,
            turn,
            attempt,
        );
        let [a, b, c, d, ..] = digest(&place);
        u32::from_be_bytes([a, b, c, d]) >> 1
    }
}

/// SHA-256 of a value as compact JSON.
pub fn digest(value: &impl Serialize) -> [u8; 32] {
    let json = serde_json::to_vec(value).expect("designs have only text keys");
    Sha256::digest(json).into()
}
