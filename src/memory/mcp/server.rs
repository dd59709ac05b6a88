//! One running MCP server, for one session.

use std::fs::File;
use std::io::Write;
use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Context, Result, anyhow, bail};
use itertools::Itertools;
use rmcp::model::{
    CallToolRequestParams, CallToolResult, ContentBlock, ErrorCode, ErrorData, ResourceContents,
};
use rmcp::service::{RunningService, ServiceError};
use rmcp::{RoleClient, ServiceExt};
use serde_json::Value;
use sha2::{Digest, Sha256};
use tokio::io::{AsyncBufReadExt, AsyncReadExt, BufReader};
use tokio::process::{Child, ChildStderr};
use tokio::task::JoinHandle;
use tokio::time::timeout;

use super::ServerTool;
use super::checkpoint::RunFolder;
use super::process::Group;
use crate::chat::{Tool, ToolCall};
use crate::design::McpSettings;
use crate::memory::toolbox::Answer;

/// How long a server gets to save and leave: once after its input closes, and once after TERM.
const GRACE: Duration = Duration::from_secs(5);
const LOG_BYTES: u64 = 1 << 20;

pub struct Server<'a> {
    /// The tools that the condition names.
    pub tools: Vec<ServerTool>,
    client: RunningService<RoleClient, ()>,
    watch: Watch<'a>,
    child: Child,
    /// Ends when the last process that shares the server's standard error has.
    logging: JoinHandle<()>,
    group: Group,
}

/// Puts a time limit on each request, and words what went wrong.
struct Watch<'a> {
    settings: &'a McpSettings,
    session: u32,
    log: PathBuf,
}

impl Watch<'_> {
    async fn over<T, E: std::fmt::Display>(
        &self,
        doing: &str,
        request: impl Future<Output = Result<T, E>>,
    ) -> Result<T> {
        let seconds = self.settings.timeout_s.get();
        match timeout(Duration::from_secs(seconds.into()), request).await {
            Ok(Ok(answer)) => Ok(answer),
            Ok(Err(error)) => Err(self.failure(&format!("failed {doing} ({error})"))),
            Err(_) => Err(self.failure(&format!(
                "was silent for {seconds} s {doing} (`timeout_s` sets that limit)"
            ))),
        }
    }

    fn failure(&self, what: &str) -> anyhow::Error {
        let (session, program, log) = (self.session, &self.settings.command[0], self.log.display());
        let what = self.settings.redact(what);
        anyhow!("session {session}: the memory server {program} {what}; its messages are in {log}")
    }
}

impl<'a> Server<'a> {
    pub async fn start(
        settings: &'a McpSettings,
        folder: &RunFolder,
        session: u32,
    ) -> Result<Self> {
        let watch = Watch {
            settings,
            session,
            log: folder.log(session),
        };
        let log = File::create(&watch.log)
            .with_context(|| format!("cannot write {}", watch.log.display()))?;
        let group = Group::new()?;
        let mut child = group.spawn(settings, folder)?;
        let (Some(input), Some(output), Some(messages)) =
            (child.stdin.take(), child.stdout.take(), child.stderr.take())
        else {
            bail!("the server's pipes were not opened");
        };
        let logging = tokio::spawn(keep_log(messages, log, settings.clone()));
        let client = watch
            .over("while starting", ().serve((output, input)))
            .await?;
        let mut server = Self {
            tools: Vec::new(),
            client,
            watch,
            child,
            logging,
            group,
        };
        server.tools = server.list_tools().await?;
        Ok(server)
    }

    /// Its name and version. Many servers report only their MCP library's version, so the start of
    /// a hash of the tools goes with it.
    pub fn version(&self) -> String {
        let info = self
            .client
            .peer_info()
            .and_then(|peer| peer.server_info.clone());
        let name = info.map_or("unnamed".into(), |info| {
            format!("{} {}", info.name, info.version)
        });
        let tools = Sha256::digest(serde_json::json!(self.tools).to_string());
        format!("{name} (tools {})", hex::encode(&tools[..4]))
    }

