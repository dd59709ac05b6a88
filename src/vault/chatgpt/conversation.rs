//! One conversation of an export, reduced to the messages that the user saw.

use std::collections::{HashMap, HashSet};
use std::fmt;
use std::sync::LazyLock;

use anyhow::{Context, Result, ensure};
use itertools::Itertools;
use jiff::Timestamp;
use regex::Regex;
use serde::Deserialize;
use serde::de::{Deserializer, Visitor};
use serde_json::value::RawValue;

use crate::vault::Speaker;

#[derive(Deserialize)]
#[serde(expecting = "a conversation")]
pub struct Conversation<'a> {
    id: Option<String>,
    conversation_id: Option<String>,
    title: Option<Text>,
    create_time: Option<f64>,
    current_node: Option<String>,
    #[serde(borrow)]
    mapping: Option<HashMap<String, Node<'a>>>,
}

#[derive(Deserialize)]
struct Node<'a> {
    parent: Option<String>,
    /// Left unparsed, so that an oddity on an abandoned branch costs nothing.
    #[serde(borrow)]
    message: Option<&'a RawValue>,
}

#[derive(Deserialize)]
struct Message<'a> {
    author: Author,
    create_time: Option<f64>,
    #[serde(borrow)]
    content: Option<Content<'a>>,
    metadata: Option<Metadata>,
    /// Anything but `all` is a call to a tool.
    recipient: Option<String>,
}

#[derive(Deserialize)]
struct Author {
    role: String,
}

#[derive(Deserialize)]
struct Content<'a> {
    content_type: Option<String>,
    #[serde(borrow)]
    parts: Option<Vec<&'a RawValue>>,
}

#[derive(Deserialize)]
struct Metadata {
    is_visually_hidden_from_conversation: Option<bool>,
}

/// A part that is an object: a picture, a sound, or the words of a voice message.
#[derive(Deserialize)]
struct Attachment {
    content_type: String,
    text: Text,
}

pub struct Said {
    pub key: String,
    pub speaker: Speaker,
    pub at: Option<Timestamp>,
    pub text: String,
}

impl Conversation<'_> {
    pub fn title(&self) -> &str {
        let title = self.title.as_ref().map(|title| title.0.trim());
        title
            .filter(|title| !title.is_empty())
            .unwrap_or("untitled")
    }

    pub fn id(&self) -> Option<&str> {
        self.conversation_id.as_deref().or(self.id.as_deref())
    }

    pub fn messages(&self) -> Result<Vec<Said>> {
        let id = self.id().context("it has no id")?;
        let mut at = timestamp(self.create_time);
        let mut said = Vec::new();
        for (node_id, node) in self.visible_path()? {
            let Some(json) = node.message else { continue };
            let message: Message = serde_json::from_str(json.get())
                .with_context(|| format!("message {node_id} is malformed"))?;
            // A message is never older than the one it answers, whatever the clocks said.
            let own_time = timestamp(message.create_time);
            at = if said.is_empty() {
                own_time.or(at)
            } else {
                own_time.max(at)
            };
            if let Some((speaker, text)) = message.visible() {
                let key = format!("chatgpt/{id}/{node_id}");
                said.push(Said {
                    key,
                    speaker,
                    at,
                    text,
                });
            }
        }
        Ok(said)
    }

    /// From the root to `current_node`. Other branches hold prompts that the user took back.
    fn visible_path(&self) -> Result<Vec<(&str, &Node<'_>)>> {
        let mapping = self.mapping.as_ref().context("it has no `mapping`")?;
        let mut next = match &self.current_node {
            Some(id) => Some(id.as_str()),
            None => only_leaf(mapping)?,
        };
        let mut path = Vec::new();
        while let Some(id) = next {
            let node = mapping
                .get(id)
                .with_context(|| format!("its node {id} is missing"))?;
            ensure!(path.len() < mapping.len(), "its messages form a loop");
            path.push((id, node));
            next = node.parent.as_deref();
        }
        path.reverse();
        Ok(path)
    }
}

fn only_leaf<'a>(mapping: &'a HashMap<String, Node>) -> Result<Option<&'a str>> {
    let parents: HashSet<&str> = mapping
        .values()
        .filter_map(|node| node.parent.as_deref())
        .collect();
    let leaves = mapping
        .keys()
        .map(String::as_str)
        .filter(|id| !parents.contains(id));
    let leaf = leaves
        .at_most_one()
        .ok()
        .filter(|leaf| leaf.is_some() || mapping.is_empty());
    leaf.context("it has no `current_node` to tell which branch the user saw")
}

impl Message<'_> {
    fn visible(self) -> Option<(Speaker, String)> {
        let speaker = match self.author.role.as_str() {
            "user" => Speaker::User,
            "assistant" => Speaker::Assistant,
            _ => return None,
        };
        let hidden = self
            .metadata
            .and_then(|data| data.is_visually_hidden_from_conversation);
        let content = self.content?;
        let is_text = matches!(
            content.content_type.as_deref(),
            None | Some("text" | "multimodal_text")
        );
        if hidden == Some(true) || !is_text || self.recipient.is_some_and(|to| to != "all") {
            return None;
        }
        let text = content.parts?.into_iter().filter_map(words_of).join("\n");
        let text = without_marks(&text);
        (!text.trim().is_empty()).then_some((speaker, text))
    }
}

/// Drops the citations that ChatGPT writes between U+E200 and U+E201. A mark for an entity, such as
/// `entity["city","Ghent"]`, was shown to the user as its name, so the name stays.
fn without_marks(text: &str) -> String {
    static MARK: LazyLock<Regex> = LazyLock::new(|| {
        let mark = r#"(?x)
            \x{E200} (?: entity\x{E202} \["[^"]*",\s*"([^"]*)" )? [^\x{E200}\x{E201}]* \x{E201}
            | [\x{E200}-\x{E206}]"#;
        Regex::new(mark).expect("a valid pattern")
    });
    MARK.replace_all(text, "$1").into_owned()
}

fn words_of(part: &RawValue) -> Option<String> {
    if part.get().starts_with('"') {
        return Some(serde_json::from_str::<Text>(part.get()).ok()?.0);
    }
    let attachment: Attachment = serde_json::from_str(part.get()).ok()?;
    (attachment.content_type == "audio_transcription").then_some(attachment.text.0)
}

fn timestamp(seconds: Option<f64>) -> Option<Timestamp> {
    Timestamp::from_millisecond((seconds? * 1000.0) as i64).ok()
}

/// A JSON string that may hold half of an emoji, as JavaScript leaves behind when it shortens
/// text. serde_json accepts that only when it is asked for bytes.
struct Text(String);

impl<'de> Deserialize<'de> for Text {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        struct Lossy;
        impl Visitor<'_> for Lossy {
            type Value = Text;

            fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
                f.write_str("text")
            }

            fn visit_bytes<E>(self, bytes: &[u8]) -> Result<Text, E> {
                Ok(Text(String::from_utf8_lossy(bytes).into_owned()))
            }
        }
        deserializer.deserialize_bytes(Lossy)
    }
}
