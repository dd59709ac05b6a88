//! The model's own note, rewritten at each hop.

use anyhow::Result;
use async_trait::async_trait;
use itertools::Itertools;
use serde_json::{Value, json};

use super::budget::Keep;
use super::form::Form;
use super::{Memory, Session, Written};
use crate::chat::Tool;
use crate::design::NoteSettings;
use crate::results::Notebook;

/// The note's fields and their headings. What matters most comes first, where no budget cuts it.
const SECTIONS: [(&str, &str); 4] = [
    ("hard_constraints", "Hard constraints"),
    ("context", "Context"),
    ("open_questions", "Open questions"),
    ("for_future_me", "For future me"),
];

pub struct Note<'a>(pub &'a NoteSettings);

#[async_trait(?Send)]
impl Memory for Note<'_> {
    async fn remember(
        &mut self,
        session: &mut Session<'_>,
        draft: Option<Written>,
    ) -> Result<Option<Notebook>> {
        let form = form(self.0);
        let prompt = form.prompt(session, draft);
        let note = form.collect(session, &prompt).await?.unwrap_or_default();
        Ok(Some(session.notebook_of(&note, Keep::Start)))
    }
}

pub fn form(settings: &NoteSettings) -> Form<'_, String> {
    Form {
        tool: tool(),
        instruction: &settings.instruction,
        reminders: settings.reminders,
        read: render,
    }
}

fn tool() -> Tool {
    let list = |description| json!({"type": "array", "items": {"type": "string"}, "description": description});
    let text = |description| json!({"type": "string", "description": description});
    Tool {
        name: "save_session_summary".into(),
        description: "Saves your note for the next session.".into(),
        parameters: json!({
            "type": "object",
            "properties": {
                "hard_constraints": list("Each requirement that must not be broken, as one sentence."),
                "context": text("The background that you will need."),
                "open_questions": list("What is still undecided."),
                "for_future_me": text("Advice for your next session."),
            },
            "required": SECTIONS.map(|(field, _)| field),
            "additionalProperties": false,
        }),
    }
}

/// The note as Markdown. Servers do not validate arguments, so a field of any type is taken.
fn render(arguments: &Value) -> Option<String> {
    let sections = SECTIONS.iter().filter_map(|(field, heading)| {
        let body = body(arguments.get(field)?);
        (!body.is_empty()).then(|| format!("## {heading}\n{body}"))
    });
    Some(sections.collect_vec().join("\n\n")).filter(|note| !note.is_empty())
}

fn body(value: &Value) -> String {
    let list = |items: Vec<String>| {
        items
            .iter()
            .filter(|item| !item.is_empty())
            .map(|item| format!("- {item}"))
            .join("\n")
    };
    match value {
        Value::Array(items) => list(items.iter().map(inline).collect()),
        Value::Object(fields) => list(
            fields
                .iter()
                .map(|(key, value)| format!("{key}: {}", inline(value)))
                .collect(),
        ),
        // Models often write a list as a string of JSON.
        Value::String(text) => match serde_json::from_str::<Vec<String>>(text) {
            Ok(items) => list(items),
            Err(_) => inline(value),
        },
        other => inline(other),
    }
}

/// Any value as text.
pub fn inline(value: &Value) -> String {
    match value {
        Value::Null => String::new(),
        Value::String(text) => text.trim().to_owned(),
        Value::Array(items) => items.iter().map(inline).join(", "),
        Value::Object(fields) => fields
            .iter()
            .map(|(key, value)| format!("{key}: {}", inline(value)))
            .join("; "),
        other => other.to_string(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn fields_of_the_wrong_type_keep_their_content() {
        let arguments = json!({
            "hard_constraints": "[\"No stairs\", \"Vegan lunch\"]",
            "context": {"city": "Porto", "days": [3, 4]},
            "open_questions": null,
        });
        let expected = "## Hard constraints\n- No stairs\n- Vegan lunch\n\n## Context\n- city: Porto\n- days: 3, 4";
        assert_eq!(render(&arguments).unwrap(), expected);
    }

    #[test]
    fn arguments_without_content_are_no_note() {
        for arguments in [
            json!({}),
            json!(null),
            json!({"hard_constraints": [""], "context": " "}),
            json!({"x": "y"}),
        ] {
            assert_eq!(render(&arguments), None, "{arguments}");
        }
    }
}
