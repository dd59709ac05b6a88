//! Getting a model to hand in structured data at the end of a session. Models skip tools, and no
//! server can force a call, so it is reminded a bounded number of times.

use anyhow::Result;
use itertools::Itertools;
use serde_json::Value;

use super::Session;
use super::budget::Keep;
use crate::chat::{Prompt, Reply, Role, Tool, json_values};
use crate::design::{Job, NoteVia};
use crate::results::Flag;

/// A reminder repeats no more of the failed reply than this, so that it cannot overflow the window.
const ECHOED_CHARACTERS: usize = 600;

pub struct Form<'a, T> {
    /// Its parameters are also the schema of the JSON that stands in for a call.
    pub tool: Tool,
    pub instruction: &'a str,
    pub reminders: u8,
    /// `None` for arguments that hold nothing of use.
    pub read: fn(&Value) -> Option<T>,
}

impl<T> Form<'_, T> {
    /// Does the session's job, and then gets the form filled in.
    pub async fn collect(&self, session: &mut Session<'_>) -> Result<Option<T>> {
        let prompt = self.prompt(session).await?;
        let reply = session.ask(prompt.clone()).await?;
        self.insist(session, &prompt, reply).await
    }

    /// The prompt that asks for the form. In a drafting session, the draft is written first.
    pub async fn prompt(&self, session: &mut Session<'_>) -> Result<Prompt> {
        let mut request = self.instruction.to_owned();
        if let Some(budget) = session.cell.budget() {
            request += &format!(
                " It may hold at most {budget} characters in all, and the rest is cut off."
            );
        }
        request += &format!(" {}", self.how_to_hand_in(session.note_via));

        let mut prompt = if session.plan().job == Job::Draft {
            let mut prompt = session.opening(None);
            let draft = session.ask(prompt.clone()).await?;
            prompt.push(Role::Assistant, draft.content);
            prompt.push(Role::User, request);
            prompt
        } else {
            session.opening(Some(&request))
        };
        match session.note_via {
            NoteVia::Tool => prompt.tools.push(self.tool.clone()),
            NoteVia::Json => prompt.format = Some(self.tool.parameters.clone()),
        }
        Ok(prompt)
    }

    /// Reads the reply to `prompt`, and reminds the model while there is nothing in it.
    pub async fn insist(
        &self,
        session: &mut Session<'_>,
        prompt: &Prompt,
        mut reply: Reply,
    ) -> Result<Option<T>> {
        let mut cut_off = false;
        for reminders_left in (0..=self.reminders).rev() {
            if let Some((filled_in, arguments)) = self.find_in(&reply, session) {
                if session.number == 1 {
                    session.record.session1_captured = Some(arguments);
                }
                return Ok(Some(filled_in));
            }
            cut_off |= reply.ending.is_cut_off();
            if reminders_left > 0 {
                session.flag(Flag::Reminded);
                reply = session
                    .ask_again(reminder(
                        prompt,
                        &reply,
                        &self.how_to_hand_in(session.note_via),
                    ))
                    .await?;
            }
        }
        session.flag_no_note(cut_off);
        Ok(None)
    }

    /// Saving replaces, so of several usable calls the last one holds. Without one, the form may
    /// still be in the text: as bare JSON or in a fence.
    pub fn find_in(&self, reply: &Reply, session: &mut Session<'_>) -> Option<(T, Value)> {
        let read = |arguments: Value| Some(((self.read)(&arguments)?, arguments));
        let calls = reply.tool_calls.iter().rev();
        let mut own_calls = calls.filter(|call| call.name == self.tool.name);
        let as_asked = match session.note_via {
            NoteVia::Tool => None,
            NoteVia::Json => reply.content.parse().ok().and_then(read),
        };
        if let Some(found) = as_asked.or_else(|| own_calls.find_map(|c| read(c.arguments.clone())))
        {
            return Some(found);
        }
        let values = json_values(&reply.content).into_iter().rev();
        let mut objects = values.flat_map(|(_, value)| [value["arguments"].clone(), value]);
        let found =
            objects.find_map(|value| Some(value).filter(Value::is_object).and_then(read))?;
        session.flag(Flag::Recovered);
        Some(found)
    }

    pub fn how_to_hand_in(&self, via: NoteVia) -> String {
        match via {
            NoteVia::Tool => format!("Call the tool {} now.", self.tool.name),
            // A server enforces the schema without showing it, so the prompt has to describe it.
            NoteVia::Json => {
                let fields = self.tool.parameters["properties"]
                    .as_object()
                    .into_iter()
                    .flatten();
                let mut lines = fields.map(|(name, field)| {
                    format!(
                        "- {name}: {}",
                        field["description"].as_str().unwrap_or_default()
                    )
                });
                format!(
                    "Reply with one JSON object that has these keys:\n{}",
                    lines.join("\n")
                )
            }
        }
    }
}

/// The prompt again, with the reply that saved nothing and how to do better.
pub fn reminder(prompt: &Prompt, failed: &Reply, how: &str) -> Prompt {
    let said = failed.content.trim();
    let said = Keep::Start.cut(said, ECHOED_CHARACTERS).unwrap_or(said);
    let why = match failed.ending.is_cut_off() {
        true => "Your reply was cut off, so nothing was saved. Be briefer.",
        false => "Nothing was saved.",
    };
    let mut prompt = prompt.clone();
    prompt.push(
        Role::Assistant,
        if said.is_empty() { "(no reply)" } else { said },
    );
    prompt.push(Role::User, format!("{why} {how}"));
    prompt
}
