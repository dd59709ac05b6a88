//! What a condition carries from one session to the next: a file per kind, behind one interface.

mod budget;
mod enforced;
mod form;
mod guarded_note;
mod mcp;
mod note;
mod oracle;
mod session;
mod toolbox;
mod transcript;
mod vault;

use anyhow::Result;
use async_trait::async_trait;

pub use mcp::{find_program, inspect};
pub use session::{Caller, Session};
pub use toolbox::{Conversation, Tools};

use crate::chat::{Prompt, Role};
use crate::design::Kind;
use crate::results::Notebook;

/// One run's memory. The task decides which sessions there are, and has the model write in them.
///
/// An error fails the run and takes it out of the means, so what the model gets wrong is no error.
#[async_trait(?Send)]
pub trait Memory {
    /// Gets ready for a session, for instance by starting a server.
    async fn begin(&mut self, _session: &mut Session<'_>) -> Result<()> {
        Ok(())
    }

    /// What the model writes with. A memory that recalls by itself sets `session.notebook` here.
    /// It leaves the memory as it was, so one that has been built can be asked many times.
    fn supply(&mut self, _session: &mut Session<'_>) -> Result<Supply<'_>> {
        Ok(Supply::Notebook(None))
    }

    /// The final text, if this memory has a draft checked and perhaps written again.
    async fn revise(&mut self, _session: &mut Session<'_>, _draft: &str) -> Result<Option<String>> {
        Ok(None)
    }

    /// Takes in the session's documents, and the draft if one was written. Returns the notebook
    /// for the next session, if this memory keeps one.
    async fn remember(
        &mut self,
        session: &mut Session<'_>,
        draft: Option<Written>,
    ) -> Result<Option<Notebook>>;

    async fn end(&mut self, _session: &mut Session<'_>) -> Result<()> {
        Ok(())
    }
}

pub enum Supply<'a> {
    /// The session's notebook, and any words that the memory adds to the prompt.
    Notebook(Option<String>),
    /// Tools to recall with, and the words that introduce them.
    Tools(Tools<'a>, &'a str),
}

/// What the model wrote, and the conversation that led to it.
pub struct Written {
    pub prompt: Prompt,
    pub text: String,
}

impl Written {
    /// The conversation, with this text and then a further request.
    fn followed_by(mut self, request: &str) -> Prompt {
        self.prompt.push(Role::Assistant, self.text);
        self.prompt.push(Role::User, request);
        self.prompt
    }
}

struct Cold;

#[async_trait(?Send)]
impl Memory for Cold {
    async fn remember(
        &mut self,
        _: &mut Session<'_>,
        _: Option<Written>,
    ) -> Result<Option<Notebook>> {
        Ok(None)
    }
}

pub fn for_kind(kind: &Kind) -> Box<dyn Memory + '_> {
    match kind {
        Kind::Cold {} => Box::new(Cold),
        Kind::Note(settings) => Box::new(note::Note(settings)),
        Kind::GuardedNote(settings) => Box::new(guarded_note::GuardedNote(settings)),
        Kind::Rules(settings) => Box::new(enforced::Enforced(settings)),
        Kind::Oracle {} => Box::new(oracle::Oracle),
        Kind::Transcript(settings) => Box::new(transcript::Transcript(settings)),
        Kind::Vault(settings) => Box::new(vault::VaultMemory::new(settings)),
        Kind::Mcp(settings) => Box::new(mcp::Mcp::new(settings)),
    }
}
