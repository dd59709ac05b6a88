//! Any MCP memory server, started afresh for each session on the run's own store.

mod checkpoint;
mod inspect;
mod process;
mod server;

use anyhow::{Context, Result, ensure};
use async_trait::async_trait;
use itertools::Itertools;
use serde::{Deserialize, Serialize};
use serde_json::json;
use tokio::sync::OwnedSemaphorePermit;

pub use inspect::inspect;
pub use process::find_program;

use super::form::reminder;
use super::toolbox::{Answer, Conversation, Toolbox, Tools};
use super::{Memory, Session, Supply, Written};
use crate::chat::{Reply, Tool, ToolCall, with_reminders};
use crate::design::McpSettings;
use crate::results::Notebook;
use checkpoint::RunFolder;
use server::Server;

pub struct Mcp<'a> {
    settings: &'a McpSettings,
    log: SessionLog,
    source: Source<'a>,
}

/// What the server said in one session. A server need not say the same twice, so a finished
/// session is replayed from this.
#[derive(Debug, Default, Serialize, Deserialize)]
struct SessionLog {
    tools: Vec<ServerTool>,
    answers: Vec<Answer>,
}

#[derive(Debug, Clone, Serialize, Deserialize)]
struct ServerTool {
    tool: Tool,
    read_only: bool,
}

/// What answers the tool calls of the present session.
#[derive(Default)]
enum Source<'a> {
    /// For `--dry-run`, which starts no program.
    #[default]
    StandIn,
    Replay(std::vec::IntoIter<Answer>),
    Live(Box<Server<'a>>, RunFolder, Option<OwnedSemaphorePermit>),
}

#[async_trait(?Send)]
impl Memory for Mcp<'_> {
    async fn begin(&mut self, session: &mut Session<'_>) -> Result<()> {
        let (caller, number) = (session.caller, session.number);
        let Some(folder) = caller.folder() else {
            self.log.tools = self.settings.tools.all().map(stand_in).collect();
            return Ok(());
        };
        let folder = RunFolder::new(&folder)?;
        if let Some(log) = caller
            .checkpoint(number)
            .filter(|_| folder.has_copy_after(number))
        {
            let SessionLog { tools, answers } = serde_json::from_value(log)?;
            (self.log.tools, self.source) = (tools, Source::Replay(answers.into_iter()));
            return Ok(());
        }
        let permit = caller.store_permit().await;
        folder.open_session(number)?;
        let server = Server::start(self.settings, &folder, number).await?;
        caller.pin_version(&server.version())?;
        self.log.tools = server.tools.clone();
        self.source = Source::Live(server.into(), folder, permit);
        Ok(())
    }

    fn supply(&mut self, _: &mut Session<'_>) -> Result<Supply<'_>> {
        let settings = self.settings;
        Ok(Supply::Tools(
            self.tools(&settings.tools.writing),
            &settings.recall_instruction,
        ))
    }

    /// Lets the model save, and reminds it while it has not.
    async fn remember(
        &mut self,
        session: &mut Session<'_>,
        draft: Option<Written>,
    ) -> Result<Option<Notebook>> {
        let settings = self.settings;
        let prompt = match draft {
            Some(draft) => draft.followed_by(&settings.instruction),
            None => session.opening_with_tools(&settings.instruction),
        };
        // Where one tool does everything, any call may have saved.
        let savers = Some(self.savers()).filter(|savers| !savers.is_empty());
        let savers = savers.unwrap_or_else(|| settings.tools.reading.clone());
        let how = format!("Call the tool {} now.", savers.join(" or "));
        let mut talk = Conversation::new(session, prompt, self.tools(&settings.tools.reading));
        let ask = async |failed: Option<&Reply>| {
            if let Some(failed) = failed {
                talk.prompt = reminder(&talk.prompt, failed, &how);
            }
            let reply = talk
                .session
                .ask_or_remind(talk.prompt.clone(), failed.is_some())
                .await?;
            let last = talk.follow(reply).await?;
            let has_saved = talk.successes().any(|used| savers.contains(&used.tool));
            Ok((last, (has_saved || !talk.session.has_news()).then_some(())))
        };
        let asked = with_reminders(settings.reminders, ask).await?;
        if asked.found.is_none() {
            session.flag_no_note(asked.is_cut_off);
        }
        Ok(None)
    }

    async fn end(&mut self, session: &mut Session<'_>) -> Result<()> {
        let Source::Live(server, folder, _permit) = std::mem::take(&mut self.source) else {
            return Ok(());
        };
        server.stop().await?;
        let (number, savers) = (session.number, self.savers());
        let mut uses = session.record.tool_uses.iter();
        let has_saved = uses.any(|used| !used.is_error && savers.contains(&used.tool));
        ensure!(
            !has_saved || folder.store_has_files()?,
            "session {number}: the server saved something, but not in {{store}}, so runs could share \
             a memory; check the condition's `command` and `env` against the server's manual"
        );
        folder.keep_copy_after(number)?;
        let log = std::mem::take(&mut self.log);
        session
            .caller
            .save_checkpoint(number, serde_json::to_value(log)?)
    }
}

impl<'a> Mcp<'a> {
    pub fn new(settings: &'a McpSettings) -> Self {
        Self {
            settings,
            log: SessionLog::default(),
            source: Source::StandIn,
        }
    }

    fn tools(&mut self, names: &[String]) -> Tools<'_> {
        let find = |name: &String| self.log.tools.iter().find(|found| found.tool.name == *name);
        let found = names.iter().unique().filter_map(find);
        Tools {
            offered: found.map(|found| found.tool.clone()).collect(),
            limits: self.settings.limits,
            toolbox: self,
        }
    }

    /// The tools that save: those offered only while reading, unless the server calls them read-only.
    fn savers(&self) -> Vec<String> {
        let writable = self.log.tools.iter().filter(|found| !found.read_only);
        let names = writable.map(|found| found.tool.name.clone());
        names
            .filter(|name| !self.settings.tools.writing.contains(name))
            .collect()
    }
}

#[async_trait(?Send)]
impl Toolbox for Mcp<'_> {
    async fn answer(&mut self, call: &ToolCall) -> Result<Answer> {
        match &mut self.source {
            Source::StandIn => Ok(Answer::result("[the server's result]")),
            Source::Replay(answers) => {
                (answers.next()).context("the journal lacks a tool's result; choose a new --out")
            }
            Source::Live(server, ..) => {
                let answer = server.call(call).await?;
                self.log.answers.push(answer.clone());
                Ok(answer)
            }
        }
    }
}

fn stand_in(name: &String) -> ServerTool {
    let tool = Tool {
        name: name.into(),
        description: "[the server's description and parameters]".into(),
        parameters: json!({"type": "object"}),
    };
    ServerTool {
        tool,
        read_only: false,
    }
}
