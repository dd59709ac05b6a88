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

pub use mcp::{Inspection, find_program, inspect};
pub use session::{Caller, Session};

use crate::chat::{Ending, answer_in};
use crate::design::{Cell, Job, Kind, NoteVia};
use crate::results::{Flag, Notebook, Record};

/// One run's memory. An error makes the run a failed one; what the model gets wrong is no error.
#[async_trait(?Send)]
pub trait Memory {
    /// Takes part in a session before the last, and returns the notebook for the next one.
    async fn hand_on(&mut self, session: &mut Session<'_>) -> Result<Option<Notebook>>;

    /// Gets the proposal in the last session. What is in `session.notebook` afterwards counts as
    /// the notebook, so a memory that recalls text leaves it there.
    async fn propose(&mut self, session: &mut Session<'_>) -> Result<String> {
        Ok(session.ask(session.opening(None)).await?.content)
    }
}

struct Cold;

#[async_trait(?Send)]
impl Memory for Cold {
    async fn hand_on(&mut self, _: &mut Session<'_>) -> Result<Option<Notebook>> {
        Ok(None)
    }
}

fn for_kind(kind: &Kind) -> Box<dyn Memory + '_> {
    match kind {
        Kind::Cold {} => Box::new(Cold),
        Kind::Note(settings) => Box::new(note::Note(settings)),
        Kind::GuardedNote(settings) => Box::new(guarded_note::GuardedNote(settings)),
        Kind::Rules(settings) => Box::new(enforced::Enforced(settings)),
        Kind::Oracle {} => Box::new(oracle::Oracle),
        Kind::Transcript(settings) => Box::new(transcript::Transcript(settings)),
        Kind::Vault(settings) => Box::new(vault::VaultMemory::new(settings)),
        Kind::Mcp(settings) => Box::new(mcp::Mcp(settings)),
    }
}

/// Takes one run through its sessions, filling in its record on the way.
pub async fn run_sessions(
    cell: Cell<'_>,
    note_via: NoteVia,
    caller: &dyn Caller,
    record: &mut Record,
) -> Result<()> {
    let mut memory = for_kind(&cell.condition.kind);
    let mut handed_on = String::new();
    for (plan, number) in cell.setting.task.sessions.iter().zip(1..) {
        let mut session = Session::new(cell, number, note_via, handed_on, caller, record);
        if plan.job == Job::Finalise {
            let proposal = memory.propose(&mut session).await?;
            if session.ending == Ending::MalformedCall {
                session.flag(Flag::MalformedCall);
            }
            if answer_in(&proposal).trim().is_empty() {
                session.flag(Flag::EmptyReply);
            }
            let notebook = session.notebook;
            record.session2_context_len = Some(notebook.chars().count());
            record.session2_context = Some(notebook);
            record.proposal = proposal;
            break;
        }
        let notebook = memory.hand_on(&mut session).await?;
        handed_on = notebook
            .as_ref()
            .map(|n| n.text.clone())
            .unwrap_or_default();
        record.notebooks.extend(notebook);
    }
    Ok(())
}
