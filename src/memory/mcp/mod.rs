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

pub use inspect::{Inspection, inspect};
pub use process::find_program;

use super::toolbox::{Answer, Conversation, Toolbox};
use super::{Memory, Session};
use crate::chat::{Role, Tool, ToolCall};
use crate::design::{Job, McpSettings};
use crate::results::{Flag, Notebook};
use checkpoint::RunFolder;
use server::Server;

pub struct Mcp<'a>(pub &'a McpSettings);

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

#[async_trait(?Send)]
impl Memory for Mcp<'_> {
    async fn hand_on(&mut self, session: &mut Session<'_>) -> Result<Option<Notebook>> {
        self.attend(session).await.map(|_| None)
    }

    async fn propose(&mut self, session: &mut Session<'_>) -> Result<String> {
        let proposal = self.attend(session).await?;
        if session.notebook.is_empty() {
            session.flag(Flag::NoRecall);
        }
        Ok(proposal)
    }
}

impl Mcp<'_> {
    /// Returns what the model wrote, if the session's job is to write.
    async fn attend(&self, session: &mut Session<'_>) -> Result<String> {
        let Some(folder) = session.caller.folder() else {
            return self
                .converse(session, &self.stand_in_tools(), &mut StandIn)
                .await;
        };
        let (folder, number) = (RunFolder::new(&folder)?, session.number);
        match session
            .caller
            .checkpoint(number)
            .filter(|_| folder.has_copy_after(number))
        {
            Some(log) => {
                let SessionLog { tools, answers } = serde_json::from_value(log)?;
                self.converse(session, &tools, &mut Replay(answers.into_iter()))
                    .await
            }
            None => self.attend_live(session, &folder).await,
        }
    }

    async fn attend_live(&self, session: &mut Session<'_>, folder: &RunFolder) -> Result<String> {
        let (caller, number) = (session.caller, session.number);
        let _turn = caller.heavy_turn().await;
        folder.open_session(number)?;
        let server = Server::start(self.0, folder, number).await?;
        caller.pin_version(&server.version())?;
        let tools = server.tools.clone();
        let mut live = Live {
            server,
            answers: Vec::new(),
        };
        let written = self.converse(session, &tools, &mut live).await?;
        live.server.stop().await?;

        let mut uses = session.record.tool_uses.iter();
        let has_saved =
            uses.any(|used| !used.is_error && self.savers(&tools).contains(&used.tool.as_str()));
        ensure!(
            !has_saved || folder.store_has_files()?,
            "session {number}: the server saved something, but not in {{store}}, so runs could share \
             a memory; check the condition's `command` and `env` against the server's manual"
        );
        folder.keep_copy_after(number)?;
        let log = SessionLog {
            tools,
            answers: live.answers,
        };
        caller.save_checkpoint(number, serde_json::to_value(log)?)?;
        Ok(written)
    }

    async fn converse(
        &self,
        session: &mut Session<'_>,
        tools: &[ServerTool],
        toolbox: &mut dyn Toolbox,
    ) -> Result<String> {
        let settings = self.0;
        let named = |names: &[String]| {
            let found = names
                .iter()
                .unique()
                .flat_map(|name| tools.iter().find(|t| t.tool.name == *name));
            found.map(|found| found.tool.clone()).collect_vec()
        };
        let job = session.plan().job;
        let instruction = match job {
            Job::Read => &settings.instruction,
            Job::Draft | Job::Finalise => &settings.recall_instruction,
        };
        let mut conversation = Conversation::open(session, instruction, toolbox, settings.limits);
        let written = match job {
            Job::Read => String::new(),
            Job::Draft | Job::Finalise => {
                conversation.write(named(&settings.tools.writing)).await?
            }
        };
        if job == Job::Draft {
            conversation.prompt.push(Role::Assistant, &written);
            conversation.prompt.push(Role::User, &settings.instruction);
        }
        if job != Job::Finalise {
            conversation.prompt.tools = named(&settings.tools.reading);
            self.save(conversation, &self.savers(tools)).await?;
        }
        Ok(written)
    }

    /// Lets the model save, and reminds it while it has not.
    async fn save(&self, mut conversation: Conversation<'_, '_>, savers: &[&str]) -> Result<()> {
        let earlier = conversation.successes().count();
        // Where one tool does everything, any call may have saved.
        let savers = match savers {
            [] => &self
                .0
                .tools
                .reading
                .iter()
                .map(String::as_str)
                .collect_vec(),
            savers => savers,
        };
        let mut reply = conversation
            .session
            .ask(conversation.prompt.clone())
            .await?;
        let mut cut_off = false;
        for reminders_left in (0..=self.0.reminders).rev() {
            let last = conversation.follow(reply).await?;
            let has_saved = conversation
                .successes()
                .skip(earlier)
                .any(|used| savers.contains(&used.tool.as_str()));
            if has_saved || !conversation.session.has_news() {
                return Ok(());
            }
            cut_off |= last.ending.is_cut_off();
            if reminders_left == 0 {
                break;
            }
            let how = format!("Call the tool {} now.", savers.join(" or "));
            let reminder = super::form::reminder(&conversation.prompt, &last, &how);
            conversation.session.flag(Flag::Reminded);
            conversation.prompt = reminder.clone();
            reply = conversation.session.ask_again(reminder).await?;
        }
        conversation.session.flag_no_note(cut_off);
        Ok(())
    }

    /// The tools that save: those offered only while reading, unless the server calls them read-only.
    fn savers<'t>(&self, tools: &'t [ServerTool]) -> Vec<&'t str> {
        let saves = |found: &&ServerTool| {
            !found.read_only && !self.0.tools.writing.contains(&found.tool.name)
        };
        tools
            .iter()
            .filter(saves)
            .map(|found| found.tool.name.as_str())
            .collect()
    }

    fn stand_in_tools(&self) -> Vec<ServerTool> {
        let stand_in = |name: &String| ServerTool {
            tool: Tool {
                name: name.clone(),
                description: "[the server's description and parameters]".into(),
                parameters: json!({"type": "object"}),
            },
            read_only: false,
        };
        self.0.tools.all().map(stand_in).collect()
    }
}

struct Live<'a> {
    server: Server<'a>,
    answers: Vec<Answer>,
}

#[async_trait(?Send)]
impl Toolbox for Live<'_> {
    async fn answer(&mut self, call: &ToolCall) -> Result<Answer> {
        let answer = self.server.call(call).await?;
        self.answers.push(answer.clone());
        Ok(answer)
    }
}

struct Replay(std::vec::IntoIter<Answer>);

#[async_trait(?Send)]
impl Toolbox for Replay {
    async fn answer(&mut self, _: &ToolCall) -> Result<Answer> {
        self.0
            .next()
            .context("the journal lacks a tool's result; choose a new --out")
    }
}

/// For `--dry-run`, which starts no program.
struct StandIn;

#[async_trait(?Send)]
impl Toolbox for StandIn {
    async fn answer(&mut self, _: &ToolCall) -> Result<Answer> {
        Ok(Answer::result("[the server's result]"))
    }
}
