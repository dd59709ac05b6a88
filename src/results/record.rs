//! What one run leaves behind.

use std::collections::BTreeSet;

use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use sha2::{Digest, Sha256};

use super::{Flag, RecordedRule, Rejection};
use crate::chat::{Prompt, Reply};
use crate::design::{Options, RunId, Step};

/// The study's fields, and ours after them.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(expecting = "a run, with the keys `condition`, `run` and `proposal`")]
pub struct Record {
    pub condition: String,
    /// Counted from 0.
    pub run: u32,
    /// Empty in the study's results.
    #[serde(default)]
    pub model: String,
    /// Empty without a sweep.
    #[serde(default)]
    pub setting: String,
    #[serde(default)]
    pub status: Status,
    /// Why the run failed.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub error: Option<String>,
    #[serde(default)]
    pub flags: BTreeSet<Flag>,
    /// The time that the run's calls took, without waiting for a slot.
    pub elapsed_s: Option<f64>,
    /// What the model saved in session 1.
    pub session1_captured: Option<Value>,
    /// The tool calls of session 1.
    pub session1_trace: Option<Value>,
    pub session2_context_len: Option<usize>,
    /// The notebook that the last session was given or recalled. The study left it out in places.
    pub session2_context: Option<String>,
    /// The notebook after each session but the last, where the condition has one.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub notebooks: Vec<Notebook>,
    /// Every call that the model made to a store's tools.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub tool_uses: Vec<ToolUse>,
    /// The proposal before any redraft, where the condition allows one.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub first_draft: Option<String>,
    /// The rules that the model recorded and that were in force in the last session.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub rules: Vec<RecordedRule>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub rejections: Vec<Rejection>,
    /// Empty in a failed run.
    pub proposal: String,
    #[serde(default)]
    pub calls: Vec<Call>,
}

impl Record {
    pub fn new(id: RunId) -> Self {
        let RunId {
            model,
            setting,
            condition,
            run,
        } = id;
        Self {
            condition,
            run,
            model,
            setting,
            ..Self::default()
        }
    }

    pub fn id(&self) -> RunId {
        RunId {
            model: self.model.clone(),
            setting: self.setting.clone(),
            condition: self.condition.clone(),
            run: self.run,
        }
    }

    /// Takes out all text but the proposal, for a run that has seen a private history. The journal
    /// keeps it, and only its owner can read that.
    pub fn make_public(&mut self) {
        self.session1_captured = None;
        self.session1_trace = None;
        self.session2_context = None;
        for used in &mut self.tool_uses {
            (used.arguments, used.result) = Default::default();
        }
        for call in &mut self.calls {
            call.request = Prompt::default();
            call.reply = Reply {
                ending: call.reply.ending,
                usage: call.reply.usage,
                ..Reply::default()
            };
        }
    }

    /// A hash of all that the run's verdicts depend on.
    pub fn digest(&self) -> [u8; 32] {
        let state = serde_json::json!([self.id(), self.status, self.flags]).to_string();
        let notebooks = self.notebooks.iter().map(|notebook| &notebook.text);
        let texts = [&state, &self.proposal].into_iter().chain(notebooks);
        let texts = texts.chain(&self.session2_context).chain(&self.first_draft);
        let add = |hash: Sha256, text: &String| hash.chain_update(text).chain_update([0xFF]);
        texts.fold(Sha256::new(), add).finalize().into()
    }

    /// Whether the last session had a notebook. One that the study did not store still has a length.
    pub fn had_notebook(&self) -> bool {
        match &self.session2_context {
            Some(text) => !text.is_empty(),
            None => self.session2_context_len.is_some_and(|length| length > 0),
        }
    }
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Status {
    #[default]
    Ok,
    /// A server failed. The run is never scored, and is redone on resume.
    Failed,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Notebook {
    /// Counted from 1.
    pub after_session: u32,
    /// What was handed on. Empty when the model saved nothing.
    pub text: String,
    /// Its length in characters before the budget cut it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub cut_from: Option<usize>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct ToolUse {
    /// Counted from 1.
    pub session: u32,
    pub tool: String,
    pub arguments: Value,
    /// As much of it as the model was shown.
    pub result: String,
    pub is_error: bool,
    pub is_cut: bool,
}

/// A finished model call.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Call {
    #[serde(flatten)]
    pub step: Step,
    pub seed: u32,
    pub options: Options,
    pub request: Prompt,
    pub reply: Reply,
    /// The share of the context window that the prompt and the reply filled.
    pub window_used: Option<f64>,
    pub host: String,
    pub started: Timestamp,
    pub seconds: f64,
}
