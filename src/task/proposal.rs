//! The proposal task: sessions of reading and drafting, and then one proposal.

use anyhow::Result;

use super::{flag_output, write};
use crate::design::{Cell, Job};
use crate::memory::{Caller, Memory, Session};
use crate::results::{Output, Record};

pub async fn run(
    cell: Cell<'_>,
    memory: &mut dyn Memory,
    caller: &dyn Caller,
    record: &mut Record,
) -> Result<Vec<Output>> {
    let mut outputs = Vec::new();
    let writes_drafts = cell.condition.carries().needs_early_sessions();
    for (plan, number) in cell.setting.task.sessions.iter().zip(1..) {
        let session = &mut Session::new(cell, number, caller, record);
        memory.begin(session).await?;
        if plan.job == Job::Finalise {
            outputs.push(propose(memory, session).await?);
        } else {
            let draft = match plan.job == Job::Draft && writes_drafts {
                true => Some(write(memory, session).await?),
                false => None,
            };
            let notebook = memory.remember(session, draft).await?;
            session.record.notebooks.extend(notebook);
        }
        memory.end(session).await?;
    }
    Ok(outputs)
}

async fn propose(memory: &mut dyn Memory, session: &mut Session<'_>) -> Result<Output> {
    let draft = write(memory, session).await?.text;
    let (text, first_draft) = match memory.revise(session, &draft).await? {
        Some(revised) => (revised, Some(draft)),
        None => (draft, None),
    };
    flag_output(session, &text);
    Ok(Output {
        notebook_chars: Some(session.notebook.chars().count()),
        notebook: Some(session.notebook.clone()),
        first_draft,
        text,
    })
}
