//! Getting a model to hand in structured data at the end of a session.

use anyhow::Result;
use itertools::Itertools;
use serde_json::Value;

use super::budget::Keep;
use super::{Session, Written};
use crate::chat::{Prompt, Reply, Role, Tool, json_values, with_reminders};
use crate::design::NoteVia;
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
    /// The prompt that asks for the form: after the draft, if the session has one.
    pub fn prompt(&self, session: &Session<'_>, draft: Option<Written>) -> Prompt {
        let mut request = self.instruction.to_owned();
        if let Some(budget) = session.cell.budget() {
            request += &format!(
                " It may hold at most {budget} characters in all, and the rest is cut off."
            );
        }
        request += &format!(" {}", self.how_to_hand_in(session.note_via()));

        let mut prompt = match draft {
            Some(draft) => draft.followed_by(&request),
            None => session.opening(Some(&request)),
        };
        match session.note_via() {
            NoteVia::Tool => prompt.tools.push(self.tool.clone()),
            NoteVia::Json => prompt.format = Some(self.tool.parameters.clone()),
        }
        prompt
    }

    /// Asks for the form, and reminds the model while it hands in nothing.
    pub async fn collect(&self, session: &mut Session<'_>, prompt: &Prompt) -> Result<Option<T>> {
        let how = self.how_to_hand_in(session.note_via());
        let ask = async |failed: Option<&Reply>| {
            let prompt =
                failed.map_or_else(|| prompt.clone(), |failed| reminder(prompt, failed, &how));
            let reply = session.ask_or_remind(prompt, failed.is_some()).await?;
            let found = self.find_in(&reply, session);
            Ok((reply, found))
        };
        let asked = with_reminders(self.reminders, ask).await?;
        let Some((filled_in, arguments)) = asked.found else {
            session.flag_no_note(asked.is_cut_off);
            return Ok(None);
        };
        if session.number == 1 {
            session.record.first_note = Some(arguments);
        }
        Ok(Some(filled_in))
    }

    /// Saving replaces, so of several usable calls the last one holds. Without one, the form may
    /// still be in the text: as bare JSON or in a fence.
    pub fn find_in(&self, reply: &Reply, session: &mut Session<'_>) -> Option<(T, Value)> {
        let read = |arguments: Value| Some(((self.read)(&arguments)?, arguments));
        let calls = reply.tool_calls.iter().rev();
        let mut own_calls = calls.filter(|call| call.name == self.tool.name);
        let as_asked = match session.note_via() {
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
