//! What is said to a model and what it says back, whatever the server's API.

mod calls;
mod reminders;
mod wrapping;

use serde::{Deserialize, Serialize};
use serde_json::Value;

pub use calls::{json_values, parse_arguments};
pub use reminders::{Reminded, with_reminders};
pub use wrapping::answer_in;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Role {
    System,
    User,
    Assistant,
    Tool,
}

impl std::fmt::Display for Role {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.serialize(f)
    }
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Message {
    pub role: Role,
    pub content: String,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub tool_calls: Vec<ToolCall>,
    /// The call that a tool message answers.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub answers: Option<ToolCall>,
}

impl Message {
    pub fn new(role: Role, content: impl Into<String>) -> Self {
        Self {
            role,
            content: content.into(),
            tool_calls: Vec::new(),
            answers: None,
        }
    }

    pub fn tool_result(call: &ToolCall, content: impl Into<String>) -> Self {
        Self {
            answers: Some(call.clone()),
            ..Self::new(Role::Tool, content)
        }
    }
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Tool {
    pub name: String,
    pub description: String,
    /// A JSON Schema.
    pub parameters: Value,
}

/// Servers do not validate calls: the name and the arguments can be anything.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct ToolCall {
    pub id: String,
    pub name: String,
    pub arguments: Value,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Prompt {
    pub messages: Vec<Message>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub tools: Vec<Tool>,
    /// A JSON Schema that the reply must follow.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub format: Option<Value>,
}

impl Prompt {
    pub fn push(&mut self, role: Role, content: impl Into<String>) {
        self.messages.push(Message::new(role, content));
    }

    /// Whether it goes on from something that the model wrote in the same session.
    pub fn has_model_turn(&self) -> bool {
        let mut messages = self.messages.iter();
        messages.any(|message| message.role == Role::Assistant)
    }
}

/// Why a reply ended. Each of these is the model's doing; a server's failure gives no reply.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Ending {
    #[default]
    Stop,
    /// It reached `num_predict` or the end of the window.
    Length,
    /// The server stopped it for repeating one token.
    Repetition,
    /// It wrote a tool call that the server could not parse.
    MalformedCall,
    /// It declined to answer, or the provider's content filter stopped it.
    Refusal,
    /// Its own replies and tool calls had filled the window, so it could write nothing more.
    WindowFull,
}

impl Ending {
    pub fn is_cut_off(self) -> bool {
        matches!(self, Self::Length | Self::Repetition)
    }
}

/// The server's own counts. It gives none for a reply that it broke off.
#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub struct Usage {
    pub prompt_tokens: u64,
    pub output_tokens: u64,
    pub prompt_s: Option<f64>,
    pub output_s: Option<f64>,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Reply {
    pub content: String,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub thinking: String,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub tool_calls: Vec<ToolCall>,
    /// All that the model wrote, where `content` is only a part of it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub raw_text: Option<String>,
    /// The tool calls were found in the reply's text, and not by the server's parser.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub recovered: bool,
    pub ending: Ending,
    pub usage: Option<Usage>,
}

impl Reply {
    /// Moves reasoning and tool calls that the server left in the text to where they belong.
    pub fn sorted(mut self, offered: &[Tool]) -> Self {
        let written = self.content.clone();
        let reasoning = wrapping::reasoning(&written);
        for part in reasoning.iter().rev() {
            self.content.replace_range(part.clone(), "");
        }
        if !reasoning.is_empty() {
            self.thinking
                .extend(reasoning.into_iter().map(|part| &written[part]));
            self.content = self.content.trim().to_owned();
        }
        if self.tool_calls.is_empty() {
            self.recover_calls(offered);
        }
        if self.content != written {
            self.raw_text.get_or_insert(written);
        }
        self
    }

    fn recover_calls(&mut self, offered: &[Tool]) {
        let (mut found, rest) = calls::split(&self.content, offered);
        if !found.is_empty() {
            self.content = rest;
        } else if let Some(swallowed) = self.raw_text.as_ref().filter(|_| !offered.is_empty()) {
            found = calls::split(&answer_in(swallowed), offered).0;
        }
        self.recovered = !found.is_empty();
        self.tool_calls = found;
    }

    /// This reply as a turn of a conversation that goes on.
    pub fn to_message(&self) -> Message {
        Message {
            tool_calls: self.tool_calls.clone(),
            ..Message::new(Role::Assistant, &self.content)
        }
    }
}
