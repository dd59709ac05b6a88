//! Tasks, which take a model and a memory through sessions and return the texts to be graded.

mod proposal;

use anyhow::Result;

use crate::chat::{Ending, answer_in};
use crate::design::{Carries, Cell};
use crate::memory::{self, Caller, Conversation, Memory, Session, Supply, Written};
use crate::results::{Flag, Record};

/// Does one run of a cell, and fills in its record on the way.
pub async fn run(cell: Cell<'_>, caller: &dyn Caller, record: &mut Record) -> Result<()> {
    let mut memory = memory::for_kind(&cell.condition.kind);
    record.outputs = proposal::run(cell, memory.as_mut(), caller, record).await?;
    Ok(())
}

/// Has the model answer the session's prompt, with whatever the memory supplies.
async fn write(memory: &mut dyn Memory, session: &mut Session<'_>) -> Result<Written> {
    match memory.supply(session)? {
        Supply::Notebook(instruction) => {
            let prompt = session.opening(instruction.as_deref());
            let text = session.ask(prompt.clone()).await?.content;
            Ok(Written { prompt, text })
        }
        Supply::Tools(tools, instruction) => {
            let prompt = session.opening_with_tools(instruction);
            Conversation::new(session, prompt, tools).write().await
        }
    }
}

/// Flags an output that its reader could mistake for plain silence.
fn flag_output(session: &mut Session<'_>, text: &str) {
    if session.ending == Ending::MalformedCall {
        session.flag(Flag::MalformedCall);
    }
    if answer_in(text).trim().is_empty() {
        session.flag(Flag::EmptyReply);
    }
    if session.cell.condition.carries() == Carries::OwnStore && session.notebook.is_empty() {
        session.flag(Flag::NoRecall);
    }
}
