//! What one run leaves behind.

use std::borrow::Cow;
use std::cmp::Reverse;
use std::collections::BTreeSet;

use itertools::Itertools;
use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use sha2::{Digest, Sha256};

use super::Flag;
use crate::chat::{Prompt, Reply};
use crate::design::{Design, Options, RunId, Step};
use crate::guard::RecordedRule;

/// The names in quotes are those that results.json shares with the study's format.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(expecting = "a run, with the keys `condition`, `run` and `proposal`")]
pub struct Record {
    #[serde(flatten)]
    pub id: RunId,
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
    #[serde(rename = "session1_captured")]
    pub first_note: Option<Value>,
    /// The tool calls of session 1.
    #[serde(rename = "session1_trace")]
    pub first_tool_calls: Option<Value>,
    /// The notebook after each session but the last, where the condition has one.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub notebooks: Vec<Notebook>,
    /// Every call that the model made to a store's tools.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub tool_uses: Vec<ToolUse>,
    /// The rules that the model recorded and that were in force in the last session.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub rules: Vec<RecordedRule>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub rejections: Vec<Rejection>,
    /// What the model recalled of a private history. Only the journal holds it.
    #[serde(default, skip_serializing_if = "BTreeSet::is_empty")]
    pub private_texts: BTreeSet<String>,
    /// What the task returned. A failed run has none.
    #[serde(flatten, with = "outputs")]
    pub outputs: Vec<Output>,
    #[serde(default)]
    pub calls: Vec<Call>,
}

/// A text that is graded, with what its author had to go on.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Output {
    #[serde(rename = "session2_context_len")]
    pub notebook_chars: Option<usize>,
    /// The notebook that its author was given or recalled. The study left it out in places.
    #[serde(rename = "session2_context")]
    pub notebook: Option<String>,
    /// The text before any redraft, where the condition allows one.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub first_draft: Option<String>,
    #[serde(rename = "proposal")]
    pub text: String,
}

impl Output {
    const NONE: &Self = &Self {
        notebook_chars: None,
        notebook: None,
        first_draft: None,
        text: String::new(),
    };

    /// A notebook whose text was not stored still has a length.
    pub fn had_notebook(&self) -> bool {
        match &self.notebook {
            Some(text) => !text.is_empty(),
            None => self.notebook_chars.is_some_and(|length| length > 0),
        }
    }
}

/// The first output is stored among the record's own fields, where the study's format has it.
mod outputs {
    use std::borrow::Cow;

    use serde::{Deserialize, Deserializer, Serialize, Serializer};

    use super::Output;

    #[derive(Serialize, Deserialize)]
    struct Stored<'a> {
        #[serde(flatten)]
        first: Cow<'a, Output>,
        #[serde(default, skip_serializing_if = "<[_]>::is_empty")]
        later_outputs: Cow<'a, [Output]>,
    }

    pub fn serialize<S: Serializer>(all: &[Output], serializer: S) -> Result<S::Ok, S::Error> {
        let (first, later) = all.split_first().unwrap_or((Output::NONE, &[]));
        let (first, later_outputs) = (Cow::Borrowed(first), later.into());
        Stored {
            first,
            later_outputs,
        }
        .serialize(serializer)
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(from: D) -> Result<Vec<Output>, D::Error> {
        let Stored {
            first,
            later_outputs,
        } = Stored::deserialize(from)?;
        Ok([first.into_owned()]
            .into_iter()
            .chain(later_outputs.into_owned())
            .collect())
    }
}

impl Record {
    pub fn new(id: RunId) -> Self {
        Self {
            id,
            ..Self::default()
        }
    }

    /// The one output of a proposal task. That of a failed run is empty.
    pub fn proposal(&self) -> &Output {
        self.outputs.first().unwrap_or(Output::NONE)
    }

    /// A text with asterisks, byte for byte, wherever it repeats the private history.
    pub fn masked(&self, text: &str) -> String {
        let longest_first = self
            .private_texts
            .iter()
            .sorted_by_key(|private| Reverse(private.len()));
        longest_first.fold(text.to_owned(), |text, private| {
            text.replace(private, &"*".repeat(private.len()))
        })
    }

    /// The record as it may be published, for a run that has seen a private history. The journal
    /// keeps the rest, and only its owner can read that.
    fn make_public(&mut self) {
        (self.first_note, self.first_tool_calls) = (None, None);
        for mut output in std::mem::take(&mut self.outputs) {
            let text = self.masked(&output.text);
            if text != output.text {
                self.flags.insert(Flag::Masked);
            }
            (output.text, output.notebook) = (text, None);
            self.outputs.push(output);
        }
        self.private_texts.clear();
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

    pub fn public(&self, design: Option<&Design>) -> Cow<'_, Self> {
        let mut record = Cow::Borrowed(self);
        if design.is_some_and(|design| design.is_private(&self.id.condition)) {
            record.to_mut().make_public();
        }
        record
    }

    /// A hash of all that the run's verdicts depend on.
    pub fn digest(&self) -> [u8; 32] {
        let state = serde_json::json!([self.id.clone(), self.status, self.flags]).to_string();
        let notebooks = self.notebooks.iter().map(|notebook| &notebook.text);
        let (proposal, later) = (self.proposal(), self.outputs.iter().skip(1));
        let texts = [&state, &proposal.text].into_iter().chain(notebooks);
        let texts = texts.chain(&proposal.notebook).chain(&proposal.first_draft);
        let texts = texts.chain(later.map(|output| &output.text));
        let add = |hash: Sha256, text: &String| hash.chain_update(text).chain_update([0xFF]);
        texts.fold(Sha256::new(), add).finalize().into()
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

/// A draft or a note that a guard turned down. Its text is in the run's calls.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Rejection {
    /// Counted from 1.
    pub session: u32,
    pub reasons: Vec<String>,
}
