//! `--dry-run`: the real session code, with stand-ins for what the model would say.

use std::cell::RefCell;
use std::path::PathBuf;

use anyhow::Result;
use async_trait::async_trait;
use serde_json::{Value, json};

use crate::chat::{Prompt, Reply, Role, ToolCall};
use crate::design::{Cell, Step};
use crate::memory::Caller;
use crate::results::Record;
use crate::task;

/// The prompts of one run of a cell, if the model does as it is asked.
pub async fn prompts_of(cell: Cell<'_>) -> Result<Vec<(Step, Prompt)>> {
    let stand_in = StandIn::default();
    task::run(cell, &stand_in, &mut Record::new(cell.run_id(0))).await?;
    Ok(stand_in.0.into_inner())
}

#[derive(Default)]
struct StandIn(RefCell<Vec<(Step, Prompt)>>);

#[async_trait(?Send)]
impl Caller for StandIn {
    async fn call(&self, step: Step, prompt: Prompt) -> Result<Reply> {
        let answered = prompt
            .messages
            .last()
            .is_some_and(|message| message.role == Role::Tool);
        let mut reply = Reply::default();
        match (prompt.tools.first().filter(|_| !answered), &prompt.format) {
            (Some(tool), _) => reply.tool_calls.push(ToolCall {
                id: "call".into(),
                name: tool.name.clone(),
                arguments: placeholder("arguments", &tool.parameters),
            }),
            (None, Some(schema)) => reply.content = placeholder("reply", schema).to_string(),
            (None, None) => reply.content = "[the model's reply]".into(),
        }
        self.0.borrow_mut().push((step, prompt));
        Ok(reply)
    }

    fn folder(&self) -> Option<PathBuf> {
        None
    }
}

/// A value that fits a JSON Schema.
fn placeholder(name: &str, schema: &Value) -> Value {
    if let Some(choice) = schema["enum"].get(0) {
        return choice.clone();
    }
    match schema["type"].as_str() {
        Some("object") => {
            let fields = schema["properties"].as_object().into_iter().flatten();
            fields
                .map(|(name, field)| (name, placeholder(name, field)))
                .collect()
        }
        Some("array") => json!([placeholder(name, &schema["items"])]),
        Some("number" | "integer") => json!(1),
        Some("boolean") => json!(true),
        _ => json!(format!("[the model's {name}]")),
    }
}
