//! One running MCP server, for one session.

use std::fs::File;
use std::io::Write;
use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Context, Result, anyhow, bail};
use itertools::Itertools;
use rmcp::model::{CallToolRequestParams, CallToolResult, ContentBlock, ResourceContents};
use rmcp::service::{RunningService, ServiceError};
use rmcp::{RoleClient, ServiceExt};
use serde_json::Value;
use tokio::io::AsyncReadExt;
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
const LOG_BYTES: usize = 1 << 20;

pub struct Server<'a> {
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
        let logging = tokio::spawn(keep_log(messages, log));
        let client = watch
            .over("while starting", ().serve((output, input)))
            .await?;
        Ok(Self {
            client,
            watch,
            child,
            logging,
            group,
        })
    }

    /// The tools that the condition names.
    pub async fn tools(&self) -> Result<Vec<ServerTool>> {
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
        let answered = async {
            match self.client.call_tool(request).await {
                Ok(result) => Ok(answer_of(&result)),
                // Servers also refuse a model's bad arguments this way, and the model may try again.
                Err(ServiceError::McpError(refusal)) => Ok(Answer::error(refusal.message)),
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
        answer.text = answer.text.chars().take(limit).collect();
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
async fn keep_log(mut messages: ChildStderr, mut log: File) {
    let (mut chunk, mut room) = ([0; 8192], LOG_BYTES);
    while let Ok(length @ 1..) = messages.read(&mut chunk).await {
        let kept = length.min(room);
        room -= kept;
        let _ = log.write_all(&chunk[..kept]);
    }
}
