//! Trying a server before a trial: it starts, it answers, and two stores share nothing.

use anyhow::{Result, ensure};
use serde_json::{Value, json};

use super::ServerTool;
use super::checkpoint::RunFolder;
use super::server::Server;
use crate::chat::ToolCall;
use crate::design::McpSettings;

/// The word that the test entry is searched by.
const QUERY: &str = "isolation";
/// The usual names of the argument that holds the text, for a schema that does not require it.
const TEXT_ARGUMENTS: [&str; 4] = ["text", "content", "memory", "query"];

pub struct Inspection {
    pub version: String,
    /// Whether the test entry came back from its own store. If not, the test has shown little.
    pub recalls: bool,
}

/// Saves an entry in one new store, and fails if another new store recalls it.
pub async fn inspect(settings: &McpSettings) -> Result<Inspection> {
    let mut scratch = tempfile::Builder::new().prefix("memtrial-").tempdir()?;
    // An error names the server's log, which must then still be there.
    scratch.disable_cleanup(true);
    // A search may echo its query, so the entry has a second word that no query holds.
    let mark = format!("mark{}", jiff::Timestamp::now().as_microsecond());
    let entry = format!("The {QUERY} check is called {mark}");
    let start = async |name: &str| {
        let folder = RunFolder::new(&scratch.path().join(name))?;
        folder.open_session(1)?;
        Server::start(settings, &folder, 1).await
    };

    let first = start("first").await?;
    let (version, mut recalls) = (first.version(), false);
    for name in &settings.tools.reading {
        if !recalls {
            try_tool(&first, name, &entry).await?;
            recalls = search(&first, settings).await?.contains(&mark);
        }
    }
    first.stop().await?;
    let second = start("second").await?;
    let is_shared = search(&second, settings).await?.contains(&mark);
    second.stop().await?;
    scratch.disable_cleanup(false);
    ensure!(
        !is_shared,
        "a new store recalled what was saved in another, so all runs would share one memory; check \
         the {{store}} in `command` and `env` against the server's manual, and delete \"{entry}\" \
         from wherever the server keeps its memory by default"
    );
    Ok(Inspection { version, recalls })
}

async fn search(server: &Server<'_>, settings: &McpSettings) -> Result<String> {
    let mut found = String::new();
    for name in &settings.tools.writing {
        found += &try_tool(server, name, QUERY).await?;
    }
    Ok(found)
}

async fn try_tool(server: &Server<'_>, name: &str, text: &str) -> Result<String> {
    let mut tools = server.tools.iter();
    let schema = tools.find(|found| found.tool.name == name);
    let schema = schema.map_or(&Value::Null, |ServerTool { tool, .. }| &tool.parameters);
    let call = ToolCall {
        id: String::new(),
        name: name.to_owned(),
        arguments: match schema.get("properties") {
            Some(_) => filled(schema, text),
            None => json!({"text": text, "query": QUERY}),
        },
    };
    Ok(server.call(&call).await?.text)
}

/// A value that fits a JSON Schema, with `text` wherever a string has to go.
fn filled(schema: &Value, text: &str) -> Value {
    let schema = schema["anyOf"].get(0).unwrap_or(schema);
    if let Some(choice) = schema["enum"].get(0) {
        return choice.clone();
    }
    match schema["type"].as_str() {
        Some("object") => {
            let required = schema["required"].as_array().into_iter().flatten();
            let wanted = required.filter_map(Value::as_str).chain(TEXT_ARGUMENTS);
            let field = |name| Some((name, filled(schema["properties"].get(name)?, text)));
            wanted.filter_map(field).collect()
        }
        Some("array") => json!([filled(&schema["items"], text)]),
        Some("number" | "integer") => json!(1),
        Some("boolean") => json!(false),
        _ => json!(text),
    }
}
