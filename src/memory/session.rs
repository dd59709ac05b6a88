//! One session of one run, as a memory sees it.

use std::path::PathBuf;

use anyhow::Result;
use async_trait::async_trait;
use itertools::Itertools;
use serde_json::{Value, json};
use tokio::sync::OwnedSemaphorePermit;

use super::budget::Keep;
use crate::chat::{Ending, Prompt, Reply, Role};
use crate::design::{Cell, NoteVia, SessionPlan, Step};
use crate::results::{Flag, Notebook, Record, Rejection};

/// Answers a run's calls: from the journal, from a server, or with stand-ins for `--dry-run`.
#[async_trait(?Send)]
pub trait Caller {
    async fn call(&self, step: Step, prompt: Prompt) -> Result<Reply>;

    /// Where this run alone may keep files. It may not exist yet. A dry run has none, and must
    /// neither write a file nor start a program.
    fn folder(&self) -> Option<PathBuf>;

    /// Waits for a turn to hold something that only a few runs can have at once, such as a process.
    async fn store_permit(&self) -> Option<OwnedSemaphorePermit> {
        None
    }

    /// What [`Self::save_checkpoint`] stored for a session, if that still counts.
    fn checkpoint(&self, _session: u32) -> Option<Value> {
        None
    }

    /// Marks a session as finished, with whatever it takes to replay it besides the model's replies.
    fn save_checkpoint(&self, _session: u32, _state: Value) -> Result<()> {
        Ok(())
    }

    /// Records the version of a memory server, and fails if the trial has seen another.
    fn pin_version(&self, _version: &str) -> Result<()> {
        Ok(())
    }
}

pub struct Session<'a> {
    pub cell: Cell<'a>,
    /// Counted from 1.
    pub number: u32,
    /// What the session before handed on.
    pub notebook: String,
    pub record: &'a mut Record,
    pub caller: &'a dyn Caller,
    latest: Option<Step>,
    /// How the latest reply ended.
    pub ending: Ending,
}

impl<'a> Session<'a> {
    pub fn new(
        cell: Cell<'a>,
        number: u32,
        caller: &'a dyn Caller,
        record: &'a mut Record,
    ) -> Self {
        let handed_on = record.notebooks.last();
        Self {
            cell,
            number,
            notebook: handed_on.map(|last| last.text.clone()).unwrap_or_default(),
            record,
            caller,
            latest: None,
            ending: Ending::Stop,
        }
    }

    pub fn note_via(&self) -> NoteVia {
        self.cell.design.note_via
    }

    pub fn plan(&self) -> &'a SessionPlan {
        &self.cell.setting.task.sessions[self.number as usize - 1]
    }

    /// The session's documents and its prompt.
    pub fn material(&self) -> String {
        let plan = self.plan();
        let documents = plan.documents.iter().map(|document| {
            format!(
                "<document name=\"{}\">\n{}\n</document>",
                document.name, document.text
            )
        });
        documents.chain([plan.prompt.clone()]).join("\n\n")
    }

    /// The session's first prompt. What differs between conditions comes last where it can, so
    /// that they share a cached prefix.
    pub fn opening(&self, instruction: Option<&str>) -> Prompt {
        let notebook = (self.number > 1).then(|| {
            let text = if self.notebook.is_empty() {
                "(empty)"
            } else {
                &self.notebook
            };
            format!("Your notebook:\n\n<notebook>\n{text}\n</notebook>")
        });
        let material = self.material();
        let parts = [notebook.as_deref(), Some(&material), instruction];
        let mut prompt = Prompt::default();
        let system = &self.cell.setting.task.system_prompt;
        if !system.is_empty() {
            prompt.push(Role::System, system);
        }
        prompt.push(Role::User, parts.into_iter().flatten().join("\n\n"));
        prompt
    }

    /// The first prompt of a session whose memory is reached through tools.
    pub fn opening_with_tools(&mut self, instruction: &str) -> Prompt {
        // An empty notebook would tell the model that there is nothing to recall.
        self.notebook = "(kept in your memory, which your tools reach)".into();
        self.opening(Some(instruction))
    }

    /// Makes the session's next call.
    pub async fn ask(&mut self, prompt: Prompt) -> Result<Reply> {
        let turn = self.latest.map_or(0, |step| step.turn + 1);
        self.call(
            Step {
                session: self.number,
                turn,
                attempt: 0,
            },
            prompt,
        )
        .await
    }

    /// Asks for what the latest call asked for, under a new seed.
    pub async fn ask_again(&mut self, prompt: Prompt) -> Result<Reply> {
        let Some(mut step) = self.latest else {
            return self.ask(prompt).await;
        };
        step.attempt += 1;
        self.call(step, prompt).await
    }

    /// Asks a model to hand something in: for the first time, or again as a reminder.
    pub async fn ask_or_remind(&mut self, prompt: Prompt, is_reminder: bool) -> Result<Reply> {
        if !is_reminder {
            return self.ask(prompt).await;
        }
        self.flag(Flag::Reminded);
        self.ask_again(prompt).await
    }

    async fn call(&mut self, step: Step, prompt: Prompt) -> Result<Reply> {
        self.latest = Some(step);
        let reply = self.caller.call(step, prompt).await?;
        self.ending = reply.ending;
        match reply.ending {
            Ending::Length | Ending::Repetition => self.flag(Flag::CutOff),
            Ending::Refusal => self.flag(Flag::Refused),
            Ending::WindowFull => self.flag(Flag::WindowFull),
            Ending::Stop | Ending::MalformedCall => {}
        }
        if reply.recovered {
            self.flag(Flag::Recovered);
        }
        if self.number == 1 {
            let calls = reply
                .tool_calls
                .iter()
                .map(|call| json!({"tool": call.name, "args": call.arguments}));
            if let Value::Array(trace) = self.record.first_tool_calls.get_or_insert(json!([])) {
                trace.extend(calls);
            }
        }
        Ok(reply)
    }

    pub fn flag(&mut self, flag: Flag) {
        self.record.flags.insert(flag);
    }

    /// Records that a guard turned the latest draft or note down.
    pub fn reject(&mut self, reasons: Vec<String>) {
        let session = self.number;
        self.record.rejections.push(Rejection { session, reasons });
    }

    /// Notes that nothing was saved, and whether the token limit may be why.
    pub fn flag_no_note(&mut self, cut_off: bool) {
        self.flag(Flag::NoNote);
        if cut_off {
            self.flag(Flag::NoteCutOff);
        }
    }

    /// A store keeps what it has, so a later session without documents need not add to it.
    pub fn has_news(&self) -> bool {
        self.number == 1 || !self.plan().documents.is_empty()
    }

    /// The notebook for the next session, held to the budget.
    pub fn notebook_of(&mut self, text: &str, keep: Keep) -> Notebook {
        let cut = self.cell.budget().and_then(|budget| keep.cut(text, budget));
        if cut.is_some() {
            self.flag(Flag::OverBudget);
        }
        Notebook {
            after_session: self.number,
            text: cut.unwrap_or(text).to_owned(),
            cut_from: cut.map(|_| text.chars().count()),
        }
    }
}