    async fn list_tools(&self) -> Result<Vec<ServerTool>> {
        let all = self
            .watch
            .over("while listing its tools", self.client.list_all_tools())
            .await?;
        let find = |name: &String| {
            let found = all.iter().find(|tool| tool.name == *name).with_context(|| {
                let names = all.iter().map(|tool| &tool.name).join(", ");
                format!("the memory server has no tool `{name}`; under `tools`, choose from: {names}")
            })?;
            Ok(ServerTool {
                tool: Tool {
                    name: name.clone(),
                    description: found.description.as_deref().unwrap_or_default().to_owned(),
                    parameters: Value::Object((*found.input_schema).clone()),
                },
                read_only: found
                    .annotations
                    .as_ref()
                    .and_then(|hints| hints.read_only_hint)
                    == Some(true),
            })
        };
        self.watch.settings.tools.all().map(find).collect()
    }

    pub async fn call(&self, call: &ToolCall) -> Result<Answer> {
        let mut request = CallToolRequestParams::new(call.name.clone());
        request.arguments = match &call.arguments {
            Value::Object(arguments) => Some(arguments.clone()),
            Value::Null => None,
            _ => return Ok(Answer::error("The arguments must be a JSON object.")),
        };
        let tool = self.tools.iter().find(|found| found.tool.name == call.name);
        let answered = async {
            match self.client.call_tool(request).await {
                Ok(result) => Ok(answer_of(&result)),
                Err(ServiceError::McpError(error)) if is_models_mistake(&error, call, tool) => {
                    Ok(Answer::error(error.message))
                }
                Err(failure) => Err(failure),
            }
        };
        let mut answer = self
            .watch
            .over(&format!("on a call to {}", call.name), answered)
            .await?;
        // One character more than the model may see, so that the result is still seen to be cut.
        let limit = self
            .watch
            .settings
            .limits
            .result_chars
            .get()
            .saturating_add(1);
        answer.text = self
            .watch
            .settings
            .redact(&answer.text)
            .chars()
            .take(limit)
            .collect();
        Ok(answer)
    }

    /// Ends the server as the protocol asks: its input is closed, then come TERM and KILL.
    pub async fn stop(mut self) -> Result<()> {
        if self.client.is_transport_closed() {
            return Err(self.watch.failure("ended before the session did"));
        }
        let _ = self.client.close_with_timeout(GRACE).await;
        let mut ended =
            std::pin::pin!(async { tokio::join!(self.child.wait(), &mut self.logging) });
        if timeout(GRACE, &mut ended).await.is_err() {
            self.group.ask_to_end();
            let _ = timeout(GRACE, ended).await;
        }
        Ok(())
    }
}

fn answer_of(result: &CallToolResult) -> Answer {
    let mut blocks = result.content.iter().map(|block| match block {
        ContentBlock::Text(block) => block.text.as_str(),
        ContentBlock::Resource(block) => match &block.resource {
            ResourceContents::TextResourceContents { text, .. } => text,
            _ => "[not text]",
        },
        _ => "[not text]",
    });
    Answer {
        text: match &result.structured_content {
            Some(value) if result.content.is_empty() => value.to_string(),
            _ => blocks.join("\n"),
        },
        is_error: result.is_error == Some(true),
    }
}

/// Reads on past the limit, as a server would block on a full pipe.
async fn keep_log(messages: ChildStderr, mut log: File, settings: McpSettings) {
    let (mut messages, mut line) = (BufReader::new(messages).take(LOG_BYTES), Vec::new());
    while let Ok(1..) = messages.read_until(b'\n', &mut line).await {
        let _ = log.write_all(settings.redact(&String::from_utf8_lossy(&line)).as_bytes());
        line.clear();
    }
    let _ = tokio::io::copy(&mut messages.into_inner(), &mut tokio::io::sink()).await;
}

/// JSON-RPC's "internal error" is the server's failure, but some servers also send it for bad
/// arguments. It is the model's mistake only where the message or the tool's schema shows that.
fn is_models_mistake(error: &ErrorData, call: &ToolCall, tool: Option<&ServerTool>) -> bool {
    let lacks_argument = tool.is_some_and(|found| {
        let mut required = found.tool.parameters["required"]
            .as_array()
            .into_iter()
            .flatten();
        required.any(|name| call.arguments[name.as_str().unwrap_or_default()].is_null())
    });
    let message = error.message.to_lowercase();
    let blames_arguments = ["argument", "parameter", "validation", "invalid input"];
    error.code == ErrorCode::INVALID_PARAMS
        || lacks_argument
        || blames_arguments.iter().any(|word| message.contains(word))
}
